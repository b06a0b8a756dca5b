#include "rota-plugin.h"

#include <gridwit/trace.h>

typedef struct
{
  const GwPart *part;
  const GwExpr *condition;
} Duty;

typedef struct
{
  const Duty *active;
} State;

static gpointer
compile (GwCompiler *compiler)
{
  GArray *duties = g_array_new (FALSE, FALSE, sizeof (Duty));

  GW_FOR_EACH_CHILD (node, gw_compiler_get_root (compiler), "duty")
    {
      Duty duty = { gw_compiler_add_part (compiler, node),
                    gw_compiler_condition (compiler, node, "when") };

      g_array_append_val (duties, duty);
    }
  return duties;
}

static void
free_program (gpointer duties)
{
  g_array_unref (duties);
}

static gsize
get_state_size (gconstpointer program)
{
  return sizeof (State);
}

static const Duty *
get_duty (const GwInstance *instance, guint index)
{
  const GArray *duties = gw_instance_get_data (instance);

  return index < duties->len ? &g_array_index (duties, Duty, index) : NULL;
}

static GwStatus
start (GwInstance *instance)
{
  return GW_STATUS_RUNNING;
}

static GwStatus
tick_silently (GwInstance *instance, double seconds)
{
  State *state = gw_instance_get_state (instance);

  for (guint i = 0; (state->active = get_duty (instance, i)) != NULL; i++)
    if (gw_expr_test (state->active->condition, gw_instance_get_frame (instance)))
      break;
  return GW_STATUS_RUNNING;
}

static GwStatus
tick (GwInstance *instance, double seconds)
{
  State *state = gw_instance_get_state (instance);
  const Duty *duty;

  for (guint i = 0; (duty = get_duty (instance, i)) != NULL; i++)
    if (gw_trace_evaluate (instance, duty->part, duty->condition).as.boolean)
      break;
  if (duty == state->active)
    return GW_STATUS_RUNNING;

  if (state->active != NULL)
    gw_trace_leave (instance, state->active->part);
  state->active = duty;
  if (duty != NULL)
    gw_trace_enter (instance, duty->part, GW_ACTIVE_INNERMOST);
  return GW_STATUS_RUNNING;
}

static void
explain (GwInstance *instance, const GwPart *part)
{
  const State *state = gw_instance_get_state (instance);

  gw_trace_evaluate (instance, part, get_duty (instance, part->index)->condition);
  if (state->active != NULL && state->active->part->index < part->index)
    gw_trace_pass_over (instance, part, GW_REASON_OUTRANKED, state->active->part, NULL);
}

static void
do_nothing (GwInstance *instance)
{
}

static GVariant *
save (GwInstance *instance)
{
  const State *state = gw_instance_get_state (instance);

  return g_variant_new_string (state->active != NULL ? state->active->part->address : "");
}

static gboolean
restore (GwInstance *instance, GVariant *saved)
{
  State *state = gw_instance_get_state (instance);
  const GwPart *part =
      gw_program_find_part (gw_instance_get_program (instance), g_variant_get_string (saved, NULL));

  state->active = part != NULL ? get_duty (instance, part->index) : NULL;
  return TRUE;
}

static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const State *state = gw_instance_get_state (instance);

  if (state->active != NULL)
    func (state->active->part, GW_ACTIVE_INNERMOST, NULL, user_data);
}

#define BEHAVIOUR(tick_func)                                                                       \
  {                                                                                                \
    .compile = compile, .free_program = free_program, .get_state_size = get_state_size,            \
    .start = start, .tick = (tick_func), .halt = do_nothing, .clear = do_nothing, .save = save,    \
    .restore = restore, .list_active = list_active,                                                \
  }

static const GwBehaviourTable behaviour = BEHAVIOUR (tick);
static const GwBehaviourTable silent_behaviour = BEHAVIOUR (tick_silently);
static const GwTraceTable trace = { .explain = explain };

static const GwAttributeSpec attributes[] = {
  { .label = "Name", .type = GW_ATTRIBUTE_ID, .name = "name", .use = GW_USE_TITLE },
  { .label = "When", .type = GW_ATTRIBUTE_CONDITION, .name = "when", .required = TRUE },
  { 0 },
};

static const char *const children[] = { "duty", NULL };

static const GwKindSpec kinds[] = {
  { .element = "rota", .label = "Rota", .role = GW_ROLE_ROOT, .children = children },
  { .element = "duty", .label = "Duty", .role = GW_ROLE_NODE, .attributes = attributes },
  { 0 },
};

static const GwDescription description = {
  .label = "Rota", .suffix = ".rota.xml", .blank = "<rota/>", .kinds = kinds
};

static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &behaviour },
  { GW_TRACE_TABLE, GW_TRACE_REVISION, &trace },
  { 0 },
};

static const GwPluginTable silent_tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &description },
  { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &silent_behaviour },
  { 0 },
};

const GwPlugin rota_plugin = { GW_PLUGIN_ABI, "rota", "Rotas", "", .tables = tables };
const GwPlugin silent_rota_plugin = { GW_PLUGIN_ABI, "rota", "Rotas", "", .tables = silent_tables };
