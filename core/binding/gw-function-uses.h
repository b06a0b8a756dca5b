/* Where a program calls senses, effects and actions. */

#pragma once

#include <gridwit/behaviour.h>

G_BEGIN_DECLS

typedef struct
{
  const GwFunction *function; /* the scope's finder and locator count too */
  const GwNode *node;
} GwFunctionUse;

/* GwFunctionUses: the first of each function in each file. They include those of the behaviours
 * that it runs, and of each library file from which it calls anything that is not bound. */
GArray *gw_program_list_function_uses (const GwProgram *program);
/* The first, or else its root. */
const GwNode *gw_program_find_use (const GwProgram *program, const GwFunction *function);

G_END_DECLS
