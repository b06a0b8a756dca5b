/* What differs between two versions of a document, as far as playing can tell. */

#include "document/gw-mirror-private.h"

#include <gridwit/description.h>
#include <string.h>

GwDifference *
gw_difference_new (GwDocument *document)
{
  GwDifference *difference = g_new0 (GwDifference, 1);

  difference->document = document;
  difference->runs = g_array_new (FALSE, FALSE, sizeof (GwCellRun));
  difference->revalued = g_array_new (FALSE, FALSE, sizeof (GwRevaluing));
  difference->moved = g_ptr_array_new ();
  return difference;
}

void
gw_difference_free (GwDifference *difference)
{
  g_array_unref (difference->runs);
  g_array_unref (difference->revalued);
  g_ptr_array_unref (difference->moved);
  g_free (difference);
}

gboolean
gw_difference_is_only_cells (const GwDifference *difference)
{
  return !difference->is_reshaped && difference->revalued->len == 0 && difference->moved->len == 0;
}

static gboolean
is_only_for_show (const char *attribute)
{
  static const char *const names[] = { "gw:x", "gw:y", "locked", NULL };

  return g_strv_contains (names, attribute) || g_str_has_prefix (attribute, "xmlns:");
}

static const char *
find_value (const GwContent *content, const char *name)
{
  for (guint i = 0; i < content->n_attributes; i++)
    if (g_str_equal (content->attributes[i].name, name))
      return content->attributes[i].value;
  return NULL;
}

static gboolean
differ_in (const GwContent *a, const GwContent *b, const char *attribute)
{
  return g_strcmp0 (find_value (a, attribute), find_value (b, attribute)) != 0;
}

/* Whether a difference in it is listed, rather than a reshaping. */
static gboolean
is_listed (const GwContent *content, const char *attribute)
{
  return g_strcmp0 (content->name, "object") == 0
             ? g_str_equal (attribute, "x") || g_str_equal (attribute, "y")
             : g_str_equal (attribute, "value");
}

