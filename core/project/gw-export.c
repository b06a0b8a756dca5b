/* Gathers a project's files, and all that they use, into one folder that needs nothing else. */

#include "base/gw-files.h"
#include "level/gw-level-probe.h"
#include "plugin/gw-checked-files.h"
#include "plugin/gw-conversions.h"
#include "project/gw-context-private.h"
#include "project/gw-export-folder.h"
#include "project/gw-references.h"
#include "project/gw-spawns.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Files from outside the project go here, in a numbered folder for each folder that they had. */
#define OUTSIDE_FOLDER "external"

typedef struct
{
  const char *path;
  char *place;          /* within the export, with a leading / */
  GwDocument *document; /* NULL for a file that is only copied */
  GArray *references;
} Asset;

typedef struct
{
  GwContext *context;
  GwProblems *problems;
  GPtrArray *assets;
  GHashTable *by_path;
  GHashTable *outside_places; /* by source folder */
  guint last_outside_number;
} Export;

static void
asset_free (gpointer data)
{
  Asset *asset = data;

  g_clear_pointer (&asset->references, g_array_unref);
  g_free (asset->place);
  g_free (asset);
}

/* One that the project's own files do not use. */
static char *
make_outside_place (Export *export)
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
choose_place (Export *export, const char *path)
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
include (Export *export, const char *path, GwDocument *document)
{
  Asset *asset = g_hash_table_lookup (export->by_path, path);

  if (asset != NULL)
    return;

  asset = g_new0 (Asset, 1);
  asset->path = gw_context_intern (export->context, path);
  asset->place = choose_place (export, path);
  asset->document = document;
  g_ptr_array_add (export->assets, asset);
  g_hash_table_insert (export->by_path, (gpointer) asset->path, asset);
}

/* Whatever the levels and behaviours cannot do without, their own checks report. */
static void
follow (Export *export, const GwReference *reference)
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
check_fixed_reference (const Export *export, const Asset *asset, const GwReference *reference)
{
  const Asset *target = g_hash_table_lookup (export->by_path, reference->path);
  g_autofree char *folder = g_path_get_dirname (asset->place);
  g_autofree char *before = gw_document_refer_to (asset->document, reference->path);
  g_autofree char *after = target != NULL ? gw_file_make_relative (target->place, folder) : NULL;

  if (after != NULL && !g_str_equal (before, after))
    gw_problems_add (export->problems, GW_SEVERITY_ERROR, reference->node, NULL,
                     _ ("“%s” would not be found in an export; move both files into the project"),
                     before);
}

static void
include_type (Export *export, const char *path)
{
  GwDocument *document = path != NULL ? gw_context_open (export->context, path, NULL) : NULL;

  if (document != NULL)
    include (export, path, document);
}

/* Where a name is worked out in play, it could be any of the project's types. */
static void
follow_spawns (Export *export, GwDocument *document, const GPtrArray *files)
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

static gboolean
gather (Export *export, GError **error)
{
  g_autoptr (GPtrArray) files =
      gw_context_list_files (export->context, export->context->project_folder, error);

  if (files == NULL)
    return FALSE;

  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = g_ptr_array_index (files, i);

      if (file->kind != GW_FILE_TILESET && file->kind != GW_FILE_TEMPLATE &&
          file->kind != GW_FILE_SCENARIO && file->kind != GW_FILE_TABLE &&
          !gw_context_is_only_checked (export->context, file->path))
        include (export, file->path, gw_context_open (export->context, file->path, NULL));
    }
  if (export->assets->len == (export->context->project != NULL ? 1 : 0))
    return gw_set_file_error (error, GW_ERROR_NOT_FOUND, export->context->project_folder, 0,
                              _ ("there are no levels or behaviours here to export"));

  for (guint i = 0; i < export->assets->len; i++)
    {
      Asset *asset = g_ptr_array_index (export->assets, i);

      if (asset->document != NULL ||
          gw_context_classify (export->context, asset->path) != GW_FILE_OTHER)
        gw_context_check (export->context, asset->path, export->problems);
      if (asset->document == NULL)
        continue;

      for (const GSList *source = gw_document_get_other_sources (asset->document); source != NULL;
           source = source->next)
        include (export, source->data, NULL);
      follow_spawns (export, asset->document, files);
      asset->references = gw_document_list_references (asset->document);
      for (guint j = 0; j < asset->references->len; j++)
        {
          const GwReference *reference = &g_array_index (asset->references, GwReference, j);

          follow (export, reference);
          if (gw_document_is_text (asset->document))
            check_fixed_reference (export, asset, reference);
        }
    }
  return gw_problems_propagate (export->problems, error);
}

