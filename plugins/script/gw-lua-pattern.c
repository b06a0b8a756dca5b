#include "gw-lua-pattern.h"

#include <string.h>

#define MAX_DEPTH 200

/* Whether `byte` is in the class %`letter`. */
static gboolean
is_in_class (char byte, char letter)
{
  static const char letters[] = "acdglpsuwx";
  static const GAsciiType types[] = { G_ASCII_ALPHA, G_ASCII_CNTRL, G_ASCII_DIGIT, G_ASCII_GRAPH,
                                      G_ASCII_LOWER, G_ASCII_PUNCT, G_ASCII_SPACE, G_ASCII_UPPER,
                                      G_ASCII_ALNUM, G_ASCII_XDIGIT };
  const char *found = memchr (letters, g_ascii_tolower (letter), G_N_ELEMENTS (types));
  gboolean inside;

  if (found == NULL)
    return byte == letter;
  /* GLib does not count the vertical tab as a space. */
  inside = (g_ascii_table[(guchar) byte] & types[found - letters]) != 0 ||
           (*found == 's' && byte == '\v');
  return inside != g_ascii_isupper (letter);
}

/* `set` is at the [, and `end` after the ]. */
static gboolean
is_in_set (char byte, const char *set, const char *end)
{
  gboolean negated = set[1] == '^';
  const char *last = end - 1;
  gboolean found = FALSE;

  for (const char *at = set + 1 + negated; at < last && !found; at++)
    if (*at == '%')
      found = is_in_class (byte, *++at);
    else if (at[1] == '-' && at + 2 < last)
      {
        found = (guchar) byte >= (guchar) at[0] && (guchar) byte <= (guchar) at[2];
        at += 2;
      }
    else
      found = byte == *at;
  return found != negated;
}

/* The end of the character, class or set at `item`. */
static const char *
skip_item (const GwLuaMatch *match, const char *item)
{
  const char *at = item + 1;

  if (*item == '%' && at == match->pattern_end)
    luaL_error (match->L, "malformed pattern (ends with '%%')");
  if (*item != '[')
    return at + (*item == '%');

  at += *at == '^';
  do
    at += *at == '%' ? 2 : 1;
  while (at < match->pattern_end && *at != ']');
  if (at >= match->pattern_end)
    luaL_error (match->L, "malformed pattern (missing ']')");
  gw_lua_charge (match->L, (at - item) / 8);
  return at + 1;
}

static gboolean
item_fits (const GwLuaMatch *match, const char *at, const char *item, const char *item_end)
{
  gw_lua_charge (match->L, 1 + (item_end - item) / 8);
  if (at >= match->text_end)
    return FALSE;
  if (*item == '%')
    return is_in_class (*at, item[1]);
  return *item == '[' ? is_in_set (*at, item, item_end) : *item == '.' || *item == *at;
}

static const char *match_rest (GwLuaMatch *match, const char *at, const char *pattern);

/* The item is followed by one of ? * + -. */
static const char *
match_repeated (GwLuaMatch *match, const char *at, const char *item, const char *item_end)
{
  char repeat = *item_end;
  gssize least = repeat == '+';
  gssize count = 0;
  const char *end = NULL;

  if (repeat == '-')
    {
      while ((end = match_rest (match, at, item_end + 1)) == NULL &&
             item_fits (match, at, item, item_end))
        at++;
      return end;
    }

  while ((repeat != '?' || count == 0) && item_fits (match, at + count, item, item_end))
    count++;
  for (; end == NULL && count >= least; count--)
    end = match_rest (match, at + count, item_end + 1);
  return end;
}

static const char *
open_capture (GwLuaMatch *match, const char *at, const char *pattern)
{
  gboolean is_position = pattern[1] == ')';
  const char *end;

  if (match->n_captures == GW_LUA_MAX_CAPTURES)
    luaL_error (match->L, "too many captures");
  match->captures[match->n_captures++] = (GwLuaCapture){ at, is_position ? at : NULL, is_position };
  end = match_rest (match, at, pattern + 1 + is_position);
  match->n_captures -= end == NULL;
  return end;
}

