/* Object layers: tiles, text, and the outlines of shapes. */

#include "render/gw-layer-drawing.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "world/gw-world-tools.h"

#define DEFAULT_COLOUR 0xff5cf2ff
#define LINE_WIDTH 2.0 /* screen pixels, like the next three */
#define EDGE_WIDTH 1.25
#define POINT_RADIUS 4.0
#define CORNER_RADIUS 2.5
#define MAX_FONT_SIZE 1000

typedef struct
{
  const GwObject *object;
  GwPoint origin; /* in the layer's pixels */
} Placed;

static gboolean
has_value (const GwNode *node, const char *name, const char *value)
{
  return g_strcmp0 (gw_node_get (node, name), value) == 0;
}

double
gw_object_get_opacity (const GwObject *object)
{
  double own = gw_node_get_number (object->node, "opacity",
                                   gw_node_get_number (object->template_node, "opacity", 1));

  return CLAMP (own, 0, 1);
}

static void
decorate (PangoLayout *layout, const GwNode *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (has_value (text, "underline", "1"))
    pango_attr_list_insert (attributes, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE));
  if (has_value (text, "strikeout", "1"))
    pango_attr_list_insert (attributes, pango_attr_strikethrough_new (TRUE));
  if (has_value (text, "kerning", "0"))
    pango_attr_list_insert (attributes, pango_attr_font_features_new ("kern=0"));
  pango_layout_set_attributes (layout, attributes);
}

static PangoLayout *
make_layout (cairo_t *cr, const GwNode *text, double width)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  const char *family = gw_node_get (text, "fontfamily"), *content = gw_node_get (text, NULL);
  double size = gw_node_get_number (text, "pixelsize", 16);

  pango_font_description_set_family (font, family != NULL ? family : "sans-serif");
  pango_font_description_set_absolute_size (font, CLAMP (size, 1, MAX_FONT_SIZE) * PANGO_SCALE);
  if (has_value (text, "bold", "1"))
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  if (has_value (text, "italic", "1"))
    pango_font_description_set_style (font, PANGO_STYLE_ITALIC);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, content != NULL ? content : "", -1);
  decorate (layout, text);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  if (has_value (text, "wrap", "1"))
    pango_layout_set_width (layout, (int) CLAMP (width * PANGO_SCALE, 1, G_MAXINT / 2));
  pango_layout_set_justify (layout, has_value (text, "halign", "justify"));
  pango_layout_set_alignment (layout, has_value (text, "halign", "center")  ? PANGO_ALIGN_CENTER
                                      : has_value (text, "halign", "right") ? PANGO_ALIGN_RIGHT
                                                                            : PANGO_ALIGN_LEFT);
  return layout;
}

/* The share of the spare room that goes before the text. */
static double
get_alignment (const GwNode *text, const char *name, const char *far_side)
{
  return has_value (text, name, "center") ? 0.5 : has_value (text, name, far_side);
}

static void
draw_text (cairo_t *cr, const GwObject *object)
{
  const GwNode *own = gw_node_get_child (object->node, "text");
  const GwNode *text = own != NULL ? own : gw_node_get_child (object->template_node, "text");
  g_autoptr (PangoLayout) layout = make_layout (cr, text, object->width);
  guint32 colour = 0xff000000;
  PangoRectangle used;

  gw_parse_colour (gw_node_get (text, "color"), &colour);
  gw_set_source_colour (cr, colour, object->layer->opacity * gw_object_get_opacity (object));
  pango_layout_get_pixel_extents (layout, NULL, &used);
  cairo_move_to (cr,
                 (object->width - used.width) * get_alignment (text, "halign", "right") - used.x,
                 (object->height - used.height) * get_alignment (text, "valign", "bottom"));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

GwBox
gw_object_get_tile_box (const GwObject *object)
{
  const GwTile *tile = &object->tile;
  GwBox box = { object->corner.x, object->corner.y, object->width, object->height };

  if (tile->tileset != NULL && tile->tileset->keeps_aspect)
    {
      box = gw_tile_fit (tile, (GwPoint){ object->width, object->height });
      box.x -= object->width * tile->tileset->alignment.x;
      box.y -= object->height * tile->tileset->alignment.y;
    }
  return box;
}

static void
draw_tile (GwSprites *sprites, cairo_t *cr, const GwObject *object, GwTint tint)
{
  GwSprite sprite = gw_sprites_get_tile (sprites, &object->tile);
  GwBox box = gw_object_get_tile_box (object);

  gw_sprite_stretch (
      &sprite, cr, &box, object->flips,
      gw_tint_multiply (tint, gw_tint_from_opacity (gw_object_get_opacity (object))));
}

static void
trace_dot (cairo_t *cr, GwPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

/* A line's dots show where it turns, and the largest where it starts. A shape too small to see is
 * a dot. `pixel` is the size of one on the screen. */
static void
trace_dots (cairo_t *cr, const GwObject *object, const GArray *outline, double pixel, double edge)
{
  const GwPoint *points = (const GwPoint *) outline->data;

  if (object->shape == GW_OBJECT_POINT ||
      (object->points == NULL && fabs (object->width) < pixel && fabs (object->height) < pixel))
    trace_dot (cr, points[0], POINT_RADIUS * pixel + edge);

  for (guint i = 0; object->points != NULL && i < outline->len; i++)
    if (i == 0 || hypot (points[i].x - points[i - 1].x, points[i].y - points[i - 1].y) >
                      8 * CORNER_RADIUS * pixel)
      trace_dot (cr, points[i], (i == 0 ? POINT_RADIUS : CORNER_RADIUS) * pixel + edge);
}

static void
trace_outline (cairo_t *cr, const GwObject *object, const GArray *outline)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < outline->len; i++)
    cairo_line_to (cr, g_array_index (outline, GwPoint, i).x,
                   g_array_index (outline, GwPoint, i).y);
  if (object->shape != GW_OBJECT_POLYLINE)
    cairo_close_path (cr);
}

