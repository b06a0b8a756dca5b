#include "gw-jump-stops.h"

#include <string.h>

#define BIT(direction) (1u << (direction) % GW_N_DIRECTIONS)
#define ALL_STEPS G_MAXUINT8
#define BLOCK_SIDE 16
#define FETCHED_REACH 8

/* The turns to one side, 1 for right or 7 for left, after a step in `direction`. A path needs them
 * only at a corner; anywhere else, an earlier diagonal step does as well. */
static guint
find_turns (GwCorners corners, guint steps, GwDirection direction, guint side)
{
  guint half = BIT (direction + side), square = BIT (direction + 2 * side);
  guint back = BIT (direction + 3 * side);
  gboolean is_straight = direction % 2 == 0;

  if (corners == GW_CORNERS_AVOID)
    return is_straight && (steps & square) && !(steps & back) ? steps & (half | square) : 0;
  if (is_straight)
    return steps & square ? 0 : steps & half;
  return steps & back ? 0 : steps & square;
}

static void
list_turns (GwJumpStops *self, GwCorners corners)
{
  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
    for (guint steps = 0; steps <= ALL_STEPS; steps++)
      {
        guint turns = find_turns (corners, steps, direction, 1) |
                      find_turns (corners, steps, direction, GW_N_DIRECTIONS - 1);
        guint ahead = BIT (direction);

        if (direction % 2 != 0)
          ahead |= BIT (direction + 1) | BIT (direction - 1);
        self->turns[direction][steps] = turns;
        self->ways_on[direction][steps] = turns | (steps & ahead);
      }
}

static gsize
count_words (const GwJumpPlane *plane, const GwGraphView *view)
{
  return (gsize) plane->n_lines * (((plane->offset.x != 0 ? view->width : view->height) + 63) / 64);
}

static gsize
count_blocks (const GwJumpStops *self)
{
  return (gsize) self->blocks_across * (self->view->height / BLOCK_SIDE + 1);
}

static void
allocate (GwJumpStops *self)
{
  const GwGraphView *view = self->view;

  list_turns (self, view->corners);
  for (gsize i = 0; i < G_N_ELEMENTS (self->planes); i++)
    {
      GwJumpPlane *plane = &self->planes[i];

      plane->offset = gw_direction_get_offsets ()[2 * i];
      plane->n_lines = plane->offset.x != 0 ? view->height : view->width;
      plane->origin =
          (plane->offset.x < 0) * (view->width - 1) + (plane->offset.y < 0) * (view->height - 1);
      plane->words = g_new (GwJumpWord, count_words (plane, view));
    }
  self->blocks_across = view->width / BLOCK_SIDE + 1;
  self->block_revisions = g_new (guint64, count_blocks (self));
}

void
gw_jump_stops_clear (GwJumpStops *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->planes); i++)
    g_clear_pointer (&self->planes[i].words, g_free);
  g_clear_pointer (&self->block_revisions, g_free);
}

static inline void
set_bit (guint64 *word, guint along, gboolean is_set)
{
  *word = (*word & ~((guint64) 1 << along % 64)) | (guint64) is_set << along % 64;
}

static void
set_cell (GwJumpStops *self, GwCell cell, guint steps)
{
  for (GwDirection straight = 0; straight < GW_N_DIRECTIONS; straight += 2)
    {
      const GwJumpPlane *plane = &self->planes[straight / 2];
      GwJumpPlace place = gw_jump_plane_locate (plane, cell);
      GwJumpWord *word = gw_jump_plane_get_word (plane, place);

      set_bit (&word->ends, place.along, !(steps & BIT (straight)));
      set_bit (&word->turns, place.along, self->turns[straight][steps] != 0);
      set_bit (&word->diagonal, place.along,
               !(steps & BIT (straight + 1)) || self->turns[straight + 1][steps] != 0);
    }
}

