#include "document/gw-cell-loan.h"

#include "document/gw-parted-text.h"

typedef struct
{
  guint place; /* of its node, among the root's descendants */
  int width;
  int height;
  GBytes *gids;
} Sheet;

struct GwCellLoan
{
  GBytes *text;
  GArray *sheets;
};

static void
sheet_clear (gpointer sheet)
{
  g_bytes_unref (((Sheet *) sheet)->gids);
}

GwCellLoan *
gw_cell_loan_new (GwDocument *document, GBytes *text)
{
  GwCellLoan *loan = g_new (GwCellLoan, 1);
  guint place = 0;

  *loan = (GwCellLoan){ g_bytes_ref (text), g_array_new (FALSE, FALSE, sizeof (Sheet)) };
  g_array_set_clear_func (loan->sheets, sheet_clear);
  GW_FOR_EACH_DESCENDANT (node, document->root)
    {
      GwCellStore *store = node->store;

      if (store != NULL)
        g_array_append_vals (
            loan->sheets,
            &(Sheet){ place, store->cells.width, store->cells.height, gw_cell_store_share (store) },
            1);
      place++;
    }
  return loan;
}

void
gw_cell_loan_free (GwCellLoan *loan)
{
  g_bytes_unref (loan->text);
  g_array_unref (loan->sheets);
  g_free (loan);
}

void
gw_cell_loan_grant (const GwCellLoan *loan, GwDocument *document, GBytes *text)
{
  guint place = 0, n_granted = 0;

  if (loan == NULL || (text != loan->text && !g_bytes_equal (text, loan->text)))
    return;

  GW_FOR_EACH_DESCENDANT (node, document->root)
    {
      if (n_granted == loan->sheets->len)
        return;

      const Sheet *sheet = &g_array_index (loan->sheets, Sheet, n_granted);

      if (sheet->place != place++)
        continue;
      n_granted++;
      /* An importer may have given it cells already. */
      if (node->store != NULL)
        continue;
      gw_node_borrow_cells (node, sheet->width, sheet->height, sheet->gids);
      node->store->was_read = TRUE;
      node->store->read_as = gw_node_get_tile_encoding (node);
    }
}
