#include "kit/forms/gw-variables-panel.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-library.h"
#include "behaviour/gw-program.h"
#include "kit/forms/gw-declaration.h"
#include "kit/forms/gw-field.h"
#include "kit/forms/gw-variable-row.h"
#include "kit/live/gw-live-table.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"

struct _GwVariablesPanel
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  const GwVariablesSpec *spec;
  guint64 revision;   /* of the document and the project, when last shown */
  GwScope *libraries; /* with the variables of shared files */

  GtkLabel *variables_heading;
  GtkToggleButton *initial_values;
  GtkWidget *variables_hint;
  GtkWidget *variable_rows;
  GtkWidget *project_heading;
  GtkWidget *project_rows;
  GtkWidget *shared_heading;
  GtkGrid *shared_rows;
};

G_DEFINE_FINAL_TYPE (GwVariablesPanel, gw_variables_panel, ADW_TYPE_BIN)

/* The watched agent, if this behaviour is one of its own. */
static GwAgent *
find_agent (GwVariablesPanel *self)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  const GwProgram *program =
      agent != NULL ? gw_instance_get_program (gw_agent_get_instance (agent)) : NULL;

  return program != NULL && gw_program_uses (program, self->document) ? agent : NULL;
}

static void
watch_rows (GtkWidget *rows, const GwAgent *agent)
{
  for (GtkWidget *row = gtk_widget_get_first_child (rows); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    gw_variable_row_watch (GW_VARIABLE_ROW (row), agent);
}

static void
show_live_values (GwVariablesPanel *self)
{
  GwAgent *agent = gtk_toggle_button_get_active (self->initial_values) ? NULL : find_agent (self);
  g_autofree char *heading = gw_make_variables_heading (agent);
  int n_shared = (int) gw_scope_get_n_variables (self->libraries);

  gtk_label_set_text (self->variables_heading, heading);
  gtk_widget_set_visible (GTK_WIDGET (self->initial_values), find_agent (self) != NULL);
  watch_rows (self->variable_rows, agent);
  watch_rows (self->project_rows, agent);
  for (int row = 0; row < n_shared; row++)
    gw_live_table_show_variable (self->shared_rows, row, self->workspace, agent,
                                 gw_scope_get_variable (self->libraries, row));
  gw_live_table_cut (self->shared_rows, n_shared);
}

/* The row of a declaration, made or moved to stand after `previous`. */
static GtkWidget *
place_row (GwVariablesPanel *self, GtkWidget *rows, GwNode *declaration, GtkWidget *previous)
{
  GtkWidget *next =
      previous != NULL ? gtk_widget_get_next_sibling (previous) : gtk_widget_get_first_child (rows);
  GtkWidget *row = next;

  while (row != NULL && gw_variable_row_get_declaration (GW_VARIABLE_ROW (row)) != declaration)
    row = gtk_widget_get_next_sibling (row);
  if (row == NULL)
    row = gw_variable_row_new (self->workspace, declaration);
  if (row != next)
    gtk_widget_insert_after (row, rows, previous);
  return row;
}

/* Numbers the rows from `index`, and returns the number after the last. */
static guint
refresh_rows (GwVariablesPanel *self, GtkWidget *rows, GwDocument *document, guint index)
{
  const GwVariablesSpec *spec = gw_document_get_variables_spec (document);
  g_autoptr (GwScope) scope = gw_document_make_scope (document);
  GtkWidget *row = NULL;
  GtkWidget *last;

  GW_FOR_EACH_CHILD (container, gw_document_get_root (document), spec->container)
    GW_FOR_EACH_CHILD (declaration, container, spec->element)
      {
        row = place_row (self, rows, declaration, row);
        gw_variable_row_refresh (GW_VARIABLE_ROW (row), scope, index++);
      }

  while ((last = gtk_widget_get_last_child (rows)) != row)
    gtk_box_remove (GTK_BOX (rows), last);
  return index;
}

static GwDocument *
get_project (GwVariablesPanel *self)
{
  return gw_context_get_project (gw_workspace_get_context (self->workspace));
}

static guint64
get_revision (GwVariablesPanel *self)
{
  return gw_document_get_revision (self->document) +
         (get_project (self) != NULL ? gw_document_get_revision (get_project (self)) : 0);
}

static void
refresh (GwVariablesPanel *self)
{
  guint n_own = refresh_rows (self, self->variable_rows, self->document, 0);
  guint n_rows = get_project (self) != NULL
                     ? refresh_rows (self, self->project_rows, get_project (self), n_own)
                     : n_own;
  guint n_shared;

  g_clear_pointer (&self->libraries, gw_scope_free);
  self->libraries = gw_scope_new (gw_workspace_get_context (self->workspace));
  gw_scope_add_libraries (self->libraries, NULL);
  n_shared = gw_scope_get_n_variables (self->libraries);

  self->revision = get_revision (self);
  gtk_widget_set_visible (self->variables_hint, n_rows + n_shared == 0);
  gtk_widget_set_visible (self->shared_heading, n_shared > 0);
  gtk_widget_set_visible (self->project_heading, n_rows > n_own);
  show_live_values (self);
}

static void
on_preview_changed (GwVariablesPanel *self)
{
  if (gw_workspace_get_world (self->workspace) == NULL)
    gtk_toggle_button_set_active (self->initial_values, FALSE);
  show_live_values (self);
}

static void
on_refreshed (GwVariablesPanel *self)
{
  if (self->revision != get_revision (self))
    refresh (self);
  else if (find_agent (self) != NULL)
    show_live_values (self);
}

static void
add_variable (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwVariablesPanel *self = GW_VARIABLES_PANEL (widget);
  GwHistory *history = gw_workspace_get_history (self->workspace);
  GwNode *declaration;

  gw_field_finish_focused (widget);
  gtk_toggle_button_set_active (self->initial_values, find_agent (self) != NULL);
  gw_history_begin (history, _ ("Add Variable"));
  declaration = gw_declaration_add (self->document);
  gw_history_commit (history);

  refresh (self);
  for (GtkWidget *row = gtk_widget_get_first_child (self->variable_rows); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gw_variable_row_get_declaration (GW_VARIABLE_ROW (row)) == declaration)
      gw_variable_row_focus (GW_VARIABLE_ROW (row));
}

static void
gw_variables_panel_dispose (GObject *object)
{
  GwVariablesPanel *self = GW_VARIABLES_PANEL (object);

  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_pointer (&self->libraries, gw_scope_free);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_variables_panel_parent_class)->dispose (object);
}

