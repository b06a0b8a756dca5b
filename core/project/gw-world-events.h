/* The events that a world raises by itself, such as touch.pellet: for lists, and for checking. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* Those that start with one word. */
typedef struct
{
  const char *name;
  const char *summary; /* translatable */
} GwEventFamily;

/* Up to one with no name. */
extern const GwEventFamily gw_event_families[];

/* NULL for an event that is not the world's. */
const GwEventFamily *gw_event_find_family (const char *event);

/* VERB.CLASS.NAME in lower case, without the parts that are empty. */
char *gw_object_name_event (const GwObject *object, const char *verb);

/* These add copies to a set that frees its keys, with the broader names that hear them. */

/* What a level's or a template's objects raise, or a behaviour's timers and noises. */
void gw_document_gather_world_events (GwDocument *document, GHashTable *events);
/* What the project's keys raise, and the families' own names. */
void gw_context_gather_world_events (GwContext *context, GHashTable *events);

/* Warns where the level's agents wait for an event that is nearly one of those. */
void gw_level_check_events (const GwLevel *level, GwProblems *problems);

G_END_DECLS
