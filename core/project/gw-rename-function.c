/* Renames one of the game's own senses, effects and actions. */

#include <glib/gi18n-lib.h>

#include "expr/gw-scope.h"
#include "project/gw-game-functions.h"
#include "project/gw-rename-private.h"

/* Whether behaviours reach this declaration by its name, which another may have taken. */
static gboolean
is_in_force (const GwScope *scope, const GwNode *declaration)
{
  for (guint i = 0; i < scope->game_functions->len; i++)
    {
      const GwGameFunction *declared = scope->game_functions->pdata[i];

      if (declared->node == declaration)
        return gw_scope_find_function (scope, declared->function.name) == &declared->function;
    }
  return FALSE;
}

/* A name with no brackets calls a sense or an effect, unless a variable has it. */
static gboolean
calls (const GwNameUse *use, const GwScope *scope, const char *name)
{
  const GwFunction *function = gw_scope_find_function (scope, name);

  if (function == NULL || !g_str_equal (use->name, name))
    return FALSE;
  return use->kind == GW_NAME_FUNCTION ||
         (use->kind == GW_NAME_VARIABLE && gw_scope_find_variable (scope, name) < 0 &&
          (function->kind != GW_FUNCTION_ACTION ||
           gw_document_is_text (gw_node_get_document (use->holder))));
}

static gboolean
check_file (const GwNamedFile *file, const char *from, const char *to, GError **error)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (file->document);
  g_autofree char *file_name = g_filename_display_basename (gw_document_get_path (file->document));
  gboolean is_called = FALSE;
  gboolean is_taken = gw_scope_find_variable (scope, to) >= 0;

  GW_FOR_EACH_USE (use, file->uses)
    {
      is_called |= from != NULL && calls (use, scope, from);
      is_taken |= use->kind == GW_NAME_LOCAL && g_str_equal (use->name, to);
    }

  if (gw_scope_find_function (scope, to) != NULL || (is_called && is_taken))
    return gw_rename_refuse (error, _ ("the name “%s” is already used in %s"), to, file_name);
  if (is_called && !gw_document_allows_name (file->document, to))
    return gw_rename_refuse (error, _ ("“%s” cannot be a name in %s"), to, file_name);
  return TRUE;
}

static void
rename_in (GwRenaming *renaming, const GwNamedFile *file)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (file->document);

  GW_FOR_EACH_USE (use, file->uses)
    if (use->kind == GW_NAME_CODE)
      gw_renaming_suspect (renaming, use);

  for (guint i = file->uses->len; i-- > 0;)
    {
      const GwNameUse *use = &g_array_index (file->uses, GwNameUse, i);

      if (calls (use, scope, gw_renaming_get_old_name (renaming)))
        gw_renaming_replace (renaming, use, gw_renaming_get_new_name (renaming));
    }
}

static char *
follow_call (GwRenaming *renaming, const GwNameUse *use, gpointer scope)
{
  return g_strcmp0 (use->attribute, "variable") != 0 &&
                 calls (use, scope, gw_renaming_get_old_name (renaming))
             ? g_strdup (gw_renaming_get_new_name (renaming))
             : NULL;
}

gboolean
gw_rename_function (GwRenaming *renaming, GwNode *declaration, const char *name, GError **error)
{
  GwDocument *project = gw_node_get_document (declaration);
  g_autoptr (GwScope) scope = gw_document_make_scope (project);
  const char *from = is_in_force (scope, declaration) ? gw_node_get (declaration, "name") : NULL;
  g_autofree char *to = gw_rename_tidy (name);
  g_autoptr (GPtrArray) files = NULL;

  if (g_strcmp0 (gw_node_get (declaration, "name"), to) == 0)
    return TRUE;
  if (!gw_game_check_name (to, error))
    return FALSE;
  if (gw_scope_find_function (scope, to) != NULL)
    return gw_rename_refuse (error, _ ("the name “%s” is already used"), to);

  files = gw_rename_list_files (gw_document_get_context (project), from != NULL ? from : "", error);
  for (guint i = 0; files != NULL && i < files->len; i++)
    if (!check_file (files->pdata[i], from, to, error))
      return FALSE;
  if (files == NULL)
    return FALSE;

  if (from != NULL)
    {
      gw_renaming_begin (renaming, from, to);
      gw_renaming_witness (renaming, declaration, "name");
      for (guint i = 0; i < files->len; i++)
        rename_in (renaming, files->pdata[i]);
      gw_rename_in_scenarios (renaming, gw_document_get_context (project), follow_call, scope);
    }
  gw_node_set (declaration, "name", to);
  return TRUE;
}
