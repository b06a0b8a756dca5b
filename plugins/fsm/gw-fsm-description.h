/* SCXML as the editor sees it. */

#pragma once

#include <gridwit/description.h>

G_BEGIN_DECLS

extern const GwDescription gw_fsm_description;

G_END_DECLS
