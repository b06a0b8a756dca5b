/* What the tests of charts share. Charts write to a journal with the effect note('text'), and have
 * the action job('name', ticks, succeeds), which notes its start, ticks and stop. */

#pragma once

#include "behaviour/gw-program.h"
#include "gw-test.h"

/* It takes up line 1. */
#define CHART_WITH(attributes, body)                                                               \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "' " attributes         \
  ">\n" body "</scxml>"
#define CHART(body) CHART_WITH ("", body)
#define NOTE(text) "<script>note('" text "')</script>"

static GString *journal;

static inline void
write_word (GString *text, const char *prefix, const char *word)
{
  g_string_append_printf (text, "%s%s%s", text->len > 0 ? " " : "", prefix, word);
}

static inline void
call_note (const GwFunction *function,
           const GwFrame *frame,
           const GwValue *arguments,
           GwValue *result)
{
  write_word (journal, "", arguments[0].as.string);
}

static inline void
start_job (GwActivity *activity)
{
  activity->memory[0] = activity->arguments[1];
  write_word (journal, "start:", activity->arguments[0].as.string);
}

static inline GwStatus
tick_job (GwActivity *activity, double seconds)
{
  write_word (journal, "tick:", activity->arguments[0].as.string);
  if (--activity->memory[0].as.number > 0)
    return GW_STATUS_RUNNING;
  return activity->arguments[2].as.boolean ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE;
}

static inline void
stop_job (GwActivity *activity)
{
  write_word (journal, "stop:", activity->arguments[0].as.string);
}

static inline GwContext *
chart_context_new (void)
{
  static const GwFunction functions[] = {
    {
        .name = "note",
        .kind = GW_FUNCTION_EFFECT,
        .parameters = { { "text", GW_TYPE_STRING } },
        .call = call_note,
    },
    {
        .name = "job",
        .kind = GW_FUNCTION_ACTION,
        .parameters = { { "name", GW_TYPE_STRING },
                        { "ticks", GW_TYPE_NUMBER },
                        { "succeeds", GW_TYPE_BOOLEAN } },
        .start = start_job,
        .tick = tick_job,
        .stop = stop_job,
    },
  };
  static const GwFunctionsTable table = { functions, G_N_ELEMENTS (functions) };
  static const GwPluginTable tables[] = { { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION, &table },
                                          { 0 } };
  static const GwPlugin plugin = { GW_PLUGIN_ABI, "journal", "Journal", "For tests", NULL, tables };
  GwContext *context = gw_test_context_new ();

  if (journal == NULL)
    journal = g_string_new (NULL);
  g_string_truncate (journal, 0);
  g_assert_true (gw_context_add_plugin (context, &plugin, NULL));
  return context;
}

static inline void
add_note (GwNode *state, const char *block, char sign)
{
  g_autofree char *effect = g_strdup_printf ("note('%c%s')", sign, gw_node_get (state, "id"));
  GwNode *added = gw_node_add (state, block, gw_node_get_child (state, NULL));

  gw_node_set (gw_node_add (added, "script", NULL), NULL, effect);
}

/* A chart whose states note "+id" on entry and "-id" on exit, before their own steps. */
static inline GwDocument *
chart_parse_noting (GwContext *context, const char *text)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document =
      gw_document_parse_text (context, gw_test_path ("chart.scxml"), text, &error);

  g_assert_no_error (error);
  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    {
      if (gw_node_is (node, "state") || gw_node_is (node, "parallel") || gw_node_is (node, "final"))
        {
          add_note (node, "onexit", '-');
          add_note (node, "onentry", '+');
        }
    }
  return document;
}

static inline GwProgram *
chart_compile (GwDocument *document)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GError) error = NULL;
  GwProgram *program = gw_program_compile (document, NULL, problems);

  gw_problems_propagate (problems, &error);
  g_assert_no_error (error);
  return program;
}

static inline void
write_innermost (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer text)
{
  if (kind == GW_ACTIVE_INNERMOST || kind == GW_ACTIVE_FINAL)
    write_word (text, kind == GW_ACTIVE_FINAL ? "final:" : "", part->label);
}

/* The journal, which it empties, then "|" and the innermost active states. */
static inline char *
chart_report (GwAgent *agent)
{
  GString *text = g_string_new (journal->str);

  g_string_truncate (journal, 0);
  write_word (text, "", "|");
  gw_instance_list_active (gw_agent_get_instance (agent), write_innermost, text);
  return g_string_free (text, FALSE);
}

/* `input` is "start", "tick" for a tenth of a second, "NAME=VALUE", or else an event. */
static inline void
chart_apply (GwAgent *agent, const char *input)
{
  g_auto (GStrv) sides = g_strsplit (input, "=", 2);

  if (g_str_equal (input, "start"))
    gw_agent_start (agent);
  else if (g_str_equal (input, "tick"))
    gw_agent_tick (agent, 0.1);
  else if (sides[1] != NULL)
    g_assert_true (gw_agent_parse_variable (agent, sides[0], sides[1], NULL));
  else
    gw_agent_send (agent, input);
}

typedef struct
{
  const char *name;
  const char *chart;
  const char *script; /* for chart_play() */
} Trace;

/* Each line of the script is "INPUT", or "INPUT: REPORT" for a check of what came of it. */
static inline void
chart_play (GwAgent *agent, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) sides = g_strsplit (lines[i], ": ", 2);
      g_autofree char *report = NULL;

      chart_apply (agent, sides[0]);
      report = chart_report (agent);
      g_assert_cmpstr (gw_agent_get_fault (agent), ==, NULL);
      if (sides[1] != NULL)
        g_assert_cmpstr (report, ==, sides[1]);
    }
}
