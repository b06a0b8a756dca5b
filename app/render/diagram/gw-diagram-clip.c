#include "render/diagram/gw-diagram-clip.h"

#include <glib/gi18n-lib.h>

#include "project/gw-carry.h"
#include "project/gw-rename.h"
#include "render/diagram/gw-diagram-edit-private.h"

/* On a clip's root: the file that its references count from. */
#define SOURCE "gw:source"
/* On an element that is in a clip only so that what it holds is of the right kind. */
#define SHELL "gw:shell"

/* Where the item's copy goes. */
static GwNode *
make_place (const GwDiagram *diagram, GwDiagramItem *item, GwNode *root)
{
  GwNode *shell;

  if (!gw_diagram_has_palette (diagram) || item->parent == diagram->root)
    return root;
  shell = gw_node_add (
      root, gw_node_get_name (gw_diagram_item_get_branch (item, diagram->root)->node), NULL);
  gw_node_set (shell, SHELL, "true");
  return shell;
}

char *
gw_diagram_copy (const GwDiagram *diagram, const GPtrArray *items)
{
  const char *path = gw_document_get_path (diagram->document);
  g_autoptr (GwDocument) clip = gw_document_parse_text (gw_document_get_context (diagram->document),
                                                        path, diagram->description->blank, NULL);
  g_autoptr (GBytes) bytes = NULL;
  GwNode *root = gw_document_get_root (clip);

  gw_node_set (root, SOURCE, path);
  while (gw_diagram_has_palette (diagram) && gw_node_get_child (root, NULL) != NULL)
    gw_node_remove (gw_node_get_child (root, NULL));
  for (guint i = 0; i < items->len; i++)
    {
      GwDiagramItem *item = items->pdata[i];
      GwNode *copy = gw_node_add_copy (make_place (diagram, item, root), item->node, NULL);

      if (!gw_diagram_is_tree (diagram) || gw_diagram_item_is_note (item))
        gw_diagram_write_position (copy, item->anchor, NULL);
    }
  gw_carry_into_clip (clip, diagram->document);

  bytes = gw_document_write (clip);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

typedef struct
{
  GHashTable *here;    /* the ids of the document, as a set */
  GHashTable *copied;  /* and those of the clip */
  GHashTable *renamed; /* each old id's new one */
  GHashTable *given;   /* the new ones, which it owns */
  GHashTable *numbers; /* the last one tried for each stem */
} Naming;

/* Chase becomes Chase2, and Chase2 becomes Chase3. */
static char *
make_free_id (Naming *naming, const char *old)
{
  char *stem;
  char *id = NULL;
  gsize length = strlen (old);
  guint number;

  if (!g_hash_table_contains (naming->here, old) && !g_hash_table_contains (naming->given, old))
    return g_strdup (old);

  while (length > 0 && g_ascii_isdigit (old[length - 1]))
    length--;
  stem = g_strndup (old, length);
  number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (naming->numbers, stem)), 1);
  while (id == NULL || g_hash_table_contains (naming->here, id) ||
         g_hash_table_contains (naming->copied, id) || g_hash_table_contains (naming->given, id))
    {
      g_free (id);
      id = g_strdup_printf ("%s%u", stem, ++number);
    }
  g_hash_table_insert (naming->numbers, stem, GUINT_TO_POINTER (number));
  return id;
}

/* Returns whether that dropped an edge. */
static gboolean
mend_references (const Naming *naming, GwNode *node, const GwAttributeSpec *attribute)
{
  const char *old = gw_attribute_get (attribute, node);
  g_auto (GStrv) ids = gw_described_split_ids (old);
  g_autoptr (GString) value = g_string_new (NULL);

  for (char **id = ids; *id != NULL; id++)
    {
      const char *renamed = g_hash_table_lookup (naming->renamed, *id);

      if (renamed != NULL || g_hash_table_contains (naming->here, *id))
        g_string_append_printf (value, "%s%s", value->len > 0 ? " " : "",
                                renamed != NULL ? renamed : *id);
    }

  if (ids[0] != NULL && value->len == 0 && attribute->use == GW_USE_TARGETS)
    {
      gw_node_remove (node);
      return TRUE;
    }
  if (ids[0] != NULL)
    gw_attribute_set (attribute, node, value->str);
  return FALSE;
}

