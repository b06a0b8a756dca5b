/* The page of a .tx: its sprites and its uses, with its values in the inspector. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_TEMPLATE_PAGE (gw_template_page_get_type ())
G_DECLARE_FINAL_TYPE (GwTemplatePage, gw_template_page, GW, TEMPLATE_PAGE, GwPage)

/* gw_level_load_template() must accept the document. */
GwPage *gw_template_page_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
