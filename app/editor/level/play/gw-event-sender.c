#include "gw-event-sender.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "gw-heard-events.h"
#include "kit/forms/gw-field.h"
#include "kit/live/gw-live-value.h"
#include "project/gw-name-uses.h"

struct _GwEventSender
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  GwField *event_field;

  AdwBin *event_slot;
  GtkEditable *event_value;
};

G_DEFINE_FINAL_TYPE (GwEventSender, gw_event_sender, GTK_TYPE_BOX)

static GwPreview *
get_preview (GwEventSender *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static char *
get_trimmed (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

static char *
get_event (GwEventSender *self)
{
  return get_trimmed (GTK_EDITABLE (gw_field_get_input (self->event_field)));
}

/* Quotes make text of what would be something else. */
static GwValue
read_value (GwEventSender *self)
{
  GwContext *context = gw_workspace_get_context (self->workspace);
  g_autofree char *text = get_trimmed (self->event_value);
  gsize length = strlen (text);
  GwValue value = { GW_TYPE_NONE };

  if (length == 0 || gw_value_parse (context, GW_TYPE_NUMBER, text, &value, NULL) ||
      gw_value_parse (context, GW_TYPE_POINT, text, &value, NULL))
    return value;
  if (g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0)
    return gw_value_boolean (g_ascii_tolower (*text) == 't');

  gboolean is_quoted = length >= 2 && strchr ("'\"", *text) != NULL && text[length - 1] == *text;

  text[length - is_quoted] = '\0';
  return gw_value_string (gw_context_intern (context, text + is_quoted));
}

static gboolean
is_heard (const GwWorld *world, const GwInput *input)
{
  g_auto (GStrv) heard = gw_world_list_heard_events (world, input->object);

  for (guint i = 0; heard[i] != NULL; i++)
    if (gw_event_is_within (input->name, heard[i]))
      return TRUE;
  return FALSE;
}

static void
tell_of_sending (GwEventSender *self, const GwInput *input)
{
  GwWorld *world = gw_preview_get_world (get_preview (self));
  g_autofree char *receiver = input->object != 0 ? gw_world_describe_object (world, input->object)
                                                 : g_strdup (_ ("all agents"));

  if (!is_heard (world, input))
    gw_workspace_tell (self->workspace,
                       _ ("Sent “%s” to %s, but nothing there listens for that name"), input->name,
                       receiver);
  else if (gw_preview_is_playing (get_preview (self)))
    gw_workspace_tell (self->workspace, _ ("Sent “%s” to %s"), input->name, receiver);
  else
    gw_workspace_tell (self->workspace, _ ("“%s” will arrive at the next tick"), input->name);
}

static void
send_event (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwEventSender *self = GW_EVENT_SENDER (widget);
  GwPreview *preview = get_preview (self);
  g_autofree char *event = get_event (self);
  g_autoptr (GError) error = NULL;
  GwInput input = { GW_INPUT_EVENT,
                    g_str_equal (action, "event.send") ? gw_preview_get_watched (preview) : 0,
                    event, read_value (self) };

  if (gw_preview_get_world (preview) == NULL)
    return;

  if (!gw_preview_apply (preview, &input, &error))
    {
      gw_workspace_tell (self->workspace, _ ("Cannot send the event: %s"), error->message);
      return;
    }

  tell_of_sending (self, &input);
  if (gw_preview_is_playing (preview))
    gtk_widget_activate_action (widget, "win.focus-played", NULL);
}

static void
on_entered (GwEventSender *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "event.send", NULL);
}

static void
update_actions (GwEventSender *self)
{
  g_autofree char *event = get_event (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "event.send", *event != '\0');
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "event.broadcast", *event != '\0');
}

static void
suggest_events (GwField *field, gpointer data)
{
  GwWorld *world = gw_preview_get_world (get_preview (data));

  if (world == NULL)
    return;

  g_auto (GStrv) own =
      gw_world_list_heard_events (world, gw_preview_get_watched (get_preview (data)));
  g_auto (GStrv) all = gw_world_list_heard_events (world, 0);

  for (guint i = 0; own[i] != NULL; i++)
    gw_field_suggest (field, own[i], NULL);
  for (guint i = 0; all[i] != NULL; i++)
    if (!g_strv_contains ((const char *const *) own, all[i]))
      gw_field_suggest (field, all[i], _ ("Only other agents hear it"));
  if (all[0] == NULL)
    gw_field_suggest (field, "", _ ("No behaviour on this level listens for an event"));
}

static void
gw_event_sender_finalize (GObject *object)
{
  g_object_unref (GW_EVENT_SENDER (object)->workspace);

  G_OBJECT_CLASS (gw_event_sender_parent_class)->finalize (object);
}

static void
gw_event_sender_class_init (GwEventSenderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_event_sender_finalize;
  gtk_widget_class_install_action (widget_class, "event.send", NULL, send_event);
  gtk_widget_class_install_action (widget_class, "event.broadcast", NULL, send_event);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/play/gw-event-sender.ui");
  gtk_widget_class_bind_template_child (widget_class, GwEventSender, event_slot);
  gtk_widget_class_bind_template_child (widget_class, GwEventSender, event_value);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
gw_event_sender_init (GwEventSender *self)
{
  static const GwAttributeSpec event = { N_ ("Event to Send"), N_ ("Event"), GW_ATTRIBUTE_ID };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->event_field = GW_FIELD (gw_field_new (&event, GETTEXT_PACKAGE));
  gw_field_make_bare (self->event_field);
  gw_field_set_suggest_func (self->event_field, suggest_events, self);
  adw_bin_set_child (self->event_slot, GTK_WIDGET (self->event_field));
  g_signal_connect_object (gw_field_get_input (self->event_field), "changed",
                           G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_field_get_input (self->event_field), "activate",
                           G_CALLBACK (on_entered), self, G_CONNECT_SWAPPED);
  update_actions (self);
}

GtkWidget *
gw_event_sender_new (GwWorkspace *workspace)
{
  GwEventSender *self = g_object_new (GW_TYPE_EVENT_SENDER, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}
