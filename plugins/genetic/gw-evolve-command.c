#include "gw-evolve-command.h"

#include <glib/gi18n-lib.h>
#include <gridwit/history.h>
#include <math.h>

#define CHECKPOINT_INTERVAL (5 * G_TIME_SPAN_SECOND)

typedef struct
{
  GwInvocation *invocation;
  GwEvolution *evolution;
  GwEvolver *evolver;
  const int *stop;
  const char *checkpoint; /* or NULL */
  GPtrArray *targets;     /* the files that --apply writes */
  gboolean has_failed;    /* in a way that leaves a result worth printing */
} Job;

typedef struct
{
  char *path;
  GBytes *bytes; /* as the run began */
} Target;

static void
free_target (gpointer data)
{
  Target *target = data;

  g_free (target->path);
  g_bytes_unref (target->bytes);
  g_free (target);
}

static void
complain (Job *job, GwSeverity severity, const char *path, const char *message)
{
  gw_problems_add_copy (job->invocation->problems,
                        &(GwProblem){ severity, (char *) path, .message = (char *) message });
  job->has_failed |= severity == GW_SEVERITY_ERROR;
}

static GwDataset *
read_dataset (const char *path, gpointer user_data, GError **error)
{
  GwInvocation *invocation = user_data;

  return invocation->read_dataset (invocation, path, error);
}

/* A limit that is given replaces both of the file's. */
static gboolean
take_options (GVariantDict *options, GwEvolverSettings *settings, GError **error)
{
  guint64 generations = 0;
  guint64 evaluations = 0;

  g_variant_dict_lookup (options, "seed", "t", &settings->seed);
  g_variant_dict_lookup (options, "generations", "t", &generations);
  g_variant_dict_lookup (options, "evaluations", "t", &evaluations);
  if (generations > 0 || evaluations > 0)
    {
      settings->generations = generations;
      settings->evaluations = evaluations;
    }
  if (evaluations == 0 || evaluations >= settings->population)
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("the first generation alone takes %u evaluations"), settings->population);
  return FALSE;
}

static gboolean
has_path (gconstpointer target, gconstpointer path)
{
  return g_str_equal (((const Target *) target)->path, path);
}

static gboolean
list_targets (Job *job, GError **error)
{
  const GArray *tunes = job->evolution->tuning->tunes;

  if (tunes->len == 0)
    return gw_set_file_error (error, GW_ERROR_INVALID, job->evolution->path, 0,
                              _ ("it tunes no numbers, so there is nothing to apply"));
  for (guint i = 0; i < tunes->len; i++)
    {
      const char *path = g_array_index (tunes, GwTune, i).path;

      if (g_ptr_array_find_with_equal_func (job->targets, path, has_path, NULL))
        continue;

      GBytes *bytes = gw_context_read (job->invocation->context, path, error);

      if (bytes == NULL)
        return FALSE;
      g_ptr_array_add (job->targets,
                       g_memdup2 (&(Target){ g_strdup (path), bytes }, sizeof (Target)));
    }
  return TRUE;
}

/* A run may take long enough for the designer to have gone on working. */
static gboolean
check_targets (Job *job, GError **error)
{
  for (guint i = 0; i < job->targets->len; i++)
    {
      const Target *target = job->targets->pdata[i];
      g_autoptr (GBytes) bytes = gw_context_read (job->invocation->context, target->path, NULL);

      if (bytes == NULL || !g_bytes_equal (bytes, target->bytes))
        return gw_set_file_error (error, GW_ERROR_IO, target->path, 0,
                                  _ ("it changed during the run, so nothing was applied"));
    }
  return TRUE;
}

static gboolean
apply (Job *job, GVariantBuilder *applied, GError **error)
{
  GwInvocation *invocation = job->invocation;
  GwHistory *history = gw_context_get_history (invocation->context);
  const double *values = gw_evolver_get_best (job->evolver)->values;

  gw_history_begin (history, _ ("Apply"));

  gboolean is_written =
      check_targets (job, error) &&
      gw_tuning_write (job->evolution->tuning, invocation->context, values, error);

  gw_history_commit (history);
  if (!is_written)
    return FALSE;

  for (guint i = 0; i < job->targets->len; i++)
    {
      const char *path = ((const Target *) job->targets->pdata[i])->path;
      GwDocument *document = gw_context_open (invocation->context, path, error);
      g_autofree char *name = g_filename_display_basename (path);

      if (document == NULL || !invocation->save (invocation, document, path, error))
        return FALSE;
      g_string_append_printf (invocation->text, _ ("Applied to %s\n"), name);
      g_variant_builder_add (applied, "^ay", path);
    }
  return TRUE;
}

/* Writing at once shows a bad path before any work is at stake. */
static gboolean
open_checkpoint (Job *job, GError **error)
{
  if (job->checkpoint == NULL)
    return TRUE;
  if (g_file_test (job->checkpoint, G_FILE_TEST_EXISTS) &&
      !gw_evolver_restore_file (job->evolver, job->checkpoint, error))
    return FALSE;
  return gw_evolver_save_file (job->evolver, job->checkpoint, error);
}

