/* What a level page's tile tools and commands share: their settings, and the selected cells. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean random;
  gboolean ellipse; /* the shape to fill, rather than a rectangle */
  guint64 seed;     /* another after each edit */
  GwNode *terrain_set;
  guint terrain; /* a colour of that Wang set, or 0 to erase */

  GwRegion *selection; /* NULL while nothing is selected; set by gw_painting_select() */
  guint n_selections;  /* grows when that changes */
} GwPainting;

/* It lives as long as the session. */
GwPainting *gw_painting_get (GwLevelSession *session);
/* Takes `cells` over. They may be NULL, or reach beyond the map. */
void gw_painting_select (GwLevelSession *session, GwRegion *cells);

/* The present layer if it is a tile layer, or else NULL. */
const GwLayer *gw_painting_get_layer (GwLevelSession *session);
/* Whether there is one that can be edited. If not, it tells the designer why. */
gboolean gw_painting_check_layer (GwLevelSession *session);
/* Drops the cells that lie outside the map or the selection. */
void gw_painting_confine (GwLevelSession *session, GwRegion *cells);
/* Gives each cell of the present layer the tile that it carries. It needs a transaction. */
void gw_painting_apply (GwLevelSession *session, const GwRegion *tiles);
/* Makes a stamp of those cells of the present layer; NULL, with a word why, if they are too many.
 */
GwStamp *gw_painting_capture (GwLevelSession *session, const GwRegion *cells);

G_END_DECLS
