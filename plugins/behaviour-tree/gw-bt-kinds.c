/* The kind of each element of a tree. A node's name is looked for among the built-in nodes, then
 * the project's senses and actions, then the declarations of the file and of those that it
 * includes, then those of the project's other files. Whatever else an element has is shown as it is
 * found. */

#include "gw-bt-builder.h"
#include "gw-bt-description.h"
#include "gw-bt-text.h"

#include <glib/gi18n-lib.h>
#include <gridwit/peers.h>
#include <gridwit/scope.h>

#define MAX_FILES 256
#define MAX_PORTS 200 /* that are shown; more are kept */

typedef struct
{
  GwContext *context;
  GwDocument *document;
  GwScope *scope;
  GHashTable *functions; /* their indices by name, counting from 1 */
  GPtrArray *models;     /* the elements that declare the game's nodes */
  GHashTable *node_models;
  GHashTable *tree_models;
  GHashTable *trees;     /* by ID */
  GHashTable *tree_keys; /* by ID, the keys that its ports name, once asked for */
  gboolean has_peers;    /* whether their declarations have been added */
  GHashTable *kinds;     /* by all that an element's kind depends on */
  GPtrArray *palette;    /* NULL until it is asked for */
} Survey;

/* A kind in the making. */
typedef struct
{
  GwKindSpec kind;
  GArray *attributes;
  GStringChunk *texts;
} Draft;

/* clang-format off */
#define HOOK(title, kind, attribute, lead) \
  { .label = (title), .type = (kind), .name = (attribute), .use = GW_USE_DETAIL, .rare = TRUE, .prefix = (lead) }

static const GwAttributeSpec hooks[] = {
  HOOK (N_ ("Fail if"), GW_ATTRIBUTE_CONDITION, "_failureIf", N_ ("fail if ")),
  HOOK (N_ ("Succeed if"), GW_ATTRIBUTE_CONDITION, "_successIf", N_ ("succeed if ")),
  HOOK (N_ ("Skip if"), GW_ATTRIBUTE_CONDITION, "_skipIf", N_ ("skip if ")),
  HOOK (N_ ("Only while"), GW_ATTRIBUTE_CONDITION, "_while", N_ ("while ")),
  HOOK (N_ ("On success"), GW_ATTRIBUTE_EFFECTS, "_onSuccess", N_ ("on success: ")),
  HOOK (N_ ("On failure"), GW_ATTRIBUTE_EFFECTS, "_onFailure", N_ ("on failure: ")),
  HOOK (N_ ("On either"), GW_ATTRIBUTE_EFFECTS, "_post", N_ ("then: ")),
  HOOK (N_ ("On interruption"), GW_ATTRIBUTE_EFFECTS, "_onHalted", N_ ("on halt: ")),
};
/* clang-format on */

static const GwAttributeSpec weight = {
  .label = N_ ("Weight"),
  .hint = N_ ("How likely it is, beside the others"),
  .type = GW_ATTRIBUTE_EXPRESSION,
  .name = "_weight",
  .default_value = "1",
  .use = GW_USE_BRANCH,
};

static const GwAttributeSpec score = {
  .label = N_ ("Score"),
  .hint = N_ ("How much it is wanted, such as hunger * 2"),
  .type = GW_ATTRIBUTE_EXPRESSION,
  .name = "_score",
  .default_value = "0",
  .use = GW_USE_BRANCH,
};

static const GwKindSpec *
find_in (const GwKindSpec *kinds, const char *element)
{
  for (; kinds->element != NULL; kinds++)
    if (g_strcmp0 (kinds->element, element) == 0)
      return kinds;
  return NULL;
}

static void
gather_models (Survey *survey, GwDocument *document)
{
  GW_FOR_EACH_CHILD (list, gw_document_get_root (document), "TreeNodesModel")
    GW_FOR_EACH_CHILD (model, list, NULL)
      {
        const char *id = gw_node_get (model, "ID");
        gboolean is_tree = gw_node_is (model, "SubTree");
        GHashTable *table = is_tree ? survey->tree_models : survey->node_models;

        if (id == NULL || find_in (gw_bt_model_kinds, gw_node_get_name (model)) == NULL ||
            gw_node_is_off (model) || g_hash_table_contains (table, id) ||
            (is_tree && survey->has_peers))
          continue;
        g_hash_table_insert (table, (gpointer) id, model);
        if (!is_tree)
          g_ptr_array_add (survey->models, model);
      }
}

