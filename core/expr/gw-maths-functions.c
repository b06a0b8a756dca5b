/* The functions that every scope has. */

#include "gw-scope.h"

#include <glib/gi18n-lib.h>
#include <gridwit/maths.h>
#include <math.h>

#define DEFINE_UNARY(name, operation)                                                              \
  static void name (const GwFunction *function, const GwFrame *frame, const GwValue *arguments,    \
                    GwValue *result)                                                               \
  {                                                                                                \
    result->as.number = operation (arguments[0].as.number);                                        \
  }

DEFINE_UNARY (call_abs, fabs)
DEFINE_UNARY (call_floor, floor)
DEFINE_UNARY (call_ceil, ceil)
DEFINE_UNARY (call_round, round)
DEFINE_UNARY (call_sqrt, sqrt)
DEFINE_UNARY (call_sin, gw_sin)
DEFINE_UNARY (call_cos, gw_cos)
DEFINE_UNARY (call_tan, gw_tan)
DEFINE_UNARY (call_exp, gw_exp)
DEFINE_UNARY (call_log, gw_log)

/* fmin() and fmax() may give either of 0 and -0. */
static void
call_min (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  *result = arguments[0];
  for (guint i = 1; i < GW_MAX_ARGUMENTS && arguments[i].type != GW_TYPE_NONE; i++)
    result->as.number = MIN (arguments[i].as.number, result->as.number);
}

static void
call_max (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  *result = arguments[0];
  for (guint i = 1; i < GW_MAX_ARGUMENTS && arguments[i].type != GW_TYPE_NONE; i++)
    result->as.number = MAX (arguments[i].as.number, result->as.number);
}

static void
call_clamp (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  result->as.number =
      CLAMP (arguments[0].as.number, arguments[1].as.number, arguments[2].as.number);
}

static void
call_atan2 (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  result->as.number = gw_atan2 (arguments[0].as.number, arguments[1].as.number);
}

static void
call_pow (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  result->as.number = gw_pow (arguments[0].as.number, arguments[1].as.number);
}

static void
call_point (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  result->as.point = (GwPoint){ arguments[0].as.number, arguments[1].as.number };
}

/* clang-format off */
#define NEEDS(name) { (name), GW_TYPE_NUMBER }
#define TAKES(name) { (name), GW_TYPE_NUMBER, TRUE }
#define MATHS(name, summary, ...) \
  { #name, (summary), GW_FUNCTION_SENSE, GW_TYPE_NUMBER, { __VA_ARGS__ }, call_##name }
/* clang-format on */

static const GwFunction functions[] = {
  MATHS (abs, N_ ("The number without its sign"), NEEDS ("x")),
  MATHS (
      min, N_ ("The smallest of the numbers"), NEEDS ("a"), NEEDS ("b"), TAKES ("c"), TAKES ("d")),
  MATHS (
      max, N_ ("The largest of the numbers"), NEEDS ("a"), NEEDS ("b"), TAKES ("c"), TAKES ("d")),
  MATHS (clamp, N_ ("The number, kept within limits"), NEEDS ("x"), NEEDS ("low"), NEEDS ("high")),
  MATHS (floor, N_ ("The number rounded down"), NEEDS ("x")),
  MATHS (ceil, N_ ("The number rounded up"), NEEDS ("x")),
  MATHS (round, N_ ("The nearest whole number"), NEEDS ("x")),
  MATHS (sqrt, N_ ("The square root"), NEEDS ("x")),
  MATHS (sin, N_ ("The sine of an angle"), NEEDS ("radians")),
  MATHS (cos, N_ ("The cosine of an angle"), NEEDS ("radians")),
  MATHS (tan, N_ ("The tangent of an angle"), NEEDS ("radians")),
  MATHS (atan2, N_ ("The angle of a direction, in radians"), NEEDS ("y"), NEEDS ("x")),
  MATHS (exp, N_ ("e raised to a power"), NEEDS ("x")),
  MATHS (log, N_ ("The natural logarithm"), NEEDS ("x")),
  MATHS (pow, N_ ("A number raised to a power"), NEEDS ("base"), NEEDS ("exponent")),
  { "point",
    N_ ("A place, in cells from the top left corner"),
    GW_FUNCTION_SENSE,
    GW_TYPE_POINT,
    { NEEDS ("x"), NEEDS ("y") },
    call_point },
};

void
gw_scope_add_maths (GwScope *scope)
{
  for (guint i = 0; i < G_N_ELEMENTS (functions); i++)
    gw_scope_add_function (scope, &functions[i]);
}

gboolean
gw_function_is_maths (const GwFunction *function)
{
  return (guintptr) function - (guintptr) functions < sizeof functions;
}
