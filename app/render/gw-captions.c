#include "render/gw-captions.h"

#include <math.h>

#include "render/gw-sprites.h"

#define GAP 2
#define TAIL_LENGTH 7
#define TAIL_HALF_WIDTH 5
#define PANEL_MARGIN 8
#define MAX_PUSHES 4
#define MAX_BALANCED_LINES 4

#define PAPER 0xfffffdf6
#define INK 0xff241f31
#define PANEL_COLOUR 0xc81a1a21

static const struct
{
  double max_width; /* in font sizes */
  int max_lines;    /* of each paragraph */
  GwPoint padding;
  double radius;
} styles[] = {
  [GW_CAPTION_PANEL] = { 18, 1, { 9, 5 }, 7 },
  [GW_CAPTION_BUBBLE] = { 15, 0, { 7, 4 }, 7 },
  [GW_CAPTION_LABEL] = { 14, 1, { 4, 0 }, 5 },
};

typedef struct
{
  GwCaption caption;
  PangoLayout *layout;
} Placed;

struct GwCaptions
{
  PangoContext *context;
  PangoFontDescription *font;
  double width;
  double height;
  GArray *placed;
  GArray *sights; /* the GwBoxes that had better stay uncovered */
};

static void
placed_clear (gpointer placed)
{
  g_object_unref (((Placed *) placed)->layout);
}

GwCaptions *
gw_captions_new (cairo_t *cr, const PangoFontDescription *font, double width, double height)
{
  GwCaptions *self = g_new (GwCaptions, 1);

  *self = (GwCaptions){ pango_cairo_create_context (cr),
                        font != NULL ? pango_font_description_copy (font)
                                     : pango_font_description_from_string ("sans-serif"),
                        width,
                        height,
                        g_array_new (FALSE, FALSE, sizeof (Placed)),
                        g_array_new (FALSE, FALSE, sizeof (GwBox)) };
  g_array_set_clear_func (self->placed, placed_clear);
  return self;
}

void
gw_captions_free (GwCaptions *self)
{
  g_array_unref (self->placed);
  g_array_unref (self->sights);
  pango_font_description_free (self->font);
  g_object_unref (self->context);
  g_free (self);
}

/* Narrows it for as long as that adds no line, so that no word is left alone on the last. */
static void
balance_lines (PangoLayout *layout)
{
  int n_lines = pango_layout_get_line_count (layout);
  int wide = pango_layout_get_width (layout), narrow = wide / 2;

  if (!pango_layout_is_wrapped (layout) || n_lines > MAX_BALANCED_LINES ||
      pango_layout_is_ellipsized (layout))
    return;

  for (int step = 0; step < 4; step++)
    {
      pango_layout_set_width (layout, (wide + narrow) / 2);
      if (pango_layout_get_line_count (layout) == n_lines && !pango_layout_is_ellipsized (layout))
        wide = pango_layout_get_width (layout);
      else
        narrow = pango_layout_get_width (layout);
    }
  pango_layout_set_width (layout, wide);
}

