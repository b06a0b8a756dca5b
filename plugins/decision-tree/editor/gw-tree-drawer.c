#include "gw-tree-drawer.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-learn-dialog.h"
#include "gw-tree-scores.h"
#include "gw-tree-trial.h"
#include "gw-tree-wording.h"
#include "kit/table/gw-table-view.h"

#define MIN_HEIGHT 130
#define MAX_FIRST_HEIGHT 220

struct _GwTreeDrawer
{
  GtkBox parent_instance;

  GtkStack *tabs;
  GtkLabel *drawer_notice;
  GtkLabel *drawer_answer;
  GtkScrolledWindow *rows_scroller;
  AdwBin *scores_bin;
  GtkSingleSelection *rule_selection;
  GtkStringList *rule_texts;
  GwTreeTrial *trial;
  GtkWidget *next_mistake;
  GtkWidget *copy_rules;
  GtkWidget *tree_bar;
  GtkLabel *tree_summary;
  GtkProgressBar *score_progress;

  GwDiagramSlots slots;
  GwTreeStudy *study;
  GwTableView *table_view;
  GwDocument *shown_table;
  GSimpleActionGroup *actions;
  GArray *rules;
  guint64 rules_revision;
  const char *tab; /* interned; "" while it is closed */
};

G_DEFINE_FINAL_TYPE (GwTreeDrawer, gw_tree_drawer, GTK_TYPE_BOX)

static gboolean
shows (GwTreeDrawer *self, const char *tab)
{
  return g_str_equal (self->tab, tab);
}

static GSimpleAction *
get_action (GwTreeDrawer *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static GwNode *
follow_row (GwTreeDrawer *self, char **answer)
{
  const GwTreeSurvey *survey = gw_tree_study_get_survey (self->study);
  const GError *error = gw_tree_study_get_error (self->study);
  int row = gw_table_view_get_picked (self->table_view);

  if (survey != NULL && row >= 0 && (guint) row < gw_tree_survey_get_target (survey)->n_rows)
    {
      *answer = gw_tree_write_verdict (survey, row);
      return gw_tree_survey_get_end (survey, row);
    }
  if (self->shown_table != NULL)
    *answer = g_strdup (error != NULL ? error->message : _ ("Pick a row to light its way"));
  return NULL;
}

static GwNode *
follow_rule (GwTreeDrawer *self, char **answer)
{
  guint place = gtk_single_selection_get_selected (self->rule_selection);

  *answer = g_strdup (self->rules->len > 0 ? _ ("Pick a rule to light its way")
                                           : _ ("Each action or value of the tree makes a rule"));
  return place < self->rules->len ? g_array_index (self->rules, GwTreeRule, place).leaf : NULL;
}

static GwNode *
follow_trial (GwTreeDrawer *self, char **answer)
{
  GwValue output = { GW_TYPE_NONE };
  GwNode *end = gw_tree_try (self->slots.document, gw_tree_trial_get_values (self->trial), &output);
  g_autofree char *text = output.type != GW_TYPE_NONE ? gw_value_to_string (&output) : NULL;

  /* The diagram may then be lit by the run, which has values of its own. */
  if (text != NULL && gw_workspace_get_world (self->slots.workspace) != NULL)
    *answer =
        g_strdup_printf (_ ("For the values below, not the run’s, the tree answers %s"), text);
  else if (text != NULL)
    *answer = g_strdup_printf (_ ("The tree answers %s"), text);
  else if (end != NULL)
    *answer = g_strdup (_ ("The tree gets no further than the last lit node"));
  else
    *answer = g_strdup (_ ("A tree that is empty or has errors gives no answer"));
  return end;
}

/* Returns where it ends, or NULL. */
static GwNode *
light_way (GwTreeDrawer *self)
{
  g_autoptr (GHashTable) way = g_hash_table_new (NULL, NULL);
  g_autofree char *answer = NULL;
  GwNode *end = NULL;

  if (shows (self, "rows"))
    end = follow_row (self, &answer);
  else if (shows (self, "rules"))
    end = follow_rule (self, &answer);
  else if (shows (self, "try"))
    end = follow_trial (self, &answer);

  for (GwNode *node = end; node != NULL && gw_node_get_parent (node) != NULL;
       node = gw_node_get_parent (node))
    g_hash_table_add (way, node);
  gw_diagram_view_set_trial (self->slots.view, way);
  gtk_label_set_text (self->drawer_answer, answer);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->drawer_answer), answer);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->drawer_answer)), answer != NULL);
  return end;
}

static void
on_picked (GwTreeDrawer *self)
{
  /* Lists lose their selections as they are torn down. */
  GwNode *end = self->study != NULL ? light_way (self) : NULL;

  if (end != NULL)
    gw_diagram_view_scroll_to_node (self->slots.view, end);
}

static void
on_preview_changed (GwTreeDrawer *self)
{
  if (self->study != NULL && shows (self, "try"))
    light_way (self);
}

