/* A level's cost grids as plain XML. They can be large, so they are written as text, with no tree.
 */

#include "base/gw-files.h"
#include "export/gw-export-private.h"
#include "level/grid/gw-grid-private.h"
#include "level/gw-level-link.h"
#include "path/gw-corners.h"

#include <string.h>

#define LEVEL_SUFFIX ".tmx"
#define GRID_SUFFIX ".grid.xml"
#define SQUARE_SIDES (GW_SIDE_NORTH | GW_SIDE_EAST | GW_SIDE_SOUTH | GW_SIDE_WEST)
#define MAX_DECIMALS 12

char *
gw_export_asset_get_grid_place (const GwExportAsset *level)
{
  int length = (int) strlen (level->place) -
               (gw_file_has_suffix (level->place, LEVEL_SUFFIX) ? (int) strlen (LEVEL_SUFFIX) : 0);

  return g_strdup_printf ("%.*s" GRID_SUFFIX, length, level->place);
}

static void
append_attribute (GString *out, const char *name, const char *value)
{
  g_autofree char *escaped = g_markup_escape_text (value, -1);

  g_string_append_printf (out, " %s=\"%s\"", name, escaped);
}

/* With the fewest decimals that read back as the same float. */
static char *
spell_cost (float cost)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (int decimals = 0; decimals <= MAX_DECIMALS; decimals++)
    {
      g_autofree char *format = g_strdup_printf ("%%.%df", decimals);

      if ((float) g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, cost), NULL) == cost)
        break;
    }
  return g_strdup (text);
}

/* A level has few different costs. `spellings` holds them by their bits. */
static const char *
get_spelling (GHashTable *spellings, float cost)
{
  guint32 bits;
  char *text;

  memcpy (&bits, &cost, sizeof bits);
  text = g_hash_table_lookup (spellings, GUINT_TO_POINTER (bits));
  if (text == NULL)
    g_hash_table_insert (spellings, GUINT_TO_POINTER (bits), text = spell_cost (cost));
  return text;
}

static void
append_rows (GString *out, const GwGrid *grid, gboolean of_sight)
{
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const char *element = of_sight ? "sight" : "costs";
  GwRect bounds = gw_grid_get_bounds (grid);
  GwGridCell cell;

  g_string_append_printf (out, "    <%s>\n", element);
  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    {
      g_string_append (out, "      <row>");
      for (int x = bounds.x; x < bounds.x + bounds.width; x++)
        {
          gw_grid_get_cell (grid, x, y, &cell);
          if (x > bounds.x)
            g_string_append_c (out, ' ');
          if (of_sight)
            g_string_append_c (out, cell.blocks_sight ? '1' : '0');
          else
            g_string_append (out, get_spelling (spellings, cell.cost));
        }
      g_string_append (out, "</row>\n");
    }
  g_string_append_printf (out, "    </%s>\n", element);
}

static void
append_side_list (GString *out, const char *attribute, guint sides)
{
  static const char *const names[] = { "north", "east", "south", "west", "next", "previous" };
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (sides & 1u << i)
      g_string_append_printf (list, "%s%s", list->len > 0 ? " " : "", names[i]);
  append_attribute (out, attribute, list->str);
}

static void
append_sides (GString *out, const GwGrid *grid)
{
  guint all = gw_grid_get_layout (grid) & GW_GRID_LAYOUT_HEXAGONAL ? GW_SIDE_ALL : SQUARE_SIDES;
  GwRect bounds = gw_grid_get_bounds (grid);
  GwGridCell cell;

  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    for (int x = bounds.x; x < bounds.x + bounds.width; x++)
      {
        gw_grid_get_cell (grid, x, y, &cell);
        if (cell.cost == 0 || (cell.entry_sides & cell.exit_sides & all) == all)
          continue;
        g_string_append_printf (out, "    <sides x=\"%d\" y=\"%d\"", x, y);
        append_side_list (out, "enter", cell.entry_sides & all);
        append_side_list (out, "exit", cell.exit_sides & all);
        g_string_append (out, "/>\n");
      }
}

static void
append_links (GString *out, const GwGrid *grid)
{
  for (guint i = 0; i < grid->links->len; i++)
    {
      const GwLink *link = &g_array_index (grid->links, GwLink, i);
      GwCell from = gw_grid_get_cell_at (grid, link->from);
      GwCell to = gw_grid_get_cell_at (grid, link->to);
      char cost[G_ASCII_DTOSTR_BUF_SIZE];

      g_string_append_printf (
          out, "    <link from-x=\"%d\" from-y=\"%d\" to-x=\"%d\" to-y=\"%d\" cost=\"%s\"/>\n",
          from.x, from.y, to.x, to.y, gw_format_number (cost, link->cost));
    }
}

static void
append_grid (GString *out, const GwGrid *grid, const char *mover)
{
  g_string_append (out, "  <grid");
  if (mover != NULL)
    append_attribute (out, "mover", mover);
  g_string_append (out, ">\n");
  append_rows (out, grid, FALSE);
  append_rows (out, grid, TRUE);
  append_sides (out, grid);
  append_links (out, grid);
  g_string_append (out, "  </grid>\n");
}

static void
append_head (GString *out, const GwLevel *level, GwRect bounds, const char *reference)
{
  const GwSettings *settings = gw_context_get_settings (gw_document_get_context (level->document));

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<cost-grid version=\"1\"");
  append_attribute (out, "level", reference);
  append_attribute (out, "orientation", gw_orientation_get_name (level->orientation));
  if (level->orientation == GW_ORIENTATION_STAGGERED ||
      level->orientation == GW_ORIENTATION_HEXAGONAL)
    {
      append_attribute (out, "stagger-axis", level->stagger_columns ? "x" : "y");
      append_attribute (out, "stagger-index", level->stagger_even ? "even" : "odd");
    }
  g_string_append_printf (out,
                          " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" tile-width=\"%d\""
                          " tile-height=\"%d\" moves=\"%d\" corners=\"%s\">\n",
                          bounds.x, bounds.y, bounds.width, bounds.height, level->tile_width,
                          level->tile_height, settings->moves,
                          gw_corners_get_name (settings->corners));
}

GBytes *
gw_export_write_grid (GwDocument *level, const char *reference, GError **error)
{
  g_autoptr (GwGrid) grid =
      gw_grid_load (gw_document_get_context (level), gw_document_get_path (level), error);
  g_autoptr (GwLevel) loaded =
      grid != NULL ? gw_level_load_ignoring_images (level, NULL, error) : NULL;
  g_autoptr (GPtrArray) movers = NULL;
  GString *out;

  if (loaded == NULL)
    return NULL;

  out = g_string_new (NULL);
  append_head (out, loaded, gw_grid_get_bounds (grid), reference);
  append_grid (out, grid, NULL);
  movers = gw_level_list_movers (loaded);
  for (guint i = 0; i < movers->len; i++)
    {
      g_autoptr (GwGrid) own = gw_level_make_mover_grid (loaded, movers->pdata[i]);

      append_grid (out, own, movers->pdata[i]);
    }
  return g_string_free_to_bytes (g_string_append (out, "</cost-grid>\n"));
}
