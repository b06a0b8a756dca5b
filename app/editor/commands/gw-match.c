#include "editor/commands/gw-match.h"

#include <string.h>

/* Of a longer text only the end is kept, where a file has its name. */
#define MAX_LETTERS 256
#define NO_MATCH (G_MININT / 2)

enum
{
  WORTH_LETTER = 16,
  WORTH_IN_NAME = 8,
  WORTH_WORD_START = 24,
  WORTH_NAME_START = 12,
  WORTH_RUN = 28,
  COST_GAP = 12,
};

typedef struct
{
  gunichar character;
  int worth;
} Letter;

struct GwMatchText
{
  int length;
  Letter letters[];
};

/* Chinese has no spaces, so any of its characters may begin a word. */
static gboolean
starts_word (gunichar before, gunichar character)
{
  return !g_unichar_isalnum (before) || g_unichar_iswide (character) || g_unichar_iswide (before) ||
         g_unichar_isdigit (before) != g_unichar_isdigit (character) ||
         (g_unichar_islower (before) && g_unichar_isupper (character));
}

GwMatchText *
gw_match_text_new (const char *text, gsize name_start)
{
  glong length = g_utf8_strlen (text, -1);
  GwMatchText *self = g_malloc (sizeof *self + MIN (length, MAX_LETTERS) * sizeof (Letter));
  const char *name = text + name_start;
  gunichar before = ' ';

  self->length = 0;
  for (const char *at = g_utf8_offset_to_pointer (text, MAX (length - MAX_LETTERS, 0)); *at != '\0';
       at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      /* Also makes the full-width letters and space of an input method plain. Hangul would fall
       * apart into its sounds. */
      if (character >= 0x80 && g_unichar_get_script (character) != G_UNICODE_SCRIPT_HANGUL)
        g_unichar_fully_decompose (character, TRUE, &character, 1);
      if (g_unichar_ismark (character))
        continue;

      self->letters[self->length++] = (Letter){
        g_unichar_tolower (character),
        WORTH_LETTER + (at >= name) * WORTH_IN_NAME + (at == name) * WORTH_NAME_START +
            starts_word (before, character) * WORTH_WORD_START,
      };
      before = character;
    }
  return self;
}

static gboolean
holds_in_order (const GwMatchText *text, const Letter *word, int length)
{
  int found = 0;

  for (int i = 0; i < text->length && found < length; i++)
    found += text->letters[i].character == word[found].character;
  return found == length;
}

static gboolean
holds_whole (const GwMatchText *text, const Letter *word, int length)
{
  for (int start = 0; start + length <= text->length; start++)
    {
      int same = 0;

      while (same < length && text->letters[start + same].character == word[same].character)
        same++;
      if (same == length)
        return TRUE;
    }
  return FALSE;
}

/* The best of all ways to lay the word's letters on the text's. */
static int
score_word (const GwMatchText *text, const Letter *word, int length)
{
  int ending_at[MAX_LETTERS] = { 0 }; /* the best for the letters so far, with the last one there */
  int best = NO_MATCH;

  for (int w = 0; w < length; w++)
    {
      int adjacent = NO_MATCH, earlier = NO_MATCH;

      best = NO_MATCH;
      for (int i = 0; i < text->length; i++)
        {
          int lead = w == 0 ? 0 : MAX (adjacent + WORTH_RUN, earlier - COST_GAP);

          earlier = MAX (earlier, adjacent);
          adjacent = ending_at[i];
          ending_at[i] = text->letters[i].character == word[w].character && lead >= 0
                             ? lead + text->letters[i].worth
                             : NO_MATCH;
          best = MAX (best, ending_at[i]);
        }
    }
  return best;
}

int
gw_match_score (const GwMatchText *query, const GwMatchText *text, const GwMatchText *extra)
{
  int total = 0;

  for (int start = 0, end = 0; start < query->length; start = ++end)
    {
      const Letter *word = &query->letters[start];
      int score = 0;

      while (end < query->length && !g_unichar_isspace (query->letters[end].character))
        end++;
      if (end == start)
        continue;

      if (holds_in_order (text, word, end - start))
        score = score_word (text, word, end - start);
      /* Better than scattered letters, and worse than the same word in the text. */
      if (extra != NULL && holds_whole (extra, word, end - start))
        score = MAX (score, (end - start) * (WORTH_LETTER + WORTH_RUN));
      if (score <= 0)
        return 0;
      total += score;
    }
  /* Of two that match alike, the shorter is first. A blank query leaves the order alone. */
  return total == 0 ? 1 : total * MAX_LETTERS + MAX_LETTERS - text->length;
}
