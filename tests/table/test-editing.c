/* Edits of a table's document. */

#include "document/gw-text.h"
#include "export/gw-export.h"
#include "gw-test.h"
#include "project/gw-project.h"
#include "table/gw-table-edit.h"

#define MAX_ROWS 12
#define MAX_COLUMNS 6

/* The header, then the rows. */
typedef struct
{
  const char *cells[MAX_ROWS + 1][MAX_COLUMNS];
  int n_rows;
  int n_columns;
} Model;

static const char *
pick_text (GRand *random)
{
  static const char *const texts[] = { "",    "",      "7",        "1,5",  "a;b", "\t",
                                       " x ", "\"q\"", "one\ntwo", "骷髅", "<&>" };

  return texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))];
}

static void
drop_blank_rows (Model *model)
{
  int n_kept = 0;

  for (int row = 1; row <= model->n_rows; row++)
    for (int column = 0; column < model->n_columns; column++)
      if (*model->cells[row][column] != '\0')
        {
          memmove (model->cells[++n_kept], model->cells[row], sizeof model->cells[row]);
          break;
        }
  model->n_rows = n_kept;
}

static void
assert_matches (const GwTable *table, const Model *model)
{
  g_assert_cmpint (gw_table_get_n_columns (table), ==, model->n_columns);
  g_assert_cmpint (gw_table_get_n_rows (table), ==, model->n_rows);
  for (int column = 0; column < model->n_columns; column++)
    {
      g_assert_cmpstr (gw_table_get_heading (table, column), ==, model->cells[0][column]);
      for (int row = 0; row < model->n_rows; row++)
        g_assert_cmpstr (gw_table_get_cell (table, row, column), ==, model->cells[row + 1][column]);
    }
}

static void
edit_columns (GRand *random, const GwTable *table, GwDocument *document, Model *model)
{
  int column = g_rand_int_range (random, 0, model->n_columns);
  g_autofree char *fresh = g_strdup_printf ("f(%u, \"a\")", g_rand_int (random));
  const char *heading = g_intern_string (fresh);
  int kind = g_rand_int_range (random, 0, 3);

  if (kind == 0 && model->n_columns < MAX_COLUMNS)
    {
      g_assert_true (gw_table_add_column (table, document, column, heading, NULL));
      for (int row = 0; row <= model->n_rows; row++)
        {
          for (int i = model->n_columns; i > column; i--)
            model->cells[row][i] = model->cells[row][i - 1];
          model->cells[row][column] = row == 0 ? heading : "";
        }
      model->n_columns++;
    }
  else if (kind == 1 && model->n_columns > 1)
    {
      gw_table_remove_column (table, document, column);
      model->n_columns--;
      for (int row = 0; row <= model->n_rows; row++)
        for (int i = column; i < model->n_columns; i++)
          model->cells[row][i] = model->cells[row][i + 1];
    }
  else
    {
      g_assert_true (gw_table_rename_column (table, document, column, heading, NULL));
      model->cells[0][column] = heading;
    }
}

/* Several in a row on one table, which must keep in step. */
static void
edit_cells (GRand *random, GwTable *table, GwDocument *document, Model *model)
{
  for (int i = 0; i < 3 && model->n_rows > 0; i++)
    {
      int row = g_rand_int_range (random, 0, model->n_rows);
      int column = g_rand_int_range (random, 0, model->n_columns);
      const char *text = pick_text (random);

      g_assert_true (gw_table_set_cell (table, document, row, column, text, NULL));
      model->cells[row + 1][column] = text;
      drop_blank_rows (model);
      assert_matches (table, model);
    }
}

static void
edit_rows (GRand *random, const GwTable *table, GwDocument *document, Model *model)
{
  if (model->n_rows < MAX_ROWS && g_rand_int_range (random, 0, 4) > 0)
    {
      const char **cells = model->cells[++model->n_rows];

      for (int column = 0; column < model->n_columns; column++)
        cells[column] = pick_text (random);
      g_assert_true (gw_table_add_rows (table, document, cells, 1, NULL));
    }
  else if (model->n_rows > 0)
    {
      guint rows[] = { g_rand_int_range (random, 0, model->n_rows),
                       g_rand_int_range (random, 0, model->n_rows) };

      gw_table_remove_rows (table, document, rows, 2);
      for (int column = 0; column < model->n_columns; column++)
        model->cells[rows[0] + 1][column] = model->cells[rows[1] + 1][column] = "";
    }
}

