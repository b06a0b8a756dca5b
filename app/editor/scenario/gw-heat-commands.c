/* Asks what to count, plays many seeds, and puts the heat map on the level. */

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "editor/gw-window-private.h"
#include "editor/level/gw-level-page.h"
#include "editor/level/objects/gw-object-features.h"
#include "editor/scenario/gw-heat-feature.h"
#include "editor/scenario/gw-scenario-commands.h"
#include "editor/scenario/gw-scenario-names.h"
#include "editor/scenario/gw-test-jobs.h"
#include "editor/scenario/gw-test-results.h"
#include "kit/gw-dialogs.h"
#include "project/gw-snapshot.h"
#include "scenario/gw-scenario-edit.h"
#include "scenario/gw-suite.h"

#define ANSWERS_KEY "gw-heat-answers"
#define FIELD_KEY "gw-heat-field"
#define SECONDS_KEY "gw-seconds-field"

enum
{
  SOURCE, /* the path of a scenario, or of a level to leave alone */
  SECONDS,
  SEEDS,
  WHO,
  EVENT,
  N_FIELDS,
};

static const GwAttributeSpec specs[N_FIELDS] = {
  [SOURCE] = { N_ ("Play"), NULL, GW_ATTRIBUTE_CHOICE, TRUE },
  [SECONDS] = { N_ ("Seconds"), NULL, GW_ATTRIBUTE_NUMBER, .default_value = "60", .minimum = 1,
                .maximum = GW_SCENARIO_MAX_SECONDS },
  [SEEDS] = { N_ ("Seeds"), NULL, GW_ATTRIBUTE_NUMBER, .default_value = "20", .minimum = 1,
              .maximum = GW_SCENARIO_MAX_SEEDS },
  [WHO] = { N_ ("Who"), N_ ("Everybody; or a name or a class"), GW_ATTRIBUTE_VARIABLE },
  [EVENT] = { N_ ("Event"), N_ ("None: count where they go"), GW_ATTRIBUTE_EVENT },
};

/* The window keeps them for the next time. */
typedef struct
{
  GwWindow *window;
  char *values[N_FIELDS]; /* NULL for the default */
  char *level_path;
  /* Of the last try, to be shown when it is asked again. */
  char *mistakes[N_FIELDS];
} Answers;

typedef struct
{
  GwWindow *window;
  GwSuite *suite;
  guint era;
} Count;

static void
answers_free (gpointer data)
{
  Answers *answers = data;

  for (int i = 0; i < N_FIELDS; i++)
    {
      g_free (answers->values[i]);
      g_free (answers->mistakes[i]);
    }
  g_free (answers->level_path);
  g_free (answers);
}

static double
get_number (const Answers *answers, int field)
{
  return g_ascii_strtod (
      answers->values[field] != NULL ? answers->values[field] : specs[field].default_value, NULL);
}

static gboolean
plays_level (const Answers *answers)
{
  return gw_context_classify (gw_window_get_context (answers->window), answers->values[SOURCE]) ==
         GW_FILE_LEVEL;
}

static void
count_work (gpointer count, GCancellable *cancellable)
{
  gw_suite_run (((Count *) count)->suite, cancellable);
}

static double
count_get_progress (gpointer count)
{
  return gw_suite_get_progress (((Count *) count)->suite);
}

static void
count_finish (gpointer data)
{
  GwWindow *self = ((Count *) data)->window;
  const GwScenarioResult *result = gw_suite_get_results (((Count *) data)->suite)->pdata[0];
  g_autoptr (GError) error = NULL;
  GwPage *page;

  if (!gw_problems_propagate (result->errors, &error))
    {
      gw_window_tell (self, _ ("Cannot play: %s"), error->message);
      return;
    }

  gw_window_show_file (self, result->level_path);
  page = gw_panes_find (self->panes, result->level_path);
  if (GW_IS_LEVEL_PAGE (page))
    gw_level_session_set_heat (gw_level_page_get_object_session (GTK_WIDGET (page)),
                               gw_heat_view_new (result->heat, result->n_seeds), result->path,
                               ((Count *) data)->era);
}

static void
count_free (gpointer count)
{
  gw_suite_free (((Count *) count)->suite);
  g_free (count);
}

/* A copy of the project with a scenario at `path`, so that no file of the designer's comes of it.
 */
