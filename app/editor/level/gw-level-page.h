/* The tab that edits a level. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_LEVEL_PAGE (gw_level_page_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelPage, gw_level_page, GW, LEVEL_PAGE, GwPage)

GwPage *gw_level_page_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
