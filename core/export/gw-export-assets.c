/* Finds a project's files, and all that they use, and gives each a place in the export. */

#include "base/gw-files.h"
#include "export/gw-export-private.h"
#include "plugin/gw-checked-files.h"
#include "plugin/gw-conversions.h"
#include "project/gw-context-private.h"
#include "project/gw-references.h"
#include "project/gw-spawns.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Files from outside the project go here, in a numbered folder for each folder that they had. */
#define OUTSIDE_FOLDER "external"

void
gw_export_asset_free (gpointer asset)
{
  GwExportAsset *self = asset;

  g_clear_pointer (&self->references, g_array_unref);
  g_free (self->place);
  g_free (self);
}

/* One that the project's own files do not use. */
static char *
make_outside_place (GwExport *export)
{
  for (;;)
    {
      g_autofree char *place =
          g_strdup_printf ("/" OUTSIDE_FOLDER "/%u", ++export->last_outside_number);
      g_autofree char *in_project = g_build_filename (export->context->project_folder, place, NULL);

      if (!g_file_test (in_project, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&place);
    }
}

static char *
choose_place (GwExport *export, const char *path)
{
  g_autofree char *relative = gw_file_make_relative (path, export->context->project_folder);
  g_autofree char *folder = g_path_get_dirname (path);

  if (!g_str_has_prefix (relative, "../"))
    return g_strconcat ("/", relative, NULL);

  if (!g_hash_table_contains (export->outside_places, folder))
    g_hash_table_insert (export->outside_places, g_strdup (folder), make_outside_place (export));
  return g_strconcat (g_hash_table_lookup (export->outside_places, folder), strrchr (path, '/'),
                      NULL);
}

static void
include (GwExport *export, const char *path, GwDocument *document)
{
  GwExportAsset *asset = g_hash_table_lookup (export->by_path, path);

  if (asset != NULL)
    return;

  asset = g_new0 (GwExportAsset, 1);
  asset->path = gw_context_intern (export->context, path);
  asset->place = choose_place (export, path);
  asset->document = document;
  asset->kind = document != NULL ? gw_document_classify (document)
                                 : gw_context_classify (export->context, path);
  asset->stays = export->options->behaviours_only && asset->kind == GW_FILE_LEVEL;
  g_ptr_array_add (export->assets, asset);
  g_hash_table_insert (export->by_path, (gpointer) asset->path, asset);
}

/* Whatever the levels and behaviours cannot do without, their own checks report. */
static void
follow (GwExport *export, const GwReference *reference)
{
  GwDocument *document =
      reference->is_document ? gw_context_open (export->context, reference->path, NULL) : NULL;

  if (document != NULL || g_file_test (reference->path, G_FILE_TEST_IS_REGULAR))
    include (export, reference->path, document);
  else if (gw_node_is (reference->node, "property"))
    gw_problems_add (export->problems, GW_SEVERITY_WARNING, reference->node, reference->attribute,
                     _ ("“%s” is not a file, so it is not exported"),
                     gw_node_get (reference->node, reference->attribute));
}

/* Plain text is exported as it is written, so its references must still lead to their files. */
static void
check_fixed_reference (const GwExport *export,
                       const GwExportAsset *asset,
                       const GwReference *reference)
{
  const GwExportAsset *target = g_hash_table_lookup (export->by_path, reference->path);
  g_autofree char *folder = g_path_get_dirname (asset->place);
  g_autofree char *before = gw_document_refer_to (asset->document, reference->path);
  g_autofree char *after = target != NULL ? gw_file_make_relative (target->place, folder) : NULL;

  if (after != NULL && !g_str_equal (before, after))
    gw_problems_add (export->problems, GW_SEVERITY_ERROR, reference->node, NULL,
                     _ ("“%s” would not be found in an export; move both files into the project"),
                     before);
}

static void
include_type (GwExport *export, const char *path)
{
  GwDocument *document = path != NULL ? gw_context_open (export->context, path, NULL) : NULL;

  if (document != NULL)
    include (export, path, document);
}

/* Where a name is worked out in play, it could be any of the project's types. */
static void
follow_spawns (GwExport *export, GwDocument *document, const GPtrArray *files)
{
  g_autoptr (GArray) spawns = gw_document_list_spawns (document);

  for (guint i = 0; i < spawns->len; i++)
    {
      g_autofree char *path =
          gw_spawn_resolve (document, g_array_index (spawns, GwMention, i).name, NULL);

      include_type (export, path);
    }

  if (gw_document_has_hidden_spawns (document))
    for (guint i = 0; i < files->len; i++)
      if (((const GwProjectFile *) files->pdata[i])->kind == GW_FILE_TEMPLATE)
        include_type (export, ((const GwProjectFile *) files->pdata[i])->path);
}

/* Of all that a level which stays uses, only the behaviours are taken. */
static void
seek_behaviours (GwExport *export, GwDocument *document, GHashTable *seen)
{
  g_autoptr (GArray) references =
      g_hash_table_add (seen, document) ? gw_document_list_references (document) : NULL;

  for (guint i = 0; references != NULL && i < references->len; i++)
    {
      const GwReference *reference = &g_array_index (references, GwReference, i);
      GwDocument *used =
          reference->is_document ? gw_context_open (export->context, reference->path, NULL) : NULL;
      GwFileKind kind = used != NULL ? gw_document_classify (used) : GW_FILE_OTHER;

      if (kind == GW_FILE_BEHAVIOUR)
        include (export, reference->path, used);
      else if (kind == GW_FILE_TILESET || kind == GW_FILE_TEMPLATE)
        seek_behaviours (export, used, seen);
    }
}

static void
check_and_follow (GwExport *export, GwExportAsset *asset, const GPtrArray *files)
{
  if (asset->kind != GW_FILE_OTHER)
    gw_context_check (export->context, asset->path, export->problems);
  if (asset->document == NULL)
    return;

  for (const GSList *source = gw_document_get_other_sources (asset->document); source != NULL;
       source = source->next)
    include (export, source->data, NULL);
  follow_spawns (export, asset->document, files);
  asset->references = gw_document_list_references (asset->document);
  for (guint i = 0; i < asset->references->len; i++)
    {
      const GwReference *reference = &g_array_index (asset->references, GwReference, i);

      follow (export, reference);
      if (gw_document_is_text (asset->document))
        check_fixed_reference (export, asset, reference);
    }
}

static gboolean
is_wanted_for_itself (const GwExport *export, const GwProjectFile *file)
{
  return (file->kind == GW_FILE_PROJECT || file->kind == GW_FILE_LEVEL ||
          file->kind == GW_FILE_BEHAVIOUR) &&
         !gw_context_is_only_checked (export->context, file->path);
}

static gboolean
check_not_empty (const GwExport *export, GError **error)
{
  for (guint i = 0; i < export->assets->len; i++)
    {
      const GwExportAsset *asset = export->assets->pdata[i];

      if (asset->kind != GW_FILE_PROJECT && (!asset->stays || export->options->grids))
        return TRUE;
    }
  return gw_set_file_error (error, GW_ERROR_NOT_FOUND, export->context->project_folder, 0, "%s",
                            export->options->behaviours_only
                                ? _ ("there are no behaviours here to export")
                                : _ ("there are no levels or behaviours here to export"));
}

gboolean
gw_export_gather (GwExport *export, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) files =
      gw_context_list_files (export->context, export->context->project_folder, error);

  if (files == NULL)
    return FALSE;

  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      if (!gw_export_report (export, 0, error))
        return FALSE;
      if (is_wanted_for_itself (export, file))
        include (export, file->path, gw_context_open (export->context, file->path, NULL));
    }

  for (guint i = 0; i < export->assets->len; i++)
    {
      GwExportAsset *asset = export->assets->pdata[i];

      if (!gw_export_report (export, GW_EXPORT_GATHERING * i / export->assets->len, error))
        return FALSE;
      if (!asset->stays)
        check_and_follow (export, asset, files);
      else if (asset->document != NULL)
        seek_behaviours (export, asset->document, seen);
    }
  return gw_problems_propagate (export->problems, error) && check_not_empty (export, error);
}
