/* What the graph of states holds, and where it is drawn. */

#include "../gw-planner-options.h"
#include "../gw-planner-scene.h"
#include "../gw-planner-walk.h"
#include "gw-test.h"

static const char jugs[] =
    "<planner version='1'>"
    "<fact name='x' type='integer' max='4'/><fact name='y' type='integer' max='3'/>"
    "<operator name='fill_x' effect='x = 4'/><operator name='fill_y' effect='y = 3'/>"
    "<operator name='empty_x' effect='x = 0'/><operator name='empty_y' effect='y = 0'/>"
    "<operator name='pour_x' when='n == min(x, 3 - y)' effect='x -= n; y += n'>"
    "<parameter name='n' type='integer' min='1' max='3'/></operator>"
    "<operator name='pour_y' when='n == min(y, 4 - x)' effect='y -= n; x += n'>"
    "<parameter name='n' type='integer' min='1' max='3'/></operator>"
    "<goal when='x == 2'/></planner>";

static const char lamps[] = "<planner version='1'>"
                            "<set name='lamp' values='a b c d e f g h i j k l m n o p q r s t'/>"
                            "<fact name='lit' of='lamp'/>"
                            "<operator name='flip' effect='lit(x) = not lit(x)'><parameter "
                            "name='x' type='lamp'/></operator>"
                            "<goal when='lit(a) and lit(t)'/></planner>";

static const char counter[] = "<planner version='1'><fact name='n' type='integer' max='5000'/>"
                              "<operator name='add' effect='n += 1'/>"
                              "<operator name='drop' effect='n -= 1'/></planner>";

static GwPlannerWalk *
start_walk (GwContext *context, const char *text)
{
  GwDocument *document = gw_test_open (context, "a.plan.xml", text);
  g_autoptr (GwPlanModel) model = gw_plan_model_read (gw_document_get_root (document), NULL);
  g_autofree GwPlanValue *start = gw_plan_state_new (model, 0);
  GwPlannerWalk *walk = g_object_new (GW_TYPE_PLANNER_WALK, NULL);

  g_assert_true (model->is_sound);
  gw_planner_walk_set_task (walk, model, start, NULL);
  return walk;
}

static GwPlanStep
find_step (GwPlannerWalk *walk, const char *name)
{
  GwPlanStep step;

  g_assert_true (gw_plan_step_from_string (gw_planner_walk_get_model (walk), name, &step));
  return step;
}

/* No state or label covers another, and no arrow runs through a state. */
static void
assert_untangled (const GwPlannerAtlas *atlas, gboolean roomy)
{
  GwPlannerScene *scene = gw_planner_scene_new ();
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GwBounds));

  gw_planner_scene_lay_out (scene, atlas, roomy);
  for (guint i = 0; i < scene->boxes->len; i++)
    g_array_append_val (taken, g_array_index (scene->boxes, GwPlannerBox, i).body.bounds);
  for (guint i = 0; i < scene->arrows->len; i++)
    {
      const GwPlannerArrow *arrow = &g_array_index (scene->arrows, GwPlannerArrow, i);

      for (guint j = 0; j < scene->boxes->len && !arrow->tangled; j++)
        g_assert_false (gw_curve_meets_bounds (
            &arrow->curve, gw_bounds_grow (g_array_index (taken, GwBounds, j), -1)));
      for (guint j = 0; j < 2 && !arrow->tangled; j++)
        if (arrow->ways[j].label.text != NULL)
          g_array_append_val (taken, arrow->ways[j].label.bounds);
    }
  for (guint i = 0; i < taken->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (gw_bounds_overlap (gw_bounds_grow (g_array_index (taken, GwBounds, i), -0.1),
                                         g_array_index (taken, GwBounds, j)));
  gw_planner_scene_free (scene);
}

static void
test_whole (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPlannerWalk) walk = start_walk (context, jugs);
  const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (walk);

  /* One jug is always full or empty: the rim of a grid of 5 by 4. */
  g_assert_cmpuint (atlas->spots->len, ==, 14);
  g_assert_cmpstr (atlas->legend, ==, "(x, y)");
  for (guint i = 0; i < atlas->spots->len; i++)
    {
      const GwPlannerSpot *from = atlas->spots->pdata[i];
      int x = gw_planner_spot_get_values (from)[0], y = gw_planner_spot_get_values (from)[1];

      g_assert_cmpint (from->is_goal, ==, x == 2);
      for (guint j = 0; j < atlas->spots->len; j++)
        {
          const GwPlanValue *to = gw_planner_spot_get_values (atlas->spots->pdata[j]);
          gboolean leads =
              (to[0] == x && to[1] % 3 == 0) || (to[1] == y && to[0] % 4 == 0) ||
              (to[0] + to[1] == x + y && (to[0] == MIN (x + y, 4) || to[1] == MIN (x + y, 3)));

          g_assert_cmpint (gw_planner_spot_find_link (from, atlas->spots->pdata[j]) != NULL, ==,
                           leads && i != j);
        }
    }
  assert_untangled (atlas, TRUE);
  assert_untangled (atlas, FALSE);
}

static void
test_unfolding (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPlannerWalk) walk = start_walk (context, lamps);
  GwPlanStep plan[] = { find_step (walk, "flip(a)"), find_step (walk, "flip(t)") };
  static const guint counts[] = { 18, 22, 3 };

  gw_planner_walk_set_plan (walk, plan, G_N_ELEMENTS (plan));
  g_assert_cmpuint (gw_planner_walk_get_atlas (walk)->current->n_hidden, ==, 19);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      gw_planner_walk_toggle (walk, gw_planner_walk_get_atlas (walk)->current);
      g_assert_cmpuint (gw_planner_walk_get_atlas (walk)->spots->len, ==, counts[i]);
    }
}

