/* Rules and their causes, in words. */

#include <glib/gi18n-lib.h>

#include "level/grid/gw-walkability.h"

/* “a” or “b” */
static char *
quote_names (GStrv names)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL; i++)
    g_string_append_printf (text, i == 0 ? _ ("“%s”") : _ (" or “%s”"), names[i]);
  return g_string_free (text, FALSE);
}

/* The quoted names take the place of the %s in `pattern`. */
static void
append_names (GString *text, GStrv names, const char *pattern)
{
  g_autofree char *quoted = names != NULL ? quote_names (names) : NULL;
  g_autoptr (GString) phrase = g_string_new (pattern);

  if (quoted == NULL)
    return;
  g_string_replace (phrase, "%s", quoted, 1);
  g_string_append (text, phrase->str);
}

static const char *
name_subject (const GwRule *rule)
{
  if (rule->effect == GW_RULE_FENCE && !rule->shapes)
    return _ ("Polylines");
  if (rule->subject == GW_RULE_ON_PAINTED)
    return rule->shapes ? _ ("The collision shapes of painted tiles") : _ ("Painted tiles");
  if (rule->subject == GW_RULE_ON_OBJECTS)
    return rule->shapes ? _ ("The collision shapes of tile objects") : _ ("Objects");
  if (rule->shapes)
    return _ ("The collision shapes of tiles");
  return rule->subject == GW_RULE_ON_TILES || rule->ids != NULL || rule->tilesets != NULL
             ? _ ("Tiles")
             : _ ("Tiles and objects");
}

static void
append_conditions (GString *text, const GwRule *rule)
{
  if (rule->ids != NULL)
    g_string_append_printf (text, _ (" with id %s"), gw_node_get (rule->node, "tile"));
  append_names (text, rule->tilesets, _ (" from the tileset %s"));
  append_names (text, rule->classes, _ (" of the class %s"));
  append_names (text, rule->layers, _ (" on the layer %s"));
  append_names (text, rule->properties,
                rule->owner == GW_RULE_OWNER_LAYER ? _ (" whose layer has %s") : _ (" with %s"));
  if (rule->value != NULL)
    g_string_append_printf (text, _ (" set to %s"), rule->value);
}

static void
append_sides (GString *text, GwSides sides)
{
  const char *names[] = { _ ("top"),
                          _ ("right"),
                          _ ("bottom"),
                          _ ("left"),
                          _ ("side towards the next hexagon"),
                          _ ("side towards the previous hexagon") };

  if (sides == 0 || sides == GW_SIDE_ALL)
    g_string_append (text, sides == 0 ? _ (" by no side") : _ (" by any side"));
  for (guint i = 0; sides != GW_SIDE_ALL && i < G_N_ELEMENTS (names); i++)
    if (sides & 1 << i)
      g_string_append_printf (text, sides % (1 << i) == 0 ? _ (" only by the %s") : _ (" or %s"),
                              names[i]);
}

static void
append_amount (GString *text, const GwRule *rule)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean is_cost = rule->effect == GW_RULE_COST;

  append_names (text, rule->from,
                is_cost ? _ (" what their %s says") : _ (" only by the sides that their %s lists"));
  if (rule->amount < 0)
    return;

  if (rule->from != NULL)
    g_string_append (text, _ (", or else"));
  if (is_cost)
    g_string_append_printf (text, " %s", gw_format_number (buffer, rule->amount));
  else
    append_sides (text, (GwSides) rule->amount);
}

static const char *
name_effect (const GwRule *rule)
{
  const char *blocks[] = { _ (" block movement and sight"), _ (" block movement"),
                           _ (" block sight") };
  const char *frees[] = { _ (" can be crossed and seen through"), _ (" can be crossed"),
                          _ (" can be seen through") };
  const char *effects[] = {
    [GW_RULE_BLOCK] = blocks[rule->scope],
    [GW_RULE_FREE] = frees[rule->scope],
    [GW_RULE_COST] = _ (" cost"),
    [GW_RULE_ENTER] = _ (" are entered"),
    [GW_RULE_EXIT] = _ (" are left"),
    [GW_RULE_FENCE] = rule->shapes ? _ (" are fences where they are polylines") : _ (" are fences"),
  };

  return effects[rule->effect];
}

char *
gw_rule_describe (const GwRule *rule)
{
  GString *text = g_string_new (name_subject (rule));

  append_conditions (text, rule);
  g_string_append (text, name_effect (rule));
  append_amount (text, rule);
  append_names (text, rule->movers, _ (" for the mover %s"));
  append_names (text, rule->unless, _ (", unless they are %s"));
  g_string_append (text, _ ("."));
  return g_string_free (text, FALSE);
}

char *
gw_cell_cause_describe (const GwCellCause *cause, const GwLevel *level)
{
  const char *layer = cause->layer->name;
  GwTile tile;

  if (cause->object != NULL && *cause->object->name != '\0')
    return g_strdup_printf (_ ("The object “%s” on the layer “%s”"), cause->object->name, layer);
  if (cause->object != NULL)
    return g_strdup_printf (_ ("Object %u on the layer “%s”"), cause->object->id, layer);
  if (gw_level_find_tile (level, cause->gid, &tile))
    return g_strdup_printf (_ ("Tile %u of “%s” on the layer “%s”"), tile.id, tile.tileset->name,
                            layer);
  return g_strdup_printf (_ ("An unknown tile on the layer “%s”"), layer);
}
