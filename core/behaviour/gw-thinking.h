/* Agents that run their behaviour less often than they act. Between two thoughts, the actions that
 * the behaviour last ticked are ticked without it, in the same order, so no plugin need know. */

#pragma once

#include "behaviour/gw-behaviour-private.h"

G_BEGIN_DECLS

/* gw_agent_tick_to(), but it thinks only if that `is_due`, or something cannot wait. */
void gw_agent_tick_thinking (GwAgent *agent, double time, double seconds, gboolean is_due);
/* From now on it thinks at every tick. */
void gw_agent_clear_thinking (GwAgent *agent);
/* NULL for one that thinks at every tick. */
GVariant *gw_agent_save_thinking (const GwAgent *agent);
/* After its behaviour has been restored. `saved` may be NULL or damaged. */
void gw_agent_restore_thinking (GwAgent *agent, GVariant *saved);

/* For the tasks of actions, whose agent has `thinking`. */
void gw_thinking_tick_task (GwThinking *self, GwTask *task, double seconds);
void gw_thinking_note_start (GwThinking *self);
void gw_thinking_forget_task (GwThinking *self, GwTask *task);
/* For any agent: puts a restored task back in the turn that it had. */
void gw_agent_restore_turn (GwAgent *agent, GwTask *task, guint16 turn);

G_END_DECLS
