/* The sheet's layout, scrolling and drawing. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-sheet-private.h"
#include "kit/gw-dialogs.h"

/* In the widget's pixels. The sizes of slots are for a tile's longer side. */
#define BORDER 16
#define MIN_SLOT 4
#define MAX_SLOT 1024
#define MIN_FITTED_SLOT 16
#define MAX_FITTED_SLOT 64
#define MIN_ROOMY_SLOT 32 /* so that a tile's marks can be read */
#define MAX_ROOMY_SLOT 128
#define COLLECTION_SLOT 64
#define COLLECTION_PADDING 3

G_DEFINE_FINAL_TYPE_WITH_CODE (GwSheet,
                               gw_sheet,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint decorate_signal;

static int
get_border (GwSheet *self)
{
  return self->roomy ? BORDER : 0;
}

/* A slot at a zoom of 1. */
static GwCell
get_unit (const GwTileset *tileset)
{
  if (tileset->columns == 0)
    return (GwCell){ COLLECTION_SLOT, COLLECTION_SLOT };
  return (GwCell){ MAX (tileset->tile_width, 1), MAX (tileset->tile_height, 1) };
}

static double
find_fitting_zoom (GwSheet *self, const GwTileset *tileset, GwCell room)
{
  GwCell unit = get_unit (tileset);
  double side = MAX (unit.x, unit.y);

  if (tileset->columns == 0)
    return self->roomy ? 2 : 1;

  double zoom = (double) room.x / unit.x / tileset->columns;

  if (self->roomy)
    zoom = fmin (zoom, room.y / (unit.y * ceil ((double) tileset->n_tiles / tileset->columns)));
  zoom = fmax (zoom, (self->roomy ? MIN_ROOMY_SLOT : MIN_FITTED_SLOT) / side);
  zoom = fmin (zoom, (self->roomy ? MAX_ROOMY_SLOT : MAX_FITTED_SLOT) / side);
  if (zoom < 1)
    return fmax (floor (zoom * unit.x), 1) / unit.x;
  /* Half steps keep pixel art regular without wasting half of a narrow panel. */
  return self->roomy ? floor (zoom) : floor (2 * zoom) / 2;
}

static void
configure (GtkAdjustment *adjustment, int content, int page)
{
  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0,
                              MAX (content, page), page * 0.1, page * 0.9, page);
}

static void
lay_out (GwSheet *self)
{
  const GwTileset *tileset = gw_tileset_model_get_tileset (self->model);
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  GwCell room = { width - 2 * get_border (self), height - 2 * get_border (self) };

  self->columns = self->rows = 0;
  if (tileset != NULL && tileset->n_tiles > 0)
    {
      self->zoom =
          self->chosen_zoom > 0 ? self->chosen_zoom : find_fitting_zoom (self, tileset, room);
      self->slot_width = MAX (1, (int) round (get_unit (tileset).x * self->zoom));
      self->slot_height = MAX (1, (int) round (get_unit (tileset).y * self->zoom));
      self->columns = tileset->columns > 0 ? tileset->columns : MAX (1, room.x / self->slot_width);
      self->columns = MIN (self->columns, (int) tileset->n_tiles);
      self->rows = ((int) tileset->n_tiles + self->columns - 1) / self->columns;
    }

  configure (self->adjustments[0], self->columns * self->slot_width + 2 * get_border (self), width);
  configure (self->adjustments[1], self->rows * self->slot_height + 2 * get_border (self), height);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Where the first slot starts. A roomy sheet that fits is centred. */
static double
get_origin (GwSheet *self, GtkOrientation orientation, int content)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];

  if (adjustment == NULL)
    return 0;
  return (self->roomy ? floor ((gtk_adjustment_get_upper (adjustment) - content) / 2) : 0) -
         round (gtk_adjustment_get_value (adjustment));
}

GwBox
gw_sheet_get_slot (GwSheet *self, GwCell slot)
{
  return (GwBox){
    get_origin (self, GTK_ORIENTATION_HORIZONTAL, self->columns * self->slot_width) +
        slot.x * self->slot_width,
    get_origin (self, GTK_ORIENTATION_VERTICAL, self->rows * self->slot_height) +
        slot.y * self->slot_height,
    self->slot_width,
    self->slot_height,
  };
}