static const char *
close_capture (GwLuaMatch *match, const char *at, const char *pattern)
{
  for (guint i = match->n_captures; i > 0; i--)
    if (match->captures[i - 1].end == NULL)
      {
        const char *end;

        match->captures[i - 1].end = at;
        end = match_rest (match, at, pattern + 1);
        if (end == NULL)
          match->captures[i - 1].end = NULL;
        return end;
      }
  luaL_error (match->L, "invalid pattern capture");
  return NULL;
}

static const char *
match_balanced (const GwLuaMatch *match, const char *at, const char *pair)
{
  gsize open = 1;

  if (match->pattern_end - pair < 2)
    luaL_error (match->L, "malformed pattern (missing arguments to '%%b')");
  if (at >= match->text_end || *at != pair[0])
    return NULL;

  for (at++; at < match->text_end && open > 0; at++)
    {
      gw_lua_charge (match->L, 1);
      if (*at == pair[1])
        open--;
      else if (*at == pair[0])
        open++;
    }
  return open == 0 ? at : NULL;
}

static const char *
match_captured (const GwLuaMatch *match, const char *at, guint number)
{
  const GwLuaCapture *capture = &match->captures[MAX (number, 1) - 1];
  gssize length;

  if (number == 0 || number > match->n_captures || capture->end == NULL)
    luaL_error (match->L, "invalid capture index %%%d in pattern", number);

  length = capture->end - capture->start;
  gw_lua_charge (match->L, length / GW_LUA_BYTES_A_STEP);
  if (capture->is_position || match->text_end - at < length)
    return NULL;
  return memcmp (at, capture->start, length) == 0 ? at + length : NULL;
}

/* %b, %f and %1 to %9, which cannot be repeated. It moves `pattern` past them. */
static const char *
match_special (const GwLuaMatch *match, const char *at, const char **pattern)
{
  char letter = (*pattern)[1];
  const char *rest = *pattern + 2;

  *pattern = rest;
  if (letter == 'b')
    {
      at = match_balanced (match, at, rest);
      *pattern += 2;
      return at;
    }
  if (letter != 'f')
    return match_captured (match, at, letter - '0');

  if (*rest != '[')
    luaL_error (match->L, "missing '[' after '%%f' in pattern");
  *pattern = skip_item (match, rest);
  if (is_in_set (at > match->text ? at[-1] : '\0', rest, *pattern))
    return NULL;
  return is_in_set (*at, rest, *pattern) ? at : NULL;
}

static const char *
match_items (GwLuaMatch *match, const char *at, const char *pattern)
{
  while (at != NULL && pattern < match->pattern_end)
    {
      const char *item_end;

      if (*pattern == '(')
        return open_capture (match, at, pattern);
      if (*pattern == ')')
        return close_capture (match, at, pattern);
      if (*pattern == '$' && pattern + 1 == match->pattern_end)
        return at == match->text_end ? at : NULL;
      if (*pattern == '%' &&
          (pattern[1] == 'b' || pattern[1] == 'f' || g_ascii_isdigit (pattern[1])))
        {
          gw_lua_charge (match->L, 1);
          at = match_special (match, at, &pattern);
          continue;
        }

      item_end = skip_item (match, pattern);
      if (*item_end != '\0' && strchr ("?*+-", *item_end) != NULL)
        return match_repeated (match, at, pattern, item_end);
      at = item_fits (match, at, pattern, item_end) ? at + 1 : NULL;
      pattern = item_end;
    }
  return at;
}

static const char *
match_rest (GwLuaMatch *match, const char *at, const char *pattern)
{
  gw_lua_charge (match->L, 1);
  if (++match->depth > MAX_DEPTH)
    luaL_error (match->L, "pattern too complex");
  at = match_items (match, at, pattern);
  match->depth--;
  return at;
}

const char *
gw_lua_match (GwLuaMatch *match, const char *at)
{
  match->depth = 0;
  match->n_captures = 0;
  return match_rest (match, at, match->pattern);
}
