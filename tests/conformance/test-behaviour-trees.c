/* BehaviorTree.CPP's files: nothing is lost in saving them, and all their nodes are drawn. */

#include "gw-cli-test.h"
#include "plugin/gw-described.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"
#include "render/diagram/gw-diagram-edit.h"
#include "render/diagram/gw-diagram-private.h"

static void
count_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer count,
               GError **error)
{
  *(guint *) count += !g_str_equal (element, "root") && !g_str_has_suffix (element, "_port");
}

/* By an independent reader. */
static guint
count_nodes (const char *path)
{
  static const GMarkupParser parser = { .start_element = count_element };
  guint count = 0;
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &count, NULL);

  g_assert_true (g_markup_parse_context_parse (context, gw_test_read (path), -1, NULL));
  return count;
}

static gboolean
shows (const GwDiagramItem *item, const char *name)
{
  for (guint i = 0; i < item->lines->len; i++)
    {
      const GwAttributeSpec *shown = g_array_index (item->lines, GwDiagramLine, i).attribute;

      if (shown != NULL && g_strcmp0 (shown->name, name) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
check_drawing (const GwDiagram *diagram, const char *path)
{
  g_assert_no_error (diagram->error);
  g_assert_cmpuint (diagram->items->len - 1, ==, count_nodes (path));
  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      for (guint j = 1; j < i; j++)
        g_assert_false (
            gw_bounds_overlap (item->bounds, ((GwDiagramItem *) diagram->items->pdata[j])->bounds));
      for (guint j = 0; j < gw_node_get_n_attributes (item->node); j++)
        {
          const char *name = gw_node_get_attribute_name (item->node, j);

          g_assert_true (shows (item, name) || *gw_node_get (item->node, name) == '\0' ||
                         g_strcmp0 (item->kind->family, "model") == 0);
        }
    }
}

/* Wraps each node that can be, and takes the wrapper out again. */
static void
wrap_and_unwrap (GwDiagram *diagram)
{
  for (guint i = 1; i < diagram->items->len; i++)
    {
      g_autoptr (GPtrArray) items = g_ptr_array_new ();
      GwDiagramItem *item = diagram->items->pdata[i];
      const GwKindSpec *kind = gw_diagram_get_commonest (diagram, item->parent, GW_ROLE_NODE);
      GwNode *wrapper;

      g_ptr_array_add (items, item);
      if (!gw_diagram_can_wrap (items, kind))
        continue;
      wrapper = gw_diagram_wrap (diagram, items, kind);
      gw_diagram_update (diagram);
      gw_diagram_unwrap (diagram, gw_diagram_find_item (diagram, wrapper));
      gw_diagram_update (diagram);
    }
}

static void
check_file (const char *path)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  const char *copy = gw_test_path ("copy.xml");
  GwDocument *document = gw_context_open (context, path, NULL);
  GwHistory *history = gw_context_get_history (context);
  g_autoptr (GwDiagram) diagram = gw_diagram_new (document);

  g_test_message ("%s", path);
  g_assert_cmpint (gw_test_run ("gridwit", "convert", path, copy, NULL).status, ==, 0);
  g_assert_cmpstr (gw_test_read (copy), ==, gw_test_read (path));
  check_drawing (diagram, path);

  wrap_and_unwrap (diagram);
  check_drawing (diagram, path);
  while (gw_history_get_undo_name (history) != NULL)
    gw_history_undo (history);
  g_assert_cmpstr (gw_test_text (document), ==, gw_test_read (path));
}

static void
test_corpus (gconstpointer source)
{
  const char *folder = gw_test_corpus (source);
  g_autoptr (GDir) listing = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  const char *name;
  guint count = 0;

  if (folder == NULL)
    return;
  while ((name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, ".xml"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        check_file (path);
        count++;
      }
  g_assert_cmpuint (count, >, 0);
}

static const GwKindSpec *
find_kind (GwDocument *document, const char *address)
{
  return gw_description_find_kind (gw_document_get_description (document),
                                   gw_document_find_address (document, address));
}

static void
test_declarations (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwHistory *history = gw_context_get_history (context);
  GwDocument *nodes = gw_test_open (
      context, "nodes.xml",
      "<root><include path='main.xml'/><TreeNodesModel><Decorator ID='Rate'>"
      "<input_port name='hz' default='2'>How often</input_port><input_port name='no good'/>"
      "</Decorator></TreeNodesModel><BehaviorTree ID='Far Away'/></root>");
  GwDocument *document = gw_test_open (
      context, "main.xml",
      "<root><include path='nodes.xml'/><BehaviorTree ID='Main'><Sequence><Rate/>"
      "<Decorator ID='Rate'/><SubTree ID='Far Away'/></Sequence></BehaviorTree></root>");
  g_autoptr (GwDiagram) diagram = gw_diagram_new (document);
  const GwKindSpec *compact = find_kind (document, "/1/0/0");

  g_assert_cmpuint (compact->max_child_nodes, ==, 1);
  g_assert_cmpstr (compact->attributes[1].name, ==, "hz");
  g_assert_cmpstr (compact->attributes[1].hint, ==, "How often");
  g_assert_cmpstr (compact->attributes[1].default_value, ==, "2");
  g_assert_cmpstr (compact->attributes[2].name, ==, "_failureIf");
  g_assert_cmpstr (find_kind (document, "/1/0/1")->label, ==, "Rate");
  g_assert_true (gw_diagram_follow_link (diagram, diagram->items->pdata[6]) ==
                 gw_document_find_address (nodes, "/2"));

  gw_history_begin (history, "Change");
  gw_node_rename (gw_document_find_address (nodes, "/1/0"), "Action");
  gw_history_commit (history);
  g_assert_null (find_kind (document, "/1/0/0")->children);
  gw_history_undo (history);
  g_assert_true (find_kind (document, "/1/0/0") == compact);
}

static void
test_names_in_ports (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *document = gw_test_open (
      context, "a.bt.xml",
      "<root><BehaviorTree ID='Main'><Sequence _skipIf='a'><Own x='plain' y=' {@b} '/>"
      "<Sleep msec='c * 2'/><say text='{d} and {e}'/><SetBlackboard output_key='f' value='{g}'/>"
      "</Sequence></BehaviorTree></root>");
  g_autoptr (GArray) uses =
      gw_document_list_names (document, gw_document_get_description (document));
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < uses->len; i++)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);

      if (use->kind == GW_NAME_VARIABLE)
        g_string_append_len (names, gw_node_get (use->holder, use->attribute) + use->start,
                             use->end - use->start);
    }
  g_assert_cmpstr (names->str, ==, "abcdefg");
}

