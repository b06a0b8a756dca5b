/* A frozen array that shares its unchanged pages with an earlier one. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  gsize page_size;
  guint length;
  gconstpointer pages[]; /* the last is filled up with zeroes */
} GwPages;

/* `earlier` is NULL, or has the same page size. */
GwPages *gw_pages_new (gconstpointer data, gsize size, gsize page_size, GwPages *earlier);
/* These take NULL, which has no pages. */
GwPages *gw_pages_ref (GwPages *pages);
void gw_pages_unref (GwPages *pages);
gconstpointer gw_pages_get (const GwPages *pages, guint index);
/* The bytes that it does not share with `other`. */
gsize gw_pages_measure (const GwPages *pages, const GwPages *other);

G_END_DECLS
