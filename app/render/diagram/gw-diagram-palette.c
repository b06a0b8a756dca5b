#include "render/diagram/gw-diagram-palette.h"

static const GwPalette light = {
  .paper = 0xfafafb,
  .dots = 0xd9dae0,
  .frames = { 0xf1f3f8, 0xfafbfd },
  .text = 0x22252e,
  .detail = 0x454b5a,
  .line = 0x717a8e,
  .accent = 0x3584e4,
  .error = 0xe01b24,
  .warning = 0xc88800,
  .guide = 0xd6409f,
  .note = { 0xfff3a8, 0xd9c14a },
  .lit = { 0xc9f5da, 0x1a9c5b },
  .shapes = { [GW_SHAPE_ROUNDED] = { 0xffffff, 0x9aa5bd },
              [GW_SHAPE_BOX] = { 0xf5eefc, 0xb094d2 },
              [GW_SHAPE_POINTED] = { 0xfff6de, 0xd7ab45 },
              [GW_SHAPE_PILL] = { 0xe9f2fe, 0x86abdd },
              [GW_SHAPE_DOUBLE] = { 0xeceef3, 0x4c5466 },
              [GW_SHAPE_DASHED] = { 0xf3ecfc, 0x8f6cc0 },
              [GW_SHAPE_DOT] = { 0xffffff, 0x717a8e } },
};

static const GwPalette dark = {
  .paper = 0x1e1e21,
  .dots = 0x38383f,
  .frames = { 0x26282e, 0x202126 },
  .text = 0xf3f4f7,
  .detail = 0xc6cad5,
  .line = 0x939bad,
  .accent = 0x78aeed,
  .error = 0xf66151,
  .warning = 0xe5a50a,
  .guide = 0xf578c8,
  .note = { 0x5a4f17, 0xb5a03a },
  .lit = { 0x1c5238, 0x57e389 },
  .shapes = { [GW_SHAPE_ROUNDED] = { 0x343741, 0x6b748b },
              [GW_SHAPE_BOX] = { 0x3a3048, 0x8b71ad },
              [GW_SHAPE_POINTED] = { 0x453a20, 0xad8c3c },
              [GW_SHAPE_PILL] = { 0x26374f, 0x5a82b7 },
              [GW_SHAPE_DOUBLE] = { 0x2a2c33, 0xb4bbca },
              [GW_SHAPE_DASHED] = { 0x352f41, 0xa68bd0 },
              [GW_SHAPE_DOT] = { 0x343741, 0x939bad } },
};

static const GwPalette stark_light = {
  .paper = 0xffffff,
  .dots = 0xc8c9d0,
  .frames = { 0xf1f3f8, 0xffffff },
  .text = 0x000000,
  .detail = 0x14161c,
  .line = 0x22252e,
  .accent = 0x1a5fb4,
  .error = 0xa51d2d,
  .warning = 0x805600,
  .guide = 0xa01570,
  .note = { 0xfff3a8, 0x5c4d00 },
  .lit = { 0xc9f5da, 0x0b6136 },
  .shapes = { [GW_SHAPE_ROUNDED] = { 0xffffff, 0x22252e },
              [GW_SHAPE_BOX] = { 0xf5eefc, 0x4a2a73 },
              [GW_SHAPE_POINTED] = { 0xfff6de, 0x5e4300 },
              [GW_SHAPE_PILL] = { 0xe9f2fe, 0x173f75 },
              [GW_SHAPE_DOUBLE] = { 0xeceef3, 0x14161c },
              [GW_SHAPE_DASHED] = { 0xf3ecfc, 0x4a2a73 },
              [GW_SHAPE_DOT] = { 0xffffff, 0x22252e } },
};

static const GwPalette stark_dark = {
  .paper = 0x0c0c0e,
  .dots = 0x45454d,
  .frames = { 0x1c1e23, 0x0c0c0e },
  .text = 0xffffff,
  .detail = 0xf3f4f7,
  .line = 0xe3e6ee,
  .accent = 0x99c1f1,
  .error = 0xff8a7d,
  .warning = 0xf8e45c,
  .guide = 0xffa3dd,
  .note = { 0x453c0e, 0xf0dc78 },
  .lit = { 0x12402a, 0x8ff0a4 },
  .shapes = { [GW_SHAPE_ROUNDED] = { 0x24262e, 0xe3e6ee },
              [GW_SHAPE_BOX] = { 0x2c2338, 0xdcc6f7 },
              [GW_SHAPE_POINTED] = { 0x352b14, 0xf5d78a },
              [GW_SHAPE_PILL] = { 0x1a293f, 0xb5d3f9 },
              [GW_SHAPE_DOUBLE] = { 0x1c1e23, 0xf3f4f7 },
              [GW_SHAPE_DASHED] = { 0x282233, 0xdcc6f7 },
              [GW_SHAPE_DOT] = { 0x24262e, 0xe3e6ee } },
};

const GwPalette *
gw_palette_get (gboolean is_dark, gboolean is_high_contrast)
{
  if (is_high_contrast)
    return is_dark ? &stark_dark : &stark_light;
  return is_dark ? &dark : &light;
}

static void
fade (guint32 *colour, guint32 paper)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (2 * ((*colour >> shift) & 0xff) + 3 * ((paper >> shift) & 0xff)) / 5 << shift;
  *colour = mixed;
}

GwPalette
gw_palette_fade (const GwPalette *palette)
{
  GwPalette faded = *palette;
  guint32 *colours[] = { &faded.frames[0], &faded.frames[1], &faded.text,       &faded.detail,
                         &faded.line,      &faded.note.fill, &faded.note.border };

  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    fade (colours[i], faded.paper);
  for (guint i = 0; i < G_N_ELEMENTS (faded.shapes); i++)
    {
      fade (&faded.shapes[i].fill, faded.paper);
      fade (&faded.shapes[i].border, faded.paper);
    }
  return faded;
}
