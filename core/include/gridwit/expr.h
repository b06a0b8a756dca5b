/* The language of conditions and effects. An expression is checked and compiled once against a
 * scope, and then runs on a frame's slots without allocating or failing. */

#pragma once

#include <gridwit/function.h>

G_BEGIN_DECLS

#define GW_EXPR_MAX_BYTES 65536
#define GW_EXPR_MAX_DEPTH 200

typedef struct
{
  const char *name;
  GwValue initial;            /* its type is the variable's */
  const char *const *choices; /* for an enumeration, its texts up to a NULL; else NULL */
  gboolean shared;            /* a world has one copy for all its agents */
  gpointer reserved[2];
} GwVariable;

typedef struct GwScope GwScope;

/* A scope that knows the maths functions. Its texts are interned in `context`. */
GwScope *gw_scope_new (GwContext *context);
void gw_scope_free (GwScope *scope);

/* Copies the variable into the next slot. Fails if its name is taken or is not a name. */
gboolean gw_scope_add_variable (GwScope *scope, const GwVariable *variable, GError **error);
guint gw_scope_get_n_variables (const GwScope *scope);
const GwVariable *gw_scope_get_variable (const GwScope *scope, guint slot);
/* Its slot, or -1. */
int gw_scope_find_variable (const GwScope *scope, const char *name);

/* The function outlives the scope and its expressions. It replaces one of the same name. */
void gw_scope_add_function (GwScope *scope, const GwFunction *function);
/* In the order added. */
guint gw_scope_get_n_functions (const GwScope *scope);
const GwFunction *gw_scope_get_function (const GwScope *scope, guint index);

/* The senses through which expressions speak of objects, or NULL. Where an object or a point is
 * wanted, a name that is no variable becomes `finder (its text)`; where a point is wanted, an
 * object becomes `locator (it)`. */
const GwFunction *gw_scope_get_finder (const GwScope *scope);
const GwFunction *gw_scope_get_locator (const GwScope *scope);

/* Whether `text` could name a variable: letters of any script, digits and _, and no keyword. */
gboolean gw_expr_is_name (const char *text);

typedef enum
{
  GW_SYNTAX_VALUE,    /* one value; it may call senses */
  GW_SYNTAX_CONSTANT, /* one value from literals, maths, and the variables' initial values */
  GW_SYNTAX_EFFECTS,  /* assignments and calls of effects, parted by ; or line ends */
  GW_SYNTAX_ACTION, /* one call of an action or an effect; with no arguments, () may be left out */
} GwSyntax;

/* `wanted` is the type and the choices that a value must have (its name is not used), or NULL for
 * any. The error's message is the cause alone, with "did you mean" where that helps. The scope
 * may be freed before the expression. */
GwExpr *gw_expr_compile (const GwScope *scope,
                         const char *text,
                         GwSyntax syntax,
                         const GwVariable *wanted,
                         GError **error);
void gw_expr_free (GwExpr *expr);

const char *gw_expr_get_text (const GwExpr *expr);
GwType gw_expr_get_type (const GwExpr *expr);
/* The choices of a value that comes from an enumeration, or NULL. */
const char *const *gw_expr_get_choices (const GwExpr *expr);
/* Gives the value if it depends on no variable and no sense, as any GW_SYNTAX_CONSTANT does. */
gboolean gw_expr_get_constant (const GwExpr *expr, GwValue *value);

/* Runs it. Effects give GW_TYPE_NONE. */
GwValue gw_expr_evaluate (const GwExpr *expr, const GwFrame *frame);
/* For a boolean. */
gboolean gw_expr_test (const GwExpr *expr, const GwFrame *frame);

/* For GW_SYNTAX_ACTION: what it calls. */
const GwFunction *gw_expr_get_callee (const GwExpr *expr);

/* Source text for a value: 'it\'s', point(3, 4), nobody. */
char *gw_expr_quote (const GwValue *value);
/* `text` with each use of the variable `from` renamed, or NULL if it has none. */
char *gw_expr_rename (const char *text, const char *from, const char *to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwExpr, gw_expr_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwScope, gw_scope_free)

G_END_DECLS
