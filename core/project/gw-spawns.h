/* The agent types that behaviours spawn. */

#pragma once

#include "behaviour/gw-behaviour-private.h"

G_BEGIN_DECLS

/* What the names that spawn() is given start from, for a document of that project. */
char *gw_spawn_get_folder (const GwDocument *document);
/* The <object> of the type at an absolute path. The error's message is the cause alone. */
GwNode *gw_type_open (GwContext *context, const char *path, GError **error);
/* The absolute path that spawn() would read, or NULL if that is no type that it may use. */
char *gw_spawn_resolve (const GwDocument *document, const char *file, GError **error);
char *gw_spawn_explain (const char *file, const GError *cause);

/* The GwMentions of the types whose names a behaviour writes out, as it writes them. */
GArray *gw_document_list_spawns (GwDocument *document);
/* Whether it may spawn others, whose names are known only in play. */
gboolean gw_document_has_hidden_spawns (GwDocument *document);
/* Adds an error for each of the former that is missing, or is no type. */
void gw_document_check_spawns (GwDocument *document, GwProblems *problems);

G_END_DECLS
