/* A field for each parameter of the call that an action makes.
 *
 * Signals:
 *   changed (const char *call)  the whole call, with an argument changed
 *   finished ()
 */

#pragma once

#include "kit/forms/gw-suggestions.h"

G_BEGIN_DECLS

#define GW_TYPE_ARGUMENTS (gw_arguments_get_type ())
G_DECLARE_FINAL_TYPE (GwArguments, gw_arguments, GW, ARGUMENTS, GtkBox)

/* Copies `site`, that of a GW_ATTRIBUTE_ACTION. */
GtkWidget *gw_arguments_new (const GwSite *site);
/* Shows the action's present call; nothing, if that is of no known function. */
void gw_arguments_refresh (GwArguments *self);

G_END_DECLS
