/* Showing the collision shapes of tiles, and drawing rectangles and polygons. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-sheet-mode.h"
#include "kit/gw-labels.h"

/* A click closes a polygon within this fraction of a tile from its first corner. */
#define CLOSING_SHARE 16

typedef struct
{
  GwTilesetForm form;
  int id; /* of the tile that is being drawn on, or GW_NO_TILE */
  GwRect drawn;
  GtkLabel *how;

  GArray *corners; /* the GwCells of the unfinished polygon */
  GwCell slot;     /* of its tile */
  GwCell aim;      /* where its next corner would be */

  /* Where its picture lies in its slot, from 0 to 1, as last drawn. */
  int hovered_id;
  GwBox picture;
} ShapesForm;

static void
enter_pixels (const GwSheetMark *mark)
{
  cairo_save (mark->cr);
  cairo_translate (mark->cr, mark->picture.x, mark->picture.y);
  cairo_scale (mark->cr, mark->picture.width / MAX (mark->tile.area.width, 1),
               mark->picture.height / MAX (mark->tile.area.height, 1));
}

static void
draw_path (const GwSheetMark *mark, gboolean filled)
{
  cairo_t *cr = mark->cr;

  cairo_restore (cr);
  cairo_set_source_rgba (cr, 1, 0.47, 0, filled ? 0.35 : 0);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 0.47, 0);
  cairo_set_line_width (cr, 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

void
gw_mark_shapes (const GwSheetMark *mark)
{
  if (gw_node_get_child (mark->tile.node, "objectgroup") == NULL)
    return;

  g_autoptr (GPtrArray) shapes = gw_tile_read_objects (mark->tile.node);

  for (guint i = 0; i < shapes->len; i++)
    {
      const GwObject *shape = shapes->pdata[i];
      g_autoptr (GArray) outline = gw_object_get_outline (shape);

      enter_pixels (mark);
      for (guint j = 0; j < outline->len; j++)
        cairo_line_to (mark->cr, g_array_index (outline, GwPoint, j).x,
                       g_array_index (outline, GwPoint, j).y);
      if (shape->shape != GW_OBJECT_POLYLINE)
        cairo_close_path (mark->cr);
      draw_path (mark, shape->shape != GW_OBJECT_POLYLINE);
    }
}

static void
decorate (GwTilesetForm *form, const GwSheetMark *mark)
{
  ShapesForm *self = (ShapesForm *) form;
  const GwBox *slot = &mark->slot, *picture = &mark->picture;

  gw_mark_shapes (mark);
  if ((int) mark->tile.id == self->hovered_id)
    self->picture =
        (GwBox){ (picture->x - slot->x) / slot->width, (picture->y - slot->y) / slot->height,
                 picture->width / slot->width, picture->height / slot->height };
  if ((int) mark->tile.id != self->id)
    return;

  enter_pixels (mark);
  for (guint i = 0; i < self->corners->len; i++)
    cairo_line_to (mark->cr, g_array_index (self->corners, GwCell, i).x,
                   g_array_index (self->corners, GwCell, i).y);
  if (self->corners->len > 0)
    cairo_line_to (mark->cr, self->aim.x, self->aim.y);
  else
    cairo_rectangle (mark->cr, self->drawn.x, self->drawn.y, self->drawn.width, self->drawn.height);
  draw_path (mark, TRUE);
}

/* The nearest corner of a pixel of the tile that the stroke started on. */
static GwCell
find_pixel (ShapesForm *self, const GwTile *tile, GwCell slot, const GwSheetSpot *spot)
{
  double x = (spot->slot.x - slot.x + spot->within.x - self->picture.x) / self->picture.width;
  double y = (spot->slot.y - slot.y + spot->within.y - self->picture.y) / self->picture.height;

  return (GwCell){ round (CLAMP (x, 0, 1) * tile->area.width),
                   round (CLAMP (y, 0, 1) * tile->area.height) };
}

static gboolean
is_near (const GwObject *shape, GwCell pixel)
{
  g_autoptr (GArray) outline = gw_object_get_outline (shape);
  GwPoint low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint point = g_array_index (outline, GwPoint, i);

      low = (GwPoint){ fmin (low.x, point.x - 1), fmin (low.y, point.y - 1) };
      high = (GwPoint){ fmax (high.x, point.x + 1), fmax (high.y, point.y + 1) };
    }
  return pixel.x >= low.x && pixel.x <= high.x && pixel.y >= low.y && pixel.y <= high.y;
}

static void
erase (ShapesForm *self, const GwSheetStroke *stroke)
{
  GwTileset *tileset = gw_tileset_form_get_tileset (&self->form);
  GwTile tile;

  gw_tileset_find_tile (tileset, stroke->spot.id, &tile);

  g_autoptr (GPtrArray) shapes = gw_tile_read_objects (tile.node);
  GwCell pixel = find_pixel (self, &tile, stroke->spot.slot, &stroke->spot);

  for (guint i = 0; i < shapes->len; i++)
    if (stroke->by_key || is_near (shapes->pdata[i], pixel))
      gw_tile_remove_shape (tileset, tile.id, ((GwObject *) shapes->pdata[i])->node);
}

/* A click with no drag covers the whole tile. */
static GwRect
measure (ShapesForm *self, const GwSheetStroke *stroke)
{
  GwTile tile;

  gw_tileset_find_tile (gw_tileset_form_get_tileset (&self->form), self->id, &tile);

  GwCell a = find_pixel (self, &tile, stroke->start.slot, &stroke->start);
  GwCell b = find_pixel (self, &tile, stroke->start.slot, &stroke->spot);

  if (a.x == b.x && a.y == b.y)
    return (GwRect){ 0, 0, tile.area.width, tile.area.height };
  return (GwRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x), ABS (a.y - b.y) };
}

