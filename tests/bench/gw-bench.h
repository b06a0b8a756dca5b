/* What the benchmarks share. */

#pragma once

#include <glib.h>
#include <time.h>

/* This process's processor time, which other programs disturb less than the wall clock. */
static inline double
gw_bench_now_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static inline void
gw_bench_report (const char *what, double figure, const char *unit)
{
  g_print ("# %-58s %10.3f %s\n", what, figure, unit);
}
