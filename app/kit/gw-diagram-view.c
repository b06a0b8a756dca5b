/* The widget: its selection, what it shows of the workspace, and its drawing. */

#include <glib/gi18n-lib.h>

#include "kit/gw-diagram-view-private.h"
#include "world/gw-world-tools.h"

#define MAX_TOOLTIP 600

enum
{
  CHANGED,
  INSPECT,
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

GwNode *
gw_diagram_view_get_selected (GwDiagramView *self)
{
  return self->selected;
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

const char *
gw_diagram_view_get_status (GwDiagramView *self)
{
  const GwDiagramItem *item = gw_diagram_find_item (self->diagram, self->selected);
  GwPoint handle;

  if (self->gesture.picking)
    return _ ("Choose a node with the arrow keys and press Enter, or click one");
  if (self->diagram->error != NULL)
    return self->diagram->error->message;
  if (item != NULL && gw_diagram_view_get_handle (self, item, &handle))
    return _ ("Drag the + to connect; F2 renames");
  if (item != NULL)
    return _ ("Drag to move; F2 renames");
  if (gw_diagram_find_arrow (self->diagram, self->selected) != NULL)
    return _ ("Drag the arrowhead to attach it elsewhere");
  return _ ("Double-click to add a node");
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
gw_diagram_view_select (GwDiagramView *self, GwNode *node)
{
  self->selected = gw_diagram_find_shown (self->diagram, node);
  gw_workspace_select (self->workspace, self->selected);
  gw_diagram_view_changed (self);
}

void
gw_diagram_view_reveal (GwDiagramView *self, GwNode *node)
{
  GwBounds bounds;

  gw_diagram_view_refresh (self);
  gw_diagram_view_select (self, node);
  if (gw_diagram_locate (self->diagram, self->selected, &bounds))
    gw_diagram_view_scroll_to (self, bounds);
}

void
gw_diagram_view_welcome (GwDiagramView *self, GwNode *node)
{
  const GwDiagramItem *item;

  gw_diagram_view_reveal (self, node);
  item = gw_diagram_find_item (self->diagram, node);
  if (item != NULL && gw_diagram_item_get_title_attribute (item) != NULL)
    gw_diagram_view_begin_rename (self, node, gw_diagram_item_get_title_attribute (item));
}

static void
on_selection_changed (GwDiagramView *self)
{
  GwNode *node = gw_workspace_get_selected (self->workspace);

  if (node == NULL || node == self->selected ||
      gw_node_get_document (node) != self->diagram->document)
    return;

  gw_diagram_view_refresh (self);
  self->selected = gw_diagram_find_shown (self->diagram, node);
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
  self->selected = gw_diagram_find_shown (self->diagram, self->selected);
  self->hovered = NULL;
  if (gw_diagram_find_item (self->diagram, self->renamed) == NULL)
    gw_diagram_view_end_rename (self, FALSE);
  gw_diagram_view_keep_fitted (self);
  gw_diagram_view_changed (self);
}

typedef struct
{
  GwDiagramView *view;
  GHashTable *lit;
  gboolean differs;
} Lighting;

static void
light_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  Lighting *lighting = user_data;

  if (gw_node_get_document (part->node) != lighting->view->diagram->document)
    return;
  g_hash_table_add (lighting->lit, part->node);
  lighting->differs |= !g_hash_table_contains (lighting->view->lit, part->node);
}

static void
update_lit (GwDiagramView *self)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  Lighting lighting = { self, g_hash_table_new (NULL, NULL), FALSE };

  if (agent != NULL)
    gw_agent_list_active (agent, light_part, &lighting);
  if (lighting.differs || g_hash_table_size (lighting.lit) != g_hash_table_size (self->lit))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  g_hash_table_unref (self->lit);
  self->lit = lighting.lit;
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

static void
paint_sketch (GwDiagramView *self, cairo_t *cr, const GwDiagramLook *look)
{
  const GwGesture *gesture = &self->gesture;
  const GwDiagramItem *target = gesture->target;
  GwPoint from = gw_bounds_nearest (gesture->item->bounds, gesture->point);
  GwPoint to = gesture->point;

  if (gesture->arrow != NULL)
    from = gesture->arrow->curve.points[0];
  else if (gw_bounds_hold (gesture->item->bounds, to))
    gw_diagram_view_get_handle (self, gesture->item, &from);
  if (target != NULL && target != gesture->item && !gw_bounds_hold (target->bounds, from))
    to = gw_bounds_nearest (target->bounds, from);
  gw_diagram_paint_sketch (cr, look, from, to);
}

static void
paint_handles (GwDiagramView *self, cairo_t *cr, const GwDiagramLook *look)
{
  const GwNode *nodes[] = { look->selected, look->hovered };
  GwPoint at;

  for (guint i = 0; i < G_N_ELEMENTS (nodes); i++)
    {
      const GwDiagramItem *item = gw_diagram_find_item (self->diagram, nodes[i]);

      if (item != NULL && gw_diagram_view_get_handle (self, item, &at))
        gw_diagram_paint_handle (cr, look, at, TRUE);
    }

  for (guint i = 0; i < self->diagram->arrows->len && !gw_diagram_is_tree (self->diagram); i++)
    {
      const GwDiagramArrow *arrow = self->diagram->arrows->pdata[i];

      if (arrow->node == self->selected)
        gw_diagram_paint_handle (cr, look, arrow->tip, FALSE);
    }
}

static const GwNode *
get_target (const GwGesture *gesture)
{
  if (gesture->drop.parent != NULL && !gesture->drop.between &&
      gesture->drop.parent != gesture->item->parent)
    return gesture->drop.parent->node;
  return gesture->target != NULL ? gesture->target->node : NULL;
}

static void
gw_diagram_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (widget);
  const GwGesture *gesture = &self->gesture;
  gboolean editing = gesture->started && gesture->kind != GW_GESTURE_PAN;
  GwDiagramLook look = {
    .dark = adw_style_manager_get_dark (adw_style_manager_get_default ()),
    .scale = self->zoom,
    .selected = self->renamed == NULL ? self->selected : NULL,
    .hovered = editing || self->hovered == self->renamed ? NULL : self->hovered,
    .target = get_target (gesture),
    .lifted = editing && gesture->kind == GW_GESTURE_MOVE ? gesture->item->node : NULL,
    .lit = self->lit,
    .problems = self->problems,
  };
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, self->size.x, self->size.y));

  cairo_translate (cr, round (self->offset.x), round (self->offset.y));
  cairo_scale (cr, self->zoom, self->zoom);
  gw_diagram_paint_background (cr, &look, TRUE);
  gw_diagram_paint (self->diagram, cr, &look);

  if (!editing)
    paint_handles (self, cr, &look);
  else if (gesture->kind != GW_GESTURE_MOVE)
    paint_sketch (self, cr, &look);
  else if (gesture->drop.between)
    gw_diagram_paint_slot (cr, &look, gesture->drop.slot);
  cairo_destroy (cr);

  gtk_widget_snapshot_child (widget, self->entry, snapshot);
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
  gtk_popover_present (GTK_POPOVER (self->menu));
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
    { "preview-changed", update_lit },
    { "ticked", update_lit },
  };
  GwDiagramView *self = g_object_new (GW_TYPE_DIAGRAM_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->diagram = gw_diagram_new (document);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (workspace, handlers[i].signal, G_CALLBACK (handlers[i].handler), self,
                             G_CONNECT_SWAPPED);

  gw_diagram_view_update_actions (self);
  update_problems (self);
  update_lit (self);
  return GTK_WIDGET (self);
}

static void
gw_diagram_view_dispose (GObject *object)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (object);

  self->renamed = NULL;
  g_clear_handle_id (&self->rename_source, g_source_remove);
  g_clear_pointer (&self->entry, gtk_widget_unparent);
  g_clear_pointer (&self->menu, gtk_widget_unparent);

  G_OBJECT_CLASS (gw_diagram_view_parent_class)->dispose (object);
}

static void
gw_diagram_view_finalize (GObject *object)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (object);

  gw_diagram_free (self->diagram);
  g_hash_table_unref (self->lit);
  g_hash_table_unref (self->problems);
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

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_DIAGRAM_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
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

  g_object_set (self, "name", "diagram", "focusable", TRUE, "has-tooltip", TRUE, "hexpand", TRUE,
                "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Diagram"), -1);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);

  gw_diagram_view_init_viewport (self);
  gw_diagram_view_init_actions (self);
  gw_diagram_view_init_pointer (self);
  gw_diagram_view_init_keys (self);
  gw_diagram_view_init_rename (self);
}
