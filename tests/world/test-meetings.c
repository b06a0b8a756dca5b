/* Touching, entering and leaving. */

#include <string.h>

#include "gw-scene.h"
#include "world/gw-world-private.h"

#define LOG_EVENTS(effects)                                                                        \
  "<transition event='touch enter leave'><log expr='event_name()'/><script>" effects               \
  "</script></transition>"
#define DOES(action) "<state id='S'><invoke gw:action=\"" action "\"/>" LOG_EVENTS ("") "</state>"
#define EATS(action)                                                                               \
  "<state id='S'><invoke gw:action=\"" action                                                      \
  "\"/>" LOG_EVENTS ("remove(event_sender())") "</state>"
#define WALKS DOES ("move_to(target)")

/* Tile objects are placed by their bottom left corner. Tile 1 is solid. */
#define TILE(attributes, properties)                                                               \
  "<object " attributes "><properties>" properties "</properties></object>"
#define PELLET(x, y)                                                                               \
  TILE ("type='pellet' gid='2' x='" #x "0' y='" #y "0' width='10' height='10'", "")
#define OTHER(attributes, properties)                                                              \
  "<object " attributes "><properties>" PROPERTY ("behaviour", "b.scxml") properties               \
      "</properties><point/></object>"
#define ON_COLLISION(objects) "</objectgroup><objectgroup name='collision'>" objects
#define FAST PROPERTY ("speed", "600")

/* Each event, after the letter of the chart that heard it. */
static GString *heard;

static void
note_event (const GwLogMessage *message, gpointer user_data)
{
  g_string_append_printf (heard, "%s%c:%s", heard->len > 0 ? " " : "",
                          strstr (message->line, ".scxml")[-1], strrchr (message->line, ' ') + 1);
}

static GwWorld *
stage (GwScene scene, const char *other_chart)
{
  g_autofree char *chart = g_strdup_printf (
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>%s</scxml>",
      other_chart != NULL ? other_chart : DOES ("wait()"));
  GwWorld *world;

  gw_test_write ("b.scxml", chart);
  world = gw_scene_stage (scene);
  gw_context_set_log_func (world->context, note_event, NULL);
  return world;
}

/* What is heard in that many ticks. */
static const char *
play (GwWorld *world, int n_ticks)
{
  g_string_truncate (heard, 0);
  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (world);
  return heard->str;
}

static void
put (GwWorld *world, GwObjectId object, double x, double y)
{
  g_assert_true (gw_world_move_object (world, object, &(GwPoint){ x, y }, NULL));
}

static void
test_touch_names (void)
{
  GwWorld *world = stage ((GwScene){ "A........T\n..........", .chart = WALKS,
                                     .objects = PELLET (2, 1) PELLET (3, 2)
                                         TILE ("type='Key' name='Gold Key' gid='2' x='40' y='10'",
                                               "") TILE ("name='ÉPÉE' gid='2' x='60' y='10'", "")
                                             TILE ("gid='2' x='80' y='10'", "") },
                          NULL);

  g_assert_cmpstr (play (world, 200), ==,
                   "a:touch.pellet a:touch.key.gold_key a:touch.épée a:touch");
}

static void
test_touch_again (void)
{
  GwWorld *world =
      stage ((GwScene){ "A....T", .chart = DOES ("wait()"), .objects = PELLET (3, 1) }, NULL);

  put (world, AGENT, 2.69, 0.5);
  g_assert_cmpstr (play (world, 3), ==, "");
  put (world, AGENT, 2.71, 0.5);
  g_assert_cmpstr (play (world, 30), ==, "a:touch.pellet");

  /* Trembling at the edge is no parting. */
  put (world, AGENT, 2.65, 0.5);
  play (world, 3);
  put (world, AGENT, 2.75, 0.5);
  g_assert_cmpstr (play (world, 3), ==, "");

  put (world, AGENT, 2.4, 0.5);
  play (world, 3);
  put (world, AGENT, 2.75, 0.5);
  g_assert_cmpstr (play (world, 3), ==, "a:touch.pellet");
}

static void
test_touch_size (void)
{
  GwWorld *world = stage (
      (GwScene){ "A.......T\n.........\n.........\n.........", .chart = WALKS,
                 .objects = TILE ("type='rug' gid='2' x='10' y='40' width='10' height='35'", "")
                     TILE ("type='mat' gid='2' x='30' y='40' width='10' height='30'", "")
                         TILE ("type='aura' gid='2' x='60' y='40'", PROPERTY ("radius", "2.8")) },
      NULL);

  g_assert_cmpstr (play (world, 200), ==, "a:touch.rug a:touch.aura");
}

static void
test_touch_barriers (void)
{
  GwScene scene = { "A#.T", .chart = DOES ("wait()"), .properties = PROPERTY ("radius", "2.2"),
                    .objects = PELLET (2, 1) OTHER ("name='b' x='25' y='5'", "") };

  g_assert_cmpstr (play (stage (scene, NULL), 5), ==, "b:touch.pellet");
  scene.rows = "A..T";
  g_assert_cmpstr (play (stage (scene, NULL), 1), ==,
                   "a:touch.pellet a:touch.b b:touch.agent b:touch.pellet");
  scene.objects = PELLET (2, 1) OTHER ("name='b' x='25' y='5'", "")
      ON_COLLISION ("<object x='20' y='-10'><polyline points='0,0 0,30'/></object>");
  g_assert_cmpstr (play (stage (scene, NULL), 5), ==, "b:touch.pellet");
}

static void
test_touch_fast (void)
{
  GwScene scene = { "A..............T", .chart = WALKS, .properties = FAST,
                    .objects = PELLET (7, 1) };

  g_assert_cmpstr (play (stage (scene, NULL), 5), ==, "a:touch.pellet");

  /* They change places within one tick. */
  scene.objects = OTHER ("type='ghost' x='155' y='5'", FAST);
  g_assert_cmpstr (play (stage (scene, DOES ("move_to(point(0.5, 0.5))")), 5), ==,
                   "a:touch.ghost b:touch.agent");
}

/* In one tick it goes round two corners, and not across the pellet between its ends. */
static void
test_touch_round_corners (void)
{
  GwScene scene = { "A.....\n#####.\n....#.\n#####.\nT.....", .chart = WALKS, .properties = FAST,
                    .objects = PELLET (5, 3) TILE ("type='hidden' gid='2' x='0' y='30'", "") };

  g_assert_cmpstr (play (stage (scene, NULL), 5), ==, "a:touch.pellet");
}

static void
test_touch_solid (void)
{
  static const char *const movements[] = { "movement='free'", "movement='cells'" };

  for (guint i = 0; i < G_N_ELEMENTS (movements); i++)
    {
      GwScene scene = { "A...T\n.....", .chart = DOES ("move_to(door)"), .settings = movements[i],
                        .objects = TILE ("name='door' gid='1' x='30' y='10'",
                                         PROPERTY ("behaviour", "b.scxml")) };

      g_assert_cmpstr (play (stage (scene, NULL), 90), ==, "a:touch.door b:touch.agent");

      scene.chart = WALKS;
      scene.objects = TILE ("name='door' gid='1' x='20' y='20'", "");
      g_assert_cmpstr (play (stage (scene, NULL), 90), ==, "");
    }
}

static void
test_eaten_once (void)
{
  GwScene scene = { "A...T", .chart = EATS ("move_to(target)"),
                    .objects = PELLET (2, 1) OTHER ("x='45' y='5'", PROPERTY ("radius", "0.3")) };
  GwWorld *world = stage (scene, EATS ("move_to(point(0.5, 0.5))"));

  g_assert_cmpstr (play (world, 17), ==, "a:touch.pellet");
  g_assert_false (gw_world_has_object (world, 3));
}

/* A shot that removes itself is still felt, whichever has its turn first. */
static void
test_self_removal (void)
{
  GwScene scene = { "A...T",
                    .chart = "<state id='S'><invoke gw:action='move_to(target)'/>" LOG_EVENTS (
                        "remove()") "</state>",
                    .objects = OTHER ("name='b' x='25' y='5'", "") };

  g_assert_cmpstr (play (stage (scene, NULL), 60), ==, "a:touch.b b:touch.agent");
}

#define SHAPES                                                                                     \
  "<object type='Zone' name='box' x='20' y='0' width='20' height='10'/>"                           \
  "<object name='oval' x='50' y='-10' width='20' height='30'><ellipse/></object>"                  \
  "<object name='fork' x='80' y='30'><polygon points='0,0 0,-30 5,-30 10,-10 15,-30 20,-30 "       \
  "20,0'/></object>"                                                                               \
  "<object name='turned' x='120' y='-20' width='40' height='5' rotation='90'/>"                    \
  "<object name='missed' x='130' y='8' width='40' height='5' rotation='45'/>"

static void
test_regions (void)
{
  GwScene scene = { "A..............T", .chart = WALKS, .objects = SHAPES };

  g_assert_cmpstr (play (stage (scene, NULL), 200), ==,
                   "a:enter.zone.box a:leave.zone.box a:enter.oval a:leave.oval a:enter.fork "
                   "a:leave.fork a:enter.fork a:leave.fork a:enter.turned a:leave.turned");
  scene.properties = FAST;
  g_assert_cmpstr (play (stage (scene, NULL), 5), ==,
                   "a:enter.zone.box a:leave.zone.box a:enter.oval a:leave.oval a:enter.fork "
                   "a:leave.fork a:enter.turned a:leave.turned");
}

static void
test_region_comings_and_goings (void)
{
  GwWorld *world = stage (
      (GwScene){
          "A.......T", .chart = DOES ("wait()"),
          .objects =
              "<object name='world' x='-900000' y='-900000' width='2000000' height='2000000'/>"
              "<object name='vault' x='60' y='0' width='20' height='10'/>"
              "<object name='hall' x='20' y='0' width='20' height='10'/>" },
      NULL);

  g_assert_cmpstr (play (world, 1), ==, "a:enter.world");
  put (world, AGENT, 7, 0.5);
  g_assert_cmpstr (play (world, 5), ==, "a:enter.vault");
  put (world, 4, 1, 0.5);
  g_assert_cmpstr (play (world, 5), ==, "a:leave.vault");
  g_assert_true (gw_world_remove_object (world, 3, NULL));
  g_assert_cmpstr (play (world, 5), ==, "a:leave.world");
}

static void
test_region_with_behaviour (void)
{
  GwWorld *world =
      stage ((GwScene){ "A.T", .chart = WALKS,
                        .objects = TILE ("name='plate' x='20' y='0' width='10' height='10'",
                                         PROPERTY ("behaviour", "b.scxml")) },
             NULL);

  g_assert_cmpstr (play (world, 60), ==, "a:enter.plate b:enter.agent");
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 2.5, 0.5 }), ==, 0);
  g_assert_true (gw_world_remove_object (world, AGENT, NULL));
  g_assert_cmpstr (play (world, 5), ==, "b:leave.agent");
}

