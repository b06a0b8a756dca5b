#include "gw-script-sharing.h"

#include <glib/gi18n-lib.h>

#include "project/gw-project.h"

#define DOCUMENT_KEY "gw-document"

static GwDocument *
get_document (GSimpleAction *action)
{
  return g_object_get_data (G_OBJECT (action), DOCUMENT_KEY);
}

static void
follow_project (GSimpleAction *action)
{
  g_simple_action_set_state (
      action, g_variant_new_boolean (gw_document_is_library (get_document (action))));
}

static void
change_state (GSimpleAction *action, GVariant *state, GwWorkspace *workspace)
{
  GwHistory *history = gw_workspace_get_history (workspace);
  gboolean shares = g_variant_get_boolean (state);
  g_autoptr (GError) error = NULL;

  gw_history_begin (history, shares ? _ ("Share Script") : _ ("Stop Sharing Script"));
  gw_document_set_library (get_document (action), shares, &error);
  gw_history_commit (history);
  if (error != NULL)
    gw_workspace_tell (workspace, "%s", error->message);
  follow_project (action);
}

GAction *
gw_script_sharing_action_new (GwWorkspace *workspace, GwDocument *document)
{
  GSimpleAction *action = g_simple_action_new_stateful (
      "share", NULL, g_variant_new_boolean (gw_document_is_library (document)));

  g_object_set_data (G_OBJECT (action), DOCUMENT_KEY, document);
  g_signal_connect_object (action, "change-state", G_CALLBACK (change_state), workspace, 0);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (follow_project), action,
                           G_CONNECT_SWAPPED);
  return G_ACTION (action);
}
