/* gridwit evolve */

#pragma once

#include <gridwit/command.h>

#include "gw-evolution.h"

G_BEGIN_DECLS

extern const GwCommandTable gw_evolve_command;

/* Writes how a run stands, as text and as a result. */
void
gw_evolve_report (GwInvocation *invocation, const GwEvolution *evolution, const GwEvolver *evolver);

G_END_DECLS
