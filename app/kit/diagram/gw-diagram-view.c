/* The widget: what it shows of the workspace, and its drawing. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "kit/gw-accessible.h"
#include "plugin/gw-described.h"

#define MAX_TOOLTIP 600

enum
{
  CHANGED,
  INSPECT,
  RESIZED,
  SEARCH,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GwDiagramView, gw_diagram_view, GTK_TYPE_WIDGET)

GActionGroup *
gw_diagram_view_get_actions (GwDiagramView *self)
{
  return G_ACTION_GROUP (self->actions);
}

const GwDiagram *
gw_diagram_view_get_diagram (GwDiagramView *self)
{
  return self->diagram;
}

gboolean
gw_diagram_view_is_lit (GwDiagramView *self, const GwNode *node)
{
  return g_hash_table_contains (self->lit, node);
}

gboolean
gw_diagram_view_has_problem (GwDiagramView *self, const GwNode *node)
{
  return g_hash_table_contains (self->problems, node);
}

gboolean
gw_diagram_view_is_adding (GwDiagramView *self)
{
  return self->adder != NULL && gtk_widget_get_visible (self->adder);
}

const char *
gw_diagram_view_get_status (GwDiagramView *self)
{
  const GwDiagramItem *item = gw_diagram_find_item (self->diagram, self->selected);
  guint count = g_hash_table_size (self->selection);
  GwPoint handle;

  if (self->gesture.picking)
    return _ ("Choose a node with the arrow keys and press Enter, or click one");
  if (gw_diagram_view_is_adding (self))
    return _ ("Up and Down choose; Enter takes it; Escape closes");
  if (self->diagram->placing)
    return _ ("Arranging the nodes…");
  if (self->diagram->error != NULL)
    return self->diagram->error->message;
  if (count > 1)
    return _ ("Drag to move them together; right-click for more");
  if (item != NULL && gw_kind_find_link (item->kind) != NULL)
    return _ ("Double-click to open it; F2 picks another");
  if (item != NULL && gw_diagram_has_palette (self->diagram))
    return _ ("Type to add a node; drag to reorder; Ctrl+G wraps");
  if (item != NULL && gw_diagram_view_get_handle (self, item, &handle))
    return _ ("Drag from its border to connect; F2 renames");
  if (item != NULL)
    return _ ("Drag to move; F2 renames");
  if (gw_diagram_find_arrow (self->diagram, self->selected) != NULL)
    return _ ("Drag either end to attach it elsewhere");
  if (gw_workspace_get_world (self->workspace) != NULL)
    return _ ("Pick a node or an arrow to ask why; F9 pauses there");
  return _ ("Type or double-click to add a node");
}

void
gw_diagram_view_changed (GwDiagramView *self)
{
  gw_diagram_view_update_actions (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

void
gw_diagram_view_inspect (GwDiagramView *self)
{
  g_signal_emit (self, signals[INSPECT], 0);
}

void
gw_diagram_view_ask_to_search (GwDiagramView *self)
{
  g_signal_emit (self, signals[SEARCH], 0);
}

static void
on_selection_changed (GwDiagramView *self)
{
  GwNode *node = gw_workspace_get_selected (self->workspace);

  if (node == NULL || node == self->selected ||
      gw_node_get_document (node) != self->diagram->document)
    return;

  gw_diagram_view_refresh (self);
  g_hash_table_remove_all (self->selection);
  self->selected = node;
  gw_diagram_view_mend_selection (self);
  gw_diagram_view_changed (self);
}

static void
update_problems (GwDiagramView *self)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);

  g_hash_table_remove_all (self->problems);
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);
      GwNode *node = gw_diagram_find_shown (self->diagram, problem->node);

      if (node != NULL &&
          (problem->severity == GW_SEVERITY_ERROR || !g_hash_table_contains (self->problems, node)))
        g_hash_table_insert (self->problems, node, GINT_TO_POINTER (problem->severity));
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_diagram_view_refresh (GwDiagramView *self)
{
  if (self->gesture.kind != GW_GESTURE_NONE && gw_diagram_is_current (self->diagram))
    return;
  if (!gw_diagram_update (self->diagram))
    return;

  self->gesture = (GwGesture){ 0 };
  gw_diagram_view_mend_selection (self);
  self->hovered = NULL;
  if (gw_diagram_find_shown (self->diagram, self->renamed) != self->renamed)
    gw_diagram_view_end_rename (self, FALSE);
  update_problems (self);
  gw_diagram_view_keep_fitted (self);
  gw_diagram_view_changed (self);
}

void
gw_diagram_view_set_remarks (GwDiagramView *self, GHashTable *remarks)
{
  gw_diagram_set_remarks (self->diagram, remarks);
  gw_diagram_view_refresh (self);
}

static gboolean
on_query_tooltip (GwDiagramView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);
  GwDiagramHit hit = gw_diagram_view_hit (self, x, y);
  GwNode *node = gw_diagram_find_badge (self->diagram, self->problems,
                                        gw_diagram_view_to_diagram (self, x, y));
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->gesture.kind != GW_GESTURE_NONE)
    return FALSE;
  if (by_keyboard || node == NULL)
    node = by_keyboard ? self->selected : hit.node;

  for (guint i = 0;
       node != NULL && i < gw_problems_get_length (problems) && text->len < MAX_TOOLTIP; i++)
    if (gw_diagram_find_shown (self->diagram, gw_problems_get (problems, i)->node) == node)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                              gw_problems_get (problems, i)->message);

  if (text->len == 0 && hit.line != NULL && hit.line->attribute != NULL &&
      pango_layout_is_ellipsized (hit.line->layout))
    {
      const char *value = gw_attribute_get (hit.line->attribute, hit.node);

      g_string_append_len (
          text, value,
          g_utf8_offset_to_pointer (value, MIN (g_utf8_strlen (value, -1), MAX_TOOLTIP)) - value);
    }

  gtk_tooltip_set_text (tooltip, text->str);
  return text->len > 0;
}

static const GwNode *
get_target (const GwGesture *gesture)
{
  if (gesture->drop.parent != NULL && !gesture->drop.between)
    return gesture->drop.parent->node;
  return gesture->target != NULL ? gesture->target->node : NULL;
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
gw_diagram_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (widget);
  const GwGesture *gesture = &self->gesture;
  gboolean editing = gesture->started && gesture->kind != GW_GESTURE_PAN;
  GwDiagramLook look = {
    .dark = gw_style_is_dark (),
    .high_contrast = gw_style_is_high_contrast (),
    .scale = self->zoom,
    .selected = self->renamed == NULL ? self->selected : NULL,
    .selection = self->renamed == NULL ? self->selection : NULL,
    .hovered = editing || self->hovered == self->renamed ? NULL : self->hovered,
    .target = get_target (gesture),
    .lifted = editing && gesture->kind == GW_GESTURE_MOVE ? gesture->item->node : NULL,
    .lit = self->lit,
    .problems = self->problems,
    .density = gtk_widget_get_scale_factor (widget),
  };
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, self->size.x, self->size.y));

  cairo_translate (cr, round (self->offset.x), round (self->offset.y));
  cairo_scale (cr, self->zoom, self->zoom);
  if (!gw_diagram_paint_view (self->diagram, cr, &look, GW_DIAGRAM_PATIENCE))
    gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
  gw_diagram_view_paint_live (self, cr, &look);
  gw_diagram_view_paint_gesture (self, cr, &look);
  cairo_destroy (cr);

  gtk_widget_snapshot_child (widget, self->entry, snapshot);
  gtk_widget_snapshot_child (widget, self->adder, snapshot);
}

static void
gw_diagram_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (widget);
  gboolean resized = width != self->size.x || height != self->size.y;

  self->size = (GwPoint){ width, height };
  if (resized && self->fitted && self->gesture.kind == GW_GESTURE_NONE)
    gw_diagram_view_fit (self);
  gw_diagram_view_allocate_entry (self);
  gw_diagram_adder_allocate (self->adder);
  gtk_popover_present (GTK_POPOVER (self->menu));
  if (resized)
    g_signal_emit (self, signals[RESIZED], 0);
}

static void
on_placed (gpointer user_data)
{
  GwDiagramView *self = user_data;

  if (self->entry == NULL) /* it is disposed of */
    return;
  gw_diagram_view_refresh (self);
  if (self->fitted && self->gesture.kind == GW_GESTURE_NONE)
    gw_diagram_view_fit (self);
}

