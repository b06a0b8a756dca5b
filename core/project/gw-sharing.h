/* Which behaviours mean the same variable by one name. Those that run on one agent do, and so all
 * that are joined by a chain of such pairs. A variable of the project is the same in all. */

#pragma once

#include "project/gw-rename-private.h"

G_BEGIN_DECLS

typedef struct GwSharing GwSharing;

/* `files` are GwNamedFiles that outlive it, and `owner` is the one that declares `name`. */
GwSharing *gw_sharing_new (const GPtrArray *files, const GwDocument *owner, const char *name);
void gw_sharing_free (GwSharing *sharing);

/* Whether the name, where the document uses it, is that variable. */
gboolean gw_sharing_includes (const GwSharing *sharing, const GwDocument *document);
/* Whether an agent with the behaviour in that file has that variable. */
gboolean gw_sharing_reaches (const GwSharing *sharing, const char *path);
/* A document that declares `name` for an agent with the behaviour in that file, or NULL. */
const GwDocument *
gw_sharing_find_declarer (const GwSharing *sharing, const char *path, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSharing, gw_sharing_free)

G_END_DECLS
