/* How an editor module adds its format's own names to completion and to pick lists. */

#pragma once

#include "kit/forms/gw-suggestions.h"

G_BEGIN_DECLS

typedef struct GwNameOffer GwNameOffer;

/* `before` is the text up to the word that is being typed, or NULL for a pick list. Returns TRUE if
 * only its own names can stand there; otherwise the usual ones follow. */
typedef gboolean (*GwNameOfferFunc) (GwNameOffer *offer, const GwSite *site, const char *before);

/* `group` must be static. The rest are as in a GwSuggestion. */
void gw_name_offer_add (GwNameOffer *offer,
                        const char *group,
                        const char *name,
                        const char *value,
                        const char *explanation);
void gw_name_offer_add_function (GwNameOffer *offer, const char *group, const GwFunction *function);
/* What has been added so far is worth showing before anything is typed. */
void gw_name_offer_expect (GwNameOffer *offer);

G_END_DECLS
