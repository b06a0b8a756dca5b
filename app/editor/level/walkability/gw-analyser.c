#include "gw-analyser.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/gw-level-addins.h"
#include "editor/level/probes/gw-path-probes.h"
#include "gw-walk-overlay.h"
#include "gw-walk-view.h"
#include "path/gw-corners.h"
#include "project/gw-project.h"
#include "render/gw-analysis-drawing.h"

/* How long a frame, or an idle moment, works on a field; and the cells between looks at the clock.
 */
#define SLICE_TIME (4 * G_TIME_SPAN_MILLISECOND)
#define SLICE_CELLS 4096

struct _GwAnalyser
{
  GObject parent_instance;

  GwLevelSession *session; /* which owns this */
  gboolean visible;
  GwAnalysis analysis;
  gboolean placed; /* its point */
  int project_moves;
  GwCorners project_corners;

  GwDistanceMap *distances; /* NULL until first drawn for this question */
  gboolean point_moved;     /* since their work began */
  guint revision;           /* the session's, likewise */
  gboolean lacks_pathfinder;
  guint idle;

  GwLegend *legend;
  gboolean legend_is_current;
  guint legend_revision;
  guint legend_idle;
};

G_DEFINE_FINAL_TYPE (GwAnalyser, gw_analyser, G_TYPE_OBJECT)

