/* The tab that counts a recording's rows by action, and shows the key for each. */

#pragma once

#include "kit/gw-workspace.h"
#include "play/gw-examples.h"

G_BEGIN_DECLS

#define GW_TYPE_EXAMPLES_PANEL (gw_examples_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwExamplesPanel, gw_examples_panel, GW, EXAMPLES_PANEL, AdwBin)

GwExamplesPanel *gw_examples_panel_new (void);
GtkWidget *gw_examples_panel_get_toolbar (GwExamplesPanel *self);

/* Back to how it starts. */
void gw_examples_panel_clear (GwExamplesPanel *self);
/* Call it whenever they change, and clear it before showing others. */
void gw_examples_panel_show (GwExamplesPanel *self,
                             GwContext *context,
                             const GwExamples *examples,
                             const char *summary,
                             gboolean is_recording);

G_END_DECLS
