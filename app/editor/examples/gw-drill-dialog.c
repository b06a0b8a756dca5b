#include "editor/examples/gw-drill-dialog.h"

#include <glib/gi18n-lib.h>

#include "editor/examples/gw-examples-table.h"
#include "kit/forms/gw-field.h"
#include "project/gw-keys.h"
#include "project/gw-project.h"
#include "world/gw-object-labels.h"
#include "world/gw-world-tools.h"

#define N_FIRST_SENSES 4
#define N_FIRST_ACTIONS 4
#define MAX_SENSES 64
#define TEXT_KEY "gw-text"

struct _GwDrillDialog
{
  AdwWindow parent_instance;

  GwWorkspace *workspace;
  GwStage *stage; /* the level at its start, to check against */
  GStrv tables;
  GArray *agents;  /* the GwObjectIds in the drop-down */
  GPtrArray *keys; /* the project's GwKeys */
  GwField *table;
  GPtrArray *senses;  /* GwFields, of which the last is empty */
  GPtrArray *actions; /* a GwField for each key, and then one for none */
  gboolean is_filling;

  GtkDropDown *drill_agent;
  GtkCheckButton *drill_driven;
  GtkCheckButton *drill_watched;
  GtkSpinButton *drill_interval;
  GtkWidget *drill_record;
  GtkLabel *drill_note;
  AdwBin *table_slot;
  GtkBox *sense_box;
  GtkGrid *action_grid;
};