static void
test_random_edits (void)
{
  static const char *const files[] = {
    "a,b\n1,x",
    "\uFEFFa;b;;\r\n;;;\r\n1;\"x\";;\r\n\r\n",
    "a\tb\r1\tx\r",
    "\na,b\r\n1,x\n",
  };

  for (guint seed = 0; seed < 120; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GwContext) context = gw_context_new ();
      GwHistory *history = gw_context_get_history (context);
      const char *original = files[seed % G_N_ELEMENTS (files)];
      GwDocument *document = gw_context_create (context, gw_test_path ("t.csv"), original, NULL);
      Model model = { { { "a", "b" }, { "1", "x" } }, 1, 2 };

      for (int step = 0; step < 40; step++)
        {
          g_autoptr (GError) error = NULL;
          g_autoptr (GwTable) table = gw_table_new_for_document (document, &error);
          int kind = g_rand_int_range (random, 0, 3);

          g_assert_no_error (error);
          assert_matches (table, &model);
          gw_history_begin (history, "Edit");
          if (kind == 0)
            edit_columns (random, table, document, &model);
          else if (kind == 1)
            edit_cells (random, table, document, &model);
          else
            edit_rows (random, table, document, &model);
          gw_history_commit (history);
          drop_blank_rows (&model);
        }

      while (gw_history_get_undo_name (history) != NULL)
        gw_history_undo (history);
      g_assert_cmpstr (gw_test_text (document), ==, original);
    }
}

static void
test_encoded (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  const char *path = gw_test_write ("t.csv", "Men\xfc\r\ndrink;price\r\ncaf\xe9;2\r\n");
  GwDocument *document = gw_context_open_encoded (context, path, "WINDOWS-1252", NULL);
  g_autoptr (GwTable) table = gw_table_new_for_document (document, NULL);
  g_autoptr (GwTable) unsaved = NULL;
  g_autoptr (GError) error = NULL;
  const GwCellChange changes[] = { { 1, 0, "thé" }, { 0, 1, "2,5 €" } };

  gw_history_begin (gw_context_get_history (context), "Edit");
  g_assert_false (gw_table_set_cell (table, document, 0, 0, "é茶", &error));
  gw_assert_contains (error->message, "“茶” cannot be written in WINDOWS-1252");
  g_assert_cmpstr (gw_table_get_cell (table, 0, 0), ==, "café");
  g_assert_true (gw_table_set_cells (table, document, changes, G_N_ELEMENTS (changes), NULL));
  gw_history_commit (gw_context_get_history (context));

  unsaved = gw_table_read (context, path, NULL, NULL);
  g_assert_cmpstr (gw_table_get_cell (unsaved, 1, 0), ==, "thé");
  g_assert_true (gw_document_save (document, NULL));
  g_assert_cmpstr (gw_test_read (path), ==,
                   "Men\xfc\r\ndrink;price\r\ncaf\xe9;2,5 \x80\r\nth\xe9;\r\n");
}

/* A game needs none, so a faulty one must not stand in the way. */
static void
test_left_out_of_export (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  const char *project = gw_test_copy (gw_test_source ("data/examples/maze-chase"), "game");
  g_autoptr (GError) error = NULL;

  gw_test_write ("game/notes.csv", "caf\xe9\n");
  g_assert_true (gw_context_open_project (context, project, NULL));
  gw_context_export (context, gw_test_path ("out"), &(GwExportOptions){ 0 }, NULL, &error);
  g_assert_no_error (error);
  g_assert_false (g_file_test (gw_test_path ("out/notes.csv"), G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/table/random-edits", test_random_edits);
  g_test_add_func ("/table/encoded", test_encoded);
  g_test_add_func ("/table/left-out-of-export", test_left_out_of_export);
  return g_test_run ();
}
