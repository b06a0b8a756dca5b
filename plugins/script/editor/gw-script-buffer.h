/* The text of a document, highlighted. It has no undo of its own: what is typed goes into the
 * document through the history, and what else changes the document shows here.
 *
 * Signals:
 *   reloaded (GtkTextIter *)   the document changed from outside, up to that place
 */

#pragma once

#include <gtksourceview/gtksource.h>

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_BUFFER (gw_script_buffer_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptBuffer, gw_script_buffer, GW, SCRIPT_BUFFER, GtkSourceBuffer)

GwScriptBuffer *gw_script_buffer_new (GwWorkspace *workspace, GwDocument *document);

/* Names the undo step of the user action that is under way, or of the next. */
void gw_script_buffer_name_step (GwScriptBuffer *self, const char *name);
/* Whether what is typed there would be code, rather than part of a comment or a string. */
gboolean gw_script_buffer_is_code (GwScriptBuffer *self, const GtkTextIter *place);

G_END_DECLS
