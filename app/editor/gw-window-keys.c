/* Hands the project's keys to a world that plays, ahead of whatever has the focus. */

#include "editor/gw-toolkit-faults.h"
#include "editor/gw-window-private.h"
#include "editor/level/gw-level-canvas.h"
#include "kit/table/gw-table-view.h"
#include "project/gw-keys.h"

#define STEERING_KEY "gw-steering"
#define COMMAND_MASK (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

/* A key of the keyboard that is down, once for each name that it has. */
typedef struct
{
  guint keycode;
  const char *name;
  GdkModifierType modifier; /* that it is, or 0 */
} Press;

typedef struct
{
  GwWindow *window;
  const GwWorld *world;
  GPtrArray *keys; /* that world's GwKeys */
  GArray *presses;
  GPtrArray *down; /* the names that are down in it */
  gboolean tabbed; /* the focus was last moved from the keyboard */
} Steering;

static GwPreview *
get_preview (Steering *self)
{
  return gw_workspace_get_preview (self->window->workspace);
}

static gboolean
is_in_popover (GtkWidget *focus)
{
  return focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;
}

/* A table's cell starts its entry with the first letter. */
static gboolean
takes_text (GtkWidget *focus)
{
  return GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) || GW_IS_TABLE_VIEW (focus);
}

/* Whoever has tabbed to a button or a list means to work it with the same keys. */
static gboolean
is_steering (Steering *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));

  if (!gw_preview_is_playing (get_preview (self)))
    return FALSE;
  return focus == NULL || GW_IS_LEVEL_CANVAS (focus) ||
         !(self->tabbed || takes_text (focus) || is_in_popover (focus));
}

static gboolean
is_pressed (Steering *self, const char *name)
{
  for (guint i = 0; i < self->presses->len; i++)
    if (g_array_index (self->presses, Press, i).name == name)
      return TRUE;
  return FALSE;
}

static void
send_key (Steering *self, const char *name, gboolean is_down)
{
  gw_preview_apply (get_preview (self),
                    &(GwInput){ GW_INPUT_KEY, 0, name, gw_value_boolean (is_down) }, NULL);
}

static void
update_world (Steering *self)
{
  gboolean steering = is_steering (self);

  for (guint i = self->down->len; i-- > 0;)
    if (!steering || !is_pressed (self, self->down->pdata[i]))
      send_key (self, g_ptr_array_remove_index (self->down, i), FALSE);

  for (guint i = 0; steering && i < self->presses->len; i++)
    {
      const char *name = g_array_index (self->presses, Press, i).name;

      if (!g_ptr_array_find (self->down, name, NULL))
        {
          g_ptr_array_add (self->down, (gpointer) name);
          send_key (self, name, TRUE);
        }
    }
}

static GdkModifierType
get_modifier (guint keyval)
{
  if (keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R)
    return GDK_CONTROL_MASK;
  return keyval == GDK_KEY_Alt_L || keyval == GDK_KEY_Alt_R ? GDK_ALT_MASK : 0;
}

static gboolean
press_bound (Steering *self, guint keycode, guint keyval)
{
  const char *binding = gdk_keyval_name (keyval);
  guint n_before = self->presses->len;

  for (guint i = 0; binding != NULL && i < self->keys->len; i++)
    if (gw_key_is_bound_to (self->keys->pdata[i], binding))
      {
        Press press = { keycode, ((const GwKey *) self->keys->pdata[i])->name,
                        get_modifier (keyval) };

        g_array_append_val (self->presses, press);
      }
  return self->presses->len > n_before;
}

/* What a key types comes first, then what it types without Shift. A key of a script other than
 * Latin counts as it would in the keyboard's other layouts. */
