/* Showing the collision shapes of tiles, and drawing rectangular ones. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-sheet-mode.h"
#include "kit/gw-labels.h"

typedef struct
{
  GwTilesetForm form;
  int id; /* of the tile that is being drawn on, or GW_NO_TILE */
  GwRect drawn;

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
  if ((int) mark->tile.id == self->id)
    {
      enter_pixels (mark);
      cairo_rectangle (mark->cr, self->drawn.x, self->drawn.y, self->drawn.width,
                       self->drawn.height);
      draw_path (mark, TRUE);
    }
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
paint (GwTilesetForm *form, const GwSheetStroke *stroke)
{
  ShapesForm *self = (ShapesForm *) form;

  if (stroke->phase == GW_STROKE_BEGIN && !stroke->erases)
    self->id = stroke->start.id;
  if (self->id == GW_NO_TILE)
    {
      self->hovered_id = stroke->spot.id;
      if (stroke->erases && gw_stroke_touches_tile (stroke))
        erase (self, stroke);
      return;
    }

  self->drawn = measure (self, stroke);
  if (stroke->phase == GW_STROKE_END && self->drawn.width > 0 && self->drawn.height > 0)
    gw_tile_add_rectangle (gw_tileset_form_get_tileset (form), self->id, &self->drawn);
  if (stroke->phase == GW_STROKE_END || stroke->phase == GW_STROKE_CANCEL)
    self->id = GW_NO_TILE;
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
  return &self->form;
}

const GwSheetMode gw_shapes_mode = {
  .id = "shapes",
  .label = N_ ("Shapes"),
  .hint = N_ ("Drag a rectangle on a tile, or click to cover it; right-click removes a shape"),
  .step = N_ ("Edit Collision Shapes"),
  .key = GDK_KEY_r,
  .make_form = make_form,
  .decorate = decorate,
  .paint = paint,
};
