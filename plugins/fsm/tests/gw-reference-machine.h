/* A plain transcription of appendix D of the SCXML recommendation, which works on the document
 * with lists. */

#pragma once

#include "gw-state-sets.h"

#include <stdio.h>

typedef struct
{
  GwNode *root;
  Set *states; /* in document order */
  GHashTable *ids;
  Set *configuration;
  GHashTable *history_value;
  GQueue internal_queue;
  GwNode *final;
  int fuel; /* the chart's one variable, which every loop uses up */
  GString *journal;

  Set *to_enter;
  Set *for_default_entry;
  GHashTable *default_history_content;
} Reference;

static inline Set *
in_document_order (Reference *r, const Set *set)
{
  Set *sorted = g_ptr_array_new ();

  FOR_EACH (state, r->states)
    if (has (set, state))
      g_ptr_array_add (sorted, state);
  return sorted;
}

static inline Set *
resolve (Reference *r, const char *text)
{
  g_auto (GStrv) ids = g_strsplit (text != NULL ? text : "", " ", -1);
  Set *states = g_ptr_array_new ();

  for (guint i = 0; ids[i] != NULL; i++)
    add (states, g_hash_table_lookup (r->ids, ids[i]));
  return states;
}

static inline GwNode *
get_initial_transition (const GwNode *state)
{
  return gw_node_get_child (gw_node_get_child (state, "initial"), "transition");
}

static inline Set *
get_initial_targets (Reference *r, const GwNode *state)
{
  Set *children;

  if (get_initial_transition (state) != NULL)
    return resolve (r, gw_node_get (get_initial_transition (state), "target"));
  if (gw_node_get (state, "initial") != NULL)
    return resolve (r, gw_node_get (state, "initial"));
  children = get_child_states (state);
  g_ptr_array_set_size (children, 1);
  return children;
}

static inline void
execute_content (Reference *r, const GwNode *holder)
{
  GW_FOR_EACH_CHILD (step, holder, NULL)
    {
      char word[32];

      if (gw_node_is (step, "raise"))
        g_queue_push_tail (&r->internal_queue, g_strdup (gw_node_get (step, "event")));
      else if (gw_node_is (step, "assign"))
        r->fuel--;
      else if (sscanf (gw_node_get (step, NULL), "note('%31[^']", word) == 1)
        write_word (r->journal, "", word);
    }
}

static inline gboolean
condition_match (Reference *r, const GwNode *transition)
{
  const char *condition = gw_node_get (transition, "cond");
  g_autoptr (Set) states = NULL;
  char id[32];

  if (r->fuel <= 0)
    return FALSE;
  if (sscanf (condition, "fuel > 0 and In('%31[^']", id) != 1)
    return TRUE;
  states = resolve (r, id);
  return has (r->configuration, states->pdata[0]);
}

static inline gboolean
name_match (const char *descriptors, const char *event)
{
  g_auto (GStrv) words = NULL;
  g_autofree char *dotted = NULL;

  if (descriptors == NULL || event == NULL)
    return descriptors == event;

  words = g_strsplit (descriptors, " ", -1);
  dotted = g_strconcat (event, ".", NULL);
  for (guint i = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], "*") ||
        (g_str_has_prefix (dotted, words[i]) && dotted[strlen (words[i])] == '.'))
      return TRUE;
  return FALSE;
}

static inline Set *
get_effective_targets (Reference *r, const GwNode *transition)
{
  g_autoptr (Set) written = resolve (r, gw_node_get (transition, "target"));
  Set *targets = g_ptr_array_new ();

  FOR_EACH (state, written)
    {
      Set *value = g_hash_table_lookup (r->history_value, state);

      if (!gw_node_is (state, "history"))
        add (targets, state);
      else if (value != NULL)
        g_ptr_array_extend (targets, value, NULL, NULL);
      else
        g_ptr_array_extend_and_steal (
            targets, get_effective_targets (r, gw_node_get_child (state, "transition")));
    }
  return targets;
}

static inline GwNode *
get_transition_domain (Reference *r, const GwNode *transition)
{
  g_autoptr (Set) targets = get_effective_targets (r, transition);
  GwNode *source = gw_node_get_parent (transition);
  GwNode *ancestor = gw_node_get_parent (source);

  if (targets->len == 0)
    return NULL;
  if (g_strcmp0 (gw_node_get (transition, "type"), "internal") == 0 && is_compound (source) &&
      are_all_descendants (targets, source))
    return source;
  while (!is_compound (ancestor) || !are_all_descendants (targets, ancestor))
    ancestor = gw_node_get_parent (ancestor);
  return ancestor;
}

