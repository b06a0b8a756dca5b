/* Pick lists and completion for the fields that name things in a scenario's level. */

#pragma once

#include "kit/forms/gw-field.h"

G_BEGIN_DECLS

typedef enum
{
  GW_OFFER_OBJECTS,
  GW_OFFER_GROUPS, /* names and classes */
  GW_OFFER_STATES, /* these four, of the subject */
  GW_OFFER_EVENTS,
  GW_OFFER_VARIABLES,
  GW_OFFER_CONDITION,
} GwOfferKind;

/* Any member may be NULL. */
typedef struct
{
  const char *level_path;
  const GwPoint *place; /* of the player */
  const char *subject;
} GwNameSource;

typedef GwNameSource (*GwNameSourceFunc) (gpointer user_data);

/* The level is read each time that the designer comes to the field. */
void gw_field_offer_level_names (GwField *field,
                                 GwWorkspace *workspace,
                                 GwOfferKind kind,
                                 GwNameSourceFunc func,
                                 gpointer user_data);

G_END_DECLS
