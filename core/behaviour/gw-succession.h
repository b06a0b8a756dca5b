/* Handing an agent from one version of its program to the next. */

#pragma once

#include "behaviour/gw-behaviour-private.h"

G_BEGIN_DECLS

/* Whether it was compiled from the file at that interned path, or looked for it. */
gboolean gw_program_depends_on (const GwProgram *program, const char *path);

/* Lets gw_program_find_part() find the parts of `program`, and of those that it runs, by the
 * addresses that the same nodes had in `former`. It lasts until they are forgotten. */
void gw_program_recall_addresses (GwProgram *program, const GwProgram *former);
void gw_program_forget_addresses (GwProgram *program);

/* Between those two calls: whether an agent's instance can take the program with all of its state
 * in place, and doing so. */
gboolean gw_instance_fits (GwInstance *instance, GwProgram *program);
void gw_agent_upgrade (GwAgent *agent, GwProgram *program);

/* The index among `former` of the GwVariable that `variables[index]` was, by its name or else as
 * the one that it has taken the place of; -1 if it is new. */
int gw_variables_find_former (const GPtrArray *variables, guint index, const GPtrArray *former);

/* Drops its behaviour's state and its fault, with no effects, and leaves it unstarted with a
 * program that has as many variables. Those have their initial values. */
void gw_agent_reprogram (GwAgent *agent, GwProgram *program);

G_END_DECLS
