#include "base/gw-pages.h"

#include <string.h>

static GwPages *
allocate (gsize size, gsize page_size, GBytes *base)
{
  guint length = (size + page_size - 1) / page_size;
  GwPages *pages = g_rc_box_alloc (sizeof (GwPages) + length * sizeof (gconstpointer));

  pages->base = base != NULL ? g_bytes_ref (base) : NULL;
  pages->page_size = page_size;
  pages->length = length;
  return pages;
}

/* NULL unless the base has the whole of that page. */
static gconstpointer
get_base_page (const GwPages *pages, guint index)
{
  return pages->base != NULL
             ? g_bytes_get_region (pages->base, pages->page_size, index * pages->page_size, 1)
             : NULL;
}

static gboolean
is_copied (const GwPages *pages, guint index)
{
  return pages->pages[index] != get_base_page (pages, index);
}

static gconstpointer
copy_page (gconstpointer part, gsize size, gsize page_size)
{
  return memcpy (g_rc_box_alloc0 (page_size), part, size);
}

GwPages *
gw_pages_new (gconstpointer data, gsize size, gsize page_size, GwPages *earlier)
{
  GwPages *pages = allocate (size, page_size, earlier != NULL ? earlier->base : NULL);

  for (guint i = 0; i < pages->length; i++)
    {
      const char *part = (const char *) data + i * page_size;
      gsize part_size = MIN (page_size, size - i * page_size);
      gconstpointer old = gw_pages_get (earlier, i);

      if (old != NULL && memcmp (old, part, part_size) == 0)
        pages->pages[i] = is_copied (earlier, i) ? g_rc_box_acquire ((gpointer) old) : old;
      else
        pages->pages[i] = copy_page (part, part_size, page_size);
    }
  return pages;
}

GwPages *
gw_pages_new_over (GBytes *base, gsize page_size)
{
  gsize size;
  const char *data = g_bytes_get_data (base, &size);
  GwPages *pages = allocate (size, page_size, base);
  guint n_whole = size / page_size;

  for (guint i = 0; i < n_whole; i++)
    pages->pages[i] = data + i * page_size;
  if (n_whole < pages->length)
    pages->pages[n_whole] = copy_page (data + n_whole * page_size, size % page_size, page_size);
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
    if (is_copied (pages, i))
      g_rc_box_release ((gpointer) pages->pages[i]);
  g_clear_pointer (&pages->base, g_bytes_unref);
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

  size += pages->length * sizeof (gpointer);
  for (guint i = 0; i < pages->length; i++)
    if (pages->pages[i] != gw_pages_get (other, i) && is_copied (pages, i))
      size += pages->page_size;
  return size;
}
