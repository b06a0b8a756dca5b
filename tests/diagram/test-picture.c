/* What a diagram looks like: its words and marks, and its placing in the background. */

#include <glib/gstdio.h>
#include <pango/pangocairo.h>

#include "gw-diagram-test.h"
#include "gw-test.h"
#include "render/diagram/gw-diagram-edit.h"
#include "render/diagram/gw-diagram-painter.h"
#include "render/diagram/gw-diagram-picture.h"

static const char pair[] =
    "<state id='A'><transition event='go' target='B'/></state><state id='B'/>";

static GwDiagram *
open_live (GwContext *context, const char *states, GwDiagramFunc placed, gpointer user_data)
{
  g_autofree char *text =
      g_strdup_printf ("<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE
                       "' version='1.0'>\n%s</scxml>\n",
                       states);

  return gw_diagram_new_live (gw_test_open (context, "chart.scxml", text), placed, user_data);
}

static GwDiagramItem *
get_item (const GwDiagram *diagram, const char *id)
{
  return gw_diagram_find_item (diagram, gw_document_find_address (diagram->document, id));
}

/* Puts a shell script in the place of `dot`, which it knows as $dot. Returns the PATH to restore.
 */
static char *
wrap_dot (const char *commands)
{
  g_autofree char *real = g_find_program_in_path ("dot");
  g_autofree char *script =
      g_strdup_printf ("#!/bin/sh\ndot='%s'\ncd \"${0%%/*}\"\n%s\n", real, commands);
  char *before = g_strdup (g_getenv ("PATH"));
  g_autofree char *path = g_strconcat (gw_test_path ("bin"), ":", before, NULL);

  g_assert_no_errno (g_chmod (gw_test_write ("bin/dot", script), 0700));
  g_setenv ("PATH", path, TRUE);
  return before;
}

static void
test_names_stay_text (void)
{
  g_autofree char *path = wrap_dot ("tee input | \"$dot\" \"$@\"");
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) diagram = open_live (
      context,
      "<state id='&lt;b&gt;&amp;&quot;%s&#10;Zq'>"
      "<transition event='&quot;]}Zq%n' cond='a&lt;/span&gt;&#10;&amp;amp;' target='巡逻'/>"
      "</state><state id='巡逻'/>",
      NULL, NULL);
  g_autoptr (GBytes) svg = gw_diagram_render (diagram, GW_PICTURE_SVG, 1, NULL);
  g_autoptr (GwDocument) parsed = NULL;
  g_autofree char *text = g_strndup (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));
  const GwDiagramArrow *arrow = diagram->arrows->pdata[0];

  g_setenv ("PATH", path, TRUE);
  gw_test_check_layout (diagram);
  g_assert_cmpstr (gw_diagram_item_get_heading (arrow->from), ==, "<b>&\"%s Zq");
  g_assert_cmpstr (pango_layout_get_text (arrow->label), ==, "\"]}Zq%n\n[a</span> &amp;]");

  gw_assert_contains (gw_test_read (gw_test_path ("bin/input")), "digraph");
  g_assert_null (strstr (gw_test_read (gw_test_path ("bin/input")), "Zq"));
  parsed = gw_document_parse_text (context, "chart.svg", text, NULL);
  g_assert_nonnull (parsed);
  g_assert_null (strstr (text, "<b>"));
}

static void
test_special_nodes (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) diagram =
      open_live (context,
                 "<parallel id='P'><state id='A'><history id='H'/><state id='A1'/></state>"
                 "<state id='B'><history id='D' type='deep'/><state id='B1'/>"
                 "<initial><transition target='B1'/></initial></state></parallel>",
                 NULL, NULL);
  const GwDiagramItem *start = get_item (diagram, "B")->children->pdata[2];

  gw_test_check_layout (diagram);
  g_assert_cmpstr (pango_layout_get_text (get_item (diagram, "P")->symbol), ==, "||");
  g_assert_cmpstr (pango_layout_get_text (get_item (diagram, "H")->symbol), ==, "H");
  g_assert_cmpstr (pango_layout_get_text (get_item (diagram, "D")->symbol), ==, "H*");
  g_assert_null (get_item (diagram, "A")->symbol);
  g_assert_true (get_item (diagram, "A1")->initial);
  g_assert_false (get_item (diagram, "H")->initial);
  g_assert_cmpfloat (gw_bounds_width (start->bounds), ==, gw_bounds_height (start->bounds));
}

/* The sign is moved along a label of two lines, so that it meets the end of the first. */
static void
test_unequal_stays_whole (void)
{
  for (guint n = 1; n < 30; n++)
    {
      g_autoptr (GwContext) context = gw_test_context_new ();
      g_autofree char *left = g_strnfill (n, 'a');
      g_autofree char *right = g_strnfill (36 - n, 'b');
      g_autofree char *states = g_strdup_printf (
          "<state id='A'><transition cond='%s != %s' target='A'/></state>", left, right);
      g_autoptr (GwDiagram) diagram = open_live (context, states, NULL, NULL);
      PangoLayout *label = ((GwDiagramArrow *) diagram->arrows->pdata[0])->label;

      g_assert_cmpint (pango_layout_get_line_count (label), >, 1);
      g_assert_cmpint (
          pango_layout_get_text (label)[pango_layout_get_line_readonly (label, 1)->start_index], !=,
          '=');
    }
}

