/* Objects' attributes, shapes and order. */

#include "level/edits/gw-object-edit.h"

#include <math.h>

double
gw_round_coordinate (double number)
{
  return round (CLAMP (number, -GW_LEVEL_MAX_COORDINATE, GW_LEVEL_MAX_COORDINATE) * 1000) / 1000;
}

void
gw_object_set (GwNode *object, const char *name, const char *value)
{
  static const char *const order[] = { "id",       "template", "name", "type",  "class",
                                       "gid",      "x",        "y",    "width", "height",
                                       "rotation", "visible",  NULL };

  gw_node_set_in_order (object, name, value, order);
}

void
gw_object_set_number (GwNode *object, const char *name, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (!g_str_equal (name, "gid") && !g_str_equal (name, "id"))
    number = gw_round_coordinate (number);
  gw_object_set (object, name, gw_format_number (buffer, number));
}

void
gw_object_set_flips (const GwObject *object, guint32 flips)
{
  guint32 gid = (guint32) (gint64) gw_node_get_number (object->node, "gid", 0) & GW_GID_MASK;

  if (gid == 0 && object->tile.tileset != NULL)
    gid = gw_map_adopt_tile (gw_node_get_document (object->node), &object->tile);
  if (gid != 0)
    gw_object_set_number (object->node, "gid", gid | flips);
}

void
gw_object_set_closed (const GwObject *object, gboolean closed)
{
  const char *old_name = closed ? "polyline" : "polygon";
  const char *new_name = closed ? "polygon" : "polyline";

  if (object->shape != (closed ? GW_OBJECT_POLYLINE : GW_OBJECT_POLYGON))
    return;

  GwNode *line = gw_node_get_child (object->node, old_name);

  if (line == NULL)
    line =
        gw_node_add_copy (object->node, gw_node_get_child (object->template_node, old_name), NULL);
  gw_node_rename (line, new_name);
}

static GwNode *
get_neighbour (const GwNode *object, gboolean above)
{
  GwNode *node = above ? gw_node_get_next (object, "object") : gw_node_get_previous (object);

  while (node != NULL && !gw_node_is (node, "object"))
    node = gw_node_get_previous (node);
  return node;
}

void
gw_objects_restack (const GPtrArray *objects, GwRestack way)
{
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  gboolean last_first = way == GW_RESTACK_UP || way == GW_RESTACK_TO_BOTTOM;

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[last_first ? objects->len - 1 - i : i];
      GwNode *node = object->node;
      GwNode *layer = gw_node_get_parent (node);
      GwNode *other = get_neighbour (node, way == GW_RESTACK_UP || way == GW_RESTACK_TO_TOP);

      g_hash_table_add (done, node);
      if (other == NULL)
        continue;

      if (way == GW_RESTACK_TO_TOP)
        gw_node_move (node, layer, NULL);
      else if (way == GW_RESTACK_TO_BOTTOM)
        gw_node_move (node, layer, gw_node_get_child (layer, "object"));
      else if (!g_hash_table_contains (done, other))
        gw_node_move (node, layer, way == GW_RESTACK_UP ? gw_node_get_next (other, NULL) : other);
    }
}

void
gw_list_references (GwNode *top, GPtrArray *references)
{
  for (GwNode *node = top; node != NULL;
       node = node == top ? gw_node_get_child (top, NULL) : gw_node_get_following (node, top))
    if ((gw_node_is (node, "property") || gw_node_is (node, "item")) &&
        g_strcmp0 (gw_node_get (node, "type"), "object") == 0)
      g_ptr_array_add (references, node);
}
