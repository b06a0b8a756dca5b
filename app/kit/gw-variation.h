/* A scenario that is played in the preview with other values than the documents have. The values
 * are written only for as long as it takes to copy them, in a transaction that is cancelled, so no
 * document counts as changed and there is nothing to undo. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* It makes edits. */
typedef gboolean (*GwVaryFunc) (GwContext *context, gpointer data, GError **error);

#define GW_TYPE_VARIATION (gw_variation_get_type ())
G_DECLARE_FINAL_TYPE (GwVariation, gw_variation, GW, VARIATION, GObject)

/* `title` is shown over the level. */
GwVariation *gw_variation_new (GwWorkspace *workspace,
                               const char *title,
                               GwVaryFunc func,
                               gpointer data,
                               GDestroyNotify free_data);
/* Plays it in the window of `widget`. */
void gw_variation_watch (GwVariation *self, GtkWidget *widget, const char *scenario, guint64 seed);

/* The rest is for the window, whose action "watch-variation" takes that path and seed. */

/* The one last given to gw_variation_watch(), or NULL. */
GwVariation *gw_workspace_get_variation (GwWorkspace *workspace);
const char *gw_variation_get_title (GwVariation *self);
/* Writes the values, or tells the designer why it cannot. It and the next accept NULL. */
gboolean gw_variation_begin (GwVariation *self);
/* Takes them back. `stage`, which may be NULL, keeps a file's until that is next edited. */
void gw_variation_end (GwVariation *self, GwStage *stage);

G_END_DECLS
