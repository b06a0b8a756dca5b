#include "gw-why-test.h"

static const char *
keep (GString *text)
{
  char *kept = g_string_free (text, FALSE);

  g_test_queue_free (kept);
  return kept;
}

static void
why_free (gpointer data)
{
  GwWhy *why = data;

  gw_breakpoints_free (why->breakpoints);
  gw_explainer_free (why->explainer);
  gw_journal_free (why->journal);
  gw_recording_free (why->recording);
  g_free (why);
}

GwWhy *
gw_why_prepare (const char *level)
{
  GwWhy *why = g_new0 (GwWhy, 1);

  why->context = gw_scene_open_project (level);
  why->level = level;
  why->breakpoints = gw_breakpoints_new ();
  g_test_queue_destroy (why_free, why);
  return why;
}

void
gw_why_start (GwWhy *why)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  why->recording = gw_recording_new (why->context);
  why->journal = gw_journal_new (why->recording);
  why->explainer = gw_explainer_new (why->recording);
  gw_breakpoints_attach (why->breakpoints, why->recording);
  if (!gw_recording_start (why->recording, gw_context_open (why->context, why->level, NULL), 0,
                           NULL, NULL, problems))
    g_error ("%s", gw_test_problems (problems));
  why->world = gw_recording_get_world (why->recording);
}

GwWhy *
gw_why_play (GwScene scene)
{
  GwWhy *why;

  scene.rows = scene.rows != NULL ? scene.rows : "A...T";
  why = gw_why_prepare (gw_scene_write (&scene));
  gw_why_start (why);
  return why;
}

void
gw_why_tick (GwWhy *why, guint count)
{
  for (guint i = 0; i < count; i++)
    gw_recording_tick (why->recording);
}

const char *
gw_why_run (GwWhy *why, guint limit)
{
  const GPtrArray *hits = gw_breakpoints_get_hits (why->breakpoints);
  GString *text = g_string_new (NULL);
  gboolean is_paused = FALSE;

  for (guint i = 0; i < limit && !is_paused; i++)
    {
      gw_recording_tick (why->recording);
      is_paused = gw_recording_take_pause (why->recording);
    }

  g_assert_cmpint (is_paused, ==, hits->len > 0);
  for (guint i = 0; i < hits->len; i++)
    {
      const GwHit *hit = hits->pdata[i];

      g_assert_cmpuint (hit->tick, ==, gw_recording_get_present (why->recording));
      g_string_append_printf (text, "tick %d, %s, step %d: %s\n", (int) hit->tick,
                              gw_journal_get_label (why->journal, hit->object), hit->step,
                              hit->text);
    }
  return keep (text);
}

void
gw_why_post (GwWhy *why, const char *event)
{
  g_assert_true (
      gw_recording_apply (why->recording, &(GwInput){ GW_INPUT_EVENT, AGENT, event }, NULL));
}

void
gw_why_set (GwWhy *why, const char *variable, double number)
{
  GwInput input = { GW_INPUT_VARIABLE, AGENT, variable, gw_value_number (number) };

  g_assert_true (gw_recording_apply (why->recording, &input, NULL));
}

void
gw_why_edit (GwWhy *why, GwNode *node, const char *attribute, const char *value)
{
  gw_history_begin (gw_context_get_history (why->context), "Edit");
  gw_node_set (node, attribute, value);
  gw_history_commit (gw_context_get_history (why->context));
  g_assert_true (gw_recording_take_edits (why->recording));
}

GwNode *
gw_why_find (GwWhy *why, const char *file, const char *value)
{
  GwNode *root = gw_document_get_root (gw_context_open (why->context, gw_test_path (file), NULL));

  for (GwNode *node = root; node != NULL; node = gw_node_get_following (node, root))
    if (g_strcmp0 (gw_node_get (node, "id"), value) == 0)
      return node;
  for (GwNode *node = root; node != NULL; node = gw_node_get_following (node, root))
    for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
      if (g_str_equal (gw_node_get (node, gw_node_get_attribute_name (node, i)), value))
        return node;
  g_error ("%s has no “%s”", file, value);
}

const char *
gw_why_log (GwWhy *why, GwObjectId object, guint kinds, const char *words)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint64));
  GString *text = g_string_new (NULL);

  gw_journal_filter (why->journal, &(GwEntryFilter){ object, kinds, words }, 0, G_MAXUINT64,
                     numbers);
  for (guint i = 0; i < numbers->len; i++)
    {
      guint64 number = g_array_index (numbers, guint64, i);
      g_autofree char *line = gw_journal_describe_entry (why->journal, number);

      g_string_append_printf (text, "%d %s\n",
                              (int) gw_journal_get_entry (why->journal, number).tick, line);
    }
  return keep (text);
}

const char *
gw_why_bands (GwWhy *why, GwObjectId object)
{
  guint count;
  const GwBand *bands = gw_journal_get_bands (why->journal, object, &count);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    {
      g_string_append_printf (text, "%s%d %s%s", i > 0 ? "|" : "", (int) bands[i].start,
                              bands[i].label != NULL ? bands[i].label : "-",
                              bands[i].has_stopped ? "!" : "");
      if (bands[i].inner != NULL)
        g_string_append_printf (text, "/%s", bands[i].inner);
    }
  return keep (text);
}

const char *
gw_why_steps (GwWhy *why, GwObjectId object, guint64 tick)
{
  g_autoptr (GPtrArray) steps = gw_explainer_list_steps (why->explainer, object, tick);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    g_string_append_printf (text, "%s\n", ((const GwTickStep *) steps->pdata[i])->text);
  return keep (text);
}

const char *
gw_why_explain (GwWhy *why, GwObjectId object, const GwNode *node)
{
  g_autoptr (GwVerdict) verdict = gw_explainer_explain (why->explainer, object, node);
  GString *text;

  g_assert_nonnull (verdict);
  text = g_string_new (verdict->sentence);
  if (verdict->condition != NULL)
    g_string_append_printf (text, "|%s%s = %s", verdict->was_tried ? "" : "~",
                            verdict->condition->text,
                            verdict->condition->answer != NULL ? verdict->condition->answer : "?");
  if (verdict->cause_condition != NULL)
    g_string_append_printf (text, "|because %s = %s", verdict->cause_condition->text,
                            verdict->cause_condition->answer);
  return keep (text);
}
