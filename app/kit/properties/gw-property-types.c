#include "kit/properties/gw-property-types.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>
#include <string.h>

#define SUFFIX ".tiled-project"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct GwPropertyTypes
{
  GwDocument *document;
  GPtrArray *types;
};

typedef struct
{
  const char *path;
  GArray *open_lines; /* where each unfinished JSON object began */
  GHashTable *lines;  /* the same for each finished JsonObject */
  guint error_line;
} Reader;

static void
property_type_free (gpointer data)
{
  GwPropertyType *type = data;

  g_free (type->name);
  g_strfreev (type->uses);
  g_strfreev (type->values);
  g_free (type);
}

void
gw_property_types_free (GwPropertyTypes *types)
{
  g_ptr_array_unref (types->types);
  g_clear_pointer (&types->document, gw_document_free);
  g_free (types);
}

/* Of several, the first by name. */
static char *
find_in_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  char *found = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *lower = g_ascii_strdown (name, -1);
      /* macOS leaves a "._NAME" beside each file that it copies. */
      if (!g_str_has_suffix (lower, SUFFIX) || g_str_has_prefix (name, "._"))
        continue;

      g_autofree char *path = g_build_filename (folder, name, NULL);
      if (g_file_test (path, G_FILE_TEST_IS_REGULAR) && (found == NULL || strcmp (path, found) < 0))
        {
          g_free (found);
          found = g_steal_pointer (&path);
        }
    }
  return found;
}

static char *
find_project (const char *start)
{
  g_autofree char *folder = g_canonicalize_filename (start, NULL);

  for (;;)
    {
      char *found = find_in_folder (folder);
      g_autofree char *parent = g_path_get_dirname (folder);

      if (found != NULL || g_str_equal (parent, folder))
        return found;
      g_free (folder);
      folder = g_steal_pointer (&parent);
    }
}

/* The parser recurses without limit, and takes comments and single quotes, which could hide
 * brackets from this count. */
static gboolean
check_text (const char *path, const char *text, gsize length, GError **error)
{
  const char *end = NULL;
  gboolean valid = g_utf8_validate_len (text, length, &end);
  gboolean quoted = FALSE;
  guint line = 1;
  int depth = 0;

  for (const char *c = text; c < end; c++)
    {
      if (*c == '\n')
        line++;
      else if (*c == '"')
        quoted = !quoted;
      else if (quoted)
        c += *c == '\\' ? 1 : 0;
      else if (strchr ("'/#", *c) != NULL)
        return gw_set_file_error (error, GW_ERROR_INVALID, path, line,
                                  _ ("JSON has no “%c” outside double quotes"), *c);
      else if (*c == ']' || *c == '}')
        depth--;
      else if ((*c == '[' || *c == '{') && ++depth > GW_TILED_PROJECT_MAX_DEPTH)
        return gw_set_file_error (error, GW_ERROR_INVALID, path, line,
                                  _ ("brackets are nested more than %d deep"),
                                  GW_TILED_PROJECT_MAX_DEPTH);
    }
  return valid ||
         gw_set_file_error (error, GW_ERROR_INVALID, path, line, _ ("the text is not UTF-8"));
}

static void
on_object_start (JsonParser *parser, Reader *reader)
{
  guint line = json_parser_get_current_line (parser);

  g_array_append_val (reader->open_lines, line);
}

static void
on_object_end (JsonParser *parser, JsonObject *object, Reader *reader)
{
  guint last = reader->open_lines->len - 1;

  g_hash_table_insert (reader->lines, object,
                       GUINT_TO_POINTER (g_array_index (reader->open_lines, guint, last)));
  g_array_set_size (reader->open_lines, last);
}

static void
on_parse_error (JsonParser *parser, gpointer error, Reader *reader)
{
  reader->error_line = json_parser_get_current_line (parser);
}

