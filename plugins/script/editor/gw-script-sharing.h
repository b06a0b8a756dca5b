/* Whether a script's senses and actions serve the whole project. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* "share", with a boolean state that edits the project file and follows it. */
GAction *gw_script_sharing_action_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
