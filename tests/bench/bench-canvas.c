/* What a frame of the level page costs at 1600×900, while panning and while painting. The page is
 * the real one, but in no window: its frames are asked for here. */

#include <cairo.h>

#include "editor/level/gw-level-canvas-private.h"
#include "editor/level/gw-level-page.h"
#include "editor/level/tiles/gw-painting.h"
#include "editor/level/tiles/gw-stamp-text.h"
#include "editor/level/walkability/gw-analyser.h"
#include "gw-bench.h"
#include "gw-test.h"
#include "level/gw-layer-tiles.h"

#define WIDTH 1600
#define HEIGHT 900
#define N_FRAMES 240
#define N_ROUNDS 3
#define SHEET_SIDE 256 /* pixels, in tiles of 16 */

typedef struct
{
  GwWorkspace *workspace;
  GwPage *page;
  GwLevelCanvas *canvas;
  GBytes *clipboard;
  gboolean is_never_idle;
} Bench;

typedef struct
{
  double mean;
  double slowest;
} Timing;

typedef void (*StepFunc) (Bench *bench, int frame);

/* The upper half is opaque, and the lower half has holes. */
static void
write_sheet (void)
{
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SHEET_SIDE, SHEET_SIDE);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (sheet);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < SHEET_SIDE * SHEET_SIDE; i++)
    if (i < SHEET_SIDE * SHEET_SIDE / 2 || (i / 4 + i / SHEET_SIDE / 4) % 2 == 0)
      pixels[i] = g_rand_int (random) | 0xff000000;
  cairo_surface_mark_dirty (sheet);
  cairo_surface_write_to_png (sheet, gw_test_path ("sheet.png"));
  cairo_surface_destroy (sheet);
}

static void
append_layer (GString *text, int side, int id, int percent)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (id);
  gsize size = sizeof (guint32) * side * side;
  g_autofree guint32 *gids = g_malloc0 (size);

  for (int i = 0; i < side * side; i++)
    if (g_rand_int_range (random, 0, 100) < percent)
      gids[i] = GUINT32_TO_LE (g_rand_int_range (random, 1, 129) + (id > 1 ? 128 : 0));

  g_autofree char *data = g_base64_encode ((const guchar *) gids, size);
  g_string_append_printf (text,
                          "<layer id='%d' name='L' width='%d' height='%d'><data encoding='base64'>",
                          id, side, side);
  g_string_append (g_string_append (text, data), "</data></layer>");
}

/* One in each square of 16 cells, in the middle 1024×1024 of the map: sprites, rectangles and
 * ellipses. */
static void
append_objects (GString *text, int side)
{
  static const char *const endings[] = { " gid='200'/>", "/>", "><ellipse/></object>" };
  int first = MAX (0, side - 1024) / 2, id = 0;

  g_string_append (text, "<objectgroup id='4' name='Things'>");
  for (int y = first; y < side - first; y += 16)
    for (int x = first; x < side - first; x += 16, id++)
      g_string_append_printf (text, "<object id='%d' x='%d' y='%d' width='24' height='24'%s",
                              id + 1, x * 16, y * 16, endings[id % 3]);
  g_string_append (text, "</objectgroup>");
}

static const char *
write_map (const char *orientation, int side)
{
  g_autoptr (GString) text = g_string_new (NULL);

  write_sheet ();
  g_string_printf (text,
                   "<map orientation='%s' width='%d' height='%d' tilewidth='16' tileheight='16' "
                   "hexsidelength='8' staggeraxis='y' staggerindex='odd'>"
                   "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' "
                   "tilecount='256' columns='16'>"
                   "<image source='sheet.png' width='256' height='256'/></tileset>",
                   orientation, side, side);
  append_layer (text, side, 1, 100);
  append_layer (text, side, 2, 30);
  append_layer (text, side, 3, 5);
  append_objects (text, side);
  return gw_test_write ("map.tmx", g_string_append (text, "</map>")->str);
}

static GwLevelCanvas *
find_canvas (GtkWidget *widget)
{
  GwLevelCanvas *found = GW_IS_LEVEL_CANVAS (widget) ? GW_LEVEL_CANVAS (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_canvas (child);
  return found;
}

static Bench
open_page (const char *orientation, int side)
{
  const char *path = write_map (orientation, side);
  GwContext *context = gw_test_context_new ();
  Bench bench = { gw_workspace_new (context) };
  int least;

  gw_context_open_project (context, path, NULL);
  bench.page = g_object_ref_sink (
      gw_level_page_new (bench.workspace, gw_context_open (context, path, NULL)));
  bench.canvas = find_canvas (GTK_WIDGET (bench.page));
  g_assert (bench.canvas != NULL);
  gtk_widget_measure (GTK_WIDGET (bench.canvas), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (bench.canvas), WIDTH, HEIGHT, -1, NULL);
  g_object_set (bench.canvas, "show-grid", TRUE, NULL);
  gw_workspace_check_file (bench.workspace, path);
  gw_workspace_update_problems (bench.workspace);
  return bench;
}

static void
close_page (Bench *bench)
{
  g_object_unref (bench->page);
  g_object_unref (bench->workspace);
}

/* It ends with finished textures: putting those on the screen is GTK's work. */
static void
draw_frame (Bench *bench)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  while (!bench->is_never_idle && g_main_context_iteration (NULL, FALSE))
    continue;
  gw_level_session_refresh (bench->canvas->session);
  GTK_WIDGET_GET_CLASS (bench->canvas)->snapshot (GTK_WIDGET (bench->canvas), snapshot);

  gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
}

