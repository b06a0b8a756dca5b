#include "gw-planner-tables.h"

#include <glib/gi18n-lib.h>

#include "document/gw-originals.h"
#include "gw-planner-row.h"
#include "kit/gw-commands.h"
#include "kit/gw-widgets.h"
#include "kit/why/gw-stepper.h"
#include "world/gw-world-tools.h"

/* A new row brings a problem, and a message beside the plan, which move it. */
#define SETTLING_FRAMES 3

const char *const gw_planner_table_elements[] = {
  "set", "fact", "operator", "goal", "start", NULL
};

struct _GwPlannerTables
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  guint64 revision;
  GHashTable *rows; /* for each node */
  GHashTable *lit;  /* nodes */
  gboolean is_silent;
  guint scroll_tick;
  guint n_scrolls; /* that are still to come */

  GtkViewport *viewport;
  GtkListBox *list;
  GtkWidget *menu; /* NULL until it is first needed */
};

G_DEFINE_FINAL_TYPE (GwPlannerTables, gw_planner_tables, ADW_TYPE_BIN)

static guint selected_signal;
static guint edit_wanted_signal;

static GwPlannerRow *
get_row (GwPlannerTables *self, int index)
{
  return (GwPlannerRow *) gtk_list_box_get_row_at_index (self->list, index);
}

static void
refresh_rows (GwPlannerTables *self)
{
  GHashTableIter iter;
  gpointer node, row;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &node, &row))
    gw_planner_row_refresh (row, self->workspace);
}

/* The focus stays in the list, so that the keys go on working. A heading always comes first. */
static void
remove_row (GwPlannerTables *self, GwPlannerRow *row)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == GTK_WIDGET (row))
    gtk_widget_grab_focus (gtk_widget_get_prev_sibling (GTK_WIDGET (row)));
  g_hash_table_remove (self->rows, gw_planner_row_get_node (row));
  gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static void
place_row (GwPlannerTables *self, GwNode *node, int index)
{
  GwPlannerRow *row = g_hash_table_lookup (self->rows, node);

  if (row != NULL && row == get_row (self, index))
    return;
  if (row != NULL)
    remove_row (self, row);
  row = gw_planner_row_new (node);
  g_hash_table_insert (self->rows, node, row);
  gtk_list_box_insert (self->list, GTK_WIDGET (row), index);
}

static void
update (GwPlannerTables *self)
{
  GwNode *root = gw_document_get_root (self->document);
  GwNode *selected = gw_planner_tables_get_selected (self);
  g_autoptr (GList) nodes = NULL;
  int index = 0;

  if (self->revision == gw_document_get_revision (self->document))
    return;

  self->revision = gw_document_get_revision (self->document);
  self->is_silent = TRUE;
  nodes = g_hash_table_get_keys (self->rows);
  for (const GList *link = nodes; link != NULL; link = link->next)
    if (!gw_node_is_attached (link->data))
      remove_row (self, g_hash_table_lookup (self->rows, link->data));
  for (const char *const *element = gw_planner_table_elements; *element != NULL; element++)
    {
      gw_planner_row_set_empty (get_row (self, index++),
                                gw_node_get_child (root, *element) == NULL);
      GW_FOR_EACH_CHILD (node, root, *element)
        place_row (self, node, index++);
    }
  gtk_list_box_select_row (self->list, g_hash_table_lookup (self->rows, selected));
  self->is_silent = FALSE;
  refresh_rows (self);
}

static void
note_node (gpointer node, gpointer lit)
{
  g_hash_table_add (lit, node);
}

static void
note_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer lit)
{
  note_node (gw_node_get_original (part->node), lit);
}

/* Gives the rows of `nodes` the look that `lit` says. */
static void
light_rows (GwPlannerTables *self, GHashTable *nodes)
{
  GHashTableIter iter;
  gpointer node;

  g_hash_table_iter_init (&iter, nodes);
  while (g_hash_table_iter_next (&iter, &node, NULL))
    {
      GtkWidget *row = g_hash_table_lookup (self->rows, node);

      if (row != NULL)
        gw_widget_set_css_class (row, "lit", g_hash_table_contains (self->lit, node));
    }
}

static void
update_lit (GwPlannerTables *self)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  const GwTickStep *step = gw_stepper_get_step (gw_workspace_get_stepper (self->workspace));
  g_autoptr (GHashTable) before = self->lit;

  self->lit = g_hash_table_new (NULL, NULL);
  if (step != NULL)
    g_ptr_array_foreach (step->active, note_node, self->lit);
  else if (agent != NULL)
    gw_agent_list_active (agent, note_part, self->lit);
  light_rows (self, before);
  light_rows (self, self->lit);
}

