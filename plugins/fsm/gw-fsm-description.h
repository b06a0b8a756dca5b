/* SCXML as the editor sees it. */

#pragma once

#include <gridwit/description.h>

G_BEGIN_DECLS

extern const GwDescription gw_fsm_description;

/* What the editor calls an element, and one of its attributes; for messages. */
const char *gw_fsm_get_kind_label (const GwNode *node);
const char *gw_fsm_get_field_label (const GwNode *node, const char *attribute);

G_END_DECLS
