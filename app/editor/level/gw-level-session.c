#include "gw-level-session-private.h"

#include <math.h>

#include "level/grid/gw-walkability.h"
#include "level/gw-layer-tiles.h"
#include "project/gw-project.h"

G_DEFINE_FINAL_TYPE (GwLevelSession, gw_level_session, G_TYPE_OBJECT)

enum
{
  CHANGED,
  DAMAGED,
  GRIDS_CLOSING,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const GwNode *
find_enclosing_object (const GwNode *node)
{
  while (node != NULL && !gw_node_is (node, "object"))
    node = gw_node_get_parent (node);
  return node;
}

static void
note_cells (GwLevelSession *self, GwRect area)
{
  GdkRectangle cells = { area.x, area.y, area.width, area.height };

  if (self->stale_cells.width > 0)
    gdk_rectangle_union (&cells, &self->stale_cells, &cells);
  self->stale_cells = cells;
}

/* A brush on an infinite map adds chunks as it goes, which must not repaint the whole view. */
static void
note_chunk (GwLevelSession *self, const GwNode *chunk)
{
  static const char *const names[] = { "x", "y", "width", "height" };
  int sides[G_N_ELEMENTS (names)];

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    sides[i] = (int) fmax (-GW_LEVEL_MAX_CELL,
                           fmin (gw_node_get_number (chunk, names[i], 0), GW_LEVEL_MAX_CELL));
  if (sides[2] > 0 && sides[3] > 0)
    note_cells (self, (GwRect){ sides[0], sides[1], sides[2], sides[3] });
}

static void
on_edited (GwLevelSession *self, const GwChange *change)
{
  if (change->node == NULL)
    return;

  GwDocument *document = gw_node_get_document (change->node);
  if (document != self->document)
    {
      GwFileKind kind = gw_document_classify (document);
      if (kind == GW_FILE_BEHAVIOUR || kind == GW_FILE_LEVEL)
        return;
    }

  gw_level_session_leave_past (self);
  if (change->kind == GW_CHANGE_CELLS)
    {
      note_cells (self, gw_change_get_area (change));
      return;
    }

  const GwNode *object = find_enclosing_object (change->node);
  /* Or of an object that is new, which the next load will show. */
  gboolean is_of_probe = object != NULL && document == self->document && self->level != NULL &&
                         gw_level_find_object (self->level, object) == NULL;

  self->level_is_stale = TRUE;
  self->grids_are_stale |= !is_of_probe;
  if (gw_node_is (change->node, "chunk"))
    note_chunk (self, change->node);
  else if (object == NULL)
    self->picture_is_stale = TRUE;
}

static void
load (GwLevelSession *self)
{
  gboolean is_type = gw_document_classify (self->document) == GW_FILE_TEMPLATE;
  guint n_objects = self->level != NULL ? self->level->objects->len : 0;

  g_clear_pointer (&self->level, gw_level_unref);
  g_clear_error (&self->error);
  self->level = is_type ? gw_level_load_template (self->document, &self->error)
                        : gw_level_load (self->document, NULL, &self->error);
  self->grids_are_stale |= self->level == NULL || self->level->objects->len != n_objects;
  if (self->level == NULL)
    return;

  if (is_type)
    g_hash_table_add (self->selection, ((const GwObject *) self->level->objects->pdata[0])->node);
  gw_level_session_tidy_choices (self);
}

static void
close_grids (GwLevelSession *self)
{
  g_signal_emit (self, signals[GRIDS_CLOSING], 0);
  g_hash_table_remove_all (self->grids);
  self->grids_are_stale = FALSE;
  self->revision++;
}

static void
update_grids (GwLevelSession *self, const GwRect *cells)
{
  GHashTableIter iter;
  gpointer grid;

  g_hash_table_iter_init (&iter, self->grids);
  while (g_hash_table_iter_next (&iter, NULL, &grid))
    gw_level_update_grid (self->level, grid, cells);
  self->revision++;
}

void
gw_level_session_refresh (GwLevelSession *self)
{
  const GdkRectangle *stale = &self->stale_cells;
  GwRect cells = { stale->x, stale->y, stale->width, stale->height };
  gboolean in_gesture = gw_history_is_open (gw_level_session_get_history (self));
  gboolean reload = self->level_is_stale || (self->grid_lags && (!in_gesture || cells.width > 0));
  gboolean repaint = self->picture_is_stale;

  if (!reload && cells.width == 0)
    return;

  self->level_is_stale = self->picture_is_stale = FALSE;
  self->stale_cells = (GdkRectangle){ 0 };

  if (reload)
    load (self);

  /* Making a large map's grid takes too long to do at each step of dragging an object. */
  self->grid_lags = self->grids_are_stale && in_gesture && !repaint && cells.width == 0;
  if (self->grids_are_stale && !self->grid_lags)
    close_grids (self);
  else if (cells.width > 0)
    update_grids (self, &cells);

  if (repaint || cells.width > 0)
    g_signal_emit (self, signals[DAMAGED], 0, repaint || self->level == NULL ? NULL : &cells);
  if (reload)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
gw_level_session_dispose (GObject *object)
{
  close_grids (GW_LEVEL_SESSION (object));

  G_OBJECT_CLASS (gw_level_session_parent_class)->dispose (object);
}

static void
gw_level_session_finalize (GObject *object)
{
  GwLevelSession *self = GW_LEVEL_SESSION (object);

  g_hash_table_unref (self->grids);
  g_clear_pointer (&self->level, gw_level_unref);
  g_clear_pointer (&self->past_level, gw_level_unref);
  g_clear_error (&self->error);
  g_free (self->stamp);
  g_hash_table_unref (self->selection);
  g_clear_weak_pointer (&self->asker);
  gw_level_painter_free (self->painter);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_level_session_parent_class)->finalize (object);
}

static void
gw_level_session_class_init (GwLevelSessionClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_level_session_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_level_session_finalize;

  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DAMAGED] = g_signal_new ("damaged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[GRIDS_CLOSING] =
      g_signal_new ("grids-closing", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("run-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("object-picked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("object-wanted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_level_session_init (GwLevelSession *self)
{
  self->grids =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gw_grid_free);
  self->selection = g_hash_table_new (NULL, NULL);
}

static GwGrid *
lend_grid (GwLevelSession *self, const char *path, const char *mover)
{
  if (!g_str_equal (path, gw_document_get_path (self->document)))
    return NULL;

  gw_level_session_refresh (self);
  return gw_level_session_get_mover_grid (self, mover);
}

GwLevelSession *
gw_level_session_new (GwWorkspace *workspace, GwDocument *document)
{
  GwLevelSession *self = g_object_new (GW_TYPE_LEVEL_SESSION, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  self->painter = gw_level_painter_new (gw_workspace_get_context (workspace));
  load (self);

  g_signal_connect_object (workspace, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_level_session_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "find-grid", G_CALLBACK (lend_grid), self, G_CONNECT_SWAPPED);
  gw_level_session_follow_preview (self);
  return self;
}

GwWorkspace *
gw_level_session_get_workspace (GwLevelSession *self)
{
  return self->workspace;
}

GwHistory *
gw_level_session_get_history (GwLevelSession *self)
{
  return gw_workspace_get_history (self->workspace);
}

GwDocument *
gw_level_session_get_document (GwLevelSession *self)
{
  return self->document;
}

GwLevelPainter *
gw_level_session_get_painter (GwLevelSession *self)
{
  return self->painter;
}

const GwLevel *
gw_level_session_get_level (GwLevelSession *self)
{
  return self->level;
}

const GError *
gw_level_session_get_error (GwLevelSession *self)
{
  return self->error;
}

GwGrid *
gw_level_session_get_grid (GwLevelSession *self)
{
  return gw_level_session_get_mover_grid (self, NULL);
}

GwGrid *
gw_level_session_get_mover_grid (GwLevelSession *self, const char *mover)
{
  const char *key = mover != NULL ? mover : "";
  GwGrid *grid = g_hash_table_lookup (self->grids, key);

  if (grid != NULL || self->level == NULL)
    return grid;

  grid = gw_level_make_mover_grid (self->level, *key != '\0' ? key : NULL);
  if (grid != NULL)
    g_hash_table_insert (self->grids, g_strdup (key), grid);
  return grid;
}

guint
gw_level_session_get_revision (GwLevelSession *self)
{
  return self->revision;
}
