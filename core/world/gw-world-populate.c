/* Turns a level's objects into the bodies that a world starts with. */

#include "document/gw-originals.h"
#include "world/gw-population.h"

/* The key of an object with no id of its own, which can be known only by its place in the file. */
#define KEY_BY_ORDER 0x80000000u

static void
namesakes_free (gpointer data)
{
  GwNamesakes *namesakes = data;

  g_array_unref (namesakes->members);
  g_free (namesakes);
}

static GwPopulation *
population_new (const GwLevel *level, guint64 seed)
{
  GwPopulation *population = g_new0 (GwPopulation, 1);

  population->seed = seed;
  population->blueprints = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_blueprint_free);
  population->by_node = g_hash_table_new (NULL, NULL);
  population->by_key = g_hash_table_new (NULL, NULL);
  population->by_type = g_hash_table_new (NULL, NULL);
  population->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, namesakes_free);
  population->matches = g_hash_table_new (NULL, NULL);
  population->nests = gw_nests_new ();
  population->births = g_array_new (FALSE, FALSE, sizeof (GwBirth));
  gw_level_reader_init (&population->reader, NULL, FALSE);
  population->reader.isometric = level->orientation == GW_ORIENTATION_ISOMETRIC;
  return population;
}

/* Lets properties refer to it by name. */
static void
enrol (GwBlueprint *blueprint, GwObjectId id)
{
  blueprint->id = id;
  if (blueprint->name != NULL && blueprint->name->first_by_name == NULL)
    blueprint->name->first_by_name = blueprint;
  if (blueprint->class_name != NULL && blueprint->class_name->first_by_class == NULL)
    blueprint->class_name->first_by_class = blueprint;
}

static void
list_level_object (GwWorld *world, guint index)
{
  GwPopulation *population = world->population;
  const GwObject *object = world->level->objects->pdata[index];
  GwBlueprint *blueprint = gw_blueprint_new (world, object, NULL);
  gboolean has_own_id =
      object->id != 0 && !g_hash_table_contains (population->by_key, GUINT_TO_POINTER (object->id));

  blueprint->key = has_own_id ? object->id : KEY_BY_ORDER | index;
  g_hash_table_insert (population->by_key, GUINT_TO_POINTER (blueprint->key), blueprint);
  g_hash_table_insert (population->by_node, gw_node_get_original (object->node), blueprint);
  enrol (blueprint, index + 1);
}

void
gw_population_open (GwWorld *world, guint64 seed, gboolean with_player, GwProblems *problems)
{
  GwPopulation *population = world->population = population_new (world->level, seed);
  guint n_objects = world->level->objects->len;
  g_auto (GwCensus) census = { NULL };
  const GwNamesakes *players;

  gw_census_init (&census, world, problems);
  world->by_id = g_ptr_array_new ();
  for (guint i = 0; i < n_objects; i++)
    list_level_object (world, i);

  gw_world_choose_spawn_layer (world);
  players = gw_world_get_namesakes (world, GW_PLAYER);
  population->player =
      players->first_by_name != NULL ? players->first_by_name : players->first_by_class;
  if (with_player && population->player == NULL)
    enrol (gw_census_add_player (&census), ++n_objects);

  g_ptr_array_set_size (world->by_id, (int) n_objects);
  gw_census_read_shared_variables (&census);
  for (guint i = 0; i < n_objects; i++)
    gw_blueprint_read (population->blueprints->pdata[i], &census);
  gw_census_follow_mentions (&census);
}

void
gw_population_fill (GwWorld *world, const GwPoint *place, GwProblems *problems)
{
  const GwPopulation *population = world->population;

  for (GwObjectId id = 1; id <= world->by_id->len; id++)
    gw_body_new (world, population->blueprints->pdata[id - 1], id);

  if (place != NULL)
    {
      GwBody *player = gw_world_get_body (world, population->player->id);

      player->follows_keys = player->agent == NULL;
      gw_body_set_position (player, gw_body_settle_on (world, player, *place));
    }

  GW_FOR_EACH_BODY (body, world)
    GW_FOR_EACH_ASPECT (aspect, add_body)
      aspect->add_body (world, body, problems);
}

void
gw_population_close (GwWorld *world)
{
  GwPopulation *population = world->population;

  g_ptr_array_unref (world->by_id);
  g_free (world->bodies);
  gw_nests_free (population->nests);
  g_array_unref (population->births);
  g_hash_table_unref (population->matches);
  g_hash_table_unref (population->names);
  g_hash_table_unref (population->by_type);
  g_hash_table_unref (population->by_key);
  g_hash_table_unref (population->by_node);
  g_ptr_array_unref (population->blueprints);
  g_clear_pointer (&population->spare_layer.objects, g_ptr_array_unref);
  gw_level_reader_clear (&population->reader);
  gw_shared_variables_clear (&world->shared);
  g_free (population->shared_starts);
  g_free (population);
}

GwObjectId
gw_world_get_player (const GwWorld *world)
{
  const GwBlueprint *player = world->population->player;

  return player != NULL && gw_world_has_object (world, player->id)
             ? player->id
             : gw_world_find_object (world, GW_PLAYER);
}
