/* The level page's side of plugins' add-ins: see kit/gw-level-addin.h. */

#pragma once

#include "gw-level-feature.h"
#include "gw-level-toolbox.h"
#include "kit/gw-page.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_addins_feature;

/* Lists their tools with the page's own. Call it before making a toolbox. */
void gw_level_addins_load (GwWorkspace *workspace);
/* Their bars go at the end of `rows`. */
void gw_level_addins_attach (GwPage *page,
                             GwLevelSession *session,
                             GwLevelCanvas *canvas,
                             GwLevelToolbox *toolbox,
                             GtkBox *rows);
/* They give way to an add-in's drawing, unless their own tool is in hand. */
gboolean gw_level_addins_hide_probes (GwLevelSession *session);

G_END_DECLS
