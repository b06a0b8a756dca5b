/* What creatures in a running world do: spend energy, eat, inherit and breed. */

#pragma once

#include <gridwit/function.h>

G_BEGIN_DECLS

extern const GwFunctionsTable gw_creature_functions;

G_END_DECLS
