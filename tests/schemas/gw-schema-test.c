#include "gw-schema-test.h"

#include <libxml/parser.h>
#include <libxml/relaxng.h>
#include <string.h>

#include "base/gw-files.h"

#define SUFFIX ".rng"

struct GwSchema
{
  xmlDoc *source;
  xmlRelaxNG *grammar;
};

GStrv
gw_schema_list (void)
{
  g_auto (GStrv) files = gw_file_list_folder (GW_SCHEMA_FOLDER, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  g_assert_nonnull (files);
  for (guint i = 0; files[i] != NULL; i++)
    if (g_str_has_suffix (files[i], SUFFIX) && !g_str_equal (files[i], "common" SUFFIX))
      {
        files[i][strlen (files[i]) - strlen (SUFFIX)] = '\0';
        g_strv_builder_add (names, files[i]);
      }
  return g_strv_builder_end (names);
}

GwSchema *
gw_schema_load (const char *name)
{
  g_autofree char *path = g_strconcat (GW_SCHEMA_FOLDER "/", name, SUFFIX, NULL);
  xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt (path);
  GwSchema *schema = g_new (GwSchema, 1);

  schema->source = xmlReadFile (path, NULL, XML_PARSE_NONET);
  schema->grammar = xmlRelaxNGParse (parser);
  xmlRelaxNGFreeParserCtxt (parser);
  g_assert_nonnull (schema->grammar);
  return schema;
}

void
gw_schema_free (GwSchema *schema)
{
  xmlRelaxNGFree (schema->grammar);
  xmlFreeDoc (schema->source);
  g_free (schema);
}

static void
ignore_message (void *data, const char *format, ...)
{
}

gboolean
gw_schema_accepts (const GwSchema *schema, const char *text)
{
  xmlDoc *document = xmlReadDoc ((const xmlChar *) text, NULL, NULL, XML_PARSE_NONET);
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (schema->grammar);
  int verdict;

  g_assert_nonnull (document);
  xmlRelaxNGSetValidErrors (validator, ignore_message, ignore_message, NULL);
  verdict = xmlRelaxNGValidateDoc (validator, document);
  xmlRelaxNGFreeValidCtxt (validator);
  xmlFreeDoc (document);
  g_assert_cmpint (verdict, >=, 0);
  return verdict == 0;
}

void
gw_schema_expect (const GwSchema *schema, gboolean is_valid, const char *text)
{
  if (gw_schema_accepts (schema, text) != is_valid)
    g_test_fail_printf ("%s should %s: %s", schema->source->URL, is_valid ? "accept" : "refuse",
                        text);
}

static void
gather_words (xmlNode *node, const char *what, GPtrArray *words)
{
  if (g_str_equal (node->name, what))
    {
      xmlChar *word = g_str_equal (what, "value") ? xmlNodeGetContent (node)
                                                  : xmlGetProp (node, (const xmlChar *) "name");

      if (word != NULL && !g_ptr_array_find_with_equal_func (words, word, g_str_equal, NULL))
        g_ptr_array_add (words, g_strdup ((const char *) word));
      xmlFree (word);
    }
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    gather_words (child, what, words);
}

GStrv
gw_schema_list_words (const GwSchema *schema, const char *what)
{
  GPtrArray *words = g_ptr_array_new ();

  gather_words (xmlDocGetRootElement (schema->source), what, words);
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_free (words, FALSE);
}
