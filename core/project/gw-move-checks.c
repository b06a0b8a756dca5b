/* What may be moved, and where to. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-files.h"
#include "project/gw-move-private.h"
#include "project/gw-relink.h"
#include "project/gw-rename-private.h"
#include "scenario/gw-scenario.h"

const char *
gw_context_get_suffix (const GwContext *context, const char *path)
{
  const char *name = strrchr (path, '/') + 1;
  gsize length = strrchr (name, '.') != NULL ? strlen (strrchr (name, '.')) : 0;

  if (gw_file_has_suffix (name, GW_SCENARIO_SUFFIX))
    length = strlen (GW_SCENARIO_SUFFIX);
  for (guint i = 0; i < context->modules->len; i++)
    {
      const GwModule *module = context->modules->pdata[i];

      if (module->suffix != NULL && gw_file_has_suffix (name, module->suffix))
        length = MAX (length, strlen (module->suffix));
    }
  return name + strlen (name) - length;
}

gboolean
gw_context_is_taken (const GwContext *context, const char *path)
{
  for (guint i = 0; i < context->documents->len; i++)
    if (gw_path_is_under (gw_document_get_path (context->documents->pdata[i]), path))
      return TRUE;
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

gboolean
gw_context_check_vacant (const GwContext *context, const char *path, GError **error)
{
  return !gw_context_is_taken (context, path) ||
         gw_set_file_error (error, GW_ERROR_IO, path, 0,
                            _ ("there is already a file with this name"));
}

void
gw_context_forget_places (GwContext *context)
{
  g_clear_pointer (&context->files, g_ptr_array_unref);
  g_clear_pointer (&context->compiled, g_hash_table_unref);
  g_clear_pointer (&context->libraries, g_hash_table_unref);
}

/* Whether the project's listing would come to it. */
static gboolean
is_in_project (const GwContext *context, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *project = g_build_filename (folder, GW_PROJECT_FILE, NULL);

  if (g_str_equal (folder, path) || strrchr (path, '/')[1] == '.')
    return FALSE;
  return g_str_equal (folder, context->project_folder) ||
         (!g_file_test (folder, G_FILE_TEST_IS_SYMLINK) &&
          !g_file_test (project, G_FILE_TEST_EXISTS) && is_in_project (context, folder));
}

gboolean
gw_context_check_movable (GwContext *context, const char *path, GError **error)
{
  if (!is_in_project (context, path))
    return gw_rename_refuse (error, _ ("It is not one of the project’s own files"));
  if (gw_context_classify (context, path) == GW_FILE_PROJECT)
    return gw_rename_refuse (error, _ ("The project’s settings must stay where they are"));
  if (!gw_context_is_taken (context, path))
    return gw_rename_refuse (error, _ ("It is no longer there"));
  return TRUE;
}

/* Other files must be able to write the name, in any of their languages. */
static gboolean
can_be_written (const char *name)
{
  for (const char *at = name; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) || strchr ("\\'\"{}:", *at) != NULL)
      return FALSE;
  return g_utf8_validate (name, -1, NULL);
}

gboolean
gw_context_check_move (GwContext *context, const char *from, const char *to, GError **error)
{
  const char *suffix = gw_context_get_suffix (context, from);
  g_autofree char *folder = g_path_get_dirname (from);
  g_autofree char *way = gw_file_make_relative (to, folder);

  if (!gw_context_check_movable (context, from, error))
    return FALSE;
  if (!is_in_project (context, to))
    return gw_rename_refuse (error, _ ("It must stay in the project, and not be hidden"));
  if (gw_context_is_taken (context, to) || gw_context_classify (context, to) == GW_FILE_PROJECT)
    return gw_rename_refuse (error, _ ("The project has a file of that name"));
  if (gw_path_is_under (to, from))
    return gw_rename_refuse (error, _ ("It cannot be moved into itself"));
  if (!can_be_written (way))
    return gw_rename_refuse (error, _ ("A name cannot hold any of %s"), "\\ ' \" { } :");
  if (!g_file_test (from, G_FILE_TEST_IS_DIR) &&
      g_ascii_strcasecmp (suffix, gw_context_get_suffix (context, to)) != 0)
    return gw_rename_refuse (error, _ ("The name must keep its ending, “%s”"), suffix);
  return TRUE;
}
