#include "gw-walkthrough-drawing.h"

#include <math.h>

#include "gw-cell-text.h"
#include "render/gw-path-drawing.h"
#include "render/gw-sprites.h"

/* In the screen's pixels. */
#define MIN_MARKED_CELL 12
#define MIN_NUMBERED_FACE 30

#define INK 0xff1c1b22
#define PATH_COLOUR 0xffffd83d

/* Light, so that numbers show on them. An edge tells the open list from the closed without colour.
 */
static const struct
{
  guint32 fill;
  guint32 edge;
} looks[GW_N_LOOKS] = {
  [GW_LOOK_OPEN] = { 0xf0d9fbe0, 0xff14753f },
  [GW_LOOK_REOPENED] = { 0xf0f3d2f7, 0xff7a2a94 },
  [GW_LOOK_CLOSED] = { 0xe69cc3f2 },
  [GW_LOOK_LATEST] = { 0xffffffff, INK },
  [GW_LOOK_PATH] = { 0xf5ffe680 },
  [GW_LOOK_RIVAL] = { 0x99ff9d4d },
  [GW_LOOK_OVERESTIMATED] = { 0xe69cc3f2, 0xffd01822 },
};

typedef struct
{
  const GwWalkthroughState *state;
  const GwGridView *view;
  const GwTextbookGraph *graph;
  const GwTextbookSearch *search;
  guint step;
  const GwEntry *latest;
  GwPoint face;     /* the size of a box within a cell, on screen */
  GHashTable *path; /* the entries on the way to `latest` that are in sight, if it has numbers */
} Drawing;

/* A cell in sight that has been reached. */
typedef struct
{
  const GwEntry *entry;
  GwCell cell;
  GwPoint centre; /* on screen */
  GwCellLook look;
} Spot;

static GwPoint
measure_face (const GwGridView *view)
{
  const GwLevel *level = view->level;
  GwPoint corners[GW_CELL_MAX_CORNERS];
  double share = gw_level_get_cell_outline (level, (GwCell){ 0 }, corners) == 6 ? 0.72
                 : level->orientation != GW_ORIENTATION_ORTHOGONAL              ? 0.56
                                                                                : 1;

  return (GwPoint){ level->tile_width * view->zoom * share,
                    level->tile_height * view->zoom * share };
}

static double
get_side (GwPoint face)
{
  return MIN (face.x, face.y);
}

static gboolean
has_numbers (GwPoint face)
{
  return get_side (face) >= MIN_NUMBERED_FACE;
}

static GwPoint
find_centre (const Drawing *drawing, guint32 index)
{
  GwCell cell = gw_textbook_graph_get_cell (drawing->graph, index);

  return gw_grid_view_to_screen (drawing->view,
                                 gw_level_get_cell_centre (drawing->view->level, cell));
}

static GwCellLook
get_look (const Drawing *drawing, const GwEntry *entry)
{
  if (gw_entry_is_open (entry, drawing->step))
    return entry->was_closed ? GW_LOOK_REOPENED : GW_LOOK_OPEN;
  if (entry == drawing->latest)
    return GW_LOOK_LATEST;
  return drawing->path != NULL && g_hash_table_contains (drawing->path, entry) ? GW_LOOK_PATH
                                                                               : GW_LOOK_CLOSED;
}

static GwShade
get_shade (GwCell cell, gpointer data)
{
  const Drawing *drawing = data;
  guint32 index = gw_textbook_graph_get_index (drawing->graph, cell);
  const GwEntry *entry = gw_textbook_search_look (drawing->search, index, drawing->step);

  if (entry != NULL)
    {
      GwCellLook look = get_look (drawing, entry);
      /* Too small for an edge, it is all edge. */
      gboolean is_speck = looks[look].edge != 0 && get_side (drawing->face) < MIN_MARKED_CELL / 2.0;

      return (GwShade){ is_speck ? looks[look].edge : looks[look].fill };
    }

  if (drawing->state->rival != NULL)
    entry = gw_textbook_search_look (drawing->state->rival->search, index, drawing->step);
  if (entry != NULL && (entry->was_closed || !gw_entry_is_open (entry, drawing->step)))
    return (GwShade){ looks[GW_LOOK_RIVAL].fill, GW_HATCH_RISING };
  return (GwShade){ 0 };
}

