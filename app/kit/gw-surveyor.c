#include "kit/gw-surveyor.h"

#include "kit/gw-node-name.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "project/gw-snapshot.h"
#include "project/gw-world-events.h"
#include "render/gw-level-painter.h"
#include "scenario/gw-scenario.h"
#include "world/gw-written-names.h"

/* Milliseconds from the last edit to the next survey. */
#define SURVEY_DELAY 400

/* A problem that has outlived the context in which it was found. */
typedef struct
{
  GwProblem problem;
  char *address; /* of its node, or NULL */
  char *node_name;
} Finding;

typedef struct
{
  char *path;
  GHashTable *sets[GW_N_VOCABULARIES];
} Names;

/* The thread has it to itself until it is joined, but for `cancelled`. */
typedef struct
{
  GwSnapshot *snapshot;
  GPtrArray *skipped;
  GSource *ended;
  int cancelled;

  GPtrArray *findings;
  GPtrArray *names;
  GHashTable *tested; /* the paths of the levels that scenarios play */
  guint duration;     /* milliseconds */
} Survey;

struct GwSurveyor
{
  GwContext *context;
  GPtrArray *checked_paths;
  GSourceOnceFunc func;
  gpointer user_data;

  guint start_source;
  gboolean is_due; /* as soon as the thread has ended */
  GThread *thread;
  Survey *running;
  Survey *last;
};

static void
finding_free (gpointer data)
{
  Finding *finding = data;

  g_free (finding->problem.path);
  g_free (finding->problem.attribute);
  g_free (finding->problem.message);
  g_free (finding->address);
  g_free (finding->node_name);
  g_free (finding);
}

static Finding *
finding_new (const GwProblem *problem)
{
  gboolean is_element =
      problem->node != NULL && !gw_document_is_text (gw_node_get_document (problem->node));
  Finding finding = { *problem, is_element ? gw_node_get_address (problem->node) : NULL };

  finding.node_name = is_element ? gw_node_get_display_name (problem->node) : NULL;
  finding.problem.node = NULL;
  finding.problem.path = g_strdup (problem->path);
  finding.problem.attribute = g_strdup (problem->attribute);
  finding.problem.message = g_strdup (problem->message);
  return g_memdup2 (&finding, sizeof finding);
}

static GHashTable *
name_set_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
names_free (gpointer data)
{
  Names *names = data;

  for (int i = 0; i < GW_N_VOCABULARIES; i++)
    g_hash_table_unref (names->sets[i]);
  g_free (names->path);
  g_free (names);
}

/* For the vocabularies from that of tiles on. */
static void
gather_offered (GwDocument *document, GwVocabulary vocabulary, GHashTable *set)
{
  static const GwTakes takes[GW_N_VOCABULARIES] = {
    [GW_VOCABULARY_TILES] = GW_TAKES_TILE,
    [GW_VOCABULARY_LAYERS] = GW_TAKES_LAYER,
    [GW_VOCABULARY_SPRITES] = GW_TAKES_SPRITE,
  };

  gw_document_gather_offered_names (document, takes[vocabulary], set);
}

static Names *
names_new (GwDocument *document)
{
  Names *names = g_new (Names, 1);

  names->path = g_strdup (gw_document_get_path (document));
  for (int i = 0; i < GW_N_VOCABULARIES; i++)
    names->sets[i] = name_set_new ();
  gw_document_gather_events (document, names->sets[GW_VOCABULARY_EVENTS]);
  gw_document_gather_world_events (document, names->sets[GW_VOCABULARY_WORLD_EVENTS]);
  gw_document_gather_objects (document, names->sets[GW_VOCABULARY_OBJECTS],
                              names->sets[GW_VOCABULARY_CLASSES]);
  for (GwVocabulary i = GW_VOCABULARY_TILES; i < GW_N_VOCABULARIES; i++)
    gather_offered (document, i, names->sets[i]);
  return names;
}

static void
survey_free (Survey *survey)
{
  g_source_destroy (survey->ended);
  g_source_unref (survey->ended);
  gw_snapshot_free (survey->snapshot);
  g_ptr_array_unref (survey->skipped);
  g_ptr_array_unref (survey->findings);
  g_ptr_array_unref (survey->names);
  g_hash_table_unref (survey->tested);
  g_free (survey);
}

static void
note_tested (Survey *survey, GwDocument *document)
{
  g_autoptr (GwScenario) scenario = document != NULL ? gw_scenario_read (document, NULL) : NULL;

  if (scenario != NULL && scenario->level_path != NULL)
    g_hash_table_add (survey->tested, g_strdup (scenario->level_path));
}

