/* Changes to elements and attributes. They use libxml2's tree, and none of the code under test. */

#include "gw-mutate.h"

#include <libxml/parser.h>
#include <string.h>

#define QUIETLY (XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)
#define TEXT ""

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlChar, xmlFree)

#define FOR_EACH_ELEMENT(child, node)                                                              \
  for (xmlNode * (child) = xmlFirstElementChild (node); (child) != NULL;                           \
       (child) = xmlNextElementSibling (child))

static const char *
get_name (const xmlNode *node)
{
  return (const char *) node->name;
}

static void
ignore_message (void *data, const char *format, ...)
{
}

static xmlDoc *
parse (gconstpointer data, gsize size)
{
  xmlSetGenericErrorFunc (NULL, ignore_message);

  xmlDoc *doc = xmlReadMemory (data, (int) size, NULL, NULL, QUIETLY);

  xmlSetGenericErrorFunc (NULL, NULL);
  return doc;
}

static void
list_elements (xmlNode *node, GPtrArray *elements)
{
  g_ptr_array_add (elements, node);
  FOR_EACH_ELEMENT (child, node)
  list_elements (child, elements);
}

static GPtrArray *
list_all (xmlDoc *doc)
{
  GPtrArray *elements = g_ptr_array_new ();

  list_elements (xmlDocGetRootElement (doc), elements);
  return elements;
}

static char *
qualify (const xmlAttr *attribute)
{
  return attribute->ns != NULL ? g_strdup_printf ("%s:%s", attribute->ns->prefix, attribute->name)
                               : g_strdup ((const char *) attribute->name);
}

/* Each kind of element has texts of its own. */
static const char *
get_value_key (const xmlNode *node, const char *attribute)
{
  return *attribute != '\0' ? attribute : get_name (node);
}

static void
learn_value (GwMutator *self, const xmlNode *node, const char *attribute, const xmlNode *holder)
{
  g_autoptr (xmlChar) value = xmlNodeGetContent (holder);

  gw_lexicon_add (self->attributes, get_name (node), attribute);
  gw_lexicon_add (self->values, get_value_key (node, attribute), (const char *) value);
  gw_mutator_learn_words (self, (const char *) value);
}

void
gw_mutator_learn_xml (GwMutator *self, GBytes *bytes)
{
  g_autoptr (xmlDoc) doc = parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (GPtrArray) elements = list_all (doc);

  for (guint i = 0; i < elements->len; i++)
    {
      xmlNode *node = elements->pdata[i];

      if (i > 0)
        gw_lexicon_add (self->children, get_name (node->parent), get_name (node));
      if (node->children != NULL && xmlFirstElementChild (node) == NULL)
        learn_value (self, node, TEXT, node);
      for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
        {
          g_autofree char *name = qualify (attribute);

          learn_value (self, node, name, (xmlNode *) attribute);
        }
    }
}

/* ---- Schemas ---- */

static gboolean
is (const xmlNode *node, const char *name)
{
  return g_str_equal (get_name (node), name);
}

/* `seen` holds each definition that has been followed, with the names it was followed for. */
static void
learn_pattern (
    GwMutator *self, xmlNode *pattern, const char *element, const char *attribute, GHashTable *seen)
{
  g_autoptr (xmlChar) own_name = xmlGetProp (pattern, BAD_CAST "name");
  const char *name = (const char *) own_name;

  if (is (pattern, "ref") &&
      g_hash_table_add (seen, g_strjoin (" ", name, element, attribute, NULL)))
    FOR_EACH_ELEMENT (definition, xmlDocGetRootElement (pattern->doc))
    {
      g_autoptr (xmlChar) defined = xmlGetProp (definition, BAD_CAST "name");

      if (xmlStrEqual (defined, own_name))
        learn_pattern (self, definition, element, attribute, seen);
    }

  if (is (pattern, "value"))
    {
      g_autoptr (xmlChar) value = xmlNodeGetContent (pattern);

      gw_lexicon_add (self->values, attribute, (const char *) value);
    }
  else if (name != NULL && is (pattern, "element"))
    {
      gw_lexicon_add (self->children, element, name);
      element = name;
    }
  else if (name != NULL && is (pattern, "attribute"))
    {
      gw_lexicon_add (self->attributes, element, name);
      attribute = name;
    }
  FOR_EACH_ELEMENT (child, pattern)
  learn_pattern (self, child, element, attribute, seen);
}

void
gw_mutator_learn_schema (GwMutator *self, const char *path)
{
  g_autoptr (xmlDoc) doc = xmlReadFile (path, NULL, XML_PARSE_NONET);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_nonnull (doc);
  FOR_EACH_ELEMENT (child, xmlDocGetRootElement (doc))
  if (is (child, "start"))
    learn_pattern (self, child, "", "", seen);
}

/* ---- Changes ---- */

static xmlNode *
pick (GwMutator *self, const GPtrArray *elements)
{
  return elements->pdata[gw_mutator_roll (self, elements->len)];
}

static xmlAttr *
pick_attribute (GwMutator *self, const xmlNode *node)
{
  xmlAttr *picked = NULL;
  guint count = 0;

  for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (gw_mutator_roll (self, ++count) == 0)
      picked = attribute;
  return picked;
}

