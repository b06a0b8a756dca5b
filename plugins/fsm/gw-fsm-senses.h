/* The senses that only charts have. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* Up to one with no name. */
extern const GwFunction gw_fsm_event_senses[];

/* Adds those, and In(). */
void gw_fsm_add_senses (GwScope *scope);

G_END_DECLS
