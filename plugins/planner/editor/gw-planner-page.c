#include <glib/gi18n-lib.h>

#include "gw-planner-names.h"
#include "gw-planner-page-private.h"
#include "kit/forms/gw-inspector.h"
#include "kit/forms/gw-variables-panel.h"
#include "kit/gw-widgets.h"
#include "kit/why/gw-chain-bar.h"

/* From this width on, the plan stands beside the tables, and not under them. */
#define WIDE 720
/* The shares of the page that the plan, and verdicts, may take. */
#define PLAN_WIDTH_SHARE 0.36
#define PLAN_HEIGHT_SHARE 0.34
#define WHY_SHARE 0.22

G_DEFINE_FINAL_TYPE (GwPlannerPage, gw_planner_page, GW_TYPE_PAGE)

static GwInspector *
get_inspector (GwPlannerPage *self)
{
  return GW_INSPECTOR (gw_page_get_panel (GW_PAGE (self), GW_PANEL_INSPECTOR));
}

static gboolean
shows_tables (GwPlannerPage *self)
{
  return gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->tables);
}

static void
show_hint (GwPlannerPage *self)
{
  const char *hint = NULL;

  if (!shows_tables (self))
    hint = _ ("Click a step to take it, or a state to go there");
  else if (gw_planner_tables_get_selected (self->tables) != NULL)
    hint = _ ("Double-click a cell to change it. Right-click for more");
  gw_page_set_status (GW_PAGE (self), hint);
}

static void
on_selected (GwPlannerPage *self)
{
  GwNode *node = gw_planner_tables_get_selected (self->tables);
  gboolean is_judged = node != NULL && (gw_node_is (node, "operator") || gw_node_is (node, "goal"));

  gw_workspace_select (gw_page_get_workspace (GW_PAGE (self)), node);
  gw_inspector_set_node (get_inspector (self), node);
  gw_why_card_set_subject (self->why_card, is_judged ? node : NULL);
  show_hint (self);
  if (node != NULL)
    gw_planner_study_choose (self->study, node);
}

static void
gw_planner_page_reveal (GwPage *page, GwNode *node)
{
  GwPlannerPage *self = GW_PLANNER_PAGE (page);

  gw_planner_tables_select (self->tables, node);
  if (gw_planner_tables_get_selected (self->tables) != NULL)
    gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->tables));
  on_selected (self);
}

void
gw_planner_page_edit (GwPlannerPage *self, GwNode *node, const char *attribute)
{
  gw_planner_page_reveal (GW_PAGE (self), node);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_inspector_focus_value (get_inspector (self), node, attribute);
}

static void
on_edit_wanted (GwPlannerPage *self, const char *attribute)
{
  GwNode *node = gw_planner_tables_get_selected (self->tables);

  if (node != NULL)
    gw_planner_page_edit (self, node, attribute);
}

static void
show_agent (GwPlannerPage *self)
{
  const GwPlanModel *model = gw_planner_study_get_model (self->study);
  g_autofree GwPlanValue *state = NULL;
  g_autoptr (GArray) steps = NULL;

  gw_planner_tables_show_agent (self->tables, self->watch);
  if (gw_planner_watch_get_plan (self->watch) == NULL)
    {
      gw_planner_graph_set_live (self->graph, NULL, NULL, 0);
      return;
    }
  state = gw_planner_watch_translate_state (self->watch, model);
  steps = gw_planner_watch_translate_steps (self->watch, model);
  gw_planner_graph_set_live (self->graph, state, (const GwPlanStep *) steps->data, steps->len);
}

static void
on_rebuilt (GwPlannerPage *self)
{
  gw_planner_graph_set_task (self->graph, gw_planner_study_get_model (self->study),
                             gw_planner_study_get_state (self->study),
                             gw_planner_study_get_goal (self->study));
  show_agent (self);
}

static void
on_answered (GwPlannerPage *self)
{
  const GwPlannerAnswer *answer = gw_planner_study_get_answer (self->study);

  if (answer != NULL)
    gw_planner_graph_set_plan (self->graph, answer->steps, answer->n_steps);
}

/* The list keeps the steps that an agent has done, but the graph starts after them. */
static guint
count_done (GwPlannerPage *self)
{
  return gw_planner_watch_get_plan (self->watch) != NULL ? gw_planner_watch_count_done (self->watch)
                                                         : 0;
}

static void
on_step_picked (GwPlannerPage *self, guint n_steps)
{
  const GwPlannerAnswer *live = gw_planner_watch_get_plan (self->watch);
  const GwPlannerAnswer *answer = live != NULL ? live : gw_planner_study_get_answer (self->study);

  if (answer == NULL)
    return;
  if (n_steps >= count_done (self))
    gw_planner_graph_go_to_step (self->graph, n_steps - count_done (self));
  if (n_steps > 0 && shows_tables (self))
    gw_planner_tables_select (self->tables, answer->operators[n_steps - 1]);
}

static void
on_walked (GwPlannerPage *self)
{
  int step = gw_planner_graph_get_step (self->graph);

  if (!shows_tables (self))
    gw_planner_itinerary_select (self->itinerary, step < 0 ? -1 : step + (int) count_done (self));
}

