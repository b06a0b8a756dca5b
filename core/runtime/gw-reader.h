/* A context's files, on the disk or behind the game's reader. That has them below "/". */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef struct GwReader GwReader;

void gw_reader_free (GwReader *reader);
/* Paths are absolute from here on. */
GBytes *gw_reader_read (const GwReader *reader, const char *path, GError **error);
/* It will ask again which files there are. Takes NULL. */
void gw_reader_forget_listing (GwReader *reader);

/* For a path that a game or a user gives. */
char *gw_context_make_absolute (const GwContext *context, const char *path);
/* The file that a reference at `node` names, as a game would ask for it; interned. */
const char *gw_node_show_reference (const GwNode *node, const char *reference);

gboolean gw_context_has_file (GwContext *context, const char *path);
/* Whether a path that a game or a user gives is to be taken for a folder. */
gboolean gw_context_names_folder (GwContext *context, const char *path);
/* The names in a folder, sorted, up to a NULL. */
GStrv gw_context_list_folder (GwContext *context, const char *folder, GError **error);
/* These two are for what such a list holds. */
gboolean gw_context_is_folder (GwContext *context, const char *path);
gboolean gw_context_is_link (const GwContext *context, const char *path);

G_END_DECLS
