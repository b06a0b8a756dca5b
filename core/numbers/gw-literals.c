#include "numbers/gw-literals.h"

#include <math.h>
#include <string.h>

#include "expr/gw-lexer.h"
#include "plugin/gw-registry.h"

/* Characters on each side of a quoted literal. */
#define QUOTE_REACH 28

typedef struct
{
  const char *text;
  GArray *literals;
} Reader;

const GwNumbersTable *
gw_document_get_numbers_table (const GwDocument *document)
{
  static const GwNumbersTable none = { NULL };
  const GwPlugin *plugin = gw_document_find_plugin (document, NULL);
  const GwNumbersTable *table =
      plugin != NULL ? gw_plugin_get_table (plugin, GW_NUMBERS_TABLE, GW_NUMBERS_REVISION) : NULL;

  return table != NULL ? table : &none;
}

/* Whether a minus at `start` would be the sign of a number that ends at `end`. After a word it may
 * subtract, and a power binds more tightly than it does. */
static gboolean
takes_sign (const char *text, guint start, guint end)
{
  while (start > 0 && g_ascii_isspace (text[start - 1]))
    start--;
  return text[end + strspn (text + end, " \t\r\n")] != '^' &&
         (start == 0 || strchr ("([{,;:?=<>+-*/%^!&|", text[start - 1]) != NULL);
}

static void
add_literal (guint start, guint end, const char *name, gpointer user_data)
{
  Reader *reader = user_data;
  const char *text = reader->text;
  GwLiteral literal = { start, end, g_ascii_strtod (text + start, NULL) };

  if (!isfinite (literal.value))
    return;
  if (start > 0 && text[start - 1] == '-' && takes_sign (text, start - 1, end))
    literal = (GwLiteral){ start - 1, end, 0 - literal.value };
  literal.name = g_strdup (name);
  g_array_append_val (reader->literals, literal);
}

static void
clear_literal (gpointer literal)
{
  g_free (((GwLiteral *) literal)->name);
}

static Reader
start_reading (const char *text)
{
  Reader reader = { text, g_array_new (FALSE, FALSE, sizeof (GwLiteral)) };

  g_array_set_clear_func (reader.literals, clear_literal);
  return reader;
}

GArray *
gw_text_list_literals (const char *text)
{
  Reader reader = start_reading (text);

  for (GwToken token = gw_token_read (text, 0, NULL); token.kind != GW_TOKEN_END;
       token = gw_token_read (text, token.end, NULL))
    {
      const char *start = text + token.start;
      char *end;

      if (token.kind == GW_TOKEN_DOT || !g_ascii_isdigit (start[*start == '.']))
        continue;
      g_ascii_strtod (start, &end);
      add_literal (token.start, end - text, NULL, &reader);
    }
  return reader.literals;
}

GArray *
gw_document_list_literals (GwDocument *document)
{
  const GwNumbersTable *table = gw_document_get_numbers_table (document);
  Reader reader = start_reading (gw_node_get (gw_document_get_root (document), NULL));

  if (table->list_literals != NULL)
    table->list_literals (document, add_literal, &reader);
  return reader.literals;
}

char *
gw_literal_replace (const GwLiteral *literal, const char *text, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  GString *result = g_string_new_len (text, literal->start);
  /* Two minuses start a comment in some languages, and one would be taken for the sign. */
  gboolean follows_minus = literal->start > 0 && text[literal->start - 1] == '-';
  gboolean needs_brackets =
      value < 0 && (follows_minus || !takes_sign (text, literal->start, literal->end));

  if (follows_minus && text[literal->start] == '-' && value >= 0)
    needs_brackets = TRUE;
  g_string_append_printf (result, needs_brackets ? "(%s)" : "%s", gw_format_number (digits, value));
  return g_string_free (g_string_append (result, text + literal->end), FALSE);
}

char *
gw_literal_quote (const GwLiteral *literal, const char *text)
{
  const char *start = text + literal->start;
  const char *end = text + literal->end;
  const char *from = start;
  const char *to = end;
  char *quote;

  for (guint i = 0; i < QUOTE_REACH && from > text && from[-1] != '\n'; i++)
    from = g_utf8_prev_char (from);
  for (guint i = 0; i < QUOTE_REACH && *to != '\0' && *to != '\n'; i++)
    to = g_utf8_next_char (to);

  /* Words that were cut are left out. */
  while (from > text && from < start && g_ascii_isalnum (from[-1]) && g_ascii_isalnum (*from))
    from++;
  while (to > end && g_ascii_isalnum (to[-1]) && g_ascii_isalnum (*to))
    to--;

  quote =
      g_strstrip (g_strdup_printf ("%.*s…%.*s", (int) (start - from), from, (int) (to - end), end));
  if (g_str_equal (quote, "…"))
    g_clear_pointer (&quote, g_free);
  return quote;
}
