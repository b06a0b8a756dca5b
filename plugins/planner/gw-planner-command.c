/* gridwit plan */

#include "gw-planner-command.h"

#include <glib/gi18n-lib.h>
#include <gridwit/context.h>

#include "gw-pddl.h"
#include "gw-planner-search.h"

#define STATES_A_SLICE 20000

static const char *const methods[] = { "astar", "breadth-first", "depth-first", NULL };

static gboolean
is_pddl (GwInvocation *invocation)
{
  g_autofree char *path = g_ascii_strdown (invocation->arguments[0], -1);

  return invocation->arguments[1] != NULL || g_str_has_suffix (path, ".pddl");
}

/* `owned` is set too if the document is not the context's. */
static GwDocument *
open_problem (GwInvocation *invocation, GwDocument **owned, GError **error)
{
  if (!is_pddl (invocation))
    return gw_context_open (invocation->context, invocation->arguments[0], error);

  *owned = gw_pddl_load (invocation->context, invocation->arguments[0], invocation->arguments[1],
                         invocation->problems, error);
  return *owned;
}

/* What the description implies is checked by the core only when it compiles a behaviour. */
static gboolean
check_root (const GwDocument *document, GError **error)
{
  const GwNode *root = gw_document_get_root (document);
  const char *method = gw_node_get (root, "search");
  const char *limit = gw_node_get (root, "limit");
  double number;

  if (!gw_node_is (root, gw_planner_description.kinds[0].element))
    return gw_node_set_error (root, error, GW_ERROR_INVALID, _ ("this is not a planning problem"));
  if (gw_node_get_number (root, "version", 1) > gw_planner_description.version)
    return gw_node_set_error (root, error, GW_ERROR_UNSUPPORTED,
                              _ ("this file is of version %s, and needs a newer Gridwit"),
                              gw_node_get (root, "version"));
  if (method != NULL && *method != '\0' && !g_strv_contains (methods, method))
    return gw_node_set_error (root, error, GW_ERROR_INVALID, _ ("“%s” is not one of: %s"), method,
                              "astar, breadth-first, depth-first");
  if (limit != NULL && *limit != '\0' &&
      (!gw_parse_number (limit, &number) || number < 1 || number > GW_PLAN_MAX_LIMIT))
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("the limit “%s” is not a number from 1 to %d"), limit,
                              GW_PLAN_MAX_LIMIT);
  return TRUE;
}

static GwPlanModel *
read_model (GwInvocation *invocation, const GwDocument *document, GError **error)
{
  if (!check_root (document, error))
    return NULL;

  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwPlanModel) model = gw_plan_model_read (gw_document_get_root (document), problems);

  if (!gw_problems_propagate (problems, error))
    return NULL;
  gw_problems_add_all (invocation->problems, problems);
  if (model->n_goals > 0)
    return g_steal_pointer (&model);

  gw_node_set_error (model->node, error, GW_ERROR_INVALID, _ ("there is no goal to plan for"));
  return NULL;
}

/* Sets `index` if the option is given. */
static gboolean
find_named (GwInvocation *invocation,
            const GwPlanModel *model,
            gboolean is_goal,
            int *index,
            GError **error)
{
  GwSpelling spelling = { 0 };

  if (!g_variant_dict_lookup (invocation->options, is_goal ? "goal" : "start", "&s",
                              &spelling.typed))
    return TRUE;

  for (guint i = 0; i < (is_goal ? model->n_goals : model->n_starts); i++)
    {
      const char *name = is_goal ? model->goals[i].name : model->starts[i].name;

      if (g_str_equal (name, spelling.typed))
        {
          *index = (int) i;
          return TRUE;
        }
      gw_spelling_offer (&spelling, name);
    }

  g_autofree char *message = gw_spelling_explain (
      &spelling, is_goal ? _ ("there is no goal “%s”") : _ ("there is no start state “%s”"),
      spelling.typed);

  return gw_node_set_error (model->node, error, GW_ERROR_NOT_FOUND, "%s", message);
}

