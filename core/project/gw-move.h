/* Moves, copies and discards the files of a project. Paths are absolute. None of these overwrites a
 * file, or may be called during a transaction. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Called when it has happened, and at each undo and redo. `to` is NULL for a file that has gone to
 * the trash, and `from` for one that is back. */
typedef void (*GwMovedFunc) (const char *from, const char *to, gpointer user_data);

/* The end of a file's name that says what it is, such as ".tree.xml"; it may be empty. */
const char *gw_context_get_suffix (const GwContext *context, const char *path);
/* Whether the file or folder is the project's to move at all; and then, to there. The message is
 * the cause alone. */
gboolean gw_context_check_movable (GwContext *context, const char *path, GError **error);
gboolean
gw_context_check_move (GwContext *context, const char *from, const char *to, GError **error);

typedef struct
{
  guint n_files;     /* whose references changed */
  GPtrArray *unread; /* the paths of those that may hold such references, but cannot be read */
} GwMoveReport;

void gw_move_report_clear (GwMoveReport *report);

/* Moves a file or a folder, and mends the references to it and from it, as one undo step. The disk
 * changes at once, while unsaved edits stay unsaved. Open documents stay the same objects, with new
 * paths. On failure all is as it was. `report` and `func` may be NULL. */
gboolean gw_context_move (GwContext *context,
                          const char *from,
                          const char *to,
                          GwMoveReport *report,
                          GwMovedFunc func,
                          gpointer user_data,
                          GError **error);

/* The sorted paths of the other files that refer to it, as they now stand. */
GPtrArray *gw_context_list_users (GwContext *context, const char *path, GError **error);

/* Writes a copy of the file as it now stands beside it, with a number. Returns the copy's path. */
char *gw_context_duplicate (GwContext *context, const char *path, GError **error);

/* Puts a file in the trash and closes its document, as one undo step. `func` may be NULL. */
gboolean gw_context_trash (
    GwContext *context, const char *path, GwMovedFunc func, gpointer user_data, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwMoveReport, gw_move_report_clear)

G_END_DECLS
