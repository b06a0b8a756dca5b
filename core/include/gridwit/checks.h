/* Checks that many formats make alike, beyond those that the core makes of every description. */

#pragma once

#include <gridwit/compiler.h>
#include <gridwit/description.h>

G_BEGIN_DECLS

/* Warns of each element below `root` that the description does not list, with "did you mean". Those
 * with a prefix are some other tool's, and pass. */
void gw_description_warn_of_unknown (const GwDescription *description,
                                     const GwNode *root,
                                     GwProblems *problems);

/* The slot of the variable that an attribute names. It is -1 if the attribute is absent or blank,
 * or after reporting that there is no such variable. */
int gw_compiler_variable (GwCompiler *compiler, const GwNode *node, const char *attribute);

G_END_DECLS
