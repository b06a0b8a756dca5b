/* Compiles transitions, and the defaults of compound and history states. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

static GStrv
split_words (const GwNode *node, const char *attribute)
{
  const char *text = gw_node_get (node, attribute);

  return g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);
}

static const char *
get_label (const GwFsmBuilder *builder, guint state)
{
  return builder->chart->states[state].part->label;
}

static guint
get_target (const GwFsmBuilder *builder, guint index)
{
  return g_array_index (builder->targets, guint, index);
}

/* A history stands for anything in its parent. */
static guint
get_extent (const GwFsmChart *chart, guint target)
{
  return gw_fsm_is_history (chart, target) ? chart->states[target].parent : target;
}

static int
compare_targets (gconstpointer a, gconstpointer b, gpointer chart)
{
  return (int) get_extent (chart, *(const guint *) a) -
         (int) get_extent (chart, *(const guint *) b);
}

/* `first` does not come after `second`. */
static gboolean
are_in_separate_regions (const GwFsmChart *chart, guint first, guint second)
{
  guint common = first;

  while (second >= chart->states[common].end)
    common = chart->states[common].parent;
  return common != first && chart->states[common].kind == GW_FSM_PARALLEL;
}

static gboolean
leads_into_off (const GwFsmBuilder *builder, const GwNode *node, const char *attribute)
{
  g_auto (GStrv) ids = split_words (node, attribute);

  for (guint i = 0; ids[i] != NULL; i++)
    if (g_hash_table_contains (builder->off_ids, ids[i]) &&
        gw_fsm_find_state (builder->chart, ids[i]) == 0)
      return TRUE;
  return FALSE;
}

/* The first <transition> from `node` on that is neither off nor leads to what is. */
static GwNode *
find_live (const GwFsmBuilder *builder, GwNode *node)
{
  while (node != NULL && (gw_node_is_off (node) || leads_into_off (builder, node, "target")))
    node = gw_node_get_next (node, "transition");
  return node;
}

/* The core reports the ids that name no state. */
static GwFsmRange
build_targets (GwFsmBuilder *builder, const GwNode *node, const char *attribute)
{
  GwFsmChart *chart = builder->chart;
  g_auto (GStrv) ids = split_words (node, attribute);
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (guint));
  guint first = builder->targets->len;
  guint previous = 0;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      guint state = gw_fsm_find_state (chart, ids[i]);

      if (state != 0)
        g_array_append_val (targets, state);
    }
  g_array_sort_with_data (targets, compare_targets, chart);

  for (guint i = 0; i < targets->len; i++)
    {
      guint state = g_array_index (targets, guint, i);

      if (state == previous)
        continue;
      if (previous != 0 &&
          !are_in_separate_regions (chart, get_extent (chart, previous), get_extent (chart, state)))
        gw_fsm_error (builder, node, attribute,
                      _ ("“%s” and “%s” cannot be entered together: they are not in separate "
                         "regions of a parallel state"),
                      get_label (builder, previous), get_label (builder, state));
      g_array_append_val (builder->targets, state);
      previous = state;
    }
  return (GwFsmRange){ first, builder->targets->len };
}

static gboolean
can_end (const GwFsmChart *chart, guint state)
{
  if (chart->states[state].kind == GW_FSM_PARALLEL ||
      !gw_fsm_range_is_empty (chart->states[state].invokes))
    return TRUE;

  GW_FSM_FOR_EACH_CHILD (child, chart, state)
    {
      if (chart->states[child].kind == GW_FSM_FINAL)
        return TRUE;
    }
  return FALSE;
}

static GwFsmRange
get_origins (const GwFsmChart *chart, guint state, const char *word)
{
  gboolean is_done = g_str_equal (word, "done");

  if (chart->datamodel->is_standard || !(is_done || g_str_equal (word, "failed")))
    return (GwFsmRange){ 0, chart->n_states };
  if (is_done && can_end (chart, state))
    return (GwFsmRange){ state, state + 1 };
  return (GwFsmRange){ state, chart->states[state].end };
}

