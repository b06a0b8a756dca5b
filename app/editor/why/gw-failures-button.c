#include "gw-failures-button.h"

#include <glib/gi18n-lib.h>

#include "kit/why/gw-debugger.h"

#define LARGEST_COUNT 999

static void
update (GwWorkspace *workspace, GtkWidget *button)
{
  const GwJournal *journal = gw_debugger_get_journal (gw_workspace_get_debugger (workspace));
  guint64 count =
      journal != NULL ? gw_journal_count (journal, GW_ENTRY_FAILURE | GW_ENTRY_FAULT) : 0;
  g_autofree char *label = count > LARGEST_COUNT
                               ? g_strdup_printf (_ ("Failures (%u+)"), LARGEST_COUNT)
                               : g_strdup_printf (_ ("Failures (%u)"), (guint) count);

  gtk_widget_set_visible (button, count > 0);
  adw_button_content_set_label (ADW_BUTTON_CONTENT (gtk_button_get_child (GTK_BUTTON (button))),
                                label);
}

GtkWidget *
gw_failures_button_new (GwWorkspace *workspace)
{
  GtkWidget *content =
      g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "dialog-warning-symbolic", NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", "failures", "child", content, "visible", FALSE,
                    "has-frame", FALSE, "focus-on-click", FALSE, "action-name", "win.show-failures",
                    "tooltip-text", _ ("What Behaviours Failed At in This Run"), NULL);

  gtk_widget_add_css_class (content, "warning");
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (update), button, 0);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (update), button, 0);
  return button;
}