static void
gather_peers (Survey *survey)
{
  g_autoptr (GPtrArray) peers = NULL;

  if (survey->has_peers)
    return;
  survey->has_peers = TRUE;
  peers = gw_document_list_peers (survey->document);
  for (guint i = 0; i < peers->len; i++)
    gather_models (survey, peers->pdata[i]);
}

static void
gather_file (Survey *survey, GwDocument *document, GPtrArray *files)
{
  GwNode *root = gw_document_get_root (document);

  gather_models (survey, document);
  GW_FOR_EACH_CHILD (tree, root, "BehaviorTree")
    if (gw_node_get (tree, "ID") != NULL && !gw_node_is_off (tree))
      g_hash_table_insert (survey->trees, (gpointer) gw_node_get (tree, "ID"), tree);

  GW_FOR_EACH_CHILD (include, root, "include")
    if (gw_node_get (include, "path") != NULL && !gw_node_is_off (include) &&
        files->len < MAX_FILES)
      {
        g_autofree char *path = gw_document_resolve (document, gw_node_get (include, "path"));
        GwDocument *other = gw_context_open (survey->context, path, NULL);

        if (other != NULL && !g_ptr_array_find (files, other, NULL))
          g_ptr_array_add (files, other);
      }
}

static gpointer
survey_new (GwDocument *document)
{
  Survey *survey = g_new0 (Survey, 1);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  survey->context = gw_document_get_context (document);
  survey->document = document;
  survey->scope = gw_document_make_scope (document);
  survey->functions = g_hash_table_new (g_str_hash, g_str_equal);
  survey->models = g_ptr_array_new ();
  survey->node_models = g_hash_table_new (g_str_hash, g_str_equal);
  survey->tree_models = g_hash_table_new (g_str_hash, g_str_equal);
  survey->trees = g_hash_table_new (g_str_hash, g_str_equal);
  survey->tree_keys =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  survey->kinds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < gw_scope_get_n_functions (survey->scope); i++)
    {
      const GwFunction *function = gw_scope_get_function (survey->scope, i);

      if (function->kind != GW_FUNCTION_SENSE || function->result == GW_TYPE_BOOLEAN)
        g_hash_table_insert (survey->functions, (gpointer) function->name,
                             GUINT_TO_POINTER (i + 1));
    }

  g_ptr_array_add (files, document);
  for (guint i = 0; i < files->len; i++)
    gather_file (survey, files->pdata[i], files);
  return survey;
}

static void
survey_free (gpointer data)
{
  Survey *survey = data;

  gw_scope_free (survey->scope);
  g_hash_table_unref (survey->functions);
  g_ptr_array_unref (survey->models);
  g_hash_table_unref (survey->node_models);
  g_hash_table_unref (survey->tree_models);
  g_hash_table_unref (survey->trees);
  g_hash_table_unref (survey->tree_keys);
  g_hash_table_unref (survey->kinds);
  g_clear_pointer (&survey->palette, g_ptr_array_unref);
  g_free (survey);
}

/* Whether it can name an element or an attribute, outside any namespace. */
static gboolean
is_plain_name (const char *name)
{
  g_autofree char *joined = g_strdelimit (g_strconcat (name, "_", NULL), "-.", '_');

  return *name != '\0' && *name != '-' && *name != '.' && !g_str_has_prefix (name, "xmlns") &&
         gw_expr_is_name (joined);
}

static gboolean
has_attribute (const Draft *draft, const char *name)
{
  for (guint i = 0; i < draft->attributes->len; i++)
    if (g_str_equal (g_array_index (draft->attributes, GwAttributeSpec, i).name, name))
      return TRUE;
  return FALSE;
}

static void
add_attribute (Draft *draft, const GwAttributeSpec *attribute)
{
  if (!has_attribute (draft, attribute->name))
    g_array_append_vals (draft->attributes, attribute, 1);
}

/* `port` says all but how it is shown. */
static void
add_port (Draft *draft, GwAttributeSpec port)
{
  g_autofree char *prefix = g_strconcat (port.name, ": ", NULL);

  if (port.name == NULL || !is_plain_name (port.name) || draft->attributes->len >= MAX_PORTS)
    return;
  port.label = port.name = g_string_chunk_insert (draft->texts, port.name);
  port.prefix = g_string_chunk_insert (draft->texts, prefix);
  port.type = port.type == GW_ATTRIBUTE_TEXT ? GW_ATTRIBUTE_ARGUMENT : port.type;
  port.use = GW_USE_DETAIL;
  add_attribute (draft, &port);
}

