/* A behaviour's diagram as a picture. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

typedef enum
{
  GW_PICTURE_PNG,
  GW_PICTURE_SVG,
} GwPictureFormat;

/* As it stands, folds and all, in the light colours. */
GBytes *
gw_diagram_render (const GwDiagram *diagram, GwPictureFormat format, double scale, GError **error);
/* The plugin's own picture, if it draws one. */
GBytes *gw_diagram_render_picture (
    GwDocument *document, GwPictureFormat format, double scale, gboolean dark, GError **error);

G_END_DECLS
