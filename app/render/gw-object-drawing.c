/* Object layers: tiles, text, and the outlines of shapes. */

#include "render/gw-layer-drawing.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "world/gw-world-tools.h"

#define DEFAULT_COLOUR 0xffa0a0a4
#define LINE_WIDTH 1.5 /* screen pixels */
#define POINT_RADIUS 4.0
#define NUDGE (1.0 / 128) /* so that half a pixel rounds up, as in Tiled */
#define MAX_FONT_SIZE 1000

typedef struct
{
  const GwObject *object;
  GwPoint origin; /* where it now is */
} Placed;

static void
set_colour (cairo_t *cr, guint32 argb, double opacity)
{
  cairo_set_source_rgba (cr, (argb >> 16 & 0xff) / 255.0, (argb >> 8 & 0xff) / 255.0,
                         (argb & 0xff) / 255.0, (argb >> 24) / 255.0 * opacity);
}

static gboolean
has_value (const GwNode *node, const char *name, const char *value)
{
  return g_strcmp0 (gw_node_get (node, name), value) == 0;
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
  set_colour (cr, colour, object->layer->opacity);
  pango_layout_get_pixel_extents (layout, NULL, &used);
  cairo_move_to (cr,
                 (object->width - used.width) * get_alignment (text, "halign", "right") - used.x,
                 (object->height - used.height) * get_alignment (text, "valign", "bottom"));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* `pixel` is the size of one on the screen. */
static void
trace_shape (cairo_t *cr, const GwObject *object, double pixel)
{
  if (object->points != NULL)
    for (guint i = 0; i < object->points->len; i++)
      cairo_line_to (cr, g_array_index (object->points, GwPoint, i).x,
                     g_array_index (object->points, GwPoint, i).y);
  else if (fabs (object->width) < pixel && fabs (object->height) < pixel)
    cairo_arc (cr, 0, 0, POINT_RADIUS * pixel, 0, 2 * G_PI);
  else if (object->shape == GW_OBJECT_ELLIPSE && fabs (object->width) >= pixel &&
           fabs (object->height) >= pixel)
    {
      cairo_save (cr);
      cairo_scale (cr, object->width, object->height);
      cairo_arc (cr, 0.5, 0.5, 0.5, 0, 2 * G_PI);
      cairo_restore (cr);
    }
  else
    cairo_rectangle (cr, 0, 0, object->width, object->height);

  if (object->shape != GW_OBJECT_POLYLINE)
    cairo_close_path (cr);
}

static void
draw_shape (cairo_t *cr, const GwObject *object, double pixel)
{
  double opacity = object->layer->opacity;
  guint32 colour = DEFAULT_COLOUR;

  gw_parse_colour (gw_node_get (object->layer->node, "color"), &colour);
  cairo_new_path (cr);
  trace_shape (cr, object, pixel);
  if (object->shape != GW_OBJECT_POLYLINE)
    {
      set_colour (cr, colour, 0.2 * opacity);
      cairo_fill_preserve (cr);
    }

  /* A dark edge keeps the line visible on any ground. */
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, (LINE_WIDTH + 1.5) * pixel);
  set_colour (cr, 0xff000000, 0.35 * opacity);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, LINE_WIDTH * pixel);
  set_colour (cr, colour, opacity);
  cairo_stroke (cr);
}

/* No part of the object is further than this from its origin, however it is turned. */
static double
measure_reach (const GwObject *object)
{
  double reach = fabs (object->corner.x) + fabs (object->corner.y) + fabs (object->width) +
                 fabs (object->height);

  for (guint i = 0; object->points != NULL && i < object->points->len; i++)
    {
      GwPoint point = g_array_index (object->points, GwPoint, i);

      reach = MAX (reach, fabs (point.x) + fabs (point.y));
    }
  return object->shape == GW_OBJECT_TEXT ? reach + MAX_FONT_SIZE : reach;
}

static GwPoint
get_origin (const GwLevel *level, const GwObject *object, const GwWorld *world)
{
  GwObjectId id = world != NULL ? gw_world_find_node (world, object->node) : 0;

  if (id == 0)
    return object->origin;

  GwPoint moved = gw_level_cells_to_pixels (level, gw_world_get_displacement (world, id));

  return (GwPoint){ object->origin.x + moved.x, object->origin.y + moved.y };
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
      Placed placed = { object, get_origin (level, object, world) };
      double reach = measure_reach (object) + 2 * POINT_RADIUS * pixel;

      if (object->visible && placed.origin.x + reach > left && placed.origin.x - reach < right &&
          placed.origin.y + reach > top && placed.origin.y - reach < bottom)
        g_array_append_val (visible, placed);
    }

  if (!has_value (layer->node, "draworder", "index"))
    g_array_sort (visible, compare_depths);
  return visible;
}

void
gw_draw_object_layer (GwSprites *sprites,
                      cairo_t *cr,
                      const GwLevel *level,
                      const GwLayer *layer,
                      const GwWorld *world)
{
  GwPoint unit = { 1, 0 };

  cairo_device_to_user_distance (cr, &unit.x, &unit.y);

  double pixel = hypot (unit.x, unit.y);
  g_autoptr (GArray) visible = list_visible (cr, level, layer, world, pixel);
  GwTint tint = gw_layer_get_tint (layer);

  for (guint i = 0; i < visible->len; i++)
    {
      const Placed *placed = &g_array_index (visible, Placed, i);
      const GwObject *object = placed->object;

      cairo_save (cr);
      cairo_translate (cr, placed->origin.x + NUDGE * pixel, placed->origin.y + NUDGE * pixel);
      cairo_rotate (cr, object->rotation * G_PI / 180);
      if (object->shape == GW_OBJECT_TILE)
        {
          GwSprite sprite = gw_sprites_get_tile (sprites, &object->tile);
          GwBox box = { object->corner.x, object->corner.y, object->width, object->height };

          gw_sprite_stretch (&sprite, cr, &box, object->flips, tint);
        }
      else if (object->shape == GW_OBJECT_TEXT)
        draw_text (cr, object);
      else
        draw_shape (cr, object, pixel);
      cairo_restore (cr);
    }
}
