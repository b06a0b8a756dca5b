/* The tab of a script.
 * Its query() knows "cursor", as LINE:COLUMN, "selection", "marks" and "lit-lines". */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_SCRIPT_PAGE (gw_script_page_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptPage, gw_script_page, GW, SCRIPT_PAGE, GwPage)

GwPage *gw_script_page_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
