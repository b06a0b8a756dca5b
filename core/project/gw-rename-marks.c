/* Keeps the addresses by which files refer to one another's numbers up with a renaming. */

#include <string.h>

#include "numbers/gw-literals.h"
#include "project/gw-rename-private.h"

/* The address with the new name for a key in brackets, or for the property that it ends in. */
static char *
follow (const char *address, const char *from, const char *to)
{
  static const char *const frames[][2] = { { "[", "]" }, { "[", " " }, { " ", "]" }, { " ", " " } };
  GString *followed = g_string_new (address);
  g_autofree char *property = g_strconcat ("@", from, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      g_autofree char *old = g_strconcat (frames[i][0], from, frames[i][1], NULL);
      g_autofree char *renamed = g_strconcat (frames[i][0], to, frames[i][1], NULL);

      g_string_replace (followed, old, renamed, 0);
    }
  if (g_str_equal (followed->str, address) && g_str_has_suffix (address, property))
    g_string_append (g_string_truncate (followed, followed->len - strlen (from)), to);
  return g_string_free (followed, FALSE);
}

static gboolean
has_number (GwDocument *document, const char *address)
{
  g_autoptr (GwNumber) number = gw_document_find_number (document, address, NULL);

  return number != NULL;
}

/* NULL unless the renaming has broken the address, and the new name mends it. */
static char *
mend (const GwRenaming *renaming, const GwNumbersTable *table, const GwNode *mark)
{
  GwDocument *own = gw_node_get_document (mark);
  const char *file = gw_node_get (mark, table->mark_file);
  const char *address = gw_node_get (mark, table->mark_address);
  g_autofree char *path = NULL;
  g_autofree char *followed = NULL;
  GwDocument *document;

  if (file == NULL || address == NULL)
    return NULL;
  followed =
      follow (address, gw_renaming_get_old_name (renaming), gw_renaming_get_new_name (renaming));
  if (g_str_equal (followed, address))
    return NULL;

  path = gw_document_resolve (own, file);
  document = gw_context_open (gw_document_get_context (own), path, NULL);
  return document != NULL && !has_number (document, address) && has_number (document, followed)
             ? g_steal_pointer (&followed)
             : NULL;
}

static void
mend_file (GwRenaming *renaming, GwContext *context, const char *path)
{
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document = gw_rename_peek (context, path, &borrowed);
  const GwNumbersTable *table = document != NULL ? gw_document_get_numbers_table (document) : NULL;

  if (table == NULL || table->mark_element == NULL)
    return;

  GW_FOR_EACH_CHILD (mark, gw_document_get_root (document), table->mark_element)
    {
      g_autofree char *address = mend (renaming, table, mark);

      if (address == NULL)
        continue;
      if (borrowed != NULL)
        {
          if (gw_context_open (context, path, NULL) != NULL)
            mend_file (renaming, context, path);
          return;
        }
      gw_renaming_count (renaming, mark, table->mark_address);
      gw_node_set (mark, table->mark_address, address);
    }
}

void
gw_rename_in_marks (GwRenaming *renaming, GwContext *context)
{
  g_autoptr (GPtrArray) paths = renaming != NULL && gw_renaming_get_old_name (renaming) != NULL
                                    ? gw_rename_list_paths (context, GW_FILE_BEHAVIOUR, NULL)
                                    : NULL;

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    mend_file (renaming, context, paths->pdata[i]);
}
