#include <glib/gi18n-lib.h>
#include <gridwit/base.h>
#include <string.h>

/* Longer names get no suggestion, which bounds the work. */
#define MAX_LETTERS 64

/* Returns the number of letters, or -1 if there are too many. */
static int
fold (const char *text, gunichar *letters)
{
  int length = 0;

  if (strnlen (text, MAX_LETTERS * 4) == MAX_LETTERS * 4 || !g_utf8_validate (text, -1, NULL))
    return -1;
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      if (length == MAX_LETTERS)
        return -1;
      letters[length++] = g_unichar_tolower (g_utf8_get_char (text));
    }
  return length;
}

/* Letters added, dropped, changed or swapped. */
static guint
count_edits (const gunichar *a, int a_length, const gunichar *b, int b_length)
{
  guint8 edits[MAX_LETTERS + 1][MAX_LETTERS + 1];

  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++)
      {
        int least = i + j;

        if (i > 0 && j > 0)
          {
            least = MIN (edits[i - 1][j], edits[i][j - 1]) + 1;
            least = MIN (least, edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
          }
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          least = MIN (least, edits[i - 2][j - 2] + 1);
        edits[i][j] = least;
      }
  return edits[a_length][b_length];
}

void
gw_spelling_offer (GwSpelling *spelling, const char *candidate)
{
  gunichar typed[MAX_LETTERS];
  gunichar offered[MAX_LETTERS];
  int typed_length = fold (spelling->typed, typed);
  int offered_length = fold (candidate, offered);
  int tolerance = MIN (MAX (typed_length, offered_length) / 3, 3);
  guint distance;

  if (typed_length <= 0 || offered_length <= 0 || ABS (typed_length - offered_length) > tolerance)
    return;

  distance = count_edits (typed, typed_length, offered, offered_length);
  if (distance > (guint) tolerance)
    return;

  /* Ties go by the alphabet, so that candidates may come from a hash table. */
  if (spelling->best == NULL || distance < spelling->distance ||
      (distance == spelling->distance && strcmp (candidate, spelling->best) < 0))
    {
      spelling->best = candidate;
      spelling->distance = distance;
    }
}

char *
gw_spelling_explain (const GwSpelling *spelling, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (spelling->best == NULL)
    return g_steal_pointer (&message);
  return g_strdup_printf (_ ("%s; did you mean “%s”?"), message, spelling->best);
}
