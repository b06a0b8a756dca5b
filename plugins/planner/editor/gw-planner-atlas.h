/* The states that a graph shows, and the steps between them. A small problem is shown whole. Of a
 * big one there is the plan, the walk, and what has been unfolded. */

#pragma once

#include "../gw-planner.h"

G_BEGIN_DECLS

#define GW_PLANNER_MAX_WHOLE 40        /* states */
#define GW_PLANNER_MAX_SPOTS 1000      /* fewer, if states are very large */
#define GW_PLANNER_MAX_SUCCESSORS 1000 /* of one state */

typedef struct GwPlannerSpot GwPlannerSpot;
typedef struct GwPlannerLink GwPlannerLink;

struct GwPlannerLink
{
  GwPlannerSpot *from;
  GwPlannerSpot *to;
  GwPlannerLink *back; /* or NULL */
  GwPlanStep step;
  char *name;
  double cost;
  guint n_alike; /* other steps between the same two states */
  gboolean in_spine;
  gboolean lit;
  gboolean walked;
};

struct GwPlannerSpot
{
  GBytes *state;
  char *text; /* a tuple, or what `in` changes */
  guint index;
  guint depth;
  GwPlannerLink *in; /* from its parent in the tree; NULL for the root */
  GPtrArray *children;
  GPtrArray *links; /* all that leave it */
  gboolean expanded;
  guint n_hidden; /* if it was expanded: the steps from it to states that are not shown */
  gboolean can_fold;
  gboolean is_goal;
  gboolean lit;
};

/* What is asked for of one state's successors. */
typedef struct
{
  guint n_first;
  GArray *taken; /* GwPlanSteps that were once walked */
} GwPlannerOpening;

/* What to show. States are arrays of GwPlanValue, and lists are of GwPlanStep. */
typedef struct
{
  GwPlanModel *model;
  const GwPlanGoal *goal;
  GBytes *root;
  gboolean whole;
  GArray *spine;        /* from the root; lit, unless there is an agent */
  GArray *walk;         /* from the root */
  guint n_given;        /* so many of its steps only lead to where the designer began */
  GHashTable *openings; /* a GwPlannerOpening for some states */
  GBytes *live;         /* or NULL */
  GArray *live_plan;
} GwPlannerScope;

typedef struct
{
  GPtrArray *spots; /* parents before their children */
  GHashTable *by_state;
  GPtrArray *walk; /* the spot before each step of the walk that it holds, and then `current` */
  GPtrArray *plan; /* the same for the lit steps */
  GwPlannerSpot *current;
  GwPlannerSpot *live;
  double walk_cost;
  char *legend; /* "(monkey, box)", or NULL if states are not written as tuples */
  gboolean whole;
  gboolean is_full; /* something was left out for lack of room */
} GwPlannerAtlas;

GwPlannerAtlas *gw_planner_atlas_new (const GwPlannerScope *scope);
void gw_planner_atlas_free (GwPlannerAtlas *atlas);
/* The set of states that can be reached, or NULL if they are too many to show whole. */
GHashTable *gw_planner_list_reachable (const GwPlanModel *model, GBytes *root);

GwPlannerLink *gw_planner_spot_find_link (const GwPlannerSpot *from, const GwPlannerSpot *to);
/* The state after a step, or NULL if it does not apply. `cost` may be NULL. */
GBytes *
gw_planner_take_step (const GwPlanModel *model, GBytes *state, GwPlanStep step, double *cost);

static inline const GwPlanValue *
gw_planner_spot_get_values (const GwPlannerSpot *spot)
{
  return g_bytes_get_data (spot->state, NULL);
}

G_END_DECLS
