/* The page of a .csv. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_TABLE_PAGE (gw_table_page_get_type ())
G_DECLARE_FINAL_TYPE (GwTablePage, gw_table_page, GW, TABLE_PAGE, GwPage)

/* Opens the file. If it is not UTF-8, the page is a notice that asks for its encoding. */
GwPage *gw_table_page_open (GwWorkspace *workspace, const char *path, GError **error);

G_END_DECLS
