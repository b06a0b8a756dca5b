/* Reading, editing and saving documents. */

#include "gw-test.h"
#include "project/gw-project.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static GwDocument *
parse (GwContext *context, const char *text)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_document_parse_text (context, "/a.xml", text, &error);

  g_assert_no_error (error);
  return document;
}

static void
test_round_trip (void)
{
  static const char *const texts[] = {
    "<a/>",
    "<a></a >",
    "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!-- <x> -->\r\n<a  b = 'c>\"'\r\n d=\"&apos;&#10;\" "
    "/>\r\n<!-- end -->",
    "<!DOCTYPE map SYSTEM \"http://example.invalid/map.dtd\">\n<map><?pi "
    "<x>?>x<![CDATA[<y>]]>&lt;<b/>\r\n\t\n</map>\n\n",
    "<!DOCTYPE a [<!ATTLIST a b CDATA 'default'>]><a c='1'/>",
    "<s:a xmlns:s='urn:s' xmlns:xml='http://www.w3.org/XML/1998/namespace' xmlnsx='1' u:v='2'><b "
    "xmlns='urn:o'/></s:a>",
    "<map><layer><data><tile gid='1'/><!-- c --><tile></tile></data></layer></map>",
  };
  g_autoptr (GwContext) context = gw_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GwDocument) document = parse (context, texts[i]);

      g_assert_cmpstr (gw_test_text (document), ==, texts[i]);
    }
}

static void
test_values (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document =
      parse (context, "<s:a xmlns:s='urn:s' xmlns:g='" GW_NAMESPACE "' g:x='1 &amp; &#10;&lt;'>\n"
                      "<s:b>x\r\ny</s:b>\n<s:b><![CDATA[<]]>&amp;<!-- no --></s:b><g:note/><b "
                      "xmlns='urn:o'> </b></s:a>");
  GwNode *root = gw_document_get_root (document);
  GwNode *first = gw_node_get_child (root, "b");
  GwNode *second = gw_node_get_next (first, "b");

  g_assert_cmpstr (gw_node_get_name (root), ==, "a");
  g_assert_cmpstr (gw_node_get (root, "gw:x"), ==, "1 & \n<");
  g_assert_null (gw_node_get (root, NULL));
  g_assert_cmpstr (gw_node_get (first, NULL), ==, "x\ny");
  g_assert_cmpstr (gw_node_get (second, NULL), ==, "<&");
  g_assert_cmpuint (gw_node_get_line (second), ==, 4);
  g_assert_nonnull (gw_node_get_child (root, "gw:note"));
  g_assert_null (gw_node_get_next (second, "b"));
}

static void
test_addresses (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document =
      parse (context, "<a><b/><b id='x'><c/><c><d id='p/q'/></c></b></a>");
  g_autoptr (GString) all = g_string_new (NULL);

  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    {
      g_autofree char *address = gw_node_get_address (node);

      g_assert_true (gw_document_find_address (document, address) == node);
      g_string_append_printf (all, "%s ", address);
    }
  g_assert_cmpstr (all->str, ==, "/0 x x/0 x/1 x/1/0 ");
  g_assert_null (gw_document_find_address (document, "x/2"));
}

static void
test_encodings (void)
{
  static const char *const encodings[][2] = {
    { "GBK", "GBK" }, { "GB18030", "GB18030" }, { "UTF-16", "UTF-16LE" }, { "UTF-16", "UTF-16BE" }
  };
  g_autoptr (GwContext) context = gw_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("%s<?xml version=\"1.0\" encoding=\"%s\"?>\n<a name=\"守卫\"/>\n",
                           i >= 2 ? "\xef\xbb\xbf" : "", encodings[i][0]);
      gsize length;
      char *encoded = g_convert (text, -1, encodings[i][1], "UTF-8", NULL, &length, NULL);
      g_autoptr (GBytes) original = g_bytes_new_take (encoded, length);
      g_autoptr (GwDocument) document = gw_document_parse (context, "/a.xml", original, NULL);
      g_autoptr (GBytes) untouched = gw_document_write (document);
      g_autoptr (GBytes) edited = NULL;
      g_autoptr (GwDocument) again = NULL;

      g_assert_cmpstr (gw_node_get (gw_document_get_root (document), "name"), ==, "守卫");
      g_assert_true (g_bytes_equal (untouched, original));

      gw_node_set (gw_document_get_root (document), "name", "👻守");
      edited = gw_document_write (document);
      again = gw_document_parse (context, "/a.xml", edited, NULL);
      g_assert_cmpstr (gw_node_get (gw_document_get_root (again), "name"), ==, "👻守");
    }
}

