/* One layer, in vectors of WIDTH floats. gw-net-kernels.c includes this once for each width, having
 * defined WIDTH, NAME(), TARGET, LESSER() and GREATER().
 *
 * Each lane is a unit, and lanes never meet. So a unit's sum has the same order of additions, and
 * the same bits, at every width. */

#define Vector NAME (Vector)
#define STEP static inline __attribute__ ((always_inline)) TARGET

typedef float Vector __attribute__ ((vector_size (WIDTH * sizeof (float)), aligned (4), may_alias));

STEP Vector
NAME (bound) (Vector x, float lowest, float highest)
{
  const Vector zero = { 0 };

  return LESSER (GREATER (x, zero + lowest), zero + highest);
}

/* A ratio of polynomials, fitted for the least greatest relative error. */
STEP Vector
NAME (tanh) (Vector sum)
{
  Vector x = NAME (bound) (sum, -TANH_REACH, TANH_REACH);
  Vector x2 = x * x;
  Vector x4 = x2 * x2;
  Vector above =
      (1 + x2 * 0.133839544f) + x4 * ((3.49896524e-3f + x2 * 2.06607516e-5f) + x4 * 1.34191052e-8f);
  Vector below =
      (1 + x2 * 0.467172758f) + x4 * ((2.58900893e-2f + x2 * 3.2909878e-4f) + x4 * 7.80443798e-7f);

  return NAME (bound) (x * above / below, -1, 1);
}

STEP Vector
NAME (activate) (GwNetActivation activation, Vector sum)
{
  if (activation == GW_NET_TANH)
    return NAME (tanh) (sum);
  if (activation == GW_NET_SIGMOID)
    return 0.5f + 0.5f * NAME (tanh) (0.5f * sum);
  return NAME (bound) (sum, activation == GW_NET_RELU ? 0 : -MAX_ACTIVATION, MAX_ACTIVATION);
}

/* `count` vectors of units from `first`, each summed in `ways` interleaved parts. Both are
 * constants, so that the sums stay in registers. */
STEP void
NAME (run_block) (const GwNetLayer *layer,
                  const float *inputs,
                  float *outputs,
                  gsize first,
                  gsize count,
                  gsize ways)
{
  const GwNetActivation activation = layer->activation;
  const gsize stride = layer->stride;
  const gsize n_inputs = layer->n_inputs;
  const float *row = layer->weights + first;
  Vector sums[NARROW_WAYS][MAX_BLOCK];
  gsize i = 0;

  UNROLLED (way, ways)
    UNROLLED (j, count)
      sums[way][j] = way == 0 ? ((const Vector *) (row + n_inputs * stride))[j] : (Vector){ 0 };

  for (; i + ways <= n_inputs; i += ways, row += ways * stride)
    UNROLLED (way, ways)
      UNROLLED (j, count)
        sums[way][j] += inputs[i + way] * ((const Vector *) (row + way * stride))[j];
  for (; i < n_inputs; i++, row += stride)
    UNROLLED (j, count)
      sums[0][j] += inputs[i] * ((const Vector *) row)[j];

  UNROLLED (j, count)
    {
      Vector sum = sums[0][j];

      if (ways == NARROW_WAYS)
        sum = (sum + sums[1][j]) + (sums[2][j] + sums[3][j]);
      ((Vector *) (outputs + first))[j] = NAME (activate) (activation, sum);
    }
}

static TARGET void
NAME (run_layer) (const GwNetLayer *layer, const float *inputs, float *outputs)
{
  const gsize width = WIDTH;
  const gsize end = (layer->size + width - 1) / width * width;
  gsize unit = 0;

  if (layer->size <= NARROW_SIZE)
    {
      for (; unit < end; unit += width)
        NAME (run_block) (layer, inputs, outputs, unit, 1, NARROW_WAYS);
      return;
    }

  for (; unit + MAX_BLOCK * width <= end; unit += MAX_BLOCK * width)
    NAME (run_block) (layer, inputs, outputs, unit, MAX_BLOCK, 1);
  for (; unit + 4 * width <= end; unit += 4 * width)
    NAME (run_block) (layer, inputs, outputs, unit, 4, 1);
  if (end - unit == 3 * width)
    NAME (run_block) (layer, inputs, outputs, unit, 3, 1);
  else if (end - unit == 2 * width)
    NAME (run_block) (layer, inputs, outputs, unit, 2, 1);
  else if (end - unit == width)
    NAME (run_block) (layer, inputs, outputs, unit, 1, 1);
}

#undef Vector
#undef STEP
#undef WIDTH
#undef NAME
#undef TARGET
#undef LESSER
#undef GREATER
