/* A world's lifetime. */

#include "level/grid/gw-grid-changes.h"
#include "level/grid/gw-walkability.h"
#include "level/gw-level-link.h"
#include "project/gw-context-private.h"
#include "project/gw-project.h"
#include "recorder/gw-recorder-hooks.h"
#include "runtime/gw-world-reload.h"
#include "world/edits/gw-edit.h"
#include "world/gw-population.h"
#include "world/gw-world-start.h"

#include <glib/gi18n-lib.h>

static GStrv
list_movers (const GwLevel *level)
{
  g_autoptr (GPtrArray) movers = gw_level_list_movers (level);

  return g_strdupv ((GStrv) movers->pdata);
}

/* It has no bodies yet. */
static void
open_world (
    GwWorld *world, GwLevel *level, guint64 seed, gboolean with_player, GwProblems *problems)
{
  const GwSettings *settings;

  world->context = gw_document_get_context (level->document);
  world->level = gw_level_ref (level);
  world->grids = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_grid_free);

  settings = gw_context_get_settings (world->context);
  world->tick_rate = settings->tick_rate;
  world->moves = settings->moves;
  world->corners = settings->corners;
  world->cell_by_cell = settings->cell_by_cell;

  world->movers = list_movers (level);
  gw_level_check_rules (level, problems);
  gw_population_open (world, seed, with_player, problems);
  gw_world_choose_map_ids (world);
}

static GwWorld *
world_new (GwLevel *level, guint64 seed, gboolean with_player, GwProblems *problems)
{
  GwWorld *world = g_new0 (GwWorld, 1);

  open_world (world, level, seed, with_player, problems);
  return world;
}

static void
fill (GwWorld *world, const GwPoint *place, GwProblems *problems)
{
  GW_FOR_EACH_ASPECT (aspect, open)
    aspect->open (world, problems);
  gw_population_fill (world, place, problems);
}

/* Any kind of mover may be spawned later, and must then find the changes that were made before. */
static void
make_grids (GwWorld *world)
{
  g_ptr_array_add (world->grids, gw_level_make_grid (world->level));
  for (guint i = 0; world->movers[i] != NULL; i++)
    g_ptr_array_add (world->grids, gw_level_make_mover_grid (world->level, world->movers[i]));
  for (guint i = 0; i < world->grids->len; i++)
    gw_grid_track_changes (world->grids->pdata[i]);
}

static guint64
sum_revisions (const GPtrArray *grids)
{
  guint64 sum = 0;

  for (guint i = 0; i < grids->len; i++)
    sum += gw_grid_get_revision (grids->pdata[i]);
  return sum;
}

static void
reuse_grids (GwWorld *world, GwSpareGrids *spare)
{
  if (spare->grids != NULL && sum_revisions (spare->grids) == spare->revision)
    {
      g_ptr_array_unref (world->grids);
      world->grids = g_ptr_array_ref (spare->grids);
      return;
    }

  g_clear_pointer (&spare->grids, g_ptr_array_unref);
  make_grids (world);
  *spare = (GwSpareGrids){ g_ptr_array_ref (world->grids), sum_revisions (world->grids) };
}

GwWorld *
gw_world_new_for_checking (GwLevel *level, gboolean with_player, GwProblems *problems)
{
  GwWorld *world = world_new (level, 0, with_player, problems);

  fill (world, NULL, problems);
  return world;
}

void
gw_world_check (GwLevel *level, GwProblems *problems)
{
  gw_world_free (gw_world_new_for_checking (level, FALSE, problems));
}

void
gw_world_start (GwWorld *world)
{
  world->is_ticking = TRUE;
  GW_FOR_EACH_BODY (body, world)
    if (body->agent != NULL)
      gw_agent_start (body->agent);
  world->is_ticking = FALSE;
  gw_world_settle (world);
}

GwWorld *
gw_world_new_reusing (
    GwLevel *level, guint64 seed, const GwPoint *place, GwSpareGrids *spare, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GwWorld) world = world_new (level, seed, place != NULL, found);
  g_autoptr (GError) error = NULL;

  if (!gw_level_check_walkable (level, &error))
    gw_problems_add_error (found, gw_document_get_path (level->document), error);
  if (place != NULL && !gw_point_is_place (*place))
    gw_problems_add (found, GW_SEVERITY_ERROR, gw_document_get_root (level->document), NULL,
                     _ ("the player’s place is too far outside the level"));
  if (gw_problems_count_errors (found) == 0 && spare != NULL)
    reuse_grids (world, spare);
  else if (gw_problems_count_errors (found) == 0)
    make_grids (world);
  fill (world, world->grids->len > 0 ? place : NULL, found);

  gw_problems_add_all (problems, found);
  return gw_problems_count_errors (found) == 0 ? g_steal_pointer (&world) : NULL;
}

