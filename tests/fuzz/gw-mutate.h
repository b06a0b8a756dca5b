/* Changes to an input that mostly keep its form, so that it gets past the first refusals. */

#pragma once

#include "gw-fuzz.h"

G_BEGIN_DECLS

/* libFuzzer's own change of bytes, which knows what the code has compared them with. */
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t max_size);

/* Texts, each with the texts that have been seen with it. */
typedef struct GwLexicon GwLexicon;

GwLexicon *gw_lexicon_new (void);
void gw_lexicon_add (GwLexicon *lexicon, const char *key, const char *text);
/* NULL if the key has none. */
const char *gw_lexicon_pick (const GwLexicon *lexicon, const char *key, GRand *rand);

typedef struct
{
  GRand *rand;
  GwLexicon *words;      /* by the word before; all of them by "" */
  GwLexicon *children;   /* these two by element */
  GwLexicon *attributes; /* "" stands for the element's text */
  GwLexicon *values;     /* by attribute */
} GwMutator;

static inline guint
gw_mutator_roll (GwMutator *self, gsize sides)
{
  return sides > 1 ? (guint) g_rand_int_range (self->rand, 0, (gint32) sides) : 0;
}

/* `other` is another input to borrow from, or the same. */

void gw_mutator_learn_words (GwMutator *self, const char *text);
/* One near some limit or other, in decimal. */
const char *gw_mutator_pick_number (GwMutator *self);
void gw_mutate_bytes (GString *bytes);
void gw_mutate_text (GwMutator *self, GString *text, const GString *other);

void gw_mutator_learn_xml (GwMutator *self, GBytes *bytes);
/* From a RELAX NG schema. */
void gw_mutator_learn_schema (GwMutator *self, const char *path);
void gw_mutate_xml (GwMutator *self, GString *text, const GString *other);

void gw_mutator_learn_save (GwMutator *self, GBytes *bytes);
/* The result has the right digest. */
void gw_mutate_save (GwMutator *self, GString *save);

G_END_DECLS
