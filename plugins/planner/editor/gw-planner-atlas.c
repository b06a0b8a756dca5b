#include "gw-planner-atlas.h"

#include <glib/gi18n-lib.h>

#define MAX_BYTES (32 << 20) /* of all the states shown */
#define MAX_EFFORT                                                                                 \
  2000000              /* steps tried and values compared, to link states nobody asked about       \
                        */
#define MAX_TUPLE 8    /* facts */
#define MAX_CHANGES 6  /* lines */
#define MAX_ORDERED 32 /* siblings */

typedef struct
{
  const GwPlannerScope *scope;
  GwPlannerAtlas *atlas;
  gsize state_size;
  guint n_opened; /* spots */
  guint64 effort;

  /* While successors are listed. */
  GwPlannerSpot *spot;
  guint n_wanted;
} Builder;

typedef struct
{
  GHashTable *seen;
  GPtrArray *queue;
  gsize state_size;
  guint n_wanted;
} Flood;

static gboolean
flood_into (GwPlanStep step, double cost, const GwPlanValue *next, gpointer user_data)
{
  Flood *flood = user_data;
  g_autoptr (GBytes) state = g_bytes_new (next, flood->state_size);

  if (!g_hash_table_contains (flood->seen, state))
    {
      g_ptr_array_add (flood->queue, state);
      g_hash_table_add (flood->seen, g_steal_pointer (&state));
    }
  return flood->queue->len <= GW_PLANNER_MAX_WHOLE && --flood->n_wanted > 0;
}

GHashTable *
gw_planner_list_reachable (const GwPlanModel *model, GBytes *root)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  Flood flood = { seen, queue, g_bytes_get_size (root), 0 };

  g_hash_table_add (seen, g_bytes_ref (root));
  g_ptr_array_add (queue, root);
  for (guint i = 0; i < queue->len; i++)
    {
      flood.n_wanted = GW_PLANNER_MAX_SUCCESSORS;
      if (!gw_plan_state_list_successors (model, g_bytes_get_data (queue->pdata[i], NULL),
                                          flood_into, &flood))
        return NULL;
    }
  return g_steal_pointer (&seen);
}

GBytes *
gw_planner_take_step (const GwPlanModel *model, GBytes *state, GwPlanStep step, double *cost)
{
  g_autofree GwPlanValue *next = gw_plan_state_copy (model, g_bytes_get_data (state, NULL));

  if (!gw_plan_step_take (model, step, next, cost))
    return NULL;
  return g_bytes_new (next, g_bytes_get_size (state));
}

static void
free_link (gpointer data)
{
  GwPlannerLink *link = data;

  g_free (link->name);
  g_free (link);
}

static void
free_spot (gpointer data)
{
  GwPlannerSpot *spot = data;

  g_bytes_unref (spot->state);
  g_free (spot->text);
  g_ptr_array_unref (spot->children);
  g_ptr_array_unref (spot->links);
  g_free (spot);
}

GwPlannerLink *
gw_planner_spot_find_link (const GwPlannerSpot *from, const GwPlannerSpot *to)
{
  for (guint i = 0; i < from->links->len; i++)
    if (((GwPlannerLink *) from->links->pdata[i])->to == to)
      return from->links->pdata[i];
  return NULL;
}

static GwPlannerLink *
add_link (GwPlannerSpot *from, GwPlannerSpot *to, GwPlanStep step, double cost)
{
  GwPlannerLink *link = g_new (GwPlannerLink, 1);

  *link = (GwPlannerLink){ from, to, gw_planner_spot_find_link (to, from), step, .cost = cost };
  if (link->back != NULL)
    link->back->back = link;
  g_ptr_array_add (from->links, link);
  return link;
}

