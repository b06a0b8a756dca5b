/* Writes a learned tree as the nodes of an ordinary one. Unless the options ask for actions,
 * nothing from the table becomes code: headings are made into names, and cells are quoted. */

#include "gw-tree-model.h"
#include "gw-tree-words.h"

#include <glib/gi18n-lib.h>
#include <gridwit/scope.h>
#include <math.h>

/* What stands for a column in the tree. */
typedef struct
{
  const char *text; /* a variable's name or an expression; NULL if the column has no part */
  GwType type;
  gboolean is_new; /* a variable that must be declared */
  guint n_choices; /* of an enumeration, or 0 */
} Source;

typedef struct
{
  const GwTreeModel *model;
  const GwScope *scope;
  GStrv names;
  Source *sources; /* by column */
} Writer;

/* Whether there are just a yes and a no, in whatever words. */
static gboolean
are_truths (const char *const *categories)
{
  gboolean is_seen[2] = { FALSE, FALSE };

  for (gboolean truth; *categories != NULL; categories++)
    {
      if (!gw_parse_boolean (*categories, &truth) || is_seen[truth])
        return FALSE;
      is_seen[truth] = TRUE;
    }
  return TRUE;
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
  return are_truths (categories) ? GW_TYPE_BOOLEAN : GW_TYPE_STRING;
}

