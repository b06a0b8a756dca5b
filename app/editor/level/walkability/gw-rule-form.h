/* The fields of one walkability rule, with lists of what the map offers for each.
 *
 * Signals:
 *   edited (const char *attribute, const char *value)  "" removes the attribute
 */

#pragma once

#include "editor/level/gw-level-session.h"
#include "level/grid/gw-rules.h"

G_BEGIN_DECLS

#define GW_TYPE_RULE_FORM (gw_rule_form_get_type ())
G_DECLARE_FINAL_TYPE (GwRuleForm, gw_rule_form, GW, RULE_FORM, GtkGrid)

GwRuleForm *gw_rule_form_new (GwLevelSession *session);
/* The rule must last until the next call. NULL shows none. */
void gw_rule_form_show (GwRuleForm *self, const GwRule *rule);

G_END_DECLS
