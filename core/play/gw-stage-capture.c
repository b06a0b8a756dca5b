/* Makes an edition of the source's documents, holding back the edits that cannot be played. */

#include <glib/gi18n-lib.h>

#include "play/gw-stage-private.h"
#include "project/gw-context-private.h"
#include "world/gw-world-private.h"

void
gw_held_edit_free (GwHeldEdit *held)
{
  g_free (held->reason);
  g_free (held);
}

const GPtrArray *
gw_stage_get_held_edits (const GwStage *stage)
{
  return stage->held;
}

GwEdition *
gw_stage_get_latest (const GwStage *stage)
{
  return stage->latest;
}

/* Whether the file has been edited, or has come to exist, since the last capture. */
static gboolean
has_news (GwStage *stage, GwRunFile *file)
{
  if (file->mirror == NULL && g_hash_table_contains (stage->latest->errors, file))
    gw_archive_take_version (stage->archive, file, NULL);
  return file->mirror != NULL && gw_mirror_take_version (file->mirror) != file->captured;
}

/* FALSE for a NULL file. */
static gboolean
is_edited (const GwEdition *edition, GwRunFile *file)
{
  const GwVersion *old = g_hash_table_lookup (edition->versions, file);
  g_autoptr (GwDifference) difference = NULL;

  if (old == NULL)
    return g_hash_table_contains (edition->errors, file) && file->mirror != NULL;
  difference = gw_mirror_compare (file->mirror, old, gw_mirror_take_version (file->mirror));
  return difference != NULL;
}

gboolean
gw_stage_is_behind (GwStage *stage, const GwDocument *original)
{
  return is_edited (stage->edition, g_hash_table_lookup (stage->archive->files_by_path,
                                                         gw_document_get_path (original)));
}

static GwEdition *
make_edition (const GwEdition *base, GwRunFile *const *files, guint n_files)
{
  GwEdition *edition = gw_edition_copy (base);

  for (guint i = 0; i < n_files; i++)
    gw_edition_put (edition, files[i], gw_mirror_take_version (files[i]->mirror));
  return edition;
}

/* A behaviour may be one that an agent chose while running, and which no object names. */
static void
check_alone (GwDocument *document, GwProblems *problems)
{
  GwContext *context = gw_document_get_context (document);
  g_autoptr (GError) error = NULL;
  GwSettings settings;

  if (document == context->project && !gw_project_read_settings (document, &settings, &error))
    gw_problems_add_error (problems, gw_document_get_path (document), error);
  else if (context->compiled != NULL && g_hash_table_contains (context->compiled, document))
    gw_program_unref (gw_program_compile (document, NULL, problems));
}

static GwProblems *
check (GwStage *stage, GwEdition *edition)
{
  g_autoptr (GwEdit) edit = gw_edit_new (gw_edition_compare (stage->edition, edition));
  GwProblems *problems = gw_problems_new ();

  if (gw_edit_is_only_cells (edit))
    return problems;

  gw_edition_show (edition);
  for (guint i = 0; i < edit->differences->len; i++)
    check_alone (((const GwDifference *) edit->differences->pdata[i])->document, problems);
  if (gw_problems_count_errors (problems) == 0)
    gw_world_check_again (stage->world, stage->has_player, problems);
  gw_stage_enter (stage);
  return problems;
}

/* NULL for a NULL path too, if there is none. */
static const GwProblem *
find_error (const GwProblems *problems, const char *path)
{
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (problem->severity == GW_SEVERITY_ERROR &&
          (path == NULL || g_str_equal (problem->path, path)))
        return problem;
    }
  return NULL;
}

static GwHeldEdit *
hold (GwStage *stage, const GwRunFile *file)
{
  GwHeldEdit *held = g_new0 (GwHeldEdit, 1);

  held->document = gw_document_get_original (gw_mirror_get_copy (file->mirror));
  g_ptr_array_add (stage->held, held);
  return held;
}

static void
hold_for_error (GwStage *stage, const GwRunFile *file, const GwProblems *problems)
{
  const GwProblem *own = find_error (problems, file->path);
  const GwProblem *error = own != NULL ? own : find_error (problems, NULL);
  g_autofree char *other = g_filename_display_basename (error->path);
  GwHeldEdit *held = hold (stage, file);

  held->node = gw_archive_find_original (stage->archive, error);
  /* Translators: a file's name, and what is wrong in it. */
  held->reason = own != NULL ? g_strdup (own->message)
                             : g_strdup_printf (_ ("in %s, %s"), other, error->message);
}

