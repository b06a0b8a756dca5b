/* From a document to a net, with what is wrong in it. */

#include "gw-net.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_QUOTED 24

/* Without the space round it; NULL if it is absent or blank. */
static char *
dup_text (const GwNode *node, const char *attribute)
{
  g_autofree char *text = g_strdup (gw_node_get (node, attribute));

  return text != NULL && *g_strstrip (text) != '\0' ? g_steal_pointer (&text) : NULL;
}

static gboolean
has_choice (const GwNode *node, const char *attribute, const char *choice)
{
  return g_strcmp0 (gw_node_get (node, attribute), choice) == 0;
}

static void
read_input (GwNet *net, GwNode *node, GwProblems *problems)
{
  g_autofree char *name = dup_text (node, "name");
  g_autofree char *from = dup_text (node, "from");

  if (from == NULL)
    from = g_strdup ("");
  if (net->n_inputs == GW_NET_MAX_UNITS)
    {
      gw_problems_add (problems, GW_SEVERITY_ERROR, gw_node_get_parent (node), NULL,
                       _ ("a network can have at most %d inputs"), GW_NET_MAX_UNITS);
      return;
    }

  GwNetInput *input = gw_net_add_input (net, name != NULL ? name : from, from);

  input->node = node;
  input->category = g_strdup (gw_node_get (node, "is"));
  input->offset = gw_node_get_number (node, "offset", 0);
  input->scale = gw_node_get_number (node, "scale", 1);
}

static GStrv
read_classes (const GwNode *output, GwProblems *problems)
{
  g_autoptr (GStrvBuilder) classes = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  GW_FOR_EACH_CHILD (node, output, "class")
    {
      const char *name = gw_node_get (node, "name");

      if (gw_node_is_off (node))
        continue;
      if (!g_hash_table_add (seen, (char *) (name != NULL ? name : "")) && name != NULL)
        gw_problems_add (problems, GW_SEVERITY_ERROR, node, "name",
                         _ ("there is already a class “%s”"), name);
      g_strv_builder_add (classes, name != NULL ? name : "");
    }
  if (g_hash_table_size (seen) == 0)
    gw_problems_add (problems, GW_SEVERITY_ERROR, output, "gives",
                     _ ("this output gives a class, but lists none"));
  return g_strv_builder_end (classes);
}

static GwNetOutputKind
get_output_kind (const GwNode *node)
{
  if (gw_node_is (node, "action"))
    return GW_NET_ACTION;
  if (gw_node_is (node, "steer"))
    return GW_NET_STEER;
  if (has_choice (node, "gives", "class"))
    return GW_NET_CLASS;
  return has_choice (node, "gives", "boolean") ? GW_NET_BOOLEAN : GW_NET_NUMBER;
}

static void
read_output (GwNet *net, GwNode *node, GwProblems *problems)
{
  GwNetOutputKind kind = get_output_kind (node);
  g_auto (GStrv) classes = kind == GW_NET_CLASS ? read_classes (node, problems) : NULL;
  g_autofree char *name = dup_text (node, "name");
  g_autofree char *to = gw_node_is (node, "output") ? dup_text (node, "to") : NULL;
  g_autofree char *action = kind == GW_NET_ACTION ? dup_text (node, "do") : NULL;
  guint n_units = classes != NULL ? g_strv_length (classes) : 1 + (kind == GW_NET_STEER);

  if (net->n_outputs == GW_NET_MAX_UNITS || n_units > GW_NET_MAX_UNITS - net->n_output_units)
    {
      gw_problems_add (problems, GW_SEVERITY_ERROR, gw_node_get_parent (node), NULL,
                       _ ("a network’s outputs can have at most %d units"), GW_NET_MAX_UNITS);
      return;
    }
  if (kind != GW_NET_CLASS && gw_node_is (node, "output") &&
      gw_node_get_child (node, "class") != NULL)
    gw_problems_add (problems, GW_SEVERITY_WARNING, node, "gives",
                     _ ("these classes are ignored, as the output does not give a class"));
  if (name == NULL)
    name = g_strdup (to != NULL ? to : action != NULL ? action : gw_node_get_name (node));

  GwNetOutput *output = gw_net_add_output (net, kind, name, (const char *const *) classes);

  output->node = node;
  output->to = g_steal_pointer (&to);
  output->action = g_steal_pointer (&action);
  output->offset = gw_node_get_number (node, "offset", 0);
  output->scale = gw_node_get_number (node, "scale", 1);
  output->by_direction = has_choice (node, "by", "direction");
  output->rate = gw_node_get_number (node, "rate", GW_NET_DEFAULT_RATE);
}

static gsize
get_word_length (const char *text)
{
  gsize length = 0;

  while (text[length] != '\0' && !g_ascii_isspace (text[length]))
    length++;
  return length;
}

static void
refuse_weight (const GwNetLayer *layer, const char *word, GwProblems *problems)
{
  g_autofree char *whole = g_strndup (word, get_word_length (word));
  g_autofree char *quoted =
      g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), MAX_QUOTED));

  gw_problems_add (problems, GW_SEVERITY_ERROR, layer->node, NULL,
                   _ ("the weight “%s” is not a number from %.0f to %.0f"), quoted,
                   -GW_NET_MAX_WEIGHT, GW_NET_MAX_WEIGHT);
}

