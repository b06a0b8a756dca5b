#include "gw-level-inspector.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-files.h"
#include "editor/level/gw-level-objects.h"
#include "editor/type/gw-type-features.h"
#include "gw-level-subject.h"
#include "kit/gw-labels.h"
#include "kit/gw-number-uses.h"
#include "kit/properties/gw-properties-editor.h"
#include "plugin/gw-checked-files.h"
#include "project/gw-project.h"

#define ROW_SPACING 3
#define FOLDS_KEY "gw-inspector-folds"

struct _GwLevelInspector
{
  AdwBin parent_instance;

  GtkLabel *subject_title;
  GtkViewport *subject_viewport;
  GtkBox *subject_fields;
  AdwBin *properties_bin;

  GwLevelSession *session;
  GwLevelForm *form;
  char *description; /* of the form that the fields were made for */
  GPtrArray *fields; /* the GwFieldRow of each row */
  GStrv labels;      /* of each row, to know it again among the next fields */
  GwPropertiesEditor *properties;
  GtkWidget *problem; /* of the object as a whole */
};

G_DEFINE_FINAL_TYPE (GwLevelInspector, gw_level_inspector, ADW_TYPE_BIN)

static GwWorkspace *
get_workspace (GwLevelInspector *self)
{
  return gw_level_session_get_workspace (self->session);
}

static const GwFormRow *
get_row (GwLevelInspector *self, guint index)
{
  return &g_array_index (self->form->rows, GwFormRow, index);
}

static void
on_field_changed (GwLevelInspector *self, const char *value, GwFieldRow *field)
{
  GwHistory *history = gw_level_session_get_history (self->session);
  g_autoptr (GError) error = NULL;
  guint index = 0;

  if (!g_ptr_array_find (self->fields, field, &index))
    return;

  const GwFormRow *row = get_row (self, index);
  g_autofree char *step = g_strdup_printf (
      _ ("Change %s"), row->spec.domain != NULL ? _ (row->spec.label) : row->spec.label);

  /* The step goes on if a key brings a new row, and with it new fields. */
  gw_history_begin (history, step);
  if (gw_level_form_set (self->form, row, value, &error))
    gw_history_commit_merging (history, g_intern_string (row->spec.label));
  else
    {
      gw_history_cancel (history);
      gw_field_row_refuse (field, error->message);
    }
}

static void
on_field_finished (GwLevelInspector *self, GwFieldRow *field)
{
  if (g_ptr_array_find (self->fields, field, NULL))
    gw_history_seal (gw_level_session_get_history (self->session));
}

static void
suggest_behaviours (GwField *field, gpointer user_data)
{
  GwLevelInspector *self = user_data;
  GwContext *context = gw_workspace_get_context (get_workspace (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), &error);

  if (files == NULL)
    {
      gw_workspace_tell (get_workspace (self), "%s", error->message);
      return;
    }

  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];
      if (file->kind != GW_FILE_BEHAVIOUR || gw_context_is_only_checked (context, file->path))
        continue;

      g_autofree char *reference =
          gw_file_make_relative (file->path, gw_context_get_project_folder (context));
      gw_field_suggest (field, reference, NULL);
    }
}

static void
show_behaviour (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GwLevelInspector *self = GW_LEVEL_INSPECTOR (widget);
  g_autoptr (GError) error = NULL;

  gw_level_session_refresh (self->session);

  const GwObject *object = gw_level_session_get_object (self->session);
  if (object != NULL && gw_object_open_behaviour (object, &error) != NULL)
    gw_level_session_pick (self->session);
  else
    gw_workspace_tell (get_workspace (self), "%s",
                       error != NULL ? error->message : _ ("Pick a behaviour first"));
}

static void
ask_for_object (gpointer user_data, GwFieldRow *field)
{
  GwLevelInspector *self = user_data;

  if (self->form->is_type)
    gw_workspace_tell (get_workspace (self), _ ("A type is in no level: pick this on each object"));
  else
    gw_level_session_ask_for_object (self->session, gw_field_row_take_object, G_OBJECT (field));
}

