/* The tiles, layers, colours and sprites that behaviours name in quotes. */

#pragma once

#include <gridwit/plugin.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

/* It reads each behaviour once. */
typedef struct GwWrittenNames GwWrittenNames;

GwWrittenNames *gw_written_names_new (const GwLevel *level);
void gw_written_names_free (GwWrittenNames *self);
/* Adds the problems of the names in the object's program, and in those that it runs. */
void gw_written_names_check (GwWrittenNames *self,
                             const GwObject *object,
                             const GwProgram *program,
                             GwProblems *problems);

/* Adds copies of those that a level offers to a set that frees its keys. */
void gw_document_gather_offered_names (GwDocument *document, GwTakes takes, GHashTable *names);

G_END_DECLS
