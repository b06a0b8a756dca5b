#include "gw-diagram-test.h"

#define BLANK                                                                                      \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<network version=\"1\">\n<layer/>\n</network>\n"

/* A grid of points: "in" within a circle round the middle and "out" well beyond it, which no
 * straight line tells apart. */
static const char *
write_ring (const char *name, double shift)
{
  g_autoptr (GString) text = g_string_new ("east,north,side\n");

  for (int row = -10; row <= 10; row++)
    for (int column = -10; column <= 10; column++)
      {
        double x = column + shift, y = row + shift;

        if (x * x + y * y < 30 || x * x + y * y > 60)
          g_string_append_printf (text, "%g,%g,%s\n", x, y, x * x + y * y < 30 ? "in" : "out");
      }
  return gw_test_write (name, text->str);
}

static guint
count (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static void
train (GwGui *gui)
{
  gw_gui_wait_for (gui, "sensitive:train_button", "true");
  gw_gui_click (gui, "train_button");
  gw_gui_wait_for_target (gui, "trained-score");
}

/* The first class, "out", is blue, and the second orange. */
static void
assert_map_has_ring (GwGui *gui)
{
  const gsize side = 80;
  g_autoptr (GBytes) bytes = gw_gui_capture (gui, "decision-field", (int) side);
  const guint8 *pixels = g_bytes_get_data (bytes, NULL);
  int warmth[2] = { 0 };

  for (gsize i = 0; i < 20; i++)
    {
      const guint8 *inner = pixels + 3 * i * (side + 1), *outer = inner + 3 * 60 * (side + 1);

      warmth[0] += inner[0] - inner[2];
      warmth[1] += outer[0] - outer[2];
    }
  g_assert_cmpint (warmth[0], >, 0);
  g_assert_cmpint (warmth[1], <, 0);
}

static void
test_from_table (void)
{
  const char *path = gw_test_path ("ring.net.xml");
  const char *test = gw_test_read (write_ring ("test.csv", 0.5));
  g_autoptr (GwGui) gui = gw_gui_start (write_ring ("ring.csv", 0), NULL);
  g_autofree char *n_inside = g_strdup_printf ("%u", count (test, ",in\n"));
  const char *untrained, *trained;

  gw_gui_resize (gui, 1280, 720);
  gw_gui_screenshot (gui, "train-table");
  gw_gui_click (gui, "use-table:neural");
  gw_gui_wait_for (gui, "page", "ring.net.xml");
  gw_gui_wait_for (gui, "text:train_note", "353 rows, to predict side from 2 inputs");
  gw_gui_screenshot (gui, "train-start");
  untrained = gw_diagram_test_save (gui, path);

  gw_gui_click (gui, "train_test");
  gw_gui_click (gui, "label:test.csv");
  gw_gui_fill (gui, "train_hidden", "12, 6");
  gw_gui_wait_for_target (gui, "label:Test table: 100.0% right");
  gw_gui_wait_for (gui, "net-shape", "2, 12 tanh, 6 tanh, 2 linear");
  assert_map_has_ring (gui);
  gw_gui_screenshot (gui, "train-done");
  gw_gui_wait_for (gui, "text:test-score > confusion:in:in", n_inside);
  gw_gui_wait_for (gui, "text:test-score > confusion:out:in", "0");
  gw_gui_wait_for_target (gui, "held-back-score");
  trained = gw_diagram_test_save (gui, path);
  gw_assert_contains (trained, "\"ring.csv\"");
  gw_gui_wait_for (gui, "problems", "0");

  /* It was one step, and its scores go with it. */
  gw_gui_click (gui, "action:undo");
  gw_gui_wait_for (gui, "shown:trained-score", "false");
  gw_gui_wait_for (gui, "text:train_hidden", "8");
  g_assert_cmpstr (gw_diagram_test_save (gui, path), ==, untrained);

  /* The same choices give the same weights. */
  gw_gui_fill (gui, "train_hidden", "12 6");
  gw_gui_wait_for_target (gui, "trained-score");
  g_assert_cmpstr (gw_diagram_test_save (gui, path), ==, trained);
  g_clear_pointer (&gui, gw_gui_free);

  /* The table to test on is remembered, until the network is trained with none. */
  gui = gw_gui_start (path, NULL);
  gw_gui_click (gui, "label:Training");
  gw_gui_wait_for (gui, "text:train_test", "test.csv");
  gw_gui_click (gui, "train_test");
  gw_gui_key (gui, "Up Return");
  gw_gui_wait_for (gui, "text:train_test", "None");
  train (gui);
  g_assert_cmpuint (count (gw_diagram_test_save (gui, path), "test.csv"), ==, 0);
}

static void
start_long_training (GwGui *gui)
{
  gw_gui_wait_for (gui, "sensitive:train_button", "true");
  gw_gui_click (gui, "train_button");
  gw_gui_wait_for_target (gui, "decision-field");
  gw_gui_wait_for (gui, "sensitive:train_cancel", "true");
}

static void
test_stop_and_cancel (void)
{
  static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };
  const char *path = gw_test_write ("brain.net.xml", BLANK);
  g_autoptr (GwGui) gui = NULL;

  write_ring ("ring.csv", 0);
  gui = gw_gui_start (path, dark);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "label:Training");
  gw_gui_wait_for (gui, "sensitive:train_button", "true");
  gw_gui_fill (gui, "train_epochs", "many");
  gw_gui_wait_for (gui, "text:train_note", "Epochs are a whole number from 1 to 1000000");
  gw_gui_fill (gui, "train_validation", "0");
  gw_gui_fill (gui, "train_hidden", "16");
  gw_gui_fill (gui, "train_epochs", "1000000");
  gw_gui_wait_for_target (gui, "decision-field");
  gw_gui_screenshot (gui, "train-running");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "text:train_note", "Cancelled. The network is as it was.");
  gw_gui_wait_for (gui, "modified", "false");

  start_long_training (gui);
  gw_gui_key (gui, "alt+s");
  gw_gui_wait_for_target (gui, "trained-score");
  gw_assert_contains (gw_gui_get (gui, "text:train_note"), "Stopped after");
  gw_gui_screenshot (gui, "train-stopped");
  gw_assert_contains (gw_diagram_test_save (gui, path), "<class name=\"out\"/>");

  /* Closing the page cancels. */
  start_long_training (gui);
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:train_button", "false");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_columns (void)
{
  const char *path = gw_test_write ("brain.net.xml", BLANK);
  g_autoptr (GString) table = g_string_new ("serial;a;b;out1;out2\n");
  g_autoptr (GwGui) gui = NULL;
  const char *saved;

  for (int i = 0; i < 49; i++)
    g_string_append_printf (table, "%d;%d,5;%d;%d;%d\n", i, i / 7, i % 7, i / 7 + i % 7,
                            i / 7 - i % 7);
  gw_test_write ("a.csv", "size,kind\n1,caf\xe9\n");
  gw_test_write ("b.csv", table->str);
  gui = gw_gui_start (path, NULL);
  gw_gui_click (gui, "label:Training");
  gw_assert_contains (gw_gui_get (gui, "text:train_note"), "UTF-8");
  gw_gui_wait_for (gui, "sensitive:train_button", "false");
  gw_gui_click (gui, "train_table");
  gw_gui_click (gui, "label:b.csv");
  gw_gui_wait_for (gui, "text:train_note", "49 rows, to predict out1, out2 from 3 inputs");
  gw_gui_click (gui, "input:serial");
  gw_gui_click (gui, "predict:out1");
  gw_gui_click (gui, "predict:out2");
  gw_gui_click (gui, "train_button");
  gw_gui_wait_for (gui, "text:train_note", "Tick a column to predict");
  gw_gui_click (gui, "predict:out2");
  gw_gui_wait_for (gui, "text:train_note", "49 rows, to predict out2 from 2 inputs");
  gw_gui_click (gui, "train_method");
  gw_gui_click (gui, "label:RPROP");
  gw_gui_wait_for (gui, "sensitive:train_rate", "false");
  train (gui);
  gw_gui_wait_for_target (gui, "label:Trained on: R² 1.00");
  gw_gui_screenshot (gui, "train-numbers");
  saved = gw_diagram_test_save (gui, path);
  g_assert_cmpuint (count (saved, "<input "), ==, 2);
  gw_assert_contains (saved, "<output name=\"out2\"");
  g_clear_pointer (&gui, gw_gui_free);

  /* The network remembers its table and the choices. */
  gui = gw_gui_start (path, NULL);
  gw_gui_click (gui, "label:Training");
  gw_gui_wait_for (gui, "text:train_note", "49 rows, to predict out2 from 2 inputs");
  gw_gui_wait_for (gui, "text:train_method", "RPROP");
}