static gboolean
find_number_site (gpointer data, GwField *field, GwNumberSite *site)
{
  GwLevelInspector *self = data;
  GtkWidget *widget = gtk_widget_get_ancestor (GTK_WIDGET (field), GW_TYPE_FIELD_ROW);
  guint index = 0;

  if (self->form->nodes->len != 1 || !g_ptr_array_find (self->fields, widget, &index))
    return FALSE;

  const GwFormRow *row = get_row (self, index);

  site->node = self->form->nodes->pdata[0];
  if (row->property_type != NULL)
    site->property = row->name;
  else
    site->attribute = row->name;
  return row->name != NULL;
}

static GtkWidget *
make_field (GwLevelInspector *self, const GwFormRow *row)
{
  GwFieldRow *field = gw_field_row_new (&row->spec);

  if (row->class_use != NULL)
    gw_properties_editor_offer_classes (self->properties, gw_field_row_get_field (field),
                                        row->class_use);
  if (row->spec.kind == GW_ROW_FILE && g_str_equal (row->name, GW_PROPERTY_BEHAVIOUR))
    {
      gw_field_set_suggest_func (gw_field_row_get_field (field), suggest_behaviours, self);
      gw_field_row_add_button (field,
                               g_object_new (GTK_TYPE_BUTTON, "name", "show-behaviour", "icon-name",
                                             "go-next-symbolic", "tooltip-text",
                                             _ ("Show Behaviour"), "action-name",
                                             "inspector.show-behaviour", NULL),
                               FALSE);
    }
  if (row->spec.kind == GW_ROW_FIXED && g_strcmp0 (row->name, GW_TYPE_ROW_NAME) == 0)
    gw_field_row_add_type_buttons (field, self->session);
  gw_field_offer_number_uses (gw_field_row_get_field (field), get_workspace (self),
                              find_number_site, self);
  if (row->overridable)
    gw_field_row_add_override_mark (field, row->name);

  g_object_connect (field, "swapped-object-signal::changed", on_field_changed, self,
                    "swapped-object-signal::finished", on_field_finished, self,
                    "swapped-object-signal::object-wanted", ask_for_object, self, NULL);
  g_ptr_array_add (self->fields, field);
  return GTK_WIDGET (field);
}

/* Whether each group that the designer has folded or unfolded is open, for the whole window. */
static GHashTable *
get_folds (GwLevelInspector *self)
{
  GObject *workspace = G_OBJECT (get_workspace (self));

  if (g_object_get_data (workspace, FOLDS_KEY) == NULL)
    g_object_set_data_full (workspace, FOLDS_KEY,
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                            (GDestroyNotify) g_hash_table_unref);
  return g_object_get_data (workspace, FOLDS_KEY);
}

static void
on_group_toggled (GwLevelInspector *self, GParamSpec *property, GtkExpander *group)
{
  g_hash_table_insert (get_folds (self), g_strdup (gtk_widget_get_name (GTK_WIDGET (group))),
                       GINT_TO_POINTER (gtk_expander_get_expanded (group)));
}

static GtkBox *
add_group (GwLevelInspector *self, const GwFormRow *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, ROW_SPACING);
  GtkWidget *group = gtk_expander_new (_ (row->heading));
  GtkWidget *heading = gtk_expander_get_label_widget (GTK_EXPANDER (group));
  g_autofree char *name = g_strconcat ("group:", row->heading, NULL);
  gpointer expanded = GINT_TO_POINTER (!row->folded);

  if (g_hash_table_contains (get_folds (self), name))
    expanded = g_hash_table_lookup (get_folds (self), name);
  gtk_widget_add_css_class (heading, "caption-heading");
  g_object_set (heading, "margin-top", ROW_SPACING, "margin-bottom", ROW_SPACING, NULL);
  g_object_set (group, "name", name, "child", box, "expanded", expanded != NULL, NULL);
  /* Else Tab leads newer GTK into a folded group, which is in no window. */
  g_object_bind_property (group, "expanded", box, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (group, "notify::expanded", G_CALLBACK (on_group_toggled), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->subject_fields, group);
  return GTK_BOX (box);
}

