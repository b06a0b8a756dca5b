/* What a game has bound in a context, as the rest of the core sees it. */

#pragma once

#include <gridwit/binding.h>

#include "binding/gw-tap.h"

G_BEGIN_DECLS

typedef struct
{
  GwRequestFunc call; /* of a sense or an effect; an action's start */
  GwRequestFunc tick;
  GwRequestFunc cancel;
  gpointer data;
} GwBinding;

/* It starts as all zero. */
typedef struct
{
  gboolean is_on;    /* something is bound, or tapped: only then do calls make exchanges */
  gboolean required; /* loading fails on what is unbound */
  GHashTable *by_kind[GW_FUNCTION_ACTION + 1]; /* GwBindings by name, or NULL */
  GwBinding finder;
  GwBinding locator;
  GArray *taps;
  GwRecorder *recorder;      /* or NULL */
  guint depth;               /* of the exchanges under way */
  GwRequest *innermost;      /* of those that the game is answering, or NULL */
  struct GwOrphans *orphans; /* NULL outside a reload */

  GHashTable *entities; /* these two hold the same pairs, by object and by entity; or are NULL */
  GHashTable *objects;
  GwObjectId last_object; /* that was made for an entity, or 0 */
} GwBindings;

void gw_bindings_clear (GwBindings *self);

/* For loaders. They fail only if the context requires bindings, and then list all that lack one. */
gboolean gw_program_check_bound (const GwProgram *program, GError **error);
/* For an agent that has a map, which knows names and places. */
gboolean gw_program_check_bound_on_map (const GwProgram *program, GError **error);
gboolean gw_world_check_bound (const GwWorld *world, GError **error);
/* For all the agents of a map. */
gboolean gw_plan_check_bound (const GwWorld *plan, GError **error);

/* Whether one of the game's callbacks is running for the agent. */
gboolean gw_agent_is_asking (const GwAgent *agent);
/* Where an object is, as the game or else the agent's level says. */
GwPoint gw_agent_ask_place (GwAgent *agent, GwObjectId object);
/* What the game alone says, with no agent asking and no tap hearing. */
gboolean gw_context_ask_place (GwContext *context, GwObjectId object, GwPoint *place);

/* Round a reload, in which agents are saved and restored: the game's actions that do not come back
 * are cancelled. */
void gw_bindings_begin_reload (GwBindings *self);
void gw_bindings_end_reload (GwBindings *self);

G_END_DECLS