static GArray *
list_spots (const Drawing *drawing, const GwRect *cells)
{
  const GwGridView *view = drawing->view;
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  GwPoint half = { view->area.width * view->zoom / 2, view->area.height * view->zoom / 2 };

  for (int i = 0; i < cells->width * cells->height; i++)
    {
      Spot spot = { .cell = { cells->x + i % cells->width, cells->y + i / cells->width } };

      spot.entry = gw_textbook_search_look (
          drawing->search, gw_textbook_graph_get_index (drawing->graph, spot.cell), drawing->step);
      if (spot.entry == NULL)
        continue;
      spot.centre = find_centre (drawing, spot.entry->cell);
      spot.look = get_look (drawing, spot.entry);
      if (fabs (spot.centre.x - half.x) < half.x + drawing->face.x &&
          fabs (spot.centre.y - half.y) < half.y + drawing->face.y)
        g_array_append_val (spots, spot);
    }
  return spots;
}

/* `inset` is in the screen's pixels. */
static void
trace_outline (const Drawing *drawing, const Spot *spot, double inset)
{
  GwPoint corners[GW_CELL_MAX_CORNERS];
  guint n_corners = gw_level_get_cell_outline (drawing->view->level, spot->cell, corners);
  double share = 1 - 2 * inset / gw_grid_view_get_cell_size (drawing->view);
  cairo_t *cr = drawing->view->cr;

  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_corners; i++)
    {
      GwPoint corner = gw_grid_view_to_screen (drawing->view, corners[i]);

      cairo_line_to (cr, spot->centre.x + (corner.x - spot->centre.x) * share,
                     spot->centre.y + (corner.y - spot->centre.y) * share);
    }
  cairo_close_path (cr);
}