int
gw_sheet_get_id (GwSheet *self, GwCell slot)
{
  const GwTileset *tileset = gw_tileset_model_get_tileset (self->model);
  guint index = slot.y * self->columns + slot.x;

  if (slot.x < 0 || slot.x >= self->columns || slot.y < 0 || index >= tileset->n_tiles)
    return GW_NO_TILE;
  return (int) g_array_index (tileset->ids, guint, index);
}

static void
draw_tile (GwSheet *self, cairo_t *cr, GwCell slot, guint id)
{
  GwSheetMark mark = { cr, GTK_WIDGET (self), .slot = gw_sheet_get_slot (self, slot) };
  GwBox inner = mark.slot;

  gw_tileset_find_tile (gw_tileset_model_get_tileset (self->model), id, &mark.tile);
  if (mark.tile.tileset->columns == 0 && inner.width > 4 * COLLECTION_PADDING)
    inner = (GwBox){ inner.x + COLLECTION_PADDING, inner.y + COLLECTION_PADDING,
                     inner.width - 2 * COLLECTION_PADDING, inner.height - 2 * COLLECTION_PADDING };

  cairo_set_source_rgba (cr, 0.5, 0.5, 0.52, 0.25);
  cairo_rectangle (cr, inner.x, inner.y, inner.width, inner.height);
  cairo_fill (cr);
  mark.picture = gw_tileset_model_draw_tile (self->model, cr, id, &inner);

  cairo_save (cr);
  g_signal_emit (self, decorate_signal, 0, &mark);
  cairo_restore (cr);

  if (self->roomy && mark.tile.tileset->columns > 0 && inner.width >= MIN_FITTED_SLOT)
    {
      cairo_set_source_rgba (cr, 0, 0, 0, 0.3);
      cairo_rectangle (cr, inner.x, inner.y + inner.height - 1, inner.width - 1, 1);
      cairo_rectangle (cr, inner.x + inner.width - 1, inner.y, 1, inner.height);
      cairo_fill (cr);
    }
}

static void
draw_frame (cairo_t *cr, GwBox box, const GdkRGBA *colour, double width)
{
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_rectangle (cr, box.x + width / 2, box.y + width / 2, box.width - width, box.height - width);
  cairo_stroke (cr);
}

static void
gw_sheet_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA white = { 1, 1, 1, 0.9f };
  GwSheet *self = GW_SHEET (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  GdkRGBA accent = gw_get_theme_colour (widget, "accent_bg_color");
  GwBox first = gw_sheet_get_slot (self, (GwCell){ 0, 0 });

  if (self->columns == 0)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  for (int y = MAX (0, -first.y / first.height); first.y + y * first.height < height; y++)
    for (int x = MAX (0, -first.x / first.width); first.x + x * first.width < width; x++)
      {
        int id = gw_sheet_get_id (self, (GwCell){ x, y });

        if (id == GW_NO_TILE)
          break;
        draw_tile (self, cr, (GwCell){ x, y }, id);
        if (gw_tileset_model_is_selected (self->model, id))
          {
            draw_frame (cr, gw_sheet_get_slot (self, (GwCell){ x, y }), &white, 3);
            draw_frame (cr, gw_sheet_get_slot (self, (GwCell){ x, y }), &accent, 2);
          }
      }

  if (self->stroke.by_key && gtk_widget_has_focus (widget))
    {
      draw_frame (cr, gw_sheet_get_slot (self, self->cursor), &white, 2);
      cairo_set_dash (cr, (double[]){ 3 }, 1, 0);
      draw_frame (cr, gw_sheet_get_slot (self, self->cursor), &(GdkRGBA){ .alpha = 1 }, 2);
    }
  cairo_destroy (cr);
}

static void
scroll_by (GtkAdjustment *adjustment, double distance)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + distance);
}

/* Whole numbers from 1 up, so that every pixel is as large as the next. */
static double
step_zoom (double zoom, int direction)
{
  if (direction > 0)
    return zoom < 1 ? exp2 (floor (log2 (zoom)) + 1)
                    : floor (zoom) + (zoom < 4 ? 1 : floor (zoom / 2));
  return zoom <= 1 ? exp2 (ceil (log2 (zoom)) - 1)
                   : ceil (zoom) - (zoom <= 4 ? 1 : floor (zoom / 3));
}

