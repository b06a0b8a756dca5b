#include "render/diagram/gw-diagram-picture.h"

#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "plugin/gw-registry.h"
#include "render/diagram/gw-diagram-painter.h"
#include "render/gw-cairo-canvas.h"
#include "render/gw-level-painter.h"

#define MARGIN 24.0
#define MAX_PIXELS (16384.0 * 16384.0)

typedef struct
{
  const GwDocument *document;
  GwBounds bounds;
  const GwDiagram *diagram; /* or else: */
  const GwPictureTable *table;
} Subject;

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
paint (
    const Subject *subject, cairo_surface_t *surface, GwBounds bounds, double scale, gboolean dark)
{
  /* A picture may be enlarged later, so no detail is left out. */
  GwDiagramLook look = { .dark = dark, .scale = 1 };
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -floor (bounds.left), -floor (bounds.top));
  gw_diagram_paint_background (cr, &look, FALSE);
  if (subject->diagram != NULL)
    gw_diagram_paint (subject->diagram, cr, &look);
  else
    {
      g_auto (GwCairoCanvas) canvas;

      gw_cairo_canvas_init (&canvas);
      canvas.cr = cr;
      canvas.dark = dark;
      subject->table->draw (subject->document, &canvas.canvas);
    }
  cairo_destroy (cr);
}

static GBytes *
render (const Subject *subject, GwPictureFormat format, double scale, gboolean dark, GError **error)
{
  const char *path = gw_document_get_path (subject->document);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  GwBounds bounds = gw_bounds_grow (subject->bounds, MARGIN);
  double width = ceil (gw_bounds_width (bounds) * scale);
  double height = ceil (gw_bounds_height (bounds) * scale);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  cairo_surface_t *surface;

  if (format == GW_PICTURE_PNG &&
      (MAX (width, height) > GW_PICTURE_MAX_SIDE || width * height > MAX_PIXELS))
    {
      gw_set_file_error (error, GW_ERROR_LIMIT, path, 0,
                         _ ("a picture of %.0f by %.0f pixels is too large; use a smaller scale, "
                            "or SVG"),
                         width, height);
      return NULL;
    }

  surface = format == GW_PICTURE_PNG
                ? cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height)
                : cairo_svg_surface_create_for_stream (append_bytes, bytes, width, height);
  paint (subject, surface, bounds, scale, dark);
  if (format == GW_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", cairo_status_to_string (status));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

static GBytes *
render_diagram (
    const GwDiagram *diagram, GwPictureFormat format, double scale, gboolean dark, GError **error)
{
  if (g_error_matches (diagram->error, GW_ERROR, GW_ERROR_LIMIT))
    {
      g_propagate_error (error, g_error_copy (diagram->error));
      return NULL;
    }
  return render (&(Subject){ diagram->document, diagram->bounds, diagram }, format, scale, dark,
                 error);
}

static GwBounds
measure (const GwPictureTable *table, const GwDocument *document)
{
  g_auto (GwCairoCanvas) canvas;

  gw_cairo_canvas_init (&canvas);
  return gw_bounds_of_segment ((GwPoint){ 0, 0 }, table->draw (document, &canvas.canvas));
}

GBytes *
gw_diagram_render (const GwDiagram *diagram, GwPictureFormat format, double scale, GError **error)
{
  return render_diagram (diagram, format, scale, FALSE, error);
}

GBytes *
gw_diagram_render_picture (
    GwDocument *document, GwPictureFormat format, double scale, gboolean dark, GError **error)
{
  const GwPlugin *plugin = gw_document_find_plugin (document, error);
  g_autoptr (GwDiagram) diagram = NULL;

  if (plugin == NULL)
    return NULL;

  const GwPictureTable *table = gw_plugin_get_table (plugin, GW_PICTURE_TABLE, GW_PICTURE_REVISION);

  if (table != NULL)
    return render (&(Subject){ document, measure (table, document), NULL, table }, format, scale,
                   dark, error);

  diagram = gw_diagram_new (document);
  return render_diagram (diagram, format, scale, dark, error);
}
