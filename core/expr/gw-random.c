/* SplitMix64: a counter, scrambled. */

#include <gridwit/maths.h>

#define GOLDEN_STEP G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

static guint64
scramble (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

void
gw_random_init (GwRandom *random, guint64 seed, guint64 stream)
{
  random->state = scramble (scramble (seed + GOLDEN_STEP) + stream);
}

guint64
gw_random_next (GwRandom *random)
{
  random->state += GOLDEN_STEP;
  return scramble (random->state);
}

double
gw_random_fraction (GwRandom *random)
{
  return (double) (gw_random_next (random) >> 11) * 0x1p-53;
}

guint32
gw_random_below (GwRandom *random, guint32 limit)
{
  /* With 64 bits to draw from, the bias is under one part in four thousand million. */
  return (guint32) (gw_random_next (random) % MAX (limit, 1));
}
