#include <glib/gi18n-lib.h>

#include "gw-timeline-private.h"
#include "kit/live/gw-live-value.h"

/* While the run plays, the level needs the frames more. */
#define REFRESH_INTERVAL (25 * G_TIME_SPAN_MILLISECOND)

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GwTimelineView,
                               gw_timeline_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

GwRecording *
gw_timeline_get_recording (GwTimelineView *self)
{
  return gw_preview_get_recording (gw_workspace_get_preview (self->workspace));
}

GwJournal *
gw_timeline_get_journal (GwTimelineView *self)
{
  return gw_debugger_get_journal (self->debugger);
}

int
gw_timeline_get_tick_rate (GwTimelineView *self)
{
  return gw_world_get_tick_rate (gw_workspace_get_world (self->workspace));
}

char *
gw_timeline_describe_tick (GwTimelineView *self, guint64 tick)
{
  g_autofree char *time = gw_format_play_time ((double) tick / gw_timeline_get_tick_rate (self));

  /* Translators: a time, and the number of its tick. */
  return g_strdup_printf (_ ("%s, tick %.0f"), time, (double) tick);
}

char *
gw_describe_duration (double seconds)
{
  /* Translators: seconds. */
  return seconds < 60 ? g_strdup_printf (_ ("%.2f s"), seconds) : gw_format_play_time (seconds);
}

GActionGroup *
gw_timeline_view_get_actions (GwTimelineView *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
gw_timeline_view_show_plot (GwTimelineView *self, GwObjectId object, const char *name)
{
  const GwChosenPlot *plot = gw_rewind_find_plot (self->rewind, object, name);
  GwTimelineRow row;

  for (guint i = 0; plot != NULL && gw_timeline_get_row (self, i, &row); i++)
    if (row.plot == plot)
      gw_timeline_show_row (self, i);
}

static void
tell_position (GwTimelineView *self, GwRecording *recording)
{
  g_autofree char *text = gw_timeline_describe_tick (self, gw_recording_get_present (recording));

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
      (double) gw_recording_get_first (recording), GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
      (double) gw_recording_get_end (recording), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
      (double) gw_recording_get_present (recording), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
}

static void
refresh (GwTimelineView *self)
{
  GwPreview *preview = gw_workspace_get_preview (self->workspace);
  GwRecording *recording = gw_timeline_get_recording (self);
  GwTimelineRow row;

  self->refreshed_at = g_get_monotonic_time ();
  gw_timeline_update_commands (self);
  if (recording == NULL || gtk_widget_get_width (GTK_WIDGET (self)) == 0)
    return;

  gw_timeline_update_axes (self);
  if (self->is_following && !self->is_scrubbing)
    gw_timeline_show_tick (self, gw_recording_get_present (recording));
  if (self->watched != gw_preview_get_watched (preview))
    {
      self->watched = gw_preview_get_watched (preview);
      if (gw_timeline_find_agent_row (self, self->watched, &row))
        gw_timeline_show_row (self, row.index);
    }
  if (!gw_preview_is_playing (preview))
    tell_position (self, recording);
}

static void
follow_present (GwTimelineView *self)
{
  self->is_following = TRUE;
  refresh (self);
}

static void
on_ticked (GwTimelineView *self)
{
  if (!gw_preview_is_playing (gw_workspace_get_preview (self->workspace)))
    follow_present (self);
  else if (g_get_monotonic_time () - self->refreshed_at >= REFRESH_INTERVAL)
    refresh (self);
}

static void
on_preview_changed (GwTimelineView *self)
{
  self->is_following |= gw_preview_is_playing (gw_workspace_get_preview (self->workspace));
  refresh (self);
}

static void
on_loading (GwTimelineView *self)
{
  self->is_fitted = TRUE;
  self->watched = 0;
  gtk_popover_popdown (GTK_POPOVER (self->menu));
}

static void
refresh_on (GwTimelineView *self, gpointer source, const char *signal, gpointer func)
{
  g_signal_connect_object (source, signal, G_CALLBACK (func), self, G_CONNECT_SWAPPED);
}

GwTimelineView *
gw_timeline_view_new (GwWorkspace *workspace, GwSeeker *seeker)
{
  GwTimelineView *self =
      g_object_new (GW_TYPE_TIMELINE_VIEW, "name", "timeline-view", "focusable", TRUE,
                    "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->workspace = g_object_ref (workspace);
  self->debugger = gw_workspace_get_debugger (workspace);
  self->rewind = gw_workspace_get_rewind (workspace);
  self->seeker = seeker;
  refresh_on (self, gw_workspace_get_preview (workspace), "loading", on_loading);
  refresh_on (self, workspace, "preview-changed", on_preview_changed);
  refresh_on (self, workspace, "ticked", on_ticked);
  refresh_on (self, self->rewind, "changed", refresh);
  refresh (self);
  return self;
}

static void
gw_timeline_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (gw_timeline_get_recording (GW_TIMELINE_VIEW (widget)) != NULL)
    gw_timeline_draw (GW_TIMELINE_VIEW (widget), snapshot);
}

static void
gw_timeline_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  refresh (GW_TIMELINE_VIEW (widget));
  gtk_popover_present (GTK_POPOVER (GW_TIMELINE_VIEW (widget)->menu));
}

