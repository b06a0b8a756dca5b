/* Two sets of tabs, side by side. A side with no tabs takes no room.
 *
 * Signals:
 *   current-changed ()         another page was clicked, focused or picked, or none is left
 *   closed (GwPage *)          its tab is gone
 */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

typedef enum
{
  GW_SIDE_LEFT,
  GW_SIDE_RIGHT,
  GW_N_SIDES,
} GwSide;

#define GW_TYPE_PANES (gw_panes_get_type ())
G_DECLARE_FINAL_TYPE (GwPanes, gw_panes, GW, PANES, AdwBin)

/* Adds a tab for the file at `path`, and shows it. */
void gw_panes_add (GwPanes *self, GwPage *page, const char *path, GwSide side);
/* Its file has moved. This counts as a change of the current page. */
void gw_panes_set_path (GwPanes *self, GwPage *page, const char *path);
void gw_panes_close (GwPanes *self, GwPage *page);
void gw_panes_move (GwPanes *self, GwPage *page, GwSide side);
/* Brings it to the front of its side. */
void gw_panes_show (GwPanes *self, GwPage *page);

/* The page last used, or NULL while there is none. */
GwPage *gw_panes_get_current (GwPanes *self);
void gw_panes_set_current (GwPanes *self, GwPage *page);
/* All GwPages: the current one, the other one in view, then the rest. */
GPtrArray *gw_panes_list (GwPanes *self);
/* The GwPages of one side, in the order of their tabs. */
GPtrArray *gw_panes_list_side (GwPanes *self, GwSide side);
GwPage *gw_panes_find (GwPanes *self, const char *path);
gboolean gw_panes_is_shown (GwPanes *self, GwPage *page);
GwSide gw_panes_get_side (GwPanes *self, GwPage *page);
GwSide gw_panes_get_other_side (GwPanes *self, GwPage *page);
const char *gw_panes_get_path (GwPage *page);

/* Brings the tabs' modified marks up to date. */
void gw_panes_refresh (GwPanes *self);

G_END_DECLS
