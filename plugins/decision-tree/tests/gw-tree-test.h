/* What the tests of running trees share: agents whose actions write to a diary. */

#pragma once

#include "behaviour/gw-program.h"
#include "behaviour/gw-standing.h"
#include "gw-test.h"

#define VARIABLES                                                                                  \
  "<variables><variable name='health' value='100'/><variable name='count' value='0'/>"             \
  "<variable name='mood' type='text' value='calm' choices='calm bored angry'/>"                    \
  "<variable name='word' type='text'/><variable name='home' type='point'/></variables>"

#define HURT_OR_NOT                                                                                \
  "<test name='Hurt' condition='health &lt; 30'>"                                                  \
  "<action when='yes' name='Rest' do='work(1, 3)' effects='count += 1'/>"                          \
  "<action when='no' do='work(2, 100)'/></test>"

static GwContext *context;
static GString *diary;

/* work(job, ticks) notes what happens to it, and fails if its job is 0. */

static inline void
start_work (GwActivity *activity)
{
  g_string_append_printf (diary, "start%g ", activity->arguments[0].as.number);
  activity->memory[0] = gw_value_number (0);
}

static inline GwStatus
tick_work (GwActivity *activity, double seconds)
{
  double done = ++activity->memory[0].as.number;

  g_string_append_printf (diary, "%g ", done);
  if (done < activity->arguments[1].as.number)
    return GW_STATUS_RUNNING;
  return activity->arguments[0].as.number != 0 ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE;
}

static inline void
stop_work (GwActivity *activity)
{
  g_string_append_printf (diary, "stop%g ", activity->arguments[0].as.number);
}

static const GwFunction work = {
  .name = "work",
  .summary = "",
  .kind = GW_FUNCTION_ACTION,
  .parameters = { { "job", GW_TYPE_NUMBER }, { "ticks", GW_TYPE_NUMBER } },
  .start = start_work,
  .tick = tick_work,
  .stop = stop_work,
};

/* A <listener/> is a behaviour that notes its events. */

static inline gpointer
compile_listener (GwCompiler *compiler)
{
  return g_new0 (char, 1);
}

static inline gsize
get_listener_size (gconstpointer program)
{
  return 0;
}

static inline GwStatus
start_listener (GwInstance *instance)
{
  return GW_STATUS_RUNNING;
}

static inline GwStatus
note_event (GwInstance *instance, const GwEvent *event)
{
  g_string_append (diary, event->name);
  return GW_STATUS_RUNNING;
}

static inline void
clear_listener (GwInstance *instance)
{
}

static const GwBehaviourTable listener = {
  .compile = compile_listener,
  .free_program = g_free,
  .get_state_size = get_listener_size,
  .start = start_listener,
  .event = note_event,
  .halt = clear_listener,
  .clear = clear_listener,
};

static const GwKindSpec listener_kinds[] = { { "listener", "Listener" }, { 0 } };
static const GwDescription listener_description = { .label = "Listener",
                                                    .suffix = ".listener.xml",
                                                    .kinds = listener_kinds };

static const GwFunctionsTable functions = { &work, 1 };
static const GwPluginTable tables[] = { { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION, &functions },
                                        { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &listener },
                                        { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION,
                                          &listener_description },
                                        { 0 } };
static const GwPlugin worker = { GW_PLUGIN_ABI, "worker", "Worker", "", NULL, tables };

static inline const char *
write_tree (const char *name, const char *nodes)
{
  g_autofree char *text =
      g_strdup_printf ("<decision-tree version='1'>" VARIABLES "%s</decision-tree>", nodes);

  return gw_test_write (name, text);
}

static inline GwAgent *
load_agent (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwProgram) program = gw_program_load (context, path, &error);

  g_assert_no_error (error);
  return gw_agent_new (program);
}

/* The context keeps the files that it has read, so each tree gets a new one. */
static inline const char *
write_new_tree (const char *nodes)
{
  static guint count;
  g_autofree char *name = g_strdup_printf ("%u.tree.xml", count++);

  return write_tree (name, nodes);
}

static inline GwAgent *
make_agent (const char *nodes)
{
  return load_agent (write_new_tree (nodes));
}

static inline void
set (GwAgent *agent, const char *name, const char *text)
{
  g_assert_true (gw_agent_parse_variable (agent, name, text, NULL));
}

static inline double
get_number (GwAgent *agent, const char *name)
{
  return gw_agent_get_variable (agent, name)->as.number;
}

static inline void
assert_ticks (GwAgent *agent, int count, const char *expected)
{
  g_string_truncate (diary, 0);
  for (int i = 0; i < count; i++)
    g_assert_cmpint (gw_agent_tick (agent, 0.1), ==, GW_STATUS_RUNNING);
  g_assert_cmpstr (diary->str, ==, expected);
}

static inline void
assert_output (GwAgent *agent, const char *expected)
{
  GwValue output;

  gw_agent_evaluate (agent, &output);

  g_autofree char *text = output.type != GW_TYPE_NONE ? gw_value_to_string (&output) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static inline void
note_active (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  g_string_append_printf (user_data, "%s%s", part->label,
                          kind == GW_ACTIVE_ON_THE_WAY ? " > " : "");
  if (task != NULL && gw_task_get_instance (task) != NULL)
    gw_instance_list_active (gw_task_get_instance (task), note_active,
                             g_string_append (user_data, ": "));
}

static inline void
assert_active (GwAgent *agent, const char *expected)
{
  g_autoptr (GString) way = g_string_new (NULL);

  gw_instance_list_active (gw_agent_get_instance (agent), note_active, way);
  g_assert_cmpstr (way->str, ==, expected);
}

static inline void
run_test (gconstpointer test)
{
  context = gw_test_context_new ();
  diary = g_string_new (NULL);
  g_assert_true (gw_context_add_plugin (context, &worker, NULL));
  ((GTestFunc) test) ();
  gw_context_free (context);
  g_string_free (diary, TRUE);
}