static void
draft_built_in (Draft *draft, const GwKindSpec *kind)
{
  draft->kind = *kind;
  for (const GwAttributeSpec *port = kind->attributes; port != NULL && port->label != NULL; port++)
    add_attribute (draft, port);
  if (!g_str_has_prefix (kind->element, "Switch"))
    return;

  add_port (draft, (GwAttributeSpec){ .name = "variable",
                                      .hint = N_ ("What to choose by, such as {mood}"),
                                      .required = TRUE });
  for (guint i = 1; i < kind->max_child_nodes; i++)
    {
      g_autofree char *name = g_strdup_printf ("case_%u", i);

      add_port (draft, (GwAttributeSpec){ .name = name });
    }
}

static void
draft_function (Draft *draft, const GwScope *scope, guint index)
{
  const GwFunction *function = gw_scope_get_function (scope, index);
  gboolean runs_file = g_str_equal (function->name, "run");

  draft->kind.hint = function->summary;
  draft->kind.shape = function->kind == GW_FUNCTION_SENSE ? GW_SHAPE_PILL : GW_SHAPE_ROUNDED;
  draft->kind.group = gw_scope_get_function_group (scope, index);
  for (guint i = 0; i < GW_MAX_ARGUMENTS && function->parameters[i].name != NULL; i++)
    {
      const GwParameter *parameter = &function->parameters[i];

      if (parameter->type != GW_TYPE_DATA)
        add_port (draft, (GwAttributeSpec){
                             .name = parameter->name,
                             .type = runs_file ? GW_ATTRIBUTE_FILE : GW_ATTRIBUTE_ARGUMENT,
                             .required = !parameter->optional,
                             .value_type = parameter->type,
                             .takes = parameter->takes,
                         });
    }
}

/* `model` may be NULL. */
static void
add_declared_ports (Draft *draft, const GwNode *model)
{
  GW_FOR_EACH_CHILD (port, model, NULL)
    if (find_in (gw_bt_port_kinds, gw_node_get_name (port)) != NULL)
      add_port (draft, (GwAttributeSpec){ .name = gw_node_get (port, "name"),
                                          .hint = gw_node_get (port, NULL),
                                          .default_value = gw_node_get (port, "default") });
}

static GPtrArray *
list_keys (const GwNode *tree)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  GW_FOR_EACH_DESCENDANT (node, tree)
    for (guint i = 0; i < gw_node_get_n_attributes (node) && keys->len < MAX_PORTS; i++)
      {
        const char *port = gw_node_get_attribute_name (node, i);
        g_autofree char *key = gw_bt_unbrace (gw_node_get (node, port), port);

        if (key != NULL && gw_expr_is_name (key) && gw_bt_is_port (key) &&
            !g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL))
          g_ptr_array_add (keys, g_steal_pointer (&key));
      }
  return keys;
}

/* Any {key} in a tree's ports can be given by a SubTree that runs it, declared or not. */
static void
add_subtree_ports (Draft *draft, Survey *survey, const char *id)
{
  const GwNode *tree = g_hash_table_lookup (survey->trees, id);
  const GwNode *model = g_hash_table_lookup (survey->tree_models, id);
  GPtrArray *keys = g_hash_table_lookup (survey->tree_keys, id);

  add_declared_ports (draft, model);
  if (tree == NULL || model != NULL)
    return;
  if (keys == NULL)
    {
      keys = list_keys (tree);
      g_hash_table_insert (survey->tree_keys, g_strdup (id), keys);
    }
  for (guint i = 0; i < keys->len; i++)
    add_port (draft, (GwAttributeSpec){ .name = keys->pdata[i],
                                        .hint = N_ ("A value, or {variable} to share one") });
}

static const GwNode *
find_model (Survey *survey, const char *name)
{
  if (!g_hash_table_contains (survey->node_models, name))
    gather_peers (survey);
  return g_hash_table_lookup (survey->node_models, name);
}

/* `category` is one of the elements that declare a node. */
static void
set_category (Draft *draft, const char *category)
{
  gboolean is_decorator = g_str_equal (category, "Decorator");

  draft->kind.shape = find_in (gw_bt_model_kinds, category)->shape;
  draft->kind.children =
      is_decorator || g_str_equal (category, "Control") ? gw_bt_child_nodes : NULL;
  draft->kind.max_child_nodes = is_decorator ? 1 : 0;
}

