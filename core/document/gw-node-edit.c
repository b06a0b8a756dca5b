/* Edits, spelt and indented so that the file reads as if its author had typed them. */

#include "document/gw-document-private.h"

#include <string.h>

#define OWN_PREFIX "gw:"

static GwSpan
keep_string (GwDocument *document, GString *string)
{
  GwSpan span = gw_document_keep (document, string->str, string->len);

  g_string_free (string, TRUE);
  return span;
}

static GString *
string_from_span (GwSpan span)
{
  return g_string_new_len (span.start, span.length);
}

/* `text` without what XML 1.0 cannot hold. */
static char *
make_storable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *kept = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (letter >= ' ' ? letter != 0xfffe && letter != 0xffff
                        : strchr ("\t\n\r", (int) letter) != NULL)
        g_string_append_unichar (kept, letter);
    }
  return g_string_free (kept, FALSE);
}

/* Attributes have a NULL `newline`: a parser would turn their raw line ends and tabs into spaces.
 */
static void
append_escaped (GString *out, const char *text, const char *newline)
{
  for (; *text != '\0'; text++)
    if (*text == '&')
      g_string_append (out, "&amp;");
    else if (*text == '<')
      g_string_append (out, "&lt;");
    else if (*text == '>')
      g_string_append (out, "&gt;");
    else if (*text == '"')
      g_string_append (out, "&quot;");
    else if (*text == '\r' || (newline == NULL && (*text == '\n' || *text == '\t')))
      g_string_append_printf (out, "&#%d;", *text);
    else if (*text == '\n')
      g_string_append (out, newline);
    else
      g_string_append_c (out, *text);
}

static void
declare_prefix_of (GwDocument *document, const char *name)
{
  if (g_str_has_prefix (name, OWN_PREFIX))
    gw_node_set (document->root, "xmlns:gw", GW_NAMESPACE);
}

/* An `old` attribute keeps the space before it and its prefix. */
static GwAttribute
spell_attribute (GwDocument *document, const GwAttribute *old, const char *name, const char *value)
{
  GString *spelling = g_string_new (NULL);

  if (old != NULL)
    g_string_append_len (spelling, old->spelling.start, strcspn (old->spelling.start, "\"'"));
  else
    g_string_append_printf (spelling, " %s=", name);
  g_string_append_c (spelling, '"');
  append_escaped (spelling, value, NULL);
  g_string_append_c (spelling, '"');

  return (GwAttribute){
    .name = g_string_chunk_insert_const (document->strings, name),
    .value = g_string_chunk_insert (document->strings, value),
    .spelling = keep_string (document, spelling),
  };
}

/* Whether `order` lists `name`, and `other` after it. */
static gboolean
precedes (const char *name, const char *other, const char *const *order)
{
  while (order != NULL && *order != NULL)
    if (g_str_equal (*order++, name))
      return g_strv_contains (order, other);
  return FALSE;
}

static void
set_attribute (GwNode *node, const char *name, const char *value, const char *const *order)
{
  GwContent content = node->content;
  GwAttribute *attributes = gw_document_make_attributes (node->document, content.n_attributes + 1);
  gboolean is_unplaced = value != NULL && gw_node_get (node, name) == NULL;
  guint count = 0;

  for (guint i = 0; i < content.n_attributes; i++)
    {
      const GwAttribute *old = &content.attributes[i];

      if (is_unplaced && precedes (name, old->name, order))
        {
          attributes[count++] = spell_attribute (node->document, NULL, name, value);
          is_unplaced = FALSE;
        }
      if (!g_str_equal (old->name, name))
        attributes[count++] = *old;
      else if (value != NULL)
        attributes[count++] = spell_attribute (node->document, old, name, value);
    }
  if (is_unplaced)
    attributes[count++] = spell_attribute (node->document, NULL, name, value);

  content.attributes = attributes;
  content.n_attributes = count;
  gw_node_apply_content (node, &content);
}

static void
set_text (GwNode *node, const char *text)
{
  GwContent content = node->content;
  GString *tail = g_string_new (NULL);

  append_escaped (tail, text != NULL ? text : "", node->document->newline);
  content.tail = keep_string (node->document, tail);
  content.text = text != NULL && !gw_span_is_blank (content.tail)
                     ? g_string_chunk_insert (node->document->strings, text)
                     : NULL;
  content.text_is_tail = FALSE;
  content.self_closed = TRUE;
  gw_node_apply_content (node, &content);
}