static PangoLayout *
lay_out (GwCaptions *self, const GwCaption *caption)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autofree char *text = g_utf8_make_valid (caption->text, -1);
  GwPoint padding = styles[caption->kind].padding;
  double width = fmin (styles[caption->kind].max_width * caption->font_size,
                       self->width - 2 * (padding.x + PANEL_MARGIN));
  double height = self->height / 2 - 2 * padding.y - TAIL_LENGTH;

  pango_font_description_set_absolute_size (self->font, caption->font_size * PANGO_SCALE);
  pango_font_description_set_weight (
      self->font, caption->kind == GW_CAPTION_BUBBLE ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, self->font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout, (int) (fmax (width, 1) * PANGO_SCALE));
  pango_layout_set_height (layout, styles[caption->kind].max_lines > 0
                                       ? -styles[caption->kind].max_lines
                                       : (int) (fmax (height, 0) * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  if (caption->kind == GW_CAPTION_BUBBLE)
    {
      pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
      balance_lines (layout);
    }
  return layout;
}

static const GwBox *
find_obstacle (const GwCaptions *self, const GwBox *plate)
{
  for (guint i = 0; i < self->placed->len; i++)
    {
      const GwBox *other = &g_array_index (self->placed, Placed, i).caption.plate;

      if (plate->x < other->x + other->width + GAP && other->x < plate->x + plate->width + GAP &&
          plate->y < other->y + other->height + GAP && other->y < plate->y + plate->height + GAP)
        return other;
    }
  return NULL;
}

/* From `y` on, up for a negative `way` or else down, past at most `pushes` others. */
static gboolean
find_room (const GwCaptions *self, GwBox *plate, double y, int way, int pushes)
{
  for (plate->y = round (y); plate->y >= 0 && plate->y + plate->height <= self->height; pushes--)
    {
      const GwBox *obstacle = find_obstacle (self, plate);

      if (obstacle == NULL || pushes == 0)
        return obstacle == NULL;
      plate->y = way < 0 ? obstacle->y - GAP - plate->height : obstacle->y + obstacle->height + GAP;
    }
  return FALSE;
}

void
gw_captions_spare (GwCaptions *self, const GwBox *box)
{
  g_array_append_vals (self->sights, box, 1);
}

/* Exactly at `y`, and over nothing that is to be spared. */
static gboolean
find_clear_room (const GwCaptions *self, GwBox *plate, double y)
{
  if (!find_room (self, plate, y, 1, 0))
    return FALSE;

  for (guint i = 0; i < self->sights->len; i++)
    {
      const GwBox *sight = &g_array_index (self->sights, GwBox, i);

      if (plate->x < sight->x + sight->width && sight->x < plate->x + plate->width &&
          plate->y < sight->y + sight->height && sight->y < plate->y + plate->height)
        return FALSE;
    }
  return TRUE;
}

static gboolean
place (const GwCaptions *self, GwCaption *caption)
{
  GwBox *plate = &caption->plate;
  double lowest = self->height - plate->height - GAP;
  double gap = caption->kind == GW_CAPTION_BUBBLE ? TAIL_LENGTH : 1;
  double above = fmin (caption->top.y - gap - plate->height, lowest);
  double below = fmax (caption->bottom.y + gap, GAP);

  if (caption->kind == GW_CAPTION_PANEL)
    {
      plate->x = PANEL_MARGIN;
      return find_room (self, plate, PANEL_MARGIN, 1, MAX_PUSHES);
    }

  plate->x = round (
      fmax (GAP, fmin (caption->top.x - plate->width / 2, self->width - plate->width - GAP)));
  if (caption->kind == GW_CAPTION_LABEL)
    return find_clear_room (self, plate, below) || find_clear_room (self, plate, above) ||
           find_room (self, plate, below, 1, 0) || find_room (self, plate, above, -1, 0) ||
           find_room (self, plate, below, 1, 1);
  return find_clear_room (self, plate, above) || find_clear_room (self, plate, below) ||
         find_room (self, plate, above, -1, 0) || find_room (self, plate, below, 1, 0) ||
         find_room (self, plate, above, -1, MAX_PUSHES) ||
         find_room (self, plate, below, 1, MAX_PUSHES) ||
         find_room (self, plate, fmin (below, lowest), -1, 0);
}

gboolean
gw_captions_add (GwCaptions *self, const GwCaption *caption)
{
  g_autoptr (PangoLayout) layout = lay_out (self, caption);
  GwPoint padding = styles[caption->kind].padding;
  Placed placed = { *caption };
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  placed.caption.text = pango_layout_get_text (layout);
  placed.caption.plate.width = fmax (extents.width + 2 * padding.x, extents.height / 2.0 + 16);
  placed.caption.plate.height = extents.height + 2 * padding.y;
  if (!place (self, &placed.caption))
    return FALSE;

  placed.layout = g_steal_pointer (&layout);
  g_array_append_val (self->placed, placed);
  return TRUE;
}

guint
gw_captions_count (const GwCaptions *self)
{
  return self->placed->len;
}

const GwCaption *
gw_captions_get (const GwCaptions *self, guint index)
{
  return &g_array_index (self->placed, Placed, index).caption;
}

static void
trace_plate (cairo_t *cr, const GwCaption *caption)
{
  const GwBox *box = &caption->plate;
  double radius = fmin (styles[caption->kind].radius, box->height / 2);

  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner % 3 == 0 ? box->x + box->width - radius : box->x + radius,
               corner < 2 ? box->y + box->height - radius : box->y + radius, radius,
               corner * G_PI / 2, (corner + 1) * G_PI / 2);
  cairo_close_path (cr);
}

/* Clockwise, as a plate is, so that the two fill as one. */
static void
trace_tail (cairo_t *cr, const GwCaption *caption)
{
  const GwBox *box = &caption->plate;
  gboolean is_above = box->y + box->height / 2 < caption->top.y;
  GwPoint tip = is_above ? caption->top : caption->bottom;
  double inset = fmin (styles[caption->kind].radius + TAIL_HALF_WIDTH, box->width / 2);
  double x = fmax (box->x + inset, fmin (tip.x, box->x + box->width - inset));
  double y = is_above ? box->y + box->height - 2 : box->y + 2;
  double half = is_above ? TAIL_HALF_WIDTH : -TAIL_HALF_WIDTH;

  cairo_move_to (cr, x - half, y);
  cairo_line_to (cr, x + half, y);
  cairo_line_to (cr, round (tip.x), round (tip.y) + (is_above ? -1 : 1));
  cairo_close_path (cr);
}

static void
draw_backing (cairo_t *cr, const GwCaption *caption)
{
  trace_plate (cr, caption);
  if (caption->kind == GW_CAPTION_BUBBLE)
    {
      trace_tail (cr, caption);
      gw_set_source_colour (cr, INK, 0.9);
      cairo_stroke_preserve (cr);
    }
  gw_set_source_colour (cr,
                        caption->kind == GW_CAPTION_BUBBLE  ? PAPER
                        : caption->kind == GW_CAPTION_PANEL ? PANEL_COLOUR
                                                            : caption->colour,
                        1);
  cairo_fill (cr);
}

/* The last first, so that the tail of a bubble that had to give way passes behind the others. */
void
gw_captions_draw (const GwCaptions *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = self->placed->len; i-- > 0;)
    {
      const Placed *placed = &g_array_index (self->placed, Placed, i);
      const GwBox *plate = &placed->caption.plate;
      PangoRectangle extents;

      draw_backing (cr, &placed->caption);
      pango_layout_get_pixel_extents (placed->layout, NULL, &extents);
      gw_set_source_colour (cr, placed->caption.kind == GW_CAPTION_BUBBLE ? INK : 0xffffffff, 1);
      cairo_move_to (cr, plate->x + round ((plate->width - extents.width) / 2) - extents.x,
                     plate->y + styles[placed->caption.kind].padding.y);
      pango_cairo_show_layout (cr, placed->layout);
      cairo_new_path (cr);
    }
  cairo_restore (cr);
}
