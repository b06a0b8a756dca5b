/* What the pick list of an attribute offers. */

#pragma once

#include "kit/gw-field.h"

G_BEGIN_DECLS

gboolean gw_attribute_has_suggestions (const GwAttributeSpec *attribute);
/* Calls gw_field_suggest() for each value that suits the attribute of `node`. */
void gw_suggest_for_attribute (GwField *field, const GwAttributeSpec *attribute, GwNode *node);

G_END_DECLS
