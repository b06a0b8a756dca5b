/* The layout of boxes in boxes, and its edits. */

#include "document/gw-undo.h"
#include "gw-diagram-test.h"
#include "gw-test.h"
#include "render/diagram/gw-diagram-edit.h"
#include "render/diagram/gw-diagram-picture.h"

typedef struct
{
  GwContext *context;
  GwDocument *document;
  GwDiagram *diagram;
} Chart;

static void
drag (GwDiagram *diagram, GwDiagramItem *item, GwPoint by)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  g_ptr_array_add (items, item);
  gw_diagram_drag_items (diagram, items, by);
}

static void
clear_chart (Chart *chart)
{
  gw_diagram_free (chart->diagram);
  gw_context_free (chart->context);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chart, clear_chart)

static Chart
open_chart (const char *states)
{
  g_autofree char *text =
      g_strdup_printf ("<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE
                       "' version='1.0'>\n%s</scxml>\n",
                       states);
  Chart chart = { gw_test_context_new () };

  chart.document = gw_test_open (chart.context, "chart.scxml", text);
  chart.diagram = gw_diagram_new (chart.document);
  return chart;
}

static GwDiagramItem *
get_item (const Chart *chart, const char *id)
{
  gw_diagram_update (chart->diagram);
  return gw_diagram_find_item (chart->diagram, gw_document_find_address (chart->document, id));
}

static void
test_positions (void)
{
  g_auto (Chart) chart = open_chart ("<state id='A' gw:x='10' gw:y='20'/>"
                                     "<state id='P' gw:x='300' gw:y='40' initial='C'>"
                                     " <state id='B' gw:x='0' gw:y='0'/>"
                                     " <state id='C' gw:x='150' gw:y='70'/></state>");

  gw_test_check_layout (chart.diagram);
  g_assert_cmpfloat (get_item (&chart, "A")->bounds.left, ==, 10);
  g_assert_cmpfloat (get_item (&chart, "P")->bounds.top, ==, 40);
  g_assert_cmpfloat (get_item (&chart, "C")->bounds.left - get_item (&chart, "B")->bounds.left, ==,
                     150);
  g_assert_true (get_item (&chart, "A")->initial && get_item (&chart, "C")->initial);
  g_assert_false (get_item (&chart, "P")->initial || get_item (&chart, "B")->initial);
}

static const char *
get_line (const GwDiagramItem *item, guint index)
{
  g_assert_cmpuint (index, <, item->lines->len);
  return pango_layout_get_text (g_array_index (item->lines, GwDiagramLine, index).layout);
}

static void
test_steps_are_shown (void)
{
  g_auto (Chart) chart = open_chart (
      "<state id='A'><onentry><send event='weary' delay='3s' id='t'/></onentry>"
      " <onexit><cancel sendid='t'/><log label='x'/><raise event='no' gw:off='true'/></onexit>"
      " <onexit><script>a = 1\nb = 2</script><if cond='a &lt; b'><raise event='e'/></if></onexit>"
      " <transition event='weary' target='B'><assign location='n' expr='n + 1'/>"
      "  <raise event='&lt;b>'/></transition></state>"
      "<state id='B'><onentry><send eventexpr='word' delayexpr='n' target='#_parent'/></onentry>"
      " <onexit><log label='x'/></onexit></state>");
  const GwDiagramItem *item = get_item (&chart, "A");
  const GwDiagramArrow *arrow = chart.diagram->arrows->pdata[0];

  g_assert_cmpstr (get_line (item, 1), ==, "entry / send weary after 3s");
  g_assert_cmpstr (get_line (item, 2), ==, "exit / cancel t; a = 1; b = 2; if a < b …");
  g_assert_cmpstr (pango_layout_get_text (arrow->label), ==, "weary\n/ set n = n + 1; raise <b>");
  item = get_item (&chart, "B");
  g_assert_cmpstr (get_line (item, 1), ==, "entry / send (word) after (n) to #_parent");
  g_assert_cmpuint (item->lines->len, ==, 2);
}