static gboolean
read_weights (GwNetLayer *layer, const char *text, GwProblems *problems)
{
  guint row = layer->n_inputs + 1;
  guint wanted = gw_net_layer_count_weights (layer);
  guint count = 0;

  while (*text != '\0')
    {
      char *end;

      if (g_ascii_isspace (*text))
        {
          text++;
          continue;
        }

      double weight = g_ascii_strtod (text, &end);

      if (end != text + get_word_length (text) || !(fabs (weight) <= GW_NET_MAX_WEIGHT))
        {
          refuse_weight (layer, text, problems);
          return FALSE;
        }
      if (count < wanted)
        GW_NET_WEIGHT (layer, count % row, count / row) = (float) weight;
      count++;
      text = end;
    }

  if (count != wanted)
    gw_problems_add (problems, GW_SEVERITY_ERROR, layer->node, NULL,
                     _ ("this layer needs %u weights (%u × %u, with the biases), but has %u"),
                     wanted, layer->size, row, count);
  return count == wanted;
}

static GwNetActivation
read_activation (const GwNode *node)
{
  for (guint i = 0; gw_net_activation_choices[i].value != NULL; i++)
    if (has_choice (node, "activation", gw_net_activation_choices[i].value))
      return i;
  return GW_NET_TANH;
}

static guint
read_size (const GwNet *net, const GwNode *node, gboolean is_last, GwProblems *problems)
{
  double size = gw_node_get_number (node, "size", NAN);

  if (is_last)
    {
      if (!isnan (size) && size != net->n_output_units)
        gw_problems_add (problems, GW_SEVERITY_ERROR, node, "size",
                         _ ("the last layer gives the outputs, so its size must be %u or left out"),
                         net->n_output_units);
      return net->n_output_units;
    }

  if (gw_node_get (node, "size") == NULL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, "size",
                     _ ("every layer but the last needs a size"));
  else if (size > floor (size))
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, "size",
                     _ ("a layer’s size must be a whole number"));
  return size >= 1 && size <= GW_NET_MAX_UNITS ? (guint) size : 1;
}

/* `node` is NULL for a last layer that the file lacks. */
static void
add_layer (GwNet *net, GwNode *node, guint size, GwProblems *problems)
{
  GwNetLayer *layer = gw_net_add_layer (net, size, read_activation (node));
  const char *text = gw_node_get (node, NULL);

  layer->node = node;
  layer->is_seeded = text == NULL || !read_weights (layer, text, problems);
  if (layer->is_seeded)
    gw_net_randomize_layer (net, net->n_layers - 1, net->seed);
}

static void
read_layers (GwNet *net, const GwNode *root, GwProblems *problems)
{
  GwNode *nodes[GW_NET_MAX_LAYERS] = { NULL };
  guint sizes[GW_NET_MAX_LAYERS];
  guint count = 0;
  guint n_weights = 0;

  GW_FOR_EACH_CHILD (node, root, "layer")
    {
      if (gw_node_is_off (node))
        continue;
      if (count == GW_NET_MAX_LAYERS)
        {
          gw_problems_add (problems, GW_SEVERITY_ERROR, node, NULL,
                           _ ("a network can have at most %d layers"), GW_NET_MAX_LAYERS);
          add_layer (net, NULL, net->n_output_units, NULL);
          return;
        }
      nodes[count++] = node;
    }

  for (guint i = 0; i < count; i++)
    {
      sizes[i] = read_size (net, nodes[i], i == count - 1, problems);
      n_weights += sizes[i] * (1 + (i > 0 ? sizes[i - 1] : net->n_inputs));
    }
  if (count == 0 && net->n_outputs > 0)
    gw_problems_add (problems, GW_SEVERITY_ERROR, root, NULL,
                     _ ("the network needs a layer to give its outputs"));
  if (n_weights > GW_NET_MAX_WEIGHTS)
    gw_problems_add (problems, GW_SEVERITY_ERROR, root, NULL,
                     _ ("the network has %u weights, and the limit is %d"), n_weights,
                     GW_NET_MAX_WEIGHTS);

  if (count > 0 && n_weights <= GW_NET_MAX_WEIGHTS)
    for (guint i = 0; i < count; i++)
      add_layer (net, nodes[i], sizes[i], problems);
  else
    add_layer (net, NULL, net->n_output_units, NULL);
}

GwNet *
gw_net_read (const GwNode *root, GwProblems *problems)
{
  GwNet *net = gw_net_new ();
  double seed = gw_node_get_number (root, "seed", 1);

  net->seed = (guint64) CLAMP (seed, 0, G_MAXUINT32);
  GW_FOR_EACH_CHILD (node, root, NULL)
    {
      if (gw_node_is_off (node))
        continue;
      if (gw_node_is (node, "input"))
        read_input (net, node, problems);
      else if (gw_net_is_output (node))
        read_output (net, node, problems);
    }
  read_layers (net, root, problems);
  return net;
}

gboolean
gw_net_is_output (const GwNode *node)
{
  return gw_node_is (node, "output") || gw_node_is (node, "action") || gw_node_is (node, "steer");
}
