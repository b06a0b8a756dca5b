/* Writes a learned tree as the nodes of an ordinary one. */

#include "gw-tree-model.h"
#include "gw-tree-words.h"

#include <glib/gi18n-lib.h>
#include <gridwit/columns.h>
#include <math.h>

typedef struct
{
  const GwTreeModel *model;
  const GwColumns *columns;
} Writer;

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
      g_autofree char *value = gw_columns_quote (self->columns, target->column, text);

      add_node (parent, "value", when, "is", value);
    }
}

static void write_fork (Writer *self, const GwTreeFork *fork, GwNode *parent, const char *when);

/* No comparison with a missing number holds, so the question is put so that those say no. */
static void
write_threshold (Writer *self, const GwTreeFork *fork, GwNode *parent, const char *when)
{
  const GwColumnSource *source = gw_columns_get_source (self->columns, fork->column);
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
  const GwColumnSource *source = gw_columns_get_source (self->columns, fork->column);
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
  const GwColumnSource *source = gw_columns_get_source (self->columns, fork->column);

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
  g_autoptr (GwColumns) columns = gw_columns_new (model->dataset, document);
  gboolean as_actions = model->options->as_actions;
  GwNode *root = gw_document_get_root (document);

  for (guint i = 0; i < n_columns; i++)
    if (has_part (model, i) && !gw_columns_bind (columns, i, as_actions, error))
      return FALSE;
  if (as_actions &&
      !gw_columns_check_actions (columns, (const char *const *) model->target->classes, error))
    return FALSE;

  for (GwNode *node = gw_node_get_child (root, NULL), *next; node != NULL; node = next)
    {
      next = gw_node_get_next (node, NULL);
      if (gw_tree_is_node (node))
        gw_node_remove (node);
    }
  gw_node_set (root, "output", gw_columns_get_source (columns, model->target->column)->name);
  gw_columns_declare (columns);
  write_fork (&(Writer){ model, columns }, model->top, root, NULL);
  return TRUE;
}
