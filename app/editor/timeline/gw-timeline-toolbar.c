#include "gw-timeline-toolbar.h"

#include <glib/gi18n-lib.h>

#include "gw-rewind.h"
#include "kit/forms/gw-pick-list.h"
#include "kit/gw-widgets.h"
#include "kit/live/gw-live-value.h"
#include "world/gw-body-properties.h"

struct _GwTimelineToolbar
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  char *watched_name; /* the title of its group in the list */

  GtkLabel *timeline_status;
  GtkMenuButton *plot_button;
  GwPickList *plot_list;
};

G_DEFINE_FINAL_TYPE (GwTimelineToolbar, gw_timeline_toolbar, ADW_TYPE_BIN)

static char *
describe_status (GwPreview *preview, GwRecording *recording)
{
  double rate = gw_world_get_tick_rate (gw_preview_get_world (preview));
  g_autofree char *duration = gw_describe_duration (
      (double) (gw_recording_get_end (recording) - gw_recording_get_present (recording)) / rate);
  g_autoptr (GString) future = g_string_new (duration);

  if (gw_preview_get_playback (preview) != NULL)
    return g_strdup (_ ("From the game"));

  /* The label may wrap, but not between a number and its unit. */
  g_string_replace (future, " ", "\u00a0", 0);
  if (gw_recording_is_past (recording))
    return gw_recording_has_waiting_edits (recording)
               ? g_strdup_printf (_ ("Play replaces the next %s, with your edits"), future->str)
               : g_strdup_printf (_ ("Play replaces the next %s"), future->str);
  if (gw_preview_is_replaying (preview))
    return g_strdup (gw_preview_is_playing (preview) ? _ ("Replaying input. Steer to take over")
                                                     : _ ("Play goes on with the recorded input"));
  return g_strdup ("");
}

static void
update (GwTimelineToolbar *self)
{
  GwPreview *preview = gw_workspace_get_preview (self->workspace);
  GwRecording *recording = gw_preview_get_recording (preview);
  g_autofree char *status =
      recording != NULL ? describe_status (preview, recording) : g_strdup ("");
  GtkWidget *label = GTK_WIDGET (self->timeline_status);

  gtk_widget_set_sensitive (GTK_WIDGET (self->plot_button), recording != NULL);
  if (g_str_equal (status, gtk_label_get_text (self->timeline_status)))
    return;

  gtk_label_set_text (self->timeline_status, status);
  gtk_widget_set_tooltip_text (label, status);
  gw_widget_set_css_class (label, "rewound", recording != NULL && gw_recording_is_past (recording));
}

/* ---- Choosing a plot ---- */

static GwObjectId
get_watched (GwTimelineToolbar *self)
{
  return gw_preview_get_watched (gw_workspace_get_preview (self->workspace));
}

/* The watched agent's own variable hides a shared one of that name, which hides its body's. */
static GwObjectId
find_owner (GwTimelineToolbar *self, const char *name)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  GwLiveValue value;

  if (agent != NULL && gw_live_value_init_variable (&value, agent, name))
    return value.object;
  return gw_world_get_variable (gw_workspace_get_world (self->workspace), name) != NULL
             ? 0
             : get_watched (self);
}

static void
offer (GwTimelineToolbar *self, GwObjectId object, const char *name)
{
  GwRewind *rewind = gw_workspace_get_rewind (self->workspace);

  if (find_owner (self, name) == object &&
      gw_sampler_get_type_of (gw_workspace_get_world (self->workspace), object, name) !=
          GW_TYPE_NONE)
    gw_pick_list_add (self->plot_list, name,
                      gw_rewind_find_plot (rewind, object, name) != NULL
                          ? _ ("Plotted. Pick it to remove it")
                          : NULL);
}

static void
fill_plot_list (GtkMenuButton *button, gpointer data)
{
  GwTimelineToolbar *self = data;
  GwWorld *world = gw_workspace_get_world (self->workspace);
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);

  gw_pick_list_clear (self->plot_list);
  if (world == NULL)
    return;

  g_free (self->watched_name);
  self->watched_name = gw_world_describe_object (world, get_watched (self));
  gw_pick_list_set_group (self->plot_list, self->watched_name);
  for (size_t i = 0; agent != NULL && i < gw_agent_get_n_variables (agent); i++)
    offer (self, get_watched (self), gw_agent_get_variable_name (agent, i));

  gw_pick_list_set_group (self->plot_list, _ ("Shared by the Level"));
  for (size_t i = 0; i < gw_world_get_n_variables (world); i++)
    offer (self, 0, gw_world_get_variable_name (world, i));

  gw_pick_list_set_group (self->plot_list, _ ("Body"));
  for (guint i = 0; i < n_properties; i++)
    if (agent == NULL || gw_agent_get_variable (agent, properties[i].name) == NULL)
      offer (self, get_watched (self), properties[i].name);
}

static void
on_plot_picked (GwTimelineToolbar *self, const char *name)
{
  if (gw_workspace_get_world (self->workspace) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.plot", "(us)", find_owner (self, name),
                                name);
}

GtkWidget *
gw_timeline_toolbar_new (GwWorkspace *workspace, GwTimelineView *view)
{
  static const char *const signals[] = { "preview-changed", "ticked", "refreshed" };
  GwTimelineToolbar *self = g_object_new (GW_TYPE_TIMELINE_TOOLBAR, NULL);

  self->workspace = g_object_ref (workspace);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "timeline",
                                  gw_timeline_view_get_actions (view));
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (workspace, signals[i], G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update (self);
  return GTK_WIDGET (self);
}

static void
gw_timeline_toolbar_finalize (GObject *object)
{
  GwTimelineToolbar *self = GW_TIMELINE_TOOLBAR (object);

  g_object_unref (self->workspace);
  g_free (self->watched_name);

  G_OBJECT_CLASS (gw_timeline_toolbar_parent_class)->finalize (object);
}

static void
gw_timeline_toolbar_class_init (GwTimelineToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_timeline_toolbar_finalize;

  g_type_ensure (GW_TYPE_PICK_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-timeline-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTimelineToolbar, timeline_status);
  gtk_widget_class_bind_template_child (widget_class, GwTimelineToolbar, plot_button);
  gtk_widget_class_bind_template_child (widget_class, GwTimelineToolbar, plot_list);
  gtk_widget_class_bind_template_callback (widget_class, on_plot_picked);
}

static void
gw_timeline_toolbar_init (GwTimelineToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->plot_button, fill_plot_list, self, NULL);
}
