/* The small pieces of text in a tree: branch labels, and parts of expressions. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* Whether the element is a question, a choice, a chance or a leaf. */
gboolean gw_tree_is_node (const GwNode *element);

typedef struct
{
  char *text; /* without its quotes */
  gboolean is_otherwise;
} GwTreeAnswer;

/* The GwTreeAnswers of a label, which may be NULL. */
GArray *gw_tree_label_split (const char *label);
/* Adds an answer that matches that very text. */
void gw_tree_label_append (GString *label, const char *text);

gboolean gw_tree_is_name_character (gunichar c);
/* Past the character at `p` or, if it opens a quoted text or a bracket, past all of that. */
const char *gw_tree_skip_piece (const char *p);
/* Whether the expression needs no brackets beside an operator, as a name or a call does not. */
gboolean gw_tree_is_operand (const char *expression);

G_END_DECLS
