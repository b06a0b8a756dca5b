#include "document/gw-ring.h"

char *
gw_spell_ring (const GPtrArray *documents, guint first, const GwDocument *reader)
{
  GString *ring = g_string_new (NULL);

  for (guint i = first; i <= documents->len; i++)
    {
      const GwDocument *document = documents->pdata[i < documents->len ? i : first];
      g_autofree char *name = gw_document_refer_to (reader, gw_document_get_path (document));

      g_string_append_printf (ring, "%s%s", i > first ? " → " : "", name);
    }
  return g_string_free (ring, FALSE);
}
