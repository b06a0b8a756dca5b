#include "world/gw-way-check.h"

#include <glib/gi18n-lib.h>

#include "level/grid/gw-rules-private.h"
#include "level/gw-level-link.h"
#include "level/gw-level-probe.h"
#include "world/gw-gaits.h"
#include "world/gw-population.h"
#include "world/motion/gw-arrival.h"
#include "world/motion/gw-clearance.h"
#include "world/motion/gw-patrol.h"

typedef struct
{
  const GwWorld *world;
  GwProblems *problems;
  GwLendGridFunc lend;
  gpointer user_data;
  GwGrid **grids; /* as a world in play has them; NULL unless one had to be made */
  GwGaits *gaits;
  GHashTable *told; /* so that a route that many share is reported once for each kind of them */
  GArray *cells;    /* scratch */
} Check;

static GwGrid *
get_grid (Check *check, guint index)
{
  const GwWorld *world = check->world;
  const char *mover = index > 0 ? world->movers[index - 1] : NULL;
  GwGrid *grid = check->grids[index];

  if (grid == NULL && check->lend != NULL)
    grid = check->lend (gw_document_get_path (world->level->document), mover, check->user_data);
  if (grid == NULL)
    grid = check->grids[index] = gw_level_make_mover_grid (world->level, mover);
  return grid;
}

/* ---- Agents ---- */

static char *
name_object (const GwObject *object)
{
  if (*object->name != '\0')
    return g_strdup_printf (_ ("“%s”"), object->name);
  return g_strdup_printf (_ ("object %u"), object->id);
}

static void
check_start (Check *check, const GwBody *body)
{
  GwCell cell = gw_point_get_cell (body->position);
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;

  if (gw_ground_get_cost (body->ground, gw_body_get_cell (body)) > 0)
    return;

  name = name_object (body->object);
  if (gw_cell_get_index (body->grid, cell) < 0)
    message = g_strdup_printf (_ ("%s starts outside the map, at %d,%d"), name, cell.x, cell.y);
  else if (body->ground->size == 1)
    message = g_strdup_printf (_ ("%s starts inside a wall, at %d,%d"), name, cell.x, cell.y);
  else
    message = g_strdup_printf (_ ("%s is %d cells wide, and starts inside a wall, at %d,%d"), name,
                               body->ground->size, cell.x, cell.y);
  gw_problems_add (check->problems, GW_SEVERITY_WARNING, body->object->node, NULL, "%s", message);
}

static void
report_point (Check *check, const GwBody *body, const GwBody *line, guint point)
{
  GwCell cell = gw_point_get_cell (g_array_index (line->points, GwPoint, point));
  g_autofree char *name = name_object (body->object);
  g_autofree char *route = name_object (line->object);

  if (g_hash_table_add (check->told, g_strdup_printf ("%u %u %u %d", line->id, point,
                                                      body->blueprint->grid, body->ground->size)))
    gw_problems_add (check->problems, GW_SEVERITY_WARNING, line->object->node, NULL,
                     _ ("point %u of the route %s, at %d,%d, cannot be reached by %s"), point + 1,
                     route, cell.x, cell.y, name);
}

/* It goes round twice, since a one-way side may let it reach a point only the first time. */
static void
check_patrol (Check *check, const GwBody *body, GwPoint place, const GwBody *line)
{
  const GwRoute *route = line != NULL ? line->walk.stops : NULL;
  guint first, n_legs;

  if (route == NULL)
    return;

  first = gw_patrol_choose_first_leg (line, place);
  n_legs = gw_patrol_count_legs (route) * (route->mode == GW_ROUTE_ONCE ? 1 : 2);
  for (guint leg = first; leg < first + n_legs; leg++)
    {
      guint point = gw_patrol_get_point (route, leg);

      if (gw_ground_reaches (body->ground, place, g_array_index (line->points, GwPoint, point), 0,
                             check->cells))
        place = gw_ground_get_centre (body->ground, g_array_index (check->cells, GwCell, 0));
      else
        report_point (check, body, line, point);
    }
}

/* The one that the name means where the agent starts. */
static const GwBody *
find_named (const GwWorld *world, const GwBody *body, const char *name)
{
  const GArray *matches = gw_world_get_namesakes (world, name)->members;
  const GwBody *nearest = NULL;

  for (guint i = 0; i < matches->len; i++)
    {
      const GwBody *other = gw_world_get_body (world, g_array_index (matches, GwObjectId, i));

      if (other->id != body->id &&
          (nearest == NULL || gw_point_distance (body->position, other->position) <
                                  gw_point_distance (body->position, nearest->position)))
        nearest = other;
    }
  return nearest;
}

/* Its behaviour may be a stub as yet, or walk by one of the game's actions. */
static gboolean
is_meant_to_walk (const GwBody *body)
{
  return body->patrol_line != 0 || body->mover != NULL ||
         gw_object_find_property (body->object, GW_PROPERTY_SPEED) != NULL;
}

