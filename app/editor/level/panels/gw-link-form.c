/* The rows of a link: its cost, its ways, and who can take it. */

#include <glib/gi18n-lib.h>

#include "gw-level-form.h"
#include "level/gw-level-link.h"

gboolean
gw_level_form_add_link (GwLevelForm *form)
{
  GwRowSpec cost = { _ ("Cost"), _ ("Of the whole step; walking one plain cell costs 1"),
                     GW_ROW_NUMBER, G_STRINGIFY (GW_LINK_DEFAULT_COST), .maximum = GW_COST_MAX };
  GwRowSpec both_ways = { _ ("Both Ways"), _ ("It also leads back"), GW_ROW_BOOLEAN, "false" };

  for (guint i = 0; i < form->objects->len; i++)
    if (!gw_object_is_link (form->objects->pdata[i]))
      return FALSE;

  gw_level_form_begin_group (form, N_ ("Link"), FALSE);
  gw_level_form_add_setting (form, cost, GW_PROPERTY_COST, "float");
  gw_level_form_add_setting (form, both_ways, GW_PROPERTY_BOTH_WAYS, "bool");
  gw_level_form_add_mover (form, _ ("The only kind that can take it"));
  return TRUE;
}
