/* Labels of plain text for narrow panels: they wrap, and never widen what holds them. */

#pragma once

#include <gridwit/problems.h>
#include <gtk/gtk.h>

G_BEGIN_DECLS

/* `css_class` may be NULL. */
GtkWidget *gw_wrapping_label_new (const char *text, const char *css_class);
/* Small and dim. */
GtkWidget *gw_hint_label_new (const char *text);

/* Hidden while it has no message. */
GtkWidget *gw_problem_label_new (void);
void gw_problem_label_set (GtkWidget *label, GwSeverity severity, const char *message);
/* Gives a widget the colour of an error or a warning, or takes it away. */
void gw_widget_mark_problem (GtkWidget *widget, GwSeverity severity, gboolean has_problem);

/* For a drop-down of strings: its list shows them whole, but its button fits the panel. */
void gw_drop_down_shorten (GtkDropDown *drop_down);

/* An item whose text has no mnemonic. */
void gw_menu_append_plain (GMenu *menu, const char *text, const char *action, GVariant *target);

G_END_DECLS
