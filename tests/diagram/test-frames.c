/* A frame that is put together from kept tiles must equal one that is drawn from nothing. */

#include "gw-test.h"
#include "render/diagram/gw-diagram-painter.h"
#include "render/diagram/gw-diagram-threads.h"

#define WIDTH 500
#define HEIGHT 400
#define N_STATES 72
#define COLUMNS 9
#define PLENTY_OF_TIME G_MAXINT32
#define TOLERANCE 24 /* blending by way of an image rounds a little differently */

typedef struct
{
  GwContext *context;
  GwDiagram *diagram;
  GwDiagramLook look;
  GwPoint offset;
} View;

/* Boxes in a grid, some of them parents, with short, long and dangling arrows. */
static void
open_view (View *view, double scale, int density)
{
  g_autoptr (GString) text =
      g_string_new ("<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>");

  for (int i = 0; i < N_STATES; i++)
    {
      g_string_append_printf (
          text, "<state id='s%d' gw:x='%d' gw:y='%d'><transition event='e%d' target='s%d'/>", i,
          i % COLUMNS * 230, i / COLUMNS * 190, i, i + 1);
      if (i % 7 == 0)
        g_string_append_printf (
            text, "<transition cond='far' target='s%d'/><transition event='lost' target='none'/>",
            (i * 5 + 20) % N_STATES);
      if (i % 5 == 1)
        g_string_append_printf (text, "<state id='in%d' gw:x='0' gw:y='0'/>", i);
      g_string_append (text, "</state>");
    }
  g_string_append (text, "</scxml>");

  view->context = gw_test_context_new ();
  view->diagram = gw_diagram_new (gw_test_open (view->context, "chart.scxml", text->str));
  view->offset = (GwPoint){ 40, 40 };
  view->look = (GwDiagramLook){ .scale = scale,
                                .density = density,
                                .selection = g_hash_table_new (NULL, NULL),
                                .lit = g_hash_table_new (NULL, NULL),
                                .problems = g_hash_table_new (NULL, NULL) };
}

static void
close_view (View *view)
{
  g_hash_table_unref (view->look.selection);
  g_hash_table_unref (view->look.lit);
  g_hash_table_unref (view->look.problems);
  gw_diagram_free (view->diagram);
  gw_context_free (view->context);
}

static cairo_t *
begin_frame (const View *view)
{
  int density = view->look.density;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH * density, HEIGHT * density);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, density, density);
  cr = cairo_create (image);
  cairo_surface_destroy (image);
  cairo_translate (cr, view->offset.x, view->offset.y);
  cairo_scale (cr, view->look.scale, view->look.scale);
  return cr;
}

/* The greatest difference in any channel of any pixel. Ends both frames. */
static int
compare_frames (cairo_t *first, cairo_t *second)
{
  cairo_surface_t *image = cairo_get_target (first);
  const guint32 *a = (const guint32 *) cairo_image_surface_get_data (image);
  const guint32 *b = (const guint32 *) cairo_image_surface_get_data (cairo_get_target (second));
  int count = cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
  int worst = 0;

  for (int i = 0; i < count; i++)
    for (int shift = 0; shift < 24 && a[i] != b[i]; shift += 8)
      worst = MAX (worst, abs ((int) ((a[i] >> shift) & 0xff) - (int) ((b[i] >> shift) & 0xff)));
  cairo_destroy (first);
  cairo_destroy (second);
  return worst;
}

/* Returns how many frames it took to finish. */
static int
assert_view_is_fresh (View *view, gint64 patience)
{
  cairo_t *kept = begin_frame (view);
  cairo_t *fresh = begin_frame (view);
  int n_frames = 1;

  while (!gw_diagram_paint_view (view->diagram, kept, &view->look, patience))
    g_assert_cmpint (++n_frames, <, 100);
  gw_diagram_paint_background (fresh, &view->look, TRUE);
  gw_diagram_paint (view->diagram, fresh, &view->look);
  g_assert_cmpint (compare_frames (kept, fresh), <=, TOLERANCE);
  return n_frames;
}

/* A node or an edge near the top left corner, where the view stays. */
static GwNode *
pick_node (const View *view, GRand *rand)
{
  g_autofree char *id = g_strdup_printf ("s%d", g_rand_int_range (rand, 0, 2) * COLUMNS +
                                                    g_rand_int_range (rand, 0, 3));
  GwNode *node = gw_document_find_address (view->diagram->document, id);

  GW_FOR_EACH_CHILD (child, node, NULL)
    if (g_rand_int_range (rand, 0, 3) == 0)
      return child;
  return node;
}

static void
toggle (GHashTable *table, GwNode *node, GwSeverity severity)
{
  if (!g_hash_table_remove (table, node))
    g_hash_table_insert (table, node, GINT_TO_POINTER (severity));
}

static void
change_look (View *view, GRand *rand)
{
  GwDiagramLook *look = &view->look;
  GwNode *node = pick_node (view, rand);

  switch (g_rand_int_range (rand, 0, 6))
    {
    case 0:
      look->selected = node;
      break;
    case 1:
      look->hovered = node;
      break;
    case 2:
      toggle (look->selection, node, 0);
      break;
    case 3:
      toggle (look->lit, node, 0);
      break;
    case 4:
      toggle (look->problems, node,
              g_rand_boolean (rand) ? GW_SEVERITY_ERROR : GW_SEVERITY_WARNING);
      break;
    default:
      view->offset.x = g_rand_int_range (rand, -150, 250);
      view->offset.y = g_rand_int_range (rand, -150, 250);
    }
}

