/* The keys and actions that widgets really have. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  GtkWidget *widget;
  char *action; /* detailed: "diagram.align::left" */
  GStrv keys;   /* as gtk_accelerator_name() writes them */
} GwBinding;

/* The GwBindings of the widget and of all that is in it, GTK's own too. */
GPtrArray *gw_list_bindings (GtkWidget *widget);

/* Whether the widget could activate the action now. `is_on` says whether its state is TRUE, or is
 * the target, and may be NULL. */
gboolean gw_action_applies (GtkWidget *widget, const char *detailed_action, gboolean *is_on);

G_END_DECLS
