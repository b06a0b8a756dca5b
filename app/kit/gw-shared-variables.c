#include "kit/gw-shared-variables.h"

#include "behaviour/gw-library.h"
#include "kit/gw-variable-row.h"

#define FIRST_VALUE_KEY "gw-first-value"

enum
{
  COLUMN_NAME,
  COLUMN_VALUE,
};

static GObject *
add_cell (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                    PANGO_ELLIPSIZE_END, "max-width-chars", 1, "single-line-mode", TRUE, NULL);

  gtk_grid_attach (grid, label, column, row, 1, 1);
  return G_OBJECT (label);
}

guint
gw_shared_variables_list (GtkGrid *grid, GwContext *context)
{
  g_autoptr (GwScope) scope = gw_scope_new (context);

  gw_scope_add_libraries (scope, NULL);
  while (gtk_widget_get_first_child (GTK_WIDGET (grid)) != NULL)
    gtk_grid_remove (grid, gtk_widget_get_first_child (GTK_WIDGET (grid)));

  for (guint slot = 0; slot < gw_scope_get_n_variables (scope); slot++)
    {
      const GwVariable *variable = gw_scope_get_variable (scope, slot);
      char *value = gw_value_to_string (&variable->initial);

      add_cell (grid, COLUMN_NAME, (int) slot, variable->name);
      g_object_set_data_full (add_cell (grid, COLUMN_VALUE, (int) slot, value), FIRST_VALUE_KEY,
                              value, g_free);
    }
  return gw_scope_get_n_variables (scope);
}

void
gw_shared_variables_watch (GtkGrid *grid, const GwAgent *agent)
{
  for (GtkWidget *name = gtk_widget_get_first_child (GTK_WIDGET (grid)), *cell; name != NULL;
       name = gtk_widget_get_next_sibling (cell))
    {
      const GwValue *value =
          agent != NULL ? gw_agent_get_variable (agent, gtk_label_get_text (GTK_LABEL (name)))
                        : NULL;
      g_autofree char *live = value != NULL ? gw_describe_live_value (agent, value) : NULL;
      const char *text;

      cell = gtk_widget_get_next_sibling (name);
      text = live != NULL ? live : g_object_get_data (G_OBJECT (cell), FIRST_VALUE_KEY);
      if (!g_str_equal (gtk_label_get_text (GTK_LABEL (cell)), text))
        gtk_label_set_text (GTK_LABEL (cell), text);
      if (live != NULL)
        gtk_widget_add_css_class (cell, "accent");
      else
        gtk_widget_remove_css_class (cell, "accent");
    }
}
