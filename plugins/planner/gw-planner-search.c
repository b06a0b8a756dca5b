/* The three methods differ only in how they rank the states that wait to be expanded. */

#include "gw-planner-task.h"

#include <math.h>

#define MAX_BYTES (G_GUINT64_CONSTANT (2) << 30)
#define FIRST_ROOM 32

typedef struct
{
  double cost;
  guint32 parent;
  guint32 move : 31;
  guint32 is_expanded : 1;
} Node;

/* The least rank comes first, then the least estimate, then the state that was found first. */
typedef struct
{
  double rank;
  float estimate;
  guint32 state;
} Entry;

struct GwPlanSearch
{
  GwPlanModel *model;
  GwPlanQuery query;
  GwPlanResult result;
  GwPlanTask task;
  GwPlanEstimator *estimator;
  gboolean is_prepared;

  guint room; /* for states; the table has twice as many places */
  Node *nodes;
  guint64 *words;
  guint64 *table; /* a hash in the upper half, and a state counting from 1 in the lower */
  Entry *heap;
  gsize heap_length;
  gsize heap_room;

  guint64 *here; /* these three are one block */
  guint64 *next;
  guint64 *matches; /* a bit for each move */
  GwPlanValue *next_values;
};

static inline gboolean
precedes (const Entry *a, const Entry *b)
{
  if (a->rank != b->rank)
    return a->rank < b->rank;
  return a->estimate != b->estimate ? a->estimate < b->estimate : a->state < b->state;
}

static void
push (GwPlanSearch *search, Entry entry)
{
  gsize place = search->heap_length++;

  if (search->heap_length > search->heap_room)
    {
      search->heap_room = MAX (search->heap_room * 2, FIRST_ROOM);
      search->heap = g_renew (Entry, search->heap, search->heap_room);
    }
  for (; place > 0 && precedes (&entry, &search->heap[(place - 1) / 2]); place = (place - 1) / 2)
    search->heap[place] = search->heap[(place - 1) / 2];
  search->heap[place] = entry;
}

static void
pop (GwPlanSearch *search)
{
  Entry *heap = search->heap;
  gsize length = --search->heap_length;
  Entry last = heap[length];
  gsize place = 0;

  for (gsize child = 1; child < length; place = child, child = child * 2 + 1)
    {
      child += child + 1 < length && precedes (&heap[child + 1], &heap[child]);
      if (!precedes (&heap[child], &last))
        break;
      heap[place] = heap[child];
    }
  heap[place] = last;
}

