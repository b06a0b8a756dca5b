/* Bubbles, sprites, tints and changes of tiles, as a game sees them. */

#include <gridwit/gridwit.h>

#include "gw-scene.h"
#include "level/grid/gw-walkability.h"
#include "level/gw-layer-tiles.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"

#define SPRITE(name, id) PROPERTY ("sprite." name, id)
#define DO(effects) "<onentry><script>" effects "</script></onentry>"
#define ON(event, effects) "<transition event='" event "'><script>" effects "</script></transition>"
#define STATE(inside) "<state id='Idle'>" inside "</state>"
#define SOLID "<properties>" PROPERTY ("solid", "true") "</properties>"

#define TILESET                                                                                    \
  "<tileset name='set' tilewidth='10' tileheight='10' tilecount='16' columns='4'>"                 \
  "<image source='set.png' width='40' height='40'/><tile id='0' type='floor'/>"                    \
  "<tile id='1' type='wall'>" SOLID "</tile><tile id='2' type='door'>" SOLID "</tile>"             \
  "<tile id='3' type='Open_Door'/></tileset>"

#define WALL 2
#define OPEN_DOOR 4
#define WALLS_LAYER 1
#define GHOST 2

/* Two rooms of 2 by 3 cells. The wall between has a door, which is flipped, in its middle. */
static const char *
write_rooms (const char *chart, const char *properties, const char *objects, const char *project)
{
  g_autofree char *map = g_strdup_printf (
      "<map width='5' height='3' tilewidth='10' tileheight='10'><tileset firstgid='1' "
      "source='set.tsx'/><layer id='1' name='Ground' width='5' height='3'><data encoding='csv'>"
      "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>"
      "<layer id='2' name='Walls' width='5' height='3'><data encoding='csv'>"
      "0,0,2,0,0,0,0,2147483651,0,0,0,0,2,0,0</data></layer><objectgroup id='3'>"
      "<object id='1' name='hero' gid='5' x='0' y='20'><properties>"
      "<property name='behaviour' value='a.scxml'/>%s</properties></object>%s"
      "<object id='8' name='gate' x='25' y='15'><point/></object>"
      "<object id='9' name='east' x='30' y='0' width='20' height='30'/></objectgroup></map>",
      properties, objects);

  gw_scene_write (&(GwScene){ "A", .chart = chart, .project = project });
  gw_test_write ("set.tsx", TILESET);
  return gw_test_write ("a.tmx", map);
}

static GwWorld *
stage_rooms (const char *chart, const char *properties, const char *objects, const char *project)
{
  return gw_scene_load (write_rooms (chart, properties, objects, project), 0);
}

static const char *
check_rooms (const char *chart, const char *properties)
{
  const char *path = write_rooms (chart, properties, "", "");
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (
      gw_context_open (gw_scene_open_project (path), path, NULL), NULL, NULL);

  gw_world_check (level, problems);
  return gw_test_problems (problems);
}

static void
play (GwWorld *world, double seconds)
{
  for (int i = 0; i < (int) (seconds * gw_world_get_tick_rate (world)); i++)
    gw_world_tick (world);
}

static void
tell (GwWorld *world, const char *event)
{
  g_assert_true (gw_world_post_event (world, AGENT, event, NULL, NULL));
  gw_world_tick (world);
}

static GwLook
look (const GwWorld *world)
{
  GwLook result = { 0 };

  g_assert_true (gw_world_get_look (world, AGENT, &result));
  return result;
}

static GBytes *
save (const GwWorld *world)
{
  size_t size;
  void *data = gw_world_save (world, &size);

  return g_bytes_new_with_free_func (data, size, gw_world_free_save, data);
}

static void
restore (GwWorld *world, GBytes *saved)
{
  g_assert_true (
      gw_world_restore (world, g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), NULL));
}

static gboolean
is_open (const GwWorld *world, GwObjectId mover, int x, int y)
{
  return gw_grid_is_open (gw_world_get_object_grid (world, mover), x, y);
}

