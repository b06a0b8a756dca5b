/* Typing a value in place, in an entry laid over its node. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "kit/gw-accessible.h"
#include "kit/gw-rename-commands.h"
#include "plugin/gw-described.h"
#include "plugin/gw-part-label.h"
#include "render/diagram/gw-edge-label.h"

#define MIN_WIDTH_CHARS 11
#define MAX_WIDTH_CHARS 36
#define MAX_LABEL_WIDTH_CHARS 60

static gboolean
is_edge (GwDiagramView *self, const GwNode *node)
{
  const GwKindSpec *kind =
      node != NULL ? gw_description_find_kind (self->diagram->description, node) : NULL;

  return kind != NULL && kind->role == GW_ROLE_EDGE;
}

static GwBounds
get_renamed_bounds (GwDiagramView *self, const GwDiagramItem *item)
{
  const GwDiagramLine *lines = (const GwDiagramLine *) item->lines->data;
  const GwDiagramArrow *arrow = gw_diagram_find_arrow (self->diagram, item->node);
  guint shown = 0;

  if (self->renamed_attribute->use == GW_USE_BRANCH && arrow != NULL)
    return arrow->label_bounds;
  if (item->lines->len == 1 && !gw_diagram_item_is_frame (self->diagram, item))
    return gw_bounds_grow (item->bounds, 1);
  for (guint i = 0; i < item->lines->len; i++)
    if (lines[i].attribute == self->renamed_attribute)
      shown = i;
  return gw_diagram_item_get_line_bounds (item, &lines[shown]);
}

void
gw_diagram_view_allocate_entry (GwDiagramView *self)
{
  const GwDiagramItem *item = gw_diagram_find_item (self->diagram, self->renamed);
  GtkRequisition size;
  GwBounds bounds;
  GwPoint centre;

  if (!gw_diagram_locate (self->diagram, self->renamed, &bounds))
    return;

  gtk_widget_get_preferred_size (self->entry, NULL, &size);
  bounds =
      gw_diagram_view_to_widget (self, item != NULL ? get_renamed_bounds (self, item) : bounds);
  centre = gw_bounds_centre (bounds);
  size.width = MAX (size.width, ceil (gw_bounds_width (bounds)));
  size.height = MAX (size.height, ceil (gw_bounds_height (bounds)));
  gtk_widget_size_allocate (
      self->entry,
      &(GtkAllocation){ MAX (MIN (centre.x - size.width / 2.0, self->size.x - size.width), 0),
                        centre.y - size.height / 2.0, size.width, size.height },
      -1);
}

/* An edge's label is wide enough for its form, which shows while it is empty. */
static void
fit_entry (GwDiagramView *self)
{
  GtkEditable *entry = GTK_EDITABLE (self->entry);
  glong length = g_utf8_strlen (gtk_editable_get_text (entry), -1) + 2;

  if (is_edge (self, self->renamed))
    length =
        MIN (MAX (length, g_utf8_strlen (gtk_entry_get_placeholder_text (GTK_ENTRY (entry)), -1)),
             MAX_LABEL_WIDTH_CHARS);
  else
    length = MIN (length, MAX_WIDTH_CHARS);
  gtk_editable_set_max_width_chars (entry, (int) MAX (length, MIN_WIDTH_CHARS));
}

static void
complete_for (GwDiagramView *self, const GwAttributeSpec *attribute)
{
  GwSite site = { self->workspace, self->renamed, attribute };

  self->renamed_attribute = attribute;
  gw_completion_set_site (self->completion, attribute != NULL ? &site : NULL, NULL);
}

static void
follow_cursor (GwDiagramView *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  int position = gtk_editable_get_position (GTK_EDITABLE (self->entry));
  const GwAttributeSpec *part;

  if (!is_edge (self, self->renamed))
    return;

  part = gw_edge_label_find_part (
      self->renamed, text,
      g_utf8_offset_to_pointer (text, MIN (position, g_utf8_strlen (text, -1))) - text);
  if (part != self->renamed_attribute)
    complete_for (self, part);
}

/* NULL if it cannot be typed on one line. */
static char *
get_text (GwDiagramView *self, const GwNode *node, const GwAttributeSpec *attribute)
{
  const char *value;

  if (is_edge (self, node))
    return gw_edge_label_get (node);
  value = gw_attribute_get (attribute, node);
  if (value == NULL)
    return g_strdup ("");
  return strchr (value, '\n') == NULL ? g_strdup (value) : NULL;
}

