#include "kit/live/gw-live-field.h"

#include <glib/gi18n-lib.h>

#include "kit/forms/gw-field.h"
#include "kit/gw-labels.h"
#include "kit/gw-menu-hooks.h"
#include "kit/gw-widgets.h"
#include "kit/live/gw-flash.h"

#define LONGEST_IN_MENU 24

struct _GwLiveField
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  GwLiveValue live;
  char *shape;    /* the type and choices that `field` was made for */
  char *shown;    /* the text last put there */
  GwValue chosen; /* the value when the menu opened */

  GwField *field;
  GtkMenuButton *keep_button;
  GwFlash *flash;
  GtkWidget *context_menu;
};

G_DEFINE_FINAL_TYPE (GwLiveField, gw_live_field, GTK_TYPE_BOX)

static GwWorld *
get_world (GwLiveField *self)
{
  return self->workspace != NULL ? gw_workspace_get_world (self->workspace) : NULL;
}

static gboolean
is_playing (GwLiveField *self)
{
  return gw_preview_is_playing (gw_workspace_get_preview (self->workspace));
}

static void
on_changed (GwLiveField *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (get_world (self) == NULL)
    return;

  g_clear_pointer (&self->shown, g_free);
  if (gw_live_value_set (&self->live, gw_workspace_get_preview (self->workspace), text, &error))
    return;

  /* There is no room for the cause, and the world's value is of more use than the refused one. */
  gw_workspace_tell (self->workspace, _ ("Cannot set %s: %s"), self->live.name, error->message);
  gw_live_field_show (self, &self->live);
}