/* Each GwNode of `original`, to the same one of `copy`. */
static GHashTable *
pair_nodes (const GwDocument *original, const GwDocument *copy)
{
  GHashTable *pairs = g_hash_table_new (NULL, NULL);
  GwNode *twin = gw_document_get_root (copy);

  for (GwNode *node = gw_document_get_root (original); node != NULL && twin != NULL;
       node = gw_node_get_following (node, NULL))
    {
      g_hash_table_insert (pairs, node, twin);
      twin = gw_node_get_following (twin, NULL);
    }
  return pairs;
}

static void
leave_out_probes (GwDocument *document, GHashTable *twins)
{
  g_autoptr (GwLevel) level = gw_document_classify (document) == GW_FILE_LEVEL
                                  ? gw_level_load_ignoring_images (document, NULL, NULL)
                                  : NULL;
  const GPtrArray *probes = level != NULL ? gw_level_get_probe_objects (level) : NULL;

  for (guint i = 0; probes != NULL && i < probes->len; i++)
    gw_node_remove (g_hash_table_lookup (twins, ((const GwObject *) probes->pdata[i])->node));
}

/* The open document must not change, so references are rewritten in a copy. */
static GBytes *
write_document (const Export *export, const Asset *asset, GError **error)
{
  g_autoptr (GBytes) bytes = gw_document_write (asset->document);
  g_autoptr (GwDocument) copy = gw_document_parse (export->context, asset->place, bytes, error);
  g_autoptr (GHashTable) twins = copy != NULL ? pair_nodes (asset->document, copy) : NULL;

  if (copy == NULL)
    return NULL;

  for (guint i = 0; i < asset->references->len && !gw_document_is_text (copy); i++)
    {
      const GwReference *reference = &g_array_index (asset->references, GwReference, i);
      const Asset *target = g_hash_table_lookup (export->by_path, reference->path);
      g_autofree char *way = target != NULL ? gw_document_refer_to (copy, target->place) : NULL;
      g_autofree char *value = way != NULL ? gw_reference_spell (reference, way) : NULL;

      if (value != NULL)
        gw_node_set (g_hash_table_lookup (twins, reference->node), reference->attribute, value);
    }
  leave_out_probes (asset->document, twins);
  return gw_document_write (copy);
}

static gboolean
write_all (const Export *export, const char *path, GError **error)
{
  /* Without it, the export would take the settings of any project above it. */
  static const char default_project[] = GW_EMPTY_PROJECT;
  g_autoptr (GBytes) project = g_bytes_new_static (default_project, strlen (default_project));
  g_autoptr (GwExportFolder) folder = gw_export_folder_new (export->context, path, error);

  if (folder == NULL)
    return FALSE;
  if (export->context->project == NULL &&
      !gw_export_folder_add (folder, GW_PROJECT_FILE, project, error))
    return FALSE;

  for (guint i = 0; i < export->assets->len; i++)
    {
      const Asset *asset = g_ptr_array_index (export->assets, i);
      g_autoptr (GBytes) bytes =
          asset->document != NULL && !gw_document_is_imported (asset->document)
              ? write_document (export, asset, error)
              : gw_context_read (export->context, asset->path, error);

      if (bytes == NULL || !gw_export_folder_add (folder, asset->place + 1, bytes, error))
        return FALSE;
    }
  return gw_export_folder_commit (folder, error);
}

gboolean
gw_context_export (GwContext *context, const char *folder, GwProblems *problems, GError **error)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GPtrArray) assets = g_ptr_array_new_with_free_func (asset_free);
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) outside_places =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Export export = { context, found, assets, by_path, outside_places };
  gboolean gathered;

  g_return_val_if_fail (context->project_folder != NULL, FALSE);

  gathered = gather (&export, error);
  gw_problems_add_all (problems, found);
  return gathered && write_all (&export, folder, error);
}