static GwPlannerSpot *
add_spot (GwPlannerAtlas *atlas, GBytes *state)
{
  GwPlannerSpot *spot = g_new0 (GwPlannerSpot, 1);

  spot->state = g_bytes_ref (state);
  spot->index = atlas->spots->len;
  spot->children = g_ptr_array_new ();
  spot->links = g_ptr_array_new_with_free_func (free_link);
  g_ptr_array_add (atlas->spots, spot);
  g_hash_table_insert (atlas->by_state, spot->state, spot);
  return spot;
}

/* A state that is new hangs under `from`. NULL if there is no room for it. */
static GwPlannerSpot *
reach (Builder *builder, GwPlannerSpot *from, GBytes *state, GwPlanStep step, double cost)
{
  GwPlannerAtlas *atlas = builder->atlas;
  GwPlannerSpot *spot = g_hash_table_lookup (atlas->by_state, state);

  if (spot != NULL)
    return spot;
  if (atlas->spots->len >= GW_PLANNER_MAX_SPOTS ||
      (atlas->spots->len >= GW_PLANNER_MAX_WHOLE &&
       atlas->spots->len * builder->state_size > MAX_BYTES))
    {
      atlas->is_full = TRUE;
      return NULL;
    }
  spot = add_spot (atlas, state);
  spot->depth = from->depth + 1;
  spot->in = add_link (from, spot, step, cost);
  g_ptr_array_add (from->children, spot);
  return spot;
}

static GwPlannerSpot *
take (Builder *builder, GwPlannerSpot *from, GwPlanStep step, double *cost)
{
  g_autoptr (GBytes) next = gw_planner_take_step (builder->scope->model, from->state, step, cost);

  return next != NULL ? reach (builder, from, next, step, *cost) : NULL;
}

typedef enum
{
  AS_SPINE,
  AS_PLAN,
  AS_WALK,
} Role;

/* Returns the spots on the way, as far as the steps can be taken and shown. */
static GPtrArray *
follow (Builder *builder, GwPlannerSpot *spot, const GArray *steps, Role role)
{
  GPtrArray *way = g_ptr_array_new ();

  g_ptr_array_add (way, spot);
  for (guint i = 0; i < steps->len; i++)
    {
      GwPlanStep step = g_array_index (steps, GwPlanStep, i);
      gboolean walked = role == AS_WALK && i >= builder->scope->n_given;
      double cost = 0;
      GwPlannerSpot *next = take (builder, spot, step, &cost);

      if (next == NULL)
        break;
      if (walked)
        builder->atlas->walk_cost += cost;
      if (next != spot)
        {
          GwPlannerLink *link = gw_planner_spot_find_link (spot, next);

          if (link == NULL)
            link = add_link (spot, next, step, cost);
          if (!link->lit)
            link->step = step;
          link->in_spine |= role == AS_SPINE;
          link->lit |= role == AS_PLAN;
          link->walked |= walked;
        }
      spot = next;
      g_ptr_array_add (way, spot);
    }
  return way;
}

static gboolean
show_successor (GwPlanStep step, double cost, const GwPlanValue *next, gpointer user_data)
{
  Builder *builder = user_data;
  g_autoptr (GBytes) state = g_bytes_new (next, builder->state_size);

  return reach (builder, builder->spot, state, step, cost) != NULL && --builder->n_wanted > 0;
}

/* Breadth first, so that each new state hangs as high as it can. */
static void
open_spots (Builder *builder)
{
  const GwPlannerScope *scope = builder->scope;
  GPtrArray *spots = builder->atlas->spots;
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  for (guint depth = 0; builder->n_opened < spots->len || waiting->len > 0; depth++)
    {
      while (builder->n_opened < spots->len)
        g_ptr_array_add (waiting, spots->pdata[builder->n_opened++]);
      for (guint i = 0; i < waiting->len;)
        {
          GwPlannerSpot *spot = waiting->pdata[i];
          const GwPlannerOpening *opening;
          guint n_before = spots->len;
          double cost;

          if (spot->depth > depth)
            {
              i++;
              continue;
            }
          g_ptr_array_remove_index (waiting, i);
          opening = g_hash_table_lookup (scope->openings, spot->state);
          builder->spot = spot;
          builder->n_wanted = scope->whole ? G_MAXUINT : opening != NULL ? opening->n_first : 0;
          if (builder->n_wanted > 0)
            gw_plan_state_list_successors (scope->model, gw_planner_spot_get_values (spot),
                                           show_successor, builder);
          for (guint j = 0; opening != NULL && j < opening->taken->len; j++)
            take (builder, spot, g_array_index (opening->taken, GwPlanStep, j), &cost);
          spot->can_fold = !scope->whole && spots->len > n_before;
        }
    }
}

