/* Indents the line after one that opens a block, and takes the line that closes it back out. */

#pragma once

#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_INDENTER (gw_script_indenter_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptIndenter, gw_script_indenter, GW, SCRIPT_INDENTER, GObject)

GtkSourceIndenter *gw_script_indenter_new (void);

G_END_DECLS