static void
test_speech (void)
{
  GwWorld *world =
      stage_rooms (STATE (ON ("go", "score = 10 / 3; say('&lt;b>{score}&lt;/b> {who} { } {1}', 1)")
                              ON ("hush", "say('')") ON ("forever", "say('x', 1 / 0)")
                                  ON ("never", "say('x', 0 / 0)")),
                   PROPERTY ("who", "gate"), "",
                   "<variables><variable name='score' value='0' shared='true'/><variable "
                   "name='who' type='object'/></variables>");
  guint64 silent;

  g_assert_null (look (world).speech);
  tell (world, "go");
  g_assert_cmpstr (look (world).speech, ==, "<b>3.33</b> gate { } {1}");

  g_autoptr (GBytes) speaking = save (world);

  for (int round = 0; round < 2; round++)
    {
      for (int i = 1; i < gw_world_get_tick_rate (world); i++)
        gw_world_tick (world);
      g_assert_nonnull (look (world).speech);
      gw_world_tick (world);
      g_assert_null (look (world).speech);
      silent = gw_world_hash (world);
      restore (world, speaking);
    }
  g_assert_cmpuint (gw_world_hash (world), !=, silent);

  tell (world, "forever");
  play (world, 30);
  g_assert_cmpstr (look (world).speech, ==, "x");
  tell (world, "hush");
  g_assert_null (look (world).speech);
  tell (world, "never");
  g_assert_null (look (world).speech);
}

static void
test_say_as_action (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A", "say('Halt!', 2)" });

  play (world, 1);

  g_autoptr (GBytes) midway = save (world);

  restore (world, midway);
  play (world, 0.9);
  g_assert_true (gw_scene_is_in (world, "Busy"));
  g_assert_cmpstr (look (world).speech, ==, "Halt!");
  play (world, 0.2);
  g_assert_true (gw_scene_is_in (world, "Done"));
  g_assert_null (look (world).speech);
}

static void
test_lua (void)
{
  const char *path =
      gw_scene_write (&(GwScene){ "A.#T", "wait()",
                                  .objects = "<object id='20' x='15' y='5'><properties>" PROPERTY (
                                      "behaviour", "b.lua") "</properties><point/></object>" });
  GwWorld *world;
  GwLook shown;

  gw_test_write ("b.lua", "function tick()\n say('Hi', 5)\n set_tint('#123')\n"
                          " clear_tile({ x = 2.5, y = 0.5 })\nend\n");
  world = gw_scene_load (path, 0);
  gw_world_tick (world);
  g_assert_true (gw_world_get_look (world, 3, &shown));
  g_assert_cmpstr (shown.speech, ==, "Hi");
  g_assert_cmphex (shown.tint, ==, 0xff112233);
  g_assert_true (is_open (world, AGENT, 2, 0));
}

#define assert_sprite(world, id, is_flipped)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpuint (look (world).tile, ==, (id));                                                \
    g_assert_cmpint (look (world).flipped, ==, (is_flipped));                                      \
  }                                                                                                \
  G_STMT_END

static void
test_sprites (void)
{
  GwWorld *world = stage_rooms (
      "<state id='Alive'>"
      "<transition event='north'><script>face(position() + point(0, -1))</script></transition>"
      "<transition event='west'><script>face(position() + point(-1, 0))</script></transition>"
      "<transition event='dress'><script>set_sprite('GOLD')</script></transition>"
      "<transition event='undress'><script>set_sprite()</script></transition>"
      "<transition event='walk' target='Stroll'/><transition event='flee' target='Hide'/>"
      "<transition event='cower' target='Cower'/>"
      "<state id='Idle'/>"
      "<state id='Stroll'><invoke gw:action='move_to(point(1.5, 1.5))'/></state>"
      "<state id='Flee'><state id='Hide'/><state id='Cower'/></state></state>",
      SPRITE ("north", "5") SPRITE ("East", "6") SPRITE ("walk.west", "7") SPRITE ("flee", "8")
          SPRITE ("Flee.north", "9") SPRITE ("Cower", "10") SPRITE ("gold", "11"),
      "", "");
  guint64 hash = gw_world_hash (world);

  assert_sprite (world, 4, FALSE);
  g_assert_cmpstr (look (world).tileset, ==, "set");
  g_assert_cmpuint (gw_world_hash (world), ==, hash);

  tell (world, "north");
  assert_sprite (world, 5, FALSE);
  tell (world, "west");
  assert_sprite (world, 6, TRUE);
  tell (world, "walk");
  play (world, 0.1);
  assert_sprite (world, 7, TRUE);
  play (world, 1);
  assert_sprite (world, 6, FALSE);

  tell (world, "flee");
  assert_sprite (world, 8, FALSE);
  tell (world, "north");
  assert_sprite (world, 9, FALSE);
  tell (world, "cower");
  assert_sprite (world, 10, FALSE);
  tell (world, "dress");
  assert_sprite (world, 11, FALSE);

  g_autoptr (GBytes) dressed = save (world);

  tell (world, "undress");
  assert_sprite (world, 10, FALSE);
  restore (world, dressed);
  assert_sprite (world, 11, FALSE);
}

