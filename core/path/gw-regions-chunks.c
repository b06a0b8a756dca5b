/* The parts of each chunk, and the passages between them. */

#include "path/gw-regions-private.h"

#include <string.h>

/* How far back a new passage is compared. One that is listed twice does no harm. */
#define N_RECENT_PASSAGES 6

typedef struct
{
  GwRegions *regions;
  const GwGraph *graph;
  guint directions; /* those that matter */
  GwChunk *chunk;
  GwRect area;
} Survey;

static inline gboolean
is_within (const GwRect *area, GwCell cell)
{
  return (guint) (cell.x - area->x) < (guint) area->width &&
         (guint) (cell.y - area->y) < (guint) area->height;
}

/* Returns the size of the part. */
static guint
flood (const Survey *survey, GwCell first, guint16 label)
{
  const GwGraphView *view = &survey->graph->view;
  guint16 *labels = survey->regions->labels;
  GwCell queue[GW_CHUNK_SIDE * GW_CHUNK_SIDE];
  guint size = 0;

  labels[first.y * view->width + first.x] = label;
  queue[size++] = first;
  for (guint i = 0; i < size; i++)
    {
      GwCell cell = queue[i];
      int index = cell.y * view->width + cell.x, parity = gw_layout_get_parity (view->layout, cell);

      for (guint steps = view->steps[index] & survey->directions; steps != 0; steps &= steps - 1)
        {
          GwDirection direction = __builtin_ctz (steps);
          GwCell offset = survey->graph->neighbours[parity][direction];
          GwCell next = { cell.x + offset.x, cell.y + offset.y };
          int to = index + view->strides[parity][direction];

          if (labels[to] == 0 && is_within (&survey->area, next) &&
              (view->steps[to] >> gw_direction_reverse (direction) & 1))
            {
              labels[to] = label;
              queue[size++] = next;
            }
        }
    }
  return size;
}

static void
add_passage (GArray *passages, GwPassage passage)
{
  for (guint i = passages->len; i > 0 && i + N_RECENT_PASSAGES > passages->len; i--)
    if (memcmp (&g_array_index (passages, GwPassage, i - 1), &passage, sizeof passage) == 0)
      return;
  g_array_append_val (passages, passage);
}

/* Those from one cell that stay in the chunk, or those that leave it. */
static inline void
add_passages (const Survey *survey, GwCell cell, gboolean inner)
{
  const GwGraphView *view = &survey->graph->view;
  const guint16 *labels = survey->regions->labels;
  int index = cell.y * view->width + cell.x, parity = gw_layout_get_parity (view->layout, cell);

  for (guint steps = view->steps[index] & survey->directions; steps != 0; steps &= steps - 1)
    {
      GwDirection direction = __builtin_ctz (steps);
      GwCell offset = survey->graph->neighbours[parity][direction];
      GwCell next = { cell.x + offset.x, cell.y + offset.y };
      guint16 to = labels[index + view->strides[parity][direction]];

      if (is_within (&survey->area, next) == inner && (!inner || to != labels[index]))
        add_passage (survey->chunk->passages,
                     (GwPassage){ gw_regions_find_chunk (survey->regions, next.x, next.y),
                                  labels[index], to });
    }
}

static void
find_parts (const Survey *survey)
{
  const GwGraphView *view = &survey->graph->view;
  const GwRect *area = &survey->area;
  GwChunk *chunk = survey->chunk;
  guint16 *labels = survey->regions->labels;

  g_array_set_size (chunk->parts, 0);
  for (int y = area->y; y < area->y + area->height; y++)
    memset (&labels[y * view->width + area->x], 0, area->width * sizeof *labels);

  for (int y = area->y; y < area->y + area->height; y++)
    for (int x = area->x, index = y * view->width + x; x < area->x + area->width; x++, index++)
      if (labels[index] == 0 && view->costs[index] > 0)
        {
          GwPart part = { index, flood (survey, (GwCell){ x, y }, chunk->parts->len + 1) };

          g_array_append_val (chunk->parts, part);
        }

  g_array_set_size (chunk->passages, 0);
  if (view->has_closed_sides && chunk->parts->len > 1)
    for (int y = area->y; y < area->y + area->height; y++)
      for (int x = area->x; x < area->x + area->width; x++)
        add_passages (survey, (GwCell){ x, y }, TRUE);
  chunk->n_inner_passages = chunk->passages->len;
  chunk->has_stale_parts = false;
}