static void
expect_refusal (const char *text, const char *message)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_document_parse_text (context, "/a.xml", text, &error));
  gw_assert_contains (error->message, message);
}

static void
test_bad_xml (void)
{
  g_autoptr (GString) deep = g_string_new (NULL);

  expect_refusal ("", "/a.xml:1: the file is empty");
  expect_refusal ("{ \"json\": 1 }", "/a.xml:1: this is not an XML file");
  expect_refusal ("<a>\n<b>\n<c d=\"", "/a.xml:3: the file ends too early");
  expect_refusal ("<a>\n<b>\n</a>\n<!-- more -->", "/a.xml:3: the XML is not well formed");
  expect_refusal ("<a>\n<b c=\"\xff\"/></a>", "/a.xml:2: ");
  expect_refusal ("<!DOCTYPE a [\n<!ENTITY e 'x'>]><a>&e;</a>",
                  "/a.xml:2: the file declares an XML entity");
  expect_refusal ("<!DOCTYPE a SYSTEM 'a.dtd'>\n<a>&e;</a>", "/a.xml:2: ");

  for (int i = 0; i <= GW_DOCUMENT_MAX_DEPTH; i++)
    g_string_append (deep, "<a>");
  expect_refusal (deep->str, "deeper than the limit of 1000");
}

static void
test_damage (void)
{
  const char *whole =
      "<?xml version='1.0'?>\n<!DOCTYPE a>\n<a xmlns:g='urn:g' b=\"1&amp;\">\n <!-- c -->\n <g:d "
      "e='é' />t<![CDATA[x]]><layer><data><tile gid='1'/></data></layer></a>";
  g_autoptr (GwContext) context = gw_context_new ();

  for (gsize place = 0; place < strlen (whole); place++)
    {
      g_autofree char *cut = g_strndup (whole, place);

      expect_refusal (cut, "/a.xml:");
      for (const char *stray = "<>/'\"= &:\xc3"; *stray != '\0'; stray++)
        {
          g_autofree char *damaged = g_strdup (whole);
          g_autoptr (GwDocument) document = NULL;

          damaged[place] = *stray;
          document = gw_document_parse_text (context, "/a.xml", damaged, NULL);
          if (document != NULL)
            g_assert_cmpstr (gw_test_text (document), ==, damaged);
        }
    }
}

static void
test_edits_follow_the_style (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document =
      parse (context, "<a>\r\n\t<b x='1'\r\n\t   y='2'/>\r\n\t<!-- why "
                      "-->\r\n\t<c>\r\n\t\t<d/>\r\n\t</c>\r\n\t<e/>\r\n</a>");
  GwNode *root = gw_document_get_root (document);
  GwNode *b = gw_node_get_child (root, "b");

  gw_node_set (b, "y", "<\"\n\001");
  gw_node_set (gw_node_add (b, "f", NULL), NULL, "1 < 2\n3");
  gw_node_move (gw_node_get_child (root, "c"), b, NULL);
  gw_node_set_number (gw_node_get_child (root, "e"), "gw:x", 0.1);

  g_assert_cmpuint (gw_node_get_line (gw_node_get_child (root, "e")), ==, 11);
  g_assert_cmpstr (gw_test_text (document), ==,
                   "<a xmlns:gw=\"" GW_NAMESPACE "\">\r\n"
                   "\t<b x='1'\r\n\t   y=\"&lt;&quot;&#10;\">\r\n"
                   "\t\t<f>1 &lt; 2\r\n3</f>\r\n"
                   "\t\t<c>\r\n\t\t\t<d/>\r\n\t\t</c>\r\n"
                   "\t</b>\r\n"
                   "\t<!-- why -->\r\n"
                   "\t<e gw:x=\"0.1\"/>\r\n"
                   "</a>");
}