GtkWidget *
gw_diagram_view_new (GwWorkspace *workspace, GwDocument *document)
{
  static const struct
  {
    const char *signal;
    void (*handler) (GwDiagramView *self);
  } handlers[] = {
    { "refreshed", gw_diagram_view_refresh },
    { "selection-changed", on_selection_changed },
    { "problems-changed", update_problems },
    { "preview-changed", gw_diagram_view_changed },
  };
  GwDiagramView *self = g_object_new (GW_TYPE_DIAGRAM_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->diagram = gw_diagram_new_live (document, on_placed, self);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (workspace, handlers[i].signal, G_CALLBACK (handlers[i].handler), self,
                             G_CONNECT_SWAPPED);

  gw_diagram_view_update_actions (self);
  update_problems (self);
  gw_diagram_view_init_live (self);
  return GTK_WIDGET (self);
}

static void
gw_diagram_view_dispose (GObject *object)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (object);

  self->renamed = NULL;
  g_clear_handle_id (&self->rename_source, g_source_remove);
  g_clear_pointer (&self->entry, gtk_widget_unparent);
  g_clear_pointer (&self->adder, gtk_widget_unparent);
  g_clear_pointer (&self->menu, gtk_widget_unparent);

  G_OBJECT_CLASS (gw_diagram_view_parent_class)->dispose (object);
}

