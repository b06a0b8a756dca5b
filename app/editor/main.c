#include "editor/gw-application.h"
#include "prefix/gw-prefix.h"

int
main (int argc, char **argv)
{
  g_autoptr (GwApplication) application = NULL;

  gw_use_translations ();

  application = gw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
