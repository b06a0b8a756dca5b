/* The names that a planning problem declares: changing them with their uses, and offering them. */

#pragma once

#include "kit/forms/gw-node-form.h"
#include "kit/gw-name-offer.h"

G_BEGIN_DECLS

/* For the inspector: names, a set's values, and types. */
extern const GwNaming gw_planner_namings[];

/* The words of a list, which may be NULL. */
GStrv gw_planner_split_words (const char *list);
/* The child `element` of `parent` with that name, or NULL. */
GwNode *gw_planner_find_named (const GwNode *parent, const char *element, const char *name);
/* `stem` and the lowest number that no such child has. */
char *gw_planner_make_free_name (const GwNode *parent, const char *element, const char *stem);
/* A set's value as it is written in an expression of `node`: in quotes if it has to be. */
char *gw_planner_spell_value (const GwNode *node, const char *value);

/* Whether that attribute is an expression on the agent and its world, and not on the facts. */
gboolean gw_planner_speaks_of_agent (const char *attribute);

gboolean gw_planner_offer_names (GwNameOffer *offer, const GwSite *site, const char *before);

G_END_DECLS
