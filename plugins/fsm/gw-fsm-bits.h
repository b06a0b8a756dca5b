/* Sets of states, as arrays of words. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

static inline gboolean
gw_fsm_bits_has (const guint64 *bits, guint index)
{
  return (bits[index / 64] >> (index % 64)) & 1;
}

static inline void
gw_fsm_bits_add (guint64 *bits, guint index)
{
  bits[index / 64] |= G_GUINT64_CONSTANT (1) << (index % 64);
}

static inline void
gw_fsm_bits_remove (guint64 *bits, guint index)
{
  bits[index / 64] &= ~(G_GUINT64_CONSTANT (1) << (index % 64));
}

/* The lowest member from `first` up to, and not including, `end`; or `end`. */
static inline guint
gw_fsm_bits_next (const guint64 *bits, guint first, guint end)
{
  for (guint index = first; index < end; index = (index | 63) + 1)
    {
      guint64 rest = bits[index / 64] >> (index % 64);

      if (rest != 0)
        return MIN (index + __builtin_ctzll (rest), end);
    }
  return end;
}

/* The highest member below `end`, in a set that has one. */
static inline guint
gw_fsm_bits_previous (const guint64 *bits, guint end)
{
  for (guint index = end - 1;; index = (index & ~63U) - 1)
    {
      guint64 rest = bits[index / 64] << (63 - index % 64);

      if (rest != 0)
        return index - __builtin_clzll (rest);
    }
}

#define GW_FSM_FOR_EACH_BIT(index, bits, first, end)                                               \
  for (guint (index) = gw_fsm_bits_next ((bits), (first), (end)); (index) < (end);                 \
       (index) = gw_fsm_bits_next ((bits), (index) + 1, (end)))

G_END_DECLS
