#include "document/gw-originals.h"

#include "document/gw-document-private.h"

GwNode *
gw_node_get_original (const GwNode *node)
{
  return node != NULL && node->original != NULL ? node->original : (GwNode *) node;
}

GwDocument *
gw_document_get_original (const GwDocument *document)
{
  return document != NULL && document->original != NULL ? document->original
                                                        : (GwDocument *) document;
}

GwNode *
gw_document_find_counterpart (GwDocument *document, const GwNode *node)
{
  GwNode *original = gw_node_get_original (node);
  GwNode *copy;

  if (original == NULL || original->document != gw_document_get_original (document))
    return NULL;
  if (document->original == NULL)
    return original;
  if (gw_document_is_text (document))
    return gw_document_get_line_node (document,
                                      original == original->document->root ? 0 : original->line);

  copy = g_hash_table_lookup (document->copies, original);
  return copy != NULL && gw_node_is_attached (copy) ? copy : NULL;
}
