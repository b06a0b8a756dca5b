/* Starts a stage's world, and moves it between editions. */

#include "play/gw-stage-private.h"

#include "recorder/gw-playback-private.h"
#include "world/gw-saved-world.h"

/* Takes the reference. */
static GwStage *
stage_new (GwArchive *archive)
{
  GwStage *stage = g_new0 (GwStage, 1);

  stage->archive = archive;
  stage->held = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_held_edit_free);
  return stage;
}

GwStage *
gw_stage_new (GwContext *source)
{
  return stage_new (gw_archive_new (source));
}

static void
clear (GwStage *stage)
{
  gw_stage_enter (stage);
  g_clear_pointer (&stage->world, gw_world_free);
  g_clear_pointer (&stage->edition, gw_edition_unref);
  g_clear_pointer (&stage->latest, gw_edition_unref);
  g_ptr_array_set_size (stage->held, 0);
}

void
gw_stage_free (GwStage *stage)
{
  if (stage == NULL)
    return;

  clear (stage);
  if (stage->parent != NULL)
    gw_stage_enter (stage->parent);
  else
    g_clear_pointer (&stage->playback, gw_playback_free);
  g_ptr_array_unref (stage->held);
  gw_archive_unref (stage->archive);
  g_free (stage);
}

GwContext *
gw_stage_get_context (const GwStage *stage)
{
  return stage->archive->context;
}

GwWorld *
gw_stage_get_world (const GwStage *stage)
{
  return stage->world;
}

GwEdition *
gw_stage_get_edition (const GwStage *stage)
{
  return stage->edition;
}

void
gw_stage_enter (GwStage *stage)
{
  if (stage->edition != NULL)
    gw_edition_show (stage->edition);
}

static void
make_world (GwStage *stage, GwLevel *level, GwProblems *problems)
{
  if (stage->playback != NULL)
    stage->world = gw_playback_make_world (stage->playback, level, problems);
  else
    stage->world =
        gw_world_new (level, stage->seed, stage->has_player ? &stage->player : NULL, problems);
}

static void
load_world (GwStage *stage, const char *path, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_open (stage->archive->context, path, &error);
  g_autoptr (GwLevel) level = document != NULL ? gw_level_load (document, problems, &error) : NULL;

  if (level == NULL)
    gw_problems_add_error (problems, path, error);
  else if (gw_problems_count_errors (problems) > 0)
    gw_world_check (level, problems);
  else
    make_world (stage, level, problems);
}

gboolean
gw_stage_start (
    GwStage *stage, GwDocument *level, guint64 seed, const GwPoint *player, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();

  clear (stage);
  stage->seed = seed;
  stage->has_player = player != NULL;
  stage->player = player != NULL ? *player : (GwPoint){ 0, 0 };
  stage->edition = gw_edition_new (stage->archive);
  stage->latest = gw_edition_ref (stage->edition);
  gw_stage_enter (stage);
  load_world (stage, gw_document_get_path (level), found);

  for (guint i = 0; i < gw_problems_get_length (found); i++)
    {
      GwProblem problem = *gw_problems_get (found, i);

      problem.node = gw_archive_find_original (stage->archive, &problem);
      gw_problems_add_copy (problems, &problem);
    }
  if (stage->world == NULL)
    clear (stage);
  return stage->world != NULL;
}

GwStage *
gw_stage_fork (GwStage *stage)
{
  GwStage *fork = stage_new (gw_archive_ref (stage->archive));
  g_autoptr (GwLevel) level = NULL;

  fork->parent = stage;
  fork->playback = stage->playback;
  fork->seed = stage->seed;
  fork->has_player = stage->has_player;
  fork->player = stage->player;
  fork->edition = gw_edition_ref (stage->edition);
  fork->latest = gw_edition_ref (stage->edition);
  gw_stage_enter (fork);
  level = gw_level_load_ignoring_images (stage->world->level->document, NULL, NULL);
  make_world (fork, level, NULL);
  fork->world->tick_rate = stage->world->tick_rate;
  return fork;
}

static GwEdit *
compare_with (const GwStage *stage, GwEdition *edition)
{
  gw_edition_fill_in (edition, stage->edition);
  return gw_edit_new (gw_edition_compare (stage->edition, edition));
}

static void
set_edition (GwStage *stage, GwEdition *edition)
{
  g_autoptr (GwEdition) old = stage->edition;

  stage->edition = gw_edition_ref (edition);
}

static void
switch_by_rebuilding (GwStage *stage, GwEdition *edition, GwEdit *edit)
{
  GwHandover *handover;

  gw_stage_enter (stage);
  handover = gw_handover_begin (stage->world, edit, stage->has_player);
  gw_edition_show (edition);
  gw_handover_finish (handover);
}

void
gw_stage_switch (GwStage *stage, GwEdition *edition)
{
  g_autoptr (GwEdit) edit = compare_with (stage, edition);

  gw_edition_show (edition);
  if (!stage->always_rebuilds && gw_world_can_refit (stage->world, edit))
    gw_world_refit (stage->world, edit, TRUE);
  else
    switch_by_rebuilding (stage, edition, edit);
  set_edition (stage, edition);
}

gboolean
gw_stage_restore (
    GwStage *stage, GwEdition *edition, gconstpointer save, gsize size, GError **error)
{
  g_autoptr (GwEdit) edit = compare_with (stage, edition);
  g_autoptr (GwSavedWorld) saved = NULL;

  gw_edition_show (edition);
  if (gw_world_can_refit (stage->world, edit))
    gw_world_refit (stage->world, edit, FALSE);
  else
    gw_world_rebuild (stage->world, stage->has_player);
  set_edition (stage, edition);

  saved = gw_saved_world_read_own (stage->world, save, size, error);
  if (saved != NULL)
    gw_world_take_saved (stage->world, saved);
  return saved != NULL;
}
