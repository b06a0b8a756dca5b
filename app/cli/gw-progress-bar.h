/* A bar on standard error, if that is a terminal. Quick work never shows it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define GW_PROGRESS_BAR_INTERVAL (G_USEC_PER_SEC / 5)

typedef struct
{
  gint64 due; /* the time from which it may be drawn again */
  gboolean is_shown;
} GwProgressBar;

void gw_progress_bar_init (GwProgressBar *bar);
/* From 0 to 1. */
void gw_progress_bar_show (GwProgressBar *bar, double fraction);
void gw_progress_bar_clear (GwProgressBar *bar);

G_END_DECLS