static void
test_arrows_keep_apart (void)
{
  g_auto (Chart) chart =
      open_chart ("<state id='A' gw:x='0' gw:y='0'><transition event='on' target='B'/>"
                  " <transition event='skip' target='C'/><transition event='again' target='A'/>"
                  "</state>"
                  "<state id='B' gw:x='0' gw:y='140'><transition event='back' target='A'/></state>"
                  "<state id='C' gw:x='0' gw:y='280'><transition event='in' target='D'/>"
                  " <state id='D' gw:x='0' gw:y='0'><transition event='out' target='C'/></state>"
                  "</state>");
  GPtrArray *arrows = chart.diagram->arrows;

  gw_test_check_layout (chart.diagram);
  g_assert_cmpuint (arrows->len, ==, 6);
  for (guint i = 0; i < arrows->len; i++)
    {
      const GwDiagramArrow *arrow = arrows->pdata[i];
      GwPoint middle = gw_curve_get_point (&arrow->curve, 0.5, NULL);

      g_assert_true (gw_diagram_hit (chart.diagram, middle, 4).node == arrow->node);
      for (guint j = 0; j < arrows->len; j++)
        if (j != i)
          g_assert_cmpfloat (
              gw_curve_distance (&((GwDiagramArrow *) arrows->pdata[j])->curve, middle), >, 12);
    }
}

static void
test_edges_with_nowhere_to_point (void)
{
  g_auto (Chart) chart = open_chart ("<state id='A'><transition event='&lt;b&gt;' cond='a&amp;b'/>"
                                     "<transition event='go' target='Gone'/></state>");
  const GwDiagramItem *item = get_item (&chart, "A");
  const GwDiagramLine *lines = (const GwDiagramLine *) item->lines->data;
  GwPoint point = gw_bounds_centre (gw_diagram_item_get_line_bounds (item, &lines[2]));

  g_assert_cmpuint (item->lines->len, ==, 3);
  g_assert_cmpstr (pango_layout_get_text (lines[1].layout), ==, "<b> [a&b]");
  g_assert_cmpstr (pango_layout_get_text (lines[2].layout), ==, "go → Gone");
  g_assert_cmpstr (gw_node_get (gw_diagram_hit (chart.diagram, point, 4).node, "event"), ==, "go");
}

static void
test_places_stay_until_a_move (void)
{
  g_auto (Chart) chart = open_chart ("<state id='A'><transition target='B C'/></state>"
                                     "<state id='B'/><state id='C'/>");
  GwHistory *history = gw_context_get_history (chart.context);
  const char *original = gw_test_text (chart.document);
  GwBounds before = get_item (&chart, "C")->bounds;
  GwDiagramItem *item;

  g_assert_cmpfloat (get_item (&chart, "A")->bounds.bottom, <, before.top);
  g_assert_null (strstr (original, "gw:x"));
  gw_diagram_delete (chart.diagram, &get_item (&chart, "B")->node, 1);
  g_assert_cmpmem (&get_item (&chart, "C")->bounds, sizeof before, &before, sizeof before);

  item = get_item (&chart, "A");
  drag (chart.diagram, item, (GwPoint){ -200, 0 });
  gw_diagram_move (chart.diagram, item, item->parent, NULL);
  g_assert_cmpmem (&get_item (&chart, "C")->bounds, sizeof before, &before, sizeof before);
  g_assert_cmpfloat (gw_node_get_number (get_item (&chart, "C")->node, "gw:x", NAN), ==,
                     before.left);

  gw_history_undo (history);
  gw_history_undo (history);
  g_assert_cmpstr (gw_test_text (chart.document), ==, original);
}