static void
test_rectangle_that_walks (void)
{
  GwScene scene = { "A...T", .chart = DOES ("wait()"),
                    .objects = TILE ("name='b' x='40' y='0' width='10' height='10'",
                                     PROPERTY ("behaviour", "b.scxml")) };

  g_assert_cmpstr (play (stage (scene, DOES ("move_to(point(1, 0.5))")), 60), ==,
                   "a:touch.b b:touch.agent");
}

static void
test_quiet_shapes (void)
{
  GwScene scene = {
    "A...T\n.....", .chart = WALKS, .properties = PROPERTY ("route", "round"),
    .objects = "<object name='round' x='10' y='0'><polygon points='0,0 20,0 20,20 0,20'/></object>"
               "<object x='10' y='0' width='20' height='20'/>" ON_COLLISION (
                   "<object name='reef' x='10' y='0' width='20' height='20'/>"),
    .project = "<walkability><rule property='solid' do='block'/></walkability>"
  };
  GwWorld *world = stage (scene, NULL);

  g_assert_cmpstr (play (world, 60), ==, "");
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 4.5, 0.5 }), ==, 0);
}

/* Strips of many lengths cross the agent's row, and as many stop short of it. */
static void
test_many_regions (void)
{
  g_autoptr (GString) objects = g_string_new (NULL);
  g_auto (GStrv) events = NULL;
  GwScene scene = { "A...........T", .chart = WALKS };

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (objects, "<object name='%s' x='%d' y='%d' width='3' height='%d'/>",
                            i % 2 == 0 ? "in" : "out", 10 + i % 100, i % 2 == 0 ? 0 : 6,
                            6 + i * i / 10);
  scene.objects = objects->str;
  events = g_strsplit (play (stage (scene, NULL), 200), " ", -1);
  g_assert_cmpuint (g_strv_length (events), ==, 1000);
  g_assert_null (strstr (heard->str, "out"));
}

