/* All that agents report in one tick, with their variables and active nodes at each step. */

#pragma once

#include "play/gw-explainer.h"

G_BEGIN_DECLS

/* A step, with what a verdict needs besides. */
typedef struct
{
  GwTickStep step;
  guint digest;    /* of its node, to tell whether that has been edited since */
  GwReason reason; /* these three are for a pass */
  GwNode *cause;
  const char *cause_caption;
} GwTickNote;

typedef struct
{
  guint64 tick;
  GwObjectId object; /* or 0 for all */
  GPtrArray *notes;  /* GwTickNotes, passes among them */
  guint n_steps;
  GHashTable *agents; /* each one's variables and active nodes so far */
} GwTickNotes;

/* `world` is as the tick finds it, or NULL for the start. */
GwTickNotes *gw_tick_notes_new (const GwWorld *world, GwObjectId object);
void gw_tick_notes_free (GwTickNotes *self);
/* FALSE once it is full. */
gboolean gw_tick_notes_add (GwTickNotes *self, const GwTraceStep *step);
/* GwTickSteps that outlast the notes. */
GPtrArray *gw_tick_notes_list_steps (const GwTickNotes *self, GwObjectId object);

guint gw_node_digest_attributes (const GwNode *node);

/* As gw_explainer_explain(). `notes` may be NULL. */
GwVerdict *gw_verdict_new (const GwTickNotes *notes, GwAgent *agent, const GwNode *node);

G_END_DECLS