enum
{
  PROP_VISIBLE = 1,
  PROP_KIND,
  PROP_MOVES,
  PROP_CORNERS,
  PROP_SIZE,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;
static guint legend_changed_signal;

static GwGrid *
get_grid (GwAnalyser *self)
{
  return gw_level_session_get_level (self->session) != NULL
             ? gw_walk_view_get_grid (gw_walk_view_get (self->session))
             : NULL;
}

static void
drop_answer (GwAnalyser *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_handle_id (&self->legend_idle, g_source_remove);
  g_clear_pointer (&self->distances, gw_distance_map_free);
  g_clear_pointer (&self->legend, gw_legend_free);
}

static void
ask_afresh (GwAnalyser *self)
{
  GwAnalysis *analysis = &self->analysis;

  drop_answer (self);
  gw_level_session_refresh (self->session);
  if (self->visible && gw_analysis_kind_has_point (analysis->kind) && get_grid (self) != NULL)
    {
      const GwLevel *level = gw_level_session_get_level (self->session);

      analysis->point = self->placed
                            ? gw_analysis_find_room (analysis, get_grid (self), analysis->point)
                            : gw_analysis_suggest_point (analysis, level, get_grid (self));
      self->placed = TRUE;
    }
  g_signal_emit (self, changed_signal, 0);
}

gboolean
gw_analyser_get_visible (GwAnalyser *self)
{
  return self->visible;
}

const GwAnalysis *
gw_analyser_get_analysis (GwAnalyser *self)
{
  return &self->analysis;
}

gboolean
gw_analyser_get_point (GwAnalyser *self, GwCell *point)
{
  *point = self->analysis.point;
  return self->visible && self->placed && gw_analysis_kind_has_point (self->analysis.kind);
}

void
gw_analyser_place_point (GwAnalyser *self, GwCell cell)
{
  GwCell old;

  gw_level_session_refresh (self->session);
  if (!gw_analyser_get_point (self, &old) || get_grid (self) == NULL)
    return;

  cell = gw_analysis_find_room (&self->analysis, get_grid (self), cell);
  if (cell.x == old.x && cell.y == old.y)
    return;

  self->analysis.point = cell;
  self->point_moved = TRUE;
  self->legend_is_current = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

void
gw_analyser_step_point (GwAnalyser *self, int dx, int dy)
{
  GwCell cell;

  gw_level_session_refresh (self->session);
  if (!gw_analyser_get_point (self, &cell) || get_grid (self) == NULL)
    return;

  GwGraph *graph = gw_analysis_get_graph (&self->analysis, get_grid (self));
  GwRect bounds = gw_grid_get_bounds (get_grid (self));

  do
    cell = (GwCell){ cell.x + dx, cell.y + dy };
  while (gw_rect_holds (&bounds, cell) && !gw_graph_fits (graph, cell.x, cell.y));
  if (gw_rect_holds (&bounds, cell))
    gw_analyser_place_point (self, cell);
}

static void
work_a_slice (GwAnalyser *self)
{
  gint64 end = g_get_monotonic_time () + SLICE_TIME;

  while (gw_distance_map_is_busy (self->distances) && g_get_monotonic_time () < end)
    gw_distance_map_advance (self->distances, SLICE_CELLS);
}

static gboolean
work_when_idle (gpointer data)
{
  GwAnalyser *self = data;

  work_a_slice (self);
  if (gw_distance_map_is_busy (self->distances))
    return G_SOURCE_CONTINUE;

  self->idle = 0;
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static gboolean
field_lags (GwAnalyser *self)
{
  return self->point_moved || self->revision != gw_level_session_get_revision (self->session);
}

/* Work under way is finished before the next begins, and each frame does a slice of it, or else a
 * long stroke would never see an answer. Returns whether the answer is up to date. */
static gboolean
catch_up (GwAnalyser *self, GwGrid *grid)
{
  gboolean is_first = self->distances == NULL;

  if (is_first)
    self->distances = gw_distance_map_new ();
  if (!gw_distance_map_is_busy (self->distances))
    {
      if (!is_first && !field_lags (self))
        return TRUE;
      self->point_moved = FALSE;
      self->revision = gw_level_session_get_revision (self->session);
      self->lacks_pathfinder =
          !gw_distance_map_start (self->distances, grid, &self->analysis, NULL);
    }

  work_a_slice (self);
  if (self->idle == 0)
    self->idle = g_idle_add (work_when_idle, self);
  return !gw_distance_map_is_busy (self->distances) && !field_lags (self);
}

static GwLegend *
make_excuse (const char *text)
{
  GwLegend *legend = gw_legend_new ();

  gw_legend_add_title (legend, "%s", text);
  return legend;
}

static gboolean
announce_legend (gpointer data)
{
  GwAnalyser *self = data;

  self->legend_idle = 0;
  g_signal_emit (self, legend_changed_signal, 0);
  return G_SOURCE_REMOVE;
}

void
gw_analyser_draw (GwAnalyser *self, const GwLevelView *view)
{
  if (!self->visible)
    return;

  GwGrid *grid = get_grid (self);
  GwGridView cells = gw_level_view_get_grid_view (view);
  gboolean has_field = grid != NULL && gw_analysis_kind_has_field (self->analysis.kind);
  g_autofree char *before = self->legend != NULL ? gw_legend_to_text (self->legend) : NULL;

  self->legend_is_current = !has_field || catch_up (self, grid);
  self->legend_revision = gw_level_session_get_revision (self->session);
  g_clear_pointer (&self->legend, gw_legend_free);
  if (grid == NULL)
    self->legend = make_excuse (_ ("The tiles lie too far apart for a grid"));
  else if (has_field && self->lacks_pathfinder)
    self->legend = make_excuse (_ ("No pathfinder is loaded"));
  else
    self->legend = gw_analysis_draw (&self->analysis, &cells, grid,
                                     gw_walk_view_get_mover (gw_walk_view_get (self->session)),
                                     has_field ? gw_distance_map_get (self->distances) : NULL);

  g_autofree char *after = gw_legend_to_text (self->legend);

  /* Widgets must not change in the middle of a frame. */
  if (g_strcmp0 (before, after) != 0 && self->legend_idle == 0)
    self->legend_idle = g_idle_add_full (G_PRIORITY_DEFAULT, announce_legend, self, NULL);
}

static void
add_mark (GArray *marks, const GwGridView *cells, GwCell cell)
{
  GwPoint centre = gw_grid_view_to_screen (cells, gw_level_get_cell_centre (cells->level, cell));

  g_array_append_vals (marks, &(GwBox){ centre.x, centre.y }, 1);
}

static void
number_probes (GwAnalyser *self, const GwLevelView *view, const GwGridView *cells)
{
  GwPathProbes *probes = gw_path_probes_get (self->session);
  const GPtrArray *readings = gw_path_probes_list (probes);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (GwBox));
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  for (guint i = 0; i < view->labels->len; i++)
    {
      graphene_rect_t label = g_array_index (view->labels, graphene_rect_t, i);
      GwBox box = { label.origin.x, label.origin.y, label.size.width, label.size.height };

      g_array_append_val (marks, box);
    }
  for (guint i = 0; i < readings->len; i++)
    {
      const GwPathReading *reading = readings->pdata[i];

      if (reading->path == NULL || !gw_path_probes_shows (probes, reading))
        continue;
      add_mark (marks, cells, reading->probe.from);
      add_mark (marks, cells, reading->probe.to);
      g_ptr_array_add (paths, reading->path);
    }
  for (guint i = 0; i < paths->len; i++)
    gw_analysis_number_path (cells, gw_distance_map_get (self->distances), paths->pdata[i], marks);
}

void
gw_analyser_draw_top (GwAnalyser *self, const GwLevelView *view)
{
  GwGridView cells = gw_level_view_get_grid_view (view);
  GwCell point;

  if (self->distances != NULL && !gw_level_addins_hide_probes (self->session))
    number_probes (self, view, &cells);
  if (gw_analyser_get_point (self, &point))
    gw_analysis_draw_pin (&cells, point);
}

const GwLegend *
gw_analyser_get_legend (GwAnalyser *self)
{
  return self->legend;
}

char *
gw_analyser_read_legend (GwAnalyser *self)
{
  return self->legend != NULL && self->legend_is_current &&
                 self->legend_revision == gw_level_session_get_revision (self->session)
             ? gw_legend_to_text (self->legend)
             : NULL;
}

char *
gw_analyser_describe_cell (GwAnalyser *self, GwCell cell)
{
  const GwDistances *distances =
      self->distances != NULL ? gw_distance_map_get (self->distances) : NULL;
  double cost =
      distances != NULL ? gw_flow_field_get_cost (distances->field, cell.x, cell.y) : INFINITY;

  if (isinf (cost))
    return NULL;
  return g_strdup_printf (self->analysis.kind == GW_ANALYSIS_FLOW ? _ ("%.10g to the point")
                                                                  : _ ("%.10g from the point"),
                          round (cost * 100) / 100);
}

static void
gw_analyser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwAnalyser *self = GW_ANALYSER (object);

  if (id == PROP_VISIBLE)
    g_value_set_boolean (value, self->visible);
  else if (id == PROP_KIND)
    g_value_set_string (value, gw_analysis_kind_get_name (self->analysis.kind));
  else if (id == PROP_CORNERS)
    g_value_set_string (value, gw_corners_get_name (self->analysis.corners));
  else
    g_value_set_int (value, id == PROP_MOVES ? self->analysis.moves : self->analysis.size);
}

static void
gw_analyser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwAnalyser *self = GW_ANALYSER (object);

