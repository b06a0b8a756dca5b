/* A button that lists the flags that are set, and opens tick boxes to change them.
 *
 * Signals:
 *   changed (const char *value)
 */

#pragma once

#include <adwaita.h>
#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_TYPE_FLAGS_BUTTON (gw_flags_button_get_type ())
G_DECLARE_FINAL_TYPE (GwFlagsButton, gw_flags_button, GW, FLAGS_BUTTON, AdwBin)

/* The flags are the labels of `choices`. The value is their names parted by commas or, with
 * `as_bits`, a number. Whatever else it holds is kept. */
GtkWidget *gw_flags_button_new (const GwChoice *choices, gboolean as_bits);
void gw_flags_button_set_value (GwFlagsButton *self, const char *value);

G_END_DECLS
