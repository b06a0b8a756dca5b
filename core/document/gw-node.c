/* Reading a document's tree. */

#include "document/gw-document-private.h"

#include <gridwit/description.h>
#include <string.h>

GwDocument *
gw_node_get_document (const GwNode *node)
{
  return node->document;
}

const char *
gw_node_get_name (const GwNode *node)
{
  return node->content.name;
}

gboolean
gw_node_is (const GwNode *node, const char *name)
{
  return node != NULL && g_str_equal (node->content.name, name);
}

guint
gw_node_get_line (const GwNode *node)
{
  guint source_line = (node->original != NULL ? node->original : node)->source_line;

  if (source_line != 0)
    return source_line;
  if (node->document->lines_are_stale)
    gw_document_renumber (node->document);
  return node->line;
}

gboolean
gw_node_is_within (const GwNode *node, const GwNode *ancestor)
{
  while (node != NULL && node != ancestor)
    node = node->parent;
  return node != NULL;
}

gboolean
gw_node_is_attached (const GwNode *node)
{
  return gw_node_is_within (node, node->document->root);
}

GwNode *
gw_node_get_parent (const GwNode *node)
{
  return node->parent;
}

GwNode *
gw_node_get_previous (const GwNode *node)
{
  return node->previous;
}

static GwNode *
skip_to (GwNode *node, const char *name)
{
  while (node != NULL && name != NULL && !gw_node_is (node, name))
    node = node->next;
  return node;
}

GwNode *
gw_node_get_child (const GwNode *node, const char *name)
{
  return node != NULL ? skip_to (node->first_child, name) : NULL;
}

GwNode *
gw_node_get_next (const GwNode *node, const char *name)
{
  return skip_to (node->next, name);
}

GwNode *
gw_node_get_following (const GwNode *node, const GwNode *top)
{
  if (node->first_child != NULL)
    return node->first_child;
  for (; node != top && node != NULL; node = node->parent)
    if (node->next != NULL)
      return node->next;
  return NULL;
}

void
gw_node_link (GwNode *node, GwNode *parent, GwNode *before)
{
  if (node->parent != NULL)
    {
      *(node->previous != NULL ? &node->previous->next : &node->parent->first_child) = node->next;
      *(node->next != NULL ? &node->next->previous : &node->parent->last_child) = node->previous;
    }

  node->parent = parent;
  node->next = before;
  node->previous = NULL;
  if (parent == NULL)
    return;

  node->previous = before != NULL ? before->previous : parent->last_child;
  *(node->previous != NULL ? &node->previous->next : &parent->first_child) = node;
  *(before != NULL ? &before->previous : &parent->last_child) = node;
}

static const char *
get_text (GwNode *node)
{
  GwContent *content = &node->content;

  if (content->text == NULL && content->text_is_tail)
    {
      g_autoptr (GString) text = g_string_sized_new (content->tail.length);
      const char *tail = content->tail.start;

      for (gsize i = 0; i < content->tail.length; i++)
        if (tail[i] != '\r')
          g_string_append_c (text, tail[i]);
        else if (tail[i + 1] != '\n')
          g_string_append_c (text, '\n');
      content->text = gw_document_keep (node->document, text->str, text->len).start;
    }
  return content->text;
}

const char *
gw_node_get (const GwNode *node, const char *name)
{
  if (node == NULL)
    return NULL;
  if (name == NULL)
    return get_text ((GwNode *) node);

  for (guint i = 0; i < node->content.n_attributes; i++)
    if (g_str_equal (node->content.attributes[i].name, name))
      return node->content.attributes[i].value;
  return NULL;
}

double
gw_node_get_number (const GwNode *node, const char *name, double fallback)
{
  const char *text = gw_node_get (node, name);
  double number;

  return text != NULL && gw_parse_number (text, &number) ? number : fallback;
}

guint
gw_node_get_n_attributes (const GwNode *node)
{
  return node->content.n_attributes;
}

const char *
gw_node_get_attribute_name (const GwNode *node, guint index)
{
  return node->content.attributes[index].name;
}

gboolean
gw_node_set_error (const GwNode *node, GError **error, GwErrorCode code, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return gw_set_file_error (error, code, node->document->path, gw_node_get_line (node), "%s",
                            message);
}

/* An id with a slash would read as a path. */
static const char *
get_anchor (const GwNode *node)
{
  const char *id = gw_node_get (node, "id");

  return id != NULL && *id != '\0' && strchr (id, '/') == NULL ? id : NULL;
}

/* Children as addresses count them: notes come last, so that an export, which has none, gives all
 * other nodes the same addresses. `child` is NULL for the first. */
static GwNode *
get_next_counted (const GwNode *parent, const GwNode *child)
{
  GwNode *next = child != NULL ? child->next : parent->first_child;

  if (child != NULL && gw_node_is (child, GW_NOTE_ELEMENT))
    return gw_node_get_next (child, GW_NOTE_ELEMENT);
  while (next != NULL && gw_node_is (next, GW_NOTE_ELEMENT))
    next = next->next;
  return next != NULL ? next : gw_node_get_child (parent, GW_NOTE_ELEMENT);
}

static void
append_address (const GwNode *node, GString *address)
{
  guint position = 0;

  if (get_anchor (node) != NULL)
    g_string_append (address, get_anchor (node));
  else if (node->parent != NULL)
    {
      for (const GwNode *sibling = get_next_counted (node->parent, NULL); sibling != node;
           sibling = get_next_counted (node->parent, sibling))
        position++;
      append_address (node->parent, address);
      g_string_append_printf (address, "/%u", position);
    }
}

char *
gw_node_get_address (const GwNode *node)
{
  GString *address = g_string_new (NULL);

  append_address (node, address);
  return g_string_free (address, FALSE);
}

GHashTable *
gw_document_list_addresses (const GwDocument *document)
{
  GHashTable *addresses = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  g_hash_table_insert (addresses, document->root, gw_node_get_address (document->root));
  for (GwNode *node = document->root; node != NULL;
       node = gw_node_get_following (node, document->root))
    {
      const char *own = g_hash_table_lookup (addresses, node);
      guint position = 0;

      for (GwNode *child = get_next_counted (node, NULL); child != NULL;
           child = get_next_counted (node, child), position++)
        g_hash_table_insert (addresses, child,
                             get_anchor (child) != NULL ? g_strdup (get_anchor (child))
                                                        : g_strdup_printf ("%s/%u", own, position));
    }
  return addresses;
}

GwNode *
gw_document_find_address (const GwDocument *document, const char *address)
{
  g_auto (GStrv) steps = g_strsplit (address, "/", -1);
  GwNode *node = document->root;

  if (steps[0] == NULL)
    return node;
  while (node != NULL && *steps[0] != '\0' && g_strcmp0 (get_anchor (node), steps[0]) != 0)
    node = gw_node_get_following (node, document->root);

  for (guint i = 1; node != NULL && steps[i] != NULL; i++)
    {
      guint64 position;

      if (!g_ascii_string_to_unsigned (steps[i], 10, 0, G_MAXUINT, &position, NULL))
        return NULL;
      for (node = get_next_counted (node, NULL); node != NULL && position > 0; position--)
        node = get_next_counted (node->parent, node);
    }
  return node;
}

gboolean
gw_node_is_tile_data (const GwNode *node)
{
  return gw_node_is (node, "chunk")
             ? gw_node_is_tile_data (node->parent)
             : gw_node_is (node, "data") && gw_node_is (node->parent, "layer");
}
