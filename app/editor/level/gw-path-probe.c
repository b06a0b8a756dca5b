#include "gw-path-probe.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "project/gw-project.h"
#include "walkability/gw-walk-view.h"

struct _GwPathProbe
{
  GObject parent_instance;

  GwLevelSession *session;
  gboolean visible;
  int moves;
  int project_moves;
  gboolean placed;
  GwCell markers[GW_N_MARKERS];
  GwMarker labelled;

  GwPath *path;
  GError *error;
  gboolean stale;
  guint revision; /* the session's, when the path was found */
};

G_DEFINE_FINAL_TYPE (GwPathProbe, gw_path_probe, G_TYPE_OBJECT)

enum
{
  PROP_VISIBLE = 1,
  PROP_MOVES,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;

static void
invalidate (GwPathProbe *self)
{
  self->stale = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static GwGrid *
get_grid (GwPathProbe *self)
{
  return gw_walk_view_get_grid (gw_walk_view_get (self->session));
}

static void
search (GwPathProbe *self)
{
  guint revision = gw_level_session_get_revision (self->session);

  if (!self->stale && revision == self->revision)
    return;

  self->stale = FALSE;
  self->revision = revision;
  g_clear_error (&self->error);
  gw_grid_find_path (get_grid (self), &self->markers[GW_MARKER_START],
                     &self->markers[GW_MARKER_GOAL], self->moves, self->path, &self->error);
}

static gsize
get_index (const GwRect *area, GwCell cell)
{
  return (gsize) (cell.y - area->y) * area->width + cell.x - area->x;
}

/* Lists the cells that can be walked to from `seed`, without leaving `area`. */
static void
explore (GwGrid *grid, const GwRect *area, GwCell seed, guint8 *seen, GArray *region)
{
  const guint8 *steps = gw_grid_get_steps (grid);
  const GwCell *offsets = gw_direction_get_offsets ();
  GwRect bounds = gw_grid_get_bounds (grid);

  seen[get_index (area, seed)] = TRUE;
  g_array_append_val (region, seed);
  for (guint i = 0; i < region->len; i++)
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction += 2)
      {
        GwCell from = g_array_index (region, GwCell, i);
        GwCell to = { from.x + offsets[direction].x, from.y + offsets[direction].y };

        if ((steps[get_index (&bounds, from)] & 1 << direction) && gw_rect_holds (area, to) &&
            !seen[get_index (area, to)])
          {
            seen[get_index (area, to)] = TRUE;
            g_array_append_val (region, to);
          }
      }
}

static GwCell
find_nearest (const GArray *region, GwCell wanted)
{
  GwCell best = wanted;
  double least = INFINITY;

  for (guint i = 0; i < region->len; i++)
    {
      GwCell cell = g_array_index (region, GwCell, i);
      double distance = hypot (cell.x - wanted.x, cell.y - wanted.y);

      if (distance < least)
        {
          least = distance;
          best = cell;
        }
    }
  return best;
}

/* Towards the bottom left and the top right of the area's largest open region. */
static void
place_markers (GwPathProbe *self, const GwRect *area)
{
  GwGrid *grid = get_grid (self);
  g_autofree guint8 *seen = g_new0 (guint8, (gsize) area->width * area->height);
  g_autoptr (GArray) region = g_array_new (FALSE, FALSE, sizeof (GwCell));
  GwCell inset = { area->width / 6, area->height / 6 };
  GwCell start = { area->x + inset.x, area->y + area->height - 1 - inset.y };
  GwCell goal = { area->x + area->width - 1 - inset.x, area->y + inset.y };
  guint largest = 0;

  self->markers[GW_MARKER_START] = start;
  self->markers[GW_MARKER_GOAL] = goal;
  for (int y = area->y; y < area->y + area->height; y++)
    for (int x = area->x; x < area->x + area->width; x++)
      if (gw_grid_is_open (grid, x, y) && !seen[get_index (area, (GwCell){ x, y })])
        {
          g_array_set_size (region, 0);
          explore (grid, area, (GwCell){ x, y }, seen, region);
          if (region->len <= largest)
            continue;
          largest = region->len;
          self->markers[GW_MARKER_START] = find_nearest (region, start);
          self->markers[GW_MARKER_GOAL] = find_nearest (region, goal);
        }
}

gboolean
gw_path_probe_tell_refusal (GwPathProbe *self)
{
  GwWorkspace *workspace = gw_level_session_get_workspace (self->session);
  const GwLevel *level = gw_level_session_get_level (self->session);

  if (!gw_level_is_square_grid (level))
    gw_workspace_tell (workspace, _ ("Paths need an orthogonal or isometric map"));
  else if (!gw_level_check_grid_size (level, NULL))
    gw_workspace_tell (workspace, _ ("The map’s tiles lie too far apart for paths"));
  else if (gw_level_session_get_world (self->session) != NULL)
    gw_workspace_tell (workspace, _ ("Stop the preview to try a path"));
  else
    return FALSE;
  return TRUE;
}

void
gw_path_probe_show (GwPathProbe *self, const GwRect *area)
{
  const GwRect *bounds = &gw_level_session_get_level (self->session)->bounds;
  GwRect within = gw_rect_intersect (area, bounds);

  if (gw_path_probe_tell_refusal (self))
    return;
  if (!self->placed)
    place_markers (self, within.width > 0 ? &within : bounds);
  self->placed = TRUE;
  g_object_set (self, "visible", TRUE, NULL);

  search (self);
  if (self->error != NULL)
    gw_workspace_tell (gw_level_session_get_workspace (self->session),
                       _ ("Paths cannot be found without a pathfinder plugin"));
}

gboolean
gw_path_probe_get_visible (GwPathProbe *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);