static void
check_agent (Check *check, const GwBody *agent)
{
  const GwWorld *world = check->world;
  const GwGait *gait = gw_gaits_get (check->gaits, agent->blueprint->program);
  g_autofree GwGround *ground = NULL;
  GwBody body = *agent;
  GwPoint start;

  if (body.speed == 0 || !(gait->walks || is_meant_to_walk (&body)))
    return;

  body.grid = get_grid (check, body.blueprint->grid);
  ground = gw_ground_new (body.grid, world->moves, world->corners, body.blueprint->size);
  body.ground = ground;
  check_start (check, &body);
  if (!gw_body_find_way_out (&body, &start))
    return;

  if (body.patrol_line != 0)
    check_patrol (check, &body, start, gw_world_get_body (world, body.patrol_line));
  else if (gait->patrols)
    check_patrol (check, &body, start, agent);
  for (guint i = 0; i < gait->routes->len; i++)
    check_patrol (check, &body, start, find_named (world, agent, gait->routes->pdata[i]));
}

/* ---- Probes ---- */

static guint
find_mover (const GwWorld *world, const char *mover)
{
  for (guint i = 0; mover != NULL && world->movers[i] != NULL; i++)
    if (gw_names_hold ((char *[]){ world->movers[i], NULL }, mover))
      return i + 1;
  return 0;
}

static void
check_probe (Check *check, const GwLevelProbe *probe)
{
  GwGrid *grid = get_grid (check, find_mover (check->world, probe->mover));
  g_autoptr (GwPath) path = gw_path_new ();
  g_autofree char *label = NULL;

  if (gw_graph_reaches (gw_level_probe_get_graph (probe, grid), &probe->from, &probe->to) ||
      !gw_level_probe_find_path (probe, grid, path, NULL) ||
      gw_path_get_status (path) == GW_PATH_FOUND)
    return;

  label = gw_level_probe_get_label (probe);
  if (gw_path_get_status (path) == GW_PATH_NONE)
    gw_problems_add (check->problems, GW_SEVERITY_WARNING, probe->object->node, NULL,
                     _ ("the probe “%s” starts at %d,%d, where there is no room to stand"), label,
                     probe->from.x, probe->from.y);
  else
    gw_problems_add (check->problems, GW_SEVERITY_WARNING, probe->object->node, NULL,
                     _ ("the goal of the probe “%s”, at %d,%d, cannot be reached from %d,%d"),
                     label, probe->to.x, probe->to.y, probe->from.x, probe->from.y);
}

static void
check_probe_names (Check *check)
{
  const GPtrArray *objects = gw_level_get_probe_objects (check->world->level);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];

      if (*object->name != '\0' &&
          !g_hash_table_add (seen, g_strstrip (g_utf8_casefold (object->name, -1))))
        gw_problems_add (check->problems, GW_SEVERITY_WARNING, object->node, "name",
                         _ ("another probe is also named “%s”"), object->name);
    }
}

/* ---- Links ---- */

static void
check_link (Check *check, const GwObject *object)
{
  GwLevelLink link = gw_level_link_read (object, NULL);
  g_auto (GStrv) takers = gw_names_split (link.movers);
  GStrv movers = check->world->movers;
  const GwCell *blocked = NULL;

  for (guint i = 0; i == 0 || movers[i - 1] != NULL; i++)
    {
      if (takers != NULL && (i == 0 || !gw_names_hold (takers, movers[i - 1])))
        continue;

      const GwGrid *grid = get_grid (check, i);
      gboolean can_start = gw_grid_is_open (grid, link.from.x, link.from.y);

      /* An end outside the map has a warning of its own. */
      if (gw_cell_get_index (grid, link.from) < 0 || gw_cell_get_index (grid, link.to) < 0 ||
          (can_start && gw_grid_is_open (grid, link.to.x, link.to.y)))
        return;
      if (blocked == NULL)
        blocked = can_start ? &link.to : &link.from;
    }

  if (blocked != NULL)
    gw_problems_add (check->problems, GW_SEVERITY_WARNING, object->node, NULL,
                     _ ("this link cannot be taken, as its end at %d,%d is inside a wall"),
                     blocked->x, blocked->y);
}

void
gw_world_check_ways (const GwWorld *world,
                     GwLendGridFunc lend,
                     gpointer user_data,
                     GwProblems *problems)
{
  guint n_grids = g_strv_length (world->movers) + 1;
  g_autofree GwGrid **grids = g_new0 (GwGrid *, n_grids);
  g_autoptr (GwGaits) gaits = gw_gaits_new ();
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (GwCell));
  g_autoptr (GArray) probes = gw_level_list_probes (world->level, NULL);
  Check check = { world, problems, lend, user_data, grids, gaits, told, cells };

  if (!gw_level_check_grid_size (world->level, NULL))
    return;

  if (gw_level_check_walkable (world->level, NULL))
    GW_FOR_EACH_BODY (body, world)
      if (body->agent != NULL)
        check_agent (&check, body);
  for (guint i = 0; i < probes->len; i++)
    check_probe (&check, &g_array_index (probes, GwLevelProbe, i));
  check_probe_names (&check);
  for (guint i = 0; i < world->level->objects->len; i++)
    if (gw_object_is_link (world->level->objects->pdata[i]))
      check_link (&check, world->level->objects->pdata[i]);

  for (guint i = 0; i < n_grids; i++)
    gw_grid_free (grids[i]);
}
