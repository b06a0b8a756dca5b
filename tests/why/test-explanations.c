/* Expressions with their values written in. */

#include "behaviour/gw-explanation.h"
#include "gw-asking.h"
#include "world/gw-world-private.h"

static const char chart[] =
    "<datamodel><data id='health' expr='22'/><data id='near' expr='29.9996'/>"
    "<data id='third' expr='1 / 3'/><data id='big' expr='123456.78'/>"
    "<data id='mood' gw:choices='calm angry' expr='calm'/><data id='word' expr=\"'a b'\"/>"
    "<data id='spot' expr='point(3, 4.5)'/><data id='生命' expr='7'/>"
    "<data id='armed' expr='false'/><data id='foe' gw:type='object'/></datamodel>" IDLE;

static GwWorld *
stage (void)
{
  return gw_scene_stage ((GwScene){ "A...T", .chart = chart });
}

static GwExplanation *
explain (GwWorld *world, const char *text, gboolean is_for_real)
{
  GwAgent *agent = gw_world_get_agent (world, AGENT);
  const GwFrame *frame = gw_instance_get_frame (agent->instance);
  g_autoptr (GwExpr) expr = compile_for (agent, text, GW_SYNTAX_VALUE);
  GwValue answer;

  return is_for_real ? gw_explanation_new_evaluating (expr, frame, world, &answer)
                     : gw_explanation_new (expr, frame, world);
}

static void
test_texts (void)
{
  static const char *const cases[][3] = {
    { "health < 30", "health (22) < 30", "true" },
    { " health\n   <  30 ", "health (22) < 30", "true" },
    { "near < 30", "near (29.9996) < 30", "true" },
    { "near < 50", "near (30) < 50", "true" },
    { "third + big", "third (0.333) + big (123457)", "123457" },
    { "third == 0.333", "third (0.3333) == 0.333", "false" },
    { "mood == angry", "mood (calm) == angry", "false" },
    { "word", "word ('a b')", "'a b'" },
    { "spot * 2", "spot (3, 4.5) * 2", "(6, 9)" },
    { "spot.y > 生命", "spot.y (4.5) > 生命 (7)", "false" },
    { "distance(target) < 5", "distance(target) (4) < 5", "true" },
    { "distance(Enemy) < 5", "distance(Enemy (target)) (4) < 5", "true" },
    { "not foe", "not (foe: nobody)", "true" },
    { "not armed", "not (armed: false)", "true" },
    { "armed or !armed", "armed (false) or !(armed: false)", "true" },
    { "not line_of_sight(target)", "not (line_of_sight(target): true)", "false" },
    { "not health < 30", "not health (22) < 30", "false" },
    { "not (armed or armed)", "not (armed (false) or armed (false))", "true" },
    { "since_seen(foe) > third", "since_seen(foe (nobody)) (∞) > third (0.333)", "true" },
    { "-since_seen(foe)", "-since_seen(foe (nobody)) (∞)", "-∞" },
    { "min(health, 5) == max(1, 5)", "min(health (22), 5) (5) == max(1, 5)", "true" },
    { "health > 30 ? 1 : 生命", "health (22) > 30 ? 1 : 生命 (7)", "7" },
    { "health > 30 and distance(target) < 5", "health (22) > 30 and distance(target) (4) < 5",
      "false" },
  };
  GwWorld *world = stage ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwExplanation) explanation = explain (world, cases[i][0], FALSE);

      g_assert_cmpstr (explanation->text, ==, cases[i][1]);
      g_assert_cmpstr (explanation->answer, ==, cases[i][2]);
    }
}

static void
test_stretches (void)
{
  static const char *const kinds[] = { "value", "holds", "fails", "skipped" };
  g_autoptr (GwExplanation) explanation =
      explain (stage (), "生命 > 1 and (health > 30 and distance(target) < health)", TRUE);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < explanation->stretches->len; i++)
    {
      GwStretch stretch = g_array_index (explanation->stretches, GwStretch, i);

      g_string_append_printf (found, "%s: %.*s\n", kinds[stretch.kind],
                              (int) (stretch.end - stretch.start),
                              explanation->text + stretch.start);
    }
  g_assert_cmpint (explanation->truth, ==, GW_TRUTH_FALSE);
  g_assert_cmpstr (found->str, ==,
                   "holds: 生命 (7) > 1\nvalue: (7)\n"
                   "fails: health (22) > 30\nvalue: (22)\n"
                   "skipped: distance(target) < health (22)\nvalue: (22)\n");
}

