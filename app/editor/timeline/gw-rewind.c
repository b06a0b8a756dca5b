#include "gw-rewind.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/gw-menu-hooks.h"

#define REWIND_KEY "gw-rewind"
#define MAX_PLOTS 16
/* So few are cheap to note at every frame. */
#define MAX_EXACT_TRAILS 100

/* Plots are filled in by slices of about this long, with as long a rest between them. */
#define SLICE_MS 8

struct _GwRewind
{
  GObject parent_instance;

  GwWorkspace *workspace; /* which owns it */
  GwRecording *recording;
  GwTrails *trails;
  GPtrArray *plots;
  GPtrArray *last_plots; /* of the run before, until the next has started */
  guint fill_source;
  guint64 slice_ticks;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GwRewind, gw_rewind, G_TYPE_OBJECT)

static void
plot_free (gpointer data)
{
  GwChosenPlot *plot = data;

  g_clear_pointer (&plot->sampler, gw_sampler_free);
  g_free (plot->owner);
  g_free (plot->name);
  g_free (plot->title);
  g_free (plot);
}

double
gw_chosen_plot_get (const GwChosenPlot *plot, guint64 tick)
{
  guint64 last, goal;
  const GwSeries *filling = gw_sampler_get_filling (plot->sampler, &last, &goal);

  return gw_series_get (
      filling != NULL && tick <= last ? filling : gw_sampler_get_series (plot->sampler), tick);
}

char *
gw_chosen_plot_describe (const GwChosenPlot *plot, double value)
{
  GwValue shown = plot->is_boolean ? gw_value_boolean (value != 0) : gw_value_number (value);

  return isnan (value) ? g_strdup ("–") : gw_world_describe_value (NULL, &shown);
}

const GwTrails *
gw_rewind_get_trails (GwRewind *self)
{
  return self->trails;
}

const GPtrArray *
gw_rewind_list_plots (GwRewind *self)
{
  return self->plots;
}

const GwChosenPlot *
gw_rewind_find_plot (GwRewind *self, GwObjectId object, const char *name)
{
  for (guint i = 0; i < self->plots->len; i++)
    {
      const GwChosenPlot *plot = self->plots->pdata[i];

      if (plot->object == object && g_str_equal (plot->name, name))
        return plot;
    }
  return NULL;
}

static GwSampler *
find_unfilled (GwRewind *self)
{
  guint64 last, goal;

  for (guint i = 0; i < self->plots->len; i++)
    {
      GwSampler *sampler = ((GwChosenPlot *) self->plots->pdata[i])->sampler;

      if (gw_sampler_get_filling (sampler, &last, &goal) != NULL)
        return sampler;
    }
  return NULL;
}

