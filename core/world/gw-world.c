/* A world's lifetime. */

#include "level/gw-walkability.h"
#include "project/gw-project.h"
#include "world/gw-world-private.h"

static GwWorld *
world_new (GwLevel *level, guint64 seed, GwProblems *problems)
{
  GwWorld *world = g_new0 (GwWorld, 1);
  const GwSettings *settings;

  world->context = gw_document_get_context (level->document);
  world->level = gw_level_ref (level);
  world->grids = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_grid_free);
  world->path = gw_path_new ();

  settings = gw_context_get_settings (world->context);
  world->tick_rate = settings->tick_rate;
  world->moves = settings->moves;
  world->cell_by_cell = settings->cell_by_cell;

  world->by_node = g_hash_table_new (NULL, NULL);
  world->by_name =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  world->by_class =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  world->matches = g_hash_table_new (NULL, NULL);
  gw_level_check_rules (level, problems);
  GW_FOR_EACH_ASPECT (aspect, open)
    aspect->open (world, problems);
  gw_world_populate (world, seed, problems);
  return world;
}

static void
make_grids (GwWorld *world)
{
  g_autoptr (GwRules) rules = gw_rules_read (world->context, world->level->document, NULL);
  g_autoptr (GPtrArray) movers = gw_rules_list_movers (rules);

  g_ptr_array_add (world->grids, gw_level_make_grid (world->level));
  for (guint i = 0; i < world->n_bodies; i++)
    world->bodies[i].grid = gw_world_get_grid (world);

  for (guint kind = 0; kind < movers->len; kind++)
    {
      char *names[] = { movers->pdata[kind], NULL };
      GwGrid *grid = NULL;

      for (guint i = 0; i < world->n_bodies; i++)
        if (gw_names_hold (names, world->bodies[i].mover))
          {
            if (grid == NULL)
              grid = gw_level_make_mover_grid (world->level, names[0]);
            world->bodies[i].grid = grid;
          }
      if (grid != NULL)
        g_ptr_array_add (world->grids, grid);
    }
}

void
gw_world_check (GwLevel *level, GwProblems *problems)
{
  gw_world_free (world_new (level, 0, problems));
}

GwWorld *
gw_world_new (GwLevel *level, guint64 seed, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GwWorld) world = world_new (level, seed, found);
  g_autoptr (GError) error = NULL;

  if (!gw_level_check_walkable (level, &error))
    gw_problems_add_error (found, gw_document_get_path (level->document), error);
  gw_problems_add_all (problems, found);
  if (gw_problems_count_errors (found) > 0)
    return NULL;

  make_grids (world);
  for (guint i = 0; i < world->n_bodies; i++)
    if (world->bodies[i].agent != NULL)
      gw_agent_start (world->bodies[i].agent);
  return g_steal_pointer (&world);
}

GwWorld *
gw_world_load (GwContext *context, const char *level_path, uint64_t seed, GwError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwDocument *document = gw_context_open (context, level_path, error);
  g_autoptr (GwLevel) level =
      document != NULL ? gw_level_load_ignoring_images (document, problems, error) : NULL;
  GwWorld *world;

  if (level == NULL || !gw_problems_propagate (problems, error))
    return NULL;

  world = gw_world_new (level, seed, problems);
  gw_problems_propagate (problems, error);
  return world;
}

void
gw_world_free (GwWorld *world)
{
  if (world == NULL)
    return;

  for (guint i = 0; i < world->n_bodies; i++)
    {
      gw_agent_free (world->bodies[i].agent);
      GW_FOR_EACH_ASPECT (aspect, clear_body)
        aspect->clear_body (world, &world->bodies[i]);
      g_clear_pointer (&world->bodies[i].points, g_array_unref);
      g_clear_pointer (&world->bodies[i].route, g_array_unref);
    }
  GW_FOR_EACH_ASPECT (aspect, close)
    aspect->close (world);
  g_free (world->bodies);
  g_hash_table_unref (world->matches);
  g_hash_table_unref (world->by_class);
  g_hash_table_unref (world->by_name);
  g_hash_table_unref (world->by_node);
  gw_path_free (world->path);
  g_ptr_array_unref (world->grids);
  gw_level_unref (world->level);
  g_free (world);
}

uint64_t
gw_world_get_ticks (const GwWorld *world)
{
  return world->ticks;
}

int
gw_world_get_tick_rate (const GwWorld *world)
{
  return world->tick_rate;
}

GwGrid *
gw_world_get_grid (const GwWorld *world)
{
  return world->grids->pdata[0];
}

GwGrid *
gw_world_get_object_grid (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL ? body->grid : NULL;
}

GwLevel *
gw_world_get_level (const GwWorld *world)
{
  return world->level;
}
