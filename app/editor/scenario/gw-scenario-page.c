#include "editor/scenario/gw-scenario-page.h"

#include <glib/gi18n-lib.h>

#include "editor/scenario/gw-line-list.h"
#include "editor/scenario/gw-scenario-sections.h"
#include "editor/scenario/gw-test-results.h"
#include "kit/gw-labels.h"
#include "kit/gw-project-files.h"
#include "project/gw-project.h"

#define INPUT_HEIGHT 280
#define NEW_SECONDS 5

struct _GwScenarioPage
{
  GwPage parent_instance;

  GwScenario *scenario;
  guint64 read_revision;
  guint64 shown_revision;
  GStrv levels;
  GwSettingsList *expectation_list;
  GwSettingsList *setup_list;
  GwSettingsList *value_list;

  GtkActionable *run_scenario;
  GtkActionable *watch_scenario;
  GtkImage *mark;
  GtkLabel *scenario_verdict;
  GtkViewport *viewport;
  GtkBox *groups;
  GtkListBox *expectations;
  GtkListBox *setup;
  GtkListBox *values;
  GwLineList *input;
  GtkWidget *no_input;
  GtkWidget *other_seeds;
  GtkWidget *problem_label;
};

G_DEFINE_FINAL_TYPE (GwScenarioPage, gw_scenario_page, GW_TYPE_PAGE)

static GwWorkspace *
get_workspace (GwScenarioPage *self)
{
  return gw_page_get_workspace (GW_PAGE (self));
}

static GwDocument *
get_document (GwScenarioPage *self)
{
  return gw_page_get_document (GW_PAGE (self));
}

/* No edit here changes the root's name or version, so it can always be read again. */
static const GwScenario *
get_scenario (GwScenarioPage *self)
{
  if (self->read_revision != gw_document_get_revision (get_document (self)))
    {
      gw_scenario_free (self->scenario);
      self->scenario = gw_scenario_read (get_document (self), NULL);
      self->read_revision = gw_document_get_revision (get_document (self));
    }
  return self->scenario;
}

const GwScenario *
gw_settings_row_get_scenario (GwSettingsRow *row)
{
  return get_scenario (
      GW_SCENARIO_PAGE (gtk_widget_get_ancestor (row->widget, GW_TYPE_SCENARIO_PAGE)));
}

GwNameSource
gw_settings_row_get_name_source (GwSettingsRow *row)
{
  const GwScenario *scenario = gw_settings_row_get_scenario (row);

  return (GwNameSource){ scenario->level_path, scenario->has_place ? &scenario->place : NULL };
}

static GwSettingsRow *
find_row (GwScenarioPage *self, const GwNode *node)
{
  GwSettingsRow *row = gw_settings_list_find (self->expectation_list, node);

  return row != NULL ? row : gw_settings_list_find (self->value_list, node);
}

static const GwProblem *
find_problem (GwScenarioPage *self, const GwNode *node)
{
  const GwProblems *problems = gw_workspace_get_problems (get_workspace (self));

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    if (gw_problems_get (problems, i)->node == node)
      return gw_problems_get (problems, i);
  return NULL;
}

static void
describe_cue (guint index, GwLine *line, gpointer data)
{
  GwScenarioPage *self = data;
  const GArray *cues = get_scenario (self)->cues;

  /* The list hears of an edit only before the next frame. */
  if (index >= cues->len)
    return;

  const GwCue *cue = &g_array_index (cues, GwCue, index);
  const GwProblem *problem = find_problem (self, cue->node);

  *line = (GwLine){ .name = g_strdup_printf ("cue:%u", index + 1),
                    .lead = g_strdup_printf (_ ("%.2f s"), cue->seconds),
                    .title = gw_cue_describe (cue),
                    .detail = problem != NULL ? g_strdup (problem->message) : NULL,
                    .button_icon = "list-remove-symbolic",
                    .button_tooltip = _ ("Remove Input"),
                    .button_action = "scenario.remove-input",
                    .button_target = g_variant_new_uint32 (index) };
}

