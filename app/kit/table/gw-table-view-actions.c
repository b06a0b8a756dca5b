/* A table view's edits, as actions. */

#include <glib/gi18n-lib.h>

#include "kit/table/gw-table-view-private.h"
#include "table/gw-records.h"
#include "table/gw-table-edit.h"

static void
begin (GwTableView *self, const char *name)
{
  gw_history_begin (gw_workspace_get_history (self->workspace), name);
}

/* Makes the step, unless there is an error to tell of. */
static gboolean
end (GwTableView *self, const GError *error)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);

  if (error != NULL)
    {
      gw_history_cancel (history);
      gw_workspace_tell (self->workspace, _ ("Not changed: %s"), error->message);
    }
  else
    gw_history_commit (history);
  gw_table_view_sync (self);
  return error == NULL;
}

static const char **
make_empty_rows (GwTableView *self, gsize n_rows)
{
  gsize n_cells = n_rows * self->n_columns;
  const char **cells = g_new (const char *, n_cells);

  for (gsize i = 0; i < n_cells; i++)
    cells[i] = "";
  return cells;
}

gboolean
gw_table_view_enter (GwTableView *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  GwTableSpot spot = self->cursor;

  if (self->revision != gw_document_get_revision (self->document))
    return FALSE;
  if (g_str_equal (text, gw_table_view_get_text (self, spot)))
    return TRUE;

  if (spot.place == GW_HEADER_PLACE)
    {
      begin (self, _ ("Rename Column"));
      gw_table_rename_column (self->table, self->document, spot.column, text, &error);
    }
  else if (spot.place == self->n_rows)
    {
      g_autofree const char **cells = make_empty_rows (self, 1);

      cells[spot.column] = text;
      begin (self, _ ("Add Row"));
      gw_table_add_rows (self->table, self->document, cells, 1, &error);
    }
  else
    {
      begin (self, _ ("Edit Cell"));
      if (gw_table_set_cell (self->table, self->document, self->rows[spot.place], spot.column, text,
                             &error) &&
          (int) gw_table_get_n_rows (self->table) == self->n_rows)
        gw_table_view_note_cell_set (self);
    }
  return end (self, error);
}

/* Ends the typing. FALSE if there is no table to act on. */
static gboolean
prepare (GwTableView *self)
{
  gw_table_view_stop_typing (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return gw_table_view_sync (self);
}

static gboolean
has_picked_row (GwTableView *self)
{
  return self->cursor.place >= 0 && self->cursor.place < self->n_rows;
}

static void
add_row (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;

  if (!prepare (self))
    return;
  gw_table_view_move_cursor (self, (GwTableSpot){ 0, self->n_rows }, FALSE);
  gw_table_view_start_typing (self, NULL);
}

static void
remove_rows (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;
  GwTableSpot first, last;

  if (!prepare (self) || !has_picked_row (self))
    return;
  gw_table_view_get_selection (self, &first, &last);
  begin (self, _ ("Remove Rows"));
  gw_table_remove_rows (self->table, self->document, self->rows + first.place,
                        last.place - first.place + 1);
  self->cursor.place = first.place;
  end (self, NULL);
}

static void
rename_column (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;

  if (!prepare (self))
    return;
  gw_table_view_move_cursor (self, (GwTableSpot){ self->cursor.column, GW_HEADER_PLACE }, FALSE);
  gw_table_view_start_typing (self, NULL);
}

static void
add_column (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;
  g_autoptr (GError) error = NULL;
  int column;

  if (!prepare (self))
    return;
  column = self->cursor.column + 1;
  begin (self, _ ("Add Column"));
  /* One of this many headings is free. Any encoding can hold them, unlike a translation. */
  for (int i = 0; i <= self->n_columns; i++)
    {
      g_autofree char *heading = g_strdup_printf ("column_%d", self->n_columns + 1 + i);

      g_clear_error (&error);
      if (gw_table_add_column (self->table, self->document, column, heading, &error))
        break;
    }
  if (!end (self, error))
    return;
  gw_table_view_move_cursor (self, (GwTableSpot){ column, GW_HEADER_PLACE }, FALSE);
  gw_table_view_start_typing (self, NULL);
}

static void
remove_column (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;

  if (!prepare (self) || self->n_columns < 2)
    return;
  begin (self, _ ("Remove Column"));
  gw_table_remove_column (self->table, self->document, self->cursor.column);
  end (self, NULL);
}

static void
sort (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;

  if (prepare (self))
    gw_table_view_sort (self, self->cursor.column);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;

  if (!prepare (self) || self->n_rows == 0)
    return;
  self->anchor = (GwTableSpot){ self->n_columns - 1, self->n_rows - 1 };
  gw_table_view_move_cursor (self, (GwTableSpot){ 0, 0 }, TRUE);
}

static void
clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (GwCellChange));
  GwTableSpot first, last;

  if (!prepare (self) || !has_picked_row (self))
    return;
  gw_table_view_get_selection (self, &first, &last);
  for (int place = first.place; place <= last.place; place++)
    for (int column = first.column; column <= last.column; column++)
      g_array_append_vals (changes, &(GwCellChange){ self->rows[place], column, "" }, 1);

  begin (self, _ ("Clear Cells"));
  gw_table_set_cells (self->table, self->document, (GwCellChange *) changes->data, changes->len,
                      NULL);
  end (self, NULL);
}