static void
set (xmlNode *node, const char *attribute, const char *value)
{
  g_autofree char *valid = g_utf8_make_valid (value, -1);

  if (*attribute != '\0')
    xmlSetProp (node, BAD_CAST attribute, BAD_CAST valid);
  else
    {
      xmlNodeSetContent (node, NULL);
      xmlNodeAddContent (node, BAD_CAST valid);
    }
}

/* A value of the same document is the likeliest to name something. */
static void
set_afresh (GwMutator *self, xmlNode *node, const char *attribute, const GPtrArray *elements)
{
  const char *known = gw_lexicon_pick (self->values, get_value_key (node, attribute), self->rand);
  guint roll = gw_mutator_roll (self, 6);
  xmlAttr *source = roll == 0 ? pick_attribute (self, pick (self, elements)) : NULL;
  g_autoptr (xmlChar) local = source != NULL ? xmlNodeGetContent ((xmlNode *) source) : NULL;

  if (local != NULL)
    set (node, attribute, (const char *) local);
  else
    set (node, attribute, known != NULL && roll > 1 ? known : gw_mutator_pick_number (self));
}

static void
add_attribute (GwMutator *self, xmlNode *node, const GPtrArray *elements)
{
  const char *name = gw_lexicon_pick (self->attributes, get_name (node), self->rand);

  if (name != NULL)
    set_afresh (self, node, name, elements);
}

static void
change_value (GwMutator *self, xmlNode *node, const GPtrArray *elements)
{
  gboolean has_text = node->children != NULL && xmlFirstElementChild (node) == NULL;
  xmlAttr *attribute =
      has_text && gw_mutator_roll (self, 3) > 0 ? NULL : pick_attribute (self, node);

  if (attribute == NULL && !has_text)
    return;

  g_autofree char *name = attribute != NULL ? qualify (attribute) : g_strdup (TEXT);
  g_autoptr (xmlChar) old = xmlNodeGetContent (attribute != NULL ? (xmlNode *) attribute : node);
  g_autoptr (GString) value = g_string_new ((const char *) old);
  g_autoptr (GString) other =
      g_string_new (gw_lexicon_pick (self->values, get_value_key (node, name), self->rand));

  gw_mutate_text (self, value, other);
  if (gw_mutator_roll (self, 3) > 0)
    set (node, name, value->str);
  else
    set_afresh (self, node, name, elements);
}

static void
add_child (GwMutator *self, xmlNode *parent, const GPtrArray *elements)
{
  const char *name = gw_lexicon_pick (self->children, get_name (parent), self->rand);
  xmlNode *child = name != NULL ? xmlNewChild (parent, NULL, BAD_CAST name, NULL) : NULL;

  for (guint n = gw_mutator_roll (self, 5); child != NULL && n > 0; n--)
    add_attribute (self, child, elements);
}

static void
rename_element (GwMutator *self, xmlNode *node)
{
  const char *name = gw_lexicon_pick (self->children, get_name (node->parent), self->rand);

  if (name != NULL)
    xmlNodeSetName (node, BAD_CAST name);
}

/* Mostly into an element like the one that it came from. */
static void
graft (GwMutator *self, xmlNode *source, const GPtrArray *elements)
{
  xmlNode *parent = pick (self, elements);

  for (int i = 0; i < 20 && !xmlStrEqual (parent->name, source->parent->name); i++)
    parent = pick (self, elements);
  xmlAddChild (parent, xmlDocCopyNode (source, parent->doc, 1));
}

static void
change_tree (GwMutator *self, xmlDoc *doc, xmlDoc *other)
{
  g_autoptr (GPtrArray) elements = list_all (doc);
  g_autoptr (GPtrArray) loans = list_all (other);
  xmlNode *node = pick (self, elements);
  gboolean is_root = node == elements->pdata[0];
  guint roll = gw_mutator_roll (self, is_root ? 13 : 17);

  if (roll < 6)
    change_value (self, node, elements);
  else if (roll < 8)
    add_attribute (self, node, elements);
  else if (roll < 9)
    xmlRemoveProp (pick_attribute (self, node));
  else if (roll < 11)
    add_child (self, node, elements);
  else if (roll < 13)
    graft (self, pick (self, loans), elements);
  else if (roll < 14)
    rename_element (self, node);
  else
    {
      /* A move is a copy and a removal. */
      if (roll == 14)
        graft (self, node, elements);
      xmlUnlinkNode (node);
      xmlFreeNode (node);
    }
}

void
gw_mutate_xml (GwMutator *self, GString *text, const GString *other)
{
  g_autoptr (xmlDoc) doc = gw_mutator_roll (self, 12) > 0 ? parse (text->str, text->len) : NULL;
  g_autoptr (xmlDoc) lender = doc != NULL && other != text ? parse (other->str, other->len) : NULL;
  g_autoptr (xmlChar) written = NULL;
  int size;

  if (doc == NULL)
    {
      gw_mutate_text (self, text, other);
      return;
    }
  change_tree (self, doc, lender != NULL ? lender : doc);
  xmlDocDumpMemoryEnc (doc, &written, &size, "UTF-8");
  g_string_append_len (g_string_truncate (text, 0), (const char *) written, size);
}