static gboolean
arrange (gpointer data)
{
  GwPlannerPage *self = data;
  int width = gtk_widget_get_width (GTK_WIDGET (self->paned));
  gboolean is_wide = width >= WIDE;

  self->arrange_source = 0;
  if (width == 0)
    return G_SOURCE_REMOVE;

  /* In a narrow page, the graph needs all the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->itinerary), is_wide || shows_tables (self));
  gw_paned_arrange (self->paned, is_wide, 1 - (is_wide ? PLAN_WIDTH_SHARE : PLAN_HEIGHT_SHARE));
  gw_why_card_fit (self->why_card, width,
                   (int) (gtk_widget_get_height (GTK_WIDGET (self)) * WHY_SHARE));
  return G_SOURCE_REMOVE;
}

/* Sizes change during layout, which is no time to change it. A run may leave no idle time. */
static void
queue_arrange (GwPlannerPage *self)
{
  if (self->arrange_source == 0 && self->study != NULL)
    self->arrange_source = g_idle_add_full (G_PRIORITY_HIGH, arrange, self, NULL);
}

static gboolean
gw_planner_page_grab_focus (GtkWidget *widget)
{
  GwPlannerPage *self = GW_PLANNER_PAGE (widget);

  return gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views)) ||
         GTK_WIDGET_CLASS (gw_planner_page_parent_class)->grab_focus (widget);
}

static GtkWidget *
gw_planner_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwPlannerPage *self = GW_PLANNER_PAGE (page);

  return shows_tables (self) ? NULL : gw_planner_graph_locate (self->graph, name, bounds);
}

static char *
gw_planner_page_query (GwPage *page, const char *name)
{
  GwPlannerPage *self = GW_PLANNER_PAGE (page);

  if (g_str_equal (name, "plan"))
    return gw_planner_itinerary_list (self->itinerary);
  if (g_str_equal (name, "lit-rows"))
    return gw_planner_tables_list_lit (self->tables);
  return gw_planner_graph_query (self->graph, name);
}

static void
follow (GwPlannerPage *self, gpointer source, const char *signal, GCallback func)
{
  g_signal_connect_object (source, signal, func, self, G_CONNECT_SWAPPED);
}

static void
gw_planner_page_constructed (GObject *object)
{
  GwPlannerPage *self = GW_PLANNER_PAGE (object);
  GwPage *page = GW_PAGE (self);
  GwWorkspace *workspace = gw_page_get_workspace (page);
  GwDocument *document = gw_page_get_document (page);

  G_OBJECT_CLASS (gw_planner_page_parent_class)->constructed (object);

  self->study = gw_planner_study_new (workspace, document);
  self->watch = gw_planner_watch_new (workspace, document);
  self->tables = GW_PLANNER_TABLES (gw_planner_tables_new (workspace, document));
  self->graph = GW_PLANNER_GRAPH (gw_planner_graph_new ());
  self->itinerary = GW_PLANNER_ITINERARY (gw_planner_itinerary_new (self->study, self->watch));
  self->why_card = GW_WHY_CARD (gw_why_card_new (workspace, document));
  gtk_stack_add_titled (self->views, GTK_WIDGET (self->tables), "tables", _ ("Tables"));
  gtk_stack_add_titled (self->views, GTK_WIDGET (self->graph), "states", _ ("States"));
  gtk_paned_set_end_child (self->paned, GTK_WIDGET (self->itinerary));
  gtk_box_append (self->column, GTK_WIDGET (self->why_card));
  adw_bin_set_child (self->chain_bin, gw_chain_bar_new (workspace, document));
  gw_page_set_panel (page, GW_PANEL_INSPECTOR,
                     gw_inspector_new_naming (workspace, document, gw_planner_namings));
  gw_page_set_panel (page, GW_PANEL_PALETTE, gw_variables_panel_new (workspace, document));

  follow (self, self->study, "rebuilt", G_CALLBACK (on_rebuilt));
  follow (self, self->study, "answered", G_CALLBACK (on_answered));
  follow (self, self->watch, "changed", G_CALLBACK (show_agent));
  follow (self, self->tables, "selected", G_CALLBACK (on_selected));
  follow (self, self->tables, "edit-wanted", G_CALLBACK (on_edit_wanted));
  follow (self, self->itinerary, "picked", G_CALLBACK (on_step_picked));
  follow (self, self->graph, "walked", G_CALLBACK (on_walked));
  follow (self, self->why_card, "changed", G_CALLBACK (queue_arrange));
  follow (self, self->views, "notify::visible-child", G_CALLBACK (show_hint));
  on_rebuilt (self);
}

static void
gw_planner_page_dispose (GObject *object)
{
  GwPlannerPage *self = GW_PLANNER_PAGE (object);

  if (self->study != NULL)
    {
      g_signal_handlers_disconnect_by_func (self->views, show_hint, self);
      gw_planner_study_close (self->study);
    }
  g_clear_object (&self->study);
  g_clear_object (&self->watch);
  g_clear_handle_id (&self->arrange_source, g_source_remove);
  G_OBJECT_CLASS (gw_planner_page_parent_class)->dispose (object);
}

static void
gw_planner_page_class_init (GwPlannerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GwPageClass *page_class = GW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_planner_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = gw_planner_page_dispose;
  widget_class->grab_focus = gw_planner_page_grab_focus;
  page_class->inspector_height = 560;
  page_class->reveal = gw_planner_page_reveal;
  page_class->locate = gw_planner_page_locate;
  page_class->query = gw_planner_page_query;

  gw_planner_page_install_actions (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/planner/gw-planner-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPlannerPage, column);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerPage, chain_bin);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerPage, paned);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerPage, views);
  gtk_widget_class_bind_template_callback (widget_class, queue_arrange);
}

static void
gw_planner_page_init (GwPlannerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwPage *
gw_planner_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_PLANNER_PAGE, "workspace", workspace, "document", document, NULL);
}
