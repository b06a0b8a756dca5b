/* What the tour checks wherever it stops. */

#pragma once

#include "gw-gui.h"
#include "gw-wording.h"

G_BEGIN_DECLS

#define TOUR_WIDTH 1280
#define TOUR_HEIGHT 720

typedef struct
{
  GwGui *gui;
  GwWording *wording;
  gboolean is_translated;
  const char *drawn_text; /* the file that drawn-text.c adds to */
  GHashTable *faults;     /* those told so far, so that each is told once */
  GHashTable *types;      /* the names of our widget types that were seen */
} GwInspection;

/* Tells each fault, and marks the test as failed. */
void gw_inspect_stop (const GwInspection *inspection, const char *stop);

G_END_DECLS
