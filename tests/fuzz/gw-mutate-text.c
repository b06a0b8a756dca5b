/* Changes by words, numbers, lines and brackets. */

#include "gw-mutate.h"

#include <string.h>

#define MAX_GROWTH 32

typedef struct
{
  gsize start;
  gsize end;
} Span;

static gboolean
is_in_word (char c)
{
  return g_ascii_isalnum (c) || c == '_' || (c & 0x80) != 0;
}

void
gw_mutator_learn_words (GwMutator *self, const char *text)
{
  g_autofree char *previous = g_strdup ("");

  while (*text != '\0')
    {
      gsize length = 0;

      while (is_in_word (text[length]))
        length++;
      if (length > 0)
        {
          char *word = g_strndup (text, length);

          gw_lexicon_add (self->words, "", word);
          gw_lexicon_add (self->words, previous, word);
          g_free (previous);
          previous = word;
        }
      text += MAX (length, 1);
    }
}

const char *
gw_mutator_pick_number (GwMutator *self)
{
  /* clang-format off */
  static const char *const numbers[] = {
    "0", "-0", "1", "-1", "2", "3", "5", "8", "17", "33", "65", "255", "257", "1000", "0.5", "-0.5",
    "0.001", "1e-9", "1e-300", "5e-324", "65536", "1000000", "16777216", "268435455", "1000000000",
    "-1000000000", "2147483647", "2147483648", "-2147483648", "4294967295", "4294967296", "1e15",
    "9007199254740993", "9223372036854775807", "-9223372036854775808", "18446744073709551615",
    "1e39", "1e154", "1.7e308", "-1.7e308", "1e999", "inf", "-inf", "nan",
  };
  /* clang-format on */

  return numbers[gw_mutator_roll (self, G_N_ELEMENTS (numbers))];
}

void
gw_mutate_bytes (GString *bytes)
{
  gsize size = bytes->len;

  g_string_set_size (bytes, size + MAX_GROWTH);
  g_string_truncate (bytes, LLVMFuzzerMutate ((guint8 *) bytes->str, size, bytes->len));
}

static Span
widen (const GString *text, gsize at, gboolean (*belongs) (char c))
{
  Span span = { at, at };

  while (span.start > 0 && belongs (text->str[span.start - 1]))
    span.start--;
  while (span.end < text->len && belongs (text->str[span.end]))
    span.end++;
  return span;
}

static Span
pick_word (GwMutator *self, const GString *text)
{
  gsize at = gw_mutator_roll (self, text->len);

  while (at < text->len && !is_in_word (text->str[at]))
    at++;
  return widen (text, at, is_in_word);
}

static gboolean
is_in_number (char c)
{
  return g_ascii_isdigit (c) || c == '.';
}

static Span
pick_number (GwMutator *self, const GString *text)
{
  gsize at = gw_mutator_roll (self, text->len);

  at += strcspn (text->str + at, "0123456789");
  return at < text->len ? widen (text, at, is_in_number) : pick_word (self, text);
}

static gboolean
is_in_line (char c)
{
  return c != '\n';
}

static Span
pick_line (GwMutator *self, const GString *text)
{
  Span line = widen (text, gw_mutator_roll (self, text->len), is_in_line);

  return (Span){ line.start, MIN (line.end + 1, text->len) };
}

/* A pair of brackets with the name before it, or else a word. */
static Span
pick_group (GwMutator *self, const GString *text)
{
  gsize at = gw_mutator_roll (self, text->len);
  int depth = 0;

  at += strcspn (text->str + at, "({");
  for (gsize end = at; end < text->len; end++)
    {
      depth += text->str[end] == '(' || text->str[end] == '{';
      depth -= text->str[end] == ')' || text->str[end] == '}';
      if (depth == 0)
        return (Span){ widen (text, at, is_in_word).start, end + 1 };
    }
  return pick_word (self, text);
}

static void
replace (GString *text, Span span, const char *with)
{
  g_string_erase (text, (gssize) span.start, (gssize) (span.end - span.start));
  g_string_insert (text, (gssize) span.start, with != NULL ? with : "");
}

static void
replace_word (GwMutator *self, GString *text)
{
  Span word = pick_word (self, text);
  gsize at = word.start;

  while (at > 0 && !is_in_word (text->str[at - 1]))
    at--;

  gsize start = widen (text, at, is_in_word).start;
  g_autofree char *previous = g_strndup (text->str + start, at - start);
  const char *next = gw_lexicon_pick (self->words, previous, self->rand);

  if (next == NULL || gw_mutator_roll (self, 3) == 0)
    next = gw_lexicon_pick (self->words, "", self->rand);
  replace (text, word, next);
}

void
gw_mutate_text (GwMutator *self, GString *text, const GString *other)
{
  static Span (*const pickers[]) (GwMutator *, const GString *) = { pick_word, pick_line,
                                                                    pick_group };
  guint unit = gw_mutator_roll (self, G_N_ELEMENTS (pickers));
  Span span = pickers[unit](self, text);
  Span loan = pickers[unit](self, other);
  g_autofree char *borrowed = g_strndup (other->str + loan.start, loan.end - loan.start);

  switch (gw_mutator_roll (self, 10))
    {
    case 0:
    case 1:
      replace (text, pick_number (self, text), gw_mutator_pick_number (self));
      break;
    case 2:
    case 3:
      replace_word (self, text);
      break;
    case 4:
      replace (text, span, "");
      break;
    case 5:
      replace (text, span, borrowed);
      break;
    case 6:
      g_string_insert (text, (gssize) span.start, borrowed);
      break;
    case 7:
      replace (text, pick_word (self, text), borrowed);
      break;
    default:
      gw_mutate_bytes (text);
    }
}