static gboolean
can_hold (GwType type, const GwDataset *dataset, guint column)
{
  const char *const *categories = gw_dataset_get_categories (dataset, column);
  const double *values = gw_dataset_get_values (dataset, column);
  gboolean is_empty = TRUE;
  gboolean is_binary = TRUE;

  if (categories != NULL)
    return type == GW_TYPE_STRING || (type == GW_TYPE_BOOLEAN && are_truths (categories));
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

static gboolean
find_source (Writer *self, guint column, GError **error)
{
  const GwDataset *dataset = self->model->dataset;
  const char *heading = gw_dataset_get_name (dataset, column);
  int slot = gw_scope_find_variable (self->scope, self->names[column]);
  Source source = { self->names[column], choose_type (dataset, column), slot < 0 };

  if (slot >= 0)
    {
      const GwVariable *variable = gw_scope_get_variable (self->scope, slot);

      source.type = variable->initial.type;
      source.n_choices = count_choices (variable->choices);
    }
  if (self->model->options->as_actions)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (GwExpr) expr =
          gw_expr_compile (self->scope, heading, GW_SYNTAX_VALUE, NULL, &cause);

      if (expr != NULL)
        source = (Source){ heading, gw_expr_get_type (expr), FALSE,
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
  self->sources[column] = source;
  return check_characters (dataset, column, error);
}

/* In a table of actions, a name that nothing declares is a variable of the recorded agent's. */
static gboolean
check_actions (Writer *self, GwScope *scope, GError **error)
{
  for (guint i = 0; self->names[i] != NULL; i++)
    if (self->sources[i].is_new)
      gw_scope_add_variable (
          scope, &(GwVariable){ self->names[i], gw_value_zero (self->sources[i].type) }, NULL);

  for (GStrv cell = self->model->target->classes; *cell != NULL; cell++)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (GwExpr) expr = gw_expr_compile (scope, *cell, GW_SYNTAX_ACTION, NULL, &cause);

      if (expr == NULL)
        {
          g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("the cell “%s” is not an action: %s"),
                       *cell, cause->message);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
has_part (const GwTreeModel *model, guint column)
{
  if (column == model->target->column)
    return !model->options->as_actions;
  for (GStrv name = model->options->ignored; name != NULL && *name != NULL; name++)
    if (gw_dataset_find_column (model->dataset, *name, NULL) == (int) column)
      return FALSE;
  return TRUE;
}

/* `text` is a number, or one of the column's categories. */
static char *
quote (GwType type, const char *text)
{
  gboolean truth = FALSE;

  if (type == GW_TYPE_STRING)
    return gw_expr_quote (&(GwValue){ type, { .string = text } });
  if (type == GW_TYPE_BOOLEAN)
    return g_strdup (gw_parse_boolean (text, &truth) && truth ? "true" : "false");
  return g_strdup (text);
}

/* It starts as in the first row that has it. */
static void
declare (Writer *self, GwNode *root, guint column)
{
  const GwDataset *dataset = self->model->dataset;
  const char *const *categories = gw_dataset_get_categories (dataset, column);
  const double *values = gw_dataset_get_values (dataset, column);
  const Source *source = &self->sources[column];
  GwNode *container = gw_node_get_child (root, "variables");
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (container == NULL)
    container = gw_node_add (root, "variables", gw_node_get_child (root, NULL));

  GwNode *variable = gw_node_add (container, "variable", NULL);

  gw_node_set (variable, "name", source->text);
  gw_node_set (variable, "type", gw_type_get_name (source->type));
  for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
    if (!isnan (values[row]))
      {
        g_autofree char *value =
            quote (source->type, categories != NULL ? categories[(guint) values[row]]
                                                    : gw_format_number (digits, values[row]));

        gw_node_set (variable, "value", value);
        break;
      }
}

static GwNode *
add_node (GwNode *parent, const char *kind, const char *when, const char *name, const char *value)
{
  GwNode *node = gw_node_add (parent, kind, NULL);

  gw_node_set (node, "when", when);
  gw_node_set (node, name, value);
  return node;
}

static void
write_leaf (Writer *self, const GwTreeFork *fork, GwNode *parent, const char *when)
{
  const GwTreeTarget *target = self->model->target;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const char *text = target->classes != NULL ? target->classes[(guint) fork->prediction]
                                             : gw_format_number (digits, fork->prediction);

  if (self->model->options->as_actions)
    add_node (parent, "action", when, "do", text);
  else
    {
      g_autofree char *value = quote (self->sources[target->column].type, text);

      add_node (parent, "value", when, "is", value);
    }
}

static void write_fork (Writer *self, const GwTreeFork *fork, GwNode *parent, const char *when);

/* No comparison with a missing number holds, so the question is put so that those say no. */
static void
write_threshold (Writer *self, const GwTreeFork *fork, GwNode *parent, const char *when)
{
  const Source *source = &self->sources[fork->column];
  gboolean is_flipped = source->type == GW_TYPE_BOOLEAN
                            ? isfinite (fork->threshold)
                            : fork->otherwise == fork->children->pdata[0];
  g_autofree char *operand = gw_tree_is_operand (source->text)
                                 ? g_strdup (source->text)
                                 : g_strdup_printf ("(%s)", source->text);
  g_autofree char *condition = NULL;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (isinf (fork->threshold))
    condition = g_strdup_printf ("%s == %s", operand, operand);
  else if (source->type == GW_TYPE_BOOLEAN)
    condition = g_strdup (source->text);
  else
    condition = g_strdup_printf (
        "%s %s %s", operand, is_flipped ? ">" : "<=", gw_format_number (digits, fork->threshold));

  GwNode *node = add_node (parent, "test", when, "condition", condition);

  if (isinf (fork->threshold))
    {
      g_autofree char *name = g_strdup_printf (_ ("%s is known"), source->text);

      gw_node_set (node, "name", name);
    }
  write_fork (self, fork->children->pdata[is_flipped], node, "yes");
  write_fork (self, fork->children->pdata[!is_flipped], node, "no");
}

/* The child that a boolean's value leads to. */
static const GwTreeFork *
find_truth (const GwTreeFork *fork, const char *const *categories, gboolean wanted)
{
  for (guint i = 0; i < fork->children->len; i++)
    {
      const GwTreeFork *child = g_ptr_array_index (fork->children, i);
      gboolean truth;

      for (guint k = 0; k < child->categories->len; k++)
        if (gw_parse_boolean (categories[g_array_index (child->categories, guint, k)], &truth) &&
            truth == wanted)
          return child;
    }
  return fork->otherwise;
}

static void
write_categories (Writer *self, const GwTreeFork *fork, GwNode *node)
{
  const Source *source = &self->sources[fork->column];
  const char *const *categories = gw_dataset_get_categories (self->model->dataset, fork->column);
  guint n_listed = 0;

  for (guint i = 0; i < fork->children->len; i++)
    n_listed += ((const GwTreeFork *) fork->children->pdata[i])->categories->len;

  for (guint i = 0; i < fork->children->len; i++)
    {
      const GwTreeFork *child = g_ptr_array_index (fork->children, i);
      g_autoptr (GString) label = g_string_new (NULL);

      for (guint k = 0; k < child->categories->len; k++)
        gw_tree_label_append (label, categories[g_array_index (child->categories, guint, k)]);
      if (child == fork->otherwise && (label->len == 0 || n_listed != source->n_choices))
        g_string_append (label, label->len > 0 ? ", otherwise" : "otherwise");
      write_fork (self, child, node, label->str);
    }
}

static void
write_fork (Writer *self, const GwTreeFork *fork, GwNode *parent, const char *when)
{
  if (fork->children == NULL)
    {
      write_leaf (self, fork, parent, when);
      return;
    }

  const char *const *categories = gw_dataset_get_categories (self->model->dataset, fork->column);
  const Source *source = &self->sources[fork->column];

  if (categories == NULL)
    write_threshold (self, fork, parent, when);
  else if (source->type == GW_TYPE_BOOLEAN)
    {
      GwNode *node = add_node (parent, "test", when, "condition", source->text);

      write_fork (self, find_truth (fork, categories, TRUE), node, "yes");
      write_fork (self, find_truth (fork, categories, FALSE), node, "no");
    }
  else
    write_categories (self, fork, add_node (parent, "switch", when, "on", source->text));
}

gboolean
gw_tree_model_write (const GwTreeModel *model, GwDocument *document, GError **error)
{
  guint n_columns = gw_dataset_get_n_columns (model->dataset);
  g_autoptr (GwScope) scope = gw_document_make_scope (document);
  g_auto (GStrv) names = gw_tree_name_columns (model->dataset);
  g_autofree Source *sources = g_new0 (Source, n_columns);
  Writer writer = { model, scope, names, sources };
  GwNode *root = gw_document_get_root (document);

  for (guint i = 0; i < n_columns; i++)
    if (has_part (model, i) && !find_source (&writer, i, error))
      return FALSE;
  if (model->options->as_actions && !check_actions (&writer, scope, error))
    return FALSE;

  for (GwNode *node = gw_node_get_child (root, NULL), *next; node != NULL; node = next)
    {
      next = gw_node_get_next (node, NULL);
      if (gw_tree_is_node (node))
        gw_node_remove (node);
    }
  gw_node_set (root, "output", names[model->target->column]);
  for (guint i = 0; i < n_columns; i++)
    if (sources[i].is_new)
      declare (&writer, root, i);
  write_fork (&writer, model->top, root, NULL);
  return TRUE;
}