static void
fill_slice (gpointer data)
{
  GwRewind *self = data;
  GwSampler *sampler = find_unfilled (self);
  gint64 start = g_get_monotonic_time ();

  self->fill_source = 0;
  if (sampler == NULL || gw_workspace_get_world (self->workspace) == NULL)
    return;

  gw_sampler_fill (sampler, self->slice_ticks);
  if (g_get_monotonic_time () - start < SLICE_MS * G_TIME_SPAN_MILLISECOND)
    self->slice_ticks += self->slice_ticks / 2 + 1;
  else
    self->slice_ticks = MAX (self->slice_ticks / 2, 1);
  self->fill_source = g_timeout_add_once (SLICE_MS, fill_slice, self);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
add_plot (GwRewind *self, GwObjectId object, const char *name)
{
  GwWorld *world = gw_recording_get_world (self->recording);
  GwType type = gw_sampler_get_type_of (world, object, name);
  GwChosenPlot *plot;
  guint index = 0;

  if (type == GW_TYPE_NONE)
    return FALSE;

  plot = g_new0 (GwChosenPlot, 1);
  plot->object = object;
  plot->owner = object != 0 ? gw_world_describe_object (world, object) : NULL;
  plot->name = g_strdup (name);
  /* Translators: an agent's name, and one of its variables. */
  plot->title =
      object != 0 ? g_strdup_printf (C_ ("plot", "%s: %s"), plot->owner, name) : g_strdup (name);
  plot->is_boolean = type == GW_TYPE_BOOLEAN;
  plot->sampler = gw_sampler_new (self->recording, object, name);

  while (index < self->plots->len && ((GwChosenPlot *) self->plots->pdata[index])->object <= object)
    index++;
  g_ptr_array_insert (self->plots, (int) index, plot);

  self->slice_ticks = 1;
  if (self->fill_source == 0)
    self->fill_source = g_timeout_add_once (SLICE_MS, fill_slice, self);
  return TRUE;
}

void
gw_rewind_toggle_plot (GwRewind *self, GwObjectId object, const char *name)
{
  const GwChosenPlot *plot = gw_rewind_find_plot (self, object, name);

  if (plot != NULL)
    g_ptr_array_remove (self->plots, (gpointer) plot);
  else if (self->plots->len >= MAX_PLOTS)
    gw_workspace_tell (self->workspace, _ ("There is room for %d plots. Remove one first"),
                       MAX_PLOTS);
  else if (!add_plot (self, object, name))
    gw_workspace_tell (self->workspace, _ ("Only numbers and booleans can be plotted"));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_loading (GwRewind *self, GwRecording *recording)
{
  self->recording = recording;
  self->trails = gw_trails_new (recording);
}

static void
on_unloading (GwRewind *self)
{
  for (guint i = 0; i < self->plots->len; i++)
    g_clear_pointer (&((GwChosenPlot *) self->plots->pdata[i])->sampler, gw_sampler_free);
  g_ptr_array_extend_and_steal (self->last_plots, self->plots);
  self->plots = g_ptr_array_new_with_free_func (plot_free);
  g_clear_pointer (&self->trails, gw_trails_free);
  g_clear_handle_id (&self->fill_source, g_source_remove);
  self->recording = NULL;
}

static void
bring_plots_back (GwRewind *self, const GwWorld *world)
{
  for (guint i = 0; i < self->last_plots->len; i++)
    {
      const GwChosenPlot *plot = self->last_plots->pdata[i];
      GwObjectId object = 0;

      if (plot->owner == NULL || gw_world_parse_object (world, plot->owner, &object, NULL))
        add_plot (self, object, plot->name);
    }
  g_ptr_array_set_size (self->last_plots, 0);
}

static void
on_preview_changed (GwRewind *self, GwPreview *preview)
{
  if (gw_preview_get_world (preview) == NULL)
    return;

  bring_plots_back (self, gw_preview_get_world (preview));
  if (!gw_preview_is_playing (preview) || gw_trails_list (self->trails)->len <= MAX_EXACT_TRAILS)
    gw_trails_catch_up (self->trails);
}

static void
offer_plot (GwRewind *self, const GwLiveValue *value, GMenu *section)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);
  g_autoptr (GMenuItem) item = NULL;

  if (world == NULL || gw_live_value_is_place (value) ||
      gw_sampler_get_type_of (world, value->object, value->name) == GW_TYPE_NONE)
    return;

  item = g_menu_item_new (gw_rewind_find_plot (self, value->object, value->name) != NULL
                              ? _ ("Remove _Plot")
                              : _ ("_Plot on the Timeline"),
                          NULL);
  g_menu_item_set_action_and_target (item, "win.plot", "(us)", value->object, value->name);
  g_menu_append_item (section, item);
}

GwRewind *
gw_workspace_get_rewind (GwWorkspace *workspace)
{
  GwRewind *self = g_object_get_data (G_OBJECT (workspace), REWIND_KEY);
  GwPreview *preview = gw_workspace_get_preview (workspace);

  if (self != NULL)
    return self;

  self = g_object_new (GW_TYPE_REWIND, NULL);
  self->workspace = workspace;
  g_object_set_data_full (G_OBJECT (workspace), REWIND_KEY, self, g_object_unref);
  g_signal_connect_object (preview, "loading", G_CALLBACK (on_loading), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "unloading", G_CALLBACK (on_unloading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "changed", G_CALLBACK (on_preview_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "ticked", G_CALLBACK (on_preview_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_menu_hooks (workspace), "value-menu",
                           G_CALLBACK (offer_plot), self, G_CONNECT_SWAPPED);
  return self;
}

static void
gw_rewind_finalize (GObject *object)
{
  GwRewind *self = GW_REWIND (object);

  g_clear_handle_id (&self->fill_source, g_source_remove);
  g_ptr_array_unref (self->plots);
  g_ptr_array_unref (self->last_plots);

  G_OBJECT_CLASS (gw_rewind_parent_class)->finalize (object);
}

static void
gw_rewind_class_init (GwRewindClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_rewind_finalize;

  changed_signal = g_signal_new ("changed", GW_TYPE_REWIND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
gw_rewind_init (GwRewind *self)
{
  self->plots = g_ptr_array_new_with_free_func (plot_free);
  self->last_plots = g_ptr_array_new_with_free_func (plot_free);
}
