#include "gw-lexer.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const struct
{
  const char *word;
  GwTokenKind kind;
  GwValue value;
} keywords[] = {
  { "and", GW_TOKEN_AND },
  { "or", GW_TOKEN_OR },
  { "not", GW_TOKEN_NOT },
  { "true", GW_TOKEN_LITERAL, { GW_TYPE_BOOLEAN, { .boolean = true } } },
  { "false", GW_TOKEN_LITERAL, { GW_TYPE_BOOLEAN, { .boolean = false } } },
  { "nobody", GW_TOKEN_LITERAL, { GW_TYPE_OBJECT, { .object = 0 } } },
  { "pi", GW_TOKEN_LITERAL, { GW_TYPE_NUMBER, { .number = G_PI } } },
};

/* Each comes before any that it starts with. */
static const struct
{
  const char *sign;
  GwTokenKind kind;
  GwTokenKind operation;
} signs[] = {
  { "==", GW_TOKEN_EQUAL },
  { "!=", GW_TOKEN_UNEQUAL },
  { "~=", GW_TOKEN_UNEQUAL },
  { "<=", GW_TOKEN_AT_MOST },
  { ">=", GW_TOKEN_AT_LEAST },
  { "&&", GW_TOKEN_AND },
  { "||", GW_TOKEN_OR },
  { ":=", GW_TOKEN_ASSIGN },
  { "+=", GW_TOKEN_UPDATE, GW_TOKEN_PLUS },
  { "-=", GW_TOKEN_UPDATE, GW_TOKEN_MINUS },
  { "*=", GW_TOKEN_UPDATE, GW_TOKEN_TIMES },
  { "/=", GW_TOKEN_UPDATE, GW_TOKEN_DIVIDE },
  { "=", GW_TOKEN_ASSIGN },
  { "<", GW_TOKEN_LESS },
  { ">", GW_TOKEN_GREATER },
  { "!", GW_TOKEN_NOT },
  { "+", GW_TOKEN_PLUS },
  { "-", GW_TOKEN_MINUS },
  { "*", GW_TOKEN_TIMES },
  { "/", GW_TOKEN_DIVIDE },
  { "%", GW_TOKEN_MODULO },
  { "^", GW_TOKEN_POWER },
  { "(", GW_TOKEN_OPEN },
  { ")", GW_TOKEN_CLOSE },
  { ",", GW_TOKEN_COMMA },
  { ".", GW_TOKEN_DOT },
  { ";", GW_TOKEN_SEMICOLON },
  { "?", GW_TOKEN_QUESTION },
  { ":", GW_TOKEN_COLON },
};

/* Habits from other languages, and what word processors and input methods make of signs. */
static const struct
{
  const char *typed;
  const char *meant;
} slips[] = {
  { "===", "==" },  { "!==", "!=" }, { "<>", "!=" }, { "=<", "<=" }, { "=>", ">=" }, { "**", "^" },
  { "++", "+= 1" }, { "&", "and" },  { "|", "or" },  { "~", "not" }, { "≤", "<=" },  { "≥", ">=" },
  { "≠", "!=" },    { "×", "*" },    { "÷", "/" },   { "−", "-" },   { "–", "-" },   { "—", "-" },
  { "。", "." },    { "、", "," },   { "《", "<" },  { "》", ">" },
};

static gboolean
is_full_width (gunichar c)
{
  return c >= 0xff01 && c <= 0xff5e;
}

static gboolean
starts_name (gunichar c)
{
  return c == '_' || (g_unichar_isalpha (c) && !is_full_width (c));
}

static const char *
skip_name (const char *p)
{
  for (;; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!starts_name (c) && !g_ascii_isdigit (*p) && !g_unichar_ismark (c))
        return p;
    }
}

static const char *
skip_digits (const char *p)
{
  while (g_ascii_isdigit (*p))
    p++;
  return p;
}

/* The readers return where the token ends, and leave its kind alone if it is wrong. */

static const char *
read_word (const char *start, GwToken *token)
{
  const char *end = skip_name (start);
  gsize length = end - start;

  token->kind = GW_TOKEN_NAME;
  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (strlen (keywords[i].word) == length &&
        g_ascii_strncasecmp (start, keywords[i].word, length) == 0)
      {
        token->kind = keywords[i].kind;
        token->value = keywords[i].value;
      }
  return end;
}