static inline Set *
compute_exit_set (Reference *r, const GwNode *transition)
{
  GwNode *domain = get_transition_domain (r, transition);
  Set *states = g_ptr_array_new ();

  FOR_EACH (state, r->configuration)
    if (domain != NULL && is_descendant (state, domain))
      g_ptr_array_add (states, state);
  return states;
}

static inline gboolean
exit_sets_intersect (Reference *r, const GwNode *t1, const GwNode *t2)
{
  g_autoptr (Set) exits1 = compute_exit_set (r, t1);
  g_autoptr (Set) exits2 = compute_exit_set (r, t2);

  FOR_EACH (state, exits1)
    if (has (exits2, state))
      return TRUE;
  return FALSE;
}

static inline Set *
remove_conflicting_transitions (Reference *r, const Set *enabled)
{
  Set *filtered = g_ptr_array_new ();

  FOR_EACH (t1, enabled)
    {
      g_autoptr (Set) to_remove = g_ptr_array_new ();
      gboolean preempted = FALSE;

      FOR_EACH (t2, filtered)
        {
          if (!exit_sets_intersect (r, t1, t2))
            continue;
          if (is_descendant (gw_node_get_parent (t1), gw_node_get_parent (t2)))
            add (to_remove, t2);
          else
            preempted = TRUE;
        }
      if (preempted)
        continue;
      FOR_EACH (t3, to_remove)
        g_ptr_array_remove (filtered, t3);
      add (filtered, t1);
    }
  return filtered;
}

static inline GwNode *
find_transition (Reference *r, GwNode *state, const char *event)
{
  for (; state != NULL; state = gw_node_get_parent (state))
    GW_FOR_EACH_CHILD (transition, state, "transition")
      if (name_match (gw_node_get (transition, "event"), event) && condition_match (r, transition))
        return transition;
  return NULL;
}

static inline Set *
select_transitions (Reference *r, const char *event)
{
  g_autoptr (Set) states = in_document_order (r, r->configuration);
  g_autoptr (Set) enabled = g_ptr_array_new ();

  FOR_EACH (state, states)
    if (is_atomic (state) && find_transition (r, state, event) != NULL)
      add (enabled, find_transition (r, state, event));
  return remove_conflicting_transitions (r, enabled);
}

static inline void
exit_states (Reference *r, const Set *states)
{
  g_autoptr (Set) sorted = in_document_order (r, states);

  FOR_EACH (state, sorted)
    GW_FOR_EACH_CHILD (history, state, "history")
      {
        gboolean deep = g_str_equal (gw_node_get (history, "type"), "deep");
        Set *value = g_ptr_array_new ();

        FOR_EACH (active, r->configuration)
          if (deep ? is_atomic (active) && is_descendant (active, state)
                   : gw_node_get_parent (active) == state)
            add (value, active);
        g_hash_table_insert (r->history_value, history, value);
      }

  for (guint i = sorted->len; i-- > 0;)
    {
      GW_FOR_EACH_CHILD (block, sorted->pdata[i], "onexit")
        execute_content (r, block);
      g_ptr_array_remove (r->configuration, sorted->pdata[i]);
    }
}

static inline void add_descendant_states (Reference *r, GwNode *state);

static inline void
add_regions (Reference *r, GwNode *parallel)
{
  g_autoptr (Set) children = get_child_states (parallel);

  FOR_EACH (child, children)
    if (!has_descendant (r->to_enter, child))
      add_descendant_states (r, child);
}

static inline void
add_ancestor_states (Reference *r, GwNode *state, GwNode *ancestor)
{
  for (GwNode *above = gw_node_get_parent (state); above != ancestor;
       above = gw_node_get_parent (above))
    {
      add (r->to_enter, above);
      if (gw_node_is (above, "parallel"))
        add_regions (r, above);
    }
}

static inline void
add_states (Reference *r, const Set *states, GwNode *ancestor)
{
  FOR_EACH (state, states)
    add_descendant_states (r, state);
  FOR_EACH (state, states)
    add_ancestor_states (r, state, ancestor);
}