/* So that the keys steer again, and the field follows the world. */
static void
on_entered (GwLiveField *self)
{
  if (get_world (self) != NULL && is_playing (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-played", NULL);
}

static void
suggest (const char *name, const char *state, gpointer field)
{
  gw_field_suggest (field, name, state);
}

static void
suggest_agents (GwField *field, gpointer data)
{
  gw_field_suggest (field, "nobody", NULL);
  if (get_world (data) != NULL)
    gw_world_offer_agents (get_world (data), suggest, field);
}

static void
name_part (GwLiveField *self, GtkWidget *part, const char *prefix)
{
  g_autofree char *name = g_strconcat (prefix, self->live.name, NULL);

  gtk_widget_set_name (part, name);
}

static void
drop_field (GwLiveField *self)
{
  GtkWidget *field = GTK_WIDGET (g_steal_pointer (&self->field));

  if (field == NULL)
    return;
  g_signal_handlers_disconnect_by_data (field, self);
  gtk_box_remove (GTK_BOX (self), field);
}

static void
remake_field (GwLiveField *self, GwType type, const char *const *values)
{
  g_autofree GwChoice *choices =
      g_new0 (GwChoice, values != NULL ? g_strv_length ((GStrv) values) + 1 : 1);
  GwAttributeSpec spec = { self->live.name, NULL, GW_ATTRIBUTE_ID, .required = TRUE,
                           .choices = choices };

  for (guint i = 0; values != NULL && values[i] != NULL; i++)
    choices[i].value = values[i];
  if (values != NULL)
    spec.type = GW_ATTRIBUTE_CHOICE;
  else if (type == GW_TYPE_BOOLEAN)
    spec.type = GW_ATTRIBUTE_BOOLEAN;

  drop_field (self);
  g_clear_pointer (&self->shown, g_free);
  self->field = GW_FIELD (gw_field_new (&spec, NULL));
  gw_field_make_bare (self->field);
  g_object_set (self->field, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  if (type == GW_TYPE_OBJECT)
    gw_field_set_suggest_func (self->field, suggest_agents, self);
  g_signal_connect_swapped (self->field, "changed", G_CALLBACK (on_changed), self);
  if (spec.type == GW_ATTRIBUTE_ID)
    g_signal_connect_object (gw_field_get_input (self->field), "activate", G_CALLBACK (on_entered),
                             self, G_CONNECT_SWAPPED);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->field));
  name_part (self, gw_field_get_input (self->field), "live:");
  name_part (self, GTK_WIDGET (self->keep_button), "keep:");
}

/* A running world would also take the selection from under the cursor. */
static gboolean
is_in_use (GwLiveField *self)
{
  GtkWidget *input = gw_field_get_input (self->field);

  return self->shown != NULL && GTK_IS_EDITABLE (input) &&
         (gtk_widget_get_state_flags (input) & GTK_STATE_FLAG_FOCUS_WITHIN) &&
         (is_playing (self) ||
          !g_str_equal (gtk_editable_get_text (GTK_EDITABLE (input)), self->shown));
}

static gboolean
can_keep (GwLiveField *self, const GwValue *value)
{
  for (GwKeepPlace place = 0; place < GW_N_KEEP_PLACES; place++)
    if (gw_live_value_find_keeper (&self->live, get_world (self), value, place) != NULL)
      return gw_live_value_differs (&self->live, get_world (self), value);
  return FALSE;
}

/* Whether the designer made it read `text`, rather than the run. */
static gboolean
was_set_to (GwLiveField *self, const char *text)
{
  GwPreview *preview = gw_workspace_get_preview (self->workspace);
  GwValue place = gw_value_zero (GW_TYPE_POINT);
  const GwValue *set = NULL;
  g_autofree char *set_text = NULL;

  if (!gw_live_value_is_place (&self->live))
    set = gw_preview_get_setting (preview, self->live.object, self->live.name);
  else if (gw_preview_get_last_move (preview, &place.as.point) == self->live.object)
    set = &place;

  set_text = set != NULL ? gw_live_value_describe (&self->live, get_world (self), set) : NULL;
  return g_strcmp0 (set_text, text) == 0;
}

static gboolean
is_menu_open (GwLiveField *self)
{
  GtkPopover *menu = gtk_menu_button_get_popover (self->keep_button);

  return menu != NULL && gtk_widget_get_visible (GTK_WIDGET (menu));
}

/* What a game has recorded cannot be changed, but its text can be selected and plotted. */
static void
set_fixed (GwLiveField *self, gboolean is_fixed)
{
  GtkWidget *input = gw_field_get_input (self->field);

  if (GTK_IS_EDITABLE (input))
    gtk_editable_set_editable (GTK_EDITABLE (input), !is_fixed);
  else
    gtk_widget_set_sensitive (input, !is_fixed);

  gw_widget_set_css_class (GTK_WIDGET (self), "fixed", is_fixed);
}

void
gw_live_field_show (GwLiveField *self, const GwLiveValue *value)
{
  GwWorld *world = get_world (self);
  GwValue now;

  if (world == NULL || !gw_live_value_get (value, world, &now))
    return;

  const GwVariable *variable = gw_live_value_get_declaration (value, world);
  const char *const *values = variable != NULL ? variable->choices : NULL;
  g_autofree char *choices = values != NULL ? g_strjoinv (" ", (GStrv) values) : NULL;
  g_autofree char *shape = g_strdup_printf ("%u %d %s %d %s", value->object, value->kind,
                                            value->name, now.type, choices != NULL ? choices : "");
  g_autofree char *text = gw_live_value_describe (value, world, &now);

  self->live = *value;
  /* What was half typed for one object must not reach another. */
  if (g_strcmp0 (shape, self->shape) != 0)
    {
      g_free (self->shape);
      self->shape = g_steal_pointer (&shape);
      gtk_menu_button_popdown (self->keep_button);
      remake_field (self, now.type, values);
      gw_flash_reset (self->flash);
    }
  set_fixed (self, gw_preview_get_playback (gw_workspace_get_preview (self->workspace)) != NULL);
  if (value->kind == GW_LIVE_VARIABLE || value->kind == GW_LIVE_SHARED)
    gw_flash_update (self->flash, text);

  gw_widget_set_css_class (GTK_WIDGET (self->keep_button), "quiet", !was_set_to (self, text));
  if (g_strcmp0 (text, self->shown) != 0 && !is_in_use (self))
    {
      gw_field_set_value (self->field, text);
      g_free (self->shown);
      self->shown = g_steal_pointer (&text);
    }
  /* The button keeps its room, so that nothing shifts as values change. */
  gtk_widget_set_child_visible (GTK_WIDGET (self->keep_button),
                                is_menu_open (self) || can_keep (self, &now));
}

static char *
name_keeper (GwLiveField *self, GwKeepPlace place, const GwNode *keeper)
{
  if (place == GW_KEEP_IN_OBJECT)
    return gw_world_describe_object (get_world (self), self->live.object);
  return g_filename_display_basename (gw_document_get_path (gw_node_get_document (keeper)));
}

static char *
label_place (GwKeepPlace place, const char *keeper)
{
  if (place == GW_KEEP_IN_OBJECT)
    return g_strdup_printf (_ ("For This Object (%s)"), keeper);
  if (place == GW_KEEP_IN_TYPE)
    return g_strdup_printf (_ ("For Its Type (%s)"), keeper);
  return g_strdup_printf (_ ("For This Level (%s)"), keeper);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  GwLiveField *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  if (get_world (self) == NULL)
    return;
  gw_field_finish (self->field);
  if (!gw_live_value_get (&self->live, get_world (self), &self->chosen))
    return;

  g_autofree char *text = gw_live_value_describe (&self->live, get_world (self), &self->chosen);
  g_autofree char *heading = g_utf8_strlen (text, -1) <= LONGEST_IN_MENU
                                 ? g_strdup_printf (_ ("Keep %s"), text)
                                 : g_strdup (_ ("Keep This Value"));

  for (GwKeepPlace place = 0; place < GW_N_KEEP_PLACES; place++)
    {
      GwNode *keeper =
          gw_live_value_find_keeper (&self->live, get_world (self), &self->chosen, place);

      if (keeper == NULL)
        continue;

      g_autofree char *name = name_keeper (self, place, keeper);
      g_autofree char *label = label_place (place, name);

      gw_menu_append_plain (section, label, "live.keep", g_variant_new_int32 ((int) place));
    }
  g_menu_append_section (menu, heading, G_MENU_MODEL (section));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
keep (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwLiveField *self = GW_LIVE_FIELD (widget);
  GwKeepPlace place = g_variant_get_int32 (parameter);
  GwWorld *world = get_world (self);
  GwNode *keeper =
      world != NULL ? gw_live_value_find_keeper (&self->live, world, &self->chosen, place) : NULL;

  if (keeper == NULL)
    return;

  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autofree char *name = name_keeper (self, place, keeper);
  g_autofree char *text = gw_live_value_describe (&self->live, world, &self->chosen);

  gw_history_begin (history, _ ("Keep This Value"));
  gw_live_value_keep (&self->live, world, &self->chosen, place);
  gw_history_commit (history);
  if (gw_live_value_is_place (&self->live))
    gw_workspace_tell (self->workspace, _ ("%s now starts at %s"), name, text);
  else
    /* Translators: an object or a file, the name of a value, and the value. */
    gw_workspace_tell (self->workspace, _ ("%s now starts with %s = %s"), name, self->live.name,
                       text);
  on_entered (self);
}

static gboolean
show_context_menu (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GwLiveField *self = GW_LIVE_FIELD (widget);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (get_world (self) != NULL && self->field != NULL)
    gw_menu_hooks_fill_for_value (gw_workspace_get_menu_hooks (self->workspace), &self->live, menu);
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    return FALSE;

  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  self->context_menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  gtk_widget_set_parent (self->context_menu, widget);
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
  return TRUE;
}

static GtkWidget *
find_field (GtkWidget *widget)
{
  GtkWidget *found = GW_IS_LIVE_FIELD (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_field (child);
  return found;
}

static GtkWidget *
find_clicked_field (GtkGesture *click)
{
  GtkWidget *widget = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));
  GtkWidget *field = GTK_IS_LABEL (widget) ? gtk_widget_get_next_sibling (widget) : widget;

  field = field != NULL ? find_field (field) : NULL;
  return field != NULL && gtk_widget_get_mapped (field) ? field : NULL;
}

static void
on_menu_pressed (GtkGesture *click)
{
  gtk_gesture_set_state (click, find_clicked_field (click) != NULL ? GTK_EVENT_SEQUENCE_CLAIMED
                                                                   : GTK_EVENT_SEQUENCE_DENIED);
}

/* On release: GTK miscounts a press that a menu appears under. */
static void
on_menu_released (GtkGesture *click)
{
  GtkWidget *field = find_clicked_field (click);

  if (field != NULL)
    show_context_menu (field, NULL, NULL);
}

void
gw_live_field_offer_menu (GtkWidget *widget)
{
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY,
                                    "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect (click, "pressed", G_CALLBACK (on_menu_pressed), NULL);
  g_signal_connect (click, "released", G_CALLBACK (on_menu_released), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

/* What changed out of sight is no news. */
static void
gw_live_field_unmap (GtkWidget *widget)
{
  GwLiveField *self = GW_LIVE_FIELD (widget);

  if (self->flash != NULL)
    gw_flash_reset (self->flash);
  GTK_WIDGET_CLASS (gw_live_field_parent_class)->unmap (widget);
}

static void
gw_live_field_dispose (GObject *object)
{
  GwLiveField *self = GW_LIVE_FIELD (object);

  drop_field (self);
  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  g_clear_pointer (&self->flash, gw_flash_free);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->shape, g_free);
  g_clear_pointer (&self->shown, g_free);
  G_OBJECT_CLASS (gw_live_field_parent_class)->dispose (object);
}

static void
gw_live_field_class_init (GwLiveFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_live_field_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = gw_live_field_unmap;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "live.keep", "i", keep);
}

static void
gw_live_field_init (GwLiveField *self)
{
  GtkEventController *keys =
      g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_callback_action_new (show_context_menu, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gw_live_field_offer_menu (GTK_WIDGET (self));

  self->keep_button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-pin-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Keep This Value"), NULL);
  gtk_menu_button_set_create_popup_func (self->keep_button, fill_menu, self, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->keep_button));
  gtk_widget_add_css_class (GTK_WIDGET (self), "live-field");
}

GtkWidget *
gw_live_field_new (GwWorkspace *workspace)
{
  GwLiveField *self = g_object_new (GW_TYPE_LIVE_FIELD, "spacing", 2, "hexpand", TRUE, NULL);

  self->workspace = g_object_ref (workspace);
  self->flash = gw_flash_new (GTK_WIDGET (self), workspace);
  return GTK_WIDGET (self);
}
