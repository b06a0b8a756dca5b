/* Each chart of the W3C's tests opens, is laid out cleanly, and saves with nothing lost. */

#include "gw-diagram-test.h"
#include "gw-test.h"
#include "render/diagram/gw-diagram-edit-private.h"

#define N_CHARTS 161

static void
list_start (GMarkupParseContext *context,
            const char *element,
            const char **names,
            const char **values,
            gpointer listing,
            GError **error)
{
  static const char *const positions[] = { "gw:x", "gw:y", "xmlns:gw", NULL };

  g_string_append_printf (listing, "<%s", element);
  for (guint i = 0; names[i] != NULL; i++)
    if (!g_strv_contains (positions, names[i]))
      g_string_append_printf (listing, " %s=[%s]", names[i], values[i]);
  g_string_append_c (listing, '>');
}

static void
list_end (GMarkupParseContext *context, const char *element, gpointer listing, GError **error)
{
  g_string_append (listing, "</>");
}

static void
list_text (
    GMarkupParseContext *context, const char *text, gsize length, gpointer listing, GError **error)
{
  g_string_append_len (listing, text, (gssize) length);
}

/* All but the positions, comments and white space too, by another parser than the document's. */
static char *
list_content (const char *xml)
{
  static const GMarkupParser parser = { list_start, list_end, list_text, list_text };
  GString *listing = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, listing, NULL);
  g_autoptr (GError) error = NULL;

  if (g_markup_parse_context_parse (context, xml, -1, &error))
    g_markup_parse_context_end_parse (context, &error);
  g_assert_no_error (error);
  return g_string_free (listing, FALSE);
}

static void
assert_nothing_lost (GwDocument *document, const char *path)
{
  g_autofree char *original = list_content (gw_test_read (path));
  g_autofree char *saved = list_content (gw_test_text (document));

  g_assert_cmpstr (saved, ==, original);
}

static void
assert_same_places (const GwDiagram *placed, const GwDiagram *reopened)
{
  g_assert_cmpuint (reopened->items->len, ==, placed->items->len);
  for (guint i = 1; i < placed->items->len; i++)
    {
      const GwDiagramItem *before = placed->items->pdata[i];
      const GwDiagramItem *after = reopened->items->pdata[i];

      g_assert_nonnull (gw_node_get (after->node, "gw:x"));
      g_assert_cmpfloat_with_epsilon (after->bounds.left, before->bounds.left, 1.5);
      g_assert_cmpfloat_with_epsilon (after->bounds.top, before->bounds.top, 1.5);
    }
}

static void
assert_labels_cover_no_arrow (const GwDiagram *diagram)
{
  for (guint i = 0; i < diagram->arrows->len; i++)
    for (guint j = 0; j < diagram->arrows->len; j++)
      {
        const GwDiagramArrow *labelled = diagram->arrows->pdata[i];
        const GwDiagramArrow *other = diagram->arrows->pdata[j];

        if (i != j && labelled->label != NULL)
          g_assert_false (gw_curve_meets_bounds (&other->curve, labelled->label_bounds));
      }
}

static void
check_chart (GwContext *context, const char *path)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_open (context, path, &error);
  g_autoptr (GwDocument) saved = NULL;
  g_autoptr (GwDiagram) diagram = NULL;
  g_autoptr (GwDiagram) reopened = NULL;

  g_assert_no_error (error);
  diagram = gw_diagram_new (document);
  g_assert_cmpuint (diagram->items->len, >, 1);
  gw_test_check_layout (diagram);
  assert_labels_cover_no_arrow (diagram);
  assert_nothing_lost (document, path);
  g_assert_null (strstr (gw_test_text (document), "gw:"));

  gw_history_begin (gw_context_get_history (context), "Place");
  gw_diagram_write_positions (diagram, NULL);
  gw_history_commit (gw_context_get_history (context));
  assert_nothing_lost (document, path);

  saved = gw_document_parse_text (context, "saved.scxml", gw_test_text (document), &error);
  g_assert_no_error (error);
  reopened = gw_diagram_new (saved);
  gw_test_check_layout (reopened);
  assert_same_places (diagram, reopened);
}

static void
test_w3c (void)
{
  const char *folder = gw_test_corpus ("scxml-w3c");
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GDir) dir = NULL;
  const char *name;
  guint count = 0;

  if (folder == NULL)
    return;
  dir = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_str_has_suffix (name, ".scxml"))
        continue;
      g_test_message ("%s", name);
      check_chart (context, path);
      /* The others are charts that the tests invoke. */
      count += strstr (name, "sub") == NULL;
    }
  g_assert_cmpuint (count, ==, N_CHARTS);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/chart-layout/w3c", test_w3c);
  return g_test_run ();
}
