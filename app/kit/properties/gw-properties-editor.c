#include "kit/properties/gw-properties-editor.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-labels.h"
#include "kit/gw-number-uses.h"
#include "kit/properties/gw-property-prompt.h"
#include "kit/properties/gw-property-row.h"
#include "project/gw-project.h"

#define USE_KEY "gw-class-use"

struct _GwPropertiesEditor
{
  AdwBin parent_instance;

  GtkBox *property_rows;
  GtkWidget *add_property;
  GtkWidget *types_problem;
  GtkWidget *limit_note;

  GwWorkspace *workspace;
  GwOwnersFunc get_owners;
  GwLevelHooks hooks;
  gpointer user_data;
  GStrv hidden;
  GHashTable *toggled;
  GSignalGroup *window_signals;

  char *types_folder; /* where the types were looked for; NULL to look again */
  GwPropertyTypes *types;

  GPtrArray *owners; /* of the last scope */
  GPtrArray *entries;
  GPtrArray *rows;   /* the GwFieldRow of each entry */
  char *description; /* of the owners and the rows */
};

G_DEFINE_FINAL_TYPE (GwPropertiesEditor, gw_properties_editor, ADW_TYPE_BIN)

/* It holds until the next is made. */
static GwPropertyScope
make_scope (GwPropertiesEditor *self, gboolean create)
{
  GPtrArray *owners = self->get_owners (create, self->user_data);
  const GwLevel *level =
      self->hooks.get_level != NULL ? self->hooks.get_level (self->user_data) : NULL;
  const GwDocument *document = NULL;

  g_ptr_array_unref (self->owners);
  self->owners = owners != NULL ? owners : g_ptr_array_new ();
  for (guint i = 0; document == NULL && i < self->owners->len; i++)
    if (self->owners->pdata[i] != NULL)
      document = gw_node_get_document (self->owners->pdata[i]);

  return (GwPropertyScope){
    self->owners, level, self->types, document, (const char *const *) self->hidden, self->toggled
  };
}

static char *
get_types_folder (GwPropertiesEditor *self, const GwPropertyScope *scope)
{
  const GwDocument *document = scope->level != NULL ? scope->level->document : scope->document;

  if (document != NULL)
    return g_path_get_dirname (gw_document_get_path (document));
  if (self->types_folder != NULL)
    return g_strdup (self->types_folder);
  return g_strdup (gw_context_get_project_folder (gw_workspace_get_context (self->workspace)));
}

static void
load_types (GwPropertiesEditor *self, GwPropertyScope *scope)
{
  g_autofree char *folder = get_types_folder (self, scope);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (folder, self->types_folder) == 0)
    return;

  g_clear_pointer (&self->types, gw_property_types_free);
  scope->types = self->types =
      gw_property_types_load (gw_workspace_get_context (self->workspace), folder, &error);
  g_free (self->types_folder);
  self->types_folder = g_steal_pointer (&folder);

  g_autofree char *message = error != NULL ? g_utf8_make_valid (error->message, -1) : NULL;
  gw_problem_label_set (self->types_problem, GW_SEVERITY_WARNING, message);
}

static const GwPropertyEntry *
find_entry (GwPropertiesEditor *self, GVariant *key)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      const GwPropertyEntry *entry = self->entries->pdata[i];

      if (g_str_equal (entry->key, g_variant_get_string (key, NULL)))
        return entry;
    }
  return NULL;
}

static GwHistory *
begin_step (GwPropertiesEditor *self, const char *name)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);

  gw_history_begin (history, name);
  return history;
}