static void
test_tints (void)
{
  GwWorld *world = stage_rooms (
      STATE (ON ("hex", "set_tint('#80102030')") ON ("name", "set_tint('BLACK')")
                 ON ("none", "set_tint()") ON ("bad", "set_tint(shade)")),
      "", "", "<variables><variable name='shade' type='text' value=\"'loud'\"/></variables>");

  tell (world, "hex");
  g_assert_cmphex (look (world).tint, ==, 0x80102030);
  tell (world, "name");
  g_assert_cmphex (look (world).tint, ==, 0xff000000);
  tell (world, "none");
  g_assert_cmphex (look (world).tint, ==, 0xffffffff);
  tell (world, "bad");
  gw_assert_contains (gw_agent_get_fault (gw_world_get_agent (world, AGENT)),
                      "“loud” is not a colour");
}

static void
test_checks (void)
{
  g_assert_cmpstr (check_rooms (STATE (DO ("set_tile(gate, 'open_door', 'walls'); "
                                           "set_tile(gate, 'SET:15'); set_sprite('a')")),
                                SPRITE ("a", "3")),
                   ==, "");
  gw_assert_contains (check_rooms (STATE (DO ("set_tint('gren')")), ""), "did you mean “green”");
  gw_assert_contains (check_rooms (STATE (DO ("say('{nothing}')")), ""),
                      "there is no variable “nothing”");
  gw_assert_contains (check_rooms (STATE (DO ("set_tile(gate, 'flor')")), ""),
                      "did you mean “floor”");
  gw_assert_contains (check_rooms (STATE (DO ("set_tile(gate, 'set:16')")), ""),
                      "“set:16” is not the class of a tile");
  gw_assert_contains (check_rooms (STATE (DO ("clear_tile(gate, 'Wals')")), ""),
                      "did you mean “Walls”");
  gw_assert_contains (check_rooms (STATE (DO ("set_sprite('angri')")), SPRITE ("angry", "1")),
                      "did you mean “angry”");
  gw_assert_contains (check_rooms (STATE (""), SPRITE ("north", "16")),
                      "sprite.north must be the id of a tile");
}

/* Renaming a variable goes by these. */
static void
test_variables_in_speech (void)
{
  const char *path = write_rooms (STATE (DO ("say('{gold} of {gold}')")), "", "",
                                  "<variables><variable name='gold' value='0'/></variables>");
  GwDocument *chart =
      gw_context_open (gw_scene_open_project (path), gw_test_path ("a.scxml"), NULL);
  g_autoptr (GArray) uses = gw_document_list_names (chart, gw_document_get_description (chart));
  GwHistory *history = gw_context_get_history (gw_document_get_context (chart));

  gw_history_begin (history, "Rename");
  for (guint i = uses->len; i-- > 0;)
    if (g_array_index (uses, GwNameUse, i).kind == GW_NAME_VARIABLE)
      gw_name_use_replace (&g_array_index (uses, GwNameUse, i), "coins");
  gw_history_commit (history);
  gw_assert_contains (gw_test_text (chart), "say('{coins} of {coins}')");
}

#define GHOST_OBJECT                                                                               \
  "<object id='2' x='5' y='5'><properties>" PROPERTY ("behaviour", "a.scxml")                      \
      PROPERTY ("mover", "ghost") "</properties><point/></object>"
#define GHOST_RULES                                                                                \
  "<walkability><rule property='solid' do='block'/>"                                               \
  "<rule class='Open_Door' do='block' mover='ghost'/></walkability>"

