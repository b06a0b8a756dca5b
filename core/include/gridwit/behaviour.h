/* The table of a plugin that runs behaviours, and the core's services to a running instance. */

#pragma once

#include <gridwit/compiler.h>
#include <gridwit/maths.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name; /* this and `data` are valid during the call */
  GwObjectId sender;
  GVariant *data; /* plain data, as in base.h, or NULL */
} GwEvent;

typedef enum
{
  GW_ACTIVE_ON_THE_WAY, /* it holds, or leads to, an innermost part */
  GW_ACTIVE_INNERMOST,
  GW_ACTIVE_TAKEN, /* the edge that was followed last */
  GW_ACTIVE_FINAL, /* where the behaviour ended */
} GwActiveKind;

/* An action, or another behaviour, that an instance has under way. */
typedef struct GwTask GwTask;

/* `task` is what the part has under way, or NULL. */
typedef void (*GwActiveFunc) (const GwPart *part,
                              GwActiveKind kind,
                              const GwTask *task,
                              gpointer user_data);

#define GW_BEHAVIOUR_TABLE "behaviour"
#define GW_BEHAVIOUR_REVISION 1

/* The plugin offers a description too, which says what files it owns. Before `compile` the core has
 * checked what that states: version, allowed children, required attributes, numbers, choices,
 * unique ids and node references. It is called even if those checks failed. */
typedef struct
{
  /* Returns the plugin's own immutable data, which must not read the document again. */
  gpointer (*compile) (GwCompiler *compiler);
  void (*free_program) (gpointer program);
  /* The bytes that each instance needs. They start as zero. */
  gsize (*get_state_size) (gconstpointer program);

  /* `start`, `tick` and `event` return the status. After any but GW_STATUS_RUNNING only
   * `list_active`, `save`, `evaluate` and `clear` are called. */
  GwStatus (*start) (GwInstance *instance);
  GwStatus (*tick) (GwInstance *instance, double seconds);
  /* Optional. A behaviour passes events on to its tasks. */
  GwStatus (*event) (GwInstance *instance, const GwEvent *event);
  /* Optional: the event that event_name() and its kin tell of, with no name if there is none.
   * Without this they tell of the agent's latest. */
  GwEvent (*get_event) (GwInstance *instance);
  /* Optional: fills the declared outputs from the variables, changing nothing. Needs no `start`. */
  void (*evaluate) (GwInstance *instance, GwValue *outputs);
  /* Optional: the agent's time at which it next does something unprompted, or INFINITY. An agent
   * that thinks seldom is woken for it, so give G_MAXDOUBLE for work that any tick may bring. */
  double (*get_next_deadline) (GwInstance *instance);
  /* Interrupts a running instance: runs its leaving effects and stops its tasks. */
  void (*halt) (GwInstance *instance);
  /* Frees what the state holds, with no effects. The state may still be all zero. */
  void (*clear) (GwInstance *instance);

  /* A floating variant of all that decides what happens next; a world's hash is made from it. Parts
   * go by their addresses. The core saves the variables. */
  GVariant *(*save) (GwInstance *instance);
  /* In place of `start`. `state` may be from an earlier version of the program, or damaged: keep
   * what still matches, or return FALSE to be cleared and started afresh. */
  gboolean (*restore) (GwInstance *instance, GVariant *state);
  /* In document order. It changes nothing. */
  void (*list_active) (GwInstance *instance, GwActiveFunc func, gpointer user_data);
} GwBehaviourTable;

