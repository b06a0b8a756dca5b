#include "gw-tiled-test.h"

gboolean
gw_test_need_tiled (void)
{
  g_autofree char *program = g_find_program_in_path ("tmxrasterizer");

  if (program == NULL)
    g_test_skip ("Tiled is not installed");
  return program != NULL;
}

GStrv
gw_test_find_files (const char *folder, const char *pattern)
{
  g_autofree char *lines =
      g_strdup (gw_test_run ("find", "-L", folder, "-name", pattern, NULL).out);

  return g_strsplit (g_strchomp (lines), "\n", -1);
}

guint32
gw_test_get_pixel (cairo_surface_t *surface, int x, int y)
{
  const guchar *data = cairo_image_surface_get_data (surface);
  guint32 pixel = ((const guint32 *) (data + y * cairo_image_surface_get_stride (surface)))[x];

  return cairo_image_surface_get_format (surface) == CAIRO_FORMAT_RGB24 ? pixel | 0xff000000
                                                                        : pixel;
}
