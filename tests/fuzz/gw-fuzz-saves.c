/* Saves and recordings. The path of such an input is the level or the behaviour that it is of. */

#include "gw-fuzz.h"

#include <gridwit/group.h>

#include "play/gw-explainer.h"
#include "play/gw-journal.h"
#include "project/gw-project.h"
#include "recorder/gw-playback.h"

#define N_TICKS_BEFORE_SAVE 30
#define N_FRAMES 12

static void
restore_world (GwContext *context, const char *path, gconstpointer save, gsize size)
{
  g_autoptr (GwWorld) world = gw_world_load (context, path, 1, NULL);
  guint64 hash = gw_world_hash (world);
  GError *error = NULL;

  if (gw_fuzz_passed (gw_world_restore (world, save, size, &error), &error))
    gw_fuzz_play_world (context, world);
  else
    g_assert_cmphex (gw_world_hash (world), ==, hash);
}

static void
restore_agent (GwContext *context, const char *path, gconstpointer save, gsize size)
{
  g_autoptr (GwProgram) program = gw_program_load (context, path, NULL);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  GError *error = NULL;

  gw_fuzz_check_outcome (gw_agent_restore (agent, save, size, &error), &error);
  gw_fuzz_play_agent (agent);
}

static void
restore_group (GwContext *context, gconstpointer save, gsize size)
{
  GwGroup *group = gw_group_new (context);
  GError *error = NULL;

  gw_fuzz_check_outcome (gw_group_restore (group, save, size, &error), &error);
  gw_group_free_save (gw_group_save (group, &size));
  gw_group_free (group);
}

void
gw_fuzz_save (GwContext *context, const GwFuzzInput *input)
{
  GwFileKind kind = gw_context_classify (context, input->path);
  gsize size;
  gconstpointer save = g_bytes_get_data (input->bytes, &size);

  if (kind == GW_FILE_LEVEL)
    restore_world (context, input->path, save, size);
  else if (kind == GW_FILE_BEHAVIOUR)
    restore_agent (context, input->path, save, size);
  else
    restore_group (context, save, size);
}

void
gw_fuzz_recording (GwContext *context, const GwFuzzInput *input)
{
  GError *error = NULL;
  g_autoptr (GwTape) tape = gw_tape_parse (input->bytes, input->path, &error);

  if (!gw_fuzz_passed (tape != NULL, &error))
    return;

  g_autoptr (GwRecording) recording = gw_recording_new (context);
  G_GNUC_UNUSED g_autoptr (GwJournal) journal = gw_journal_new (recording);
  g_autoptr (GwExplainer) explainer = gw_explainer_new (recording);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  if (gw_recording_start_playback (recording, tape, problems))
    {
      for (int i = 0; i < N_FRAMES; i++)
        gw_recording_tick (recording);
      gw_recording_seek (recording, gw_tape_get_first (tape) + 2);
      g_ptr_array_unref (
          gw_explainer_list_steps (explainer, 0, gw_recording_get_present (recording)));
    }
  gw_fuzz_accept_problems (problems);
}

/* ---- Seeds ---- */

static void
take_seed (GPtrArray *seeds, const char *path, void *save, size_t size)
{
  g_assert_nonnull (save);
  g_ptr_array_add (seeds, gw_fuzz_pack (path, save, size));
  g_free (save);
}

/* The examples take long to load, and hold nothing that these lack. */
static gboolean
is_small (const char *path)
{
  return g_str_has_prefix (path, "/tests/") && !g_str_has_prefix (path, "/tests/data/guard/");
}

