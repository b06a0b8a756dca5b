#include "level/gw-level-limits.h"

#include <glib/gi18n-lib.h>
#include <gridwit/grid.h>

#include "document/gw-xml-limits.h"

typedef struct
{
  gboolean is_infinite;
  guint n_layers;
  guint n_objects;
  double n_cells;
} Amounts;

/* A size that is wrong in itself is left to its reader, which has better words for it. */
static gboolean
count_cells (Amounts *amounts, const GwNode *sized, GError **error)
{
  double n_cells = gw_node_get_number (sized, "width", 0) * gw_node_get_number (sized, "height", 0);

  if (n_cells > 0 && n_cells <= GW_GRID_MAX_CELLS)
    amounts->n_cells += n_cells;
  return amounts->n_cells <= GW_DOCUMENT_MAX_CELLS ||
         gw_node_set_error (sized, error, GW_ERROR_LIMIT,
                            _ ("the layers together have more than the limit of %zu cells"),
                            (gsize) GW_DOCUMENT_MAX_CELLS);
}

static gboolean
count_children (Amounts *amounts, const GwNode *parent, GError **error)
{
  GW_FOR_EACH_CHILD (node, parent, NULL)
    {
      gboolean has_tiles = gw_node_is (node, "layer");
      gboolean is_layer = has_tiles || gw_node_is (node, "objectgroup") ||
                          gw_node_is (node, "imagelayer") || gw_node_is (node, "group");

      if (is_layer && ++amounts->n_layers > GW_LEVEL_MAX_LAYERS)
        return gw_node_set_error (node, error, GW_ERROR_LIMIT,
                                  _ ("the level has more than the limit of %d layers"),
                                  GW_LEVEL_MAX_LAYERS);
      if (gw_node_is (node, "object") && ++amounts->n_objects > GW_LEVEL_MAX_OBJECTS)
        return gw_node_set_error (node, error, GW_ERROR_LIMIT,
                                  _ ("the level has more than the limit of %d objects"),
                                  GW_LEVEL_MAX_OBJECTS);
      if ((amounts->is_infinite ? gw_node_is (node, "chunk") : has_tiles) &&
          !count_cells (amounts, node, error))
        return FALSE;
      if ((is_layer || gw_node_is (node, "data")) && !count_children (amounts, node, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
gw_level_check_amounts (const GwNode *map, gboolean is_infinite, GError **error)
{
  return count_children (&(Amounts){ .is_infinite = is_infinite }, map, error);
}
