#include "path/gw-corners.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *name;
  const char *label;
} rules[GW_N_CORNER_RULES] = {
  [GW_CORNERS_AVOID] = { "avoid", N_ ("Avoid Corners") },
  [GW_CORNERS_CUT] = { "cut", N_ ("Cut Corners") },
  [GW_CORNERS_SQUEEZE] = { "squeeze", N_ ("Squeeze Between Corners") },
};

const char *
gw_corners_get_name (GwCorners corners)
{
  return rules[corners].name;
}

const char *
gw_corners_get_label (GwCorners corners)
{
  return _ (rules[corners].label);
}

gboolean
gw_corners_parse (const char *text, GwCorners *corners)
{
  g_autofree char *name = g_strstrip (g_strdup (text));

  for (GwCorners rule = 0; rule < GW_N_CORNER_RULES; rule++)
    if (g_ascii_strcasecmp (name, rules[rule].name) == 0)
      {
        *corners = rule;
        return TRUE;
      }
  return FALSE;
}
