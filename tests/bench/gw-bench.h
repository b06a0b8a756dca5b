/* What the benchmarks share. */

#pragma once

#include <glib.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

/* This process's processor time, which other programs disturb less than the wall clock. */
static inline double
gw_bench_now_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* That of the child processes which have ended. */
static inline double
gw_bench_children_ms (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static inline void
gw_bench_report (const char *what, double figure, const char *unit)
{
  g_print ("# %-58s %10.3f %s\n", what, figure, unit);
}

static inline int
gw_bench_compare (const void *a, const void *b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

/* It sorts the figures. */
static inline double
gw_bench_median (double *figures, gsize n_figures)
{
  qsort (figures, n_figures, sizeof *figures, gw_bench_compare);
  return figures[n_figures / 2];
}
