/* Writes a project's files, and all that they use, into one folder that needs nothing else. */

#include "export/gw-export-folder.h"
#include "export/gw-export-private.h"
#include "project/gw-context-private.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <string.h>

gboolean
gw_export_report (const GwExport *export, double share, GError **error)
{
  const GwExportOptions *options = export->options;

  if (options->progress == NULL || options->progress (share, options->user_data))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("the export was cancelled"));
  return FALSE;
}

/* As the manifest has it. */
static const char *
name_kind (const GwExportAsset *asset)
{
  switch (asset->document != NULL ? asset->kind : GW_FILE_OTHER)
    {
    case GW_FILE_PROJECT:
      return "project";
    case GW_FILE_LEVEL:
      return "level";
    case GW_FILE_TILESET:
      return "tileset";
    case GW_FILE_TEMPLATE:
      return "template";
    case GW_FILE_BEHAVIOUR:
      return "behaviour";
    default:
      return "other";
    }
}

/* Takes `bytes`, which are NULL after a failure. */
static gboolean
add_file (
    GwExportFolder *folder, const char *place, const char *kind, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) taken = bytes;

  return taken != NULL && gw_export_folder_add (folder, place + 1, kind, taken, error);
}

static gboolean
add_grid (const GwExport *export,
          const GwExportAsset *asset,
          GwExportFolder *folder,
          GError **error)
{
  g_autofree char *place = gw_export_asset_get_grid_place (asset);
  g_autofree char *reference =
      gw_export_asset_refer_from (asset, place, gw_export_folder_get_path (folder));
  GwDocument *level = gw_context_open (export->context, asset->path, error);

  return level != NULL &&
         add_file (folder, place, "grid", gw_export_write_grid (level, reference, error), error);
}

static gboolean
add_asset (const GwExport *export,
           const GwExportAsset *asset,
           GwExportFolder *folder,
           GError **error)
{
  const char *path = gw_export_folder_get_path (folder);

  if (!gw_export_folder_check_source (folder, asset->path, error))
    return FALSE;
  if (!asset->stays && !add_file (folder, asset->place, name_kind (asset),
                                  gw_export_asset_write (asset, export, path, error), error))
    return FALSE;
  return !export->options->grids || asset->kind != GW_FILE_LEVEL ||
         add_grid (export, asset, folder, error);
}

static gboolean
write_all (const GwExport *export, GwExportFolder *folder, GError **error)
{
  /* Without it, the export would take the settings of any project above it. */
  static const char default_project[] = GW_EMPTY_PROJECT;
  g_autoptr (GwNeeds) needs = gw_needs_find (export);
  guint count = export->assets->len;

  for (guint i = 0; i < count; i++)
    if (!gw_export_report (export, GW_EXPORT_GATHERING + (1 - GW_EXPORT_GATHERING) * i / count,
                           error) ||
        !add_asset (export, export->assets->pdata[i], folder, error))
      return FALSE;

  if (export->context->project == NULL &&
      !add_file (folder, "/" GW_PROJECT_FILE, "project",
                 g_bytes_new_static (default_project, strlen (default_project)), error))
    return FALSE;
  if (export->options->header && !add_file (folder, "/" GW_EXPORT_HEADER, "header",
                                            gw_export_write_header (export, needs), error))
    return FALSE;

  gw_needs_write (needs, gw_export_folder_get_manifest (folder));
  return gw_export_report (export, 1, error) && gw_export_folder_commit (folder, error);
}

gboolean
gw_context_export (GwContext *context,
                   const char *folder,
                   const GwExportOptions *options,
                   GwProblems *problems,
                   GError **error)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GPtrArray) assets = g_ptr_array_new_with_free_func (gw_export_asset_free);
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) outside_places =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GwExportFolder) draft = NULL;
  GwExport export = { context, options, found, assets, by_path, outside_places };

  g_return_val_if_fail (context->project_folder != NULL, FALSE);

  if (options->prefix != NULL && !gw_export_check_prefix (options->prefix, error))
    return FALSE;
  if (gw_export_gather (&export, error))
    draft = gw_export_folder_new (context, folder, error);
  gw_problems_add_all (problems, found);
  return draft != NULL && write_all (&export, draft, error);
}
