#include "kit/gw-workspace.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-late-edits.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"
#include "render/gw-level-painter.h"
#include "world/gw-way-check.h"
#include "world/gw-world-tools.h"

/* Milliseconds from the last edit to the next check. */
#define CHECK_DELAY 120

struct _GwWorkspace
{
  GObject parent_instance;

  GwContext *context;
  GwPreview *preview;
  GwNode *selected;
  GwNode *watched;
  guint refresh_source;

  GPtrArray *checked_paths;
  GwLevelPainter *painter; /* remembers which images can be decoded */
  GwProblems *checked_problems;
  GwSurveyor *surveyor;
  GwRenaming *renaming; /* the last that left its old name somewhere, or NULL */
  GwProblems *problems; /* from those three */
  guint check_source;
  guint check_duration; /* of the last, in milliseconds */
  gboolean survey_is_stale;
};

enum
{
  EDITED,
  REFRESHED,
  PROBLEMS_CHANGED,
  SELECTION_CHANGED,
  PREVIEW_CHANGED,
  TICKED,
  MESSAGE,
  REVEAL,
  FIND_GRID,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GwWorkspace, gw_workspace, G_TYPE_OBJECT)

GwContext *
gw_workspace_get_context (GwWorkspace *self)
{
  return self->context;
}

GwHistory *
gw_workspace_get_history (GwWorkspace *self)
{
  return gw_context_get_history (self->context);
}

GwNode *
gw_workspace_get_selected (GwWorkspace *self)
{
  return self->selected != NULL && gw_node_is_attached (self->selected) ? self->selected : NULL;
}

void
gw_workspace_select (GwWorkspace *self, GwNode *node)
{
  if (self->selected == node)
    return;

  self->selected = node;
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

void
gw_workspace_tell (GwWorkspace *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, signals[MESSAGE], 0, message);
}

void
gw_workspace_reveal (GwWorkspace *self, GwNode *node, gboolean beside)
{
  g_signal_emit (self, signals[REVEAL], 0, gw_node_get_original (node), beside);
}

static void
add_plugin_problem (GwProblems *problems, const char *path, const char *cause)
{
  g_autoptr (GError) error = NULL;

  gw_set_file_error (&error, GW_ERROR_MISSING_PLUGIN, path, 0, "%s", cause);
  gw_problems_add_error (problems, path, error);
}

static void
check_plugins (GwWorkspace *self, GwProblems *problems)
{
  const GPtrArray *modules = gw_context_get_modules (self->context);

  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (modules, i);

      if (module->refusal != NULL && module->path != NULL && !module->is_shadowed)
        add_plugin_problem (problems, module->path, module->refusal);
    }

  if (gw_context_find_table (self->context, GW_PATHFINDER_TABLE, GW_PATHFINDER_REVISION) == NULL)
    add_plugin_problem (problems, gw_context_get_project_folder (self->context),
                        _ ("no pathfinder plugin is loaded, so agents cannot find their way"));
}

static void
publish_problems (gpointer data)
{
  GwWorkspace *self = data;

  gw_problems_free (self->problems);
  self->problems = gw_problems_new ();
  gw_problems_add_all (self->problems, self->checked_problems);
  if (self->renaming != NULL)
    gw_renaming_list_remains (self->renaming, self->problems);
  gw_surveyor_add_problems (self->surveyor, self->problems);
  g_signal_emit (self, signals[PROBLEMS_CHANGED], 0);
}

/* A level's page keeps its grids up to date, which spares a pause after each brush stroke. */
static GwGrid *
borrow_grid (const char *path, const char *mover, gpointer data)
{
  GwGrid *grid = NULL;

  g_signal_emit (data, signals[FIND_GRID], 0, path, mover, &grid);
  return grid;
}

