/* Each kind of expectation passes, and fails at the tick that the level's story gives. */

#include "gw-scenario-test.h"
#include "project/gw-project.h"

typedef struct
{
  const char *inside;
  const char *outcome;
} Case;

static const Case states[] = {
  { "<within seconds='1' object='agent' state='Chase'/>", "ok" },
  { "<within seconds='0.9' object='agent' state='Chase'/>", "9: agent is in Idle" },
  { "<within from='2.1' seconds='0.5' object='agent' state='Chase'/>", "26: agent is in Hurt" },
  { "<at seconds='0' object='agent' state='Idle'/>", "ok" },
  { "<at seconds='1.5' object='agent' state='Strike'/>", "ok" },
  { "<at seconds='1.5' object='agent' state='Cower'/>", "15: agent is in Chase, Strike" },
  { "<at-end object='agent' state='Rest'/>", "ok" },
  { "<at-end object='agent' state='Dig'/>", "50: agent is in Rest" },
  { "<always object='agent' state='Idle'/>", "10: agent is in Chase, Strike" },
  { "<always from='1' until='1.9' object='agent' state='Chase'/>", "ok" },
  { "<always from='1' until='2' object='agent' state='Chase'/>", "20: agent is in Hurt" },
  { "<never object='agent' state='Awake'/>", "ok" },
  { "<never object='agent' state='Idle'/>", "0: agent entered Idle" },
  { "<never from='2.5' object='agent' state='Hurt'/>", "25: agent is in Hurt" },
  { "<never until='1.9' object='agent' state='Hurt'/>", "ok" },
  { "<never object='agent' state='Flinch'/>", "20: agent entered Flinch" },
  { "<within seconds='5' object='agent' state='Flinch'/>", "ok" },
  { "<at seconds='2' object='agent' state='Flinch'/>", "20: agent is in Hurt" },
  { NULL },
};

static const Case conditions[] = {
  { "<never object='agent' condition='health &lt;= 0'/>", "20: agent: health (0) <= 0" },
  { "<always object='agent' condition='health > 0'/>", "20: agent: health (0) > 0" },
  { "<within seconds='2' condition='score == 5'/>", "ok" },
  { "<within seconds='1.9' condition='score == 5'/>", "19: score (0) == 5" },
  { "<always condition=\"count('bat') == 2\"/>", "40: count('bat') (1) == 2" },
  { "<always condition='distance(agent, target) == 6'/>", "ok" },
  { "<never condition=\"number_of(agent, 'health') == 0\"/>",
    "20: number_of(agent, 'health') (0) == 0" },
  { "<never object='agent' condition='line_of_sight(target)'/>",
    "30: agent: line_of_sight(target) (true)" },
  { "<always object='target' condition='distance(agent) == 6'/>", "ok" },
  { "<never object='agent' condition=\"in_state('Hurt') and score > 0\"/>",
    "20: agent: in_state('Hurt') (true) and score (5) > 0" },
  { NULL },
};

static const Case events[] = {
  { "<within seconds='2' every='bat' event='ouch'/>", "ok" },
  { "<within seconds='1.9' event='ouch.loud'/>", "19: no agent has got “ouch.loud”" },
  { "<within from='2.1' seconds='1' object='bat #22' event='ouch'/>",
    "31: bat #22 has not got “ouch”" },
  { "<never any='bat' event='ouch'/>", "20: bat #21 got “ouch.loud” from agent" },
  { "<never from='2.1' event='ouch'/>", "ok" },
  { "<never object='agent' event='ouch'/>", "ok" },
  { "<at seconds='3' object='#22' event='ouch'/>", "ok" },
  { "<at-end object='#21' event='ouch'/>", "ok" },
  { "<at-end object='agent' event='wake'/>", "50: agent has not got “wake”" },
  { "<never event='key.jump'/><input><press at='0.7' key='Jump'/></input>",
    "8: agent got “key.jump”" },
  { NULL },
};

static const Case casts[] = {
  { "<at seconds='1' every='bat' state='Fly'/>", "10: bat #21 is in Idle; bat #22 is in Idle" },
  { "<never every='BAT' state='Fly'/>", "20: bat #21 entered Fly; bat #22 entered Fly" },
  { "<always every='moth' state='Flutter' from='3.1'/>", "ok" },
  { "<always every='moth' condition='score == 5'/>", "ok" },
  { "<always any='moth' state='Flutter'/>", "0: no “moth” is in the level" },
  { "<at seconds='1' every='moth' state='Flutter'/>", "10: no “moth” is in the level" },
  { "<never until='2' any='moth' state='Flutter'/>",
    "20: no “moth” was in the level in that time" },
  { "<always until='2' every='moth' state='Flutter'/>",
    "20: no “moth” was in the level in that time" },
  { "<at-end object='moth +1' state='Flutter'/>", "ok" },
  { "<never object='moth +2' state='Flutter'/>", "50: no “moth +2” was in the level in that time" },
  { "<always object='bat #21' condition='health == 3'/>", "40: no “bat #21” is in the level" },
  { "<never object='bat #21' condition='health == 0'/>", "ok" },
  { NULL },
};