static JsonNode *
parse (Reader *reader, GBytes *bytes, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  gsize length = g_bytes_get_size (bytes);
  const char *text = length > 0 ? g_bytes_get_data (bytes, NULL) : "";
  gsize mark = strlen (BYTE_ORDER_MARK);

  if (length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0)
    {
      text += mark;
      length -= mark;
    }
  if (!check_text (reader->path, text, length, error))
    return NULL;

  g_signal_connect (parser, "object-start", G_CALLBACK (on_object_start), reader);
  g_signal_connect (parser, "object-end", G_CALLBACK (on_object_end), reader);
  g_signal_connect (parser, "error", G_CALLBACK (on_parse_error), reader);
  if (!json_parser_load_from_data (parser, text, (gssize) length, &cause))
    {
      /* The message starts with a place of its own. */
      const char *after_place = strstr (cause->message, ": ");

      gw_set_file_error (error, GW_ERROR_INVALID, reader->path, reader->error_line, "%s",
                         after_place != NULL ? after_place + 2 : cause->message);
      return NULL;
    }

  JsonNode *root = json_parser_get_root (parser);
  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    return json_node_ref (root);
  gw_set_file_error (error, GW_ERROR_INVALID, reader->path, 1, _ ("this is not a Tiled project"));
  return NULL;
}

static gboolean
refuse (Reader *reader, JsonObject *object, const char *key, const char *wanted, GError **error)
{
  return gw_set_file_error (error, GW_ERROR_INVALID, reader->path,
                            GPOINTER_TO_UINT (g_hash_table_lookup (reader->lines, object)),
                            /* Translators: “name” should be a text */
                            _ ("“%s” should be %s"), key, wanted);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

static const char *
get_text (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);

  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

/* Adds the JsonObjects or the strings of a list, which may be absent, to `items`. */
static gboolean
read_list (Reader *reader,
           JsonObject *object,
           const char *key,
           GType type,
           GPtrArray *items,
           GError **error)
{
  const char *wanted = type == G_TYPE_STRING ? _ ("a list of texts") : _ ("a list of objects");
  JsonNode *node = json_object_get_member (object, key);

  if (node == NULL)
    return TRUE;
  if (!JSON_NODE_HOLDS_ARRAY (node))
    return refuse (reader, object, key, wanted, error);

  for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
    {
      JsonNode *item = json_array_get_element (json_node_get_array (node), i);

      if (!holds (item, type))
        return refuse (reader, object, key, wanted, error);
      g_ptr_array_add (items, type == G_TYPE_STRING ? (gpointer) json_node_get_string (item)
                                                    : (gpointer) json_node_get_object (item));
    }
  return TRUE;
}

static GStrv
read_texts (Reader *reader, JsonObject *object, const char *key, GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  if (!read_list (reader, object, key, G_TYPE_STRING, texts, error))
    return NULL;
  g_ptr_array_add (texts, NULL);
  return g_strdupv ((GStrv) texts->pdata);
}

static void
add_inner_default (JsonObject *object, const char *name, JsonNode *value, gpointer data);

static void
set_default (GwNode *property, JsonNode *value)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (holds (value, JSON_TYPE_OBJECT))
    json_object_foreach_member (json_node_get_object (value), add_inner_default,
                                gw_node_add (property, "properties", NULL));
  else if (holds (value, JSON_TYPE_ARRAY))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (value)); i++)
      gw_node_add (property, "item", NULL);
  else if (holds (value, G_TYPE_STRING))
    gw_node_set (property, "value", json_node_get_string (value));
  else if (holds (value, G_TYPE_BOOLEAN))
    gw_node_set (property, "value", json_node_get_boolean (value) ? "true" : "false");
  else if (holds (value, G_TYPE_INT64) || holds (value, G_TYPE_DOUBLE))
    gw_node_set (property, "value", gw_format_number (number, json_node_get_double (value)));
}

static void
add_inner_default (JsonObject *object, const char *name, JsonNode *value, gpointer data)
{
  GwNode *property = gw_node_add (data, "property", NULL);

  gw_node_set (property, "name", name);
  gw_node_set (property, GW_PROPERTY_UNTYPED, "1");
  set_default (property, value);
}

static gboolean
read_class (Reader *reader, JsonObject *object, GwPropertyType *type, GError **error)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  GwNode *properties = gw_node_add (type->members, "properties", NULL);

  if (!read_list (reader, object, "members", JSON_TYPE_OBJECT, members, error))
    return FALSE;

  for (guint i = 0; i < members->len; i++)
    {
      JsonObject *member = members->pdata[i];
      if (get_text (member, "name") == NULL)
        return refuse (reader, member, "name", _ ("a text"), error);

      GwNode *property = gw_node_add (properties, "property", NULL);
      gw_node_set (property, "name", get_text (member, "name"));
      gw_node_set (property, "type", get_text (member, "type"));
      gw_node_set (property, "propertytype", get_text (member, "propertyType"));
      set_default (property, json_object_get_member (member, "value"));
    }

  /* Tiled 1.8 had classes only for properties, and wrote no uses. */
  if (!json_object_has_member (object, "useAs"))
    return TRUE;
  g_strfreev (type->uses);
  type->uses = read_texts (reader, object, "useAs", error);
  return type->uses != NULL;
}