static void
test_attribute_order (void)
{
  static const char *const order[] = { "id", "name", "x", "y", NULL };
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document = parse (context, "<a id='1' other='' x='2'/>");

  gw_node_set_in_order (gw_document_get_root (document), "y", "3", order);
  gw_node_set_in_order (gw_document_get_root (document), "name", "n", order);
  g_assert_cmpstr (gw_test_text (document), ==, "<a id='1' other='' name=\"n\" x='2' y=\"3\"/>");
}

static void
test_copies (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) source = parse (context, "<a xmlns:o='urn:o'><b o:x='1'><c>t</c></b></a>");
  g_autoptr (GwDocument) target = parse (context, "<z/>");
  GwNode *b = gw_node_get_child (gw_document_get_root (source), "b");
  g_autofree char *xml = gw_node_to_xml (b);

  g_assert_cmpstr (xml, ==, "<b xmlns:o='urn:o' o:x='1'><c>t</c></b>");
  gw_node_add_copy (gw_document_get_root (target), b, NULL);
  g_assert_cmpstr (gw_test_text (target), ==,
                   "<z>\n  <b o:x=\"1\" xmlns:o=\"urn:o\">\n    <c>t</c>\n  </b>\n</z>");
}

static GwDocument *
open_and_edit (GwContext *context, const char *path)
{
  GwDocument *document = gw_context_open (context, path, NULL);

  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_node_set (gw_document_get_root (document), "b", "new");
  gw_history_commit (gw_context_get_history (context));
  return document;
}

static void
test_save_keeps_link_and_mode (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  const char *real = gw_test_write ("real.xml", "<a/>");
  const char *link = gw_test_path ("link.xml");
  GStatBuf status;

  g_assert_no_errno (g_chmod (real, 0640));
  g_assert_no_errno (symlink (real, link));
  g_assert_true (gw_document_save (open_and_edit (context, link), NULL));

  g_assert_cmpstr (gw_test_read (real), ==, "<a b=\"new\"/>");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (real, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

static void
test_failed_save (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  const char *path = gw_test_write ("a.xml", "<a/>");
  GwDocument *document = open_and_edit (context, path);
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  for (rlim_t room = 0; room < strlen ("<a b=\"new\"/>"); room++)
    {
      g_autoptr (GError) error = NULL;

      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ room, usual.rlim_max });
      gw_document_save (document, &error);
      setrlimit (RLIMIT_FSIZE, &usual);

      g_assert_error (error, GW_ERROR, GW_ERROR_IO);
      g_assert_cmpstr (gw_test_read (path), ==, "<a/>");
      g_assert_true (gw_document_is_modified (document));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/document/round-trip", test_round_trip);
  g_test_add_func ("/document/values", test_values);
  g_test_add_func ("/document/addresses", test_addresses);
  g_test_add_func ("/document/encodings", test_encodings);
  g_test_add_func ("/document/bad-xml", test_bad_xml);
  g_test_add_func ("/document/damage", test_damage);
  g_test_add_func ("/document/edits-follow-the-style", test_edits_follow_the_style);
  g_test_add_func ("/document/attribute-order", test_attribute_order);
  g_test_add_func ("/document/copies", test_copies);
  g_test_add_func ("/document/save-keeps-link-and-mode", test_save_keeps_link_and_mode);
  g_test_add_func ("/document/failed-save", test_failed_save);
  return g_test_run ();
}
