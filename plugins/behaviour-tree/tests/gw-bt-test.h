/* Leaves that follow a plan and keep a diary, and a way to play trees of them. */

#pragma once

#include "behaviour/gw-program.h"
#include "gw-test.h"
#include "plugin/gw-registry.h"

#include <gridwit/trace.h>
#include <string.h>

#define TICK_SECONDS 0.1

static GwContext *context;
static GString *diary;

/* A plan has a letter for each tick, and its last letter goes on. */
static inline char
follow (const char *plan, gsize step)
{
  return plan[MIN (step, strlen (plan) - 1)];
}

static inline gsize
get_tick (const GwAgent *agent)
{
  return (gsize) MAX (gw_agent_get_time (agent) / TICK_SECONDS - 0.5, 0);
}

/* <act id="a" plan="RRS"/> counts ticks from its own start. It writes +a when it starts, a when it
 * goes on, and -a when it is halted. */

static inline GwStatus
tick_act (GwActivity *activity, double seconds)
{
  gboolean starts = activity->memory[0].type == GW_TYPE_NONE;
  double step = starts ? 0 : activity->memory[0].as.number + 1;
  char letter = follow (activity->arguments[1].as.string, (gsize) step);

  g_string_append_printf (diary, "%s%s ", starts ? "+" : "", activity->arguments[0].as.string);
  activity->memory[0] = gw_value_number (step);
  activity->memory[1] = gw_value_boolean (letter != 'R');
  if (letter == 'R')
    return GW_STATUS_RUNNING;
  return letter == 'S' ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE;
}

static inline void
stop_act (GwActivity *activity)
{
  if (!activity->memory[1].as.boolean)
    g_string_append_printf (diary, "-%s ", activity->arguments[0].as.string);
}

/* <ask id="c" plan="SSF"/> counts the agent's ticks, and writes c? */
static inline void
call_ask (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  g_string_append_printf (diary, "%s? ", arguments[0].as.string);
  result->as.boolean = follow (arguments[1].as.string, get_tick (frame->agent)) == 'S';
}

/* at('SSF') is the same, but silent. */
static inline void
call_at (const GwFunction *function,
         const GwFrame *frame,
         const GwValue *arguments,
         GwValue *result)
{
  result->as.boolean = follow (arguments[0].as.string, get_tick (frame->agent)) == 'S';
}

static inline void
call_note (const GwFunction *function,
           const GwFrame *frame,
           const GwValue *arguments,
           GwValue *result)
{
  g_string_append_printf (diary, "%s ", arguments[0].as.string);
}

static const GwFunction test_functions[] = {
  { "act", "", GW_FUNCTION_ACTION, .tick = tick_act, .stop = stop_act,
    .parameters = { { "id", GW_TYPE_STRING }, { "plan", GW_TYPE_STRING } } },
  { "ask",
    "",
    GW_FUNCTION_SENSE,
    GW_TYPE_BOOLEAN,
    { { "id", GW_TYPE_STRING }, { "plan", GW_TYPE_STRING } },
    call_ask },
  { "at", "", GW_FUNCTION_SENSE, GW_TYPE_BOOLEAN, { { "plan", GW_TYPE_STRING } }, call_at },
  { "note", "", GW_FUNCTION_EFFECT, GW_TYPE_NONE, { { "text", GW_TYPE_STRING } }, call_note },
};

static inline void
run_test (gconstpointer test)
{
  static const GwFunctionsTable functions = { test_functions, G_N_ELEMENTS (test_functions) };
  static const GwPluginTable tables[] = {
    { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION, &functions },
    { 0 },
  };
  static const GwPlugin plugin = { GW_PLUGIN_ABI, "diary", "Diary", "", NULL, tables };

  context = gw_test_context_new ();
  diary = g_string_new (NULL);
  g_assert_true (gw_context_add_plugin (context, &plugin, NULL));
  ((GTestFunc) test) ();
  gw_context_free (context);
  g_string_free (diary, TRUE);
}

