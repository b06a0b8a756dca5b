/* The tab of a file that cannot be edited, saying why. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_NOTICE_PAGE (gw_notice_page_get_type ())
G_DECLARE_FINAL_TYPE (GwNoticePage, gw_notice_page, GW, NOTICE_PAGE, GwPage)

/* It has no document. The texts are plain; its query() knows "notice". */
GwPage *gw_notice_page_new (GwWorkspace *workspace,
                            const char *icon_name,
                            const char *title,
                            const char *explanation);

G_END_DECLS
