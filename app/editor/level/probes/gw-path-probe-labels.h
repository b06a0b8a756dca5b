/* The labels of probes on the canvas, each where it hides least. */

#pragma once

#include "gw-path-probes.h"

G_BEGIN_DECLS

/* Its name, with its cost or why it has none. */
char *gw_path_reading_make_label (const GwPathReading *reading);

/* For the GwPathReadings on show. `selected`, which may be NULL, has the first choice of place, and
 * a label even when it is out of sight. */
void gw_path_probes_draw_labels (const GwLevelView *view,
                                 const GPtrArray *shown,
                                 const GwPathReading *selected);

G_END_DECLS
