/* An entry that wraps, so that a long expression can be read whole in a narrow panel.
 *
 * Signals:
 *   changed ()   the text changed
 *   activate ()  Enter
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GW_TYPE_TEXT_AREA (gw_text_area_get_type ())
G_DECLARE_FINAL_TYPE (GwTextArea, gw_text_area, GW, TEXT_AREA, GtkWidget)

/* `placeholder` may be NULL. With `has_lines`, Shift+Enter starts a new line. */
GtkWidget *gw_text_area_new (const char *placeholder, gboolean has_lines);
/* The child that takes the input. */
GtkWidget *gw_text_area_get_view (GwTextArea *self);
char *gw_text_area_get_text (GwTextArea *self);
void gw_text_area_set_text (GwTextArea *self, const char *text);
/* The cursor, in characters. */
int gw_text_area_get_position (GwTextArea *self);
void gw_text_area_set_position (GwTextArea *self, int position);
/* Puts `text` at the cursor, apart from the words beside it, and selects its first argument. */
void gw_text_area_insert_call (GwTextArea *self, const char *text);

G_END_DECLS