static gboolean
press (Steering *self, GdkEvent *event)
{
  guint keycode = gdk_key_event_get_keycode (event);
  guint keyval = gdk_key_event_get_keyval (event);
  gboolean is_foreign = gdk_keyval_to_unicode (keyval) > 0x24f;
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keyvals = NULL;
  int n_places = 0;

  if (press_bound (self, keycode, keyval))
    return TRUE;

  gdk_display_map_keycode (gdk_event_get_display (event), keycode, &places, &keyvals, &n_places);
  for (int i = 0; i < n_places; i++)
    if (places[i].level == 0 &&
        (is_foreign || places[i].group == (int) gdk_key_event_get_layout (event)) &&
        press_bound (self, keycode, keyvals[i]))
      return TRUE;
  return FALSE;
}

static gboolean
is_held (GtkWindow *window, guint keycode)
{
  Steering *self = g_object_get_data (G_OBJECT (window), STEERING_KEY);

  for (guint i = 0; i < self->presses->len; i++)
    if (g_array_index (self->presses, Press, i).keycode == keycode)
      return TRUE;
  return FALSE;
}

static gboolean
on_key_pressed (Steering *self, GdkEvent *event)
{
  GdkModifierType modifiers = gdk_event_get_modifier_state (event) & COMMAND_MASK;
  guint keyval = gdk_key_event_get_keyval (event);

  /* It repeats even after a fault has paused the world and put the cursor in a script. */
  if (is_held (GTK_WINDOW (self->window), gdk_key_event_get_keycode (event)))
    return GDK_EVENT_STOP;

  for (guint i = 0; i < self->presses->len; i++)
    modifiers &= ~g_array_index (self->presses, Press, i).modifier;
  if (modifiers == 0 && is_steering (self) && press (self, event))
    {
      update_world (self);
      return GDK_EVENT_STOP;
    }
  if (modifiers == 0 && (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab))
    self->tabbed = TRUE;
  return GDK_EVENT_PROPAGATE;
}

static void
on_key_released (Steering *self, GdkEvent *event)
{
  for (guint i = self->presses->len; i-- > 0;)
    if (g_array_index (self->presses, Press, i).keycode == gdk_key_event_get_keycode (event))
      g_array_remove_index (self->presses, i);
  update_world (self);
}

static gboolean
on_event (Steering *self, GdkEvent *event)
{
  if (self->window->workspace == NULL)
    return GDK_EVENT_PROPAGATE;

  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS)
    return on_key_pressed (self, event);
  if (gdk_event_get_event_type (event) == GDK_KEY_RELEASE)
    on_key_released (self, event);
  else if (gdk_event_get_event_type (event) == GDK_BUTTON_PRESS)
    self->tabbed = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
on_focus_changed (Steering *self)
{
  GtkWindow *window = GTK_WINDOW (self->window);

  if (self->window->workspace == NULL)
    return;

  /* Their releases will go elsewhere. */
  if (!gtk_window_is_active (window) || is_in_popover (gtk_window_get_focus (window)))
    g_array_set_size (self->presses, 0);
  update_world (self);
}

static void
on_preview_changed (GwPreview *preview, GObject *window)
{
  Steering *self = g_object_get_data (window, STEERING_KEY);

  if (self->world != gw_preview_get_world (preview))
    {
      self->world = gw_preview_get_world (preview);
      g_ptr_array_set_size (self->down, 0);
      g_clear_pointer (&self->keys, g_ptr_array_unref);
      if (self->world != NULL)
        self->keys = gw_context_list_keys (gw_window_get_context (self->window), NULL);
    }
  if (self->world != NULL)
    update_world (self);
}

static void
steering_free (gpointer data)
{
  Steering *self = data;

  g_clear_pointer (&self->keys, g_ptr_array_unref);
  g_array_unref (self->presses);
  g_ptr_array_unref (self->down);
  g_free (self);
}

void
gw_window_init_keys (GwWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Steering *self = g_new0 (Steering, 1);

  self->window = window;
  self->presses = g_array_new (FALSE, FALSE, sizeof (Press));
  self->down = g_ptr_array_new ();
  g_object_set_data_full (G_OBJECT (window), STEERING_KEY, self, steering_free);

  gw_drop_key_repeats (GTK_WINDOW (window), is_held);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_focus_changed), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), self);
  g_signal_connect_object (get_preview (self), "changed", G_CALLBACK (on_preview_changed), window,
                           0);
}
