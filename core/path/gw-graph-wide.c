/* The steps of a body wider than a cell.
 *
 * A body is four of the next size down that overlap, or three on hexagons. It fits where each of
 * those can step to the places of the others, and can take the steps that they all can. So the
 * steps of one cell are grown a size at a time, on a copy of the area that has changed. */

#include "path/gw-graph-private.h"

#include "level/gw-geometry.h"

#define FITS (1 << GW_N_DIRECTIONS)
#define N_PARTS 4
/* In cells: the side of the pieces of a whole grid, and of the box round changes taken together. */
#define PIECE_SIDE 256
#define BATCH_SIDE 32

/* One of the smaller bodies. */
typedef struct
{
  int strides[2]; /* to it, by parity */
  guint needs;    /* the steps that lead to the others */
} Part;

typedef struct
{
  GwRect area;    /* it may reach beyond the grid */
  guint16 *cells; /* their steps, and FITS */
  guint16 *spare;
} Sheet;

static int
get_stride (const GwGraph *graph, const Sheet *sheet, int parity, GwDirection direction)
{
  GwCell offset = graph->neighbours[parity][direction];

  return offset.y * sheet->area.width + offset.x;
}

/* Even sizes grow to the south and east, and odd ones back. On hexagons one part comes twice. */
static void
list_parts (const GwGraph *graph, const Sheet *sheet, int size, Part *parts)
{
  const GwCell *offsets = gw_direction_get_offsets ();
  GwGridLayout layout = graph->view.layout;
  int sign = size % 2 == 0 ? 1 : -1;

  for (int i = 0; i < N_PARTS; i++)
    {
      GwDirection way = (GW_DIRECTION_NORTH_EAST + i) ^ (sign > 0 ? 0 : 4);
      GwCell place = offsets[GW_DIRECTION_NORTH_EAST + i];

      parts[i] = (Part){ { get_stride (graph, sheet, 0, way), get_stride (graph, sheet, 1, way) } };
      if (!gw_layout_body_covers (layout, 2, place))
        {
          place = (GwCell){ 0, 0 };
          parts[i] = (Part){ 0 };
        }
      for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
        if (gw_layout_body_covers (layout, 2,
                                   (GwCell){ place.x + sign * offsets[direction].x,
                                             place.y + sign * offsets[direction].y }))
          parts[i].needs |= graph->side_directions & 1 << direction;
    }
}

/* The rim of the sheet goes wrong, a little further in with each size. */
static void
grow (const GwGraph *graph, Sheet *sheet, int size)
{
  GwRect area = sheet->area;
  guint16 *grown = sheet->spare;
  Part parts[N_PARTS];

  list_parts (graph, sheet, size, parts);
  for (int y = graph->reach; y < area.height - graph->reach; y++)
    for (int x = graph->reach; x < area.width - graph->reach; x++)
      {
        int index = y * area.width + x;
        int parity = gw_layout_get_parity (graph->view.layout, (GwCell){ area.x + x, area.y + y });
        guint steps = G_MAXUINT8, lacks = 0;

        for (int i = 0; i < N_PARTS; i++)
          {
            guint part = sheet->cells[index + parts[i].strides[parity]];

            steps &= part;
            lacks |= parts[i].needs & ~part;
          }
        grown[index] = lacks == 0 ? steps | FITS : 0;
      }
  sheet->spare = sheet->cells;
  sheet->cells = grown;
}

static void
take_cell (GwGraph *graph, const Sheet *sheet, GwCell cell, gboolean notes_changes)
{
  int index = cell.y * graph->view.width + cell.x;
  int parity = gw_layout_get_parity (graph->view.layout, cell);
  const guint16 *here =
      &sheet->cells[(cell.y - sheet->area.y) * sheet->area.width + cell.x - sheet->area.x];
  float cost = (*here & FITS) ? graph->grid->costs[index] : 0;
  guint steps = 0;

  for (GwDirection direction = 0; *here != 0 && direction < GW_N_DIRECTIONS; direction++)
    steps |= (here[get_stride (graph, sheet, parity, direction)] != 0) << direction;
  steps &= *here;

  if (notes_changes && (steps != graph->steps[index] || cost != graph->costs[index]))
    gw_change_log_add (&graph->log, index);
  if (notes_changes && (cost > 0) != (graph->costs[index] > 0))
    gw_graph_doubt_links (graph, index);
  graph->steps[index] = steps;
  graph->costs[index] = cost;
}