static void
assert_remark (GwWorld *world, const char *text, const char *remark)
{
  g_autoptr (GwExplanation) explanation = explain (world, text, FALSE);

  g_assert_cmpstr (explanation->remark, ==, remark);
}

static void
test_unseen (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A.#.T", .chart = chart });
  GwBody *body = gw_world_get_body (world, AGENT);

  body->sight = 3;
  body->cone = 90;
  body->facing = (GwPoint){ -1, 0 };
  assert_remark (world, "can_see(target)", "target is too far: 4 cells, with a sight of 3.");
  body->sight = 4;
  assert_remark (world, "not can_see(target)", "target is outside the cone of 90°.");
  body->facing = (GwPoint){ 1, 0 };
  assert_remark (world, "can_see(target) or armed", "target is behind a wall.");
  assert_remark (world, "can_see(point(3.5, 0.5))", "The place is behind a wall.");
  assert_remark (world, "can_see(foe)", "There is nobody to see.");
  assert_remark (world, "can_see(point(1.5, 0.5))", NULL);
  assert_remark (world, "line_of_sight(target)", NULL);
}

static void write_number (GString *text, GRand *rand, guint depth);

static void
write_condition (GString *text, GRand *rand, guint depth)
{
  static const char *const signs[] = { " < ", " == ", " and ", " or " };
  guint choice = g_rand_int_range (rand, 0, depth > 0 ? 6 : 1);
  void (*write_side) (GString *, GRand *, guint) = choice < 3 ? write_number : write_condition;

  if (choice == 0)
    {
      g_string_append (text, "chance(0.5)");
      return;
    }
  g_string_append (text, choice == 5 ? "(not " : "(");
  write_side (text, rand, depth - 1);
  if (choice < 5)
    write_side (g_string_append (text, signs[choice - 1]), rand, depth - 1);
  g_string_append_c (text, ')');
}

static void
write_number (GString *text, GRand *rand, guint depth)
{
  static const char *const leaves[] = { "0", "health", "spot.x", "random(0, 9)" };
  static const char *const signs[] = { " + ", " / ", " % ", " : " };
  guint choice = g_rand_int_range (rand, 0, 4);

  if (depth == 0)
    {
      g_string_append (text, leaves[choice]);
      return;
    }
  g_string_append_c (text, '(');
  if (choice == 3)
    {
      write_condition (text, rand, depth - 1);
      g_string_append (text, " ? ");
    }
  write_number (text, rand, depth - 1);
  write_number (g_string_append (text, signs[choice]), rand, depth - 1);
  g_string_append_c (text, ')');
}

/* The same answer and the same draws as the evaluator; and no draw when only looking. */
static void
test_as_evaluated (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  GwWorld *world = stage ();
  GwAgent *agent = gw_world_get_agent (world, AGENT);
  const GwFrame *frame = gw_instance_get_frame (agent->instance);

  agent->n_calls++;
  for (guint i = 0; i < 500; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GwExpr) expr = NULL;
      GwRandom before = agent->random;
      GwRandom after;
      GwValue expected;
      GwValue answer;

      (i % 2 == 0 ? write_condition : write_number) (text, rand, 4);
      expr = compile_for (agent, text->str, GW_SYNTAX_VALUE);
      expected = gw_expr_evaluate (expr, frame);
      after = agent->random;

      agent->random = before;
      gw_explanation_unref (gw_explanation_new (expr, frame, world));
      g_assert_cmpuint (agent->random.state, ==, before.state);
      gw_explanation_unref (gw_explanation_new_evaluating (expr, frame, world, &answer));
      g_assert_cmpuint (agent->random.state, ==, after.state);
      if (expected.type == GW_TYPE_NUMBER)
        g_assert_cmpmem (&answer.as.number, sizeof (double), &expected.as.number, sizeof (double));
      else
        g_assert_true (gw_value_equal (&answer, &expected));
    }
  agent->n_calls--;
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/explanations/texts", test_texts);
  g_test_add_func ("/explanations/stretches", test_stretches);
  g_test_add_func ("/explanations/unseen", test_unseen);
  g_test_add_func ("/explanations/as-evaluated", test_as_evaluated);
  return g_test_run ();
}