static void
on_row_changed (GwPropertiesEditor *self, const char *value, GwFieldRow *row)
{
  static const char *const numbers[] = { "int", "float", "object", NULL };
  guint index = 0;

  if (!g_ptr_array_find (self->rows, row, &index))
    return;

  const GwPropertyEntry *entry = self->entries->pdata[index];
  gboolean emptied = *value == '\0' && g_strv_contains (numbers, entry->type);
  g_autofree char *step = g_strdup_printf (_ ("Change %s"), entry->name);
  GwHistory *history = begin_step (self, step);
  GwPropertyScope scope = make_scope (self, TRUE);

  if (emptied && entry->inherits)
    gw_property_list_remove (&scope, entry);
  else
    gw_property_list_set (&scope, entry, emptied ? "0" : value);
  gw_history_commit_merging (history, row);
}

static void
on_row_finished (GwPropertiesEditor *self)
{
  gw_history_seal (gw_workspace_get_history (self->workspace));
}

static void
on_object_wanted (GwPropertiesEditor *self, GwFieldRow *row)
{
  self->hooks.ask_for_object (self->user_data, row);
}

static gboolean
find_number_site (gpointer data, GwField *field, GwNumberSite *site)
{
  GwPropertiesEditor *self = data;
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (field), GW_TYPE_FIELD_ROW);
  guint index = 0;

  if (self->owners->len != 1 || !g_ptr_array_find (self->rows, row, &index))
    return FALSE;

  const GwPropertyEntry *entry = self->entries->pdata[index];

  site->node = self->owners->pdata[0];
  site->property = entry->name;
  return entry->parent == NULL;
}

static void
make_rows (GwPropertiesEditor *self, const GwPropertyScope *scope)
{
  int focused = gw_field_rows_clear (self->rows, self->property_rows);

  for (guint i = 0; i < self->entries->len; i++)
    {
      GwFieldRow *row = gw_property_row_new (scope, self->entries->pdata[i]);

      g_object_connect (row, "swapped-object-signal::changed", on_row_changed, self,
                        "swapped-object-signal::finished", on_row_finished, self,
                        "swapped-object-signal::object-wanted", on_object_wanted, self, NULL);
      gw_field_offer_number_uses (gw_field_row_get_field (row), self->workspace, find_number_site,
                                  self);
      g_ptr_array_add (self->rows, row);
      gtk_box_append (self->property_rows, GTK_WIDGET (row));
      gw_property_row_update (row, self->entries->pdata[i]);
    }

  if (focused >= 0)
    gtk_widget_grab_focus ((guint) focused < self->rows->len ? self->rows->pdata[focused]
                                                             : self->add_property);
}

static void
update (GwPropertiesEditor *self)
{
  GwPropertyScope scope = make_scope (self, FALSE);
  g_autoptr (GString) description = g_string_new (NULL);

  load_types (self, &scope);
  g_ptr_array_unref (self->entries);
  self->entries = gw_property_list_new (&scope);
  gtk_widget_set_visible (self->limit_note, self->entries->len >= GW_PROPERTY_LIST_MAX_ENTRIES);

  for (guint i = 0; i < self->owners->len; i++)
    g_string_append_printf (description, "%p", self->owners->pdata[i]);
  for (guint i = 0; i < self->entries->len; i++)
    gw_property_row_describe (&scope, self->entries->pdata[i], description);

  if (g_strcmp0 (description->str, self->description) != 0)
    {
      g_free (self->description);
      self->description = g_strdup (description->str);
      make_rows (self, &scope);
    }
  else
    for (guint i = 0; i < self->rows->len; i++)
      gw_property_row_update (self->rows->pdata[i], self->entries->pdata[i]);
}

void
gw_properties_editor_refresh (GwPropertiesEditor *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

/* The designer may have been changing the types in Tiled. */
static void
on_window_activated (GwPropertiesEditor *self, GParamSpec *property, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    return;
  g_clear_pointer (&self->types_folder, g_free);
  gw_properties_editor_refresh (self);
}

static const char *
check_name (GtkWidget *widget, const char *name)
{
  GwPropertyScope scope = make_scope (GW_PROPERTIES_EDITOR (widget), FALSE);

  for (guint i = 0; scope.hidden != NULL && scope.hidden[i] != NULL; i++)
    if (g_ascii_strcasecmp (scope.hidden[i], name) == 0)
      return _ ("That property has a field of its own");
  return gw_property_list_has (&scope, name) ? _ ("There is already a property of that name")
                                             : NULL;
}

static void
focus_property (GwPropertiesEditor *self, const char *name)
{
  update (self);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const GwPropertyEntry *entry = self->entries->pdata[i];

      if (entry->parent == NULL && g_str_equal (entry->name, name))
        gtk_widget_grab_focus (self->rows->pdata[i]);
    }
}

