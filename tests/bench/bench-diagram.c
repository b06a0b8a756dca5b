/* How long a large diagram takes to lay out, and to redraw while nodes are dragged. */

#include "gw-bench.h"
#include "gw-test.h"
#include "render/gw-diagram-painter.h"

#define N_NODES 1000
#define N_FRAMES 100
#define WIDTH 960
#define HEIGHT 780
#define COLUMNS 30
#define CHART_START "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>"

/* Groups of ten, with no positions. */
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
  guint step; /* between their indices */
} Selection;

static void
time_dragging (GwDiagram *diagram, double scale, gboolean fitted, const Selection *selection)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (GHashTable) selected = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  guint first = selection->count == 1 ? 526 : 1;
  const GwDiagramItem *middle = diagram->items->pdata[526];
  GwPoint centre = gw_bounds_centre (fitted ? diagram->bounds : middle->bounds);
  GwDiagramLook look = { .scale = scale, .selection = selected, .lifted = middle->node };
  cairo_t *cr = cairo_create (surface);
  double start = gw_bench_now_ms ();
  double first_frame = 0;

  for (guint i = first; i < diagram->items->len && items->len < selection->count;
       i += selection->step)
    {
      g_ptr_array_add (items, diagram->items->pdata[i]);
      g_hash_table_add (selected, ((GwDiagramItem *) diagram->items->pdata[i])->node);
    }

  cairo_translate (cr, round (WIDTH / 2.0 - centre.x * scale),
                   round (HEIGHT / 2.0 - centre.y * scale));
  cairo_scale (cr, scale, scale);
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      double step = (frame < N_FRAMES / 2 ? 1 : -1) / scale;

      gw_diagram_drag_items (diagram, items, (GwPoint){ 2 * step, step });
      gw_diagram_paint_view (diagram, cr, &look, 1);
      if (frame == 0)
        first_frame = gw_bench_now_ms () - start;
    }
  g_print ("#   dragging %-12s at %3.0f%%%s: %5.2f ms a frame; the first %5.1f\n", selection->name,
           scale * 100, fitted ? " (fit)" : "      ", (gw_bench_now_ms () - start) / N_FRAMES,
           first_frame);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  gw_diagram_update (diagram);
}

static void
time_chart (const char *name, const char *text)
{
  static const Selection selections[] = {
    { "one", 1, 1 },
    { "half", N_NODES / 2, 1 },
    { "all", G_MAXUINT, 1 },
    { "every third", G_MAXUINT, 3 },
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

  gw_diagram_drag (diagram, diagram->items->pdata[1], (GwPoint){ 0, 0 });
  start = gw_bench_now_ms ();
  gw_diagram_update (diagram);
  gw_bench_report ("  laying out after an edit", gw_bench_now_ms () - start, "ms");

  for (guint i = 0; i < G_N_ELEMENTS (selections); i++)
    {
      time_dragging (diagram, 1, FALSE, &selections[i]);
      time_dragging (diagram, 0.3, FALSE, &selections[i]);
      time_dragging (diagram, fit, TRUE, &selections[i]);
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
