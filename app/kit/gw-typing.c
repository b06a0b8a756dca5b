#include "kit/gw-typing.h"

#include "kit/gw-widgets.h"

#define COMPOSING_KEY "gw-composing"

static gboolean
on_preedit_changed (GSignalInvocationHint *hint,
                    guint n_values,
                    const GValue *values,
                    gpointer data)
{
  const char *word = g_value_get_string (&values[1]);

  g_object_set_data (g_value_get_object (&values[0]), COMPOSING_KEY,
                     GINT_TO_POINTER (word != NULL && *word != '\0'));
  return G_SOURCE_CONTINUE;
}

void
gw_watch_input_methods (void)
{
  gw_hook_signal (GTK_TYPE_TEXT, "preedit-changed", on_preedit_changed, NULL);
  gw_hook_signal (GTK_TYPE_TEXT_VIEW, "preedit-changed", on_preedit_changed, NULL);
}

static GtkWidget *
get_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

gboolean
gw_is_composing (GtkWidget *widget)
{
  GtkWidget *focus = get_focus (widget);

  return focus != NULL && g_object_get_data (G_OBJECT (focus), COMPOSING_KEY) != NULL;
}

static gboolean
on_key_pressed (GtkWidget *widget, guint key, guint code, GdkModifierType state)
{
  GtkWidget *focus = get_focus (widget);

  if (!(GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)) ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  return key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down ||
         g_unichar_isprint (gdk_keyval_to_unicode (key));
}

void
gw_shield_typing (GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), widget);
  gtk_widget_add_controller (widget, keys);
}
