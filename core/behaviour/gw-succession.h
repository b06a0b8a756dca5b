/* Handing an agent from one version of its program to the next. */

#pragma once

#include "behaviour/gw-behaviour-private.h"

G_BEGIN_DECLS

/* Whether it was compiled from the file at that interned path, or looked for it. */
gboolean gw_program_depends_on (const GwProgram *program, const char *path);

/* Whether both are of one file, or of one embedded behaviour. */
gboolean gw_program_is_version_of (const GwProgram *program, const GwProgram *former);
/* What the context has last compiled without errors, whether or not that is out of date: the
 * GwProgram of an absolute path, or NULL; and references to them all, in the order of its files. */
GwProgram *gw_context_find_program (const GwContext *context, const char *path);
GPtrArray *gw_context_list_programs (const GwContext *context);

/* Lets gw_program_find_part() find the parts of `program`, and of those that it runs, by the
 * addresses that the same nodes had in `former`. It lasts until they are forgotten. */
void gw_program_recall_addresses (GwProgram *program, const GwProgram *former);
void gw_program_forget_addresses (GwProgram *program);

/* Between those two calls: whether an agent's instance can take the program with all of its state
 * in place, and doing so. */
gboolean gw_instance_fits (GwInstance *instance, GwProgram *program);
void gw_agent_upgrade (GwAgent *agent, GwProgram *program);

/* The value, or one of no type if it is as it started. */
GwValue gw_value_if_changed (const GwValue *value, const GwValue *start);
/* `values` are those of the start, and stay so unless `changed`, which has such a value for each
 * former variable, has one that fits. */
void gw_variables_inherit (GwContext *context,
                           const GPtrArray *variables,
                           GwValue *values,
                           const GPtrArray *former,
                           const GwValue *changed);

/* Drops its behaviour's state and its fault, with no effects, and leaves it unstarted with that
 * program. Its variables have their initial values. */
void gw_agent_reprogram (GwAgent *agent, GwProgram *program);

G_END_DECLS