static GwPlanQuery
make_query (GwInvocation *invocation, const GwPlanModel *model)
{
  GwPlanQuery query = { .method = model->method, .limit = model->limit };
  const char *method = NULL;
  guint64 limit;

  if (g_variant_dict_lookup (invocation->options, "limit", "t", &limit))
    query.limit = limit;
  g_variant_dict_lookup (invocation->options, "search", "&s", &method);
  for (guint i = 0; methods[i] != NULL; i++)
    if (g_strcmp0 (method, methods[i]) == 0)
      query.method = i;
  return query;
}

static GwPlanSearch *
search_from (GwInvocation *invocation, GwPlanModel *model, GwPlanQuery query, guint start)
{
  g_autofree GwPlanValue *state = gw_plan_state_new (model, start);

  query.start = state;

  GwPlanSearch *search = gw_plan_search_new (model, &query);

  while (gw_plan_search_run (search, STATES_A_SLICE) == GW_PLAN_SEARCHING)
    invocation->show_progress (invocation,
                               (double) gw_plan_search_get_result (search)->n_states / query.limit);
  return search;
}

/* "No plan exists" must be true of every start. */
static gboolean
is_better (const GwPlanResult *a, const GwPlanResult *b, GwPlanMethod method)
{
  if (a->status != b->status)
    return a->status == GW_PLAN_FOUND || b->status == GW_PLAN_NONE;
  if (a->status != GW_PLAN_FOUND)
    return a->n_obstacles < b->n_obstacles;
  return method == GW_PLAN_BREADTH_FIRST ? a->n_steps < b->n_steps : a->cost < b->cost;
}