static void
gw_diagram_view_finalize (GObject *object)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (object);

  gw_diagram_free (self->diagram);
  g_hash_table_unref (self->lit);
  g_clear_pointer (&self->trial, g_hash_table_unref);
  g_hash_table_unref (self->ways);
  g_hash_table_unref (self->outcomes);
  g_hash_table_unref (self->problems);
  g_hash_table_unref (self->selection);
  g_hash_table_unref (self->before_band);
  g_clear_pointer (&self->carried, g_ptr_array_unref);
  g_object_unref (self->menus);
  g_object_unref (self->actions);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_diagram_view_parent_class)->finalize (object);
}

static void
gw_diagram_view_class_init (GwDiagramViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = gw_diagram_view_dispose;
  object_class->finalize = gw_diagram_view_finalize;
  widget_class->snapshot = gw_diagram_view_snapshot;
  widget_class->size_allocate = gw_diagram_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "diagram");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_DIAGRAM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[SEARCH] = g_signal_new ("search", GW_TYPE_DIAGRAM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[RESIZED] = g_signal_new ("resized", GW_TYPE_DIAGRAM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[INSPECT] = g_signal_new ("inspect", GW_TYPE_DIAGRAM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_diagram_view_init (GwDiagramView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->lit = g_hash_table_new (NULL, NULL);
  self->problems = g_hash_table_new (NULL, NULL);
  self->selection = g_hash_table_new (NULL, NULL);
  self->before_band = g_hash_table_new (NULL, NULL);

  g_object_set (self, "name", "diagram", "focusable", TRUE, "has-tooltip", TRUE, "hexpand", TRUE,
                "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Diagram"), -1);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gw_redraw_with_style (widget);

  gw_diagram_view_init_viewport (self);
  gw_diagram_view_init_actions (self);
  gw_diagram_view_init_adding (self);
  gw_diagram_view_init_clipboard (self);
  gw_diagram_view_init_export (self);
  gw_diagram_view_init_menu (self);
  gw_diagram_view_init_pointer (self);
  gw_diagram_view_init_keys (self);
  gw_diagram_view_init_rename (self);
  self->adder = gw_diagram_adder_new (self);
  gtk_widget_set_parent (self->adder, widget);
}
