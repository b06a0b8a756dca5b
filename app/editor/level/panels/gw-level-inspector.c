#include "gw-level-inspector.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-objects.h"
#include "gw-level-form.h"
#include "kit/gw-field.h"
#include "project/gw-project.h"

struct _GwLevelInspector
{
  AdwBin parent_instance;

  GtkLabel *subject_title;
  GtkLabel *subject_note;
  GtkBox *subject_fields;

  GwLevelSession *session;
  GwLevelForm *form;
  GPtrArray *fields; /* the GwField of each row */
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
on_field_changed (GwLevelInspector *self, const char *value, GwField *field)
{
  GwHistory *history = gw_level_session_get_history (self->session);
  const GwLevel *level = gw_level_session_get_level (self->session);
  guint index = 0;

  if (level == NULL || !g_ptr_array_find (self->fields, field, &index))
    return;

  const GwFormRow *row = get_row (self, index);
  if (g_strcmp0 (row->property_type, "int") == 0 && *value != '\0' &&
      !g_ascii_string_to_signed (value, 10, G_MININT32, G_MAXINT32, NULL, NULL))
    {
      gw_field_refuse (field, _ ("Type a whole number"));
      return;
    }

  g_autofree char *step =
      g_strdup_printf (_ ("Change %s"), row->translatable ? _ (row->spec.label) : row->spec.label);
  gw_history_begin (history, step);
  gw_level_form_set (self->form, level, row, value);
  gw_history_commit_merging (history, field);
}

static void
on_field_finished (GwLevelInspector *self)
{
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
      if (file->kind != GW_FILE_BEHAVIOUR)
        continue;

      g_autofree char *reference =
          gw_document_refer_to (gw_level_session_get_document (self->session), file->path);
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

static GtkWidget *
wrap_behaviour_field (GwLevelInspector *self, GtkWidget *field)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", "show-behaviour", "icon-name", "go-next-symbolic",
                    "has-frame", FALSE, "valign", GTK_ALIGN_END, "tooltip-text",
                    _ ("Show Behaviour"), "action-name", "inspector.show-behaviour", NULL);

  gw_field_set_suggest_func (GW_FIELD (field), suggest_behaviours, self);
  gtk_widget_set_hexpand (field, TRUE);
  gtk_box_append (GTK_BOX (box), field);
  gtk_box_append (GTK_BOX (box), button);
  return box;
}

static void
add_field (GwLevelInspector *self, const GwFormRow *row)
{
  GtkWidget *field = gw_field_new (&row->spec, row->translatable ? GETTEXT_PACKAGE : NULL);

  if (row->heading != NULL)
    {
      GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", row->heading, "xalign", 0.0,
                                         "margin-top", 6, NULL);

      gtk_widget_add_css_class (heading, "heading");
      gtk_box_append (self->subject_fields, heading);
    }

  g_signal_connect_object (field, "changed", G_CALLBACK (on_field_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (field, "finished", G_CALLBACK (on_field_finished), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->fields, field);
  gtk_box_append (self->subject_fields,
                  row->spec.type == GW_ATTRIBUTE_FILE ? wrap_behaviour_field (self, field) : field);
}

static GtkWidget *
get_focus (GwLevelInspector *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

/* The label of the row that has the focus, or NULL. */
static const char *
get_focused_label (GwLevelInspector *self)
{
  GtkWidget *focus = get_focus (self);

  for (guint i = 0; focus != NULL && i < self->fields->len; i++)
    if (gtk_widget_is_ancestor (focus, self->fields->pdata[i]))
      return get_row (self, i)->spec.label;
  return NULL;
}

static void
make_fields (GwLevelInspector *self, const char *focused_label)
{
  GtkWidget *child;

  /* Forgotten first, so that a field that is left as it goes edits nothing. */
  g_ptr_array_set_size (self->fields, 0);
  if (focused_label != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->subject_fields))) != NULL)
    gtk_box_remove (self->subject_fields, child);

  for (guint i = 0; i < self->form->rows->len; i++)
    {
      add_field (self, get_row (self, i));
      gw_field_set_value (self->fields->pdata[i], get_row (self, i)->value);
      if (g_strcmp0 (get_row (self, i)->spec.label, focused_label) == 0)
        gtk_widget_grab_focus (self->fields->pdata[i]);
    }
}

/* A problem of the object that is no single row's goes to the first. -1 for another's problem. */
static int
find_row_of_problem (GwLevelInspector *self, const GwProblem *problem)
{
  GwNode *object = self->form->object;

  if (problem->node == NULL || object == NULL)
    return -1;

  for (guint i = 0; i < self->form->rows->len; i++)
    {
      const GwFormRow *row = get_row (self, i);

      if (problem->node == row->property ||
          (problem->node == object && g_strcmp0 (problem->attribute, row->spec.name) == 0))
        return (int) i;
    }
  return gw_node_is_within (problem->node, object) ? 0 : -1;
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
    gw_field_set_problem (self->fields->pdata[i],
                          worst[i] != NULL ? worst[i]->severity : GW_SEVERITY_WARNING,
                          worst[i] != NULL ? worst[i]->message : NULL);
}

static void
update (GwLevelInspector *self)
{
  const char *focused_label = get_focused_label (self);
  g_autoptr (GwLevelForm) old = self->form;

  self->form = gw_level_form_new (self->session);
  gtk_label_set_text (self->subject_title, self->form->title);
  gtk_label_set_text (self->subject_note, self->form->note != NULL ? self->form->note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->subject_note), self->form->note != NULL);

  if (old == NULL || !gw_level_form_has_same_fields (old, self->form))
    make_fields (self, focused_label);
  else
    for (guint i = 0; i < self->fields->len; i++)
      gw_field_set_value (self->fields->pdata[i], get_row (self, i)->value);
  show_problems (self);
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
  gtk_widget_class_bind_template_child (widget_class, GwLevelInspector, subject_note);
  gtk_widget_class_bind_template_child (widget_class, GwLevelInspector, subject_fields);
  gtk_widget_class_install_action (widget_class, "inspector.show-behaviour", NULL, show_behaviour);
}

static void
gw_level_inspector_init (GwLevelInspector *self)
{
  self->fields = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_level_inspector_new (GwLevelSession *session)
{
  GwLevelInspector *self = g_object_new (GW_TYPE_LEVEL_INSPECTOR, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_workspace (self), "problems-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