static void
stroke_edge (cairo_t *cr, GwCellLook look, double width)
{
  gw_set_source_colour (cr, looks[look].edge, 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, (double[]){ 4, 2 }, look == GW_LOOK_REOPENED, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_edges (const Drawing *drawing, const GArray *spots)
{
  static const GwCellLook edged[] = { GW_LOOK_OPEN, GW_LOOK_REOPENED, GW_LOOK_LATEST };
  cairo_t *cr = drawing->view->cr;

  for (guint i = 0; i < spots->len && has_numbers (drawing->face); i++)
    trace_outline (drawing, &g_array_index (spots, Spot, i), 0.5);
  gw_set_source_colour (cr, 0x80ffffff, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  for (gsize n = 0; n < G_N_ELEMENTS (edged); n++)
    {
      double width = edged[n] == GW_LOOK_OPEN ? 1 : 2;

      for (guint i = 0; i < spots->len; i++)
        if (g_array_index (spots, Spot, i).look == edged[n])
          trace_outline (drawing, &g_array_index (spots, Spot, i), width / 2);
      stroke_edge (cr, edged[n], width);
    }
}

static void
trace_arrow (cairo_t *cr, GwPoint centre, GwPoint towards, double length)
{
  static const GwPoint arrow[] = { { 0.5, 0 },      { 0.02, 0.32 },  { 0.02, 0.09 }, { -0.5, 0.09 },
                                   { -0.5, -0.09 }, { 0.02, -0.09 }, { 0.02, -0.32 } };
  double scale = length / hypot (towards.x - centre.x, towards.y - centre.y);
  GwPoint way = { (towards.x - centre.x) * scale, (towards.y - centre.y) * scale };

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (arrow); i++)
    cairo_line_to (cr, centre.x + arrow[i].x * way.x - arrow[i].y * way.y,
                   centre.y + arrow[i].x * way.y + arrow[i].y * way.x);
}

static double
get_arrow_length (GwPoint face)
{
  return get_side (face) * (has_numbers (face) ? 0.3 : 0.55);
}

/* A small triangle that points up, beside h. */
static void
trace_warning (cairo_t *cr, GwPoint centre, GwPoint face)
{
  double size = CLAMP (get_side (face) * 0.1, 2.5, 6);
  GwPoint place = { centre.x + face.x / 2 - size - 2, centre.y };

  if (!has_numbers (face))
    place = (GwPoint){ place.x + 1, centre.y - face.y / 2 + size + 1 };
  cairo_move_to (cr, place.x, place.y - size);
  cairo_rel_line_to (cr, size, 2 * size);
  cairo_rel_line_to (cr, -2 * size, 0);
}

static void
draw_marks (const Drawing *drawing, const Spot *spot)
{
  const GwEntry *parent =
      gw_textbook_search_get_parent (drawing->search, spot->entry, drawing->step);
  cairo_t *cr = drawing->view->cr;

  if (parent != NULL)
    {
      trace_arrow (cr, spot->centre, find_centre (drawing, parent->cell),
                   get_arrow_length (drawing->face));
      gw_set_source_colour (cr, INK, 0.75);
      cairo_fill (cr);
    }
  if (gw_lesson_overestimates (drawing->state->lesson, spot->entry))
    {
      trace_warning (cr, spot->centre, drawing->face);
      gw_set_source_colour (cr, looks[GW_LOOK_OVERESTIMATED].edge, 1);
      cairo_fill (cr);
    }
}

static void
draw_numbers (const Drawing *drawing, const GArray *spots)
{
  GwCellText *text = gw_cell_text_new (drawing->view->cr, drawing->view->font, drawing->face);

  for (guint i = 0; i < spots->len; i++)
    {
      const Spot *spot = &g_array_index (spots, Spot, i);

      gw_cell_text_add_costs (text, spot->centre, spot->entry->g, spot->entry->h);
    }
  gw_set_source_colour (drawing->view->cr, INK, 1);
  gw_cell_text_finish (text);
}

static gboolean
is_in_sight (const Drawing *drawing, const GwRect *cells, const GwEntry *entry)
{
  return gw_rect_holds (cells, gw_textbook_graph_get_cell (drawing->graph, entry->cell));
}

static GHashTable *
list_path (const Drawing *drawing, const GwRect *cells)
{
  GHashTable *path = g_hash_table_new (NULL, NULL);

  for (const GwEntry *entry = drawing->latest; entry != NULL;
       entry = gw_textbook_search_get_parent (drawing->search, entry, drawing->step))
    if (is_in_sight (drawing, cells, entry))
      g_hash_table_add (path, (gpointer) entry);
  return path;
}

/* The part of the way to the latest cell that is made of links, or of steps. */
static void
draw_path (const Drawing *drawing, const GwRect *cells, gboolean of_links)
{
  cairo_t *cr = drawing->view->cr;
  const GwEntry *entry = drawing->latest, *parent;
  gboolean is_joined = FALSE;

  for (; entry != NULL; entry = parent)
    {
      parent = gw_textbook_search_get_parent (drawing->search, entry, drawing->step);
      if (parent == NULL || entry->by_link != of_links ||
          !(of_links || is_in_sight (drawing, cells, entry) ||
            is_in_sight (drawing, cells, parent)))
        {
          is_joined = FALSE;
          continue;
        }

      GwPoint from = find_centre (drawing, entry->cell), to = find_centre (drawing, parent->cell);

      if (!is_joined)
        cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      is_joined = TRUE;
    }

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_dash (cr, (double[]){ 6 }, of_links, 0);
  cairo_set_line_width (cr, of_links ? 4 : 5);
  gw_set_source_colour (cr, INK, 1);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, of_links ? 2 : 3);
  gw_set_source_colour (cr, PATH_COLOUR, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_search (const GwWalkthroughState *state, const GwGridView *view)
{
  const GwTextbookGraph *graph = state->lesson->graph;
  const GwTextbookSearch *search = state->attempt->search;
  GwRect bounds = { graph->origin.x, graph->origin.y, graph->view.width, graph->view.height };
  GwRect cells = gw_grid_view_get_cells (view, &bounds);
  Drawing drawing = { state,
                      view,
                      graph,
                      search,
                      state->step,
                      gw_textbook_search_get_closed (search, state->step),
                      measure_face (view) };
  g_autoptr (GHashTable) path = NULL;
  g_autoptr (GArray) spots = NULL;

  /* A search that has failed has no path to show. */
  if (state->step >= search->n_expanded && search->outcome != GW_OUTCOME_FOUND)
    drawing.latest = NULL;
  if (has_numbers (drawing.face))
    path = list_path (&drawing, &cells);
  drawing.path = path;
  gw_grid_view_shade (view, &bounds, get_shade, &drawing);

  gw_grid_view_enter_screen (view);
  cairo_new_path (view->cr);
  if (get_side (drawing.face) >= MIN_MARKED_CELL / 2.0)
    {
      spots = list_spots (&drawing, &cells);
      draw_edges (&drawing, spots);
      for (guint i = 0; i < spots->len && get_side (drawing.face) >= MIN_MARKED_CELL; i++)
        draw_marks (&drawing, &g_array_index (spots, Spot, i));
      if (has_numbers (drawing.face))
        draw_numbers (&drawing, spots);
    }
  if (!has_numbers (drawing.face))
    draw_path (&drawing, &cells, FALSE);
  draw_path (&drawing, &cells, TRUE);
  cairo_restore (view->cr);
}

/* On a cell with numbers it shrinks, and makes way for them. */
static void
draw_marker (const GwWalkthroughState *state, const GwGridView *view, GwMarker marker)
{
  GwCell cell = state->question.markers[marker];
  GwPoint centre = gw_level_get_cell_centre (view->level, cell);
  GwPoint face = measure_face (view);

  cairo_save (view->cr);
  if (has_numbers (face) && state->lesson != NULL &&
      gw_textbook_search_look (state->attempt->search,
                               gw_textbook_graph_get_index (state->lesson->graph, cell),
                               state->step) != NULL)
    {
      double scale =
          MIN (1, 0.22 * get_side (face) / gw_path_get_end_reach (view->level, view->zoom));
      double shift = marker == GW_MARKER_GOAL ? 0.36 * face.x / view->zoom : 0;

      cairo_translate (view->cr, centre.x - shift, centre.y);
      cairo_scale (view->cr, scale, scale);
      cairo_translate (view->cr, -centre.x, -centre.y);
    }
  gw_path_draw_end (view->cr, view->level, cell,
                    marker == GW_MARKER_START ? GW_PATH_END_START : GW_PATH_END_GOAL, view->zoom);
  cairo_restore (view->cr);
}

void
gw_walkthrough_draw (const GwWalkthroughState *state, const GwGridView *view)
{
  if (state->lesson != NULL)
    draw_search (state, view);
  for (GwMarker marker = 0; marker < GW_N_MARKERS && state->has_markers; marker++)
    draw_marker (state, view, marker);
}

void
gw_draw_sample_cell (cairo_t *cr, GwCellLook look, int size)
{
  double width = look == GW_LOOK_OPEN ? 1 : 2;

  gw_set_source_colour (cr, looks[look].fill, 1);
  cairo_paint (cr);
  if (look == GW_LOOK_RIVAL)
    {
      gw_set_source_hatch (cr, GW_HATCH_RISING);
      cairo_paint (cr);
    }
  else if (look == GW_LOOK_OVERESTIMATED)
    {
      trace_warning (cr, (GwPoint){ size / 2.0 - 18, size / 2.0 }, (GwPoint){ 50, 50 });
      gw_set_source_colour (cr, looks[look].edge, 1);
      cairo_fill (cr);
    }
  else if (looks[look].edge != 0)
    {
      cairo_rectangle (cr, width / 2, width / 2, size - width, size - width);
      stroke_edge (cr, look, width);
    }
}

void
gw_draw_key_cell (cairo_t *cr, const PangoFontDescription *font, int size)
{
  GwPoint face = { size, size }, centre = { size / 2.0, size / 2.0 };
  GwCellText *text = gw_cell_text_new (cr, font, face);

  gw_draw_sample_cell (cr, GW_LOOK_OPEN, size);
  gw_set_source_colour (cr, INK, 1);
  trace_arrow (cr, centre, (GwPoint){ 0, centre.y }, get_arrow_length (face));
  cairo_fill (cr);
  gw_cell_text_add_names (text, centre);
  gw_cell_text_finish (text);
}
