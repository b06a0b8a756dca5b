/* Files that change under a running game. */

#include "gw-pack.h"

static GwPack *
make_post (void)
{
  GwPack *pack = gw_pack_new (TRUE);

  gw_pack_put (
      pack, "gridwit.xml",
      "<project version='1' tick-rate='10'><variables>"
      "<variable name='alarm' type='number' value='0' shared='true'/>"
      "<variable name='tide' type='number' value='1' shared='true'/></variables>"
      "<game><action name='dig' result='running'/><sense name='is_dry'/></game></project>");
  gw_pack_put (
      pack, "guard.scxml",
      GW_MACHINE ("<datamodel><data id='entries' expr='0'/><data id='nerve' expr='1'/>"
                  "<data id='step' expr='1'/></datamodel>\n"
                  "<state id='Idle'><transition event='go' target='Busy'/></state>\n"
                  "<state id='Busy'><onentry><script>entries = entries + 1</script></onentry>"
                  "<invoke gw:action='dig()'/>"
                  "<transition event='poke'><script>alarm = alarm + step</script></transition>"
                  "</state>\n"));
  gw_pack_put (pack, "walker.scxml",
               GW_MACHINE ("<state id='Walk'><invoke gw:action='move_to(point(7.5, 0.5))'/>"
                           "<transition event='done' target='There'/></state><state id='There'/>"));
  gw_pack_put (pack, "post.tmx",
               GW_LEVEL ("<objectgroup>" GW_AGENT ("id='1' name='guard' x='5' y='35'",
                                                   "guard.scxml", GW_PROPERTY ("nerve", "5"))
                             GW_AGENT ("id='2' name='walker' x='5' y='5'", "walker.scxml",
                                       "") "</objectgroup>"));
  return pack;
}

static void
edit_everything (GwPack *pack)
{
  gw_pack_replace (pack, "guard.scxml", "alarm + step", "alarm + step * boost");
  gw_pack_replace (pack, "guard.scxml", "<datamodel>",
                   "<datamodel><data id='boost' expr='10'/><data id='spare' expr='0'/>");
  gw_pack_replace (pack, "guard.scxml", "id='step' expr='1'", "id='step' expr='2'");
  gw_pack_replace (pack, "post.tmx", "value='5'", "value='6'");
  gw_pack_replace (pack, "gridwit.xml", "<variables>",
                   "<variables><variable name='moon' type='number' value='3' shared='true'/>");
  gw_pack_replace (pack, "gridwit.xml", "value='1'", "value='4'");
}

static void
assert_follows_edit (GwAgent *guard)
{
  gw_assert_state (guard, "Busy");
  gw_agent_send (guard, "poke");
  g_assert_cmpfloat (gw_test_number (guard, "entries"), ==, 1);
  g_assert_cmpfloat (gw_test_number (guard, "nerve"), ==, 6);
  g_assert_cmpfloat (gw_test_number (guard, "alarm"), ==, 21);
  g_assert_cmpfloat (gw_test_number (guard, "tide"), ==, 4);
  g_assert_cmpfloat (gw_test_number (guard, "moon"), ==, 3);
}

static void
test_agents_and_worlds (void)
{
  g_autoptr (GwPack) pack = make_post ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "post.tmx");
  g_autoptr (GwWorld) world = gw_pack_load_world (pack, "post.tmx");
  g_autoptr (GwAgent) guard = gw_test_start (map, "guard");

  for (guint i = 0; i < 2; i++)
    {
      gw_agent_send (i == 0 ? guard : gw_world_get_agent (world, 1), "go");
      gw_agent_send (i == 0 ? guard : gw_world_get_agent (world, 1), "poke");
    }
  g_assert_cmpint (gw_context_reload (pack->context, NULL), ==, GW_RELOAD_UNCHANGED);
  edit_everything (pack);
  gw_pack_reload (pack);
  assert_follows_edit (guard);
  assert_follows_edit (gw_world_get_agent (world, 1));
  g_assert_cmpfloat (gw_group_get_variable (gw_map_get_group (map), "alarm")->as.number, ==, 21);
  g_assert_cmpfloat (gw_world_get_variable (world, "alarm")->as.number, ==, 21);
}