static void
check (gpointer data)
{
  GwWorkspace *self = data;
  GwProblems *problems;
  gint64 start = g_get_monotonic_time ();

  self->check_source = 0;
  /* The end of the gesture asks again. */
  if (gw_history_is_open (gw_workspace_get_history (self)))
    return;

  problems = gw_problems_new ();
  check_plugins (self, problems);
  for (guint i = 0; i < self->checked_paths->len; i++)
    {
      const char *path = g_ptr_array_index (self->checked_paths, i);

      gw_context_check_with_grids (self->context, path, borrow_grid, self, problems);
      gw_level_painter_check_file (self->painter, gw_context_find_document (self->context, path),
                                   problems);
    }

  self->check_duration = (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  gw_problems_free (self->checked_problems);
  self->checked_problems = problems;
  publish_problems (self);
}

/* A slow check waits for a longer rest, so that it does not come between brush strokes. */
static void
queue_check (GwWorkspace *self)
{
  g_clear_handle_id (&self->check_source, g_source_remove);
  self->check_source = g_timeout_add_once (CHECK_DELAY + 3 * self->check_duration, check, self);
}

void
gw_workspace_update_problems (GwWorkspace *self)
{
  if (self->check_source == 0)
    return;

  g_source_remove (self->check_source);
  check (self);
}

const GwProblems *
gw_workspace_get_problems (GwWorkspace *self)
{
  return self->problems;
}

void
gw_workspace_check_file (GwWorkspace *self, const char *path)
{
  if (!g_ptr_array_find_with_equal_func (self->checked_paths, path, g_str_equal, NULL))
    g_ptr_array_add (self->checked_paths, g_strdup (path));
  queue_check (self);
  gw_surveyor_queue (self->surveyor);
}

void
gw_workspace_stop_checking_file (GwWorkspace *self, const char *path)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->checked_paths, path, g_str_equal, &index))
    g_ptr_array_remove_index (self->checked_paths, index);
  queue_check (self);
  gw_surveyor_queue (self->surveyor);
}

void
gw_workspace_check_again (GwWorkspace *self)
{
  queue_check (self);
  gw_surveyor_queue (self->surveyor);
}

GwSurveyor *
gw_workspace_get_surveyor (GwWorkspace *self)
{
  return self->surveyor;
}

void
gw_workspace_keep_renaming (GwWorkspace *self, GwRenaming *renaming)
{
  g_clear_pointer (&self->renaming, gw_renaming_free);
  self->renaming = renaming;
  queue_check (self);
}

/* Only scenarios depend on a level, and not on its tiles, so painting costs no survey. */
static gboolean
concerns_survey (GwWorkspace *self, const GwChange *change)
{
  const GwDocument *document = gw_node_get_document (change->node);
  const char *path = gw_document_get_path (document);

  return gw_document_classify (document) != GW_FILE_LEVEL ||
         !g_ptr_array_find_with_equal_func (self->checked_paths, path, g_str_equal, NULL) ||
         (change->kind != GW_CHANGE_CELLS && gw_surveyor_is_tested (self->surveyor, path));
}

static gboolean
refresh (gpointer data)
{
  GwWorkspace *self = data;

  self->refresh_source = 0;
  g_signal_emit (self, signals[REFRESHED], 0);
  if (gw_workspace_get_selected (self) == NULL)
    gw_workspace_select (self, NULL);
  return G_SOURCE_REMOVE;
}

static void
on_change (const GwChange *change, gpointer data)
{
  GwWorkspace *self = data;

  g_signal_emit (self, signals[EDITED], 0, change);

  /* Ahead of input too, so that no click or key meets a stale view. */
  if (self->refresh_source == 0)
    self->refresh_source = g_idle_add_full (G_PRIORITY_HIGH, refresh, self, NULL);
  if (change->kind != GW_CHANGE_HISTORY)
    {
      self->survey_is_stale = self->survey_is_stale || concerns_survey (self, change);
      return;
    }

  queue_check (self);
  if (self->survey_is_stale)
    gw_surveyor_queue (self->surveyor);
  self->survey_is_stale = FALSE;
}

GwPreview *
gw_workspace_get_preview (GwWorkspace *self)
{
  return self->preview;
}

GwWorld *
gw_workspace_get_world (GwWorkspace *self)
{
  return gw_preview_get_world (self->preview);
}

