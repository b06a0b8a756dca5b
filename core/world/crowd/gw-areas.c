/* The ground that regions and tile objects cover. */

#include "level/grid/gw-rules-private.h"
#include "world/crowd/gw-crowd-private.h"
#include "world/gw-population.h"

static GArray *
trace_outline (const GwWorld *world, const GwObject *object)
{
  GwPoint position = gw_object_get_position (world->level, object);
  GArray *outline = gw_object_get_outline (object);

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint *point = &g_array_index (outline, GwPoint, i);

      *point = gw_point_subtract (gw_level_pixels_to_cells (world->level, *point), position);
    }
  return outline;
}

/* On an isometric map a tile stands upright, on a square as wide as itself. */
static GArray *
trace_footprint (const GwWorld *world, const GwObject *object)
{
  double half = fabs (object->width) / world->level->tile_width / 2;
  const GwPoint corners[] = { { -half, -half }, { half, -half }, { half, half }, { -half, half } };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (GwPoint)), corners,
                              G_N_ELEMENTS (corners));
}

static gboolean
read_radius (const GwObject *object, double *radius)
{
  const char *text = gw_property_get_value (gw_object_find_property (object, GW_PROPERTY_RADIUS));

  return text != NULL && gw_parse_number (text, radius) && *radius >= 0;
}

/* NULL if it covers nothing. */
static GwArea *
area_new (const GwWorld *world, const GwObject *object, GwCover kind)
{
  GwArea area = { kind };
  gboolean is_upright =
      object->shape == GW_OBJECT_TILE && world->level->orientation == GW_ORIENTATION_ISOMETRIC;
  double radius;
  GwBox box;

  if (kind == GW_COVER_THING && read_radius (object, &radius))
    box = (GwBox){ -radius, -radius, 2 * radius, 2 * radius };
  else
    {
      area.outline = is_upright ? trace_footprint (world, object) : trace_outline (world, object);
      box = gw_points_get_box (area.outline);
    }

  if (!isfinite (box.width * box.height) ||
      (area.outline != NULL && (box.width <= 0 || box.height <= 0)))
    {
      g_clear_pointer (&area.outline, g_array_unref);
      return NULL;
    }
  area.reach = (GwPoint){ box.width / 2, box.height / 2 };
  area.middle = gw_point_add ((GwPoint){ box.x, box.y }, area.reach);
  return g_memdup2 (&area, sizeof area);
}

static void
enlist (GwWorld *world, const GwBody *body, GwArea *area)
{
  GwTier *tier = world->crowd->tiers;

  for (double limit = 1;
       MAX (area->reach.x, area->reach.y) > limit && tier < &world->crowd->tiers[GW_N_TIERS - 1];)
    {
      limit *= 4;
      tier++;
    }

  if (tier->middles == NULL)
    tier->middles = gw_point_index_new (world->level->bounds);
  tier->reach = (GwPoint){ MAX (tier->reach.x, area->reach.x), MAX (tier->reach.y, area->reach.y) };
  area->tier = tier;
  area->slot =
      gw_point_index_add (tier->middles, body->id, gw_point_add (body->position, area->middle));
  world->crowd->n_areas++;
}

/* Designers draw characters as rectangles too. */
static gboolean
looks_like_character (const GwBody *body)
{
  const GwObject *object = body->object;

  return body->follows_keys || object->type_tile.tileset != NULL ||
         gw_object_find_property (object, GW_PROPERTY_SPEED) != NULL || body->blueprint->size > 1 ||
         gw_object_find_property (object, GW_PROPERTY_RADIUS) != NULL;
}

static GwArea *
choose_area (const GwWorld *world, const GwBody *body)
{
  const GwObject *object = body->object;
  gboolean takes_turns = body->presence.takes_turns;
  gboolean is_anonymous = *object->name == '\0' && *object->class_name == '\0';

  if (body->presence.has_walked)
    return NULL;
  if (object->shape == GW_OBJECT_TILE)
    return area_new (world, object, GW_COVER_THING);
  if (takes_turns && looks_like_character (body))
    return NULL;
  if (!takes_turns && object->type_tile.tileset != NULL)
    return area_new (world, object, GW_COVER_THING);
  if (object->shape != GW_OBJECT_RECTANGLE && object->shape != GW_OBJECT_ELLIPSE &&
      object->shape != GW_OBJECT_POLYGON)
    return NULL;

  return area_new (world, object,
                   !takes_turns && (is_anonymous || gw_layer_is_collision (object->layer))
                       ? GW_COVER_INERT
                       : GW_COVER_REGION);
}

