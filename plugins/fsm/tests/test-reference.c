/* Random charts, run by the plugin and by a plain transcription of appendix D of the SCXML
 * recommendation, which works on the document with lists. The agent is saved and restored at random
 * points, which must make no difference. */

#include "gw-chart-test.h"

#include <stdio.h>

#define N_CHARTS 300
#define N_EVENTS 60

typedef GPtrArray Set;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Set, g_ptr_array_unref)

#define FOR_EACH(node, set)                                                                        \
  for (GwNode * (node), **next_##node = (GwNode **) (set)->pdata,                                  \
                        **end_##node = (set)->len > 0 ? next_##node + (set)->len : next_##node;    \
       next_##node != end_##node && ((node) = *next_##node++, TRUE);)

/* The reference */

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

static gboolean
has (const Set *set, const GwNode *node)
{
  return g_ptr_array_find ((Set *) set, node, NULL);
}

static void
add (Set *set, GwNode *node)
{
  if (!has (set, node))
    g_ptr_array_add (set, node);
}

static gboolean
is_state (const GwNode *node)
{
  return gw_node_is (node, "state") || gw_node_is (node, "parallel") || gw_node_is (node, "final");
}

static Set *
get_child_states (const GwNode *node)
{
  Set *children = g_ptr_array_new ();

  GW_FOR_EACH_CHILD (child, node, NULL)
    if (is_state (child))
      add (children, child);
  return children;
}

static gboolean
is_atomic (const GwNode *node)
{
  GW_FOR_EACH_CHILD (child, node, NULL)
    if (is_state (child))
      return FALSE;
  return TRUE;
}

static gboolean
is_compound (const GwNode *node)
{
  return !gw_node_is (node, "parallel") && !is_atomic (node);
}

static gboolean
is_descendant (const GwNode *node, const GwNode *ancestor)
{
  return node != ancestor && gw_node_is_within (node, ancestor);
}

static gboolean
has_descendant (const Set *set, const GwNode *ancestor)
{
  FOR_EACH (node, set)
    if (is_descendant (node, ancestor))
      return TRUE;
  return FALSE;
}

static gboolean
are_all_descendants (const Set *set, const GwNode *ancestor)
{
  FOR_EACH (node, set)
    if (!is_descendant (node, ancestor))
      return FALSE;
  return TRUE;
}

static Set *
in_document_order (Reference *r, const Set *set)
{
  Set *sorted = g_ptr_array_new ();

  FOR_EACH (state, r->states)
    if (has (set, state))
      g_ptr_array_add (sorted, state);
  return sorted;
}

static Set *
resolve (Reference *r, const char *text)
{
  g_auto (GStrv) ids = g_strsplit (text != NULL ? text : "", " ", -1);
  Set *states = g_ptr_array_new ();

  for (guint i = 0; ids[i] != NULL; i++)
    add (states, g_hash_table_lookup (r->ids, ids[i]));
  return states;
}

static GwNode *
get_initial_transition (const GwNode *state)
{
  return gw_node_get_child (gw_node_get_child (state, "initial"), "transition");
}

static Set *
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

static void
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

static gboolean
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

static gboolean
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

static Set *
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

static GwNode *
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

static Set *
compute_exit_set (Reference *r, const GwNode *transition)
{
  GwNode *domain = get_transition_domain (r, transition);
  Set *states = g_ptr_array_new ();

  FOR_EACH (state, r->configuration)
    if (domain != NULL && is_descendant (state, domain))
      g_ptr_array_add (states, state);
  return states;
}

static gboolean
exit_sets_intersect (Reference *r, const GwNode *t1, const GwNode *t2)
{
  g_autoptr (Set) exits1 = compute_exit_set (r, t1);
  g_autoptr (Set) exits2 = compute_exit_set (r, t2);

  FOR_EACH (state, exits1)
    if (has (exits2, state))
      return TRUE;
  return FALSE;
}

static Set *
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

static GwNode *
find_transition (Reference *r, GwNode *state, const char *event)
{
  for (; state != NULL; state = gw_node_get_parent (state))
    GW_FOR_EACH_CHILD (transition, state, "transition")
      if (name_match (gw_node_get (transition, "event"), event) && condition_match (r, transition))
        return transition;
  return NULL;
}

static Set *
select_transitions (Reference *r, const char *event)
{
  g_autoptr (Set) states = in_document_order (r, r->configuration);
  g_autoptr (Set) enabled = g_ptr_array_new ();

  FOR_EACH (state, states)
    if (is_atomic (state) && find_transition (r, state, event) != NULL)
      add (enabled, find_transition (r, state, event));
  return remove_conflicting_transitions (r, enabled);
}

static void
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

static void add_descendant_states (Reference *r, GwNode *state);

static void
add_regions (Reference *r, GwNode *parallel)
{
  g_autoptr (Set) children = get_child_states (parallel);

  FOR_EACH (child, children)
    if (!has_descendant (r->to_enter, child))
      add_descendant_states (r, child);
}

static void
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

static void
add_states (Reference *r, const Set *states, GwNode *ancestor)
{
  FOR_EACH (state, states)
    add_descendant_states (r, state);
  FOR_EACH (state, states)
    add_ancestor_states (r, state, ancestor);
}

static void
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

static gboolean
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

static void
raise_done (Reference *r, const GwNode *state)
{
  GwNode *parent = gw_node_get_parent (state);

  g_queue_push_tail (&r->internal_queue,
                     g_strconcat ("done.state.", gw_node_get (state, "id"), NULL));
  /* Section 3.4, where the appendix stops at the first parallel state. */
  if (gw_node_is (parent, "parallel") && is_in_final_state (r, parent))
    raise_done (r, parent);
}

static void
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

static gboolean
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
static char *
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

/* Random charts */

typedef struct
{
  GRand *rand;
  Set *states; /* and histories */
  guint n_notes;
} Maker;

static const char *const events[] = { "a", "b", "c", "a.x", "b.x.y", "ab" };

static guint
roll (Maker *maker, guint sides)
{
  return g_rand_int_range (maker->rand, 0, sides);
}

static GwNode *
add_named (Maker *maker, GwNode *parent, const char *element)
{
  g_autofree char *id = g_strdup_printf ("%c%u", *element, maker->states->len);
  GwNode *node = gw_node_add (parent, element, NULL);

  gw_node_set (node, "id", id);
  g_ptr_array_add (maker->states, node);
  if (!gw_node_is (node, "history"))
    {
      add_note (node, "onentry", '+');
      add_note (node, "onexit", '-');
    }
  return node;
}

static void
make_states (Maker *maker, GwNode *parent, guint depth)
{
  for (guint i = 2 + roll (maker, 2); i > 0; i--)
    {
      gboolean nests = depth > 0 && roll (maker, 3) > 0;
      gboolean may_end = gw_node_is (parent, "state") || (gw_node_is (parent, "scxml") && i == 1);
      const char *leaf = may_end && roll (maker, 3) == 0 ? "final" : "state";
      const char *container = roll (maker, 5) < 2 ? "parallel" : "state";
      GwNode *state = add_named (maker, parent, nests ? container : leaf);

      while (nests && roll (maker, 3) == 0)
        gw_node_set (add_named (maker, state, "history"), "type",
                     roll (maker, 2) ? "deep" : "shallow");
      if (nests)
        make_states (maker, state, depth - 1);
    }
}

static GwNode *
pick (Maker *maker, const Set *set)
{
  return set->pdata[roll (maker, set->len)];
}

static GwNode *
get_extent (GwNode *state)
{
  return gw_node_is (state, "history") ? gw_node_get_parent (state) : state;
}

static gboolean
are_orthogonal (GwNode *a, GwNode *b)
{
  GwNode *common = get_extent (a);

  while (!gw_node_is_within (get_extent (b), common))
    common = gw_node_get_parent (common);
  return gw_node_is (common, "parallel") && common != get_extent (a) && common != get_extent (b);
}

/* One or two targets inside `top`. None is a history of a state that holds `source`, where the
 * appendix enters states that it never left. */
static void
set_targets (Maker *maker, GwNode *node, const char *attribute, GwNode *top, GwNode *source)
{
  g_autoptr (Set) candidates = g_ptr_array_new ();
  g_autofree char *text = NULL;
  GwNode *first;
  GwNode *second;

  FOR_EACH (state, maker->states)
    if (is_descendant (state, top) &&
        !(gw_node_is (state, "history") && is_descendant (source, get_extent (state))))
      g_ptr_array_add (candidates, state);

  first = pick (maker, candidates);
  second = pick (maker, candidates);
  text = g_strjoin (" ", gw_node_get (first, "id"),
                    are_orthogonal (first, second) ? gw_node_get (second, "id") : NULL, NULL);
  gw_node_set (node, attribute, text);
}

static GwNode *
add_transition (Maker *maker, GwNode *parent)
{
  GwNode *transition = gw_node_add (parent, "transition", NULL);
  g_autofree char *note = g_strdup_printf ("note('t%u')", maker->n_notes++);

  gw_node_set (gw_node_add (transition, "script", NULL), NULL, note);
  if (roll (maker, 6) == 0)
    gw_node_set (gw_node_add (transition, "raise", NULL), "event", events[roll (maker, 6)]);
  return transition;
}

static void
make_transition (Maker *maker, GwNode *state)
{
  static const char *const descriptors[] = { "a",   "a",   "b", "b",          "c", "a.x",
                                             "b.x", "a c", "*", "done.state", NULL };
  GwNode *transition = add_transition (maker, state);
  GwNode *assign = gw_node_add (transition, "assign", NULL);
  GwNode *top = is_atomic (state) || roll (maker, 2) ? gw_node_get_parent (state) : state;
  g_autofree char *in =
      g_strdup_printf ("fuel > 0 and In('%s')", gw_node_get (pick (maker, maker->states), "id"));

  gw_node_set (assign, "location", "fuel");
  gw_node_set (assign, "expr", "fuel - 1");
  gw_node_set (transition, "event", descriptors[roll (maker, G_N_ELEMENTS (descriptors))]);
  gw_node_set (transition, "cond", roll (maker, 4) == 0 ? in : "fuel > 0");
  gw_node_set (transition, "type", roll (maker, 3) == 0 ? "internal" : NULL);

  while (gw_node_get_parent (top) != NULL && roll (maker, 2) == 0)
    top = gw_node_get_parent (top);
  if (roll (maker, 6) > 0)
    set_targets (maker, transition, "target", top, state);
}

static GwDocument *
make_chart (GwContext *context, GRand *rand)
{
  GwDocument *document =
      gw_document_parse_text (context, gw_test_path ("random.scxml"),
                              CHART ("<datamodel><data id='fuel' expr='8'/></datamodel>"), NULL);
  GwNode *root = gw_document_get_root (document);
  g_autoptr (Set) states = g_ptr_array_new ();
  Maker maker = { rand, states };

  /* A few are large enough for their sets to take several words. */
  make_states (&maker, root, roll (&maker, 12) == 0 ? 5 : 3);
  if (roll (&maker, 2) == 0)
    set_targets (&maker, root, "initial", root, root);

  FOR_EACH (state, states)
    {
      if (gw_node_is (state, "history"))
        set_targets (&maker, add_transition (&maker, state), "target", get_extent (state), state);
      else if (is_compound (state) && roll (&maker, 3) == 0)
        set_targets (&maker, state, "initial", state, state);
      else if (is_compound (state) && roll (&maker, 2) == 0)
        set_targets (&maker, add_transition (&maker, gw_node_add (state, "initial", NULL)),
                     "target", state, state);

      if (gw_node_is (state, "state") || gw_node_is (state, "parallel"))
        for (guint i = roll (&maker, 4); i > 0; i--)
          make_transition (&maker, state);
    }
  return document;
}

static GwAgent *
copy_agent (GwProgram *program, GwAgent *agent)
{
  g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save (agent));
  g_autoptr (GVariant) again = NULL;
  GwAgent *copy = gw_agent_new (program);

  gw_agent_free (agent);
  g_string_truncate (journal, 0);
  g_assert_true (gw_agent_restore (copy, saved, NULL));
  again = g_variant_ref_sink (gw_agent_save (copy));
  g_assert_cmpvariant (again, saved);
  return copy;
}

