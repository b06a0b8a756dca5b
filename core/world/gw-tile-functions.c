/* What a behaviour can ask of tiles, and do to them. */

#include "world/gw-tile-changes.h"

#include <glib/gi18n-lib.h>

#include "level/grid/gw-rules-private.h"
#include "level/gw-layer-tiles.h"
#include "world/gw-world-private.h"

#define ANY_LAYER (-1)

/* The topmost that has a tile there, or had one in the map: a door that was cleared away comes back
 * on its own layer, and clearing it twice spares the floor. Where none has, the lowest. */
static int
choose_layer (GwWorld *world, GwCell cell)
{
  const GPtrArray *present = gw_world_get_changed_level (world)->layers;
  int chosen = ANY_LAYER;

  for (int i = (int) present->len - 1; i >= 0; i--)
    if (((const GwLayer *) present->pdata[i])->kind == GW_LAYER_TILES)
      {
        chosen = i;
        if (gw_layer_get_tile (present->pdata[i], cell) != 0 ||
            gw_layer_get_tile (world->level->layers->pdata[i], cell) != 0)
          break;
      }
  return chosen;
}

/* The new tile is turned as the map's was, so that one open door serves in every wall. */
static void
change_cell (GwWorld *world, int layer, GwCell cell, guint32 gid)
{
  if (layer == ANY_LAYER)
    layer = choose_layer (world, cell);
  if (layer == ANY_LAYER)
    return;

  guint32 flips = gw_layer_get_tile (world->level->layers->pdata[layer], cell) & ~GW_GID_MASK;

  gw_world_change_tile (world, layer, cell, gid != 0 ? gid | flips : 0);
}

/* FALSE if the body covers no cell's centre. */
static gboolean
change_region (GwWorld *world, int layer, const GwBody *body, guint32 gid)
{
  GwObjectShape shape = body->object->shape;

  if (shape != GW_OBJECT_RECTANGLE && shape != GW_OBJECT_ELLIPSE && shape != GW_OBJECT_POLYGON)
    return FALSE;

  GwObject placed = gw_body_get_placed_object (world, body);
  g_autoptr (GArray) outline = gw_object_get_outline (&placed);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (GwMark));
  gboolean covers = FALSE;

  gw_level_mark_shape (world->level, outline, FALSE, &world->level->bounds, marks);
  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, GwMark, i).side == 0)
      {
        change_cell (world, layer, g_array_index (marks, GwMark, i).cell, gid);
        covers = TRUE;
      }
  return covers;
}

static gboolean
find_layer (GwWorld *world, const GwValue *name, int *layer, GError **error)
{
  *layer = ANY_LAYER;
  if (name->type != GW_TYPE_STRING)
    return TRUE;

  *layer = gw_world_find_tile_layer (world, name->as.string, error);
  return *layer >= 0;
}

/* `tile` is NULL to clear. */
static void
change_place (const GwFrame *frame,
              const GwValue *place,
              const char *tile,
              const GwValue *layer_name)
{
  GwWorld *world = frame->agent->world;
  g_autoptr (GError) error = NULL;
  guint32 gid = 0;
  int layer;

  if (world == NULL)
    return;

  if (tile != NULL)
    gid = gw_world_find_tile (world, tile, &error);
  if (error != NULL || !find_layer (world, layer_name, &layer, &error))
    {
      gw_agent_fail (frame->agent, frame->instance->program->root, error->message);
      return;
    }

  const GwBody *body =
      place->type == GW_TYPE_OBJECT ? gw_world_get_body (world, place->as.object) : NULL;

  if (place->type == GW_TYPE_POINT)
    change_cell (world, layer, gw_point_get_cell (place->as.point), gid);
  else if (body != NULL && !change_region (world, layer, body, gid))
    change_cell (world, layer, gw_point_get_cell (body->position), gid);
  gw_world_update_grids (world);
}

static void
set_tile (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  change_place (frame, &arguments[0], arguments[1].as.string, &arguments[2]);
}

static void
clear_tile (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  change_place (frame, &arguments[0], NULL, &arguments[1]);
}

static void
sense_tile_at (const GwFunction *function,
               const GwFrame *frame,
               const GwValue *arguments,
               GwValue *result)
{
  GwWorld *world = frame->agent->world;
  GwCell cell = gw_point_get_cell (arguments[0].as.point);
  int wanted;

  if (world == NULL || !find_layer (world, &arguments[1], &wanted, NULL))
    return;

  const GPtrArray *layers = gw_world_get_changed_level (world)->layers;

  for (int i = (int) layers->len - 1; i >= 0 && *result->as.string == '\0'; i--)
    {
      const GwLayer *layer = layers->pdata[i];

      if (layer->kind == GW_LAYER_TILES && (wanted == ANY_LAYER || wanted == i))
        result->as.string = gw_world_get_tile_class (world, gw_layer_get_tile (layer, cell));
    }
}

static const GwFunction functions[] = {
  {
      .name = "tile_at",
      .summary = N_ ("The class of the topmost tile there that has one"),
      .result = GW_TYPE_STRING,
      .parameters = { { "place", GW_TYPE_POINT },
                      { "layer", GW_TYPE_STRING, TRUE, GW_TAKES_LAYER } },
      .call = sense_tile_at,
  },
  {
      .name = "set_tile",
      .summary = N_ ("Puts a tile at a place, or all over a region; paths and sight follow"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "place", GW_TYPE_POINT, .takes = GW_TAKES_PLACE },
                      { "tile", GW_TYPE_STRING, .takes = GW_TAKES_TILE },
                      { "layer", GW_TYPE_STRING, TRUE, GW_TAKES_LAYER } },
      .call = set_tile,
  },
  {
      .name = "clear_tile",
      .summary = N_ ("Takes the tile away from a place, or from all of a region"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "place", GW_TYPE_POINT, .takes = GW_TAKES_PLACE },
                      { "layer", GW_TYPE_STRING, TRUE, GW_TAKES_LAYER } },
      .call = clear_tile,
  },
};

const GwFunctionsTable gw_tile_functions = { functions, G_N_ELEMENTS (functions) };
