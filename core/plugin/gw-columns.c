#include <glib/gi18n-lib.h>
#include <gridwit/columns.h>
#include <gridwit/scope.h>
#include <math.h>

struct GwColumns
{
  const GwDataset *dataset;
  GwDocument *document;
  GwScope *scope;
  GStrv names;
  GwColumnSource *sources;
};

static gboolean
is_name_character (const char *p)
{
  char name[8] = "_";

  g_utf8_strncpy (name + 1, p, 1);
  return gw_expr_is_name (name);
}

static char *
make_name (const char *heading)
{
  GString *name = g_string_new (NULL);
  gboolean is_after_gap = FALSE;

  for (const char *p = heading; *p != '\0'; p = g_utf8_next_char (p))
    {
      gboolean fits = is_name_character (p);

      if (fits && is_after_gap && name->len > 0)
        g_string_append_c (name, '_');
      if (fits)
        g_string_append_unichar (name, g_utf8_get_char (p));
      is_after_gap = !fits;
    }
  if (!gw_expr_is_name (name->str))
    g_string_prepend_c (name, '_');
  return g_string_free (name, FALSE);
}

GStrv
gw_dataset_name_columns (const GwDataset *dataset)
{
  guint n_columns = gw_dataset_get_n_columns (dataset);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv names = g_new0 (char *, n_columns + 1);

  /* Headings that are names already come first. */
  for (guint i = 0; i < n_columns; i++)
    {
      const char *heading = gw_dataset_get_name (dataset, i);

      if (gw_expr_is_name (heading) && g_hash_table_add (taken, (gpointer) heading))
        names[i] = g_strdup (heading);
    }

  for (guint i = 0; i < n_columns; i++)
    if (names[i] == NULL)
      {
        names[i] = make_name (gw_dataset_get_name (dataset, i));
        while (g_hash_table_contains (taken, names[i]))
          {
            g_autofree char *stem = names[i];

            names[i] = g_strdup_printf ("%s_%u", stem, i + 1);
          }
        g_hash_table_add (taken, names[i]);
      }
  return names;
}

gboolean
gw_dataset_has_truths (const GwDataset *dataset, guint column)
{
  const char *const *categories = gw_dataset_get_categories (dataset, column);
  gboolean is_seen[2] = { FALSE, FALSE };

  if (categories == NULL)
    return FALSE;
  for (gboolean truth; *categories != NULL; categories++)
    {
      if (!gw_parse_boolean (*categories, &truth) || is_seen[truth])
        return FALSE;
      is_seen[truth] = TRUE;
    }
  return TRUE;
}

GwColumns *
gw_columns_new (const GwDataset *dataset, GwDocument *document)
{
  GwColumns *columns = g_new0 (GwColumns, 1);

  columns->dataset = dataset;
  columns->document = document;
  columns->scope = gw_document_make_scope (document);
  columns->names = gw_dataset_name_columns (dataset);
  columns->sources = g_new0 (GwColumnSource, gw_dataset_get_n_columns (dataset));
  for (guint i = 0; columns->names[i] != NULL; i++)
    columns->sources[i].name = columns->names[i];
  return columns;
}

void
gw_columns_free (GwColumns *columns)
{
  if (columns == NULL)
    return;
  gw_scope_free (columns->scope);
  g_strfreev (columns->names);
  g_free (columns->sources);
  g_free (columns);
}

const GwColumnSource *
gw_columns_get_source (const GwColumns *columns, guint column)
{
  return &columns->sources[column];
}

/* The type for a new variable. A boolean could not be missing. */
static GwType
choose_type (const GwDataset *dataset, guint column)
{
  const char *const *categories = gw_dataset_get_categories (dataset, column);
  const double *values = gw_dataset_get_values (dataset, column);

  if (categories == NULL)
    return GW_TYPE_NUMBER;
  for (guint i = 0; categories[i] != NULL; i++)
    if (g_ascii_strcasecmp (categories[i], "true") != 0 &&
        g_ascii_strcasecmp (categories[i], "false") != 0)
      return GW_TYPE_STRING;
  for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
    if (isnan (values[row]))
      return GW_TYPE_STRING;
  return gw_dataset_has_truths (dataset, column) ? GW_TYPE_BOOLEAN : GW_TYPE_STRING;
}

static gboolean
can_hold (GwType type, const GwDataset *dataset, guint column)
{
  const char *const *categories = gw_dataset_get_categories (dataset, column);
  const double *values = gw_dataset_get_values (dataset, column);
  gboolean is_empty = TRUE;
  gboolean is_binary = TRUE;

  if (categories != NULL)
    return type == GW_TYPE_STRING ||
           (type == GW_TYPE_BOOLEAN && gw_dataset_has_truths (dataset, column));
  for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
    {
      is_empty &= isnan (values[row]) != 0;
      is_binary &= isnan (values[row]) || values[row] == 0 || values[row] == 1;
    }
  return is_empty || type == GW_TYPE_NUMBER || (type == GW_TYPE_BOOLEAN && is_binary);
}

