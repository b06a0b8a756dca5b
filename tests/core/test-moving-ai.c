/* Moving AI maps and scenarios, as people save them. */

#include "gw-test.h"
#include "level/gw-moving-ai.h"
#include "project/gw-project.h"

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"

static void
test_map (void)
{
  const char *texts[] = {
    HEADER ".@T\nGSW\n",
    "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.OT\r\nGSW",
    "\xef\xbb\xbfType Octile\r\rWIDTH\t3 \r Height  2\rMap\r.@t  \r\rgsw\r\r",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GError) error = NULL;
      g_autoptr (GwGrid) grid =
          gw_grid_load (context, gw_test_write (i ? "a.map" : "A.MAP", texts[i]), &error);

      g_assert_no_error (error);
      g_assert_true (gw_grid_get_width (grid) == 3 && gw_grid_get_height (grid) == 2);
      for (int j = 0; j < 6; j++)
        {
          GwGridCell cell;

          gw_grid_get_cell (grid, j % 3, j / 3, &cell);
          g_assert_cmpfloat (cell.cost, ==, "100110"[j] - '0');
          g_assert_cmpint (cell.blocks_sight, ==, "011000"[j] - '0');
        }
    }
}

static void
test_bad_maps (void)
{
  const char *cases[][2] = {
    { "", "a.map:1: a Moving AI map starts with" },
    { "type hex\n", "a.map:1: only maps of the type “octile”" },
    { "type octile\nheight two\n", "a.map:2: “two” is not a whole number" },
    { "height 99999\nwidth 99999\nmap\n", "past the limit" },
    { HEADER "...\n", "a.map:5: the map ends after 1 of its 2 rows" },
    { HEADER "...\n..\n", "a.map:6: the row’s length is 2" },
    { HEADER ".墙.\n...\n", "a.map:5: “墙” in column 2" },
    { HEADER "...\n...\n...\n", "a.map:7: the map has more rows" },
  };
  g_autoptr (GwContext) context = gw_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (gw_context_open (context, gw_test_write ("a.map", cases[i][0]), &error));
      gw_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_map_is_not_overwritten (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_test_open (context, "a.map", HEADER "...\n...\n");

  g_assert_false (gw_document_save (document, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_UNSUPPORTED);
  g_assert_cmpstr (gw_test_read (gw_document_get_path (document)), ==, HEADER "...\n...\n");
}

static void
test_queries (void)
{
  const char *texts[] = {
    "version 1\n0\tmaps/a.map\t9\t9\t1\t2\t3\t4\t2.5\n\n\n",
    "\xef\xbb\xbfVersion 1.0\r\n 0  my maps/a.map 9 9  1 2 3 4 2.50 ",
    "\r0\t墙.map\t9\t9\t1\t2\t3\t4\t25e-1\t\r",
  };
  g_autoptr (GwContext) context = gw_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GArray) queries =
          gw_moving_ai_read_queries (context, gw_test_write ("a.scen", texts[i]), &error);

      g_assert_no_error (error);
      g_assert_cmpuint (queries->len, ==, 1);

      GwMovingAiQuery query = g_array_index (queries, GwMovingAiQuery, 0);

      g_assert_true (query.from.x == 1 && query.from.y == 2 && query.to.x == 3 && query.to.y == 4);
      g_assert_cmpfloat (query.length, ==, 2.5);
      g_assert_cmpuint (query.line, ==, 2);
    }
}

static void
test_bad_queries (void)
{
  const char *cases[][2] = {
    { "\n", "a.scen:1: the file is empty" },
    { "version 1\n0 a.map 9 9 1 2 3 4\n", "a.scen:2: a query has nine fields" },
    { "version 1\n0 a.map 9 9 1 -2 3 4 5\n", "a.scen:2: “-2” is not a whole number" },
    { "version 1\n0 a.map 9 9 1 2 3 4 2,5\n", "a.scen:2: the length “2,5”" },
  };
  g_autoptr (GwContext) context = gw_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          gw_moving_ai_read_queries (context, gw_test_write ("a.scen", cases[i][0]), &error));
      gw_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/moving-ai/map", test_map);
  g_test_add_func ("/moving-ai/bad-maps", test_bad_maps);
  g_test_add_func ("/moving-ai/map-is-not-overwritten", test_map_is_not_overwritten);
  g_test_add_func ("/moving-ai/queries", test_queries);
  g_test_add_func ("/moving-ai/bad-queries", test_bad_queries);
  return g_test_run ();
}