G_DEFINE_FINAL_TYPE (GwDrillDialog, gw_drill_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

static GwContext *
get_context (GwDrillDialog *self)
{
  return gw_workspace_get_context (self->workspace);
}

static GwObjectId
get_object (GwDrillDialog *self)
{
  return g_array_index (self->agents, GwObjectId, gtk_drop_down_get_selected (self->drill_agent));
}

static GwAgent *
get_agent (GwDrillDialog *self)
{
  return gw_world_get_agent (gw_stage_get_world (self->stage), get_object (self));
}

/* NULL for the field that stands for no key. */
static const char *
get_key_name (GwDrillDialog *self, guint index)
{
  return index < self->keys->len ? ((const GwKey *) self->keys->pdata[index])->name : NULL;
}

char *
gw_describe_key (GwContext *context, const char *name)
{
  g_autoptr (GPtrArray) keys = gw_context_list_keys (context, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      const GwKey *key = keys->pdata[i];

      for (char **binding = key->bindings; g_str_equal (key->name, name) && *binding; binding++)
        {
          g_autofree char *label = gtk_accelerator_get_label (gdk_keyval_from_name (*binding), 0);

          g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", label);
        }
    }
  return g_string_free (text->len > 0 ? text : g_string_append (text, name), FALSE);
}

/* ---- Reading the fields ---- */

static const char *
get_text (GwField *field)
{
  const char *text = g_object_get_data (G_OBJECT (field), TEXT_KEY);

  return text != NULL ? text : "";
}

static void
note_text (GwField *field, const char *text)
{
  g_object_set_data_full (G_OBJECT (field), TEXT_KEY, g_strstrip (g_strdup (text)), g_free);
}

static void
set_text (GwField *field, const char *text)
{
  note_text (field, text);
  gw_field_set_value (field, text);
}

/* Marks the field, or clears its mark, and keeps the first of the faults. */
static void
judge (GwField *field, const GError *error, char **fault)
{
  gw_field_set_problem (field, GW_SEVERITY_ERROR, error != NULL ? error->message : NULL);
  if (error != NULL && *fault == NULL)
    *fault = *get_text (field) != '\0'
                 ? g_strdup_printf ("%s: %s", get_text (field), error->message)
                 : g_strdup (error->message);
}

static void
read_senses (GwDrillDialog *self, GwDrill *drill, char **fault)
{
  for (guint i = 0; i < self->senses->len; i++)
    {
      const char *text = get_text (self->senses->pdata[i]);
      g_autoptr (GError) error = NULL;

      if (g_str_equal (text, GW_EXAMPLES_HEADING) ||
          g_ptr_array_find_with_equal_func (drill->senses, text, g_str_equal, NULL))
        g_set_error_literal (&error, GW_ERROR, GW_ERROR_INVALID,
                             _ ("another column has that heading"));
      else if (*text != '\0' && gw_drill_check_sense (get_agent (self), text, &error))
        gw_drill_add_sense (drill, text);
      judge (self->senses->pdata[i], error, fault);
    }
  if (drill->senses->len == 0 && *fault == NULL)
    *fault = g_strdup (_ ("Give at least one sense"));
}

static void
read_actions (GwDrillDialog *self, GwDrill *drill, char **fault)
{
  gboolean is_driven = gtk_check_button_get_active (self->drill_driven);

  for (guint i = 0; i < self->actions->len; i++)
    {
      const char *text = get_text (self->actions->pdata[i]);
      g_autoptr (GError) error = NULL;

      if (is_driven && *text != '\0' && gw_drill_check_action (get_agent (self), text, &error))
        gw_drill_add_action (drill, get_key_name (self, i), text);
      judge (self->actions->pdata[i], error, fault);
    }
  if (is_driven && drill->keys->len == 0 && *fault == NULL)
    *fault = g_strdup (_ ("Give at least one key an action"));
}

/* NULL if it is new, or will not do. */
static GwTable *
read_table (GwDrillDialog *self, GError **error)
{
  g_autofree char *path =
      gw_examples_table_resolve (get_context (self), get_text (self->table), error);

  return path != NULL ? gw_examples_table_read (get_context (self), path, error) : NULL;
}

/* Says under the fields what is wrong, or else where the rows will go. NULL if anything is wrong.
 */
static GwDrill *
read_drill (GwDrillDialog *self)
{
  g_autoptr (GwDrill) drill = gw_drill_new (gw_stage_get_world (self->stage), get_object (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (GwTable) table = read_table (self, &error);
  guint n_rows = table != NULL ? gw_table_get_n_rows (table) : 0;
  g_autofree char *fault = NULL;
  g_autofree char *note = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "The table has %u row, and the new ones follow",
                   "The table has %u rows, and the new ones follow", n_rows),
      n_rows);

  drill->interval = gtk_spin_button_get_value (self->drill_interval);
  read_senses (self, drill, &fault);
  read_actions (self, drill, &fault);
  if (table != NULL && fault == NULL)
    gw_examples_table_fits (table, drill->senses, &error);
  judge (self->table, error, &fault);

  gtk_label_set_text (self->drill_note, fault != NULL   ? fault
                                        : table != NULL ? note
                                                        : _ ("The rows go into a new table"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->drill_note),
                              (const char *[]){ fault != NULL ? "error" : "dim-label", NULL });
  gtk_widget_set_sensitive (self->drill_record, fault == NULL);
  return fault == NULL ? g_steal_pointer (&drill) : NULL;
}

static void
check (GwDrillDialog *self)
{
  g_autoptr (GwDrill) drill = self->is_filling ? NULL : read_drill (self);
}

/* ---- Making and filling the fields ---- */

static void
suggest_texts (GwField *field, GPtrArray *texts)
{
  for (guint i = 0; i < texts->len; i++)
    gw_field_suggest (field, texts->pdata[i], NULL);
  g_ptr_array_unref (texts);
}

static void
suggest_senses (GwField *field, gpointer data)
{
  suggest_texts (field, gw_drill_suggest_senses (get_agent (data)));
}

static void
suggest_actions (GwField *field, gpointer data)
{
  suggest_texts (field, gw_drill_suggest_actions (get_agent (data)));
}

static char *
name_table (GwDrillDialog *self, const char *path)
{
  g_autoptr (GFile) project =
      g_file_new_for_path (gw_context_get_project_folder (get_context (self)));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  char *name = g_file_get_relative_path (project, file);

  return name != NULL ? name : g_path_get_basename (path);
}

static void
suggest_tables (GwField *field, gpointer data)
{
  for (char **path = GW_DRILL_DIALOG (data)->tables; *path != NULL; path++)
    {
      g_autofree char *name = name_table (data, *path);

      gw_field_suggest (field, name, NULL);
    }
}

/* A field of this type has one line, which a pick replaces whole. */
static GwField *
make_field (GwDrillDialog *self, const char *label, const char *hint, GwSuggestFunc suggest)
{
  GwField *field =
      GW_FIELD (gw_field_new (&(GwAttributeSpec){ label, hint, GW_ATTRIBUTE_VARIABLE }, NULL));

  gw_field_make_bare (field);
  gw_field_set_suggest_func (field, suggest, self);
  gtk_widget_set_hexpand (GTK_WIDGET (field), TRUE);
  g_signal_connect (field, "changed", G_CALLBACK (note_text), NULL);
  return field;
}

static void
complete_as (GwDrillDialog *self, GwField *field, const GwAttributeSpec *attribute)
{
  GwProgram *program = gw_instance_get_program (gw_agent_get_instance (get_agent (self)));
  GwDocument *behaviour = gw_document_get_original (gw_program_get_document (program));

  gw_field_complete_at (
      field, &(GwSite){ self->workspace, gw_document_get_root (behaviour), attribute }, NULL);
}

static void on_sense_changed (GwDrillDialog *self);

static void
add_sense (GwDrillDialog *self, const char *text)
{
  static const GwAttributeSpec sense = { .type = GW_ATTRIBUTE_EXPRESSION };
  g_autofree char *label = g_strdup_printf (_ ("Sense %u"), self->senses->len + 1);
  GwField *field = make_field (self, label, _ ("Add a sense or a variable"), suggest_senses);

  set_text (field, text);
  complete_as (self, field, &sense);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_sense_changed), self);
  g_ptr_array_add (self->senses, field);
  gtk_box_append (self->sense_box, GTK_WIDGET (field));
}