static void
update_rules (GwTreeDrawer *self)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  guint64 revision = gw_document_get_revision (self->slots.document);
  guint picked = gtk_single_selection_get_selected (self->rule_selection);

  if (self->rules != NULL && self->rules_revision == revision)
    return;

  g_clear_pointer (&self->rules, g_array_unref);
  self->rules = gw_tree_list_rules (self->slots.document);
  self->rules_revision = revision;
  for (guint i = 0; i < self->rules->len; i++)
    g_ptr_array_add (texts, g_array_index (self->rules, GwTreeRule, i).text);
  g_ptr_array_add (texts, NULL);
  gtk_string_list_splice (self->rule_texts, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->rule_texts)),
                          (const char *const *) texts->pdata);
  if (picked < self->rules->len)
    gtk_single_selection_set_selected (self->rule_selection, picked);
  g_simple_action_set_enabled (get_action (self, "copy-rules"), self->rules->len > 0);
}

static void
show_notice (GwTreeDrawer *self)
{
  const GError *error = gw_tree_study_get_error (self->study);

  if (error != NULL)
    gtk_label_set_text (self->drawer_notice, error->message);
  else if (gw_tree_study_get_table (self->study) != NULL)
    gtk_label_set_text (self->drawer_notice, _ ("Reading the table…"));
  else
    gtk_label_set_text (self->drawer_notice,
                        _ ("This tree has no table. Press Learn to grow it from examples."));
  gtk_stack_set_visible_child_name (self->tabs, "notice");
}

/* The first row after the picked one, going round, whose class the tree does not give; or -1. */
static int
find_mistake (GwTreeDrawer *self)
{
  const GwTreeSurvey *survey = gw_tree_study_get_survey (self->study);
  const GwTreeTarget *target = survey != NULL ? gw_tree_survey_get_target (survey) : NULL;
  guint first = gw_table_view_get_picked (self->table_view) + 1;

  if (target == NULL || target->classes == NULL)
    return -1;

  for (guint i = 0; i < target->n_rows; i++)
    {
      guint row = (first + i) % target->n_rows;

      if (!isnan (target->values[row]) &&
          target->values[row] != gw_tree_survey_get_predictions (survey)[row])
        return (int) row;
    }
  return -1;
}

/* Only the tab in view is kept up to date. */
static void
update_tab (GwTreeDrawer *self)
{
  GwDocument *table = gw_tree_study_get_table (self->study);
  gboolean has_content = TRUE;

  if (shows (self, "rows"))
    {
      if (table != self->shown_table)
        gw_table_view_set_document (self->table_view, table);
      self->shown_table = table;
      has_content = table != NULL;
    }
  else if (shows (self, "score"))
    {
      has_content = gw_tree_study_get_target (self->study) != NULL;
      adw_bin_set_child (self->scores_bin, has_content ? gw_tree_scores_new (self->study) : NULL);
    }
  else if (shows (self, "rules"))
    update_rules (self);
  else if (shows (self, "try"))
    gw_tree_trial_update (self->trial, self->slots.document,
                          gw_tree_study_get_dataset (self->study));

  if (!has_content)
    show_notice (self);
  else if (!shows (self, ""))
    gtk_stack_set_visible_child_name (self->tabs, self->tab);
  gtk_widget_set_visible (self->next_mistake, shows (self, "rows") && find_mistake (self) >= 0);
  gtk_widget_set_visible (self->copy_rules, shows (self, "rules"));
  light_way (self);
}

/* Beside a level there is room for few words; `detail` is for the tooltip. */
static char *
summarise (GwTreeDrawer *self, char **detail)
{
  const GwTreeOutcome *validation = gw_tree_study_get_validation (self->study);
  const GwTreeTarget *target = gw_tree_study_get_target (self->study);
  const GError *error = gw_tree_study_get_error (self->study);
  g_autofree char *score = NULL;

  if (target == NULL && error != NULL)
    {
      *detail = g_strdup (error->message);
      return g_strdup (_ ("Cannot use its table"));
    }
  if (validation == NULL || validation->predictions == NULL)
    return NULL;
  score = gw_tree_write_score (target, validation->predictions);
  *detail = g_strdup (_ ("How this way of learning does on unseen rows. Edits do not count"));
  /* Translators: two short lines; %s is a score. */
  return g_strdup_printf (_ ("%s\ncross-validated"), score);
}

static void
update_bar (GwTreeDrawer *self)
{
  GwTreeJob *job = gw_tree_study_get_validating (self->study);
  g_autofree char *detail = NULL;
  g_autofree char *summary = summarise (self, &detail);

  gtk_label_set_text (self->tree_summary, summary);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->tree_summary), detail);
  if (job != NULL)
    gw_tree_job_show_progress (job, G_OBJECT (self->score_progress));
  g_simple_action_set_enabled (get_action (self, "cancel-scoring"), job != NULL);
  g_simple_action_set_enabled (get_action (self, "score"),
                               job == NULL && gw_tree_study_get_target (self->study) != NULL &&
                                   gw_tree_study_get_validation (self->study) == NULL);
}

static void
on_study_changed (GwTreeDrawer *self)
{
  const GwTreeSurvey *survey = gw_tree_study_get_survey (self->study);
  g_autoptr (GHashTable) remarks =
      survey != NULL ? gw_tree_write_remarks (survey, self->slots.document) : NULL;

  gw_diagram_view_set_remarks (self->slots.view, remarks);
  update_bar (self);
  update_tab (self);
}

