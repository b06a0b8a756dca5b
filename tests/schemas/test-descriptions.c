/* Holds each plugin's schema to its description, both ways, with files made from the description.
 * Where kinds depend on the project a schema has to be open, and is only asked to accept. */

#include "gw-schema-test.h"
#include "plugin/gw-described.h"
#include "plugin/gw-registry.h"

/* In these, SCXML allows any content. */
#define HOLD_ANYTHING WORDS ("data", "assign", "content")

typedef struct
{
  const GwDescription *description;
  GwSchema *schema;
  gboolean is_closed;
  char *root_attributes; /* the namespaces */
  GPtrArray *kinds;      /* those that a file can hold, the root first */
  GHashTable *parents;   /* of each, on a shortest way from the root */
  GStrv attributes;      /* these two are what the schema names */
  GStrv values;
} Format;

/* The kind's element with what it requires, and `name` set to `value`, or left out for NULL. */
static char *
write_element (const Format *format,
               const GwKindSpec *kind,
               const char *name,
               const char *value,
               const char *content)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "<%s%s", kind->element,
                   kind->role == GW_ROLE_ROOT ? format->root_attributes : "");
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->required && attribute->name != NULL && g_strcmp0 (attribute->name, name) != 0)
      g_string_append_printf (text, " %s='1'", attribute->name);
  if (value != NULL)
    g_string_append_printf (text, " %s='%s'", name, value);
  g_string_append_printf (text, ">%s</%s>", content, kind->element);
  return g_string_free (text, FALSE);
}

static void
expect (const Format *format,
        gboolean is_valid,
        const GwKindSpec *kind,
        const char *name,
        const char *value,
        const char *content)
{
  g_autofree char *text = write_element (format, kind, name, value, content);
  const GwKindSpec *parent = g_hash_table_lookup (format->parents, kind);

  if (parent != NULL)
    expect (format, is_valid, parent, NULL, NULL, text);
  else if (is_valid || format->is_closed)
    gw_schema_expect (format->schema, is_valid, text);
}

static void
expect_number (const Format *format, const GwKindSpec *kind, const GwAttributeSpec *spec, double x)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  expect (format, spec->minimum == spec->maximum || (x >= spec->minimum && x <= spec->maximum),
          kind, spec->name, gw_format_number (digits, x), "");
}

static void
check_number (const Format *format, const GwKindSpec *kind, const GwAttributeSpec *spec)
{
  for (int step = -1; step <= 1; step++)
    {
      expect_number (format, kind, spec, spec->minimum + step / 2.0);
      expect_number (format, kind, spec, spec->maximum + step / 2.0);
    }
  expect_number (format, kind, spec, -1e300);
  expect_number (format, kind, spec, 1e300);
  for (const char *const *word = WORDS ("many", "1,5", "NaN", "INF", "-INF"); *word != NULL; word++)
    expect (format, FALSE, kind, spec->name, *word, "");
}

static void
check_choice (const Format *format, const GwKindSpec *kind, const GwAttributeSpec *spec)
{
  for (const GwChoice *choice = spec->choices; choice->value != NULL; choice++)
    expect (format, TRUE, kind, spec->name, choice->value, "");
  expect (format, FALSE, kind, spec->name, "unheard-of", "");

  for (guint i = 0; format->values[i] != NULL; i++)
    {
      const GwChoice *choice = spec->choices;

      while (choice->value != NULL && !g_str_equal (choice->value, format->values[i]))
        choice++;
      expect (format, choice->value != NULL, kind, spec->name, format->values[i], "");
    }
}

