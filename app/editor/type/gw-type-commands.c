/* The level page's commands for the types of the selected objects. */

#include "gw-type-features.h"

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "editor/level/objects/gw-object-features.h"
#include "kit/gw-project-files.h"
#include "level/edits/gw-level-edit.h"
#include "level/gw-agent-types.h"
#include "project/gw-project.h"

char *
gw_type_get_display_name (const char *path)
{
  char *name = g_filename_display_basename (path);

  if (gw_file_has_suffix (name, GW_TYPE_SUFFIX))
    name[strlen (name) - strlen (GW_TYPE_SUFFIX)] = '\0';
  return name;
}

GPtrArray *
gw_workspace_list_types (GwWorkspace *workspace)
{
  return gw_list_project_files (gw_workspace_get_context (workspace), GW_FILE_TEMPLATE);
}

static void
make_type (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gw_level_session_ask_to_make_type (session, FALSE);
}

static void
make_class_type (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gw_level_session_ask_to_make_type (session, TRUE);
}

static void
open_type (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const GwNode *type = gw_object_get_type (gw_level_session_get_object (session));

  gw_workspace_reveal (gw_level_session_get_workspace (session), gw_node_get_parent (type), FALSE);
}

/* Closes the transaction, and says why if it is taken back. */
static void
finish (GwLevelSession *session, const GError *error)
{
  if (error == NULL)
    {
      gw_history_commit (gw_level_session_get_history (session));
      return;
    }
  gw_history_cancel (gw_level_session_get_history (session));
  gw_workspace_tell (gw_level_session_get_workspace (session), "%s", error->message);
}

/* An empty path takes the class out of the mapping. */
static void
map_class (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const char *path = g_variant_get_bytestring (parameter);
  g_autoptr (GError) error = NULL;

  gw_history_begin (gw_level_session_get_history (session), _ ("Change Class’s Type"));
  gw_context_set_class_type (gw_workspace_get_context (gw_level_session_get_workspace (session)),
                             gw_level_session_get_object (session)->class_name,
                             *path != '\0' ? path : NULL, &error);
  finish (session, error);
}

static void
revert (GSimpleAction *action, GVariant *name, gpointer session)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);

  gw_history_begin (gw_level_session_get_history (session), _ ("Revert"));
  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];

      if (gw_object_get_type (object) != NULL)
        gw_properties_set (object->node, g_variant_get_string (name, NULL), NULL, NULL);
    }
  finish (session, NULL);
}

static void
apply_to_type (GSimpleAction *action, GVariant *name, gpointer session)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);
  g_autoptr (GError) error = NULL;

  gw_history_begin (gw_level_session_get_history (session), _ ("Apply to Type"));
  gw_objects_apply_to_types (objects, g_variant_get_string (name, NULL), &error);
  finish (session, error);
}

static void
update_actions (GwLevelSession *session, GActionMap *actions)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);
  const GwObject *object = gw_level_session_get_object (session);
  gboolean has_class = object != NULL && *object->class_name != '\0';

  gw_enable_action (actions, "make-type", objects->len == 1);
  gw_enable_action (actions, "make-class-type", has_class);
  gw_enable_action (actions, "map-class", has_class);
  gw_enable_action (actions, "open-type", object != NULL && gw_object_get_type (object) != NULL);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = {
    { "make-type", make_type },         { "make-class-type", make_class_type },
    { "open-type", open_type },         { "map-class", map_class, "ay" },
    { "revert-property", revert, "s" }, { "apply-to-type", apply_to_type, "s" },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_actions), actions, 0);
  update_actions (session, actions);
}

const GwLevelFeature gw_type_commands_feature = { .attach = attach };