static void
test_door (void)
{
  GwWorld *world = stage_rooms (
      "<state id='Idle'><transition event='go' target='Go'/>"
      "<transition event='open'><script>set_tile(gate, 'open_door')</script></transition>"
      "<transition event='look'><script>say(tile_at(gate) == 'Open_Door' and "
      "tile_at(gate, 'Ground') == 'floor' and can_see(east) ? 'open' : tile_at(gate))</script>"
      "</transition></state><state id='Go'><invoke gw:action='move_to(east)'/></state>",
      "", GHOST_OBJECT, GHOST_RULES);
  GwDocument *map = gw_world_get_level (world)->document;
  const char *text = gw_test_text (map);
  g_autoptr (GBytes) shut = save (world);
  guint64 shut_hash = gw_world_hash (world);
  const GwTileChange *changes;
  size_t n_changes;

  tell (world, "look");
  g_assert_cmpstr (look (world).speech, ==, "door");
  tell (world, "open");
  tell (world, "look");
  g_assert_cmpstr (look (world).speech, ==, "open");
  g_assert_true (is_open (world, AGENT, 2, 1));
  g_assert_false (is_open (world, GHOST, 2, 1));

  changes = gw_world_get_tile_changes (world, &n_changes);
  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_cmpmem (changes, sizeof *changes,
                   (&(GwTileChange){ WALLS_LAYER, { 2, 1 }, OPEN_DOOR | GW_GID_FLIP_HORIZONTAL }),
                   sizeof *changes);

  tell (world, "go");
  play (world, 3);
  g_assert_cmpfloat (gw_scene_where (world, AGENT).x, >, 3);
  g_assert_cmpstr (gw_test_text (map), ==, text);

  restore (world, shut);
  g_assert_false (is_open (world, AGENT, 2, 1));
  gw_world_get_tile_changes (world, &n_changes);
  g_assert_cmpuint (n_changes, ==, 0);
  g_assert_cmpuint (gw_world_hash (world), ==, shut_hash);
}

static void
test_layers_and_regions (void)
{
  GwWorld *world = stage_rooms (
      STATE (ON ("clear", "clear_tile(gate); clear_tile(gate)") ON (
          "shut", "set_tile(gate, 'door')") ON ("fill", "set_tile(east, 'wall', 'Walls')")
                 ON ("odd", "set_tile(nobody, 'wall'); set_tile(point(0 / 0, 1e300), 'wall'); "
                            "clear_tile(point(-1, 0))")),
      "", "", "");
  const GwTileChange *changes;
  size_t n_changes;

  tell (world, "clear");
  changes = gw_world_get_tile_changes (world, &n_changes);
  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_cmpuint (changes[0].layer, ==, WALLS_LAYER);
  g_assert_cmpuint (changes[0].gid, ==, 0);

  tell (world, "shut");
  tell (world, "odd");
  gw_world_get_tile_changes (world, &n_changes);
  g_assert_cmpuint (n_changes, ==, 0);
  g_assert_false (is_open (world, AGENT, 2, 1));

  tell (world, "fill");
  changes = gw_world_get_tile_changes (world, &n_changes);
  g_assert_cmpuint (n_changes, ==, 6);
  for (int i = 0; i < 6; i++)
    {
      g_assert_cmpint (changes[i].cell.x, ==, 3 + i % 2);
      g_assert_cmpint (changes[i].cell.y, ==, i / 2);
      g_assert_cmpuint (changes[i].gid, ==, WALL);
      g_assert_false (is_open (world, AGENT, 3 + i % 2, i / 2));
    }
}

/* A plain model: a cell is blocked by a solid tile in it, or by a crate. */
typedef struct
{
  gboolean walls[15];
  int crates[64]; /* by object id: its cell + 1, or 0 */
} Model;

static void
assert_grid_follows (const GwWorld *world, const Model *model)
{
  for (int cell = 0; cell < 15; cell++)
    {
      gboolean blocked = model->walls[cell];

      for (guint id = 0; id < G_N_ELEMENTS (model->crates); id++)
        blocked |= model->crates[id] == cell + 1;
      g_assert_cmpint (is_open (world, AGENT, cell % 5, cell / 5), ==, !blocked);
    }
}

