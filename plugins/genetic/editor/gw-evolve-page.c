#include <glib/gi18n-lib.h>

#include "gw-evolve-marking.h"
#include "gw-evolve-names.h"
#include "gw-evolve-page-private.h"
#include "kit/forms/gw-inspector.h"
#include "kit/gw-labels.h"

G_DEFINE_FINAL_TYPE (GwEvolvePage, gw_evolve_page, GW_TYPE_PAGE)

static GwInspector *
get_inspector (GwEvolvePage *self)
{
  return GW_INSPECTOR (gw_page_get_panel (GW_PAGE (self), GW_PANEL_INSPECTOR));
}

static GwWorkspace *
get_workspace (gpointer self)
{
  return gw_page_get_workspace (self);
}

static GwNode *
get_root (gpointer self)
{
  return gw_document_get_root (gw_page_get_document (self));
}

static gboolean
shows_setup (GwEvolvePage *self)
{
  return gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->setup);
}

/* NULL for the aim and the settings too. */
static GwNode *
get_selected_part (gpointer page)
{
  GwEvolvePage *self = page;
  GwNode *node = shows_setup (self) ? gw_evolve_setup_get_selected (self->setup) : NULL;

  return node != get_root (self) ? node : NULL;
}

static void
on_selected (GwEvolvePage *self)
{
  GwNode *part = get_selected_part (self);

  gw_workspace_select (get_workspace (self), part);
  gw_inspector_set_node (get_inspector (self), part);
  gw_page_set_status (GW_PAGE (self), shows_setup (self)
                                          ? _ ("Pick a row, and change it in the inspector")
                                          : _ ("Click the plot for the best of a generation"));
}

static void
edit_selected (GwEvolvePage *self)
{
  const char *attribute = gw_evolve_setup_get_attribute (self->setup);

  if (attribute != NULL)
    gw_inspector_focus_value (get_inspector (self), get_root (self), attribute);
  else
    gw_inspector_focus (get_inspector (self));
}

static void
gw_evolve_page_reveal (GwPage *page, GwNode *node)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (page);

  gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->setup));
  gw_evolve_setup_select (self->setup, node);
}

static void
add_tune (GtkWidget *page, const char *action, GVariant *parameter)
{
  gw_evolve_ask_for_number (page, get_workspace (page), gw_page_get_document (GW_PAGE (page)));
}

static void
add_measure (GtkWidget *page, const char *action, GVariant *parameter)
{
  gw_evolve_ask_for_measure (page, get_workspace (page), gw_page_get_document (GW_PAGE (page)));
}

static void
add_part (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwHistory *history = gw_workspace_get_history (get_workspace (page));
  gboolean is_gene = g_str_equal (action, "evolve.add-gene");
  GwNode *node;

  gw_history_begin (history, is_gene ? _ ("Add a Gene") : _ ("Add a Table"));
  node = gw_evolve_add_named (get_root (page), is_gene ? "gene" : "table", is_gene ? "x" : "table");
  gw_history_commit (history);
  gw_evolve_page_reveal (GW_PAGE (page), node);
  edit_selected (GW_EVOLVE_PAGE (page));
}

static void
rename_part (GtkWidget *page, const char *action, GVariant *parameter)
{
  edit_selected (GW_EVOLVE_PAGE (page));
}

static void
remove_part (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwHistory *history = gw_workspace_get_history (get_workspace (page));
  GwNode *node = get_selected_part (page);
  GwNode *next = node != NULL ? gw_node_get_next (node, gw_node_get_name (node)) : NULL;

  if (node == NULL)
    return;

  gw_evolve_page_reveal (GW_PAGE (page), next != NULL ? next : get_root (page));
  gw_history_begin (history, _ ("Remove"));
  gw_node_remove (node);
  gw_history_commit (history);
}

static GwNode *
find_subject (GwNode *part, GError **error)
{
  GwDocument *document = gw_node_get_document (part);
  const char *reference = gw_node_get (part, "scenario");
  g_autofree char *path = gw_document_resolve (document, reference != NULL ? reference : "");
  g_autoptr (GwNumber) number = NULL;

  if (gw_node_is (part, "measure"))
    {
      document = gw_context_open (gw_document_get_context (document), path, error);
      return document != NULL ? gw_document_get_root (document) : NULL;
    }
  number = gw_tune_find_number (part, error);
  return number != NULL ? number->node : NULL;
}

static void
go_to_subject (GtkWidget *page, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  GwNode *part = get_selected_part (page);
  GwNode *subject = part != NULL ? find_subject (part, &error) : NULL;

  if (subject != NULL)
    gw_workspace_reveal (get_workspace (page), subject, FALSE);
  else if (error != NULL)
    gw_workspace_tell (get_workspace (page), "%s", error->message);
}

static gboolean
gw_evolve_page_grab_focus (GtkWidget *widget)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (widget);

  return shows_setup (self)
             ? gtk_widget_grab_focus (GTK_WIDGET (self->setup))
             : gtk_widget_child_focus (GTK_WIDGET (self->results), GTK_DIR_TAB_FORWARD);
}