GwAgent *
gw_workspace_get_watched_agent (GwWorkspace *self)
{
  GwWorld *world = gw_workspace_get_world (self);

  return world != NULL ? gw_world_get_agent (world, gw_preview_get_watched (self->preview)) : NULL;
}

GwNode *
gw_workspace_get_last_watched (GwWorkspace *self)
{
  return self->watched;
}

void
gw_workspace_watch (GwWorkspace *self, GwNode *object)
{
  GwWorld *world = gw_workspace_get_world (self);

  self->watched = object;
  if (world != NULL)
    gw_preview_watch (self->preview, gw_world_find_node (world, object));
}

static void
on_preview_changed (GwWorkspace *self)
{
  GwWorld *world = gw_workspace_get_world (self);

  if (gw_workspace_get_watched_agent (self) != NULL)
    self->watched = gw_world_get_node (world, gw_preview_get_watched (self->preview));
  g_signal_emit (self, signals[PREVIEW_CHANGED], 0);
}

static void
on_preview_ticked (GwWorkspace *self)
{
  g_signal_emit (self, signals[TICKED], 0);
}

GwWorkspace *
gw_workspace_new (GwContext *context)
{
  GwWorkspace *self = g_object_new (GW_TYPE_WORKSPACE, NULL);

  self->context = context;
  self->painter = gw_level_painter_new (context);
  self->surveyor = gw_surveyor_new (context, self->checked_paths, publish_problems, self);
  gw_history_watch (gw_context_get_history (context), on_change, self);
  queue_check (self);
  gw_surveyor_queue (self->surveyor);
  return self;
}

static void
gw_workspace_finalize (GObject *object)
{
  GwWorkspace *self = GW_WORKSPACE (object);

  gw_history_unwatch (gw_workspace_get_history (self), on_change, self);
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->preview, self);
  gw_preview_unload (self->preview);
  g_object_unref (self->preview);
  gw_surveyor_free (self->surveyor);
  g_clear_pointer (&self->renaming, gw_renaming_free);
  g_ptr_array_unref (self->checked_paths);
  gw_problems_free (self->checked_problems);
  gw_problems_free (self->problems);
  gw_level_painter_free (self->painter);
  gw_context_free (self->context);

  G_OBJECT_CLASS (gw_workspace_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_parameters, GType first, GType second)
{
  GType types[] = { first, second };

  return g_signal_newv (name, GW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL,
                        G_TYPE_NONE, n_parameters, types);
}

static gboolean
keep_first_found (GSignalInvocationHint *hint, GValue *found, const GValue *answer, gpointer unused)
{
  g_value_copy (answer, found);
  return g_value_get_pointer (found) == NULL;
}

static void
gw_workspace_class_init (GwWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_workspace_finalize;

  signals[EDITED] = add_signal ("edited", 1, G_TYPE_POINTER, 0);
  signals[REFRESHED] = add_signal ("refreshed", 0, 0, 0);
  signals[PROBLEMS_CHANGED] = add_signal ("problems-changed", 0, 0, 0);
  signals[SELECTION_CHANGED] = add_signal ("selection-changed", 0, 0, 0);
  signals[PREVIEW_CHANGED] = add_signal ("preview-changed", 0, 0, 0);
  signals[TICKED] = add_signal ("ticked", 0, 0, 0);
  signals[MESSAGE] = add_signal ("message", 1, G_TYPE_STRING, 0);
  signals[REVEAL] = add_signal ("reveal", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  /* As a GwLendGridFunc. */
  signals[FIND_GRID] =
      g_signal_new ("find-grid", GW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, keep_first_found, NULL,
                    NULL, G_TYPE_POINTER, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
gw_workspace_init (GwWorkspace *self)
{
  self->checked_paths = g_ptr_array_new_with_free_func (g_free);
  self->checked_problems = gw_problems_new ();
  self->problems = gw_problems_new ();
  self->preview = gw_preview_new ();
  gw_workspace_track_late_edits (self);
  g_signal_connect_swapped (self->preview, "changed", G_CALLBACK (on_preview_changed), self);
  g_signal_connect_swapped (self->preview, "ticked", G_CALLBACK (on_preview_ticked), self);
}
