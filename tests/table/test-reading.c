/* Tables whose columns are not known beforehand, as the datasets that they make. */

#include <math.h>

#include "gw-test.h"
#include "table/gw-table-dataset.h"

#define CLEAN "speed: 1.5 - 20\nkind: [orc] [史莱姆] -\n"

/* A line for each column, with categories in brackets; or the error, from the line number on. */
static const char *
read_bytes (const char *bytes, gsize length, const char *encoding)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GError) error = NULL;
  const char *path = gw_test_path ("t.csv");
  g_autoptr (GwTable) table = NULL;
  g_autoptr (GwDataset) dataset = NULL;
  GString *text = g_string_new (NULL);

  g_assert_true (g_file_set_contents (path, bytes, length, NULL));
  table = gw_table_read_encoded (context, path, encoding, NULL, &error);
  dataset = table != NULL ? gw_table_to_dataset (table, &error) : NULL;
  if (dataset == NULL)
    g_string_append (text, error->message + strlen (path));

  for (guint column = 0; dataset != NULL && column < gw_dataset_get_n_columns (dataset); column++)
    {
      const char *const *categories = gw_dataset_get_categories (dataset, column);

      g_string_append_printf (text, "%s:", gw_dataset_get_name (dataset, column));
      for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
        {
          double value = gw_dataset_get_values (dataset, column)[row];

          if (isnan (value))
            g_string_append (text, " -");
          else if (categories != NULL)
            g_string_append_printf (text, " [%s]", categories[(guint) value]);
          else
            g_string_append_printf (text, " %g", value);
        }
      g_string_append_c (text, '\n');
    }
  g_test_queue_free (text->str);
  return g_string_free (text, FALSE);
}

static const char *
read_text (const char *text)
{
  return read_bytes (text, strlen (text), NULL);
}

static void
test_spellings (void)
{
  static const char *const files[] = {
    "speed,kind\n1.5,orc\n,史莱姆\n20,\n",
    "speed;kind\r\n1,5;orc\r\n?;史莱姆\r\n20;N/A",
    "speed\tkind\r1,5\torc\rNaN\t史莱姆\r20\r",
    "\xef\xbb\xbf\"speed\",\"kind\"\n\"1,5\",\"orc\"\n\"\",\"史莱姆\"\n\"20\",\"\"\n",
    "\n\nMonsters\n\n speed , kind \n 1.5 , orc\n,,\n\nNA,史莱姆\n2e1\n\n",
    "Monsters, by speed;;;\n;;;\nspeed;kind;;\n1,5;orc;;\n;史莱姆;;\n20;;;\n",
    "sep=;\nspeed;kind\n1,5;orc\n;史莱姆\n20;\n",
    ",speed,kind\n0,1.5,orc\n1,,史莱姆\n2,20,\n",
    "Monsters, 2024\n,speed,kind\n0,1.5,orc\n1,,史莱姆\n2,20,\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    g_assert_cmpstr (read_text (files[i]), ==, CLEAN);
}

static void
test_shapes (void)
{
  g_assert_cmpstr (read_text ("x\n1,5\n2,25\n"), ==, "x: 1.5 2.25\n");
  g_assert_cmpstr (read_text ("a;b\n1,250;0,5\n"), ==, "a: 1.25\nb: 0.5\n");
  g_assert_cmpstr (read_text ("a;b\n1.250;0,5\n2.5;1\n"), ==, "a: 1.25 2.5\nb: 0.5 1\n");
  g_assert_cmpstr (read_text ("x\na;b\nc\nd\n"), ==, "x: [a;b] [c] [d]\n");
  g_assert_cmpstr (read_text ("a, m;b, s\n1,5;2,5\n"), ==, "a, m: 1.5\nb, s: 2.5\n");
  g_assert_cmpstr (read_text ("a,b\nx;y,1\nz,2\n"), ==, "a: [x;y] [z]\nb: 1 2\n");
  g_assert_cmpstr (read_text ("Years\nname,2023,2024\nx,1,2\n"), ==,
                   "name: [x]\n2023: 1\n2024: 2\n");
  g_assert_cmpstr (read_text ("a,b,c\n1,2\n3,4\n5,6,7\n"), ==, "a: 1 3 5\nb: 2 4 6\nc: - - 7\n");
  g_assert_cmpstr (read_text ("a,b\nSun,2\nSUN.,4\nrain,more\n"), ==,
                   "a: [Sun] [Sun] [rain]\nb: [2] [4] [more]\n");
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { "", ":1: the table is empty" },
    { "\n,,\n", ":1: " },
    { "a,b\n", ":1: there are no rows" },
    { "1,2\n3,4\n", ":1: there are only numbers" },
    { "a,a\n1,2\n", ":1: two columns are headed “a”" },
    { "a,b\n1,2\n\"3,4\n", ":3: a quote is opened" },
    { "a,b\n1,2\n3,4,5\n6,7\n", ":3: this row has 3 cells" },
    { "a,b\n1,5,x\n2,5,y\n", ":2: this row has 3 cells" },
    { "a,b\n\"1,250\",x\n", ":2: column “a”, row 1: “1,250” could be thousands" },
    { "a;b\n3.971;0,5\n812;2\n", ":2: column “a”, row 1: “3.971” could be thousands" },
    { "a\n1\n2\n3\n4\n5\n6\n7\n8\n9\n1O\n", ":11: column “a”, row 10: “1O” is not a number" },
    { "a\n1 m\n2 m\n3 m\n4 m\n5 m\n6.5 m\n", ":2: column “a”: “1 m” is not a number; move" },
    { "a,b\n1,caf\xe9\n", ":2: the text is not UTF-8" },
  };
  g_autofree char *commas = g_strnfill (GW_TABLE_MAX_COLUMNS + 2, ',');

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    gw_assert_contains (read_text (faults[i][0]), faults[i][1]);
  commas[0] = commas[GW_TABLE_MAX_COLUMNS + 1] = 'x';
  gw_assert_contains (read_text (commas), "at most 10000 columns");
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "gbk", "UTF-16", "UTF-16BE", "utf-8" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *bytes = g_convert ("speed,kind\n1.5,orc\n,史莱姆\n20,\n", -1, encodings[i],
                                          "UTF-8", NULL, &length, NULL);

      g_assert_cmpstr (read_bytes (bytes, length, encodings[i]), ==, CLEAN);
    }
  gw_assert_contains (read_bytes ("a\n1\n", 4, "klingon"), "“klingon” is not the name");
  g_assert_cmpstr (read_bytes ("a\nb\n\xca", 5, "GBK"), ==, ":3: the text is not valid GBK");
}

static void
test_check (void)
{
  const char *path = gw_test_write ("game/t.csv", "a,b\n1,2,3\n");
  GwTestRun run = gw_test_run ("gridwit", "check", path, NULL);

  g_assert_cmpint (run.status, ==, 1);
  gw_assert_contains (run.err, "t.csv:2: ");
  gw_test_write ("game/t.csv", "a,b\n1,2\n");
  g_assert_cmpint (gw_test_run ("gridwit", "check", path, NULL).status, ==, 0);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/table/spellings", test_spellings);
  g_test_add_func ("/table/shapes", test_shapes);
  g_test_add_func ("/table/faults", test_faults);
  g_test_add_func ("/table/encodings", test_encodings);
  g_test_add_func ("/table/check", test_check);
  return g_test_run ();
}