static void
test_nest_and_unnest (void)
{
  g_auto (Chart) chart = open_chart ("<state id='A' gw:x='0' gw:y='0'/>"
                                     "<state id='B' gw:x='0' gw:y='70'/>"
                                     "<state id='C' gw:x='300' gw:y='0'/>");
  GwDiagramItem *item = get_item (&chart, "C");
  double left;

  gw_diagram_move (chart.diagram, item, get_item (&chart, "A"), NULL);
  gw_test_check_layout (chart.diagram);
  item = get_item (&chart, "C");
  g_assert_true (item->parent == get_item (&chart, "A"));
  g_assert_false (gw_diagram_can_move (item->parent, item));

  left = item->bounds.left;
  drag (chart.diagram, item, (GwPoint){ 400, 0 });
  gw_diagram_move (chart.diagram, item, chart.diagram->root, NULL);
  g_assert_cmpfloat (get_item (&chart, "C")->bounds.left, ==, left + 400);
  g_assert_cmpfloat (get_item (&chart, "A")->bounds.left, ==, 0);
}

static void
test_connect_names_its_target (void)
{
  g_auto (Chart) chart = open_chart ("<state id='A'/><state/>");
  GwNode *edge =
      gw_diagram_connect (chart.diagram, get_item (&chart, "A"), chart.diagram->items->pdata[2]);

  gw_diagram_update (chart.diagram);
  g_assert_cmpuint (gw_diagram_find_arrow (chart.diagram, edge)->to->index, ==, 2);
  gw_diagram_reattach (chart.diagram, gw_diagram_find_arrow (chart.diagram, edge),
                       get_item (&chart, "A"));
  g_assert_cmpstr (gw_node_get (edge, "target"), ==, "A");
}

static void
test_random_charts (void)
{
  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) text = g_string_new (NULL);
      g_auto (Chart) chart = { 0 };
      int count = g_rand_int_range (random, 2, 12);
      int depth = 0;

      for (int i = 0; i < count; i++)
        {
          g_string_append_printf (text, "<state id='s%d'>", i);
          for (int n = g_rand_int_range (random, 0, 3); n > 0; n--)
            g_string_append_printf (text, "<transition event='event%d' target='s%d'/>", n,
                                    g_rand_int_range (random, 0, count));
          for (depth++; depth > 0 && (i == count - 1 || g_rand_double (random) < 0.7); depth--)
            g_string_append (text, "</state>");
        }
      g_test_message ("%s", text->str);
      chart = open_chart (text->str);
      gw_test_check_layout (chart.diagram);
    }
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_auto (Chart) chart = { 0 };

  for (int i = 0; i <= GW_DIAGRAM_MAX_NODES; i++)
    g_string_append (text, "<state/>");
  chart = open_chart (text->str);
  g_assert_null (gw_diagram_render_picture (chart.document, GW_PICTURE_SVG, 1, FALSE, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
  gw_assert_contains (error->message, "chart.scxml:1: a diagram can show up to 20000 nodes");
}

static void
test_pictures (void)
{
  g_auto (Chart) chart = open_chart ("<state id='A' gw:x='1e300' gw:y='nan'/>");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png =
      gw_diagram_render_picture (chart.document, GW_PICTURE_PNG, 2, FALSE, NULL);
  g_autoptr (GBytes) svg =
      gw_diagram_render_picture (chart.document, GW_PICTURE_SVG, 1, FALSE, NULL);

  g_assert_cmpmem (g_bytes_get_data (png, NULL), 4, "\x89PNG", 4);
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), "</svg>"));
  g_assert_null (gw_diagram_render_picture (chart.document, GW_PICTURE_PNG, 1000, FALSE, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/nested/positions", test_positions);
  g_test_add_func ("/nested/steps-are-shown", test_steps_are_shown);
  g_test_add_func ("/nested/arrows-keep-apart", test_arrows_keep_apart);
  g_test_add_func ("/nested/edges-with-nowhere-to-point", test_edges_with_nowhere_to_point);
  g_test_add_func ("/nested/places-stay-until-a-move", test_places_stay_until_a_move);
  g_test_add_func ("/nested/nest-and-unnest", test_nest_and_unnest);
  g_test_add_func ("/nested/connect-names-its-target", test_connect_names_its_target);
  g_test_add_func ("/nested/limits", test_limits);
  g_test_add_func ("/nested/pictures", test_pictures);
  g_test_add_func ("/nested/random-charts", test_random_charts);
  return g_test_run ();
}
