/* What the files of the level session share. */

#pragma once

#include "gw-level-session.h"

G_BEGIN_DECLS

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

void gw_level_session_follow_preview (GwLevelSession *self);
/* Shows the level as it now is, though the world stands at a tick from before an edit. */
void gw_level_session_leave_past (GwLevelSession *self);
/* After loading: keeps the layers and objects that the level still has. */
void gw_level_session_tidy_choices (GwLevelSession *self);

G_END_DECLS
