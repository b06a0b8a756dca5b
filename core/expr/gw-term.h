/* An expression is a tree of terms. The parser builds it, the checker resolves its names and types
 * in place, and the evaluator walks it. A chain such as a + b - c is one term with a list of
 * operands, so only real nesting makes the tree deep. */

#pragma once

#include "gw-lexer.h"

G_BEGIN_DECLS

typedef enum
{
  GW_TERM_LITERAL,
  GW_TERM_NAME, /* until it is checked */
  GW_TERM_VARIABLE,
  GW_TERM_CALL,
  GW_TERM_X,
  GW_TERM_Y,
  GW_TERM_NEGATE,
  GW_TERM_POWER,
  GW_TERM_PRODUCT,
  GW_TERM_SUM,
  GW_TERM_ORDER,    /* < <= > >= */
  GW_TERM_EQUALITY, /* == != */
  GW_TERM_NOT,
  GW_TERM_ALL,
  GW_TERM_ANY,
  GW_TERM_CHOOSE, /* ?: */
  GW_TERM_IS_SOMEBODY,
  GW_TERM_DATA, /* one operand, or several with labels in strcmp() order */
  GW_TERM_ASSIGN,
  GW_TERM_EFFECTS,
} GwTermKind;

typedef struct GwTerm GwTerm;

struct GwTerm
{
  GwTermKind kind;
  GwTokenKind sign; /* the operator between it and the operand before */
  GwType type;
  guint slot;    /* of a variable */
  GwTerm *first; /* its operands, linked by `next` */
  GwTerm *next;
  GwValue value;              /* of a literal */
  const GwFunction *function; /* of a call */
  const char *name;           /* of a name or a call */
  const char *label;          /* of an argument that is written `label = value` */
  const char *const *choices; /* the scope's, so only for the checker */
  guint start;                /* bytes into the text */
  guint end;
  gboolean implied; /* a conversion that the checker added */
  gboolean varies;  /* it depends on a variable or a sense */
};

struct GwExpr
{
  GwTerm *top;
  char *text;
  GPtrArray *owned; /* the terms and their names */
  GPtrArray *object_names;
  const char **choices;
  const GwNode *node; /* where it stands in a behaviour, or NULL */
};

/* A copy of `model` that the expression owns. */
GwTerm *gw_expr_add_term (GwExpr *expr, const GwTerm *model);
/* Some of its text, cut short if it is long, to quote in a message. The expression owns it. */
const char *gw_expr_excerpt (GwExpr *expr, guint start, guint end);

/* An expression that is not checked yet. */
GwExpr *gw_expr_new_parsed (
    GwContext *context, const char *text, GwSyntax syntax, int max_bytes, GError **error);
/* Sets the top term from the text. */
gboolean gw_expr_parse (GwExpr *expr, GwContext *context, GwSyntax syntax, GError **error);
gboolean gw_expr_check (
    GwExpr *expr, const GwScope *scope, GwSyntax syntax, const GwVariable *wanted, GError **error);
GwValue gw_term_evaluate (const GwTerm *term, const GwFrame *frame);
double gw_term_modulo (double a, double b);

G_END_DECLS
