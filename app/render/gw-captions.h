/* Text over a level in play, in the screen's pixels. Each caption keeps in view and clear of the
 * earlier ones; one that finds no room is left out. */

#pragma once

#include <pango/pangocairo.h>

#include "level/gw-geometry.h"

G_BEGIN_DECLS

typedef enum
{
  GW_CAPTION_PANEL,  /* in the top left corner */
  GW_CAPTION_BUBBLE, /* over somebody's head */
  GW_CAPTION_LABEL,  /* under somebody's feet */
} GwCaptionKind;

typedef struct
{
  GwCaptionKind kind;
  const char *text; /* never markup */
  GwPoint top;      /* of whoever it belongs to */
  GwPoint bottom;
  double font_size;
  guint32 colour; /* of a label's plate, as 0xAARRGGBB */
  GwBox plate;    /* where it was put */
} GwCaption;

typedef struct GwCaptions GwCaptions;

/* For a view of that size. `font` gives the family, and may be NULL. */
GwCaptions *
gw_captions_new (cairo_t *cr, const PangoFontDescription *font, double width, double height);
void gw_captions_free (GwCaptions *self);

/* Later captions take their owner's other side, if that keeps them off this. */
void gw_captions_spare (GwCaptions *self, const GwBox *box);
/* FALSE if there is no room. */
gboolean gw_captions_add (GwCaptions *self, const GwCaption *caption);
guint gw_captions_count (const GwCaptions *self);
const GwCaption *gw_captions_get (const GwCaptions *self, guint index);
void gw_captions_draw (const GwCaptions *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCaptions, gw_captions_free)

G_END_DECLS