static void
add_property (GtkWidget *widget, const char *name, const char *type, const char *type_name)
{
  GwPropertiesEditor *self = GW_PROPERTIES_EDITOR (widget);
  const GwPropertyType *custom = gw_property_types_find (self->types, type_name, "property");

  if (type == NULL && custom == NULL)
    return;

  GwHistory *history = begin_step (self, _ ("Add Property"));
  GwPropertyScope scope = make_scope (self, TRUE);

  gw_property_list_add (&scope, name, type, custom);
  gw_history_commit (history);
  focus_property (self, name);
}

static void
rename_property (GtkWidget *widget, const char *name, const char *new_name)
{
  GwPropertiesEditor *self = GW_PROPERTIES_EDITOR (widget);
  GwHistory *history = begin_step (self, _ ("Rename Property"));
  GwPropertyScope scope = make_scope (self, FALSE);

  gw_property_list_rename (&scope, name, new_name);
  gw_history_commit (history);
  focus_property (self, new_name);
}

static const GwPropertyPrompt prompt = { check_name, add_property, rename_property };

static void
activate_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_property_prompt_add (&prompt, widget, GW_PROPERTIES_EDITOR (widget)->types);
}

static void
activate_rename (GtkWidget *widget, const char *action, GVariant *key)
{
  const GwPropertyEntry *entry = find_entry (GW_PROPERTIES_EDITOR (widget), key);

  if (entry != NULL)
    gw_property_prompt_rename (&prompt, widget, entry->name);
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *key)
{
  GwPropertiesEditor *self = GW_PROPERTIES_EDITOR (widget);
  const GwPropertyEntry *entry = find_entry (self, key);

  if (entry == NULL)
    return;

  GwHistory *history =
      begin_step (self, entry->inherits ? _ ("Revert Property") : _ ("Remove Property"));
  GwPropertyScope scope = make_scope (self, FALSE);

  gw_property_list_remove (&scope, entry);
  gw_history_commit (history);
}

static void
activate_apply (GtkWidget *widget, const char *action, GVariant *key)
{
  GwPropertiesEditor *self = GW_PROPERTIES_EDITOR (widget);
  const GwPropertyEntry *entry = find_entry (self, key);
  g_autoptr (GError) error = NULL;

  if (entry == NULL)
    return;

  GwHistory *history = begin_step (self, _ ("Apply to Type"));
  GwPropertyScope scope = make_scope (self, FALSE);

  if (gw_property_list_apply_to_types (&scope, entry, &error))
    gw_history_commit (history);
  else
    {
      gw_history_cancel (history);
      gw_workspace_tell (self->workspace, "%s", error->message);
    }
}

static void
activate_toggle (GtkWidget *widget, const char *action, GVariant *key)
{
  GwPropertiesEditor *self = GW_PROPERTIES_EDITOR (widget);

  if (!g_hash_table_remove (self->toggled, g_variant_get_string (key, NULL)))
    g_hash_table_add (self->toggled, g_variant_dup_string (key, NULL));
  update (self);
}

static void
gw_properties_editor_map (GtkWidget *widget)
{
  GwPropertiesEditor *self = GW_PROPERTIES_EDITOR (widget);

  g_signal_group_set_target (self->window_signals, gtk_widget_get_root (widget));
  g_clear_pointer (&self->types_folder, g_free);
  update (self);
  GTK_WIDGET_CLASS (gw_properties_editor_parent_class)->map (widget);
}

