/* Numbers a chart's states, and works out how much room an instance needs for them. */

#include "gw-fsm-builder.h"

#include <glib/gi18n-lib.h>

static gboolean
get_kind (const GwNode *node, GwFsmKind *kind)
{
  const char *type = gw_node_get (node, "type");

  if (gw_node_is (node, "state"))
    *kind = GW_FSM_ATOMIC;
  else if (gw_node_is (node, "parallel"))
    *kind = GW_FSM_PARALLEL;
  else if (gw_node_is (node, "final"))
    *kind = GW_FSM_FINAL;
  else if (!gw_node_is (node, "history"))
    return FALSE;
  else if (type != NULL && g_ascii_strcasecmp (type, "deep") == 0)
    *kind = GW_FSM_DEEP_HISTORY;
  else
    *kind = GW_FSM_SHALLOW_HISTORY;
  return TRUE;
}

static void
note_off (GwFsmBuilder *builder, const GwNode *node)
{
  const char *id = gw_fsm_get_text (builder, node, "id");
  GwFsmKind kind;

  if (!get_kind (node, &kind))
    return;
  if (id != NULL)
    g_hash_table_add (builder->off_ids, (gpointer) id);
  GW_FOR_EACH_CHILD (child, node, NULL)
    note_off (builder, child);
}

/* A history goes off with the last of the states that it would remember. */
static gboolean
are_all_states_off (const GwNode *parent)
{
  gboolean has_states = FALSE;

  GW_FOR_EACH_CHILD (child, parent, NULL)
    {
      GwFsmKind kind;

      if (!get_kind (child, &kind) || kind >= GW_FSM_SHALLOW_HISTORY)
        continue;
      if (!gw_node_is_off (child))
        return FALSE;
      has_states = TRUE;
    }
  return has_states;
}

static void
add_state (GwFsmBuilder *builder, GArray *states, const GwNode *node, guint parent, GwFsmKind kind)
{
  GwFsmState state = { .kind = kind, .parent = parent, .memory = GW_FSM_NONE };
  guint index = states->len;
  gboolean is_emptied = are_all_states_off (node);
  gboolean holds_states = FALSE;

  state.part = gw_compiler_add_part (builder->compiler, node);
  if (kind >= GW_FSM_SHALLOW_HISTORY)
    gw_compiler_exempt_part (builder->compiler, state.part);
  g_array_append_val (states, state);

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      GwFsmKind child_kind;

      if (is_emptied || gw_node_is_off (child))
        note_off (builder, child);
      else if (states->len <= GW_FSM_MAX_STATES + 1 && get_kind (child, &child_kind))
        {
          add_state (builder, states, child, index, child_kind);
          holds_states |= child_kind < GW_FSM_SHALLOW_HISTORY;
        }
    }

  if (index > 0 && (kind == GW_FSM_ATOMIC || kind == GW_FSM_PARALLEL))
    {
      GwFsmKind container = kind == GW_FSM_ATOMIC ? GW_FSM_COMPOUND : GW_FSM_PARALLEL;

      g_array_index (states, GwFsmState, index).kind = holds_states ? container : GW_FSM_ATOMIC;
    }
  g_array_index (states, GwFsmState, index).end = states->len;
}

static void
name_state (GwFsmBuilder *builder, guint index)
{
  GwFsmChart *chart = builder->chart;
  GwFsmState *state = &chart->states[index];
  const char *id = gw_fsm_get_text (builder, state->part->node, "id");

  if (id != NULL && !g_hash_table_contains (chart->ids, id))
    g_hash_table_insert (chart->ids, (gpointer) id, GUINT_TO_POINTER (index));

  if (state->kind == GW_FSM_COMPOUND || state->kind == GW_FSM_PARALLEL)
    {
      g_autofree char *name =
          g_strconcat ("done.state.", id != NULL ? id : state->part->address, NULL);

      state->done = gw_fsm_add_name (builder, name);
    }
}

/* A state's histories share one copy of the words of the active set that cover it. */
static void
give_memory (GwFsmChart *chart, guint index)
{
  GwFsmState *state = &chart->states[index];

  if (state->memory != GW_FSM_NONE)
    return;
  state->memory = chart->n_memory_words;
  chart->n_memory_words += (state->end - 1) / 64 - index / 64 + 1;
}

static guint
measure_width (const GwFsmChart *chart, guint state)
{
  guint width = 0;

  GW_FSM_FOR_EACH_CHILD (child, chart, state)
    {
      guint inner = measure_width (chart, child);

      width = chart->states[state].kind == GW_FSM_PARALLEL ? width + inner : MAX (width, inner);
    }
  return MAX (width, 1);
}

gboolean
gw_fsm_build_states (GwFsmBuilder *builder)
{
  GwFsmChart *chart = builder->chart;
  GArray *states = g_array_new (FALSE, FALSE, sizeof (GwFsmState));

  add_state (builder, states, builder->root, 0, GW_FSM_COMPOUND);
  chart->n_states = states->len;
  chart->states = (GwFsmState *) g_array_free (states, FALSE);
  if (chart->n_states - 1 > GW_FSM_MAX_STATES)
    {
      gw_fsm_error (builder, builder->root, NULL, _ ("a chart may have at most %d states"),
                    GW_FSM_MAX_STATES);
      return FALSE;
    }

  for (guint i = 1; i < chart->n_states; i++)
    {
      name_state (builder, i);
      if (gw_fsm_is_history (chart, i))
        give_memory (chart, chart->states[i].parent);
    }
  chart->n_words = (chart->n_states + 63) / 64;
  chart->width = measure_width (chart, 0);
  return TRUE;
}
