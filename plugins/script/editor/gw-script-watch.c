#include "gw-script-watch.h"

#include <glib/gi18n-lib.h>

#include "gw-script-activity.h"
#include "kit/gw-variable-row.h"

struct _GwScriptWatch
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  const GwScope *scope;
  int n_rows;

  GtkLabel *watch_heading;
  GtkWidget *watch_hint;
  GtkGrid *watch_rows;
};

G_DEFINE_FINAL_TYPE (GwScriptWatch, gw_script_watch, ADW_TYPE_BIN)

static void
set_cell (GwScriptWatch *self, int column, int row, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (self->watch_rows, column, row);

  if (label == NULL)
    {
      label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                            PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
      gtk_widget_add_css_class (label, column == 0 ? "monospace" : "value");
      gtk_grid_attach (self->watch_rows, label, column, row, 1, 1);
    }
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
    {
      gtk_label_set_text (GTK_LABEL (label), text);
      gtk_widget_set_tooltip_text (label, text);
    }
}

static void
set_row (GwScriptWatch *self, int row, const char *name, const char *value)
{
  set_cell (self, 0, row, name);
  set_cell (self, 1, row, value);
}

static void
finish_rows (GwScriptWatch *self, int n_rows, const char *heading, gboolean is_live)
{
  while (self->n_rows > n_rows)
    gtk_grid_remove_row (self->watch_rows, --self->n_rows);
  self->n_rows = n_rows;

  gtk_label_set_text (self->watch_heading, heading);
  gtk_widget_set_visible (self->watch_hint, n_rows == 0);
  if (is_live)
    gtk_widget_add_css_class (GTK_WIDGET (self), "live");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "live");
}

static void
show_agent (GwScriptWatch *self, GwAgent *agent)
{
  const char *name = gw_world_get_name (gw_agent_get_world (agent), gw_agent_get_object (agent));
  g_autofree char *heading = name != NULL && *name != '\0'
                                 ? g_strdup_printf (_ ("Variables of %s"), name)
                                 : g_strdup (_ ("Variables"));
  int n_rows = 0;

  for (size_t i = 0; i < gw_agent_get_n_variables (agent); i++)
    {
      const char *variable = gw_agent_get_variable_name (agent, i);
      g_autofree char *value =
          gw_describe_live_value (agent, gw_agent_get_variable (agent, variable));

      set_row (self, n_rows++, variable, value);
    }
  finish_rows (self, n_rows, heading, TRUE);
}

static void
show_first_values (GwScriptWatch *self)
{
  int n_rows = 0;

  for (guint slot = 0; slot < gw_scope_get_n_variables (self->scope); slot++)
    {
      const GwVariable *variable = gw_scope_get_variable (self->scope, slot);
      g_autofree char *value = gw_value_to_string (&variable->initial);

      set_row (self, n_rows++, variable->name, value);
    }
  finish_rows (self, n_rows, _ ("Variables"), FALSE);
}

static void
on_ticked (GwScriptWatch *self)
{
  GwAgent *agent = gw_script_find_agent (self->workspace, self->document);

  if (agent != NULL)
    show_agent (self, agent);
}

static void
refresh (GwScriptWatch *self)
{
  GwAgent *agent = gw_script_find_agent (self->workspace, self->document);

  if (agent != NULL)
    show_agent (self, agent);
  else if (self->scope != NULL)
    show_first_values (self);
}

void
gw_script_watch_set_scope (GwScriptWatch *self, const GwScope *scope)
{
  self->scope = scope;
  refresh (self);
}

static void
gw_script_watch_dispose (GObject *object)
{
  GwScriptWatch *self = GW_SCRIPT_WATCH (object);

  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (gw_script_watch_parent_class)->dispose (object);
}

static void
gw_script_watch_class_init (GwScriptWatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_script_watch_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/script/gw-script-watch.ui");
  gtk_widget_class_bind_template_child (widget_class, GwScriptWatch, watch_heading);
  gtk_widget_class_bind_template_child (widget_class, GwScriptWatch, watch_hint);
  gtk_widget_class_bind_template_child (widget_class, GwScriptWatch, watch_rows);
}

static void
gw_script_watch_init (GwScriptWatch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_script_watch_new (GwWorkspace *workspace, GwDocument *document)
{
  GwScriptWatch *self = g_object_new (GW_TYPE_SCRIPT_WATCH, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  g_signal_connect_swapped (workspace, "preview-changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (workspace, "ticked", G_CALLBACK (on_ticked), self);
  return GTK_WIDGET (self);
}
