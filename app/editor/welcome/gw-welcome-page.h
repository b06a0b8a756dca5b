/* What a window with no project shows: ways to begin, the recent projects, and the examples. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define GW_TYPE_WELCOME_PAGE (gw_welcome_page_get_type ())
G_DECLARE_FINAL_TYPE (GwWelcomePage, gw_welcome_page, GW, WELCOME_PAGE, GtkBox)

GtkWidget *gw_welcome_page_new (void);
/* Lists the recent projects again, if they have changed. */
void gw_welcome_page_refresh (GwWelcomePage *self);

G_END_DECLS
