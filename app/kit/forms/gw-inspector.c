#include "kit/forms/gw-inspector.h"

#include "kit/forms/gw-field.h"

#define MARGIN 10

struct _GwInspector
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  GwNode *node;
  const GwNaming *namings;
  GtkViewport *viewport;
};

G_DEFINE_FINAL_TYPE (GwInspector, gw_inspector, ADW_TYPE_BIN)

static void
on_editing (GwInspector *self)
{
  g_signal_emit_by_name (self, "editing");
}

static GwNodeForm *
get_form (GwInspector *self)
{
  return (GwNodeForm *) gtk_viewport_get_child (self->viewport);
}

/* The node, edge or root whose form shows the chosen element. */
static GwNode *
find_subject (GwInspector *self, const GwDescription *description)
{
  GwNode *root = gw_document_get_root (self->document);

  if (self->node == NULL || !gw_node_is_attached (self->node))
    return root;
  for (GwNode *node = self->node; node != NULL; node = gw_node_get_parent (node))
    {
      const GwKindSpec *kind = gw_description_find_kind (description, node);

      if (kind != NULL && kind->role != GW_ROLE_ROW)
        return node;
    }
  return root;
}

static void
refresh (GwInspector *self)
{
  const GwDescription *description = gw_document_get_description (self->document);
  GwNodeForm *shown = get_form (self);
  GwNode *subject;
  GtkWidget *form;

  if (description == NULL)
    return;

  subject = find_subject (self, description);
  if (shown != NULL && gw_node_form_fits (shown, subject))
    {
      gw_node_form_refresh (shown);
      return;
    }

  if (shown != NULL)
    gw_node_form_finish (shown);
  form = gw_node_form_new (self->workspace, subject, NULL, self->namings);
  g_signal_connect_object (form, "editing", G_CALLBACK (on_editing), self, G_CONNECT_SWAPPED);
  g_object_set (form, "margin-start", MARGIN, "margin-end", MARGIN, "margin-top", MARGIN,
                "margin-bottom", MARGIN, NULL);
  gtk_viewport_set_child (self->viewport, form);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)), 0);
}

static void
gw_inspector_dispose (GObject *object)
{
  GwInspector *self = GW_INSPECTOR (object);

  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_inspector_parent_class)->dispose (object);
}

static void
gw_inspector_class_init (GwInspectorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_inspector_dispose;
  g_signal_new ("editing", GW_TYPE_INSPECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
gw_inspector_init (GwInspector *self)
{
  self->viewport = g_object_new (GTK_TYPE_VIEWPORT, "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
  /* Rows nested deeply enough can outgrow the panel: they then scroll, rather than widen it. */
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE,
                                                   "child", self->viewport, NULL));
  gw_field_keep_in_view (self->viewport);
}

GtkWidget *
gw_inspector_new (GwWorkspace *workspace, GwDocument *document)
{
  return gw_inspector_new_naming (workspace, document, NULL);
}

GtkWidget *
gw_inspector_new_naming (GwWorkspace *workspace, GwDocument *document, const GwNaming *namings)
{
  GwInspector *self = g_object_new (GW_TYPE_INSPECTOR, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  self->namings = namings;
  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (workspace, "problems-changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}

void
gw_inspector_set_node (GwInspector *self, GwNode *node)
{
  self->node = node;
  refresh (self);
}

void
gw_inspector_focus (GwInspector *self)
{
  if (get_form (self) != NULL)
    gw_node_form_focus (get_form (self));
}

void
gw_inspector_focus_value (GwInspector *self, const GwNode *element, const char *name)
{
  if (get_form (self) != NULL)
    gw_node_form_focus_value (get_form (self), element, name);
}
