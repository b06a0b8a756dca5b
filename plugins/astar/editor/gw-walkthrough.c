#include "gw-walkthrough.h"

#include <glib/gi18n-lib.h>

#include "project/gw-project.h"

#define FRAME_MS 16
#define PATIENCE_MS 250
/* In the screen's pixels: even a diamond then has room for its numbers. */
#define READABLE_CELL_SIZE 56

struct _GwWalkthrough
{
  GObject parent_instance;

  GwLevelHost *host; /* NULL once disposed of, when a field that loses the focus may still call */
  GwWalkthroughState state;
  gboolean is_shown;
  GwHeuristic *heuristics[GW_N_SETTINGS];
  GwSettings project;    /* as last seen */
  char *probe_signature; /* likewise; NULL while none is selected */

  GwLesson *lesson;
  GCancellable *job; /* NULL while no lesson is being worked out */
  gboolean is_stale; /* the question is not that of the newest lesson or job */
  guint revision;    /* of the grid, likewise */
  guint follow_source;
  guint patience_source;

  guint wanted_step;
  double speed;
  gint64 step_time; /* when the step in view was due */
  guint play_source;
};

G_DEFINE_FINAL_TYPE (GwWalkthrough, gw_walkthrough, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (GwWalkthrough *self)
{
  GwWalkthroughState *state = &self->state;
  GwLesson *lesson = self->lesson;

  state->lesson = lesson;
  state->attempt = state->rival = NULL;
  state->last_step = 0;
  if (lesson != NULL)
    {
      gboolean has_both = state->is_comparing && lesson->attempts[1].search != NULL;

      state->attempt = &lesson->attempts[has_both ? state->shown_setting : 0];
      state->rival = has_both ? &lesson->attempts[1 - state->shown_setting] : NULL;
      state->last_step =
          MAX (state->attempt->search->n_expanded, has_both ? state->rival->search->n_expanded : 0);
    }
  state->step = MIN (self->wanted_step, state->last_step);
  state->is_playing = self->play_source != 0;

  g_signal_emit (self, changed_signal, 0);
  if (self->host != NULL)
    self->host->redraw (self->host);
}

/* Working out lessons. */

static void
end_job (GwWalkthrough *self)
{
  g_cancellable_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_handle_id (&self->patience_source, g_source_remove);
  self->state.is_slow = FALSE;
}

static void
replace_lesson (GwWalkthrough *self, GwLesson *lesson, const char *refusal)
{
  end_job (self);
  g_clear_pointer (&self->lesson, gw_lesson_free);
  self->lesson = lesson;
  self->state.refusal = refusal;
  announce (self);
}

static void
work_out (GTask *task, gpointer source, gpointer lesson, GCancellable *cancellable)
{
  gw_lesson_work_out (lesson, cancellable);
  g_task_return_pointer (task, lesson, (GDestroyNotify) gw_lesson_free);
}

static void
on_worked_out (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GwWalkthrough *self = GW_WALKTHROUGH (source);
  GwLesson *lesson = g_task_propagate_pointer (G_TASK (result), NULL);

  if (lesson == NULL)
    return;
  replace_lesson (self, lesson, NULL);
  gw_walkthrough_follow (self);
}

static void
lose_patience (gpointer data)
{
  GwWalkthrough *self = data;

  self->patience_source = 0;
  self->state.is_slow = TRUE;
  announce (self);
}

static GwGraph *
get_graph (GwWalkthrough *self, GwGrid *grid)
{
  const GwQuestion *question = &self->state.question;

  return gw_grid_get_graph (grid, question->moves, question->corners, question->size);
}

static void
start_job (GwWalkthrough *self, GwGraph *graph)
{
  const GwCell *markers = self->state.question.markers;
  GwHeuristic *heuristics[] = { self->heuristics[0],
                                self->state.is_comparing ? self->heuristics[1] : NULL };

  self->job = g_cancellable_new ();
  self->patience_source = g_timeout_add_once (PATIENCE_MS, lose_patience, self);

  g_autoptr (GTask) task = g_task_new (self, self->job, on_worked_out, NULL);

  g_task_set_task_data (task,
                        gw_lesson_new (gw_textbook_graph_new (graph), markers[GW_MARKER_START],
                                       markers[GW_MARKER_GOAL], heuristics),
                        NULL);
  g_task_run_in_thread (task, work_out);
}

/* Following the level. */

static GwCell
walk_towards (GwGraph *graph, GwCell from, GwCell to)
{
  GwPath *path = gw_path_new ();
  gsize n_waypoints;

  gw_path_set_nearest (path, TRUE);
  gw_path_find (path, graph, &from, &to, 1, NULL);

  const GwCell *waypoints = gw_path_get_waypoints (path, &n_waypoints);
  GwCell end = n_waypoints > 0 ? waypoints[n_waypoints - 1] : to;

  gw_path_free (path);
  return end;
}

/* Towards the bottom left and the top right of what is in sight, and joined by a path. */
static void
place_markers (GwWalkthrough *self, GwGraph *graph)
{
  GwRect area = self->host->get_cells_in_sight (self->host);
  GwCell *markers = self->state.question.markers;
  GwCell middle = { area.x + area.width / 2, area.y + area.height / 2 };
  GwCell way = { area.width / 3, -area.height / 3 };

  markers[GW_MARKER_START] =
      walk_towards (graph, middle, (GwCell){ middle.x - way.x, middle.y - way.y });
  markers[GW_MARKER_GOAL] = walk_towards (graph, markers[GW_MARKER_START],
                                          (GwCell){ middle.x + way.x, middle.y + way.y });
  self->state.has_markers = TRUE;
}

/* The designer's own choices last until the project's change. */
static void
follow_project (GwWalkthrough *self)
{
  const GwSettings *settings = gw_context_get_settings (self->host->context);
  GwQuestion question = self->state.question;

  if (settings->moves != self->project.moves)
    question.moves = settings->moves;
  if (settings->corners != self->project.corners)
    question.corners = settings->corners;
  self->project = *settings;
  gw_walkthrough_ask (self, &question);
}

/* Likewise, until another probe is selected, or that one changes. */
static void
follow_probe (GwWalkthrough *self)
{
  g_autofree char *before = g_steal_pointer (&self->probe_signature);
  GwLevelProbe probe;

  if (!self->host->get_selected_probe (self->host, &probe))
    return;

  self->probe_signature = g_strdup_printf ("%d %d %d %d %d %d %d %s", probe.from.x, probe.from.y,
                                           probe.to.x, probe.to.y, probe.moves, probe.corners,
                                           probe.size, probe.mover != NULL ? probe.mover : "");
  if (g_strcmp0 (before, self->probe_signature) == 0)
    return;

  self->state.has_markers = TRUE;
  self->host->set_mover (self->host, probe.mover);
  gw_walkthrough_ask (
      self, &(GwQuestion){ { probe.from, probe.to }, probe.moves, probe.corners, probe.size });
}

static void
answer (GwWalkthrough *self, GwGrid *grid)
{
  const GwCell *markers = self->state.question.markers;

  if (grid == NULL ||
      (gint64) gw_grid_get_width (grid) * gw_grid_get_height (grid) > GW_LESSON_MAX_CELLS)
    {
      replace_lesson (self, NULL,
                      _ ("This map is too large to step through: the limit is 4096×4096 cells."));
      return;
    }

  GwGraph *graph = get_graph (self, grid);

  if (!self->state.has_markers)
    place_markers (self, graph);
  if (!gw_graph_fits (graph, markers[GW_MARKER_START].x, markers[GW_MARKER_START].y))
    replace_lesson (self, NULL, _ ("The start is blocked. Drag the disc to open ground."));
  else if (!gw_graph_fits (graph, markers[GW_MARKER_GOAL].x, markers[GW_MARKER_GOAL].y))
    replace_lesson (self, NULL, _ ("The goal is blocked. Drag the diamond to open ground."));
  else
    start_job (self, graph);
}

/* An edit waits for the job under way, or a long stroke would never show a new lesson. */
static gboolean
follow_now (gpointer data)
{
  GwWalkthrough *self = data;

  /* This catches up with edits, which may put the step-through away. */
  self->host->get_grid (self->host);
  if (!self->is_shown)
    return G_SOURCE_REMOVE;

  follow_project (self);
  follow_probe (self);

  GwGrid *grid = self->host->get_grid (self->host);
  guint revision = self->host->get_revision (self->host);

  self->follow_source = 0;
  if (self->job == NULL && (self->is_stale || revision != self->revision))
    {
      self->is_stale = FALSE;
      self->revision = revision;
      answer (self, grid);
    }
  return G_SOURCE_REMOVE;
}

/* Before the next frame, so that a busy canvas cannot starve it. */
void
gw_walkthrough_follow (GwWalkthrough *self)
{
  if (self->is_shown && self->follow_source == 0)
    self->follow_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, follow_now, self, NULL);
}

