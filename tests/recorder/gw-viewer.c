#include "gw-viewer.h"

#include "behaviour/gw-behaviour-private.h"
#include "world/gw-world-tools.h"

#define N_SEEKS 6

GBytes *
gw_save_recorder (GwRecorder *recorder)
{
  g_autoptr (GError) error = NULL;
  size_t size;
  void *save = gw_recorder_save (recorder, &size, &error);

  g_assert_no_error (error);
  return g_bytes_new_with_free_func (save, size, gw_recorder_free_save, save);
}

GwViewer *
gw_viewer_new (const char *folder, GBytes *bytes)
{
  GwViewer *self = g_new0 (GwViewer, 1);
  g_autoptr (GError) error = NULL;

  self->context = gw_test_context_new ();
  g_assert_true (gw_context_open_project (self->context, folder, NULL));
  self->tape = gw_tape_parse (bytes, "bug.gwrec", &error);
  g_assert_no_error (error);
  self->recording = gw_recording_new (self->context);
  self->journal = gw_journal_new (self->recording);
  self->explainer = gw_explainer_new (self->recording);
  self->problems = gw_problems_new ();
  if (gw_recording_start_playback (self->recording, self->tape, self->problems))
    {
      self->world = gw_recording_get_world (self->recording);
      self->playback = gw_recording_get_playback (self->recording);
    }
  return self;
}

void
gw_viewer_free (GwViewer *self)
{
  gw_problems_free (self->problems);
  gw_explainer_free (self->explainer);
  gw_journal_free (self->journal);
  gw_recording_free (self->recording);
  gw_tape_unref (self->tape);
  gw_context_free (self->context);
  g_free (self);
}

void
gw_viewer_play_all (GwViewer *self)
{
  g_assert_nonnull (self->world);
  while (gw_recording_get_present (self->recording) < gw_tape_get_last (self->tape))
    gw_recording_tick (self->recording);
}

void
gw_append_agent (GString *text, const GwAgent *agent)
{
  g_autofree char *state = gw_agent_describe (agent);

  g_string_append_printf (text, " [%s] %d %.17g", state, gw_agent_get_status (agent),
                          gw_agent_get_time (agent));
  for (guint i = 0; i < agent->program->variables->len; i++)
    {
      const GwVariable *variable = agent->program->variables->pdata[i];
      g_autofree char *value = gw_value_to_string (gw_agent_get_slot (agent, i));

      if (!variable->shared)
        g_string_append_printf (text, " %s=%s", variable->name, value);
    }
}

static void
assert_present (const GwViewer *self, const GPtrArray *expected, GwDescribeWorld describe)
{
  g_autofree char *text = describe (self->world);

  g_assert_cmpstr (gw_playback_get_departure (self->playback, NULL), ==, NULL);
  g_assert_cmpstr (text, ==, expected->pdata[gw_recording_get_present (self->recording)]);
}

void
gw_viewer_assert_follows (GwViewer *self, const GPtrArray *expected, GwDescribeWorld describe)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int first = (int) gw_tape_get_first (self->tape);
  int last = (int) gw_tape_get_last (self->tape);

  if (self->world == NULL)
    g_assert_cmpstr (gw_test_problems (self->problems), ==, "");
  g_assert_cmpint (last, ==, expected->len - 1);
  g_assert_cmpuint (gw_playback_list_differences (self->playback)->len, ==, 0);
  g_assert_cmpuint (gw_recording_get_first (self->recording), ==, first);
  for (int tick = first; tick < last; tick++)
    {
      gw_recording_tick (self->recording);
      assert_present (self, expected, describe);
      if (tick % 37 == 0)
        gw_recording_keep_present (self->recording);
    }

  for (int i = 0; i < N_SEEKS; i++)
    {
      guint64 tick = g_rand_int_range (rand, first + 1, last + 1);

      gw_recording_seek (self->recording, tick);
      g_ptr_array_unref (gw_explainer_list_steps (self->explainer, 0, tick));
      assert_present (self, expected, describe);
    }
}