static gboolean
check_characters (const GwDataset *dataset, guint column, GError **error)
{
  const char *const *categories = gw_dataset_get_categories (dataset, column);

  for (; categories != NULL && *categories != NULL; categories++)
    for (const char *p = *categories; *p != '\0'; p = g_utf8_next_char (p))
      {
        gunichar c = g_utf8_get_char (p);

        if ((c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xfffe || c == 0xffff)
          {
            g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("a cell under “%s” has an invisible character, U+%04X; remove it"),
                         gw_dataset_get_name (dataset, column), c);
            return FALSE;
          }
      }
  return TRUE;
}

static guint
count_choices (const char *const *choices)
{
  return choices != NULL ? g_strv_length ((GStrv) choices) : 0;
}

gboolean
gw_columns_bind (GwColumns *columns, guint column, gboolean as_code, GError **error)
{
  const GwDataset *dataset = columns->dataset;
  const char *heading = gw_dataset_get_name (dataset, column);
  const char *name = columns->names[column];
  int slot = gw_scope_find_variable (columns->scope, name);
  GwColumnSource source = { name, name, choose_type (dataset, column), slot < 0 };

  if (slot >= 0)
    {
      const GwVariable *variable = gw_scope_get_variable (columns->scope, slot);

      source.type = variable->initial.type;
      source.n_choices = count_choices (variable->choices);
    }
  if (as_code)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (GwExpr) expr =
          gw_expr_compile (columns->scope, heading, GW_SYNTAX_VALUE, NULL, &cause);

      if (expr != NULL)
        source = (GwColumnSource){ name, heading, gw_expr_get_type (expr), FALSE,
                                   count_choices (gw_expr_get_choices (expr)) };
      else if (!gw_expr_is_name (heading))
        {
          g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                       _ ("the heading “%s” is not an expression: %s"), heading, cause->message);
          return FALSE;
        }
    }

  if (!can_hold (source.type, dataset, column))
    {
      g_set_error (
          error, GW_ERROR, GW_ERROR_INVALID,
          /* Translators: the second is a type, such as "a number". */
          _ ("“%s” is already %s, which the column “%s” does not hold; rename one of them"),
          source.text, gw_type_describe (source.type), heading);
      return FALSE;
    }
  columns->sources[column] = source;
  return check_characters (dataset, column, error);
}

/* In a table of actions, a name that nothing declares is a variable of the recorded agent's. */
gboolean
gw_columns_check_actions (GwColumns *columns, const char *const *cells, GError **error)
{
  for (guint i = 0; columns->names[i] != NULL; i++)
    if (columns->sources[i].is_new)
      gw_scope_add_variable (
          columns->scope,
          &(GwVariable){ columns->names[i], gw_value_zero (columns->sources[i].type) }, NULL);

  for (const char *const *cell = cells; *cell != NULL; cell++)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (GwExpr) expr =
          gw_expr_compile (columns->scope, *cell, GW_SYNTAX_ACTION, NULL, &cause);

      if (expr == NULL)
        {
          g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("the cell “%s” is not an action: %s"),
                       *cell, cause->message);
          return FALSE;
        }
    }
  return TRUE;
}

char *
gw_columns_quote (const GwColumns *columns, guint column, const char *cell)
{
  GwType type = columns->sources[column].type;
  gboolean truth = FALSE;

  if (type == GW_TYPE_STRING)
    return gw_expr_quote (&(GwValue){ type, { .string = cell } });
  if (type == GW_TYPE_BOOLEAN)
    return g_strdup (gw_parse_boolean (cell, &truth) && truth ? "true" : "false");
  return g_strdup (cell);
}

static void
declare (const GwColumns *columns, GwNode *root, guint column)
{
  const char *const *categories = gw_dataset_get_categories (columns->dataset, column);
  const double *values = gw_dataset_get_values (columns->dataset, column);
  GwNode *container = gw_node_get_child (root, "variables");
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (container == NULL)
    container = gw_node_add (root, "variables", gw_node_get_child (root, NULL));

  GwNode *variable = gw_node_add (container, "variable", NULL);

  gw_node_set (variable, "name", columns->names[column]);
  gw_node_set (variable, "type", gw_type_get_name (columns->sources[column].type));
  for (guint row = 0; row < gw_dataset_get_n_rows (columns->dataset); row++)
    if (!isnan (values[row]))
      {
        g_autofree char *value =
            gw_columns_quote (columns, column,
                              categories != NULL ? categories[(guint) values[row]]
                                                 : gw_format_number (digits, values[row]));

        gw_node_set (variable, "value", value);
        break;
      }
}

void
gw_columns_declare (const GwColumns *columns)
{
  for (guint i = 0; columns->names[i] != NULL; i++)
    if (columns->sources[i].is_new)
      declare (columns, gw_document_get_root (columns->document), i);
}