static void
show_values (GwLevelInspector *self)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      const GwFormRow *row = get_row (self, i);

      gw_field_row_set_value (self->fields->pdata[i], row->value, row->mixed, row->inherited);
      gw_field_row_set_overridden (self->fields->pdata[i], row->overridden);
    }
}

/* Rows may have come or gone above the one that had this index. */
static int
find_row_again (GwLevelInspector *self, GStrv old_labels, int index)
{
  if (index < 0 || ((guint) index < self->fields->len &&
                    g_strcmp0 (self->labels[index], old_labels[index]) == 0))
    return index;

  for (int i = 0; self->labels[i] != NULL; i++)
    if (g_str_equal (self->labels[i], old_labels[index]))
      return i;
  return index;
}

/* Not above the fields, which would move as it comes and goes. */
static void
add_note (GwLevelInspector *self)
{
  GtkWidget *note = gw_hint_label_new (self->form->note);
  GtkWidget *previous = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->subject_fields));
       child != NULL && !GTK_IS_EXPANDER (child); child = gtk_widget_get_next_sibling (child))
    previous = child;
  gtk_widget_set_name (note, "subject_note");
  gtk_box_insert_child_after (self->subject_fields, note, previous);
}

/* Returns the new index of the field that had the focus, or -1. */
static int
make_fields (GwLevelInspector *self)
{
  int focused = gw_field_rows_clear (self->fields, self->subject_fields);
  GtkBox *group = self->subject_fields;
  GtkWidget *line = NULL;
  g_auto (GStrv) old_labels = self->labels;

  self->labels = g_new0 (char *, self->form->rows->len + 1);
  for (guint i = 0; i < self->form->rows->len; i++)
    {
      const GwFormRow *row = get_row (self, i);

      self->labels[i] = g_strdup (row->spec.label);
      if (row->heading != NULL)
        group = add_group (self, row);
      if (line == NULL || row->spec.short_label == NULL)
        {
          line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
          gtk_box_append (group, line);
        }
      gtk_box_append (GTK_BOX (line), make_field (self, row));
    }
  if (self->form->note != NULL)
    add_note (self);
  return find_row_again (self, old_labels, focused);
}

/* A problem of a lone object that is no single row's gets the index past the last. -1 for any
 * other. */
static int
find_row_of_problem (GwLevelInspector *self, const GwProblem *problem)
{
  GwNode *subject = self->form->nodes->len == 1 ? self->form->nodes->pdata[0] : NULL;

  if (problem->node == NULL || subject == NULL)
    return -1;

  for (guint i = 0; i < self->form->rows->len; i++)
    {
      const GwFormRow *row = get_row (self, i);

      if (problem->node == row->property || (problem->node == subject && row->name != NULL &&
                                             g_strcmp0 (problem->attribute, row->name) == 0))
        return (int) i;
    }
  return self->form->objects != NULL && gw_node_is_within (problem->node, subject)
             ? (int) self->fields->len
             : -1;
}

static void
show_problems (GwLevelInspector *self)
{
  const GwProblems *problems = gw_workspace_get_problems (get_workspace (self));
  g_autofree const GwProblem **worst = g_new0 (const GwProblem *, self->fields->len + 1);

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);
      int row = find_row_of_problem (self, problem);

      if (row >= 0 && (worst[row] == NULL || problem->severity > worst[row]->severity))
        worst[row] = problem;
    }

  for (guint i = 0; i < self->fields->len; i++)
    gw_field_row_set_problem (self->fields->pdata[i],
                              worst[i] != NULL ? worst[i]->severity : GW_SEVERITY_WARNING,
                              worst[i] != NULL ? worst[i]->message : NULL);

  const GwProblem *whole = worst[self->fields->len];

  gw_problem_label_set (self->problem, whole != NULL ? whole->severity : GW_SEVERITY_WARNING,
                        whole != NULL ? whole->message : NULL);
}

/* A form's description starts with a line that stands for its subject. */
static gboolean
has_same_subject (const char *a, const char *b)
{
  return a != NULL && strncmp (a, b, strcspn (b, "\n") + 1) == 0;
}

