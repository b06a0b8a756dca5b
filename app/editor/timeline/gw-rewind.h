/* What the timeline keeps of a run, beside the journal: trails, and the chosen plots.
 *
 * Signals:
 *   changed ()   a plot has come or gone, or more of one is filled in
 */

#pragma once

#include "kit/gw-workspace.h"
#include "play/gw-sampler.h"
#include "play/gw-trails.h"

G_BEGIN_DECLS

#define GW_TYPE_REWIND (gw_rewind_get_type ())
G_DECLARE_FINAL_TYPE (GwRewind, gw_rewind, GW, REWIND, GObject)

/* The workspace owns it. Ask for it before the first run. */
GwRewind *gw_workspace_get_rewind (GwWorkspace *workspace);

/* NULL before the first run. */
const GwTrails *gw_rewind_get_trails (GwRewind *self);

/* It comes back in the next run, if that starts with such an object and variable. */
typedef struct
{
  GwObjectId object; /* 0 for a shared variable */
  char *owner;       /* that object's label, or NULL */
  char *name;
  char *title; /* "guard: health" */
  gboolean is_boolean;
  GwSampler *sampler;
} GwChosenPlot;

/* By object. */
const GPtrArray *gw_rewind_list_plots (GwRewind *self);
const GwChosenPlot *gw_rewind_find_plot (GwRewind *self, GwObjectId object, const char *name);
/* Adds or removes one, during a run. If it cannot be added, it tells the designer why. */
void gw_rewind_toggle_plot (GwRewind *self, GwObjectId object, const char *name);

/* NAN if it had no value at that tick, or that is not filled in yet. */
double gw_chosen_plot_get (const GwChosenPlot *plot, guint64 tick);
char *gw_chosen_plot_describe (const GwChosenPlot *plot, double value);

G_END_DECLS
