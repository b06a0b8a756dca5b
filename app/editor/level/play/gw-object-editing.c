/* The switch between changing a run and editing the level's objects while it goes on. */

#include "gw-object-editing.h"

#include <glib/gi18n-lib.h>

static void
change_state (GSimpleAction *action, GVariant *state, gpointer session)
{
  gw_level_session_set_editing_objects (session, g_variant_get_boolean (state));
}

static void
update (GSimpleAction *action, GwLevelSession *session)
{
  gboolean is_played = gw_level_session_get_run (session) != NULL;

  g_simple_action_set_enabled (action, is_played);
  g_simple_action_set_state (
      action, g_variant_new_boolean (is_played && gw_level_session_get_world (session) == NULL));
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("edit-objects", NULL, g_variant_new_boolean (FALSE));

  g_action_map_add_action (actions, G_ACTION (action));
  g_signal_connect_object (action, "change-state", G_CALLBACK (change_state), session, 0);
  g_signal_connect_object (session, "run-changed", G_CALLBACK (update), action, G_CONNECT_SWAPPED);
  g_menu_append (section, _ ("_Edit Objects During Play"), "level.edit-objects");
  update (action, session);
}

static const GwLevelShortcut shortcuts[] = {
  { "<Control><Shift>e", "level.edit-objects" },
  { NULL },
};

const GwLevelFeature gw_object_editing_feature = {
  .shortcuts = shortcuts,
  .attach = attach,
};
