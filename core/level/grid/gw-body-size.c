#include "level/grid/gw-body-size.h"

#include <glib/gi18n-lib.h>

int
gw_object_read_size (const GwObject *object, GwProblems *problems)
{
  const GwNode *property = gw_object_find_property (object, GW_PROPERTY_SIZE);
  double size;

  if (property == NULL)
    return 1;
  if (gw_parse_number (gw_property_get_value (property), &size) && size >= 1 &&
      size <= GW_MAX_BODY_SIZE && size == (int) size)
    return (int) size;

  gw_problems_add (problems, GW_SEVERITY_ERROR, property, "value",
                   _ ("size must be a whole number from 1 to %d, not “%s”"), GW_MAX_BODY_SIZE,
                   gw_property_get_value (property));
  return 1;
}
