#include "gw-jump-stops.h"

#include <string.h>

#define BIT(direction) (1u << (direction) % GW_N_DIRECTIONS)

/* A path needs to turn only just past a corner: where a side is open, but the diagonal back to that
 * side is not. Anywhere else, an earlier diagonal step does as well. */
static guint
find_turns (guint steps, GwDirection direction)
{
  guint turns = 0;

  if ((steps & BIT (direction + 2)) && !(steps & BIT (direction + 3)))
    turns |= BIT (direction + 1) | BIT (direction + 2);
  if ((steps & BIT (direction + 6)) && !(steps & BIT (direction + 5)))
    turns |= BIT (direction + 7) | BIT (direction + 6);
  return turns & steps;
}

/* The bits start as those of a grid with no steps. */
static void
allocate (GwJumpStops *stops, const GwGrid *grid)
{
  stops->width = gw_grid_get_width (grid);
  stops->height = gw_grid_get_height (grid);

  gsize n_cells = stops->width * stops->height, n_words = n_cells / 64 + 1;

  stops->steps = g_new0 (guint8, n_cells);
  for (guint i = 0; i < G_N_ELEMENTS (stops->bits); i++)
    {
      stops->bits[i] = memset (g_new (guint64, n_words), 0xff, n_words * sizeof (guint64));
      for (guint steps = 0; steps < G_N_ELEMENTS (stops->turns[i]); steps++)
        stops->turns[i][steps] = find_turns (steps, 2 * i);
    }
}

void
gw_jump_stops_clear (GwJumpStops *stops)
{
  g_clear_pointer (&stops->steps, g_free);
  for (guint i = 0; i < G_N_ELEMENTS (stops->bits); i++)
    g_clear_pointer (&stops->bits[i], g_free);
}

static void
set_steps (GwJumpStops *stops, int x, int y, guint8 steps)
{
  stops->steps[y * stops->width + x] = steps;
  for (guint i = 0; i < G_N_ELEMENTS (stops->bits); i++)
    {
      guint index = i % 2 == 0 ? x * stops->height + y : y * stops->width + x;
      guint64 stop = !(steps & BIT (2 * i)) || stops->turns[i][steps] != 0;
      guint64 *word = &stops->bits[i][index / 64];

      *word = (*word & ~((guint64) 1 << index % 64)) | stop << index % 64;
    }
}

void
gw_jump_stops_update (GwJumpStops *stops, GwGrid *grid)
{
  if (stops->steps == NULL)
    allocate (stops, grid);
  else if (stops->revision == gw_grid_get_revision (grid))
    return;

  const guint8 *steps = gw_grid_get_steps (grid);

  for (int y = 0; y < stops->height; y++)
    {
      const guint8 *row = steps + y * stops->width, *old = stops->steps + y * stops->width;

      if (memcmp (row, old, stops->width) == 0)
        continue;
      for (int x = 0; x < stops->width; x++)
        if (row[x] != old[x])
          set_steps (stops, x, y, row[x]);
    }
  stops->revision = gw_grid_get_revision (grid);
}
