/* Objects: what they take from templates and tiles, and where they lie. */

#include "base/gw-point.h"
#include "document/gw-ring.h"
#include "level/grid/gw-body-size.h"
#include "level/gw-geometry.h"
#include "level/gw-level-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ELLIPSE_POINTS 64

/* The element that gives the object an attribute. */
static const GwNode *
get_source (const GwObject *object, const char *name)
{
  return gw_node_get (object->node, name) != NULL ? object->node : object->template_node;
}

static double
read_number (GwLevelReader *reader, const GwObject *object, const char *name)
{
  return gw_level_reader_get_number (reader, get_source (object, name), name, 0);
}

static const char *
read_class (const GwObject *object)
{
  const GwNode *owners[] = { object->node, object->template_node, object->tile.node };
  const char *names[] = { "type", "class" };

  for (guint i = 0; i < G_N_ELEMENTS (owners); i++)
    for (guint j = 0; j < G_N_ELEMENTS (names); j++)
      {
        const char *class_name = gw_node_get (owners[i], names[j]);

        if (class_name != NULL && *class_name != '\0')
          return class_name;
      }
  return "";
}

/* A template's own template is never used, as in Tiled; but a ring of them is surely a mistake. */
static void
check_ring (GwLevelReader *reader, const GwNode *object)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();

  while (gw_node_get (object, "template") != NULL)
    {
      GwDocument *own = gw_node_get_document (object);
      g_autofree char *path = gw_document_resolve (own, gw_node_get (object, "template"));
      GwDocument *next = gw_context_open (gw_document_get_context (own), path, NULL);
      guint first;

      g_ptr_array_add (documents, own);
      if (g_ptr_array_find (documents, next, &first))
        {
          g_autofree char *ring = gw_spell_ring (documents, first, own);

          gw_problems_add (reader->problems, GW_SEVERITY_ERROR, object, "template",
                           _ ("a template cannot be made from itself: %s"), ring);
          return;
        }
      object = next != NULL ? gw_node_get_child (gw_document_get_root (next), "object") : NULL;
    }
}

GwNode *
gw_template_read (GwLevelReader *reader, const GwNode *node, const char *attribute)
{
  GwNode *root = gw_level_reader_open (reader, node, attribute, "template");
  GwNode *object = gw_node_get_child (root, "object");

  if (root != NULL && object == NULL)
    gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, attribute,
                     _ ("the template “%s” has no object"), gw_node_get (node, attribute));
  if (gw_node_get (object, "template") != NULL)
    check_ring (reader, object);
  gw_walkability_check (object, reader->problems);
  return object;
}

/* A template's gid belongs to the template's own tileset. */
static const GwTileset *
read_template_tileset (GwLevelReader *reader, const GwNode *object)
{
  GwNode *entry = gw_node_get_child (gw_node_get_parent (object), "tileset");
  GwTileset *tileset = g_hash_table_lookup (reader->template_tilesets, entry);

  if (tileset == NULL && entry != NULL)
    {
      tileset = gw_tileset_read (reader, entry);
      g_hash_table_insert (reader->template_tilesets, entry, tileset);
    }
  return tileset;
}

/* `level` is NULL where `source` is a template's. */
static gboolean
read_tile (
    GwLevelReader *reader, const GwLevel *level, const GwNode *source, GwTile *tile, guint32 *flips)
{
  /* Some tools write a flipped gid as a signed number. */
  guint32 gid = gw_level_reader_get_integer (reader, source, "gid", G_MININT32, G_MAXUINT32, 0);

  *flips = gid & ~GW_GID_MASK;
  gid &= GW_GID_MASK;
  if (gid == 0)
    return FALSE;

  const GwTileset *tileset =
      level != NULL ? gw_level_find_tileset (level, gid) : read_template_tileset (reader, source);

  /* A missing tileset has a problem of its own. */
  if (tileset == NULL ||
      (tileset->node != NULL && !gw_tileset_find_tile (tileset, gid - tileset->first_gid, tile)))
    gw_problems_add (reader->problems, GW_SEVERITY_WARNING, source, "gid",
                     _ ("no tileset has tile %u"), gid);
  return TRUE;
}

static void
read_type (GwLevelReader *reader, GwObject *object)
{
  const GwContext *context = gw_document_get_context (gw_node_get_document (object->node));
  GwNode *mapped = gw_level_reader_find_class_type (reader, context, object->class_name);

  object->class_type = mapped != object->template_node && mapped != object->node ? mapped : NULL;
  if (!read_tile (reader, NULL, object->template_node, &object->type_tile, &object->type_flips))
    read_tile (reader, NULL, object->class_type, &object->type_tile, &object->type_flips);
}

