/* The senses and actions that every behaviour has. */

#pragma once

#include <gridwit/function.h>

G_BEGIN_DECLS

extern const GwFunctionsTable gw_builtin_senses;
extern const GwFunctionsTable gw_builtin_actions;

/* See gw_scope_set_object_senses(). */
extern const GwFunction gw_find_object_function;
extern const GwFunction gw_locate_object_function;

G_END_DECLS
