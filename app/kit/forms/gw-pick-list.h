/* A popover with values to pick from, and a search when there are many.
 *
 * Signals:
 *   picked (const char *value)  after it has closed
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GW_TYPE_PICK_LIST (gw_pick_list_get_type ())
G_DECLARE_FINAL_TYPE (GwPickList, gw_pick_list, GW, PICK_LIST, GtkPopover)

GtkWidget *gw_pick_list_new (void);
void gw_pick_list_clear (GwPickList *self);
/* What is added next goes under that title, or under none for NULL. It must outlive the rows. */
void gw_pick_list_set_group (GwPickList *self, const char *title);
/* `explanation` may be NULL. */
void gw_pick_list_add (GwPickList *self, const char *value, const char *explanation);

G_END_DECLS
