/* The probes of a level page, each with a path that follows every edit.
 *
 * Properties: "show-probes", on the canvas, and "list-probes", below it. It emits "changed" when a
 * probe, a path or the selection does. */

#pragma once

#include "editor/level/gw-level-feature.h"
#include "level/gw-level-probe.h"

G_BEGIN_DECLS

/* Valid until the next "changed". */
typedef struct
{
  GwLevelProbe probe;
  guint32 colour;
  gboolean is_current; /* if not, the rest is from before the last edit */
  GwPath *path;        /* NULL until a search has ended, or if none can be made */
  const char *failure; /* for people; NULL if the path reaches the goal */
  gint64 microseconds; /* that the search took */
  guint turns;         /* of the main loop, over which that was spread */
} GwPathReading;

#define GW_TYPE_PATH_PROBES (gw_path_probes_get_type ())
G_DECLARE_FINAL_TYPE (GwPathProbes, gw_path_probes, GW, PATH_PROBES, GObject)

extern const GwLevelFeature gw_path_probes_feature;
extern const GwLevelFeature gw_path_probe_labels_feature;

/* The session's own. */
GwPathProbes *gw_path_probes_get (GwLevelSession *session);
/* No path is looked for while its page is out of sight. */
void gw_path_probes_set_in_sight (GwPathProbes *self, gboolean in_sight);

/* The GwPathReadings in document order, and then that of a new probe which is being tried. */
const GPtrArray *gw_path_probes_list (GwPathProbes *self);
/* That of the probe that `node` is part of, or NULL. */
const GwPathReading *gw_path_probes_find (GwPathProbes *self, const GwNode *node);
/* Whether it is on the canvas: none is while a preview plays. */
gboolean gw_path_probes_shows (GwPathProbes *self, const GwPathReading *reading);

/* NULL if there is none. */
const GwPathReading *gw_path_probes_get_selection (GwPathProbes *self);
gboolean gw_path_probes_get_selected (GwPathProbes *self, GwLevelProbe *probe);
/* Shows that <object> in the inspector. NULL selects none. */
void gw_path_probes_select (GwPathProbes *self, GwNode *node);

/* Gives a probe other ends without an edit, as during a drag. NULL stands for a new one. */
void gw_path_probes_try (GwPathProbes *self, GwNode *node, GwCell from, GwCell to);
void gw_path_probes_stop_trying (GwPathProbes *self);

/* With at most two decimals. */
char *gw_path_format_figure (double figure);

G_END_DECLS