/* Takes all of the files into the latest edition, or else gives the problems of that. */
static GwProblems *
try_files (GwStage *stage, GwRunFile *const *files, guint n_files)
{
  g_autoptr (GwEdition) edition = make_edition (stage->latest, files, n_files);
  g_autoptr (GwProblems) problems = check (stage, edition);

  if (gw_problems_count_errors (problems) > 0)
    return g_steal_pointer (&problems);
  gw_edition_unref (stage->latest);
  stage->latest = g_steal_pointer (&edition);
  return NULL;
}

/* Files that are right only together, as after a rename, are kept together where possible. */
static void
take_files (GwStage *stage, GPtrArray *files)
{
  g_autoptr (GPtrArray) suspects = g_ptr_array_new ();
  gboolean has_lost_some = TRUE;

  while (files->len > 0 && has_lost_some)
    {
      g_autoptr (GwProblems) problems = try_files (stage, (GwRunFile **) files->pdata, files->len);

      if (problems == NULL)
        g_ptr_array_set_size (files, 0);
      else if (files->len == 1 && suspects->len == 0)
        hold_for_error (stage, g_ptr_array_steal_index (files, 0), problems);

      has_lost_some = FALSE;
      for (guint i = files->len; i-- > 0;)
        if (find_error (problems, ((GwRunFile *) files->pdata[i])->path) != NULL)
          {
            g_ptr_array_add (suspects, g_ptr_array_steal_index (files, i));
            has_lost_some = TRUE;
          }
    }

  g_ptr_array_extend (files, suspects, NULL, NULL);
  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GwProblems) problems = try_files (stage, (GwRunFile **) &files->pdata[i], 1);

      if (problems != NULL)
        hold_for_error (stage, files->pdata[i], problems);
    }
}

static void
check_tick_rate (GwStage *stage)
{
  GwContext *source = stage->archive->source;
  GwSettings settings;
  GwHeldEdit *held;

  if (source->project == NULL || !gw_project_read_settings (source->project, &settings, NULL) ||
      settings.tick_rate == stage->world->tick_rate)
    return;

  held = hold (stage, stage->archive->project);
  held->node = gw_document_get_root (source->project);
  held->reason = g_strdup (_ ("the tick rate cannot change during a run"));
  held->needs_restart = TRUE;
}

static void
capture_edits (GwStage *stage)
{
  const GPtrArray *files = stage->archive->files;
  g_autoptr (GPtrArray) edited = g_ptr_array_new ();
  gboolean any_news = FALSE;

  for (guint i = 0; i < files->len; i++)
    if (has_news (stage, files->pdata[i]))
      {
        GwRunFile *file = files->pdata[i];

        any_news = TRUE;
        g_clear_pointer (&file->captured, gw_version_unref);
        file->captured = gw_version_ref (gw_mirror_take_version (file->mirror));
      }
  if (!any_news)
    return;

  for (guint i = 0; i < files->len; i++)
    if (is_edited (stage->latest, files->pdata[i]))
      g_ptr_array_add (edited, files->pdata[i]);
  g_ptr_array_set_size (stage->held, 0);
  take_files (stage, edited);
  check_tick_rate (stage);
}

GwEdition *
gw_stage_capture (GwStage *stage)
{
  g_autoptr (GPtrArray) differences = NULL;

  g_return_val_if_fail (stage->world != NULL && stage->parent == NULL, NULL);

  gw_edition_fill_in (stage->latest, stage->edition);
  capture_edits (stage);
  differences = gw_edition_compare (stage->edition, stage->latest);
  return differences->len > 0 ? gw_edition_ref (stage->latest) : NULL;
}

void
gw_stage_overlook_edits (GwStage *stage)
{
  for (guint i = 0; i < stage->archive->files->len; i++)
    {
      const GwRunFile *file = stage->archive->files->pdata[i];

      if (file->mirror != NULL)
        gw_mirror_overlook_edits (file->mirror);
    }
}
