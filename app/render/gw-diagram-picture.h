/* A behaviour's diagram as a picture. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef enum
{
  GW_PICTURE_PNG,
  GW_PICTURE_SVG,
} GwPictureFormat;

GBytes *gw_diagram_render_picture (GwDocument *document,
                                   GwPictureFormat format,
                                   double scale,
                                   GError **error);

G_END_DECLS
