/* Asks for the name of a new type, and makes it. */

#include "gw-type-features.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-objects.h"
#include "editor/level/objects/gw-object-features.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "level/gw-agent-types.h"
#include "project/gw-project.h"

#define MAX_NAME_LENGTH 60 /* characters; four bytes of each still fit a file's name */

static GwContext *
get_context (GwLevelSession *session)
{
  return gw_workspace_get_context (gw_level_session_get_workspace (session));
}

/* The form is a box with the entry and, under it, why its text will not do. */
static char *
get_name (GtkWidget *form)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (gtk_widget_get_first_child (form)));
  char *name = g_strstrip (g_strdup (text));

  if (g_str_has_suffix (name, GW_TYPE_SUFFIX))
    name[strlen (name) - strlen (GW_TYPE_SUFFIX)] = '\0';
  return name;
}

/* In the project's folder, where spawn() looks. */
static char *
make_path (GwLevelSession *session, const char *name)
{
  g_autofree char *file = g_strconcat (name, GW_TYPE_SUFFIX, NULL);

  return g_build_filename (gw_context_get_project_folder (get_context (session)), file, NULL);
}

static const char *
judge_name (GwLevelSession *session, const char *name)
{
  g_autofree char *path = make_path (session, name);

  if (*name == '.' || strpbrk (name, "/\\:") != NULL)
    return _ ("A name cannot start with a dot, or hold / \\ or :");
  if (gw_context_find_document (get_context (session), path) != NULL ||
      g_file_test (path, G_FILE_TEST_EXISTS))
    return _ ("There is already a type with this name");
  return NULL;
}

static void
check_form (GtkWidget *form)
{
  g_autofree char *name = get_name (form);
  const char *refusal = judge_name (g_object_get_data (G_OBJECT (form), "session"), name);

  gw_problem_label_set (gtk_widget_get_last_child (form), GW_SEVERITY_ERROR, refusal);
  gw_allow_answer (form, "make", *name != '\0' && refusal == NULL);
}

static void
make (GtkWidget *page, GtkWidget *form, gboolean for_class)
{
  GwLevelSession *session = gw_level_page_get_object_session (page);
  GwHistory *history = gw_level_session_get_history (session);
  g_autofree char *name = get_name (form);
  g_autofree char *path = make_path (session, name);
  g_autoptr (GError) error = NULL;

  gw_level_session_refresh (session);

  const GwObject *object = gw_level_session_get_object (session);
  if (object == NULL || *name == '\0' || judge_name (session, name) != NULL)
    return;

  gw_history_begin (history, _ ("Make Type"));
  if (!(for_class ? gw_object_make_class_type (object, path, &error)
                  : gw_object_make_type (object, path, name, &error)))
    {
      gw_history_cancel (history);
      gw_show_error (page, _ ("Cannot Make the Type"), error->message);
      return;
    }

  gw_history_commit (history);
  gw_level_session_refresh (session);
  gtk_widget_activate_action (page, "level.template", "^ay", path);
  gtk_widget_activate_action (page, "level.palette", "s", "types");
  /* Such a type starts empty, so filling it in comes next. */
  if (for_class)
    gtk_widget_activate_action (page, "win.show-file", "^ay", path);
}

static void
on_answered (GtkWidget *page, const char *id, GtkWidget *form)
{
  if (g_str_equal (id, "make"))
    make (page, form, FALSE);
}

static void
on_answered_for_class (GtkWidget *page, const char *id, GtkWidget *form)
{
  if (g_str_equal (id, "make"))
    make (page, form, TRUE);
}

static char *
explain (const GwObject *object, gboolean for_class)
{
  if (for_class)
    return g_strdup_printf (
        _ ("Every object of the class “%s” will have this type, in all levels. No map changes."),
        object->class_name);

  const char *body = _ ("The type takes this object’s picture, behaviour and values, for others "
                        "to share. Its name, place and route stay its own.");
  if (!gw_object_has_embedded_tile (object))
    return g_strdup (body);

  g_autofree char *path = gw_tileset_choose_file (object->tile.tileset);
  g_autofree char *file = g_filename_display_basename (path);
  g_autofree char *note = g_strdup_printf (
      _ ("Its tileset will move out of the map, to %s, so that other levels can use it."), file);

  return g_strjoin ("\n\n", body, note, NULL);
}

void
gw_level_session_ask_to_make_type (GwLevelSession *session, gboolean for_class)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "make", _ ("_Make Type"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GPtrArray) editable = for_class ? NULL : gw_level_session_list_editable (session);
  const GwObject *object = gw_level_session_get_object (session);

  if (object == NULL || (!for_class && editable == NULL))
    return;

  g_autofree char *body = explain (object, for_class);
  GtkWidget *form = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "name", "type-name", "max-length", MAX_NAME_LENGTH, "text",
                    *object->class_name != '\0' ? object->class_name : object->name,
                    "placeholder-text", _ ("Name"), "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  gtk_box_append (GTK_BOX (form), entry);
  gtk_box_append (GTK_BOX (form), gw_problem_label_new ());
  g_object_set_data (G_OBJECT (form), "session", session);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (check_form), form);
  g_signal_connect_after (form, "map", G_CALLBACK (check_form), NULL);

  gw_ask (gw_level_session_get_page (session), _ ("Make a Type"), body, form, answers,
          for_class ? on_answered_for_class : on_answered);
  gtk_widget_grab_focus (entry);
}
