/* What a compiled expression names and passes, for the core that makes its calls. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* The interned names that it takes for objects, up to a NULL. */
const char *const *gw_expr_get_object_names (const GwExpr *expr);
/* For GW_SYNTAX_ACTION: its GW_MAX_ARGUMENTS arguments. */
void gw_expr_evaluate_arguments (const GwExpr *expr, const GwFrame *frame, GwValue *arguments);
gboolean gw_expr_get_constant_argument (const GwExpr *expr, guint index, GwValue *value);

G_END_DECLS
