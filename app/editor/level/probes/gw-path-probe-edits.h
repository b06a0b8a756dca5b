/* Edits of a level page's probes. Each is an undo step, or tells the designer why it cannot be. */

#pragma once

#include "gw-path-probes.h"

G_BEGIN_DECLS

/* Whether that probe can be changed, or for NULL, whether one can be added. */
gboolean gw_path_probe_may_edit (GwLevelSession *session, const GwLevelProbe *probe);

/* These show and select the new one. The second puts its ends far apart within `area`, on cells
 * that a path joins. */
void gw_path_probe_add (GwLevelSession *session, GwCell from, GwCell to);
void gw_path_probe_add_within (GwLevelSession *session, const GwRect *area);

void gw_path_probe_move (GwLevelSession *session, GwNode *node, GwCell from, GwCell to);
void gw_path_probe_set_visible (GwLevelSession *session, GwNode *node, gboolean visible);
void gw_path_probe_remove (GwLevelSession *session, GwNode *node);

/* For the caller's transaction. */
void gw_level_probe_set_ends (const GwLevelProbe *probe, GwCell from, GwCell to);

G_END_DECLS