static void
abandon (GwTilesetForm *form)
{
  ShapesForm *self = (ShapesForm *) form;

  self->id = GW_NO_TILE;
  self->drawn = (GwRect){ 0 };
  g_array_set_size (self->corners, 0);
}

static gboolean
aims_at_corner (ShapesForm *self, guint index, int reach)
{
  GwCell corner = g_array_index (self->corners, GwCell, index);

  return ABS (corner.x - self->aim.x) <= reach && ABS (corner.y - self->aim.y) <= reach;
}

static void
follow_polygon (ShapesForm *self, const GwSheetStroke *stroke)
{
  GwTileset *tileset = gw_tileset_form_get_tileset (&self->form);
  GwPoint within = stroke->spot.within;
  guint n_corners = self->corners->len;
  GwTile tile;

  if (stroke->phase == GW_STROKE_CANCEL || !gw_tileset_find_tile (tileset, self->id, &tile))
    {
      abandon (&self->form);
      return;
    }

  /* A digit stands for a corner of the tile, the middle of a side, or its centre. */
  self->aim = stroke->by_key ? (GwCell){ (int) round (2 * within.x) * tile.area.width / 2,
                                         (int) round (2 * within.y) * tile.area.height / 2 }
                             : find_pixel (self, &tile, self->slot, &stroke->spot);
  if (stroke->phase != GW_STROKE_END)
    return;

  int reach = MIN (tile.area.width, tile.area.height) / CLOSING_SHARE;
  gboolean repeats = n_corners > 0 && aims_at_corner (self, n_corners - 1, 0);

  if (stroke->erases && n_corners > 1)
    g_array_set_size (self->corners, n_corners - 1);
  else if (stroke->erases)
    abandon (&self->form);
  else if (n_corners >= 3 && (repeats || aims_at_corner (self, 0, reach)))
    {
      gw_tile_add_polygon (tileset, tile.id, (const GwCell *) self->corners->data, n_corners);
      abandon (&self->form);
    }
  else if (!repeats)
    g_array_append_val (self->corners, self->aim);
}

static void
set_shape (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  abandon (form);
  gw_tileset_form_keep (form, spec, value);
  gw_tileset_model_notify (form->model);
}

static const GwChoice shape_choices[] = {
  { "rectangle", N_ ("Rectangle") },
  { "polygon", N_ ("Polygon") },
  { NULL },
};

static const GwFormField shape_field = {
  { N_ ("Shape"), NULL, GW_ATTRIBUTE_CHOICE, .name = "shape", .default_value = "rectangle",
    .choices = shape_choices },
  gw_tileset_form_recall,
  set_shape,
};

static gboolean
draws_polygons (GwTilesetForm *form)
{
  return g_str_equal (gw_tileset_form_get_kept (form, &shape_field), "polygon");
}

static void
paint (GwTilesetForm *form, const GwSheetStroke *stroke)
{
  ShapesForm *self = (ShapesForm *) form;

  if (stroke->phase == GW_STROKE_BEGIN && !stroke->erases && self->id == GW_NO_TILE)
    {
      self->id = stroke->start.id;
      self->slot = stroke->start.slot;
    }
  if (self->id == GW_NO_TILE)
    {
      self->hovered_id = stroke->spot.id;
      if (stroke->erases && gw_stroke_touches_tile (stroke))
        erase (self, stroke);
      return;
    }

  if (draws_polygons (form))
    {
      follow_polygon (self, stroke);
      return;
    }

  self->drawn = measure (self, stroke);
  if (stroke->phase == GW_STROKE_END && self->drawn.width > 0 && self->drawn.height > 0)
    gw_tile_add_rectangle (gw_tileset_form_get_tileset (form), self->id, &self->drawn);
  if (stroke->phase == GW_STROKE_END || stroke->phase == GW_STROKE_CANCEL)
    abandon (form);
}

static void
update (GwTilesetForm *form)
{
  gtk_label_set_text (
      ((ShapesForm *) form)->how,
      draws_polygons (form)
          ? _ ("Click each corner, then the first again. A right-click takes a corner back.")
          : _ ("Drag on a tile, or click to cover it."));
}

static GwTilesetForm *
make_form (GwTilesetModel *model)
{
  ShapesForm *self = gw_tileset_form_new (sizeof *self, model, _ ("Collision Shapes"));

  self->id = self->hovered_id = GW_NO_TILE;
  self->picture = (GwBox){ 0, 0, 1, 1 };
  gw_tileset_form_add (&self->form,
                       gw_hint_label_new (_ ("The parts of a tile that things bump into. Zoom in "
                                             "to draw them to the pixel.")));
  gw_tileset_form_add_fields (&self->form, &shape_field, 1);
  self->how = GTK_LABEL (gw_tileset_form_add (&self->form, gw_hint_label_new ("")));
  self->corners = g_array_new (FALSE, FALSE, sizeof (GwCell));
  g_object_set_data_full (G_OBJECT (self->form.panel), "corners", self->corners,
                          (GDestroyNotify) g_array_unref);
  self->form.update = update;
  return &self->form;
}

const GwSheetMode gw_shapes_mode = {
  .id = "shapes",
  .label = N_ ("Shapes"),
  .hint = N_ ("Drag a rectangle, or click a polygon’s corners; right-click removes a shape"),
  .step = N_ ("Edit Collision Shapes"),
  .key = GDK_KEY_r,
  .make_form = make_form,
  .decorate = decorate,
  .paint = paint,
  .abandon = abandon,
};
