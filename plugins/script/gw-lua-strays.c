#include "gw-lua-strays.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define NEAR " near "
#define BYTE NEAR "'<\\"
#define MAX_LETTERS_SHOWN 20

gboolean
gw_lua_is_stray_error (const char *cause)
{
  const char *near = strstr (cause, NEAR);

  return near != NULL && g_str_has_prefix (near, BYTE) &&
         g_ascii_strtoull (near + strlen (BYTE), NULL, 10) > G_MAXINT8;
}

/* The ASCII that a character stands for, or NULL. */
static char *
find_plain (const char *character)
{
  /* Unicode relates none of these to ASCII. */
  static const char *const pairs[][2] = {
    { "【", "[" }, { "】", "]" }, { "。", "." }, { "、", "," }, { "−", "-" },  { "–", "-" },
    { "—", "--" }, { "×", "*" },  { "÷", "/" },  { "≠", "~=" }, { "≤", "<=" }, { "≥", ">=" },
  };
  g_autofree char *plain = g_utf8_normalize (character, -1, G_NORMALIZE_NFKC);

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_equal (character, pairs[i][0]))
      return g_strdup (pairs[i][1]);
  return g_str_is_ascii (plain) ? g_steal_pointer (&plain) : NULL;
}

static char *
copy_word (const char *start)
{
  const char *end = start;

  for (guint i = 0; i < MAX_LETTERS_SHOWN && g_unichar_isalnum (g_utf8_get_char (end)); i++)
    end = g_utf8_next_char (end);
  return g_strndup (start, end - start);
}

char *
gw_lua_explain_stray (const char *cause, const char *stray)
{
  g_autofree char *complaint = g_strndup (cause, strstr (cause, NEAR) + strlen (NEAR) - cause);
  g_autofree char *rest = g_utf8_make_valid (stray, -1);
  g_autofree char *character = g_utf8_substring (rest, 0, 1);
  g_autofree char *plain = find_plain (character);
  g_autofree char *word = copy_word (rest);
  gunichar code = g_utf8_get_char (character);

  if (g_unichar_isspace (code) || g_unichar_iszerowidth (code) || !g_unichar_isprint (code))
    return g_strdup_printf (_ ("%san unseen character, U+%04X; delete it, or type a plain space"),
                            complaint, code);
  if (strstr ("“”„‘’‚«»「」『』", character) != NULL)
    return g_strdup_printf (_ ("%s'%s'; a text needs straight quotes, as in \"guard\""), complaint,
                            character);
  if (plain != NULL)
    return g_strdup_printf (_ ("%s'%s'; type the plain '%s' in its place"), complaint, character,
                            plain);
  if (*word != '\0')
    return g_strdup_printf (
        _ ("%s'%s'; Lua’s names have only ASCII letters, digits and _, and a text needs quotes"),
        complaint, word);
  return g_strdup_printf (_ ("%s'%s'; it can stand only in a text or a comment"), complaint,
                          character);
}
