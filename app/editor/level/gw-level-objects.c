#include "gw-level-objects.h"

#include <glib/gi18n-lib.h>

#include "level/edits/gw-level-edit.h"
#include "level/edits/gw-object-edit.h"
#include "level/edits/gw-object-transform.h"
#include "level/gw-level-probe.h"
#include "world/gw-world-tools.h"

/* A sprite wins over the route that it stands on, and that over the region round both. */
typedef enum
{
  HIT_NONE,
  HIT_INSIDE,
  HIT_OUTLINE,
  HIT_SPRITE,
} Hit;

GwMoment
gw_level_session_get_moment (GwLevelSession *self)
{
  GwPreview *preview = gw_workspace_get_preview (gw_level_session_get_workspace (self));
  const GwWorld *world = gw_level_session_get_world (self);

  return (GwMoment){ world, world != NULL ? gw_preview_get_blend (preview) : 1 };
}

GArray *
gw_level_session_get_outline (GwLevelSession *self, const GwObject *object)
{
  GwMoment moment = gw_level_session_get_moment (self);
  GwObjectId id = moment.world != NULL ? gw_world_find_node (moment.world, object->node) : 0;
  GwPose pose;

  if (id != 0 && !gw_world_has_object (moment.world, id))
    return g_array_new (FALSE, FALSE, sizeof (GwPoint));
  if (id != 0 && gw_moment_get_pose (&moment, id, &pose))
    return gw_pose_get_outline (&pose);
  return gw_object_get_outline (object);
}

graphene_rect_t
gw_level_session_get_bounds (GwLevelSession *self, const GwObject *object)
{
  g_autoptr (GArray) outline = gw_level_session_get_outline (self, object);
  GwPoint origin = gw_object_get_axes (gw_level_session_get_level (self), object).corner;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (origin.x, origin.y, 0, 0);

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint point = g_array_index (outline, GwPoint, i);
      graphene_rect_t dot = GRAPHENE_RECT_INIT (point.x, point.y, 0, 0);

      graphene_rect_union (i == 0 ? &dot : &bounds, &dot, &bounds);
    }
  return bounds;
}

static Hit
hit_outline (const GArray *outline, GwObjectShape shape, GwPoint point, double reach)
{
  gboolean closed = shape != GW_OBJECT_POLYLINE;
  gboolean inside = FALSE;
  gboolean near = FALSE;

  for (guint i = closed ? 0 : 1; i < outline->len; i++)
    {
      GwPoint a = g_array_index (outline, GwPoint, (i + outline->len - 1) % outline->len);
      GwPoint b = g_array_index (outline, GwPoint, i);

      near |= gw_point_distance (point, gw_point_project (point, a, b)) <= reach;
      if (closed && (a.y > point.y) != (b.y > point.y) &&
          point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
        inside = !inside;
    }

  if (inside && shape == GW_OBJECT_TILE)
    return HIT_SPRITE;
  if (near)
    return HIT_OUTLINE;
  return inside ? HIT_INSIDE : HIT_NONE;
}

GwObjectId
gw_level_session_find_body (GwLevelSession *self, GwPoint pixels, double reach)
{
  GwMoment moment = gw_level_session_get_moment (self);
  GwBox area = { pixels.x - reach, pixels.y - reach, 2 * reach, 2 * reach };
  g_autoptr (GArray) poses =
      moment.world != NULL ? gw_moment_list_poses (&moment, NULL, &area) : NULL;
  const GwPose *best = NULL;
  guint best_rank = 0;

  for (guint i = 0; poses != NULL && i < poses->len; i++)
    {
      const GwPose *pose = &g_array_index (poses, GwPose, i);
      const GwLayer *layer = gw_level_find_layer (
          gw_level_session_get_level (self), gw_node_get_original (pose->look.object->layer->node));
      g_autoptr (GArray) outline = gw_pose_get_outline (pose);
      Hit hit = hit_outline (
          outline, pose->kind != GW_POSE_SHAPE ? GW_OBJECT_TILE : pose->look.object->shape, pixels,
          reach);
      gboolean is_actor = gw_world_get_agent (moment.world, pose->id) != NULL ||
                          pose->id == gw_world_get_player (moment.world);
      guint rank = is_actor && hit != HIT_INSIDE ? HIT_SPRITE + hit : hit;

      if (hit != HIT_NONE && (layer == NULL || layer->visible) &&
          (best == NULL || rank > best_rank ||
           (rank == best_rank && pose->pivot.y >= best->pivot.y)))
        {
          best = pose;
          best_rank = rank;
        }
    }
  return best != NULL ? best->id : 0;
}

const GwObject *
gw_level_session_find_object (GwLevelSession *self, GwPoint pixels, double reach)
{
  const GPtrArray *objects = gw_level_session_get_level (self)->objects;
  const GwObject *best = NULL;
  guint best_rank = 0;

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];
      if (!gw_object_is_shown (object))
        continue;

      g_autoptr (GArray) outline = gw_level_session_get_outline (self, object);
      gboolean is_dressed =
          object->type_tile.tileset != NULL && gw_level_session_get_world (self) != NULL;
      Hit hit = hit_outline (outline, is_dressed ? GW_OBJECT_TILE : object->shape, pixels, reach);
      guint rank = object->layer->locked ? hit : HIT_SPRITE + hit;
      if (hit != HIT_NONE && rank >= best_rank)
        {
          best = object;
          best_rank = rank;
        }
    }
  return best;
}