gconstpointer gw_instance_get_data (const GwInstance *instance); /* what `compile` returned */
gpointer gw_instance_get_state (GwInstance *instance);
GwProgram *gw_instance_get_program (const GwInstance *instance);
GwAgent *gw_instance_get_agent (const GwInstance *instance);
GwContext *gw_instance_get_context (const GwInstance *instance);
/* To evaluate the program's expressions on. */
const GwFrame *gw_instance_get_frame (const GwInstance *instance);
/* Whether another behaviour runs this one as an action. */
gboolean gw_instance_is_nested (const GwInstance *instance);
/* That behaviour, or NULL. */
GwInstance *gw_instance_get_owner (const GwInstance *instance);
/* To tell whether an instance is one of the plugin's own. */
const GwBehaviourTable *gw_instance_get_table (const GwInstance *instance);
/* During `start`, the map that its task was given, or NULL. */
GVariant *gw_instance_get_arguments (const GwInstance *instance);
/* Whether a tool is listening; if not, what is logged goes nowhere. */
gboolean gw_instance_is_logging (const GwInstance *instance);
void gw_instance_log (const GwInstance *instance, const GwNode *node, const char *text);
/* The same for something that went wrong, though the behaviour goes on. */
void gw_instance_log_failure (const GwInstance *instance, const GwNode *node, const char *text);
void gw_instance_list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data);
/* Stops the whole agent when the present call returns, with a message at the part's line. */
void gw_instance_fault (GwInstance *instance, const GwPart *part, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* The same, with a whole message: "file:line: cause". The first fault is the one that is kept. */
void gw_agent_set_fault (GwAgent *agent, const char *message);
/* Queues an event for the agent's outermost behaviour, which gets it at the start of its next tick.
 * `data` may be NULL, or floating. */
void gw_agent_post (GwAgent *agent, const char *event, GwObjectId sender, GVariant *data);
/* The agent's own stream of chance, which is saved with it. */
GwRandom *gw_agent_get_random (GwAgent *agent);

/* Asks a sense or has an effect. Unlike the function's own `call`, this reaches what a game has
 * bound in its place. `result` starts as the zero of its type. */
void gw_function_call (const GwFunction *function,
                       const GwFrame *frame,
                       const GwValue *arguments,
                       GwValue *result);

/* The caller owns the task. If it ends at once, its first tick says so. */
GwTask *gw_task_start (GwInstance *instance, const GwCall *call);
/* For an action, other than run(), that is chosen while running. It has GW_MAX_ARGUMENTS arguments,
 * of its parameters' types. */
GwTask *gw_task_start_action (GwAgent *agent, const GwFunction *action, const GwValue *arguments);
/* Gives such a task other arguments, without starting it again. */
void gw_task_steer (GwTask *task, const GwValue *arguments);
/* `arguments` is NULL, or a map of plain data that is not floating. Each that has the name and the
 * type of one of the behaviour's variables sets it first. An action ignores them. */
GwTask *gw_task_start_with (GwInstance *instance, const GwCall *call, GVariant *arguments);

typedef enum
{
  GW_SOURCE_FILE, /* a reference from the instance's document */
  GW_SOURCE_XML,
} GwSourceKind;

/* The same for a behaviour that was not known when compiling. It and the files that it names must
 * be in the project's folder, and it may declare only variables that the agent has. */
GwTask *gw_task_start_computed (GwInstance *instance,
                                GwSourceKind kind,
                                const char *source,
                                GVariant *arguments,
                                GError **error);
/* Once it has ended, this keeps returning how. */
GwStatus gw_task_tick (GwTask *task, double seconds);
/* Without ticking it. An event may end a behaviour. */
GwStatus gw_task_get_status (const GwTask *task);
/* Reaches a behaviour; an action ignores it. */
void gw_task_send (GwTask *task, const GwEvent *event);
double gw_task_get_next_deadline (const GwTask *task);
/* Interrupts it if it is running, then frees it. */
void gw_task_stop (GwTask *task);
/* Frees it with no effects, for `clear`. Both take NULL. */
void gw_task_free (GwTask *task);
/* The behaviour that it runs, or NULL. */
GwInstance *gw_task_get_instance (const GwTask *task);
/* A floating variant, to box in a "v". Restoring starts afresh if `call` is no longer the same.
 * `call` is NULL for a computed task, and the result is then NULL if that cannot be loaded. */
GVariant *gw_task_save (const GwTask *task);
GwTask *gw_task_restore (GwInstance *instance, const GwCall *call, GVariant *state);
/* NULL if `state` does not fit the action. */
GwTask *gw_task_restore_action (GwAgent *agent, const GwFunction *action, GVariant *state);

GwInstance *gw_agent_get_instance (const GwAgent *agent);

G_END_DECLS
