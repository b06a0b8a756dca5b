#include "kit/live/gw-flash.h"

#define STYLE_CLASS "changed"
/* In milliseconds. Longer than a tick at the slowest speed, or a steady change would flicker. */
#define HOLD_TIME 600

struct GwFlash
{
  GtkWidget *widget;
  GwWorkspace *workspace;
  char *text;
  guint64 tick; /* of the last change */
  guint source;
};

GwFlash *
gw_flash_new (GtkWidget *widget, GwWorkspace *workspace)
{
  GwFlash *self = g_new0 (GwFlash, 1);

  self->widget = widget;
  self->workspace = workspace;
  return self;
}

void
gw_flash_free (GwFlash *self)
{
  gw_flash_reset (self);
  g_free (self);
}

static void
unmark (GwFlash *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  gtk_widget_remove_css_class (self->widget, STYLE_CLASS);
}

void
gw_flash_reset (GwFlash *self)
{
  g_clear_pointer (&self->text, g_free);
  unmark (self);
}

static void
on_held (gpointer data)
{
  GwFlash *self = data;

  self->source = 0;
  unmark (self);
}

void
gw_flash_update (GwFlash *self, const char *text)
{
  guint64 tick = gw_world_get_ticks (gw_workspace_get_world (self->workspace));
  gboolean is_playing = gw_preview_is_playing (gw_workspace_get_preview (self->workspace));
  gboolean has_changed = self->text != NULL && !g_str_equal (self->text, text);

  if (has_changed || self->text == NULL)
    {
      g_free (self->text);
      self->text = g_strdup (text);
    }
  if (has_changed)
    {
      self->tick = tick;
      gtk_widget_add_css_class (self->widget, STYLE_CLASS);
    }

  if (has_changed || !is_playing)
    g_clear_handle_id (&self->source, g_source_remove);
  if (!is_playing && tick != self->tick)
    unmark (self);
  else if (is_playing && self->source == 0 && gtk_widget_has_css_class (self->widget, STYLE_CLASS))
    self->source = g_timeout_add_once (HOLD_TIME, on_held, self);
}
