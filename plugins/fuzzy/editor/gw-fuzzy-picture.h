/* How a variable's plot is laid out and drawn. */

#pragma once

#include "gw-fuzzy-trial.h"

G_BEGIN_DECLS

/* It is good until the system is next rebuilt. */
typedef struct
{
  GtkWidget *widget;
  const GwFuzzyResult *result;
  const GwFuzzyVariable *variable;
  const GwFuzzyTerm *selected; /* one of the variable's, or NULL */
  gboolean is_live;
  double low; /* the values at the two sides */
  double high;
  double left; /* the rest are pixels */
  double right;
  double top;
  double bottom;
} GwFuzzyPicture;

/* FALSE if the system leaves that variable out. */
gboolean
gw_fuzzy_picture_init (GwFuzzyPicture *self, GtkWidget *widget, GwFuzzyTrial *trial, GwNode *node);
/* From a value and a degree to pixels, kept within the frame; and back. */
GwPoint gw_fuzzy_picture_to_pixels (const GwFuzzyPicture *self, GwPoint place);
GwPoint gw_fuzzy_picture_from_pixels (const GwFuzzyPicture *self, GwPoint pixel);
/* A new array of a box for each term's label; one that found no room has no width. */
graphene_rect_t *gw_fuzzy_picture_place_labels (const GwFuzzyPicture *self);
/* The term whose label or curve is at that pixel, or else one that it lies under; or NULL. */
const GwFuzzyTerm *gw_fuzzy_picture_pick (const GwFuzzyPicture *self, GwPoint pixel);
/* `handle` is the selected term's that stands out, or -1. */
void gw_fuzzy_picture_draw (const GwFuzzyPicture *self, cairo_t *cr, int handle);

G_END_DECLS
