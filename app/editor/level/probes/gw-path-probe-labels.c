#include "gw-path-probe-labels.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/gw-point.h"
#include "render/gw-path-drawing.h"
#include "render/gw-sprites.h"

#define MAX_LABELS 50
#define MAX_PATH_SPOTS 400
#define N_DIRECTIONS 8
#define N_RINGS 4

/* In screen pixels, like every place here. */
#define PADDING 2
#define MARGIN 3
#define END_CLEARANCE 6
#define RING_SPACING 22

/* What it costs to cover each, where going one ring further out costs 1. */
#define END_WEIGHT 100
#define LABEL_WEIGHT 40
#define OBSTACLE_WEIGHT 20
#define PATH_WEIGHT 1.5

#define INK 0xff241f31
#define FAILURE_COLOUR 0xffc01c28

/* Something that had better stay in view. */
typedef struct
{
  graphene_rect_t area;
  double weight;
} Spot;

char *
gw_path_reading_make_label (const GwPathReading *reading)
{
  g_autofree char *name = reading->probe.object != NULL ? gw_level_probe_get_label (&reading->probe)
                                                        : g_strdup (_ ("New probe"));
  g_autofree char *cost =
      reading->path != NULL ? gw_path_format_figure (gw_path_get_cost (reading->path)) : NULL;

  /* The plate is narrow, and must not lose the answer. */
  if (g_utf8_strlen (name, -1) > 12)
    g_strlcpy (g_utf8_offset_to_pointer (name, 10), "…", sizeof "…");

  if (reading->failure != NULL)
    return g_strdup_printf ("%s · %s", name, reading->failure);
  /* Translators: a probe's name, and the cost of its path. */
  return cost != NULL ? g_strdup_printf (_ ("%s · cost %s"), name, cost) : g_steal_pointer (&name);
}

/* Its goal, its start, or a cell of its path. FALSE, with the goal, if none is in sight. */
static gboolean
find_cell_in_sight (const GwLevelView *view, const GwPathReading *reading, GwCell *cell)
{
  *cell = gw_rect_holds (&view->cells, reading->probe.to) ? reading->probe.to : reading->probe.from;
  if (gw_rect_holds (&view->cells, *cell))
    return TRUE;

  gsize n_cells = 0;
  const GwCell *cells = reading->path != NULL ? gw_path_get_cells (reading->path, &n_cells) : NULL;
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (GwCell));

  for (gsize i = 0; i < n_cells; i++)
    if (gw_rect_holds (&view->cells, cells[i]))
      g_array_append_val (seen, cells[i]);
  /* Not halfway, where the brush is most likely to be. */
  *cell = seen->len > 0 ? g_array_index (seen, GwCell, seen->len / 4) : reading->probe.to;
  return seen->len > 0;
}

static GwPoint
get_place (const GwLevelView *view, GwCell cell)
{
  GwPoint centre = gw_level_get_cell_centre (view->level, cell);

  return (GwPoint){ (centre.x - view->area.origin.x) * view->zoom,
                    (centre.y - view->area.origin.y) * view->zoom };
}

static double
get_end_reach (const GwLevelView *view)
{
  return gw_path_get_end_reach (view->level, view->zoom) + END_CLEARANCE;
}

static void
add_spot (GArray *spots, const GwLevelView *view, GwCell cell, double reach, double weight)
{
  if (!gw_rect_holds (&view->cells, cell))
    return;

  GwPoint place = get_place (view, cell);
  Spot spot = { GRAPHENE_RECT_INIT (place.x - reach, place.y - reach, 2 * reach, 2 * reach),
                weight };

  g_array_append_val (spots, spot);
}

/* What blocks a path lies beside its last cell. */
static void
add_spots (GArray *spots, const GwLevelView *view, const GwPathReading *reading, guint n_probes)
{
  double side = MAX (view->level->tile_width, view->level->tile_height) * view->zoom;
  gsize n_cells = 0;
  const GwCell *cells = reading->path != NULL ? gw_path_get_cells (reading->path, &n_cells) : NULL;

  add_spot (spots, view, reading->probe.from, get_end_reach (view), END_WEIGHT);
  add_spot (spots, view, reading->probe.to, get_end_reach (view), END_WEIGHT);
  if (n_cells > 0 && reading->failure != NULL)
    add_spot (spots, view, cells[n_cells - 1], (reading->probe.size + 0.5) * side, OBSTACLE_WEIGHT);
  for (gsize i = 0; i < n_cells; i += 1 + n_cells * n_probes / MAX_PATH_SPOTS)
    add_spot (spots, view, cells[i], CLAMP (side / 3, MARGIN, 12), PATH_WEIGHT);
}

static double
weigh (const GwLevelView *view, const GArray *spots, const graphene_rect_t *plate)
{
  double weight = 0;

  for (guint i = 0; i < spots->len; i++)
    if (graphene_rect_intersection (plate, &g_array_index (spots, Spot, i).area, NULL))
      weight += g_array_index (spots, Spot, i).weight;
  for (guint i = 0; i < view->labels->len; i++)
    if (graphene_rect_intersection (plate, &g_array_index (view->labels, graphene_rect_t, i), NULL))
      weight += LABEL_WEIGHT;
  return weight;
}

