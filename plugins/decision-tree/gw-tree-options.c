/* How a tree was learned, as attributes of its root. */

#include "gw-tree-learn.h"

void
gw_tree_options_clear (GwTreeOptions *options)
{
  g_free (options->target);
  g_strfreev (options->ignored);
  *options = (GwTreeOptions){ 0 };
}

void
gw_tree_options_write (const GwTreeOptions *options, const char *table, GwDocument *document)
{
  GwNode *root = gw_document_get_root (document);
  g_autofree char *reference = gw_document_refer_to (document, table);
  g_autofree char *depth =
      options->max_depth > 0 ? g_strdup_printf ("%u", options->max_depth) : NULL;
  g_autofree char *ignored = options->ignored != NULL && options->ignored[0] != NULL
                                 ? g_strjoinv ("\t", options->ignored)
                                 : NULL;

  gw_node_set (root, "gw:table", reference);
  gw_node_set (root, "gw:target", options->target);
  gw_node_set (root, "gw:ignored", ignored);
  gw_node_set (root, "gw:criterion", options->criterion == GW_TREE_GINI ? "gini" : NULL);
  gw_node_set (root, "gw:unpruned", options->unpruned ? "true" : NULL);
  gw_node_set (root, "gw:max-depth", depth);
  gw_node_set (root, "gw:classes", options->as_classes ? "true" : NULL);
  gw_node_set (root, "gw:actions", options->as_actions ? "true" : NULL);
}

static gboolean
is_set (const GwNode *root, const char *attribute)
{
  const char *text = gw_node_get (root, attribute);
  gboolean truth;

  return text != NULL && gw_parse_boolean (text, &truth) && truth;
}

char *
gw_tree_options_read (GwTreeOptions *options, const GwDocument *document)
{
  const GwNode *root = gw_document_get_root (document);
  const char *table = gw_node_get (root, "gw:table");
  const char *ignored = gw_node_get (root, "gw:ignored");
  const char *criterion = gw_node_get (root, "gw:criterion");
  double depth = gw_node_get_number (root, "gw:max-depth", 0);

  *options = (GwTreeOptions){
    .target = g_strdup (gw_node_get (root, "gw:target")),
    .ignored = ignored != NULL ? g_strsplit (ignored, "\t", -1) : NULL,
    .criterion = criterion != NULL && g_ascii_strcasecmp (criterion, "gini") == 0
                     ? GW_TREE_GINI
                     : GW_TREE_INFORMATION_GAIN,
    .unpruned = is_set (root, "gw:unpruned"),
    .max_depth = (guint) CLAMP (depth, 0, GW_TREE_MAX_DEPTH),
    .as_classes = is_set (root, "gw:classes"),
    .as_actions = is_set (root, "gw:actions"),
  };
  return table != NULL && options->target != NULL ? gw_document_resolve (document, table) : NULL;
}