  return self->visible && level != NULL && gw_level_check_walkable (level, NULL) &&
         gw_level_session_get_world (self->session) == NULL;
}

GwCell
gw_path_probe_get_marker (GwPathProbe *self, GwMarker marker)
{
  return self->markers[marker];
}

void
gw_path_probe_set_marker (GwPathProbe *self, GwMarker marker, GwCell cell)
{
  const GwRect *bounds = &gw_level_session_get_level (self->session)->bounds;
  GwCell old = self->markers[marker];

  cell = (GwCell){ CLAMP (cell.x, bounds->x, bounds->x + bounds->width - 1),
                   CLAMP (cell.y, bounds->y, bounds->y + bounds->height - 1) };
  self->labelled = marker;
  self->markers[marker] = cell;
  if (cell.x != old.x || cell.y != old.y)
    invalidate (self);
}

char *
gw_path_probe_format_cost (GwPathProbe *self)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (!gw_path_probe_get_visible (self))
    return NULL;

  search (self);
  if (self->error != NULL || isinf (gw_path_get_cost (self->path)))
    return NULL;
  return g_strdup (gw_format_number (buffer, round (gw_path_get_cost (self->path) * 100) / 100));
}

/* The start is a disc and the goal a diamond, so that colour is not the only difference. */
static void
draw_marker (const GwLevelView *view, GwMarker marker, GwPoint centre, double radius)
{
  static const GdkRGBA colours[] = { { 0.1f, 0.37f, 0.71f, 1 }, { 0.88f, 0.11f, 0.14f, 1 } };
  double reach = radius * 1.2 / view->zoom;
  cairo_t *cr = view->cr;

  if (marker == GW_MARKER_START)
    gw_level_view_trace_dot (view, centre, radius);
  else
    {
      cairo_move_to (cr, centre.x, centre.y - reach);
      cairo_line_to (cr, centre.x + reach, centre.y);
      cairo_line_to (cr, centre.x, centre.y + reach);
      cairo_line_to (cr, centre.x - reach, centre.y);
      cairo_close_path (cr);
    }
  gdk_cairo_set_source_rgba (cr, &colours[marker]);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 2 / view->zoom);
  cairo_stroke (cr);
  gw_level_view_trace_dot (view, centre, radius / 3);
  cairo_fill (cr);
}

