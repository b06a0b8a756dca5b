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
#define MADE_KEY "gw-made-types"

/* The form is a box with the entry and, under it, why its text will not do. */
static GwWorkspace *
get_workspace (GtkWidget *form)
{
  return g_object_get_data (G_OBJECT (form), "workspace");
}

static GwContext *
get_context (GtkWidget *form)
{
  return gw_workspace_get_context (get_workspace (form));
}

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
make_path (GtkWidget *form)
{
  g_autofree char *name = get_name (form);
  g_autofree char *file = g_strconcat (name, GW_TYPE_SUFFIX, NULL);

  return g_build_filename (gw_context_get_project_folder (get_context (form)), file, NULL);
}

/* The GwDocuments of the types that were made in this window. */
static GHashTable *
get_made (GtkWidget *form)
{
  GObject *workspace = G_OBJECT (get_workspace (form));

  if (g_object_get_data (workspace, MADE_KEY) == NULL)
    g_object_set_data_full (workspace, MADE_KEY, g_hash_table_new (NULL, NULL),
                            (GDestroyNotify) g_hash_table_unref);
  return g_object_get_data (workspace, MADE_KEY);
}

static gboolean
refers_to (const GwNode *node, const char *path)
{
  static const char *const attributes[] = { "template", GW_TYPE_FILE, GW_TYPES_PLAYER };

  for (gsize i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      const char *reference = gw_node_get (node, attributes[i]);
      g_autofree char *meant =
          reference != NULL ? gw_document_resolve (gw_node_get_document (node), reference) : NULL;

      if (g_strcmp0 (meant, path) == 0)
        return TRUE;
    }
  GW_FOR_EACH_CHILD (child, node, NULL)
    if (refers_to (child, path))
      return TRUE;
  return FALSE;
}

/* The type of that name, if it was made in this window and nothing has it now, as after Undo. Only
 * open documents can have come to use it. */
static GwDocument *
find_leftover (GtkWidget *form)
{
  const GPtrArray *documents = gw_context_get_documents (get_context (form));
  g_autofree char *path = make_path (form);
  GwDocument *type = gw_context_find_document (get_context (form), path);

  if (!g_hash_table_contains (get_made (form), type))
    return NULL;
  for (guint i = 0; i < documents->len; i++)
    if (refers_to (gw_document_get_root (documents->pdata[i]), path))
      return NULL;
  return type;
}

static const char *
judge_name (GtkWidget *form)
{
  g_autofree char *name = get_name (form);
  g_autofree char *path = make_path (form);

  if (*name == '.' || strpbrk (name, "/\\:") != NULL)
    return _ ("A name cannot start with a dot, or hold / \\ or :");
  if ((gw_context_find_document (get_context (form), path) != NULL ||
       g_file_test (path, G_FILE_TEST_EXISTS)) &&
      find_leftover (form) == NULL)
    return _ ("There is already a type with this name");
  return NULL;
}

static gboolean
can_make (GtkWidget *form)
{
  g_autofree char *name = get_name (form);

  return *name != '\0' && judge_name (form) == NULL;
}

static void
check_form (GtkWidget *form)
{
  if (find_leftover (form) != NULL)
    gw_problem_label_set (gtk_widget_get_last_child (form), GW_SEVERITY_WARNING,
                          _ ("This replaces an unused type that you made"));
  else
    gw_problem_label_set (gtk_widget_get_last_child (form), GW_SEVERITY_ERROR, judge_name (form));
  gw_allow_answer (form, "make", can_make (form));
}

/* Opens the step. FALSE if there is nothing to make. */
static gboolean
begin (const char *answer, GtkWidget *form)
{
  if (!g_str_equal (answer, "make") || !can_make (form))
    return FALSE;

  GwDocument *leftover = find_leftover (form);
  GwNode *child;

  gw_history_begin (gw_workspace_get_history (get_workspace (form)), _ ("Make Type"));
  while (leftover != NULL &&
         (child = gw_node_get_child (gw_document_get_root (leftover), NULL)) != NULL)
    gw_node_remove (child);
  return TRUE;
}

static gboolean
finish (GtkWidget *parent, GtkWidget *form, const GError *error)
{
  GwHistory *history = gw_workspace_get_history (get_workspace (form));
  g_autofree char *path = make_path (form);

  if (error != NULL)
    {
      gw_history_cancel (history);
      gw_show_error (parent, _ ("Cannot Make the Type"), error->message);
      return FALSE;
    }
  gw_history_commit (history);
  g_hash_table_add (get_made (form), gw_context_find_document (get_context (form), path));
  return TRUE;
}

