#include "editor/gw-paths.h"

#include <gio/gio.h>

#include "project/gw-project.h"

gboolean
gw_path_is_within (const char *path, const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) top = g_file_new_for_path (folder);

  return g_file_equal (file, top) || g_file_has_prefix (file, top);
}

char *
gw_shorten_paths (const GwContext *context, const char *text)
{
  g_autofree char *prefix = g_strconcat (gw_context_get_project_folder (context), "/", NULL);
  g_autoptr (GString) shortened = g_string_new (text);

  g_string_replace (shortened, prefix, "", 0);
  return g_utf8_make_valid (shortened->str, -1);
}
