/* Writing and rewriting the text of expressions. */

#include "gw-lexer.h"

#include <math.h>

gboolean
gw_expr_is_name (const char *text)
{
  if (text == NULL || !g_utf8_validate (text, -1, NULL))
    return FALSE;

  GwToken token = gw_token_read (text, 0, NULL);

  return token.kind == GW_TOKEN_NAME && token.start == 0 && text[token.end] == '\0';
}

static const char *
quote_number (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number)
{
  if (isnan (number))
    return "(0 / 0)";
  if (isinf (number))
    return number > 0 ? "(1 / 0)" : "(-1 / 0)";
  return gw_format_number (buffer, number);
}

static char *
quote_text (const char *text)
{
  GString *quoted = g_string_new ("'");

  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '\'' || *p == '\\' || *p == '\n')
        g_string_append_c (quoted, '\\');
      g_string_append_c (quoted, *p == '\n' ? 'n' : *p);
    }
  g_string_append_c (quoted, '\'');
  return g_string_free (quoted, FALSE);
}

char *
gw_expr_quote (const GwValue *value)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];

  switch (value->type)
    {
    case GW_TYPE_NUMBER:
      return g_strdup (quote_number (x, value->as.number));
    case GW_TYPE_STRING:
      return quote_text (value->as.string);
    case GW_TYPE_POINT:
      return g_strdup_printf ("point(%s, %s)", quote_number (x, value->as.point.x),
                              quote_number (y, value->as.point.y));
    case GW_TYPE_OBJECT:
      return value->as.object == 0 ? g_strdup ("nobody") : gw_value_to_string (value);
    default:
      return gw_value_to_string (value);
    }
}

char *
gw_expr_rename (const char *text, const char *from, const char *to)
{
  if (!g_utf8_validate (text, -1, NULL))
    return NULL;

  g_autoptr (GString) renamed = g_string_new (NULL);
  gsize length = strlen (from);
  guint copied = 0;
  int depth = 0;
  GwTokenKind previous = GW_TOKEN_END;

  for (GwToken token = gw_token_read (text, 0, NULL); token.kind != GW_TOKEN_END;)
    {
      GwToken next = gw_token_read (text, token.end, NULL);

      depth += (token.kind == GW_TOKEN_OPEN) - (token.kind == GW_TOKEN_CLOSE);
      if (token.kind == GW_TOKEN_NAME && previous != GW_TOKEN_DOT && next.kind != GW_TOKEN_OPEN &&
          (depth <= 0 || next.kind != GW_TOKEN_ASSIGN) && token.end - token.start == length &&
          memcmp (text + token.start, from, length) == 0)
        {
          g_string_append_len (renamed, text + copied, token.start - copied);
          g_string_append (renamed, to);
          copied = token.end;
        }
      previous = token.kind;
      token = next;
    }

  return copied > 0 ? g_strconcat (renamed->str, text + copied, NULL) : NULL;
}
