#include "base/gw-digest.h"

#include <string.h>

/* 2^64 over the golden ratio. */
#define ODD_FACTOR G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* Each step can be undone, so a change to any one word changes the result. */
guint64
gw_digest_add (guint64 digest, guint64 word)
{
  digest = (digest ^ word) * ODD_FACTOR;
  digest = (digest ^ digest >> 32) * ODD_FACTOR;
  return digest ^ digest >> 29;
}

guint64
gw_digest_add_bytes (guint64 digest, gconstpointer bytes, gsize size)
{
  for (gsize i = 0; i < size; i += sizeof (guint64))
    {
      guint64 word = 0;

      memcpy (&word, (const guint8 *) bytes + i, MIN (sizeof word, size - i));
      digest = gw_digest_add (digest, GUINT64_FROM_LE (word));
    }
  return gw_digest_add (digest, size);
}
