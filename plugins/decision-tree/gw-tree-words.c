#include "gw-tree-words.h"

#include <gridwit/description.h>
#include <gridwit/expr.h>

#define FULL_WIDTH_COMMA 0xff0c
#define IDEOGRAPHIC_COMMA 0x3001
/* Each is followed in Unicode by the quote that closes it. */
#define CURLY_QUOTE 0x2018
#define CURLY_DOUBLE_QUOTE 0x201c

gboolean
gw_tree_is_node (const GwNode *element)
{
  const GwDescription *description = gw_document_get_description (gw_node_get_document (element));

  return gw_description_find_kind (description, element) != NULL &&
         !gw_node_is (element, GW_NOTE_ELEMENT);
}

static gboolean
is_comma (gunichar c)
{
  return c == ',' || c == FULL_WIDTH_COMMA || c == IDEOGRAPHIC_COMMA;
}

/* The quote that closes a text which opens with `c`, or 0. */
static gunichar
get_closing_quote (gunichar c)
{
  if (c == CURLY_QUOTE || c == CURLY_DOUBLE_QUOTE)
    return c + 1;
  return c == '\'' || c == '"' ? c : 0;
}

/* These read the answer at `start`, and return where it ends; the first NULL if it is not quoted.
 */

static const char *
read_quoted (const char *start, GwTreeAnswer *answer)
{
  gunichar quote = get_closing_quote (g_utf8_get_char (start));
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *p = g_utf8_next_char (start); quote != 0 && *p != '\0'; p = g_utf8_next_char (p))
    {
      if (g_utf8_get_char (p) == quote)
        {
          p = g_utf8_next_char (p);
          if (g_utf8_get_char (p) != quote)
            {
              answer->text = g_strdup (text->str);
              return p;
            }
        }
      g_string_append_unichar (text, g_utf8_get_char (p));
    }
  return NULL;
}

static const char *
read_bare (const char *start, GwTreeAnswer *answer)
{
  const char *end = start;

  for (const char *p = start; *p != '\0' && !is_comma (g_utf8_get_char (p));
       p = g_utf8_next_char (p))
    if (!g_unichar_isspace (g_utf8_get_char (p)))
      end = g_utf8_next_char (p);

  answer->text = g_strndup (start, end - start);
  answer->is_otherwise = g_ascii_strcasecmp (answer->text, "otherwise") == 0;
  return end;
}

static void
answer_clear (gpointer answer)
{
  g_free (((GwTreeAnswer *) answer)->text);
}

GArray *
gw_tree_label_split (const char *label)
{
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (GwTreeAnswer));

  g_array_set_clear_func (answers, answer_clear);
  for (const char *p = label; p != NULL && *p != '\0';)
    {
      gunichar c = g_utf8_get_char (p);
      GwTreeAnswer answer = { 0 };

      if (g_unichar_isspace (c) || is_comma (c))
        {
          p = g_utf8_next_char (p);
          continue;
        }

      const char *end = read_quoted (p, &answer);

      p = end != NULL ? end : read_bare (p, &answer);
      g_array_append_val (answers, answer);
    }
  return answers;
}

void
gw_tree_label_append (GString *label, const char *text)
{
  g_autoptr (GArray) answers = gw_tree_label_split (text);
  const GwTreeAnswer *answer = answers->len == 1 ? &g_array_index (answers, GwTreeAnswer, 0) : NULL;

  if (label->len > 0)
    g_string_append (label, ", ");
  if (answer != NULL && !answer->is_otherwise && g_str_equal (answer->text, text) &&
      get_closing_quote (g_utf8_get_char (text)) == 0)
    {
      g_string_append (label, text);
      return;
    }

  g_autoptr (GString) doubled = g_string_new (text);

  g_string_replace (doubled, "'", "''", 0);
  g_string_append_printf (label, "'%s'", doubled->str);
}

gboolean
gw_tree_is_name_character (gunichar c)
{
  char name[8] = "_";

  if (c < 0x80)
    return c == '_' || g_ascii_isalnum ((char) c);
  g_unichar_to_utf8 (c, name + 1);
  return gw_expr_is_name (name);
}

const char *
gw_tree_skip_piece (const char *p)
{
  guint depth = 0;
  char quote = 0;

  do
    {
      if (quote != 0 && *p == '\\' && p[1] != '\0')
        p++;
      else if (quote != 0)
        quote = (char) (*p == quote ? 0 : quote);
      else if (*p == '\'' || *p == '"')
        quote = *p;
      else if (*p == '(')
        depth++;
      else if (*p == ')' && depth > 0)
        depth--;
      p = g_utf8_next_char (p);
    }
  while (*p != '\0' && (depth > 0 || quote != 0));
  return p;
}

gboolean
gw_tree_is_operand (const char *expression)
{
  for (const char *p = expression; *p != '\0'; p = gw_tree_skip_piece (p))
    if (*p != '(' && *p != '.' && !gw_tree_is_name_character (g_utf8_get_char (p)))
      return FALSE;
  return !g_str_has_prefix (expression, "not(");
}
