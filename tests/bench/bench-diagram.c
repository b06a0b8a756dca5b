/* How long a large diagram takes to lay out, and to redraw while dragging and panning. */

#include "gw-bench.h"
#include "gw-test.h"
#include "render/diagram/gw-diagram-painter.h"

#define N_NODES 1000
#define N_FRAMES 100
#define WIDTH 960
#define HEIGHT 780
#define COLUMNS 30
#define CHART_START "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>"

/* Groups of ten, with no positions. */
/* So that the next update lays it out again. */
static void
drag_in_place (GwDiagram *diagram)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  g_ptr_array_add (items, diagram->items->pdata[1]);
  gw_diagram_drag_items (diagram, items, (GwPoint){ 0, 0 });
}

static char *
write_nested (void)
{
  GString *text = g_string_new (CHART_START);

  for (int i = 0; i < N_NODES; i++)
    {
      if (i % 10 == 0)
        g_string_append_printf (text, "<state id='g%d'><transition event='on' target='g%d g%d'/>",
                                i, (2 * i + 10) % N_NODES, (2 * i + 20) % N_NODES);
      g_string_append_printf (text,
                              "<state id='s%d'><transition event='e%d' target='s%d'/></state>", i,
                              i, i - i % 10 + (i + 1) % 10);
      if (i % 10 == 9)
        g_string_append (text, "</state>");
    }
  g_string_append (text, "</scxml>");
  return g_string_free (text, FALSE);
}

/* As close as labels allow, so that the most is in view. */
static char *
write_grid (void)
{
  GString *text = g_string_new (CHART_START);

  for (int i = 0; i < N_NODES; i++)
    {
      g_string_append_printf (text, "<state id='s%d' gw:x='%d' gw:y='%d'>", i, i % COLUMNS * 200,
                              i / COLUMNS * 120);
      if (i + 1 < N_NODES && (i + 1) % COLUMNS != 0)
        g_string_append_printf (text, "<transition event='e%d' target='s%d'/>", i, i + 1);
      if (i + COLUMNS < N_NODES && i % 2 == 0)
        g_string_append_printf (text, "<transition cond='n > %d' target='s%d'/>", i, i + COLUMNS);
      g_string_append (text, "</state>");
    }
  g_string_append (text, "</scxml>");
  return g_string_free (text, FALSE);
}

typedef struct
{
  const char *name;
  guint count;
  guint step;        /* between their indices */
  gboolean replayed; /* recorded and then played onto the image, as GTK does */
} Selection;

/* What the diagram view holds. */
typedef struct
{
  GwDiagram *diagram;
  GwDiagramLook look;
  GwPoint offset;
  cairo_surface_t *surface;
  gboolean replayed;
} View;

static gboolean
paint_on (View *view, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);
  gboolean finished;

  cairo_translate (cr, round (view->offset.x), round (view->offset.y));
  cairo_scale (cr, view->look.scale, view->look.scale);
  finished = gw_diagram_paint_view (view->diagram, cr, &view->look, GW_DIAGRAM_PATIENCE);
  cairo_destroy (cr);
  return finished;
}

static gboolean
paint (View *view)
{
  cairo_surface_t *recording;
  gboolean finished;
  cairo_t *cr;

  if (!view->replayed)
    return paint_on (view, view->surface);

  recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                              &(cairo_rectangle_t){ 0, 0, WIDTH, HEIGHT });
  finished = paint_on (view, recording);
  cr = cairo_create (view->surface);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
  return finished;
}

typedef struct
{
  double whole; /* the view before it, drawn from nothing */
  double mean;
  double slowest;
  int unfinished;
} Timing;