static void
test_random_moves (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPlannerWalk) walk = start_walk (context, lamps);
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (guint i = 0; i < 40; i++)
    {
      const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (walk);
      const GwPlannerSpot *spot =
          atlas->spots->pdata[g_rand_int_range (rand, 0, (int) atlas->spots->len)];
      g_autoptr (GBytes) state = g_bytes_ref (spot->state);

      gw_planner_walk_go_to (walk, spot);
      spot = gw_planner_walk_get_atlas (walk)->current;
      g_assert_true (g_bytes_equal (spot->state, state));
      if (i % 5 == 0)
        gw_planner_walk_unfold (walk, spot);
      else if (i % 5 == 1)
        gw_planner_walk_fold (walk, spot);
      else if (i % 5 == 2)
        gw_planner_walk_back (walk);
      else
        gw_planner_walk_take (walk, g_rand_int_range (rand, 0, 20));
      if (i % 4 == 0)
        assert_untangled (gw_planner_walk_get_atlas (walk), i % 8 == 0);
    }
}

static void
test_agent (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPlannerWalk) walk = start_walk (context, counter);
  GwPlanStep add = find_step (walk, "add");
  GwPlanStep plan[] = { add, add, add };
  const GwPlannerAtlas *atlas;

  /* It is far from the start, so the picture begins with it, and then stays. */
  gw_planner_walk_set_live (walk, (GwPlanValue[]){ 700 }, plan, 3);
  gw_planner_walk_set_live (walk, (GwPlanValue[]){ 701 }, plan, 2);
  atlas = gw_planner_walk_get_atlas (walk);
  g_assert_cmpuint (atlas->spots->len, ==, 4);
  g_assert_cmpuint (atlas->plan->len, ==, 3);
  g_assert_cmpstr (atlas->live->text, ==, "(701)");
  g_assert_true (atlas->current == atlas->live);
  g_assert_cmpuint (gw_planner_walk_count_steps (walk), ==, 0);

  gw_planner_walk_take (walk, add);
  gw_planner_walk_reset (walk);
  g_assert_cmpstr (gw_planner_walk_get_atlas (walk)->current->text, ==, "(701)");
  gw_planner_walk_set_live (walk, NULL, NULL, 0);
  g_assert_cmpstr (gw_planner_walk_get_atlas (walk)->current->text, ==, "(0)");
}

static void
test_edit (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPlannerWalk) walk = start_walk (context, counter);
  GwDocument *edited = gw_test_open (context, "b.plan.xml",
                                     "<planner version='1'><fact name='n' type='integer' max='5'/>"
                                     "<operator name='rest'/><operator name='add' effect='n += 2'/>"
                                     "</planner>");
  g_autoptr (GwPlanModel) model = gw_plan_model_read (gw_document_get_root (edited), NULL);

  for (guint i = 0; i < 3; i++)
    gw_planner_walk_take (walk, find_step (walk, "add"));
  gw_planner_walk_set_task (walk, NULL, NULL, NULL);
  gw_planner_walk_set_task (walk, model, (GwPlanValue[]){ 0 }, NULL);
  g_assert_cmpstr (gw_planner_walk_get_atlas (walk)->current->text, ==, "(4)");
  g_assert_cmpuint (gw_planner_walk_count_steps (walk), ==, 2);
}

/* One state, which is no bytes at all. */
static void
test_empty (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPlannerWalk) walk =
      start_walk (context, "<planner version='1'><operator name='rest'/></planner>");

  gw_planner_walk_take (walk, find_step (walk, "rest"));
  g_assert_cmpuint (gw_planner_walk_get_atlas (walk)->spots->len, ==, 1);
  g_assert_cmpuint (gw_planner_walk_count_steps (walk), ==, 1);
  assert_untangled (gw_planner_walk_get_atlas (walk), TRUE);
}

static void
test_long_plan (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPlannerWalk) walk = start_walk (context, counter);
  g_autofree GwPlanStep *plan = g_new0 (GwPlanStep, 5000);

  gw_planner_walk_set_plan (walk, plan, 5000);
  gw_planner_walk_go_to_step (walk, 5000);
  g_assert_true (gw_planner_walk_get_atlas (walk)->is_full);
  g_assert_cmpuint (gw_planner_walk_count_steps (walk), ==, GW_PLANNER_MAX_SPOTS - 1);
}

static void
test_bounds (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPlannerWalk) walk = start_walk (context, counter);
  gboolean has_more = FALSE;
  g_autoptr (GArray) refusals = gw_planner_list_refusals (gw_planner_walk_get_model (walk),
                                                          (GwPlanValue[]){ 0 }, "", 9, &has_more);

  g_assert_cmpuint (refusals->len, ==, 1);
  g_assert_cmpstr (g_array_index (refusals, GwPlannerOption, 0).name, ==, "drop");
  gw_assert_contains (g_array_index (refusals, GwPlannerOption, 0).detail, "bounds");
  g_assert_false (has_more);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/atlas/whole", test_whole);
  g_test_add_func ("/atlas/unfolding", test_unfolding);
  g_test_add_func ("/atlas/random-moves", test_random_moves);
  g_test_add_func ("/atlas/agent", test_agent);
  g_test_add_func ("/atlas/edit", test_edit);
  g_test_add_func ("/atlas/empty", test_empty);
  g_test_add_func ("/atlas/long-plan", test_long_plan);
  g_test_add_func ("/atlas/bounds", test_bounds);
  return g_test_run ();
}
