/* The declaration of a variable as a designer sees it: a type from a list, and a value with no
 * quotes. Edits belong in the caller's transaction. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Stands beside the names of gw_type_get_name() for a text with choices. */
#define GW_DECLARATION_CHOICE "choice"
/* And this for a value in another language, whose type only running it would tell. */
#define GW_DECLARATION_CODE "code"

/* Declares a number with a free name. */
GwNode *gw_declaration_add (GwDocument *document);
void gw_declaration_remove (GwNode *declaration);

/* `scope` is the document's: where no type is declared, the value decides. */
const char *gw_declaration_get_type (const GwNode *declaration, const GwScope *scope);
/* Keeps the value if it can be read as the new type. */
void gw_declaration_set_type (GwNode *declaration, const char *type);

char *gw_declaration_get_value (const GwNode *declaration);
/* Text that is no plain value of `type` is kept as an expression. */
void gw_declaration_set_value (GwNode *declaration, const char *type, const char *text);

/* Takes choices parted by spaces or commas. A value that is not among them becomes the first. */
gboolean gw_declaration_set_choices (GwNode *declaration, const char *text, GError **error);

G_END_DECLS