GwWorld *
gw_world_new_unstarted (GwLevel *level, guint64 seed, const GwPoint *place, GwProblems *problems)
{
  return gw_world_new_reusing (level, seed, place, NULL, problems);
}

GwWorld *
gw_world_new (GwLevel *level, guint64 seed, const GwPoint *place, GwProblems *problems)
{
  GwWorld *world = gw_world_new_unstarted (level, seed, place, problems);

  if (world != NULL)
    gw_world_start (world);
  return world;
}

GwLevel *
gw_level_open_for_play (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwDocument *document = gw_context_open (context, path, error);
  g_autoptr (GwLevel) level =
      document != NULL ? gw_level_load_ignoring_images (document, problems, error) : NULL;

  return level != NULL && gw_problems_propagate (problems, error) ? g_steal_pointer (&level) : NULL;
}

GwWorld *
gw_world_load (GwContext *context, const char *level_path, uint64_t seed, GwError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level = gw_level_open_for_play (context, level_path, error);
  GwWorld *world;

  if (level == NULL)
    return NULL;

  world = gw_world_new_unstarted (level, seed, NULL, problems);
  gw_problems_propagate (problems, error);
  if (world != NULL && !gw_world_check_bound (world, error))
    g_clear_pointer (&world, gw_world_free);
  if (world == NULL)
    return NULL;

  gw_world_follow_reloads (world);
  gw_world_start (world);
  return world;
}

GwWorld *
gw_world_new_plan (GwLevel *level, GwProblems *problems)
{
  return world_new (level, 0, FALSE, problems);
}

static void
close_plan (GwWorld *world)
{
  gw_population_close (world);
  g_clear_pointer (&world->aliases, gw_aliases_free);
  g_strfreev (world->movers);
  g_ptr_array_unref (world->grids);
  gw_level_unref (world->level);
}

void
gw_world_free_plan (GwWorld *plan)
{
  close_plan (plan);
  g_free (plan);
}

static void
close_world (GwWorld *world)
{
  gw_world_sweep (world);
  while (world->n_bodies > 0)
    {
      GwBody *body = world->bodies[--world->n_bodies];

      world->by_id->pdata[body->id - 1] = NULL;
      gw_body_free (world, body);
    }
  GW_FOR_EACH_ASPECT (aspect, close)
    aspect->close (world);
  close_plan (world);
}

void
gw_world_free (GwWorld *world)
{
  if (world == NULL)
    return;
  gw_recorder_forget_world (world->context->bindings.recorder, world);
  gw_world_ignore_reloads (world);
  close_world (world);
  g_free (world);
}

/* A reload puts another document in its place. */
static GwDocument *
get_latest_document (const GwWorld *world)
{
  GwDocument *open =
      gw_context_find_document (world->context, gw_document_get_path (world->level->document));

  return open != NULL ? open : world->level->document;
}

void
gw_world_check_again (const GwWorld *world, gboolean with_player, GwProblems *problems)
{
  const GPtrArray *blueprints = world->population->blueprints;
  const char *path = gw_document_get_path (world->level->document);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLevel) level =
      gw_level_load_ignoring_images (get_latest_document (world), problems, NULL);
  g_autoptr (GwWorld) draft = level != NULL ? world_new (level, 0, with_player, problems) : NULL;
  g_auto (GwCensus) census = { NULL };

  if (draft == NULL)
    return;
  if (!gw_level_check_walkable (level, &error))
    gw_problems_add_error (problems, path, error);
  fill (draft, NULL, problems);

  /* A type may have been chosen in play. */
  gw_census_init (&census, draft, problems);
  for (guint i = 0; i < blueprints->len; i++)
    {
      const GwBlueprint *blueprint = blueprints->pdata[i];

      if (blueprint->type != NULL && blueprint->error == NULL &&
          blueprint != world->population->temporary_player)
        gw_census_get_type (&census, blueprint->type);
    }
}

void
gw_world_rebuild (GwWorld *world, gboolean with_player)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level =
      gw_level_load_ignoring_images (get_latest_document (world), NULL, NULL);
  guint64 seed = world->population->seed;
  int tick_rate = world->tick_rate;

  close_world (world);
  *world = (GwWorld){ NULL };
  open_world (world, level, seed, with_player, NULL);
  world->tick_rate = tick_rate;
  make_grids (world);
  fill (world, NULL, problems);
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