static const Case reach[] = {
  { "<at seconds='0' every='spawn' reach='target'/>",
    "0: no path leads from spawn #31, in the cell 1,2, to target" },
  { "<at seconds='0' any='spawn' reach='target'/>", "ok" },
  { "<at seconds='0' every='spawn' reach='target' mover='ghost'/>", "ok" },
  { "<at seconds='3' every='spawn' reach='target'/>", "ok" },
  { "<never object='agent' reach='6, 0'/>",
    "30: a path leads from agent, in the cell 0,0, to 6, 0" },
  { "<always every='spawn' reach='yard'/>", "ok" },
  { "<always object='agent' reach='spawn'/>", "ok" },
  { "<at seconds='0' object='agent' reach='spawn #32'/>",
    "0: no path leads from agent, in the cell 0,0, to spawn #32" },
  { "<never until='2' object='agent' reach='moth'/>",
    "20: no “moth” was in the level in that time" },
  { NULL },
};

static const Case cues[] = {
  { "<set object='agent' variable='health' value='7'/>"
    "<at seconds='0' object='agent' condition='first == 7'/>",
    "ok" },
  { "<set variable='score' value=' 9 '/><at seconds='0' condition='score != 9'/>",
    "0: score (9) != 9" },
  { "<set every='bat' variable='health' value='1'/><always every='bat' condition='health == 1'/>",
    "ok" },
  { "<set object='agent' variable='foe' value='bat #22'/>"
    "<set object='agent' variable='mood' value='Angry'/>"
    "<always object='agent' condition='distance(foe) > 1.5 and mood == angry'/>",
    "ok" },
  { "<set object='agent' variable='sight' value='1'/>"
    "<never object='agent' condition='can_see(spawn)'/>",
    "ok" },
  { "<never object='agent' condition='can_see(spawn)'/>",
    "0: agent: can_see(spawn (spawn #31)) (true)" },
  { "<never condition='score == 1'/><input><set at='1.5' variable='score' value='2'/>"
    "<set at='0.7' variable='score' value='1'/></input>",
    "7: score (1) == 1" },
  { "<never object='agent' reach='target'/><input><move at='0.3' object='target' to='2, "
    "2'/></input>",
    "3: a path leads from agent, in the cell 0,0, to target" },
  { "<never object='agent' condition='is_foggy()'/>"
    "<input><stand-in at='0.4' function='is_foggy' value='yes'/></input>",
    "4: agent: is_foggy() (true)" },
  { "<at-end condition=\"count('moth') == 2\"/>"
    "<input><send at='4.5' object='agent' event='wake' value='moth.tx'/></input>",
    "ok" },
  { NULL },
};

static const Case names[] = {
  { "<never object='agnet' state='Idle'/>",
    "error: nothing in a.tmx has the name or class “agnet”; did you mean “agent”?" },
  { "<never any='dragon' state='Idle'/>",
    "error: nothing in a.tmx has the name or class “dragon”" },
  { "<never object='#99' state='Idle'/>", "error: a.tmx has no object with the id 99" },
  { "<never object='bat' state='Idle'/>",
    "error: “bat” means 2 objects; speak of any or every one, or name one, as in “bat #21”" },
  { "<never object='agent' state='chase'/>",
    "error: there is no state “chase” in a.scxml, fight.tree.xml; did you mean “Chase”?" },
  { "<never any='bat' state='Chase'/>", "error: there is no state “Chase” in bat.scxml" },
  { "<never object='target' state='Idle'/>",
    "error: the object has no behaviour, and so no states" },
  { "<never object='agent' condition='helth &lt; 1'/>",
    "error: there is no variable “helth”; did you mean “health”?" },
  { "<never object='agent' condition='can_see(traget)'/>",
    "error: nothing in a.tmx has the name or class “traget”; did you mean “target”?" },
  { "<never condition=\"count('bta') > 5\"/>",
    "error: nothing in a.tmx has the name or class “bta”; did you mean “bat”?" },
  { "<never condition=\"number_of(agent, 'helth') > 500\"/>",
    "error: no object has a variable or property “helth”; did you mean “health”?" },
  { "<never object='agent' condition=\"in_state('Hrut')\"/>",
    "error: there is no state “Hrut” in a.scxml, fight.tree.xml; did you mean “Hurt”?" },
  { "<never condition='health &lt; 1'/>",
    "error: this cannot be asked of the whole level; say whom it is about" },
  { "<never condition='distance(target) &lt; 1'/>",
    "error: this cannot be asked of the whole level; say whom it is about" },
  { "<never event='ouch.luod'/>",
    "error: nothing in the level sends or hears “ouch.luod”; did you mean “ouch.loud”?" },
  { "<never event='touch.bta'/>",
    "error: nothing in the level sends or hears “touch.bta”; did you mean “touch.bat”?" },
  { "<never object='target' event='ouch'/>",
    "error: the object has no behaviour to hear an event" },
  { "<never object='agent' reach='yrad'/>",
    "error: nothing in a.tmx has the name or class “yrad”; did you mean “yard”?" },
  { "<never object='agent' reach='yard' mover='gost'/>",
    "error: no rule names the mover “gost”; did you mean “ghost”?" },
  { "<set variable='scroe' value='1'/>",
    "error: there is no shared variable “scroe”; did you mean “score”?" },
  { "<set object='agent' variable='sped' value='1'/>",
    "error: there is no variable “sped”; did you mean “speed”?" },
  { "<set object='agent' variable='mood' value='sad'/>",
    "error: “sad” is not one of: calm, angry" },
  { "<set every='moth' variable='speed' value='1'/>", "error: no “moth” is there at the start" },
  { NULL },
};