static void
draft_node (Draft *draft, Survey *survey, const char *name)
{
  const GwKindSpec *built_in = find_in (gw_bt_built_in_kinds, name);
  guint function = GPOINTER_TO_UINT (g_hash_table_lookup (survey->functions, name));
  const GwNode *model = built_in == NULL && function == 0 ? find_model (survey, name) : NULL;

  draft->kind = (GwKindSpec){ .label = name, .role = GW_ROLE_NODE };
  if (built_in != NULL)
    draft_built_in (draft, built_in);
  else if (function > 0)
    draft_function (draft, survey->scope, function - 1);
  else if (model != NULL)
    {
      draft->kind.hint = N_ ("A node that only the game knows");
      draft->kind.group = N_ ("Declared Nodes");
      set_category (draft, gw_node_get_name (model));
      add_declared_ports (draft, model);
    }
  else
    {
      draft->kind.hint = N_ ("Nothing declares this node. It is kept as it is");
      draft->kind.shape = GW_SHAPE_DASHED;
      draft->kind.children = gw_bt_child_nodes;
    }
}

/* <Action ID="Sleep"/> is another way to write <Sleep/>. */
static gboolean
is_explicit (const char *element)
{
  return find_in (gw_bt_model_kinds, element) != NULL && !g_str_equal (element, "SubTree");
}

static const GwAttributeSpec *
find_branch (const GwNode *node)
{
  const GwNode *parent = node != NULL ? gw_node_get_parent (node) : NULL;
  const char *name = parent != NULL ? gw_node_get_name (parent) : "";

  if (is_explicit (name))
    name = gw_node_get (parent, "ID");
  if (g_strcmp0 (name, "WeightedRandom") == 0)
    return &weight;
  return g_strcmp0 (name, "HighestScore") == 0 ? &score : NULL;
}

/* `id` and `node` may be NULL. */
static const GwKindSpec *
make_kind (Survey *survey, const char *element, const char *id, const GwNode *node)
{
  g_autoptr (GArray) attributes = g_array_new (TRUE, TRUE, sizeof (GwAttributeSpec));
  g_autoptr (GStringChunk) texts = g_string_chunk_new (256);
  Draft draft = { .attributes = attributes, .texts = texts };
  GwAttributeSpec name = { .label = N_ ("Name"), .name = "name", .use = GW_USE_TITLE };

  draft_node (&draft, survey, is_explicit (element) && id != NULL && *id != '\0' ? id : element);
  draft.kind.element = element;
  draft.kind.family = GW_BT_NODE_FAMILY;
  if (is_explicit (element))
    add_attribute (&draft, &(GwAttributeSpec){ .label = N_ ("Node"),
                                               .name = "ID",
                                               .required = TRUE,
                                               .first_value = node == NULL ? id : NULL });
  else if (id != NULL && g_str_equal (element, "SubTree"))
    add_subtree_ports (&draft, survey, id);

  if (!has_attribute (&draft, name.name))
    g_array_prepend_val (attributes, name);
  if (find_branch (node) != NULL)
    add_attribute (&draft, find_branch (node));
  for (guint i = 0; node != NULL && i < gw_node_get_n_attributes (node); i++)
    if (*gw_node_get_attribute_name (node, i) != '_')
      add_port (&draft, (GwAttributeSpec){ .name = gw_node_get_attribute_name (node, i) });
  for (guint i = 0; i < G_N_ELEMENTS (hooks); i++)
    add_attribute (&draft, &hooks[i]);

  draft.kind.attributes = (const GwAttributeSpec *) attributes->data;
  return gw_context_keep_kind (survey->context, &draft.kind);
}

static const GwKindSpec *
find_node_kind (Survey *survey, const GwNode *node)
{
  const char *id = gw_node_get (node, "ID");
  const GwAttributeSpec *branch = find_branch (node);
  g_autoptr (GString) key = g_string_new (gw_node_get_name (node));
  const GwKindSpec *kind;

  g_string_append (g_string_append_c (key, '<'), branch != NULL ? branch->name : "");
  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    g_string_append (g_string_append_c (key, ' '), gw_node_get_attribute_name (node, i));
  g_string_append (g_string_append_c (key, '='), id != NULL ? id : "");

  kind = g_hash_table_lookup (survey->kinds, key->str);
  if (kind == NULL)
    {
      kind = make_kind (survey, gw_node_get_name (node), id, node);
      g_hash_table_insert (survey->kinds, g_strdup (key->str), (gpointer) kind);
    }
  return kind;
}

