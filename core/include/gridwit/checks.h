/* Checks that many formats make alike, beyond those that the core makes of every description. */

#pragma once

#include <gridwit/compiler.h>
#include <gridwit/description.h>

G_BEGIN_DECLS

/* Warns of each element and attribute that the description does not list, with "did you mean".
 * Those with a prefix are some other tool's, and pass. */
void gw_description_warn_of_unknown (const GwDescription *description,
                                     const GwNode *root,
                                     GwProblems *problems);

/* The slot of the variable that an attribute names. It is -1 if the attribute is absent or blank,
 * or after reporting that there is no such variable. */
int gw_compiler_variable (GwCompiler *compiler, const GwNode *node, const char *attribute);

#define GW_CHECK_TABLE "check"
#define GW_CHECK_REVISION 1

/* For a plugin with a description and no behaviour, whose files nothing compiles. They are checked
 * with the rest of a project, but are not offered to agents or exported. */
typedef struct
{
  /* Adds all that is wrong with one of its documents. */
  void (*check) (GwDocument *document, GwProblems *problems);
} GwCheckTable;

/* The checks that the core makes before it compiles a behaviour: see GwBehaviourTable. FALSE, with
 * an error added, if no plugin describes the document or its version is too new to read. */
gboolean gw_document_check_described (const GwDocument *document, GwProblems *problems);

G_END_DECLS
