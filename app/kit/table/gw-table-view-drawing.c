/* Where a table view's cells lie, and how they look. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/gw-dialogs.h"
#include "kit/table/gw-table-view-private.h"

#define PADDING 8
#define ARROW_WIDTH 12
#define MIN_COLUMN_WIDTH 84
#define MAX_COLUMN_WIDTH 280
#define MIN_ENTRY_WIDTH 140
/* Columns are fitted to this many rows from the top, and the cursor's. */
#define MEASURED_ROWS 100
#define MAX_DRAWN_CHARACTERS 100

typedef struct
{
  GwTableView *view;
  GtkSnapshot *snapshot;
  PangoLayout *plain;
  PangoLayout *bold;
  GdkRGBA ink, paper, accent;
  float width, height;
  GwTableSpot first, last; /* in sight */
} Painter;

static PangoLayout *
make_layout (GwTableView *self, PangoWeight weight)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static void
set_text (PangoLayout *layout, const char *text)
{
  const char *end = text;

  for (int i = 0; i < MAX_DRAWN_CHARACTERS && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  pango_layout_set_text (layout, text, end - text);
}

static int
measure_text (PangoLayout *layout, const char *text)
{
  int width;

  set_text (layout, text);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width + 2 * PADDING;
}

static int
measure_column (GwTableView *self, int column, PangoLayout *plain, PangoLayout *bold)
{
  const char *longest = gw_table_view_get_text (self, (GwTableSpot){ column, self->cursor.place });
  int balance = 0; /* of numbers against words */
  int width;

  for (int row = 0; row < MIN (self->n_rows, MEASURED_ROWS); row++)
    {
      const char *cell = gw_table_get_cell (self->table, row, column);

      if (strlen (cell) > strlen (longest))
        longest = cell;
      if (!gw_table_is_missing (cell))
        balance += gw_table_looks_like_number (cell) ? 1 : -1;
    }
  self->is_numeric[column] = balance > 0;
  /* The longest need not be the widest. */
  width = measure_text (plain, longest) + PADDING;
  width =
      MAX (width, measure_text (bold, gw_table_get_heading (self->table, column)) + ARROW_WIDTH);
  return CLAMP (width, MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH);
}

void
gw_table_view_measure_columns (GwTableView *self)
{
  g_autoptr (PangoLayout) plain = make_layout (self, PANGO_WEIGHT_NORMAL);
  g_autoptr (PangoLayout) bold = make_layout (self, PANGO_WEIGHT_BOLD);
  g_autofree char *last_number = g_strdup_printf ("%02d", self->n_rows);

  self->edges = g_renew (int, self->edges, self->n_columns + 1);
  self->is_numeric = g_renew (gboolean, self->is_numeric, self->n_columns);
  self->edges[0] = measure_text (bold, last_number);
  pango_layout_get_pixel_size (bold, NULL, &self->row_height);
  self->row_height += PADDING;
  for (int column = 0; column < self->n_columns; column++)
    self->edges[column + 1] = self->edges[column] + measure_column (self, column, plain, bold);
}

static double
get_scroll (GwTableView *self, GtkOrientation orientation)
{
  return round (gtk_adjustment_get_value (self->adjustments[orientation]));
}

graphene_rect_t
gw_table_view_get_bounds (GwTableView *self, GwTableSpot spot)
{
  double left = spot.column < 0
                    ? 0
                    : self->edges[spot.column] - get_scroll (self, GTK_ORIENTATION_HORIZONTAL);
  double top = spot.place < 0 ? 0
                              : (spot.place + 1.0) * self->row_height -
                                    get_scroll (self, GTK_ORIENTATION_VERTICAL);
  int width = self->edges[spot.column + 1] - (spot.column < 0 ? 0 : self->edges[spot.column]);

  return GRAPHENE_RECT_INIT (left, top, width, self->row_height);
}

GwTableSpot
gw_table_view_find_spot (GwTableView *self, double x, double y)
{
  GwTableSpot spot = { -1, GW_HEADER_PLACE };

  while (x >= self->edges[0] && spot.column < self->n_columns &&
         x + get_scroll (self, GTK_ORIENTATION_HORIZONTAL) >= self->edges[spot.column + 1])
    spot.column++;
  if (y >= self->row_height)
    spot.place = (int) ((y + get_scroll (self, GTK_ORIENTATION_VERTICAL)) / self->row_height) - 1;
  return spot;
}

static void
configure (GwTableView *self, GtkOrientation orientation, double extent, int size)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];

  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0,
                            MAX (extent, size), self->row_height, 0.9 * size, size);
}

