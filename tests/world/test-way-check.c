/* What the check says of agents in walls, and of what cannot be reached. */

#include "gw-moving.h"

#define AGENT_AT(attributes, x, y, file, properties)                                               \
  "<object " attributes " x='" #x "5' y='" #y "5'><properties>" PROPERTY ("behaviour", file)       \
      properties "</properties><point/></object>\n"
#define BEAT(points) "<object id='20' name='beat'><polyline points='" points "'/></object>\n"
#define PROBE(name, points, properties)                                                            \
  "<object name='" name "' type='probe'><properties>" properties                                   \
  "</properties><polyline points='" points "'/></object>\n"
#define LINK(points, properties)                                                                   \
  "<object type='link'><properties>" properties "</properties><polyline points='" points           \
  "'/></object>\n"
#define GHOSTS                                                                                     \
  "<walkability><rule property='solid' do='block'/>"                                               \
  "<rule property='solid' do='free' mover='ghost'/></walkability>"

static const char *
check (GwScene scene)
{
  return gw_scene_check (gw_scene_write (&scene));
}

static void
test_inside_walls (void)
{
  gw_test_write ("door.tree.xml",
                 "<decision-tree version='1'><action do='wait()'/></decision-tree>");
  gw_test_write ("boss.tree.xml",
                 "<decision-tree version='1'><action do=\"run('a.scxml')\"/></decision-tree>");
  gw_test_write ("rat.lua", "function tick()\n  wander()\nend\n");

  g_assert_cmpstr (
      check ((GwScene){ "A#.\n..T", "wander()", .project = GHOSTS,
                        .objects = AGENT_AT ("name='guard'", 1, 0, "a.scxml",
                                             "") AGENT_AT ("id='30'", 7, 0, "boss.tree.xml", "")
                            AGENT_AT ("name='ogre'", 0, 0, "a.scxml", PROPERTY ("size", "2"))
                                AGENT_AT ("name='rat'", 1, 0, "rat.lua", "")
                                    AGENT_AT ("name='door'", 1, 0, "door.tree.xml", "") AGENT_AT (
                                        "name='turret'", 1, 0, "a.scxml", PROPERTY ("speed", "0"))
                                        AGENT_AT ("name='ghost'", 1, 0, "a.scxml",
                                                  PROPERTY ("mover", "ghost")) }),
      ==,
      "a.tmx:7: warning: “guard” starts inside a wall, at 1,0\n"
      "a.tmx:8: warning: object 30 starts outside the map, at 7,0\n"
      "a.tmx:9: warning: “ogre” is 2 cells wide, and starts inside a wall, at 0,0\n"
      "a.tmx:10: warning: “rat” starts inside a wall, at 1,0\n");
}

static void
test_patrol_points (void)
{
  static const char rows[] = "A..#...\n.......\n...#..T", shut[] = "A..#...\n...#...\n...#..T";
  static const char beat[] = BEAT ("5,5 15,15 55,15");
  static const char warning[] =
      "a.tmx:7: warning: point 3 of the route “beat”, at 5,1, cannot be reached by “agent”\n";

  g_assert_cmpstr (check ((GwScene){ rows, "patrol()", NULL, ROUTE, beat }), ==, "");
  g_assert_cmpstr (check ((GwScene){ shut, "patrol()", NULL, ROUTE, beat }), ==, warning);
  g_assert_cmpstr (check ((GwScene){ shut, "patrol( beat )", NULL, NULL, beat }), ==, warning);
  g_assert_cmpstr (check ((GwScene){ shut, "wander()", NULL, NULL, beat }), ==, "");
  g_assert_cmpstr (check ((GwScene){ rows, "patrol()", NULL, ROUTE PROPERTY ("size", "2"), beat }),
                   ==, warning);
  g_assert_cmpstr (check ((GwScene){ shut, "patrol()", NULL, ROUTE PROPERTY ("mover", "ghost"),
                                     beat, .project = GHOSTS }),
                   ==, "");
  /* A point in a wall is reached from beside it. */
  g_assert_cmpstr (check ((GwScene){ shut, "patrol()", NULL, ROUTE, BEAT ("5,5 35,5") }), ==, "");
}

static void
test_no_way_back (void)
{
  g_assert_cmpstr (
      check ((GwScene){
          "A.#.T", "patrol()", NULL, ROUTE,
          BEAT ("5,5 45,5") "<object type='link'><polyline points='15,5 35,5'/></object>" }),
      ==, "a.tmx:7: warning: point 1 of the route “beat”, at 0,0, cannot be reached by “agent”\n");
}

static void
test_probes (void)
{
  g_assert_cmpstr (
      check ((GwScene){ "A.#.T", "wait()", .project = GHOSTS,
                        .objects = PROBE ("far", "5,5 45,5", "") PROBE ("walled", "25,5 5,5", "")
                            PROBE ("near", "5,5 15,5", "")
                                PROBE ("ghostly", "5,5 45,5", PROPERTY ("mover", "ghost"))
                                    PROBE ("shot", "5,5 45,5", PROPERTY ("range", "3")) }),
      ==,
      "a.tmx:7: warning: the goal of the probe “far”, at 4,0, cannot be reached from 0,0\n"
      "a.tmx:8: warning: the probe “walled” starts at 2,0, where there is no room to stand\n");
}

static void
test_probe_names (void)
{
  g_assert_cmpstr (
      check ((GwScene){ "A.T", "wait()",
                        .objects = PROBE ("way", "5,5 15,5", "") PROBE ("Way ", "5,5 25,5", "")
                            PROBE ("", "5,5 15,5", "") PROBE ("", "5,5 25,5", "") }),
      ==, "a.tmx:8: warning: another probe is also named “Way ”\n");
}

static void
test_links (void)
{
  static const char links[] =
      LINK ("5,5 25,5", "") LINK ("25,5 45,5", PROPERTY ("mover", "boat")) LINK ("5,5 45,5", "");

  g_assert_cmpstr (
      check ((GwScene){ "A.#.T", "wait()", .objects = links }), ==,
      "a.tmx:7: warning: this link cannot be taken, as its end at 2,0 is inside a wall\n"
      "a.tmx:8: warning: this link cannot be taken, as its end at 2,0 is inside a wall\n");
  /* A ghost can take the first. */
  g_assert_cmpstr (
      check ((GwScene){ "A.#.T", "wait()", .project = GHOSTS, .objects = links }), ==,
      "a.tmx:8: warning: this link cannot be taken, as its end at 2,0 is inside a wall\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/way-check/inside-walls", test_inside_walls);
  g_test_add_func ("/way-check/patrol-points", test_patrol_points);
  g_test_add_func ("/way-check/no-way-back", test_no_way_back);
  g_test_add_func ("/way-check/probes", test_probes);
  g_test_add_func ("/way-check/probe-names", test_probe_names);
  g_test_add_func ("/way-check/links", test_links);
  return g_test_run ();
}
