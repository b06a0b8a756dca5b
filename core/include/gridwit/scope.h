/* For a plugin that writes expressions, or runs them outside a program. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* The names that expressions in the document can use, even while it has errors. */
GwScope *gw_document_make_scope (GwDocument *document);
/* The untranslated title that a function goes under in lists. */
const char *gw_scope_get_function_group (const GwScope *scope, guint index);
/* Whether a project may give a function of its own that name. It may take one from a plugin, so
 * that installing a plugin breaks no project. */
gboolean gw_scope_allows_function (const GwScope *scope, const char *name);

G_END_DECLS
