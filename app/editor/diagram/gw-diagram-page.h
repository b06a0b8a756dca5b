/* The tab that edits any described behaviour as a diagram. */

#pragma once

#include "kit/gw-diagram-addin.h"
#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_DIAGRAM_PAGE (gw_diagram_page_get_type ())
G_DECLARE_FINAL_TYPE (GwDiagramPage, gw_diagram_page, GW, DIAGRAM_PAGE, GwPage)

/* `addin` may be NULL. */
GwPage *
gw_diagram_page_new (GwWorkspace *workspace, GwDocument *document, GwDiagramAddinFunc addin);

G_END_DECLS
