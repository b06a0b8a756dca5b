#include "gw-level-session.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/grid/gw-walkability.h"
#include "level/gw-layer-tiles.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

struct _GwLevelSession
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  GwLevelPainter *painter;
  GwLevel *level;
  GError *error;
  GHashTable *grids;  /* by mover, each made when first needed */
  gboolean grid_lags; /* behind the objects, until their gesture ends */
  guint revision;

  gboolean is_editing_objects;
  GwLevel *past_level; /* or NULL */

  gboolean level_is_stale;
  gboolean grids_are_stale;
  gboolean picture_is_stale;
  GdkRectangle stale_cells;

  GwNode *layer;
  GwNode *tile_layer;
  GwNode *object;        /* the one of the selection that was picked last */
  GHashTable *selection; /* of GwNodes */
  GwStamp *stamp;
  GwPoint aim;
  gboolean has_aim;

  GwObjectAnswerFunc answer;
  GObject *asker; /* weak */
};

G_DEFINE_FINAL_TYPE (GwLevelSession, gw_level_session, G_TYPE_OBJECT)

enum
{
  CHANGED,
  DAMAGED,
  GRIDS_CLOSING,
  RUN_CHANGED,
  OBJECT_PICKED,
  OBJECT_WANTED,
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
set_past_level (GwLevelSession *self, GwLevel *level)
{
  g_autoptr (GwLevel) old = self->past_level;

  self->past_level = level != NULL ? gw_level_ref (level) : NULL;
  if (level != NULL || old != NULL)
    g_signal_emit (self, signals[DAMAGED], 0, NULL);
}

static void
leave_past (GwLevelSession *self)
{
  set_past_level (self, NULL);
}

static gboolean
plays_older_level (GwLevelSession *self)
{
  GwStage *stage = gw_preview_get_stage (gw_workspace_get_preview (self->workspace));
  g_autoptr (GPtrArray) changes =
      gw_edition_list_changes (gw_stage_get_edition (stage), gw_stage_get_latest (stage));

  for (guint i = 0; i < changes->len; i++)
    if (gw_document_classify (changes->pdata[i]) != GW_FILE_BEHAVIOUR)
      return TRUE;
  return FALSE;
}

static void
follow_edition (GwLevelSession *self)
{
  GwWorld *world = gw_level_session_get_world (self);

  set_past_level (self,
                  world != NULL && plays_older_level (self) ? gw_world_get_level (world) : NULL);
}

/* An edit in the past shows until the designer goes to another tick. */
static void
on_seeked (GwLevelSession *self)
{
  if (self->past_level == NULL)
    follow_edition (self);
}

static void
on_preview_changed (GwLevelSession *self)
{
  if (gw_level_session_get_run (self) == NULL)
    {
      self->is_editing_objects = FALSE;
      leave_past (self);
    }
  g_signal_emit (self, signals[RUN_CHANGED], 0);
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

  leave_past (self);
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

static const GwLayer *
find_layer (GwLevelSession *self, const GwNode *node)
{
  return self->level != NULL && node != NULL ? gw_level_find_layer (self->level, node) : NULL;
}

/* The topmost tile layer that can be painted on; failing that, any tile layer. */
static GwNode *
choose_tile_layer (const GwLevel *level)
{
  const GwLayer *best = NULL;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      if (layer->kind == GW_LAYER_TILES && (best == NULL || (layer->visible && !layer->locked)))
        best = layer;
    }
  return best != NULL ? best->node : NULL;
}

/* Keeps only what the level has. */
static void
tidy_selection (GwLevelSession *self)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (self);
  GwNode *last = NULL;