static gboolean
read_type (Reader *reader, JsonObject *object, GwPropertyTypes *types, GError **error)
{
  const char *kind = get_text (object, "type");
  gboolean is_class = g_strcmp0 (kind, "class") == 0;
  JsonNode *flags = json_object_get_member (object, "valuesAsFlags");

  if (get_text (object, "name") == NULL)
    return refuse (reader, object, "name", _ ("a text"), error);
  /* A kind from a later Tiled: its properties are shown by their plain types. */
  if (!is_class && kind != NULL && !g_str_equal (kind, "enum"))
    return TRUE;

  GwPropertyType *type = g_new0 (GwPropertyType, 1);
  g_ptr_array_add (types->types, type);
  type->name = g_strdup (get_text (object, "name"));
  type->uses = g_strsplit ("property", " ", -1);
  if (is_class)
    {
      type->members = gw_node_add (gw_document_get_root (types->document), "class", NULL);
      return read_class (reader, object, type, error);
    }

  /* A guess at either would write values that the game cannot read. */
  const char *storage = get_text (object, "storageType");

  type->as_number = g_strcmp0 (storage, "int") == 0;
  if (json_object_has_member (object, "storageType") && !type->as_number &&
      g_strcmp0 (storage, "string") != 0)
    return refuse (reader, object, "storageType", _ ("“string” or “int”"), error);
  if (flags != NULL && !holds (flags, G_TYPE_BOOLEAN))
    return refuse (reader, object, "valuesAsFlags", _ ("true or false"), error);

  type->as_flags = flags != NULL && json_node_get_boolean (flags);
  type->values = read_texts (reader, object, "values", error);
  return type->values != NULL;
}

static gboolean
read_project (GwContext *context, const char *path, GwPropertyTypes *types, GError **error)
{
  g_autoptr (GBytes) bytes = gw_context_read (context, path, error);
  g_autoptr (GArray) open_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) lines = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  Reader reader = { path, open_lines, lines };

  if (bytes == NULL)
    return FALSE;
  if (g_bytes_get_size (bytes) > (gsize) GW_TILED_PROJECT_MAX_BYTES)
    return gw_set_file_error (error, GW_ERROR_INVALID, path, 0,
                              _ ("the file is larger than %d MiB"),
                              GW_TILED_PROJECT_MAX_BYTES / (1024 * 1024));

  g_autoptr (JsonNode) root = parse (&reader, bytes, error);
  if (root == NULL || !read_list (&reader, json_node_get_object (root), "propertyTypes",
                                  JSON_TYPE_OBJECT, objects, error))
    return FALSE;

  types->document = gw_document_parse_text (context, path, "<types/>", error);
  for (guint i = 0; types->document != NULL && i < objects->len; i++)
    if (!read_type (&reader, objects->pdata[i], types, error))
      return FALSE;
  return types->document != NULL;
}

GwPropertyTypes *
gw_property_types_load (GwContext *context, const char *folder, GError **error)
{
  g_autoptr (GwPropertyTypes) types = g_new0 (GwPropertyTypes, 1);
  g_autofree char *path = find_project (folder);

  types->types = g_ptr_array_new_with_free_func (property_type_free);
  if (path != NULL && !read_project (context, path, types, error))
    return NULL;
  return g_steal_pointer (&types);
}

static gboolean
has_use (const GwPropertyType *type, const char *use)
{
  return g_strv_contains ((const char *const *) type->uses, use);
}

const GwPropertyType *
gw_property_types_find (const GwPropertyTypes *types, const char *name, const char *use)
{
  for (guint i = 0; types != NULL && name != NULL && i < types->types->len; i++)
    {
      const GwPropertyType *type = types->types->pdata[i];

      if (g_str_equal (type->name, name) && has_use (type, use))
        return type;
    }
  return NULL;
}

GPtrArray *
gw_property_types_list (const GwPropertyTypes *types, const char *use)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; types != NULL && i < types->types->len; i++)
    if (has_use (types->types->pdata[i], use))
      g_ptr_array_add (list, types->types->pdata[i]);
  return list;
}
