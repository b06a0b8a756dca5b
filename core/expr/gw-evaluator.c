/* Walks checked terms. Each type has its own function, so that numbers and booleans, which are
 * most of the work, travel in registers. */

#include "expr/gw-arguments.h"
#include "gw-term.h"

#include "binding/gw-exchange.h"

#include <gridwit/maths.h>
#include <math.h>

static double compute_number (const GwTerm *term, const GwFrame *frame);
static bool test (const GwTerm *term, const GwFrame *frame);
static void evaluate (const GwTerm *term, const GwFrame *frame, GwValue *value);

static inline double
number (const GwTerm *term, const GwFrame *frame)
{
  if (term->kind == GW_TERM_VARIABLE)
    return frame->slots[term->slot]->as.number;
  if (term->kind == GW_TERM_LITERAL)
    return term->value.as.number;
  return compute_number (term, frame);
}

/* Processors differ in the bits of the NaN that they make, and those would reach a world's hash. */
static double
settle (double x)
{
  return isnan (x) ? NAN : x;
}

/* Values are made where they are needed: copying one that has just been written stalls. */
static inline void
evaluate_arguments (const GwTerm *term, const GwFrame *frame, GwValue *arguments)
{
  /* Not a loop, which the compiler would make a slow memset(). */
  G_STATIC_ASSERT (GW_MAX_ARGUMENTS == 4);
  arguments[0] = (GwValue){ GW_TYPE_NONE };
  arguments[1] = (GwValue){ GW_TYPE_NONE };
  arguments[2] = (GwValue){ GW_TYPE_NONE };
  arguments[3] = (GwValue){ GW_TYPE_NONE };

  for (const GwTerm *argument = term->first; argument != NULL; argument = argument->next)
    if (argument->kind == GW_TERM_LITERAL)
      *arguments++ = argument->value;
    else
      evaluate (argument, frame, arguments++);
}

static void
call (const GwTerm *term, const GwFrame *frame, GwValue *result)
{
  GwValue arguments[GW_MAX_ARGUMENTS];

  *result = (GwValue){ .type = term->type, .as.point = { 0, 0 } };
  if (term->type == GW_TYPE_STRING)
    result->as.string = "";
  evaluate_arguments (term, frame, arguments);
  if (gw_agent_makes_exchanges (frame->agent))
    gw_function_call (term->function, frame, arguments, result);
  else if (term->function->call != NULL)
    term->function->call (term->function, frame, arguments, result);
}

static const GwTerm *
choose (const GwTerm *term, const GwFrame *frame)
{
  const GwTerm *condition = term->first;

  return test (condition, frame) ? condition->next : condition->next->next;
}

