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
