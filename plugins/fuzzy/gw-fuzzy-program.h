/* A fuzzy system as an agent's behaviour. */

#pragma once

#include "gw-fuzzy-private.h"

#include <gridwit/trace.h>

G_BEGIN_DECLS

typedef struct
{
  GwFuzzySystem *system;
  const GwExpr **sources; /* by input */
  int *slots;             /* by output: the variable that it sets, or -1 */
  const GwPart **parts;   /* by rule, and with the same indices */
  const gboolean *is_traced;
} GwFuzzyProgram;

gpointer gw_fuzzy_compile (GwCompiler *compiler);
void gw_fuzzy_program_free (gpointer data);

extern const GwBehaviourTable gw_fuzzy_behaviour;
extern const GwTraceTable gw_fuzzy_trace;

G_END_DECLS
