/* Saves as bytes: a header, and then a little-endian GVariant. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

typedef struct
{
  char magic[8];
  guint64 version;
  guint64 digest; /* of all that follows */
} GwSaveHeader;

typedef struct
{
  const char *magic;
  guint64 version;
  const char *type;
  /* Why bytes are refused; these are translatable. */
  const char *is_other;
  const char *is_other_version;
  const char *is_damaged;
} GwEnvelope;

/* It sinks `content`. Free the bytes with g_free(). */
gpointer gw_envelope_seal (const GwEnvelope *kind, GVariant *content, gsize *size);
/* `is_own` spares bytes that were sealed in this process the slower checks. */
GVariant *gw_envelope_open (
    const GwEnvelope *kind, gconstpointer bytes, gsize size, gboolean is_own, GError **error);
/* Returns FALSE. */
gboolean gw_envelope_refuse_damaged (const GwEnvelope *kind, GError **error);

/* Between this machine's byte order and little-endian, either way. It sinks `variant`. */
GVariant *gw_variant_swap_if_big_endian (GVariant *variant);

G_END_DECLS
