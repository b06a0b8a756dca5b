/* What must hold of any document, whatever its format. */

#include "gw-fuzz.h"

#include <gridwit/numbers.h>

#include "export/gw-essence.h"
#include "plugin/gw-conversions.h"
#include "project/gw-project.h"
#include "project/gw-references.h"
#include "project/gw-repair.h"

#define MAX_NUMBERS 4

static void
assert_message (const char *message)
{
  g_assert_cmpstr (message, !=, "");
  if (!g_utf8_validate (message, -1, NULL))
    g_error ("not UTF-8: %s", message);
}

void
gw_fuzz_check_outcome (gboolean succeeded, GError **error)
{
  if (succeeded)
    {
      g_assert_no_error (*error);
      return;
    }
  g_assert_nonnull (*error);
  assert_message ((*error)->message);
  g_clear_error (error);
}

gboolean
gw_fuzz_accept_problems (const GwProblems *problems)
{
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    assert_message (gw_problems_get (problems, i)->message);
  return gw_problems_count_errors (problems) == 0;
}

static void
assert_same_tree (const GwNode *node, const GwNode *copy)
{
  const GwNode *twin = gw_node_get_child (copy, NULL);

  g_assert_cmpstr (gw_node_get_name (node), ==, gw_node_get_name (copy));
  g_assert_cmpstr (gw_node_get (node, NULL), ==, gw_node_get (copy, NULL));
  g_assert_cmpuint (gw_node_get_n_attributes (node), ==, gw_node_get_n_attributes (copy));
  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    {
      const char *name = gw_node_get_attribute_name (node, i);

      g_assert_cmpstr (gw_node_get (node, name), ==, gw_node_get (copy, name));
    }
  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      g_assert_nonnull (twin);
      assert_same_tree (child, twin);
      twin = gw_node_get_next (twin, NULL);
    }
  g_assert_null (twin);
}

static void
assert_saves_whole (GwDocument *document)
{
  g_autoptr (GBytes) saved = gw_document_write (document);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwDocument) copy = gw_document_parse (gw_document_get_context (document),
                                                   gw_document_get_path (document), saved, &error);

  g_assert_no_error (error);
  assert_same_tree (gw_document_get_root (document), gw_document_get_root (copy));

  g_autoptr (GBytes) again = gw_document_write (copy);

  g_assert_true (g_bytes_equal (saved, again));
}

GwDocument *
gw_fuzz_open (GwContext *context, const GwFuzzInput *input)
{
  GError *error = NULL;
  GwDocument *document = gw_context_open (context, input->path, &error);

  gw_context_classify (context, input->path);
  if (gw_fuzz_passed (document != NULL, &error))
    assert_saves_whole (document);
  return document;
}

/* What is exported must import. */
static void export(GwDocument *document)
{
  g_autoptr (GArray) offers = gw_document_list_exporters (document);

  for (guint i = 0; i < offers->len; i++)
    {
      const GwExporterTable *exporter = g_array_index (offers, GwOffer, i).table;
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autofree char *path = g_strconcat ("/exported", exporter->suffix, NULL);
      GError *error = NULL;
      g_autofree char *text = exporter->write (document, problems, &error);

      gw_fuzz_accept_problems (problems);
      if (gw_fuzz_passed (text != NULL, &error))
        {
          g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
          g_autoptr (GwDocument) imported =
              gw_document_import (gw_document_get_context (document), path, bytes, &error);

          g_assert_no_error (error);
          g_assert_nonnull (imported);
        }
    }
}

/* As tuning does. */
static void
rewrite_numbers (GwDocument *document)
{
  g_autoptr (GPtrArray) numbers = gw_document_list_numbers (document);

  for (guint i = 0; i < numbers->len; i += numbers->len / MAX_NUMBERS + 1)
    {
      const GwNumber *listed = numbers->pdata[i];
      GError *error = NULL;
      g_autoptr (GwNumber) number = gw_document_find_number (document, listed->address, &error);

      if (gw_fuzz_passed (number != NULL, &error))
        {
          g_autofree double *values = g_new (double, number->count);

          gw_number_read (number, values);
          gw_number_write (number, values);
        }
    }
}

static void
edit_and_take_back (GwDocument *document)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));
  g_autoptr (GBytes) before = gw_document_write (document);

  gw_history_begin (history, "Fuzz");
  if (gw_document_needs_repair (document))
    gw_document_repair (document);
  rewrite_numbers (document);
  gw_history_cancel (history);

  g_autoptr (GBytes) after = gw_document_write (document);

  g_assert_true (g_bytes_equal (before, after));
}

gboolean
gw_fuzz_examine (GwDocument *document)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  edit_and_take_back (document);
  gw_context_check (gw_document_get_context (document), gw_document_get_path (document), problems);
  g_array_unref (gw_document_list_references (document));
  gw_document_digest_essence (document);
  if (!gw_fuzz_accept_problems (problems))
    return FALSE;
  export(document);
  return TRUE;
}
