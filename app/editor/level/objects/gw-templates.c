/* Choosing the template to place, and saving an object as one. */

#include "gw-object-features.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-objects.h"
#include "kit/gw-dialogs.h"
#include "level/edits/gw-object-edit.h"

#define ACTION_KEY "gw-template-action"

const char *
gw_level_session_get_template (GwLevelSession *session)
{
  /* The action keeps its state alive. */
  g_autoptr (GVariant) state =
      g_action_get_state (g_object_get_data (G_OBJECT (session), ACTION_KEY));
  const char *path = g_variant_get_bytestring (state);

  return *path != '\0' ? path : NULL;
}

static gboolean
check_template (GwLevelSession *session, const char *path, GError **error)
{
  GwDocument *document = gw_context_open (
      gw_workspace_get_context (gw_level_session_get_workspace (session)), path, error);
  GwNode *root = document != NULL ? gw_document_get_root (document) : NULL;

  if (root != NULL &&
      (!gw_node_is (root, "template") || gw_node_get_child (root, "object") == NULL))
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("this is not a template with an object"));
  return root != NULL;
}

static void
change_template (GSimpleAction *action, GVariant *path, gpointer session)
{
  g_autoptr (GError) error = NULL;

  if (check_template (session, g_variant_get_bytestring (path), &error))
    {
      g_simple_action_set_state (action, path);
      g_signal_emit_by_name (session, "changed");
    }
  else
    gw_show_error (gw_level_session_get_page (session), _ ("Cannot Use This Template"),
                   error->message);
}

static void
use_template (GtkWidget *page, const char *path)
{
  gtk_widget_activate_action (page, "level.template", "^ay", path);
}

static void
choose_file (GwLevelSession *session,
             GwChooseMode mode,
             const char *title,
             const char *start,
             GwChosenFunc func)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autofree char *path = gw_document_resolve (gw_level_session_get_document (session), start);

  gtk_file_filter_set_name (filter, _ ("Templates"));
  gtk_file_filter_add_suffix (filter, "tx");
  gw_choose_file (gw_level_session_get_page (session), mode, title, path, filter, func);
}

static void
open_template (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  choose_file (session, GW_CHOOSE_OPEN, _ ("Choose a Template"), ".", use_template);
}

static void
edit_template (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gtk_widget_activate_action (gw_level_session_get_page (session), "win.show-file", "^ay",
                              gw_level_session_get_template (session));
}

static void
save_to (GtkWidget *page, const char *chosen)
{
  GwLevelSession *session = gw_level_page_get_object_session (page);
  GwHistory *history = gw_level_session_get_history (session);
  g_autoptr (GPtrArray) objects = gw_level_session_list_editable (session);
  g_autofree char *name = g_path_get_basename (chosen);
  g_autofree char *path = g_strconcat (chosen, strchr (name, '.') == NULL ? ".tx" : NULL, NULL);
  g_autoptr (GError) error = NULL;

  if (objects == NULL)
    return;

  /* The chooser asked before replacing a file only if it knew the whole name. */
  if (!g_str_equal (path, chosen) && g_file_test (path, G_FILE_TEST_EXISTS))
    gw_set_file_error (&error, GW_ERROR_INVALID, path, 0, _ ("this file already exists"));

  gw_history_begin (history, _ ("Save as Template"));
  if (error == NULL && gw_object_save_as_template (objects->pdata[0], path, &error))
    {
      gw_history_commit (history);
      use_template (page, path);
      return;
    }
  gw_history_cancel (history);
  gw_show_error (page, _ ("Cannot Save the Template"), error->message);
}

static void
save_template (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const char *name = gw_level_session_get_object (session)->name;
  g_autofree char *file = g_strconcat (*name != '\0' ? name : _ ("object"), ".tx", NULL);

  choose_file (session, GW_CHOOSE_SAVE, _ ("Save as Template"), g_strdelimit (file, "/\\", '-'),
               save_to);
}

static void
update_actions (GwLevelSession *session, GActionMap *actions)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);

  gw_enable_action (actions, "save-template", objects->len == 1);
  gw_enable_action (actions, "edit-template", gw_level_session_get_template (session) != NULL);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = {
    { "template", NULL, "ay", "b''", change_template },
    { "open-template", open_template },
    { "edit-template", edit_template },
    { "save-template", save_template },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_object_set_data_full (G_OBJECT (session), ACTION_KEY,
                          g_object_ref (g_action_map_lookup_action (actions, "template")),
                          g_object_unref);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_actions), actions, 0);
  update_actions (session, actions);
}

const GwLevelFeature gw_templates_feature = { .attach = attach };
