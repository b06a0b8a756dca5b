/* Runs what has been accepted, a little. */

#include "gw-fuzz.h"

#include "behaviour/gw-program.h"
#include "play/gw-explainer.h"
#include "play/gw-journal.h"
#include "project/gw-project.h"
#include "world/gw-world-save.h"

#define N_TICKS 6
#define MAX_EVENTS 4
#define MAX_VERDICTS 8

static void
tick_world (GwWorld *world)
{
  for (int i = 0; i < N_TICKS; i++)
    gw_world_tick (world);
}

static GBytes *
save_world (const GwWorld *world)
{
  size_t size;
  void *save = gw_world_save (world, &size);

  return g_bytes_new_take (save, size);
}

/* The part that is hashed. */
static char *
print_state (GBytes *save)
{
  g_autoptr (GVariant) content = gw_envelope_open (
      &gw_world_envelope, g_bytes_get_data (save, NULL), g_bytes_get_size (save), TRUE, NULL);
  g_autoptr (GVariant) state = g_variant_get_child_value (content, GW_SAVE_STATE);

  return g_variant_print (state, FALSE);
}

/* Lua can hold what a save cannot, such as a coroutine. */
static gboolean
has_lua (GwContext *context)
{
  const GPtrArray *documents = gw_context_get_documents (context);

  for (guint i = 0; i < documents->len; i++)
    {
      const GwNode *root = gw_document_get_root (documents->pdata[i]);

      if (g_str_has_suffix (gw_document_get_path (documents->pdata[i]), ".lua"))
        return TRUE;
      for (const GwNode *node = root; node != NULL; node = gw_node_get_following (node, root))
        if (g_strcmp0 (gw_node_get (node, "datamodel"), "lua") == 0)
          return TRUE;
    }
  return FALSE;
}

void
gw_fuzz_play_world (GwContext *context, GwWorld *world)
{
  g_autoptr (GError) error = NULL;

  tick_world (world);
  gw_world_press_key (world, "right", true, NULL);
  gw_world_post_event (world, 0, "poke", &(GwValue){ GW_TYPE_NUMBER, .as.number = 2 }, NULL);

  g_autoptr (GBytes) early = save_world (world);
  guint64 hash = gw_world_hash (world);

  tick_world (world);

  g_autoptr (GBytes) straight = save_world (world);

  gw_world_restore (world, g_bytes_get_data (early, NULL), g_bytes_get_size (early), &error);
  g_assert_no_error (error);

  gboolean is_whole = !has_lua (context) || gw_world_hash (world) == hash;

  tick_world (world);

  g_autoptr (GBytes) resumed = save_world (world);

  if (is_whole && !g_bytes_equal (straight, resumed))
    g_error ("from\n%s\nit went to\n%s\nbut when restored to\n%s", print_state (early),
             print_state (straight), print_state (resumed));
}

void
gw_fuzz_play_agent (GwAgent *agent)
{
  g_autoptr (GError) error = NULL;
  g_autofree void *save = NULL;
  size_t size;

  gw_agent_tick (agent, 0.1);
  save = gw_agent_save (agent, &size);
  gw_agent_tick (agent, 1);
  gw_agent_restore (agent, save, size, &error);
  g_assert_no_error (error);
  for (int i = 0; i < 3; i++)
    gw_agent_tick (agent, 2);
}

void
gw_fuzz_play_level (GwContext *context, const char *path)
{
  GError *error = NULL;
  g_autoptr (GwWorld) world = gw_world_load (context, path, 1, &error);

  if (gw_fuzz_passed (world != NULL, &error))
    gw_fuzz_play_world (context, world);
}

/* Sends it the events that it names. */
static void
play_freely (GwProgram *program)
{
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  g_autofree GwValue *outputs = g_new0 (GwValue, gw_program_get_n_outputs (program) + 1);
  const GwNode *root = gw_document_get_root (gw_program_get_document (program));
  guint n_events = 0;

  gw_agent_evaluate (agent, outputs);
  GW_FOR_EACH_DESCENDANT (node, root)
    if (gw_node_get (node, "event") != NULL && n_events++ < MAX_EVENTS)
      gw_agent_send (agent, gw_node_get (node, "event"));
  gw_fuzz_play_agent (agent);
}

/* As the editor does, with its questions. */
static void
watch (GwDocument *level, GwDocument *behaviour)
{
  g_autoptr (GwRecording) recording = gw_recording_new (gw_document_get_context (level));
  G_GNUC_UNUSED g_autoptr (GwJournal) journal = gw_journal_new (recording);
  g_autoptr (GwExplainer) explainer = gw_explainer_new (recording);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  const GwNode *root = gw_document_get_root (behaviour);
  guint n_verdicts = 0;

  gw_explainer_watch (explainer, 1);
  if (!gw_recording_start (recording, level, 1, NULL, NULL, problems))
    return;
  gw_recording_tick (recording);
  g_ptr_array_unref (gw_explainer_list_steps (explainer, 1, 1));
  GW_FOR_EACH_DESCENDANT (node, root)
    if (n_verdicts++ < MAX_VERDICTS)
      {
        g_autoptr (GwVerdict) verdict = gw_explainer_explain (explainer, 1, node);

        g_assert_true (verdict == NULL || g_utf8_validate (verdict->sentence, -1, NULL));
      }
  gw_fuzz_play_world (gw_document_get_context (level), gw_recording_get_world (recording));
}

void
gw_fuzz_play_behaviour (GwContext *context, const GwFuzzInput *input)
{
  GError *error = NULL;
  g_autoptr (GwProgram) program = gw_program_load (context, input->path, &error);
  g_autofree char *level_path = gw_fuzz_find_beside (input, "stage.tmx");
  GwHistory *history = gw_context_get_history (context);

  if (!gw_fuzz_passed (program != NULL, &error))
    return;
  play_freely (program);

  GwDocument *level = gw_context_open (context, level_path, NULL);
  const GwNode *root = gw_document_get_root (level);

  gw_history_begin (history, "Fuzz");
  GW_FOR_EACH_DESCENDANT (node, root)
    if (g_strcmp0 (gw_node_get (node, "name"), "behaviour") == 0)
      gw_node_set (node, "value", input->path);
  gw_history_commit (history);
  watch (level, gw_program_get_document (program));
}