/* Cuts the part from `*enter` to `*leave` of a segment to where it lies from `low` to `high`. */
static void
clip_segment (double from, double to, double low, double high, double *enter, double *leave)
{
  if (from != to)
    {
      double a = (low - from) / (to - from), b = (high - from) / (to - from);

      *enter = MAX (*enter, MIN (a, b));
      *leave = MIN (*leave, MAX (a, b));
    }
  else if (from < low || from > high)
    *leave = -1;
}

static gboolean
touches_box (GwLevelSession *self, const GwObject *object, const GwBox *box)
{
  g_autoptr (GArray) outline = gw_level_session_get_outline (self, object);

  for (guint i = object->shape == GW_OBJECT_POLYLINE; i < outline->len; i++)
    {
      GwPoint a = g_array_index (outline, GwPoint, (i + outline->len - 1) % outline->len);
      GwPoint b = g_array_index (outline, GwPoint, i);
      double enter = 0, leave = 1;

      clip_segment (a.x, b.x, box->x, box->x + box->width, &enter, &leave);
      clip_segment (a.y, b.y, box->y, box->y + box->height, &enter, &leave);
      if (enter <= leave)
        return TRUE;
    }
  return FALSE;
}

GPtrArray *
gw_level_session_find_objects (GwLevelSession *self, const GwBox *box)
{
  const GPtrArray *objects = gw_level_session_get_level (self)->objects;
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];

      if (gw_object_is_shown (object) && !object->layer->locked && touches_box (self, object, box))
        g_ptr_array_add (found, object->node);
    }
  return found;
}

gboolean
gw_object_is_shown (const GwObject *object)
{
  return object->visible && object->layer->visible;
}

GPtrArray *
gw_level_session_list_editable (GwLevelSession *self)
{
  gw_level_session_refresh (self);

  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (self);

  if (objects->len > 0 && gw_level_session_get_world (self) != NULL)
    {
      gw_workspace_tell (gw_level_session_get_workspace (self),
                         _ ("Turn on Edit Objects (Ctrl+Shift+E) to change them during play"));
      return NULL;
    }
  for (guint i = 0; i < objects->len; i++)
    if (!gw_level_session_check_layer (self, ((const GwObject *) objects->pdata[i])->layer))
      return NULL;
  return objects->len > 0 ? g_steal_pointer (&objects) : NULL;
}

