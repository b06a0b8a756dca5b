#include "level/grid/gw-grid-changes.h"

#include <math.h>
#include <string.h>

#include "base/gw-digest.h"
#include "level/grid/gw-grid-private.h"
#include "path/gw-layout.h"

#define CHANGE_FORMAT "(iidyyb)"
#define LINK_FORMAT "(iiiid)"

typedef struct
{
  GwCell cell;
  GwGridCell original;
} Change;

static int
compare_changes (gconstpointer a, gconstpointer b, gpointer unused)
{
  GwCell first = ((const Change *) a)->cell;
  GwCell second = ((const Change *) b)->cell;

  if (first.y != second.y)
    return first.y < second.y ? -1 : 1;
  return (first.x > second.x) - (first.x < second.x);
}

void
gw_grid_track_changes (GwGrid *grid)
{
  g_clear_pointer (&grid->originals, g_tree_unref);
  grid->originals = g_tree_new_full (compare_changes, NULL, g_free, NULL);
  g_clear_pointer (&grid->original_links, g_array_unref);
  grid->original_links = g_array_copy (grid->links);
  grid->original_digest = 0;
}

void
gw_grid_note_change (GwGrid *grid, int x, int y)
{
  Change change = { { x, y } };

  if (grid->originals == NULL || g_tree_lookup_node (grid->originals, &change) != NULL)
    return;
  gw_grid_get_cell (grid, x, y, &change.original);
  g_tree_insert (grid->originals, g_memdup2 (&change, sizeof change), NULL);
}

void
gw_grid_set_cell_and_original (GwGrid *grid,
                               GwCell cell,
                               const GwGridCell *now,
                               const GwGridCell *original)
{
  GTree *originals = g_steal_pointer (&grid->originals);
  Change change = { cell, *original };

  gw_grid_set_cell (grid, cell.x, cell.y, now);
  grid->originals = originals;
  grid->original_digest = 0;
  change.original.cost = MAX (original->cost, 0);
  g_tree_remove (originals, &change);
  if (!gw_grid_cell_equal (now, original))
    g_tree_insert (originals, g_memdup2 (&change, sizeof change), NULL);
}

GVariant *
gw_grid_save_changes (const GwGrid *grid)
{
  GVariantBuilder changes;

  g_variant_builder_init (&changes, G_VARIANT_TYPE (GW_GRID_CHANGES_TYPE));
  for (GTreeNode *node = g_tree_node_first (grid->originals); node != NULL;
       node = g_tree_node_next (node))
    {
      const Change *change = g_tree_node_key (node);
      GwGridCell now;

      gw_grid_get_cell (grid, change->cell.x, change->cell.y, &now);
      if (!gw_grid_cell_equal (&now, &change->original))
        g_variant_builder_add (&changes, CHANGE_FORMAT, change->cell.x, change->cell.y,
                               (double) now.cost, now.entry_sides, now.exit_sides,
                               (gboolean) now.blocks_sight);
    }
  return g_variant_builder_end (&changes);
}

void
gw_grid_restore_changes (GwGrid *grid, GVariant *changes)
{
  g_autoptr (GTree) kept = g_tree_new_full (compare_changes, NULL, g_free, NULL);
  GVariantIter iter;
  Change saved;
  GwGridCell cell;
  gboolean blocks_sight;
  double cost;

  g_variant_iter_init (&iter, changes);
  while (g_variant_iter_next (&iter, CHANGE_FORMAT, &saved.cell.x, &saved.cell.y, &cost,
                              &cell.entry_sides, &cell.exit_sides, &blocks_sight))
    {
      cell.cost = cost > 0 && cost <= G_MAXFLOAT ? (float) cost : 0;
      cell.blocks_sight = blocks_sight;
      gw_grid_set_cell (grid, saved.cell.x, saved.cell.y, &cell);
      g_tree_insert (kept, g_memdup2 (&saved, sizeof saved), NULL);
    }

  for (GTreeNode *node = g_tree_node_first (grid->originals); node != NULL;
       node = g_tree_node_next (node))
    {
      const Change *change = g_tree_node_key (node);

      if (g_tree_lookup_node (kept, change) == NULL)
        gw_grid_set_cell (grid, change->cell.x, change->cell.y, &change->original);
    }
}

/* Floating; NULL if there are no changes. */
static GVariant *
save_link_changes (const GwGrid *grid, const GArray *before, const GArray *after)
{
  g_autoptr (GArray) links = gw_links_list_changes (before, after);
  GVariantBuilder changes;

  if (links->len == 0)
    return NULL;

  g_variant_builder_init (&changes, G_VARIANT_TYPE (GW_LINK_CHANGES_TYPE));
  for (guint i = 0; i < links->len; i++)
    {
      const GwLink *link = &g_array_index (links, GwLink, i);
      GwCell from = gw_grid_get_cell_at (grid, link->from),
             to = gw_grid_get_cell_at (grid, link->to);

      g_variant_builder_add (&changes, LINK_FORMAT, from.x, from.y, to.x, to.y, link->cost);
    }
  return g_variant_builder_end (&changes);
}

GVariant *
gw_grid_save_links (const GwGrid *grid)
{
  return save_link_changes (grid, grid->original_links, grid->links);
}

/* Those that go make room first, as there is a limit. */
static void
change_links (GwGrid *grid, GVariant *changes)
{
  GVariantIter iter;
  GwCell from, to;
  double cost;

  for (int pass = 0; changes != NULL && pass < 2; pass++)
    {
      g_variant_iter_init (&iter, changes);
      while (g_variant_iter_next (&iter, LINK_FORMAT, &from.x, &from.y, &to.x, &to.y, &cost))
        if (pass > 0 || isinf (cost))
          gw_grid_set_link (grid, &from, &to, cost);
    }
}

void
gw_grid_restore_links (GwGrid *grid, GVariant *changes)
{
  g_autoptr (GVariant) undoing = save_link_changes (grid, grid->links, grid->original_links);

  change_links (grid, undoing);
  change_links (grid, changes);
}

static guint64
digest_links (guint64 digest, const GArray *links)
{
  for (guint i = 0; i < links->len; i++)
    {
      const GwLink *link = &g_array_index (links, GwLink, i);
      guint64 cost;

      memcpy (&cost, &link->cost, sizeof cost);
      digest = gw_digest_add (gw_digest_add (digest, (guint64) link->from << 32 | link->to), cost);
    }
  return digest;
}

guint64
gw_grid_digest_original (GwGrid *grid)
{
  GTreeNode *next = g_tree_node_first (grid->originals);
  guint64 digest = GW_DIGEST_START;

  if (grid->original_digest != 0)
    return grid->original_digest;

  for (int y = grid->origin.y; y < grid->origin.y + grid->height; y++)
    for (int x = grid->origin.x; x < grid->origin.x + grid->width; x++)
      {
        const Change *change = next != NULL ? g_tree_node_key (next) : NULL;
        GwGridCell cell;
        guint32 cost;

        gw_grid_get_cell (grid, x, y, &cell);
        if (change != NULL && change->cell.x == x && change->cell.y == y)
          {
            cell = change->original;
            next = g_tree_node_next (next);
          }
        memcpy (&cost, &cell.cost, sizeof cost);
        digest = gw_digest_add (digest,
                                (guint64) cost << 32 | (cell.entry_sides & GW_SQUARE_SIDES) << 8 |
                                    (cell.exit_sides & GW_SQUARE_SIDES) << 4 | cell.blocks_sight);
      }
  return grid->original_digest = digest_links (digest, grid->original_links);
}
