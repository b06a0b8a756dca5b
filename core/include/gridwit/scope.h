/* For a plugin that writes expressions, or runs them outside a program. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* The names that expressions in the document can use, even while it has errors. */
GwScope *gw_document_make_scope (GwDocument *document);
/* The untranslated title that a function goes under in lists. */
const char *gw_scope_get_function_group (const GwScope *scope, guint index);

G_END_DECLS
