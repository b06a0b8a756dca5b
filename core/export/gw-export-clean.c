/* Writes an asset with its references rewritten, and without what only an editor reads. */

#include "base/gw-files.h"
#include "document/gw-document-private.h"
#include "export/gw-essence.h"
#include "export/gw-export-private.h"
#include "plugin/gw-conversions.h"
#include "project/gw-references.h"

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

/* Takes from the twin of `node` all but its essence. Returns whether anything in our namespace is
 * left, in it or below it. */
static gboolean
reduce (const GwNode *node, const GwEssence *essence, GHashTable *twins)
{
  GwNode *twin = g_hash_table_lookup (twins, node);
  gboolean is_used = g_str_has_prefix (gw_node_get_name (node), GW_OWN_PREFIX);

  GW_FOR_EACH_CHILD (child, node, NULL)
    if (gw_essence_has_node (essence, child))
      is_used |= reduce (child, essence, twins);
    else
      gw_node_remove (g_hash_table_lookup (twins, child));

  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    {
      const char *name = gw_node_get_attribute_name (node, i);

      if (gw_essence_has_attribute (essence, node, name))
        is_used |= g_str_has_prefix (name, GW_OWN_PREFIX);
      else
        gw_node_set (twin, name, NULL);
    }

  for (guint i = 0; i < gw_node_get_n_attributes (node) && !is_used; i++)
    {
      const char *name = gw_node_get_attribute_name (node, i);

      if (g_str_has_prefix (name, "xmlns:") && g_str_equal (gw_node_get (node, name), GW_NAMESPACE))
        gw_node_set (twin, name, NULL);
    }
  return is_used;
}

char *
gw_export_asset_refer_from (const GwExportAsset *asset, const char *place, const char *folder)
{
  g_autofree char *path = g_build_filename (asset->stays ? folder : "/", place, NULL);
  g_autofree char *start = g_path_get_dirname (path);

  return gw_file_make_relative (asset->stays ? asset->path : asset->place, start);
}

static void
rewrite_references (const GwExportAsset *asset,
                    const GwExport *export,
                    const char *folder,
                    GHashTable *twins)
{
  for (guint i = 0; i < asset->references->len; i++)
    {
      const GwReference *reference = &g_array_index (asset->references, GwReference, i);
      const GwExportAsset *target = g_hash_table_lookup (export->by_path, reference->path);
      GwNode *twin = g_hash_table_lookup (twins, reference->node);
      g_autofree char *way = NULL;
      g_autofree char *value = NULL;

      /* One in a file that this includes is rewritten with that. */
      if (target == NULL || twin == NULL)
        continue;
      way = gw_export_asset_refer_from (target, asset->place, folder);
      value = gw_reference_spell (reference, way);
      if (g_strcmp0 (way, reference->written) != 0)
        gw_node_set (twin, reference->attribute, value);
    }
}

/* A large map is not to be held twice for nothing. */
static GBytes *
get_bytes (GwDocument *document)
{
  return document->revision == 0 && document->encoding == NULL && !gw_document_is_text (document)
             ? g_bytes_ref (document->source)
             : gw_document_write (document);
}

GBytes *
gw_export_asset_write (const GwExportAsset *asset,
                       const GwExport *export,
                       const char *folder,
                       GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GwDocument) copy = NULL;
  g_autoptr (GHashTable) twins = NULL;
  g_autoptr (GwEssence) essence = NULL;

  if (asset->document == NULL || gw_document_is_imported (asset->document))
    return gw_context_read (export->context, asset->path, error);
  bytes = get_bytes (asset->document);
  if (gw_document_is_text (asset->document))
    return g_steal_pointer (&bytes);

  /* The open document must not change. */
  copy = gw_document_parse (export->context, asset->place, bytes, error);
  if (copy == NULL)
    return NULL;
  twins = pair_nodes (asset->document, copy);
  rewrite_references (asset, export, folder, twins);
  essence = gw_essence_new (asset->document);
  reduce (gw_document_get_root (asset->document), essence, twins);
  return get_bytes (copy);
}
