/* Deciding, acting on the decision, and saving both. */

#include "gw-tree.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The address and the deed of the node reached, whether the tree has ended, and the task. */
#define SAVED_TYPE "(ssbmv)"

typedef struct
{
  const GwTreeNode *reached; /* a leaf, or a question that has no branch for its answer */
  GwTask *task;              /* NULL once the leaf's action has ended */
  gboolean ended;
} State;

/* Whether the way to `end`, which may be NULL, goes through `node`. */
static gboolean
leads_to (const GwTreeNode *node, const GwTreeNode *end)
{
  while (end != NULL && end->part->index > node->part->index)
    end = end->parent;
  return end == node;
}

/* Chance keeps to the branch that it picked for as long as the way to `kept` goes through it. */
static const GwTreeNode *
pick (const GwTreeNode *question, const GwTreeNode *kept, GwRandom *random)
{
  for (guint i = 0; i < question->branches->len; i++)
    {
      const GwTreeNode *child = g_array_index (question->branches, GwTreeBranch, i).child;

      if (leads_to (child, kept))
        return child;
    }
  if (question->branches->len == 0)
    return NULL;
  return gw_tree_follow (question, gw_value_number (gw_random_fraction (random)));
}

static const GwTreeNode *
pick_for (GwInstance *instance, const GwTreeNode *question, gboolean is_acting)
{
  const State *state = gw_instance_get_state (instance);
  gboolean is_over = state->reached != NULL && state->reached->call != NULL && state->task == NULL;
  GwRandom *random = gw_agent_get_random (gw_instance_get_agent (instance));
  GwRandom copy = *random;

  return pick (question, is_over ? NULL : state->reached, is_acting ? random : &copy);
}

/* As far as the answers lead; NULL in an empty tree. Unless it is acting, it leaves no trace. */
static const GwTreeNode *
decide (GwInstance *instance, gboolean is_acting)
{
  const GwTree *tree = gw_instance_get_data (instance);
  const GwFrame *frame = gw_instance_get_frame (instance);
  gboolean is_aloud = is_acting && *tree->is_traced;
  const GwTreeNode *reached = tree->top;

  while (reached != NULL && reached->kind == GW_TREE_QUESTION)
    {
      const GwTreeNode *next;

      if (reached->is_random)
        next = pick_for (instance, reached, is_acting);
      else if (G_UNLIKELY (is_aloud))
        next =
            gw_tree_follow (reached, gw_trace_evaluate (instance, reached->part, reached->value));
      else
        next = gw_tree_follow (reached, gw_expr_evaluate (reached->value, frame));
      if (next == NULL)
        break;
      reached = next;
    }
  return reached;
}

/* Only a nested tree ends: an agent's own goes on deciding. */
static GwStatus
finish (GwInstance *instance, GwStatus status)
{
  State *state = gw_instance_get_state (instance);

  state->ended = gw_instance_is_nested (instance);
  return state->ended ? status : GW_STATUS_RUNNING;
}

static void
trace_entries (GwInstance *instance,
               const GwTreeNode *node,
               const GwTreeNode *fork,
               gboolean is_end)
{
  if (node == fork)
    return;
  trace_entries (instance, node->parent, fork, FALSE);
  gw_trace_enter (instance, node->part, is_end ? GW_ACTIVE_INNERMOST : GW_ACTIVE_ON_THE_WAY);
}

/* Either may be NULL. What the two ways share is neither left nor entered, but for their ends. */
static void
trace_change (GwInstance *instance, const GwTreeNode *from, const GwTreeNode *to)
{
  const GwTreeNode *fork = from;

  for (; fork != NULL && (fork == from || fork == to || !leads_to (fork, to)); fork = fork->parent)
    gw_trace_leave (instance, fork->part);
  if (to != NULL)
    trace_entries (instance, to, fork, TRUE);
}

