/* Power series after range reduction. Every step is an operation that IEEE 754 rounds in one way
 * only, which is what makes the results the same everywhere. */

#include <gridwit/maths.h>
#include <math.h>

#ifdef __FAST_MATH__
#error "Gridwit cannot be built with -ffast-math or -Ofast: it needs exact arithmetic, and NaN"
#endif

/* A number with twice a double's digits, as the sum of two. */
typedef struct
{
  double high;
  double low;
} Wide;

static const Wide half_pi = { 0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54 };
static const Wide log_2 = { 0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56 };
static const Wide one_third = { 0x1.5555555555555p-2, 0x1.5555555555555p-56 };

/* They add up to pi / 2. The first three have 33 bits, so small multiples of them are exact. */
static const double half_pi_pieces[] = { 0x1.921fb54400000p+0, 0x1.0b4611a600000p-34,
                                         0x1.3198a2e000000p-69, 0x1.b839a252049c1p-104 };

/* The binary digits of 2 / pi, from 64 places before the point. */
static const guint32 two_over_pi[] = {
  0x00000000, 0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
  0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
  0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
  0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d,
  0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab,
};

/* The arctangents of 0, 1/8, 2/8 and so on. */
static const double arctangents[] = {
  0,
  0x1.fd5ba9aac2f6ep-4,
  0x1.f5b75f92c80ddp-3,
  0x1.6f61941e4def1p-2,
  0x1.dac670561bb4fp-2,
  0x1.1e00babdefeb4p-1,
  0x1.4978fa3269ee1p-1,
  0x1.700a7c5784634p-1,
  0x1.921fb54442d18p-1,
};

static Wide
exact_sum (double a, double b)
{
  double sum = a + b;
  double from_b = sum - a;

  return (Wide){ sum, (a - (sum - from_b)) + (b - from_b) };
}

/* Into halves whose products are exact. */
static Wide
split (double x)
{
  double scaled = x * (0x1p27 + 1);
  double high = scaled - (scaled - x);

  return (Wide){ high, x - high };
}

static Wide
exact_product (double a, double b)
{
  Wide x = split (a);
  Wide y = split (b);
  double product = a * b;

  return (Wide){ product,
                 x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low };
}

static Wide
widen (double x)
{
  return (Wide){ x, 0 };
}

static Wide
add (Wide a, Wide b)
{
  Wide sum = exact_sum (a.high, b.high);

  return exact_sum (sum.high, sum.low + (a.low + b.low));
}

static Wide
multiply (Wide a, Wide b)
{
  Wide product = exact_product (a.high, b.high);

  return exact_sum (product.high, product.low + (a.high * b.low + a.low * b.high));
}

/* 1 / first! + x / (first + step)! + x^2 / (first + 2 step)! + ..., as far as 18!. */
static double
factorial_series (double x, int first, int step)
{
  static const double inverses[] = {
    1,
    1,
    1 / 2.,
    1 / 6.,
    1 / 24.,
    1 / 120.,
    1 / 720.,
    1 / 5040.,
    1 / 40320.,
    1 / 362880.,
    1 / 3628800.,
    1 / 39916800.,
    1 / 479001600.,
    1 / 6227020800.,
    1 / 87178291200.,
    1 / 1307674368000.,
    1 / 20922789888000.,
    1 / 355687428096000.,
    1 / 6402373705728000.,
  };
  double sum = 0;

  for (int n = 18 - (18 - first) % step; n >= first; n -= step)
    sum = sum * x + inverses[n];
  return sum;
}

/* 1 / first + x / (first + 2) + x^2 / (first + 4) + ..., as far as 25. */
static double
odd_series (double x, int first)
{
  static const double inverses[] = {
    1,       1 / 3.,  1 / 5.,  1 / 7.,  1 / 9.,  1 / 11., 1 / 13.,
    1 / 15., 1 / 17., 1 / 19., 1 / 21., 1 / 23., 1 / 25.,
  };
  double sum = 0;

  for (int n = 25; n >= first; n -= 2)
    sum = sum * x + inverses[n / 2];
  return sum;
}

static guint32
get_two_over_pi_word (int first_bit)
{
  guint64 pair = (guint64) two_over_pi[first_bit / 32] << 32 | two_over_pi[first_bit / 32 + 1];

  return (guint32) (pair >> (32 - first_bit % 32));
}

/* Multiplies by just those 192 digits of 2 / pi that bear on the part of a turn left over. */
static Wide
reduce_large_angle (double angle, guint *quarters)
{
  int exponent;
  guint64 mantissa = (guint64) ldexp (frexp (angle, &exponent), 53);
  int first_bit = exponent - 53 + 62;
  guint32 words[6] = { 0 };

  for (int half = 0; half < 2; half++)
    {
      guint64 factor = (guint32) (mantissa >> (32 * half));
      guint64 carry = 0;

      for (int i = 5 - half; i >= 0; i--)
        {
          carry += factor * get_two_over_pi_word (first_bit + 32 * (i + half)) + words[i];
          words[i] = (guint32) carry;
          carry >>= 32;
        }
    }

  guint32 nearest = (words[0] + (1U << 29)) >> 30;
  Wide fraction = widen ((gint32) (words[0] - (nearest << 30)) * 0x1p-30);

  for (int i = 1; i < 6; i++)
    fraction = add (fraction, widen (ldexp (words[i], -30 - 32 * i)));
  *quarters = nearest;
  return multiply (fraction, half_pi);
}