static void
add_line (GString *text, const char *line)
{
  if (strstr (text->str, line) == NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

/* The file's problems that have no row, and the failures that belong to no expectation. */
static void
show_other_problems (GwScenarioPage *self, const GwScenarioResult *result)
{
  const GwProblems *problems = gw_workspace_get_problems (get_workspace (self));
  const char *path = gw_document_get_path (get_document (self));
  g_autoptr (GString) text = g_string_new (NULL);
  GwSeverity worst = GW_SEVERITY_WARNING;

  for (guint i = 0; result != NULL && i < gw_problems_get_length (result->errors); i++)
    if (!g_str_equal (gw_problems_get (result->errors, i)->path, path))
      {
        g_autofree char *line = gw_problem_to_string (gw_problems_get (result->errors, i));

        add_line (text, line);
      }
  if (result != NULL && result->faults != NULL && result->faults->failures->len > 0)
    {
      g_autofree char *line = gw_failure_describe (result->faults->failures->pdata[0]);

      add_line (text, line);
    }
  if (text->len > 0)
    worst = GW_SEVERITY_ERROR;

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (g_str_equal (problem->path, path) && find_row (self, problem->node) == NULL)
        {
          add_line (text, problem->message);
          worst = MAX (worst, problem->severity);
        }
    }

  g_autofree char *shortened =
      gw_shorten_paths (gw_workspace_get_context (get_workspace (self)), text->str);

  gw_problem_label_set (self->problem_label, worst, text->len > 0 ? shortened : NULL);
}

static void
show_result (GwScenarioPage *self)
{
  gboolean is_stale;
  const GwScenarioResult *result =
      gw_test_results_find (gw_workspace_get_test_results (get_workspace (self)),
                            gw_document_get_path (get_document (self)), &is_stale);
  GwTestMark mark = gw_test_mark_get (result != NULL, result != NULL && result->passed, is_stale);
  g_autofree char *summary = gw_scenario_result_summarise (result, is_stale);

  gtk_image_set_from_icon_name (self->mark, mark.icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->mark), (const char *[]){ mark.css_class, NULL });
  gtk_label_set_text (self->scenario_verdict, summary);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->scenario_verdict), summary);
  gtk_widget_set_visible (self->other_seeds, result != NULL && !is_stale &&
                                                 gw_problems_count_errors (result->errors) == 0 &&
                                                 result->n_seeds != get_scenario (self)->n_seeds);
  show_other_problems (self, is_stale ? NULL : result);
}

static void
refresh (GwScenarioPage *self)
{
  const GwScenario *scenario = get_scenario (self);

  gw_settings_list_begin (self->expectation_list);
  gw_list_expectations (self->expectation_list, scenario);
  gw_settings_list_end (self->expectation_list);
  gw_settings_list_begin (self->setup_list);
  gw_list_scenario_setup (self->setup_list, scenario, self->levels);
  gw_settings_list_end (self->setup_list);
  gw_settings_list_begin (self->value_list);
  gw_list_starting_values (self->value_list, scenario);
  gw_settings_list_end (self->value_list);

  gw_line_list_update (self->input, scenario->cues->len);
  gtk_widget_set_visible (GTK_WIDGET (self->input), scenario->cues->len > 0);
  gtk_widget_set_visible (self->no_input, scenario->cues->len == 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scenario.clear-input",
                                 scenario->cues->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scenario.add-expectation",
                                 scenario->expectations->len < GW_SCENARIO_MAX_EXPECTATIONS);
  self->shown_revision = self->read_revision;
  show_result (self);
}

static void
refresh_if_mapped (GwScenarioPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
on_refreshed (GwScenarioPage *self)
{
  if (self->shown_revision != gw_document_get_revision (get_document (self)))
    refresh_if_mapped (self);
}

static void
list_levels (GwScenarioPage *self)
{
  GPtrArray *paths =
      gw_list_project_files (gw_workspace_get_context (get_workspace (self)), GW_FILE_LEVEL);

  g_ptr_array_add (paths, NULL);
  g_strfreev (self->levels);
  self->levels = (GStrv) g_ptr_array_free (paths, FALSE);
}

static void
on_mapped (GwScenarioPage *self)
{
  list_levels (self);
  refresh (self);
}

static gboolean
gw_scenario_page_grab_focus (GtkWidget *widget)
{
  return gw_settings_grab_focus (GW_SCENARIO_PAGE (widget)->viewport);
}

static void
gw_scenario_page_reveal (GwPage *page, GwNode *node)
{
  GwScenarioPage *self = GW_SCENARIO_PAGE (page);

  gw_workspace_update_problems (get_workspace (self));
  refresh (self);
  gw_settings_reveal (self->viewport, find_row (self, node), node);
}

/* It is about whoever the last one is about. */
static GwNode *
add_blank_expectation (const GwScenario *scenario)
{
  const GArray *others = scenario->expectations;
  GwExpectation blank = {
    .seconds = MIN (NEW_SECONDS, scenario->seconds), .who = GW_WHO_OBJECT, .subject = "", .text = ""
  };

  if (others->len > 0 && g_array_index (others, GwExpectation, others->len - 1).who != GW_WHO_LEVEL)
    {
      blank.who = g_array_index (others, GwExpectation, others->len - 1).who;
      blank.subject = g_array_index (others, GwExpectation, others->len - 1).subject;
    }
  return gw_scenario_add_expectation (scenario->document, &blank);
}

static void
add_entry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwScenarioPage *self = GW_SCENARIO_PAGE (widget);
  GwHistory *history = gw_workspace_get_history (get_workspace (self));
  gboolean is_value = g_str_equal (action, "scenario.add-value");
  GwNode *node;

  gw_field_finish_focused (widget);
  gw_history_begin (history, is_value ? _ ("Add Starting Value") : _ ("Add Expectation"));
  node = is_value ? gw_scenario_set_value (get_document (self), "", "", "")
                  : add_blank_expectation (get_scenario (self));
  gw_history_commit (history);
  gw_scenario_page_reveal (GW_PAGE (self), node);
}