static char *
spell_pddl_step (const GwPlanModel *model, GwPlanStep step)
{
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  const GwPlanOperator *op = gw_plan_step_split (model, step, arguments);
  GString *text = g_string_append (g_string_new ("("), op->name);

  for (guint i = 0; i < op->n_parameters; i++)
    {
      GwValue value = gw_plan_value_export (model, &op->parameters[i].type, arguments[i]);
      g_autofree char *word = gw_value_to_string (&value);

      g_string_append_printf (text, " %s", word);
    }
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

static void
write_steps (GwInvocation *invocation, const GwPlanModel *model, const GwPlanResult *result)
{
  gboolean as_pddl = is_pddl (invocation);
  GVariantBuilder steps;

  g_variant_builder_init (&steps, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = 0; i < result->n_steps; i++)
    {
      GwPlanStep step = result->steps[i];
      g_autofree char *name =
          as_pddl ? spell_pddl_step (model, step) : gw_plan_step_to_string (model, step);

      g_variant_builder_add (&steps, "s", name);
      g_string_append_printf (invocation->text, "%s\n", name);
    }
  g_variant_builder_add (invocation->result, "{sv}", "steps", g_variant_builder_end (&steps));
}

static void
write_result (GwInvocation *invocation,
              const GwPlanModel *model,
              const GwPlanResult *result,
              guint start)
{
  static const char *const statuses[] = { "searching", "found", "none", "gave-up" };
  gboolean is_found = result->status == GW_PLAN_FOUND;
  GVariantBuilder *out = invocation->result;
  g_autofree char *explanation = gw_plan_result_explain (result);
  char cost[G_ASCII_DTOSTR_BUF_SIZE];
  GVariantBuilder obstacles;

  g_variant_builder_add (out, "{sv}", "status", g_variant_new_string (statuses[result->status]));
  g_variant_builder_add (out, "{sv}", "cost",
                         is_found ? g_variant_new_double (result->cost) : g_variant_new ("()"));
  write_steps (invocation, model, result);
  g_variant_builder_add (out, "{sv}", "start", g_variant_new_string (model->starts[start].name));
  g_variant_builder_add (out, "{sv}", "goal",
                         is_found ? g_variant_new_string (result->goal->name)
                                  : g_variant_new ("()"));
  g_variant_builder_init (&obstacles, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = 0; i < result->n_obstacles; i++)
    g_variant_builder_add (&obstacles, "s", result->obstacles[i].clause->text);
  g_variant_builder_add (out, "{sv}", "unreachable", g_variant_builder_end (&obstacles));
  g_variant_builder_add (out, "{sv}", "expanded", g_variant_new_uint32 (result->n_expanded));

  /* Plan checkers for PDDL pass over a line that starts so. */
  g_string_append (invocation->text, is_pddl (invocation) ? "; " : "");
  if (!is_found)
    g_string_append (invocation->text, explanation);
  else if (model->n_starts > 1 || model->n_goals > 1)
    /* Translators: a number, then the names of a start state and a goal. */
    g_string_append_printf (invocation->text, _ ("cost %s, from “%s” to “%s”"),
                            gw_format_number (cost, result->cost), model->starts[start].name,
                            result->goal->name);
  else
    g_string_append_printf (invocation->text, _ ("cost %s"), gw_format_number (cost, result->cost));
  g_string_append_c (invocation->text, '\n');
}

static GwCommandStatus
run (GwInvocation *invocation, GError **error)
{
  g_autoptr (GwDocument) owned = NULL;
  const GwDocument *document = open_problem (invocation, &owned, error);
  g_autoptr (GwPlanModel) model =
      document != NULL ? read_model (invocation, document, error) : NULL;
  int only_start = -1;
  int only_goal = -1;

  if (model == NULL || !find_named (invocation, model, FALSE, &only_start, error) ||
      !find_named (invocation, model, TRUE, &only_goal, error))
    return GW_COMMAND_UNUSABLE;

  GwPlanQuery query = make_query (invocation, model);
  guint start = MAX (only_start, 0);
  g_autoptr (GwPlanSearch) best = NULL;
  gboolean gave_up = FALSE;

  query.goal = only_goal >= 0 ? &model->goals[only_goal] : NULL;
  best = search_from (invocation, model, query, start);
  for (guint i = 1; only_start < 0 && i < model->n_starts; i++)
    {
      GwPlanSearch *other = search_from (invocation, model, query, i);
      const GwPlanResult *a = gw_plan_search_get_result (other);
      const GwPlanResult *b = gw_plan_search_get_result (best);
      gboolean wins = is_better (a, b, query.method);

      gave_up |= a->status == GW_PLAN_GAVE_UP || b->status == GW_PLAN_GAVE_UP;
      gw_plan_search_free (wins ? best : other);
      best = wins ? other : best;
      start = wins ? i : start;
    }

  const GwPlanResult *result = gw_plan_search_get_result (best);

  if (gave_up && result->status == GW_PLAN_FOUND)
    gw_problems_add (invocation->problems, GW_SEVERITY_WARNING, model->node, NULL,
                     _ ("the search from another start state gave up, and may have a better plan"));
  write_result (invocation, model, result, start);
  return result->status == GW_PLAN_FOUND ? GW_COMMAND_SUCCESS : GW_COMMAND_NEGATIVE;
}

/* clang-format off */
static const GwCommandOption options[] = {
  { "start", 0, GW_OPTION_TEXT, N_ ("Plan from this start state, not from any"), N_ ("NAME") },
  { "goal", 0, GW_OPTION_TEXT, N_ ("Plan for this goal, not for any"), N_ ("NAME") },
  { "search", 0, GW_OPTION_CHOICE, N_ ("Search in this way, whatever the file says"), N_ ("METHOD"),
    .choices = methods },
  { "limit", 0, GW_OPTION_COUNT, N_ ("Give up after so many states"), N_ ("N"), .minimum = 1,
    .maximum = GW_PLAN_MAX_LIMIT },
  { 0 },
};
/* clang-format on */

const GwCommandTable gw_plan_command = {
  .name = "plan",
  .usage = N_ ("FILE | DOMAIN.pddl PROBLEM.pddl"),
  .summary = N_ ("Find a cheapest plan"),
  .min_arguments = 1,
  .max_arguments = 2,
  .options = options,
  .run = run,
};
