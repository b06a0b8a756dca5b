/* The objects that block a world's way, as they are added, moved and removed. */

#include "level/grid/gw-rules-private.h"
#include "world/gw-tile-changes-private.h"

/* It stays where it was put, since the grids cannot follow every step of one that walks. */
typedef struct
{
  const GwBody *body;
  GwObject object;
  GwRect reach;
} Blocker;

static int
compare_blockers (gconstpointer a, gconstpointer b)
{
  return ((const Blocker *) a)->body->id < ((const Blocker *) b)->body->id ? -1 : 1;
}

GwLevel *
gw_blockers_make_variant (const GwWorld *world)
{
  GwTileChanges *self = world->tile_changes;
  g_autoptr (GList) blockers =
      g_list_sort (g_hash_table_get_values (self->blockers), compare_blockers);
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();

  for (const GList *link = blockers; link != NULL; link = link->next)
    g_ptr_array_add (objects, &((Blocker *) link->data)->object);
  return gw_level_vary (world->level, self->layers, objects);
}

GwObject
gw_body_get_placed_object (const GwWorld *world, const GwBody *body)
{
  const GwLevel *level = world->level;
  GwObject placed = *body->object;
  GwPoint shift =
      gw_point_subtract (gw_level_cells_to_pixels (level, body->position),
                         gw_level_cells_to_pixels (level, gw_object_get_position (level, &placed)));

  if (shift.x != 0 || shift.y != 0)
    placed.origin = gw_level_pixels_to_stored (
        level, gw_point_add (gw_level_stored_to_pixels (level, placed.origin), shift));
  return placed;
}

gboolean
gw_world_is_ruled (const GwWorld *world, const GwObject *object)
{
  const GwRules *rules = world->tile_changes->rules;

  for (guint i = 0; object->layer != NULL && i < rules->list->len; i++)
    if (gw_rule_matches_layer (rules->list->pdata[i], object->layer) &&
        gw_rule_match (rules->list->pdata[i], &(GwThing){ object->layer, object, object->tile },
                       NULL) >= 0)
      return TRUE;
  return FALSE;
}

/* A picture's collision shapes, and the ground that it stands on, may stick out of its outline. */
static GwRect
measure_reach (const GwLevel *level, const GwObject *object)
{
  g_autoptr (GArray) outline = gw_object_get_outline (object);
  GwBox box = outline->len > 0 ? gw_points_get_box (outline) : (GwBox){ 0 };
  double spare = object->shape == GW_OBJECT_TILE ? MAX (box.width, box.height) : 0;
  GwRect cells = gw_level_get_cells_touching (
      level,
      &(GwBox){ box.x - spare, box.y - spare, box.width + 2 * spare, box.height + 2 * spare });

  return (GwRect){ cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2 };
}

static void
drop_blocker (GwTileChanges *self, const GwBody *body)
{
  const Blocker *blocker = g_hash_table_lookup (self->blockers, body);

  if (blocker == NULL)
    return;

  g_array_append_vals (self->stale, &blocker->reach, 1);
  g_hash_table_remove (self->blockers, body);
  g_clear_pointer (&self->variant, gw_level_unref);
}

static void
put_blocker (GwWorld *world, const GwBody *body, GwPoint origin)
{
  GwTileChanges *self = world->tile_changes;
  const Blocker *old = g_hash_table_lookup (self->blockers, body);
  Blocker blocker = { body, *body->object };

  if (old != NULL && old->object.origin.x == origin.x && old->object.origin.y == origin.y)
    return;

  drop_blocker (self, body);
  blocker.object.origin = origin;
  blocker.reach = measure_reach (world->level, &blocker.object);
  g_hash_table_insert (self->blockers, (gpointer) body, g_memdup2 (&blocker, sizeof blocker));
  g_array_append_val (self->stale, blocker.reach);
  g_clear_pointer (&self->variant, gw_level_unref);
}

void
gw_blockers_add_body (GwWorld *world, GwBody *body, GwProblems *problems)
{
  if (problems != NULL && body->agent != NULL)
    gw_written_names_check (world->tile_changes->written, body->object, body->agent->program,
                            problems);
  /* No rule is about an agent. */
  if (body->agent != NULL || !gw_world_is_ruled (world, body->object))
    return;

  put_blocker (world, body, gw_body_get_placed_object (world, body).origin);
  /* The grids begin with the level's own objects in them. */
  if (problems != NULL)
    gw_world_trust_grids (world);
  gw_world_update_grids (world);
}

void
gw_blockers_place_body (GwWorld *world, GwBody *body)
{
  if (!g_hash_table_contains (world->tile_changes->blockers, body))
    return;

  put_blocker (world, body, gw_body_get_placed_object (world, body).origin);
  gw_world_update_grids (world);
}

void
gw_blockers_clear_body (GwWorld *world, GwBody *body)
{
  drop_blocker (world->tile_changes, body);
  if (body->removed)
    gw_world_update_grids (world);
}

GVariant *
gw_blockers_save_body (const GwWorld *world, const GwBody *body)
{
  const Blocker *blocker = g_hash_table_lookup (world->tile_changes->blockers, body);
  GwPoint origin = blocker != NULL ? blocker->object.origin : body->object->origin;

  if (origin.x == body->object->origin.x && origin.y == body->object->origin.y)
    return NULL;
  return g_variant_new ("(dd)", origin.x, origin.y);
}

void
gw_blockers_restore_body (GwWorld *world, GwBody *body, GVariant *saved)
{
  GwPoint origin = body->object->origin;

  if (saved != NULL && g_variant_is_of_type (saved, G_VARIANT_TYPE ("(dd)")))
    g_variant_get (saved, "(dd)", &origin.x, &origin.y);
  if (g_hash_table_contains (world->tile_changes->blockers, body) &&
      gw_point_length (origin) <= 2 * GW_LEVEL_MAX_COORDINATE)
    put_blocker (world, body, origin);
}
