/* From a net to a document. */

#include "gw-net.h"

/* The fewest digits that read back as the same float. Nine always do. */
static void
append_weight (GString *text, float weight)
{
  static const char *const formats[] = { "%.6g", "%.7g", "%.8g", "%.9g" };
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if ((float) g_ascii_strtod (g_ascii_formatd (buffer, sizeof buffer, formats[i], weight),
                                NULL) == weight)
      break;
  g_string_append (text, buffer);
}

void
gw_net_write_weights (const GwNetLayer *layer, GwNode *node)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint unit = 0; unit < layer->size; unit++)
    for (guint input = 0; input <= layer->n_inputs; input++)
      {
        g_string_append (text, input == 0 ? "\n    " : " ");
        append_weight (text, GW_NET_WEIGHT (layer, input, unit));
      }
  g_string_append (text, "\n  ");
  gw_node_set (node, NULL, layer->size > 0 ? text->str : NULL);
}

static void
set_unless (GwNode *node, const char *attribute, double value, double usual)
{
  if (value != usual)
    gw_node_set_number (node, attribute, value);
}

static void
write_input (const GwNetInput *input, GwNode *root)
{
  GwNode *node = gw_node_add (root, "input", NULL);

  if (g_strcmp0 (input->name, input->from) != 0)
    gw_node_set (node, "name", input->name);
  gw_node_set (node, "from", input->from);
  gw_node_set (node, "is", input->category);
  set_unless (node, "offset", input->offset, 0);
  set_unless (node, "scale", input->scale, 1);
}

static void
write_layer (const GwNetLayer *layer, gboolean is_last, GwNode *root)
{
  GwNode *node = gw_node_add (root, "layer", NULL);

  if (!is_last)
    gw_node_set_number (node, "size", layer->size);
  gw_node_set (node, "activation", gw_net_activation_choices[layer->activation].value);
  gw_net_write_weights (layer, node);
}

static void
write_output (const GwNetOutput *output, GwNode *root)
{
  static const char *const elements[] = { "output", "output", "output", "action", "steer" };
  static const char *const gives[] = { NULL, "boolean", "class", NULL, NULL };
  GwNode *node = gw_node_add (root, elements[output->kind], NULL);

  if (g_strcmp0 (output->name, output->action) != 0)
    gw_node_set (node, "name", output->name);
  gw_node_set (node, "to", output->to);
  gw_node_set (node, "do", output->action);
  gw_node_set (node, "gives", gives[output->kind]);
  gw_node_set (node, "by", output->by_direction ? "direction" : NULL);
  set_unless (node, "scale", output->scale, 1);
  set_unless (node, "offset", output->offset, 0);
  set_unless (node, "rate", output->rate, GW_NET_DEFAULT_RATE);
  for (guint i = 0; output->classes != NULL && output->classes[i] != NULL; i++)
    gw_node_set (gw_node_add (node, "class", NULL), "name", output->classes[i]);
}

void
gw_net_write (const GwNet *net, GwNode *root)
{
  for (GwNode *node = gw_node_get_child (root, NULL), *next; node != NULL; node = next)
    {
      next = gw_node_get_next (node, NULL);
      if (gw_node_is (node, "input") || gw_node_is (node, "layer") || gw_net_is_output (node))
        gw_node_remove (node);
    }

  for (guint i = 0; i < net->n_inputs; i++)
    write_input (&net->inputs[i], root);
  for (guint i = 0; i < net->n_layers; i++)
    write_layer (&net->layers[i], i == net->n_layers - 1, root);
  for (guint i = 0; i < net->n_outputs; i++)
    write_output (&net->outputs[i], root);
}