/* Parted by tabs, as spreadsheets take them. */
static void
copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTableView *self = data;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree const char **cells = NULL;
  GwTableSpot first, last;

  if (!prepare (self))
    return;
  cells = make_empty_rows (self, 1);
  gw_table_view_get_selection (self, &first, &last);
  for (int place = first.place; place <= last.place; place++)
    {
      for (int column = first.column; column <= last.column; column++)
        cells[column] = gw_table_view_get_text (self, (GwTableSpot){ column, place });
      gw_table_append_cells (text, cells + first.column, last.column - first.column + 1, '\t');
      if (place < last.place)
        g_string_append_c (text, '\n');
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text->str);
}

/* Empty lines count, or the cells below them would land in the wrong rows. */
static GArray *
list_pasted (GwTableView *self, const char *text, GwRecords *records, GError **error)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (GwCellChange));
  GwTableSpot first, last;
  guint done = 0;
  int place;

  if (records->is_too_large)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                   _ ("a table may have at most %d columns, %d rows and %d cells"),
                   GW_TABLE_MAX_COLUMNS, GW_TABLE_MAX_ROWS, GW_TABLE_MAX_CELLS);
      return NULL;
    }

  gw_table_view_get_selection (self, &first, &last);
  place = MAX (first.place, 0);
  for (guint i = 0; i < records->rows->len; i++, place++)
    {
      const GwRecord *record = gw_records_get_row (records, i);

      for (; done < record->start; done++)
        place += text[done] == '\n' && place < self->n_rows;
      done = record->end;

      if (first.column + record->n_cells > (guint) self->n_columns)
        {
          g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                       _ ("the cells would reach past the last column"));
          return NULL;
        }
      for (guint j = 0; j < record->n_written && first.column + j < (guint) self->n_columns; j++)
        g_array_append_vals (
            changes,
            &(GwCellChange){ place < self->n_rows ? self->rows[place] : (guint) place,
                             first.column + j, gw_records_get_cell (records, i, j) },
            1);
    }
  return g_steal_pointer (&changes);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwTableView) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GwRecords) records = NULL;
  g_autoptr (GArray) changes = NULL;
  g_autoptr (GError) error = NULL;

  if (text == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)) || !prepare (self))
    return;

  records = gw_records_split (text, strlen (text), '\t', G_MAXUINT);
  changes = list_pasted (self, text, records, &error);
  begin (self, _ ("Paste"));
  if (changes != NULL)
    gw_table_set_cells (self->table, self->document, (GwCellChange *) changes->data, changes->len,
                        &error);
  end (self, error);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (data), NULL, on_pasted,
                                 g_object_ref (data));
}

static const GActionEntry entries[] = {
  { "add-column", add_column },
  { "add-row", add_row },
  { "clear", clear },
  { "copy", copy },
  { "paste", paste },
  { "remove-column", remove_column },
  { "remove-rows", remove_rows },
  { "rename-column", rename_column },
  { "select-all", select_all },
  { "sort", sort },
};

void
gw_table_view_update_actions (GwTableView *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), entries[i].name);
      gboolean needs_row = entries[i].activate == clear || entries[i].activate == remove_rows;
      int min_columns = entries[i].activate == remove_column ? 2 : 1;

      g_simple_action_set_enabled (G_SIMPLE_ACTION (action),
                                   self->n_columns >= min_columns &&
                                       (!needs_row || has_picked_row (self)));
    }
}

void
gw_table_view_init_actions (GwTableView *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/gridwit/Gridwit/gw-table-view.ui");

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", G_ACTION_GROUP (self->actions));
  gtk_widget_add_controller (
      GTK_WIDGET (self),
      g_object_ref (GTK_EVENT_CONTROLLER (gtk_builder_get_object (builder, "shortcuts"))));

  self->menu =
      gtk_popover_menu_new_from_model (G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
}
