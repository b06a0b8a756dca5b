/* The layout of trees, and its edits, on a format that only its description knows. */

#include "document/gw-undo.h"
#include "gw-test.h"
#include "render/diagram/gw-diagram-edit.h"

static const GwAttributeSpec attributes[] = {
  { .label = "Text", .name = "text", .use = GW_USE_TITLE },
  { .label = "Note", .name = "note", .use = GW_USE_TITLE, .prefix = "(", .suffix = ")" },
  { .label = "Branch", .name = "branch", .use = GW_USE_BRANCH },
  { 0 },
};
static const GwAttributeSpec no_attributes[] = { { 0 } };
static const char *const topics[] = { "topic", NULL };
static const GwKindSpec kinds[] = {
  { .element = "outline",
    .label = "Outline",
    .attributes = no_attributes,
    .children = topics,
    .max_child_nodes = 1 },
  { .element = "topic",
    .label = "Topic",
    .role = GW_ROLE_NODE,
    .attributes = attributes,
    .children = topics },
  { 0 },
};
static const GwDescription description = {
  .label = "Outline", .suffix = ".outline", .layout = GW_LAYOUT_TREE, .kinds = kinds
};
static const GwPluginTable tables[] = {
  { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &description },
  { 0 },
};
static const GwPlugin plugin = { GW_PLUGIN_ABI, "outline", "Outline", "Topics", .tables = tables };

static GwDiagram *
open_tree (GwContext *context, const char *inside)
{
  g_autofree char *text = g_strdup_printf ("<outline>%s</outline>", inside);

  g_assert_true (gw_context_add_plugin (context, &plugin, NULL));
  return gw_diagram_new (gw_test_open (context, "tree.outline", text));
}

static void
write_topic (GString *text, GRand *random, int depth)
{
  g_string_append_printf (text, "<topic branch='%.*s' text='%.*s'>",
                          g_rand_int_range (random, 0, 20), "a rather long branch",
                          g_rand_int_range (random, 0, 44),
                          "the quick brown fox jumps over the lazy dog");
  for (int n = depth > 0 ? g_rand_int_range (random, 0, 6) : 0; n > 0; n--)
    write_topic (text, random, depth - 1);
  g_string_append (text, "</topic>");
}

static void
check_tree (const GwDiagram *diagram)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (GwBounds));

  for (guint i = 1; i < diagram->items->len; i++)
    g_array_append_val (boxes, ((GwDiagramItem *) diagram->items->pdata[i])->bounds);
  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = diagram->arrows->pdata[i];

      g_assert_cmpfloat (arrow->to->bounds.top, >, arrow->from->bounds.bottom);
      for (guint j = 0; j + 1 < diagram->items->len; j++)
        g_assert_false (gw_curve_meets_bounds (
            &arrow->curve, gw_bounds_grow (g_array_index (boxes, GwBounds, j), -1)));
      if (arrow->label != NULL)
        g_array_append_val (boxes, arrow->label_bounds);
    }

  for (guint i = 0; i < boxes->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (gw_bounds_overlap (g_array_index (boxes, GwBounds, i),
                                         g_array_index (boxes, GwBounds, j)));
}

static void
test_random_trees (void)
{
  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GwDiagram) diagram = NULL;

      write_topic (text, random, 4);
      diagram = open_tree (context, text->str);
      check_tree (diagram);
    }
}

static void
test_headings (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDiagram) diagram =
      open_tree (context, "<topic text='a' note='b'><topic note='c'/><topic/></topic>");
  GwDiagramItem **items = (GwDiagramItem **) diagram->items->pdata;

  g_assert_cmpstr (gw_diagram_item_get_heading (items[1]), ==, "a");
  g_assert_cmpuint (items[1]->lines->len, ==, 2);
  g_assert_cmpstr (gw_diagram_item_get_heading (items[2]), ==, "(c)");
  g_assert_cmpstr (gw_diagram_get_title_attribute (diagram, items[2]->node)->name, ==, "note");
  g_assert_cmpstr (gw_diagram_item_get_heading (items[3]), ==, "Topic");
  g_assert_false (items[3]->titled);
  g_assert_cmpfloat_with_epsilon (
      gw_bounds_centre (items[1]->bounds).x,
      (gw_bounds_centre (items[2]->bounds).x + gw_bounds_centre (items[3]->bounds).x) / 2, 1);
}

static void
test_reorder_and_adopt (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDiagram) diagram =
      open_tree (context, "<topic><topic text=\"a\"/><topic text=\"b\"></topic></topic>");
  GwDiagramItem **items = (GwDiagramItem **) diagram->items->pdata;

  g_assert_false (gw_diagram_can_add (diagram->root, &kinds[1]));
  g_assert_false (gw_diagram_can_connect (diagram, items[2], items[1]));
  gw_diagram_move (diagram, items[2], items[1], items[3]);
  g_assert_null (gw_history_get_undo_name (gw_context_get_history (context)));

  gw_diagram_move (diagram, items[3], items[1], items[2]);
  gw_diagram_update (diagram);
  items = (GwDiagramItem **) diagram->items->pdata;
  g_assert_cmpstr (gw_diagram_item_get_heading (items[2]), ==, "b");

  gw_diagram_connect (diagram, items[2], items[3]);
  g_assert_cmpstr (gw_node_get (gw_node_get_child (items[2]->node, NULL), "text"), ==, "a");
  g_assert_null (strstr (gw_test_text (diagram->document), "gw:"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tree/headings", test_headings);
  g_test_add_func ("/tree/reorder-and-adopt", test_reorder_and_adopt);
  g_test_add_func ("/tree/random-trees", test_random_trees);
  return g_test_run ();
}