static void
write_checkpoint (Job *job, GwSeverity severity)
{
  g_autoptr (GError) error = NULL;

  if (job->checkpoint == NULL || gw_evolver_save_file (job->evolver, job->checkpoint, &error))
    return;

  g_autofree char *message =
      g_strdup_printf (_ ("a checkpoint could not be written: %s"), error->message);

  complain (job, severity, job->evolution->path, message);
}

static gboolean
evolve (Job *job, GError **error)
{
  gint64 due = g_get_monotonic_time () + CHECKPOINT_INTERVAL;
  g_autoptr (GError) cause = NULL;

  while (!gw_evolver_is_finished (job->evolver) &&
         gw_evolver_step_until (job->evolver, job->stop, &cause))
    {
      job->invocation->show_progress (job->invocation, gw_evolver_get_progress (job->evolver));
      if (g_get_monotonic_time () < due)
        continue;
      write_checkpoint (job, GW_SEVERITY_WARNING);
      due = g_get_monotonic_time () + CHECKPOINT_INTERVAL;
    }
  if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  write_checkpoint (job, GW_SEVERITY_ERROR);
  return TRUE;
}

static void
conclude (Job *job)
{
  const char *path = job->evolution->path;
  GVariantBuilder applied = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_BYTESTRING_ARRAY);
  g_autoptr (GError) error = NULL;
  guint64 n_unfit;
  const GError *unfit = gw_evolver_get_unfit (job->evolver, &n_unfit);

  gw_evolve_report (job->invocation, job->evolution, job->evolver);
  if (unfit != NULL)
    {
      g_autofree char *message = g_strdup_printf (_ ("unfit individuals: %.0f; the first: %s"),
                                                  (double) n_unfit, unfit->message);

      complain (job, GW_SEVERITY_WARNING, path, message);
    }

  if (!gw_evolver_is_finished (job->evolver))
    complain (job, GW_SEVERITY_ERROR, path,
              job->checkpoint != NULL ? _ ("the run was stopped; the same command resumes it")
                                      : _ ("the run was stopped"));
  else if (isnan (gw_evolver_get_best (job->evolver)->fitness))
    complain (job, GW_SEVERITY_ERROR, path, _ ("no individual had a number for its fitness"));
  else if (job->targets->len > 0 && !apply (job, &applied, &error))
    {
      gw_problems_add_error (job->invocation->problems, path, error);
      job->has_failed = TRUE;
    }
  g_variant_builder_add (job->invocation->result, "{sv}", "applied",
                         g_variant_builder_end (&applied));
}

static GwCommandStatus
run (GwInvocation *invocation, GError **error)
{
  GwDocument *document = gw_context_open (invocation->context, invocation->arguments[0], error);
  g_autoptr (GwEvolution) evolution =
      document != NULL
          ? gw_evolution_read (document, read_dataset, invocation, invocation->problems)
          : NULL;
  guint64 n_threads = 0;

  if (evolution == NULL || !take_options (invocation->options, &evolution->settings, error))
    return GW_COMMAND_UNUSABLE;

  g_variant_dict_lookup (invocation->options, "jobs", "t", &n_threads);

  g_autoptr (GwEvolver) evolver = gw_evolution_start (evolution, n_threads, error);
  g_autoptr (GPtrArray) targets = g_ptr_array_new_with_free_func (free_target);
  Job job = { invocation, evolution, evolver, invocation->catch_interrupt (invocation),
              .targets = targets };

  g_variant_dict_lookup (invocation->options, "checkpoint", "^&ay", &job.checkpoint);
  if (evolver == NULL ||
      (g_variant_dict_contains (invocation->options, "apply") && !list_targets (&job, error)) ||
      !open_checkpoint (&job, error) || !evolve (&job, error))
    return GW_COMMAND_UNUSABLE;

  conclude (&job);
  return job.has_failed ? GW_COMMAND_NEGATIVE : GW_COMMAND_SUCCESS;
}

static const GwCommandOption command_options[] = {
  { "seed", 0, GW_OPTION_COUNT, N_ ("The seed of chance, in place of the file’s"), N_ ("S") },
  { "generations", 0, GW_OPTION_COUNT, N_ ("Stop after so many generations"), N_ ("N"),
    .minimum = 1, .maximum = GW_EVOLUTION_MAX_GENERATIONS },
  { "evaluations", 0, GW_OPTION_COUNT, N_ ("Try at most so many individuals"), N_ ("N"),
    .minimum = 2, .maximum = GW_EVOLUTION_MAX_EVALUATIONS },
  { "jobs", 0, GW_OPTION_COUNT, N_ ("Try so many at once; by default one for each processor"),
    N_ ("N"), .minimum = 1, .maximum = GW_EVOLVER_MAX_THREADS },
  { "checkpoint", 0, GW_OPTION_FILE, N_ ("Keep the run in this file, and resume it if it is there"),
    N_ ("FILE") },
  { "apply", 0, GW_OPTION_FLAG, N_ ("Write the winner’s tuned numbers into their files") },
  { "history", 0, GW_OPTION_FLAG, N_ ("Give the best, mean and spread of each generation") },
  { 0 },
};

const GwCommandTable gw_evolve_command = {
  .name = "evolve",
  .usage = N_ ("FILE [--seed S] [--checkpoint FILE] [--apply]"),
  .summary = N_ ("Run an evolution"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = command_options,
  .reads_tables = TRUE,
  .run = run,
};
