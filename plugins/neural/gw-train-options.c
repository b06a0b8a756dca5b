/* How a network was trained, as attributes of its root. */

#include "gw-net.h"
#include "gw-train.h"

void
gw_train_options_clear (GwTrainOptions *options)
{
  g_clear_pointer (&options->targets, g_strfreev);
  g_clear_pointer (&options->ignored, g_strfreev);
}

void
gw_train_options_copy (GwTrainOptions *copy, const GwTrainOptions *options)
{
  *copy = *options;
  copy->targets = g_strdupv (options->targets);
  copy->ignored = g_strdupv (options->ignored);
}

static void
set_list (GwNode *root, const char *attribute, GStrv names)
{
  g_autofree char *text = names != NULL && names[0] != NULL ? g_strjoinv ("\t", names) : NULL;

  gw_node_set (root, attribute, text);
}

static void
set_number (GwNode *root, const char *attribute, double number, double usual)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  gw_node_set (root, attribute, number != usual ? gw_format_number (digits, number) : NULL);
}

void
gw_train_options_write (const GwTrainOptions *options, const char *table, GwDocument *document)
{
  GwNode *root = gw_document_get_root (document);
  g_autofree char *reference = gw_document_refer_to (document, table);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, options->seed);

  gw_node_set (root, "gw:table", reference);
  set_list (root, "gw:targets", options->targets);
  set_list (root, "gw:ignored", options->ignored);
  gw_node_set (root, "gw:method", options->method == GW_TRAIN_RPROP ? "rprop" : NULL);
  set_number (root, "gw:epochs", options->epochs, GW_TRAIN_DEFAULT_EPOCHS);
  set_number (root, "gw:validation", options->validation, GW_TRAIN_AUTOMATIC);
  set_number (root, "gw:rate", options->rate, 0);
  gw_node_set (root, "gw:seed", options->seed != 1 ? seed : NULL);
  gw_node_set (root, "gw:classes", options->as_classes ? "true" : NULL);
  gw_node_set (root, "gw:actions", options->as_actions ? "true" : NULL);
}

static GStrv
get_list (const GwNode *root, const char *attribute)
{
  const char *text = gw_node_get (root, attribute);

  return text != NULL ? g_strsplit (text, "\t", -1) : NULL;
}

static gboolean
is_set (const GwNode *root, const char *attribute)
{
  const char *text = gw_node_get (root, attribute);
  gboolean truth;

  return text != NULL && gw_parse_boolean (text, &truth) && truth;
}

static void
read_layers (GwTrainOptions *options, const GwNode *root)
{
  g_autoptr (GwNet) net = gw_net_read (root, NULL);

  options->n_hidden = MIN (net->n_layers - 1, GW_TRAIN_MAX_HIDDEN);
  for (guint i = 0; i < options->n_hidden; i++)
    options->hidden[i] =
        (GwTrainLayer){ net->layers[i].size,
                        gw_net_activation_choices[net->layers[i].activation].value };
}

char *
gw_train_options_read (GwTrainOptions *options, const GwDocument *document)
{
  const GwNode *root = gw_document_get_root (document);
  const char *table = gw_node_get (root, "gw:table");
  const char *method = gw_node_get (root, "gw:method");
  const char *seed = gw_node_get (root, "gw:seed");
  double epochs = gw_node_get_number (root, "gw:epochs", GW_TRAIN_DEFAULT_EPOCHS);
  double validation = gw_node_get_number (root, "gw:validation", GW_TRAIN_AUTOMATIC);
  double rate = gw_node_get_number (root, "gw:rate", 0);

  *options = (GwTrainOptions) GW_TRAIN_OPTIONS_INIT;
  options->targets = get_list (root, "gw:targets");
  options->ignored = get_list (root, "gw:ignored");
  if (method != NULL && g_ascii_strcasecmp (method, "rprop") == 0)
    options->method = GW_TRAIN_RPROP;
  options->epochs = (guint) CLAMP (epochs, 1, GW_TRAIN_MAX_EPOCHS);
  if (validation >= 0)
    options->validation = MIN (validation, GW_TRAIN_MAX_VALIDATION);
  options->rate = CLAMP (rate, 0, GW_TRAIN_MAX_RATE);
  if (seed != NULL)
    g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &options->seed, NULL);
  options->as_classes = is_set (root, "gw:classes");
  options->as_actions = is_set (root, "gw:actions");
  if (gw_node_get_child (root, "layer") != NULL)
    read_layers (options, root);
  return table != NULL ? gw_document_resolve (document, table) : NULL;
}