void
gw_planner_tables_show_agent (GwPlannerTables *self, GwPlannerWatch *watch)
{
  update (self);
  GW_FOR_EACH_CHILD (fact, gw_document_get_root (self->document), "fact")
    {
      g_autofree char *value =
          gw_planner_watch_get_plan (watch) != NULL
              ? gw_planner_watch_describe_fact (watch, gw_node_get (fact, "name"))
              : NULL;

      gw_planner_row_set_now (g_hash_table_lookup (self->rows, fact), value);
    }
}

char *
gw_planner_tables_list_lit (GwPlannerTables *self)
{
  GString *names = g_string_new (NULL);
  GwPlannerRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL; i++)
    if (gtk_widget_has_css_class (GTK_WIDGET (row), "lit"))
      g_string_append_printf (names, "%s ", gw_node_get (gw_planner_row_get_node (row), "name"));
  return g_strchomp (g_string_free (names, FALSE));
}

GwNode *
gw_planner_tables_get_selected (GwPlannerTables *self)
{
  GwPlannerRow *row = (GwPlannerRow *) gtk_list_box_get_selected_row (self->list);
  GwNode *node = row != NULL ? gw_planner_row_get_node (row) : NULL;

  return node != NULL && gw_node_is_attached (node) ? node : NULL;
}

/* In the frames after the one that gave a new row its place. */
static gboolean
scroll_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwPlannerTables *self = GW_PLANNER_TABLES (widget);
  GtkWidget *row = (GtkWidget *) gtk_list_box_get_selected_row (self->list);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport));
  graphene_rect_t bounds;

  /* This ends the viewport's own glide, to where a focused row was before it had a place. */
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
  if (row != NULL && gtk_widget_get_height (row) > 0 &&
      gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y, bounds.origin.y + bounds.size.height);
  if (--self->n_scrolls > 0)
    return G_SOURCE_CONTINUE;
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

void
gw_planner_tables_select (GwPlannerTables *self, const GwNode *node)
{
  update (self);
  while (node != NULL && !g_hash_table_contains (self->rows, node))
    node = gw_node_get_parent (node);
  gtk_list_box_select_row (self->list, g_hash_table_lookup (self->rows, node));
  self->n_scrolls = SETTLING_FRAMES;
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
}

static void
on_row_selected (GwPlannerTables *self)
{
  if (!self->is_silent)
    g_signal_emit (self, selected_signal, 0);
}

static GMenuModel *
make_menu (GwNode *node)
{
  GMenu *menu = g_menu_new ();

  g_menu_append (menu, _ ("Re_name"), "planner.rename");
  if (gw_node_is (node, "operator"))
    g_menu_append (menu, _ ("Add _Parameter"), "planner.add('parameter')");
  g_menu_append (menu, _ ("_Duplicate"), "planner.duplicate");
  g_menu_append (menu, _ ("Move _Up"), "planner.move-up");
  g_menu_append (menu, _ ("Move Do_wn"), "planner.move-down");
  if (gw_node_is (node, "operator") || gw_node_is (node, "goal"))
    g_menu_append (menu, _ ("Add or Remove _Breakpoint"), "win.toggle-breakpoint");
  g_menu_append (menu, gw_node_is_off (node) ? _ ("Switch _On") : _ ("Switch _Off"),
                 "planner.switch");
  g_menu_append (menu, _ ("_Remove"), "planner.remove");
  return G_MENU_MODEL (menu);
}

static GMenuModel *
offer_menu (GtkWidget *widget)
{
  GwNode *node = gw_planner_tables_get_selected (GW_PLANNER_TABLES (widget));

  return node != NULL ? make_menu (node) : NULL;
}

static void
show_menu (GwPlannerTables *self, GwNode *node, const GdkRectangle *place)
{
  g_autoptr (GMenuModel) menu = make_menu (node);

  if (self->menu == NULL)
    {
      self->menu = gtk_popover_menu_new_from_model (NULL);
      gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
      gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
      gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
    }
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), menu);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), place);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GwPlannerTables *self = GW_PLANNER_TABLES (widget);
  GwNode *node = gw_planner_tables_get_selected (self);
  graphene_rect_t bounds;

  if (node == NULL ||
      !gtk_widget_compute_bounds (g_hash_table_lookup (self->rows, node), widget, &bounds))
    return GDK_EVENT_PROPAGATE;
  show_menu (
      self, node,
      &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y, 1, (int) bounds.size.height });
  return GDK_EVENT_STOP;
}

