/* How long an edit takes to reach a running crowd: to be captured, checked and taken in. */

#include <gridwit/history.h>
#include <stdlib.h>

#include "gw-bench.h"
#include "gw-farm.h"
#include "gw-test.h"
#include "level/edits/gw-level-edit.h"
#include "play/gw-stage.h"
#include "world/gw-body-properties.h"
#include "world/gw-world-tools.h"

#define N_AGENTS 1000
#define N_EDITS 21
#define TICKS_BETWEEN 5
#define LARGE_SIDE 1024

typedef void (*EditFunc) (GwDocument *level, int round);

static GwNode *
find_node (GwDocument *level, const char *file, const char *name, const char *attribute)
{
  GwDocument *document =
      gw_context_open (gw_document_get_context (level), gw_test_path (file), NULL);

  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    if (gw_node_is (node, name) && gw_node_get (node, attribute) != NULL)
      return node;
  g_assert_not_reached ();
}

static void
change_condition (GwDocument *level, int round)
{
  g_autofree char *text = g_strdup_printf ("can_see(fox) and distance(fox) < %d", 3 + round);

  gw_node_set (find_node (level, "hen.scxml", "transition", "cond"), "cond", text);
}

static void
change_nested_condition (GwDocument *level, int round)
{
  g_autofree char *text = g_strdup_printf ("time() - fed > %d", 5 + round);

  gw_node_set (find_node (level, "forage.tree.xml", "test", "condition"), "condition", text);
}

static void
change_action (GwDocument *level, int round)
{
  g_autofree char *text = g_strdup_printf ("wander(%d)", 9 + round);

  gw_node_set (find_node (level, "alarm.tree.xml", "action", "do"), "do", text);
}

static void
change_common_action (GwDocument *level, int round)
{
  g_autofree char *text =
      g_strdup_printf ("run('%s.tree.xml')", round % 2 == 0 ? "hunt" : "forage");

  gw_node_set (find_node (level, "hen.scxml", "invoke", "gw:action"), "gw:action", text);
}

static void
add_state (GwDocument *level, int round)
{
  g_autofree char *id = g_strdup_printf ("Spare%d", round);

  gw_node_set (gw_node_add (find_node (level, "hen.scxml", "state", "id"), "state", NULL), "id",
               id);
}

static void
retarget (GwDocument *level, int round)
{
  GwNode *when_done =
      gw_node_get_next (find_node (level, "hen.scxml", "transition", "cond"), "transition");

  gw_node_set (when_done, "target", round % 2 == 0 ? "Alarm" : "Forage");
}

static void
add_transition (GwDocument *level, int round)
{
  GwNode *transition =
      gw_node_add (find_node (level, "hen.scxml", "state", "id"), "transition", NULL);

  gw_node_set (transition, "event", "fright");
  gw_node_set (transition, "target", "Alarm");
}

static void
paint_wall (GwDocument *level, int round)
{
  GwNode *data =
      gw_node_get_child (gw_node_get_child (gw_document_get_root (level), "layer"), "data");

  for (int x = 2; x < 10; x++)
    gw_node_set_cell (data, x + round * 4, 3 + round * 4, 1);
}

static void
change_speed (GwDocument *level, int round)
{
  gw_node_set_number (find_node (level, "hen.tx", "property", "value"), "value",
                      3.1 + round / 10.0);
}

static void
move_object (GwDocument *level, int round)
{
  GwNode *layer = gw_node_get_child (gw_document_get_root (level), "objectgroup");

  gw_node_set_number (gw_node_get_child (layer, "object"), "x", 25 + round);
}

/* Each round gives another object a speed of its own. */
static void
add_property (GwDocument *level, int round)
{
  GwNode *object = find_node (level, "farm.tmx", "object", "id");

  for (int i = 0; i < round; i++)
    object = gw_node_get_next (object, "object");
  gw_properties_set (object, "speed", NULL, "2");
}

static void
change_property (GwDocument *level, int round)
{
  gw_properties_set (find_node (level, "farm.tmx", "object", "id"), "speed", NULL,
                     round % 2 == 0 ? "4" : "2");
}

static void
add_object (GwDocument *level, int round)
{
  GwNode *object = find_node (level, "farm.tmx", "object", "id");

  gw_node_set_number (gw_node_add_copy (gw_node_get_parent (object), object, NULL), "id",
                      2 * N_AGENTS + round);
}

