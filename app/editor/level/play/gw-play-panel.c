#include "gw-play-panel.h"

#include <glib/gi18n-lib.h>

#include "gw-event-sender.h"
#include "gw-level-play.h"
#include "kit/forms/gw-pick-list.h"
#include "kit/live/gw-live-table.h"
#include "kit/live/gw-stand-ins-panel.h"
#include "world/gw-body-properties.h"

struct _GwPlayPanel
{
  AdwBin parent_instance;

  GwLevelSession *session;

  GtkMenuButton *watch_chooser;
  GtkLabel *watched_name;
  GwPickList *watch_list;
  GtkWidget *nobody_hint;
  GtkBox *play_groups;
  GtkWidget *own_group;
  GtkGrid *own_values;
  GtkWidget *level_group;
  GtkGrid *level_values;
  GtkWidget *moved_group;
  GtkGrid *moved_values;
  GtkWidget *body_group;
  GtkGrid *body_values;
  AdwBin *sender_slot;
};

G_DEFINE_FINAL_TYPE (GwPlayPanel, gw_play_panel, ADW_TYPE_BIN)

static GwWorkspace *
get_workspace (GwPlayPanel *self)
{
  return gw_level_session_get_workspace (self->session);
}

static void
finish_group (GtkWidget *group, GtkGrid *table, int n_rows)
{
  gw_live_table_cut (table, n_rows);
  gtk_widget_set_visible (group, n_rows > 0);
}

static void
show_variables (GwPlayPanel *self, const GwAgent *agent)
{
  GwLiveValue value;
  int n_rows = 0;

  for (size_t i = 0; agent != NULL && i < gw_agent_get_n_variables (agent); i++)
    if (gw_live_value_init_variable (&value, agent, gw_agent_get_variable_name (agent, i)) &&
        value.kind == GW_LIVE_VARIABLE)
      gw_live_table_show (self->own_values, n_rows++, get_workspace (self), &value, value.name,
                          NULL);
  finish_group (self->own_group, self->own_values, n_rows);
}

static void
show_shared (GwPlayPanel *self, const GwWorld *world)
{
  int n_rows = (int) gw_world_get_n_variables (world);

  for (int row = 0; row < n_rows; row++)
    {
      GwLiveValue value = { GW_LIVE_SHARED, 0,
                            gw_context_intern (gw_workspace_get_context (get_workspace (self)),
                                               gw_world_get_variable_name (world, row)) };

      gw_live_table_show (self->level_values, row, get_workspace (self), &value, value.name, NULL);
    }
  finish_group (self->level_group, self->level_values, n_rows);
}

static void
show_body (GwPlayPanel *self, GwObjectId object)
{
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);
  int n_rows = 0;

  if (gw_preview_has_free_agents (gw_workspace_get_preview (get_workspace (self))))
    n_properties = 0;
  if (object != 0)
    gw_live_table_show (self->body_values, n_rows++, get_workspace (self),
                        &(GwLiveValue){ GW_LIVE_PLACE, object, "position" }, _ ("Position"),
                        _ ("In cells from the top left. You can also drag it on the map"));
  for (guint i = 0; object != 0 && i < n_properties; i++)
    gw_live_table_show (self->body_values, n_rows++, get_workspace (self),
                        &(GwLiveValue){ GW_LIVE_BODY, object, properties[i].name },
                        _ (properties[i].label), _ (properties[i].summary));
  finish_group (self->body_group, self->body_values, n_rows);
}

/* The place can be kept after the agent has walked on from it. */
static void
show_last_move (GwPlayPanel *self, const GwWorld *world)
{
  GwLiveValue value = { GW_LIVE_PAST_PLACE, 0, "place" };

  value.object =
      gw_preview_get_last_move (gw_workspace_get_preview (get_workspace (self)), &value.place);
  if (gw_world_has_object (world, value.object))
    {
      g_autofree char *name = gw_world_describe_object (world, value.object);

      gw_live_table_show (self->moved_values, 0, get_workspace (self), &value, name, NULL);
    }
  finish_group (self->moved_group, self->moved_values, gw_world_has_object (world, value.object));
}

static void
update (GwPlayPanel *self)
{
  GwWorld *world = gw_level_session_get_world (self->session);
  GwPreview *preview = gw_workspace_get_preview (get_workspace (self));
  GwObjectId watched = gw_preview_get_watched (preview);

  if (world == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autofree char *name =
      watched != 0 ? gw_world_describe_object (world, watched) : g_strdup (_ ("No Agents"));

  if (!g_str_equal (gtk_label_get_text (self->watched_name), name))
    gtk_label_set_text (self->watched_name, name);
  gtk_widget_set_sensitive (GTK_WIDGET (self->watch_chooser), watched != 0);
  gtk_widget_set_visible (self->nobody_hint,
                          watched == 0 && gw_preview_get_playback (preview) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->sender_slot),
                          gw_world_get_agent (world, watched) != NULL &&
                              gw_preview_get_playback (preview) == NULL);
  show_variables (self, gw_world_get_agent (world, watched));
  show_shared (self, world);
  show_last_move (self, world);
  show_body (self, watched);
}

static void
add_candidate (const char *name, const char *explanation, gpointer list)
{
  gw_pick_list_add (list, name, explanation);
}

static void
fill_watch_list (GtkMenuButton *button, gpointer data)
{
  GwPlayPanel *self = data;
  GwWorld *world = gw_level_session_get_world (self->session);

  gw_pick_list_clear (self->watch_list);
  if (world != NULL)
    gw_world_offer_agents (world, add_candidate, self->watch_list);
}

static void
on_agent_picked (GwPlayPanel *self, const char *name)
{
  GwWorld *world = gw_level_session_get_world (self->session);
  GwObjectId object;

  if (world != NULL && gw_world_parse_object (world, name, &object, NULL))
    gw_level_play_watch (self->session, object);
}

static void
gw_play_panel_finalize (GObject *object)
{
  g_object_unref (GW_PLAY_PANEL (object)->session);

  G_OBJECT_CLASS (gw_play_panel_parent_class)->finalize (object);
}

static void
gw_play_panel_class_init (GwPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_play_panel_finalize;
  g_type_ensure (GW_TYPE_PICK_LIST);
  gtk_widget_class_set_css_name (widget_class, "playpanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/level/play/gw-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, watch_chooser);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, watched_name);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, watch_list);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, nobody_hint);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, play_groups);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, own_group);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, own_values);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, level_group);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, level_values);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, moved_group);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, moved_values);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, body_group);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, body_values);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPanel, sender_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_agent_picked);
}

static void
gw_play_panel_init (GwPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->watch_chooser, fill_watch_list, self, NULL);
}

GtkWidget *
gw_play_panel_new (GwLevelSession *session, GAction *follow)
{
  GwPlayPanel *self = g_object_new (GW_TYPE_PLAY_PANEL, "name", "play-panel", NULL);
  GwWorkspace *workspace = gw_level_session_get_workspace (session);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->session = g_object_ref (session);
  g_action_map_add_action (G_ACTION_MAP (actions), follow);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", G_ACTION_GROUP (actions));
  adw_bin_set_child (self->sender_slot, gw_event_sender_new (workspace));
  gtk_box_insert_child_after (self->play_groups,
                              gw_stand_ins_panel_new (gw_workspace_get_preview (workspace)),
                              GTK_WIDGET (self->sender_slot));

  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