static void
add_descriptor (GwFsmBuilder *builder, const GwNode *node, guint state, char *word)
{
  GwFsmDescriptor descriptor = { .origins = get_origins (builder->chart, state, word) };

  if (g_str_equal (word, "*") || g_str_equal (word, ".*"))
    *word = '\0';
  else if (g_str_has_suffix (word, ".*"))
    word[strlen (word) - 2] = '\0';

  if (strchr (word, ',') != NULL)
    gw_fsm_error (builder, node, "event", _ ("events are parted by spaces, not by commas"));
  else if (strchr (word, '*') != NULL)
    gw_fsm_error (builder, node, "event",
                  _ ("in an event, * stands alone or after the last dot, as in “hit.*”"));

  descriptor.name = gw_fsm_names_add (builder->chart->names, word);
  g_array_append_val (builder->descriptors, descriptor);
}

static GwFsmRange
build_descriptors (GwFsmBuilder *builder, const GwNode *node, guint state)
{
  g_auto (GStrv) words = split_words (node, "event");
  guint first = builder->descriptors->len;

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0')
      add_descriptor (builder, node, state, words[i]);
  return (GwFsmRange){ first, builder->descriptors->len };
}

static guint
find_fixed_domain (const GwFsmBuilder *builder, const GwFsmTransition *transition)
{
  GwFsmRange targets = transition->targets;

  if (gw_fsm_range_is_empty (targets))
    return GW_FSM_NONE;
  GW_FSM_FOR_RANGE (i, targets)
    {
      if (gw_fsm_is_history (builder->chart, get_target (builder, i)))
        return GW_FSM_NONE;
    }
  return gw_fsm_find_domain (builder->chart, transition, get_target (builder, targets.first),
                             get_target (builder, targets.end - 1));
}

static void
add_transition (GwFsmBuilder *builder, const GwNode *node, guint state)
{
  GwFsmChart *chart = builder->chart;
  const char *type = gw_fsm_get_text (builder, node, "type");
  GwFsmTransition transition = { .source = state };

  transition.part = gw_compiler_add_part (builder->compiler, node);
  transition.internal = type != NULL && g_ascii_strcasecmp (type, "internal") == 0;
  transition.descriptors = build_descriptors (builder, node, state);
  transition.condition = gw_fsm_build_code (builder, node, "cond", GW_FSM_CODE_CONDITION);
  transition.targets = build_targets (builder, node, "target");
  transition.steps = gw_fsm_build_steps (builder, node);
  transition.domain = find_fixed_domain (builder, &transition);
  g_array_append_val (builder->transitions, transition);

  if (!gw_fsm_range_is_empty (transition.descriptors))
    return;
  chart->has_eventless = TRUE;
  if (gw_fsm_get_text (builder, node, "cond") == NULL &&
      gw_fsm_get_text (builder, node, "target") == NULL)
    gw_fsm_error (builder, node, NULL, _ ("a transition needs an event, a condition or a target"));
}

/* `container` is the state itself, or a history's parent. */
static void
set_initial (
    GwFsmBuilder *builder, guint state, guint container, const GwNode *node, const char *attribute)
{
  GwFsmChart *chart = builder->chart;

  chart->states[state].initial = build_targets (builder, node, attribute);
  GW_FSM_FOR_RANGE (i, chart->states[state].initial)
    {
      guint target = get_target (builder, i);

      if (!gw_fsm_is_inside (chart, target, container))
        gw_fsm_error (builder, node, attribute,
                      _ ("“%s” cannot start in “%s”, which is not inside it"),
                      get_label (builder, container), get_label (builder, target));
      else if (state != container && get_extent (chart, target) == container)
        gw_fsm_error (builder, node, attribute,
                      _ ("a history cannot lead to a history of the same state"));
      else
        continue;

      /* The advice follows these, and must not be led round the chart. */
      chart->states[state].initial.end = i;
    }
}