#define ROOT(content) "<root BTCPP_format='4'>" content "</root>"
#define TREE(id, nodes) "<BehaviorTree ID='" id "'>" nodes "</BehaviorTree>"
#define ACT(id, plan) "<act id='" id "' plan='" plan "'/>"
#define ASK(id, plan) "<ask id='" id "' plan='" plan "'/>"
#define IN(type, nodes) "<" type ">" nodes "</" type ">"
#define WITH(type, ports, nodes) "<" type " " ports ">" nodes "</" type ">"

/* `text` is a whole file, or else the nodes of its one tree. The context keeps the files that it
 * has read, so each gets a new name. */
static inline GwDocument *
open_tree (const char *text)
{
  static guint count;
  g_autofree char *name = g_strdup_printf ("%u.bt.xml", count++);
  g_autofree char *whole = g_strdup_printf (ROOT (TREE ("Main", "%s")), text);

  return gw_test_open (context, name, g_str_has_prefix (text, "<root") ? text : whole);
}

static inline GwAgent *
make_agent_of (GwDocument *document)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProgram) program = gw_program_compile (document, NULL, problems);

  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  return gw_agent_new (program);
}

static inline GwAgent *
make_agent (const char *text)
{
  return make_agent_of (open_tree (text));
}

static inline const GwOutcomesTable *
get_outcomes (GwAgent *agent)
{
  GwProgram *program = gw_instance_get_program (gw_agent_get_instance (agent));

  return gw_plugin_get_table (gw_document_find_plugin (gw_program_get_document (program), NULL),
                              GW_OUTCOMES_TABLE, GW_OUTCOMES_REVISION);
}

static inline void
note_top_outcome (const GwPart *part, GwStatus status, gpointer letter)
{
  if (part->index == 0)
    *(char *) letter = status == GW_STATUS_SUCCESS ? 'S' : 'F';
}

static inline void
note_running (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer letter)
{
  *(char *) letter = 'R';
}

/* Writes the tree's result after what its leaves write: R, S, F, or K for skipped. */
static inline void
tick_once (GwAgent *agent)
{
  char letter = 'K';

  gw_agent_tick (agent, TICK_SECONDS);
  get_outcomes (agent)->list (gw_agent_get_instance (agent), note_top_outcome, &letter);
  gw_instance_list_active (gw_agent_get_instance (agent), note_running, &letter);
  g_string_append_printf (diary, "=%c", letter);
}

static inline void
halt (GwAgent *agent)
{
  gw_instance_get_table (gw_agent_get_instance (agent))->halt (gw_agent_get_instance (agent));
  g_string_append (diary, "halted");
}

static inline void
save_and_restore (GwAgent *agent)
{
  g_autoptr (GVariant) before = g_variant_ref_sink (gw_agent_save_state (agent));
  g_autoptr (GVariant) after = NULL;

  g_assert_true (gw_agent_restore_state (agent, before, NULL));
  after = g_variant_ref_sink (gw_agent_save_state (agent));
  g_assert_cmpvariant (before, after);
}

/* `expected` has steps parted by commas. A step is a tick; or a halt, if it ends in "halted"; or an
 * event, if it is that event's name after a !. */
static inline void
play (GwAgent *agent, const char *expected, gboolean restores)
{
  g_auto (GStrv) steps = g_strsplit (expected, ", ", -1);

  g_string_truncate (diary, 0);
  for (GStrv step = steps; *step != NULL; step++)
    {
      g_string_append (diary, step != steps ? ", " : "");
      if (**step == '!')
        {
          g_string_append (diary, *step);
          gw_agent_send (agent, *step + 1);
        }
      else if (g_str_has_suffix (*step, "halted"))
        halt (agent);
      else
        tick_once (agent);
      if (restores)
        save_and_restore (agent);
    }
  g_assert_cmpstr (gw_agent_get_fault (agent), ==, NULL);
  g_assert_cmpstr (diary->str, ==, expected);
}

/* Straight through, and again with the agent saved and restored after every step. */
static inline void
assert_plays (const char *text, const char *expected)
{
  GwDocument *document = open_tree (text);
  g_autoptr (GwAgent) agent = make_agent_of (document);
  g_autoptr (GwAgent) restored = make_agent_of (document);

  g_test_message ("%s", text);
  play (agent, expected, FALSE);
  play (restored, expected, TRUE);
}
