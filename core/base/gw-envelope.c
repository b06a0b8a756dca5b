#include "base/gw-envelope.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-digest.h"

GVariant *
gw_variant_swap_if_big_endian (GVariant *variant)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (variant);

  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_steal_pointer (&held) : g_variant_byteswap (held);
}

gpointer
gw_envelope_seal (const GwEnvelope *kind, GVariant *content, gsize *size)
{
  g_autoptr (GVariant) stored = gw_variant_swap_if_big_endian (content);
  gsize length = g_variant_get_size (stored);
  GwSaveHeader *header = g_malloc (sizeof *header + length);

  g_variant_store (stored, header + 1);
  memcpy (header->magic, kind->magic, sizeof header->magic);
  header->version = GUINT64_TO_LE (kind->version);
  header->digest = GUINT64_TO_LE (gw_digest_add_bytes (GW_DIGEST_START, header + 1, length));
  *size = sizeof *header + length;
  return header;
}

gboolean
gw_envelope_refuse_damaged (const GwEnvelope *kind, GError **error)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ (kind->is_damaged));
  return FALSE;
}

static gboolean
check_header (const GwEnvelope *kind, const guint8 *bytes, gsize size, GError **error)
{
  GwSaveHeader header = { 0 };

  if (bytes != NULL && size >= sizeof header)
    memcpy (&header, bytes, sizeof header);
  if (memcmp (header.magic, kind->magic, sizeof header.magic) != 0)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ (kind->is_other));
  else if (GUINT64_FROM_LE (header.version) != kind->version)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_UNSUPPORTED, _ (kind->is_other_version));
  else
    return GUINT64_FROM_LE (header.digest) ==
               gw_digest_add_bytes (GW_DIGEST_START, bytes + sizeof header, size - sizeof header) ||
           gw_envelope_refuse_damaged (kind, error);
  return FALSE;
}

/* Data that is not in normal form can stand for a tree far larger than itself. */
GVariant *
gw_envelope_open (
    const GwEnvelope *kind, gconstpointer bytes, gsize size, gboolean is_own, GError **error)
{
  g_autoptr (GBytes) copy = NULL;
  g_autoptr (GVariant) content = NULL;

  if (!check_header (kind, bytes, size, error))
    return NULL;

  copy = g_bytes_new ((const guint8 *) bytes + sizeof (GwSaveHeader), size - sizeof (GwSaveHeader));
  content =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (kind->type), copy, is_own));
  if (is_own || g_variant_is_normal_form (content))
    return gw_variant_swap_if_big_endian (content);
  gw_envelope_refuse_damaged (kind, error);
  return NULL;
}
