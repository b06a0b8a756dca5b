#include "project/gw-spawns.h"

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"

/* What follows the name in a call, and in one whose first argument is more than a quoted text. */
#define ANY_CALL "\\s*[('\"]"
#define COMPUTED_CALL "\\s*\\((?!\\s*('[^'\\\\]*'|\"[^\"\\\\]*\")\\s*[,)])"

char *
gw_spawn_get_folder (const GwDocument *document)
{
  const char *project = gw_context_get_project_folder (gw_document_get_context (document));

  return project != NULL ? g_strdup (project)
                         : g_path_get_dirname (gw_document_get_path (document));
}

GwNode *
gw_type_open (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GwDocument *document = gw_context_open (context, path, &cause);
  GwNode *object = document != NULL && gw_document_classify (document) == GW_FILE_TEMPLATE
                       ? gw_node_get_child (gw_document_get_root (document), "object")
                       : NULL;

  if (g_error_matches (cause, GW_ERROR, GW_ERROR_NOT_FOUND))
    g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, _ ("there is no such file"));
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (object == NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("it is not an agent type"));
  return object;
}

char *
gw_spawn_resolve (const GwDocument *document, const char *file, GError **error)
{
  g_autofree char *folder = gw_spawn_get_folder (document);
  g_autofree char *prefix = gw_file_make_prefix (folder);
  g_autofree char *path = g_canonicalize_filename (file, folder);

  if (!g_path_is_absolute (file) && g_str_has_prefix (path, prefix) &&
      gw_file_has_suffix (path, ".tx"))
    return g_steal_pointer (&path);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                       _ ("name a .tx file in the project’s folder"));
  return NULL;
}

char *
gw_spawn_explain (const char *file, const GError *cause)
{
  return g_strdup_printf (_ ("cannot spawn “%s”: %s"), file, cause->message);
}

static gboolean
writes (const GwNode *node, const GRegex *pattern)
{
  const char *text = gw_node_get (node, NULL);

  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    if (g_regex_match (pattern, gw_node_get (node, gw_node_get_attribute_name (node, i)), 0, NULL))
      return TRUE;
  return text != NULL && g_regex_match (pattern, text, 0, NULL);
}

/* Matches the name of spawn(), or of any other function that takes a type first, and then `rest`.
 */
static GRegex *
match_spawners (const GwScope *scope, const char *rest)
{
  g_autoptr (GString) pattern = g_string_new ("\\b(?:");
  const char *separator = "";

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    if (gw_scope_get_function (scope, i)->parameters[0].takes == GW_TAKES_TYPE)
      {
        g_autofree char *name = g_regex_escape_string (gw_scope_get_function (scope, i)->name, -1);

        g_string_append_printf (pattern, "%s%s", separator, name);
        separator = "|";
      }
  g_string_append_printf (pattern, ")%s", rest);
  return g_regex_new (pattern->str, 0, 0, NULL);
}

gboolean
gw_document_has_hidden_spawns (GwDocument *document)
{
  g_autoptr (GwScope) scope = NULL;
  g_autoptr (GRegex) computed = NULL;
  g_autoptr (GRegex) any = NULL;

  if (gw_document_get_description (document) == NULL)
    return FALSE;

  scope = gw_document_make_scope (document);
  computed = match_spawners (scope, COMPUTED_CALL);
  any = match_spawners (scope, ANY_CALL);
  for (GwNode *node = gw_document_get_root (document); node != NULL;
       node = gw_node_get_following (node, NULL))
    if (writes (node, computed) || (writes (node, any) && gw_node_has_foreign_code (node)))
      return TRUE;
  return FALSE;
}

GArray *
gw_document_list_spawns (GwDocument *document)
{
  const GwDescription *description = gw_document_get_description (document);
  GwContext *context = gw_document_get_context (document);
  g_autoptr (GArray) uses =
      description != NULL ? gw_document_list_names (document, description) : NULL;
  GArray *spawns = g_array_new (FALSE, FALSE, sizeof (GwMention));

  for (guint i = 0; uses != NULL && i < uses->len; i++)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);

      if (use->kind == GW_NAME_TYPE && !gw_node_is_off (use->holder))
        {
          GwMention spawn = { gw_context_intern (context, use->name), gw_name_use_get_node (use),
                              use->attribute };

          g_array_append_val (spawns, spawn);
        }
    }
  return spawns;
}

void
gw_document_check_spawns (GwDocument *document, GwProblems *problems)
{
  g_autoptr (GArray) spawns = gw_document_list_spawns (document);

  for (guint i = 0; i < spawns->len; i++)
    {
      const GwMention *spawn = &g_array_index (spawns, GwMention, i);
      g_autoptr (GError) error = NULL;
      g_autofree char *path = gw_spawn_resolve (document, spawn->name, &error);
      g_autofree char *message = NULL;

      if (path != NULL)
        gw_type_open (gw_document_get_context (document), path, &error);
      if (error == NULL)
        continue;
      message = gw_spawn_explain (spawn->name, error);
      gw_problems_add (problems, GW_SEVERITY_ERROR, spawn->node, spawn->attribute, "%s", message);
    }
}