static void
test_recorded (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (gw_test_source ("data/examples/apprentice"), "game");
  gui = gw_gui_start (gw_test_path ("game/apprentice.csv"), NULL);
  gw_gui_click (gui, "use-table:neural");
  gw_gui_wait_for (gui, "sensitive:train_button", "true");
  gw_gui_key (gui, "alt+t");
  gw_gui_wait_for_target (gui, "trained-score > confusion:flee(slime):flee(slime)");
  gw_gui_screenshot (gui, "train-recorded");
  gw_assert_contains (gw_diagram_test_save (gui, gw_test_path ("game/apprentice.net.xml")),
                      " do=\"flee(slime)\"");
  gw_gui_wait_for (gui, "problems", "0");
}

static void
test_enter_in_narrow_pane (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (write_ring ("ring.csv", 0), NULL);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "use-table:neural");
  gw_gui_wait_for (gui, "page", "ring.net.xml");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for_target (gui, "trained-score");

  gw_gui_key (gui, "ctrl+backslash");
  gw_gui_wait_for (gui, "shown:train_plots", "false");
  gw_gui_screenshot (gui, "train-narrow-choices");
  gw_gui_click (gui, "train_options");
  gw_gui_wait_for_target (gui, "loss-chart");
  gw_gui_screenshot (gui, "train-narrow-plots");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/training/from-table", test_from_table);
  g_test_add_func ("/training/stop-and-cancel", test_stop_and_cancel);
  g_test_add_func ("/training/enter-in-narrow-pane", test_enter_in_narrow_pane);
  g_test_add_func ("/training/columns", test_columns);
  g_test_add_func ("/training/recorded", test_recorded);
  return g_test_run ();
}
