/* Takes versions of a document, and sets its copy to them. */

#include "document/gw-mirror-private.h"

#include <string.h>

#define CELLS_A_PAGE 1024

GwMirror *
gw_mirror_new (GwDocument *original, GwContext *context)
{
  GwMirror *mirror = g_new0 (GwMirror, 1);
  GwDocument *copy = mirror->copy = gw_document_new (context, original->path);

  mirror->sheets = g_array_new (FALSE, FALSE, sizeof (GwSheet));
  mirror->has_sheet = g_hash_table_new (NULL, NULL);
  copy->original = original;
  copy->copies = g_hash_table_new (NULL, NULL);
  copy->source = g_bytes_ref (original->source);
  copy->encoding = g_strdup (original->encoding);
  copy->newline = original->newline;
  copy->epilog = original->epilog;
  copy->root = gw_mirror_get_node (mirror, original->root);
  if (gw_document_is_text (original))
    {
      copy->line_nodes = g_hash_table_new (NULL, NULL);
      copy->root->line = 1;
    }
  return mirror;
}

void
gw_mirror_free (GwMirror *mirror)
{
  g_clear_pointer (&mirror->latest, gw_version_unref);
  g_clear_pointer (&mirror->shown, gw_version_unref);
  g_array_unref (mirror->sheets);
  g_hash_table_unref (mirror->has_sheet);
  gw_document_free (mirror->copy);
  g_free (mirror);
}

GwDocument *
gw_mirror_get_copy (const GwMirror *mirror)
{
  return mirror->copy;
}

GwNode *
gw_mirror_get_node (GwMirror *mirror, GwNode *original)
{
  GwNode *node = g_hash_table_lookup (mirror->copy->copies, original);

  if (node != NULL || original == NULL)
    return node;

  node = gw_document_make_node (mirror->copy);
  node->original = original;
  node->content = original->content;
  g_hash_table_insert (mirror->copy->copies, original, node);
  return node;
}

GwVersion *
gw_version_ref (GwVersion *version)
{
  return g_rc_box_acquire (version);
}

static void
version_clear (gpointer data)
{
  GwVersion *version = data;

  g_free (version->text);
  gw_pages_unref (version->records);
  g_ptr_array_unref (version->cells);
}

void
gw_version_unref (GwVersion *version)
{
  g_rc_box_release_full (version, version_clear);
}

gsize
gw_version_measure (const GwVersion *version, const GwVersion *other)
{
  gsize size = sizeof *version;

  if (version == other)
    return 0;

  if (version->text != NULL)
    size += strlen (version->text);
  size += gw_pages_measure (version->records, other != NULL ? other->records : NULL);
  for (guint i = 0; i < version->cells->len; i++)
    size += sizeof (gpointer) +
            gw_pages_measure (version->cells->pdata[i], gw_version_get_cells (other, i));
  return size;
}

const GwNodeRecord *
gw_version_get_record (const GwVersion *version, guint index)
{
  static const GwNodeRecord removed;
  const GwNodeRecord *page = gw_pages_get (version->records, index / GW_RECORDS_A_PAGE);

  return page != NULL ? &page[index % GW_RECORDS_A_PAGE] : &removed;
}

GwPages *
gw_version_get_cells (const GwVersion *version, guint sheet)
{
  return version != NULL && sheet < version->cells->len ? version->cells->pdata[sheet] : NULL;
}

/* ---- Taking ---- */

/* Member by member, since records are compared as bytes. */
static void
write_record (GwNodeRecord *record, const GwNode *node)
{
  const GwContent *content = &node->content;

  record->content.name = content->name;
  record->content.tag = content->tag;
  record->content.attributes = content->attributes;
  record->content.n_attributes = content->n_attributes;
  record->content.self_closed = content->self_closed;
  record->content.text_is_tail = content->text_is_tail;
  record->content.text = content->text_is_tail ? NULL : content->text;
  record->content.lead = content->lead;
  record->content.start_padding = content->start_padding;
  record->content.end_padding = content->end_padding;
  record->content.tail = content->tail;
  record->parent = node->parent;
  record->previous = node->previous;
  record->next = node->next;
  record->first_child = node->first_child;
  record->last_child = node->last_child;
}

/* Cells are decoded when first asked for, and the copy must never do that for itself. */
static gboolean
holds_cells (const GwNode *node)
{
  const GwNode *root = node->document->root;

  if (node->store != NULL || !gw_node_is (root, "map"))
    return node->store != NULL;
  if (gw_node_is (node, "chunk"))
    return gw_node_is (node->parent, "data");
  return gw_node_is (node, "data") && gw_node_is (node->parent, "layer") &&
         gw_node_get_child (node, "chunk") == NULL &&
         (gw_node_get_number (root, "infinite", 0) == 0 || gw_node_get (node, NULL) != NULL);
}

static void
take_tree (GwMirror *mirror, GwVersion *version)
{
  const GPtrArray *nodes = mirror->copy->original->nodes;
  g_autofree GwNodeRecord *records = g_new0 (GwNodeRecord, nodes->len);

  for (guint i = 0; i < nodes->len; i++)
    {
      GwNode *node = nodes->pdata[i];

      if (!gw_node_is_attached (node))
        continue;
      write_record (&records[i], node);
      if (holds_cells (node) && gw_node_get_cells (node, NULL) != NULL &&
          g_hash_table_add (mirror->has_sheet, node))
        g_array_append_vals (mirror->sheets, &(GwSheet){ node }, 1);
    }
  version->records =
      gw_pages_new (records, nodes->len * sizeof *records, GW_RECORDS_A_PAGE * sizeof *records,
                    mirror->latest != NULL ? mirror->latest->records : NULL);
}

