/* Named keys, and the keys of the keyboard that press them. */

#include <glib/gi18n-lib.h>

#include "editor/project/gw-project-sections.h"
#include "kit/gw-rename-commands.h"
#include "plugin/gw-described.h"
#include "project/gw-keys.h"
#include "project/gw-project.h"

#define KEYS_ELEMENT "keys"
#define KEY_ELEMENT "key"
#define BINDINGS "keys"
#define NAME_WIDTH 96
#define SPACING 4
#define BINDINGS_A_LINE 3
#define BINDING_KEY "gw-binding"

static GwContext *
get_context (GwSettingsRow *row)
{
  return gw_workspace_get_context (row->workspace);
}

static GwNode *
add_entry (GwDocument *project, const char *name)
{
  GwNode *root = gw_document_get_root (project);
  GwNode *keys = gw_node_get_child (root, KEYS_ELEMENT);
  GwNode *node =
      gw_node_add (keys != NULL ? keys : gw_node_add (root, KEYS_ELEMENT, NULL), KEY_ELEMENT, NULL);

  gw_node_set (node, "name", name);
  return node;
}

static const GwKey *
find_key (const GPtrArray *keys, const char *name)
{
  for (guint i = 0; i < keys->len; i++)
    if (g_str_equal (((const GwKey *) keys->pdata[i])->name, name))
      return keys->pdata[i];
  return NULL;
}

GwNode *
gw_project_add_key (GwDocument *project)
{
  g_autoptr (GPtrArray) keys = gw_context_list_keys (gw_document_get_context (project), NULL);
  g_autoptr (GString) name = g_string_new ("key");

  for (guint number = 2; find_key (keys, name->str) != NULL; number++)
    g_string_printf (name, "key%u", number);
  return add_entry (project, name->str);
}

/* Only the row of a built-in key has a name, and it may have no node. */
static GStrv
get_bindings (GwSettingsRow *row)
{
  g_autoptr (GPtrArray) keys = gw_context_list_keys (get_context (row), NULL);

  return row->node != NULL ? gw_described_split_ids (gw_node_get (row->node, BINDINGS))
                           : g_strdupv (find_key (keys, row->name)->bindings);
}

static void
set_bound (GwSettingsRow *row, const char *binding, gboolean is_bound)
{
  GwHistory *history = gw_workspace_get_history (row->workspace);
  g_auto (GStrv) bindings = get_bindings (row);
  g_autoptr (GString) text = g_string_new (NULL);

  if (is_bound == gw_key_is_bound_to (&(GwKey){ .bindings = bindings }, binding) ||
      (row->node != NULL && !gw_node_is_attached (row->node)))
    return;

  for (guint i = 0; bindings[i] != NULL; i++)
    if (g_ascii_strcasecmp (bindings[i], binding) != 0)
      g_string_append_printf (text, "%s ", bindings[i]);
  g_string_append (text, is_bound ? binding : "");

  gw_history_begin (history, _ ("Change Key"));
  gw_node_set (row->node != NULL
                   ? row->node
                   : add_entry (gw_context_get_project (get_context (row)), row->name),
               BINDINGS, g_strchomp (text->str));
  gw_history_commit (history);
}

static void
on_binding_clicked (GtkWidget *button, GwSettingsRow *row)
{
  set_bound (row, g_object_get_data (G_OBJECT (button), BINDING_KEY), FALSE);
}

static GtkWidget *
make_binding_button (GwSettingsRow *row, const char *binding)
{
  guint keyval = gdk_keyval_from_name (binding);
  g_autofree char *label =
      keyval != GDK_KEY_VoidSymbol ? gtk_accelerator_get_label (keyval, 0) : g_strdup (binding);
  g_autofree char *name = g_strconcat ("binding:", binding, NULL);
  g_autofree char *tooltip = g_strdup_printf (_ ("Remove %s"), label);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *cross =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "window-close-symbolic", "pixel-size", 12, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", name, "child", content, "tooltip-text", tooltip, NULL);

  gtk_box_append (GTK_BOX (content), gtk_label_new (label));
  gtk_box_append (GTK_BOX (content), cross);
  gtk_widget_add_css_class (cross, "dim-label");
  gtk_widget_add_css_class (button, "binding");
  g_object_set_data_full (G_OBJECT (button), BINDING_KEY, g_strdup (binding), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_binding_clicked), row);
  return button;
}

static GtkWidget *
make_bindings (GwSettingsRow *row)
{
  g_auto (GStrv) bindings = get_bindings (row);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   SPACING, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; bindings[i] != NULL; i++)
    {
      if (i % BINDINGS_A_LINE == 0)
        gtk_box_append (GTK_BOX (lines), gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
      gtk_box_append (GTK_BOX (gtk_widget_get_last_child (lines)),
                      make_binding_button (row, bindings[i]));
    }
  return lines;
}

