/* Programs, and the agents that run them, in a world or on their own. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

/* Compiles a behaviour file and the behaviours that it runs. Release it with gw_program_unref(). */
GwProgram *gw_program_load (GwContext *context, const char *path, GwError **error);
GwProgram *gw_program_ref (GwProgram *program);
void gw_program_unref (GwProgram *program);

size_t gw_program_get_n_outputs (const GwProgram *program);
const char *gw_program_get_output_name (const GwProgram *program, size_t index);

/* An agent outside any world. It sees nothing, and its movements never end. */
GwAgent *gw_agent_new (GwProgram *program);
/* Only for agents from gw_agent_new(): a world frees its own. */
void gw_agent_free (GwAgent *agent);

/* The blackboard: the variables of the agent's behaviour and of those that it runs. */
size_t gw_agent_get_n_variables (const GwAgent *agent);
const char *gw_agent_get_variable_name (const GwAgent *agent, size_t index);
/* NULL if there is no such variable. */
const GwValue *gw_agent_get_variable (const GwAgent *agent, const char *name);
bool
gw_agent_set_variable (GwAgent *agent, const char *name, const GwValue *value, GwError **error);
/* Reads `text` as a value of the variable's type. */
bool gw_agent_parse_variable (GwAgent *agent, const char *name, const char *text, GwError **error);

/* Starts the behaviour, unless it has started. Ticking and sending an event do so too. */
void gw_agent_start (GwAgent *agent);
/* Hands the behaviour an event now. */
void gw_agent_send (GwAgent *agent, const char *event);
/* Moves the agent's clock on and ticks its behaviour. A world does this for its own agents. */
GwStatus gw_agent_tick (GwAgent *agent, double seconds);
/* Computes the behaviour's outputs, gw_program_get_n_outputs() of them, from its variables.
 * An undefined output has the type GW_TYPE_NONE. */
void gw_agent_evaluate (GwAgent *agent, GwValue *outputs);

GwStatus gw_agent_get_status (const GwAgent *agent);
/* Why the behaviour was stopped, as "file:line: cause", or NULL. */
const char *gw_agent_get_fault (const GwAgent *agent);
/* Seconds since the agent was made. */
double gw_agent_get_time (const GwAgent *agent);

/* The agent's world and its object there, or NULL and 0. */
GwWorld *gw_agent_get_world (const GwAgent *agent);
GwObjectId gw_agent_get_object (const GwAgent *agent);

GW_END_DECLS