static void
gw_variables_panel_class_init (GwVariablesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_variables_panel_dispose;
  gtk_widget_class_install_action (widget_class, "variables.add", NULL, add_variable);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-variables-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwVariablesPanel, variables_heading);
  gtk_widget_class_bind_template_child (widget_class, GwVariablesPanel, initial_values);
  gtk_widget_class_bind_template_child (widget_class, GwVariablesPanel, variables_hint);
  gtk_widget_class_bind_template_child (widget_class, GwVariablesPanel, variable_rows);
  gtk_widget_class_bind_template_child (widget_class, GwVariablesPanel, project_heading);
  gtk_widget_class_bind_template_child (widget_class, GwVariablesPanel, project_rows);
  gtk_widget_class_bind_template_child (widget_class, GwVariablesPanel, shared_heading);
  gtk_widget_class_bind_template_child (widget_class, GwVariablesPanel, shared_rows);
}

static void
gw_variables_panel_init (GwVariablesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_field_keep_in_view (
      GTK_VIEWPORT (gtk_widget_get_ancestor (self->variable_rows, GTK_TYPE_VIEWPORT)));
}

GtkWidget *
gw_variables_panel_new (GwWorkspace *workspace, GwDocument *document)
{
  GwVariablesPanel *self = g_object_new (GW_TYPE_VARIABLES_PANEL, NULL);
  const GwDescription *description = gw_document_get_description (document);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  self->spec = description != NULL ? description->variables : NULL;
  if (self->spec == NULL)
    {
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      return GTK_WIDGET (self);
    }

  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (on_refreshed), self);
  g_signal_connect_swapped (workspace, "problems-changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (workspace, "preview-changed", G_CALLBACK (on_preview_changed), self);
  g_signal_connect_object (self->initial_values, "toggled", G_CALLBACK (show_live_values), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (workspace, "ticked", G_CALLBACK (show_live_values), self);
  refresh (self);
  return GTK_WIDGET (self);
}
