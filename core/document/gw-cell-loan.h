/* A document's decoded cells, lent to others that are read from the same text on any thread. A
 * large map is then in memory once, however many are working on it. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef struct GwCellLoan GwCellLoan;

/* `text` is a file that holds the document as it now is. */
GwCellLoan *gw_cell_loan_new (GwDocument *document, GBytes *text);
void gw_cell_loan_free (GwCellLoan *loan);
/* For a document that was just read from `text`. Does nothing if that is another text, or if
 * `loan` is NULL. */
void gw_cell_loan_grant (const GwCellLoan *loan, GwDocument *document, GBytes *text);

G_END_DECLS