static gboolean
link_successor (GwPlanStep step, double cost, const GwPlanValue *next, gpointer user_data)
{
  Builder *builder = user_data;
  g_autoptr (GBytes) state = g_bytes_new_static (next, builder->state_size);
  GwPlannerSpot *to = g_hash_table_lookup (builder->atlas->by_state, state);
  GwPlannerLink *link = to != NULL ? gw_planner_spot_find_link (builder->spot, to) : NULL;

  builder->effort += builder->scope->model->n_slots;
  if (to == NULL)
    builder->spot->n_hidden++;
  else if (link == NULL && to != builder->spot)
    add_link (builder->spot, to, step, cost);
  else if (link != NULL && link->step != step)
    link->n_alike++;
  return --builder->n_wanted > 0;
}

static void
link_spots (Builder *builder)
{
  const GwPlanModel *model = builder->scope->model;
  GwPlannerAtlas *atlas = builder->atlas;

  for (guint i = 0; i < atlas->spots->len; i++)
    {
      GwPlannerSpot *spot = atlas->spots->pdata[i];

      spot->expanded =
          atlas->whole || builder->effort < MAX_EFFORT || spot == atlas->current || spot->can_fold;
      if (!spot->expanded)
        continue;
      for (guint j = 0; j < model->n_operators; j++)
        builder->effort += MIN (model->operators[j].n_steps, MAX_EFFORT) / 8;
      builder->spot = spot;
      builder->n_wanted = GW_PLANNER_MAX_SUCCESSORS;
      gw_plan_state_list_successors (model, gw_planner_spot_get_values (spot), link_successor,
                                     builder);
    }
}

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  GwPlanStep first = (*(GwPlannerSpot *const *) a)->in->step;
  GwPlanStep second = (*(GwPlannerSpot *const *) b)->in->step;

  return (first > second) - (first < second);
}

/* In the order of their steps, but with those that are linked side by side. */
static void
order_children (GPtrArray *children)
{
  g_ptr_array_sort (children, compare_steps);
  for (guint i = 0; i + 2 < children->len && children->len <= MAX_ORDERED; i++)
    for (guint j = i + 1; j < children->len; j++)
      if (gw_planner_spot_find_link (children->pdata[i], children->pdata[j]) != NULL ||
          gw_planner_spot_find_link (children->pdata[j], children->pdata[i]) != NULL)
        {
          g_ptr_array_insert (children, (int) i + 1, g_ptr_array_remove_index (children, j));
          break;
        }
}

static char *
write_legend (const GwPlanModel *model)
{
  g_autoptr (GString) legend = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < model->n_facts; i++)
    if (model->facts[i].is_set)
      {
        if (model->facts[i].n_parameters > 0 || ++count > MAX_TUPLE)
          return NULL;
        g_string_append_printf (legend, "%s%s", count > 1 ? ", " : "", model->facts[i].name);
      }
  return count > 0 ? g_strdup_printf ("(%s)", legend->str) : NULL;
}

/* With no spaces, which would make a small graph a fifth wider. */
static char *
write_tuple (const GwPlanModel *model, const GwPlannerSpot *spot)
{
  g_autofree char *tuple = gw_plan_state_to_tuple (model, gw_planner_spot_get_values (spot));
  GString *text = g_string_new (tuple);

  g_string_replace (text, ", ", ",", 0);
  return g_string_free (text, FALSE);
}