/* `holder` is an <initial> or a <history>. */
static void
build_default_transition (GwFsmBuilder *builder, guint state, guint container, const GwNode *holder)
{
  const char *kind = gw_fsm_get_kind_label (holder);
  GwNode *node = find_live (builder, gw_node_get_child (holder, "transition"));

  if (node == NULL || find_live (builder, gw_node_get_next (node, "transition")) != NULL ||
      gw_fsm_get_text (builder, node, "target") == NULL)
    {
      gw_fsm_error (builder, holder, NULL, _ ("%s takes one transition, with a target"), kind);
      return;
    }
  if (gw_fsm_get_text (builder, node, "event") != NULL ||
      gw_fsm_get_text (builder, node, "cond") != NULL)
    gw_fsm_error (builder, node, NULL,
                  _ ("the transition of %s cannot have an event or a condition"), kind);

  set_initial (builder, state, container, node, "target");
  builder->chart->states[state].on_initial = gw_fsm_build_steps (builder, node);
}

static GwFsmRange
target_first_child (GwFsmBuilder *builder, guint state)
{
  guint first = builder->targets->len;

  GW_FSM_FOR_EACH_CHILD (child, builder->chart, state)
    {
      if (!gw_fsm_is_history (builder->chart, child))
        {
          g_array_append_val (builder->targets, child);
          break;
        }
    }
  return (GwFsmRange){ first, builder->targets->len };
}

static void
build_initial (GwFsmBuilder *builder, guint index)
{
  GwFsmState *state = &builder->chart->states[index];
  GwNode *node = state->part->node;
  GwNode *element = gw_fsm_get_element (node, "initial");
  GwNode *transition = gw_node_get_child (element, "transition");
  gboolean has_attribute = gw_fsm_get_text (builder, node, "initial") != NULL &&
                           !leads_into_off (builder, node, "initial");

  if (transition != NULL && find_live (builder, transition) == NULL)
    element = NULL;

  if (element != NULL &&
      (has_attribute || gw_fsm_skip_off (gw_node_get_next (element, "initial"), "initial") != NULL))
    gw_fsm_error (builder, element, NULL, _ ("“%s” says more than once where it starts"),
                  state->part->label);
  else if (element != NULL)
    build_default_transition (builder, index, index, element);
  else if (has_attribute)
    set_initial (builder, index, index, node, "initial");
  else
    state->initial = target_first_child (builder, index);
}

/* SCXML demands a transition here. Without one, it leads where its parent would start. */
static void
build_history_default (GwFsmBuilder *builder, guint index)
{
  GwFsmChart *chart = builder->chart;
  GwFsmState *history = &chart->states[index];
  const GwFsmState *parent = &chart->states[history->parent];
  GwNode *node = history->part->node;

  if (parent->kind == GW_FSM_ATOMIC)
    gw_fsm_error (builder, node, NULL, _ ("“%s” holds no states for this history to remember"),
                  parent->part->label);
  else if (find_live (builder, gw_node_get_child (node, "transition")) != NULL)
    build_default_transition (builder, index, history->parent, node);
  else if (!gw_fsm_range_is_empty (parent->initial) &&
           get_extent (chart, get_target (builder, parent->initial.first)) != history->parent)
    history->initial = parent->initial;
  else
    history->initial = target_first_child (builder, history->parent);
}

void
gw_fsm_build_transitions (GwFsmBuilder *builder, guint state)
{
  GwFsmChart *chart = builder->chart;
  guint first = builder->transitions->len;

  if (gw_fsm_is_history (chart, state))
    {
      build_history_default (builder, state);
      return;
    }

  if (chart->states[state].kind != GW_FSM_PARALLEL)
    build_initial (builder, state);
  GW_FSM_FOR_EACH_ELEMENT (node, chart->states[state].part->node, "transition")
  {
    if (!leads_into_off (builder, node, "target"))
      add_transition (builder, node, state);
  }
  chart->states[state].transitions = (GwFsmRange){ first, builder->transitions->len };
}