static void
remove_input (GtkWidget *widget, const char *action, GVariant *index)
{
  GwScenarioPage *self = GW_SCENARIO_PAGE (widget);
  GwHistory *history = gw_workspace_get_history (get_workspace (self));

  gw_field_finish_focused (widget);
  gw_history_begin (history, _ ("Remove Input"));
  if (index == NULL)
    gw_scenario_clear_input (get_document (self));
  else if (g_variant_get_uint32 (index) < get_scenario (self)->cues->len)
    gw_node_remove (
        g_array_index (get_scenario (self)->cues, GwCue, g_variant_get_uint32 (index)).node);
  gw_history_commit (history);
}

static void
gw_scenario_page_dispose (GObject *object)
{
  GwScenarioPage *self = GW_SCENARIO_PAGE (object);

  g_signal_handlers_disconnect_by_data (get_workspace (self), self);
  g_clear_pointer (&self->expectation_list, gw_settings_list_free);
  g_clear_pointer (&self->setup_list, gw_settings_list_free);
  g_clear_pointer (&self->value_list, gw_settings_list_free);
  g_clear_pointer (&self->levels, g_strfreev);
  G_OBJECT_CLASS (gw_scenario_page_parent_class)->dispose (object);
  g_clear_pointer (&self->scenario, gw_scenario_free);
}

static void
gw_scenario_page_class_init (GwScenarioPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_scenario_page_dispose;
  widget_class->grab_focus = gw_scenario_page_grab_focus;
  GW_PAGE_CLASS (klass)->reveal = gw_scenario_page_reveal;
  gtk_widget_class_install_action (widget_class, "scenario.add-expectation", NULL, add_entry);
  gtk_widget_class_install_action (widget_class, "scenario.add-value", NULL, add_entry);
  gtk_widget_class_install_action (widget_class, "scenario.clear-input", NULL, remove_input);
  gtk_widget_class_install_action (widget_class, "scenario.remove-input", "u", remove_input);

  g_type_ensure (GW_TYPE_LINE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-scenario-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, run_scenario);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, watch_scenario);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, mark);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, scenario_verdict);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, viewport);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, groups);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, expectations);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, setup);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, values);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, input);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, no_input);
  gtk_widget_class_bind_template_child (widget_class, GwScenarioPage, other_seeds);
}

static void
gw_scenario_page_init (GwScenarioPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_settings_keep_row_in_view (self->viewport);
  gw_line_list_set_func (self->input, _ ("Recorded Input"), describe_cue, self);
  gw_line_list_set_max_height (self->input, INPUT_HEIGHT);
  self->problem_label = gw_problem_label_new ();
  gtk_widget_set_name (self->problem_label, "scenario-problem");
  gtk_box_prepend (self->groups, self->problem_label);
}

static void
set_action (GtkActionable *button, const char *action, const char *path)
{
  gtk_actionable_set_action_target (button, "^ay", path);
  gtk_actionable_set_action_name (button, action);
}

GwPage *
gw_scenario_page_new (GwWorkspace *workspace, GwDocument *document, GError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwScenario *scenario = gw_scenario_read (document, problems);
  GwScenarioPage *self;

  if (scenario == NULL)
    {
      gw_problems_propagate (problems, error);
      return NULL;
    }

  self = g_object_new (GW_TYPE_SCENARIO_PAGE, "workspace", workspace, "document", document, NULL);
  self->scenario = scenario;
  self->read_revision = gw_document_get_revision (document);
  self->expectation_list =
      gw_settings_list_new (workspace, self->expectations, "expectation", _ ("Change Expectation"));
  self->setup_list = gw_settings_list_new (workspace, self->setup, "setup", _ ("Change Scenario"));
  self->value_list =
      gw_settings_list_new (workspace, self->values, "value", _ ("Change Starting Value"));
  set_action (self->run_scenario, "win.run-scenario", gw_document_get_path (document));
  set_action (self->watch_scenario, "win.watch-scenario", gw_document_get_path (document));
  list_levels (self);

  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (on_refreshed), self);
  g_signal_connect_swapped (workspace, "problems-changed", G_CALLBACK (refresh_if_mapped), self);
  g_signal_connect_object (gw_workspace_get_test_results (workspace), "changed",
                           G_CALLBACK (refresh_if_mapped), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (on_mapped), NULL);
  return GW_PAGE (self);
}
