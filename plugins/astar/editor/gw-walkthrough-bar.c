#include "gw-walkthrough-bar.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-narration.h"

/* Steps a second, in the order of the list. */
static const double speeds[] = { 2, 10, 100, 1000, 10000, 100000 };

struct _GwWalkthroughBar
{
  AdwBin parent_instance;

  GtkButton *steps_play;
  GtkRange *steps_slider;
  GtkLabel *steps_count;
  GtkLabel *steps_story;
  GtkSpinner *spinner;
  GtkDropDown *steps_speed;

  GwWalkthrough *walkthrough;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (GwWalkthroughBar, gw_walkthrough_bar, ADW_TYPE_BIN)

static char *
make_story (const GwWalkthroughState *state)
{
  if (state->is_slow)
    return g_strdup (_ ("Searching…"));
  if (state->lesson == NULL)
    return g_strdup (state->refusal);
  return gw_narrate_step (state->lesson, state->attempt, state->step);
}

static void
update (GwWalkthroughBar *self)
{
  const GwWalkthroughState *state = gw_walkthrough_get_state (self->walkthrough);
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *count = g_strdup_printf (_ ("Step %u of %u"), state->step, state->last_step);
  g_autofree char *story = make_story (state);

  self->is_updating = TRUE;
  gtk_adjustment_configure (gtk_range_get_adjustment (self->steps_slider), state->step, 0,
                            state->last_step, 1, MAX (1, state->last_step / 20), 0);
  self->is_updating = FALSE;

  gtk_label_set_text (self->steps_count, count);
  gtk_label_set_text (self->steps_story, story);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->steps_story), story);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), state->is_slow);
  gtk_spinner_set_spinning (self->spinner, state->is_slow);
  gtk_button_set_icon_name (self->steps_play, state->is_playing ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");

  gtk_widget_action_set_enabled (widget, "steps.first", state->step > 0);
  gtk_widget_action_set_enabled (widget, "steps.back", state->step > 0);
  gtk_widget_action_set_enabled (widget, "steps.play", state->last_step > 0);
  gtk_widget_action_set_enabled (widget, "steps.next", state->step < state->last_step);
  gtk_widget_action_set_enabled (widget, "steps.last", state->step < state->last_step);
}

static void
on_slid (GwWalkthroughBar *self)
{
  if (!self->is_updating)
    gw_walkthrough_go_to (self->walkthrough,
                          (guint) round (gtk_range_get_value (self->steps_slider)));
}

static void
on_speed_chosen (GwWalkthroughBar *self)
{
  gw_walkthrough_set_speed (self->walkthrough,
                            speeds[gtk_drop_down_get_selected (self->steps_speed)]);
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwWalkthrough *walkthrough = GW_WALKTHROUGH_BAR (widget)->walkthrough;
  guint now = gw_walkthrough_get_state (walkthrough)->step;

  if (g_str_equal (action, "steps.first"))
    gw_walkthrough_show_step (walkthrough, 0);
  else if (g_str_equal (action, "steps.last"))
    gw_walkthrough_show_step (walkthrough, GW_LAST_STEP);
  else
    gw_walkthrough_show_step (walkthrough, g_str_equal (action, "steps.next") ? now + 1 : now - 1);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwWalkthrough *walkthrough = GW_WALKTHROUGH_BAR (widget)->walkthrough;

  gw_walkthrough_set_playing (walkthrough, !gw_walkthrough_get_state (walkthrough)->is_playing);
}

static void
zoom_in (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_walkthrough_zoom_in (GW_WALKTHROUGH_BAR (widget)->walkthrough);
}

static void
close_walkthrough (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwLevelHost *host = gw_walkthrough_get_host (GW_WALKTHROUGH_BAR (widget)->walkthrough);

  host->close (host);
}

static void
gw_walkthrough_bar_finalize (GObject *object)
{
  g_object_unref (GW_WALKTHROUGH_BAR (object)->walkthrough);

  G_OBJECT_CLASS (gw_walkthrough_bar_parent_class)->finalize (object);
}

static void
gw_walkthrough_bar_class_init (GwWalkthroughBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_walkthrough_bar_finalize;

  gtk_widget_class_install_action (widget_class, "steps.first", NULL, step);
  gtk_widget_class_install_action (widget_class, "steps.back", NULL, step);
  gtk_widget_class_install_action (widget_class, "steps.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "steps.last", NULL, step);
  gtk_widget_class_install_action (widget_class, "steps.play", NULL, play);
  gtk_widget_class_install_action (widget_class, "steps.zoom-in", NULL, zoom_in);
  gtk_widget_class_install_action (widget_class, "steps.close", NULL, close_walkthrough);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/astar/gw-walkthrough-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughBar, steps_play);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughBar, steps_slider);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughBar, steps_count);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughBar, steps_story);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughBar, steps_speed);
  gtk_widget_class_bind_template_child (widget_class, GwWalkthroughBar, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
gw_walkthrough_bar_init (GwWalkthroughBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_walkthrough_bar_new (GwWalkthrough *walkthrough)
{
  GwWalkthroughBar *self = g_object_new (GW_TYPE_WALKTHROUGH_BAR, NULL);

  self->walkthrough = g_object_ref (walkthrough);
  gtk_drop_down_set_selected (self->steps_speed, 1);
  g_signal_connect_object (walkthrough, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
