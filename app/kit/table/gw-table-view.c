/* The table view's document, cursor and lifetime. */

#include <glib/gi18n-lib.h>

#include "kit/table/gw-table-view-private.h"

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

enum
{
  ROW_PICKED,
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE_WITH_CODE (GwTableView,
                               gw_table_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static int
get_cursor_row (GwTableView *self)
{
  return self->cursor.place >= 0 && self->cursor.place < self->n_rows
             ? (int) self->rows[self->cursor.place]
             : -1;
}

static int
find_place (GwTableView *self, guint row)
{
  int place = 0;

  while (place < self->n_rows && self->rows[place] != row)
    place++;
  return place;
}

const char *
gw_table_view_get_text (GwTableView *self, GwTableSpot spot)
{
  if (spot.column < 0 || spot.column >= self->n_columns || spot.place >= self->n_rows)
    return "";
  return spot.place < 0 ? gw_table_get_heading (self->table, spot.column)
                        : gw_table_get_cell (self->table, self->rows[spot.place], spot.column);
}

/* The cells are no widgets, so the view's own name reads out the cursor's. */
static void
describe_cursor (GwTableView *self)
{
  const char *heading =
      gw_table_view_get_text (self, (GwTableSpot){ self->cursor.column, GW_HEADER_PLACE });
  g_autofree char *label = NULL;

  if (self->cursor.place == GW_HEADER_PLACE)
    label = g_strdup_printf (_ ("Heading: %s"), heading);
  else if (self->cursor.place == self->n_rows)
    label = g_strdup_printf (_ ("New row, %s"), heading);
  else
    label = g_strdup_printf (_ ("Row %d, %s: %s"), get_cursor_row (self) + 1, heading,
                             gw_table_view_get_text (self, self->cursor));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  heading, -1);
}

static void
announce (GwTableView *self, gboolean is_edited)
{
  int picked = self->picked;

  self->picked = get_cursor_row (self);
  describe_cursor (self);
  gw_table_view_update_actions (self);
  /* Its scrollbars may have to change too, which an allocation of the view alone leaves undone. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_signal_emit (self, signals[CHANGED], 0);
  if (self->picked != picked || (is_edited && picked >= 0))
    g_signal_emit (self, signals[ROW_PICKED], 0, self->picked);
}

static void
put_cursor (GwTableView *self, GwTableSpot spot, gboolean extends)
{
  extends = extends && self->anchor.place >= 0 && self->anchor.place < self->n_rows;
  self->cursor.column = MAX (MIN (spot.column, self->n_columns - 1), 0);
  self->cursor.place = extends ? CLAMP (spot.place, 0, self->n_rows - 1)
                               : CLAMP (spot.place, GW_HEADER_PLACE, self->n_rows);
  if (!extends)
    self->anchor = self->cursor;
}

void
gw_table_view_move_cursor (GwTableView *self, GwTableSpot spot, gboolean extends)
{
  put_cursor (self, spot, extends);
  self->must_show_cursor = TRUE;
  announce (self, FALSE);
}

void
gw_table_view_get_selection (GwTableView *self, GwTableSpot *first, GwTableSpot *last)
{
  *first = (GwTableSpot){ MIN (self->cursor.column, self->anchor.column),
                          MIN (self->cursor.place, self->anchor.place) };
  *last = (GwTableSpot){ MAX (self->cursor.column, self->anchor.column),
                         MAX (self->cursor.place, self->anchor.place) };
}

static void
read_document (GwTableView *self)
{
  int n_rows = self->n_rows, n_columns = self->n_columns;
  int row = self->cursor.place == n_rows ? n_rows : get_cursor_row (self);
  GwTableSpot spot = self->cursor;

  gw_table_view_stop_typing (self, FALSE);
  g_clear_pointer (&self->table, gw_table_free);
  g_clear_error (&self->error);
  if (self->document != NULL)
    {
      self->revision = gw_document_get_revision (self->document);
      self->table = gw_table_new_for_document (self->document, &self->error);
    }
  self->n_rows = self->table != NULL ? gw_table_get_n_rows (self->table) : 0;
  self->n_columns = self->table != NULL ? gw_table_get_n_columns (self->table) : 0;
  if (self->n_columns != n_columns)
    self->sorted_column = -1;
  gw_table_view_order_rows (self);
  gw_table_view_measure_columns (self);

  /* The cursor stays with its row, unless rows have gone and others have their indices. */
  if (row >= 0 && self->n_rows >= n_rows)
    spot.place = find_place (self, row);
  put_cursor (self, spot, FALSE);
  announce (self, TRUE);
}

gboolean
gw_table_view_sync (GwTableView *self)
{
  if (self->document != NULL && self->revision != gw_document_get_revision (self->document))
    read_document (self);
  return self->table != NULL;
}

void
gw_table_view_note_cell_set (GwTableView *self)
{
  self->revision = gw_document_get_revision (self->document);
  gw_table_view_measure_columns (self);
  announce (self, TRUE);
}

void
gw_table_view_sort (GwTableView *self, int column)
{
  int row = get_cursor_row (self);
  gboolean is_same = column == self->sorted_column;

  self->sorted_column = is_same && self->is_descending ? -1 : column;
  self->is_descending = is_same && !self->is_descending;
  gw_table_view_order_rows (self);
  put_cursor (self, (GwTableSpot){ column, row >= 0 ? find_place (self, row) : self->cursor.place },
              FALSE);
  gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_VERTICAL], 0);
  announce (self, FALSE);
}

GtkWidget *
gw_table_view_new (GwWorkspace *workspace)
{
  GwTableView *self = g_object_new (GW_TYPE_TABLE_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_table_view_sync), self,
                           G_CONNECT_SWAPPED);
  read_document (self);
  return GTK_WIDGET (self);
}

