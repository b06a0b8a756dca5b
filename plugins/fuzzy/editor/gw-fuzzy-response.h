/* An output's samples over two inputs, taken coarsely first and a few at a time, and their picture.
 */

#pragma once

#include "gw-fuzzy-axes.h"

G_BEGIN_DECLS

#define GW_FUZZY_RESPONSE_SIDE 128

typedef struct
{
  GwFuzzyAxes *axes;
  /* From the bottom row up: the value, or the strongest term's position; NAN where no rule fires.
   */
  double samples[GW_FUZZY_RESPONSE_SIDE][GW_FUZZY_RESPONSE_SIDE];
  /* Where the columns and the rows are sampled, as shares of the ranges. */
  double across[GW_FUZZY_RESPONSE_SIDE];
  double upright[GW_FUZZY_RESPONSE_SIDE];
  guint stride; /* of the pass under way, or 0 when all is done */
  guint next;
} GwFuzzyResponse;

/* These need axes with an output and at least one input. */

void gw_fuzzy_response_restart (GwFuzzyResponse *response);
/* Samples for a part of a frame's time. FALSE when there is no more to do. */
gboolean gw_fuzzy_response_refine (GwFuzzyResponse *response);
/* The share of the samples for which no rule fires. */
double gw_fuzzy_response_get_gaps (const GwFuzzyResponse *response);
/* The system as evaluated at one such sample, until the axes evaluate again; or NULL. */
const GwFuzzyResult *gw_fuzzy_response_find_gap (const GwFuzzyResponse *response);

/* Where in `widget` the samples are drawn. */
graphene_rect_t gw_fuzzy_response_get_box (GtkWidget *widget);
/* With its axes, its legend and a marker at the inputs. */
void gw_fuzzy_response_draw (const GwFuzzyResponse *response, GtkWidget *widget, cairo_t *cr);

G_END_DECLS
