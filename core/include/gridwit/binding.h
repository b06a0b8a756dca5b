/* A game supplies or replaces senses, effects and actions, for all the agents of a context, whether
 * they are free or in a world. See docs/games/games.md. Every function here survives NULL. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

/* One call from a behaviour. It, and all that it gives, is valid until the callback returns. */
typedef struct GwRequest GwRequest;

/* It runs on the thread that ticks, and must return: no exception or longjmp() may leave it. */
typedef void (*GwRequestFunc) (GwRequest *request, void *data);

/* Binding. Load the plugins and open the project first: these fail for a name that is unknown, or
 * of another kind. They take effect at once, also for running agents, and replace an earlier
 * binding. With no function they take it away. `data` stays the game's. */

bool gw_context_bind_sense (
    GwContext *context, const char *name, GwRequestFunc sense, void *data, GwError **error);
bool gw_context_bind_effect (
    GwContext *context, const char *name, GwRequestFunc effect, void *data, GwError **error);
/* The action runs until `start` or `tick` returns success or failure; with no `tick`, it succeeds
 * unless `start` says otherwise. `cancel` is called if the behaviour gives it up before that, but
 * not when its agent is freed or restored. Each of the three may be NULL. */
bool gw_context_bind_action (GwContext *context,
                             const char *name,
                             GwRequestFunc start,
                             GwRequestFunc tick,
                             GwRequestFunc cancel,
                             void *data,
                             GwError **error);

/* What these two leave unanswered is left to the level. */

/* Says what a name such as `player` means: it gets a text, and returns an entity or an object. */
void gw_context_bind_finder (GwContext *context, GwRequestFunc find, void *data);
/* Says where an object is: it gets one, and returns a point. `position` and `distance` use it. */
void gw_context_bind_locator (GwContext *context, GwRequestFunc locate, void *data);

/* What is left unbound: whatever the project declares as the game's own and, for a free agent, the
 * built-in functions that need a world. */

/* From now on, loading fails if anything is, with one line for each: "file:line: cause". */
void gw_context_require_bindings (GwContext *context, bool required);

/* `message` is such a line, for the first use of `name` in a file. Both last for the call. */
typedef void (*GwUnboundFunc) (const char *name, const char *message, void *data);

/* These give how many there are. `func` may be NULL. */
size_t gw_program_list_unbound (const GwProgram *program, GwUnboundFunc func, void *data);
size_t gw_world_list_unbound (const GwWorld *world, GwUnboundFunc func, void *data);

/* Entities. An entity is the game's own handle for a thing: an id, or a pointer cast through
 * uintptr_t. 0 is nobody. Variables and saves hold object ids, and the context pairs the two. */

typedef uint64_t GwEntity;

/* Pairs an object, such as one of a level's, with an entity, in place of what either had. */
void gw_context_set_entity (GwContext *context, GwObjectId object, GwEntity entity);
/* 0 if the object has none. */
GwEntity gw_context_get_entity (const GwContext *context, GwObjectId object);
/* An entity that has no object is given a new one, which no level uses. */
GwObjectId gw_context_get_object (GwContext *context, GwEntity entity);
/* For an entity that is gone. Its object has none from then on, even if the handle is reused. */
void gw_context_forget_entity (GwContext *context, GwEntity entity);

/* The entity that an agent is the mind of. */
void gw_agent_set_entity (GwAgent *agent, GwEntity entity);
GwEntity gw_agent_get_entity (const GwAgent *agent);

/* Reading a request. */

/* Of the sense, effect or action, so that one callback can serve several. */
const char *gw_request_get_name (const GwRequest *request);
GwAgent *gw_request_get_agent (const GwRequest *request);
/* That agent's entity. */
GwEntity gw_request_get_self (const GwRequest *request);
/* The length of an action's tick; otherwise 0. */
double gw_request_get_seconds (const GwRequest *request);

/* Arguments count from 0. One that is left out has the type GW_TYPE_NONE. That, or one of another
 * type, reads as false, 0 or "". */
GwType gw_request_get_type (const GwRequest *request, size_t index);
bool gw_request_get_boolean (const GwRequest *request, size_t index);
double gw_request_get_number (const GwRequest *request, size_t index);
const char *gw_request_get_text (const GwRequest *request, size_t index);
GwObjectId gw_request_get_object (const GwRequest *request, size_t index);
GwEntity gw_request_get_entity (const GwRequest *request, size_t index);
/* A point, or where an object is now. False for nowhere. */
bool gw_request_get_point (const GwRequest *request, size_t index, GwPoint *point);
/* One of the values of an argument of GW_TYPE_DATA, as in `send(boss, 'hit', damage = 3)`. */
bool gw_request_get_named_value (const GwRequest *request, const char *name, GwValue *value);

/* Answering. A sense that does not gives false, 0, "", nobody or nowhere. An answer of the wrong
 * type stops the agent: see gw_agent_get_fault(). */
void gw_request_return_boolean (GwRequest *request, bool boolean);
void gw_request_return_number (GwRequest *request, double number);
/* UTF-8. The context keeps a copy of each different text. */
void gw_request_return_text (GwRequest *request, const char *text);
void gw_request_return_point (GwRequest *request, double x, double y);
void gw_request_return_object (GwRequest *request, GwObjectId object);
void gw_request_return_entity (GwRequest *request, GwEntity entity);
/* For an action's `start` and `tick`. */
void gw_request_return_status (GwRequest *request, GwStatus status);
/* Leaves a sense, an effect or, from `start`, a whole action to what the binding replaced. */
void gw_request_pass (GwRequest *request);
/* Stops the agent, with that cause in its fault. */
void gw_request_fault (GwRequest *request, const char *cause);

/* An action under way has 8 numbers of its own, which start as 0 and are saved with the agent. */
double gw_request_get_memory (const GwRequest *request, size_t slot);
void gw_request_set_memory (GwRequest *request, size_t slot, double number);

GW_END_DECLS