/* From an empty cache, with the middle of the map in the middle of the view. */
static void
prepare (Bench *bench, double zoom)
{
  GwBox extent = gw_level_get_extent (gw_level_session_get_level (bench->canvas->session));

  gw_level_canvas_set_zoom (bench->canvas, zoom);
  gw_viewport_centre (&bench->canvas->scene.viewport, &extent);
  gw_chunk_cache_clear (bench->canvas->scene.chunks);
  do
    draw_frame (bench);
  while (bench->canvas->frame_source != 0);
}

static Timing
time_frames (Bench *bench, StepFunc step, int n_frames)
{
  Timing timing = { 0 };

  for (int frame = 0; frame < n_frames; frame++)
    {
      double start = gw_bench_now_ms ();

      step (bench, frame);
      draw_frame (bench);
      double spent = gw_bench_now_ms () - start;
      timing = (Timing){ timing.mean + spent / n_frames, MAX (timing.slowest, spent) };
    }
  return timing;
}

/* 1,500 pixels a second, over ground that was never in sight. */
static void
pan (Bench *bench, int frame)
{
  gw_level_canvas_pan (bench->canvas, -20, -15);
}

static Timing
time_panning (Bench *bench)
{
  return time_frames (bench, pan, N_FRAMES / 4);
}

static void
move_brush (Bench *bench, int frame)
{
  bench->canvas->place = (GwPoint){ 320 + ABS (frame % 80 - 40) * 24, 200 + frame * 2 };
  gw_level_canvas_follow_pointer (bench->canvas);
}

static void
take_up (Bench *bench, const GwLevelToolClass *tool)
{
  static const guint32 gids[] = { 130, 131, 146, 147 };
  GwStamp *stamp = gw_stamp_new (2, 2);

  memcpy (stamp->gids, gids, sizeof gids);
  gw_level_session_set_stamp (bench->canvas->session, stamp);
  gw_level_canvas_set_tool (bench->canvas, tool);
  bench->canvas->hovered = TRUE;
  move_brush (bench, 0);
}

static void
press (Bench *bench, int frame)
{
  GwLevelCanvas *canvas = bench->canvas;

  canvas->button = GDK_BUTTON_PRIMARY;
  canvas->gesture = GESTURE_TOOL;

  GwPointer pointer = gw_level_canvas_get_pointer (canvas);
  canvas->scene.tool->klass->press (canvas->scene.tool, &pointer);
}

static Timing
time_painting (Bench *bench)
{
  take_up (bench, &gw_stamp_tool_class);
  press (bench, 0);

  Timing timing = time_frames (bench, move_brush, N_FRAMES);

  gw_level_canvas_cancel_gesture (bench->canvas);
  bench->canvas->hovered = FALSE;
  return timing;
}

static Timing
time_fill_ghost (Bench *bench)
{
  take_up (bench, &gw_fill_tool_class);
  return time_frames (bench, move_brush, N_FRAMES / 8);
}

static double
report (Bench *bench, const char *what, Timing (*measure) (Bench *), double zoom)
{
  g_autofree char *mean = g_strdup_printf ("  %s at %g%%", what, zoom * 100);
  Timing best = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int i = 0; i < N_ROUNDS; i++)
    {
      prepare (bench, zoom);
      Timing timing = measure (bench);
      best = (Timing){ MIN (best.mean, timing.mean), MIN (best.slowest, timing.slowest) };
    }
  gw_bench_report (mean, best.mean, "ms a frame");
  gw_bench_report ("    the slowest frame", best.slowest, "ms");
  return best.mean;
}

/* The editor looks for problems once the hand rests after a stroke. */
static void
report_check (Bench *bench)
{
  GwHistory *history = gw_workspace_get_history (bench->workspace);

  gw_history_begin (history, "Paint");
  gw_layer_set_tile (gw_level_session_get_layer (bench->canvas->session), (GwCell){ 0, 0 }, 1);
  gw_history_commit (history);

  double start = gw_bench_now_ms ();
  gw_workspace_update_problems (bench->workspace);
  gw_bench_report ("  the check after a stroke", gw_bench_now_ms () - start, "ms");
}

static void
bench_sizes (void)
{
  static const int sides[] = { 256, 4096 };
  double panning[2], painting[2];

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      Bench bench = open_page ("orthogonal", sides[i]);

      g_print ("# %d×%d\n", sides[i], sides[i]);
      panning[i] = report (&bench, "panning", time_panning, 1);
      painting[i] = report (&bench, "painting", time_painting, 1);
      report_check (&bench);
      close_page (&bench);
    }
  gw_bench_report ("panning, 4096×4096 against 256×256", panning[1] / panning[0], "times");
  gw_bench_report ("painting, 4096×4096 against 256×256", painting[1] / painting[0], "times");
}