static void
on_sense_changed (GwDrillDialog *self)
{
  if (*get_text (self->senses->pdata[self->senses->len - 1]) != '\0' &&
      self->senses->len < MAX_SENSES)
    add_sense (self, "");
  check (self);
}

static void
set_senses (GwDrillDialog *self, const GPtrArray *texts, guint limit)
{
  while (self->senses->len > 0)
    gtk_box_remove (self->sense_box, g_ptr_array_steal_index (self->senses, self->senses->len - 1));
  for (guint i = 0; i < MIN (texts->len, limit); i++)
    add_sense (self, texts->pdata[i]);
  add_sense (self, "");
}

/* The project's own keys are taken if there are enough, since the others may steer the player. */
static void
set_actions (GwDrillDialog *self, const GPtrArray *texts, guint limit)
{
  static const GwAttributeSpec action = { .type = GW_ATTRIBUTE_ACTION };
  guint count = MIN (texts->len, limit);
  guint first = self->keys->len - GW_N_BUILT_IN_KEYS >= count ? GW_N_BUILT_IN_KEYS : 0;

  for (guint i = 0; i < self->actions->len; i++)
    {
      set_text (self->actions->pdata[i], i - first < count ? texts->pdata[i - first] : "");
      complete_as (self, self->actions->pdata[i], &action);
    }
}

static void
add_action_row (GwDrillDialog *self, guint index)
{
  const char *key = get_key_name (self, index);
  g_autofree char *title =
      key != NULL ? gw_describe_key (get_context (self), key) : g_strdup (_ ("No key"));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "tooltip-text", key, "ellipsize",
                    PANGO_ELLIPSIZE_END, "width-chars", 9, "max-width-chars", 14, NULL);
  GwField *field = make_field (
      self, title, key != NULL ? _ ("Not used") : _ ("Finish the last action"), suggest_actions);

  g_signal_connect_swapped (field, "changed", G_CALLBACK (check), self);
  g_ptr_array_add (self->actions, field);
  gtk_grid_attach (self->action_grid, label, 0, (int) index, 1, 1);
  gtk_grid_attach (self->action_grid, GTK_WIDGET (field), 1, (int) index, 1, 1);
}

