/* The tab of a fuzzy system.
 *
 * Its locate() knows the name of a variable, a slash, and what gw_fuzzy_plot_locate() knows.
 * Its query() knows "strengths" and "lit-rules". */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_PAGE (gw_fuzzy_page_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyPage, gw_fuzzy_page, GW, FUZZY_PAGE, GwPage)

GwPage *gw_fuzzy_page_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