static void
bench_zooms (gconstpointer orientation)
{
  static const double zooms[] = { 4, 1, 0.75, 0.25 };
  Bench bench = open_page (orientation, 1024);

  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      report (&bench, "panning", time_panning, zooms[i]);
      report (&bench, "painting", time_painting, zooms[i]);
    }
  report_check (&bench);
  close_page (&bench);
}

static void
click (Bench *bench, int frame)
{
  press (bench, frame);
  gw_level_tool_commit (bench->canvas->scene.tool);
  gw_level_canvas_cancel_gesture (bench->canvas);
}

static void
undo (Bench *bench, int frame)
{
  gw_history_undo (gw_workspace_get_history (bench->workspace));
}

static void
redo (Bench *bench, int frame)
{
  gw_history_redo (gw_workspace_get_history (bench->workspace));
}

static GwRegion *
select_all (Bench *bench)
{
  GwRegion *cells = gw_region_new ();

  gw_region_add_rect (cells, &gw_level_session_get_level (bench->canvas->session)->bounds);
  return cells;
}

static void
erase_all (Bench *bench)
{
  GwHistory *history = gw_workspace_get_history (bench->workspace);
  g_autoptr (GwRegion) cells = select_all (bench);

  gw_history_begin (history, "Erase");
  gw_painting_apply (bench->canvas->session, cells);
  gw_history_commit (history);
}

static void
cut (Bench *bench, int frame)
{
  GwLevelSession *session = bench->canvas->session;
  g_autoptr (GwRegion) cells = select_all (bench);
  g_autofree GwStamp *stamp = gw_painting_capture (session, cells);

  bench->clipboard = gw_stamp_write (stamp, gw_level_session_get_level (session));
  erase_all (bench);
}

static void
paste (Bench *bench, int frame)
{
  GwLevelSession *session = bench->canvas->session;
  g_autoptr (GBytes) bytes = g_steal_pointer (&bench->clipboard);

  gw_level_session_set_stamp (session,
                              gw_stamp_read (bytes, gw_level_session_get_document (session), NULL));
  gw_level_canvas_set_tool (bench->canvas, &gw_stamp_tool_class);
  bench->canvas->place = (GwPoint){ WIDTH / 2.0, HEIGHT / 2.0 };
  gw_level_canvas_follow_pointer (bench->canvas);
}

/* Each figure includes the frame that shows the result. */
static void
bench_whole_layer (void)
{
  static const double zooms[] = { 4, 2, 1, 0.25 };
  static const struct
  {
    const char *what;
    StepFunc step;
  } edits[] = {
    { "  filling it", click }, { "  undoing that", undo }, { "  redoing it", redo },
    { "  cutting it", cut },   { "  pasting it", paste },  { "  putting that down", click },
  };
  Bench bench = open_page ("orthogonal", 1024);
  double best[G_N_ELEMENTS (edits)];

  erase_all (&bench);
  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    report (&bench, "the ghost of a fill", time_fill_ghost, zooms[i]);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      erase_all (&bench);
      take_up (&bench, &gw_fill_tool_class);
      prepare (&bench, 1);
      for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
        {
          double spent = time_frames (&bench, edits[i].step, 1).mean;

          best[i] = round == 0 ? spent : MIN (best[i], spent);
        }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    gw_bench_report (edits[i].what, best[i], "ms");
  close_page (&bench);
}

/* With no time between the frames, so that each does its share of the work. */
static Timing
time_painting_without_rest (Bench *bench)
{
  bench->is_never_idle = TRUE;

  Timing timing = time_painting (bench);

  bench->is_never_idle = FALSE;
  return timing;
}

/* A sixth of the cells are walls, as is the brush. */
static void
bench_analyses (void)
{
  static const double zooms[] = { 2, 1, 1.0 / 16 };

  gw_test_write ("gridwit.xml",
                 "<project><walkability><rule on='painted' tile='128-191' do='block'/>"
                 "</walkability></project>");

  Bench bench = open_page ("orthogonal", 1024);

  for (int kind = -1; kind < GW_N_ANALYSES; kind++)
    {
      const char *name = kind >= 0 ? gw_analysis_kind_get_name (kind) : "no analysis";

      if (kind >= 0)
        g_object_set (gw_analyser_get (bench.canvas->session), "kind", name, NULL);
      for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
        report (&bench, name, time_painting_without_rest, zooms[i]);
    }
  close_page (&bench);
}

int
main (int argc, char **argv)
{
  adw_init ();
  gw_test_init (&argc, &argv);
  g_test_add_func ("/canvas/sizes", bench_sizes);
  g_test_add_data_func ("/canvas/orthogonal", "orthogonal", bench_zooms);
  g_test_add_data_func ("/canvas/isometric", "isometric", bench_zooms);
  g_test_add_data_func ("/canvas/hexagonal", "hexagonal", bench_zooms);
  g_test_add_func ("/canvas/whole-layer", bench_whole_layer);
  g_test_add_func ("/canvas/analyses", bench_analyses);
  return g_test_run ();
}
