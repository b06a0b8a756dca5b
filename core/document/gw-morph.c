#include "document/gw-morph.h"

#include <string.h>

#include "document/gw-document-private.h"

/* Past this, a layer's new text takes less room than a list of its changes. */
#define MAX_CELL_EDITS (1024 * 1024)

static gboolean
span_equal (GwSpan a, GwSpan b)
{
  return a.length == b.length && (a.length == 0 || memcmp (a.start, b.start, a.length) == 0);
}

static gboolean
content_equal (const GwContent *a, const GwContent *b)
{
  if (!g_str_equal (a->tag, b->tag) || a->n_attributes != b->n_attributes ||
      a->self_closed != b->self_closed || !span_equal (a->lead, b->lead) ||
      !span_equal (a->start_padding, b->start_padding) ||
      !span_equal (a->end_padding, b->end_padding) || !span_equal (a->tail, b->tail))
    return FALSE;
  for (guint i = 0; i < a->n_attributes; i++)
    if (!span_equal (a->attributes[i].spelling, b->attributes[i].spelling))
      return FALSE;
  /* Text may lie between the children, too. */
  return a->text_is_tail == b->text_is_tail &&
         (a->text_is_tail || g_strcmp0 (a->text, b->text) == 0);
}

static GwSpan
keep_span (GwDocument *document, GwSpan span)
{
  return gw_document_keep (document, span.start, span.length);
}

static GwContent
copy_content (GwDocument *document, const GwContent *model)
{
  GwAttribute *attributes = gw_document_make_attributes (document, model->n_attributes);
  GwContent content = *model;

  for (guint i = 0; i < model->n_attributes; i++)
    attributes[i] = (GwAttribute){
      g_string_chunk_insert_const (document->strings, model->attributes[i].name),
      g_string_chunk_insert (document->strings, model->attributes[i].value),
      keep_span (document, model->attributes[i].spelling),
    };
  content.attributes = attributes;
  content.name = g_string_chunk_insert_const (document->strings, model->name);
  content.tag = g_string_chunk_insert_const (document->strings, model->tag);
  content.text = model->text != NULL && !model->text_is_tail
                     ? g_string_chunk_insert (document->strings, model->text)
                     : NULL;
  content.lead = keep_span (document, model->lead);
  content.start_padding = keep_span (document, model->start_padding);
  content.end_padding = keep_span (document, model->end_padding);
  content.tail = keep_span (document, model->tail);
  return content;
}

/* It has no place yet, so nothing needs recording. */
static GwNode *
copy_tree (GwDocument *document, const GwNode *model)
{
  GwNode *node = gw_document_make_node (document);

  node->content = copy_content (document, &model->content);
  node->source_line = model->source_line;
  for (const GwNode *child = model->first_child; child != NULL; child = child->next)
    gw_node_link (copy_tree (document, child), node, NULL);
  return node;
}

/* ---- Tiles ---- */

static gboolean
agree_on (const GwNode *a, const GwNode *b, const char *attribute)
{
  return g_strcmp0 (gw_node_get (a, attribute), gw_node_get (b, attribute)) == 0;
}

static gboolean
is_laid_out_alike (const GwNode *node, const GwNode *model)
{
  gboolean is_chunk = gw_node_is (node, "chunk");
  const GwNode *sized = is_chunk ? node : node->parent;
  const GwNode *sized_model = is_chunk ? model : model->parent;

  return (node->first_child == NULL) == (model->first_child == NULL) &&
         agree_on (node->document->root, model->document->root, "infinite") &&
         agree_on (node, model, "encoding") && agree_on (node, model, "compression") &&
         agree_on (node, model, "x") && agree_on (node, model, "y") &&
         (node->first_child != NULL ||
          (agree_on (sized, sized_model, "width") && agree_on (sized, sized_model, "height")));
}

/* Decoded cells outlive a change of their text, so they are edited with it. FALSE, with nothing
 * changed, where the node has to be replaced instead. */
static gboolean
morph_cells (GwNode *node, GwNode *model)
{
  const GwCellStore *store = node->store;
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (GwCellEdit));
  const GwCells *ours, *theirs;

  if (!is_laid_out_alike (node, model))
    return FALSE;
  if (node->first_child != NULL)
    return store == NULL;
  if (span_equal (node->content.tail, model->content.tail) &&
      (store == NULL || (store->was_read && !store->touched && model->store != NULL &&
                         store->read_as == model->store->read_as)))
    return TRUE;

  ours = gw_node_get_cells (node, NULL);
  theirs = gw_node_get_cells (model, NULL);
  if (ours == NULL || theirs == NULL || ours->width != theirs->width ||
      ours->height != theirs->height || !node->store->was_read ||
      node->store->read_as != model->store->read_as)
    return FALSE;

  for (guint32 i = 0; i < (guint32) ours->width * (guint32) ours->height; i++)
    if (ours->gids[i] != theirs->gids[i])
      {
        if (edits->len == MAX_CELL_EDITS)
          return FALSE;
        g_array_append_vals (edits, &(GwCellEdit){ i, theirs->gids[i] }, 1);
      }
  gw_node_apply_cells (node, (const GwCellEdit *) edits->data, edits->len);
  return TRUE;
}