  g_hash_table_remove_all (self->selection);
  for (guint i = 0; i < objects->len; i++)
    {
      last = ((const GwObject *) objects->pdata[i])->node;
      g_hash_table_add (self->selection, last);
    }
  if (!g_hash_table_contains (self->selection, self->object))
    self->object = last;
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
  if (find_layer (self, self->tile_layer) == NULL)
    self->tile_layer = choose_tile_layer (self->level);
  if (find_layer (self, self->layer) == NULL)
    self->layer = self->tile_layer;
  if (self->layer == NULL && self->level->layers->len > 0)
    self->layer = ((const GwLayer *) self->level->layers->pdata[0])->node;
  tidy_selection (self);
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
  signals[RUN_CHANGED] =
      g_signal_new ("run-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[OBJECT_PICKED] =
      g_signal_new ("object-picked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[OBJECT_WANTED] =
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
  GwPreview *preview = gw_workspace_get_preview (workspace);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  self->painter = gw_level_painter_new (gw_workspace_get_context (workspace));
  load (self);

  g_signal_connect_object (workspace, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_level_session_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "find-grid", G_CALLBACK (lend_grid), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (on_preview_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "edition-changed", G_CALLBACK (follow_edition), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "seeked", G_CALLBACK (on_seeked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "unloading", G_CALLBACK (leave_past), self, G_CONNECT_SWAPPED);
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

GwWorld *
gw_level_session_get_run (GwLevelSession *self)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);

  return world != NULL &&
                 gw_document_get_original (gw_world_get_level (world)->document) == self->document
             ? world
             : NULL;
}

GwWorld *
gw_level_session_get_world (GwLevelSession *self)
{
  return self->is_editing_objects ? NULL : gw_level_session_get_run (self);
}

void
gw_level_session_set_editing_objects (GwLevelSession *self, gboolean editing)
{
  if (editing == self->is_editing_objects || gw_level_session_get_run (self) == NULL)
    return;

  self->is_editing_objects = editing;
  leave_past (self);
  g_signal_emit (self, signals[RUN_CHANGED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

const GwLevel *
gw_level_session_get_shown_level (GwLevelSession *self)
{
  return self->past_level != NULL ? self->past_level : self->level;
}

const GwLayer *
gw_level_session_get_layer (GwLevelSession *self)
{
  return find_layer (self, self->layer);
}

void
gw_level_session_set_layer (GwLevelSession *self, GwNode *layer)
{
  gw_level_session_refresh (self);

  const GwLayer *found = find_layer (self, layer);
  if (found == NULL || layer == self->layer)
    return;

  self->layer = layer;
  if (found->kind == GW_LAYER_TILES)
    self->tile_layer = layer;
  g_signal_emit (self, signals[CHANGED], 0);
}

void
gw_level_session_resume_tile_layer (GwLevelSession *self)
{
  gw_level_session_set_layer (self, self->tile_layer);
}

gboolean
gw_level_session_check_layer (GwLevelSession *self, const GwLayer *layer)
{
  if (layer->locked)
    gw_workspace_tell (self->workspace, _ ("The layer “%s” is locked"), layer->name);
  else if (!layer->visible)
    gw_workspace_tell (self->workspace, _ ("The layer “%s” is hidden"), layer->name);
  return layer->visible && !layer->locked;
}

const GwStamp *
gw_level_session_get_stamp (GwLevelSession *self)
{
  return self->stamp;
}

void
gw_level_session_set_stamp (GwLevelSession *self, GwStamp *stamp)
{
  g_free (self->stamp);
  self->stamp = stamp;
  if (self->object != NULL)
    gw_level_session_select (self, NULL);
  else
    g_signal_emit (self, signals[CHANGED], 0);
}

const GwObject *
gw_level_session_get_object (GwLevelSession *self)
{
  if (self->level == NULL || self->object == NULL)
    return NULL;
  return gw_level_find_object (self->level, self->object);
}

GPtrArray *
gw_level_session_list_objects (GwLevelSession *self)
{
  GPtrArray *selected = g_ptr_array_new ();

  for (guint i = 0; self->level != NULL && i < self->level->objects->len; i++)
    if (gw_level_session_is_selected (self, self->level->objects->pdata[i]))
      g_ptr_array_add (selected, self->level->objects->pdata[i]);
  return selected;
}

gboolean
gw_level_session_is_selected (GwLevelSession *self, const GwObject *object)
{
  return g_hash_table_contains (self->selection, object->node);
}

void
gw_level_session_select (GwLevelSession *self, GwNode *object)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  if (object != NULL)
    g_ptr_array_add (nodes, object);
  gw_level_session_select_many (self, nodes);
}

void
gw_level_session_select_many (GwLevelSession *self, const GPtrArray *nodes)
{
  gw_level_session_refresh (self);
  g_hash_table_remove_all (self->selection);
  self->object = NULL;
  for (guint i = 0; i < nodes->len; i++)
    {
      self->object = nodes->pdata[i];
      g_hash_table_add (self->selection, self->object);
    }

  const GwObject *found = gw_level_session_get_object (self);
  if (found != NULL)
    self->layer = found->layer->node;
  gw_workspace_select (self->workspace, self->object);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
gw_level_session_pick (GwLevelSession *self)
{
  g_signal_emit (self, signals[OBJECT_PICKED], 0);
}

void
gw_level_session_ask_for_object (GwLevelSession *self, GwObjectAnswerFunc func, GObject *data)
{
  g_signal_emit (self, signals[OBJECT_WANTED], 0);
  self->answer = func;
  g_set_weak_pointer (&self->asker, data);
  gw_workspace_tell (self->workspace, _ ("Click an object, or press Escape"));
}

gboolean
gw_level_session_is_asking (GwLevelSession *self)
{
  return self->asker != NULL;
}

void
gw_level_session_answer (GwLevelSession *self, const GwObject *object)
{
  g_autoptr (GObject) asker = self->asker != NULL ? g_object_ref (self->asker) : NULL;

  g_clear_weak_pointer (&self->asker);
  if (asker != NULL && object != NULL)
    self->answer (object, asker);
}

void
gw_level_session_set_aim (GwLevelSession *self, GwPoint pixels)
{
  self->aim = pixels;
  self->has_aim = TRUE;
}

gboolean
gw_level_session_get_aim (GwLevelSession *self, GwPoint *pixels)
{
  *pixels = self->aim;
  return self->has_aim;
}
