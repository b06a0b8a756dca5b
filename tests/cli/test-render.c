/* Paths, probes and analyses in the pictures of `gridwit render`. */

#include <cairo.h>

#include "gw-cli-test.h"

#define PROBE(attributes)                                                                          \
  "<object id='1' name='a &lt;b&gt;' class='probe' x='8' y='8' " attributes ">"                    \
  "<polyline points='0,0 64,0'/></object>"

/* In the middle of a cell, in a picture at a scale of 4. */
static guint32
read_cell (const char *name, int x, int y)
{
  cairo_surface_t *picture = cairo_image_surface_create_from_png (gw_test_path (name));
  const guint8 *data = cairo_image_surface_get_data (picture);
  gsize stride = cairo_image_surface_get_stride (picture);

  g_assert_cmpint (cairo_image_surface_get_width (picture), >=, 320);
  g_assert_cmpint (cairo_image_surface_get_height (picture), >=, 192);

  guint32 pixel = ((const guint32 *) (data + stride * (64 * y + 32)))[64 * x + 32];

  cairo_surface_destroy (picture);
  return pixel;
}

static GwTestRun
render (int status, const char *name, const char *options)
{
  return gw_shell_expect (status, "gridwit render level.tmx --scale 4 -o %s %s", name, options);
}

static void
assert_drawn (const char *name, int x, int y, gboolean drawn)
{
  g_assert_cmpint (read_cell (name, x, y) != read_cell ("plain.png", x, y), ==, drawn);
}

static void
test_path (void)
{
  GwTestRun run;

  gw_write_level ("level.tmx", "");
  render (0, "plain.png", "");
  run = render (0, "path.png", "--from 0,0 --to 4,0 --moves 4 --json");
  g_assert_cmpfloat (gw_query_number (run, "$.cost"), ==, 8);
  assert_drawn ("path.png", 0, 0, TRUE);
  assert_drawn ("path.png", 2, 2, TRUE);
  assert_drawn ("path.png", 2, 0, FALSE);

  run = render (1, "none.png", "--from 0,0 --to 3,0 --size 2 --json");
  g_assert_cmpstr (gw_query (run, "$.cost"), ==, "null");
  gw_assert_contains (run.err, "no path");
  assert_drawn ("none.png", 3, 0, TRUE);
  assert_drawn ("none.png", 2, 2, FALSE);
}

static void
test_probes (void)
{
  gw_write_level ("level.tmx", PROBE (""));
  render (0, "plain.png", "");
  render (0, "shown.png", "--overlays probes");
  assert_drawn ("shown.png", 2, 2, TRUE);

  gw_write_level ("level.tmx", PROBE ("visible='0'"));
  render (0, "hidden.png", "--overlays probes");
  assert_drawn ("hidden.png", 2, 2, FALSE);
}

static void
test_link (void)
{
  gw_write_level ("level.tmx",
                  "<object id='1' class='link' x='8' y='8'><polyline points='0,0 64,0'/></object>");
  render (0, "plain.png", "");
  render (0, "analysed.png", "--overlays regions");
  render (0, "played.png", "--ticks 1");
  g_assert_cmphex (read_cell ("plain.png", 2, 0), ==, 0xffc7218c);
  g_assert_cmphex (read_cell ("analysed.png", 2, 0), ==, 0xffc7218c);
  g_assert_cmphex (read_cell ("played.png", 2, 0), ==, 0xffc7218c);
}

static void
test_analyses (void)
{
  gw_write_level ("level.tmx", "");
  render (0, "plain.png", "");
  render (0, "cost.png", "--overlays ' Cost'");
  assert_drawn ("cost.png", 2, 0, TRUE);
  assert_drawn ("cost.png", 2, 2, FALSE);

  /* The gap in the wall is one cell wide. */
  render (0, "small.png", "--overlays unreachable --from 0,1");
  g_assert_cmphex (read_cell ("small.png", 0, 0), ==, read_cell ("small.png", 3, 0));
  render (0, "large.png", "--overlays unreachable --from 0,1 --size 2");
  g_assert_cmphex (read_cell ("large.png", 0, 0), !=, read_cell ("large.png", 3, 0));

  gw_assert_contains (render (0, "wall.png", "--overlays unreachable --from 2,0").err,
                      "no room to stand at 2, 0, so the point is at");
  g_assert_cmphex (read_cell ("wall.png", 4, 2), ==, read_cell ("small.png", 4, 2));

  render (0, "a.png", "--overlays flow --to 4,0");
  render (0, "b.png", "--overlays flow --from 4,0");
  render (0, "c.png", "--overlays flow,all --to 0,0");
  gw_shell_expect (0, "cmp a.png b.png && ! cmp a.png c.png");
}

static void
test_usage (void)
{
  static const char *const cases[][2] = {
    { "--from 0,0", "needs both" },
    { "--from 0,0 --to 9,9", "9,9 is outside the map" },
    { "--overlays distance --from x", "--from" },
    { "--overlays regions,flow", "hide each other" },
    { "--overlays region", "not “region”" },
    { "--size 2", "are for a path" },
    { "--smooth", "is for a path" },
    { "--overlays fit --size 17", "from 1 to 16" },
    { "--overlays fit --mover boat", "no rule names" },
  };

  gw_write_level ("level.tmx", "");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line = g_strconcat ("gridwit render level.tmx -o a.png ", cases[i][0], NULL);

      gw_assert_unusable (line, cases[i][1]);
    }
  gw_shell_expect (1, "test -e a.png");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/render/path", test_path);
  g_test_add_func ("/cli/render/probes", test_probes);
  g_test_add_func ("/cli/render/link", test_link);
  g_test_add_func ("/cli/render/analyses", test_analyses);
  g_test_add_func ("/cli/render/usage", test_usage);
  return g_test_run ();
}
