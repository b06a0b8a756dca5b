#include "gw-key-hint.h"

#include <glib/gi18n-lib.h>

#include "gw-heard-events.h"
#include "project/gw-keys.h"
#include "project/gw-name-uses.h"
#include "world/gw-world-keys.h"

#define N_DIRECTIONS 4

struct _GwKeyHint
{
  AdwBin parent_instance;

  GwLevelSession *session;
  GtkLabel *label;

  const GwWorld *world;
  GPtrArray *keys;
  gboolean is_wanted[GW_MAX_KEYS];
  gboolean hears_interact; /* the event that whoever follows the keys sends */
};

G_DEFINE_FINAL_TYPE (GwKeyHint, gw_key_hint, ADW_TYPE_BIN)

static const GwKey *
get_key (GwKeyHint *self, guint index)
{
  return self->keys->pdata[index];
}

static char *
label_binding (const char *binding)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };
  guint keyval = gdk_keyval_from_name (binding);

  if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    return g_strdup (arrows[keyval - GDK_KEY_Left]);
  return keyval != GDK_KEY_VoidSymbol ? gtk_accelerator_get_label (keyval, 0) : g_strdup (binding);
}

/* Several keys' first bindings come together, and then their second ones: "↑ ← ↓ →, W A S D". */
static void
append_entry (GString *markup, const char *title, const GwKey *const *keys, guint n_keys)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (g_free);

  for (guint rank = 0; rank == groups->len; rank++)
    {
      g_autoptr (GString) group = g_string_new (NULL);

      for (guint i = 0; i < n_keys; i++)
        if (rank < g_strv_length (keys[i]->bindings))
          {
            g_autofree char *label = label_binding (keys[i]->bindings[rank]);

            g_string_append_printf (group, "%s%s", group->len > 0 ? "\u00a0" : "", label);
          }
      if (group->len > 0)
        g_ptr_array_add (groups, g_strdup (group->str));
    }
  if (groups->len == 0)
    return;

  g_ptr_array_add (groups, NULL);
  g_autofree char *bindings = g_strjoinv (",\u00a0", (GStrv) groups->pdata);
  g_autofree char *entry = g_markup_printf_escaped ("<b>%s</b>\u00a0\u00a0%s", title, bindings);

  g_string_append_printf (markup, "%s%s", markup->len > 0 ? "     " : "", entry);
}

static void
show_keys (GwKeyHint *self)
{
  static const GwKeyIndex order[N_DIRECTIONS] = { GW_KEY_INDEX_UP, GW_KEY_INDEX_LEFT,
                                                  GW_KEY_INDEX_DOWN, GW_KEY_INDEX_RIGHT };
  g_autoptr (GString) markup = g_string_new (NULL);
  const GwKey *directions[N_DIRECTIONS];
  gboolean moves = TRUE;

  for (guint i = 0; i < N_DIRECTIONS; i++)
    {
      directions[i] = get_key (self, order[i]);
      moves = moves && self->is_wanted[order[i]];
    }
  if (moves)
    append_entry (markup, _ ("move"), directions, N_DIRECTIONS);
  for (guint i = moves ? N_DIRECTIONS : 0; i < self->keys->len; i++)
    if (self->is_wanted[i] || (i == GW_KEY_INDEX_INTERACT && moves && self->hears_interact))
      append_entry (markup, get_key (self, i)->name, (const GwKey *[]){ get_key (self, i) }, 1);
  gtk_label_set_markup (self->label, markup->str);
}

static gboolean
hears_key (GStrv events, const char *name)
{
  g_autofree char *pressed = g_strconcat ("key.", name, NULL);
  g_autofree char *released = g_strconcat ("release.", name, NULL);

  for (; *events != NULL; events++)
    if (gw_event_is_within (pressed, *events) || gw_event_is_within (released, *events))
      return TRUE;
  return FALSE;
}

static void
meet_world (GwKeyHint *self)
{
  g_auto (GStrv) events = gw_world_list_heard_events (self->world, 0);

  g_clear_pointer (&self->keys, g_ptr_array_unref);
  self->keys = gw_context_list_keys (
      gw_workspace_get_context (gw_level_session_get_workspace (self->session)), NULL);
  for (guint i = 0; i < self->keys->len; i++)
    self->is_wanted[i] = hears_key (events, get_key (self, i)->name);
  self->hears_interact = g_strv_contains ((const char *const *) events, GW_KEY_INTERACT);
  show_keys (self);
}

static void
update (GwKeyHint *self)
{
  GwPreview *preview = gw_workspace_get_preview (gw_level_session_get_workspace (self->session));
  const GwWorld *before = self->world;

  self->world = gw_level_session_get_world (self->session);
  if (self->world != NULL && self->world != before)
    meet_world (self);

  for (guint i = 0; self->world != NULL && i < self->keys->len; i++)
    if (!self->is_wanted[i] && gw_world_has_read_key (self->world, get_key (self, i)->name))
      {
        self->is_wanted[i] = TRUE;
        show_keys (self);
      }
  gtk_widget_set_visible (GTK_WIDGET (self), self->world != NULL &&
                                                 gw_preview_is_playing (preview) &&
                                                 gw_preview_get_playback (preview) == NULL &&
                                                 *gtk_label_get_text (self->label) != '\0');
}

static void
gw_key_hint_finalize (GObject *object)
{
  GwKeyHint *self = GW_KEY_HINT (object);

  g_clear_pointer (&self->keys, g_ptr_array_unref);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_key_hint_parent_class)->finalize (object);
}

static void
gw_key_hint_class_init (GwKeyHintClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_key_hint_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "keyhint");
}

static void
gw_key_hint_init (GwKeyHint *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "justify", GTK_JUSTIFY_CENTER, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
}

GtkWidget *
gw_key_hint_new (GwLevelSession *session)
{
  GwKeyHint *self = g_object_new (GW_TYPE_KEY_HINT, "name", "key-hint", "halign", GTK_ALIGN_CENTER,
                                  "valign", GTK_ALIGN_END, "can-target", FALSE, NULL);
  GwWorkspace *workspace = gw_level_session_get_workspace (session);

  self->session = g_object_ref (session);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
