#include "render/gw-figure.h"

#include <string.h>

#define BODY_ROWS 13
#define LEG_ROWS (GW_FIGURE_SIDE - BODY_ROWS)
#define STEP_MILLISECONDS 130

/* clang-format off */
static const char *const front[BODY_ROWS] = {
  ".....oooooo.....",
  "....ohhhhhho....",
  "...ohhHHhhhho...",
  "...ohhhhhhhho...",
  "...ohshhsssho...",
  "...ossossosso...",
  "...ossossosso...",
  "....osssssso....",
  "...oorrrrrroo...",
  "..obBbbrrbbBbo..",
  "..obBbbbrbbBbo..",
  "..osoBBBBBBoso..",
  "...ooppppppoo...",
};

static const char *const back[BODY_ROWS] = {
  ".....oooooo.....",
  "....ohhhhhho....",
  "...ohhHHhhhho...",
  "...ohhhhhhhho...",
  "...ohhhhhhhho...",
  "...ohhhhhhhho...",
  "...oshhhhhhso...",
  "....osssssso....",
  "...oorrrrrroo...",
  "..obBbbbbbbBbo..",
  "..obBbbbbbbBbo..",
  "..osoBBBBBBoso..",
  "...ooppppppoo...",
};

static const char *const side[BODY_ROWS] = {
  ".....oooooo.....",
  "....ohhhhhho....",
  "...ohhHHhhhho...",
  "...ohhhhhhhho...",
  "...ohhhhsssso...",
  "...ohhhssosso...",
  "...ohhsssosso...",
  "....ohssssso....",
  "...orrrrrrro....",
  "..orobbBbbbo....",
  "...oobbBbbbo....",
  "....oBBsBBBo....",
  "....oppppppo....",
};

/* Standing, and then with each foot lifted. */
static const char *const legs[][LEG_ROWS] = {
  { "....oppooppo....",
    "..__offooffo__..",
    "...__oo__oo__..." },
  { "....offooppo....",
    "..___oo_offo__..",
    "...______oo__..." },
  { "....oppooffo....",
    "..__offo_oo___..",
    "...__oo______..." },
};
/* clang-format on */

static guint32
get_colour (char letter, gboolean is_player)
{
  static const char letters[] = "ohHsrbBpf_";
  static const guint32 colours[] = { 0xff241f31, 0xff7a4a28, 0xffa86c3c, 0xfff6c9a0, 0xfff6d32d,
                                     0xff3d8ef0, 0xff1c60c0, 0xff4a4560, 0xff8a5a38, 0x40000000 };
  const char *found = strchr (letters, letter);

  if (!is_player && (letter == 'b' || letter == 'B'))
    return letter == 'b' ? 0xffed4a4a : 0xffb01e2c;
  /* White hair tells it from the player where red and blue look alike. */
  if (!is_player && (letter == 'h' || letter == 'H'))
    return letter == 'h' ? 0xffdeddda : 0xffffffff;
  return found != NULL ? colours[found - letters] : 0;
}

GwSprite
gw_figure_paint (const GwAppearance *look,
                 gboolean is_player,
                 gint64 time,
                 guint32 pixels[GW_FIGURE_SIDE * GW_FIGURE_SIDE])
{
  static const int strides[] = { 1, 0, 2, 0 };
  int stride = look->walks ? strides[time / STEP_MILLISECONDS % G_N_ELEMENTS (strides)] : 0;
  const char *const *body = look->facing == GW_FACING_SOUTH   ? front
                            : look->facing == GW_FACING_NORTH ? back
                                                              : side;

  for (int y = 0; y < GW_FIGURE_SIDE; y++)
    {
      const char *row = y < BODY_ROWS ? body[y] : legs[stride][y - BODY_ROWS];

      for (int x = 0; x < GW_FIGURE_SIDE; x++)
        pixels[y * GW_FIGURE_SIDE + x] = get_colour (
            row[look->facing == GW_FACING_WEST ? GW_FIGURE_SIDE - 1 - x : x], is_player);
    }
  return (GwSprite){ pixels, GW_FIGURE_SIDE, GW_FIGURE_SIDE, GW_FIGURE_SIDE };
}