static GwContext *
make_level_scenario (const Answers *answers, const char *path)
{
  g_autoptr (GPtrArray) unwanted = g_ptr_array_new ();
  GwSnapshot *snapshot = gw_snapshot_new (gw_window_get_context (answers->window), unwanted);
  GwContext *context = gw_snapshot_open (snapshot);
  GwDocument *document = gw_context_create (context, path, GW_EMPTY_SCENARIO, NULL);

  gw_snapshot_free (snapshot);
  if (document != NULL)
    {
      gw_history_begin (gw_context_get_history (context), "");
      gw_scenario_set_level (document, answers->values[SOURCE]);
      gw_scenario_set_seconds (document, get_number (answers, SECONDS));
      gw_history_commit (gw_context_get_history (context));
    }
  return context;
}

/* Why the level does not know that name or event, or NULL. */
static char *
find_mistake (GwContext *context, const char *path, const char *who, const char *event)
{
  GwDocument *document = gw_context_open (context, path, NULL);
  g_autoptr (GwScenario) scenario = document != NULL ? gw_scenario_read (document, NULL) : NULL;
  g_autoptr (GwHeat) heat = gw_heat_new (who, event);
  g_autoptr (GError) error = NULL;

  if ((who == NULL && event == NULL) || scenario == NULL || scenario->level_path == NULL ||
      gw_scenario_check_heat (scenario, heat, &error))
    return NULL;
  return g_strdup (error->message);
}

/* FALSE after noting the mistakes. */
static gboolean
start_count (Answers *answers)
{
  static const GwTestJobKind kind = { N_ ("Making a heat map"), count_work, count_get_progress,
                                      count_finish, count_free };
  GwWindow *self = answers->window;
  g_autofree char *path = g_strconcat (answers->values[SOURCE],
                                       plays_level (answers) ? "#" GW_SCENARIO_SUFFIX : "", NULL);
  g_autoptr (GwContext) copy = plays_level (answers) ? make_level_scenario (answers, path) : NULL;
  GwContext *context = copy != NULL ? copy : gw_window_get_context (self);
  GwSuiteOptions options = { .n_seeds = (guint) get_number (answers, SEEDS),
                             .wants_heat = TRUE,
                             .heat_who = answers->values[WHO],
                             .heat_event = answers->values[EVENT] };

  answers->mistakes[WHO] = find_mistake (context, path, options.heat_who, NULL);
  answers->mistakes[EVENT] = find_mistake (context, path, NULL, options.heat_event);
  for (int i = 0; i < N_FIELDS; i++)
    if (answers->mistakes[i] != NULL)
      return FALSE;

  Count count = { self, gw_suite_new (context, (const char *const[]){ path, NULL }, &options),
                  gw_test_results_begin_era (gw_workspace_get_test_results (self->workspace)) };

  gw_bottom_panel_show (self->bottom_panel, "tests");
  gw_test_jobs_start (gw_workspace_get_test_jobs (self->workspace), &kind,
                      g_memdup2 (&count, sizeof count));
  return TRUE;
}

static int
get_field_index (GtkWidget *field)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (field), FIELD_KEY));
}

static void ask (Answers *answers, gboolean is_again);

static void
on_answered (GtkWidget *window, const char *id, GtkWidget *form)
{
  Answers *answers = g_object_get_data (G_OBJECT (window), ANSWERS_KEY);

  if (!g_str_equal (id, "show"))
    return;

  for (GtkWidget *field = gtk_widget_get_first_child (form); field != NULL;
       field = gtk_widget_get_next_sibling (field))
    {
      gw_field_finish (GW_FIELD (field));
      if (gtk_widget_get_visible (field))
        answers->mistakes[get_field_index (field)] =
            g_strdup (gw_field_get_refusal (GW_FIELD (field)));
    }
  if (!start_count (answers))
    ask (answers, TRUE);
}

static void
show_seconds (GtkWidget *form, const Answers *answers)
{
  gtk_widget_set_visible (g_object_get_data (G_OBJECT (form), SECONDS_KEY), plays_level (answers));
}

static void
on_field_changed (GtkWidget *field, const char *text, Answers *answers)
{
  char **value = &answers->values[get_field_index (field)];

  g_free (*value);
  *value = g_strstrip (g_strdup (text));
  if (**value == '\0')
    g_clear_pointer (value, g_free);
  gw_field_set_problem (GW_FIELD (field), GW_SEVERITY_ERROR, NULL);
  show_seconds (gtk_widget_get_parent (field), answers);
}