void
gw_diagram_view_begin_rename (GwDiagramView *self, GwNode *node, const GwAttributeSpec *attribute)
{
  g_autofree char *text = attribute != NULL ? get_text (self, node, attribute) : NULL;
  g_autofree char *form = is_edge (self, node) ? gw_edge_label_get_form (node) : NULL;

  if (text == NULL)
    {
      gw_diagram_view_inspect (self);
      return;
    }

  self->renamed = node;
  self->renamed_is_new = FALSE;
  complete_for (self, attribute);
  gtk_entry_set_placeholder_text (
      GTK_ENTRY (self->entry),
      form != NULL ? form
                   : gw_description_translate (self->diagram->description, attribute->label));
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_widget_remove_css_class (self->entry, "error");
  fit_entry (self);
  gtk_widget_set_visible (self->entry, TRUE);
  gtk_widget_grab_focus (self->entry);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
apply_label (GwDiagramView *self)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GError) error = NULL;

  gw_history_begin (history, _ ("Change Label"));
  gw_edge_label_set (self->renamed, gtk_editable_get_text (GTK_EDITABLE (self->entry)), &error);
  gw_history_commit (history);

  if (error != NULL)
    gw_workspace_tell (self->workspace, _ ("Cannot change the label: %s"), error->message);
  return error == NULL;
}

static void
set_value (GwDiagramView *self, const char *text)
{
  g_autofree char *label =
      g_strdup (gw_described_get_label (self->diagram->description, self->renamed));

  gw_attribute_set (self->renamed_attribute, self->renamed, text);
  gw_workspace_follow_label (self->workspace, self->renamed, self->renamed_is_new ? NULL : label);
}

static gboolean
apply_value (GwDiagramView *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  const char *old = gw_attribute_get (self->renamed_attribute, self->renamed);
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (old != NULL ? old : "", g_strstrip (text)))
    return TRUE;

  gw_history_begin (history, _ ("Rename"));
  if (self->renamed_attribute->type != GW_ATTRIBUTE_ID)
    set_value (self, text);
  else if (!self->renamed_is_new || !gw_diagram_view_take_call (self, self->renamed, text))
    gw_workspace_rename_node (self->workspace, self->renamed, text, &error);
  /* A node's first name is part of adding it. */
  gw_history_commit_merging (history, self->renamed_is_new ? self->entry : NULL);

  if (error != NULL)
    gw_workspace_tell (self->workspace, _ ("Cannot rename: %s"), error->message);
  return error == NULL;
}

static gboolean
apply (GwDiagramView *self)
{
  return is_edge (self, self->renamed) ? apply_label (self) : apply_value (self);
}

static void
hide_entry (gpointer data)
{
  GwDiagramView *self = data;

  g_clear_handle_id (&self->rename_source, g_source_remove);
  if (self->renamed != NULL)
    return;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->entry)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->entry, FALSE);
}

void
gw_diagram_view_end_rename (GwDiagramView *self, gboolean keep)
{
  if (self->renamed == NULL)
    return;

  if (keep && gw_node_is_attached (self->renamed))
    apply (self);
  self->renamed = NULL;
  hide_entry (self);
  if (keep)
    gw_diagram_view_refresh (self);
}

static void
on_activate (GwDiagramView *self)
{
  if (self->renamed != NULL && apply (self))
    gw_diagram_view_end_rename (self, FALSE);
  else
    gtk_widget_add_css_class (self->entry, "error");
}

static void
on_text_changed (GwDiagramView *self)
{
  gtk_widget_remove_css_class (self->entry, "error");
  fit_entry (self);
  follow_cursor (self);
}

/* A node that still waits for its first name is taken back too. */
static void
cancel (GwDiagramView *self)
{
  gboolean adding = self->renamed != NULL && self->renamed_is_new;

  gw_diagram_view_end_rename (self, FALSE);
  if (!adding)
    return;
  gw_history_undo (gw_workspace_get_history (self->workspace));
  gw_diagram_view_refresh (self);
  gw_diagram_view_select (self, self->selected_before_adding);
}

static gboolean
on_key_pressed (GwDiagramView *self, guint key, guint code, GdkModifierType state)
{
  if (key == GDK_KEY_Escape)
    cancel (self);
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    on_activate (self);

  /* What the entry has no use for must not act on the diagram behind it. */
  return (state & GDK_CONTROL_MASK) == 0;
}

static void
on_focus_left (GwDiagramView *self)
{
  GtkRoot *root = gtk_widget_get_root (self->entry);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* Turning to another window leaves the entry as it is. */
  if (self->renamed == NULL || (focus != NULL && gtk_widget_is_ancestor (focus, self->entry)))
    return;

  apply (self);
  self->renamed = NULL;
  /* GTK cannot have the entry hidden while it is still moving the focus. */
  if (self->rename_source == 0)
    self->rename_source = g_idle_add_once (hide_entry, self);
}

void
gw_diagram_view_init_rename (GwDiagramView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->entry = g_object_new (GTK_TYPE_ENTRY, "name", "rename", "visible", FALSE, "xalign", 0.5F,
                              "width-chars", 4, "max-width-chars", MIN_WIDTH_CHARS, NULL);
  gtk_widget_set_parent (self->entry, GTK_WIDGET (self));
  gw_set_accessible_name (self->entry, _ ("Name"));

  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_text_changed), self);
  g_signal_connect_swapped (self->entry, "notify::cursor-position", G_CALLBACK (follow_cursor),
                            self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (self->entry, keys);
  gtk_widget_add_controller (self->entry, focus);
  self->completion = gw_completion_attach (self->entry);
}
