#include "project/gw-repair.h"

#include "plugin/gw-conversions.h"
#include "project/gw-project.h"

static gboolean
repair (GwDocument *document, gboolean mends)
{
  if (gw_document_is_text (document) || gw_document_is_imported (document))
    return FALSE;

  switch (gw_document_classify (document))
    {
    case GW_FILE_LEVEL:
    case GW_FILE_TILESET:
      return gw_tiled_repair (document, mends);
    case GW_FILE_BEHAVIOUR:
      return gw_described_repair (document, mends);
    default:
      return FALSE;
    }
}

gboolean
gw_document_needs_repair (GwDocument *document)
{
  return repair (document, FALSE);
}

void
gw_document_repair (GwDocument *document)
{
  repair (document, TRUE);
}