static GPtrArray *
lift (View *view, guint step)
{
  GPtrArray *items = g_ptr_array_new ();
  const GPtrArray *all = view->diagram->root->children;

  for (guint i = 0; i < all->len; i += step)
    g_ptr_array_add (items, all->pdata[i]);
  view->look.lifted = ((GwDiagramItem *) items->pdata[0])->node;
  return items;
}

static void
test_random_use (gconstpointer data)
{
  static const guint steps[] = { N_STATES, 3, 1 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (GPOINTER_TO_INT (data));
  double scale = GPOINTER_TO_INT (data) / 100.0;
  View view;

  open_view (&view, scale, scale == 0.75 ? 2 : 1);
  for (guint round = 0; round < G_N_ELEMENTS (steps); round++)
    {
      g_autoptr (GPtrArray) items = NULL;

      for (int frame = 0; frame < 12; frame++)
        {
          change_look (&view, rand);
          assert_view_is_fresh (&view, frame % 2 == 0 ? PLENTY_OF_TIME : 0);
        }

      /* Far enough for what was out of view to come in. */
      items = lift (&view, steps[round]);
      for (int frame = 0; frame < 8; frame++)
        {
          gw_diagram_drag_items (view.diagram, items,
                                 (GwPoint){ (round == 0 ? 30 : -63) / scale, 9 / scale });
          assert_view_is_fresh (&view, frame % 2 == 0 ? PLENTY_OF_TIME : 0);
          change_look (&view, rand);
        }

      view.look.lifted = NULL;
      gw_diagram_update (view.diagram);
      assert_view_is_fresh (&view, 0);
      view.look.dark = !view.look.dark;
    }
  view.look.scale *= 2;
  assert_view_is_fresh (&view, 0);
  close_view (&view);
}

/* With no time to spare a frame draws at one place, so the frames count the places. */
static void
test_little_is_drawn_again (void)
{
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GPtrArray) some = NULL;
  View view;

  open_view (&view, 0.4, 1);
  g_assert_cmpint (assert_view_is_fresh (&view, PLENTY_OF_TIME), ==, 1);
  view.offset = (GwPoint){ -60, -30 };
  g_assert_cmpint (assert_view_is_fresh (&view, 0), ==, 1);
  view.look.hovered = gw_document_find_address (view.diagram->document, "s12");
  g_assert_cmpint (assert_view_is_fresh (&view, 0), <=, 4);

  assert_view_is_fresh (&view, PLENTY_OF_TIME);
  all = lift (&view, 1);
  gw_diagram_drag_items (view.diagram, all, (GwPoint){ 10, 5 });
  g_assert_cmpint (assert_view_is_fresh (&view, 0), ==, 1);

  gw_diagram_update (view.diagram);
  view.look.lifted = NULL;
  g_assert_cmpint (assert_view_is_fresh (&view, 0), ==, 1);
  some = lift (&view, 2);
  gw_diagram_drag_items (view.diagram, some, (GwPoint){ 10, 5 });
  g_assert_cmpint (assert_view_is_fresh (&view, 0), >, 4);
  close_view (&view);
}

/* Against Cairo's own lines, in every direction and from far outside the view. */
static void
test_threads (void)
{
  g_autoptr (GPtrArray) arrows = g_ptr_array_new ();
  GwDiagramArrow arrow = { 0 };

  g_ptr_array_add (arrows, &arrow);
  for (int degrees = 0; degrees < 360; degrees += 15)
    {
      View view = { .look = { .scale = 0.5, .density = 1 + degrees % 2 }, .offset = { 200, 150 } };
      GwPoint way = { cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };
      GwPoint start = gw_point_along ((GwPoint){ 3.3, 1.7 }, way, -5000);
      cairo_t *threads = begin_frame (&view);
      cairo_t *stroked = begin_frame (&view);

      arrow.tip = gw_point_along (start, way, 10000);
      gw_curve_init_cubic (&arrow.curve, start, start, arrow.tip, arrow.tip);
      cairo_set_source_rgb (threads, 1, 1, 1);
      gw_diagram_paint_threads (threads, arrows, 1.5, view.look.density);

      cairo_set_source_rgb (stroked, 1, 1, 1);
      cairo_set_line_width (stroked, 3);
      cairo_move_to (stroked, start.x, start.y);
      cairo_line_to (stroked, arrow.tip.x, arrow.tip.y);
      cairo_stroke (stroked);
      /* On a diagonal, a run's cover of a pixel is up to an eighth from the true area. */
      g_assert_cmpint (compare_frames (threads, stroked), <=, 255 / 8 + 10);
    }
}

int
main (int argc, char **argv)
{
  static const int percentages[] = { 15, 30, 75, 100, 300 };

  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (percentages); i++)
    {
      g_autofree char *path = g_strdup_printf ("/frames/random-use/%d", percentages[i]);

      g_test_add_data_func (path, GINT_TO_POINTER (percentages[i]), test_random_use);
    }
  g_test_add_func ("/frames/little-is-drawn-again", test_little_is_drawn_again);
  g_test_add_func ("/frames/threads", test_threads);
  return g_test_run ();
}