void
gw_node_set_in_order (GwNode *node, const char *name, const char *value, const char *const *order)
{
  if (gw_document_is_text (node->document))
    {
      g_return_if_fail (node == node->document->root && name == NULL);
      gw_text_set (node->document, value);
      return;
    }

  g_autofree char *storable = value != NULL ? make_storable (value) : NULL;
  const char *old = gw_node_get (node, name);

  if (g_strcmp0 (old, storable) == 0)
    return;
  if (name == NULL)
    {
      set_text (node, storable);
      return;
    }

  if (old == NULL)
    declare_prefix_of (node->document, name);
  set_attribute (node, name, storable, order);
}

void
gw_node_set (GwNode *node, const char *name, const char *value)
{
  gw_node_set_in_order (node, name, value, NULL);
}

void
gw_node_set_number (GwNode *node, const char *name, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  gw_node_set (node, name, gw_format_number (text, value));
}

static void
name_content (GwDocument *document, GwContent *content, const char *name)
{
  const char *root_tag = document->root->content.tag;
  const char *colon = strchr (root_tag, ':');
  int prefix_length = colon != NULL && strchr (name, ':') == NULL ? colon + 1 - root_tag : 0;
  g_autofree char *tag = g_strdup_printf ("%.*s%s", prefix_length, root_tag, name);

  content->name = g_string_chunk_insert_const (document->strings, name);
  content->tag = g_string_chunk_insert_const (document->strings, tag);
}

void
gw_node_rename (GwNode *node, const char *name)
{
  GwContent content;

  if (gw_node_is (node, name))
    return;
  declare_prefix_of (node->document, name);
  content = node->content;
  name_content (node->document, &content, name);
  gw_node_apply_content (node, &content);
}

static void
set_lead (GwNode *node, GwSpan lead)
{
  GwContent content = node->content;

  content.lead = lead;
  gw_node_apply_content (node, &content);
}

static void
set_tail (GwNode *node, GwSpan tail)
{
  GwContent content = node->content;

  content.text = gw_node_get (node, NULL);
  content.text_is_tail = FALSE;
  content.tail = tail;
  content.self_closed = TRUE;
  gw_node_apply_content (node, &content);
}

/* A line end, and the indentation of `node` and of `extra` more. */
static GwSpan
start_line (const GwNode *node, GwSpan extra)
{
  GwSpan indent = gw_span_get_indent (node->content.lead);
  GString *line = g_string_new (node->document->newline);

  g_string_append_len (line, indent.start, indent.length);
  return keep_string (node->document, g_string_append_len (line, extra.start, extra.length));
}

static GwSpan
get_indent_step (const GwDocument *document)
{
  const GwNode *sample = document->root->first_child;

  if (sample != NULL && gw_span_get_indent (sample->content.lead).length > 0)
    return gw_span_get_indent (sample->content.lead);
  /* Tiled indents by one space, and its formats say that they are its own. */
  if (gw_node_get (document->root, "tilewidth") != NULL || gw_node_is (document->root, "template"))
    return (GwSpan){ " ", 1 };
  return (GwSpan){ "  ", 2 };
}

/* Readies `parent` for another child, and returns that child's lead. */
static GwSpan
make_room (GwNode *parent)
{
  const GwNode *sibling = parent->last_child;

  if (sibling != NULL && gw_span_get_indent (sibling->content.lead).start != NULL)
    return start_line (sibling, (GwSpan){ "", 0 });
  if (sibling == NULL && parent->content.tail.length == 0)
    set_tail (parent, start_line (parent, (GwSpan){ "", 0 }));
  return start_line (parent, get_indent_step (parent->document));
}

GwNode *
gw_node_add (GwNode *parent, const char *name, GwNode *before)
{
  GwNode *node;

  g_return_val_if_fail (before == NULL || before->parent == parent, NULL);

  declare_prefix_of (parent->document, name);
  node = gw_document_make_node (parent->document);
  name_content (parent->document, &node->content, name);
  node->content.self_closed = TRUE;
  node->content.lead = make_room (parent);
  gw_node_apply_place (node, parent, before);
  return node;
}

static GwSpan
trim_end (GwSpan span)
{
  while (span.length > 0 && g_ascii_isspace (span.start[span.length - 1]))
    span.length--;
  return span;
}

