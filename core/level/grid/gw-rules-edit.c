/* Edits to the walkability rules. */

#include <glib/gi18n-lib.h>

#include "level/grid/gw-rules-private.h"
#include "project/gw-project.h"

#define WATER "water, surfable"
#define WATER_BLOCKS "<rule property='" WATER "' do='block' affects='movement'/>"

const GwRuleStart *
gw_rule_list_starts (void)
{
  static const GwRuleStart starts[] = {
    { "first-tile", N_ ("A Collision Layer’s First Tile Is Walkable"),
      "<rule on='painted' layer='" GW_COLLISION_LAYERS "' do='block'/>"
      "<rule on='painted' layer='" GW_COLLISION_LAYERS "' tile='0' do='free'/>" },
    { "class", N_ ("Only Objects of the Class “collision” Are Walls"),
      "<rule on='objects' class='collision' do='block'/>"
      "<rule class='collision, collision-line' do='fence'/>",
      .replaces_collision_shapes = TRUE },
    { "fences", N_ ("Polylines Are Fences"), "<rule do='fence'/>" },
    { "sides", N_ ("Properties List the Sides of Entry and Exit"),
      "<rule do='enter' from='enter_from'/><rule do='exit' from='exit_from'/>" },
    { "water", N_ ("Only Swimmers Cross Water"),
      WATER_BLOCKS "<rule property='" WATER "' do='free' affects='movement' mover='swimmer'/>",
      .goes_first = TRUE },
    { "boat", N_ ("Boats Keep to Water"),
      WATER_BLOCKS "<rule on='painted' do='block' affects='movement' mover='boat'/>"
                   "<rule property='" WATER "' do='free' affects='movement' mover='boat'/>",
      .goes_first = TRUE },
    { "flyer", N_ ("Flyers Cross Everything"),
      "<rule do='free' affects='movement' mover='flyer'/><rule do='cost' cost='1' mover='flyer'/>"
      "<rule property='no-fly' do='block' affects='movement' mover='flyer'/>" },
    { "shapes", N_ ("Tiles’ Collision Shapes Are Walls"),
      "<rule shapes='true' do='block'/><rule shapes='true' do='fence'/>" },
    { NULL },
  };

  return starts;
}

GwNode *
gw_rules_ensure_list (GwContext *context, const GwDocument *map, GError **error)
{
  GwNode *list = gw_rules_find_list (context, map);
  GwDocument *project = list == NULL ? gw_context_ensure_project (context, error) : NULL;

  if (project == NULL)
    return list;

  g_autoptr (GwRules) rules = gw_rules_read (context, map, NULL);
  g_autofree char *reference =
      map != NULL ? gw_document_refer_to (project, gw_document_get_path (map)) : NULL;
  GwNode *root = gw_document_get_root (project);

  list = gw_node_add (root, GW_RULES_ELEMENT,
                      map == NULL ? gw_node_get_child (root, GW_RULES_ELEMENT) : NULL);
  gw_node_set (list, "map", reference);
  for (guint i = 0; i < rules->list->len; i++)
    gw_node_add_copy (list, ((const GwRule *) rules->list->pdata[i])->node, NULL);
  return list;
}

static void
fit_to_effect (GwNode *rule, const char *effect)
{
  gboolean has_cost = g_strcmp0 (effect, "cost") == 0;
  gboolean has_sides = g_strcmp0 (effect, "enter") == 0 || g_strcmp0 (effect, "exit") == 0;
  gboolean had_sides = g_strcmp0 (gw_node_get (rule, "do"), "enter") == 0 ||
                       g_strcmp0 (gw_node_get (rule, "do"), "exit") == 0;

  if (g_strcmp0 (effect, gw_node_get (rule, "do")) == 0 || (has_sides && had_sides))
    return;

  gw_node_set (rule, "from", NULL);
  gw_node_set_in_order (rule, "cost", has_cost ? "2" : NULL, gw_rule_attributes);
  gw_node_set_in_order (rule, "sides", has_sides ? "all" : NULL, gw_rule_attributes);
  if (g_strcmp0 (effect, "block") != 0 && g_strcmp0 (effect, "free") != 0)
    gw_node_set (rule, "affects", NULL);
}