void
gw_area_attach (GwWorld *world, GwBody *body)
{
  GwArea *area = choose_area (world, body);

  body->presence.area = area;
  body->presence.is_walker =
      body->presence.takes_turns && (area == NULL || area->kind == GW_COVER_THING);
  if (area != NULL && area->kind != GW_COVER_INERT)
    enlist (world, body, area);
}

void
gw_area_detach (GwWorld *world, GwBody *body)
{
  GwArea *area = g_steal_pointer (&body->presence.area);

  if (area == NULL)
    return;
  if (area->tier != NULL)
    {
      gw_point_index_remove (area->tier->middles, area->slot);
      world->crowd->n_areas--;
    }
  g_clear_pointer (&area->outline, g_array_unref);
  g_free (area);
}

static GwPoint
get_corner (const GwArea *area, guint index)
{
  return g_array_index (area->outline, GwPoint, index < area->outline->len ? index : 0);
}

/* A place on the border between two shapes is in just one of them. */
gboolean
gw_area_encloses (const GwArea *area, GwPoint place)
{
  gboolean inside = FALSE;

  if (area->outline == NULL)
    return gw_point_length (place) <= area->reach.x;

  for (guint i = 0; i < area->outline->len; i++)
    {
      GwPoint a = get_corner (area, i), b = get_corner (area, i + 1);

      if ((a.y <= place.y) != (b.y <= place.y) &&
          a.x + (b.x - a.x) * (place.y - a.y) / (b.y - a.y) <= place.x)
        inside = !inside;
    }
  return inside;
}

/* The first place at which a segment goes right through the outline. */
static gboolean
find_crossing (const GwArea *area, GwPoint from, GwPoint to, GwPoint *crossing)
{
  double first = INFINITY;

  for (guint i = 0; i < area->outline->len; i++)
    {
      GwPoint a = get_corner (area, i), b = get_corner (area, i + 1);
      double before = gw_point_get_side (a, b, from), after = gw_point_get_side (a, b, to);

      if (before * after < 0 &&
          (gw_point_get_side (from, to, a) < 0) != (gw_point_get_side (from, to, b) < 0))
        first = MIN (first, before / (before - after));
    }
  if (isinf (first))
    return FALSE;
  *crossing = gw_point_add (from, gw_point_scale (gw_point_subtract (to, from), first));
  return TRUE;
}

gboolean
gw_area_is_crossed (const GwArea *area, GwPoint from, GwPoint to)
{
  GwPoint crossing;

  return find_crossing (area, from, to, &crossing);
}

static double
measure_disc (double radius, GwPoint from, GwPoint to, GwPoint *in_area, GwPoint *on_segment)
{
  *in_area = (GwPoint){ 0, 0 };
  *on_segment = gw_point_project (*in_area, from, to);
  return MAX (gw_point_length (*on_segment) - radius, 0);
}

double
gw_area_measure (
    const GwArea *area, GwPoint from, GwPoint to, GwPoint *in_area, GwPoint *on_segment)
{
  double least = INFINITY;

  if (area->outline == NULL)
    return measure_disc (area->reach.x, from, to, in_area, on_segment);

  *on_segment = to;
  if (gw_area_encloses (area, to) || find_crossing (area, from, to, on_segment))
    {
      *in_area = *on_segment;
      return 0;
    }

  for (guint i = 0; i < area->outline->len; i++)
    {
      GwPoint a = get_corner (area, i), b = get_corner (area, i + 1);
      const GwPoint ends[][2] = { { gw_point_project (to, a, b), to },
                                  { a, gw_point_project (a, from, to) } };

      for (guint end = 0; end < G_N_ELEMENTS (ends); end++)
        if (gw_point_distance (ends[end][0], ends[end][1]) < least)
          {
            least = gw_point_distance (ends[end][0], ends[end][1]);
            *in_area = ends[end][0];
            *on_segment = ends[end][1];
          }
    }
  return least;
}

gboolean
gw_body_encloses (const GwWorld *world, const GwBody *body, GwPoint place)
{
  if (body->presence.area != NULL)
    return gw_area_encloses (body->presence.area, gw_point_subtract (place, body->position));
  return body->presence.is_walker && gw_point_distance (place, body->position) <= body->radius;
}

gboolean
gw_body_get_box (const GwWorld *world, const GwBody *body, GwBox *box)
{
  const GwArea disc = { .reach = { body->radius, body->radius } };
  const GwArea *area = body->presence.area != NULL ? body->presence.area : &disc;

  *box = (GwBox){ body->position.x + area->middle.x - area->reach.x,
                  body->position.y + area->middle.y - area->reach.y, 2 * area->reach.x,
                  2 * area->reach.y };
  return body->presence.area != NULL || body->presence.is_walker;
}

const GArray *
gw_body_get_outline (const GwBody *body)
{
  return body->presence.area != NULL ? body->presence.area->outline : NULL;
}
