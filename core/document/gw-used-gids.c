/* Which tiles a document's cells use, so that checking a large map need not read them all. */

#include "document/gw-document-private.h"

#define MAX_GIDS 100000
#define N_RECENT 4096

struct GwUsedGids
{
  GHashTable *set;
  guint32 recent[N_RECENT]; /* spares nearly all look-ups */
};

void
gw_used_gids_add (GwUsedGids *used, const guint32 *gids, gsize count)
{
  for (gsize i = 0; used != NULL && i < count; i++)
    {
      guint32 *recent = &used->recent[(gids[i] ^ gids[i] >> 20) % N_RECENT];

      if (*recent == gids[i])
        continue;
      if (g_hash_table_size (used->set) > MAX_GIDS)
        return;
      *recent = gids[i];
      g_hash_table_add (used->set, GUINT_TO_POINTER (gids[i]));
    }
}

void
gw_used_gids_free (GwUsedGids *used)
{
  if (used != NULL)
    g_hash_table_unref (used->set);
  g_free (used);
}

GHashTable *
gw_document_get_used_gids (GwDocument *document)
{
  if (document->used_gids == NULL)
    {
      document->used_gids = g_new0 (GwUsedGids, 1);
      document->used_gids->set = g_hash_table_new (NULL, NULL);
      g_hash_table_add (document->used_gids->set, GUINT_TO_POINTER (0));

      /* Removed nodes count too, since undo may bring them back. */
      for (guint i = 0; i < document->nodes->len; i++)
        {
          const GwCellStore *store = ((const GwNode *) document->nodes->pdata[i])->store;

          if (store != NULL)
            gw_used_gids_add (document->used_gids, store->cells.gids,
                              (gsize) store->cells.width * store->cells.height);
        }
    }
  return g_hash_table_size (document->used_gids->set) <= MAX_GIDS ? document->used_gids->set : NULL;
}