static void
test_broken (void)
{
  static const struct
  {
    const char *file, *old, *new, *message;
  } faults[] = {
    { "guard.scxml", "</scxml>", "", "guard.scxml:5: " },
    { "guard.scxml", "target='Busy'", "target='Bussy'", "guard.scxml:3: " },
    { "post.tmx", "value='5'", "value='five'", "post.tmx:2: " },
    { "post.tmx", "walker.scxml", "runner.scxml", "“runner.scxml” is missing" },
    { "gridwit.xml", "tick-rate='10'", "tick-rate='0'", "gridwit.xml:1: " },
    { "gridwit.xml", "name='alarm'", "name='siren'", "guard.scxml:4: " },
    { "guard.scxml", NULL, NULL, "guard.scxml" },
    { "post.tmx", NULL, NULL, "post.tmx" },
    { "gridwit.xml", NULL, NULL, "gridwit.xml" },
  };
  g_autoptr (GwPack) pack = make_post ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "post.tmx");
  g_autoptr (GwWorld) world = gw_pack_load_world (pack, "post.tmx");
  g_autoptr (GwAgent) guard = gw_test_start (map, "guard");
  guint64 hash = gw_world_hash (world);

  gw_agent_send (guard, "go");
  gw_agent_send (guard, "poke");
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      GBytes *sound = g_bytes_ref (g_hash_table_lookup (pack->files, faults[i].file));
      g_autoptr (GError) error = NULL;
      g_autoptr (GwMap) other = NULL;

      if (faults[i].old != NULL)
        gw_pack_replace (pack, faults[i].file, faults[i].old, faults[i].new);
      else
        g_hash_table_remove (pack->files, faults[i].file);
      g_assert_cmpint (gw_context_reload (pack->context, &error), ==, GW_RELOAD_REFUSED);
      gw_assert_refused (error, faults[i].message);
      g_assert_cmpuint (gw_world_hash (world), ==, hash);
      other = gw_map_load (pack->context, "post.tmx", NULL);
      g_assert_cmpfloat (gw_map_get_number (other, 1, "nerve", 0), ==, 5);
      g_hash_table_insert (pack->files, g_strdup (faults[i].file), sound);
      g_assert_cmpint (gw_context_reload (pack->context, NULL), ==, GW_RELOAD_UNCHANGED);
    }
  edit_everything (pack);
  gw_pack_reload (pack);
  assert_follows_edit (guard);
}

static void
test_objects_come_and_go (void)
{
  g_autoptr (GwPack) pack = make_post ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "post.tmx");
  g_autoptr (GwWorld) world = gw_pack_load_world (pack, "post.tmx");
  g_autoptr (GwAgent) guard = gw_test_start (map, "guard");
  g_autoptr (GwAgent) walker = gw_test_start (map, "walker");

  gw_pack_replace (pack, "post.tmx", "id='1' name='guard'", "id='3' name='relief'");
  gw_pack_replace (pack, "post.tmx", "walker.scxml", "guard.scxml");
  g_hash_table_remove (pack->files, "walker.scxml");
  gw_pack_reload (pack);
  g_assert_cmpuint (gw_map_find_object (map, "guard"), ==, 0);
  g_assert_cmpuint (gw_map_find_object (map, "relief"), ==, 3);
  g_assert_cmpuint (gw_world_find_object (world, "guard"), ==, 0);
  gw_assert_state (gw_world_get_agent (world, gw_world_find_object (world, "relief")), "Idle");
  g_assert_cmpfloat (gw_test_number (guard, "nerve"), ==, 5);
  gw_assert_state (walker, "Idle");
}

/* The walker is sent round a wall that only the game knows of. */
static void
test_cells (void)
{
  g_autoptr (GwPack) pack = make_post ();
  g_autoptr (GwWorld) world = gw_pack_load_world (pack, "post.tmx");
  g_autoptr (GwPath) path = gw_path_new ();
  GwGrid *former = gw_world_get_grid (world);
  GwPoint place;

  gw_world_tick (world);
  for (int y = 0; y < 2; y++)
    gw_grid_set_cell (gw_world_get_grid (world), 4, y, &(GwGridCell){ 0 });
  gw_world_tick (world);
  gw_pack_replace (pack, "post.tmx", "</map>",
                   "<objectgroup name='collision'>"
                   "<object id='9' x='40' y='20' width='10' height='10'/></objectgroup></map>");
  gw_pack_reload (pack);
  g_assert_true (gw_grid_find_path (former, &(GwCell){ 3, 2 }, &(GwCell){ 5, 2 }, 4, path, NULL));
  g_assert_cmpfloat (gw_path_get_cost (path), ==, 2);

  for (guint i = 0; i < 60; i++)
    {
      gw_world_tick (world);
      gw_world_get_position (world, 2, &place);
      g_assert_true ((int) place.x != 4 || place.y >= 3);
    }
  gw_assert_state (gw_world_get_agent (world, 2), "There");
}

typedef struct
{
  GwContext *context;
  guint n_starts;
  guint n_cancels;
} Digging;

static void
start_digging (GwRequest *request, void *data)
{
  Digging *digging = data;

  digging->n_starts++;
  g_assert_cmpint (gw_context_reload (digging->context, NULL), ==, GW_RELOAD_REFUSED);
  gw_request_return_status (request, GW_STATUS_RUNNING);
}

