#include "editor/welcome/gw-user-state.h"

#include <glib/gstdio.h>

#include "base/gw-files.h"

#define RECENTS "recent.ini"
#define MAX_RECENTS 20

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "gridwit", name, NULL);
}

GKeyFile *
gw_user_state_load (const char *name)
{
  g_autofree char *path = get_path (name);
  g_autoptr (GBytes) bytes = gw_file_read (path, NULL);
  GKeyFile *state = g_key_file_new ();

  if (bytes != NULL && g_bytes_get_size (bytes) > 0)
    g_key_file_load_from_bytes (state, bytes, G_KEY_FILE_NONE, NULL);
  return state;
}

void
gw_user_state_save (const char *name, GKeyFile *state)
{
  g_autofree char *path = get_path (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GKeyFile) old = gw_user_state_load (name);
  g_autofree char *old_text = g_key_file_to_data (old, NULL, NULL);
  g_autofree char *text = g_key_file_to_data (state, NULL, NULL);

  if (!g_str_equal (text, old_text) && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents (path, text, -1, NULL);
}

void
gw_user_state_remove (const char *name)
{
  g_autofree char *path = get_path (name);

  g_remove (path);
}

char *
gw_user_state_name_tabs (const char *folder)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, folder, -1);

  return g_strconcat ("tabs/", digest, ".ini", NULL);
}

GStrv
gw_user_state_get_paths (GKeyFile *state, const char *group, const char *key)
{
  g_auto (GStrv) escaped = g_key_file_get_string_list (state, group, key, NULL, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; escaped != NULL && escaped[i] != NULL; i++)
    {
      g_autofree char *path = g_uri_unescape_string (escaped[i], NULL);

      if (path != NULL)
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

void
gw_user_state_set_paths (GKeyFile *state, const char *group, const char *key, GStrv paths)
{
  guint length = g_strv_length (paths);
  g_auto (GStrv) escaped = g_new0 (char *, length + 1);

  for (guint i = 0; i < length; i++)
    escaped[i] = g_uri_escape_string (paths[i], "/", FALSE);
  g_key_file_set_string_list (state, group, key, (const char *const *) escaped, length);
}

GStrv
gw_recents_list (void)
{
  g_autoptr (GKeyFile) state = gw_user_state_load (RECENTS);
  g_auto (GStrv) stored = gw_user_state_get_paths (state, "Recent", "projects");
  GStrv folders = g_new0 (char *, MAX_RECENTS + 1);
  guint length = 0;

  for (char **folder = stored; *folder != NULL && length < MAX_RECENTS; folder++)
    if (g_path_is_absolute (*folder) && !g_strv_contains ((const char *const *) folders, *folder))
      folders[length++] = g_strdup (*folder);
  return folders;
}

static void
forget_tabs (const char *folder)
{
  g_autofree char *name = gw_user_state_name_tabs (folder);

  gw_user_state_remove (name);
}

/* The list is read afresh, since several editors may be running. */
static void
change_recents (const char *folder, gboolean is_first)
{
  g_autoptr (GKeyFile) state = gw_user_state_load (RECENTS);
  g_auto (GStrv) old = gw_recents_list ();
  g_auto (GStrv) folders = g_new0 (char *, MAX_RECENTS + 1);
  guint length = 0;

  if (is_first)
    folders[length++] = g_strdup (folder);
  for (char **other = old; *other != NULL; other++)
    if (g_str_equal (*other, folder))
      continue;
    else if (length < MAX_RECENTS)
      folders[length++] = g_strdup (*other);
    else
      forget_tabs (*other);

  gw_user_state_set_paths (state, "Recent", "projects", folders);
  gw_user_state_save (RECENTS, state);
}

void
gw_recents_add (const char *folder)
{
  change_recents (folder, TRUE);
}

void
gw_recents_remove (const char *folder)
{
  change_recents (folder, FALSE);
  forget_tabs (folder);
}
