/* Bodies coming, going, and being put somewhere. */

#include "world/gw-population.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/gw-bisect.h"
#include "behaviour/gw-traits.h"

/* Spawned agents' streams of chance lie above those of the level's objects. */
#define FIRST_SPAWNED_STREAM (G_GUINT64_CONSTANT (1) << 32)

/* Where `id` is, or would go, among ascending GwObjectIds. */
static guint
find_place (const GArray *ids, GwObjectId id)
{
  return GW_BISECT (i, 0, ids->len, g_array_index (ids, GwObjectId, i) < id);
}

static void
set_listed (GArray *ids, GwObjectId id, gboolean listed)
{
  if (listed)
    g_array_insert_val (ids, find_place (ids, id), id);
  else
    g_array_remove_index (ids, find_place (ids, id));
}

static void
set_visible (GwWorld *world, GwBody *body, gboolean visible)
{
  world->by_id->pdata[body->id - 1] = visible ? body : NULL;
  if (body->blueprint->name != NULL && body->blueprint->name != body->blueprint->class_name)
    set_listed (body->blueprint->name->members, body->id, visible);
  if (body->blueprint->class_name != NULL)
    set_listed (body->blueprint->class_name->members, body->id, visible);
}

/* By the level's ids, so that adding an object changes nobody else's luck. */
static guint64
choose_stream (const GwWorld *world, const GwBody *body)
{
  if (body->blueprint->type != NULL)
    return FIRST_SPAWNED_STREAM + body->id - world->level->objects->len;
  return body->object->id != 0 ? body->object->id : body->id;
}

static GwAgent *
make_agent (GwWorld *world, GwBody *body)
{
  const GArray *values = body->blueprint->values;
  GwAgent *agent = gw_agent_new_sharing (body->blueprint->program, &world->shared, body->nest);

  agent->world = world;
  agent->object = body->id;
  agent->body = body;
  agent->time = (double) world->ticks / world->tick_rate;
  gw_random_init (&agent->random, world->population->seed, choose_stream (world, body));
  for (guint i = 0; i < values->len; i++)
    {
      const GwStartingValue *start = &g_array_index (values, GwStartingValue, i);

      agent->variables[start->index] = gw_starting_value_get (start);
    }
  return agent;
}

GwBody *
gw_body_new (GwWorld *world, const GwBlueprint *blueprint, GwObjectId id)
{
  GwPopulation *population = world->population;
  GwNest *nest = blueprint->program != NULL ? gw_nests_take (population->nests) : NULL;
  GwBody *body = gw_nest_alloc (nest, sizeof *body);

  *body = blueprint->body;
  body->nest = nest;
  body->id = id;
  body->grid = world->grids->len > 0 ? world->grids->pdata[blueprint->grid] : NULL;
  body->ground =
      body->grid != NULL ? gw_world_get_ground (world, blueprint->grid, blueprint->size) : NULL;
  body->patrol_line = blueprint->route != NULL ? blueprint->route->id : 0;
  if (body->points != NULL)
    body->points = g_array_copy (body->points);
  if (blueprint->program != NULL)
    body->agent = make_agent (world, body);

  if (world->n_bodies == population->capacity)
    {
      population->capacity = MAX (2 * population->capacity, 16);
      world->bodies = g_renew (GwBody *, world->bodies, population->capacity);
    }
  world->bodies[world->n_bodies++] = body;
  set_visible (world, body, TRUE);
  return body;
}

void
gw_body_free (GwWorld *world, GwBody *body)
{
  GwNest *nest = body->nest;

  g_clear_pointer (&body->agent, gw_agent_free);
  GW_FOR_EACH_ASPECT (aspect, clear_body)
    aspect->clear_body (world, body);
  g_clear_pointer (&body->points, g_array_unref);
  gw_nest_free (nest, body);
  if (nest != NULL)
    gw_nests_give_back (world->population->nests, nest);
}

gboolean
gw_point_is_place (GwPoint point)
{
  return fabs (point.x) <= GW_LEVEL_MAX_CELL && fabs (point.y) <= GW_LEVEL_MAX_CELL;
}

GwPoint
gw_body_settle_on (const GwWorld *world, const GwBody *body, GwPoint place)
{
  g_assert (body->ground != NULL);
  return world->cell_by_cell && (body->agent != NULL || body->follows_keys)
             ? gw_ground_get_centre (body->ground, gw_ground_get_cell (body->ground, place))
             : place;
}