static const char *
read_number (const char *start, GwToken *token, GError **error)
{
  char *digits_end;
  double number = g_ascii_strtod (start, &digits_end);
  const char *end = digits_end;

  if (*end == '.' && g_ascii_isdigit (end[1]))
    end = skip_digits (end + 1);
  end = skip_name (end);

  if (end == digits_end && isfinite (number))
    {
      token->kind = GW_TOKEN_LITERAL;
      token->value = gw_value_number (number);
      return end;
    }

  g_autofree char *typed = g_strndup (start, end - start);

  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               end == digits_end ? _ ("the number “%s” is too large")
                                 : _ ("“%s” is not a number, and a name cannot start with a digit"),
               typed);
  return end;
}

static const char *
read_text (const char *start, GwToken *token, GError **error)
{
  const char *p = start + 1;

  while (*p != '\0' && *p != *start)
    p += *p == '\\' && p[1] != '\0' ? 2 : 1;

  if (*p == '\0')
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                   _ ("a text is not closed; end it with a straight quote, %c"), *start);
      return p;
    }

  token->kind = GW_TOKEN_TEXT;
  return p + 1;
}

static const char *
read_stray_character (const char *start, GError **error)
{
  gunichar c = g_utf8_get_char (start);
  char typed[8] = { 0 };

  g_unichar_to_utf8 (c, typed);
  if (is_full_width (c))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” is a full-width character; type “%c” instead"), typed,
                 (char) (c - 0xff01 + '!'));
  else if (strstr ("‘’‚“”„«»「」『』`´", typed) != NULL)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("%s is not a straight quote; put texts between ' and '"), typed);
  else if (g_unichar_isgraph (c))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” has no meaning here"), typed);
  else
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("there is an invisible character, U+%04X; remove it"), c);
  return g_utf8_next_char (start);
}

static gboolean
starts_with (const char *text, const char *prefix)
{
  return *text == *prefix && strncmp (text, prefix, strlen (prefix)) == 0;
}

static const char *
read_sign (const char *start, GwToken *token, GError **error)
{
  gsize length = 0;

  for (guint i = 0; i < G_N_ELEMENTS (signs) && length == 0; i++)
    if (starts_with (start, signs[i].sign))
      {
        token->kind = signs[i].kind;
        token->operation = signs[i].operation;
        length = strlen (signs[i].sign);
      }

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    if (starts_with (start, slips[i].typed) && strlen (slips[i].typed) > length)
      {
        token->kind = GW_TOKEN_WRONG;
        g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("write “%s” instead of “%s”"),
                     slips[i].meant, slips[i].typed);
        return start + strlen (slips[i].typed);
      }

  return length > 0 ? start + length : read_stray_character (start, error);
}

GwToken
gw_token_read (const char *text, guint position, GError **error)
{
  GwToken token = { .kind = GW_TOKEN_WRONG };
  const char *p = text + position;

  for (; g_unichar_isspace (g_utf8_get_char (p)); p = g_utf8_next_char (p))
    token.starts_line |= *p == '\n' || *p == '\r';
  token.start = p - text;

  if (*p == '\0')
    token.kind = GW_TOKEN_END;
  else if (starts_name (g_utf8_get_char (p)))
    p = read_word (p, &token);
  else if (g_ascii_isdigit (*p) || (*p == '.' && g_ascii_isdigit (p[1])))
    p = read_number (p, &token, error);
  else if (*p == '\'' || *p == '"')
    p = read_text (p, &token, error);
  else
    p = read_sign (p, &token, error);

  token.end = p - text;
  return token;
}

char *
gw_token_read_text (const GwToken *token, const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = text + token->start + 1; p < text + token->end - 1; p++)
    {
      if (*p == '\\' && strchr ("\\'\"n", p[1]) != NULL)
        {
          p++;
          g_string_append_c (plain, *p == 'n' ? '\n' : *p);
        }
      else
        g_string_append_c (plain, *p);
    }
  return g_string_free (plain, FALSE);
}
