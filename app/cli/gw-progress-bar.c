#include "cli/gw-progress-bar.h"

#include <stdio.h>
#include <unistd.h>

#define LENGTH 30

void
gw_progress_bar_init (GwProgressBar *bar)
{
  bar->due =
      isatty (STDERR_FILENO) ? g_get_monotonic_time () + GW_PROGRESS_BAR_INTERVAL : G_MAXINT64;
  bar->is_shown = FALSE;
}

void
gw_progress_bar_show (GwProgressBar *bar, double fraction)
{
  gint64 now = g_get_monotonic_time ();
  double done = fraction > 0 ? MIN (fraction, 1) : 0;
  g_autofree char *filled = NULL;

  if (now < bar->due)
    return;

  filled = g_strnfill ((gsize) (done * LENGTH), '=');
  fprintf (stderr, "\r[%-*s] %3d%%", LENGTH, filled, (int) (done * 100));
  bar->due = now + GW_PROGRESS_BAR_INTERVAL;
  bar->is_shown = TRUE;
}

void
gw_progress_bar_clear (GwProgressBar *bar)
{
  if (bar->is_shown)
    fprintf (stderr, "\r%*s\r", LENGTH + (int) sizeof "[] 100%", "");
  bar->is_shown = FALSE;
}
