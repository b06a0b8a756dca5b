/* The fields of one element, with its rows below them, each a form of its own. A form never changes
 * its element, so nothing typed in it can reach another. The outermost emits editing (), as the
 * inspector does. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_NODE_FORM (gw_node_form_get_type ())
G_DECLARE_FINAL_TYPE (GwNodeForm, gw_node_form, GW, NODE_FORM, GtkBox)

/* Changes a value, and what depends on it, as one undo step. The error holds the cause alone. */
typedef gboolean (*GwNameFunc) (GwWorkspace *workspace,
                                GwNode *node,
                                const char *name,
                                GError **error);

/* An attribute, such as a name that is no id, that is taken only when complete, and through `func`.
 * Lists of these are static, and end with a zeroed one. */
typedef struct
{
  const char *attribute;
  GwNameFunc func;
} GwNaming;

/* The description must list `node`. `outer` is the form that has it as a row. It and `namings` may
 * be NULL. */
GtkWidget *
gw_node_form_new (GwWorkspace *workspace, GwNode *node, GwNodeForm *outer, const GwNaming *namings);
/* Whether it is the form for `node` as that now is. */
gboolean gw_node_form_fits (GwNodeForm *self, const GwNode *node);
/* Shows the present values, rows and problems, keeping the widgets that still apply. */
void gw_node_form_refresh (GwNodeForm *self);
/* Applies what is half typed, and tells the designer of what cannot be. */
void gw_node_form_finish (GwNodeForm *self);
void gw_node_form_focus (GwNodeForm *self);
/* Puts the cursor in the field, here or in a row, for the attribute `name` of `element`, or for its
 * text if that is NULL. FALSE if there is none. */
gboolean gw_node_form_focus_value (GwNodeForm *self, const GwNode *element, const char *name);

G_END_DECLS
