/* Finds a file's trees, with those that it includes, and compiles the main one. */

#include "gw-bt-builder.h"

#include <glib/gi18n-lib.h>

static void
node_free (gpointer data)
{
  GwBtNode *node = data;

  g_free (node->children);
  g_free (node->scripts);
  g_free (node);
}

static guint
hash_place (gconstpointer data)
{
  const GwBtNode *node = data;

  return g_direct_hash (node->caller) * 31 + g_direct_hash (node->part);
}

static gboolean
is_same_place (gconstpointer a, gconstpointer b)
{
  const GwBtNode *one = a;
  const GwBtNode *other = b;

  return one->caller == other->caller && one->part == other->part;
}

static GwBt *
tree_new (const GwCompiler *compiler)
{
  GwBt *tree = g_new0 (GwBt, 1);

  tree->nodes = g_ptr_array_new_with_free_func (node_free);
  tree->waiters = g_ptr_array_new ();
  tree->holders = g_ptr_array_new ();
  tree->by_place = g_hash_table_new (hash_place, is_same_place);
  tree->is_traced = gw_compiler_get_trace_flag (compiler);
  tree->is_stepped = gw_compiler_get_option (compiler, GW_OPTION_STEPPED) != NULL;
  return tree;
}

void
gw_bt_free (gpointer data)
{
  GwBt *tree = data;

  g_hash_table_unref (tree->by_place);
  g_ptr_array_unref (tree->holders);
  g_ptr_array_unref (tree->waiters);
  g_ptr_array_unref (tree->nodes);
  g_free (tree);
}

static void
add_tree (GwBtBuilder *builder, const GwNode *tree)
{
  const char *id = gw_node_get (tree, "ID");
  const GwNode *namesake = id != NULL ? g_hash_table_lookup (builder->trees, id) : NULL;
  g_autofree char *file = NULL;

  if (id != NULL && namesake == NULL)
    g_hash_table_insert (builder->trees, (gpointer) id, (gpointer) tree);
  /* The core reports two in one file. */
  if (namesake == NULL || gw_node_get_document (namesake) == gw_node_get_document (tree))
    return;

  file = g_filename_display_basename (gw_document_get_path (gw_node_get_document (namesake)));
  gw_bt_refuse (builder, tree, "ID", _ ("%s has a tree “%s” too"), file, id);
}

static void
add_models (GwBtBuilder *builder, const GwNode *models)
{
  GW_FOR_EACH_CHILD (model, models, NULL)
    if (gw_node_get (model, "ID") != NULL)
      g_hash_table_insert (gw_node_is (model, "SubTree") ? builder->tree_models : builder->models,
                           (gpointer) gw_node_get (model, "ID"), model);
}

/* Its root, or NULL after reporting why not. */
static const GwNode *
include (GwBtBuilder *builder, const GwNode *element)
{
  const char *path = gw_node_get (element, "path");
  const GwDocument *document = NULL;

  if (gw_node_get (element, "ros_pkg") != NULL)
    gw_bt_refuse (builder, element, "ros_pkg",
                  _ ("Gridwit cannot look in ROS packages; give a path from this file"));
  else if (path != NULL && *path != '\0')
    document = gw_compiler_include (builder->compiler, element, "path");
  if (document == NULL)
    return NULL;
  if (gw_document_get_description (document) == &gw_bt_description)
    return gw_document_get_root (document);

  gw_bt_refuse (builder, element, "path", _ ("“%s” holds no behaviour trees"), path);
  return NULL;
}

typedef struct
{
  const GwNode *element;
  guint from; /* the two files, in the order read */
  guint to;
} Inclusion;

/* `way` has the places in `inclusions` of those that were followed, the last of which led back. */
static void
refuse_ring (GwBtBuilder *builder, const GArray *inclusions, const GArray *way)
{
  const Inclusion *last =
      &g_array_index (inclusions, Inclusion, g_array_index (way, guint, way->len - 1));
  const GwDocument *own = gw_node_get_document (last->element);
  g_autoptr (GString) ring = g_string_new (NULL);
  g_autofree char *first = NULL;

  for (guint i = 0; i < way->len; i++)
    {
      const Inclusion *step = &g_array_index (inclusions, Inclusion, g_array_index (way, guint, i));
      g_autofree char *name =
          gw_document_refer_to (own, gw_document_get_path (gw_node_get_document (step->element)));

      if (step->from == last->to)
        first = g_strdup (name);
      if (first != NULL)
        g_string_append_printf (ring, "%s → ", name);
    }
  g_string_append (ring, first);
  gw_bt_refuse (builder, last->element, "path", _ ("a file cannot include itself: %s"), ring->str);
}

/* A search in depth, with no recursion, since a chain of files may be long. `starts` has the place
 * of each file's first inclusion, and then their number. */
