/* Where something belongs in a sorted sequence. The libraries' searches tell only where it is. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The first `index` from `first` up to `end` for which the expression `is_before` is false, or else
 * `end`. It must be true of a leading run of them, and of no others. */
#define GW_BISECT(index, first, end, is_before)                                                    \
  G_GNUC_EXTENSION ({                                                                              \
    __typeof__ ((end) + 0) bisect_low = (first), bisect_high = (end);                              \
                                                                                                   \
    while (bisect_low < bisect_high)                                                               \
      {                                                                                            \
        __typeof__ (bisect_low) (index) = bisect_low + (bisect_high - bisect_low) / 2;             \
                                                                                                   \
        if (is_before)                                                                             \
          bisect_low = (index) + 1;                                                                \
        else                                                                                       \
          bisect_high = (index);                                                                   \
      }                                                                                            \
    bisect_low;                                                                                    \
  })

G_END_DECLS
