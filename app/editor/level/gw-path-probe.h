/* Two markers and the cheapest path between them, which follows every edit while it is shown.
 *
 * Properties: "visible", and "moves" (4 or 8). A moved marker emits "changed". */

#pragma once

#include "gw-level-view.h"

G_BEGIN_DECLS

typedef enum
{
  GW_MARKER_START,
  GW_MARKER_GOAL,
  GW_N_MARKERS,
} GwMarker;

#define GW_TYPE_PATH_PROBE (gw_path_probe_get_type ())
G_DECLARE_FINAL_TYPE (GwPathProbe, gw_path_probe, GW, PATH_PROBE, GObject)

GwPathProbe *gw_path_probe_new (GwLevelSession *session);

/* FALSE while a preview plays, and on a map that has no paths. */
gboolean gw_path_probe_get_visible (GwPathProbe *self);
/* Tells the designer why there can be no path now, if that is so, and returns whether it did. */
gboolean gw_path_probe_tell_refusal (GwPathProbe *self);
/* The first time, the markers are put far apart on open cells of `area` that a path joins. */
void gw_path_probe_show (GwPathProbe *self, const GwRect *area);

GwCell gw_path_probe_get_marker (GwPathProbe *self, GwMarker marker);
/* The cost is then shown beside that marker. */
void gw_path_probe_set_marker (GwPathProbe *self, GwMarker marker, GwCell cell);

/* With at most two decimals; NULL if there is no path. */
char *gw_path_probe_format_cost (GwPathProbe *self);
void gw_path_probe_draw (GwPathProbe *self, const GwLevelView *view);

G_END_DECLS