static void
test_cases (gconstpointer data)
{
  GwContext *context = gw_story_open ();

  for (const Case *one = data; one->inside != NULL; one++)
    {
      const char *outcome = gw_story_play (context, one->inside);

      if (!g_str_equal (outcome, one->outcome))
        g_test_fail_printf ("%s gave “%s”, not “%s”", one->inside, outcome, one->outcome);
      g_test_message ("%s %s", g_str_equal (outcome, one->outcome) ? "right" : "WRONG", outcome);
    }
}

static void
test_faults (void)
{
  GwContext *context = gw_story_open ();
  const char *outcome = gw_story_play (
      context, "<input><send at='4.5' object='agent' event='wake' value='absent.tx'/></input>");

  g_assert_true (g_str_has_prefix (outcome, "46: agent has stopped: "));
  gw_assert_contains (outcome, "absent.tx");

  outcome = gw_story_play (context, "<input><move at='4.2' object='bat #21' to='1, 1'/></input>");
  g_assert_true (g_str_has_prefix (outcome, "42: "));
  gw_assert_contains (outcome, "t.scenario.xml:2: no “bat #21” is in the level");
}

/* A sense that breaks must not pass for false. */
static void
test_script_senses (void)
{
  const char *level = gw_scene_write (&(GwScene){ .rows = "AT",
                                                  .chart = "<state id='Idle'/>",
                                                  .settings = "tick-rate='10'",
                                                  .project = "<library file='own.lua'/>" });
  GwContext *context;

  gw_test_write ("own.lua", "---@sense\n---@return boolean\n"
                            "function is_late() return time() >= 2 end\n"
                            "---@sense\n---@return boolean\n"
                            "function is_odd() if time() >= 1 then error('odd') end end\n");
  context = gw_scene_open_project (level);
  g_assert_cmpstr (gw_story_play (context, "<never object='agent' condition='is_late()'/>"), ==,
                   "20: agent: is_late() (true)");
  g_assert_cmpstr (gw_story_play (context, "<never object='target' condition='is_late()'/>"), ==,
                   "20: target: is_late() (true)");
  g_assert_true (g_pattern_match_simple (
      "10: *own.lua:6: *odd*",
      gw_story_play (context, "<never object='agent' condition='is_odd()'/>")));
}

#define N_COINS 3
#define N_TICKS 30
#define COIN(id)                                                                                   \
  "<object id='" id "' type='coin' x='5' y='5'><properties>"                                       \
  "<property name='behaviour' value='a.scxml'/></properties><point/></object>"

/* The tick at which it fails, or -1. */
static int
judge_plainly (const GwExpectation *expectation, gboolean heads[][N_COINS], int first, int last)
{
  for (int tick = first; tick <= last; tick++)
    {
      int count = heads[tick][0] + heads[tick][1] + heads[tick][2];
      gboolean holds = expectation->who == GW_WHO_OBJECT ? heads[tick][1]
                       : expectation->who == GW_WHO_ANY  ? count > 0
                                                         : count == N_COINS;

      if (expectation->when == GW_WHEN_WITHIN && holds)
        return -1;
      if (expectation->when != GW_WHEN_WITHIN && holds == (expectation->when == GW_WHEN_NEVER))
        return tick;
    }
  return expectation->when == GW_WHEN_WITHIN ? last : -1;
}

