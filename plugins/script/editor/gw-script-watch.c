#include "gw-script-watch.h"

#include "behaviour/gw-program.h"
#include "gw-script-activity.h"
#include "kit/live/gw-live-table.h"

struct _GwScriptWatch
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  const GwScope *scope;

  GtkLabel *watch_heading;
  GtkWidget *watch_hint;
  GtkGrid *watch_rows;
};

G_DEFINE_FINAL_TYPE (GwScriptWatch, gw_script_watch, ADW_TYPE_BIN)

static void
refresh (GwScriptWatch *self)
{
  GwAgent *agent = gw_script_find_agent (self->workspace, self->document);
  const GPtrArray *variables =
      agent != NULL
          ? gw_program_get_variables (gw_instance_get_program (gw_agent_get_instance (agent)))
          : NULL;
  g_autofree char *heading = gw_make_variables_heading (agent);

  if (agent == NULL && self->scope == NULL)
    return;

  int n_rows = (int) (agent != NULL ? variables->len : gw_scope_get_n_variables (self->scope));

  for (int row = 0; row < n_rows; row++)
    gw_live_table_show_variable (self->watch_rows, row, self->workspace, agent,
                                 agent != NULL ? variables->pdata[row]
                                               : gw_scope_get_variable (self->scope, row));
  gw_live_table_cut (self->watch_rows, n_rows);
  gtk_label_set_text (self->watch_heading, heading);
  gtk_widget_set_visible (self->watch_hint, n_rows == 0);
}

static void
refresh_if_played (GwScriptWatch *self)
{
  if (gw_script_find_agent (self->workspace, self->document) != NULL)
    refresh (self);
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
  g_signal_connect_swapped (workspace, "ticked", G_CALLBACK (refresh_if_played), self);
  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (refresh_if_played), self);
  return GTK_WIDGET (self);
}
