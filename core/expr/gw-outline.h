/* Reads an expression that may be half typed: its words, and the call that each stands in. */

#pragma once

#include "expr/gw-lexer.h"

G_BEGIN_DECLS

typedef struct
{
  GwToken token;
  int callee;     /* the index of the word that names the innermost call round it, or -1 */
  guint argument; /* which of that call's, from 0 */
} GwWord;

typedef struct
{
  char *text;
  GwWord *words; /* the last is a GW_TOKEN_END */
  guint n_words;
} GwOutline;

/* Of the first `length` bytes of valid UTF-8, or of all for -1. */
GwOutline *gw_outline_new (const char *text, gssize length);
void gw_outline_free (GwOutline *outline);

/* GW_TOKEN_END before the first word and after the last. */
GwTokenKind gw_outline_get_kind (const GwOutline *outline, int index);
/* A word as written; a text without its quotes. */
char *gw_outline_spell (const GwOutline *outline, guint index);
/* Whether an argument, or one side of a `? :`, starts at the word. */
gboolean gw_outline_starts_value (const GwOutline *outline, guint index);
/* The parameter that the word stands in, or NULL. */
const GwParameter *
gw_outline_find_parameter (const GwOutline *outline, guint index, const GwScope *scope);
/* The enumeration's choices if the word follows `mood ==`, `mood !=` or `mood =`; else NULL. */
const char *const *
gw_outline_find_choices (const GwOutline *outline, guint index, const GwScope *scope);

/* A text that is one call, as its name and then the text of each argument. NULL for any other. */
GStrv gw_call_split (const char *text);
/* Whether the text of an argument starts with `name =`. */
gboolean gw_argument_is_named (const char *text);
/* The reverse of splitting. Empty arguments at the end, or before named ones, are left out. */
char *gw_call_join (const char *const *parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwOutline, gw_outline_free)

G_END_DECLS
