/* Chooses a place in the editor that is worth a click. */

#pragma once

#include "gw-gui.h"

G_BEGIN_DECLS

typedef struct
{
  char zone[8];  /* page, panel, window, or front for dialogs and popovers */
  char kind[8];  /* canvas, text, slider, row or button */
  char name[80]; /* for people */
  guint64 surface;
  int x;
  int y;
  int width;
  int height;
} GwSpot;

/* The GwSpots of all controls in view. */
GArray *gw_aim_list (GwGui *gui);
/* Whether a dialog or a popover is open. */
gboolean gw_aim_has_front (const GArray *spots);
/* FALSE if there is none. The same `dice` mostly give the same spot, whichever others have come or
 * gone, so that a toast that lingers does not change the rest of a run. */
gboolean gw_aim_choose (const GArray *spots, guint32 dice, GwSpot *spot);
/* Narrows a canvas to a node, an arrow or an object on it, if one is found. */
void gw_aim_at_drawn (GwGui *gui, GRand *rand, const GPtrArray *words, GwSpot *spot);

G_END_DECLS
