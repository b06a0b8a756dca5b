/* Evaluating an expression while noting what its parts stood for. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

typedef enum
{
  GW_NOTED_VALUE,      /* a variable, or what a sense said */
  GW_NOTED_CLAUSE,     /* a whole condition, or one side of an `and` or an `or` */
  GW_NOTED_SKIPPED,    /* such a side that was not needed; it has no value */
  GW_NOTED_UNKNOWN,    /* a sense that the game was not asked, in a playback; likewise */
  GW_NOTED_COMPARISON, /* of two numbers, which are its value's x and y */
  GW_NOTED_DENIAL,     /* a call that said no; the value is its first argument */
} GwNotedKind;

typedef struct
{
  GwNotedKind kind;
  guint start; /* bytes into the text */
  guint end;
  GwValue value;
  const GwFunction *function; /* of a call */
} GwNoted;

/* Evaluates a value, and appends GwNoteds to `notes`, inner ones first. It asks the senses that
 * gw_expr_evaluate() would, in the same order; or with `is_thorough`, all of them. */
GwValue gw_expr_evaluate_noting (const GwExpr *expr,
                                 const GwFrame *frame,
                                 gboolean is_thorough,
                                 GArray *notes);

G_END_DECLS
