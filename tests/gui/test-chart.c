/* Draws a chart with nested, parallel and history states from nothing, and traces the saved file.
 *
 *   Sleep --wake--> Awake || Body: Walk --run--> Run, and the history Back
 *     ^  <--hit---        || Mind: Calm --noise--> Alert
 *     +---resume--> Back
 */

#include "gw-diagram-test.h"

static void
add_inside (GwGui *gui, const char *parent, const char *kind, const char *name)
{
  gw_diagram_test_choose (gui, parent, kind);
  gw_diagram_test_name (gui, name);
}

static void
join (GwGui *gui, const char *from, const char *to, const char *event)
{
  g_autofree char *handle = g_strconcat ("handle:", from, NULL);
  g_autofree char *source = g_strconcat ("node:", from, NULL);
  g_autofree char *target = g_strconcat ("node:", to, NULL);
  g_autofree char *edge = g_strconcat (from, ">", to, NULL);

  gw_gui_click (gui, source);
  gw_gui_drag (gui, handle, target);
  gw_gui_wait_for (gui, "selected", edge);
  gw_gui_fill (gui, "field:Event", event);
}

static void
draw (GwGui *gui)
{
  /* Typing adds a state. */
  gw_gui_click (gui, "blank:0");
  gw_gui_type (gui, "Sleep");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "selected", "Sleep");
  gw_gui_key (gui, "Escape");
  gw_gui_click (gui, "add:parallel");
  gw_diagram_test_name (gui, "Awake");

  gw_gui_key (gui, "shift+Insert");
  gw_diagram_test_name (gui, "Body");
  gw_gui_key (gui, "shift+Insert");
  gw_diagram_test_name (gui, "Walk");
  gw_gui_key (gui, "ctrl+Return");
  gw_diagram_test_name (gui, "Run");
  gw_gui_click (gui, "edge:Walk>Run");
  gw_gui_fill (gui, "field:Event", "run");
  add_inside (gui, "node:Body", "label:History", "Back");

  add_inside (gui, "node:Awake", "label:State", "Mind");
  add_inside (gui, "node:Mind", "label:State", "Calm");
  gw_gui_double_click (gui, "blank:0");
  gw_diagram_test_name (gui, "Alert");
  gw_gui_drag (gui, "node:Alert", "node:Mind");

  join (gui, "Calm", "Alert", "noise");
  join (gui, "Sleep", "Awake", "wake");
  join (gui, "Awake", "Sleep", "hit");
  join (gui, "Sleep", "Back", "resume");
}

static void
test_draw_and_trace (void)
{
  const char *path = gw_test_path ("game/guard.scxml");
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("game"), NULL);
  GwTestRun run;

  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:State Machine…");
  gw_gui_fill (gui, "new_name", "guard");
  gw_gui_wait_for_target (gui, "hint");

  draw (gui);
  gw_gui_wait_for (gui, "problem-text", "");
  gw_gui_screenshot (gui, "chart");
  gw_diagram_test_save (gui, path);

  run = gw_test_run ("gridwit", "trace", path, "--event=wake", "--event=run", "--event=noise",
                     "--event=hit", "--event=resume", "--event=hit", "--event=wake", NULL);
  g_assert_cmpstr (run.err, ==, "");
  /* The history brings back the body's state alone, and only by the arrow that leads to it. */
  g_assert_cmpstr (run.out, ==,
                   "(start): Sleep\n"
                   "wake: Walk, Calm\n"
                   "run: Run, Calm\n"
                   "noise: Run, Alert\n"
                   "hit: Sleep\n"
                   "resume: Run, Calm\n"
                   "hit: Sleep\n"
                   "wake: Walk, Calm\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/chart/draw-and-trace", test_draw_and_trace);
  return g_test_run ();
}