/* Whether `other` has all of its attributes, other than those. */
static gboolean
has_attributes_of (const GwContent *other, const GwContent *content)
{
  for (guint i = 0; i < content->n_attributes; i++)
    {
      const GwAttribute *attribute = &content->attributes[i];

      if (!is_only_for_show (attribute->name) && !is_listed (content, attribute->name) &&
          g_strcmp0 (attribute->value, find_value (other, attribute->name)) != 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_same_text (const GwContent *a, const GwContent *b)
{
  if (a->text_is_tail || b->text_is_tail)
    return a->text_is_tail == b->text_is_tail && a->tail.length == b->tail.length &&
           (a->tail.start == b->tail.start ||
            memcmp (a->tail.start, b->tail.start, a->tail.length) == 0);
  return g_strcmp0 (a->text, b->text) == 0;
}

typedef struct
{
  GwMirror *mirror;
  GwDifference *difference;
  GHashTable *indexes; /* of the original's nodes; NULL until needed */
} Comparison;

static const GwNodeRecord *
find_record (Comparison *self, const GwVersion *version, const GwNode *original)
{
  const GPtrArray *nodes = self->mirror->copy->original->nodes;

  if (self->indexes == NULL)
    {
      self->indexes = g_hash_table_new (NULL, NULL);
      for (guint i = 0; i < nodes->len; i++)
        g_hash_table_insert (self->indexes, nodes->pdata[i], GUINT_TO_POINTER (i));
    }
  return gw_version_get_record (version,
                                GPOINTER_TO_UINT (g_hash_table_lookup (self->indexes, original)));
}

/* The first sibling from that one on which `other` has too, or NULL. */
static const GwNode *
skip_strangers (Comparison *self,
                const GwNode *node,
                const GwVersion *version,
                const GwVersion *other)
{
  while (node != NULL && find_record (self, other, node)->parent == NULL)
    node = find_record (self, version, node)->next;
  return node;
}

static gboolean
is_named (const GwNodeRecord *record, const char *name)
{
  return g_strcmp0 (record->content.name, name) == 0;
}

/* FALSE if it is no simple <property>. */
static gboolean
list_property (Comparison *self, const GwVersion *version, const GwNodeRecord *record)
{
  const GwNodeRecord *list =
      record->parent != NULL ? find_record (self, version, record->parent) : NULL;
  GwRevaluing revaluing = { NULL, find_value (&record->content, "name") };

  if (!is_named (record, "property") || record->first_child != NULL || revaluing.name == NULL ||
      list == NULL || !is_named (list, "properties") || list->parent == NULL)
    return FALSE;
  revaluing.owner = gw_mirror_get_node (self->mirror, list->parent);
  g_array_append_val (self->difference->revalued, revaluing);
  return TRUE;
}

/* For a node that only `version` has. A list of properties counts for nothing itself, so long as
 * its members come or go one by one. */
static gboolean
list_stranger (Comparison *self,
               const GwVersion *version,
               const GwNodeRecord *record,
               const GwNodeRecord *absent)
{
  if (is_named (record, "properties"))
    return absent->first_child == NULL && record->first_child != NULL;
  return list_property (self, version, record);
}

/* FALSE if it is reshaped. */
static gboolean
compare_records (Comparison *self, const GwVersion *before, const GwVersion *after, guint index)
{
  const GwNodeRecord *old = gw_version_get_record (before, index);
  const GwNodeRecord *new = gw_version_get_record (after, index);
  const GwContent *a = &old->content, *b = &new->content;
  GwNode *original = self->mirror->copy->original->nodes->pdata[index];

  if (old->parent == NULL && new->parent != NULL)
    return list_stranger (self, after, new, old);
  if (old->parent != NULL && new->parent == NULL)
    return list_stranger (self, before, old, new);
  if (g_strcmp0 (a->name, b->name) != 0 || old->parent != new->parent ||
      (old->next != new->next &&skip_strangers (self, old->next, before, after) !=
       skip_strangers (self, new->next, after, before)))
    return FALSE;

  if (a->name == NULL || g_str_equal (a->name, GW_NOTE_ELEMENT))
    return TRUE;
  if (!has_same_text (a, b) || !has_attributes_of (a, b) || !has_attributes_of (b, a))
    return FALSE;
  if (differ_in (a, b, "value"))
    return list_property (self, after, new);
  if (differ_in (a, b, "x") || differ_in (a, b, "y"))
    g_ptr_array_add (self->difference->moved, gw_mirror_get_node (self->mirror, original));
  return TRUE;
}

static void
compare_trees (GwMirror *mirror,
               GwDifference *difference,
               const GwVersion *before,
               const GwVersion *after)
{
  const GPtrArray *nodes = mirror->copy->original->nodes;
  Comparison self = { mirror, difference };

  for (guint i = 0; before->records != after->records && i < nodes->len; i++)
    if (!difference->is_reshaped &&
        gw_version_get_record (before, i) != gw_version_get_record (after, i))
      difference->is_reshaped = !compare_records (&self, before, after, i);
  g_clear_pointer (&self.indexes, g_hash_table_unref);
}

static void
add_cell (GArray *runs, GwNode *node, GwCell cell)
{
  GwCellRun *last = runs->len > 0 ? &g_array_index (runs, GwCellRun, runs->len - 1) : NULL;

  if (last != NULL && last->node == node && last->first.y == cell.y &&
      last->first.x + last->length == cell.x)
    last->length++;
  else
    g_array_append_vals (runs, &(GwCellRun){ node, cell, 1 }, 1);
}

static void
compare_cells (GArray *runs, GwNode *node, const GwPages *before, const GwPages *after)
{
  int width = node->original->store->cells.width;
  int a_page = (int) (after->page_size / sizeof (guint32));

  for (int page = 0; page < (int) after->length; page++)
    {
      const guint32 *old = before->pages[page], *new = after->pages[page];

      for (int i = 0; old != new &&i < a_page; i++)
        if (old[i] != new[i])
          add_cell (runs, node,
                    (GwCell){ (page * a_page + i) % width, (page * a_page + i) / width });
    }
}

GwDifference *
gw_mirror_compare (GwMirror *mirror, const GwVersion *before, const GwVersion *after)
{
  g_autoptr (GwDifference) difference = NULL;

  if (before == after)
    return NULL;

  difference = gw_difference_new (mirror->copy);
  difference->is_reshaped = g_strcmp0 (before->text, after->text) != 0;
  compare_trees (mirror, difference, before, after);
  for (guint i = 0; i < MIN (before->cells->len, after->cells->len); i++)
    if (before->cells->pdata[i] != after->cells->pdata[i])
      compare_cells (
          difference->runs,
          gw_mirror_get_node (mirror, g_array_index (mirror->sheets, GwSheet, i).original),
          before->cells->pdata[i], after->cells->pdata[i]);

  return gw_difference_is_only_cells (difference) && difference->runs->len == 0
             ? NULL
             : g_steal_pointer (&difference);
}
