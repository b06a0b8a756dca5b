#pragma once

#include "gw-script-buffer.h"

G_BEGIN_DECLS

/* Makes the selected lines, or the cursor's, comments; or code again if they are all comments. */
void gw_script_toggle_comment (GwScriptBuffer *buffer);

G_END_DECLS
