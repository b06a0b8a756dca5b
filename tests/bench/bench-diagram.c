/* How long a large diagram takes to lay out, and to redraw while a node is dragged. */

#include "gw-test.h"
#include "render/gw-diagram-painter.h"

#define N_NODES 1000
#define N_FRAMES 100

static double
get_milliseconds (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static char *
write_chart (void)
{
  GString *text = g_string_new ("<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'>");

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

static double
time_dragging (GwDiagram *diagram, double scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 960, 780);
  GwDiagramItem *item = diagram->items->pdata[diagram->items->len / 2 + 5];
  GwDiagramLook look = { .scale = scale, .lifted = item->node };
  cairo_t *cr = cairo_create (surface);
  double start = get_milliseconds ();

  cairo_translate (cr, 480, 390);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -item->bounds.left, -item->bounds.top);
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      gw_diagram_drag (diagram, item, (GwPoint){ frame < N_FRAMES / 2 ? 4 : -4, 0 });
      gw_diagram_paint_background (cr, &look, TRUE);
      gw_diagram_paint (diagram, cr, &look);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (get_milliseconds () - start) / N_FRAMES;
}

int
main (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autofree char *text = write_chart ();
  g_autoptr (GwDocument) document = gw_document_parse_text (context, "large.scxml", text, NULL);
  double start = get_milliseconds ();
  g_autoptr (GwDiagram) diagram = gw_diagram_new (document);

  g_print ("%u nodes, %u arrows\n", diagram->items->len - 1, diagram->arrows->len);
  g_print ("opening, with Graphviz: %.0f ms\n", get_milliseconds () - start);
  g_print ("a frame of a drag at 100%%: %.1f ms\n", time_dragging (diagram, 1));
  g_print ("a frame of a drag at 25%%: %.1f ms\n", time_dragging (diagram, 0.25));
  start = get_milliseconds ();
  gw_diagram_update (diagram);
  g_print ("laying out after an edit: %.0f ms\n", get_milliseconds () - start);
  return 0;
}
