/* Preloaded into the editor, it adds the text that canvases draw to the file that
 * GRIDWIT_DRAWN_TEXT names. No widget holds that text, so the probe cannot see it. */

#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>

static void
note (PangoLayout *layout)
{
  static GMutex lock;
  static GHashTable *noted;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  char *text = g_strdelimit (g_strdup (pango_layout_get_text (layout)), "\n", '|');
  FILE *file;

  if (noted == NULL)
    noted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (g_hash_table_add (noted, text) && (file = fopen (g_getenv ("GRIDWIT_DRAWN_TEXT"), "a")))
    {
      fprintf (file, "%s\n", text);
      fclose (file);
    }
}

void
pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout)
{
  void (*real) (cairo_t *, PangoLayout *);

  *(void **) &real = dlsym (RTLD_NEXT, __func__);
  note (layout);
  real (cr, layout);
}

void
gtk_snapshot_append_layout (GtkSnapshot *snapshot, PangoLayout *layout, const GdkRGBA *color)
{
  void (*real) (GtkSnapshot *, PangoLayout *, const GdkRGBA *);

  *(void **) &real = dlsym (RTLD_NEXT, __func__);
  note (layout);
  real (snapshot, layout, color);
}
