/* The jumps are those of Harabor and Grastien's jump point search. The cells where a diagonal run
 * branches are no nodes: the jump points found from them are. */

#include "gw-jump-graph.h"

#include <string.h>

#define CACHE_LINE 64
#define FIRST_NODE_CAPACITY 256
#define STRAIGHT_STEPS 0x55
#define FAN_WORDS (sizeof (GwJumpFan) / sizeof (guint32))
/* Past this the graph is forgotten. Most maps need 2; only one that is strewn with pillars needs
 * more than there is. */
#define BYTES_PER_CELL 10
#define SPARE_BYTES (256 * 1024)
/* Each cell of four diagonal runs may have a jump to either side. */
#define MAX_JUMPS_PER_STEP (2 * 4)

void
gw_jump_graph_clear (GwJumpGraph *self)
{
  g_clear_pointer (&self->nodes, g_aligned_free);
  g_clear_pointer (&self->slots, g_free);
  g_clear_pointer (&self->fans, g_free);
  g_clear_pointer (&self->words, g_free);
}

/* The slot that holds such a node, or the empty one where it belongs. */
static inline guint32 *
find_slot (const GwJumpGraph *self, GwCell cell, gboolean is_diagonal)
{
  guint64 n_slots = 2 * (guint64) self->node_capacity;
  guint32 hash = ((guint32) cell.y * 0x85ebca6bU + cell.x) * 0x9e3779b1U;

  for (guint64 i = hash * n_slots >> 32;; i = i + 1 < n_slots ? i + 1 : 0)
    {
      const GwJumpNode *node = &self->nodes[self->slots[i]];

      if (self->slots[i] == GW_JUMP_START ||
          (node->x == cell.x && node->y == cell.y && node->is_diagonal == is_diagonal))
        return &self->slots[i];
    }
}

static void
set_node_capacity (GwJumpGraph *self, guint32 capacity)
{
  GwJumpNode *nodes = g_aligned_alloc (capacity, sizeof (GwJumpNode), CACHE_LINE);

  if (self->nodes != NULL)
    memcpy (nodes, self->nodes, self->n_nodes * sizeof (GwJumpNode));
  g_aligned_free (self->nodes);
  g_free (self->slots);
  self->nodes = nodes;
  self->node_capacity = capacity;
  self->fans = g_renew (guint32, self->fans, 4 * (gsize) capacity);
  self->slots = g_new0 (guint32, 2 * (gsize) capacity);
  for (guint32 i = GW_JUMP_START + 1; i < self->n_nodes; i++)
    *find_slot (self, gw_jump_node_get_cell (&nodes[i]), nodes[i].is_diagonal) = i;
}

static inline GwJump
get_jump (GwJumpGraph *self, GwCell cell, GwDirection direction)
{
  guint32 *slot;

  if (G_UNLIKELY (self->n_nodes == self->node_capacity))
    set_node_capacity (self, self->n_nodes + self->n_nodes / 4);

  slot = find_slot (self, cell, direction % 2);
  if (*slot == GW_JUMP_START)
    {
      *slot = self->n_nodes++;
      self->nodes[*slot] = (GwJumpNode){ .x = cell.x, .y = cell.y, .is_diagonal = direction % 2 };
      memset (&self->fans[4 * (gsize) *slot], 0, 4 * sizeof (guint32));
    }
  return 4 * *slot + direction / 2;
}

static gboolean
is_full (const GwJumpGraph *self)
{
  const GwGraphView *view = self->stops->view;

  return self->n_nodes * (sizeof (GwJumpNode) + 6 * sizeof (guint32)) +
             self->n_words * sizeof (guint32) >
         (gsize) view->width * view->height * BYTES_PER_CELL + SPARE_BYTES;
}

/* Makes room for the largest fan that there can be. */
static GwJumpFan *
reserve_fan (GwJumpGraph *self)
{
  const GwGraphView *view = self->stops->view;
  gsize needed = self->n_words + FAN_WORDS +
                 (gsize) MAX_JUMPS_PER_STEP * (MIN (view->width, view->height) + 1);

  if (needed > self->word_capacity)
    {
      self->word_capacity = needed + needed / 4;
      self->words = g_renew (guint32, self->words, self->word_capacity);
    }
  return (GwJumpFan *) &self->words[self->n_words];
}

void
gw_jump_graph_forget (GwJumpGraph *self)
{
  guint32 capacity = MAX (self->n_nodes, FIRST_NODE_CAPACITY);

  self->first_revision = self->stops->revision;
  self->age = self->visit = 1;
  self->n_nodes = GW_JUMP_START + 1;
  if (capacity != self->node_capacity)
    set_node_capacity (self, capacity);
  else
    memset (self->slots, 0, 2 * sizeof (guint32) * capacity);

  /* The first fan stands for those not yet found, by an age that the graph never has. */
  self->n_words = 0;
  *reserve_fan (self) = (GwJumpFan){ 0 };
  self->n_words = FAN_WORDS;
}

void
gw_jump_graph_catch_up (GwJumpGraph *self)
{
  guint64 age = self->stops->revision - self->first_revision + 1;

  if (self->nodes == NULL || is_full (self) || self->visit == G_MAXUINT32 || age > G_MAXUINT32)
    {
      gw_jump_graph_forget (self);
      return;
    }
  self->age = age;
  self->visit++;
}

static inline GwCell
move (GwCell cell, GwCell offset, int n_steps)
{
  return (GwCell){ cell.x + n_steps * offset.x, cell.y + n_steps * offset.y };
}

