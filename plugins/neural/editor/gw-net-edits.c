#include "gw-net-edits.h"

#define NEW (-1)
#define NEW_LAYER_SIZE 8

/* The maps below give, for each unit of a column, the index that it had before, or NEW. */
static int *
map_inputs (const GwNet *before, const GwNet *after)
{
  int *map = g_new0 (int, after->n_inputs + 1);

  for (guint i = 0; i < after->n_inputs; i++)
    map[i] = gw_net_find_place (before, after->inputs[i].node).unit;
  return map;
}

static int
map_output_unit (const GwNetOutput *old, const GwNetOutput *output, guint index)
{
  if (old->n_units == output->n_units)
    return (int) (old->first_unit + index);
  for (guint i = 0; old->classes != NULL && output->classes != NULL && i < old->n_units; i++)
    if (g_str_equal (old->classes[i], output->classes[index]))
      return (int) (old->first_unit + i);
  return NEW;
}

static const GwNetOutput *
find_output (const GwNet *net, const GwNode *node)
{
  for (guint i = 0; i < net->n_outputs; i++)
    if (gw_node_is_within (node, net->outputs[i].node))
      return &net->outputs[i];
  return NULL;
}

static int *
map_outputs (const GwNet *before, const GwNet *after)
{
  int *map = g_new0 (int, after->n_output_units + 1);

  for (const GwNetOutput *output = after->outputs; output != after->outputs + after->n_outputs;
       output++)
    {
      const GwNetOutput *old = find_output (before, output->node);

      for (guint i = 0; i < output->n_units; i++)
        map[output->first_unit + i] = old != NULL ? map_output_unit (old, output, i) : NEW;
    }
  return map;
}

static int *
map_hidden (guint size, guint old_size, int dropped)
{
  int *map = g_new0 (int, size + 1);

  for (int i = 0; i < (int) size; i++)
    {
      int old = dropped != GW_NET_HEADING && i >= dropped ? i + 1 : i;

      map[i] = old < (int) old_size ? old : NEW;
    }
  return map;
}

static int
find_layer (const GwNet *net, const GwNode *node)
{
  for (guint i = 0; node != NULL && i < net->n_layers; i++)
    if (net->layers[i].node == node)
      return (int) i;
  return NEW;
}

/* The column that it was before, or NEW. */
static int
find_old_column (const GwNet *before, const GwNet *after, guint column)
{
  int layer = column > 0 ? find_layer (before, after->layers[column - 1].node) : NEW;

  return column == 0 ? 0 : layer != NEW ? layer + 1 : NEW;
}

static int *
map_column (const GwNet *before, const GwNet *after, guint column, GwNetPlace dropped)
{
  int old = find_old_column (before, after, column);

  if (column == 0)
    return map_inputs (before, after);
  if (column == after->n_layers)
    return map_outputs (before, after);
  return map_hidden (after->layers[column - 1].size, before->layers[old - 1].size,
                     dropped.column == old ? dropped.unit : GW_NET_HEADING);
}

static gboolean
changes_nothing (const int *map, guint size, guint old_size)
{
  for (guint i = 0; i < size; i++)
    if (map[i] != (int) i)
      return FALSE;
  return size == old_size;
}

static void
refit_layer (const GwNet *before, GwNet *after, guint index, GwNetPlace dropped)
{
  GwNetLayer *layer = &after->layers[index];
  int old_index = find_layer (before, layer->node);
  const GwNetLayer *old = old_index != NEW ? &before->layers[old_index] : NULL;

  if (old == NULL || old->is_seeded)
    return;
  if (find_old_column (before, after, index) != old_index)
    {
      gw_node_set (layer->node, NULL, NULL);
      return;
    }

  g_autofree int *inputs = map_column (before, after, index, dropped);
  g_autofree int *units = map_column (before, after, index + 1, dropped);

  if (changes_nothing (inputs, layer->n_inputs, old->n_inputs) &&
      changes_nothing (units, layer->size, old->size))
    return;

  inputs[layer->n_inputs] = (int) old->n_inputs; /* the bias */
  gw_net_randomize_layer (after, index, after->seed);
  for (guint unit = 0; unit < layer->size; unit++)
    for (guint i = 0; units[unit] != NEW && i <= layer->n_inputs; i++)
      GW_NET_WEIGHT (layer, i, unit) =
          inputs[i] != NEW ? GW_NET_WEIGHT (old, inputs[i], units[unit]) : 0;
  gw_net_write_weights (layer, layer->node);
}

