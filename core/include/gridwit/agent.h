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

/* A free agent, outside any world. It has only the senses and movements that the game binds. */
GwAgent *gw_agent_new (GwProgram *program);
/* Only for free agents: a world frees its own. */
void gw_agent_free (GwAgent *agent);
/* Starts its chance anew. Agents of a map or a group draw different luck from the same seed. */
void gw_agent_set_seed (GwAgent *agent, uint64_t seed);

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
/* Queues one for the agent's next tick. `value` may be NULL. */
bool gw_agent_post_event (GwAgent *agent, const char *event, const GwValue *value, GwError **error);
/* The same with a sender, or 0, and named values, as `event_number('damage')` reads them. */
bool gw_agent_post_values (GwAgent *agent,
                           const char *event,
                           GwObjectId sender,
                           const char *const *names,
                           const GwValue *values,
                           size_t n_values,
                           GwError **error);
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

/* A free agent's state, as `size` bytes that any machine can restore. Between ticks. Free them with
 * gw_agent_free_save(). NULL for a world's agent, which is saved with its world. */
void *gw_agent_save (const GwAgent *agent, size_t *size);
void gw_agent_free_save (void *save);
/* Takes a free agent to a save of one with the same behaviour, keeping what still fits if that has
 * been edited since. Other bytes are refused, and the agent stays as it was. */
bool gw_agent_restore (GwAgent *agent, const void *save, size_t size, GwError **error);

/* The agent's world, or NULL; and the object that it is, or 0. */
GwWorld *gw_agent_get_world (const GwAgent *agent);
GwObjectId gw_agent_get_object (const GwAgent *agent);

GW_END_DECLS