static void
check_attribute (const Format *format, const GwKindSpec *kind, const GwAttributeSpec *spec)
{
  expect (format, !spec->required, kind, spec->name, NULL, "");
  if (spec->required)
    expect (format, FALSE, kind, spec->name, " ", "");
  if (spec->default_value != NULL)
    expect (format, TRUE, kind, spec->name, spec->default_value, "");
  if (spec->first_value != NULL)
    expect (format, TRUE, kind, spec->name, spec->first_value, "");

  if (spec->type == GW_ATTRIBUTE_NUMBER)
    check_number (format, kind, spec);
  else if (spec->type == GW_ATTRIBUTE_CHOICE)
    check_choice (format, kind, spec);
  else if (spec->type != GW_ATTRIBUTE_BOOLEAN)
    expect (format, TRUE, kind, spec->name, "生命值 &lt; 3", "");
  else
    for (const char *const *word = WORDS ("true", "False", "YES", "no", "on", "0", "maybe", "2");
         *word != NULL; word++)
      expect (format, gw_parse_boolean (*word, &(gboolean){ 0 }), kind, spec->name, *word, "");
}

/* NULL stands for its text. */
static gboolean
has_attribute (const GwKindSpec *kind, const char *name)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->path == NULL && g_strcmp0 (attribute->name, name) == 0)
      return TRUE;
  return FALSE;
}

static void
check_attributes (const Format *format, const GwKindSpec *kind)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->name != NULL && attribute->path == NULL)
      check_attribute (format, kind, attribute);

  /* "1" suits text and numbers, and the schema's own values suit its choices. */
  for (char **name = format->attributes; *name != NULL && format->is_closed; name++)
    if (!has_attribute (kind, *name) && !g_str_has_prefix (*name, "gw:") &&
        !(kind->role == GW_ROLE_ROOT && g_str_equal (*name, "version")))
      {
        expect (format, FALSE, kind, *name, "1", "");
        for (char **value = format->values; *value != NULL; value++)
          expect (format, FALSE, kind, *name, *value, "");
      }

  expect (format, FALSE, kind, "unheard-of", "1", "");
  expect (format, FALSE, kind, "gw:unheard-of", "1", "");
  expect (format, TRUE, kind, "other:colour", "red", "");
  expect (format, TRUE, kind, "gw:x", "-12.5", "");
  expect (format, FALSE, kind, "gw:y", "low", "");
  expect (format, has_attribute (kind, NULL), kind, NULL, NULL, "1");
}

static void
check_child_limit (const Format *format, const GwKindSpec *kind, const char *child)
{
  g_autoptr (GString) content = g_string_new (NULL);

  for (guint i = 0; i < (kind->max_child_nodes > 0 ? kind->max_child_nodes : 3); i++)
    g_string_append (content, child);
  expect (format, TRUE, kind, NULL, NULL, content->str);
  expect (format, kind->max_child_nodes == 0, kind, NULL, NULL,
          g_string_append (content, child)->str);
}

static void
check_children (const Format *format, const GwKindSpec *kind)
{
  const GwVariablesSpec *variables = format->description->variables;

  if (g_strv_contains (HOLD_ANYTHING, kind->element))
    return;

  for (guint i = 1; i < format->kinds->len; i++)
    {
      const GwKindSpec *child = format->kinds->pdata[i];
      g_autofree char *text = write_element (format, child, NULL, NULL, "");

      if (gw_kind_holds (kind, child))
        check_child_limit (format, kind, text);
      else if (kind->role != GW_ROLE_ROOT || variables == NULL ||
               !g_str_equal (child->element, variables->container))
        expect (format, FALSE, kind, NULL, NULL, text);
    }

  expect (format, FALSE, kind, NULL, NULL, "<unheard-of/>");
  expect (format, TRUE, kind, NULL, NULL,
          "<gw:note gw:x='1' gw:y='2'>Why?</gw:note><other:thing a='b'>c<d/></other:thing>"
          "<half-made gw:off='true' a=''><b/></half-made>");
}

static void
check_variables (const Format *format)
{
  const GwVariablesSpec *spec = format->description->variables;

  for (GwType type = GW_TYPE_BOOLEAN; spec != NULL && type <= GW_TYPE_DATA; type++)
    {
      g_autofree char *content =
          g_strdup_printf ("<%s><%s %s='a' %s='1' %s='b c' %s='%s'/></%s>", spec->container,
                           spec->element, spec->name, spec->value, spec->choices, spec->type,
                           gw_type_get_name (type), spec->container);

      expect (format, type != GW_TYPE_DATA, format->kinds->pdata[0], NULL, NULL, content);
    }
}

