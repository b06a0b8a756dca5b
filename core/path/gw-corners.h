/* The names of the rules for corners. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

#define GW_N_CORNER_RULES 3

/* As files and options spell it: "avoid", "cut" or "squeeze". */
const char *gw_corners_get_name (GwCorners corners);
/* Takes any letter case, and spaces round it. */
gboolean gw_corners_parse (const char *text, GwCorners *corners);

G_END_DECLS
