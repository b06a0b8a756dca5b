#include "gw-test.h"

#include <float.h>
#include <math.h>

#define N_SAMPLES 100000

static const double specials[] = {
  0,
  DBL_TRUE_MIN,
  DBL_MIN,
  1e-200,
  1e-9,
  0.5,
  1 - DBL_EPSILON / 2,
  1,
  1 + DBL_EPSILON,
  1.5,
  G_PI_2,
  2,
  3,
  G_PI,
  709.7,
  710,
  745,
  746,
  1074,
  0x1p20,
  0x1p53 - 1,
  0x1p63,
  1e22,
  1e300,
  DBL_MAX,
  INFINITY,
  NAN,
};

static double
get_special (guint index)
{
  return index % 2 == 0 ? specials[index / 2] : -specials[index / 2];
}

static void
assert_close (double got, double expected, double ulps, double x, double y)
{
  double spacing = fabs (expected) - nextafter (fabs (expected), 0);

  if (isnan (expected) ? isnan (got)
                       : signbit (got) == signbit (expected) &&
                             (got == expected ||
                              (isfinite (expected) && fabs (got - expected) <= ulps * spacing)))
    return;
  g_error ("for %a and %a: got %a, expected %a", x, y, got, expected);
}

static double
draw (GRand *random, int least_exponent, int most_exponent)
{
  return ldexp (g_rand_double_range (random, -1, 1),
                g_rand_int_range (random, least_exponent, most_exponent + 1));
}

static void
compare_unary (double x)
{
  assert_close (gw_sin (x), sin (x), 2, x, 0);
  assert_close (gw_cos (x), cos (x), 2, x, 0);
  assert_close (gw_tan (x), tan (x), 4, x, 0);
  assert_close (gw_exp (x), exp (x), 2, x, 0);
  assert_close (gw_log (x), log (x), 2, x, 0);
}

static void
compare_binary (double x, double y)
{
  assert_close (gw_atan2 (x, y), atan2 (x, y), 3, x, y);
  assert_close (gw_pow (x, y), pow (x, y), 2, x, y);
}

static void
test_special_cases (void)
{
  for (guint i = 0; i < 2 * G_N_ELEMENTS (specials); i++)
    {
      compare_unary (get_special (i));
      for (guint j = 0; j < 2 * G_N_ELEMENTS (specials); j++)
        compare_binary (get_special (i), get_special (j));
    }
}

static void
test_against_libm (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < N_SAMPLES; i++)
    {
      double near_one = 1 + draw (random, -40, -1);
      double small = draw (random, -4, 10);
      double any = draw (random, -1070, 1023);

      compare_unary (small);
      compare_unary (any);
      compare_unary (near_one);
      compare_unary (draw (random, 15, 25));
      /* Here the reduction cancels nearly every digit. */
      compare_unary (i * 13 * G_PI_2);
      compare_binary (small, draw (random, -4, 10));
      compare_binary (small, g_rand_int_range (random, -40, 40));
      compare_binary (any, draw (random, -4, 1));
      compare_binary (near_one, draw (random, 0, 9) / log (near_one));
    }
}

static void
test_whole_powers_are_exact (void)
{
  for (int base = 2; base < 2000; base++)
    {
      guint64 expected = base;

      for (int exponent = 1; expected < G_GUINT64_CONSTANT (1) << 53; exponent++, expected *= base)
        g_assert_cmpfloat (gw_pow (base, exponent), ==, (double) expected);
    }
}

static void
test_random_sequence (void)
{
  /* SplitMix64's published outputs for this state. */
  GwRandom random = { 1234567 };

  g_assert_cmpuint (gw_random_next (&random), ==, G_GUINT64_CONSTANT (6457827717110365317));
  g_assert_cmpuint (gw_random_next (&random), ==, G_GUINT64_CONSTANT (3203168211198807973));
  g_assert_cmpuint (gw_random_next (&random), ==, G_GUINT64_CONSTANT (9817491932198370423));
}

static void
test_random_streams (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  int counts[6] = { 0 };
  double total = 0;

  for (int i = 0; i < 60000; i++)
    {
      GwRandom random;

      gw_random_init (&random, i / 300, i % 300);
      for (int j = 0; j < 3; j++)
        {
          guint64 bits = gw_random_next (&random);

          g_assert_true (g_hash_table_add (seen, g_memdup2 (&bits, sizeof bits)));
        }
      counts[gw_random_below (&random, G_N_ELEMENTS (counts))]++;
      total += gw_random_fraction (&random);
    }

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpint (ABS (counts[i] - 10000), <, 400);
  g_assert_cmpfloat_with_epsilon (total / 60000, 0.5, 0.005);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/maths/special-cases", test_special_cases);
  g_test_add_func ("/maths/against-libm", test_against_libm);
  g_test_add_func ("/maths/whole-powers-are-exact", test_whole_powers_are_exact);
  g_test_add_func ("/maths/random/sequence", test_random_sequence);
  g_test_add_func ("/maths/random/streams", test_random_streams);
  return g_test_run ();
}
