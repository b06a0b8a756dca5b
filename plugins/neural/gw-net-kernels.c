/* A layer's arithmetic for each set of vector instructions, and the choice among them. Only the
 * four operations are used, unfused, since those alone round alike on every processor. */

#include "gw-net.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

/* Past this, a float cannot tell tanh from 1. */
#define TANH_REACH 9.0f
/* Keeps the next layer's sums finite, with the most and the greatest weights. */
#define MAX_ACTIVATION 1e18f

/* A narrow layer has too few units to hide the wait for each addition, so its sums are made in
 * parts. That changes the rounding: these two are part of what a file means. */
#define NARROW_SIZE 16
#define NARROW_WAYS 4
#define MAX_BLOCK 8

#define UNROLLED(index, count)                                                                     \
  _Pragma ("GCC unroll 8") for (gsize (index) = 0; (index) < (count); (index)++)

typedef gint32 Mask __attribute__ ((vector_size (16)));

#define CHOOSE(mask, a, b) ((Vector) (((mask) & (Mask) (a)) | (~(mask) & (Mask) (b))))

/* For any processor: the compiler uses what vectors it has. */
#define WIDTH 4
#define NAME(name) name##_portable
#define TARGET
#define LESSER(a, b) CHOOSE ((a) < (b), a, b)
#define GREATER(a, b) CHOOSE ((a) > (b), a, b)
#include "gw-net-kernel-template.h"

#if defined(__x86_64__)

#define WIDTH 4
#define NAME(name) name##_sse2
#define TARGET
#define LESSER _mm_min_ps
#define GREATER _mm_max_ps
#include "gw-net-kernel-template.h"

#define WIDTH 8
#define NAME(name) name##_avx
#define TARGET __attribute__ ((target ("avx")))
#define LESSER _mm256_min_ps
#define GREATER _mm256_max_ps
#include "gw-net-kernel-template.h"

const GwNetKernel *
gw_net_list_kernels (void)
{
  static const GwNetKernel kernels[] = { run_layer_avx, run_layer_sse2, run_layer_portable, NULL };

  return __builtin_cpu_supports ("avx") ? kernels : kernels + 1;
}

#else

const GwNetKernel *
gw_net_list_kernels (void)
{
  static const GwNetKernel kernels[] = { run_layer_portable, NULL };

  return kernels;
}

#endif
