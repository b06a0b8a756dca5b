/* The heading that the level's palettes share. It chooses one with the action "level.palette". */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define GW_TYPE_PALETTE_SWITCH (gw_palette_switch_get_type ())
G_DECLARE_FINAL_TYPE (GwPaletteSwitch, gw_palette_switch, GW, PALETTE_SWITCH, AdwBin)

G_END_DECLS