static void
on_rule_activated (GwTreeDrawer *self, guint place)
{
  gw_diagram_view_reveal (self->slots.view, g_array_index (self->rules, GwTreeRule, place).leaf);
}

static int
measure_height (GtkWidget *widget, int width)
{
  int least_width, height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), NULL, &height,
                      NULL, NULL);
  return height;
}

/* On a low page, it leaves the diagram the larger half. Try takes no more than its rows need. */
static void
choose_height (GwTreeDrawer *self)
{
  GtkWidget *paned = gtk_widget_get_parent (GTK_WIDGET (self->slots.drawer));
  GtkWidget *answer = gtk_widget_get_parent (GTK_WIDGET (self->drawer_answer));
  int width = gtk_widget_get_width (paned);
  int height = gtk_widget_get_height (paned) * 9 / 20;

  if (shows (self, "try"))
    height = MIN (height, measure_height (answer, width) +
                              measure_height (GTK_WIDGET (self->trial), width));
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, CLAMP (height, MIN_HEIGHT, MAX_FIRST_HEIGHT));
}

/* The button of the tab in view closes the drawer. */
static void
toggle_tab (GSimpleAction *action, GVariant *tab, gpointer data)
{
  GwTreeDrawer *self = data;
  const char *name = g_variant_get_string (tab, NULL);

  self->tab = shows (self, name) ? "" : g_intern_string (name);
  g_simple_action_set_state (action, g_variant_new_string (self->tab));
  gtk_widget_set_visible (GTK_WIDGET (self->slots.drawer), !shows (self, ""));
  gw_tree_study_refresh (self->study);
  update_tab (self);
  choose_height (self);
}

static void
learn (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTreeDrawer *self = data;

  gw_learn_into_tree (self->tree_bar, self->slots.workspace, self->slots.document);
}

static void
score (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_tree_study_validate (GW_TREE_DRAWER (data)->study);
}

static void
cancel_scoring (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_tree_study_cancel_validating (GW_TREE_DRAWER (data)->study);
}

static void
next_mistake (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTreeDrawer *self = data;
  int row = find_mistake (self);

  if (row >= 0)
    gw_table_view_pick (self->table_view, row);
}

static void
copy_rules (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTreeDrawer *self = data;
  g_autoptr (GString) text = g_string_new (NULL);

  update_rules (self);
  for (guint i = 0; i < self->rules->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (self->rules, GwTreeRule, i).text);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text->str);
  gw_workspace_tell (self->slots.workspace, "%s", _ ("The rules are copied"));
}

void
gw_tree_drawer_add_to (const GwDiagramSlots *slots)
{
  GwTreeDrawer *self = g_object_new (GW_TYPE_TREE_DRAWER, NULL);

  self->slots = *slots;
  self->study = gw_tree_study_new (slots->workspace, slots->document);
  self->table_view = GW_TABLE_VIEW (gw_table_view_new (slots->workspace));
  gtk_scrolled_window_set_child (self->rows_scroller, GTK_WIDGET (self->table_view));
  adw_bin_set_child (slots->drawer, GTK_WIDGET (self));
  adw_bin_set_child (slots->bar, self->tree_bar);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tree", G_ACTION_GROUP (self->actions));
  gtk_widget_insert_action_group (self->tree_bar, "tree", G_ACTION_GROUP (self->actions));

  g_signal_connect_object (self->study, "changed", G_CALLBACK (on_study_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table_view, "row-picked", G_CALLBACK (on_picked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (slots->workspace, "preview-changed", G_CALLBACK (on_preview_changed),
                           self, G_CONNECT_SWAPPED);
  /* The diagram is torn down before its drawer. */
  g_object_ref (slots->view);
  on_study_changed (self);
}

static void
gw_tree_drawer_dispose (GObject *object)
{
  GwTreeDrawer *self = GW_TREE_DRAWER (object);

  g_clear_object (&self->study);
  g_clear_object (&self->slots.view);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->rules, g_array_unref);

  G_OBJECT_CLASS (gw_tree_drawer_parent_class)->dispose (object);
}

static void
gw_tree_drawer_class_init (GwTreeDrawerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_tree_drawer_dispose;

  g_type_ensure (GW_TYPE_TREE_TRIAL);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/tree/gw-tree-drawer.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, tabs);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, drawer_notice);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, drawer_answer);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, rows_scroller);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, scores_bin);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, rule_selection);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, rule_texts);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, trial);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, next_mistake);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, copy_rules);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, tree_bar);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, tree_summary);
  gtk_widget_class_bind_template_child (widget_class, GwTreeDrawer, score_progress);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_activated);
}

static void
gw_tree_drawer_init (GwTreeDrawer *self)
{
  static const GActionEntry actions[] = {
    { "cancel-scoring", cancel_scoring },
    { "copy-rules", copy_rules },
    { "learn", learn },
    { "next-mistake", next_mistake },
    { "score", score },
    { "tab", toggle_tab, "s", "''" },
  };

  self->tab = "";
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
