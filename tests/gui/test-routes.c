/* A route's waits and facings, set in the inspector and kept with their points. */

#include "gw-level-test.h"

#define ROUTE_MAP                                                                                  \
  MAP_START TILESET GROUND " <objectgroup id=\"2\" name=\"Things\">\n"                             \
                           "  <object id=\"1\" name=\"beat\" x=\"8\" y=\"24\">\n"                  \
                           "   <polyline points=\"0,0 64,0 64,32\"/>\n"                            \
                           "  </object>\n"                                                         \
                           " </objectgroup>\n</map>\n"

static void
test_route (void)
{
  g_autoptr (GwGui) gui = start (ROUTE_MAP);

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "pixel:24,24");
  gw_gui_wait_for (gui, "route-marks", "1, 2, 3");
  pick (gui, "field:Mode", "label:Once");
  gw_gui_fill (gui, "field:Wait at 2", "1.5");
  pick (gui, "field:Face at 3", "field:Face at 3 > label:North");
  gw_gui_wait_for (gui, "route-marks", "1, 2 · 1.5 s, 3 >270");
  gw_assert_contains (save (gui, "map.tmx"),
                      "<property name=\"face.3\" value=\"north\"/>\n"
                      "    <property name=\"mode\" value=\"once\"/>\n"
                      "    <property name=\"wait.2\" type=\"float\" value=\"1.5\"/>\n");
  gw_gui_screenshot (gui, "route");

  /* A point is added before both, and dragged; only it has rows while it is picked. */
  gw_gui_click (gui, "tool:edit-points");
  gw_gui_drag (gui, "pixel:40,24", "pixel:40,8");
  gw_gui_wait_for (gui, "route-marks", "1, 2, 3 · 1.5 s, 4 >270");
  gw_gui_wait_for (gui, "shown:field:Wait at 1", "false");
  gw_gui_fill (gui, "field:Wait at 2", "4");
  gw_gui_resize (gui, 1280, 720);
  gw_gui_screenshot (gui, "route-picked");

  gw_gui_click (gui, "pixel:72,24");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "shown:field:Wait at 1", "true");
  gw_assert_contains (save (gui, "map.tmx"),
                      "<property name=\"face.3\" value=\"north\"/>\n"
                      "    <property name=\"mode\" value=\"once\"/>\n"
                      "    <property name=\"wait.2\" type=\"float\" value=\"4\"/>\n"
                      "   </properties>");

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  gw_gui_wait_for (gui, "route-marks", "1, 2 · 1.5 s, 3 >270");
  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, ROUTE_MAP);
}

static void
test_unused_loop (void)
{
  g_autoptr (GwGui) gui =
      start (MAP_START TILESET GROUND
             "<objectgroup id='2' name='Routes'><object id='1' name='pond' x='8' y='24'><polygon "
             "points='0,0 48,0 48,24'/></object></objectgroup></map>");

  pick (gui, "tool:select", "pixel:24,24");
  gw_gui_click (gui, "label:Points");
  gw_gui_fill (gui, "field:Wait at 2", "2");
  gw_gui_wait_for (gui, "route-marks", "1, 2 · 2 s, 3");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/routes/edit", test_route);
  g_test_add_func ("/routes/unused-loop", test_unused_loop);
  return g_test_run ();
}