static void
go_on (GwRequest *request, void *data)
{
}

static void
cancel_digging (GwRequest *request, void *data)
{
  ((Digging *) data)->n_cancels++;
}

static void
test_bindings (void)
{
  g_autoptr (GwPack) pack = make_post ();
  g_autoptr (GwProgram) program = gw_pack_load_program (pack, "guard.scxml");
  g_autoptr (GwAgent) guard = gw_agent_new (program);
  g_autoptr (GError) error = NULL;
  Digging digging = { pack->context };

  gw_context_bind_action (pack->context, "dig", start_digging, go_on, cancel_digging, &digging,
                          NULL);
  gw_context_require_bindings (pack->context, true);
  gw_agent_send (guard, "go");
  gw_agent_tick (guard, 0.1);
  gw_pack_replace (pack, "guard.scxml", "alarm + step", "alarm - step");
  gw_pack_reload (pack);
  gw_agent_tick (guard, 0.1);
  g_assert_true (digging.n_starts == 1 && digging.n_cancels == 0);

  gw_pack_replace (pack, "guard.scxml", "event='poke'", "cond='is_dry()'");
  g_assert_cmpint (gw_context_reload (pack->context, &error), ==, GW_RELOAD_REFUSED);
  gw_assert_refused (error, "“is_dry”");

  gw_pack_replace (pack, "guard.scxml", "cond='is_dry()'", "event='poke'");
  gw_pack_replace (pack, "guard.scxml", "Busy", "Lazy");
  gw_pack_reload (pack);
  gw_assert_state (guard, "Idle");
  g_assert_true (digging.n_starts == 1 && digging.n_cancels == 1);
}

static void
test_scripts (void)
{
  g_autoptr (GwPack) pack = gw_pack_new (TRUE);
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GwAgent) agent = NULL;
  g_autoptr (GwAgent) later = NULL;

  gw_pack_put (pack, "count.lua", "n = 0\nfunction tick() n = n + 1; error('oops') end");
  program = gw_pack_load_program (pack, "count.lua");
  agent = gw_agent_new (program);
  gw_agent_tick (agent, 0.1);
  gw_assert_contains (gw_agent_get_fault (agent), "oops");

  gw_pack_replace (pack, "count.lua", "1; error('oops')", "10");
  gw_pack_reload (pack);
  later = gw_agent_new (program);
  gw_agent_tick (agent, 0.1);
  gw_agent_tick (later, 0.1);
  g_assert_cmpfloat (gw_test_number (agent, "n"), ==, 11);
  g_assert_cmpfloat (gw_test_number (later, "n"), ==, 10);
}

/* Neither file is named by the game. */
static void
test_files_behind (void)
{
  g_autoptr (GwPack) pack = gw_pack_new (TRUE);
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GwAgent) agent = NULL;

  gw_pack_put (pack, "gridwit.xml", "<project version='1'><library file='senses.lua'/></project>");
  gw_pack_put (pack, "senses.lua", "---@sense\n---@return number\nfunction bonus() return 1 end\n");
  gw_pack_put (pack, "add.txt", "n = n + bonus()");
  gw_pack_put (pack, "add.scxml",
               GW_MACHINE ("<datamodel><data id='n' expr='0'/></datamodel><state id='Add'>"
                           "<transition event='add'><script src='add.txt'/></transition></state>"));
  program = gw_pack_load_program (pack, "add.scxml");
  agent = gw_agent_new (program);
  gw_agent_send (agent, "add");
  gw_pack_replace (pack, "senses.lua", "return 1", "return 10");
  gw_pack_reload (pack);
  gw_agent_send (agent, "add");
  gw_pack_replace (pack, "add.txt", "bonus()", "bonus() * 10");
  gw_pack_reload (pack);
  gw_agent_send (agent, "add");
  g_assert_cmpfloat (gw_test_number (agent, "n"), ==, 111);
}

static void
test_outputs (void)
{
  g_autoptr (GwPack) pack = gw_pack_new (TRUE);
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GwAgent) agent = NULL;
  g_autoptr (GError) error = NULL;
  GwValue output;

  gw_pack_put (pack, "rate.lua", "---@return number fear\nfunction evaluate() return 1 end\n");
  program = gw_pack_load_program (pack, "rate.lua");
  g_assert_cmpuint (gw_program_get_n_outputs (program), ==, 1);
  agent = gw_agent_new (program);
  gw_pack_replace (pack, "rate.lua", "return 1", "return 2");
  gw_pack_reload (pack);
  gw_pack_replace (pack, "rate.lua", "function", "---@return number rage\nfunction");
  g_assert_cmpint (gw_context_reload (pack->context, &error), ==, GW_RELOAD_REFUSED);
  gw_assert_refused (error, "outputs have changed");
  gw_agent_evaluate (agent, &output);
  g_assert_cmpfloat (output.as.number, ==, 2);
}

