/* A labelled editor for one value, as its GwAttributeSpec describes. It knows no document.
 *
 * Signals:
 *   changed (const char *value)  the designer changed it: at each key, but for ids, numbers and
 *                                files only on Enter or on leaving the field
 *   finished ()                  Enter, or leaving the field
 *
 * A number is emitted only if it is one, and within its range; "" asks for the default. A boolean
 * is "true" or "false". Escape takes back what has not been emitted.
 */

#pragma once

#include "kit/forms/gw-suggestions.h"

G_BEGIN_DECLS

#define GW_TYPE_FIELD (gw_field_get_type ())
G_DECLARE_FINAL_TYPE (GwField, gw_field, GW, FIELD, GtkWidget)

/* Copies what it needs of `attribute`, translating in `domain` unless that is NULL. The widget that
 * takes the input is named "field:" and the untranslated label. */
GtkWidget *gw_field_new (const GwAttributeSpec *attribute, const char *domain);
/* NULL shows the default. It emits nothing, and leaves the cursor alone if the text is the same. */
void gw_field_set_value (GwField *self, const char *value);
/* Shows a message under the field; NULL clears it. */
void gw_field_set_problem (GwField *self, GwSeverity severity, const char *message);
gboolean gw_field_has_problem (GwField *self);
/* For a handler of "changed" that cannot take the value: it stays in the field, with the cause. */
void gw_field_refuse (GwField *self, const char *cause);
/* Why the text in the field was not taken, or NULL. */
const char *gw_field_get_refusal (GwField *self);
/* Emits what is half typed, as Enter does. */
void gw_field_finish (GwField *self);
/* The same for the field that has the focus in that widget's window, if any has. Call it before
 * saving, playing or closing. */
void gw_field_finish_focused (GtkWidget *widget);
/* Makes a viewport, already in its scrolled window, show the field that has the focus when that is
 * new, or grows by a line or a message. */
void gw_field_keep_in_view (GtkViewport *viewport);

/* The widget that takes the input. */
GtkWidget *gw_field_get_input (GwField *self);
/* For a table: shows the input alone, and leaves messages to the caller. */
void gw_field_make_bare (GwField *self);

/* Offers a list to pick from. `func` fills it when it opens, with gw_field_suggest(). */
typedef void (*GwSuggestFunc) (GwField *field, gpointer user_data);
void gw_field_set_suggest_func (GwField *self, GwSuggestFunc func, gpointer user_data);
void gw_field_suggest (GwField *self, const char *value, const char *explanation);
void gw_field_suggest_all (GwField *self, const GPtrArray *suggestions);
/* Completes names as they are typed: see gw_completion_set_site(). */
void gw_field_complete_at (GwField *self, const GwSite *site, const char *lead);

/* Adds a button after the input. */
void gw_field_add_button (GwField *self, GtkWidget *button);
/* Of the words parted by spaces, the one at the cursor or else the nearest before; NULL if there is
 * none. */
char *gw_field_get_word (GwField *self);

G_END_DECLS
