#include "editor/scenario/gw-tests-panel.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "editor/scenario/gw-line-list.h"
#include "editor/scenario/gw-test-jobs.h"
#include "editor/scenario/gw-test-results.h"
#include "kit/forms/gw-field.h"

/* Of one expectation. The scenario's page has more. */
#define MAX_FAILURES 3

/* The last member that is set says what a line is about. */
typedef struct
{
  const char *path;
  const GwScenarioResult *result;
  gboolean is_stale;
  const GwProblem *error;
  const GwJudgement *verdict;
  const GwFailure *failure;
} ResultLine;

typedef struct
{
  const GwCoveredFile *file;
  const GwCoveredPart *part;
} GapLine;

struct _GwTestsPanel
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwProjectList *files;
  GStrv paths;
  GArray *result_lines;
  GArray *gap_lines;
  guint n_seeds;

  GtkWidget *toolbar;
  AdwBin *seeds_slot;
  GtkLabel *tests_summary;
  GtkWidget *tests_job;
  GtkProgressBar *progress;
  GtkStack *stack;
  GwLineList *test_results;
  GwLineList *unreached;
  GtkLabel *coverage_summary;
};

G_DEFINE_FINAL_TYPE (GwTestsPanel, gw_tests_panel, ADW_TYPE_BIN)

static char *
shorten (GwTestsPanel *self, const char *text)
{
  return gw_shorten_paths (gw_workspace_get_context (self->workspace), text);
}

static void
describe_scenario (GwTestsPanel *self, const ResultLine *about, GwLine *line)
{
  const GwScenarioResult *result = about->result;
  GwTestMark mark =
      gw_test_mark_get (result != NULL, result != NULL && result->passed, about->is_stale);
  char *name = shorten (self, about->path);

  name[strlen (name) - MIN (strlen (name), strlen (GW_SCENARIO_SUFFIX))] = '\0';
  *line = (GwLine){ .name = g_strconcat ("test:", name, NULL),
                    .icon = mark.icon,
                    .icon_class = mark.css_class,
                    .icon_label = mark.label,
                    .title = name,
                    .detail = gw_scenario_result_summarise (result, about->is_stale),
                    .is_heading = TRUE,
                    .action = "win.show-file",
                    .target = g_variant_new_bytestring (about->path),
                    .button_icon = "media-playback-start-symbolic",
                    .button_tooltip = _ ("Run This Scenario"),
                    .button_action = "win.run-test",
                    .button_target = g_variant_new_bytestring (about->path) };
}

static void
describe_verdict (GwTestsPanel *self, const ResultLine *about, GwLine *line)
{
  const GwJudgement *verdict = about->verdict;
  const GwFailure *failure = about->failure != NULL ? about->failure : verdict->failures->pdata[0];
  g_autofree char *cause = gw_failure_describe (failure);

  line->action = "win.open-failure";
  line->target = gw_failure_make_target (about->result, verdict, failure);
  line->indent = about->failure != NULL ? 2 : 1;
  line->name = g_strdup (about->failure != NULL ? "failure" : "failed-expectation");
  line->title = about->failure != NULL ? shorten (self, cause) : g_strdup (verdict->sentence);
  if (about->failure == NULL)
    line->detail =
        g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "fails with %u of %u seed",
                                      "fails with %u of %u seeds", about->result->n_seeds),
                         verdict->n_failed, about->result->n_seeds);
}

static void
describe_result_line (guint index, GwLine *line, gpointer data)
{
  GwTestsPanel *self = data;
  const ResultLine *about = &g_array_index (self->result_lines, ResultLine, index);

  if (about->verdict != NULL)
    describe_verdict (self, about, line);
  else if (about->error != NULL)
    {
      g_autofree char *message = gw_problem_to_string (about->error);

      *line = (GwLine){ .name = g_strdup ("test-error"),
                        .indent = 1,
                        .title = shorten (self, message),
                        .action = "win.show-file",
                        .target = g_variant_new_bytestring (about->error->path) };
    }
  else
    describe_scenario (self, about, line);
}

