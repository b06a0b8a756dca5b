/* The page of an evolution: what it says, and how its run goes. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_EVOLVE_PAGE (gw_evolve_page_get_type ())
G_DECLARE_FINAL_TYPE (GwEvolvePage, gw_evolve_page, GW, EVOLVE_PAGE, GwPage)

GwPage *gw_evolve_page_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