static void
update (GwLevelInspector *self)
{
  GwSubject subject = gw_level_session_follow_subject (self->session);
  g_autoptr (GwLevelForm) old_form = self->form;
  g_autofree char *old = self->description;
  int focused = -1;

  self->form = gw_level_form_new (self->session, subject);
  self->description = gw_level_form_describe (self->form);
  gtk_label_set_text (self->subject_title, self->form->title);

  if (!has_same_subject (old, self->description))
    gw_history_seal (gw_level_session_get_history (self->session));
  if (g_strcmp0 (old, self->description) != 0)
    focused = make_fields (self);
  show_values (self);
  show_problems (self);
  gtk_widget_set_visible (GTK_WIDGET (self->properties), self->form->level != NULL);
  gw_properties_editor_set_hidden (self->properties,
                                   (const char *const *) self->form->hidden->pdata);

  if (!has_same_subject (old, self->description))
    gtk_adjustment_set_value (
        gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->subject_viewport)), 0);
  else if (focused >= 0 && (guint) focused < self->fields->len)
    gtk_widget_grab_focus (self->fields->pdata[focused]);
}

static void
on_object_picked (GwLevelSession *session)
{
  gw_level_session_inspect (session, GW_SUBJECT_OBJECTS);
}

static GPtrArray *
list_owners (gboolean create, gpointer user_data)
{
  return gw_level_form_list_owners (GW_LEVEL_INSPECTOR (user_data)->form, create);
}

static const GwLevel *
get_level (gpointer user_data)
{
  return GW_LEVEL_INSPECTOR (user_data)->form->level;
}

/* The behaviour's variables can change on another page, while this panel is out of sight. */
static void
gw_level_inspector_map (GtkWidget *widget)
{
  update (GW_LEVEL_INSPECTOR (widget));
  GTK_WIDGET_CLASS (gw_level_inspector_parent_class)->map (widget);
}

static void
gw_level_inspector_dispose (GObject *object)
{
  g_ptr_array_set_size (GW_LEVEL_INSPECTOR (object)->fields, 0);

  G_OBJECT_CLASS (gw_level_inspector_parent_class)->dispose (object);
}

static void
gw_level_inspector_finalize (GObject *object)
{
  GwLevelInspector *self = GW_LEVEL_INSPECTOR (object);

  g_ptr_array_unref (self->fields);
  g_strfreev (self->labels);
  g_free (self->description);
  gw_level_form_free (self->form);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_level_inspector_parent_class)->finalize (object);
}

static void
gw_level_inspector_class_init (GwLevelInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_level_inspector_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_level_inspector_finalize;
  widget_class->map = gw_level_inspector_map;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/panels/gw-level-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLevelInspector, subject_title);
  gtk_widget_class_bind_template_child (widget_class, GwLevelInspector, subject_fields);
  gtk_widget_class_bind_template_child (widget_class, GwLevelInspector, subject_viewport);
  gtk_widget_class_bind_template_child (widget_class, GwLevelInspector, properties_bin);
  gtk_widget_class_install_action (widget_class, "inspector.show-behaviour", NULL, show_behaviour);
}

static void
gw_level_inspector_init (GwLevelInspector *self)
{
  self->fields = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_field_keep_in_view (self->subject_viewport);

  self->problem = gw_problem_label_new ();
  gtk_widget_set_name (self->problem, "subject_problem");
  gtk_box_prepend (GTK_BOX (gtk_viewport_get_child (self->subject_viewport)), self->problem);
}

GtkWidget *
gw_level_inspector_new (GwLevelSession *session)
{
  GwLevelInspector *self = g_object_new (GW_TYPE_LEVEL_INSPECTOR, NULL);

  self->session = g_object_ref (session);
  self->properties =
      GW_PROPERTIES_EDITOR (gw_properties_editor_new (get_workspace (self), list_owners, self));
  gw_properties_editor_set_level_hooks (self->properties,
                                        &(GwLevelHooks){ get_level, ask_for_object });
  adw_bin_set_child (self->properties_bin, GTK_WIDGET (self->properties));

  g_signal_connect (session, "object-picked", G_CALLBACK (on_object_picked), NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_workspace (self), "problems-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