/* Takes the nearest whole number of quarter turns off a finite angle that is not negative. */
static Wide
reduce_angle (double angle, guint *quarters)
{
  if (angle >= 0x1p20)
    return reduce_large_angle (angle, quarters);

  *quarters = (guint) round (angle / half_pi.high);

  Wide rest = widen (angle);

  for (guint i = 0; i < G_N_ELEMENTS (half_pi_pieces); i++)
    rest = add (rest, widen (-(*quarters * half_pi_pieces[i])));
  return rest;
}

/* The sine of `x`, which is within an eighth of a turn, plus some quarter turns. */
static double
sine (Wide x, guint quarters)
{
  double square = x.high * x.high;
  double result;

  if (quarters % 2 == 0)
    result = x.high + (x.low - x.high * square * factorial_series (-square, 3, 2));
  else
    result = 1 - (square * factorial_series (-square, 2, 2) + x.high * x.low);
  return quarters % 4 < 2 ? result : -result;
}

double
gw_sin (double radians)
{
  if (!isfinite (radians))
    return NAN;

  guint quarters;
  Wide rest = reduce_angle (fabs (radians), &quarters);

  return copysign (1, radians) * sine (rest, quarters);
}

double
gw_cos (double radians)
{
  if (!isfinite (radians))
    return NAN;

  guint quarters;
  Wide rest = reduce_angle (fabs (radians), &quarters);

  return sine (rest, quarters + 1);
}

double
gw_tan (double radians)
{
  if (!isfinite (radians))
    return NAN;

  guint quarters;
  Wide rest = reduce_angle (fabs (radians), &quarters);

  return copysign (1, radians) * sine (rest, quarters) / sine (rest, quarters + 1);
}

/* For a slope from 0 to 1. */
static double
arctangent (double slope)
{
  int eighths = (int) (slope * 8);
  double known = eighths / 8.;
  double rest = (slope - known) / (1 + slope * known);
  double square = rest * rest;

  return arctangents[eighths] + (rest - rest * square * odd_series (-square, 3));
}

double
gw_atan2 (double y, double x)
{
  if (isnan (x) || isnan (y))
    return NAN;

  double rise = fabs (y);
  double run = fabs (x);
  double angle;

  if (rise > run)
    angle = half_pi.high + (half_pi.low - copysign (arctangent (run / rise), x));
  else
    {
      angle = rise == 0 ? 0 : arctangent (rise == run ? 1 : rise / run);
      if (signbit (x))
        angle = 2 * half_pi.high + (2 * half_pi.low - angle);
    }
  return copysign (angle, y);
}

static double
exponential (Wide x)
{
  if (fabs (x.high) > 750)
    return x.high > 0 ? INFINITY : 0;

  double doublings = round (x.high / log_2.high);
  Wide rest = add (x, multiply (widen (-doublings), log_2));
  Wide square = multiply (rest, rest);
  double tail = square.high * rest.high * factorial_series (rest.high, 3, 1);
  Wide sum = add (add (widen (1), rest), (Wide){ square.high / 2, square.low / 2 + tail });

  return ldexp (sum.high, (int) doublings);
}

double
gw_exp (double x)
{
  return isnan (x) ? NAN : exponential (widen (x));
}

/* For a finite number above 0, by log m = 2 (s + s^3 / 3 + ...) where s = (m - 1) / (m + 1). The
 * extra digits are for gw_pow(), whose exponent magnifies any error here. */
static Wide
logarithm (double x)
{
  int doublings;
  double m = frexp (x, &doublings);

  if (m < G_SQRT2 / 2)
    {
      m *= 2;
      doublings--;
    }

  Wide divisor = exact_sum (m, 1);
  double quotient = (m - 1) / divisor.high;
  Wide remainder = add (widen (m - 1), multiply (widen (-quotient), divisor));
  Wide s = { quotient, remainder.high / divisor.high };
  Wide square = multiply (s, s);
  Wide series = add (one_third, widen (square.high * odd_series (square.high, 5)));
  Wide half = add (s, multiply (multiply (s, square), series));

  return add (multiply (widen (doublings), log_2), (Wide){ 2 * half.high, 2 * half.low });
}

double
gw_log (double x)
{
  if (isnan (x) || x < 0)
    return NAN;
  if (x == 0)
    return -INFINITY;
  return isinf (x) ? x : logarithm (x).high;
}

/* For a base that is not negative. */
static double
power (double base, double exponent)
{
  if (base == 1)
    return 1;
  /* Such an exponent takes even the neighbours of 1 out of range. */
  if (base == 0 || isinf (base) || fabs (exponent) > 0x1p64)
    return (base > 1) == (exponent > 0) ? INFINITY : 0;
  if (exponent == 0.5)
    return sqrt (base);
  return exponential (multiply (logarithm (base), widen (exponent)));
}

double
gw_pow (double base, double exponent)
{
  if (exponent == 0 || base == 1)
    return 1;
  if (isnan (base) || isnan (exponent))
    return NAN;
  if (exponent == 2)
    return base * base;
  if (!signbit (base))
    return power (base, exponent);
  if (exponent != floor (exponent) && base != 0 && isfinite (base))
    return NAN;

  gboolean odd = isfinite (exponent) && fabs (fmod (exponent, 2)) == 1;

  return (odd ? -1 : 1) * power (-base, exponent);
}