/* Open ground sets no bits, and those of a cell that no step joins are never read. */
static void
rebuild (GwJumpStops *self)
{
  const GwGraphView *view = self->view;
  const guint8 *steps = view->steps;

  for (gsize i = 0; i < G_N_ELEMENTS (self->planes); i++)
    memset (self->planes[i].words, 0, count_words (&self->planes[i], view) * sizeof (GwJumpWord));
  for (gsize i = 0; i < count_blocks (self); i++)
    self->block_revisions[i] = view->revision;

  for (int y = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, steps++)
      if (*steps != 0 && *steps != ALL_STEPS)
        set_cell (self, (GwCell){ x, y }, *steps);
}

void
gw_jump_stops_update (GwJumpStops *self, GwGraph *graph)
{
  gboolean is_new = self->view == NULL;
  const GwGraphView *view = self->view = gw_graph_get_view (graph);
  gsize n_changes = 0;
  const guint32 *changes =
      is_new ? NULL : gw_graph_list_changes (graph, self->revision, &n_changes);

  self->revision = view->revision;
  if (is_new)
    allocate (self);
  if (changes == NULL)
    {
      rebuild (self);
      return;
    }

  for (gsize i = 0; i < n_changes; i++)
    {
      GwCell cell = { (int) changes[i] % view->width, (int) changes[i] / view->width };

      set_cell (self, cell, view->steps[changes[i]]);
      self->block_revisions[cell.y / BLOCK_SIDE * self->blocks_across + cell.x / BLOCK_SIDE] =
          view->revision;
    }
}

gboolean
gw_jump_stops_changed (const GwJumpStops *self, GwJumpBox box, guint64 revision)
{
  for (int y = box.top / BLOCK_SIDE; y <= box.bottom / BLOCK_SIDE; y++)
    for (int x = box.left / BLOCK_SIDE; x <= box.right / BLOCK_SIDE; x++)
      if (self->block_revisions[y * self->blocks_across + x] > revision)
        return TRUE;
  return FALSE;
}

void
gw_jump_stops_fetch (const GwJumpStops *self, GwCell middle)
{
  const GwGraphView *view = self->view;

  for (int y = MAX (middle.y - FETCHED_REACH, 0); y <= middle.y + FETCHED_REACH && y < view->height;
       y++)
    __builtin_prefetch (&view->steps[y * view->width + middle.x]);

  for (const GwJumpPlane *plane = self->planes; plane < self->planes + G_N_ELEMENTS (self->planes);
       plane++)
    {
      GwJumpPlace place = gw_jump_plane_locate (plane, middle);
      int last = MIN (place.line + FETCHED_REACH, plane->n_lines - 1);

      for (place.line = MAX (place.line - FETCHED_REACH, 0); place.line <= last; place.line += 2)
        __builtin_prefetch (gw_jump_plane_get_word (plane, place));
    }
}

static gboolean
join_straight (const GwJumpStops *self, GwCell from, GwCell to)
{
  const GwJumpPlane *plane = &self->planes[gw_jump_aim (from, to) / 2];
  GwJumpPlace place = gw_jump_plane_locate (plane, from);
  guint end = gw_jump_plane_locate (plane, to).along;

  for (; place.along < end; place.along = (place.along | 63) + 1)
    {
      guint64 ends = gw_jump_plane_get_word (plane, place)->ends >> place.along % 64;

      if (ends != 0)
        return place.along + __builtin_ctzll (ends) >= end;
    }
  return TRUE;
}

gboolean
gw_jump_stops_join (const GwJumpStops *self, GwCell from, GwCell to)
{
  GwDirection direction = gw_jump_aim (from, to);
  const GwJumpPlane *plane = &self->planes[direction / 2];
  GwCell bend = gw_jump_find_bend (from, to);
  GwJumpPlace place = gw_jump_plane_locate (plane, from);
  int last_line = gw_jump_plane_locate (plane, bend).line;
  int sideways = last_line > place.line ? 1 : -1;

  if (!(self->view->steps[from.y * self->view->width + from.x] & BIT (direction)))
    return FALSE;

  while (place.line != last_line)
    {
      place.line += sideways;
      place.along++;
      if (place.line != last_line && gw_jump_plane_stops_diagonal (plane, place))
        return FALSE;
    }
  return join_straight (self, bend, to);
}