static GwSpan
join (GwDocument *document, GwSpan first, GwSpan second)
{
  return keep_string (document,
                      g_string_append_len (string_from_span (first), second.start, second.length));
}

void
gw_node_remove (GwNode *node)
{
  GwNode *parent = node->parent;
  GwSpan comments = trim_end (node->content.lead);

  g_return_if_fail (parent != NULL);

  if (comments.length > 0 && node->next != NULL)
    set_lead (node->next, join (node->document, comments, node->next->content.lead));
  else if (comments.length > 0)
    set_tail (parent, join (node->document, comments, parent->content.tail));

  gw_node_apply_place (node, NULL, NULL);
  if (parent->first_child == NULL && gw_span_is_blank (parent->content.tail))
    set_tail (parent, (GwSpan){ "", 0 });
}

/* `span` with the indentation at its end changed to that of `model` and `extra` more. */
static GwSpan
reindent (GwSpan span, const GwNode *model, GwSpan extra)
{
  GwSpan old = gw_span_get_indent (span);

  if (old.start == NULL)
    return span;
  span.length -= old.length;
  return join (model->document, span, gw_span_get_indent (start_line (model, extra)));
}

static void
reindent_children (GwNode *node, GwSpan step)
{
  if (node->first_child == NULL)
    return;

  for (GwNode *child = node->first_child; child != NULL; child = child->next)
    {
      set_lead (child, reindent (child->content.lead, node, step));
      reindent_children (child, step);
    }
  set_tail (node, reindent (node->content.tail, node, (GwSpan){ "", 0 }));
}

/* Declares on `node` the prefixes that it may lose by leaving its ancestors. */
static void
carry_prefixes (GwNode *node, const GwNode *from)
{
  for (; from != NULL; from = from->parent)
    for (guint i = 0; i < from->content.n_attributes; i++)
      {
        const GwAttribute *attribute = &from->content.attributes[i];

        if (g_str_has_prefix (attribute->name, "xmlns:") &&
            gw_node_get (node, attribute->name) == NULL &&
            g_strcmp0 (gw_node_get (node->document->root, attribute->name), attribute->value) != 0)
          gw_node_set (node, attribute->name, attribute->value);
      }
}

void
gw_node_move (GwNode *node, GwNode *parent, GwNode *before)
{
  GwNode *old_parent = node->parent;

  g_return_if_fail (!gw_node_is_within (parent, node));
  g_return_if_fail (before == NULL || before->parent == parent);

  if (before == node || (parent == old_parent && before == node->next))
    return;

  gw_node_remove (node);
  set_lead (node, make_room (parent));
  gw_node_apply_place (node, parent, before);
  if (parent != old_parent)
    {
      carry_prefixes (node, old_parent);
      reindent_children (node, get_indent_step (node->document));
    }
}

/* An element in a foreign default namespace goes by "{uri}name", which is no tag. */
static const char *
get_writable_name (const GwNode *node)
{
  return node->content.name[0] == '{' ? node->content.tag : node->content.name;
}

/* `outermost` is the copy's top, so that copying a node into itself ends. */
static void
copy_into (GwNode *copy, const GwNode *source, const GwNode *outermost)
{
  const GwCells *cells = NULL;

  for (guint i = 0; i < source->content.n_attributes; i++)
    gw_node_set (copy, source->content.attributes[i].name, source->content.attributes[i].value);

  if (source->first_child == NULL && (gw_node_is (source, "data") || gw_node_is (source, "chunk")))
    cells = gw_node_get_cells ((GwNode *) source, NULL);
  if (cells != NULL)
    gw_node_init_cells (copy, cells->width, cells->height, cells->gids);
  else if (source->first_child == NULL)
    gw_node_set (copy, NULL, gw_node_get (source, NULL));

  for (const GwNode *child = source->first_child; child != NULL; child = child->next)
    if (child != outermost)
      copy_into (gw_node_add (copy, get_writable_name (child), NULL), child, outermost);
}

GwNode *
gw_node_add_copy (GwNode *parent, const GwNode *source, GwNode *before)
{
  GwNode *copy = gw_node_add (parent, get_writable_name (source), before);

  copy_into (copy, source, copy);
  carry_prefixes (copy, source->parent);
  return copy;
}