static void
test_disk (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  const char *path = gw_test_write ("idle.scxml", GW_MACHINE ("<state id='Old'/>"));
  g_autoptr (GwProgram) program = gw_program_load (context, path, NULL);
  g_autoptr (GwAgent) agent = gw_agent_new (program);

  gw_agent_start (agent);
  gw_test_write ("idle.scxml", GW_MACHINE ("<state id='New'/>"));
  g_assert_cmpint (gw_context_reload (context, NULL), ==, GW_RELOAD_DONE);
  gw_assert_state (agent, "New");
}

static void
list_text_file (gpointer path, gpointer bytes, gpointer paths)
{
  if (!g_str_has_suffix (path, ".png"))
    g_ptr_array_add (paths, g_strdup (path));
}

static void
tick_all (GwWorld *world, const GPtrArray *agents)
{
  for (guint tick = 0; tick < 40; tick++)
    {
      gw_world_tick (world);
      for (guint i = 0; i < agents->len; i++)
        gw_agent_tick (agents->pdata[i], 0.1);
    }
}

/* The saves of the world, and of each of the map's agents. */
static GBytes *
play_example (const char *level, gboolean reloads)
{
  g_autofree char *name = g_path_get_dirname (level);
  g_autofree char *folder = g_build_filename (gw_test_source ("data/examples"), name, NULL);
  g_autoptr (GwPack) pack = gw_pack_new (TRUE);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) agents = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_agent_free);
  g_autoptr (GwWorld) world = NULL;
  g_autoptr (GwMap) map = NULL;
  GByteArray *saves = g_byte_array_new ();

  gw_pack_put_folder (pack, name, folder);
  /* An agent that thinks at intervals does so at once after a reload. */
  if (g_str_equal (name, "village"))
    gw_pack_replace (pack, "village/worker.tx", "\"think\"", "\"unused\"");
  world = gw_pack_load_world (pack, level);
  map = gw_pack_load_map (pack, level);
  for (GwObjectId id = 0; (id = gw_map_get_next_object (map, id)) != 0;)
    if (gw_map_has_behaviour (map, id))
      g_ptr_array_add (agents, gw_agent_new_from_map (map, id, NULL));

  tick_all (world, agents);
  g_hash_table_foreach (pack->files, list_text_file, paths);
  for (guint i = 0; reloads && i < paths->len; i++)
    gw_pack_replace (pack, paths->pdata[i], "\n", "\r\n");
  if (reloads)
    gw_pack_reload (pack);
  tick_all (world, agents);

  for (guint i = 0; i <= agents->len; i++)
    {
      size_t size;
      g_autofree guint8 *save =
          i < agents->len ? gw_agent_save (agents->pdata[i], &size) : gw_world_save (world, &size);

      g_byte_array_append (saves, save, size);
    }
  return g_byte_array_free_to_bytes (saves);
}

/* Every file is read anew, with nothing in it changed that counts. */
static void
test_example_plays_on (gconstpointer level)
{
  g_autoptr (GBytes) undisturbed = play_example (level, FALSE);
  g_autoptr (GBytes) reloaded = play_example (level, TRUE);

  g_assert_true (g_bytes_equal (undisturbed, reloaded));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/reload/agents-and-worlds", test_agents_and_worlds);
  g_test_add_func ("/reload/broken", test_broken);
  g_test_add_func ("/reload/objects-come-and-go", test_objects_come_and_go);
  g_test_add_func ("/reload/cells", test_cells);
  g_test_add_func ("/reload/bindings", test_bindings);
  g_test_add_func ("/reload/scripts", test_scripts);
  g_test_add_func ("/reload/files-behind", test_files_behind);
  g_test_add_func ("/reload/outputs", test_outputs);
  g_test_add_func ("/reload/disk", test_disk);
  g_test_add_data_func ("/reload/guard", "guard/courtyard.tmx", test_example_plays_on);
  g_test_add_data_func ("/reload/village", "village/village.tmx", test_example_plays_on);
  g_test_add_data_func ("/reload/tactician", "tactician/outpost.tmx", test_example_plays_on);
  g_test_add_data_func ("/reload/tag", "tag/meadow.tmx", test_example_plays_on);
  g_test_add_data_func ("/reload/apprentice", "apprentice/riverside.tmx", test_example_plays_on);
  g_test_add_data_func ("/reload/foragers", "foragers/orchard.tmx", test_example_plays_on);
  return g_test_run ();
}