/* It has the divisor's sign, so that angles and counters wrap round. */
double
gw_term_modulo (double a, double b)
{
  double rest = fmod (a, b);

  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

static inline double
apply (GwTokenKind sign, double a, double b)
{
  if (sign == GW_TOKEN_PLUS)
    return a + b;
  if (sign == GW_TOKEN_MINUS)
    return a - b;
  if (sign == GW_TOKEN_TIMES)
    return a * b;
  if (sign == GW_TOKEN_DIVIDE)
    return a / b;
  return sign == GW_TOKEN_MODULO ? gw_term_modulo (a, b) : gw_pow (a, b);
}

static double
compute_number (const GwTerm *term, const GwFrame *frame)
{
  GwValue answer;

  switch (term->kind)
    {
    case GW_TERM_CALL:
      call (term, frame, &answer);
      return answer.as.number;
    case GW_TERM_X:
      return gw_term_evaluate (term->first, frame).as.point.x;
    case GW_TERM_Y:
      return gw_term_evaluate (term->first, frame).as.point.y;
    case GW_TERM_NEGATE:
      return -number (term->first, frame);
    case GW_TERM_CHOOSE:
      return number (choose (term, frame), frame);
    default:
      break;
    }

  double result = number (term->first, frame);

  for (const GwTerm *operand = term->first->next; operand != NULL; operand = operand->next)
    result = apply (operand->sign, result, number (operand, frame));
  return result;
}

/* A number that scales a point counts for both coordinates. */
static GwPoint
point_operand (const GwTerm *term, const GwFrame *frame)
{
  GwValue value = gw_term_evaluate (term, frame);

  return term->type == GW_TYPE_POINT ? value.as.point
                                     : (GwPoint){ value.as.number, value.as.number };
}

static GwPoint
compute_point (const GwTerm *term, const GwFrame *frame)
{
  GwPoint result = point_operand (term->first, frame);

  if (term->kind == GW_TERM_NEGATE)
    return (GwPoint){ settle (-result.x), settle (-result.y) };

  for (const GwTerm *operand = term->first->next; operand != NULL; operand = operand->next)
    {
      GwPoint other = point_operand (operand, frame);

      result.x = apply (operand->sign, result.x, other.x);
      result.y = apply (operand->sign, result.y, other.y);
    }
  return (GwPoint){ settle (result.x), settle (result.y) };
}

static bool
are_ordered (const GwTerm *left, const GwFrame *frame)
{
  double a = number (left, frame);
  double b = number (left->next, frame);

  switch (left->next->sign)
    {
    case GW_TOKEN_LESS:
      return a < b;
    case GW_TOKEN_AT_MOST:
      return a <= b;
    case GW_TOKEN_GREATER:
      return a > b;
    default:
      return a >= b;
    }
}

static bool
are_equal (const GwTerm *left, const GwFrame *frame)
{
  GwValue a = gw_term_evaluate (left, frame);
  GwValue b = gw_term_evaluate (left->next, frame);

  if (left->type == GW_TYPE_NUMBER)
    return a.as.number == b.as.number;
  return gw_value_equal (&a, &b);
}

static bool
any_is (bool truth, const GwTerm *term, const GwFrame *frame)
{
  for (const GwTerm *operand = term->first; operand != NULL; operand = operand->next)
    if (test (operand, frame) == truth)
      return true;
  return false;
}

static bool
test (const GwTerm *term, const GwFrame *frame)
{
  GwValue answer;

  switch (term->kind)
    {
    case GW_TERM_VARIABLE:
      return frame->slots[term->slot]->as.boolean;
    case GW_TERM_CALL:
      call (term, frame, &answer);
      return answer.as.boolean;
    case GW_TERM_ORDER:
      return are_ordered (term->first, frame);
    case GW_TERM_EQUALITY:
      return are_equal (term->first, frame) == (term->first->next->sign == GW_TOKEN_EQUAL);
    case GW_TERM_NOT:
      return !test (term->first, frame);
    case GW_TERM_ALL:
      return !any_is (false, term, frame);
    case GW_TERM_ANY:
      return any_is (true, term, frame);
    case GW_TERM_CHOOSE:
      return test (choose (term, frame), frame);
    case GW_TERM_IS_SOMEBODY:
      return gw_term_evaluate (term->first, frame).as.object != 0;
    default:
      return term->value.as.boolean;
    }
}

/* A new reference. */
static GVariant *
make_data (const GwTerm *term, const GwFrame *frame)
{
  GVariantBuilder map;
  GwValue value;

  if (term->first->label == NULL)
    {
      value = gw_term_evaluate (term->first, frame);
      return g_variant_ref_sink (gw_value_to_variant (&value));
    }

  g_variant_builder_init (&map, G_VARIANT_TYPE_VARDICT);
  for (const GwTerm *item = term->first; item != NULL; item = item->next)
    {
      value = gw_term_evaluate (item, frame);
      g_variant_builder_add (&map, "{sv}", item->label, gw_value_to_variant (&value));
    }
  return g_variant_ref_sink (g_variant_builder_end (&map));
}

static void
call_effect (const GwTerm *term, const GwFrame *frame)
{
  GwValue arguments[GW_MAX_ARGUMENTS];
  GwValue result = gw_value_zero (term->type);

  evaluate_arguments (term, frame, arguments);
  gw_function_call (term->function, frame, arguments, &result);
  for (guint i = 0; i < GW_MAX_ARGUMENTS; i++)
    if (arguments[i].type == GW_TYPE_DATA)
      g_variant_unref (arguments[i].as.data);
}

static void
run_effects (const GwTerm *effects, const GwFrame *frame)
{
  for (const GwTerm *effect = effects->first; effect != NULL; effect = effect->next)
    {
      if (effect->kind == GW_TERM_ASSIGN)
        {
          GwValue value = gw_term_evaluate (effect->first->next, frame);

          *frame->slots[effect->first->slot] = value;
        }
      else
        call_effect (effect, frame);
    }
}

static void
evaluate (const GwTerm *term, const GwFrame *frame, GwValue *value)
{
  if (term->kind == GW_TERM_CALL && term->type != GW_TYPE_NUMBER)
    call (term, frame, value);
  else
    *value = gw_term_evaluate (term, frame);
}

GwValue
gw_term_evaluate (const GwTerm *term, const GwFrame *frame)
{
  GwValue answer;

  if (term->kind == GW_TERM_VARIABLE)
    return *frame->slots[term->slot];
  if (term->kind == GW_TERM_LITERAL)
    return term->value;
  if (term->kind == GW_TERM_CHOOSE)
    return gw_term_evaluate (choose (term, frame), frame);

  if (term->type == GW_TYPE_BOOLEAN)
    return (GwValue){ GW_TYPE_BOOLEAN, .as.boolean = test (term, frame) };
  if (term->type == GW_TYPE_NUMBER)
    return (GwValue){ GW_TYPE_NUMBER, .as.number = settle (compute_number (term, frame)) };
  if (term->type == GW_TYPE_DATA)
    return (GwValue){ GW_TYPE_DATA, .as.data = make_data (term, frame) };
  if (term->type == GW_TYPE_POINT && term->kind != GW_TERM_CALL)
    return (GwValue){ GW_TYPE_POINT, .as.point = compute_point (term, frame) };

  call (term, frame, &answer);
  return answer;
}

GwValue
gw_expr_evaluate (const GwExpr *expr, const GwFrame *frame)
{
  const GwTerm *top = expr->top;

  if (top->kind == GW_TERM_EFFECTS)
    run_effects (top, frame);
  else if (top->kind == GW_TERM_CALL && top->function->kind == GW_FUNCTION_EFFECT)
    call_effect (top, frame);
  else
    return gw_term_evaluate (top, frame);
  return (GwValue){ GW_TYPE_NONE };
}

gboolean
gw_expr_test (const GwExpr *expr, const GwFrame *frame)
{
  return test (expr->top, frame);
}

void
gw_expr_evaluate_arguments (const GwExpr *expr, const GwFrame *frame, GwValue *arguments)
{
  evaluate_arguments (expr->top, frame, arguments);
}