static void
place_tile (const GwLevelReader *reader, const GwLevel *level, GwObject *object)
{
  const GwTile *tile = &object->tile;
  gboolean known = tile->area.width > 0 && tile->area.height > 0;

  if (object->width == 0)
    object->width = known || level == NULL ? tile->area.width : level->tile_width;
  if (object->height == 0)
    object->height = known || level == NULL ? tile->area.height : level->tile_height;

  if (!known)
    {
      object->corner = (GwPoint){ reader->isometric ? -object->width / 2 : 0, -object->height };
      return;
    }

  const GwTileset *tileset = tile->tileset;

  object->corner.x = object->width * (tileset->offset.x / tile->area.width - tileset->alignment.x);
  object->corner.y =
      object->height * (tileset->offset.y / tile->area.height - tileset->alignment.y);
}

static gboolean
parse_point (char *text, GwPoint *point)
{
  char *comma = strchr (text, ',');

  if (comma == NULL)
    return FALSE;

  *comma = '\0';
  gboolean parsed = gw_parse_number (text, &point->x) && gw_parse_number (comma + 1, &point->y);
  *comma = ',';

  return parsed && MAX (fabs (point->x), fabs (point->y)) <= GW_LEVEL_MAX_COORDINATE;
}

static GArray *
read_points (GwLevelReader *reader, const GwNode *shape)
{
  const char *text = gw_node_get (shape, "points");
  g_auto (GStrv) pairs = g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (GwPoint));

  for (guint i = 0; pairs[i] != NULL; i++)
    {
      GwPoint point;

      if (*pairs[i] == '\0')
        continue;
      if (!parse_point (pairs[i], &point))
        {
          gw_problems_add (reader->problems, GW_SEVERITY_ERROR, shape, "points",
                           _ ("“%s” is not a point such as 16,-2.5"), pairs[i]);
          break;
        }
      g_array_append_val (points, point);
    }
  return points;
}

static gboolean
read_shape (GwLevelReader *reader, GwObject *object, const GwNode *owner)
{
  static const char *const names[] = {
    [GW_OBJECT_ELLIPSE] = "ellipse",   [GW_OBJECT_POINT] = "point", [GW_OBJECT_POLYGON] = "polygon",
    [GW_OBJECT_POLYLINE] = "polyline", [GW_OBJECT_TEXT] = "text",
  };

  for (GwObjectShape shape = GW_OBJECT_ELLIPSE; shape <= GW_OBJECT_TEXT; shape++)
    {
      const GwNode *child = gw_node_get_child (owner, names[shape]);

      if (child == NULL)
        continue;
      object->shape = shape;
      if (shape == GW_OBJECT_POLYGON || shape == GW_OBJECT_POLYLINE)
        object->points = read_points (reader, child);
      return TRUE;
    }

  object->capsule = gw_node_get_child (owner, "capsule") != NULL;
  return object->capsule;
}

GwObject *
gw_object_read (GwLevelReader *reader, const GwLevel *level, const GwLayer *layer, GwNode *node)
{
  GwObject *object = g_new0 (GwObject, 1);

  object->node = node;
  object->level = level;
  object->layer = layer;
  if (gw_node_get (node, "template") != NULL)
    object->template_node = gw_template_read (reader, node, "template");

  const char *name = gw_node_get (get_source (object, "name"), "name");

  object->id = gw_level_reader_get_integer (reader, node, "id", 0, G_MAXINT, 0);
  object->name = name != NULL ? name : "";
  object->origin.x = gw_level_reader_get_number (reader, node, "x", 0);
  object->origin.y = gw_level_reader_get_number (reader, node, "y", 0);
  object->width = read_number (reader, object, "width");
  object->height = read_number (reader, object, "height");
  object->rotation = read_number (reader, object, "rotation");
  object->visible =
      gw_level_reader_get_flag (reader, get_source (object, "visible"), "visible", TRUE);

  const GwNode *source = get_source (object, "gid");

  if (read_tile (reader, source == node ? level : NULL, source, &object->tile, &object->flips))
    {
      object->shape = GW_OBJECT_TILE;
      place_tile (reader, level, object);
    }
  else if (!read_shape (reader, object, node))
    read_shape (reader, object, object->template_node);

  object->class_name = read_class (object);
  if (level != NULL)
    read_type (reader, object);
  gw_walkability_check (node, reader->problems);
  return object;
}

