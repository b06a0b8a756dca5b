/* BehaviorTree.CPP's ways of naming keys, in scripts and in ports. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* A name that could be a key, with its @ if it has one. */
typedef struct
{
  const char *start;
  const char *end;
  gboolean is_set;   /* by any assignment */
  const char *value; /* what follows its :=, or NULL */
  guint depth;       /* of brackets */
} GwBtWord;

/* Moves on to the next word. Start with only `end` set, to the script. */
gboolean gw_bt_word_next (GwBtWord *word);
/* `text` up to the end of its first statement. */
char *gw_bt_take_statement (const char *text);
/* What stands in the braces of "{key}", or `port` for "{=}". NULL if it has none. */
char *gw_bt_unbrace (const char *text, const char *port);
/* A name, with or without an @. */
gboolean gw_bt_is_key (const char *text);
/* A number or a boolean if the text is one, and else the text. */
GwValue gw_bt_guess_value (const char *text);

G_END_DECLS