/* What has become true comes first, as it says most. */
static char *
write_changes (const GwPlanModel *model, const GwPlannerSpot *spot)
{
  const GwPlanValue *now = gw_planner_spot_get_values (spot);
  const GwPlanValue *before = gw_planner_spot_get_values (spot->in->from);
  GString *text = g_string_new (NULL);
  guint count = 0;

  for (int lost = FALSE; lost <= TRUE; lost++)
    for (guint slot = 0; slot < model->n_slots; slot++)
      if (now[slot] != before[slot] &&
          lost == (now[slot] == 0 &&
                   gw_plan_slot_split (model, slot, NULL)->type.kind == GW_PLAN_BOOLEAN) &&
          count++ < MAX_CHANGES)
        {
          g_autofree char *line = gw_plan_state_describe_slot (model, now, slot);

          g_string_append_printf (text, "%s%s", count > 1 ? "\n" : "", line);
        }
  if (count > MAX_CHANGES)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (
          text, ngettext ("and %u more change", "and %u more changes", count - MAX_CHANGES),
          count - MAX_CHANGES);
    }
  return g_string_free (text, FALSE);
}

static void
finish_spot (const GwPlannerScope *scope, const GwPlannerAtlas *atlas, GwPlannerSpot *spot)
{
  const GwPlanModel *model = scope->model;

  if (atlas->legend != NULL)
    spot->text = write_tuple (model, spot);
  else
    spot->text = spot->in != NULL ? write_changes (model, spot) : g_strdup (_ ("Start"));
  for (guint i = 0; i < model->n_goals; i++)
    if (scope->goal == NULL || scope->goal == &model->goals[i])
      spot->is_goal |=
          gw_plan_condition_holds (&model->goals[i].when, NULL, gw_planner_spot_get_values (spot));
  for (guint i = 0; i < spot->links->len; i++)
    {
      GwPlannerLink *link = spot->links->pdata[i];

      link->name = gw_plan_step_to_string (model, link->step);
    }
  order_children (spot->children);
}

GwPlannerAtlas *
gw_planner_atlas_new (const GwPlannerScope *scope)
{
  GwPlannerAtlas *atlas = g_new0 (GwPlannerAtlas, 1);
  Builder builder = { .scope = scope,
                      .atlas = atlas,
                      .state_size = g_bytes_get_size (scope->root) };
  GwPlannerSpot *root;

  atlas->spots = g_ptr_array_new_with_free_func (free_spot);
  atlas->by_state = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  atlas->whole = scope->whole;
  atlas->legend = write_legend (scope->model);

  root = add_spot (atlas, scope->root);
  g_ptr_array_unref (follow (&builder, root, scope->spine, AS_SPINE));
  open_spots (&builder);
  if (scope->live != NULL)
    atlas->live = g_hash_table_lookup (atlas->by_state, scope->live);
  atlas->plan = atlas->live != NULL ? follow (&builder, atlas->live, scope->live_plan, AS_PLAN)
                                    : follow (&builder, root, scope->spine, AS_PLAN);
  for (guint i = 0; i < atlas->plan->len && atlas->plan->len > 1; i++)
    ((GwPlannerSpot *) atlas->plan->pdata[i])->lit = TRUE;
  atlas->walk = follow (&builder, root, scope->walk, AS_WALK);
  atlas->current = atlas->walk->pdata[atlas->walk->len - 1];
  open_spots (&builder);

  link_spots (&builder);
  for (guint i = 0; i < atlas->spots->len; i++)
    finish_spot (scope, atlas, atlas->spots->pdata[i]);
  return atlas;
}

void
gw_planner_atlas_free (GwPlannerAtlas *atlas)
{
  g_ptr_array_unref (atlas->walk);
  g_ptr_array_unref (atlas->plan);
  g_hash_table_unref (atlas->by_state);
  g_ptr_array_unref (atlas->spots);
  g_free (atlas->legend);
  g_free (atlas);
}