static inline void
add_descendant_states (Reference *r, GwNode *state)
{
  GwNode *parent = gw_node_get_parent (state);
  g_autoptr (Set) targets = NULL;

  if (g_hash_table_contains (r->history_value, state))
    add_states (r, g_hash_table_lookup (r->history_value, state), parent);
  else if (gw_node_is (state, "history"))
    {
      GwNode *transition = gw_node_get_child (state, "transition");

      g_hash_table_insert (r->default_history_content, parent, transition);
      targets = resolve (r, gw_node_get (transition, "target"));
      add_states (r, targets, parent);
    }
  else if (is_compound (state))
    {
      add (r->to_enter, state);
      add (r->for_default_entry, state);
      targets = get_initial_targets (r, state);
      add_states (r, targets, state);
    }
  else
    {
      add (r->to_enter, state);
      add_regions (r, state);
    }
}

static inline gboolean
is_in_final_state (Reference *r, const GwNode *state)
{
  g_autoptr (Set) children = get_child_states (state);

  FOR_EACH (child, children)
    {
      if (is_compound (state) && gw_node_is (child, "final") && has (r->configuration, child))
        return TRUE;
      if (!is_compound (state) && !is_in_final_state (r, child))
        return FALSE;
    }
  return gw_node_is (state, "parallel");
}

static inline void
raise_done (Reference *r, const GwNode *state)
{
  GwNode *parent = gw_node_get_parent (state);

  g_queue_push_tail (&r->internal_queue,
                     g_strconcat ("done.state.", gw_node_get (state, "id"), NULL));
  /* Section 3.4, where the appendix stops at the first parallel state. */
  if (gw_node_is (parent, "parallel") && is_in_final_state (r, parent))
    raise_done (r, parent);
}

static inline void
enter_states (Reference *r)
{
  g_autoptr (Set) sorted = in_document_order (r, r->to_enter);

  FOR_EACH (state, sorted)
    {
      add (r->configuration, state);
      GW_FOR_EACH_CHILD (block, state, "onentry")
        execute_content (r, block);
      if (has (r->for_default_entry, state))
        execute_content (r, get_initial_transition (state));
      execute_content (r, g_hash_table_lookup (r->default_history_content, state));

      if (gw_node_is (state, "final") && gw_node_get_parent (state) == r->root)
        r->final = state;
      else if (gw_node_is (state, "final"))
        raise_done (r, gw_node_get_parent (state));
    }
  g_ptr_array_set_size (r->to_enter, 0);
  g_ptr_array_set_size (r->for_default_entry, 0);
  g_hash_table_remove_all (r->default_history_content);
}

static inline gboolean
microstep (Reference *r, const char *event)
{
  g_autoptr (Set) transitions = select_transitions (r, event);
  g_autoptr (Set) to_exit = g_ptr_array_new ();

  FOR_EACH (transition, transitions)
    g_ptr_array_extend_and_steal (to_exit, compute_exit_set (r, transition));
  exit_states (r, to_exit);

  FOR_EACH (transition, transitions)
    execute_content (r, transition);

  FOR_EACH (transition, transitions)
    {
      g_autoptr (Set) written = resolve (r, gw_node_get (transition, "target"));
      g_autoptr (Set) effective = get_effective_targets (r, transition);

      FOR_EACH (state, written)
        add_descendant_states (r, state);
      FOR_EACH (state, effective)
        add_ancestor_states (r, state, get_transition_domain (r, transition));
    }
  enter_states (r);
  return transitions->len > 0;
}

/* Starts the chart for a NULL event. Returns what chart_report() should. */
static inline char *
macrostep (Reference *r, const char *external)
{
  g_autoptr (Set) states = external == NULL ? get_initial_targets (r, r->root) : NULL;
  g_autoptr (Set) active = NULL;

  r->journal = g_string_new (NULL);
  if (external == NULL)
    {
      add_states (r, states, r->root);
      enter_states (r);
    }
  else
    microstep (r, external);

  while (r->final == NULL)
    {
      g_autofree char *event = NULL;

      if (microstep (r, NULL))
        continue;
      event = g_queue_pop_head (&r->internal_queue);
      if (event == NULL)
        break;
      microstep (r, event);
    }
  if (r->final != NULL)
    exit_states (r, r->configuration);

  write_word (r->journal, "", "|");
  if (r->final != NULL)
    write_word (r->journal, "final:", gw_node_get (r->final, "id"));
  active = in_document_order (r, r->configuration);
  FOR_EACH (state, active)
    if (is_atomic (state))
      write_word (r->journal, "", gw_node_get (state, "id"));
  return g_string_free (r->journal, FALSE);
}
