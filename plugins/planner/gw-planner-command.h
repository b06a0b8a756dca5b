#pragma once

#include <gridwit/command.h>

G_BEGIN_DECLS

extern const GwCommandTable gw_plan_command;

G_END_DECLS
