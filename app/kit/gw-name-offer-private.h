/* A list of suggestions in the making, and the names that can be added to it. */

#pragma once

#include "expr/gw-scope.h"
#include "kit/gw-name-offer.h"
#include "project/gw-name-uses.h"

G_BEGIN_DECLS

#define GW_OFFER_SENSES (1 << GW_FUNCTION_SENSE)
#define GW_OFFER_EFFECTS (1 << GW_FUNCTION_EFFECT)
#define GW_OFFER_ACTIONS (1 << GW_FUNCTION_ACTION)

struct GwNameOffer
{
  const GwSite *site;
  GwDocument *document;
  const GwDescription *description;
  GwScope *scope;
  GPtrArray *suggestions;
  GHashTable *values;
  const char *group; /* of what is added next */
  gboolean is_plain; /* texts go without quotes, and variables in braces */
  guint n_expected;
};

typedef enum
{
  GW_QUOTE_NEVER,
  GW_QUOTE_IF_NEEDED,
  GW_QUOTE_ALWAYS,
} GwQuoting;

GwNameOffer gw_name_offer_begin (const GwSite *site);
/* Returns its GwSuggestions. */
GPtrArray *gw_name_offer_end (GwNameOffer *offer);

void gw_name_offer_add_name (GwNameOffer *offer,
                             const char *name,
                             GwQuoting quoting,
                             const char *explanation);
/* `kinds` is any of GW_OFFER_SENSES, GW_OFFER_EFFECTS and GW_OFFER_ACTIONS. */
void gw_name_offer_add_functions (GwNameOffer *offer, guint kinds);
/* GW_TYPE_NONE stands for any. */
void gw_name_offer_add_variables (GwNameOffer *offer, GwType type);
/* The project's other behaviours, as references or as calls that run them. */
void gw_name_offer_add_behaviours (GwNameOffer *offer, GwQuoting quoting, gboolean as_calls);
/* The ids below `top`, each after `prefix`. With no `explanation` they are told by their kinds. */
void gw_name_offer_add_ids (GwNameOffer *offer,
                            GwNode *top,
                            const char *prefix,
                            GwQuoting quoting,
                            const char *explanation);
void gw_name_offer_add_objects (GwNameOffer *offer);
void gw_name_offer_add_events (GwNameOffer *offer);
/* Returns whether anything else would be unusual there. `parameter` may be NULL. */
gboolean
gw_name_offer_add_arguments (GwNameOffer *offer, GwNameKind kind, const GwParameter *parameter);

G_END_DECLS
