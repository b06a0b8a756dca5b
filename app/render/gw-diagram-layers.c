/* Keeps what stands still, and what a drag carries, as two images. A frame of a drag then costs two
 * copies and the arrows between them, however much is in view. */

#include "render/gw-diagram-painter.h"
#include "render/gw-diagram-private.h"

#define CARRIED_MARGIN 200.0 /* in pixels: how much is drawn beyond the view, ready to come in */
#define OVERHANG 40.0        /* of marks and glows, beyond their items and arrows */

/* Areas are in the pixels of the view. */
struct GwDiagramLayers
{
  cairo_matrix_t matrix;
  GwBounds view;
  int density;
  guint64 look;
  cairo_surface_t *still;
  cairo_surface_t *carried;
  GwBounds carried_area;  /* what that image covers */
  GwBounds carried_known; /* and round it, what is known to be empty */
  GwPoint carried_at;     /* the diagram's dragged_by when it was drawn */
};

void
gw_diagram_layers_free (GwDiagramLayers *layers)
{
  cairo_surface_destroy (layers->still);
  cairo_surface_destroy (layers->carried);
  g_free (layers);
}

static guint64
mix (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash ^ (hash >> 29);
}

static guint64
hash_table (GHashTable *table)
{
  GHashTableIter iter;
  gpointer key, value;
  guint64 sum = 0;

  if (table == NULL)
    return 0;
  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, &key, &value))
    sum += mix (mix (1, GPOINTER_TO_SIZE (key)), GPOINTER_TO_SIZE (value));
  return sum;
}

/* Of all that shows in the two images. */
static guint64
hash_look (const GwDiagramLook *look)
{
  guint64 parts[] = {
    look->dark,
    look->lifted != NULL,
    GPOINTER_TO_SIZE (look->selected),
    GPOINTER_TO_SIZE (look->hovered),
    hash_table (look->selection),
    hash_table (look->lit),
    hash_table (look->problems),
  };
  guint64 hash = 1;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    hash = mix (hash, parts[i]);
  return hash;
}

static GwBounds
round_outwards (GwBounds area)
{
  return (GwBounds){ floor (area.left), floor (area.top), ceil (area.right), ceil (area.bottom) };
}

static cairo_surface_t *
draw (const GwDiagram *diagram, const GwDiagramLook *look, GwDiagramLayer layer, GwBounds area)
{
  int density = diagram->layers->density;
  cairo_surface_t *image = cairo_image_surface_create (
      layer == GW_DIAGRAM_STILL ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
      MAX (gw_bounds_width (area), 1) * density, MAX (gw_bounds_height (area), 1) * density);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, density, density);
  cr = cairo_create (image);
  cairo_translate (cr, -area.left, -area.top);
  cairo_transform (cr, &diagram->layers->matrix);
  if (layer == GW_DIAGRAM_STILL)
    gw_diagram_paint_background (cr, look, TRUE);
  gw_diagram_paint_layer (diagram, cr, look, layer);
  cairo_destroy (cr);
  return image;
}

static GwBounds
measure_carried (const GwDiagram *diagram)
{
  GwBounds bounds = GW_BOUNDS_NONE;

  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (item->dragged)
        bounds = gw_bounds_join (bounds, item->bounds);
    }
  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = diagram->arrows->pdata[i];

      if (arrow->from->dragged && arrow->to->dragged)
        bounds = gw_bounds_join (
            bounds, gw_bounds_join (arrow->curve.bounds, gw_diagram_arrow_get_bounds (arrow)));
    }
  return gw_bounds_grow (bounds, OVERHANG);
}

static void
draw_carried (GwDiagram *diagram, const GwDiagramLook *look)
{
  GwDiagramLayers *layers = diagram->layers;
  GwBounds reach = gw_bounds_grow (layers->view, CARRIED_MARGIN);
  GwBounds area = measure_carried (diagram);

  g_clear_pointer (&layers->carried, cairo_surface_destroy);
  if (area.left > area.right)
    return;

  cairo_matrix_transform_point (&layers->matrix, &area.left, &area.top);
  cairo_matrix_transform_point (&layers->matrix, &area.right, &area.bottom);
  area = gw_bounds_grow (area, 2);
  layers->carried_known =
      gw_bounds_enclose (reach, area) ? gw_bounds_grow (reach, INFINITY) : reach;
  layers->carried_area = round_outwards (
      gw_bounds_of_segment (gw_bounds_nearest (reach, (GwPoint){ area.left, area.top }),
                            gw_bounds_nearest (reach, (GwPoint){ area.right, area.bottom })));
  layers->carried_at = diagram->dragged_by;
  layers->carried = draw (diagram, look, GW_DIAGRAM_CARRIED, layers->carried_area);
}

static void
paint_carried (GwDiagram *diagram, cairo_t *cr, const GwDiagramLook *look)
{
  GwDiagramLayers *layers = diagram->layers;
  GwPoint by = gw_point_minus (diagram->dragged_by, layers->carried_at);

  cairo_matrix_transform_distance (&layers->matrix, &by.x, &by.y);
  if (layers->carried == NULL ||
      !gw_bounds_enclose (gw_bounds_shift (layers->carried_known, by), layers->view))
    {
      draw_carried (diagram, look);
      by = (GwPoint){ 0, 0 };
    }
  if (layers->carried == NULL)
    return;

  cairo_set_source_surface (cr, layers->carried, layers->carried_area.left + round (by.x),
                            layers->carried_area.top + round (by.y));
  /* What it would be dropped on shows through. */
  cairo_paint_with_alpha (cr, look->target != NULL || gw_diagram_is_tree (diagram) ? 0.75 : 1);
}

static gboolean
show_the_same (const GwDiagramLayers *a, const GwDiagramLayers *b)
{
  return a->look == b->look && a->density == b->density && a->matrix.xx == b->matrix.xx &&
         a->matrix.x0 == b->matrix.x0 && a->matrix.y0 == b->matrix.y0 &&
         gw_bounds_equal (a->view, b->view);
}

void
gw_diagram_paint_view (GwDiagram *diagram, cairo_t *cr, const GwDiagramLook *look, int density)
{
  GwDiagramLayers wanted = { .density = density };
  GwDiagramLook lifting = *look;

  /* Whatever has been dragged may be dragged on, so it must not be a part of the still image. */
  if (look->lifted == NULL && diagram->stale)
    lifting.lifted = diagram->root->node;
  wanted.look = hash_look (&lifting);

  cairo_get_matrix (cr, &wanted.matrix);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_clip_extents (cr, &wanted.view.left, &wanted.view.top, &wanted.view.right,
                      &wanted.view.bottom);
  wanted.view = round_outwards (wanted.view);

  if (diagram->layers == NULL || !show_the_same (diagram->layers, &wanted))
    {
      g_clear_pointer (&diagram->layers, gw_diagram_layers_free);
      diagram->layers = g_memdup2 (&wanted, sizeof wanted);
      diagram->layers->still = draw (diagram, &lifting, GW_DIAGRAM_STILL, wanted.view);
    }
  cairo_set_source_surface (cr, diagram->layers->still, wanted.view.left, wanted.view.top);
  cairo_paint (cr);
  if (lifting.lifted != NULL)
    paint_carried (diagram, cr, &lifting);
  cairo_restore (cr);

  gw_diagram_paint_layer (diagram, cr, &lifting, GW_DIAGRAM_STRETCHED);
}