/* How far from its own lie the cells that a body's steps depend on. */
static int
get_margin (const GwGraph *graph)
{
  return graph->reach * (graph->size / 2 + 1);
}

static void
update_area (GwGraph *graph, GwRect area, gboolean notes_changes)
{
  int margin = get_margin (graph) + graph->reach;
  GwRect all = { area.x - margin, area.y - margin, area.width + 2 * margin,
                 area.height + 2 * margin };
  GwRect known = gw_graph_grow_area (graph, area, margin);
  gsize n_cells = (gsize) all.width * all.height;
  g_autofree guint16 *memory = g_new0 (guint16, 2 * n_cells);
  Sheet sheet = { all, memory, memory + n_cells };

  for (int y = known.y; y < known.y + known.height; y++)
    for (int x = known.x; x < known.x + known.width; x++)
      sheet.cells[(y - all.y) * all.width + x - all.x] =
          graph->narrow->steps[y * graph->view.width + x];
  for (int size = 2; size <= graph->size; size++)
    grow (graph, &sheet, size);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      take_cell (graph, &sheet, (GwCell){ x, y }, notes_changes);
}

static void
update_all (GwGraph *graph)
{
  for (int y = 0; y < graph->view.height; y += PIECE_SIDE)
    for (int x = 0; x < graph->view.width; x += PIECE_SIDE)
      update_area (graph, gw_graph_grow_area (graph, (GwRect){ x, y, PIECE_SIDE, PIECE_SIDE }, 0),
                   FALSE);
  gw_change_log_restart (&graph->log);
  graph->has_stale_links = TRUE;
}

/* The GwRects in which steps may have changed; NULL if they are more than the grid itself. */
static GArray *
list_stale_areas (const GwGraph *graph, const guint32 *changes, gsize n_changes)
{
  g_autoptr (GArray) areas = g_array_new (FALSE, FALSE, sizeof (GwRect));
  int width = graph->view.width, margin = get_margin (graph);
  gint64 budget = (gint64) width * graph->view.height;

  for (gsize i = 0; i < n_changes;)
    {
      GwRect box = { 0 };

      for (; i < n_changes; i++)
        {
          GwRect cell = { (int) changes[i] % width, (int) changes[i] / width, 1, 1 };
          GwRect both = box.width > 0 ? gw_rect_unite (&box, &cell) : cell;

          if (MAX (both.width, both.height) > BATCH_SIDE)
            break;
          box = both;
        }
      box = gw_graph_grow_area (graph, box, margin);
      g_array_append_val (areas, box);
      budget -= (gint64) box.width * box.height;
      if (budget < 0)
        return NULL;
    }
  return g_steal_pointer (&areas);
}

void
gw_graph_update_wide (GwGraph *graph)
{
  const GwChangeLog *source = &graph->narrow->log;
  gsize n_changes;
  const guint32 *changes = gw_change_log_list_since (source, graph->narrow_revision, &n_changes);
  g_autoptr (GArray) areas = changes != NULL ? list_stale_areas (graph, changes, n_changes) : NULL;

  graph->narrow_revision = source->revision;
  if (areas == NULL)
    {
      update_all (graph);
      return;
    }

  /* The view's summary of the grid may change though no cell of the graph does. */
  if (n_changes > 0)
    gw_change_log_add (&graph->log, changes[0]);
  for (guint i = 0; i < areas->len; i++)
    update_area (graph, g_array_index (areas, GwRect, i), TRUE);
}