/* Drags the selection there and back, or pans if it is empty. */
static Timing
time_gesture (GwDiagram *diagram, double scale, gboolean fitted, const Selection *selection)
{
  g_autoptr (GHashTable) selected = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  guint first = selection->count == 1 ? 526 : 1;
  const GwDiagramItem *middle = diagram->items->pdata[526];
  GwPoint centre = gw_bounds_centre (fitted ? diagram->bounds : middle->bounds);
  View view = { diagram,
                { .scale = scale, .selection = selected, .hovered = middle->node },
                gw_point_along ((GwPoint){ WIDTH / 2.0, HEIGHT / 2.0 }, centre, -scale),
                cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
                selection->replayed };
  Timing timing = { 0 };
  double start;

  for (guint i = first; i < diagram->items->len && items->len < selection->count;
       i += selection->step)
    {
      g_ptr_array_add (items, diagram->items->pdata[i]);
      g_hash_table_add (selected, ((GwDiagramItem *) diagram->items->pdata[i])->node);
    }

  start = gw_bench_now_ms ();
  paint (&view);
  timing.whole = gw_bench_now_ms () - start;

  view.look.hovered = NULL;
  view.look.lifted = items->len > 0 ? middle->node : NULL;
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      double way = frame < N_FRAMES / 2 ? 1 : -1;
      double spent;

      start = gw_bench_now_ms ();
      if (items->len > 0)
        gw_diagram_drag_items (diagram, items, (GwPoint){ 6 * way / scale, 3 * way / scale });
      else
        view.offset = gw_point_along (view.offset, (GwPoint){ 12, 6 }, way);
      timing.unfinished += !paint (&view);
      spent = gw_bench_now_ms () - start;
      timing.mean += spent / N_FRAMES;
      timing.slowest = MAX (timing.slowest, spent);
    }

  cairo_surface_destroy (view.surface);
  drag_in_place (diagram);
  gw_diagram_update (diagram);
  return timing;
}

static void
report_gesture (GwDiagram *diagram, double scale, gboolean fitted, const Selection *selection)
{
  Timing timing = time_gesture (diagram, scale, fitted, selection);

  g_print ("#   %-20s at %3.0f%%%s: mean %4.1f ms, slowest %4.1f, %2d unfinished; "
           "a new view %4.1f\n",
           selection->name, scale * 100, fitted ? " (fit)" : "      ", timing.mean, timing.slowest,
           timing.unfinished, timing.whole);
}

static void
time_chart (const char *name, const char *text)
{
  static const Selection selections[] = {
    { "dragging one", 1, 1 },
    { "dragging half", N_NODES / 2, 1 },
    { "dragging all", G_MAXUINT, 1 },
    { "dragging every third", G_MAXUINT, 3 },
    { "panning", 0, 1 },
    { "panning, replayed", 0, 1, TRUE },
  };
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDocument) document = gw_document_parse_text (context, "large.scxml", text, NULL);
  gint64 opened = g_get_monotonic_time ();
  g_autoptr (GwDiagram) diagram = gw_diagram_new (document);
  double fit =
      MIN (WIDTH / gw_bounds_width (diagram->bounds), HEIGHT / gw_bounds_height (diagram->bounds));
  double start;

  g_assert_no_error (diagram->error);
  g_print ("# %s: %u nodes, %u arrows\n", name, diagram->items->len - 1, diagram->arrows->len);
  gw_bench_report ("  opening, by the wall clock",
                   (double) (g_get_monotonic_time () - opened) / 1000, "ms");

  drag_in_place (diagram);
  start = gw_bench_now_ms ();
  gw_diagram_update (diagram);
  gw_bench_report ("  laying out after an edit", gw_bench_now_ms () - start, "ms");

  for (guint i = 0; i < G_N_ELEMENTS (selections); i++)
    {
      report_gesture (diagram, 1, FALSE, &selections[i]);
      report_gesture (diagram, 0.3, FALSE, &selections[i]);
      report_gesture (diagram, fit, TRUE, &selections[i]);
    }
}

int
main (void)
{
  g_autofree char *nested = write_nested ();
  g_autofree char *grid = write_grid ();

  time_chart ("nested, placed by Graphviz", nested);
  time_chart ("a close grid", grid);
  return 0;
}
