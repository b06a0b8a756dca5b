/* Listening, explaining and breakpoints never change a run. A plain world is the witness. */

#include "behaviour/gw-behaviour-private.h"
#include "gw-why-test.h"

static const char library[] = "local asked = 0\n"
                              "---@sense\n"
                              "function is_third() asked = asked + 1 return asked % 3 == 0 end\n"
                              "---@sense\n"
                              "function explodes() error('bang') end\n";

static const char chart[] =
    "<state id='Roam'><invoke gw:action='wander(3)'/>"
    " <transition cond='chance(0.1) and is_third()' target='Think'/>"
    " <transition cond='chance(0.05) or false and can_see(target)' target='Muse'/>"
    " <transition event='never' cond='explodes()' target='Think'/>"
    " <transition event='never' cond='can_see(other) or is_third()' target='Think'/></state>"
    "<state id='Think'><invoke src='b.tree.xml'/><onentry><log expr='random(0, 9)'/></onentry>"
    " <transition cond='random(0, 9) > 8' target='Roam'/></state>"
    "<state id='Muse'><invoke src='c.scxml'/><transition event='done' target='Roam'/></state>";

static const char tree[] =
    "<decision-tree version='1'><test condition='chance(0.8) ? can_see(target) : is_third()'>"
    "<action when='yes' do='chase(target)'/><switch when='no' on='random(0, 2)'>"
    "<action when='&lt; 1' do=\"run('d.lua')\"/><action when='otherwise' do='wait(1)'/></switch>"
    "</test></decision-tree>";

static const char foreign_chart[] =
    "<scxml datamodel='lua'><script>n = 0 function bump() n = n + 1 return n end\n"
    "trap = setmetatable({}, { __index = function() return bump() end })</script>"
    "<state id='A'><transition cond='bump() % 7 == 0 and chance(0.5)' target='End'/>"
    "<transition event='never' cond='trap.x > 0' target='End'/>"
    "<transition event='never' cond='math.random() > n' target='End'/>"
    "<transition event='never' cond='is_third() and chance(0.5)' target='End'/>"
    "<transition event='never' cond='bump() > 0' target='End'/></state><final id='End'/></scxml>";

static const char script[] =
    "function tick() print(math.random(9)) if chance(0.5) then wander(2) else wait() end end\n";

static GPtrArray *
list_nodes (GwWorld *world)
{
  GPtrArray *nodes = g_ptr_array_new ();

  for (GwObjectId id = 0; (id = gw_world_get_next_object (world, id)) != 0;)
    {
      GwAgent *agent = gw_world_get_agent (world, id);
      g_autoptr (GPtrArray) programs =
          agent != NULL ? gw_program_list_nested (agent->program) : g_ptr_array_new ();

      for (guint i = 0; i < programs->len; i++)
        for (guint j = 0; j < gw_program_get_parts (programs->pdata[i])->len; j++)
          {
            const GwPart *part = gw_program_get_parts (programs->pdata[i])->pdata[j];

            if (!g_ptr_array_find (nodes, gw_node_get_original (part->node), NULL))
              g_ptr_array_add (nodes, gw_node_get_original (part->node));
          }
    }
  return nodes;
}

static void
add_breakpoints (GwWhy *why, const GPtrArray *nodes, const char *expression)
{
  for (guint i = 0; i < nodes->len; i++)
    {
      gw_breakpoints_add (why->breakpoints,
                          &(GwBreakpoint){ GW_BREAK_ON_NODE, nodes->pdata[i], NULL, expression });
      gw_breakpoints_add (why->breakpoints,
                          &(GwBreakpoint){ GW_BREAK_ON_CONDITION, nodes->pdata[i] });
    }
  gw_breakpoints_add (why->breakpoints,
                      &(GwBreakpoint){ GW_BREAK_ON_EXPRESSION, NULL, expression });
}

/* The band at each tick is what the witness's agent was in. */
static void
assert_band (GwWhy *why, GwObjectId object, const GwWorld *witness)
{
  const GwAgent *agent = gw_world_get_agent (witness, object);
  g_autofree char *expected = agent != NULL ? gw_agent_describe (agent) : NULL;
  int index = gw_journal_find_band (why->journal, object, gw_world_get_ticks (witness));
  guint count;

  g_assert_cmpint (index, >=, 0);
  g_assert_cmpstr (gw_journal_get_bands (why->journal, object, &count)[index].label, ==, expected);
}

static void
compare (const char *level, const char *expression, guint n_ticks)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  GwWorld *witness = gw_scene_load (level, 0);
  GwWhy *why = gw_why_prepare (level);
  g_autoptr (GPtrArray) nodes = NULL;
  const GArray *agents;

  gw_why_start (why);
  agents = gw_journal_list_agents (why->journal);
  nodes = list_nodes (why->world);
  add_breakpoints (why, nodes, expression);
  g_assert_true (gw_breakpoint_check (why->world, 0, expression, NULL));

  for (guint tick = 1; tick <= n_ticks; tick++)
    {
      GwObjectId object =
          g_array_index (agents, GwObjectId, g_rand_int_range (rand, 0, (int) agents->len));

      gw_explainer_watch (why->explainer, g_rand_int_range (rand, 0, 8) > 0 ? object : 0);
      gw_world_tick (witness);
      gw_recording_tick (why->recording);
      if (g_rand_int_range (rand, 0, 50) == 0)
        {
          gw_recording_seek (why->recording, g_rand_int_range (rand, 0, (int) tick));
          gw_why_steps (why, 0, gw_recording_get_present (why->recording));
          gw_recording_seek (why->recording, tick);
        }
      for (guint i = 0; i < nodes->len; i++)
        gw_verdict_free (gw_explainer_explain (why->explainer, object, nodes->pdata[i]));

      g_assert_cmphex (gw_world_hash (why->world), ==, gw_world_hash (witness));
      assert_band (why, object, witness);
    }
  g_assert_cmpuint (gw_journal_count (why->journal, GW_ENTRY_DECISION), >, agents->len);
  g_assert_cmpuint (gw_journal_count (why->journal, GW_ENTRY_FAULT), ==, 0);
  g_assert_cmpuint (gw_breakpoints_get_history (why->breakpoints)->len, >, 0);
}

static void
test_mixture (void)
{
  gw_test_write ("lib.lua", library);
  gw_test_write ("b.tree.xml", tree);
  gw_test_write ("c.scxml", foreign_chart);
  gw_test_write ("d.lua", script);
  compare (gw_scene_write (&(GwScene){ "A.......\n..##....\n......#T", .chart = chart,
                                       .objects = ANOTHER ("other", "a.scxml"),
                                       .project = "<library file='lib.lua'/>" }),
           "can_see(target) or chance(0.5) or is_third() or explodes()", 200);
}

static void
test_maze_chase (void)
{
  compare (gw_test_source ("data/examples/maze-chase/maze.tmx"), "can_see(player) or chance(0.5)",
           400);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/unseen/mixture", test_mixture);
  g_test_add_func ("/unseen/maze-chase", test_maze_chase);
  return g_test_run ();
}
