/* Sets of a chart's nodes, and how its states are related. */

#pragma once

#include "gw-chart-test.h"

typedef GPtrArray Set;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Set, g_ptr_array_unref)

#define FOR_EACH(node, set)                                                                        \
  for (GwNode * (node), **next_##node = (GwNode **) (set)->pdata,                                  \
                        **end_##node = (set)->len > 0 ? next_##node + (set)->len : next_##node;    \
       next_##node != end_##node && ((node) = *next_##node++, TRUE);)

static inline gboolean
has (const Set *set, const GwNode *node)
{
  return g_ptr_array_find ((Set *) set, node, NULL);
}

static inline void
add (Set *set, GwNode *node)
{
  if (!has (set, node))
    g_ptr_array_add (set, node);
}

static inline gboolean
is_state (const GwNode *node)
{
  return gw_node_is (node, "state") || gw_node_is (node, "parallel") || gw_node_is (node, "final");
}

static inline Set *
get_child_states (const GwNode *node)
{
  Set *children = g_ptr_array_new ();

  GW_FOR_EACH_CHILD (child, node, NULL)
    if (is_state (child))
      add (children, child);
  return children;
}

static inline gboolean
is_atomic (const GwNode *node)
{
  GW_FOR_EACH_CHILD (child, node, NULL)
    if (is_state (child))
      return FALSE;
  return TRUE;
}

static inline gboolean
is_compound (const GwNode *node)
{
  return !gw_node_is (node, "parallel") && !is_atomic (node);
}

static inline gboolean
is_descendant (const GwNode *node, const GwNode *ancestor)
{
  return node != ancestor && gw_node_is_within (node, ancestor);
}

static inline gboolean
has_descendant (const Set *set, const GwNode *ancestor)
{
  FOR_EACH (node, set)
    if (is_descendant (node, ancestor))
      return TRUE;
  return FALSE;
}

static inline gboolean
are_all_descendants (const Set *set, const GwNode *ancestor)
{
  FOR_EACH (node, set)
    if (!is_descendant (node, ancestor))
      return FALSE;
  return TRUE;
}
