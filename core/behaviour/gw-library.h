/* Files of designers' own senses and actions, and what each agent keeps for them. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_LIBRARY_ELEMENT "library"
#define GW_LIBRARY_FILE "file"
#define GW_LIBRARY_STATES_TYPE "a(smv)"

/* One version of a file. The scopes that have its names share it. */
typedef struct
{
  GwDocument *document;
  guint64 revision;
  const GwLibraryTable *table;
  gpointer data;
  GwProblems *problems;
} GwLibrary;

/* The absolute, interned path that a <library> names, or NULL. */
const char *gw_library_resolve (const GwNode *entry);
/* Declares the names of the libraries that the project lists. */
void gw_scope_add_libraries (GwScope *scope, GwProblems *problems);
/* Declares a document's own names, if it is of that kind and the scope does not have them. */
void gw_scope_add_own_library (GwScope *scope, GwDocument *document, GwProblems *problems);

/* The action that a task has under way, a library's or another; NULL if it runs a behaviour. */
const GwFunction *gw_task_get_action (const GwTask *task);
/* That action's, GW_MAX_ARGUMENTS of them. */
const GwValue *gw_task_get_arguments (const GwTask *task);

/* A floating GW_LIBRARY_STATES_TYPE. */
GVariant *gw_agent_save_libraries (const GwAgent *agent);
/* For an agent that has none open. */
void gw_agent_restore_libraries (GwAgent *agent, GVariant *states);
void gw_agent_close_libraries (GwAgent *agent);

G_END_DECLS
