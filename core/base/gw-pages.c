#include "base/gw-pages.h"

#include <string.h>

GwPages *
gw_pages_new (gconstpointer data, gsize size, gsize page_size, GwPages *earlier)
{
  guint length = (size + page_size - 1) / page_size;
  GwPages *pages = g_rc_box_alloc (sizeof (GwPages) + length * sizeof (gconstpointer));

  pages->page_size = page_size;
  pages->length = length;
  for (guint i = 0; i < length; i++)
    {
      const char *part = (const char *) data + i * page_size;
      gsize part_size = MIN (page_size, size - i * page_size);
      gconstpointer old = gw_pages_get (earlier, i);

      if (old != NULL && memcmp (old, part, part_size) == 0)
        pages->pages[i] = g_rc_box_acquire ((gpointer) old);
      else
        pages->pages[i] = memcpy (g_rc_box_alloc0 (page_size), part, part_size);
    }
  return pages;
}

GwPages *
gw_pages_ref (GwPages *pages)
{
  return pages != NULL ? g_rc_box_acquire (pages) : NULL;
}

static void
pages_clear (gpointer data)
{
  GwPages *pages = data;

  for (guint i = 0; i < pages->length; i++)
    g_rc_box_release ((gpointer) pages->pages[i]);
}

void
gw_pages_unref (GwPages *pages)
{
  if (pages != NULL)
    g_rc_box_release_full (pages, pages_clear);
}

gconstpointer
gw_pages_get (const GwPages *pages, guint index)
{
  return pages != NULL && index < pages->length ? pages->pages[index] : NULL;
}

gsize
gw_pages_measure (const GwPages *pages, const GwPages *other)
{
  gsize size = sizeof *pages;

  if (pages == NULL || pages == other)
    return 0;

  for (guint i = 0; i < pages->length; i++)
    size += sizeof (gpointer) + (pages->pages[i] != gw_pages_get (other, i) ? pages->page_size : 0);
  return size;
}