static void
mend_file (const GwDocument *document, GwNode *node, const GwAttributeSpec *attribute)
{
  const char *source = gw_node_get (gw_document_get_root (gw_node_get_document (node)), SOURCE);
  const char *reference = gw_diagram_get_file (node, attribute);
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;
  g_autofree char *mended = NULL;
  g_autoptr (GString) value = NULL;
  const char *found;

  if (reference == NULL || source == NULL || !g_path_is_absolute (source) ||
      g_path_is_absolute (reference) || strchr (reference, ':') != NULL)
    return;

  folder = g_path_get_dirname (source);
  path = g_canonicalize_filename (reference, folder);
  mended = gw_document_refer_to (document, path);
  value = g_string_new (gw_attribute_get (attribute, node));
  found = g_strrstr (value->str, reference);
  if (found == NULL)
    return;

  gssize start = found - value->str;
  g_string_erase (value, start, (gssize) strlen (reference));
  g_string_insert (value, start, mended);
  gw_attribute_set (attribute, node, value->str);
}

/* A behaviour that is embedded in a node has ids of its own. */
static gboolean
is_embedded (const GwDescription *description, const GwNode *node)
{
  return gw_node_get_parent (gw_described_find_root (description, node)) != NULL;
}

static void
mend_code_and_events (const Naming *naming, GwDocument *clip)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTable *const sets[] = { naming->here, naming->copied };
  GHashTableIter iter;
  gpointer id;

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    for (g_hash_table_iter_init (&iter, sets[i]); g_hash_table_iter_next (&iter, &id, NULL);)
      g_hash_table_add (ids, id);
  gw_rename_in_code_and_events (clip, ids, naming->renamed);
}

/* Rewrites the clip's ids and references for their new home. Returns how many edges it drops. */
static guint
adapt (const GwDiagram *diagram, GwDocument *clip)
{
  const GwDescription *description = diagram->description;
  g_autoptr (GPtrArray) nodes = gw_described_list (description, gw_document_get_root (clip));
  g_autoptr (GHashTable) here = gw_described_index_ids (description, diagram->document);
  g_autoptr (GHashTable) copied = gw_described_index_ids (description, clip);
  g_autoptr (GHashTable) renamed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) mended = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Naming naming = { here, copied, renamed, given, numbers };
  guint n_dropped = 0;

  for (guint i = 1; i < nodes->len; i++)
    {
      GwNode *node = nodes->pdata[i];
      const char *old = gw_described_get_id (description, node);
      char *id =
          old != NULL && !is_embedded (description, node) ? make_free_id (&naming, old) : NULL;

      if (id == NULL)
        continue;
      g_hash_table_add (given, id);
      if (g_hash_table_lookup (copied, old) == node)
        g_hash_table_insert (renamed, (gpointer) old, id);
      gw_attribute_set (gw_kind_find_id (gw_description_find_kind (description, node)), node, id);
    }

  mend_code_and_events (&naming, clip);
  for (guint i = 1; i < nodes->len; i++)
    {
      const GwKindSpec *kind = gw_description_find_kind (description, nodes->pdata[i]);

      GW_FOR_EACH_ATTRIBUTE (attribute, kind)
        {
          /* A node's attribute with a path may be a row's own as well. */
          char *place = g_strdup_printf (
              "%p %s", (void *) gw_attribute_get_holder (attribute, nodes->pdata[i]),
              attribute->name != NULL ? attribute->name : "");

          if (!g_hash_table_add (mended, place))
            continue;
          if (attribute->type != GW_ATTRIBUTE_NODES)
            mend_file (diagram->document, nodes->pdata[i], attribute);
          else if (!is_embedded (description, nodes->pdata[i]))
            n_dropped += mend_references (&naming, nodes->pdata[i], attribute);
        }
    }
  return n_dropped;
}

static GPtrArray *
refuse (GError **error, GwErrorCode code, const char *cause)
{
  g_set_error_literal (error, GW_ERROR, (int) code, cause);
  return NULL;
}

static guint
get_depth (const GwNode *node)
{
  guint depth = 0;

  for (; node != NULL; node = gw_node_get_parent (node))
    depth++;
  return depth;
}

static gboolean
fits (const GwDiagram *diagram, const GwDiagram *clip, const GwDiagramItem *parent)
{
  guint depth = 0;

  GW_FOR_EACH_DESCENDANT (node, clip->root->node)
    if (gw_node_get_child (node, NULL) == NULL)
      depth = MAX (depth, get_depth (node) - 1);
  return get_depth (parent->node) + depth < GW_DOCUMENT_MAX_DEPTH &&
         diagram->items->len + clip->items->len - 2 <= GW_DIAGRAM_MAX_NODES &&
         diagram->arrows->len + clip->arrows->len <= GW_DIAGRAM_MAX_ARROWS;
}