static void
stop_listening (GtkToggleButton *button)
{
  gtk_toggle_button_set_active (button, FALSE);
}

/* What the key gives with no modifier, so that Shift and Caps Lock do not make it another. */
static guint
get_plain_keyval (GtkEventController *controller, guint keyval, guint keycode)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  gdk_display_translate_key (gdk_event_get_display (event), keycode, 0,
                             (int) gdk_key_event_get_layout (event), &keyval, NULL, NULL, NULL);
  return gdk_keyval_to_lower (keyval);
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GwSettingsRow *row)
{
  GtkToggleButton *button = GTK_TOGGLE_BUTTON (gtk_event_controller_get_widget (controller));
  const char *binding = gdk_keyval_name (get_plain_keyval (controller, keyval, keycode));

  if (!gtk_toggle_button_get_active (button))
    return GDK_EVENT_PROPAGATE;
  stop_listening (button);
  if (keyval != GDK_KEY_Escape && binding != NULL)
    set_bound (row, binding, TRUE);
  return GDK_EVENT_STOP;
}

static void
show_listening (GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    gtk_button_set_label (GTK_BUTTON (button), _ ("Press a key…"));
  else
    gtk_button_set_icon_name (GTK_BUTTON (button), "input-keyboard-symbolic");
}

static GtkWidget *
make_listener (GwSettingsRow *row)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", "bind", "has-frame", FALSE, "valign",
                    GTK_ALIGN_CENTER, "tooltip-text", _ ("Add a Key by Pressing It"), NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  show_listening (GTK_TOGGLE_BUTTON (button));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), row);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (stop_listening), button);
  g_signal_connect (button, "toggled", G_CALLBACK (show_listening), NULL);
  gtk_widget_add_controller (button, keys);
  gtk_widget_add_controller (button, focus);
  return button;
}

static gboolean
store_name (GwSettingsCell *cell, const char *text, GError **error)
{
  return gw_workspace_rename_key (cell->row->workspace, cell->node, text, error);
}

static void
build_key (GwSettingsRow *row)
{
  static const GwAttributeSpec name = { N_ ("Name"), NULL, GW_ATTRIBUTE_ID, TRUE, "name" };
  gboolean is_built_in = row->name != NULL;
  GtkWidget *remove = gw_settings_row_make_button (
      row, "remove", is_built_in ? "edit-undo-symbolic" : "list-remove-symbolic",
      is_built_in ? _ ("Restore the Usual Keys") : _ ("Remove Key"), gw_settings_remove_entry,
      row->node);
  GtkBox *line;

  gw_settings_row_make_plain (row);
  line = gw_settings_row_add_line (row);
  if (is_built_in)
    gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", row->name, "xalign", 0.0,
                                        "width-request", NAME_WIDTH, NULL));
  else
    gw_settings_row_add_cell (
        row, line, &name, NAME_WIDTH,
        (GwSettingsCell){ row->node, .store = store_name, .has_own_step = TRUE });

  gtk_widget_set_sensitive (remove, row->node != NULL);
  gtk_box_append (line, make_bindings (row));
  gtk_box_append (line, make_listener (row));
  gtk_box_append (line, remove);
}

static void
want_key (GwSettingsList *list, const char *name, GwNode *node, const char *bindings)
{
  GwSettingsRow *row = gw_settings_list_want (list, name, node, bindings);

  if (row != NULL)
    build_key (row);
}

void
gw_list_key_settings (GwSettingsList *list, const GwProjectFacts *facts)
{
  g_autoptr (GPtrArray) keys =
      gw_context_list_keys (gw_document_get_context (facts->project), NULL);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  for (GwKeyIndex i = 0; i < GW_N_BUILT_IN_KEYS; i++)
    {
      const GwKey *key = keys->pdata[i];
      g_autofree char *bindings = g_strjoinv (" ", key->bindings);

      g_hash_table_add (listed, key->node);
      want_key (list, key->name, key->node,
                key->node != NULL ? gw_node_get (key->node, BINDINGS) : bindings);
    }

  /* Those with mistakes too, so that they can be mended. */
  GW_FOR_EACH_CHILD (container, gw_document_get_root (facts->project), KEYS_ELEMENT)
    GW_FOR_EACH_CHILD (node, container, KEY_ELEMENT)
      if (g_hash_table_add (listed, node) &&
          g_hash_table_size (listed) <= GW_MAX_KEYS + GW_N_BUILT_IN_KEYS)
        want_key (list, NULL, node, gw_node_get (node, BINDINGS));
}