static void
test_rename_function (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwRenaming) renaming = gw_renaming_new ();
  GwHistory *history = gw_context_get_history (context);
  const char *project = gw_test_write (
      "gridwit.xml", "<project version='1'><game><action name='howl'/></game></project>");
  GwDocument *document;

  g_assert_true (gw_context_open_project (context, project, NULL));
  document = gw_test_open (context, "a.bt.xml",
                           "<root><BehaviorTree ID=\"howl\"><Sequence><howl/>"
                           "<Action ID=\"howl\" name=\"howl\"/></Sequence></BehaviorTree></root>");
  gw_history_begin (history, "Rename");
  g_assert_true (gw_rename_function (
      renaming, gw_document_find_address (gw_context_get_project (context), "/0/0"), "hoot", NULL));
  gw_history_commit (history);
  g_assert_cmpstr (gw_test_text (document), ==,
                   "<root><BehaviorTree ID=\"howl\"><Sequence><hoot/>"
                   "<Action ID=\"hoot\" name=\"howl\"/></Sequence></BehaviorTree></root>");
}

#define TREE(nodes) "<root><BehaviorTree ID='Main'>" nodes "</BehaviorTree></root>"

static GwContext *
open_project (void)
{
  GwContext *context = gw_test_context_new ();

  g_assert_true (gw_context_open_project (
      context, gw_test_write ("gridwit.xml", "<project version='1'/>"), NULL));
  return context;
}

static const char *
check (GwContext *context, const char *path)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_context_check (context, path, problems);
  return gw_test_problems (problems);
}

static void
test_any_name (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwRenaming) renaming = gw_renaming_new ();
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GPtrArray) files = NULL;
  const char *plain = gw_test_write ("plain.xml", TREE ("<WaitForEvent event='bell'/>"));

  gw_test_write ("MARKED.XML", "\ufeff<?xml version='1.0'?>\r\n<!-- <a> -->\r\n" TREE (""));
  gw_test_write ("data.xml", "<root><item><BehaviorTree/></item></root>");
  gw_test_write ("empty.xml", "");
  gw_test_write ("prose.xml", "\xff no XML");
  gw_test_write ("tree.txt", TREE (""));
  gw_test_write ("wrong.xml", TREE ("<Script code='a && b'/>"));
  files = gw_context_list_files (context, gw_context_get_project_folder (context), NULL);
  for (guint i = 0; i < files->len; i++)
    if (((GwProjectFile *) files->pdata[i])->kind == GW_FILE_BEHAVIOUR)
      g_string_append (names, strrchr (((GwProjectFile *) files->pdata[i])->path, '/'));
  g_assert_cmpstr (names->str, ==, "/MARKED.XML/plain.xml/wrong.xml");

  gw_test_write ("wrong.xml", TREE (""));
  gw_history_begin (gw_context_get_history (context), "Rename");
  g_assert_true (gw_rename_event (renaming, context, "bell", "gong", NULL));
  gw_history_commit (gw_context_get_history (context));
  gw_assert_contains (gw_test_text (gw_context_open (context, plain, NULL)), "gong");
}

