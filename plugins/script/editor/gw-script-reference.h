/* The panel that lists what a script can use, under the switch for the action "script.share".
 *
 * Signals:
 *   picked (GwScriptName *)
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_REFERENCE (gw_script_reference_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptReference, gw_script_reference, GW, SCRIPT_REFERENCE, AdwBin)

GtkWidget *gw_script_reference_new (void);
/* GwScriptNames, in the order of their kinds. Those with no summary are left out. */
void gw_script_reference_show (GwScriptReference *self, const GPtrArray *names);

G_END_DECLS
