/* What a map offers for the fields of a rule. */

#pragma once

#include "kit/forms/gw-field.h"
#include "level/grid/gw-rules.h"

G_BEGIN_DECLS

/* Fills the pick list of the field for one of the rule's attributes. */
void
gw_rule_suggest (GwField *field, const GwLevel *level, const GwRule *rule, const char *attribute);

G_END_DECLS
