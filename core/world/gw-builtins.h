/* The senses and actions that every behaviour has. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* A scope with all of them, and nothing of a plugin's or a project's. */
GwScope *gw_scope_new_built_in (GwContext *context);
/* Walking, waiting, turning and following the keys. */
void gw_scope_add_movements (GwScope *scope);
/* With the effects that go with them, and the means to name objects. */
void gw_scope_add_senses (GwScope *scope);

G_END_DECLS
