/* Writes a trained model as an ordinary network. */

#include "gw-train-model.h"

#include <gridwit/columns.h>
#include <math.h>

typedef struct
{
  const GwTrainCoding *coding;
  const GwNode *root;
  GwColumns *columns;
  GwNet *net;
} Writer;

/* The designer may have wired it to a sense or a variable, which training again must not undo. */
static const GwNode *
find_earlier (const Writer *self, const char *element, const char *name)
{
  GW_FOR_EACH_CHILD (node, self->root, element)
    if (g_strcmp0 (gw_node_get (node, "name"), name) == 0)
      return node;
  return NULL;
}

/* `from` may have the ceiling that an earlier training gave it. */
static char *
add_ceiling (const char *from, double ceiling)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (isinf (ceiling))
    return g_strdup (from);

  g_auto (GStrv) parts = g_regex_split_simple ("^min\\((.*), -?[0-9]+\\)$", from, 0, 0);

  return g_strdup_printf ("min(%s, %s)", g_strv_length (parts) > 1 ? parts[1] : from,
                          gw_format_number (digits, ceiling));
}

static gboolean
add_input (Writer *self, const GwTrainInput *trained, GError **error)
{
  const GwDataset *dataset = self->coding->dataset;
  guint column = self->coding->columns[trained->place];
  const GwColumnSource *source = gw_columns_get_source (self->columns, column);
  const char *stem =
      self->coding->as_actions ? gw_dataset_get_name (dataset, column) : source->name;
  const char *category = trained->category >= 0
                             ? gw_dataset_get_categories (dataset, column)[trained->category]
                             : NULL;
  gboolean truth = TRUE;
  gboolean is_truth = category != NULL && gw_dataset_has_truths (dataset, column) &&
                      gw_parse_boolean (category, &truth);
  g_autofree char *name = category == NULL || (is_truth && truth)
                              ? g_strdup (stem)
                              : g_strdup_printf ("%s=%s", stem, category);
  const GwNode *earlier = find_earlier (self, "input", name);
  g_autofree char *from = g_strdup (gw_node_get (earlier, "from"));

  if (from != NULL)
    category = gw_node_get (earlier, "is");
  else if (source->text == NULL &&
           !gw_columns_bind (self->columns, column, self->coding->as_actions, error))
    return FALSE;
  else
    {
      from = g_strdup_printf (source->type == GW_TYPE_BOOLEAN && !truth ? "not (%s)" : "%s",
                              source->text);
      category = source->type == GW_TYPE_STRING ? category : NULL;
    }

  g_autofree char *bounded = add_ceiling (from, trained->ceiling);
  GwNetInput *input = gw_net_add_input (self->net, name, bounded);

  input->category = g_strdup (category);
  input->offset = trained->offset;
  input->scale = trained->scale;
  return TRUE;
}

static gboolean
add_output (Writer *self, const GwTrainTarget *target, GError **error)
{
  const GwColumnSource *source = gw_columns_get_source (self->columns, target->column);
  const GwNode *earlier = find_earlier (self, "output", source->name);
  GwNetOutputKind kind = target->kind == GW_TRAIN_CLASS ? GW_NET_CLASS : GW_NET_NUMBER;

  if (earlier == NULL && !gw_columns_bind (self->columns, target->column, FALSE, error))
    return FALSE;

  gboolean is_boolean = earlier != NULL ? g_strcmp0 (gw_node_get (earlier, "gives"), "boolean") == 0
                                        : source->type == GW_TYPE_BOOLEAN;

  if (is_boolean && target->kind == GW_TRAIN_BIT)
    kind = GW_NET_BOOLEAN;

  GwNetOutput *output =
      gw_net_add_output (self->net, kind, source->name, (const char *const *) target->classes);

  output->to = g_strdup (earlier != NULL ? gw_node_get (earlier, "to") : source->text);
  output->offset = target->offset;
  output->scale = target->scale;
  return TRUE;
}

static gboolean
add_actions (Writer *self, GStrv actions, GError **error)
{
  if (!gw_columns_check_actions (self->columns, (const char *const *) actions, error))
    return FALSE;
  for (; *actions != NULL; actions++)
    gw_net_add_output (self->net, GW_NET_ACTION, *actions, NULL)->action = g_strdup (*actions);
  return TRUE;
}

/* Even those that would go by what they read, so that find_earlier() knows them once that changes.
 */
static void
name_inputs (const GwNet *net, GwNode *root)
{
  static const char *const order[] = { "name", "from", NULL };
  const GwNetInput *input = net->inputs;

  GW_FOR_EACH_CHILD (node, root, "input")
    gw_node_set_in_order (node, "name", input++->name, order);
}

gboolean
gw_train_model_write (const GwTrainModel *model, GwDocument *document, GError **error)
{
  const GwTrainCoding *coding = model->coding;
  GwNode *root = gw_document_get_root (document);
  g_autoptr (GwColumns) columns = gw_columns_new (coding->dataset, document);
  g_autoptr (GwNet) net = gw_net_new ();
  Writer writer = { coding, root, columns, net };

  for (guint i = 0; i < coding->n_inputs; i++)
    if (!add_input (&writer, &coding->inputs[i], error))
      return FALSE;
  for (guint i = 0; i < coding->n_targets; i++)
    if (coding->as_actions ? !add_actions (&writer, coding->targets[i].classes, error)
                           : !add_output (&writer, &coding->targets[i], error))
      return FALSE;

  for (guint i = 0; i < model->net->n_layers; i++)
    {
      const GwNetLayer *layer = &model->net->layers[i];

      memcpy (gw_net_add_layer (net, layer->size, layer->activation)->weights, layer->weights,
              gw_net_layer_get_length (layer) * sizeof (float));
    }
  gw_net_write (net, root);
  if (!coding->as_actions)
    name_inputs (net, root);
  gw_columns_declare (columns);
  return TRUE;
}