static void
find_outer_passages (const Survey *survey)
{
  const GwRect *area = &survey->area;
  int rim = survey->graph->reach;

  g_array_set_size (survey->chunk->passages, survey->chunk->n_inner_passages);
  for (int y = 0; y < area->height; y++)
    for (int x = 0; x < area->width; x++)
      {
        if (x == rim && y >= rim && y < area->height - rim)
          x = MAX (x, area->width - rim);
        add_passages (survey, (GwCell){ area->x + x, area->y + y }, FALSE);
      }
  survey->chunk->has_stale_passages = false;
}

static Survey
begin_survey (GwRegions *self, const GwGraph *graph, int chunk)
{
  GwRect square = { chunk % self->columns * GW_CHUNK_SIDE, chunk / self->columns * GW_CHUNK_SIDE,
                    GW_CHUNK_SIDE, GW_CHUNK_SIDE };
  /* Then a diagonal step only ever leads where two straight ones do. */
  gboolean sides_suffice = graph->size == 1 && graph->view.corners != GW_CORNERS_SQUEEZE;

  return (Survey){ self, graph, sides_suffice ? graph->side_directions : G_MAXUINT8,
                   &self->chunks[chunk], gw_graph_grow_area (graph, square, 0) };
}

static void
doubt_chunk (GwRegions *self, int column, int row)
{
  if (self->chunks[row * self->columns + column].has_stale_parts)
    return;

  self->chunks[row * self->columns + column].has_stale_parts = true;
  for (int y = MAX (row - 1, 0); y <= MIN (row + 1, self->rows - 1); y++)
    for (int x = MAX (column - 1, 0); x <= MIN (column + 1, self->columns - 1); x++)
      self->chunks[y * self->columns + x].has_stale_passages = true;
}

static void
make_chunks (GwRegions *self, const GwGraphView *view)
{
  self->columns = (view->width + GW_CHUNK_SIDE - 1) / GW_CHUNK_SIDE;
  self->rows = (view->height + GW_CHUNK_SIDE - 1) / GW_CHUNK_SIDE;
  self->labels = g_new0 (guint16, (gsize) view->width * view->height);
  self->chunks = g_new0 (GwChunk, (gsize) self->columns * self->rows);
  for (int i = 0; i < self->columns * self->rows; i++)
    self->chunks[i] = (GwChunk){ g_array_new (FALSE, FALSE, sizeof (GwPart)),
                                 g_array_new (FALSE, FALSE, sizeof (GwPassage)) };
}

void
gw_regions_update_chunks (GwRegions *self, GwGraph *graph)
{
  int width = graph->view.width;
  gsize n_changes;
  const guint32 *changes = gw_graph_list_changes (graph, self->revision, &n_changes);

  if (self->chunks == NULL)
    make_chunks (self, &graph->view);

  int n_chunks = self->columns * self->rows;

  for (int i = 0; changes == NULL && i < n_chunks; i++)
    doubt_chunk (self, i % self->columns, i / self->columns);
  for (gsize i = 0; changes != NULL && i < n_changes; i++)
    doubt_chunk (self, (int) changes[i] % width / GW_CHUNK_SIDE,
                 (int) changes[i] / width / GW_CHUNK_SIDE);

  for (int i = 0; i < n_chunks; i++)
    if (self->chunks[i].has_stale_parts)
      {
        Survey survey = begin_survey (self, graph, i);

        find_parts (&survey);
      }
  for (int i = 0; i < n_chunks; i++)
    if (self->chunks[i].has_stale_passages)
      {
        Survey survey = begin_survey (self, graph, i);

        find_outer_passages (&survey);
      }
}