void
gw_body_set_position (GwBody *body, GwPoint position)
{
  const GArray *points = body->blueprint->body.points;

  body->previous = body->position = position;
  /* One that walks leaves its line behind, so being put somewhere does too. */
  for (guint i = 0; points != NULL && body->agent == NULL && i < points->len; i++)
    g_array_index (body->points, GwPoint, i) =
        gw_point_add (g_array_index (points, GwPoint, i), gw_point_subtract (position, body->home));
}

void
gw_body_place (GwWorld *world, GwBody *body, GwPoint place)
{
  if (!gw_point_is_place (place))
    return;

  gw_body_set_position (body, gw_body_settle_on (world, body, place));
  if (!body->removed)
    GW_FOR_EACH_ASPECT (aspect, place_body)
      aspect->place_body (world, body);
}

void
gw_body_remove (GwWorld *world, GwBody *body)
{
  if (body->removed)
    return;

  body->removed = TRUE;
  if (body->agent != NULL)
    body->agent->removed = TRUE;
  set_visible (world, body, FALSE);
  world->population->n_removed++;
}

void
gw_world_sweep (GwWorld *world)
{
  g_autofree GwBody **removed = NULL;
  guint n_removed = 0;
  guint n_kept = 0;

  if (world->population->n_removed == 0)
    return;

  removed = g_new (GwBody *, world->population->n_removed);
  for (guint i = 0; i < world->n_bodies; i++)
    if (world->bodies[i]->removed)
      removed[n_removed++] = world->bodies[i];
    else
      world->bodies[n_kept++] = world->bodies[i];
  world->n_bodies = n_kept;
  world->population->n_removed = 0;

  for (guint i = 0; i < n_removed; i++)
    gw_body_free (world, removed[i]);
}

static GwObjectId
deliver (GwWorld *world, const GwBirth *birth)
{
  g_autoptr (GVariant) birthright = birth->birthright;
  GwBody *body;

  g_ptr_array_add (world->by_id, NULL);
  body = gw_body_new (world, birth->type, world->by_id->len);
  gw_body_set_position (body, gw_body_settle_on (world, body, birth->place));
  GW_FOR_EACH_ASPECT (aspect, add_body)
    aspect->add_body (world, body, NULL);
  if (body->agent != NULL && birthright != NULL)
    gw_agent_take_birthright (body->agent, birthright);
  if (body->agent != NULL)
    gw_agent_post (body->agent, GW_EVENT_SPAWN, birth->maker, NULL);
  return body->id;
}

static gboolean
check_room (const GwWorld *world, GError **error)
{
  const GwPopulation *population = world->population;

  if (world->n_bodies - population->n_removed + population->births->len >= GW_WORLD_MAX_OBJECTS)
    g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                 _ ("the world has reached its limit of %d objects"), GW_WORLD_MAX_OBJECTS);
  else if (world->by_id->len + population->births->len >= GW_WORLD_MAX_IDS)
    g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                 _ ("the world has reached its limit of %d objects in one run"), GW_WORLD_MAX_IDS);
  else
    return TRUE;
  return FALSE;
}

/* `offspring` may be NULL. */
static GwObjectId
conceive (GwWorld *world, GwBirth birth, const GwOffspring *offspring, GError **error)
{
  GArray *births = world->population->births;

  if (birth.type->error != NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, birth.type->error);
      return 0;
    }
  if (!check_room (world, error))
    return 0;
  if (offspring != NULL)
    birth.birthright = gw_offspring_pack (offspring);
  if (!world->is_ticking)
    return deliver (world, &birth);

  g_array_append_val (births, birth);
  return world->by_id->len + births->len;
}

GwObjectId
gw_world_spawn_for (
    GwWorld *world, const char *file, GwPoint place, GwObjectId maker, GError **error)
{
  return conceive (world, (GwBirth){ gw_world_get_type (world, file), place, maker }, NULL, error);
}

gboolean
gw_agent_spawn_offspring (GwAgent *parent, const GwOffspring *offspring, GError **error)
{
  GwWorld *world = parent->world;

  g_return_val_if_fail (world != NULL, FALSE);

  GwBirth birth = { gw_world_get_type (world, offspring->type), parent->body->position,
                    parent->object };

  return conceive (world, birth, offspring, error) != 0;
}

void
gw_world_settle (GwWorld *world)
{
  GArray *births = world->population->births;

  gw_world_sweep (world);
  for (guint i = 0; i < births->len; i++)
    deliver (world, &g_array_index (births, GwBirth, i));
  g_array_set_size (births, 0);
}