static void
check_rings (GwBtBuilder *builder, const GArray *inclusions, const GArray *starts)
{
  g_autofree guint *n_followed = g_new0 (guint, starts->len);
  g_autofree gboolean *is_on_way = g_new0 (gboolean, starts->len);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint file = 0;;)
    {
      guint next = g_array_index (starts, guint, file) + n_followed[file];

      is_on_way[file] = next < g_array_index (starts, guint, file + 1);
      if (is_on_way[file])
        {
          n_followed[file]++;
          g_array_append_val (way, next);
          file = g_array_index (inclusions, Inclusion, next).to;
          if (is_on_way[file])
            break;
        }
      else if (way->len == 0)
        return;
      else
        {
          file =
              g_array_index (inclusions, Inclusion, g_array_index (way, guint, way->len - 1)).from;
          g_array_set_size (way, way->len - 1);
        }
    }
  refuse_ring (builder, inclusions, way);
}

/* Each file is read once, however often it is included. */
static void
gather (GwBtBuilder *builder, const GwNode *first)
{
  g_autoptr (GPtrArray) roots = g_ptr_array_new ();
  g_autoptr (GArray) inclusions = g_array_new (FALSE, FALSE, sizeof (Inclusion));
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint));

  g_ptr_array_add (roots, (gpointer) first);
  for (guint i = 0; i < roots->len; i++)
    {
      g_array_append_val (starts, inclusions->len);
      GW_FOR_EACH_CHILD (child, roots->pdata[i], NULL)
        {
          const GwNode *root = NULL;
          Inclusion inclusion = { child, i };

          if (gw_node_is_off (child))
            continue;
          if (gw_node_is (child, "BehaviorTree"))
            add_tree (builder, child);
          else if (gw_node_is (child, "TreeNodesModel"))
            add_models (builder, child);
          else if (gw_node_is (child, "include"))
            root = include (builder, child);
          if (root == NULL)
            continue;

          if (!g_ptr_array_find (roots, root, &inclusion.to))
            {
              inclusion.to = roots->len;
              g_ptr_array_add (roots, (gpointer) root);
            }
          g_array_append_val (inclusions, inclusion);
        }
    }
  g_array_append_val (starts, inclusions->len);
  check_rings (builder, inclusions, starts);
}

/* NULL if the file has none. */
static const GwNode *
find_main_tree (GwBtBuilder *builder, const GwNode *root)
{
  const char *id = gw_node_get (root, "main_tree_to_execute");
  const GwNode *tree;

  if (id == NULL || *id == '\0')
    {
      tree = gw_node_get_child (root, "BehaviorTree");
      while (tree != NULL && gw_node_is_off (tree))
        tree = gw_node_get_next (tree, "BehaviorTree");
      return tree;
    }

  tree = g_hash_table_lookup (builder->trees, id);
  if (tree == NULL)
    gw_bt_refuse (builder, root, "main_tree_to_execute", _ ("there is no tree “%s”"), id);
  return tree;
}

static void
check_format (GwBtBuilder *builder, const GwNode *root)
{
  const char *format = gw_node_get (root, "BTCPP_format");

  if (format != NULL && !g_str_equal (format, "4"))
    gw_bt_refuse (builder, root, "BTCPP_format",
                  _ ("this is version %s of BehaviorTree.CPP’s format, and Gridwit runs version 4"),
                  format);
}

static void
finish_nodes (GwBtBuilder *builder)
{
  g_autoptr (GHashTable) faulty = g_hash_table_new (NULL, NULL);
  GwBt *tree = builder->tree;

  gw_bt_keys_declare (builder->keys);
  for (guint i = 0; i < builder->sources->len; i++)
    {
      const GwBtSource *source = &g_array_index (builder->sources, GwBtSource, i);
      guint n_problems = gw_problems_get_length (builder->problems);

      /* One copy of a mistake is enough, and each costs a search for what was meant. */
      if (!g_hash_table_contains (faulty, source->element))
        gw_bt_compile_ports (builder, source);
      for (guint j = n_problems; j < gw_problems_get_length (builder->problems); j++)
        if (gw_problems_get (builder->problems, j)->severity == GW_SEVERITY_ERROR)
          g_hash_table_add (faulty, (gpointer) source->element);

      g_hash_table_add (tree->by_place, source->node);
      source->node->extra = tree->holders->len;
      if ((source->node->type->traits & (GW_BT_HAS_TASK | GW_BT_HAS_TIME | GW_BT_HAS_COUNT)) != 0)
        g_ptr_array_add (tree->holders, source->node);
    }
}

gpointer
gw_bt_compile (GwCompiler *compiler)
{
  const GwNode *root = gw_compiler_get_root (compiler);
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (GwBtSource));
  g_autoptr (GHashTable) trees = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) models = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) tree_models = g_hash_table_new (g_str_hash, g_str_equal);
  GwBtBuilder builder = {
    .compiler = compiler,
    .problems = gw_compiler_get_problems (compiler),
    .scope = gw_compiler_get_scope (compiler),
    .tree = tree_new (compiler),
    .sources = sources,
    .trees = trees,
    .models = models,
    .tree_models = tree_models,
  };
  const GwNode *main_tree;

  check_format (&builder, root);
  gw_compiler_declare_variables (compiler);
  gather (&builder, root);
  main_tree = find_main_tree (&builder, root);

  builder.keys = gw_bt_keys_new (&builder);
  if (main_tree != NULL && gw_bt_expand (&builder, main_tree))
    finish_nodes (&builder);
  gw_bt_keys_free (builder.keys);
  return builder.tree;
}