static void
test_declared_elsewhere (void)
{
  g_autoptr (GwContext) context = open_project ();
  const char *nodes = gw_test_write (
      "game/nodes.xml", "<root><TreeNodesModel><Action ID='Spin'><input_port name='turns'/>"
                        "</Action></TreeNodesModel></root>");
  const char *path = gw_test_write ("a.xml", TREE ("<Spin/>"));
  GwDocument *document = gw_context_open (context, path, NULL);

  g_assert_cmpstr (find_kind (document, "/0/0")->attributes[1].name, ==, "turns");
  gw_assert_contains (check (context, path), "only the game knows Spin");

  gw_history_begin (gw_context_get_history (context), "Rename");
  gw_node_set (gw_document_find_address (gw_context_open (context, nodes, NULL), "/0/0"), "ID",
               "X");
  gw_history_commit (gw_context_get_history (context));
  g_assert_cmpint (find_kind (document, "/0/0")->shape, ==, GW_SHAPE_DASHED);
  gw_assert_contains (check (context, path), "there is no node, action or sense “Spin”");
}

/* The names of a node's fields, without those that all nodes have. */
static void
assert_fields (GwDocument *document, const char *address, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  GW_FOR_EACH_ATTRIBUTE (attribute, find_kind (document, address))
    if (!attribute->rare && !g_str_equal (attribute->name, "name"))
      g_string_append_printf (names, "%s ", attribute->name);
  g_assert_cmpstr (g_strchomp (names->str), ==, expected);
}

static void
test_fields (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *document = gw_test_open (
      context, "a.bt.xml",
      "<root><BehaviorTree ID='Main'><Sequence><Switch2/><Control ID='Switch4'/>"
      "<SubTree ID='Look'/><Own x='1'/></Sequence></BehaviorTree><BehaviorTree ID='Look'>"
      "<Sequence><look_around seconds='{span}' degrees='{=}'/><Sleep msec='{span}'/>"
      "<Sleep msec='{@top}'/></Sequence></BehaviorTree></root>");
  GwNode *own = gw_document_find_address (document, "/0/0/3");

  assert_fields (document, "/0/0/0", "variable case_1 case_2");
  assert_fields (document, "/0/0/1", "variable case_1 case_2 case_3 case_4 ID");
  assert_fields (document, "/0/0/2", "ID _autoremap span degrees");
  assert_fields (document, "/0/0/3", "x");

  gw_history_begin (gw_context_get_history (context), "Clear");
  gw_attribute_set (&find_kind (document, "/0/0/3")->attributes[1], own, "");
  gw_history_commit (gw_context_get_history (context));
  g_assert_cmpuint (gw_node_get_n_attributes (own), ==, 0);
}

static void
test_start_dot (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) diagram = gw_diagram_new (gw_test_open (
      context, "a.bt.xml",
      "<root main_tree_to_execute='Main'><include path='b.xml'/><BehaviorTree ID='Main'/></root>"));
  const GwDiagramItem *include = diagram->items->pdata[1];

  g_assert_cmpfloat (include->bounds.right, <,
                     gw_diagram_item_get_initial_marker (diagram->items->pdata[2]).left);
}

/* Of a level with a coin, and an agent that runs the tree. */
static const char *
check_level (const char *tree)
{
  g_autoptr (GwContext) context = open_project ();

  gw_test_write ("a.bt.xml", tree);
  return check (
      context,
      gw_test_write (
          "a.tmx",
          "<map version='1.10' orientation='orthogonal' width='9' height='9' "
          "tilewidth='10' tileheight='10'><objectgroup id='1' name='things'>"
          "<object id='1' name='a' x='5' y='5'><properties><property name='behaviour' "
          "type='file' value='a.bt.xml'/></properties><point/></object>"
          "<object id='2' type='coin' x='25' y='5' width='9' height='9'/>"
          "<object id='3' name='beat' x='5' y='5'><polyline points='0,0 20,0'/></object>"
          "<object id='4' name='astray' x='5' y='5'><polyline points='0,0 500,0'/></object>"
          "</objectgroup></map>"));
}

static void
test_level_checks (void)
{
  gw_assert_contains (check_level (TREE ("<patrol/>")), "has no route to patrol");
  gw_assert_contains (check_level (TREE ("<Action ID='patrol'/>")), "has no route to patrol");
  g_assert_cmpstr (check_level (TREE ("<patrol route='beat'/>")), ==, "");
  gw_assert_contains (check_level (TREE ("<patrol route='astray'/>")), "cannot be reached");
  gw_assert_contains (check_level (TREE ("<WaitForEvent event='enter.coinn'/>")), "“enter.coin”");
  g_assert_cmpstr (check_level (TREE ("<WaitForEvent event='enter.coin'/>")), ==, "");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/behaviour-trees/btcpp", "behaviour-trees/btcpp", test_corpus);
  g_test_add_data_func ("/behaviour-trees/nav2", "behaviour-trees/nav2", test_corpus);
  g_test_add_func ("/behaviour-trees/declarations", test_declarations);
  g_test_add_func ("/behaviour-trees/names-in-ports", test_names_in_ports);
  g_test_add_func ("/behaviour-trees/rename-function", test_rename_function);
  g_test_add_func ("/behaviour-trees/any-name", test_any_name);
  g_test_add_func ("/behaviour-trees/declared-elsewhere", test_declared_elsewhere);
  g_test_add_func ("/behaviour-trees/fields", test_fields);
  g_test_add_func ("/behaviour-trees/start-dot", test_start_dot);
  g_test_add_func ("/behaviour-trees/level-checks", test_level_checks);
  return g_test_run ();
}