void
gw_table_view_set_document (GwTableView *self, GwDocument *document)
{
  g_return_if_fail (document == NULL || gw_document_is_text (document));

  if (document == self->document)
    return;
  gw_table_view_stop_typing (self, TRUE);
  self->document = document;
  self->sorted_column = -1;
  self->cursor = (GwTableSpot){ 0, GW_HEADER_PLACE };
  self->must_show_cursor = TRUE;
  read_document (self);
}

const GwTable *
gw_table_view_get_table (GwTableView *self)
{
  gw_table_view_sync (self);
  return self->table;
}

const GError *
gw_table_view_get_error (GwTableView *self)
{
  gw_table_view_sync (self);
  return self->error;
}

int
gw_table_view_get_picked (GwTableView *self)
{
  gw_table_view_sync (self);
  return get_cursor_row (self);
}

void
gw_table_view_pick (GwTableView *self, guint row)
{
  gw_table_view_stop_typing (self, TRUE);
  gw_table_view_sync (self);
  gw_table_view_move_cursor (self, (GwTableSpot){ self->cursor.column, find_place (self, row) },
                             FALSE);
}

GActionGroup *
gw_table_view_get_actions (GwTableView *self)
{
  return G_ACTION_GROUP (self->actions);
}

static gboolean
parse_spot (GwTableView *self, const char *name, GwTableSpot *spot)
{
  gboolean is_cell = g_str_has_prefix (name, "cell:");
  char *end;

  if (!is_cell && !g_str_has_prefix (name, "heading:"))
    return FALSE;
  spot->column = g_ascii_strtoll (strchr (name, ':') + 1, &end, 10);
  spot->place = is_cell && *end == ',' ? g_ascii_strtoll (end + 1, NULL, 10) : GW_HEADER_PLACE;
  return gw_table_view_sync (self) && spot->column >= 0 && spot->column < self->n_columns &&
         spot->place <= self->n_rows;
}

gboolean
gw_table_view_locate (GwTableView *self, const char *name, graphene_rect_t *bounds)
{
  GwTableSpot spot;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !parse_spot (self, name, &spot))
    return FALSE;
  *bounds = gw_table_view_get_bounds (self, spot);
  return TRUE;
}

char *
gw_table_view_query (GwTableView *self, const char *name)
{
  GwTableSpot spot;

  if (parse_spot (self, name, &spot))
    return g_strdup (gw_table_view_get_text (self, spot));
  if (g_str_equal (name, "rows") && gw_table_view_sync (self))
    return g_strdup_printf ("%d", self->n_rows);
  if (g_str_equal (name, "picked-row"))
    return g_strdup_printf ("%d", gw_table_view_get_picked (self));
  return NULL;
}

static void
on_scrolled (GtkWidget *widget)
{
  GwTableView *self = GW_TABLE_VIEW (widget);

  /* Asking in the midst of an allocation would leave it without one. */
  if (!self->is_allocating && gtk_widget_get_visible (self->entry))
    gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
}

static void
set_adjustment (GwTableView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **slot = &self->adjustments[orientation];

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_func (*slot, on_scrolled, self);
  g_clear_object (slot);
  *slot =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*slot, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
gw_table_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GwTableView *self = GW_TABLE_VIEW (object);

  if (id <= PROP_VADJUSTMENT)
    set_adjustment (self, id - PROP_HADJUSTMENT, g_value_get_object (value));
  else
    self->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
}

static void
gw_table_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  GwTableView *self = GW_TABLE_VIEW (object);

  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, self->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, self->policies[id - PROP_HSCROLL_POLICY]);
}

/* Only now is its font known. */
static void
gw_table_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_table_view_parent_class)->map (widget);

  gw_table_view_measure_columns (GW_TABLE_VIEW (widget));
  gtk_widget_queue_resize (widget);
}

static void
gw_table_view_dispose (GObject *object)
{
  GwTableView *self = GW_TABLE_VIEW (object);

  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  if (self->entry != NULL)
    {
      gtk_widget_set_visible (self->entry, FALSE);
      gtk_im_context_set_client_widget (self->input_method, NULL);
    }
  g_clear_pointer (&self->entry, gtk_widget_unparent);
  g_clear_pointer (&self->menu, gtk_widget_unparent);

  G_OBJECT_CLASS (gw_table_view_parent_class)->dispose (object);
}

static void
gw_table_view_finalize (GObject *object)
{
  GwTableView *self = GW_TABLE_VIEW (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_object (&self->input_method);
  g_clear_object (&self->actions);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->table, gw_table_free);
  g_clear_error (&self->error);
  g_free (self->rows);
  g_free (self->edges);
  g_free (self->is_numeric);

  G_OBJECT_CLASS (gw_table_view_parent_class)->finalize (object);
}

static void
gw_table_view_class_init (GwTableViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = gw_table_view_set_property;
  object_class->get_property = gw_table_view_get_property;
  object_class->dispose = gw_table_view_dispose;
  object_class->finalize = gw_table_view_finalize;
  widget_class->map = gw_table_view_map;
  widget_class->size_allocate = gw_table_view_allocate;
  widget_class->snapshot = gw_table_view_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  signals[ROW_PICKED] = g_signal_new ("row-picked", GW_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "tableview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
gw_table_view_init (GwTableView *self)
{
  self->sorted_column = self->picked = -1;
  self->cursor = self->anchor = (GwTableSpot){ 0, GW_HEADER_PLACE };
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "view");
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
  gw_table_view_init_actions (self);
  gw_table_view_init_input (self);
}