static void
test_badge_clears_its_line (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) diagram = open_live (
      context, "<state id='A'><transition event='calm' target='Nowhere'/></state>", NULL, NULL);
  g_autoptr (GHashTable) problems = g_hash_table_new (NULL, NULL);
  const GwDiagramItem *item = get_item (diagram, "A");
  const GwDiagramLine *line = &g_array_index (item->lines, GwDiagramLine, 1);
  GwBounds text = gw_diagram_item_get_line_bounds (item, line);
  GwPoint end = { text.right, gw_bounds_centre (text).y };

  g_hash_table_insert (problems, line->edge, GINT_TO_POINTER (GW_SEVERITY_ERROR));
  g_assert_null (gw_diagram_find_badge (diagram, problems, end));
  end.x += 10;
  g_assert_true (gw_diagram_find_badge (diagram, problems, end) == line->edge);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
test_placing_in_the_background (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) expected = open_live (context, pair, NULL, NULL);
  g_autofree char *path = wrap_dot ("until [ -e go ]; do sleep 0.02; done; exec \"$dot\" \"$@\"");
  gboolean placed = FALSE;
  gboolean called_late = FALSE;
  g_autoptr (GwDiagram) diagram = gw_diagram_new_live (expected->document, set_flag, &placed);

  gw_diagram_free (gw_diagram_new_live (expected->document, set_flag, &called_late));
  g_assert_true (diagram->placing);
  g_assert_cmpuint (diagram->items->len, ==, 3);

  gw_test_write ("bin/go", "");
  while (!placed)
    g_main_context_iteration (NULL, TRUE);
  g_setenv ("PATH", path, TRUE);

  g_assert_true (gw_diagram_update (diagram));
  g_assert_false (diagram->placing || called_late);
  g_assert_true (
      gw_bounds_equal (get_item (diagram, "B")->bounds, get_item (expected, "B")->bounds));
}

static void
test_graphviz_fails (void)
{
  g_autofree char *path = wrap_dot ("cat >/dev/null; exit 1");
  g_autoptr (GwContext) context = gw_test_context_new ();
  gboolean placed = FALSE;
  g_autoptr (GwDiagram) diagram = open_live (context, pair, set_flag, &placed);

  while (diagram->placing && !placed)
    g_main_context_iteration (NULL, TRUE);
  gw_diagram_update (diagram);
  g_setenv ("PATH", path, TRUE);

  gw_assert_contains (diagram->error->message, "Graphviz could not place the nodes");
  g_assert_false (
      gw_bounds_overlap (get_item (diagram, "A")->bounds, get_item (diagram, "B")->bounds));
}

static void
test_deep_start (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) diagram =
      open_live (context,
                 "<state id='P' initial='C'><state id='A'/>"
                 "<state id='Q'><state id='B'/><state id='C'/></state></state>"
                 "<state id='R' initial='A'><state id='D'/></state>",
                 NULL, NULL);
  g_autoptr (GString) marked = g_string_new (NULL);

  for (guint i = 1; i < diagram->items->len; i++)
    if (((GwDiagramItem *) diagram->items->pdata[i])->initial)
      g_string_append (marked, gw_diagram_item_get_heading (diagram->items->pdata[i]));
  g_assert_cmpstr (marked->str, ==, "PQB");
  g_assert_cmpuint (get_item (diagram, "Q")->lines->len, ==, 2);
  g_assert_cmpstr (pango_layout_get_text (
                       g_array_index (get_item (diagram, "Q")->lines, GwDiagramLine, 1).layout),
                   ==, "at the start: C");
  g_assert_true (gw_diagram_can_make_initial (get_item (diagram, "Q")));
  g_assert_false (gw_diagram_can_make_initial (get_item (diagram, "B")));
}

/* As GTK draws a label: glyphs alone, with no layout to set an alpha. */
static guint8
measure_glyph_alpha (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, 64, 64);
  cairo_t *cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  const PangoGlyphItem *run;
  guint8 most = 0;

  pango_layout_set_markup (layout, "<span font='Bold 40px'>H</span>", -1);
  run = pango_layout_get_line_readonly (layout, 0)->runs->data;
  cairo_move_to (cr, 8, 50);
  pango_cairo_show_glyph_string (cr, run->item->analysis.font, run->glyphs);
  cairo_surface_flush (image);
  for (int i = 0; i < 64 * cairo_image_surface_get_stride (image); i++)
    most = MAX (most, cairo_image_surface_get_data (image)[i]);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return most;
}

static void
test_other_text_stays_strong (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) diagram = open_live (
      context, "<state id='A'><transition cond='true' target='B'/></state><state id='B'/>", NULL,
      NULL);
  g_autoptr (GBytes) picture = gw_diagram_render (diagram, GW_PICTURE_PNG, 1, NULL);

  /* The last text that was drawn is the condition's faint bracket. */
  g_assert_nonnull (picture);
  g_assert_cmpuint (measure_glyph_alpha (), ==, 255);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/picture/names-stay-text", test_names_stay_text);
  g_test_add_func ("/picture/special-nodes", test_special_nodes);
  g_test_add_func ("/picture/unequal-stays-whole", test_unequal_stays_whole);
  g_test_add_func ("/picture/badge-clears-its-line", test_badge_clears_its_line);
  g_test_add_func ("/picture/other-text-stays-strong", test_other_text_stays_strong);
  g_test_add_func ("/picture/deep-start", test_deep_start);
  g_test_add_func ("/picture/placing-in-the-background", test_placing_in_the_background);
  g_test_add_func ("/picture/graphviz-fails", test_graphviz_fails);
  return g_test_run ();
}
