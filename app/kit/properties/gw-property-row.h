/* The row that shows one entry of a list of properties. Its buttons activate "properties.toggle",
 * "properties.rename" and "properties.remove" with the entry's key. */

#pragma once

#include "kit/properties/gw-field-row.h"
#include "kit/properties/gw-property-list.h"

G_BEGIN_DECLS

GwFieldRow *gw_property_row_new (const GwPropertyScope *scope, const GwPropertyEntry *entry);
/* Appends a text that is the same for two entries only if one row would serve both. */
void gw_property_row_describe (const GwPropertyScope *scope,
                               const GwPropertyEntry *entry,
                               GString *text);
void gw_property_row_update (GwFieldRow *row, const GwPropertyEntry *entry);

G_END_DECLS
