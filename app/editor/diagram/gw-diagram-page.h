/* The tab that edits any described behaviour as a diagram. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_DIAGRAM_PAGE (gw_diagram_page_get_type ())
G_DECLARE_FINAL_TYPE (GwDiagramPage, gw_diagram_page, GW, DIAGRAM_PAGE, GwPage)

GwPage *gw_diagram_page_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