static void
measure (GwStage *stage, GwDocument *level, const char *what, EditFunc edit)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (level));
  double times[N_EDITS];
  double capturing = 0, ticking = 0;

  for (int round = 0; round < N_EDITS; round++)
    {
      gw_history_begin (history, what);
      edit (level, round);
      gw_history_commit (history);

      double start = gw_bench_now_ms ();
      g_autoptr (GwEdition) edition = gw_stage_capture (stage);

      capturing += gw_bench_now_ms () - start;
      g_assert_nonnull (edition);
      gw_stage_switch (stage, edition);
      times[round] = gw_bench_now_ms () - start;

      start = gw_bench_now_ms ();
      gw_world_tick (gw_stage_get_world (stage));
      ticking += gw_bench_now_ms () - start;
      for (int tick = 1; tick < TICKS_BETWEEN; tick++)
        gw_world_tick (gw_stage_get_world (stage));
    }

  qsort (times, N_EDITS, sizeof *times, gw_bench_compare);
  g_print ("# %s\n", what);
  gw_bench_report ("  The median edit", times[N_EDITS / 2], "ms");
  gw_bench_report ("  The slowest", times[N_EDITS - 1], "ms");
  gw_bench_report ("  Capturing and checking, on average", capturing / N_EDITS, "ms");
  gw_bench_report ("  The next tick, on average", ticking / N_EDITS, "ms");
}

static GwStage *
start_stage (GwDocument *level)
{
  GwStage *stage = gw_stage_new (gw_document_get_context (level));
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_stage_start (stage, level, 1, NULL, problems);
  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  for (int tick = 0; tick < 60; tick++)
    gw_world_tick (gw_stage_get_world (stage));
  return stage;
}

static void
bench_crowd (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *level = gw_context_open (context, gw_farm_write (N_AGENTS, "0", FALSE), NULL);
  g_autoptr (GwStage) stage = NULL;
  GwValue speed;

  gw_test_write ("hen.tx", "<template><object><properties><property name='speed' value='3'/>"
                           "</properties></object></template>");
  gw_history_begin (gw_context_get_history (context), "Give All One Type");
  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (level))
    if (gw_node_is (node, "object") && gw_node_get_child (node, "properties") != NULL)
      gw_node_set (node, "template", "hen.tx");
  gw_history_commit (gw_context_get_history (context));

  stage = start_stage (level);
  g_print ("# %d agents\n", N_AGENTS);
  measure (stage, level, "A condition of the behaviour that nine in ten have", change_condition);
  measure (stage, level, "A condition of a behaviour that all of them run",
           change_nested_condition);
  measure (stage, level, "A painted wall", paint_wall);
  measure (stage, level, "The speed of the type that all have", change_speed);
  g_assert_true (gw_world_get_body_value (gw_stage_get_world (stage), N_AGENTS, "speed", &speed));
  g_assert_cmpfloat (speed.as.number, >, 5);
  measure (stage, level, "An action, which those who are doing it start again", change_action);
  measure (stage, level, "A new state", add_state);
  measure (stage, level, "A new transition", add_transition);
  measure (stage, level, "A retargeted transition", retarget);
  measure (stage, level, "A new property of one object", add_property);
  measure (stage, level, "The value of that", change_property);
  measure (stage, level, "A moved object", move_object);
  measure (stage, level, "An action that most are doing", change_common_action);
  measure (stage, level, "A new object, for which the world is made anew", add_object);
}

static void
bench_large_map (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GwStage) stage = NULL;
  GwDocument *level;

  g_string_printf (
      text,
      "<map width='%d' height='%d' tilewidth='10' tileheight='10'><tileset firstgid='1' "
      "tilewidth='10' tileheight='10' tilecount='1' columns='0'><tile id='0'/></tileset>",
      LARGE_SIDE, LARGE_SIDE);
  for (int i = 0; i < 3; i++)
    g_string_append_printf (
        text, "<layer name='%s' width='%d' height='%d'><data encoding='csv'/></layer>",
        i == 0 ? "collision" : "ground", LARGE_SIDE, LARGE_SIDE);
  g_string_append (text, "<objectgroup><object id='1' x='15' y='15'><properties><property "
                         "name='behaviour' value='far.tree.xml'/></properties><point/></object>"
                         "</objectgroup></map>");
  gw_test_write ("far.tree.xml", "<decision-tree version='1'><action "
                                 "do='move_to(point(1000, 900))'/></decision-tree>");
  level = gw_test_open (context, "large.tmx", text->str);

  stage = start_stage (level);
  g_print ("# Three layers of %d by %d cells, and a walker who crosses them\n", LARGE_SIDE,
           LARGE_SIDE);
  measure (stage, level, "A dab of a stroke", paint_wall);
  measure (stage, level, "A moved object", move_object);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/edit/crowd", bench_crowd);
  g_test_add_func ("/bench/edit/large-map", bench_large_map);
  return g_test_run ();
}
