#include <malloc.h>
#include <sys/resource.h>

#include "editor/gw-application.h"
#include "prefix/gw-prefix.h"

/* glibc reserves 64 MiB for each thread that allocates, and GTK starts a dozen. That costs nothing
 * unless address space is limited, and then it is a large map's room. */
static void
spare_address_space (void)
{
#ifdef M_ARENA_MAX
  struct rlimit limit;

  if (getrlimit (RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    mallopt (M_ARENA_MAX, 1);
#endif
}

int
main (int argc, char **argv)
{
  g_autoptr (GwApplication) application = NULL;

  spare_address_space ();
  gw_use_translations ();

  application = gw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