static gsize
count_cells (const GwCellStore *store)
{
  return (gsize) store->cells.width * store->cells.height;
}

static GwPages *
take_first_pages (GwCellStore *store)
{
  g_autoptr (GBytes) gids = gw_cell_store_share (store);

  return gw_pages_new_over (gids, MIN (count_cells (store), CELLS_A_PAGE) * sizeof (guint32));
}

static void
take_cells (GwMirror *mirror, GwVersion *version)
{
  for (guint i = 0; i < mirror->sheets->len; i++)
    {
      GwSheet *sheet = &g_array_index (mirror->sheets, GwSheet, i);
      GwCellStore *store = sheet->original->store;
      GwPages *earlier = gw_version_get_cells (mirror->latest, i);
      GwPages *pages;

      if (earlier == NULL)
        pages = take_first_pages (store);
      else if (sheet->revision == store->revision)
        pages = gw_pages_ref (earlier);
      else
        pages = gw_pages_new (store->cells.gids, count_cells (store) * sizeof (guint32),
                              earlier->page_size, earlier);
      g_ptr_array_add (version->cells, pages);
      sheet->revision = store->revision;
    }
}

gboolean
gw_mirror_is_behind (const GwMirror *mirror)
{
  return mirror->latest == NULL || mirror->revision != mirror->copy->original->revision;
}

void
gw_mirror_overlook_edits (GwMirror *mirror)
{
  mirror->revision = mirror->copy->original->revision;
}

GwVersion *
gw_mirror_take_version (GwMirror *mirror)
{
  const GwDocument *original = mirror->copy->original;
  GwVersion *version;

  if (!gw_mirror_is_behind (mirror))
    return mirror->latest;

  version = g_rc_box_new0 (GwVersion);
  mirror->revision = version->revision = original->revision;
  version->tree_revision = original->tree_revision;
  version->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_pages_unref);
  if (gw_document_is_text (original))
    version->text = g_strdup (original->text->str);
  else if (mirror->latest != NULL && mirror->latest->tree_revision == original->tree_revision)
    version->records = gw_pages_ref (mirror->latest->records);
  else
    take_tree (mirror, version);
  take_cells (mirror, version);

  g_clear_pointer (&mirror->latest, gw_version_unref);
  return mirror->latest = version;
}

/* ---- Showing ---- */

static void
show_record (GwMirror *mirror, GwNode *original, const GwNodeRecord *record)
{
  GwNode *node = gw_mirror_get_node (mirror, original);

  if (record->content.name != NULL)
    node->content = record->content;
  node->parent = gw_mirror_get_node (mirror, record->parent);
  node->previous = gw_mirror_get_node (mirror, record->previous);
  node->next = gw_mirror_get_node (mirror, record->next);
  node->first_child = gw_mirror_get_node (mirror, record->first_child);
  node->last_child = gw_mirror_get_node (mirror, record->last_child);
}

static void
show_tree (GwMirror *mirror, const GwVersion *version)
{
  const GPtrArray *nodes = mirror->copy->original->nodes;
  const GwPages *shown = mirror->shown != NULL ? mirror->shown->records : NULL;

  for (guint page = 0; shown != version->records && page * GW_RECORDS_A_PAGE < nodes->len; page++)
    if (gw_pages_get (shown, page) != gw_pages_get (version->records, page))
      {
        for (guint i = page * GW_RECORDS_A_PAGE;
             i < MIN ((page + 1) * GW_RECORDS_A_PAGE, nodes->len); i++)
          show_record (mirror, nodes->pdata[i], gw_version_get_record (version, i));
        mirror->copy->lines_are_stale = TRUE;
      }
}

static void
show_cells (GwMirror *mirror, GwNode *original, const GwPages *shown, const GwPages *pages)
{
  GwNode *node = gw_mirror_get_node (mirror, original);
  gsize a_page = pages->page_size / sizeof (guint32);

  if (node->store == NULL)
    {
      gw_node_borrow_cells (node, original->store->cells.width, original->store->cells.height,
                            pages->base);
      /* It is written only to count its lines, for which the text that was read will do. */
      node->store->was_read = original->store->was_read;
      node->store->read_as = original->store->read_as;
    }

  for (guint i = 0; shown != pages && i < pages->length; i++)
    if (gw_pages_get (shown, i) != pages->pages[i])
      {
        gsize count = MIN (a_page, count_cells (node->store) - i * a_page);
        const guint32 *held = node->store->cells.gids + i * a_page;

        if (held == pages->pages[i] || memcmp (held, pages->pages[i], count * sizeof *held) == 0)
          continue;
        memcpy (gw_cell_store_own (node->store) + i * a_page, pages->pages[i],
                count * sizeof *held);
        gw_used_gids_add (mirror->copy->used_gids, pages->pages[i], count);
      }
}

void
gw_mirror_show (GwMirror *mirror, GwVersion *version)
{
  if (version == mirror->shown)
    return;

  if (version->text != NULL)
    mirror->copy->root->content.text = version->text;
  else
    show_tree (mirror, version);
  for (guint i = 0; i < version->cells->len; i++)
    show_cells (mirror, g_array_index (mirror->sheets, GwSheet, i).original,
                gw_version_get_cells (mirror->shown, i), version->cells->pdata[i]);

  mirror->copy->revision = version->revision;
  g_clear_pointer (&mirror->shown, gw_version_unref);
  mirror->shown = gw_version_ref (version);
}