static gboolean
gw_timeline_view_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *tip =
      from_keyboard ? NULL : gw_timeline_get_tip (GW_TIMELINE_VIEW (widget), x, y);

  gtk_tooltip_set_text (tooltip, tip);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - 2, y - 2, 5, 5 });
  return tip != NULL;
}

static void
gw_timeline_view_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  g_hash_table_remove_all (GW_TIMELINE_VIEW (widget)->layouts);
  GTK_WIDGET_CLASS (gw_timeline_view_parent_class)->system_setting_changed (widget, setting);
}

static void
on_scrolled (GwTimelineView *self, GtkAdjustment *adjustment)
{
  if (!self->is_adjusting && adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL] &&
      gw_timeline_get_recording (self) != NULL)
    gw_timeline_follow_scrollbar (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gw_timeline_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, GW_TIMELINE_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
gw_timeline_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwTimelineView *self = GW_TIMELINE_VIEW (object);
  GtkAdjustment *adjustment;

  if (id > PROP_VADJUSTMENT)
    return;

  adjustment = g_value_get_object (value);
  if (adjustment == NULL)
    adjustment = gtk_adjustment_new (0, 0, 0, 0, 0, 0);
  g_object_ref_sink (adjustment);
  g_clear_object (&self->adjustments[id - PROP_HADJUSTMENT]);
  self->adjustments[id - PROP_HADJUSTMENT] = adjustment;
  refresh_on (self, adjustment, "value-changed", on_scrolled);
}

static void
gw_timeline_view_dispose (GObject *object)
{
  g_clear_pointer (&GW_TIMELINE_VIEW (object)->menu, gtk_widget_unparent);

  G_OBJECT_CLASS (gw_timeline_view_parent_class)->dispose (object);
}

static void
gw_timeline_view_finalize (GObject *object)
{
  GwTimelineView *self = GW_TIMELINE_VIEW (object);

  g_object_unref (self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_object_unref (self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_object_unref (self->actions);
  g_hash_table_unref (self->layouts);
  g_hash_table_unref (self->palettes);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_timeline_view_parent_class)->finalize (object);
}

static void
gw_timeline_view_class_init (GwTimelineViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = gw_timeline_view_get_property;
  object_class->set_property = gw_timeline_view_set_property;
  object_class->dispose = gw_timeline_view_dispose;
  object_class->finalize = gw_timeline_view_finalize;
  widget_class->snapshot = gw_timeline_view_snapshot;
  widget_class->size_allocate = gw_timeline_view_size_allocate;
  widget_class->query_tooltip = gw_timeline_view_query_tooltip;
  widget_class->system_setting_changed = gw_timeline_view_system_setting_changed;
  gtk_widget_class_set_css_name (widget_class, "timelineview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
gw_timeline_view_init (GwTimelineView *self)
{
  self->ticks_per_pixel = 1;
  self->is_fitted = TRUE;
  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->palettes = gw_timeline_palettes_new ();
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Timeline"), -1);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gw_timeline_init_commands (self);
  gw_timeline_init_pointer (self);
}
