#include "gw-tile-sheet.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/gw-dialogs.h"

/* In the widget's pixels, for a tile's longer side. */
#define MIN_SLOT 16
#define MAX_SLOT 64
#define COLLECTION_COLUMNS 4

struct _GwTileSheet
{
  GtkWidget parent_instance;

  GwLevelSession *session;
  GtkWidget *canvas; /* weak */
  guint index;
  GwCell anchor; /* the corners of what was chosen last, in slots */
  GwCell cursor;
};

G_DEFINE_FINAL_TYPE (GwTileSheet, gw_tile_sheet, GTK_TYPE_WIDGET)

static guint chosen_signal;

typedef struct
{
  const GwTileset *tileset; /* NULL if there is nothing to show */
  int columns;
  int rows;
  int slot_width;
  int slot_height;
} Layout;

static Layout
lay_out (GwTileSheet *self, int width)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  const GwTileset *tileset = level != NULL && self->index < level->tilesets->len
                                 ? level->tilesets->pdata[self->index]
                                 : NULL;

  if (tileset == NULL || tileset->ids == NULL || tileset->ids->len == 0)
    return (Layout){ NULL };

  Layout layout = { tileset, tileset->columns > 0 ? tileset->columns : COLLECTION_COLUMNS };
  int side = MAX (1, MAX (tileset->tile_width, tileset->tile_height));
  int slot = CLAMP (width / layout.columns, MIN_SLOT, MAX_SLOT);

  layout.rows = ((int) tileset->ids->len + layout.columns - 1) / layout.columns;
  layout.slot_width = layout.slot_height = slot;
  if (tileset->columns > 0)
    {
      /* Half steps keep pixel art regular without wasting half of the panel. */
      double zoom = slot >= side ? floor (2.0 * slot / side) / 2 : (double) slot / side;

      layout.slot_width = MAX (1, (int) round (tileset->tile_width * zoom));
      layout.slot_height = MAX (1, (int) round (tileset->tile_height * zoom));
    }
  return layout;
}

static Layout
get_layout (GwTileSheet *self)
{
  return lay_out (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

static guint32
get_gid (const Layout *layout, int x, int y)
{
  const GArray *ids = layout->tileset->ids;
  guint index = y * layout->columns + x;

  return index < ids->len ? layout->tileset->first_gid + g_array_index (ids, guint, index) : 0;
}

static graphene_rect_t
get_slot (const Layout *layout, int x, int y)
{
  return GRAPHENE_RECT_INIT (x * layout->slot_width, y * layout->slot_height, layout->slot_width,
                             layout->slot_height);
}

static void
draw_solid_badge (cairo_t *cr, const graphene_rect_t *slot)
{
  double size = round (CLAMP (slot->size.width * 0.3, 6, 11));
  double right = slot->origin.x + slot->size.width;

  cairo_move_to (cr, right, slot->origin.y);
  cairo_rel_line_to (cr, 0, size);
  cairo_rel_line_to (cr, -size, -size);
  cairo_set_source_rgb (cr, 0.88, 0.11, 0.14);
  cairo_fill (cr);

  cairo_move_to (cr, right, slot->origin.y + size);
  cairo_rel_line_to (cr, -size, -size);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_tile (GwTileSheet *self, cairo_t *cr, guint32 gid, const graphene_rect_t *slot)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  gboolean solid = FALSE;
  GwTile tile;

  if (!gw_level_find_tile (level, gid, &tile))
    return;

  int width = MAX (tile.area.width, 1);
  int height = MAX (tile.area.height, 1);
  double zoom = fminf (slot->size.width / width, slot->size.height / height);

  cairo_save (cr);
  cairo_translate (cr, slot->origin.x + round ((slot->size.width - width * zoom) / 2),
                   slot->origin.y + slot->size.height);
  cairo_scale (cr, zoom, zoom);
  gw_level_painter_draw_tile (gw_level_session_get_painter (self->session), cr, level, gid,
                              -tile.tileset->offset.x, -tile.tileset->offset.y);
  cairo_restore (cr);

  const char *value = gw_property_get_value (gw_properties_find (tile.node, GW_PROPERTY_SOLID));
  if (value != NULL && gw_parse_boolean (value, &solid) && solid)
    draw_solid_badge (cr, slot);
}

static void
snapshot_choice (GwTileSheet *self, GtkSnapshot *snapshot, const Layout *layout)
{
  static const GdkRGBA white = { 1, 1, 1, 0.9f };
  const GwStamp *stamp = gw_level_session_get_stamp (self->session);
  g_autoptr (GHashTable) chosen = g_hash_table_new (NULL, NULL);
  GdkRGBA accent = gw_get_theme_colour (GTK_WIDGET (self), "accent_bg_color");

  for (int i = 0; stamp != NULL && i < stamp->width * stamp->height; i++)
    if (stamp->gids[i] != 0)
      g_hash_table_add (chosen, GUINT_TO_POINTER (stamp->gids[i] & GW_GID_MASK));

  for (int y = 0; y < layout->rows; y++)
    for (int x = 0; x < layout->columns; x++)
      if (g_hash_table_contains (chosen, GUINT_TO_POINTER (get_gid (layout, x, y))))
        {
          GskRoundedRect frame = { get_slot (layout, x, y) };

          gtk_snapshot_append_inset_shadow (snapshot, &frame, &white, 0, 0, 3, 0);
          gtk_snapshot_append_inset_shadow (snapshot, &frame, &accent, 0, 0, 2, 0);
        }
}

static void
gw_tile_sheet_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA ground = { 0.5f, 0.5f, 0.52f, 0.25f };
  GwTileSheet *self = GW_TILE_SHEET (widget);
  Layout layout = get_layout (self);

  if (layout.tileset == NULL)
    return;

  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, layout.columns * layout.slot_width,
                                               layout.rows * layout.slot_height);
  gtk_snapshot_append_color (snapshot, &ground, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  for (int y = 0; y < layout.rows; y++)
    for (int x = 0; x < layout.columns; x++)
      {
        graphene_rect_t slot = get_slot (&layout, x, y);
        draw_tile (self, cr, get_gid (&layout, x, y), &slot);
      }
  cairo_destroy (cr);
  snapshot_choice (self, snapshot, &layout);
}

static GtkSizeRequestMode
gw_tile_sheet_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
gw_tile_sheet_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  Layout layout = lay_out (GW_TILE_SHEET (widget), across ? 0 : for_size);

  *minimum = *natural =
      across ? layout.columns * layout.slot_width : layout.rows * layout.slot_height;
}