static GtkWidget *
gw_evolve_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (page);

  return shows_setup (self) ? NULL : gw_evolve_results_locate (self->results, name, bounds);
}

static char *
gw_evolve_page_query (GwPage *page, const char *name)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (page);

  if (self->run == NULL)
    return NULL;
  if (g_str_equal (name, "generation"))
    return g_strdup_printf ("%u", gw_evolve_run_get_history (self->run)->len);
  if (g_str_equal (name, "evolving"))
    return g_strdup (gw_evolve_run_is_running (self->run) ? "true" : "false");
  return gw_evolve_results_query (self->results, name);
}

static gboolean
on_start_key (GtkWidget *inspector, GVariant *arguments, gpointer self)
{
  return gtk_widget_activate_action (self, "evolve.start", NULL);
}

/* It stands outside the page, where the page's keys do not reach. */
static GtkWidget *
make_inspector (GwEvolvePage *self)
{
  GtkWidget *inspector = gw_inspector_new_naming (
      get_workspace (self), gw_page_get_document (GW_PAGE (self)), gw_evolve_namings);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Return, GDK_CONTROL_MASK),
                        gtk_callback_action_new (on_start_key, self, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (inspector, keys);
  return inspector;
}

static void
gw_evolve_page_constructed (GObject *object)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (object);
  GwWorkspace *workspace = get_workspace (self);
  GwDocument *document = gw_page_get_document (GW_PAGE (self));

  G_OBJECT_CLASS (gw_evolve_page_parent_class)->constructed (object);

  self->setup = GW_EVOLVE_SETUP (gw_evolve_setup_new (workspace, document));
  self->results = GW_EVOLVE_RESULTS (gw_evolve_results_new (workspace));
  gtk_stack_add_titled (self->views, GTK_WIDGET (self->setup), "setup", _ ("Setup"));
  gtk_stack_add_titled (self->views, GTK_WIDGET (self->results), "results", _ ("Results"));
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_INSPECTOR, make_inspector (self));

  g_signal_connect_swapped (self->setup, "selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->setup, "activated", G_CALLBACK (edit_selected), self);
  g_signal_connect_swapped (self->views, "notify::visible-child", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (gw_evolve_page_show_run), self);
  gw_evolve_page_show_run (self);
}

static void
gw_evolve_page_dispose (GObject *object)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (object);

  if (self->setup != NULL)
    {
      g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->setup), self);
      g_signal_handlers_disconnect_by_data (self->views, self);
      g_signal_handlers_disconnect_by_func (get_workspace (self), gw_evolve_page_show_run, self);
    }
  g_cancellable_cancel (self->restoring);
  g_clear_object (&self->restoring);
  /* What is being watched may hold the run for longer. */
  if (self->run != NULL)
    gw_evolve_run_stop (self->run);
  g_clear_object (&self->run);
  G_OBJECT_CLASS (gw_evolve_page_parent_class)->dispose (object);
}

static void
gw_evolve_page_class_init (GwEvolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GwPageClass *page_class = GW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_evolve_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = gw_evolve_page_dispose;
  widget_class->grab_focus = gw_evolve_page_grab_focus;
  page_class->reveal = gw_evolve_page_reveal;
  page_class->locate = gw_evolve_page_locate;
  page_class->query = gw_evolve_page_query;

  gtk_widget_class_install_action (widget_class, "evolve.add-tune", NULL, add_tune);
  gtk_widget_class_install_action (widget_class, "evolve.add-measure", NULL, add_measure);
  gtk_widget_class_install_action (widget_class, "evolve.add-gene", NULL, add_part);
  gtk_widget_class_install_action (widget_class, "evolve.add-table", NULL, add_part);
  gtk_widget_class_install_action (widget_class, "evolve.rename", NULL, rename_part);
  gtk_widget_class_install_action (widget_class, "evolve.remove", NULL, remove_part);
  gtk_widget_class_install_action (widget_class, "evolve.go-to", NULL, go_to_subject);
  gw_evolve_page_install_run_actions (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/genetic/gw-evolve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwEvolvePage, views);
  gtk_widget_class_bind_template_child (widget_class, GwEvolvePage, start_button);
  gtk_widget_class_bind_template_child (widget_class, GwEvolvePage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, GwEvolvePage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, GwEvolvePage, evolve_progress);
  gtk_widget_class_bind_template_child (widget_class, GwEvolvePage, evolve_state);
}

static GtkWidget *
add_problem_label (GwEvolvePage *self, const char *name)
{
  GtkWidget *label = gw_problem_label_new ();
  GtkWidget *state = GTK_WIDGET (self->evolve_state);

  gtk_widget_set_name (label, name);
  gtk_widget_insert_after (label, gtk_widget_get_parent (state), state);
  return label;
}

static void
gw_evolve_page_init (GwEvolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->evolve_unfit = add_problem_label (self, "evolve_unfit");
  self->evolve_problem = add_problem_label (self, "evolve_problem");
}

GwPage *
gw_evolve_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_EVOLVE_PAGE, "workspace", workspace, "document", document, NULL);
}