static GwNameSource
get_name_source (gpointer data)
{
  Answers *answers = data;
  GwDocument *document =
      gw_context_open (gw_window_get_context (answers->window), answers->values[SOURCE], NULL);
  g_autoptr (GwScenario) scenario =
      document != NULL && !plays_level (answers) ? gw_scenario_read (document, NULL) : NULL;

  g_free (answers->level_path);
  answers->level_path =
      g_strdup (scenario != NULL ? scenario->level_path : answers->values[SOURCE]);
  return (GwNameSource){ answers->level_path, NULL, answers->values[WHO] };
}

static GtkWidget *
make_form (Answers *answers, const GwChoice *sources)
{
  GtkWidget *form = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);

  for (int i = 0; i < N_FIELDS; i++)
    {
      GwAttributeSpec spec = specs[i];
      GtkWidget *field;

      spec.choices = i == SOURCE ? sources : NULL;
      field = gw_field_new (&spec, GETTEXT_PACKAGE);
      gw_field_set_value (GW_FIELD (field), answers->values[i]);
      gw_field_set_problem (GW_FIELD (field), GW_SEVERITY_ERROR, answers->mistakes[i]);
      g_clear_pointer (&answers->mistakes[i], g_free);
      g_object_set_data (G_OBJECT (field), FIELD_KEY, GINT_TO_POINTER (i));
      g_signal_connect (field, "changed", G_CALLBACK (on_field_changed), answers);
      if (i == WHO || i == EVENT)
        gw_field_offer_level_names (GW_FIELD (field), answers->window->workspace,
                                    i == WHO ? GW_OFFER_GROUPS : GW_OFFER_EVENTS, get_name_source,
                                    answers);
      if (i == SECONDS)
        g_object_set_data (G_OBJECT (form), SECONDS_KEY, field);
      gtk_box_append (GTK_BOX (form), field);
    }
  show_seconds (form, answers);
  return form;
}

static void
add_sources (Answers *answers, GwFileKind kind, GArray *choices, GStringChunk *texts)
{
  GwWindow *self = answers->window;
  g_auto (GStrv) paths = gw_project_list_get_paths (self->project_list, kind);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = gw_shorten_paths (gw_window_get_context (self), *path);
      g_autofree char *label =
          kind == GW_FILE_LEVEL ? g_strdup_printf (_ ("%s, with no input"), name) : g_strdup (name);
      GwChoice choice = { g_string_chunk_insert (texts, *path),
                          g_string_chunk_insert (texts, label) };

      g_array_append_val (choices, choice);
    }
}

/* The level or the scenario that was used last, or else the first. */
static const char *
choose_source (GwWindow *self, const GwChoice *choices)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);

  for (guint i = 0; i < pages->len; i++)
    for (const GwChoice *choice = choices; choice->value != NULL; choice++)
      if (g_str_equal (choice->value, gw_panes_get_path (pages->pdata[i])))
        return choice->value;
  return choices->value;
}

static void
ask (Answers *answers, gboolean is_again)
{
  const GwAnswer replies[] = {
    { "cancel", _ ("_Cancel") },
    { "show", _ ("_Show"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GwWindow *self = answers->window;
  g_autoptr (GArray) choices = g_array_sized_new (TRUE, TRUE, sizeof (GwChoice), 1);
  g_autoptr (GStringChunk) texts = g_string_chunk_new (256);

  add_sources (answers, GW_FILE_LEVEL, choices, texts);
  add_sources (answers, GW_FILE_SCENARIO, choices, texts);
  if (choices->len == 0)
    {
      gw_window_tell (self, _ ("A heat map needs a level"));
      return;
    }

  if (!is_again)
    {
      g_free (answers->values[SOURCE]);
      answers->values[SOURCE] = g_strdup (choose_source (self, (const GwChoice *) choices->data));
    }
  gw_ask (GTK_WIDGET (self), _ ("Heat Map"), NULL,
          make_form (answers, (const GwChoice *) choices->data), replies, on_answered);
}

static void
ask_for_heat (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (gw_window_finish_editing (data))
    ask (g_object_get_data (data, ANSWERS_KEY), FALSE);
}

void
gw_window_init_heat (GwWindow *self)
{
  static const GActionEntry actions[] = { { "heat-map", ask_for_heat } };

  g_object_set_data_full (G_OBJECT (self), ANSWERS_KEY,
                          g_memdup2 (&(Answers){ self }, sizeof (Answers)), answers_free);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