static void
describe_gap_line (guint index, GwLine *line, gpointer data)
{
  GwTestsPanel *self = data;
  const GapLine *gap = &g_array_index (self->gap_lines, GapLine, index);

  if (gap->part == NULL)
    *line = (GwLine){ .title = shorten (self, gap->file->path),
                      .detail = g_strdup_printf (_ ("%u of %u reached"), gap->file->n_reached,
                                                 gap->file->parts->len),
                      .is_heading = TRUE,
                      .action = "win.show-file",
                      .target = g_variant_new_bytestring (gap->file->path) };
  else
    *line = (GwLine){ .name = g_strconcat ("unreached:", gap->part->label, NULL),
                      .indent = 1,
                      .title = g_strdup (gap->part->label),
                      .detail = g_strdup (gap->part->kind),
                      .action = "win.show-unreached",
                      .target = g_variant_new ("(^aysu)", gap->file->path, gap->part->address,
                                               gap->part->line) };
}

static void
list_failures (GwTestsPanel *self, ResultLine line, const GwJudgement *verdict)
{
  if (verdict == NULL || verdict->passed || verdict->failures->len == 0)
    return;

  line.verdict = verdict;
  g_array_append_val (self->result_lines, line);
  for (guint i = 0; i < MIN (verdict->failures->len, MAX_FAILURES); i++)
    {
      line.failure = verdict->failures->pdata[i];
      g_array_append_val (self->result_lines, line);
    }
}

static ResultLine
find_result (GwTestsPanel *self, const char *path)
{
  ResultLine line = { path };

  line.result =
      gw_test_results_find (gw_workspace_get_test_results (self->workspace), path, &line.is_stale);
  return line;
}

/* Returns how many it has listed. */
static guint
list_scenarios (GwTestsPanel *self, gboolean failed)
{
  guint count = 0;

  for (char **path = self->paths; *path != NULL; path++)
    {
      ResultLine line = find_result (self, *path);

      if ((line.result != NULL && !line.result->passed) != failed)
        continue;
      count++;
      g_array_append_val (self->result_lines, line);
      if (!failed)
        continue;

      list_failures (self, line, line.result->faults);
      for (guint i = 0; i < line.result->judgements->len; i++)
        list_failures (self, line, line.result->judgements->pdata[i]);
      for (guint i = 0; i < gw_problems_get_length (line.result->errors); i++)
        {
          line.error = gw_problems_get (line.result->errors, i);
          g_array_append_val (self->result_lines, line);
        }
    }
  return count;
}

static void
show_summary (GwTestsPanel *self, guint n_failed)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_run = 0, n_stale = 0;

  for (char **path = self->paths; *path != NULL; path++)
    {
      ResultLine line = find_result (self, *path);

      n_run += line.result != NULL;
      n_stale += line.is_stale;
    }
  if (n_run > 0)
    g_string_printf (text, _ ("Scenarios: %u passed, %u failed"), n_run - n_failed, n_failed);
  if (n_stale > 0 && n_stale == n_run)
    /* Translators: it follows "Scenarios: 3 passed, 1 failed". */
    g_string_append (text, _ (" before the last edits"));
  else if (n_stale > 0)
    /* Translators: it follows "Scenarios: 3 passed, 1 failed". */
    g_string_append_printf (text, _ (" (%u of them before the last edits)"), n_stale);
  gtk_label_set_text (self->tests_summary, text->str);
}

static void
list_gaps (GwTestsPanel *self)
{
  gboolean is_stale;
  GwCoverage *coverage =
      gw_test_results_get_coverage (gw_workspace_get_test_results (self->workspace), &is_stale);
  const GPtrArray *files = coverage != NULL ? gw_coverage_get_files (coverage) : NULL;
  guint n_parts = 0, n_reached = 0;
  g_autofree char *summary = NULL;

  g_array_set_size (self->gap_lines, 0);
  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      GapLine line = { files->pdata[i] };

      n_parts += line.file->parts->len;
      n_reached += line.file->n_reached;
      if (line.file->n_reached < line.file->parts->len)
        g_array_append_val (self->gap_lines, line);
      for (guint j = 0; j < line.file->parts->len; j++)
        {
          line.part = line.file->parts->pdata[j];
          if (!line.part->reached)
            g_array_append_val (self->gap_lines, line);
        }
    }

  if (files == NULL)
    summary = g_strdup (_ ("Run All lists the states and branches that no scenario reaches"));
  else if (is_stale)
    summary = g_strdup_printf (_ ("Not reached before the last edits: %u of %u"),
                               n_parts - n_reached, n_parts);
  else if (n_reached == n_parts)
    summary = g_strdup (_ ("The scenarios reach every state and branch"));
  else
    summary =
        g_strdup_printf (_ ("Not reached by any scenario: %u of %u"), n_parts - n_reached, n_parts);
  gtk_label_set_text (self->coverage_summary, summary);
  gw_line_list_update (self->unreached, self->gap_lines->len);
}