static void
test_restore (void)
{
  GwScene scene = { "A..............T", .chart = WALKS, .objects = SHAPES PELLET (3, 1) };
  g_autofree char *unbroken = g_strdup (play (stage (scene, NULL), 160));
  g_autoptr (GString) pieces = g_string_new (NULL);
  GwWorld *worlds[] = { stage (scene, NULL), stage (scene, NULL) };

  for (int tick = 0; tick < 160; tick++)
    {
      size_t size;
      void *save = gw_world_save (worlds[tick % 2], &size);

      g_assert_true (gw_world_restore (worlds[1 - tick % 2], save, size, NULL));
      gw_world_free_save (save);
      if (*play (worlds[1 - tick % 2], 1) != '\0')
        g_string_append_printf (pieces, "%s%s", pieces->len > 0 ? " " : "", heard->str);
    }
  g_assert_cmpstr (pieces->str, ==, unbroken);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) log = g_string_new (NULL);

  heard = log;
  gw_test_init (&argc, &argv);
  g_test_add_func ("/touch/names", test_touch_names);
  g_test_add_func ("/touch/again", test_touch_again);
  g_test_add_func ("/touch/size", test_touch_size);
  g_test_add_func ("/touch/barriers", test_touch_barriers);
  g_test_add_func ("/touch/fast", test_touch_fast);
  g_test_add_func ("/touch/round-corners", test_touch_round_corners);
  g_test_add_func ("/touch/solid", test_touch_solid);
  g_test_add_func ("/touch/eaten-once", test_eaten_once);
  g_test_add_func ("/touch/self-removal", test_self_removal);
  g_test_add_func ("/regions/shapes", test_regions);
  g_test_add_func ("/regions/comings-and-goings", test_region_comings_and_goings);
  g_test_add_func ("/regions/with-behaviour", test_region_with_behaviour);
  g_test_add_func ("/regions/rectangle-that-walks", test_rectangle_that_walks);
  g_test_add_func ("/regions/quiet", test_quiet_shapes);
  g_test_add_func ("/regions/many", test_many_regions);
  g_test_add_func ("/meetings/restore", test_restore);
  return g_test_run ();
}
