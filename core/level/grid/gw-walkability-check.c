/* Finds what keeps a level from having a true grid. */

#include <glib/gi18n-lib.h>

#include "level/grid/gw-rules-private.h"
#include "level/grid/gw-walkability.h"
#include "level/gw-level-link.h"
#include "level/gw-level-private.h"
#include "project/gw-project.h"

static void
check_flag (const GwNode *property, const char *name, GwProblems *problems)
{
  const char *text = gw_property_get_value (property);
  gboolean value;

  if (property != NULL && !gw_parse_boolean (text, &value))
    gw_problems_add (problems, GW_SEVERITY_ERROR, property, "value",
                     _ ("%s must be true or false, not “%s”"), name, text);
}

/* The properties that the default rules read. With other rules, the names are free. */
void
gw_walkability_check (const GwNode *owner, GwProblems *problems)
{
  if (problems == NULL || gw_node_get_child (owner, "properties") == NULL)
    return;

  GwDocument *project =
      gw_context_get_project (gw_document_get_context (gw_node_get_document (owner)));

  if (project != NULL && gw_node_get_child (gw_document_get_root (project), GW_RULES_ELEMENT))
    return;

  check_flag (gw_properties_find (owner, GW_PROPERTY_SOLID), GW_PROPERTY_SOLID, problems);
  check_flag (gw_properties_find (owner, GW_PROPERTY_SEE_THROUGH), GW_PROPERTY_SEE_THROUGH,
              problems);

  /* On an object the name is free for other uses, such as a price. */
  const GwNode *cost =
      gw_node_is (owner, "tile") ? gw_properties_find (owner, GW_PROPERTY_COST) : NULL;
  double number;

  if (cost != NULL && !gw_parse_cost (gw_property_get_value (cost), &number))
    gw_problems_add (problems, GW_SEVERITY_ERROR, cost, "value",
                     _ ("cost must be a number from 0.001 to 1000000, not “%s”; to block a tile, "
                        "make it solid"),
                     gw_property_get_value (cost));
}

static void
check_layer (const GwLevel *level, const GwRule *rule, const GwLayer *layer, GwProblems *problems)
{
  GwThing thing = { layer };

  for (guint i = 0; layer->objects != NULL && i < layer->objects->len; i++)
    {
      const GwObject *object = layer->objects->pdata[i];

      gw_rule_match (rule, &(GwThing){ layer, object, object->tile }, problems);
    }
  if (layer->objects != NULL)
    return;

  gw_rule_match (rule, &thing, problems);
  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];

      GW_FOR_EACH_CHILD (node, tileset->node, "tile")
        {
          double id = gw_node_get_number (node, "id", 0);

          thing.tile = (GwTile){ tileset, (guint) CLAMP (id, 0, GW_GID_MASK), node };
          gw_rule_match (rule, &thing, problems);
        }
    }
}

void
gw_level_check_rules (const GwLevel *level, GwProblems *problems)
{
  GwContext *context = gw_document_get_context (level->document);
  GwDocument *project = gw_context_get_project (context);

  gw_level_check_links (level, problems);
  if (project == NULL || !gw_node_get_child (gw_document_get_root (project), GW_RULES_ELEMENT))
    return;

  g_autoptr (GwRules) rules = gw_rules_read (context, level->document, problems);

  for (guint i = 0; i < rules->list->len; i++)
    {
      const GwRule *rule = rules->list->pdata[i];

      for (guint j = 0; (rule->from != NULL || rule->value != NULL) && j < level->layers->len; j++)
        if (gw_rule_matches_layer (rule, level->layers->pdata[j]))
          check_layer (level, rule, level->layers->pdata[j], problems);
    }
}

gboolean
gw_level_check_grid_size (const GwLevel *level, GError **error)
{
  const GwRect *bounds = &level->bounds;

  return (gint64) bounds->width * bounds->height <= GW_GRID_MAX_CELLS ||
         gw_node_set_error (
             gw_document_get_root (level->document), error, GW_ERROR_LIMIT,
             _ ("the map’s tiles span %d×%d cells, past the limit of %d for walking"),
             bounds->width, bounds->height, GW_GRID_MAX_CELLS);
}

gboolean
gw_level_check_walkable (const GwLevel *level, GError **error)
{
  if (gw_level_is_square_grid (level))
    return gw_level_check_grid_size (level, error);
  return gw_node_set_error (gw_document_get_root (level->document), error, GW_ERROR_UNSUPPORTED,
                            _ ("a level in play needs an orthogonal or isometric map, not a "
                               "staggered or hexagonal one"));
}

gboolean
gw_layer_is_collision (const GwLayer *layer)
{
  g_auto (GStrv) names = g_strsplit (GW_COLLISION_LAYERS, ", ", -1);

  for (; layer != NULL; layer = layer->parent)
    if (gw_names_hold (names, layer->name))
      return TRUE;
  return FALSE;
}