static char *
make_free_name (const GwLevel *level, const char *prefix)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *probes = gw_level_get_probe_objects (level);

  for (guint i = 0; i < probes->len; i++)
    g_hash_table_add (taken, (gpointer) ((const GwObject *) probes->pdata[i])->name);
  for (guint i = 0; i < level->objects->len; i++)
    g_hash_table_add (taken, (gpointer) ((const GwObject *) level->objects->pdata[i])->name);

  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s%u", prefix, number);
      if (!g_hash_table_contains (taken, name))
        return g_steal_pointer (&name);
    }
}

/* Whatever stands on a collision layer is a wall, so that is never chosen unasked. */
static const GwLayer *
find_spare_object_layer (const GwLevel *level)
{
  for (guint i = level->layers->len; i-- > 0;)
    {
      const GwLayer *layer = level->layers->pdata[i];
      if (layer->kind == GW_LAYER_OBJECTS && layer->visible && !layer->locked &&
          !gw_layer_is_collision (layer))
        return layer;
    }
  return NULL;
}

static const GwLayer *
find_target_layer (GwLevelSession *self)
{
  const GwLayer *layer = gw_level_session_get_layer (self);

  if (layer != NULL && layer->kind == GW_LAYER_OBJECTS)
    return layer;
  return find_spare_object_layer (gw_level_session_get_level (self));
}

GwPoint
gw_level_session_get_object_offset (GwLevelSession *self)
{
  const GwLayer *layer = find_target_layer (self);

  return layer != NULL ? layer->offset : (GwPoint){ 0, 0 };
}

gboolean
gw_level_session_may_add_object (GwLevelSession *self)
{
  const GwLayer *layer = find_target_layer (self);

  return layer == NULL || gw_level_session_check_layer (self, layer);
}

GwNode *
gw_level_session_require_object_layer (GwLevelSession *self)
{
  const GwLayer *layer = find_target_layer (self);

  if (layer != NULL)
    return layer->node;
  return gw_level_add_layer (gw_level_session_get_level (self), GW_LAYER_OBJECTS, _ ("Objects"),
                             NULL);
}

GwNode *
gw_level_session_add_object (
    GwLevelSession *self, const char *prefix, GwObjectShape shape, GwPoint pixels, guint32 gid)
{
  const GwLevel *level = gw_level_session_get_level (self);
  g_autofree char *name = prefix != NULL ? make_free_name (level, prefix) : NULL;
  GwPoint origin = gw_level_pixels_to_stored (
      level, gw_point_subtract (pixels, gw_level_session_get_object_offset (self)));
  GwNode *object = gw_level_add_object (
      level, gw_level_session_require_object_layer (self), shape,
      (GwPoint){ gw_round_coordinate (origin.x), gw_round_coordinate (origin.y) }, gid);

  gw_object_set (object, "name", name);
  return object;
}

GwNode *
gw_level_session_add_line (GwLevelSession *self, const char *class_name, GwCell from, GwCell to)
{
  const GwLevel *level = gw_level_session_get_level (self);
  GwPoint start = gw_level_get_cell_centre (level, from);
  GwPoint way =
      gw_point_subtract (gw_level_pixels_to_stored (level, gw_level_get_cell_centre (level, to)),
                         gw_level_pixels_to_stored (level, start));
  GwPoint points[] = { { 0, 0 }, { gw_round_coordinate (way.x), gw_round_coordinate (way.y) } };
  GwNode *line = gw_level_session_add_object (self, class_name, GW_OBJECT_POLYLINE, start, 0);

  gw_object_set (line, "type", class_name);
  gw_object_set_points (line, points, G_N_ELEMENTS (points));
  return line;
}

GwDocument *
gw_object_open_behaviour (const GwObject *object, GError **error)
{
  GwNode *property = gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR);
  const char *reference = gw_property_get_value (property);

  if (reference == NULL || *reference == '\0')
    return NULL;

  /* A template's or a tile's reference starts from its own file. */
  GwDocument *owner = gw_node_get_document (property);
  g_autofree char *path = gw_document_resolve (owner, reference);
  return gw_context_open (gw_document_get_context (owner), path, error);
}