static void
make_of_selection (GtkWidget *page, const char *answer, GtkWidget *form, gboolean for_class)
{
  GwLevelSession *session = gw_level_page_get_object_session (page);
  g_autofree char *name = get_name (form);
  g_autofree char *path = make_path (form);
  g_autoptr (GError) error = NULL;

  gw_level_session_refresh (session);

  const GwObject *object = gw_level_session_get_object (session);
  if (object == NULL || !begin (answer, form))
    return;

  if (for_class)
    gw_object_make_class_type (object, path, &error);
  else
    gw_object_make_type (object, path, name, &error);
  if (!finish (page, form, error))
    return;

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
  make_of_selection (page, id, form, FALSE);
}

static void
on_answered_for_class (GtkWidget *page, const char *id, GtkWidget *form)
{
  make_of_selection (page, id, form, TRUE);
}

static void
on_answered_for_empty (GtkWidget *parent, const char *id, GtkWidget *form)
{
  g_autofree char *path = make_path (form);
  g_autoptr (GError) error = NULL;

  if (!begin (id, form))
    return;
  gw_context_make_class_type (get_context (form), g_object_get_data (G_OBJECT (form), "class"),
                              NULL, path, &error);
  if (finish (parent, form, error))
    gtk_widget_activate_action (parent, "win.show-file", "^ay", path);
}

/* Returns the form. */
static GtkWidget *
ask (GwWorkspace *workspace,
     GtkWidget *parent,
     const char *body,
     const char *name,
     GwAnsweredFunc func)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "make", _ ("_Make Type"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GtkWidget *form = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "name", "type-name", "max-length", MAX_NAME_LENGTH, "text",
                    name, "placeholder-text", _ ("Name"), "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  gtk_box_append (GTK_BOX (form), entry);
  gtk_box_append (GTK_BOX (form), gw_problem_label_new ());
  g_object_set_data (G_OBJECT (form), "workspace", workspace);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (check_form), form);
  g_signal_connect_after (form, "map", G_CALLBACK (check_form), NULL);

  gw_ask (parent, _ ("Make a Type"), body, form, answers, func);
  gtk_widget_grab_focus (entry);
  return form;
}

static char *
explain_class (const char *class_name)
{
  if (class_name == NULL)
    return g_strdup (_ ("Play From Here will drop one on a level that has no player."));
  return g_strdup_printf (
      _ ("Every object of the class “%s” will have this type, in all levels. No map changes."),
      class_name);
}

static char *
explain_object (const GwObject *object)
{
  const char *body = _ ("The type takes this object’s picture, behaviour and values, for others "
                        "to share. Its name, place and route stay its own.");
  if (!gw_object_has_embedded_tile (object))
    return g_strdup (body);

  g_autofree char *path = gw_tileset_choose_file (object->tile.tileset->entry);
  g_autofree char *file = g_filename_display_basename (path);
  g_autofree char *note = g_strdup_printf (
      _ ("Its tileset will move out of the map, to %s, so that other levels can use it."), file);

  return g_strjoin ("\n\n", body, note, NULL);
}

void
gw_level_session_ask_to_make_type (GwLevelSession *session, gboolean for_class)
{
  g_autoptr (GPtrArray) editable = for_class ? NULL : gw_level_session_list_editable (session);
  const GwObject *object = gw_level_session_get_object (session);

  if (object == NULL || (!for_class && editable == NULL))
    return;

  g_autofree char *body = for_class ? explain_class (object->class_name) : explain_object (object);

  ask (gw_level_session_get_workspace (session), gw_level_session_get_page (session), body,
       *object->class_name != '\0' ? object->class_name : object->name,
       for_class ? on_answered_for_class : on_answered);
}

void
gw_workspace_ask_for_new_type (GwWorkspace *workspace, GtkWidget *parent, const char *class_name)
{
  g_autofree char *body = explain_class (class_name);
  GtkWidget *form = ask (workspace, parent, body, class_name != NULL ? class_name : "hero",
                         on_answered_for_empty);

  g_object_set_data_full (G_OBJECT (form), "class", g_strdup (class_name), g_free);
}
