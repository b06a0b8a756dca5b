/* The rows of the tiles chosen in the palette. */

#include <glib/gi18n-lib.h>

#include "gw-level-form.h"
#include "level/edits/gw-tileset-edit.h"

static const GwTile *
get_tile (const GwLevelForm *form, guint index)
{
  return &g_array_index (form->tiles, GwTile, index);
}

/* The edits note the elements that they make, so that many can follow before the next loading. */
static GwTileset *
get_tileset (const GwLevelForm *form, guint index)
{
  return (GwTileset *) get_tile (form, index)->tileset;
}

static const char *
get_property (GwLevelForm *form, const GwFormRow *row, guint index)
{
  return gw_property_get_value (gw_properties_find (form->nodes->pdata[index], row->name));
}

/* A cost of 1 is kept, since it overrides that of a tile below; an unticked box needs nothing. */
static void
set_property (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gw_tileset_set_tile_property (get_tileset (form, index), get_tile (form, index)->id, row->name,
                                row->property_type, g_strcmp0 (value, "false") != 0 ? value : NULL);
}

static const char *
get_class (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const char *name = gw_node_get (form->nodes->pdata[index], "type");

  return name != NULL ? name : gw_node_get (form->nodes->pdata[index], "class");
}

static void
set_class (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gw_tile_set_attribute (get_tileset (form, index), get_tile (form, index)->id, "type", value);
}

static const GwFormStore property_store = { get_property, set_property };
static const GwFormStore class_store = { get_class, set_class };

static const GwFormRow tile_rows[] = {
  { { N_ ("Solid"), N_ ("Nobody can walk here"), GW_ROW_BOOLEAN, "false" },
    GW_PROPERTY_SOLID,
    .property_type = "bool" },
  { { N_ ("See-through"), N_ ("Solid, but no barrier to sight, like water"), GW_ROW_BOOLEAN,
      "false", .short_label = N_ ("See-through") },
    GW_PROPERTY_SEE_THROUGH,
    .property_type = "bool" },
  { { N_ ("Cost"), N_ ("How much a path avoids this tile; plain ground is 1"), GW_ROW_NUMBER, "1",
      GW_COST_MIN, GW_COST_MAX },
    GW_PROPERTY_COST,
    .property_type = "float" },
  { { N_ ("Class"), .kind = GW_ROW_LINE }, "type", &class_store, .class_use = "tile" },
  { { NULL } },
};

void
gw_level_form_fill_tiles (GwLevelForm *form, const GwStamp *stamp)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < stamp->width * stamp->height; i++)
    {
      guint32 gid = stamp->gids[i] & GW_GID_MASK;
      GwTile tile;

      if (g_hash_table_add (seen, GUINT_TO_POINTER (gid)) &&
          gw_level_find_tile (form->level, gid, &tile) && tile.tileset->node != NULL)
        {
          g_array_append_val (form->tiles, tile);
          g_ptr_array_add (form->nodes, tile.node);
        }
    }

  guint n_tiles = form->tiles->len;
  if (n_tiles == 0)
    return;

  form->title = gw_level_form_keep (
      form, n_tiles == 1
                ? g_strdup_printf (_ ("Tile %u"), get_tile (form, 0)->id)
                : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u Tile", "%u Tiles", n_tiles),
                                   n_tiles));
  gw_level_form_add_all (form, tile_rows, &property_store);
  for (const GwFormRow *row = tile_rows; row->property_type != NULL; row++)
    g_ptr_array_add (form->hidden, (gpointer) row->name);
}

GPtrArray *
gw_level_form_list_owners (const GwLevelForm *form, gboolean create)
{
  GPtrArray *owners = g_ptr_array_copy (form->nodes, NULL, NULL);

  for (guint i = 0; create && i < form->tiles->len; i++)
    owners->pdata[i] = gw_tileset_ensure_tile (get_tileset (form, i), get_tile (form, i)->id);
  return owners;
}