/* A signal group cannot let go of a window that is already being disposed of. */
static void
gw_properties_editor_unmap (GtkWidget *widget)
{
  g_signal_group_set_target (GW_PROPERTIES_EDITOR (widget)->window_signals, NULL);
  GTK_WIDGET_CLASS (gw_properties_editor_parent_class)->unmap (widget);
}

static void
gw_properties_editor_dispose (GObject *object)
{
  GwPropertiesEditor *self = GW_PROPERTIES_EDITOR (object);

  g_ptr_array_set_size (self->rows, 0);
  g_clear_object (&self->window_signals);
  G_OBJECT_CLASS (gw_properties_editor_parent_class)->dispose (object);
}

static void
gw_properties_editor_finalize (GObject *object)
{
  GwPropertiesEditor *self = GW_PROPERTIES_EDITOR (object);

  g_free (self->description);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->owners);
  g_clear_pointer (&self->types, gw_property_types_free);
  g_free (self->types_folder);
  g_hash_table_unref (self->toggled);
  g_strfreev (self->hidden);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gw_properties_editor_parent_class)->finalize (object);
}

static void
gw_properties_editor_class_init (GwPropertiesEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_properties_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_properties_editor_finalize;
  widget_class->map = gw_properties_editor_map;
  widget_class->unmap = gw_properties_editor_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-properties-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPropertiesEditor, property_rows);
  gtk_widget_class_bind_template_child (widget_class, GwPropertiesEditor, add_property);
  gtk_widget_class_bind_template_child (widget_class, GwPropertiesEditor, types_problem);
  gtk_widget_class_bind_template_child (widget_class, GwPropertiesEditor, limit_note);
  gtk_widget_class_install_action (widget_class, "properties.add", NULL, activate_add);
  gtk_widget_class_install_action (widget_class, "properties.rename", "s", activate_rename);
  gtk_widget_class_install_action (widget_class, "properties.remove", "s", activate_remove);
  gtk_widget_class_install_action (widget_class, "properties.apply", "s", activate_apply);
  gtk_widget_class_install_action (widget_class, "properties.toggle", "s", activate_toggle);
}

static void
gw_properties_editor_init (GwPropertiesEditor *self)
{
  self->toggled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->owners = g_ptr_array_new ();
  self->entries = g_ptr_array_new ();
  self->rows = g_ptr_array_new ();
  self->window_signals = g_signal_group_new (GTK_TYPE_WINDOW);
  g_signal_group_connect_swapped (self->window_signals, "notify::is-active",
                                  G_CALLBACK (on_window_activated), self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_properties_editor_new (GwWorkspace *workspace, GwOwnersFunc func, gpointer user_data)
{
  GwPropertiesEditor *self = g_object_new (GW_TYPE_PROPERTIES_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  self->get_owners = func;
  self->user_data = user_data;
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_properties_editor_refresh), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}

void
gw_properties_editor_set_hidden (GwPropertiesEditor *self, const char *const *names)
{
  g_strfreev (self->hidden);
  self->hidden = g_strdupv ((GStrv) names);
  gw_properties_editor_refresh (self);
}

void
gw_properties_editor_set_level_hooks (GwPropertiesEditor *self, const GwLevelHooks *hooks)
{
  self->hooks = *hooks;
}

static void
suggest_classes (GwField *field, gpointer user_data)
{
  GwPropertiesEditor *self = user_data;
  g_autoptr (GPtrArray) classes =
      gw_property_types_list (self->types, g_object_get_data (G_OBJECT (field), USE_KEY));

  for (guint i = 0; i < classes->len; i++)
    gw_field_suggest (field, ((const GwPropertyType *) classes->pdata[i])->name, NULL);
}

void
gw_properties_editor_offer_classes (GwPropertiesEditor *self, GwField *field, const char *use)
{
  g_object_set_data_full (G_OBJECT (field), USE_KEY, g_strdup (use), g_free);
  gw_field_set_suggest_func (field, suggest_classes, self);
}
