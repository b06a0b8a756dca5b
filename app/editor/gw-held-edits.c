#include "editor/gw-held-edits.h"

#include <glib/gi18n-lib.h>

#define GW_TYPE_HELD_EDITS_BUTTON (gw_held_edits_button_get_type ())
G_DECLARE_FINAL_TYPE (GwHeldEditsButton, gw_held_edits_button, GW, HELD_EDITS_BUTTON, GtkButton)

struct _GwHeldEditsButton
{
  GtkButton parent_instance;

  GwWorkspace *workspace;
  GtkLabel *held_label;
};

G_DEFINE_FINAL_TYPE (GwHeldEditsButton, gw_held_edits_button, GTK_TYPE_BUTTON)

/* NULL if there are none. */
static const GPtrArray *
get_held (GwHeldEditsButton *self)
{
  GwStage *stage = gw_preview_get_stage (gw_workspace_get_preview (self->workspace));

  return stage != NULL && gw_stage_get_held_edits (stage)->len > 0 ? gw_stage_get_held_edits (stage)
                                                                   : NULL;
}

static char *
describe (const GwHeldEdit *held)
{
  g_autofree char *file = g_filename_display_basename (gw_document_get_path (held->document));

  if (held->needs_restart)
    return g_strdup_printf (_ ("Waiting for Restart: %s"), held->reason);
  return g_strdup_printf (_ ("%s is held back: %s"), file, held->reason);
}

static void
update (GwHeldEditsButton *self)
{
  const GPtrArray *held = get_held (self);

  gtk_widget_set_visible (GTK_WIDGET (self), held != NULL);
  if (held == NULL)
    return;

  const GwHeldEdit *first = held->pdata[0];
  g_autofree char *text = describe (first);
  g_autoptr (GString) tooltip = g_string_new (NULL);

  for (guint i = 0; i < held->len; i++)
    {
      g_autofree char *line = describe (held->pdata[i]);

      g_string_append_printf (tooltip, "%s\n", line);
    }
  g_string_append (tooltip, first->needs_restart
                                ? _ ("Click to restart (Ctrl+Shift+F5)")
                                : _ ("The last good version runs on. Click to go to the cause"));

  if (!g_str_equal (text, gtk_label_get_text (self->held_label)))
    gtk_label_set_text (self->held_label, text);
  if (g_strcmp0 (tooltip->str, gtk_widget_get_tooltip_text (GTK_WIDGET (self))) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip->str);
}

static void
gw_held_edits_button_clicked (GtkButton *button)
{
  GwHeldEditsButton *self = GW_HELD_EDITS_BUTTON (button);
  const GwHeldEdit *held = get_held (self)->pdata[0];

  if (held->needs_restart)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.restart", NULL);
  else if (held->node != NULL && gw_node_is_attached (held->node))
    gw_workspace_reveal (self->workspace, held->node, FALSE);
  else
    gw_workspace_reveal (self->workspace, gw_document_get_root (held->document), FALSE);
}

static void
gw_held_edits_button_finalize (GObject *object)
{
  g_object_unref (GW_HELD_EDITS_BUTTON (object)->workspace);

  G_OBJECT_CLASS (gw_held_edits_button_parent_class)->finalize (object);
}

static void
gw_held_edits_button_class_init (GwHeldEditsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_held_edits_button_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = gw_held_edits_button_clicked;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-held-edits.ui");
  gtk_widget_class_bind_template_child (widget_class, GwHeldEditsButton, held_label);
}

static void
gw_held_edits_button_init (GwHeldEditsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_held_edits_button_new (GwWorkspace *workspace)
{
  GwHeldEditsButton *self = g_object_new (GW_TYPE_HELD_EDITS_BUTTON, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