void
gw_rule_set (GwNode *rule, const char *attribute, const char *value)
{
  if (value != NULL && *value == '\0')
    value = NULL;
  if (g_str_equal (attribute, "do"))
    fit_to_effect (rule, value);

  /* The fixed amount would otherwise go to everything that lacks the property. */
  if (g_str_equal (attribute, "from") && value != NULL && gw_node_get (rule, "from") == NULL)
    {
      gw_node_set (rule, "cost", NULL);
      gw_node_set (rule, "sides", NULL);
    }
  gw_node_set_in_order (rule, attribute, value, gw_rule_attributes);
}

/* The default rules take every object on a collision layer for a wall. */
static void
spare_objects (GwNode *list)
{
  for (GwNode *rule = gw_node_get_child (list, GW_RULE_ELEMENT), *next; rule != NULL; rule = next)
    {
      next = gw_node_get_next (rule, GW_RULE_ELEMENT);
      if (g_strcmp0 (gw_node_get (rule, "layer"), GW_COLLISION_LAYERS) != 0 ||
          gw_node_get (rule, "class") != NULL)
        continue;

      if (g_strcmp0 (gw_node_get (rule, "do"), "fence") == 0)
        gw_node_remove (rule);
      else
        gw_rule_set (rule, "on", "painted");
    }
}

static gboolean
is_same_rule (const GwNode *a, const GwNode *b)
{
  for (const char *const *name = gw_rule_attributes; *name != NULL; name++)
    if (g_strcmp0 (gw_node_get (a, *name), gw_node_get (b, *name)) != 0)
      return FALSE;
  return TRUE;
}

guint
gw_rules_add_start (GwNode *list, const GwRuleStart *start)
{
  g_autofree char *text = g_strconcat ("<walkability>", start->rules, "</walkability>", NULL);
  g_autoptr (GwDocument) source = gw_document_parse_text (
      gw_document_get_context (gw_node_get_document (list)), GW_PROJECT_FILE, text, NULL);
  guint index = 0;

  if (start->replaces_collision_shapes)
    spare_objects (list);

  GwNode *before = start->goes_first ? gw_node_get_child (list, NULL) : NULL;

  GW_FOR_EACH_CHILD (rule, list, GW_RULE_ELEMENT)
    index += start->goes_first ? 0 : 1;
  GW_FOR_EACH_CHILD (rule, gw_document_get_root (source), NULL)
    {
      /* Water that blocked a second time would undo what frees it for another mover. */
      if (before != NULL && is_same_rule (rule, before))
        before = gw_node_get_next (before, NULL);
      else
        gw_node_add_copy (list, rule, before);
    }
  return index;
}

/* "0, 4-7" for those of the tiles that are the tileset's; empty if none is. */
static char *
spell_ids (const GwLevel *level, const GwTileset *tileset, const GArray *sorted_gids)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (GwIdRange));
  GwIdRange *last = NULL;
  GwTile tile;

  for (guint i = 0; i < sorted_gids->len; i++)
    {
      if (!gw_level_find_tile (level, g_array_index (sorted_gids, guint32, i), &tile) ||
          tile.tileset != tileset)
        continue;
      if (last == NULL || tile.id > last->last + 1)
        g_array_append_vals (ranges, &(GwIdRange){ tile.id }, 1);
      last = &g_array_index (ranges, GwIdRange, ranges->len - 1);
      last->last = tile.id;
    }

  for (guint i = 0; i < ranges->len; i++)
    {
      const GwIdRange *range = &g_array_index (ranges, GwIdRange, i);

      g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", range->first);
      if (range->last > range->first)
        g_string_append_printf (text, "-%u", range->last);
    }
  return g_string_free (text, FALSE);
}

static int
compare_gids (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

void
gw_rules_add_for_tiles (GwNode *list, const GwLevel *level, const guint32 *gids, gsize n_gids)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (gsize i = 0; i < n_gids; i++)
    {
      guint32 gid = gids[i] & GW_GID_MASK;

      if (gid != 0 && g_hash_table_add (seen, GUINT_TO_POINTER (gid)))
        g_array_append_val (sorted, gid);
    }
  g_array_sort (sorted, compare_gids);

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];
      g_autofree char *ids = spell_ids (level, tileset, sorted);

      if (*ids == '\0')
        continue;

      GwNode *rule = gw_node_add (list, GW_RULE_ELEMENT, NULL);

      gw_rule_set (rule, "tileset", tileset->name);
      gw_rule_set (rule, "tile", ids);
      gw_rule_set (rule, "do", "block");
    }
}