static int
add_random_expectation (GwScenario *scenario, GRand *rand, gboolean heads[][N_COINS])
{
  int first = g_rand_int_range (rand, 0, N_TICKS);
  int span = g_rand_int_range (rand, 1, 6);
  int last = MIN (first + span, N_TICKS);
  GwExpectation one = { gw_document_get_root (scenario->document), g_rand_int_range (rand, 0, 5) };

  one.who = g_rand_int_range (rand, GW_WHO_OBJECT, GW_WHO_EVERY + 1);
  one.subject = one.who == GW_WHO_OBJECT ? "#22" : "coin";
  one.what = g_rand_boolean (rand) ? GW_WHAT_STATE : GW_WHAT_CONDITION;
  one.text =
      one.what == GW_WHAT_STATE ? "Heads" : "up and (chance(0.5) or can_see(target) or true)";
  if (one.when == GW_WHEN_AT || one.when == GW_WHEN_AT_END)
    first = last = one.when == GW_WHEN_AT ? first : N_TICKS;
  else
    one.from = first / 10.0;
  one.seconds = one.when == GW_WHEN_AT ? first / 10.0 : (last - first) / 10.0;
  one.until = one.when == GW_WHEN_ALWAYS || one.when == GW_WHEN_NEVER ? last / 10.0 : 0;
  g_array_append_val (scenario->expectations, one);
  return judge_plainly (&one, heads, first, last);
}

/* Coins turn over by chance, at most once a tick. Judging them leaves each hash as it was. */
static void
test_at_random (void)
{
  const char *level = gw_scene_write (&(GwScene){
      .rows = "A.T",
      .chart = "<datamodel><data id='up' expr='false'/><data id='turned' expr='0'/></datamodel>"
               "<state id='Tails'><transition cond='time() > turned and chance(0.3)' "
               "target='Heads'><script>up = true; turned = time()</script></transition></state>"
               "<state id='Heads'><transition cond='time() > turned and chance(0.3)' "
               "target='Tails'><script>up = false; turned = time()</script></transition></state>",
      .objects = COIN ("21") COIN ("22") COIN ("23"),
      .settings = "tick-rate='10'" });
  GwContext *context = gw_scene_open_project (level);
  GwDocument *document = gw_context_open (context, gw_story_write ("t", "seconds='3'", ""), NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  guint n_failed = 0;

  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (GwWorld) plain = gw_world_load (context, level, seed, NULL);
      g_autoptr (GwScenario) scenario = gw_scenario_read (document, NULL);
      g_autoptr (GwTrial) trial = NULL;
      gboolean heads[N_TICKS + 1][N_COINS];
      guint64 hashes[N_TICKS + 1];
      int failures[50];

      for (int tick = 0; tick <= N_TICKS; tick++, gw_world_tick (plain))
        {
          hashes[tick] = gw_world_hash (plain);
          for (int i = 0; i < N_COINS; i++)
            heads[tick][i] =
                gw_agent_get_variable (gw_world_get_agent (plain, 3 + i), "up")->as.boolean;
        }
      for (guint i = 0; i < G_N_ELEMENTS (failures); i++)
        failures[i] = add_random_expectation (scenario, rand, heads);

      trial = gw_trial_new (scenario, seed, NULL, NULL);
      for (int tick = 0; gw_trial_step (trial); tick++)
        g_assert_cmphex (gw_world_hash (gw_trial_get_world (trial)), ==, hashes[tick]);
      for (guint i = 0; i < G_N_ELEMENTS (failures); i++)
        {
          const GwFailure *failure = gw_trial_get_failure (trial, i);

          g_assert_cmpint (failure != NULL ? (int) failure->tick : -1, ==, failures[i]);
          n_failed += failure != NULL;
        }
    }
  g_assert_cmpuint (n_failed, >, 200);
  g_assert_cmpuint (n_failed, <, 800);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/expectations/states", states, test_cases);
  g_test_add_data_func ("/expectations/conditions", conditions, test_cases);
  g_test_add_data_func ("/expectations/events", events, test_cases);
  g_test_add_data_func ("/expectations/casts", casts, test_cases);
  g_test_add_data_func ("/expectations/reach", reach, test_cases);
  g_test_add_data_func ("/expectations/cues", cues, test_cases);
  g_test_add_data_func ("/expectations/names", names, test_cases);
  g_test_add_func ("/expectations/faults", test_faults);
  g_test_add_func ("/expectations/script-senses", test_script_senses);
  g_test_add_func ("/expectations/at-random", test_at_random);
  return g_test_run ();
}