static void
jump_straight (GwJumpGraph *self, GwCell from, GwDirection direction, GwJumpFan *fan)
{
  const GwJumpPlane *plane = &self->stops->planes[direction / 2];
  GwJumpPlace place = gw_jump_plane_locate (plane, from);
  gboolean turns;
  GwCell end =
      move (from, plane->offset, (int) (gw_jump_plane_jump (plane, place, &turns) - place.along));

  gw_jump_box_widen (&fan->box, end);
  if (turns)
    fan->jumps[fan->n_jumps++] = get_jump (self, end, direction);
}

/* The straight jumps to one side of a diagonal run. */
typedef struct
{
  GwJumpPlane plane;
  GwDirection direction;
  GwJumpPlace place;
  int sideways;
  guint furthest;
} Flank;

static inline Flank
begin_flank (const GwJumpStops *stops, GwCell from, GwDirection direction, GwDirection other)
{
  const GwJumpPlane *plane = &stops->planes[direction / 2];
  GwCell across = stops->planes[other / 2].offset;

  return (Flank){ *plane, direction, gw_jump_plane_locate (plane, from), across.x + across.y };
}

static inline void
advance_flank (GwJumpGraph *self, Flank *flank, GwCell cell, GwJumpFan *fan)
{
  gboolean turns;
  guint end;

  flank->place.line += flank->sideways;
  flank->place.along++;
  end = gw_jump_plane_jump (&flank->plane, flank->place, &turns);
  flank->furthest = MAX (flank->furthest, end);
  if (G_UNLIKELY (turns))
    fan->jumps[fan->n_jumps++] = get_jump (
        self, move (cell, flank->plane.offset, (int) (end - flank->place.along)), flank->direction);
}

static void
jump_diagonally (GwJumpGraph *self, GwCell cell, GwDirection direction, GwJumpFan *fan)
{
  const GwJumpStops *stops = self->stops;
  const GwGraphView *view = stops->view;
  GwDirection before = direction - 1, after = (direction + 1) % GW_N_DIRECTIONS;
  Flank left = begin_flank (stops, cell, before, after);
  Flank right = begin_flank (stops, cell, after, before);
  GwCell offset = move (left.plane.offset, right.plane.offset, 1);

  do
    {
      cell = move (cell, offset, 1);
      advance_flank (self, &left, cell, fan);
      advance_flank (self, &right, cell, fan);
    }
  while (!gw_jump_plane_stops_diagonal (&left.plane, left.place));

  if (view->corners != GW_CORNERS_AVOID &&
      stops->turns[direction][view->steps[cell.y * view->width + cell.x]] != 0)
    fan->jumps[fan->n_jumps++] = get_jump (self, cell, direction);

  cell = move (cell, left.plane.offset, (int) (left.furthest - left.place.along));
  gw_jump_box_widen (&fan->box,
                     move (cell, right.plane.offset, (int) (right.furthest - right.place.along)));
}

/* Writes a fan after the last one. */
static GwJumpFan *
scan (GwJumpGraph *self, GwCell from, guint directions)
{
  GwJumpFan *fan = reserve_fan (self);

  *fan = (GwJumpFan){ self->age, gw_jump_box_round (from) };
  for (guint rest = directions & STRAIGHT_STEPS; rest != 0; rest &= rest - 1)
    jump_straight (self, from, __builtin_ctz (rest), fan);
  for (guint rest = directions & ~STRAIGHT_STEPS; rest != 0; rest &= rest - 1)
    jump_diagonally (self, from, __builtin_ctz (rest), fan);
  return fan;
}

static guint
get_steps (const GwJumpGraph *self, GwCell cell)
{
  return self->stops->view->steps[cell.y * self->stops->view->width + cell.x];
}

const GwJumpFan *
gw_jump_graph_leave_start (GwJumpGraph *self)
{
  GwCell cell = gw_jump_node_get_cell (&self->nodes[GW_JUMP_START]);

  return scan (self, cell, get_steps (self, cell));
}

const GwJumpFan *
gw_jump_graph_renew_fan (GwJumpGraph *self, GwJump jump)
{
  const GwJumpNode *node = &self->nodes[jump / 4];
  GwCell cell = gw_jump_node_get_cell (node);
  GwDirection direction = 2 * (jump % 4) + node->is_diagonal;
  guint32 place = self->fans[jump];
  GwJumpFan *old = (GwJumpFan *) &self->words[place], *fan;

  if (place != 0 &&
      !gw_jump_stops_changed (self->stops, old->box, self->first_revision + old->age - 1))
    {
      old->age = self->age;
      return old;
    }

  fan = scan (self, cell, self->stops->ways_on[direction][get_steps (self, cell)]);
  old = (GwJumpFan *) &self->words[place];
  if (place != 0 && fan->n_jumps <= old->n_jumps)
    return memcpy (old, fan, sizeof (GwJumpFan) + fan->n_jumps * sizeof (GwJump));

  self->fans[jump] = self->n_words;
  self->n_words += FAN_WORDS + fan->n_jumps;
  return fan;
}

static void
fill_cell (GwJumpGraph *self, GwCell cell, guint steps)
{
  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
    {
      GwDirection back = (direction + GW_N_DIRECTIONS / 2) % GW_N_DIRECTIONS;

      if (self->stops->turns[direction][steps] != 0 && steps >> back & 1)
        gw_jump_graph_get_fan (self, get_jump (self, cell, direction));
    }
}

void
gw_jump_graph_fill (GwJumpGraph *self)
{
  const GwGraphView *view = self->stops->view;
  const guint8 *steps = view->steps;

  for (int y = 0; y < view->height && !is_full (self); y++)
    for (int x = 0; x < view->width; x++, steps++)
      if (*steps != 0 && *steps != G_MAXUINT8)
        fill_cell (self, (GwCell){ x, y }, *steps);
}