static void
compare (GwContext *context, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GwDocument) document = make_chart (context, rand);
  g_autoptr (GwProgram) program = chart_compile (document);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  g_autoptr (Set) states = g_ptr_array_new ();
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (Set) configuration = g_ptr_array_new ();
  g_autoptr (Set) to_enter = g_ptr_array_new ();
  g_autoptr (Set) for_default_entry = g_ptr_array_new ();
  g_autoptr (GHashTable) history_value =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) default_history_content = g_hash_table_new (NULL, NULL);
  Reference reference = {
    .root = gw_document_get_root (document),
    .states = states,
    .ids = ids,
    .configuration = configuration,
    .history_value = history_value,
    .to_enter = to_enter,
    .for_default_entry = for_default_entry,
    .default_history_content = default_history_content,
  };

  GW_FOR_EACH_DESCENDANT (node, reference.root)
    if (is_state (node) || gw_node_is (node, "history"))
      {
        g_ptr_array_add (states, node);
        g_hash_table_insert (ids, (gpointer) gw_node_get (node, "id"), node);
      }

  g_string_truncate (journal, 0);
  for (guint i = 0; i < N_EVENTS && reference.final == NULL; i++)
    {
      const char *event = i > 0 ? events[g_rand_int_range (rand, 0, G_N_ELEMENTS (events))] : NULL;
      g_autofree char *expected = NULL;
      g_autofree char *report = NULL;

      reference.fuel = 8;
      expected = macrostep (&reference, event);
      chart_apply (agent, "fuel=8");
      chart_apply (agent, event != NULL ? event : "start");
      report = chart_report (agent);
      if (!g_str_equal (report, expected))
        g_test_message ("seed %u, step %u, of\n%s", seed, i, gw_test_text (document));
      g_assert_cmpstr (report, ==, expected);

      if (g_rand_int_range (rand, 0, 8) == 0)
        agent = copy_agent (program, agent);
    }
  g_queue_clear_full (&reference.internal_queue, g_free);
}

static void
test_random_charts (void)
{
  g_autoptr (GwContext) context = chart_context_new ();

  for (guint32 seed = 0; seed < (g_test_thorough () ? 20 * N_CHARTS : N_CHARTS); seed++)
    compare (context, seed);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/fsm/reference/random-charts", test_random_charts);
  return g_test_run ();
}
