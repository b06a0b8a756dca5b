#include "gw-planner-walk.h"

#define UNFOLD_STEP 16 /* successors at a time */

struct _GwPlannerWalk
{
  GObject parent_instance;

  GwPlannerScope scope;
  GwPlannerAtlas *atlas;
  GBytes *start;
  GHashTable *reachable; /* from the start, if that is little */
  GArray *plan;
  GArray *told_plan; /* the agent's, with a first step that may no longer apply */
  GPtrArray *trail;  /* the names of the walk's steps, kept while there is no model */
};

G_DEFINE_FINAL_TYPE (GwPlannerWalk, gw_planner_walk, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;

static GArray *
new_steps (void)
{
  return g_array_new (FALSE, FALSE, sizeof (GwPlanStep));
}

static void
set_steps (GArray *array, gconstpointer steps, guint n_steps)
{
  g_array_set_size (array, 0);
  g_array_append_vals (array, steps, n_steps);
}

static gboolean
ends_with (const GArray *array, gconstpointer steps, guint n_steps)
{
  return n_steps == 0 ||
         (n_steps <= array->len && memcmp (&g_array_index (array, GwPlanStep, array->len - n_steps),
                                           steps, n_steps * sizeof (GwPlanStep)) == 0);
}

static void
free_opening (gpointer data)
{
  GwPlannerOpening *opening = data;

  g_array_unref (opening->taken);
  g_free (opening);
}

static GwPlannerOpening *
open_state (GwPlannerWalk *self, GBytes *state)
{
  GwPlannerOpening *opening = g_hash_table_lookup (self->scope.openings, state);

  if (opening == NULL)
    {
      opening = g_new0 (GwPlannerOpening, 1);
      opening->taken = new_steps ();
      g_hash_table_insert (self->scope.openings, g_bytes_ref (state), opening);
    }
  return opening;
}

static void
survey (GwPlannerWalk *self)
{
  GwPlannerScope *scope = &self->scope;

  g_clear_pointer (&self->atlas, gw_planner_atlas_free);
  self->atlas = gw_planner_atlas_new (scope);
  g_array_set_size (scope->walk, self->atlas->walk->len - 1);
  scope->n_given = MIN (scope->n_given, scope->walk->len);
}

static void
update (GwPlannerWalk *self)
{
  if (self->scope.model != NULL)
    survey (self);
  else
    g_clear_pointer (&self->atlas, gw_planner_atlas_free);
  g_signal_emit (self, changed_signal, 0);
}

static void
finish_move (GwPlannerWalk *self)
{
  update (self);
  g_signal_emit (self, moved_signal, 0);
}

static void
set_root (GwPlannerWalk *self, GBytes *root, const GArray *spine)
{
  GwPlannerScope *scope = &self->scope;
  g_autoptr (GHashTable) reachable =
      root == self->start ? NULL : gw_planner_list_reachable (scope->model, root);

  g_clear_pointer (&scope->root, g_bytes_unref);
  scope->root = g_bytes_ref (root);
  scope->whole = (root == self->start ? self->reachable : reachable) != NULL;
  set_steps (scope->spine, spine->data, spine->len);
  g_array_set_size (scope->walk, 0);
  scope->n_given = 0;
}

static void
jump (GwPlannerWalk *self, const GwPlannerSpot *spot)
{
  GwPlannerScope *scope = &self->scope;

  g_array_set_size (scope->walk, spot->depth);
  for (; spot->in != NULL; spot = spot->in->from)
    g_array_index (scope->walk, GwPlanStep, spot->depth - 1) = spot->in->step;
  scope->n_given = scope->live != NULL ? scope->walk->len : 0;
}

void
gw_planner_walk_set_task (GwPlannerWalk *self,
                          GwPlanModel *model,
                          const GwPlanValue *start,
                          const GwPlanGoal *goal)
{
  GwPlannerScope *scope = &self->scope;
  g_autoptr (GwPlanModel) old = scope->model;
  GwPlanStep step;

  if (old != NULL)
    g_ptr_array_set_size (self->trail, 0);
  for (guint i = 0; old != NULL && scope->live == NULL && i < scope->walk->len; i++)
    g_ptr_array_add (self->trail,
                     gw_plan_step_to_string (old, g_array_index (scope->walk, GwPlanStep, i)));
  if (model != old)
    g_hash_table_remove_all (scope->openings);
  g_clear_pointer (&self->start, g_bytes_unref);
  g_clear_pointer (&self->reachable, g_hash_table_unref);
  g_clear_pointer (&scope->live, g_bytes_unref);
  g_array_set_size (self->plan, 0);
  scope->model = model != NULL ? gw_plan_model_ref (model) : NULL;
  scope->goal = goal;

  if (model != NULL)
    {
      self->start = g_bytes_new (start, model->n_slots * sizeof *start);
      self->reachable = gw_planner_list_reachable (model, self->start);
      set_root (self, self->start, self->plan);
      for (guint i = 0;
           i < self->trail->len && gw_plan_step_from_string (model, self->trail->pdata[i], &step);
           i++)
        g_array_append_val (scope->walk, step);
    }
  update (self);
}

void
gw_planner_walk_set_plan (GwPlannerWalk *self, const GwPlanStep *steps, guint n_steps)
{
  if (n_steps == self->plan->len && ends_with (self->plan, steps, n_steps))
    return;
  set_steps (self->plan, steps, n_steps);
  if (self->scope.root != self->start)
    return;
  set_steps (self->scope.spine, steps, n_steps);
  update (self);
}

/* The picture stays as it is for as long as it holds the agent and its plan. */
static void
find_agent (GwPlannerWalk *self)
{
  GwPlannerScope *scope = &self->scope;

  if (self->reachable != NULL && g_hash_table_contains (self->reachable, scope->live))
    set_root (self, self->start, self->plan);
  else if (!g_hash_table_contains (self->atlas->by_state, scope->live) ||
           !ends_with (scope->spine, scope->live_plan->data, scope->live_plan->len))
    set_root (self, scope->live, scope->live_plan);
  g_array_set_size (scope->walk, 0);
  survey (self);
  if (self->atlas->live != NULL)
    jump (self, self->atlas->live);
  else
    set_root (self, scope->live, scope->live_plan);
}

void
gw_planner_walk_set_live (GwPlannerWalk *self,
                          const GwPlanValue *state,
                          const GwPlanStep *steps,
                          guint n_steps)
{
  GwPlannerScope *scope = &self->scope;
  g_autoptr (GBytes) live = NULL;
  g_autoptr (GBytes) next = NULL;

  if (scope->model == NULL || (state == NULL && scope->live == NULL))
    return;
  if (state != NULL)
    live = g_bytes_new (state, g_bytes_get_size (self->start));
  if (live != NULL && scope->live != NULL && g_bytes_equal (live, scope->live) &&
      n_steps == self->told_plan->len && ends_with (self->told_plan, steps, n_steps))
    return;

  g_clear_pointer (&scope->live, g_bytes_unref);
  scope->live = g_steal_pointer (&live);
  if (state == NULL)
    set_root (self, self->start, self->plan);
  else
    {
      /* A step that is under way may already have changed the world. */
      set_steps (self->told_plan, steps, n_steps);
      set_steps (scope->live_plan, steps, n_steps);
      if (n_steps > 0)
        next = gw_planner_take_step (scope->model, scope->live, steps[0], NULL);
      if (n_steps > 0 && next == NULL)
        g_array_remove_index (scope->live_plan, 0);
      find_agent (self);
    }
  update (self);
}

static void
follow_plan (GwPlannerWalk *self, guint n_steps)
{
  GwPlannerScope *scope = &self->scope;
  const GArray *steps = self->atlas->live != NULL ? scope->live_plan : scope->spine;

  jump (self, self->atlas->plan->pdata[0]);
  g_array_append_vals (scope->walk, steps->data, MIN (n_steps, steps->len));
}

void
gw_planner_walk_go_to_step (GwPlannerWalk *self, guint n_steps)
{
  if (self->atlas == NULL)
    return;
  follow_plan (self, n_steps);
  update (self);
}

const GwPlanModel *
gw_planner_walk_get_model (GwPlannerWalk *self)
{
  return self->scope.model;
}

const GwPlannerAtlas *
gw_planner_walk_get_atlas (GwPlannerWalk *self)
{
  return self->atlas;
}

guint
gw_planner_walk_count_steps (GwPlannerWalk *self)
{
  return self->atlas != NULL ? self->scope.walk->len - self->scope.n_given : 0;
}

void
gw_planner_walk_take (GwPlannerWalk *self, GwPlanStep step)
{
  GArray *taken = open_state (self, self->atlas->current->state)->taken;
  guint i = 0;

  while (i < taken->len && g_array_index (taken, GwPlanStep, i) != step)
    i++;
  if (i == taken->len)
    g_array_append_val (taken, step);
  g_array_append_val (self->scope.walk, step);
  finish_move (self);
}

void
gw_planner_walk_back (GwPlannerWalk *self)
{
  if (gw_planner_walk_count_steps (self) == 0)
    return;
  g_array_set_size (self->scope.walk, self->scope.walk->len - 1);
  finish_move (self);
}

void
gw_planner_walk_reset (GwPlannerWalk *self)
{
  if (self->atlas == NULL)
    return;
  g_hash_table_remove_all (self->scope.openings);
  follow_plan (self, 0);
  finish_move (self);
}

void
gw_planner_walk_go_to (GwPlannerWalk *self, const GwPlannerSpot *spot)
{
  const GwPlannerLink *link = gw_planner_spot_find_link (self->atlas->current, spot);
  guint place;

  if (spot == self->atlas->current)
    return;
  if (g_ptr_array_find (self->atlas->walk, spot, &place))
    g_array_set_size (self->scope.walk, place);
  else if (link != NULL)
    g_array_append_val (self->scope.walk, link->step);
  else if (g_ptr_array_find (self->atlas->plan, spot, &place))
    follow_plan (self, place);
  else
    jump (self, spot);
  finish_move (self);
}

void
gw_planner_walk_unfold (GwPlannerWalk *self, const GwPlannerSpot *spot)
{
  guint n_shown = self->atlas->spots->len;
  GwPlannerOpening *opening;

  if (spot->expanded && spot->n_hidden == 0)
    return;
  /* The first few may all be shown already. */
  opening = open_state (self, spot->state);
  do
    {
      opening->n_first += UNFOLD_STEP;
      survey (self);
    }
  while (self->atlas->spots->len == n_shown && !self->atlas->is_full &&
         opening->n_first < GW_PLANNER_MAX_SUCCESSORS);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_planner_walk_fold (GwPlannerWalk *self, const GwPlannerSpot *spot)
{
  GPtrArray *walk = self->atlas->walk;
  guint place;

  if (!spot->can_fold)
    return;
  g_hash_table_remove (self->scope.openings, spot->state);
  /* The walk would hold it open. */
  if (g_ptr_array_find (walk, spot, &place) && place + 1 < walk->len &&
      !((GwPlannerSpot *) walk->pdata[place + 1])->lit)
    g_array_set_size (self->scope.walk, place);
  finish_move (self);
}

void
gw_planner_walk_toggle (GwPlannerWalk *self, const GwPlannerSpot *spot)
{
  if (!spot->expanded || spot->n_hidden > 0)
    gw_planner_walk_unfold (self, spot);
  else
    gw_planner_walk_fold (self, spot);
}

static void
gw_planner_walk_finalize (GObject *object)
{
  GwPlannerWalk *self = GW_PLANNER_WALK (object);

  g_clear_pointer (&self->atlas, gw_planner_atlas_free);
  g_clear_pointer (&self->start, g_bytes_unref);
  g_clear_pointer (&self->reachable, g_hash_table_unref);
  g_clear_pointer (&self->scope.model, gw_plan_model_unref);
  g_clear_pointer (&self->scope.root, g_bytes_unref);
  g_clear_pointer (&self->scope.live, g_bytes_unref);
  g_array_unref (self->plan);
  g_array_unref (self->told_plan);
  g_ptr_array_unref (self->trail);
  g_array_unref (self->scope.spine);
  g_array_unref (self->scope.walk);
  g_array_unref (self->scope.live_plan);
  g_hash_table_unref (self->scope.openings);
  G_OBJECT_CLASS (gw_planner_walk_parent_class)->finalize (object);
}

static void
gw_planner_walk_class_init (GwPlannerWalkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_planner_walk_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_PLANNER_WALK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", GW_TYPE_PLANNER_WALK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
gw_planner_walk_init (GwPlannerWalk *self)
{
  self->plan = new_steps ();
  self->told_plan = new_steps ();
  self->trail = g_ptr_array_new_with_free_func (g_free);
  self->scope.spine = new_steps ();
  self->scope.walk = new_steps ();
  self->scope.live_plan = new_steps ();
  self->scope.openings = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                (GDestroyNotify) g_bytes_unref, free_opening);
}
