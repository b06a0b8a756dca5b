#include "editor/welcome/gw-places.h"

#include "editor/gw-paths.h"
#include "editor/welcome/gw-preferences.h"

char *
gw_get_projects_folder (void)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  g_autofree char *preferred = NULL;

  g_settings_get (gw_get_preferences (), "projects-folder", "^ay", &preferred);
  if (g_path_is_absolute (preferred))
    return g_steal_pointer (&preferred);
  return g_build_filename (documents != NULL ? documents : g_get_home_dir (), "Gridwit", NULL);
}

void
gw_choose_place (GtkWidget *parent, const char *title, const char *place, GwChosenFunc func)
{
  g_autofree char *start = place != NULL ? g_strdup (place) : gw_get_projects_folder ();

  gw_choose_file (parent, GW_CHOOSE_FOLDER, title,
                  g_file_test (start, G_FILE_TEST_IS_DIR) ? start : g_get_home_dir (), NULL, func);
}

char *
gw_abbreviate_path (const char *path)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *relative = g_file_get_relative_path (home, file);
  g_autofree char *short_path = g_build_filename ("~", relative, NULL);

  return g_filename_display_name (gw_path_is_within (path, g_get_home_dir ()) ? short_path : path);
}
