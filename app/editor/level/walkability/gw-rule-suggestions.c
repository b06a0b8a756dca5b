#include "gw-rule-suggestions.h"

#include <glib/gi18n-lib.h>

#include "level/gw-layer-tiles.h"

#define MAX_SUGGESTIONS 500

typedef struct
{
  GwField *field;
  const GwLevel *level;
  const GwRule *rule;
  GHashTable *seen;
} Offers;

static void
offer (Offers *offers, const char *value, const char *explanation)
{
  if (value != NULL && *value != '\0' && g_hash_table_size (offers->seen) < MAX_SUGGESTIONS &&
      g_hash_table_add (offers->seen, g_utf8_casefold (value, -1)))
    gw_field_suggest (offers->field, value, explanation);
}

/* The <tile>s of the tilesets, the objects and their templates, and the layers. */
static GPtrArray *
list_owners (const GwLevel *level)
{
  GPtrArray *owners = g_ptr_array_new ();

  for (guint i = 0; i < level->tilesets->len; i++)
    GW_FOR_EACH_CHILD (tile, ((const GwTileset *) level->tilesets->pdata[i])->node, "tile")
      g_ptr_array_add (owners, tile);
  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      g_ptr_array_add (owners, object->node);
      if (object->template_node != NULL)
        g_ptr_array_add (owners, object->template_node);
    }
  for (guint i = 0; i < level->layers->len; i++)
    g_ptr_array_add (owners, ((const GwLayer *) level->layers->pdata[i])->node);
  return owners;
}

static const char *
name_owner (const GwNode *owner)
{
  if (gw_node_is (owner, "tile"))
    return _ ("On a tile");
  return gw_node_is (owner, "object") ? _ ("On an object") : _ ("On a layer");
}

static void
offer_from_owner (Offers *offers, const GwNode *owner, const char *attribute)
{
  if (g_str_equal (attribute, "class"))
    {
      if (!gw_node_is (owner, "tile") && !gw_node_is (owner, "object"))
        return;
      offer (offers, gw_node_get (owner, "type"), name_owner (owner));
      offer (offers, gw_node_get (owner, "class"), name_owner (owner));
    }
  else if (g_str_equal (attribute, "mover"))
    offer (offers, gw_property_get_value (gw_properties_find (owner, GW_PROPERTY_MOVER)),
           name_owner (owner));
  else
    GW_FOR_EACH_CHILD (property, gw_node_get_child (owner, "properties"), "property")
      if (!g_str_equal (attribute, "value"))
        offer (offers, gw_node_get (property, "name"), name_owner (owner));
      else if (gw_names_hold (offers->rule->properties, gw_node_get (property, "name")))
        offer (offers, gw_property_get_value (property), name_owner (owner));
}

static void
offer_layers (Offers *offers)
{
  const char *kinds[] = { _ ("Tile layer"), _ ("Object layer"), NULL, _ ("Group") };

  for (guint i = offers->level->layers->len; i-- > 0;)
    {
      const GwLayer *layer = offers->level->layers->pdata[i];

      if (layer->kind != GW_LAYER_IMAGE)
        offer (offers, layer->name, kinds[layer->kind]);
    }
}

static void
collect_gids (const GwLayer *layer, GHashTable *gids)
{
  const GPtrArray *chunks = gw_layer_get_chunks (layer);

  for (guint i = 0; i < chunks->len; i++)
    {
      const GwChunk *chunk = chunks->pdata[i];

      for (int j = 0; j < chunk->area.width * chunk->area.height; j++)
        if (j == 0 || chunk->cells->gids[j] != chunk->cells->gids[j - 1])
          g_hash_table_add (gids, GUINT_TO_POINTER (chunk->cells->gids[j] & GW_GID_MASK));
    }
}

/* Those painted on the rule's layers. */
static void
offer_tiles (Offers *offers)
{
  const GwRule *rule = offers->rule;
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < offers->level->layers->len; i++)
    {
      const GwLayer *layer = offers->level->layers->pdata[i];

      if (layer->kind == GW_LAYER_TILES &&
          gw_rule_matches_layer (&(GwRule){ .layers = rule->layers }, layer))
        collect_gids (layer, used);
    }

  for (guint i = 0; i < offers->level->tilesets->len; i++)
    {
      const GwTileset *tileset = offers->level->tilesets->pdata[i];

      if (rule->tilesets != NULL && !gw_names_hold (rule->tilesets, tileset->name))
        continue;
      for (guint j = 0; j < tileset->n_tiles; j++)
        {
          guint id = g_array_index (tileset->ids, guint, j);
          g_autofree char *text =
              g_hash_table_contains (used, GUINT_TO_POINTER (tileset->first_gid + id))
                  ? g_strdup_printf ("%u", id)
                  : NULL;

          offer (offers, text, tileset->name);
        }
    }
}

void
gw_rule_suggest (GwField *field, const GwLevel *level, const GwRule *rule, const char *attribute)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Offers offers = { field, level, rule, seen };

  if (g_str_equal (attribute, "layer"))
    offer_layers (&offers);
  else if (g_str_equal (attribute, "tile"))
    offer_tiles (&offers);
  else if (g_str_equal (attribute, "tileset"))
    for (guint i = 0; i < level->tilesets->len; i++)
      offer (&offers, ((const GwTileset *) level->tilesets->pdata[i])->name, NULL);
  else
    {
      g_autoptr (GPtrArray) owners = list_owners (level);

      for (guint i = 0; i < owners->len; i++)
        offer_from_owner (&offers, owners->pdata[i], attribute);
    }

  if (g_str_equal (attribute, "mover"))
    {
      g_autoptr (GwRules) rules =
          gw_rules_read (gw_document_get_context (level->document), level->document, NULL);
      g_autoptr (GPtrArray) movers = gw_rules_list_movers (rules);

      for (guint i = 0; i < movers->len; i++)
        offer (&offers, movers->pdata[i], _ ("In a rule"));
    }
}
