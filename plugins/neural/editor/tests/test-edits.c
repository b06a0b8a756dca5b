/* Weights through changes of shape, against a plain table of them by the names of their ends. */

#include "../gw-net-edits.h"
#include "gw-test.h"

#define N_EDITS 300

typedef struct
{
  GRand *rand;
  GwNode *root;
  GArray *hidden; /* a number for each hidden unit, which is never used again */
  guint n_named;
} Subject;

static char *
name_unit (const Subject *subject, const GwNet *net, GwNetPlace place)
{
  guint n_units = place.column == 0 ? net->n_inputs : net->layers[place.column - 1].size;

  if ((guint) place.unit == n_units)
    return g_strdup ("bias");
  if (place.column == 1)
    return g_strdup_printf ("%u", g_array_index (subject->hidden, guint, place.unit));

  g_autofree char *name = gw_net_name_place (net, place);

  return g_strdup_printf ("%p %s", (void *) gw_net_get_node (net, subject->root, place), name);
}

static GHashTable *
list_weights (const Subject *subject, const GwNet *net)
{
  GHashTable *weights = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (int l = 0; l < 2; l++)
    for (int unit = 0; unit < (int) net->layers[l].size; unit++)
      for (int i = 0; i <= (int) net->layers[l].n_inputs; i++)
        {
          g_autofree char *from = name_unit (subject, net, (GwNetPlace){ l, i });
          g_autofree char *to = name_unit (subject, net, (GwNetPlace){ l + 1, unit });

          g_hash_table_insert (weights, g_strdup_printf ("%s > %s", from, to),
                               g_strdup_printf ("%a", GW_NET_WEIGHT (&net->layers[l], i, unit)));
        }
  return weights;
}

static guint
pick (const Subject *subject, guint count)
{
  return (guint) g_rand_int_range (subject->rand, 0, (int) count);
}

/* Returns the hidden unit that it dropped. No column is left empty. */
static GwNetPlace
edit (Subject *subject, const GwNet *net)
{
  GwNode *output = net->outputs[pick (subject, net->n_outputs)].node;
  GwNetPlace dropped = GW_NET_NOWHERE;
  guint choice = pick (subject, 8);

  if (choice == 0)
    gw_net_insert_input (subject->root);
  else if (choice == 1 && net->n_inputs > 1)
    gw_node_remove (net->inputs[pick (subject, net->n_inputs)].node);
  else if (choice == 2)
    gw_net_insert_output (subject->root, pick (subject, GW_NET_STEER));
  else if (choice == 3 && net->n_outputs > 1)
    gw_node_remove (output);
  else if (choice == 4 && gw_node_get_child (output, "class") != NULL)
    gw_net_insert_class (output);
  else if (choice == 5 && gw_node_get_child (output, "class") != NULL &&
           gw_node_get_next (gw_node_get_child (output, "class"), NULL) != NULL)
    gw_node_remove (gw_node_get_child (output, "class"));
  else if (choice == 6)
    g_array_append_vals (subject->hidden, &(guint){ ++subject->n_named }, 1);
  else if (choice == 7 && subject->hidden->len > 1)
    {
      dropped = (GwNetPlace){ 1, (int) pick (subject, subject->hidden->len) };
      g_array_remove_index (subject->hidden, (guint) dropped.unit);
    }
  gw_node_set_number (net->layers[0].node, "size", subject->hidden->len);
  return dropped;
}

/* All different and none zero, so that no slip can hide. */
static GwNet *
read_afresh (const Subject *subject)
{
  GwNet *net = gw_net_read (subject->root, NULL);

  for (GwNetLayer *layer = net->layers; layer != net->layers + net->n_layers; layer++)
    {
      for (guint unit = 0; unit < layer->size; unit++)
        for (guint i = 0; i <= layer->n_inputs; i++)
          GW_NET_WEIGHT (layer, i, unit) = (float) g_rand_double_range (subject->rand, 1, 2);
      gw_net_write_weights (layer, layer->node);
      layer->is_seeded = FALSE;
    }
  return net;
}

static void
assert_kept (GHashTable *before, GHashTable *after)
{
  GHashTableIter iter;
  gpointer key, weight;

  g_hash_table_iter_init (&iter, after);
  while (g_hash_table_iter_next (&iter, &key, &weight))
    {
      g_autofree char *bias = g_strconcat ("bias", strstr (key, " > "), NULL);

      if (g_hash_table_contains (before, key))
        g_assert_cmpstr (weight, ==, g_hash_table_lookup (before, key));
      else if (g_hash_table_contains (before, bias))
        g_assert_cmpstr (weight, ==, "0x0p+0");
    }
}

static GwDocument *
parse (GwContext *context, const char *text)
{
  return gw_document_parse_text (context, gw_test_path ("a.net.xml"), text, NULL);
}

static void
test_against_names (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document =
      parse (context, "<network><input from='1'/><layer size='1'/><layer/><steer/></network>");
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GArray) hidden = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), 1);
  Subject subject = { rand, gw_document_get_root (document), hidden };

  for (int i = 0; i < N_EDITS; i++)
    {
      g_autoptr (GwNet) before = read_afresh (&subject);
      g_autoptr (GHashTable) old_weights = list_weights (&subject, before);

      g_assert_true (gw_net_refit (before, subject.root, edit (&subject, before)));

      g_autoptr (GwNet) after = gw_net_read (subject.root, NULL);
      g_autoptr (GHashTable) weights = list_weights (&subject, after);

      g_assert_false (after->layers[0].is_seeded || after->layers[1].is_seeded);
      assert_kept (old_weights, weights);
    }
}

static void
test_layers (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document = parse (
      context,
      "<network><input from='1'/><layer size='1'>2 3</layer><layer>4 5</layer><output/></network>");
  GwNode *root = gw_document_get_root (document);
  g_autoptr (GwNet) before = gw_net_read (root, NULL);
  GwNode *added = gw_net_insert_layer (before, root, 1);

  g_assert_true (gw_net_refit (before, root, GW_NET_NOWHERE));
  g_assert_cmpstr (gw_node_get (before->layers[0].node, NULL), ==, "2 3");
  g_assert_null (gw_node_get (before->layers[1].node, NULL));

  gw_node_set_number (added, "size", GW_NET_MAX_UNITS);
  gw_node_set_number (before->layers[0].node, "size", GW_NET_MAX_UNITS);
  g_assert_false (gw_net_refit (before, root, GW_NET_NOWHERE));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/net-edits/against-names", test_against_names);
  g_test_add_func ("/net-edits/layers", test_layers);
  return g_test_run ();
}
