/* What the kinds of renaming share. */

#pragma once

#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"

G_BEGIN_DECLS

/* A behaviour, or the project file. */
typedef struct
{
  GwDocument *document;
  GArray *uses;         /* GwNameUses */
  GwDocument *borrowed; /* the same document if it is not open, or NULL */
} GwNamedFile;

#define GW_FOR_EACH_USE(use, uses)                                                                 \
  for (const GwNameUse *(use) = (const GwNameUse *) (uses)->data;                                  \
       (uses)->len > 0 && (use) < (const GwNameUse *) (uses)->data + (uses)->len; (use)++)

/* The paths of the project's files of that kind, and of those open from elsewhere. */
GPtrArray *gw_rename_list_paths (GwContext *context, GwFileKind kind, GError **error);
/* The open document, or else one that is read for the caller and put in `borrowed` too; NULL if it
 * cannot be read. A document stays open, and then hides later changes to its file: so a renaming
 * opens only those that it may edit. */
GwDocument *gw_rename_peek (GwContext *context, const char *path, GwDocument **borrowed);
/* The GwNamedFiles of the project file and of all behaviours that can be read. Those that mention
 * `name` are open. */
GPtrArray *gw_rename_list_files (GwContext *context, const char *name, GError **error);

char *gw_rename_tidy (const char *name);
/* Sets `error`, and returns FALSE. */
gboolean gw_rename_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

void gw_renaming_begin (GwRenaming *renaming, const char *from, const char *to);
/* Call these two before an edit. The second counts it as a use. */
void gw_renaming_witness (GwRenaming *renaming, GwNode *holder, const char *attribute);
void gw_renaming_count (GwRenaming *renaming, GwNode *holder, const char *attribute);
void gw_renaming_replace (GwRenaming *renaming, const GwNameUse *use, const char *name);
/* Notes a place where the old name may remain. */
void gw_renaming_suspect (GwRenaming *renaming, const GwNameUse *use);

/* Gives a use's name with the new one in it, or NULL to leave it. */
typedef char *(*GwFollowFunc) (GwRenaming *renaming, const GwNameUse *use, gpointer user_data);
void gw_rename_in_scenarios (GwRenaming *renaming,
                             GwContext *context,
                             GwFollowFunc follow,
                             gpointer user_data);
/* In the addresses of numbers. Call it once all else has the new name. */
void gw_rename_in_marks (GwRenaming *renaming, GwContext *context);
/* The set of the paths of the behaviours of those whom a use in a scenario is about. */
GHashTable *gw_scenario_use_list_behaviours (const GwNameUse *use);

/* The first whole word `name` in `text`, or NULL. */
const char *gw_find_whole_word (const char *text, const char *name);

G_END_DECLS
