/* An entry for a breakpoint's condition, which completes and checks names as they are typed.
 *
 * Signals:
 *   entered (const char *)  Enter was pressed on a good condition, or on none
 */

#pragma once

#include "editor/gw-project-list.h"

G_BEGIN_DECLS

#define GW_TYPE_CONDITION_ENTRY (gw_condition_entry_get_type ())
G_DECLARE_FINAL_TYPE (GwConditionEntry, gw_condition_entry, GW, CONDITION_ENTRY, GtkBox)

/* The entry itself gets that name, and the label of its problem that and "-problem". It offers the
 * names that the behaviour of `node` has, or for NULL those of the watched agent. */
GtkWidget *gw_condition_entry_new (GwWorkspace *workspace,
                                   GwProjectList *files,
                                   GwNode *node,
                                   const char *name,
                                   const char *placeholder);
GtkEditable *gw_condition_entry_get_editable (GwConditionEntry *self);
/* As Enter does. */
void gw_condition_entry_finish (GwConditionEntry *self);
/* Shown while nothing else is wrong; or NULL. */
void gw_condition_entry_warn (GwConditionEntry *self, const char *warning);

G_END_DECLS
