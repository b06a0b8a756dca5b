/* What the files of the sheet share. */

#pragma once

#include "gw-sheet.h"

G_BEGIN_DECLS

struct _GwSheet
{
  GtkWidget parent_instance;

  GwTilesetModel *model;
  gboolean roomy;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  double chosen_zoom;            /* 0 to fit */

  double zoom;
  int columns; /* 0 if there is nothing to show */
  int rows;
  int slot_width;
  int slot_height;

  GwSheetStroke stroke;
  gboolean stroking;
  GwPoint pointer; /* in the widget */
  GwPoint reached; /* by the stroke */
  GwCell cursor;
};

/* gw-sheet.c */
int gw_sheet_get_id (GwSheet *self, GwCell slot);
GwBox gw_sheet_get_slot (GwSheet *self, GwCell slot);
void gw_sheet_show_slot (GwSheet *self, GwCell slot);
/* Keeps what is at `centre`, in the widget, where it is. */
void gw_sheet_zoom_at (GwSheet *self, int steps, GwPoint centre);

/* gw-sheet-input.c */
void gw_sheet_init_input (GwSheet *self);

G_END_DECLS
