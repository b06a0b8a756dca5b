/* Whether a rule matches a tile or an object. */

#include <glib/gi18n-lib.h>

#include "level/grid/gw-rules-private.h"
#include "level/gw-level-link.h"

static const GwNode *
find_own_property (const GwThing *thing, const char *name)
{
  return thing->object != NULL ? gw_object_find_property (thing->object, name)
                               : gw_properties_find (thing->tile.node, name);
}

static const GwNode *
find_property (const GwThing *thing, GStrv names, GwRuleOwner owner)
{
  const GwNode *found = NULL;

  for (; found == NULL && *names != NULL; names++)
    {
      if (owner != GW_RULE_OWNER_LAYER)
        found = find_own_property (thing, *names);
      for (const GwLayer *layer = thing->layer;
           found == NULL && layer != NULL && owner != GW_RULE_OWNER_SELF; layer = layer->parent)
        found = gw_properties_find (layer->node, *names);
    }
  return found;
}

/* It is there, and is not false. */
static gboolean
is_set (const GwNode *property)
{
  gboolean flag;

  return property != NULL && (!gw_parse_boolean (gw_property_get_value (property), &flag) || flag);
}

static gboolean
has_value (const GwNode *property, const char *wanted, GwProblems *problems)
{
  const char *text = gw_property_get_value (property);
  char *names[] = { (char *) wanted, NULL };
  double number, wanted_number;
  gboolean flag, wanted_flag;

  if (property == NULL || wanted == NULL)
    return is_set (property);
  if (gw_parse_number (text, &number) && gw_parse_number (wanted, &wanted_number))
    return number == wanted_number;
  if (gw_parse_boolean (text, &flag) && gw_parse_boolean (wanted, &wanted_flag))
    return flag == wanted_flag;

  if (g_ascii_strcasecmp (wanted, "true") == 0 || g_ascii_strcasecmp (wanted, "false") == 0)
    gw_problems_add (problems, GW_SEVERITY_ERROR, property, "value",
                     _ ("%s must be true or false, not “%s”"), gw_node_get (property, "name"),
                     text);
  return gw_names_hold (names, text);
}

static gboolean
is_excepted (const GwRule *rule, const GwThing *thing)
{
  for (GStrv name = rule->unless; name != NULL && *name != NULL; name++)
    {
      if (is_set (find_own_property (thing, *name)))
        return TRUE;
      for (const GwLayer *layer = thing->layer; layer != NULL; layer = layer->parent)
        if (is_set (gw_properties_find (layer->node, *name)))
          return TRUE;
    }
  return FALSE;
}

/* Agents, notes and links are no part of the ground. */
static gboolean
is_ground (const GwObject *object)
{
  const char *behaviour =
      gw_property_get_value (gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR));

  return object->shape != GW_OBJECT_TEXT && !gw_object_is_link (object) &&
         (behaviour == NULL || *behaviour == '\0');
}

static gboolean
matches_kind (const GwRule *rule, const GwThing *thing)
{
  const GwObject *object = thing->object;

  if (object != NULL && rule->subject == GW_RULE_ON_TILES && object->shape != GW_OBJECT_TILE)
    return FALSE;
  if (rule->shapes)
    return gw_node_get_child (gw_node_get_child (thing->tile.node, "objectgroup"), "object") !=
           NULL;
  return (rule->effect == GW_RULE_FENCE) == (object != NULL && object->shape == GW_OBJECT_POLYLINE);
}

static gboolean
matches_class (const GwRule *rule, const GwThing *thing)
{
  if (rule->classes == NULL)
    return TRUE;
  if (thing->object != NULL)
    return gw_names_hold (rule->classes, thing->object->class_name);
  return gw_names_hold (rule->classes, gw_node_get (thing->tile.node, "type")) ||
         gw_names_hold (rule->classes, gw_node_get (thing->tile.node, "class"));
}

static gboolean
matches_tile (const GwRule *rule, const GwTile *tile)
{
  if (tile->tileset == NULL)
    return rule->tilesets == NULL && rule->ids == NULL;
  if (rule->tilesets != NULL && !gw_names_hold (rule->tilesets, tile->tileset->name))
    return FALSE;

  for (guint i = 0; rule->ids != NULL && i < rule->ids->len; i++)
    if (tile->id >= g_array_index (rule->ids, GwIdRange, i).first &&
        tile->id <= g_array_index (rule->ids, GwIdRange, i).last)
      return TRUE;
  return rule->ids == NULL;
}

static double
get_amount (const GwRule *rule, const GwThing *thing, GwProblems *problems)
{
  const GwNode *property = rule->from ? find_property (thing, rule->from, rule->owner) : NULL;
  const char *text = gw_property_get_value (property);
  g_autofree char *message = NULL;
  double amount;

  if (property == NULL)
    return rule->from != NULL ? rule->amount : MAX (rule->amount, 0);
  if (gw_rule_parse_amount (rule, text, &amount))
    return amount;

  message = gw_rule_explain_bad_amount (rule, gw_node_get (property, "name"), text);
  gw_problems_add (problems, GW_SEVERITY_ERROR, property, "value", "%s", message);
  return -1;
}

gboolean
gw_rule_matches_layer (const GwRule *rule, const GwLayer *layer)
{
  if (rule->fault != NULL ||
      !(layer->kind == GW_LAYER_TILES
            ? rule->subject != GW_RULE_ON_OBJECTS
            : layer->kind == GW_LAYER_OBJECTS && rule->subject != GW_RULE_ON_PAINTED))
    return FALSE;

  for (; layer != NULL; layer = layer->parent)
    if (rule->layers == NULL || gw_names_hold (rule->layers, layer->name))
      return TRUE;
  return FALSE;
}

double
gw_rule_match (const GwRule *rule, const GwThing *thing, GwProblems *problems)
{
  if (!matches_kind (rule, thing) || !matches_class (rule, thing) ||
      !matches_tile (rule, &thing->tile) || (thing->object != NULL && !is_ground (thing->object)))
    return -1;
  if (rule->properties != NULL &&
      !has_value (find_property (thing, rule->properties, rule->owner), rule->value, problems))
    return -1;
  return is_excepted (rule, thing) ? -1 : get_amount (rule, thing, problems);
}
