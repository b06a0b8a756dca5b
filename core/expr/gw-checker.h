/* What the parts of the checker share: gw-checker.c sees to operators and conversions, and the
 * others to names and to arguments. All return FALSE once they have set the error. */

#pragma once

#include "gw-scope.h"
#include "gw-term.h"

G_BEGIN_DECLS

typedef struct
{
  GwExpr *expr;
  const GwScope *scope;
  gboolean constant;
  GHashTable *object_names;
  GError **error;
} GwChecker;

/* What a place in an expression calls for; GW_TYPE_NONE takes anything. */
typedef struct
{
  GwType type;
  const char *const *choices;
} GwWanted;

gboolean gw_checker_fail (GwChecker *checker, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *gw_checker_spell (GwChecker *checker, const GwTerm *term);
/* Makes `term` a conversion of what it was. */
void gw_checker_wrap (GwChecker *checker, GwTerm *term, GwTermKind kind, GwType type);
/* Gives the term a type. `hint` only helps to make sense of its names and texts. */
gboolean gw_checker_infer (GwChecker *checker, GwTerm *term, GwWanted hint);
/* Converts a term that has a type. */
gboolean gw_checker_convert (GwChecker *checker, GwTerm *term, GwWanted wanted);

/* Whether what the term means depends on what is wanted of it. */
gboolean gw_checker_needs_hint (GwChecker *checker, const GwTerm *term);
gboolean gw_checker_resolve_name (GwChecker *checker, GwTerm *term, GwWanted hint);
gboolean gw_checker_resolve_text (GwChecker *checker, GwTerm *term, GwWanted hint);
/* For a text that names objects, whose quotes may be left out. */
gboolean gw_checker_resolve_class (GwChecker *checker, GwTerm *term);
/* For the target of an assignment. */
gboolean gw_checker_resolve_variable (GwChecker *checker, GwTerm *term);
/* `kind` is what may be called here; an effect may stand for an action. */
gboolean gw_checker_resolve_call (GwChecker *checker, GwTerm *term, GwFunctionKind kind);
/* Of a call whose function is known. */
gboolean gw_checker_check_arguments (GwChecker *checker, GwTerm *call);

G_END_DECLS
