#include "editor/gw-paths.h"

#include <gio/gio.h>

gboolean
gw_path_is_within (const char *path, const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) top = g_file_new_for_path (folder);

  return g_file_equal (file, top) || g_file_has_prefix (file, top);
}