void
gw_object_free (GwObject *object)
{
  g_clear_pointer (&object->points, g_array_unref);
  g_free (object);
}

/* Tiled projects a shape first, and then turns it in the picture. */
static GwPoint
to_map (const GwObject *object, GwPoint heading, GwPoint local)
{
  const GwLevel *level = object->level;
  GwPoint offset = object->layer->offset;
  GwPoint origin = gw_level_stored_to_pixels (level, object->origin);

  if (level->orientation == GW_ORIENTATION_ISOMETRIC && object->shape != GW_OBJECT_TILE &&
      object->shape != GW_OBJECT_TEXT)
    local = (GwPoint){ (local.x - local.y) * level->tile_width / level->tile_height / 2,
                       (local.x + local.y) / 2 };

  return (GwPoint){ offset.x + origin.x + local.x * heading.x - local.y * heading.y,
                    offset.y + origin.y + local.x * heading.y + local.y * heading.x };
}

GwPoint
gw_object_to_pixels (const GwObject *object, GwPoint local)
{
  return to_map (object, gw_point_from_degrees (object->rotation), local);
}

/* The point at these shares of the box's width and height. */
static GwPoint
get_box_point (const GwObject *object, double across, double down)
{
  return (GwPoint){ object->corner.x + across * object->width,
                    object->corner.y + down * object->height };
}

GwPoint
gw_object_get_position (const GwLevel *level, const GwObject *object)
{
  GwPoint local = { 0 };

  if (object->shape == GW_OBJECT_TILE)
    {
      gboolean is_agent = gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR) != NULL;
      int depth = level->tile_height * (is_agent ? gw_object_read_size (object, NULL) : 1);

      /* A wide agent's feet fill its cells, as far as its picture goes. */
      local = get_box_point (object, 0.5, 1);
      local.y -= fmax (fmin (depth, fabs (object->height)), level->tile_height) / 2;
    }
  else if (object->points != NULL && object->points->len > 0)
    local = g_array_index (object->points, GwPoint, 0);
  else if (object->shape != GW_OBJECT_POINT)
    local = get_box_point (object, 0.5, 0.5);

  return gw_level_pixels_to_cells (level, gw_object_to_pixels (object, local));
}

/* Each quarter of a circle is moved out to its own corner. */
static void
append_capsule (const GwObject *object, GArray *outline)
{
  double radius = fmin (fabs (object->width), fabs (object->height)) / 2;
  GwPoint middle = get_box_point (object, 0.5, 0.5);
  GwPoint straight = { fabs (object->width) / 2 - radius, fabs (object->height) / 2 - radius };

  for (int quarter = 0; quarter < 4; quarter++)
    for (int i = 0; i <= ELLIPSE_POINTS / 4; i++)
      {
        GwPoint heading = gw_point_from_degrees (90.0 * quarter + 360.0 * i / ELLIPSE_POINTS);
        GwPoint point = {
          middle.x + (quarter % 3 == 0 ? straight.x : -straight.x) + radius * heading.x,
          middle.y + (quarter < 2 ? straight.y : -straight.y) + radius * heading.y
        };

        g_array_append_val (outline, point);
      }
}

static void
append_local_outline (const GwObject *object, GArray *outline)
{
  if (object->points != NULL)
    g_array_append_vals (outline, object->points->data, object->points->len);
  else if (object->shape == GW_OBJECT_POINT)
    g_array_append_val (outline, object->corner);
  else if (object->capsule)
    append_capsule (object, outline);
  else if (object->shape == GW_OBJECT_ELLIPSE)
    for (int i = 0; i < ELLIPSE_POINTS; i++)
      {
        GwPoint heading = gw_point_from_degrees (360.0 * i / ELLIPSE_POINTS);
        GwPoint point = get_box_point (object, (1 + heading.x) / 2, (1 + heading.y) / 2);

        g_array_append_val (outline, point);
      }
  else
    {
      GwPoint corners[] = { get_box_point (object, 0, 0), get_box_point (object, 1, 0),
                            get_box_point (object, 1, 1), get_box_point (object, 0, 1) };

      g_array_append_vals (outline, corners, G_N_ELEMENTS (corners));
    }
}

GArray *
gw_object_get_outline (const GwObject *object)
{
  GArray *outline = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  GwPoint heading = gw_point_from_degrees (object->rotation);

  append_local_outline (object, outline);
  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint *point = &g_array_index (outline, GwPoint, i);

      *point = to_map (object, heading, *point);
    }
  return outline;
}
