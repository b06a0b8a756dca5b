/* How behaviours make, remove, move and change bodies. Outside a world these do nothing. */

#pragma once

#include <gridwit/function.h>

G_BEGIN_DECLS

extern const GwFunctionsTable gw_life_functions;

G_END_DECLS
