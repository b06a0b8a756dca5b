#include "gw-bt-text.h"

#include <string.h>

static gboolean
is_letter (char c)
{
  return g_ascii_isalnum (c) || c == '_' || (guchar) c >= 0x80;
}

static const char *
skip_letters (const char *p)
{
  while (is_letter (*p))
    p++;
  return p;
}

/* Past one character, or a whole quoted text. */
static const char *
step (const char *p, guint *depth)
{
  char first = *p++;

  if (first == '(')
    ++*depth;
  else if (first == ')' && *depth > 0)
    --*depth;
  if (first != '\'' && first != '"')
    return p;

  while (*p != '\0' && *p != first)
    p += p[0] == '\\' && p[1] != '\0' ? 2 : 1;
  return *p != '\0' ? p + 1 : p;
}

gboolean
gw_bt_word_next (GwBtWord *word)
{
  const char *p = word->end;

  while (*p != '\0')
    {
      const char *next;

      if (*p == '.')
        {
          p = skip_letters (p + 1);
          continue;
        }
      if (!is_letter (p[*p == '@']))
        {
          p = step (p, &word->depth);
          continue;
        }

      word->start = p;
      word->end = p = skip_letters (p + 1);
      next = p + strspn (p, " \t");
      word->value = g_str_has_prefix (next, ":=") ? next + 2 : NULL;
      word->is_set = *next == '=' ? next[1] != '='
                                  : *next != '\0' && strchr (":+-*/", *next) && next[1] == '=';
      /* Within brackets, "harm = 3" labels an argument. */
      if (!g_ascii_isdigit (*word->start) && *next != '(' && !(word->is_set && word->depth > 0))
        return TRUE;
    }
  return FALSE;
}

char *
gw_bt_take_statement (const char *text)
{
  const char *p = text;
  gboolean goes_on = TRUE;
  guint depth = 0;

  while (*p != '\0' && *p != ';' && (*p != '\n' || goes_on || depth > 0))
    {
      if (!g_ascii_isspace (*p))
        goes_on = strchr ("+-*/%^<>=&|?:!", *p) != NULL;
      p = step (p, &depth);
    }
  return g_strndup (text, p - text);
}

char *
gw_bt_unbrace (const char *text, const char *port)
{
  g_autofree char *whole = g_strstrip (g_strdup (text));
  gsize length = strlen (whole);
  const char *inner;

  if (whole[0] != '{' || strchr (whole, '}') != whole + length - 1)
    return NULL;

  whole[length - 1] = '\0';
  inner = g_strstrip (whole + 1);
  return g_strdup (g_str_equal (inner, "=") ? port : inner);
}

gboolean
gw_bt_is_key (const char *text)
{
  return gw_expr_is_name (text + (*text == '@'));
}

GwValue
gw_bt_guess_value (const char *text)
{
  double number;

  if (gw_parse_number (text, &number))
    return gw_value_number (number);
  if (g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0)
    return gw_value_boolean (g_ascii_tolower (*text) == 't');
  return gw_value_string (text);
}