static void
start_over (GwWalkthrough *self)
{
  end_job (self);
  self->is_stale = TRUE;
  gw_walkthrough_follow (self);
  announce (self);
}

static void
stop (GwWalkthrough *self)
{
  self->is_shown = FALSE;
  end_job (self);
  g_clear_handle_id (&self->follow_source, g_source_remove);
  g_clear_handle_id (&self->play_source, g_source_remove);
  g_clear_pointer (&self->lesson, gw_lesson_free);
  g_clear_pointer (&self->probe_signature, g_free);
}

void
gw_walkthrough_set_shown (GwWalkthrough *self, gboolean is_shown)
{
  stop (self);
  self->is_shown = is_shown;
  start_over (self);
}

void
gw_walkthrough_ask (GwWalkthrough *self, const GwQuestion *question)
{
  if (memcmp (question, &self->state.question, sizeof *question) == 0)
    return;
  self->state.question = *question;
  start_over (self);
}

void
gw_walkthrough_set_heuristic (GwWalkthrough *self, int setting, GwHeuristic *heuristic)
{
  g_clear_pointer (&self->heuristics[setting], gw_heuristic_unref);
  self->heuristics[setting] = gw_heuristic_ref (heuristic);
  start_over (self);
}

void
gw_walkthrough_set_comparing (GwWalkthrough *self, gboolean is_comparing)
{
  self->state.is_comparing = is_comparing;
  self->state.shown_setting = 0;
  start_over (self);
}