void
gw_fuzz_derive_saves (GPtrArray *seeds, const char *path)
{
  GwFuzzInput input = { (char *) path, gw_fuzz_get_file (path) };
  g_autoptr (GwContext) context = is_small (path) ? gw_fuzz_context_new (&input) : NULL;
  GwFileKind kind = context != NULL ? gw_context_classify (context, path) : GW_FILE_OTHER;
  g_autoptr (GwWorld) world = kind == GW_FILE_LEVEL ? gw_world_load (context, path, 1, NULL) : NULL;
  g_autoptr (GwProgram) program =
      kind == GW_FILE_BEHAVIOUR ? gw_program_load (context, path, NULL) : NULL;
  g_autoptr (GwAgent) agent = program != NULL ? gw_agent_new (program) : NULL;
  size_t size;
  void *save;

  if (world != NULL)
    {
      gw_grid_set_cell (gw_world_get_grid (world), 1, 0, &(GwGridCell){ 0 });
      for (int i = 0; i < N_TICKS_BEFORE_SAVE; i++)
        gw_world_tick (world);
      gw_world_post_event (world, 0, "poke", NULL, NULL);
      save = gw_world_save (world, &size);
    }
  else if (agent != NULL)
    {
      gw_agent_tick (agent, 0.1);
      gw_agent_post_event (agent, "poke", NULL, NULL);
      save = gw_agent_save (agent, &size);
    }
  else if (kind == GW_FILE_PROJECT)
    {
      GwGroup *group = gw_group_new (context);

      save = gw_group_save (group, &size);
      gw_group_free (group);
    }
  else
    return;
  take_seed (seeds, path, save, size);
}

static void
take_recording (GPtrArray *seeds, const char *path, GwRecorder *recorder)
{
  size_t size;
  void *save = gw_recorder_save (recorder, &size, NULL);

  take_seed (seeds, path, save, size);
}

static void
record_world (GPtrArray *seeds, const char *path, GwWorld *world)
{
  g_autoptr (GwRecorder) recorder = gw_recorder_new_for_world (world, 1 << 20, NULL);
  GwPoint place = { 2.5, 2.5 };

  gw_world_tick (world);
  gw_world_press_key (world, "right", true, NULL);
  gw_world_post_event (world, 1, "poke", &(GwValue){ GW_TYPE_POINT, .as.point = place }, NULL);
  gw_world_move_object (world, 1, &place, NULL);
  gw_world_tick (world);
  gw_world_remove_object (world, gw_world_spawn (world, "stage.tx", &place, NULL), NULL);
  gw_grid_set_cell (gw_world_get_grid (world), 1, 0, &(GwGridCell){ 0 });
  gw_world_tick (world);
  take_recording (seeds, path, recorder);
}

static void
record_free_agents (GPtrArray *seeds, const char *path, GwContext *context)
{
  GwMap *map = gw_map_load (context, path, NULL);
  g_autoptr (GwRecorder) recorder = gw_recorder_new (context, path, 1 << 20, NULL);

  for (GwObjectId id = 0; (id = gw_map_get_next_object (map, id)) != 0;)
    {
      g_autoptr (GwAgent) agent = gw_agent_new_from_map (map, id, NULL);

      if (agent == NULL)
        continue;
      gw_agent_post_event (agent, "poke", NULL, NULL);
      gw_agent_tick (agent, 0.1);
      gw_recorder_end_frame (recorder, 0.1);
      gw_agent_send (agent, "poke");
      gw_agent_parse_variable (agent, "health", "5", NULL);
    }
  gw_recorder_end_frame (recorder, 0.1);
  take_recording (seeds, path, recorder);
  gw_map_free (map);
}

void
gw_fuzz_derive_recordings (GPtrArray *seeds, const char *path)
{
  if (!is_small (path) || !g_str_has_suffix (path, ".tmx"))
    return;

  GwFuzzInput input = { (char *) path, gw_fuzz_get_file (path) };
  g_autoptr (GwContext) context = gw_fuzz_context_new (&input);
  g_autoptr (GwWorld) world = gw_world_load (context, path, 1, NULL);

  if (world == NULL)
    return;
  record_world (seeds, path, world);
  record_free_agents (seeds, path, context);
}
