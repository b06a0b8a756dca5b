/* A whole plugin: at each tick an agent scores its options, and does the best. */

#include <gridwit/checks.h>
#include <gridwit/plugin.h>
#include <gridwit/trace.h>

/* From the description come the item in New, the diagram, the inspector and the basic checks. */

static const GwAttributeSpec attributes[] = {
  { "Name", "Escape", GW_ATTRIBUTE_ID, .name = "id", .use = GW_USE_TITLE },
  { "Score", "100 - health", GW_ATTRIBUTE_EXPRESSION, .required = TRUE, .name = "score",
    .use = GW_USE_DETAIL, .first_value = "1" },
  { "Action", "flee(player)", GW_ATTRIBUTE_ACTION, .required = TRUE, .name = "do",
    .use = GW_USE_DETAIL, .first_value = "wait()" },
  { 0 },
};

static const GwKindSpec kinds[] = {
  { "utility", "Options", .role = GW_ROLE_ROOT, .children = (const char *[]){ "option", NULL } },
  { "option", "Option", "Something to do", GW_ROLE_NODE, .attributes = attributes },
  { 0 },
};

static const GwDescription description = {
  .label = "Utility Options",
  .hint = "Add an option. The one with the highest score is done.",
  .suffix = ".utility.xml",
  .blank = "<utility version=\"1\">\n</utility>\n",
  .version = 1,
  .layout = GW_LAYOUT_TREE,
  .kinds = kinds,
  .variables = &(const GwVariablesSpec) GW_USUAL_VARIABLES,
};

/* A program is an array of these, up to a zeroed one. All its agents share it. */
typedef struct
{
  const GwPart *part;
  const GwExpr *score;
  const GwCall *action;
} Option;

/* Each agent has one of these. */
typedef struct
{
  const Option *chosen;
  GwTask *task;
} State;

static gpointer
compile (GwCompiler *compiler)
{
  static const GwVariable number = { .initial.type = GW_TYPE_NUMBER };
  GArray *options = g_array_new (TRUE, FALSE, sizeof (Option));
  GwNode *root = gw_compiler_get_root (compiler);

  gw_description_warn_of_unknown (&description, root, gw_compiler_get_problems (compiler));
  gw_compiler_declare_variables (compiler);
  GW_FOR_EACH_CHILD (node, root, "option")
    {
      if (gw_node_is_off (node))
        continue;

      Option option = { .part = gw_compiler_add_part (compiler, node) };

      option.score = gw_compiler_value (compiler, node, "score", &number);
      option.action = gw_compiler_action (compiler, node, "do");
      g_array_append_val (options, option);
    }
  return g_array_free (options, FALSE);
}

static gsize
get_state_size (gconstpointer program)
{
  return sizeof (State);
}

static void
halt (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);

  gw_task_stop (state->task);
  *state = (State){ 0 };
}

static GwStatus
choose (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);
  const Option *best = NULL;
  double best_score = 0;

  for (const Option *option = gw_instance_get_data (instance); option->part != NULL; option++)
    {
      /* Through the trace, so that "why" shows the score with its values. */
      double score = gw_trace_evaluate (instance, option->part, option->score).as.number;

      best = score > best_score ? option : best;
      best_score = MAX (score, best_score);
    }
  if (best != state->chosen)
    {
      halt (instance);
      *state = (State){ best, best != NULL ? gw_task_start (instance, best->action) : NULL };
    }
  return GW_STATUS_RUNNING;
}

static GwStatus
tick (GwInstance *instance, double seconds)
{
  State *state = gw_instance_get_state (instance);

  choose (instance);
  if (state->task != NULL && gw_task_tick (state->task, seconds) != GW_STATUS_RUNNING)
    halt (instance);
  return GW_STATUS_RUNNING;
}

static void
clear (GwInstance *instance)
{
  gw_task_free (((State *) gw_instance_get_state (instance))->task);
}

/* Saved games, rewinding and edits during play all go through these two. */
static GVariant *
save (GwInstance *instance)
{
  const State *state = gw_instance_get_state (instance);

  if (state->chosen == NULL)
    return g_variant_new ("()");
  return g_variant_new ("(sv)", state->chosen->part->address, gw_task_save (state->task));
}

static gboolean
restore (GwInstance *instance, GVariant *saved)
{
  State *state = gw_instance_get_state (instance);
  g_autoptr (GVariant) task = NULL;
  const char *address = NULL;

  if (g_variant_is_of_type (saved, G_VARIANT_TYPE ("(sv)")))
    g_variant_get (saved, "(&sv)", &address, &task);
  for (const Option *option = gw_instance_get_data (instance); option->part != NULL; option++)
    if (g_strcmp0 (option->part->address, address) == 0)
      *state = (State){ option, gw_task_restore (instance, option->action, task) };
  return TRUE;
}

static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const State *state = gw_instance_get_state (instance);

  if (state->chosen != NULL)
    func (state->chosen->part, GW_ACTIVE_INNERMOST, state->task, user_data);
}

static const GwBehaviourTable behaviour = {
  .compile = compile,
  .free_program = g_free,
  .get_state_size = get_state_size,
  .start = choose,
  .tick = tick,
  .halt = halt,
  .clear = clear,
  .save = save,
  .restore = restore,
  .list_active = list_active,
};

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &behaviour },
  { 0 },
};

/* The one exported function. It is named after the module, utility.so. */
G_MODULE_EXPORT const GwPlugin *gw_plugin_utility (void);

const GwPlugin *
gw_plugin_utility (void)
{
  static const GwPlugin plugin = { GW_PLUGIN_ABI, .id = "utility", .label = "Utility AI",
                                   .summary = "Does what scores best", .tables = tables };

  return &plugin;
}
