/* Says why, on a behaviour's page during a run: the breakpoint that was hit, the step in view, or
 * the verdicts on its subject. It is visible only while it has something to say.
 *
 * Signals:
 *   changed ()  it says something else
 */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_WHY_CARD (gw_why_card_get_type ())
G_DECLARE_FINAL_TYPE (GwWhyCard, gw_why_card, GW, WHY_CARD, GtkBox)

GtkWidget *gw_why_card_new (GwWorkspace *workspace, GwDocument *document);
/* The node or edge to explain, or NULL. */
void gw_why_card_set_subject (GwWhyCard *self, GwNode *node);
/* Whether the designer wants the verdicts on the subject. A new subject is asked about. */
void gw_why_card_set_asked (GwWhyCard *self, gboolean is_asked);
/* Shows as many whole verdicts as fit in `height` when it is given `width`. The rest scroll. */
void gw_why_card_fit (GwWhyCard *self, int width, int height);
/* For the GwNode of each way that it has judged, whether that was taken. */
GHashTable *gw_why_card_get_ways (GwWhyCard *self);

G_END_DECLS
