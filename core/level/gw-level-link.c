#include "level/gw-level-link.h"

#include <glib/gi18n-lib.h>

#include "level/grid/gw-grid-private.h"
#include "level/grid/gw-rules-private.h"

gboolean
gw_object_is_link (const GwObject *object)
{
  return object->shape == GW_OBJECT_POLYLINE && object->points->len > 0 &&
         gw_names_hold ((char *[]){ (char *) GW_CLASS_LINK, NULL }, object->class_name);
}

/* NULL if it is absent or blank. */
static const GwNode *
find_property (const GwObject *object, const char *name)
{
  const GwNode *property = gw_object_find_property (object, name);

  for (const char *text = gw_property_get_value (property); text != NULL && *text != '\0'; text++)
    if (!g_ascii_isspace (*text))
      return property;
  return NULL;
}

static double
read_cost (const GwObject *object, GwProblems *problems)
{
  const GwNode *property = find_property (object, GW_PROPERTY_COST);
  const char *text = gw_property_get_value (property);
  double cost;

  if (property == NULL)
    return GW_LINK_DEFAULT_COST;
  if (gw_parse_number (text, &cost) && cost >= 0 && cost <= GW_COST_MAX)
    return cost;

  gw_problems_add (problems, GW_SEVERITY_ERROR, property, "value",
                   _ ("a link’s cost must be a number from 0 to 1000000, not “%s”"), text);
  return GW_LINK_DEFAULT_COST;
}

static gboolean
read_both_ways (const GwObject *object, GwProblems *problems)
{
  const GwNode *property = find_property (object, GW_PROPERTY_BOTH_WAYS);
  const char *text = gw_property_get_value (property);
  gboolean both_ways = FALSE;

  if (property == NULL || gw_parse_boolean (text, &both_ways))
    return both_ways;

  gw_problems_add (problems, GW_SEVERITY_ERROR, property, "value",
                   _ ("%s must be true or false, not “%s”"), GW_PROPERTY_BOTH_WAYS, text);
  return FALSE;
}

static GwCell
get_cell (const GwObject *object, guint point)
{
  return gw_level_get_cell_at (
      object->level, gw_object_to_pixels (object, g_array_index (object->points, GwPoint, point)));
}

GwLevelLink
gw_level_link_read (const GwObject *object, GwProblems *problems)
{
  GwLevelLink link = { get_cell (object, 0), get_cell (object, object->points->len - 1) };

  link.cost = read_cost (object, problems);
  link.both_ways = read_both_ways (object, problems);
  link.movers = gw_property_get_value (find_property (object, GW_PROPERTY_MOVER));
  return link;
}

void
gw_level_check_links (const GwLevel *level, GwProblems *problems)
{
  guint count = 0;

  for (guint i = 0; i < level->objects->len && count <= GW_GRID_MAX_LINKS; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (!gw_object_is_link (object))
        continue;

      GwLevelLink link = gw_level_link_read (object, problems);

      count += link.both_ways ? 2 : 1;
      if (count > GW_GRID_MAX_LINKS)
        gw_problems_add (problems, GW_SEVERITY_ERROR, object->node, NULL,
                         _ ("the level has more than %d links, counting each way as one"),
                         GW_GRID_MAX_LINKS);
      else if (!gw_rect_holds (&level->bounds, link.from) ||
               !gw_rect_holds (&level->bounds, link.to))
        gw_problems_add (problems, GW_SEVERITY_WARNING, object->node, NULL,
                         _ ("this link cannot be taken, as an end of it is outside the map"));
      else if (link.from.x == link.to.x && link.from.y == link.to.y)
        gw_problems_add (problems, GW_SEVERITY_WARNING, object->node, NULL,
                         _ ("this link leads nowhere, as both its ends are in one cell"));
    }
}

static void
append_link (GArray *links, const GwGrid *grid, GwCell from, GwCell to, double cost)
{
  int start = gw_grid_find_index (grid, from.x, from.y),
      end = gw_grid_find_index (grid, to.x, to.y);

  if (start >= 0 && end >= 0)
    g_array_append_vals (links, &(GwLink){ start, end, cost }, 1);
}

void
gw_level_put_links (const GwLevel *level, const char *mover, GwGrid *grid)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (GwLink));

  for (guint i = 0; i < level->objects->len; i++)
    {
      if (!gw_object_is_link (level->objects->pdata[i]))
        continue;

      GwLevelLink link = gw_level_link_read (level->objects->pdata[i], NULL);
      g_auto (GStrv) movers = gw_names_split (link.movers);

      if (movers != NULL && !gw_names_hold (movers, mover))
        continue;
      append_link (links, grid, link.from, link.to, link.cost);
      if (link.both_ways)
        append_link (links, grid, link.to, link.from, link.cost);
    }

  /* In their order, each goes at the end of the grid's. */
  g_array_sort (links, gw_link_compare);
  for (guint i = 0; i < links->len; i++)
    {
      const GwLink *link = &g_array_index (links, GwLink, i);
      GwCell from = gw_grid_get_cell_at (grid, link->from),
             to = gw_grid_get_cell_at (grid, link->to);

      if (link->cost < gw_grid_get_link_cost (grid, &from, &to))
        gw_grid_set_link (grid, &from, &to, link->cost);
    }
}

static void
add_new_names (GPtrArray *list, GHashTable *seen, GStrv names)
{
  for (; names != NULL && *names != NULL; names++)
    if (g_hash_table_add (seen, g_utf8_casefold (*names, -1)))
      g_ptr_array_add (list, g_strdup (*names));
}

GPtrArray *
gw_level_list_movers (const GwLevel *level)
{
  g_autoptr (GwRules) rules =
      gw_rules_read (gw_document_get_context (level->document), level->document, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *list = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < rules->list->len; i++)
    add_new_names (list, seen, ((const GwRule *) rules->list->pdata[i])->movers);
  for (guint i = 0; i < level->objects->len; i++)
    if (gw_object_is_link (level->objects->pdata[i]))
      {
        g_auto (GStrv) movers =
            gw_names_split (gw_level_link_read (level->objects->pdata[i], NULL).movers);

        add_new_names (list, seen, movers);
      }
  return list;
}
