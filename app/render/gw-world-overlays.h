/* What is drawn over a level in play. Bubbles always are; the rest can be chosen. */

#pragma once

#include "render/gw-captions.h"
#include "render/gw-pose.h"

G_BEGIN_DECLS

typedef enum
{
  GW_OVERLAY_PATHS,
  GW_OVERLAY_CONES,
  GW_OVERLAY_STATES,
  GW_OVERLAY_NOISES,
  GW_OVERLAY_VARIABLES,
  GW_N_OVERLAYS,
} GwOverlay;

/* As commands and actions spell it. */
const char *gw_overlay_get_name (GwOverlay overlay);

typedef struct
{
  GwMoment moment;
  GwBox area;  /* what is in sight, in the map's pixels */
  double zoom; /* screen pixels for each of those */
  gboolean shown[GW_N_OVERLAYS];
  GwObjectId watched;               /* it comes first, and stands out in `accent`; or 0 */
  guint32 accent;                   /* 0xAARRGGBB */
  const PangoFontDescription *font; /* or NULL */
} GwOverlayView;

/* `cr` is in the map's pixels. */
void gw_world_overlays_draw (const GwOverlayView *view, cairo_t *cr);
/* The text that it draws, and where. `cr` is in the screen's pixels. */
GwCaptions *gw_world_overlays_lay_out (const GwOverlayView *view, cairo_t *cr);

/* A cone of sight, from gw_sight_outline(). */
void gw_draw_sight (
    cairo_t *cr, const GwLevel *level, const GArray *outline, guint32 colour, double zoom);

G_END_DECLS