static void
on_released (GwPlannerTables *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GwPlannerRow *row = widget != NULL
                          ? (GwPlannerRow *) gtk_widget_get_ancestor (widget, GW_TYPE_PLANNER_ROW)
                          : NULL;
  GwNode *node = row != NULL ? gw_planner_row_get_node (row) : NULL;

  if (node == NULL)
    return;
  /* Another page may have taken the window's selection since. */
  if (gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (row)))
    on_row_selected (self);
  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY)
    {
      gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
      gtk_widget_grab_focus (GTK_WIDGET (row));
      show_menu (self, node, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
    }
  else if (n_presses == 2)
    g_signal_emit (self, edit_wanted_signal, 0, gw_planner_row_find_attribute (row, widget));
}

static void
on_row_activated (GwPlannerTables *self)
{
  g_signal_emit (self, edit_wanted_signal, 0, "name");
}

static gboolean
gw_planner_tables_grab_focus (GtkWidget *widget)
{
  GwPlannerTables *self = GW_PLANNER_TABLES (widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return gtk_widget_grab_focus (row != NULL ? GTK_WIDGET (row) : GTK_WIDGET (get_row (self, 0)));
}

static void
gw_planner_tables_dispose (GObject *object)
{
  GwPlannerTables *self = GW_PLANNER_TABLES (object);

  self->is_silent = TRUE;
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (gw_planner_tables_parent_class)->dispose (object);
}

static void
gw_planner_tables_finalize (GObject *object)
{
  GwPlannerTables *self = GW_PLANNER_TABLES (object);

  g_hash_table_unref (self->rows);
  g_hash_table_unref (self->lit);
  G_OBJECT_CLASS (gw_planner_tables_parent_class)->finalize (object);
}

static void
gw_planner_tables_class_init (GwPlannerTablesClass *klass)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_Delete, 0, "planner.remove" },
    { GDK_KEY_Insert, 0, "planner.add-another" },
    { GDK_KEY_F2, 0, "planner.rename" },
    { GDK_KEY_d, GDK_CONTROL_MASK, "planner.duplicate" },
    { GDK_KEY_Up, GDK_ALT_MASK, "planner.move-up" },
    { GDK_KEY_Down, GDK_ALT_MASK, "planner.move-down" },
    { GDK_KEY_Escape, 0, "planner.settings" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_planner_tables_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_planner_tables_finalize;
  widget_class->grab_focus = gw_planner_tables_grab_focus;
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, keys[i].modifiers,
                                         keys[i].action, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/planner/gw-planner-tables.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPlannerTables, viewport);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerTables, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_released);

  selected_signal = g_signal_new ("selected", GW_TYPE_PLANNER_TABLES, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  edit_wanted_signal = g_signal_new ("edit-wanted", GW_TYPE_PLANNER_TABLES, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_planner_tables_init (GwPlannerTables *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_widget_offer_menu (GTK_WIDGET (self), offer_menu);
  self->revision = G_MAXUINT64;
  self->rows = g_hash_table_new (NULL, NULL);
  self->lit = g_hash_table_new (NULL, NULL);
  for (const char *const *element = gw_planner_table_elements; *element != NULL; element++)
    gtk_list_box_append (self->list, GTK_WIDGET (gw_planner_row_new_heading (*element)));
}

static void
follow (GwPlannerTables *self,
        gpointer source,
        const char *signal,
        void (*func) (GwPlannerTables *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (func), self, G_CONNECT_SWAPPED);
}

GtkWidget *
gw_planner_tables_new (GwWorkspace *workspace, GwDocument *document)
{
  GwPlannerTables *self = g_object_new (GW_TYPE_PLANNER_TABLES, NULL);

  self->workspace = workspace;
  self->document = document;
  follow (self, workspace, "refreshed", update);
  follow (self, workspace, "problems-changed", refresh_rows);
  follow (self, gw_workspace_get_debugger (workspace), "breakpoints-changed", refresh_rows);
  follow (self, workspace, "ticked", update_lit);
  follow (self, workspace, "preview-changed", update_lit);
  follow (self, gw_workspace_get_stepper (workspace), "changed", update_lit);
  update (self);
  update_lit (self);
  return GTK_WIDGET (self);
}