static void
enter (GwInstance *instance, const GwTreeNode *node)
{
  const GwTree *tree = gw_instance_get_data (instance);
  State *state = gw_instance_get_state (instance);

  g_clear_pointer (&state->task, gw_task_stop);
  if (G_UNLIKELY (*tree->is_traced) && node != state->reached)
    trace_change (instance, state->reached, node);
  state->reached = node;
  if (node->effects != NULL)
    gw_expr_evaluate (node->effects, gw_instance_get_frame (instance));
  if (node->call != NULL)
    state->task = gw_task_start (instance, node->call);
}

static GwStatus
decide_and_act (GwInstance *instance)
{
  const GwTree *tree = gw_instance_get_data (instance);
  State *state = gw_instance_get_state (instance);
  const GwTreeNode *node = decide (instance, TRUE);

  if (node == NULL)
    return finish (instance, GW_STATUS_FAILURE);
  if (node != state->reached || (node->call != NULL && state->task == NULL))
    enter (instance, node);
  if (state->task != NULL)
    return GW_STATUS_RUNNING;

  if (node->kind == GW_TREE_VALUE && tree->output_slot >= 0)
    {
      const GwFrame *frame = gw_instance_get_frame (instance);

      *frame->slots[tree->output_slot] = gw_expr_evaluate (node->value, frame);
    }
  return finish (instance, node->kind == GW_TREE_QUESTION ? GW_STATUS_FAILURE : GW_STATUS_SUCCESS);
}

static GwStatus
tick (GwInstance *instance, double seconds)
{
  State *state = gw_instance_get_state (instance);
  GwStatus status = decide_and_act (instance);

  if (state->task == NULL)
    return status;

  status = gw_task_tick (state->task, seconds);
  if (status == GW_STATUS_RUNNING)
    return status;

  g_clear_pointer (&state->task, gw_task_stop);
  return finish (instance, status);
}

static GwStatus
pass_event (GwInstance *instance, const GwEvent *event)
{
  State *state = gw_instance_get_state (instance);

  if (state->task != NULL)
    gw_task_send (state->task, event);
  return GW_STATUS_RUNNING;
}

static void
evaluate (GwInstance *instance, GwValue *outputs)
{
  const GwTreeNode *node = decide (instance, FALSE);

  if (node == NULL || node->kind == GW_TREE_QUESTION)
    outputs[0] = (GwValue){ GW_TYPE_NONE };
  else if (node->kind == GW_TREE_ACTION)
    outputs[0] = gw_value_string (node->title);
  else
    outputs[0] = gw_expr_evaluate (node->value, gw_instance_get_frame (instance));
}

static double
get_next_deadline (GwInstance *instance)
{
  const State *state = gw_instance_get_state (instance);

  return state->task != NULL ? gw_task_get_next_deadline (state->task) : INFINITY;
}

static void
halt (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);

  g_clear_pointer (&state->task, gw_task_stop);
  trace_change (instance, state->reached, NULL);
  state->reached = NULL;
}

static void
clear (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);

  g_clear_pointer (&state->task, gw_task_free);
}

static GVariant *
save (GwInstance *instance)
{
  const State *state = gw_instance_get_state (instance);
  const GwTreeNode *node = state->reached;

  return g_variant_new (SAVED_TYPE, node != NULL ? node->part->address : "",
                        node != NULL ? node->deed : "", state->ended,
                        state->task != NULL ? gw_task_save (state->task) : NULL);
}

/* Addresses count positions, so an edit may have moved the node, or put another in its place. */
static const GwTreeNode *
find_again (GwInstance *instance, const char *address, const char *deed)
{
  const GwTree *tree = gw_instance_get_data (instance);
  const GwPart *part = gw_program_find_part (gw_instance_get_program (instance), address);
  const GwTreeNode *node = part != NULL ? g_ptr_array_index (tree->nodes, part->index) : NULL;

  if (node == NULL || !g_str_equal (node->deed, deed))
    node = decide (instance, FALSE);
  return node != NULL && g_str_equal (node->deed, deed) ? node : NULL;
}

