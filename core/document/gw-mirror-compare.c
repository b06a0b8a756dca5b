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
  difference->revalued = g_ptr_array_new ();
  return difference;
}

void
gw_difference_free (GwDifference *difference)
{
  g_array_unref (difference->runs);
  g_ptr_array_unref (difference->revalued);
  g_free (difference);
}

gboolean
gw_difference_is_only_cells (const GwDifference *difference)
{
  return !difference->is_reshaped && difference->revalued->len == 0;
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

/* Whether `other` has all of its attributes, whatever it has for "value". */
static gboolean
has_attributes_of (const GwContent *other, const GwContent *content)
{
  for (guint i = 0; i < content->n_attributes; i++)
    {
      const GwAttribute *attribute = &content->attributes[i];

      if (!is_only_for_show (attribute->name) && !g_str_equal (attribute->name, "value") &&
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

static void
compare_records (GwDifference *difference,
                 GwNode *node,
                 const GwNodeRecord *before,
                 const GwNodeRecord *after)
{
  const GwContent *a = &before->content, *b = &after->content;
  gboolean is_in_place = g_strcmp0 (a->name, b->name) == 0 && before->parent == after->parent &&
                         before->next == after->next;

  if (is_in_place && (a->name == NULL || g_str_equal (a->name, GW_NOTE_ELEMENT)))
    return;

  if (!is_in_place || !has_same_text (a, b) || !has_attributes_of (a, b) ||
      !has_attributes_of (b, a))
    difference->is_reshaped = TRUE;
  else if (g_strcmp0 (find_value (a, "value"), find_value (b, "value")) != 0)
    g_ptr_array_add (difference->revalued, node);
}

static void
compare_trees (GwMirror *mirror,
               GwDifference *difference,
               const GwVersion *before,
               const GwVersion *after)
{
  const GPtrArray *nodes = mirror->copy->original->nodes;

  for (guint i = 0; before->records != after->records && i < nodes->len; i++)
    if (gw_version_get_record (before, i) != gw_version_get_record (after, i))
      compare_records (difference, gw_mirror_get_node (mirror, nodes->pdata[i]),
                       gw_version_get_record (before, i), gw_version_get_record (after, i));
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