/* A table that has been recorded before says how to go on with it. */
static void
on_table_changed (GwDrillDialog *self)
{
  g_autoptr (GwTable) table = read_table (self, NULL);

  if (table != NULL)
    {
      g_autoptr (GPtrArray) senses = g_ptr_array_new ();
      g_autoptr (GPtrArray) actions = gw_examples_table_list_actions (table, self->keys->len);

      for (guint i = 0; i + 1 < gw_table_get_n_columns (table); i++)
        g_ptr_array_add (senses, (gpointer) gw_table_get_heading (table, i));
      set_senses (self, senses, MAX_SENSES);
      if (actions->len > 0)
        set_actions (self, actions, G_MAXUINT);
    }
  check (self);
}

static void
on_agent_changed (GwDrillDialog *self)
{
  g_autoptr (GPtrArray) senses = NULL;
  g_autoptr (GPtrArray) actions = NULL;
  g_autofree char *table = NULL;
  const char *name;

  if (self->is_filling)
    return;

  senses = gw_drill_suggest_senses (get_agent (self));
  actions = gw_drill_suggest_actions (get_agent (self));
  name = gw_world_get_name (gw_stage_get_world (self->stage), get_object (self));
  table = g_strconcat (gw_expr_is_name (name) ? name : "examples", ".csv", NULL);
  set_senses (self, senses, N_FIRST_SENSES);
  set_actions (self, actions, N_FIRST_ACTIONS);
  set_text (self->table, table);
  on_table_changed (self);
}

static void
select_agent (GwDrillDialog *self, GwObjectId object)
{
  for (guint i = 0; i < self->agents->len; i++)
    if (g_array_index (self->agents, GwObjectId, i) == object)
      gtk_drop_down_set_selected (self->drill_agent, i);
}

void
gw_drill_dialog_recall (GwDrillDialog *self, const GwDrill *drill, const char *table_path)
{
  GwObjectId object = gw_drill_find_agent (drill, gw_stage_get_world (self->stage));
  g_autofree char *table = name_table (self, table_path);

  select_agent (self, object);
  if (get_object (self) != object)
    return;

  set_text (self->table, table);
  set_senses (self, drill->senses, MAX_SENSES);
  for (guint i = 0; drill->keys->len > 0 && i < self->actions->len; i++)
    {
      const char *key = get_key_name (self, i);
      const char *text = key == NULL ? drill->resting : NULL;
      guint index;

      if (key != NULL && g_ptr_array_find_with_equal_func (drill->keys, key, g_str_equal, &index))
        text = drill->actions->pdata[index];
      set_text (self->actions->pdata[i], text != NULL ? text : "");
    }
  gtk_check_button_set_active (drill->keys->len > 0 ? self->drill_driven : self->drill_watched,
                               TRUE);
  gtk_spin_button_set_value (self->drill_interval, drill->interval);
  check (self);
}

/* ---- The whole ---- */

static void
record (GwDrillDialog *self)
{
  g_autoptr (GwDrill) drill = NULL;
  g_autofree char *path = NULL;

  gtk_spin_button_update (self->drill_interval);
  drill = read_drill (self);
  if (drill == NULL)
    return;

  path = gw_examples_table_resolve (get_context (self), get_text (self->table), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, accepted_signal, 0, drill, path,
                 gw_world_get_node (gw_stage_get_world (self->stage), get_object (self)));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
gw_drill_dialog_dispose (GObject *object)
{
  GW_DRILL_DIALOG (object)->is_filling = TRUE;
  G_OBJECT_CLASS (gw_drill_dialog_parent_class)->dispose (object);
}

static void
gw_drill_dialog_finalize (GObject *object)
{
  GwDrillDialog *self = GW_DRILL_DIALOG (object);

  g_ptr_array_unref (self->actions);
  g_ptr_array_unref (self->senses);
  g_ptr_array_unref (self->keys);
  g_array_unref (self->agents);
  g_strfreev (self->tables);
  gw_stage_free (self->stage);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gw_drill_dialog_parent_class)->finalize (object);
}

