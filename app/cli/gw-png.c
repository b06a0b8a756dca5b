#include "cli/gw-png.h"

#include "base/gw-files.h"
#include "cli/gw-cli.h"
#include "render/gw-sprites.h"

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
gw_cli_encode_png (cairo_surface_t *surface, const char *path)
{
  g_autoptr (GByteArray) png = g_byte_array_new ();
  cairo_status_t status = cairo_surface_write_to_png_stream (surface, append_bytes, png);

  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&png));

  gw_cli_say ("%s: %s", path, cairo_status_to_string (status));
  return NULL;
}

void
gw_put_colour_behind (cairo_surface_t *surface, guint32 argb)
{
  cairo_t *cr = cairo_create (surface);

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  gw_set_source_colour (cr, argb, 1);
  cairo_paint (cr);
  cairo_destroy (cr);
}

gboolean
gw_cli_write_file (const char *path, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;

  if (gw_file_write (path, bytes, &error))
    return TRUE;
  gw_cli_say ("%s", error->message);
  return FALSE;
}
