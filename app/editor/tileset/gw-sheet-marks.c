#include "gw-sheet-marks.h"

#include <math.h>

#include "render/gw-legend.h"

#define MIN_TEXT_SLOT 14
#define MIN_NUMBERED_PART 9

gboolean
gw_tile_has_flag (const GwNode *tile, const char *name)
{
  const char *text = gw_property_get_value (gw_properties_find (tile, name));
  gboolean value = FALSE;

  return text != NULL && gw_parse_boolean (text, &value) && value;
}

static double
get_badge_size (const GwSheetMark *mark)
{
  return round (CLAMP (mark->slot.width * 0.3, 4, 12));
}

/* Fills the path, and gives it an edge that shows on any picture. */
static void
finish_badge (cairo_t *cr, const GdkRGBA *colour)
{
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
gw_mark_solid (const GwSheetMark *mark)
{
  static const GdkRGBA red = { 0.88f, 0.11f, 0.14f, 1 }, blue = { 0.11f, 0.3f, 0.75f, 1 };
  double size = get_badge_size (mark);
  GwPoint corner = { mark->slot.x + mark->slot.width - 0.5, mark->slot.y + 0.5 };

  if (!gw_tile_has_flag (mark->tile.node, GW_PROPERTY_SOLID))
    return;

  if (gw_tile_has_flag (mark->tile.node, GW_PROPERTY_SEE_THROUGH))
    {
      cairo_new_sub_path (mark->cr);
      cairo_arc (mark->cr, corner.x - size / 2, corner.y + size / 2, size * 0.4, 0, 2 * G_PI);
      finish_badge (mark->cr, &blue);
      return;
    }
  cairo_move_to (mark->cr, corner.x, corner.y);
  cairo_rel_line_to (mark->cr, 0, size);
  cairo_rel_line_to (mark->cr, -size, -size);
  finish_badge (mark->cr, &red);
}

void
gw_mark_animated (const GwSheetMark *mark)
{
  double size = get_badge_size (mark);

  if (gw_node_get_child (mark->tile.node, "animation") == NULL)
    return;

  cairo_move_to (mark->cr, mark->slot.x + 2.5, mark->slot.y + mark->slot.height - 2.5);
  cairo_rel_line_to (mark->cr, 0, -size);
  cairo_rel_line_to (mark->cr, size * 0.85, size / 2);
  finish_badge (mark->cr, &(GdkRGBA){ 0.1f, 0.1f, 0.12f, 1 });
}

void
gw_mark_tint (const GwSheetMark *mark, const GdkRGBA *colour)
{
  gdk_cairo_set_source_rgba (mark->cr, colour);
  cairo_rectangle (mark->cr, mark->slot.x, mark->slot.y, mark->slot.width, mark->slot.height);
  cairo_fill (mark->cr);
}

void
gw_mark_text (const GwSheetMark *mark, const char *text)
{
  const GwBox *slot = &mark->slot;
  int width, height;

  if (slot->width < MIN_TEXT_SLOT)
    return;

  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (mark->sheet, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (
      attributes, pango_attr_size_new_absolute (CLAMP (slot->width * 0.3, 9, 13) * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, (slot->width - 4) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);

  double x = slot->x + floor ((slot->width - width) / 2), y = slot->y + slot->height - height - 2;

  cairo_set_source_rgba (mark->cr, 0, 0, 0, 0.72);
  cairo_rectangle (mark->cr, x - 2, y, width + 4, height);
  cairo_fill (mark->cr);
  cairo_set_source_rgb (mark->cr, 1, 1, 1);
  cairo_move_to (mark->cr, x, y);
  pango_cairo_show_layout (mark->cr, layout);
  cairo_new_path (mark->cr);
}

void
gw_mark_number (const GwSheetMark *mark, const GwBox *part, guint number, const GdkRGBA *ground)
{
  double side = MIN (part->width, part->height);
  gboolean is_light =
      gw_colour_is_light ((guint32) (ground->red * 255) << 16 |
                          (guint32) (ground->green * 255) << 8 | (guint32) (ground->blue * 255));
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  cairo_text_extents_t extents;

  if (side < MIN_NUMBERED_PART)
    return;

  /* Digits need no layout, and there may be a thousand in sight. */
  g_snprintf (text, sizeof text, "%u", number);
  cairo_select_font_face (mark->cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (mark->cr, MIN (side * (number < 10 ? 0.85 : 0.65), 13));
  cairo_text_extents (mark->cr, text, &extents);
  cairo_set_source_rgb (mark->cr, !is_light, !is_light, !is_light);
  cairo_move_to (mark->cr, round (part->x + (part->width - extents.x_advance) / 2),
                 round (part->y + (part->height - extents.y_bearing) / 2));
  cairo_show_text (mark->cr, text);
  cairo_new_path (mark->cr);
}
