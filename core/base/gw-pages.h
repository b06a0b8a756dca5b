/* A frozen array that shares its unchanged pages with an earlier one. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  GBytes *base; /* in which the pages lie that were never copied; or NULL */
  gsize page_size;
  guint length;
  gconstpointer pages[]; /* the last is filled up with zeroes */
} GwPages;

/* `earlier` is NULL, or has the same page size. */
GwPages *gw_pages_new (gconstpointer data, gsize size, gsize page_size, GwPages *earlier);
/* The same without copying: the pages lie in `base`. */
GwPages *gw_pages_new_over (GBytes *base, gsize page_size);
/* These take NULL, which has no pages. */
GwPages *gw_pages_ref (GwPages *pages);
void gw_pages_unref (GwPages *pages);
gconstpointer gw_pages_get (const GwPages *pages, guint index);
/* The bytes that it shares with neither `other` nor its base. */
gsize gw_pages_measure (const GwPages *pages, const GwPages *other);

G_END_DECLS
