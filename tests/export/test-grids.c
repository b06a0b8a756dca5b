/* Cost grids as plain XML. */

#include "gw-export-test.h"

static const GwExportOptions with_grids = { .grids = TRUE };

static void
test_all_that_a_grid_has (void)
{
  gw_test_write ("game/gridwit.xml",
                 "<project version='1' moves='4'><walkability>"
                 "<rule class='wall' do='block'/><rule class='mud' do='cost' cost='0.1'/>"
                 "<rule class='water' do='block' affects='movement'/>"
                 "<rule class='water' do='free' mover='a &amp; ../b'/>"
                 "<rule class='ledge' do='exit' sides='down'/></walkability></project>");
  gw_test_write (
      "game/maps/lake.tmx",
      "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='4'>"
      "<objectgroup><object id='1' type='wall' x='8' y='0' width='8' height='4'/>"
      "<object id='2' type='mud' x='16' y='0' width='8' height='4'/>"
      "<object id='3' type='water' x='0' y='4' width='8' height='4'/>"
      "<object id='4' type='ledge' x='16' y='4' width='8' height='4'/>"
      "<object id='5' type='link' x='4' y='2'><properties><property name='cost' value='2.5'/>"
      "</properties><polyline points='0,0 16,0'/></object></objectgroup></map>");
  gw_expect_export ("game", "out", &with_grids);

#define REST                                                                                       \
  "    </costs>\n    <sight>\n      <row>0 1 0</row>\n      <row>0 0 0</row>\n    </sight>\n"      \
  "    <sides x=\"2\" y=\"1\" enter=\"north east south west\" exit=\"south\"/>\n"                  \
  "    <link from-x=\"0\" from-y=\"0\" to-x=\"2\" to-y=\"0\" cost=\"2.5\"/>\n  </grid>\n"
  g_assert_cmpstr (
      gw_read_own ("out/maps/lake.grid.xml"), ==,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<cost-grid version=\"1\" level=\"lake.tmx\" orientation=\"orthogonal\" x=\"0\" y=\"0\" "
      "width=\"3\" height=\"2\" tile-width=\"8\" tile-height=\"4\" moves=\"4\" corners=\"avoid\">\n"
      "  <grid>\n    <costs>\n      <row>1 0 0.1</row>\n      <row>0 1 1</row>\n" REST
      "  <grid mover=\"a &amp; ../b\">\n"
      "    <costs>\n      <row>1 0 0.1</row>\n      <row>1 1 1</row>\n" REST "</cost-grid>\n");
}

static void
test_infinite_hexagons (void)
{
  gw_test_write ("game/hex.tmx",
                 "<map orientation='hexagonal' staggeraxis='x' staggerindex='even' infinite='1' "
                 "hexsidelength='4' width='9' height='9' tilewidth='8' tileheight='8'>"
                 "<tileset firstgid='1' tilewidth='8' tileheight='8'><tile id='0'/></tileset>"
                 "<layer name='collision' width='9' height='9'><data encoding='csv'>"
                 "<chunk x='-2' y='-4' width='2' height='2'>1,0,0,0</chunk></data></layer></map>");
  gw_expect_export ("game", "out", &with_grids);
  gw_assert_contains (gw_read_own ("out/hex.grid.xml"),
                      "orientation=\"hexagonal\" stagger-axis=\"x\" stagger-index=\"even\" "
                      "x=\"-2\" y=\"-4\" width=\"2\" height=\"2\"");
  gw_assert_contains (gw_read_own ("out/hex.grid.xml"),
                      "<costs>\n      <row>0 1</row>\n      <row>1 1</row>\n    </costs>");
}

static void
test_damaged_level_that_stays (void)
{
  g_autoptr (GError) error = NULL;

  gw_test_write ("game/a.tmx", "<map orientation='orthogonal' width='1'>\n<broken></map>");
  gw_test_write ("game/a.scxml", "<scxml><state id='A'/></scxml>");
  gw_expect_export ("game", "out", &(GwExportOptions){ .behaviours_only = TRUE });
  gw_try_export ("game", "out", &(GwExportOptions){ .behaviours_only = TRUE, .grids = TRUE },
                 &error);
  gw_assert_contains (error->message, "a.tmx:2: ");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/export/all-that-a-grid-has", test_all_that_a_grid_has);
  g_test_add_func ("/export/infinite-hexagons", test_infinite_hexagons);
  g_test_add_func ("/export/damaged-level-that-stays", test_damaged_level_that_stays);
  return g_test_run ();
}
