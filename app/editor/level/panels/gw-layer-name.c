#include "gw-layer-name.h"

#include <glib/gi18n-lib.h>

#include "editor/level/objects/gw-object-features.h"
#include "gw-layer-edits.h"
#include "kit/gw-accessible.h"

#define EDITOR_KEY "gw-layer-name"

/* The label owns it. */
typedef struct
{
  GtkWidget *label;
  GtkWidget *entry;
  GwLevelSession *session;
  GwNode *layer; /* NULL while no name is being typed */
} Editor;

static Editor *
get_editor (GtkWidget *label)
{
  return g_object_get_data (G_OBJECT (label), EDITOR_KEY);
}

static gboolean
has_focus (GtkWidget *entry)
{
  GtkRoot *root = gtk_widget_get_root (entry);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, entry);
}

static gboolean
swap_widgets (gpointer label)
{
  Editor *self = get_editor (label);
  gboolean is_typing = self->layer != NULL;

  if (gtk_widget_get_root (label) == NULL)
    return G_SOURCE_REMOVE;

  if (!is_typing && has_focus (self->entry))
    gtk_widget_grab_focus (gw_level_session_get_page (self->session));
  gtk_widget_set_visible (self->entry, is_typing);
  gtk_widget_set_visible (label, !is_typing);
  if (is_typing)
    gtk_widget_grab_focus (self->entry);
  return G_SOURCE_REMOVE;
}

/* Not at once: the click that asks for a name still takes the focus to its row, and GTK cannot have
 * the entry hidden while it moves the focus. */
static void
set_layer (Editor *self, GwNode *layer)
{
  self->layer = layer;
  g_idle_add_full (G_PRIORITY_HIGH, swap_widgets, g_object_ref (self->label), g_object_unref);
}

static void
finish (Editor *self, gboolean keep)
{
  g_autofree char *name = NULL;
  GwNode *layer = self->layer;

  if (layer == NULL)
    return;

  name = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  set_layer (self, NULL);
  if (keep && gw_node_is_attached (layer) &&
      g_strcmp0 (g_strstrip (name), gw_node_get (layer, "name")) != 0)
    gw_level_session_rename_layer (self->session, layer, name);
}

static void
on_activate (GtkWidget *label)
{
  finish (get_editor (label), TRUE);
}

/* Turning to another window leaves the entry as it is. */
static void
on_focus_left (GtkWidget *label)
{
  if (!has_focus (get_editor (label)->entry))
    finish (get_editor (label), TRUE);
}

static gboolean
on_key_pressed (GtkWidget *label, guint key, guint code, GdkModifierType state)
{
  if (key == GDK_KEY_Escape)
    gw_layer_name_cancel (label);
  /* What the entry has no use for must not act on the list or the level. */
  return (state & GDK_CONTROL_MASK) == 0 && key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab;
}

static Editor *
add_editor (GtkWidget *label, GwLevelSession *session)
{
  Editor *self = g_new0 (Editor, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->label = label;
  self->session = session;
  self->entry = g_object_new (GTK_TYPE_ENTRY, "name", "layer-name", "visible", FALSE, "hexpand",
                              TRUE, "width-chars", 1, "max-width-chars", 1, "tooltip-text",
                              _ ("Whatever is on a layer named “Collision” blocks the way."), NULL);
  g_object_set_data_full (G_OBJECT (label), EDITOR_KEY, self, g_free);
  gw_set_accessible_name (self->entry, _ ("Name"));
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (label)), self->entry, label);

  g_signal_connect_object (self->entry, "activate", G_CALLBACK (on_activate), label,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), label,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_focus_left), label, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->entry, keys);
  gtk_widget_add_controller (self->entry, focus);
  return self;
}

void
gw_layer_name_edit (GtkWidget *label, GwLevelSession *session, GwNode *layer)
{
  Editor *self = get_editor (label) != NULL ? get_editor (label) : add_editor (label, session);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), gtk_label_get_text (GTK_LABEL (label)));
  set_layer (self, layer);
}

void
gw_layer_name_cancel (GtkWidget *label)
{
  if (get_editor (label) != NULL)
    finish (get_editor (label), FALSE);
}
