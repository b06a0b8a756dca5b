/* Functions that give the same bits on every platform, which the C library's do not. Its sqrt,
 * floor, ceil, round, fmod and fabs are exact, and safe to use. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

double gw_sin (double radians);
double gw_cos (double radians);
double gw_tan (double radians);
double gw_atan2 (double y, double x);
double gw_exp (double x);
double gw_log (double x);
double gw_pow (double base, double exponent);

/* A seeded generator. Its one field is all there is to save. */
typedef struct
{
  guint64 state;
} GwRandom;

/* Different streams of one seed are unrelated. */
void gw_random_init (GwRandom *random, guint64 seed, guint64 stream);
guint64 gw_random_next (GwRandom *random);
/* From 0 up to, and not including, 1 or `limit`. */
double gw_random_fraction (GwRandom *random);
guint32 gw_random_below (GwRandom *random, guint32 limit);

G_END_DECLS