static gboolean
restore (GwInstance *instance, GVariant *saved)
{
  State *state = gw_instance_get_state (instance);
  g_autoptr (GVariant) task = NULL;
  const char *address;
  const char *deed;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (SAVED_TYPE)))
    return FALSE;

  g_variant_get (saved, "(&s&sbmv)", &address, &deed, &state->ended, &task);
  if (*address == '\0')
    return TRUE;

  state->reached = find_again (instance, address, deed);
  if (state->reached == NULL)
    return FALSE;
  if (task != NULL && state->reached->call != NULL)
    state->task = gw_task_restore (instance, state->reached->call, task);
  return TRUE;
}

/* NULL if the newer tree has no such node, or one that does something else. */
static const GwTreeNode *
find_successor (const GwProgram *program, const GwTree *tree, const GwTreeNode *old)
{
  const GwPart *part = gw_program_find_part (program, old->part->address);
  const GwTreeNode *node = part != NULL ? tree->nodes->pdata[part->index] : NULL;

  return node != NULL && g_str_equal (node->deed, old->deed) ? node : NULL;
}

static gboolean
fits (GwInstance *instance, const GwProgram *program, gconstpointer tree)
{
  const State *state = gw_instance_get_state (instance);
  const GwTreeNode *node =
      state->reached != NULL ? find_successor (program, tree, state->reached) : NULL;

  return state->reached == NULL || (node != NULL && gw_task_fits (state->task, node->call));
}

static void
upgrade (GwInstance *instance, gconstpointer former)
{
  State *state = gw_instance_get_state (instance);

  if (state->reached == NULL)
    return;
  state->reached = find_successor (gw_instance_get_program (instance),
                                   gw_instance_get_data (instance), state->reached);
  gw_task_upgrade (state->task, state->reached->call);
}

const GwUpgradeTable gw_tree_upgrade = { fits, upgrade };

static void
list_way (const GwTreeNode *node, GwActiveFunc func, gpointer user_data)
{
  if (node == NULL)
    return;

  list_way (node->parent, func, user_data);
  func (node->part, GW_ACTIVE_ON_THE_WAY, NULL, user_data);
}

static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const State *state = gw_instance_get_state (instance);

  if (state->reached == NULL)
    return;

  list_way (state->reached->parent, func, user_data);
  func (state->reached->part, state->ended ? GW_ACTIVE_FINAL : GW_ACTIVE_INNERMOST, state->task,
        user_data);
}

static void
explain_chance (GwInstance *instance, const GwTreeNode *node, const GwTreeNode *question)
{
  double share = 0;

  for (guint i = 0; i < question->branches->len; i++)
    {
      const GwTreeBranch *branch = &g_array_index (question->branches, GwTreeBranch, i);

      if (leads_to (branch->child, node))
        share = branch->high - branch->low;
    }

  g_autofree char *detail =
      g_strdup_printf (_ ("Not chosen: chance picks this branch %.3g%% of the time."), 100 * share);

  gw_trace_pass_over (instance, node->part, GW_REASON_OTHER, question->part, detail);
}

static void
explain (GwInstance *instance, const GwPart *part)
{
  const GwTree *tree = gw_instance_get_data (instance);
  const State *state = gw_instance_get_state (instance);
  const GwTreeNode *node = g_ptr_array_index (tree->nodes, part->index);
  const GwTreeNode *fork = node;

  if (node->value != NULL)
    gw_trace_evaluate (instance, part, node->value);
  while (fork != NULL && !leads_to (fork, state->reached))
    fork = fork->parent;
  if (fork == NULL || fork == node)
    return;

  if (fork->is_random)
    explain_chance (instance, node, fork);
  else
    gw_trace_pass_over (instance, part, GW_REASON_OTHER_ANSWER, fork->part, NULL);
}

const GwTraceTable gw_tree_trace = { .explain = explain };

static gsize
get_state_size (gconstpointer tree)
{
  return sizeof (State);
}

const GwBehaviourTable gw_tree_behaviour = {
  .compile = gw_tree_compile,
  .free_program = gw_tree_free,
  .get_state_size = get_state_size,
  .start = decide_and_act,
  .tick = tick,
  .event = pass_event,
  .evaluate = evaluate,
  .get_next_deadline = get_next_deadline,
  .halt = halt,
  .clear = clear,
  .save = save,
  .restore = restore,
  .list_active = list_active,
};
