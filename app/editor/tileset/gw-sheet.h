/* The tiles of a tileset, laid out as on its image, with the selected ones framed. It goes in a
 * scrolled window. What a click or a key does is up to its owner.
 *
 * Signals:
 *   decorate (const GwSheetMark *)  a tile has been drawn
 *   stroke (const GwSheetStroke *)
 */

#pragma once

#include "gw-tileset-model.h"

G_BEGIN_DECLS

#define GW_NO_TILE (-1)

typedef struct
{
  cairo_t *cr;
  GtkWidget *sheet;
  GwTile tile;
  GwBox slot;
  GwBox picture; /* within the slot: a collection's tiles do not fill theirs */
} GwSheetMark;

typedef struct
{
  GwCell slot;    /* the nearest */
  int id;         /* GW_NO_TILE outside the tiles */
  GwPoint within; /* the slot, from 0 to 1 */
} GwSheetSpot;

typedef enum
{
  GW_STROKE_HOVER,
  GW_STROKE_STEP, /* an arrow key moved the cursor */
  GW_STROKE_BEGIN,
  GW_STROKE_MOVE, /* several times in each tile, however fast the pointer */
  GW_STROKE_END,
  GW_STROKE_CANCEL,
} GwStrokePhase;

typedef struct
{
  GwStrokePhase phase;
  GwSheetSpot start; /* with Shift, that of the stroke before */
  GwSheetSpot spot;
  GdkModifierType modifiers;
  gboolean erases; /* the right button, or Delete */
  gboolean by_key;
} GwSheetStroke;

#define GW_TYPE_SHEET (gw_sheet_get_type ())
G_DECLARE_FINAL_TYPE (GwSheet, gw_sheet, GW, SHEET, GtkWidget)

/* A `roomy` sheet has a border and a grid, and fits its height as well as its width. */
GwSheet *gw_sheet_new (GwTilesetModel *model, gboolean roomy);

/* Some steps in or out, or for 0 back to fitting. */
void gw_sheet_zoom (GwSheet *self, int steps);
double gw_sheet_get_zoom (GwSheet *self);

/* The int id, or GW_NO_TILE, of each slot that the stroke spans, row by row. */
GArray *gw_sheet_list_span (GwSheet *self, const GwSheetStroke *stroke, int *width);
/* Scrolls to a tile, and gives its bounds. FALSE if there is no such tile. */
gboolean gw_sheet_scroll_to (GwSheet *self, guint id, graphene_rect_t *bounds);

G_END_DECLS