static void
change_at_random (GwWorld *world, Model *model, GRand *rand)
{
  int cell = g_rand_int_range (rand, 0, 15), row = cell / 5;
  GwPoint place = { cell % 5 + 0.5, row + 0.5 };
  GwObjectId id = g_rand_int_range (rand, 1, (int) gw_world_get_n_objects (world) + 1);
  int choice = g_rand_int_range (rand, 0, 5);

  if (choice < 2)
    {
      g_assert_true (gw_world_set_variable (world, "spot",
                                            &(GwValue){ GW_TYPE_POINT, { .point = place } }, NULL));
      tell (world, choice == 0 ? "build" : "raze");
      model->walls[cell] = choice == 0;
    }
  else if (choice == 2 && gw_world_get_n_objects (world) + 1 < G_N_ELEMENTS (model->crates))
    model->crates[gw_world_spawn (world, "crate.tx", &place, NULL)] = cell + 1;
  else if (choice == 3 && model->crates[id] != 0)
    model->crates[id] =
        gw_world_move_object (world, id, &place, NULL) ? cell + 1 : model->crates[id];
  else if (model->crates[id] != 0)
    {
      g_assert_true (gw_world_remove_object (world, id, NULL));
      model->crates[id] = 0;
    }
}

static void
test_grids_follow (void)
{
  const char *path =
      write_rooms (STATE (ON ("build", "set_tile(spot, 'wall', 'Walls')")
                              ON ("raze", "clear_tile(spot, 'Walls')")),
                   "", "<object id='2' gid='2' x='40' y='10'/>",
                   "<variables><variable name='spot' type='point' shared='true'/></variables>");
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  Model model = { { [2] = TRUE, [7] = TRUE, [12] = TRUE }, { [2] = 4 + 1 } }, earlier = model;

  gw_test_write ("crate.tx", "<template><tileset firstgid='1' source='set.tsx'/>"
                             "<object gid='2' width='10' height='10'/></template>");

  GwWorld *world = gw_scene_load (path, 0), *other = gw_scene_load (path, 0);
  g_autoptr (GBytes) saved = save (world);

  for (int step = 1; step <= 400; step++)
    {
      change_at_random (world, &model, rand);
      assert_grid_follows (world, &model);
      if (step % 7 != 0)
        continue;

      /* Carry on in the other world: from this moment, or from the last such. */
      if (g_rand_boolean (rand))
        {
          g_bytes_unref (saved);
          saved = save (world);
          earlier = model;
        }
      restore (world, saved);
      restore (other, saved);
      g_assert_cmpuint (gw_world_hash (other), ==, gw_world_hash (world));

      GwWorld *next = other;

      other = world;
      world = next;
      model = earlier;
      assert_grid_follows (world, &model);
    }
}

static void
test_collision_shape (void)
{
  GwWorld *world =
      stage_rooms (STATE (ON ("go", "remove(bar)")), "",
                   "</objectgroup><objectgroup name='Collision'><object id='2' name='bar' "
                   "x='10' y='0' width='10' height='30'/></objectgroup><objectgroup>",
                   "");

  g_assert_false (is_open (world, AGENT, 1, 2));
  tell (world, "go");
  for (int y = 0; y < 3; y++)
    {
      g_assert_true (is_open (world, AGENT, 1, y));
      g_assert_false (is_open (world, AGENT, 2, y));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/looks/speech", test_speech);
  g_test_add_func ("/looks/say-as-action", test_say_as_action);
  g_test_add_func ("/looks/lua", test_lua);
  g_test_add_func ("/looks/sprites", test_sprites);
  g_test_add_func ("/looks/tints", test_tints);
  g_test_add_func ("/looks/checks", test_checks);
  g_test_add_func ("/looks/variables-in-speech", test_variables_in_speech);
  g_test_add_func ("/tiles/door", test_door);
  g_test_add_func ("/tiles/layers-and-regions", test_layers_and_regions);
  g_test_add_func ("/tiles/grids-follow", test_grids_follow);
  g_test_add_func ("/tiles/collision-shape", test_collision_shape);
  return g_test_run ();
}
