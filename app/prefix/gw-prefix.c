#include "prefix/gw-prefix.h"

#include <libintl.h>
#include <locale.h>

char *
gw_get_installed_path (const char *folder, const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *path = g_build_filename (program, "..", "..", folder, name, NULL);

  return g_canonicalize_filename (path, NULL);
}

void
gw_use_translations (void)
{
  g_autofree char *folder = gw_get_installed_path (GW_LOCALE_DIR, NULL);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
