/* Compiling, as the tools need it. */

#pragma once

#include <gridwit/plugin.h>
#include <gridwit/scope.h>

G_BEGIN_DECLS

/* How deep behaviours may run behaviours. */
#define GW_PROGRAM_MAX_NESTING 32

/* Adds all problems, and returns NULL if any is an error. `options` is NULL, or names and values
 * in turn up to a NULL. A program is reused until one of its documents changes. */
GwProgram *
gw_program_compile (GwDocument *document, const char *const *options, GwProblems *problems);
GwDocument *gw_program_get_document (const GwProgram *program);
/* Whether the document is the program's own, or that of one which it runs; or the original of
 * such a one. */
gboolean gw_program_uses (const GwProgram *program, const GwDocument *document);
/* The GwVariables of the program and of those that it runs. */
const GPtrArray *gw_program_get_variables (const GwProgram *program);

typedef enum
{
  GW_LOG_NOTE,
  GW_LOG_FAILURE, /* the behaviour goes on */
  GW_LOG_FAULT,   /* it has stopped */
} GwLogKind;

typedef struct
{
  GwLogKind kind;
  const GwAgent *agent;
  const GwNode *node; /* or NULL */
  const char *line;   /* "file:line: text" */
} GwLogMessage;

/* Gets what the context's behaviours log or fail at, as it happens. */
typedef void (*GwLogFunc) (const GwLogMessage *message, gpointer user_data);
void gw_context_set_log_func (GwContext *context, GwLogFunc func, gpointer user_data);

/* The agent's clock, chance, variables, queued events and behaviour; a floating variant. */
GVariant *gw_agent_save_state (const GwAgent *agent);
/* Keeps what still matches the agent's program. Fails only if `state` is not an agent's. */
gboolean gw_agent_restore_state (GwAgent *agent, GVariant *state, GError **error);

G_END_DECLS
