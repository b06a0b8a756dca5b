/* Makes random charts, with nested, parallel and history states. */

#pragma once

#include "gw-state-sets.h"

typedef struct
{
  GRand *rand;
  Set *states; /* and histories */
  guint n_notes;
} Maker;

static const char *const events[] = { "a", "b", "c", "a.x", "b.x.y", "ab" };

static inline guint
roll (Maker *maker, guint sides)
{
  return g_rand_int_range (maker->rand, 0, sides);
}

static inline GwNode *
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

static inline void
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

static inline GwNode *
pick (Maker *maker, const Set *set)
{
  return set->pdata[roll (maker, set->len)];
}

static inline GwNode *
get_extent (GwNode *state)
{
  return gw_node_is (state, "history") ? gw_node_get_parent (state) : state;
}

static inline gboolean
are_orthogonal (GwNode *a, GwNode *b)
{
  GwNode *common = get_extent (a);

  while (!gw_node_is_within (get_extent (b), common))
    common = gw_node_get_parent (common);
  return gw_node_is (common, "parallel") && common != get_extent (a) && common != get_extent (b);
}

/* One or two targets inside `top`. None is a history of a state that holds `source`, where the
 * appendix enters states that it never left. */
static inline void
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

static inline GwNode *
add_transition (Maker *maker, GwNode *parent)
{
  GwNode *transition = gw_node_add (parent, "transition", NULL);
  g_autofree char *note = g_strdup_printf ("note('t%u')", maker->n_notes++);

  gw_node_set (gw_node_add (transition, "script", NULL), NULL, note);
  if (roll (maker, 6) == 0)
    gw_node_set (gw_node_add (transition, "raise", NULL), "event", events[roll (maker, 6)]);
  return transition;
}

static inline void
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

static inline GwDocument *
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
