/* The names of an evolution's parts, which its fitness uses. */

#pragma once

#include "kit/forms/gw-node-form.h"
#include "kit/gw-name-offer.h"

G_BEGIN_DECLS

/* A file's name up to its first dot. */
char *gw_evolve_get_stem (const char *path);
/* An edit: adds an element with a free name that is like `stem`. */
GwNode *gw_evolve_add_named (GwNode *root, const char *element, const char *stem);

/* With these the fitness follows a new name. */
extern const GwNaming gw_evolve_namings[];
gboolean gw_evolve_offer_names (GwNameOffer *offer, const GwSite *site, const char *before);

G_END_DECLS