static gboolean
is_only_tree (const GwNode *node)
{
  return gw_node_get_child (gw_node_get_parent (node), "BehaviorTree") == node &&
         gw_node_get_next (node, "BehaviorTree") == NULL;
}

/* A file's only tree needs no name. */
static const GwKindSpec *
make_unnamed_tree (const Survey *survey)
{
  GwKindSpec kind = *find_in (gw_bt_top_kinds, "BehaviorTree");
  GwAttributeSpec attributes[] = { kind.attributes[0], { 0 } };

  attributes[0].required = FALSE;
  kind.attributes = attributes;
  return gw_context_keep_kind (survey->context, &kind);
}

static const GwKindSpec *
find_kind (gpointer survey, const GwNode *node)
{
  const char *element = gw_node_get_name (node);
  const GwNode *top = node;
  guint depth = 0;

  if (strchr (element, ':') != NULL)
    return NULL;
  /* A node that has been removed has no place to go by. */
  for (; gw_node_get_parent (top) != NULL && !gw_node_is (gw_node_get_parent (top), "root");
       depth++)
    top = gw_node_get_parent (top);

  if (depth == 0 && gw_node_is (node, "BehaviorTree") && gw_node_get (node, "ID") == NULL &&
      gw_node_get_parent (node) != NULL && is_only_tree (node))
    return make_unnamed_tree (survey);
  if (depth == 0 && (gw_node_get_parent (top) != NULL || find_in (gw_bt_top_kinds, element)))
    return find_in (gw_bt_top_kinds, element);
  if (gw_node_is (top, "TreeNodesModel"))
    return depth <= 2 ? find_in (depth == 1 ? gw_bt_model_kinds : gw_bt_port_kinds, element) : NULL;
  return gw_node_is (top, "BehaviorTree") || gw_node_get_parent (top) == NULL
             ? find_node_kind (survey, node)
             : NULL;
}

static void
offer_all (GPtrArray *kinds, const GwKindSpec *kind)
{
  for (; kind->element != NULL; kind++)
    g_ptr_array_add (kinds, (gpointer) kind);
}

static GPtrArray *
make_palette (Survey *survey)
{
  GPtrArray *kinds = g_ptr_array_new ();

  gather_peers (survey);
  for (const GwKindSpec *kind = gw_bt_built_in_kinds; kind->element != NULL; kind++)
    if (kind->group != NULL)
      g_ptr_array_add (kinds, (gpointer) make_kind (survey, kind->element, NULL, NULL));

  for (guint i = 0; i < gw_scope_get_n_functions (survey->scope); i++)
    {
      const char *name = gw_scope_get_function (survey->scope, i)->name;

      if (g_hash_table_contains (survey->functions, name) &&
          find_in (gw_bt_built_in_kinds, name) == NULL)
        g_ptr_array_add (kinds, (gpointer) make_kind (survey, name, NULL, NULL));
    }

  for (guint i = 0; i < survey->models->len; i++)
    {
      const GwNode *model = survey->models->pdata[i];
      const char *id = gw_node_get (model, "ID");
      gboolean is_compact = is_plain_name (id) && !is_explicit (id) && !g_str_equal (id, "root");

      if (*id != '\0' && !g_hash_table_contains (survey->functions, id) &&
          find_in (gw_bt_built_in_kinds, id) == NULL)
        g_ptr_array_add (kinds, (gpointer) make_kind (
                                    survey, is_compact ? id : gw_node_get_name (model), id, NULL));
    }

  offer_all (kinds, gw_bt_top_kinds);
  offer_all (kinds, gw_bt_model_kinds);
  offer_all (kinds, gw_bt_port_kinds);
  return kinds;
}

static void
list_kinds (gpointer data, GPtrArray *kinds)
{
  Survey *survey = data;

  if (survey->palette == NULL)
    survey->palette = make_palette (survey);
  g_ptr_array_extend (kinds, survey->palette, NULL, NULL);
}

const GwKindSource gw_bt_kind_source = { survey_new, survey_free, find_kind, list_kinds };
