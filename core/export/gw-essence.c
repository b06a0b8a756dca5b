#include "export/gw-essence.h"

#include "base/gw-digest.h"
#include "level/gw-level-probe.h"
#include "plugin/gw-described.h"
#include "project/gw-project.h"
#include "project/gw-references.h"

#include <string.h>

struct GwEssence
{
  GHashTable *described; /* the names of attributes; NULL if no plugin describes the file */
  GHashTable *probes;    /* their nodes */
  gboolean is_tiled;
};

static void
add_attribute_names (GHashTable *names, const GwKindSpec *kind)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->name != NULL)
      g_hash_table_add (names, (gpointer) attribute->name);
}

/* An attribute may be stored below the element that it describes, so they go by name alone. */
static GHashTable *
list_described_attributes (const GwDocument *document, const GwDescription *description)
{
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);
  const GwVariablesSpec *spec = description->variables;
  GwNode *root = gw_document_get_root (document);

  /* What is switched off stays, since the addresses of other nodes count it. */
  g_hash_table_add (names, (gpointer) "gw:off");
  for (const GwKindSpec *kind = description->kinds; kind->element != NULL; kind++)
    add_attribute_names (names, kind);
  GW_FOR_EACH_DESCENDANT (node, root)
    add_attribute_names (names, gw_description_find_kind (description, node));

  if (spec != NULL)
    {
      const char *declaring[] = { spec->name, spec->value, spec->type, spec->choices,
                                  spec->shared };

      for (guint i = 0; i < G_N_ELEMENTS (declaring); i++)
        if (declaring[i] != NULL)
          g_hash_table_add (names, (gpointer) declaring[i]);
    }
  return names;
}

GwEssence *
gw_essence_new (GwDocument *document)
{
  GwEssence *self = g_new0 (GwEssence, 1);
  const GwDescription *description = gw_document_get_description (document);
  GwFileKind kind = gw_document_classify (document);
  g_autoptr (GwLevel) level =
      kind == GW_FILE_LEVEL ? gw_level_load_ignoring_images (document, NULL, NULL) : NULL;
  const GPtrArray *probes = level != NULL ? gw_level_get_probe_objects (level) : NULL;

  self->is_tiled = kind == GW_FILE_LEVEL || kind == GW_FILE_TILESET;
  self->probes = g_hash_table_new (NULL, NULL);
  for (guint i = 0; probes != NULL && i < probes->len; i++)
    g_hash_table_add (self->probes, ((const GwObject *) probes->pdata[i])->node);
  if (description != NULL)
    self->described = list_described_attributes (document, description);
  return self;
}

void
gw_essence_free (GwEssence *self)
{
  g_clear_pointer (&self->described, g_hash_table_unref);
  g_hash_table_unref (self->probes);
  g_free (self);
}

gboolean
gw_essence_has_node (const GwEssence *self, const GwNode *node)
{
  if (self->is_tiled)
    return !gw_node_is (node, "editorsettings") && !g_hash_table_contains (self->probes, node);
  return !gw_node_is (node, GW_NOTE_ELEMENT);
}

gboolean
gw_essence_has_attribute (const GwEssence *self, const GwNode *node, const char *name)
{
  static const char *const layers[] = { "layer", "objectgroup", "imagelayer", "group", NULL };

  if (self->is_tiled)
    return !g_str_equal (name, "locked") || !g_strv_contains (layers, gw_node_get_name (node));
  return self->described == NULL || !g_str_has_prefix (name, GW_OWN_PREFIX) ||
         g_hash_table_contains (self->described, name);
}

typedef struct
{
  const GwEssence *essence;
  GHashTable *file_names; /* by place */
  guint64 digest;
} Digester;

static char *
name_place (const GwNode *node, const char *attribute)
{
  return g_strdup_printf ("%p %s", (gconstpointer) node, attribute != NULL ? attribute : "");
}

static void
add_text (Digester *self, const char *text)
{
  self->digest = gw_digest_add_bytes (self->digest, text, strlen (text) + 1);
}

static void
add_value (Digester *self, const GwNode *node, const char *attribute)
{
  g_autofree char *place = name_place (node, attribute);
  const char *value = g_hash_table_lookup (self->file_names, place);

  if (value == NULL)
    value = gw_node_get (node, attribute);
  add_text (self, value != NULL ? value : "");
}

/* The text of tile data does not follow edits. */
static gboolean
add_cells (Digester *self, GwNode *node)
{
  gboolean may_have = self->essence->is_tiled && gw_node_get_child (node, "chunk") == NULL &&
                      (gw_node_is (node, "data") || gw_node_is (node, "chunk")) &&
                      !gw_node_is (gw_node_get_parent (node), "image");
  const GwCells *cells = may_have ? gw_node_get_cells (node, NULL) : NULL;

  for (gsize i = 0; cells != NULL && i < (gsize) cells->width * cells->height; i++)
    self->digest = gw_digest_add (self->digest, cells->gids[i]);
  return cells != NULL;
}

static void
add_node (Digester *self, GwNode *node)
{
  add_text (self, gw_node_get_name (node));
  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    {
      const char *name = gw_node_get_attribute_name (node, i);

      if (g_str_has_prefix (name, "xmlns") || !gw_essence_has_attribute (self->essence, node, name))
        continue;
      add_text (self, name);
      add_value (self, node, name);
    }

  add_text (self, ">");
  if (!add_cells (self, node))
    {
      add_value (self, node, NULL);
      GW_FOR_EACH_CHILD (child, node, NULL)
        if (gw_essence_has_node (self->essence, child))
          add_node (self, child);
    }
  add_text (self, "/");
}

guint64
gw_document_digest_essence (GwDocument *document)
{
  g_autoptr (GwEssence) essence = gw_essence_new (document);
  g_autoptr (GArray) references = gw_document_list_references (document);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Digester self = { essence, names, GW_DIGEST_START };

  for (guint i = 0; i < references->len && !gw_document_is_text (document); i++)
    {
      const GwReference *reference = &g_array_index (references, GwReference, i);

      /* Tiled writes "." for a file that is not chosen yet. */
      if (reference->written != NULL && !g_str_has_suffix (reference->written, "."))
        g_hash_table_insert (names, name_place (reference->node, reference->attribute),
                             g_path_get_basename (reference->path));
    }
  add_node (&self, gw_document_get_root (document));
  return self.digest;
}
