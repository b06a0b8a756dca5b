/* The senses that only charts have. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* Adds In(). */
void gw_fsm_add_senses (GwScope *scope);

G_END_DECLS