static graphene_rect_t
choose_plate (const GwLevelView *view, const GArray *spots, GwPoint anchor, GwPoint size)
{
  static const GwPoint directions[N_DIRECTIONS] = { { 0, -1 }, { 1, 0 },   { 0, 1 }, { -1, 0 },
                                                    { 1, -1 }, { -1, -1 }, { 1, 1 }, { -1, 1 } };
  double right = gtk_widget_get_width (view->widget) - size.x - MARGIN;
  double bottom = gtk_widget_get_height (view->widget) - size.y - MARGIN;
  graphene_rect_t best = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  double least = INFINITY;

  for (int ring = 0; ring < N_RINGS; ring++)
    for (int i = 0; i < N_DIRECTIONS && ring < least; i++)
      {
        double gap = get_end_reach (view) + 2 + ring * RING_SPACING;
        double x = anchor.x + directions[i].x * (gap + size.x / 2) - size.x / 2;
        double y = anchor.y + directions[i].y * (gap + size.y / 2) - size.y / 2;
        graphene_rect_t plate =
            GRAPHENE_RECT_INIT (round (fmax (MARGIN, fmin (x, right))),
                                round (fmax (MARGIN, fmin (y, bottom))), size.x, size.y);
        double weight = ring + weigh (view, spots, &plate);

        if (weight < least)
          {
            least = weight;
            best = plate;
          }
      }
  return best;
}

/* A line from the plate that stops at the edge of the end's mark. */
static void
draw_leader (const GwLevelView *view, const graphene_rect_t *plate, GwPoint anchor, guint32 colour)
{
  double radius = plate->size.height / 2;
  GwPoint from = { CLAMP (anchor.x, plate->origin.x + radius,
                          plate->origin.x + plate->size.width - radius),
                   plate->origin.y + radius };
  double share = 1 - (get_end_reach (view) / 2) / MAX (gw_point_distance (from, anchor), 1);

  cairo_move_to (view->cr, from.x, from.y);
  cairo_rel_line_to (view->cr, (anchor.x - from.x) * share, (anchor.y - from.y) * share);
  gw_set_source_colour (view->cr, INK, 0.8);
  cairo_set_line_width (view->cr, 3);
  cairo_stroke_preserve (view->cr);
  gw_set_source_colour (view->cr, colour, 1);
  cairo_set_line_width (view->cr, 1);
  cairo_stroke (view->cr);
}

static void
draw_plate (cairo_t *cr, const graphene_rect_t *plate, const GwPathReading *reading)
{
  double radius = plate->size.height / 2, y = plate->origin.y + radius;
  gboolean fails = reading->failure != NULL;

  cairo_arc (cr, plate->origin.x + radius, y, radius - 1, G_PI / 2, 3 * G_PI / 2);
  cairo_arc (cr, plate->origin.x + plate->size.width - radius, y, radius - 1, -G_PI / 2, G_PI / 2);
  cairo_close_path (cr);
  gw_set_source_colour (cr, fails ? FAILURE_COLOUR : reading->colour, 1);
  cairo_fill_preserve (cr);
  gw_set_source_colour (cr, fails ? reading->colour : INK, 1);
  cairo_set_line_width (cr, fails ? 2.5 : 1);
  cairo_stroke (cr);
}

static void
draw_label (const GwLevelView *view, const GArray *spots, const GwPathReading *reading, GwCell cell)
{
  g_autofree char *text = gw_path_reading_make_label (reading);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (view->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_get_pixel_size (layout, &width, &height);

  GwPoint anchor = get_place (view, cell);
  graphene_rect_t plate =
      choose_plate (view, spots, anchor, (GwPoint){ width + height, height + 2 * PADDING + 2 });

  g_array_append_val (view->labels, plate);
  cairo_new_path (view->cr);
  if (gw_rect_holds (&view->cells, cell))
    draw_leader (view, &plate, anchor, reading->colour);
  draw_plate (view->cr, &plate, reading);
  gw_set_source_colour (view->cr, reading->failure != NULL ? 0xffffffff : INK, 1);
  cairo_move_to (view->cr, plate.origin.x + round (height / 2.0), plate.origin.y + PADDING + 1);
  pango_cairo_show_layout (view->cr, layout);
  cairo_new_path (view->cr);
}

void
gw_path_probes_draw_labels (const GwLevelView *view,
                            const GPtrArray *shown,
                            const GwPathReading *selected)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  GwCell cell;

  for (guint i = 0; i < shown->len; i++)
    add_spots (spots, view, shown->pdata[i], shown->len);

  cairo_save (view->cr);
  cairo_translate (view->cr, view->area.origin.x, view->area.origin.y);
  cairo_scale (view->cr, 1 / view->zoom, 1 / view->zoom);
  if (selected != NULL)
    {
      find_cell_in_sight (view, selected, &cell);
      draw_label (view, spots, selected, cell);
    }
  for (guint i = 0, n_labels = 0; i < shown->len && n_labels < MAX_LABELS; i++)
    if (shown->pdata[i] != selected && find_cell_in_sight (view, shown->pdata[i], &cell))
      {
        draw_label (view, spots, shown->pdata[i], cell);
        n_labels++;
      }
  cairo_restore (view->cr);
}
