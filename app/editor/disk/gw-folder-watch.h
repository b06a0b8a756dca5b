/* Hears of changes in folders, and passes them on once they have come to rest. Folders are watched
 * and not files, since most programs save by putting a new file in the old one's place. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define GW_WATCH_MAX_FOLDERS 2000

typedef struct GwFolderWatch GwFolderWatch;

/* `paths` has a TRUE for each that came or went, and a FALSE for each that was only written to.
 * Returning FALSE asks to be called again later, with those too. */
typedef gboolean (*GwFolderWatchFunc) (GHashTable *paths, gpointer user_data);

/* It watches `top` and the folders below it, but for hidden ones and links. The first call of
 * `func` comes by itself, once it does. */
GwFolderWatch *gw_folder_watch_new (const char *top, GwFolderWatchFunc func, gpointer user_data);
void gw_folder_watch_free (GwFolderWatch *self);
/* Also the folder of a file, and of what it links to. Returns whether either is new. */
gboolean gw_folder_watch_add_file (GwFolderWatch *self, const char *path);
/* Calls `func` soon, though nothing was heard. */
void gw_folder_watch_queue (GwFolderWatch *self);

G_END_DECLS
