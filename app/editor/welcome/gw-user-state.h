/* What the editor remembers between runs, as key files in the user's state folder. None of it is
 * work of the designer's, so what cannot be read counts as empty, and a failure to write is not
 * reported. Later releases may add keys, but never change the meaning of one. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* `name` is a path within the editor's state folder. */
GKeyFile *gw_user_state_load (const char *name);
void gw_user_state_save (const char *name, GKeyFile *state);
void gw_user_state_remove (const char *name);
/* The name under which the project in `folder` has its tabs. */
char *gw_user_state_name_tabs (const char *folder);

/* Paths may be any bytes, so they are stored escaped as in a URI. Never NULL. */
GStrv gw_user_state_get_paths (GKeyFile *state, const char *group, const char *key);
void gw_user_state_set_paths (GKeyFile *state, const char *group, const char *key, GStrv paths);

/* The folders of the projects last opened, the latest first. */
GStrv gw_recents_list (void);
void gw_recents_add (const char *folder);
/* Forgets its tabs too. */
void gw_recents_remove (const char *folder);

G_END_DECLS