/* The header and the row numbers cover the start of each range. */
static void
show_cursor (GwTableView *self)
{
  gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                             self->edges[self->cursor.column] - self->edges[0],
                             self->edges[self->cursor.column + 1]);
  gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_VERTICAL],
                             (double) self->cursor.place * self->row_height,
                             (self->cursor.place + 2.0) * self->row_height);
}

void
gw_table_view_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwTableView *self = GW_TABLE_VIEW (widget);

  self->is_allocating = TRUE;
  configure (self, GTK_ORIENTATION_HORIZONTAL, self->edges[self->n_columns], width);
  configure (self, GTK_ORIENTATION_VERTICAL, (self->n_rows + 2.0) * self->row_height, height);
  if (self->must_show_cursor && self->n_columns > 0)
    show_cursor (self);
  self->must_show_cursor = FALSE;
  self->is_allocating = FALSE;

  if (gtk_widget_get_visible (self->entry))
    {
      graphene_rect_t cell = gw_table_view_get_bounds (self, self->cursor);
      GtkRequisition least;

      gtk_widget_get_preferred_size (self->entry, &least, NULL);
      least.width = MAX (MAX (least.width, MIN_ENTRY_WIDTH), cell.size.width);
      least.height = MAX (least.height, self->row_height);
      gtk_widget_size_allocate (self->entry,
                                &(GtkAllocation){ MIN (cell.origin.x, width - least.width),
                                                  cell.origin.y, least.width, least.height },
                                -1);
    }
  gtk_popover_present (GTK_POPOVER (self->menu));
}

static GdkRGBA
fade (GdkRGBA colour, float alpha)
{
  colour.alpha *= alpha;
  return colour;
}

static void
fill (Painter *painter, GdkRGBA colour, float x, float y, float width, float height)
{
  gtk_snapshot_append_color (painter->snapshot, &colour, &GRAPHENE_RECT_INIT (x, y, width, height));
}