static inline guint32
hash_state (const guint64 *words, guint count)
{
  guint64 hash = 0;

  for (guint i = 0; i < count; i++)
    {
      hash = (hash ^ words[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      hash ^= hash >> 29;
    }
  return (hash * G_GUINT64_CONSTANT (0xd6e8feb86659fd93)) >> 32;
}

static inline gboolean
are_same (const guint64 *a, const guint64 *b, guint count)
{
  for (guint i = 0; i < count; i++)
    if (a[i] != b[i])
      return FALSE;
  return TRUE;
}

/* Where `next` is in the table, or the empty place for it. */
static inline guint64 *
look_up (const GwPlanSearch *search, guint32 hash)
{
  gsize n_words = search->task.n_words;
  guint mask = search->room * 2 - 1;

  for (guint i = hash & mask;; i = (i + 1) & mask)
    {
      guint64 item = search->table[i];

      if (item == 0 ||
          (item >> 32 == hash &&
           are_same (search->words + ((guint32) item - 1) * n_words, search->next, n_words)))
        return &search->table[i];
    }
}

static gboolean
grow (GwPlanSearch *search)
{
  gsize room = MAX (search->room * 2, FIRST_ROOM);
  gsize n_words = search->task.n_words;
  gsize mask = room * 2 - 1;

  if (room * (sizeof (Node) + sizeof (Entry) + (n_words + 2) * sizeof (guint64)) > MAX_BYTES)
    return FALSE;

  guint64 *table = g_new0 (guint64, room * 2);

  for (gsize i = 0; i < (gsize) search->room * 2; i++)
    if (search->table[i] != 0)
      {
        gsize place = (search->table[i] >> 32) & mask;

        while (table[place] != 0)
          place = (place + 1) & mask;
        table[place] = search->table[i];
      }
  g_free (search->table);
  search->table = table;
  search->nodes = g_renew (Node, search->nodes, room);
  search->words = g_renew (guint64, search->words, room * n_words);
  search->room = room;
  return TRUE;
}

static void
unpack (const GwPlanTask *task, const guint64 *words, GwPlanValue *values)
{
  for (const GwPlanField *field = task->fields; field < task->fields + task->n_fields; field++)
    values[field->slot] =
        field->least + (GwPlanValue) ((words[field->word] & field->mask) >> field->shift);
}

/* Takes note of a way to `next`. */
static void
reach (GwPlanSearch *search, Node node)
{
  GwPlanResult *result = &search->result;
  GwPlanMethod method = search->query.method;
  gsize n_words = search->task.n_words;
  guint32 hash = hash_state (search->next, n_words);
  guint64 *place = look_up (search, hash);
  Entry entry = { .state = (guint32) *place - 1 };

  if (*place == 0)
    {
      if (result->n_states >= search->query.limit)
        {
          result->status = GW_PLAN_GAVE_UP;
          return;
        }
      entry.state = result->n_states++;
      *place = (guint64) hash << 32 | result->n_states;
      memcpy (search->words + entry.state * n_words, search->next, n_words * sizeof (guint64));
    }
  else if (method != GW_PLAN_ASTAR || node.cost >= search->nodes[entry.state].cost ||
           search->nodes[entry.state].is_expanded)
    return;

  search->nodes[entry.state] = node;
  if (method == GW_PLAN_ASTAR)
    {
      if (search->task.checks_need_values)
        unpack (&search->task, search->next, search->next_values);

      double estimate = gw_plan_estimate (search->estimator, search->next, search->next_values);

      entry.rank = node.cost + estimate;
      entry.estimate = (float) MIN (estimate, FLT_MAX);
    }
  else if (method == GW_PLAN_DEPTH_FIRST)
    entry.rank = -(double) result->n_expanded;
  push (search, entry);

  if (result->n_states == search->room && !grow (search))
    {
      result->status = GW_PLAN_GAVE_UP;
      result->is_too_big = TRUE;
    }
}

static inline void
match_moves (GwPlanSearch *search, int index)
{
  const GwPlanTask *task = &search->task;

  for (; index >= 0; index = task->moves[index].next)
    {
      const GwPlanMove *move = &task->moves[index];
      const GwPlanPattern *tests = &g_array_index (task->patterns, GwPlanPattern, move->patterns);
      guint64 all = 1;

      for (guint i = 0; i < move->n_tests; i++)
        all &= gw_plan_pattern_matches (&tests[i], search->here);
      search->matches[index / 64] |= all << (index % 64);
    }
}

static gboolean
work_out_effects (GwPlanSearch *search, const GwPlanMove *move, const GwPlanValue *arguments)
{
  GwPlanTask *task = &search->task;
  GwPlanChange undo[GW_PLAN_MAX_EFFECTS];
  int count = gw_plan_effects_apply (move->candidate->op->effects, arguments, task->values, undo);

  for (int i = 0; i < count; i++)
    if (task->field_of_slot[undo[i].slot] >= 0)
      {
        const GwPlanField *field = &task->fields[task->field_of_slot[undo[i].slot]];

        search->next[field->word] = (search->next[field->word] & ~field->mask) |
                                    gw_plan_field_encode (field, task->values[field->slot]);
      }
  gw_plan_effects_undo (task->values, undo, count);
  return count >= 0;
}

/* The move's patterns match `here`. */
static void
try_move (GwPlanSearch *search, guint32 state, guint index)
{
  const GwPlanTask *task = &search->task;
  const GwPlanMove *move = &task->moves[index];
  const GwPlanPattern *writes =
      &g_array_index (task->patterns, GwPlanPattern, move->patterns + move->n_tests);
  double cost = move->cost;

  for (guint i = 0; i < task->n_words; i++)
    search->next[i] = search->here[i];

  if (task->moves_need_values)
    {
      const GwPlanValue *arguments = gw_plan_task_get_arguments (task, move->candidate);

      for (guint i = 0; i < move->n_terms; i++)
        if (gw_plan_term_evaluate (task->terms->pdata[move->terms + i], arguments, task->values) ==
            0)
          return;
      if ((move->cost_varies &&
           !gw_plan_operator_get_cost (move->candidate->op, arguments, task->values, &cost)) ||
          (move->effects_vary && !work_out_effects (search, move, arguments)))
        return;
    }

  for (guint i = 0; i < move->n_writes; i++)
    search->next[writes[i].word] =
        (search->next[writes[i].word] & ~writes[i].mask) | writes[i].bits;
  reach (search, (Node){ search->nodes[state].cost + cost, state, index });
}

/* The first goal that holds `here`, or NULL. */
static const GwPlanGoal *
find_met_goal (GwPlanSearch *search)
{
  const GwPlanTask *task = &search->task;
  GwPlanCheck *check = (GwPlanCheck *) task->checks->data;

  for (guint i = 0; i < task->targets->len; i++)
    {
      const GwPlanTarget *target = &g_array_index (task->targets, GwPlanTarget, i);
      gboolean all = TRUE;

      for (guint j = 0; j < target->n_checks; j++, check++)
        {
          gboolean holds =
              gw_plan_is_met (&check->pattern, check->clause, search->here, task->values);

          check->has_held |= holds;
          all &= holds;
        }
      if (all)
        return target->goal;
    }
  return NULL;
}

static void
end_with_plan (GwPlanSearch *search, guint32 last)
{
  GwPlanResult *result = &search->result;
  const Node *nodes = search->nodes;

  result->status = GW_PLAN_FOUND;
  result->cost = nodes[last].cost;
  for (guint32 state = last; state != 0; state = nodes[state].parent)
    result->n_steps++;
  result->steps = g_new (GwPlanStep, result->n_steps + 1);
  for (guint32 state = last, i = result->n_steps; state != 0; state = nodes[state].parent)
    result->steps[--i] = search->task.moves[nodes[state].move].candidate->step;
}

static int
compare_obstacles (gconstpointer a, gconstpointer b)
{
  return (int) ((const GwPlanObstacle *) a)->goal->index -
         (int) ((const GwPlanObstacle *) b)->goal->index;
}

static void
end_with_none (GwPlanSearch *search)
{
  GwPlanTask *task = &search->task;

  for (guint i = 0; task->checks != NULL && i < task->checks->len; i++)
    {
      const GwPlanCheck *check = &g_array_index (task->checks, GwPlanCheck, i);

      if (!check->has_held)
        g_array_append_vals (task->obstacles, &(GwPlanObstacle){ check->goal, check->clause }, 1);
    }
  g_array_sort (task->obstacles, compare_obstacles);
  search->result.status = GW_PLAN_NONE;
  search->result.n_obstacles = task->obstacles->len;
  search->result.obstacles = (GwPlanObstacle *) task->obstacles->data;
}

static void
expand (GwPlanSearch *search, guint32 state)
{
  GwPlanTask *task = &search->task;
  GwPlanResult *result = &search->result;
  gsize n_words = task->n_words;

  result->n_expanded++;
  search->nodes[state].is_expanded = TRUE;
  memcpy (search->here, search->words + state * n_words, n_words * sizeof (guint64));
  if (task->moves_need_values || task->checks_need_values)
    unpack (task, search->here, task->values);

  result->goal = find_met_goal (search);
  if (result->goal != NULL)
    {
      end_with_plan (search, state);
      return;
    }

  match_moves (search, task->triggers[n_words * 64]);
  for (gsize i = 0; i < n_words; i++)
    for (guint64 bits = search->here[i]; bits != 0; bits &= bits - 1)
      match_moves (search, task->triggers[i * 64 + __builtin_ctzll (bits)]);

  /* In the file's order, so that ties go to the earlier operator. */
  for (guint i = 0; i * 64 < task->n_moves; i++)
    {
      for (guint64 bits = search->matches[i]; bits != 0 && result->status == GW_PLAN_SEARCHING;
           bits &= bits - 1)
        try_move (search, state, i * 64 + __builtin_ctzll (bits));
      search->matches[i] = 0;
    }
}

static void
prepare (GwPlanSearch *search)
{
  GwPlanTask *task = &search->task;

  search->is_prepared = TRUE;
  if (!gw_plan_task_ground (task))
    {
      search->result.status = GW_PLAN_GAVE_UP;
      search->result.is_too_big = TRUE;
      return;
    }
  gw_plan_task_prune (task);
  if (task->targets->len == 0)
    {
      end_with_none (search);
      return;
    }
  gw_plan_task_pack (task);
  if (search->query.method == GW_PLAN_ASTAR)
    search->estimator = gw_plan_estimator_new (task);

  search->here = g_new0 (guint64, task->n_words * 2 + task->n_moves / 64 + 1);
  search->next = search->here + task->n_words;
  search->matches = search->next + task->n_words;
  if (task->checks_need_values)
    search->next_values = gw_plan_state_copy (search->model, task->values);
  memcpy (search->next, task->start, task->n_words * sizeof (guint64));
  grow (search);
  reach (search, (Node){ 0 });
}

GwPlanStatus
gw_plan_search_run (GwPlanSearch *search, guint budget)
{
  GwPlanResult *result = &search->result;

  if (!search->is_prepared)
    prepare (search);

  for (; budget > 0 && result->status == GW_PLAN_SEARCHING; budget--)
    {
      guint32 state = search->heap[0].state;

      pop (search);
      expand (search, state);
      /* A state that was reached again more cheaply has left an entry behind. */
      while (search->heap_length > 0 && search->nodes[search->heap[0].state].is_expanded)
        pop (search);
      if (search->heap_length == 0 && result->status == GW_PLAN_SEARCHING)
        end_with_none (search);
    }
  return result->status;
}

GwPlanSearch *
gw_plan_search_new (GwPlanModel *model, const GwPlanQuery *query)
{
  GwPlanSearch *search = g_new0 (GwPlanSearch, 1);

  search->model = gw_plan_model_ref (model);
  search->query = *query;
  search->query.start = NULL;
  search->query.barred = g_memdup2 (query->barred, query->n_barred * sizeof (GwPlanStep));
  search->task.model = model;
  search->task.query = &search->query;
  search->task.values = gw_plan_state_copy (model, query->start);
  return search;
}

void
gw_plan_search_free (GwPlanSearch *search)
{
  if (search == NULL)
    return;

  gw_plan_estimator_free (search->estimator);
  gw_plan_task_clear (&search->task);
  gw_plan_model_unref (search->model);
  g_free ((gpointer) search->query.barred);
  g_free (search->result.steps);
  g_free (search->nodes);
  g_free (search->words);
  g_free (search->table);
  g_free (search->heap);
  g_free (search->here);
  g_free (search->next_values);
  g_free (search);
}

const GwPlanResult *
gw_plan_search_get_result (const GwPlanSearch *search)
{
  return &search->result;
}
