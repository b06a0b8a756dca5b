/* Boxes and text for the timeline. */

#include <math.h>

#include "gw-timeline-private.h"

#define TEXT_SCALE 0.82
#define MAX_LAYOUTS 1000
/* In pixels: text is cut to a multiple of this, so that its layouts can be used again. */
#define ROOM_STEP 6

GdkRGBA
gw_fade (GdkRGBA colour, double opacity)
{
  colour.alpha *= (float) opacity;
  return colour;
}

void
gw_timeline_fill (
    const GwTimelineBrush *brush, GdkRGBA colour, double x, double y, double width, double height)
{
  double left = round (fmax (x, 0)), right = round (fmin (x + width, brush->width));

  if (right > left)
    gtk_snapshot_append_color (brush->snapshot, &colour,
                               &GRAPHENE_RECT_INIT (left, y, right - left, height));
}

int
gw_layout_get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* `width` is -1 for no limit. */
static PangoLayout *
get_layout (GwTimelineView *self, const char *text, int width, gboolean is_bold)
{
  g_autofree char *key = g_strdup_printf ("%d %d %s", width, is_bold, text);
  PangoLayout *layout = g_hash_table_lookup (self->layouts, key);
  g_autoptr (PangoAttrList) attributes = NULL;

  if (layout != NULL)
    return layout;

  if (g_hash_table_size (self->layouts) >= MAX_LAYOUTS)
    g_hash_table_remove_all (self->layouts);

  attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_scale_new (TEXT_SCALE));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  if (is_bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));

  layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, width >= 0 ? width * PANGO_SCALE : -1);
  g_hash_table_insert (self->layouts, g_steal_pointer (&key), layout);
  return layout;
}

PangoLayout *
gw_timeline_lay_out (GwTimelineView *self, const char *text, double room, gboolean is_bold)
{
  PangoLayout *whole = get_layout (self, text, -1, is_bold);

  if (gw_layout_get_width (whole) <= room)
    return whole;
  return get_layout (self, text, (int) (room / ROOM_STEP) * ROOM_STEP, is_bold);
}

void
gw_timeline_write (
    const GwTimelineBrush *brush, PangoLayout *layout, GdkRGBA colour, double x, double y)
{
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  gtk_snapshot_save (brush->snapshot);
  gtk_snapshot_translate (brush->snapshot,
                          &GRAPHENE_POINT_INIT (round (x), round (y - height / 2.0)));
  gtk_snapshot_append_layout (brush->snapshot, layout, &colour);
  gtk_snapshot_restore (brush->snapshot);
}
