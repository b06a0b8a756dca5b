/* Warns of states that cannot be reached, and of transitions that cannot be taken. */

#include "gw-fsm-builder.h"

#include <glib/gi18n-lib.h>

/* The search takes every condition to be possible, so what it misses is truly out of reach. */
typedef struct
{
  const GwFsmChart *chart;
  guint64 *reached;
  guint64 *started; /* entered by default */
  GArray *pending;
} Search;

static void start (Search *search, guint state);

static void
reach (Search *search, guint state)
{
  if (gw_fsm_bits_has (search->reached, state))
    return;
  gw_fsm_bits_add (search->reached, state);
  g_array_append_val (search->pending, state);
}

static void
start_regions (Search *search, guint parallel, guint except)
{
  GW_FSM_FOR_EACH_CHILD (child, search->chart, parallel)
    {
      if (child != except && !gw_fsm_is_history (search->chart, child))
        start (search, child);
    }
}

static void
enter (Search *search, GwFsmRange targets, guint domain)
{
  const GwFsmState *states = search->chart->states;

  GW_FSM_FOR_RANGE (i, targets)
    {
      guint state = search->chart->targets[i];

      start (search, state);
      for (; states[state].parent > domain; state = states[state].parent)
        {
          reach (search, states[state].parent);
          if (states[states[state].parent].kind == GW_FSM_PARALLEL)
            start_regions (search, states[state].parent, state);
        }
    }
}

static void
start (Search *search, guint state)
{
  const GwFsmChart *chart = search->chart;

  if (gw_fsm_bits_has (search->started, state))
    return;
  gw_fsm_bits_add (search->started, state);
  reach (search, state);

  /* Where the start is in error, it may be meant to be anywhere. */
  if (chart->states[state].kind == GW_FSM_PARALLEL ||
      gw_fsm_range_is_empty (chart->states[state].initial))
    start_regions (search, state, 0);
  else
    enter (search, chart->states[state].initial,
           gw_fsm_is_history (chart, state) ? chart->states[chart->states[state].parent].parent
                                            : state);
}

static void
warn_of_unreachable (GwFsmBuilder *builder)
{
  const GwFsmChart *chart = builder->chart;
  g_autofree guint64 *sets = g_new0 (guint64, 2 * chart->n_words);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));
  Search search = { chart, sets, sets + chart->n_words, pending };

  start (&search, 0);
  for (guint next = 0; next < pending->len; next++)
    {
      guint state = g_array_index (pending, guint, next);

      GW_FSM_FOR_RANGE (i, chart->states[state].transitions)
        {
          guint domain = chart->transitions[i].domain;

          enter (&search, chart->transitions[i].targets, domain != GW_FSM_NONE ? domain : 0);
        }
    }

  for (guint i = 1; i < chart->n_states; i++)
    if (!gw_fsm_bits_has (search.reached, i) &&
        gw_fsm_bits_has (search.reached, chart->states[i].parent))
      gw_fsm_warn (builder, chart->states[i].part->node, NULL, _ ("“%s” can never be reached"),
                   chart->states[i].part->label);
}

/* `claims` maps what triggers a state's transitions to the first that it triggers. */
static char *
make_claim (guint name, gboolean own_endings_only, const char *condition)
{
  return g_strdup_printf ("%u %d %s", name, own_endings_only, condition != NULL ? condition : "");
}

static GwNode *
find_claim (GHashTable *claims, guint name, gboolean own_endings_only, const char *condition)
{
  g_autofree char *claim = make_claim (name, own_endings_only, condition);
  GwNode *node = g_hash_table_lookup (claims, claim);

  if (node == NULL && condition != NULL)
    node = find_claim (claims, name, own_endings_only, NULL);
  if (node == NULL && own_endings_only)
    node = find_claim (claims, name, FALSE, condition);
  return node;
}

static void
add_claim (GHashTable *claims, char *claim, GwNode *node)
{
  if (g_hash_table_contains (claims, claim))
    g_free (claim);
  else
    g_hash_table_insert (claims, claim, node);
}

static GwNode *
find_shadow (const GwFsmChart *chart,
             GHashTable *claims,
             const GwFsmTransition *transition,
             const char *condition)
{
  /* An eventless transition with no condition leaves no time for any event. */
  GwNode *shadow = find_claim (claims, GW_FSM_NONE, FALSE,
                               gw_fsm_range_is_empty (transition->descriptors) ? condition : NULL);

  if (shadow != NULL)
    return shadow;

  GW_FSM_FOR_RANGE (i, transition->descriptors)
    {
      guint name = chart->descriptors[i].name;

      shadow = find_claim (claims, name, chart->descriptors[i].origins.first != 0, condition);
      while (shadow == NULL && name != GW_FSM_ANY_NAME)
        {
          name = gw_fsm_names_get_broader (chart->names, name);
          shadow = find_claim (claims, name, FALSE, condition);
        }
      if (shadow == NULL)
        break;
    }
  return shadow;
}

static void
warn_of_shadowed (GwFsmBuilder *builder, guint state)
{
  const GwFsmChart *chart = builder->chart;
  g_autoptr (GHashTable) claims = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  GW_FSM_FOR_RANGE (i, chart->states[state].transitions)
    {
      const GwFsmTransition *transition = &chart->transitions[i];
      GwNode *node = transition->part->node;
      const char *condition = gw_fsm_get_text (builder, node, "cond");
      GwNode *shadow = find_shadow (chart, claims, transition, condition);

      if (shadow != NULL)
        gw_fsm_warn (builder, node, NULL,
                     _ ("this transition is never taken: an earlier one from “%s”, on line %u, "
                        "always comes first"),
                     chart->states[state].part->label, gw_node_get_line (shadow));

      if (gw_fsm_range_is_empty (transition->descriptors))
        add_claim (claims, make_claim (GW_FSM_NONE, FALSE, condition), node);
      GW_FSM_FOR_RANGE (j, transition->descriptors)
        {
          const GwFsmDescriptor *descriptor = &chart->descriptors[j];

          add_claim (claims,
                     make_claim (descriptor->name, descriptor->origins.first != 0, condition),
                     node);
        }
    }
}

void
gw_fsm_advise (GwFsmBuilder *builder)
{
  if (builder->chart->n_states == 1)
    gw_fsm_warn (builder, builder->root, NULL, _ ("this chart has no states, so it does nothing"));

  warn_of_unreachable (builder);
  for (guint i = 1; i < builder->chart->n_states; i++)
    warn_of_shadowed (builder, i);
}