gboolean
gw_net_refit (const GwNet *before, GwNode *root, GwNetPlace dropped)
{
  g_autoptr (GwNet) after = gw_net_read (root, NULL);
  GwNode *last = after->layers[after->n_layers - 1].node;

  /* Past a limit, the reader leaves all layers out. */
  if (last == NULL)
    return before->layers[0].node == NULL;

  if (after->n_output_units != before->n_output_units)
    gw_node_set (last, "size", NULL);
  for (guint i = 0; i < after->n_layers; i++)
    refit_layer (before, after, i, dropped);
  return TRUE;
}

GwNode *
gw_net_get_node (const GwNet *net, GwNode *root, GwNetPlace place)
{
  GwNode *node = NULL;

  if (place.column == 0 && place.unit != GW_NET_HEADING)
    node = net->inputs[place.unit].node;
  else if (place.column == (int) net->n_layers && place.unit != GW_NET_HEADING)
    node = net->outputs[gw_net_find_output (net, (guint) place.unit)].node;
  else if (place.column > 0)
    node = net->layers[place.column - 1].node;
  return node != NULL ? node : root;
}

GwNetPlace
gw_net_find_place (const GwNet *net, const GwNode *node)
{
  for (guint i = 0; i < net->n_inputs; i++)
    if (net->inputs[i].node == node)
      return (GwNetPlace){ 0, (int) i };

  const GwNetOutput *output = node != NULL ? find_output (net, node) : NULL;
  int layer = find_layer (net, node);

  if (output != NULL && output->n_units > 0)
    return (GwNetPlace){ (int) net->n_layers, (int) output->first_unit };
  return layer != NEW ? (GwNetPlace){ layer + 1, GW_NET_HEADING } : GW_NET_NOWHERE;
}

static gboolean
is_name_taken (const GwNode *parent, const char *name)
{
  GW_FOR_EACH_CHILD (child, parent, NULL)
    if (g_strcmp0 (gw_node_get (child, "name"), name) == 0)
      return TRUE;
  return FALSE;
}

static GwNode *
add_named (GwNode *parent, const char *element, GwNode *before)
{
  g_autoptr (GString) name = g_string_new (NULL);
  GwNode *node = gw_node_add (parent, element, before);
  guint number = 0;

  do
    g_string_printf (name, "%s%u", element, ++number);
  while (is_name_taken (parent, name->str));
  gw_node_set (node, "name", name->str);
  return node;
}

GwNode *
gw_net_insert_input (GwNode *root)
{
  GwNode *before = gw_node_get_child (root, "layer");
  GwNode *node;

  GW_FOR_EACH_CHILD (input, root, "input")
    before = gw_node_get_next (input, NULL);
  node = add_named (root, "input", before);
  gw_node_set (node, "from", "0");
  return node;
}

GwNode *
gw_net_insert_class (GwNode *output)
{
  return add_named (output, "class", NULL);
}

static GwNode *
add_last_layer (GwNode *root)
{
  GwNode *node = gw_node_add (root, "layer", NULL);

  gw_node_set (node, "activation", gw_net_activation_choices[GW_NET_TANH].value);
  return node;
}

GwNode *
gw_net_insert_output (GwNode *root, GwNetOutputKind kind)
{
  const char *element = kind == GW_NET_STEER    ? "steer"
                        : kind == GW_NET_ACTION ? "action"
                                                : "output";
  GwNode *node;

  if (gw_node_get_child (root, "layer") == NULL)
    add_last_layer (root);
  node = add_named (root, element, NULL);
  if (kind == GW_NET_BOOLEAN || kind == GW_NET_CLASS)
    gw_node_set (node, "gives", kind == GW_NET_CLASS ? "class" : "boolean");
  for (int i = 0; kind == GW_NET_CLASS && i < 2; i++)
    gw_net_insert_class (node);
  return node;
}

GwNode *
gw_net_ensure_layer (const GwNet *net, GwNode *root, guint index)
{
  return net->layers[index].node != NULL ? net->layers[index].node : add_last_layer (root);
}

GwNode *
gw_net_insert_layer (const GwNet *net, GwNode *root, guint index)
{
  GwNode *node = gw_node_add (root, "layer", gw_net_ensure_layer (net, root, index));
  GwNetActivation activation = index > 0 ? net->layers[index - 1].activation : GW_NET_TANH;

  gw_node_set_number (node, "size", NEW_LAYER_SIZE);
  gw_node_set (node, "activation", gw_net_activation_choices[activation].value);
  return node;
}

void
gw_net_forget (const GwNet *net, GwNode *root)
{
  gw_node_set_number (root, "seed", (guint32) (net->seed + 1));
  GW_FOR_EACH_CHILD (layer, root, "layer")
    gw_node_set (layer, NULL, NULL);
}