static gboolean
is_dark (guint32 colour)
{
  return 0.3 * (colour >> 16 & 0xff) + 0.59 * (colour >> 8 & 0xff) + 0.11 * (colour & 0xff) < 64;
}

/* An edge of the opposite brightness keeps the line visible on any art. */
static void
draw_shape (cairo_t *cr, const GwObject *object, double pixel, double strength)
{
  g_autoptr (GArray) outline = gw_object_get_outline (object);
  double opacity = strength * object->layer->opacity * gw_object_get_opacity (object);
  guint32 colour = DEFAULT_COLOUR;

  gw_parse_colour (gw_node_get (object->layer->node, "color"), &colour);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int pass = 0; pass < 2; pass++)
    {
      double edge = pass == 0 ? EDGE_WIDTH * pixel : 0;

      gw_set_source_colour (cr,
                            pass == 1          ? colour
                            : is_dark (colour) ? 0xe0ffffff
                                               : 0xe0101018,
                            opacity);
      cairo_set_line_width (cr, LINE_WIDTH * pixel + 2 * edge);
      trace_outline (cr, object, outline);
      cairo_stroke (cr);
      trace_dots (cr, object, outline, pixel, edge);
      cairo_fill (cr);
    }
}

double
gw_object_measure_reach (const GwObject *object)
{
  double reach = fabs (object->corner.x) + fabs (object->corner.y) + fabs (object->width) +
                 fabs (object->height);

  for (guint i = 0; object->points != NULL && i < object->points->len; i++)
    {
      GwPoint point = g_array_index (object->points, GwPoint, i);

      reach = MAX (reach, fabs (point.x) + fabs (point.y));
    }
  if (object->level->orientation == GW_ORIENTATION_ISOMETRIC)
    reach *= MAX (1, (double) object->level->tile_width / object->level->tile_height);
  return object->shape == GW_OBJECT_TEXT ? reach + MAX_FONT_SIZE : reach;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const Placed *first = a, *second = b;

  return (first->origin.y > second->origin.y) - (first->origin.y < second->origin.y);
}

/* The Placed objects that may touch the clip, the furthest back first. */
static GArray *
list_visible (
    cairo_t *cr, const GwLevel *level, const GwLayer *layer, const GwWorld *world, double pixel)
{
  GArray *visible = g_array_new (FALSE, FALSE, sizeof (Placed));
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (guint i = 0; i < layer->objects->len; i++)
    {
      const GwObject *object = layer->objects->pdata[i];
      Placed placed = { object, gw_level_stored_to_pixels (level, object->origin) };
      double reach = gw_object_measure_reach (object) + 2 * POINT_RADIUS * pixel;

      if (object->visible && placed.origin.x + reach > left && placed.origin.x - reach < right &&
          placed.origin.y + reach > top && placed.origin.y - reach < bottom &&
          (world == NULL || gw_world_find_node (world, object->node) == 0))
        g_array_append_val (visible, placed);
    }

  if (!has_value (layer->node, "draworder", "index"))
    g_array_sort (visible, compare_depths);
  return visible;
}

double
gw_measure_pixel (cairo_t *cr)
{
  GwPoint unit = { 1, 0 };

  cairo_device_to_user_distance (cr, &unit.x, &unit.y);
  return hypot (unit.x, unit.y);
}

static void
enter_object (cairo_t *cr, const GwObject *object, GwPoint origin, double pixel)
{
  cairo_translate (cr, origin.x + GW_NUDGE * pixel, origin.y + GW_NUDGE * pixel);
  cairo_rotate (cr, object->rotation * G_PI / 180);
}

void
gw_draw_plain_object (cairo_t *cr, const GwObject *object, double pixel, double opacity)
{
  cairo_save (cr);
  if (object->shape == GW_OBJECT_TEXT)
    {
      enter_object (cr, object, gw_object_to_pixels (object, (GwPoint){ 0, 0 }), pixel);
      draw_text (cr, object);
    }
  else
    draw_shape (cr, object, pixel, opacity);
  cairo_restore (cr);
}

void
gw_draw_object_layer (GwSprites *sprites,
                      cairo_t *cr,
                      const GwLevel *level,
                      const GwLayer *layer,
                      const GwWorld *world)
{
  double pixel = gw_measure_pixel (cr);
  g_autoptr (GArray) visible = list_visible (cr, level, layer, world, pixel);
  GwTint tint = gw_layer_get_tint (layer);

  for (guint i = 0; i < visible->len; i++)
    {
      const Placed *placed = &g_array_index (visible, Placed, i);

      cairo_save (cr);
      if (placed->object->shape == GW_OBJECT_TILE)
        {
          enter_object (cr, placed->object, placed->origin, pixel);
          draw_tile (sprites, cr, placed->object, tint);
        }
      else
        {
          cairo_translate (cr, -layer->offset.x, -layer->offset.y);
          gw_draw_plain_object (cr, placed->object, pixel, 1);
        }
      cairo_restore (cr);
    }
}