static gboolean
has_element (gconstpointer kind, gconstpointer element)
{
  return g_str_equal (((const GwKindSpec *) kind)->element, element);
}

static void
list_kinds (Format *format, GwDocument *blank)
{
  const GwDescription *description = format->description;
  g_autoptr (GPtrArray) all =
      format->is_closed ? g_ptr_array_new () : gw_described_list_kinds (description, blank);

  for (const GwKindSpec *kind = description->kinds + 1; kind->element != NULL; kind++)
    g_ptr_array_add (all, (gpointer) kind);

  g_ptr_array_add (format->kinds, (gpointer) description->kinds);
  for (guint i = 0; i < format->kinds->len; i++)
    for (guint j = 0; j < all->len; j++)
      if (gw_kind_holds (format->kinds->pdata[i], all->pdata[j]) &&
          !g_hash_table_contains (format->parents, all->pdata[j]))
        {
          g_hash_table_insert (format->parents, all->pdata[j], format->kinds->pdata[i]);
          g_ptr_array_add (format->kinds, all->pdata[j]);
        }
}

static char *
declare_namespaces (GwDocument *blank)
{
  const char *own = gw_node_get (gw_document_get_root (blank), "xmlns");

  return g_strdup_printf (" xmlns='%s' xmlns:gw='" GW_NAMESPACE "' xmlns:other='urn:other'",
                          own != NULL ? own : "");
}

/* The one that accepts a new file. */
static GwSchema *
find_schema (const GwDescription *description)
{
  g_auto (GStrv) names = gw_schema_list ();
  GwSchema *found = NULL;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GwSchema) schema = gw_schema_load (names[i]);

      if (!gw_schema_accepts (schema, description->blank))
        continue;
      g_assert_null (found);
      found = g_steal_pointer (&schema);
    }
  g_assert_nonnull (found);
  return found;
}

static void
check_format (GwContext *context, const GwDescription *description)
{
  g_autofree char *name = g_strconcat ("blank", description->suffix, NULL);
  GwDocument *blank = gw_test_open (context, name, description->blank);
  g_autoptr (GwSchema) schema = find_schema (description);
  g_autofree char *namespaces = declare_namespaces (blank);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  g_autoptr (GHashTable) parents = g_hash_table_new (NULL, NULL);
  g_auto (GStrv) elements = gw_schema_list_words (schema, "element");
  g_auto (GStrv) attributes = gw_schema_list_words (schema, "attribute");
  g_auto (GStrv) values = gw_schema_list_words (schema, "value");
  Format format = { description, schema, description->source == NULL, namespaces, kinds, parents,
                    attributes,  values };

  list_kinds (&format, blank);
  g_test_message ("%s: %u kinds", description->suffix, kinds->len);
  g_assert_cmpuint (kinds->len, >, 1);
  for (guint i = 0; i < kinds->len; i++)
    {
      check_attributes (&format, kinds->pdata[i]);
      check_children (&format, kinds->pdata[i]);
    }
  for (guint i = 0; elements[i] != NULL; i++)
    if (!g_ptr_array_find_with_equal_func (kinds, elements[i], has_element, NULL))
      g_test_fail_printf ("nothing describes <%s> of %s", elements[i], description->suffix);
  check_variables (&format);

  if (description->version > 0)
    {
      g_autofree char *newest = g_strdup_printf ("%u", description->version);
      g_autofree char *newer = g_strdup_printf ("%u", description->version + 1);

      expect (&format, TRUE, description->kinds, "version", newest, "");
      expect (&format, FALSE, description->kinds, "version", newer, "");
    }
}

static void
test_descriptions (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  const GPtrArray *descriptions = gw_context_get_descriptions (context);

  g_assert_cmpuint (descriptions->len, >, 0);
  for (guint i = 0; i < descriptions->len; i++)
    if (!((const GwDescription *) descriptions->pdata[i])->plain_text)
      check_format (context, descriptions->pdata[i]);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/schemas/descriptions", test_descriptions);
  return g_test_run ();
}
