/* Where a project's levels use an agent type. */

#pragma once

#include <gio/gio.h>
#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* It holds nothing of the context in which it was found. */
typedef struct
{
  char *level; /* its path */
  guint index; /* among the level's objects */
  guint id;
  char *name;         /* "" if it has none */
  char *mapped_class; /* NULL for an instance of the template */
  GwCell cell;
  char *overrides; /* its own properties, for people: "health 60, sight 9" */
} GwTypeUse;

void gw_type_use_free (GwTypeUse *use);

/* The GwTypeUses of the .tx at the absolute `path`, by level and then in the level's order. Levels
 * that are not open stay closed, and those that cannot be read are counted in `n_unread`. */
GPtrArray *gw_context_list_type_uses (GwContext *context,
                                      const char *path,
                                      guint *n_unread,
                                      GCancellable *cancellable,
                                      GError **error);
/* Opens its level, and returns its <object>. */
GwNode *gw_type_use_open (const GwTypeUse *use, GwContext *context, GError **error);

G_END_DECLS
