#include <float.h>
#include <math.h>

#include "gw-test.h"
#include "kit/chart/gw-chart-axis.h"

static void
assert_ticks (double low, double high, GwChartAxisFlags flags, const char *expected)
{
  GwChartAxis axis = gw_chart_axis_fit (low, high, 0, 300, 50, flags);
  g_autoptr (GString) ticks = g_string_new (NULL);

  for (guint i = 0; i < axis.n_ticks; i++)
    {
      g_autofree char *tick = gw_chart_axis_write_tick (&axis, i);

      g_string_append_printf (ticks, "%s%s", i > 0 ? " " : "", tick);
    }
  g_assert_cmpstr (ticks->str, ==, expected);
}

static void
test_round_numbers (void)
{
  assert_ticks (1, 492, GW_CHART_AXIS_WHOLE, "100 200 300 400");
  assert_ticks (0, 2, GW_CHART_AXIS_WHOLE, "0 1 2");
  assert_ticks (-0.07, 0.28, GW_CHART_AXIS_ROUNDED, "-0.1 0 0.1 0.2 0.3");
  assert_ticks (-0.5, 1.5, GW_CHART_AXIS_WHOLE, "0 1");
  assert_ticks (1e9, 1e9 + 2, GW_CHART_AXIS_WHOLE, "1000000000 1000000001 1000000002");
  assert_ticks (0.002, 0.7, GW_CHART_AXIS_LOGARITHMIC, "1 0.1 0.01 0.001");
  assert_ticks (0.3, 0.7, GW_CHART_AXIS_LOGARITHMIC, "1 0.5 0.2 0.1");
}

static void
assert_usable (double low, double high, double length, GwChartAxisFlags flags)
{
  GwChartAxis axis = gw_chart_axis_fit (low, high, 0, length, 20, flags);

  g_assert_cmpfloat (axis.low, <, axis.high);
  g_assert_cmpfloat (gw_chart_axis_to_pixel (&axis, low), >=, 0);
  g_assert_cmpfloat (gw_chart_axis_to_pixel (&axis, low), <=, gw_chart_axis_to_pixel (&axis, high));
  g_assert_cmpfloat (gw_chart_axis_to_pixel (&axis, high), <=, length);
  g_assert_true (isfinite (gw_chart_axis_from_pixel (&axis, length / 2)));
  g_assert_cmpuint (axis.n_ticks, <=, GW_CHART_MAX_TICKS);
  for (guint i = 0; i < axis.n_ticks; i++)
    g_assert_true (isfinite (axis.ticks[i]));
}

/* Fitness and loss can be level, tiny or huge. */
static void
test_extremes (void)
{
  static const double values[] = { -DBL_MAX,           -1e18, -1,     0, 5e-324, 1e-300, 1e-9, 1,
                                   1.0000000000000002, 1e18,  DBL_MAX };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    for (gsize j = i; j < G_N_ELEMENTS (values); j++)
      for (guint flags = 0; flags < 8; flags++)
        if (values[i] > 0 || !(flags & GW_CHART_AXIS_LOGARITHMIC))
          {
            assert_usable (values[i], values[j], 1, flags);
            assert_usable (values[i], values[j], 4000, flags);
          }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/chart-axis/round-numbers", test_round_numbers);
  g_test_add_func ("/chart-axis/extremes", test_extremes);
  return g_test_run ();
}
