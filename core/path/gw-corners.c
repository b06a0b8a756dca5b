#include "path/gw-corners.h"

static const char *const names[GW_N_CORNER_RULES] = {
  [GW_CORNERS_AVOID] = "avoid",
  [GW_CORNERS_CUT] = "cut",
  [GW_CORNERS_SQUEEZE] = "squeeze",
};

const char *
gw_corners_get_name (GwCorners corners)
{
  return names[corners];
}

gboolean
gw_corners_parse (const char *text, GwCorners *corners)
{
  g_autofree char *name = g_strstrip (g_strdup (text));

  for (GwCorners rule = 0; rule < GW_N_CORNER_RULES; rule++)
    if (g_ascii_strcasecmp (name, names[rule]) == 0)
      {
        *corners = rule;
        return TRUE;
      }
  return FALSE;
}
