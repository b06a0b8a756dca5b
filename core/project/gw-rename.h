/* Renames a node, an event, a variable, a function or a key together with its uses. The edits
 * belong in the caller's transaction. A name is refused, with the cause alone as the message,
 * before anything is edited. Spaces in a new name become _. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* What one renaming did. */
typedef struct GwRenaming GwRenaming;

GwRenaming *gw_renaming_new (void);
void gw_renaming_free (GwRenaming *renaming);

/* Both are NULL if nothing had to change. */
const char *gw_renaming_get_old_name (const GwRenaming *renaming);
const char *gw_renaming_get_new_name (const GwRenaming *renaming);
/* Neither counts the id or declaration that was asked for. */
guint gw_renaming_count_uses (const GwRenaming *renaming);
guint gw_renaming_count_files (const GwRenaming *renaming);
/* Adds a warning for each place that could not be rewritten, such as code in another language, and
 * that still holds the old name. There are none while the renaming is undone. */
void gw_renaming_list_remains (const GwRenaming *renaming, GwProblems *problems);

/* `renaming` may be NULL here. Ids reach no further than their own file, and scenarios. */
gboolean gw_rename_node (GwRenaming *renaming,
                         const GwDescription *description,
                         GwNode *node,
                         const char *name,
                         GError **error);

/* For many nodes at once, as in a copy: `renamed` gives old ids their new ones, and `ids` is the
 * set of all old ones. The ids themselves and GW_ATTRIBUTE_NODES are left to the caller. */
void gw_rename_in_code_and_events (GwDocument *document, GHashTable *ids, GHashTable *renamed);

/* In all the project's behaviours, with its dotted descendants. */
gboolean gw_rename_event (
    GwRenaming *renaming, GwContext *context, const char *from, const char *name, GError **error);
/* Whether that would be allowed, given the set of the project's events. */
gboolean gw_rename_check_event (
    GwContext *context, GHashTable *events, const char *from, const char *name, GError **error);

/* In the behaviours that share it and on the objects that run them. `declaration` is a behaviour's
 * or the project's. */
gboolean
gw_rename_variable (GwRenaming *renaming, GwNode *declaration, const char *name, GError **error);

/* A declaration in the project's <game>, with the calls of it in all behaviours. */
gboolean
gw_rename_function (GwRenaming *renaming, GwNode *declaration, const char *name, GError **error);
/* A <key> that is not built in, with its events and key_down(). The name becomes lower case. */
gboolean gw_rename_key (GwRenaming *renaming, GwNode *entry, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRenaming, gw_renaming_free)

G_END_DECLS
