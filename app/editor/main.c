#include <glib/gi18n-lib.h>
#include <locale.h>

#include "editor/gw-application.h"
#include "editor/gw-paths.h"

int
main (int argc, char **argv)
{
  g_autofree char *locale_folder = gw_get_installed_path (GW_LOCALE_DIR, NULL);
  g_autoptr (GwApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = gw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