void
gw_walkthrough_show_setting (GwWalkthrough *self, int setting)
{
  self->state.shown_setting = setting;
  announce (self);
}

/* Stepping. */

static void
set_step (GwWalkthrough *self, guint step)
{
  self->wanted_step = step > 0 && step >= self->state.last_step ? GW_LAST_STEP : step;
  if (self->wanted_step == GW_LAST_STEP)
    g_clear_handle_id (&self->play_source, g_source_remove);
  announce (self);
}

void
gw_walkthrough_go_to (GwWalkthrough *self, guint step)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  set_step (self, step);
}

static GwCell
get_latest_cell (GwWalkthrough *self)
{
  const GwEntry *closed =
      self->lesson != NULL
          ? gw_textbook_search_get_closed (self->state.attempt->search, self->state.step)
          : NULL;

  return closed != NULL ? gw_textbook_graph_get_cell (self->lesson->graph, closed->cell)
                        : self->state.question.markers[GW_MARKER_START];
}

void
gw_walkthrough_show_step (GwWalkthrough *self, guint step)
{
  gw_walkthrough_go_to (self, step);
  self->host->scroll_to (self->host, get_latest_cell (self));
}

void
gw_walkthrough_zoom_in (GwWalkthrough *self)
{
  self->host->zoom_to (self->host, get_latest_cell (self), READABLE_CELL_SIZE);
}

static gboolean
play_on (gpointer data)
{
  GwWalkthrough *self = data;
  double interval = G_USEC_PER_SEC / self->speed;
  double n_due = (g_get_monotonic_time () - self->step_time) / interval;

  self->step_time += (gint64) ((guint) n_due * interval);
  if (n_due >= 1)
    set_step (self, self->state.step + (guint) n_due);
  return G_SOURCE_CONTINUE;
}

void
gw_walkthrough_set_playing (GwWalkthrough *self, gboolean is_playing)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  if (is_playing && self->lesson != NULL)
    {
      self->wanted_step = self->state.step < self->state.last_step ? self->state.step : 0;
      self->step_time = g_get_monotonic_time ();
      /* After drawing, however long that takes. */
      self->play_source =
          g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FRAME_MS, play_on, self, NULL);
    }
  announce (self);
}

void
gw_walkthrough_set_speed (GwWalkthrough *self, double steps_per_second)
{
  self->speed = steps_per_second;
  self->step_time = g_get_monotonic_time ();
}

GwLevelHost *
gw_walkthrough_get_host (GwWalkthrough *self)
{
  return self->host;
}

const GwWalkthroughState *
gw_walkthrough_get_state (GwWalkthrough *self)
{
  return &self->state;
}

gboolean
gw_walkthrough_is_busy (GwWalkthrough *self)
{
  /* An edit that the page has yet to take in counts too. */
  if (self->is_shown)
    self->host->get_grid (self->host);
  return self->job != NULL || self->follow_source != 0;
}

static void
gw_walkthrough_dispose (GObject *object)
{
  stop (GW_WALKTHROUGH (object));
  GW_WALKTHROUGH (object)->host = NULL;

  G_OBJECT_CLASS (gw_walkthrough_parent_class)->dispose (object);
}

static void
gw_walkthrough_finalize (GObject *object)
{
  for (int i = 0; i < GW_N_SETTINGS; i++)
    g_clear_pointer (&GW_WALKTHROUGH (object)->heuristics[i], gw_heuristic_unref);

  G_OBJECT_CLASS (gw_walkthrough_parent_class)->finalize (object);
}

static void
gw_walkthrough_class_init (GwWalkthroughClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_walkthrough_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_walkthrough_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_walkthrough_init (GwWalkthrough *self)
{
  self->state.question.size = 1;
  self->speed = 1;
}

GwWalkthrough *
gw_walkthrough_new (GwLevelHost *host)
{
  GwWalkthrough *self = g_object_new (GW_TYPE_WALKTHROUGH, NULL);

  self->host = host;
  follow_project (self);
  follow_probe (self);
  return self;
}