static void
draw_text (Painter *painter,
           PangoLayout *layout,
           const char *text,
           graphene_rect_t cell,
           gboolean is_at_right,
           GdkRGBA colour)
{
  int height;

  if (*text == '\0')
    return;
  set_text (layout, text);
  pango_layout_set_width (layout, (cell.size.width - 2 * PADDING) * PANGO_SCALE);
  pango_layout_set_alignment (layout, is_at_right ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  pango_layout_get_pixel_size (layout, NULL, &height);

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (
      painter->snapshot,
      &GRAPHENE_POINT_INIT (cell.origin.x + PADDING,
                            cell.origin.y + floorf ((cell.size.height - height) / 2)));
  gtk_snapshot_append_layout (painter->snapshot, layout, &colour);
  gtk_snapshot_restore (painter->snapshot);
}

static void
draw_cursor (Painter *painter)
{
  GwTableView *view = painter->view;
  GdkRGBA colour =
      gtk_widget_has_focus (GTK_WIDGET (view)) ? painter->accent : fade (painter->ink, 0.4F);
  graphene_rect_t cell = gw_table_view_get_bounds (view, view->cursor);
  GskRoundedRect outline;

  gtk_snapshot_append_border (
      painter->snapshot, gsk_rounded_rect_init_from_rect (&outline, &cell, 0),
      (float[]){ 2, 2, 2, 2 }, (GdkRGBA[]){ colour, colour, colour, colour });
}

static void
draw_row (Painter *painter, int place)
{
  GwTableView *view = painter->view;
  GwTableSpot first, last;

  gw_table_view_get_selection (view, &first, &last);
  for (int column = painter->first.column; column <= painter->last.column; column++)
    {
      GwTableSpot spot = { column, place };
      graphene_rect_t cell = gw_table_view_get_bounds (view, spot);
      const char *text = gw_table_view_get_text (view, spot);

      if (place >= first.place && place <= last.place)
        fill (
            painter,
            fade (painter->accent, column >= first.column && column <= last.column ? 0.2F : 0.07F),
            cell.origin.x, cell.origin.y, cell.size.width, cell.size.height);
      if (place == view->n_rows && column == 0)
        draw_text (painter, painter->plain, _ ("New row"), cell, FALSE, fade (painter->ink, 0.55F));
      draw_text (painter, painter->plain, text, cell, view->is_numeric[column],
                 fade (painter->ink, gw_table_is_missing (text) ? 0.55F : 1));
    }
}

static void
draw_heading (Painter *painter, int column)
{
  GwTableView *view = painter->view;
  GwTableSpot spot = { column, GW_HEADER_PLACE };
  graphene_rect_t cell = gw_table_view_get_bounds (view, spot);
  gboolean is_numeric = view->is_numeric[column];

  if (column == view->sorted_column)
    {
      draw_text (painter, painter->plain, view->is_descending ? "▾" : "▴", cell, !is_numeric,
                 painter->accent);
      cell.origin.x += is_numeric ? ARROW_WIDTH : 0;
      cell.size.width -= ARROW_WIDTH;
    }
  draw_text (painter, painter->bold, gw_table_view_get_text (view, spot), cell, is_numeric,
             painter->ink);
}

static void
draw_margin (Painter *painter, float width, float height)
{
  fill (painter, painter->paper, 0, 0, width, height);
  fill (painter, fade (painter->ink, 0.05F), 0, 0, width, height);
}

static void
draw_row_numbers (Painter *painter)
{
  GwTableView *view = painter->view;

  draw_margin (painter, view->edges[0], painter->height);
  for (int place = painter->first.place; place <= painter->last.place; place++)
    {
      gboolean is_picked = place == view->cursor.place;
      g_autofree char *number =
          place < view->n_rows ? g_strdup_printf ("%u", view->rows[place] + 1) : g_strdup ("+");

      draw_text (painter, is_picked ? painter->bold : painter->plain, number,
                 gw_table_view_get_bounds (view, (GwTableSpot){ -1, place }), TRUE,
                 fade (painter->ink, is_picked ? 1 : 0.55F));
    }
}

static void
draw_lines (Painter *painter)
{
  GwTableView *view = painter->view;
  graphene_rect_t end = gw_table_view_get_bounds (view, painter->last);
  GdkRGBA colour = fade (painter->ink, 0.12F);

  for (int place = painter->first.place; place <= painter->last.place; place++)
    fill (painter, colour, 0,
          gw_table_view_get_bounds (view, (GwTableSpot){ 0, place }).origin.y + end.size.height - 1,
          end.origin.x + end.size.width, 1);
  for (int column = painter->first.column; column <= painter->last.column; column++)
    fill (painter, colour,
          view->edges[column + 1] - get_scroll (view, GTK_ORIENTATION_HORIZONTAL) - 1, 0, 1,
          end.origin.y + end.size.height);
}

void
gw_table_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwTableView *self = GW_TABLE_VIEW (widget);
  g_autoptr (PangoLayout) plain = make_layout (self, PANGO_WEIGHT_NORMAL);
  g_autoptr (PangoLayout) bold = make_layout (self, PANGO_WEIGHT_BOLD);
  Painter painter = {
    .view = self,
    .snapshot = snapshot,
    .plain = plain,
    .bold = bold,
    .ink = gw_get_theme_colour (widget, "view_fg_color"),
    .paper = gw_get_theme_colour (widget, "view_bg_color"),
    .accent = gw_get_theme_colour (widget, "accent_color"),
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
  };

  if (self->n_columns == 0)
    return;
  painter.first = gw_table_view_find_spot (self, self->edges[0], self->row_height);
  painter.last = gw_table_view_find_spot (self, painter.width, painter.height);
  painter.last.column = MIN (painter.last.column, self->n_columns - 1);
  painter.last.place = MIN (painter.last.place, self->n_rows);

  for (int place = painter.first.place; place <= painter.last.place; place++)
    draw_row (&painter, place);
  draw_lines (&painter);
  if (self->cursor.place != GW_HEADER_PLACE)
    draw_cursor (&painter);
  draw_row_numbers (&painter);

  draw_margin (&painter, painter.width, self->row_height);
  for (int column = painter.first.column; column <= painter.last.column; column++)
    draw_heading (&painter, column);
  if (self->cursor.place == GW_HEADER_PLACE && gtk_widget_has_focus (widget))
    draw_cursor (&painter);
  draw_margin (&painter, self->edges[0], self->row_height);
  fill (&painter, fade (painter.ink, 0.2F), 0, self->row_height - 1, painter.width, 1);

  gtk_widget_snapshot_child (widget, self->entry, snapshot);
}