static void
survey_project (Survey *survey)
{
  g_autoptr (GwContext) context = gw_snapshot_open (survey->snapshot);
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), NULL);

  for (guint i = 0; files != NULL && i < files->len && !g_atomic_int_get (&survey->cancelled); i++)
    {
      const char *path = ((const GwProjectFile *) files->pdata[i])->path;

      if (g_ptr_array_find_with_equal_func (survey->skipped, path, g_str_equal, NULL))
        continue;
      gw_context_check (context, path, problems);
      note_tested (survey, gw_context_find_document (context, path));
      gw_level_painter_check_file (painter, gw_context_find_document (context, path), problems);
      if (gw_context_find_document (context, path) != NULL)
        g_ptr_array_add (survey->names, names_new (gw_context_find_document (context, path)));
    }

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    g_ptr_array_add (survey->findings, finding_new (gw_problems_get (problems, i)));
}

static gpointer
run_survey (gpointer data)
{
  Survey *survey = data;
  gint64 start = g_get_monotonic_time ();

  survey_project (survey);
  survey->duration = (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  g_source_attach (survey->ended, NULL);
  return NULL;
}

gboolean
gw_surveyor_is_tested (const GwSurveyor *self, const char *path)
{
  return self->last != NULL && g_hash_table_contains (self->last->tested, path);
}

/* Whether it checked a scenario against a level's file, and not against the unsaved level. */
static gboolean
has_missed_edits (const GwSurveyor *self, const Survey *survey)
{
  for (guint i = 0; i < survey->skipped->len; i++)
    {
      const char *path = survey->skipped->pdata[i];
      const GwDocument *document = gw_context_find_document (self->context, path);

      if (g_hash_table_contains (survey->tested, path) && !gw_surveyor_is_tested (self, path) &&
          document != NULL && gw_document_is_modified (document))
        return TRUE;
    }
  return FALSE;
}

static void
join (GwSurveyor *self)
{
  Survey *survey = g_steal_pointer (&self->running);
  gboolean had_findings = self->last != NULL && self->last->findings->len > 0;

  g_thread_join (g_steal_pointer (&self->thread));
  g_source_destroy (survey->ended);
  if (survey->cancelled)
    {
      survey_free (survey);
      return;
    }

  self->is_due |= has_missed_edits (self, survey);
  g_clear_pointer (&self->last, survey_free);
  self->last = survey;
  if (had_findings || survey->findings->len > 0)
    self->func (self->user_data);
}

static void start (gpointer data);

static gboolean
on_ended (gpointer data)
{
  GwSurveyor *self = data;

  join (self);
  if (self->is_due)
    start (self);
  return G_SOURCE_REMOVE;
}

static void
start (gpointer data)
{
  GwSurveyor *self = data;
  g_autoptr (GPtrArray) unwanted = g_ptr_array_new ();
  Survey *survey;

  g_clear_handle_id (&self->start_source, g_source_remove);
  self->is_due = self->running != NULL;
  if (self->is_due)
    return;
  if (gw_history_is_open (gw_context_get_history (self->context)))
    {
      gw_surveyor_queue (self);
      return;
    }

  for (guint i = 0; i < self->checked_paths->len; i++)
    if (!gw_surveyor_is_tested (self, self->checked_paths->pdata[i]))
      g_ptr_array_add (unwanted, self->checked_paths->pdata[i]);

  self->running = survey = g_new0 (Survey, 1);
  survey->snapshot = gw_snapshot_new (self->context, unwanted);
  survey->tested = name_set_new ();
  survey->skipped = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < self->checked_paths->len; i++)
    g_ptr_array_add (survey->skipped, g_strdup (self->checked_paths->pdata[i]));
  survey->findings = g_ptr_array_new_with_free_func (finding_free);
  survey->names = g_ptr_array_new_with_free_func (names_free);
  survey->ended = g_idle_source_new ();
  g_source_set_callback (survey->ended, on_ended, self, NULL);
  self->thread = g_thread_new ("survey", run_survey, survey);
}

/* The first survey is left to end, since the lists of names wait for it. */
void
gw_surveyor_queue (GwSurveyor *self)
{
  if (self->running != NULL && self->last != NULL)
    g_atomic_int_set (&self->running->cancelled, TRUE);
  self->is_due = FALSE;
  g_clear_handle_id (&self->start_source, g_source_remove);
  self->start_source =
      g_timeout_add_once (self->last != NULL || self->running != NULL
                              ? SURVEY_DELAY + (self->last != NULL ? self->last->duration : 0)
                              : 0,
                          start, self);
}

