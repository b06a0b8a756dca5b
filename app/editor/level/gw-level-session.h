/* What the canvas, the tools and the panels of one level page share: the level, kept up to date
 * with its documents, and the designer's present layer, stamp and objects.
 *
 * Signals:
 *   changed ()                the level was loaded again, or the layer, stamp or object is another
 *   damaged (const GwRect *)  those cells look different; NULL for all
 *   grids-closing ()          the grids are about to be freed: end any search on them
 *   run-changed ()            what get_run() or get_world() gives may be another
 *   object-picked ()          the designer chose the selected object, to look into it
 *   object-wanted ()          a click is about to be asked for: see
 * gw_level_session_ask_for_object()
 */

#pragma once

#include "gw-stamp.h"
#include "kit/gw-workspace.h"
#include "render/gw-level-painter.h"

G_BEGIN_DECLS

#define GW_TYPE_LEVEL_SESSION (gw_level_session_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelSession, gw_level_session, GW, LEVEL_SESSION, GObject)

GwLevelSession *gw_level_session_new (GwWorkspace *workspace, GwDocument *document);

GwWorkspace *gw_level_session_get_workspace (GwLevelSession *self);
GwHistory *gw_level_session_get_history (GwLevelSession *self);
GwDocument *gw_level_session_get_document (GwLevelSession *self);
GwLevelPainter *gw_level_session_get_painter (GwLevelSession *self);

/* Catches up with edits, as happens by itself before each frame. The level, and its grid, layers
 * and objects, are valid until then. */
void gw_level_session_refresh (GwLevelSession *self);
/* NULL if the map cannot be shown; the error then says why. */
const GwLevel *gw_level_session_get_level (GwLevelSession *self);
const GError *gw_level_session_get_error (GwLevelSession *self);
/* It catches up with edits of objects when their transaction ends. */
GwGrid *gw_level_session_get_grid (GwLevelSession *self);
/* The same for one kind of mover; NULL or "" stands for anyone else. */
GwGrid *gw_level_session_get_mover_grid (GwLevelSession *self, const char *mover);
/* Grows whenever the grid may have changed. */
guint gw_level_session_get_revision (GwLevelSession *self);
/* The preview's world if it plays this level, or else NULL. */
GwWorld *gw_level_session_get_run (GwLevelSession *self);
/* The same, but NULL too while the level's objects are being edited in mid-run: the page then shows
 * and treats them as if it were stopped. That ends with the run. */
GwWorld *gw_level_session_get_world (GwLevelSession *self);
void gw_level_session_set_editing_objects (GwLevelSession *self, gboolean editing);
/* The level to draw: the world's while that stands at a tick from before an edit. */
const GwLevel *gw_level_session_get_shown_level (GwLevelSession *self);

/* NULL only if the level has no layers. */
const GwLayer *gw_level_session_get_layer (GwLevelSession *self);
void gw_level_session_set_layer (GwLevelSession *self, GwNode *layer);
/* Goes back to the tile layer last used, if the present layer is of another kind. */
void gw_level_session_resume_tile_layer (GwLevelSession *self);
/* Whether the layer can be edited. If not, it tells the designer why. */
gboolean gw_level_session_check_layer (GwLevelSession *self, const GwLayer *layer);

/* NULL until a tile is chosen. Setting takes the stamp over, and lets go of the object. */
const GwStamp *gw_level_session_get_stamp (GwLevelSession *self);
void gw_level_session_set_stamp (GwLevelSession *self, GwStamp *stamp);

/* The selected object that was picked last, or NULL. Picking makes its layer the present one. */
const GwObject *gw_level_session_get_object (GwLevelSession *self);
/* A new array of all the selected GwObjects, in document order. */
GPtrArray *gw_level_session_list_objects (GwLevelSession *self);
gboolean gw_level_session_is_selected (GwLevelSession *self, const GwObject *object);
/* These replace the selection. The last of the GwNodes counts as picked last. */
void gw_level_session_select (GwLevelSession *self, GwNode *object);
void gw_level_session_select_many (GwLevelSession *self, const GPtrArray *nodes);
/* Emits object-picked. */
void gw_level_session_pick (GwLevelSession *self);

/* Where the pointer last was on the canvas, in the map's pixels. FALSE if it has not been there. */
gboolean gw_level_session_get_aim (GwLevelSession *self, GwPoint *pixels);
void gw_level_session_set_aim (GwLevelSession *self, GwPoint pixels);

typedef void (*GwObjectAnswerFunc) (const GwObject *object, gpointer data);

/* The next object clicked on the canvas goes to `func`, and the selection stays as it is. Escape,
 * another tool or the end of `data` withdraws the question, and `func` is then not called. */
void gw_level_session_ask_for_object (GwLevelSession *self, GwObjectAnswerFunc func, GObject *data);
gboolean gw_level_session_is_asking (GwLevelSession *self);
/* NULL withdraws the question. */
void gw_level_session_answer (GwLevelSession *self, const GwObject *object);

G_END_DECLS
