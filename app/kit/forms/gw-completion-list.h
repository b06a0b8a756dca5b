/* The popover of a GwCompletion.
 *
 * Signals:
 *   picked ()  a row was clicked, and is now the chosen one
 */

#pragma once

#include "kit/forms/gw-suggestions.h"

G_BEGIN_DECLS

#define GW_TYPE_COMPLETION_LIST (gw_completion_list_get_type ())
G_DECLARE_FINAL_TYPE (GwCompletionList, gw_completion_list, GW, COMPLETION_LIST, GtkPopover)

GwCompletionList *gw_completion_list_new (void);
/* Shows as many of the GwSuggestions as fit, with none chosen. */
void gw_completion_list_fill (GwCompletionList *self, const GPtrArray *suggestions);
/* Its index, or -1. */
int gw_completion_list_get_chosen (GwCompletionList *self);
/* Chooses the next row or, for -1, the one before; it goes round. */
void gw_completion_list_step (GwCompletionList *self, int step);

G_END_DECLS
