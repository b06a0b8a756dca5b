/* The numbers that are spelt in a piece of code. */

#pragma once

#include <gridwit/numbers.h>

G_BEGIN_DECLS

typedef struct
{
  guint start; /* in bytes, with its sign */
  guint end;
  double value;
  char *name; /* only in a file of plain text */
} GwLiteral;

/* The GwLiterals of an expression, however wrong. A number may have a unit, as in 3s. */
GArray *gw_text_list_literals (const char *text);
/* Those of a file of plain text, as far as its plugin tells. */
GArray *gw_document_list_literals (GwDocument *document);
/* The text with another value there. It has as many literals as before. */
char *gw_literal_replace (const GwLiteral *literal, const char *text, double value);
/* The words round it, for people: "distance(player) < …". NULL if it is the whole text. */
char *gw_literal_quote (const GwLiteral *literal, const char *text);

/* Never NULL, though any member may be. */
const GwNumbersTable *gw_document_get_numbers_table (const GwDocument *document);

G_END_DECLS
