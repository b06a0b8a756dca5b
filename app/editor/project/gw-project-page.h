/* The page that edits gridwit.xml. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_PROJECT_PAGE (gw_project_page_get_type ())
G_DECLARE_FINAL_TYPE (GwProjectPage, gw_project_page, GW, PROJECT_PAGE, GwPage)

/* `project` is the workspace's own. */
GwPage *gw_project_page_new (GwWorkspace *workspace, GwDocument *project);

G_END_DECLS
