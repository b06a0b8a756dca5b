/* What a document must say instead when a file or a folder moves, be that another or its own. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Where `path` is once `from`, which may hold it, has become `to`. All are absolute. */
char *gw_path_follow (const char *path, const char *from, const char *to);
/* Whether `path` is `top` or lies below it. */
gboolean gw_path_is_under (const char *path, const char *top);

/* Adds the edits to an array from gw_relinks_new(). Call it before anything has moved. FALSE if no
 * plugin knows the document's format. */
gboolean
gw_relinks_gather (GArray *relinks, GwDocument *document, const char *from, const char *to);
GArray *gw_relinks_new (void);
void gw_relinks_apply (const GArray *relinks);

G_END_DECLS
