/* What a look picks out, and how far the drawing of each thing reaches. */

#pragma once

#include "render/diagram/gw-diagram-painter.h"

G_BEGIN_DECLS

#define GW_DIAGRAM_BADGE_RADIUS 8.0
#define GW_DIAGRAM_BLEED 2.0 /* pixels of the screen that may be touched beyond any reach */

/* Halves go up on both sides of zero, even after the errors of moving there and back. */
static inline double
gw_diagram_round_pixel (double position)
{
  return floor (position + 0.501);
}

gboolean gw_diagram_look_selects (const GwDiagramLook *look, const GwNode *node);
gboolean gw_diagram_look_lights (const GwDiagramLook *look, const GwNode *node);
/* It, or anything that it is folded over. */
gboolean gw_diagram_look_lights_item (const GwDiagramLook *look, const GwDiagramItem *item);
/* Of an arrow with these ends, or of an item given twice. */
GwDiagramLayer gw_diagram_look_get_layer (const GwDiagramLook *look,
                                          const GwDiagramItem *from,
                                          const GwDiagramItem *to);

gboolean gw_diagram_locate_badge (const GwDiagram *diagram, const GwNode *node, GwPoint *at);
/* The node must have a place for its badge. */
GwDiagramLayer gw_diagram_get_badge_layer (const GwDiagram *diagram,
                                           const GwDiagramLook *look,
                                           const GwNode *node);

/* With its glow and marks. */
GwBounds gw_diagram_item_get_reach (const GwDiagram *diagram, const GwDiagramItem *item);
/* Whether its curve, head or label may show in `area`. */
gboolean gw_diagram_arrow_reaches (const GwDiagramArrow *arrow, GwBounds area);

typedef void (*GwDiagramInkFunc) (GwDiagramLayer layer,
                                  GwBounds reach,
                                  guint64 hash,
                                  gpointer user_data);

/* Calls `func` with bounds that together cover all that is still or carried in `area`. Until the
 * next update, the same hash means the same drawing, but for its having been carried. */
void gw_diagram_list_ink (const GwDiagram *diagram,
                          const GwDiagramLook *look,
                          GwBounds area,
                          GwDiagramInkFunc func,
                          gpointer user_data);

G_END_DECLS
