#include "kit/live/gw-live-table.h"

#include <glib/gi18n-lib.h>

#define NAME_CHARS 12

enum
{
  COLUMN_NAME,
  COLUMN_VALUE,
};

static GtkWidget *
make_label (int n_chars)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                       "single-line-mode", TRUE, "width-chars", n_chars, "max-width-chars", n_chars,
                       "css-classes", (const char *[]){ "live-text", NULL }, NULL);
}

/* A value that takes another's place is still read right after its name. */
static void
attach (GtkGrid *table, GtkWidget *cell, int column, int row)
{
  gtk_grid_attach (table, cell, column, row, 1, 1);
  if (column == COLUMN_VALUE)
    gtk_widget_insert_after (cell, GTK_WIDGET (table),
                             gtk_grid_get_child_at (table, COLUMN_NAME, row));
}

/* Rows are shown again at every frame, so a text is set only when it changes. */
static void
show_text (GtkGrid *table, int column, int row, const char *text, const char *tooltip)
{
  GtkWidget *label = gtk_grid_get_child_at (table, column, row);

  if (!GTK_IS_LABEL (label))
    {
      if (label != NULL)
        gtk_grid_remove (table, label);
      label = make_label (column == COLUMN_NAME ? NAME_CHARS : 1);
      gtk_widget_set_hexpand (label, column == COLUMN_VALUE);
      if (column == COLUMN_NAME)
        gw_live_field_offer_menu (label);
      attach (table, label, column, row);
    }
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
    {
      gtk_label_set_text (GTK_LABEL (label), text);
      gtk_widget_set_tooltip_text (label, tooltip != NULL ? tooltip : text);
    }
}

void
gw_live_table_show (GtkGrid *table,
                    int row,
                    GwWorkspace *workspace,
                    const GwLiveValue *value,
                    const char *label,
                    const char *tooltip)
{
  GtkWidget *field = gtk_grid_get_child_at (table, COLUMN_VALUE, row);

  show_text (table, COLUMN_NAME, row, label, tooltip);
  if (!GW_IS_LIVE_FIELD (field))
    {
      if (field != NULL)
        gtk_grid_remove (table, field);
      field = gw_live_field_new (workspace);
      attach (table, field, COLUMN_VALUE, row);
    }
  gw_live_field_show (GW_LIVE_FIELD (field), value);
}

void
gw_live_table_show_variable (GtkGrid *table,
                             int row,
                             GwWorkspace *workspace,
                             const GwAgent *agent,
                             const GwVariable *variable)
{
  GwLiveValue value;

  if (agent != NULL && gw_live_value_init_variable (&value, agent, variable->name))
    gw_live_table_show (table, row, workspace, &value, variable->name, NULL);
  else
    {
      g_autofree char *text = gw_value_to_string (&variable->initial);

      show_text (table, COLUMN_NAME, row, variable->name, NULL);
      show_text (table, COLUMN_VALUE, row, text, NULL);
    }
}

void
gw_live_table_cut (GtkGrid *table, int n_rows)
{
  while (gtk_grid_get_child_at (table, COLUMN_NAME, n_rows) != NULL)
    gtk_grid_remove_row (table, n_rows);
}

char *
gw_make_variables_heading (const GwAgent *agent)
{
  if (agent == NULL)
    return g_strdup (_ ("Variables"));

  g_autofree char *name =
      gw_world_describe_object (gw_agent_get_world (agent), gw_agent_get_object (agent));
  return g_strdup_printf (_ ("Variables of %s"), name);
}