/* Failures come first, since the panel is low. */
static void
refresh (GwTestsPanel *self)
{
  g_strfreev (self->paths);
  self->paths = gw_project_list_get_paths (self->files, GW_FILE_SCENARIO);
  g_array_set_size (self->result_lines, 0);
  show_summary (self, list_scenarios (self, TRUE));
  list_scenarios (self, FALSE);
  gw_line_list_update (self->test_results, self->result_lines->len);
  list_gaps (self);
  gtk_stack_set_visible_child_name (self->stack, self->paths[0] != NULL ? "lists" : "empty");
}

/* Files have come or gone, perhaps. */
static void
on_problems_changed (GwTestsPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
show_progress (GwTestsPanel *self, GwTestJobs *jobs)
{
  double progress;
  const char *title = gw_test_jobs_describe (jobs, &progress);

  gtk_widget_set_visible (self->tests_job, title != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->tests_summary), title == NULL);
  gtk_progress_bar_set_text (self->progress, title);
  gtk_progress_bar_set_fraction (self->progress, progress);
}

static void
on_seeds_changed (GwTestsPanel *self, const char *text, GwField *field)
{
  double count = 0;

  if (gw_parse_number (text, &count) && count != (guint) count)
    gw_field_refuse (field, _ ("Type a whole number, from 1"));
  else
    self->n_seeds = (guint) count;
}

static GtkWidget *
make_seeds_field (GwTestsPanel *self)
{
  static const GwAttributeSpec spec = { N_ ("Seeds to Run"), N_ ("their own"), GW_ATTRIBUTE_NUMBER,
                                        .minimum = 1, .maximum = GW_SCENARIO_MAX_SEEDS };
  GtkWidget *field = gw_field_new (&spec, GETTEXT_PACKAGE);

  gw_field_make_bare (GW_FIELD (field));
  g_signal_connect_object (field, "changed", G_CALLBACK (on_seeds_changed), self,
                           G_CONNECT_SWAPPED);
  return field;
}

static void
gw_tests_panel_finalize (GObject *object)
{
  GwTestsPanel *self = GW_TESTS_PANEL (object);

  g_object_unref (self->workspace);
  g_object_unref (self->files);
  g_strfreev (self->paths);
  g_array_unref (self->result_lines);
  g_array_unref (self->gap_lines);
  G_OBJECT_CLASS (gw_tests_panel_parent_class)->finalize (object);
}

static void
gw_tests_panel_class_init (GwTestsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_tests_panel_finalize;
  g_type_ensure (GW_TYPE_LINE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-tests-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, toolbar);
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, seeds_slot);
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, tests_summary);
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, tests_job);
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, test_results);
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, unreached);
  gtk_widget_class_bind_template_child (widget_class, GwTestsPanel, coverage_summary);
}

static void
gw_tests_panel_init (GwTestsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->result_lines = g_array_new (FALSE, FALSE, sizeof (ResultLine));
  self->gap_lines = g_array_new (FALSE, FALSE, sizeof (GapLine));
  gw_line_list_set_func (self->test_results, _ ("Scenarios"), describe_result_line, self);
  gw_line_list_set_func (self->unreached, _ ("Not Reached"), describe_gap_line, self);
  adw_bin_set_child (self->seeds_slot, make_seeds_field (self));
}

GwTestsPanel *
gw_tests_panel_new (GwWorkspace *workspace, GwProjectList *files)
{
  GwTestsPanel *self = g_object_new (GW_TYPE_TESTS_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->files = g_object_ref (files);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (workspace, "problems-changed", G_CALLBACK (on_problems_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_test_results (workspace), "changed",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_test_jobs (workspace), "changed",
                           G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
gw_tests_panel_get_toolbar (GwTestsPanel *self)
{
  return self->toolbar;
}

gboolean
gw_tests_panel_has_bad_seeds (GwTestsPanel *self)
{
  return gw_field_get_refusal (GW_FIELD (adw_bin_get_child (self->seeds_slot))) != NULL;
}

guint
gw_tests_panel_get_n_seeds (GwTestsPanel *self)
{
  return self->n_seeds;
}