/* Coming from the root gives it a branch label that suits its parent. */
static GwNode *
add_copy (GwDiagram *diagram, const GwDiagramItem *item, const GwDiagramItem *parent)
{
  const GwAttributeSpec *branch = gw_kind_find_use (item->kind, GW_USE_BRANCH);
  GwNode *copy =
      gw_node_add_copy (branch != NULL ? diagram->root->node : parent->node, item->node, NULL);

  /* The clip's root declares it for SOURCE; whatever else needs it has had it declared here. */
  if (gw_node_get (item->node, "xmlns:gw") == NULL &&
      g_strcmp0 (gw_node_get (copy, "xmlns:gw"), GW_NAMESPACE) == 0)
    gw_node_set (copy, "xmlns:gw", NULL);

  if (branch != NULL && parent == diagram->root)
    gw_attribute_set (branch, copy, NULL);
  else if (branch != NULL)
    gw_described_move (diagram->description, copy, parent->node, NULL);
  return copy;
}

static GPtrArray *
add_copies (GwDiagram *diagram,
            GwDocument *clip,
            const GPtrArray *items,
            const GwDiagramItem *parent,
            GwPoint centre)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Paste"));
  GwBounds bounds = gw_diagram_measure_items (items);
  GwPoint by = gw_point_subtract (centre, gw_bounds_centre (bounds));
  GPtrArray *copies = g_ptr_array_new ();

  gw_diagram_write_positions (diagram, NULL);
  gw_carry_out_of_clip (clip, diagram->document);
  for (guint i = 0; i < items->len; i++)
    {
      const GwDiagramItem *item = items->pdata[i];
      GwNode *copy = add_copy (diagram, item, parent);

      gw_diagram_write_newcomer (diagram, copy, gw_point_along (item->anchor, by, 1),
                                 (GwPoint){ bounds.left + by.x, bounds.top + by.y }, parent);
      g_ptr_array_add (copies, copy);
    }
  gw_history_commit (history);
  return copies;
}

GPtrArray *
gw_diagram_paste (GwDiagram *diagram,
                  const char *clip,
                  const GwDiagramItem *parent,
                  const GwDiagramItem *near,
                  const GwPoint *centre,
                  GwBounds area,
                  guint *n_dropped,
                  GError **error)
{
  g_autoptr (GwDocument) document = NULL;
  g_autoptr (GwDiagram) copied = NULL;
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  GwBounds bounds;
  GwPoint spot;
  guint dropped;

  if (strlen (clip) > (gsize) GW_DIAGRAM_MAX_CLIP_BYTES)
    return refuse (error, GW_ERROR_LIMIT, _ ("there is too much on the clipboard"));
  document = gw_document_parse_text (gw_document_get_context (diagram->document),
                                     gw_document_get_path (diagram->document), clip, NULL);
  if (document == NULL || gw_document_get_description (document) != diagram->description)
    return refuse (error, GW_ERROR_INVALID, _ ("the clipboard holds no nodes for such a file"));

  dropped = adapt (diagram, document);
  copied = gw_diagram_new (document);
  if (g_error_matches (copied->error, GW_ERROR, GW_ERROR_LIMIT))
    return refuse (error, GW_ERROR_LIMIT, _ ("there is too much on the clipboard"));
  for (guint i = 1; i < copied->items->len;)
    {
      GwDiagramItem *item = copied->items->pdata[i];
      gboolean is_shell = gw_node_get (item->node, SHELL) != NULL;

      if (!is_shell)
        g_ptr_array_add (items, item);
      i = is_shell ? i + 1 : item->end;
    }
  if (items->len == 0)
    return refuse (error, GW_ERROR_INVALID, _ ("the clipboard holds no nodes for such a file"));

  for (const GwDiagramItem *next = near; !gw_diagram_can_add_all (parent, items);
       next = next->parent)
    {
      if (next == NULL)
        return refuse (error, GW_ERROR_INVALID, _ ("first select a node that can hold them"));
      parent = next;
    }
  if (!fits (diagram, copied, parent))
    return refuse (error, GW_ERROR_LIMIT, _ ("the diagram would be too large"));

  bounds = gw_diagram_measure_items (items);
  spot = centre != NULL
             ? *centre
             : gw_diagram_find_free_spot (
                   diagram, parent, gw_bounds_centre (area),
                   (GwPoint){ gw_bounds_width (bounds), gw_bounds_height (bounds) }, NULL);
  if (n_dropped != NULL)
    *n_dropped = dropped;
  return add_copies (diagram, document, items, parent, spot);
}
