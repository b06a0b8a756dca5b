/* The ruler, the agents' bands and the plots of a run, for a GtkScrolledWindow. */

#pragma once

#include "gw-seeker.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_TIMELINE_VIEW (gw_timeline_view_get_type ())
G_DECLARE_FINAL_TYPE (GwTimelineView, gw_timeline_view, GW, TIMELINE_VIEW, GtkWidget)

GwTimelineView *gw_timeline_view_new (GwWorkspace *workspace, GwSeeker *seeker);
/* Its commands, which it knows as "timeline". */
GActionGroup *gw_timeline_view_get_actions (GwTimelineView *self);
/* Scrolls to a plot, if there is one. */
void gw_timeline_view_show_plot (GwTimelineView *self, GwObjectId object, const char *name);

/* "2.50 s", or "1:02.50". */
char *gw_describe_duration (double seconds);

/* For tests. The targets are:
 *
 *   tick:N              on the ruler; exact while a tick is a pixel wide or more
 *   mark:N              where a mark of that tick would be
 *   name:AGENT          at the head of its row
 *   band:AGENT:STATE    the middle of its first band with that label
 *   plot:TITLE          a plot, such as "plot:guard: health"
 *   unplot:TITLE        the button that removes it
 *
 * and the facts:
 *
 *   bands:AGENT         "0 Idle|30 Chase"
 *   band-label:AGENT    the name that fits on its band at the present tick
 *   old-bands:AGENT     "30-44 Chase": the previous run's, where they differ
 *   plots               "guard: health = 20|score = 7", at the present tick
 *   marks               "12 input|40 edit|55 hit"
 *   first-tick, last-tick, ticks-in-view ("0-450"), rows-in-view (their names, parted by "|")
 *   timeline-tip        what the tooltip says where the pointer is */
GtkWidget *
gw_timeline_view_locate (GwTimelineView *self, const char *target, graphene_rect_t *bounds);
char *gw_timeline_view_query (GwTimelineView *self, const char *name);

G_END_DECLS