void
gw_sheet_zoom_at (GwSheet *self, int steps, GwPoint centre)
{
  if (self->columns == 0)
    return;

  GwBox before = gw_sheet_get_slot (self, (GwCell){ 0, 0 });
  double zoom = steps != 0 ? step_zoom (self->zoom, steps) : 0;
  double side = fmax (before.width, before.height) * zoom / self->zoom;

  if ((steps < 0 && side < MIN_SLOT) || (steps > 0 && side > MAX_SLOT))
    return;
  self->chosen_zoom = zoom;
  lay_out (self);

  GwBox after = gw_sheet_get_slot (self, (GwCell){ 0, 0 });

  scroll_by (self->adjustments[0],
             after.x + (centre.x - before.x) * after.width / before.width - centre.x);
  scroll_by (self->adjustments[1],
             after.y + (centre.y - before.y) * after.height / before.height - centre.y);
}

void
gw_sheet_zoom (GwSheet *self, int steps)
{
  double share = self->roomy ? 0.5 : 0;

  gw_sheet_zoom_at (self, steps,
                    (GwPoint){ gtk_widget_get_width (GTK_WIDGET (self)) * share,
                               gtk_widget_get_height (GTK_WIDGET (self)) * share });
}

double
gw_sheet_get_zoom (GwSheet *self)
{
  return self->zoom;
}

void
gw_sheet_show_slot (GwSheet *self, GwCell slot)
{
  GwBox box = gw_sheet_get_slot (self, slot);
  double x = box.x + gtk_adjustment_get_value (self->adjustments[0]);
  double y = box.y + gtk_adjustment_get_value (self->adjustments[1]);

  gtk_adjustment_clamp_page (self->adjustments[0], x, x + box.width);
  gtk_adjustment_clamp_page (self->adjustments[1], y, y + box.height);
}

gboolean
gw_sheet_scroll_to (GwSheet *self, guint id, graphene_rect_t *bounds)
{
  for (int i = 0; i < self->columns * self->rows; i++)
    {
      GwCell slot = { i % self->columns, i / self->columns };

      if (gw_sheet_get_id (self, slot) != (int) id)
        continue;
      gw_sheet_show_slot (self, slot);

      GwBox box = gw_sheet_get_slot (self, slot);

      *bounds = GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height);
      return TRUE;
    }
  return FALSE;
}

static void
gw_sheet_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (GW_SHEET (widget));
}

static void
gw_sheet_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, GW_SHEET (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
gw_sheet_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkAdjustment *adjustment = id <= PROP_VADJUSTMENT ? g_value_get_object (value) : NULL;

  if (id <= PROP_VADJUSTMENT)
    g_set_object (&GW_SHEET (object)->adjustments[id - PROP_HADJUSTMENT], adjustment);
  if (adjustment != NULL)
    g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                             object, G_CONNECT_SWAPPED);
}

static void
gw_sheet_finalize (GObject *object)
{
  GwSheet *self = GW_SHEET (object);

  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  g_object_unref (self->model);

  G_OBJECT_CLASS (gw_sheet_parent_class)->finalize (object);
}

static void
gw_sheet_class_init (GwSheetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = gw_sheet_get_property;
  object_class->set_property = gw_sheet_set_property;
  object_class->finalize = gw_sheet_finalize;
  widget_class->snapshot = gw_sheet_snapshot;
  widget_class->size_allocate = gw_sheet_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "tilesheet");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  decorate_signal = g_signal_new ("decorate", GW_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("stroke", GW_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
gw_sheet_init (GwSheet *self)
{
  self->zoom = 1;
  gw_sheet_init_input (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Tiles"),
                                  -1);
}

GwSheet *
gw_sheet_new (GwTilesetModel *model, gboolean roomy)
{
  GwSheet *self =
      g_object_new (GW_TYPE_SHEET, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->model = g_object_ref (model);
  self->roomy = roomy;
  g_signal_connect_object (model, "changed", G_CALLBACK (lay_out), self, G_CONNECT_SWAPPED);
  return self;
}
