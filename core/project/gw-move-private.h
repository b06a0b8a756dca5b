/* What moving, copying and discarding share. */

#pragma once

#include "project/gw-context-private.h"
#include "project/gw-move.h"

G_BEGIN_DECLS

/* Whether anything has that name: a file, a broken link or a document that is not saved yet. */
gboolean gw_context_is_taken (const GwContext *context, const char *path);
/* The same, as an error that names the file. */
gboolean gw_context_check_vacant (const GwContext *context, const char *path, GError **error);
/* Drops all that was worked out from where the files were. */
void gw_context_forget_places (GwContext *context);

G_END_DECLS