  if (id == PROP_VISIBLE)
    self->visible = g_value_get_boolean (value);
  else if (id == PROP_KIND)
    {
      gw_analysis_kind_parse (g_value_get_string (value), &self->analysis.kind);
      self->visible = TRUE;
      g_object_notify_by_pspec (object, properties[PROP_VISIBLE]);
    }
  else if (id == PROP_CORNERS)
    gw_corners_parse (g_value_get_string (value), &self->analysis.corners);
  else if (id == PROP_MOVES)
    self->analysis.moves = g_value_get_int (value) == 4 ? 4 : 8;
  else
    self->analysis.size = g_value_get_int (value);
  ask_afresh (self);
}

static void
gw_analyser_class_init (GwAnalyserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gw_analyser_get_property;
  object_class->set_property = gw_analyser_set_property;

  properties[PROP_VISIBLE] = g_param_spec_boolean ("visible", NULL, NULL, FALSE, flags);
  properties[PROP_KIND] = g_param_spec_string ("kind", NULL, NULL, NULL, flags);
  properties[PROP_MOVES] = g_param_spec_int ("moves", NULL, NULL, 4, 8, 8, flags);
  properties[PROP_CORNERS] = g_param_spec_string ("corners", NULL, NULL, NULL, flags);
  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 1, GW_MAX_BODY_SIZE, 1, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  legend_changed_signal = g_signal_new ("legend-changed", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_analyser_init (GwAnalyser *self)
{
  self->analysis = (GwAnalysis){ .kind = GW_ANALYSIS_COST, .size = 1 };
}

/* The designer's own choice lasts until the project's changes. */
static void
follow_project (GwAnalyser *self, GwWorkspace *workspace)
{
  const GwSettings *settings = gw_context_get_settings (gw_workspace_get_context (workspace));

  if (settings->moves != self->project_moves)
    g_object_set (self, "moves", settings->moves, NULL);
  if (settings->corners != self->project_corners)
    g_object_set (self, "corners", gw_corners_get_name (settings->corners), NULL);
  self->project_moves = settings->moves;
  self->project_corners = settings->corners;
}

static void
let_go (gpointer self, GObject *session)
{
  drop_answer (self);
  g_object_unref (self);
}

GwAnalyser *
gw_analyser_get (GwLevelSession *session)
{
  GwWorkspace *workspace = gw_level_session_get_workspace (session);
  GwAnalyser *self = g_object_get_data (G_OBJECT (session), "analyser");

  if (self != NULL)
    return self;

  self = g_object_new (GW_TYPE_ANALYSER, NULL);
  self->session = session;
  g_object_set_data (G_OBJECT (session), "analyser", self);
  /* Unlike the session's data, this goes before its workspace and the plugins do. */
  g_object_weak_ref (G_OBJECT (session), let_go, self);
  g_signal_connect_object (gw_walk_view_get (session), "notify::mover", G_CALLBACK (ask_afresh),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (follow_project), self,
                           G_CONNECT_SWAPPED);
  follow_project (self, workspace);
  return self;
}
