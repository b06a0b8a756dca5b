/* Offers names under a GtkEntry or a GwTextArea while the designer types. The list never takes the
 * focus. Up and Down choose a row, Tab accepts that or the first, and Escape closes it; Enter
 * accepts only a row that was chosen, and otherwise does what it always does. */

#pragma once

#include "kit/forms/gw-suggestions.h"

G_BEGIN_DECLS

typedef struct GwCompletion GwCompletion;

/* It lives as long as `editor`, and offers nothing until it has a site. */
GwCompletion *gw_completion_attach (GtkWidget *editor);
/* Copies `site`, which may be NULL. `lead` is what stands before the editor's text in the value, as
 * "chase(" does before an argument; or NULL. */
void gw_completion_set_site (GwCompletion *self, const GwSite *site, const char *lead);
/* For a language of the caller's own, in place of a site. `func` does as gw_suggest_after(). */
typedef GPtrArray *(*GwSuggestAfterFunc) (const char *before, guint *n_expected, gpointer data);
void gw_completion_set_func (GwCompletion *self, GwSuggestAfterFunc func, gpointer data);
/* Shows what is expected at the cursor, as if the designer had just typed there. */
void gw_completion_prompt (GwCompletion *self);

G_END_DECLS