void
gw_surveyor_finish (GwSurveyor *self)
{
  if (self->running != NULL)
    join (self);
  if (self->start_source != 0 || self->is_due)
    start (self);
  if (self->running != NULL)
    join (self);
}

GwSurveyor *
gw_surveyor_new (GwContext *context,
                 GPtrArray *checked_paths,
                 GSourceOnceFunc func,
                 gpointer user_data)
{
  GwSurveyor self = { context, checked_paths, func, user_data };

  return g_memdup2 (&self, sizeof self);
}

void
gw_surveyor_free (GwSurveyor *self)
{
  g_clear_handle_id (&self->start_source, g_source_remove);
  if (self->running != NULL)
    {
      g_atomic_int_set (&self->running->cancelled, TRUE);
      join (self);
    }
  g_clear_pointer (&self->last, survey_free);
  g_free (self);
}

static GwNode *
find_node (const Finding *finding, GwDocument *document)
{
  if (document != NULL && gw_document_is_text (document))
    return gw_document_get_line_node (document, finding->problem.line);
  return document != NULL && finding->address != NULL
             ? gw_document_find_address (document, finding->address)
             : NULL;
}

static const Finding *
find_finding (GwSurveyor *self, const GwProblem *problem)
{
  for (guint i = 0; self->last != NULL && i < self->last->findings->len; i++)
    {
      const Finding *finding = self->last->findings->pdata[i];

      if (finding->problem.line == problem->line &&
          g_str_equal (finding->problem.path, problem->path) &&
          g_str_equal (finding->problem.message, problem->message))
        return finding;
    }
  return NULL;
}

GwNode *
gw_surveyor_find_node (GwSurveyor *self, const GwProblem *problem)
{
  const Finding *finding = find_finding (self, problem);

  return finding != NULL ? find_node (finding, gw_context_open (self->context, problem->path, NULL))
                         : NULL;
}

const char *
gw_surveyor_get_node_name (GwSurveyor *self, const GwProblem *problem)
{
  const Finding *finding = find_finding (self, problem);

  return finding != NULL ? finding->node_name : NULL;
}

void
gw_surveyor_add_problems (GwSurveyor *self, GwProblems *problems)
{
  for (guint i = 0; self->last != NULL && i < self->last->findings->len; i++)
    {
      const Finding *finding = self->last->findings->pdata[i];
      GwProblem problem = finding->problem;
      GwDocument *document = gw_context_find_document (self->context, problem.path);

      if (document != NULL && !gw_snapshot_is_current (self->last->snapshot, document))
        continue;
      problem.node = find_node (finding, document);
      /* The survey counted the lines of an edited file anew. */
      if (problem.node != NULL)
        problem.line = gw_node_get_line (problem.node);
      gw_problems_add_copy (problems, &problem);
    }
}

static void
add_name (gpointer name, gpointer value, gpointer set)
{
  g_hash_table_add (set, g_strdup (name));
}

GHashTable *
gw_surveyor_list_names (GwSurveyor *self, GwVocabulary vocabulary)
{
  const GPtrArray *documents = gw_context_get_documents (self->context);
  g_autoptr (GHashTable) others = name_set_new ();
  GHashTable *set = name_set_new ();

  if (vocabulary == GW_VOCABULARY_WORLD_EVENTS)
    gw_context_gather_world_events (self->context, set);
  for (guint i = 0; i < documents->len; i++)
    if (vocabulary == GW_VOCABULARY_EVENTS)
      gw_document_gather_events (documents->pdata[i], set);
    else if (vocabulary == GW_VOCABULARY_WORLD_EVENTS)
      gw_document_gather_world_events (documents->pdata[i], set);
    else if (vocabulary >= GW_VOCABULARY_TILES)
      gather_offered (documents->pdata[i], vocabulary, set);
    else if (vocabulary == GW_VOCABULARY_OBJECTS)
      gw_document_gather_objects (documents->pdata[i], set, others);
    else
      gw_document_gather_objects (documents->pdata[i], others, set);

  for (guint i = 0; self->last != NULL && i < self->last->names->len; i++)
    {
      const Names *names = self->last->names->pdata[i];

      if (gw_context_find_document (self->context, names->path) == NULL)
        g_hash_table_foreach (names->sets[vocabulary], add_name, set);
    }
  return set;
}