static void
gw_drill_dialog_class_init (GwDrillDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_drill_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_drill_dialog_finalize;
  accepted_signal =
      g_signal_new ("accepted", GW_TYPE_DRILL_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_STRING, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-drill-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, drill_agent);
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, drill_driven);
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, drill_watched);
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, drill_interval);
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, drill_record);
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, drill_note);
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, table_slot);
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, sense_box);
  gtk_widget_class_bind_template_child (widget_class, GwDrillDialog, action_grid);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, on_agent_changed);
  gtk_widget_class_bind_template_callback (widget_class, record);
}

static void
gw_drill_dialog_init (GwDrillDialog *self)
{
  self->is_filling = TRUE;
  self->senses = g_ptr_array_new ();
  self->actions = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_value (self->drill_interval, GW_DRILL_DEFAULT_INTERVAL);

  self->table = make_field (self, _ ("Table"), NULL, suggest_tables);
  g_signal_connect_swapped (self->table, "changed", G_CALLBACK (on_table_changed), self);
  adw_bin_set_child (self->table_slot, GTK_WIDGET (self->table));
}

static GArray *
list_agents (const GwWorld *world)
{
  GArray *agents = g_array_new (FALSE, FALSE, sizeof (GwObjectId));

  for (GwObjectId id = 0; (id = gw_world_get_next_object (world, id)) != 0;)
    if (gw_world_get_agent (world, id) != NULL && !gw_world_is_spawned (world, id))
      g_array_append_val (agents, id);
  return agents;
}

static void
offer_agents (GwDrillDialog *self)
{
  const GwWorld *world = gw_stage_get_world (self->stage);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  const GwNode *watched = gw_workspace_get_last_watched (self->workspace);

  for (guint i = 0; i < self->agents->len; i++)
    gtk_string_list_take (
        labels, gw_world_describe_object (world, g_array_index (self->agents, GwObjectId, i)));
  gtk_drop_down_set_model (self->drill_agent, G_LIST_MODEL (labels));
  if (watched != NULL)
    select_agent (self, gw_world_find_node (world, watched));
}

GwDrillDialog *
gw_drill_dialog_new (GwWorkspace *workspace,
                     GwDocument *level,
                     const char *const *tables,
                     GError **error)
{
  g_autoptr (GwStage) stage = gw_stage_new (gw_workspace_get_context (workspace));
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GArray) agents = NULL;
  GwDrillDialog *self;

  if (!gw_stage_start (stage, level, 0, NULL, problems))
    {
      gw_problems_propagate (problems, error);
      return NULL;
    }
  agents = list_agents (gw_stage_get_world (stage));
  if (agents->len == 0)
    {
      g_set_error_literal (
          error, GW_ERROR, GW_ERROR_NOT_FOUND,
          _ ("This level has no agent. Give an object a behaviour, even an empty one."));
      return NULL;
    }

  self = g_object_new (GW_TYPE_DRILL_DIALOG, NULL);
  self->workspace = g_object_ref (workspace);
  self->stage = g_steal_pointer (&stage);
  self->agents = g_steal_pointer (&agents);
  self->tables = g_strdupv ((GStrv) tables);
  self->keys = gw_context_list_keys (get_context (self), NULL);
  offer_agents (self);
  for (guint i = 0; i <= self->keys->len; i++)
    add_action_row (self, i);
  self->is_filling = FALSE;
  on_agent_changed (self);
  /* Left alone, the focus would start on Cancel. */
  gtk_widget_grab_focus (gtk_widget_get_sensitive (self->drill_record)
                             ? self->drill_record
                             : GTK_WIDGET (self->drill_agent));
  return self;
}