static GwCell
clamp_slot (const Layout *layout, int x, int y)
{
  return (GwCell){ CLAMP (x, 0, layout->columns - 1), CLAMP (y, 0, layout->rows - 1) };
}

static void
choose (GwTileSheet *self, const Layout *layout, GwCell slot, gboolean extend)
{
  self->cursor = clamp_slot (layout, slot.x, slot.y);
  self->anchor = extend ? clamp_slot (layout, self->anchor.x, self->anchor.y) : self->cursor;

  GwRect area = gw_rect_from_corners (self->anchor, self->cursor);
  g_autofree GwStamp *stamp = gw_stamp_new (area.width, area.height);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      stamp->gids[y * area.width + x] = get_gid (layout, area.x + x, area.y + y);
  if (gw_stamp_get_first (stamp) == 0)
    return;

  gw_level_session_set_stamp (self->session, g_steal_pointer (&stamp));
  g_signal_emit (self, chosen_signal, 0);
}

static void
choose_at (GwTileSheet *self, double x, double y, gboolean extend)
{
  Layout layout = get_layout (self);

  if (layout.tileset != NULL)
    choose (self, &layout,
            (GwCell){ (int) (x / layout.slot_width), (int) (y / layout.slot_height) }, extend);
}

static void
on_drag_begin (GwTileSheet *self, double x, double y, GtkEventController *gesture)
{
  if (self->canvas != NULL)
    gtk_widget_grab_focus (self->canvas);
  choose_at (self, x, y,
             (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK) != 0);
}

static void
on_drag_update (GwTileSheet *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (gtk_gesture_drag_get_start_point (gesture, &x, &y) && (dx != 0 || dy != 0))
    choose_at (self, x + dx, y + dy, TRUE);
}

static void
scroll_to_slot (GwTileSheet *self, const graphene_rect_t *slot)
{
  GtkScrollable *view = GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self)));

  gtk_adjustment_clamp_page (gtk_scrollable_get_hadjustment (view), slot->origin.x,
                             slot->origin.x + slot->size.width);
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (view), slot->origin.y,
                             slot->origin.y + slot->size.height);
}

static gboolean
on_key_pressed (GwTileSheet *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  Layout layout = get_layout (self);
  GwCell slot = self->cursor;

  if (layout.tileset == NULL || (modifiers & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    slot.x += keyval == GDK_KEY_Left ? -1 : 1;
  else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    slot.y += keyval == GDK_KEY_Up ? -1 : 1;
  else if (keyval != GDK_KEY_space && keyval != GDK_KEY_Return)
    return GDK_EVENT_PROPAGATE;

  slot = clamp_slot (&layout, slot.x, slot.y);
  graphene_rect_t bounds = get_slot (&layout, slot.x, slot.y);
  scroll_to_slot (self, &bounds);
  choose (self, &layout, slot, (modifiers & GDK_SHIFT_MASK) != 0);
  return GDK_EVENT_STOP;
}

static void
gw_tile_sheet_finalize (GObject *object)
{
  GwTileSheet *self = GW_TILE_SHEET (object);

  g_clear_weak_pointer (&self->canvas);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_tile_sheet_parent_class)->finalize (object);
}

static void
gw_tile_sheet_class_init (GwTileSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_tile_sheet_finalize;
  widget_class->snapshot = gw_tile_sheet_snapshot;
  widget_class->get_request_mode = gw_tile_sheet_get_request_mode;
  widget_class->measure = gw_tile_sheet_measure;
  gtk_widget_class_set_css_name (widget_class, "tilesheet");

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_tile_sheet_init (GwTileSheet *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Tiles"),
                                  -1);
}

GwTileSheet *
gw_tile_sheet_new (GwLevelSession *session, GtkWidget *canvas)
{
  GwTileSheet *self = g_object_new (GW_TYPE_TILE_SHEET, "focusable", TRUE, NULL);

  self->session = g_object_ref (session);
  g_set_weak_pointer (&self->canvas, canvas);
  return self;
}

void
gw_tile_sheet_show (GwTileSheet *self, guint tileset)
{
  self->index = tileset;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

gboolean
gw_tile_sheet_scroll_to (GwTileSheet *self, guint id, graphene_rect_t *bounds)
{
  Layout layout = get_layout (self);

  for (int y = 0; y < layout.rows; y++)
    for (int x = 0; x < layout.columns; x++)
      if (get_gid (&layout, x, y) == layout.tileset->first_gid + id)
        {
          *bounds = get_slot (&layout, x, y);
          scroll_to_slot (self, bounds);
          return TRUE;
        }
  return FALSE;
}