static void
draw_cost (GwPathProbe *self, const GwLevelView *view, GwPoint anchor, const char *cost)
{
  static const GdkRGBA found = { 0.1f, 0.1f, 0.13f, 0.92f };
  static const GdkRGBA lost = { 0.75f, 0.11f, 0.16f, 0.95f };
  g_autofree char *text = NULL;

  if (cost != NULL)
    text = g_strdup_printf (_ ("Cost %s"), cost);
  else
    text = g_strdup (self->error != NULL ? _ ("No pathfinder is loaded") : _ ("No way through"));
  gw_level_view_draw_label (view, anchor, text, cost != NULL ? &found : &lost);
}

void
gw_path_probe_draw (GwPathProbe *self, const GwLevelView *view)
{
  if (!gw_path_probe_get_visible (self))
    return;

  g_autofree char *cost = gw_path_probe_format_cost (self);
  if (cost != NULL)
    {
      gsize n_cells;
      const GwCell *cells = gw_path_get_cells (self->path, &n_cells);
      gw_level_draw_route (view->cr, view->level, cells, n_cells, view->zoom);
    }

  double radius = CLAMP (view->level->tile_height * view->zoom * 0.38, 7, 13);
  for (GwMarker marker = 0; marker < GW_N_MARKERS; marker++)
    draw_marker (view, marker, gw_level_get_cell_centre (view->level, self->markers[marker]),
                 radius);

  GwPoint anchor = gw_level_get_cell_centre (view->level, self->markers[self->labelled]);
  anchor.y -= radius * 1.3 / view->zoom;
  draw_cost (self, view, anchor, cost);
}

static void
gw_path_probe_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwPathProbe *self = GW_PATH_PROBE (object);

  if (id == PROP_VISIBLE)
    g_value_set_boolean (value, self->visible);
  else
    g_value_set_int (value, self->moves);
}

static void
gw_path_probe_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwPathProbe *self = GW_PATH_PROBE (object);

  if (id == PROP_VISIBLE)
    self->visible = g_value_get_boolean (value);
  else
    self->moves = g_value_get_int (value) == 4 ? 4 : 8;
  invalidate (self);
}

static void
gw_path_probe_finalize (GObject *object)
{
  GwPathProbe *self = GW_PATH_PROBE (object);

  gw_path_free (self->path);
  g_clear_error (&self->error);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_path_probe_parent_class)->finalize (object);
}

static void
gw_path_probe_class_init (GwPathProbeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gw_path_probe_get_property;
  object_class->set_property = gw_path_probe_set_property;
  object_class->finalize = gw_path_probe_finalize;

  properties[PROP_VISIBLE] = g_param_spec_boolean ("visible", NULL, NULL, FALSE, flags);
  properties[PROP_MOVES] = g_param_spec_int ("moves", NULL, NULL, 4, 8, 8, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_path_probe_init (GwPathProbe *self)
{
  self->path = gw_path_new ();
  self->labelled = GW_MARKER_GOAL;
}

/* The designer's own choice lasts until the project's changes. */
static void
follow_project (GwPathProbe *self, GwWorkspace *workspace)
{
  int moves = gw_context_get_settings (gw_workspace_get_context (workspace))->moves;

  if (moves != self->project_moves)
    g_object_set (self, "moves", moves, NULL);
  self->project_moves = moves;
}

GwPathProbe *
gw_path_probe_new (GwLevelSession *session)
{
  GwWorkspace *workspace = gw_level_session_get_workspace (session);
  GwPathProbe *self = g_object_new (GW_TYPE_PATH_PROBE, NULL);

  self->session = g_object_ref (session);
  follow_project (self, workspace);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (follow_project), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_walk_view_get (session), "notify::mover", G_CALLBACK (invalidate),
                           self, G_CONNECT_SWAPPED);
  return self;
}
