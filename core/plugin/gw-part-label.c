#include "plugin/gw-part-label.h"

#include "plugin/gw-described.h"

const char *
gw_described_get_label (const GwDescription *description, const GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (description, node);
  const GwAttributeSpec *title = gw_kind_find_use (kind, GW_USE_TITLE);
  const char *label = gw_described_get_id (description, node);

  if (label == NULL)
    label = gw_described_get_title (description, node);
  if (label == NULL && title != NULL)
    label = title->default_value;
  if (label == NULL && kind != NULL && description->source != NULL)
    label = kind->element;
  return label;
}