/* The limit is on what a file holds, not on all that it has held. */
static void
recount_cells (GwDocument *document)
{
  document->n_cells = 0;
  GW_FOR_EACH_DESCENDANT (node, document->root)
    if (node->store != NULL)
      document->n_cells += (gsize) node->store->cells.width * node->store->cells.height;
}

/* ---- Finding counterparts ---- */

/* From the surest to the loosest. */
typedef enum
{
  BY_ALL_WITHIN,
  BY_ID,
  BY_ATTRIBUTES,
  BY_NAME,
  BY_ELEMENT,
  N_LIKENESSES,
} Likeness;

static guint
hash_attributes (guint hash, const GwNode *node)
{
  hash = hash * 31 + g_str_hash (node->content.name);
  for (guint i = 0; i < node->content.n_attributes; i++)
    hash = hash * 31 + g_str_hash (node->content.attributes[i].value);
  return hash;
}

/* NULL if the node cannot be told in that way. */
static char *
make_key (const GwNode *node, Likeness likeness)
{
  const char *id = gw_node_get (node, "id");
  const char *value = likeness == BY_ID     ? id
                      : likeness == BY_NAME ? gw_node_get (node, "name")
                                            : "";
  guint hash = 0;

  if (value == NULL || (id != NULL && likeness > BY_ID))
    return NULL;
  if (likeness == BY_ALL_WITHIN || likeness == BY_ATTRIBUTES)
    hash = hash_attributes (hash, node);
  if (likeness == BY_ALL_WITHIN)
    GW_FOR_EACH_DESCENDANT (within, node)
      hash = hash_attributes (hash, within);
  return g_strdup_printf ("%s %x %s", node->content.name, hash, value);
}

/* `pairs` leads both ways. Equals are paired in their order. */
static void
pair_children (GwNode *node, GwNode *model, Likeness likeness, GHashTable *pairs)
{
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      g_autofree char *key =
          g_hash_table_contains (pairs, child) ? NULL : make_key (child, likeness);

      if (key == NULL)
        continue;
      if (!g_hash_table_contains (waiting, key))
        g_hash_table_insert (waiting, g_strdup (key), g_queue_new ());
      g_queue_push_tail (g_hash_table_lookup (waiting, key), child);
    }

  GW_FOR_EACH_CHILD (child, model, NULL)
    {
      g_autofree char *key =
          g_hash_table_contains (pairs, child) ? NULL : make_key (child, likeness);
      GQueue *equals = key != NULL ? g_hash_table_lookup (waiting, key) : NULL;
      GwNode *counterpart = equals != NULL ? g_queue_pop_head (equals) : NULL;

      if (counterpart == NULL)
        continue;
      g_hash_table_insert (pairs, child, counterpart);
      g_hash_table_insert (pairs, counterpart, child);
    }
}

/* ---- Editing ---- */

static void morph_node (GwNode *node, GwNode *model);

static void
morph_children (GwNode *node, GwNode *model)
{
  g_autoptr (GHashTable) pairs = g_hash_table_new (NULL, NULL);
  GwNode *next;

  for (Likeness likeness = 0; likeness < N_LIKENESSES; likeness++)
    pair_children (node, model, likeness, pairs);

  for (GwNode *child = node->first_child; child != NULL; child = next)
    {
      GwNode *counterpart = g_hash_table_lookup (pairs, child);

      next = child->next;
      if (counterpart != NULL &&
          (!gw_node_is_tile_data (child) || morph_cells (child, counterpart)))
        morph_node (child, counterpart);
      else
        {
          g_hash_table_remove (pairs, counterpart);
          gw_node_apply_place (child, NULL, NULL);
        }
    }

  next = node->first_child;
  GW_FOR_EACH_CHILD (child, model, NULL)
    {
      GwNode *counterpart = g_hash_table_lookup (pairs, child);

      if (counterpart == NULL)
        gw_node_apply_place (copy_tree (node->document, child), node, next);
      else if (counterpart != next)
        gw_node_apply_place (counterpart, node, next);
      else
        next = next->next;
    }
}

/* The children come first, since their cells are read by what the parent has said so far. */
static void
morph_node (GwNode *node, GwNode *model)
{
  if (node->first_child != NULL || model->first_child != NULL)
    morph_children (node, model);
  node->source_line = model->source_line;
  if (!content_equal (&node->content, &model->content))
    {
      GwContent content = copy_content (node->document, &model->content);

      gw_node_apply_content (node, &content);
    }
}

void
gw_document_morph (GwDocument *document, GwDocument *model)
{
  if (g_strcmp0 (document->encoding, model->encoding) != 0 ||
      !g_str_equal (document->newline, model->newline) ||
      !span_equal (document->epilog, model->epilog))
    gw_document_apply_framing (document, model->encoding, model->newline,
                               keep_span (document, model->epilog));

  if (gw_document_is_text (document))
    {
      document->root->content.lead = keep_span (document, model->root->content.lead);
      gw_text_set (document, model->text->str);
      return;
    }
  morph_node (document->root, model->root);
  recount_cells (document);
}
