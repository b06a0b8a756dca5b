/* Edits of several nodes, of kinds and through the clipboard, and finding places for them. */

#include "gw-test.h"
#include "plugin/gw-described.h"
#include "project/gw-project.h"
#include "render/diagram/gw-diagram-align.h"
#include "render/diagram/gw-diagram-clip.h"
#include "render/diagram/gw-diagram-edit.h"
#include "render/diagram/gw-diagram-place.h"
#include "render/diagram/gw-diagram-search.h"
#include "render/diagram/gw-edge-label.h"

#define EVERYWHERE ((GwBounds){ -1e4, -1e4, 1e4, 1e4 })

static const char patrol[] =
    "<state id='A' gw:x='0' gw:y='0'><transition event='go' target='B'/></state>"
    "<state id='B' gw:x='30' gw:y='150'><transition target='A'/><transition target='C'/></state>"
    "<state id='C' gw:x='300' gw:y='400'/>";

static const char choices[] = "<switch on='mood'><value when='a' is='1'/><value when='b' is='2'/>"
                              "<test when='c' condition='near'><value when='yes' is='3'/></test>"
                              "<value when='d' is='4'/></switch>";

static GwDiagram *
open_chart (GwContext *context, const char *name, const char *states)
{
  g_autofree char *text =
      g_strdup_printf ("<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE
                       "' version='1.0'>%s</scxml>",
                       states);

  return gw_diagram_new (gw_test_open (context, name, text));
}

static GwDiagram *
open_tree (GwContext *context, const char *nodes)
{
  g_autofree char *text = g_strdup_printf ("<decision-tree version='1'>%s</decision-tree>", nodes);

  return gw_diagram_new (gw_test_open (context, "mind.tree.xml", text));
}

static GwDiagramItem *
get (GwDiagram *diagram, const char *title)
{
  gw_diagram_update (diagram);
  for (guint i = 1; i < diagram->items->len; i++)
    {
      GwDiagramItem *item = diagram->items->pdata[i];

      if (g_strcmp0 (gw_described_get_title (diagram->description, item->node), title) == 0)
        return item;
    }
  g_error ("no node is called %s", title);
}

/* Freed when the test ends. */
static GPtrArray *
get_all (GwDiagram *diagram, const char *titles)
{
  g_auto (GStrv) list = g_strsplit (titles, " ", -1);
  GPtrArray *items = g_ptr_array_new ();

  for (char **title = list; *title != NULL; title++)
    g_ptr_array_add (items, get (diagram, *title));
  g_test_queue_destroy ((GDestroyNotify) g_ptr_array_unref, items);
  return items;
}

static const GwKindSpec *
get_kind (const GwDiagram *diagram, const char *element)
{
  const GwKindSpec *kind = diagram->description->kinds;

  while (!g_str_equal (kind->element, element))
    kind++;
  return kind;
}

static void
outline_children (GString *outline, const GwNode *parent)
{
  GW_FOR_EACH_CHILD (node, parent, NULL)
    {
      g_string_append_printf (outline, "{%s", gw_node_get_name (node));
      for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
        {
          const char *name = gw_node_get_attribute_name (node, i);

          if (!g_str_equal (name, "gw:x") && !g_str_equal (name, "gw:y"))
            g_string_append_printf (outline, " %s", gw_node_get (node, name));
        }
      outline_children (outline, node);
      g_string_append_c (outline, '}');
    }
}

/* Compares the elements and their attributes' values, without the positions. */
static void
assert_outline (const GwDiagram *diagram, const char *expected)
{
  g_autoptr (GString) outline = g_string_new (NULL);

  outline_children (outline, gw_document_get_root (diagram->document));
  g_assert_cmpstr (outline->str, ==, expected);
}

static void
paste (GwDiagram *diagram, const char *clip, const char *parent)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) nodes = NULL;

  gw_diagram_update (diagram);
  nodes = gw_diagram_paste (diagram, clip, parent != NULL ? get (diagram, parent) : diagram->root,
                            NULL, NULL, diagram->bounds, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (nodes->len, >, 0);
}

static void
test_paste (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) from = open_chart (context, "from.scxml", patrol);
  g_autoptr (GwDiagram) to = open_chart (context, "to.scxml", "<state id='A'/><final id='A2'/>");
  g_autofree char *clip = gw_diagram_copy (from, get_all (from, "A B"));
  const char *before = gw_test_text (to->document);
  GwPoint apart;

  paste (to, clip, NULL);
  assert_outline (to, "{state A}{final A2}{state A3{transition go B}}{state B{transition A3}}");
  apart = gw_point_subtract (get (to, "B")->anchor, get (to, "A3")->anchor);
  g_assert_cmpfloat (apart.x, ==, 30);
  g_assert_cmpfloat (apart.y, ==, 150);
  gw_history_undo (gw_context_get_history (context));
  g_assert_cmpstr (gw_test_text (to->document), ==, before);

  paste (from, clip, "C");
  assert_outline (from, "{state A{transition go B}}{state B{transition A}{transition C}}{state C"
                        "{state A2{transition go B2}}{state B2{transition A2}{transition C}}}");
}

static void
test_paste_mends_files (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) from =
      open_chart (context, "from.scxml",
                  "<state id='A' initial='B'><invoke src='file:x.scxml'/>"
                  "<state id='B'><invoke gw:action=\"run('y.tree.xml')\"/></state></state>");
  g_autoptr (GwDiagram) to = open_chart (context, "deep/to.scxml", "<state id='B'/>");
  g_autofree char *clip = gw_diagram_copy (from, get_all (from, "A"));

  paste (to, clip, NULL);
  assert_outline (to, "{state B}{state A B2{invoke file:../x.scxml}"
                      "{state B2{invoke run('../y.tree.xml')}}}");
}

static void
test_paste_follows_names (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) chart =
      open_chart (context, "chart.scxml",
                  "<state id='A'><transition event='done.state.A2 done.state.A.x'"
                  " cond=\"In('A') or In('A2') or In('A.x') or 'A' == ''\"/></state>"
                  "<state id='A2'><invoke><content><scxml><state id='A'><transition target='A'"
                  " cond=\"In('A')\"/><transition target='Z'/></state><final "
                  "id='Z'/></scxml></content></invoke>"
                  "</state><state id='A.x'/>");
  g_autoptr (GwDiagram) to =
      open_chart (context, "to.scxml", "<state id='A'/><state id='A2'/><state id='A.x'/>");
  g_autofree char *clip = gw_diagram_copy (chart, get_all (chart, "A A2"));

  paste (to, clip, NULL);
  assert_outline (to, "{state A}{state A2}{state A.x}"
                      "{state A3{transition done.state.A4 done.state.A.x"
                      " In('A3') or In('A4') or In('A.x') or 'A' == ''}}"
                      "{state A4{invoke{content{scxml{state A{transition A In('A')}{transition Z}}"
                      "{final Z}}}}}");
}

static void
test_paste_declares_variables (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) from = open_chart (
      context, "from.scxml",
      "<datamodel><data id='hp' expr='9'/><data id='unused' expr='1'/><data id='age' expr='2'/>"
      "<data id='mood' expr=\"'calm'\" gw:choices='calm sad'/></datamodel>"
      "<state id='A'><datamodel><data id='own' expr='3'/></datamodel>"
      "<transition cond='mood == sad and hp > age + own + far'/></state>"
      "<state id='B'><datamodel><data id='far' expr='4'/></datamodel></state>");
  g_autoptr (GwDiagram) to =
      open_chart (context, "to.scxml", "<datamodel><data id='age' expr='70'/></datamodel>");
  g_autofree char *clip = gw_diagram_copy (from, get_all (from, "A"));
  const char *before = gw_test_text (to->document);

  paste (to, clip, NULL);
  assert_outline (to, "{datamodel{data age 70}{data hp 9}{data mood 'calm' calm sad}{data far 4}}"
                      "{state A{datamodel{data own 3}}"
                      "{transition mood == sad and hp > age + own + far}}");
  gw_history_undo (gw_context_get_history (context));
  g_assert_cmpstr (gw_test_text (to->document), ==, before);
}

static void
test_paste_from_another_project (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwContext) other = gw_test_context_new ();
  const char *project = gw_test_write (
      "gridwit.xml",
      "<project version='1'><variables><variable name='gold' value='5'/></variables></project>");
  g_autoptr (GwDiagram) from = NULL;
  g_autoptr (GwDiagram) to =
      gw_diagram_new (gw_test_open (other, "to.tree.xml", "<decision-tree version='1'/>"));
  g_autofree char *clip = NULL;

  g_assert_true (gw_context_open_project (context, project, NULL));
  from = open_tree (context, "<test condition='gold > 1'><value when='yes' is='gold'/></test>");
  clip = gw_diagram_copy (from, get_all (from, "gold"));
  paste (from, clip, "gold > 1");
  assert_outline (from, "{test gold > 1{value yes gold}{value gold no}}");
  paste (to, clip, NULL);
  assert_outline (to, "{variables{variable gold 5}}{value gold}");
}

static void
test_paste_other_language (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) from = open_chart (
      context, "from.scxml",
      "<datamodel><data id='n' expr='1'/><data id='ba' expr='2'/><data id='bag' expr='{n}'/>"
      "</datamodel><state id='A'><transition cond='#bag > 0'/></state>");
  g_autoptr (GwDiagram) to = open_chart (context, "to.scxml", "");
  g_autofree char *clip = NULL;

  gw_history_begin (gw_context_get_history (context), "Language");
  gw_node_set (gw_document_get_root (from->document), "datamodel", "lua");
  gw_history_commit (gw_context_get_history (context));
  clip = gw_diagram_copy (from, get_all (from, "A"));
  paste (to, clip, NULL);
  assert_outline (to, "{datamodel{data n 1}{data bag {n}}}{state A{transition #bag > 0}}");
}

static void
test_paste_refusals (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) chart =
      open_chart (context, "chart.scxml", "<state id='A'><history id='H'/></state>");
  g_autoptr (GwDiagram) tree = open_tree (context, choices);
  g_autofree char *branch = gw_diagram_copy (tree, get_all (tree, "near"));
  g_autofree char *history = gw_diagram_copy (chart, get_all (chart, "H"));
  g_autofree char *huge = g_strnfill (GW_DIAGRAM_MAX_CLIP_BYTES + 1, ' ');
  const char *const cases[][2] = {
    { "", "no nodes" },     { "<scxml", "no nodes" },    { chart->description->blank, "no nodes" },
    { branch, "no nodes" }, { history, "first select" }, { huge, "too much" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          gw_diagram_paste (chart, cases[i][0], chart->root, NULL, NULL, EVERYWHERE, NULL, &error));
      gw_assert_contains (error->message, cases[i][1]);
    }
  g_assert_null (gw_history_get_undo_name (gw_context_get_history (context)));
}

static void
test_tree_edits (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) tree = open_tree (context, choices);
  g_autofree char *clip = gw_diagram_copy (tree, get_all (tree, "4"));

  g_assert_false (gw_diagram_can_add_all (get (tree, "near"), get_all (tree, "1 2")));
  gw_diagram_move_items (tree, get_all (tree, "1 2"), get (tree, "mood"), get (tree, "2"));
  g_assert_null (gw_history_get_undo_name (gw_context_get_history (context)));

  gw_diagram_move_items (tree, get_all (tree, "1 4"), get (tree, "mood"), get (tree, "near"));
  paste (tree, clip, "near");
  assert_outline (tree, "{switch mood{value b 2}{value a 1}{value d 4}"
                        "{test c near{value yes 3}{value 4 no}}}");

  gw_diagram_set_folded (tree, get (tree, "near")->node, TRUE);
  g_assert_false (gw_diagram_can_add (get (tree, "near"), get_kind (tree, "value")));
  g_assert_true (gw_diagram_can_add (get (tree, "near"), &gw_note_kind));
}

static void
test_change_kind (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) chart = open_chart (
      context, "chart.scxml",
      "<state id='A' initial='B'><state id='B'><transition target='A'/></state></state>");
  g_autoptr (GwDiagram) tree = open_tree (
      context, "<switch on='near'><value when='far' is='1'/><value when='yes' is='2'/></switch>");

  g_assert_false (gw_diagram_can_change_kind (chart, get (chart, "A"), get_kind (chart, "final")));
  g_assert_false (gw_diagram_can_change_kind (chart, get (chart, "B"), get_kind (chart, "final")));
  g_assert_false (gw_diagram_can_change_kind (tree, get (tree, "near"), get_kind (tree, "value")));
  g_assert_true (
      gw_diagram_can_change_kind (chart, get (chart, "A"), get_kind (chart, "parallel")));

  gw_diagram_change_kind (chart, get (chart, "A"), get_kind (chart, "parallel"));
  assert_outline (chart, "{parallel A{state B{transition A}}}");
  gw_diagram_change_kind (tree, get (tree, "near"), get_kind (tree, "test"));
  assert_outline (tree, "{test near{value no 1}{value yes 2}}");
}

static void
test_delete_several (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) chart =
      open_chart (context, "chart.scxml",
                  "<state id='A'><state id='B'/></state><state id='C'/><state id='D'>"
                  "<transition target='B'/><transition target='C D'/></state>");
  GwNode *nodes[] = { get (chart, "A")->node, get (chart, "B")->node, get (chart, "C")->node };

  gw_diagram_delete (chart, nodes, G_N_ELEMENTS (nodes));
  assert_outline (chart, "{state D{transition D}}");
}

static void
test_align (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) chart = open_chart (context, "chart.scxml", patrol);

  gw_diagram_align (chart, get_all (chart, "A B C"), TRUE, 0);
  g_assert_cmpfloat (get (chart, "B")->bounds.left, ==, 0);
  g_assert_cmpfloat (get (chart, "C")->bounds.left, ==, 0);
  g_assert_cmpfloat (get (chart, "B")->bounds.top, ==, 150);

  gw_diagram_distribute (chart, get_all (chart, "A B C"), FALSE);
  g_assert_cmpfloat (get (chart, "B")->bounds.top, ==, 200);
  g_assert_cmpfloat (get (chart, "C")->bounds.top, ==, 400);

  gw_diagram_arrange (chart, chart->root);
  g_assert_null (strstr (gw_test_text (chart->document), "gw:x"));
  gw_history_undo (gw_context_get_history (context));
  g_assert_cmpfloat (get (chart, "B")->bounds.top, ==, 200);
}

/* A and B are stacked, and X, which is not lined up, stands where B would go. */
static void
test_line_up_stacked (void)
{
  static const char *const charts[] = {
    "<state id='B' gw:x='0' gw:y='200'/><state id='A' gw:x='0' gw:y='0'/>"
    "<state id='C' gw:x='400' gw:y='0'/><state id='X' gw:x='190' gw:y='100'/>",
    "<state id='B' gw:x='200' gw:y='0'/><state id='A' gw:x='0' gw:y='0'/>"
    "<state id='C' gw:x='0' gw:y='200'/><state id='X' gw:x='100' gw:y='100'/>",
  };

  for (int column = 0; column < 2; column++)
    {
      g_autoptr (GwContext) context = gw_test_context_new ();
      g_autoptr (GwDiagram) chart = open_chart (context, "chart.scxml", charts[column]);
      GwBounds other = get (chart, "X")->bounds;
      GPtrArray *items;
      double end = -INFINITY;

      gw_diagram_align (chart, get_all (chart, "B A C"), column, 0.5);
      items = get_all (chart, "A B C");
      for (guint i = 0; i < items->len; i++)
        {
          GwBounds bounds = ((GwDiagramItem *) items->pdata[i])->bounds;

          g_assert_cmpfloat (column ? bounds.left : bounds.top, ==, 100);
          g_assert_cmpfloat (column ? bounds.top : bounds.left, >=, end + 24);
          g_assert_false (gw_bounds_overlap (bounds, other));
          end = column ? bounds.bottom : bounds.right;
        }
      g_assert_cmpfloat (get (chart, "X")->bounds.left, ==, other.left);
      g_assert_cmpfloat (get (chart, "X")->bounds.top, ==, other.top);
    }
}

static void
test_edge_label (void)
{
  /* What is typed; the event, condition and effects; and what is then shown. */
  static const char *const cases[][5] = {
    { "go [a > 1] / b = 2", "go", "a > 1", "b = 2", "go [a > 1] / b = 2" },
    { "[can_see(x)]", NULL, "can_see(x)", NULL, "[can_see(x)]" },
    { " hit 警报[ a / 2 > 1 ]/b = a / 2 ", "hit 警报", "a / 2 > 1", "b = a / 2",
      "hit 警报 [a / 2 > 1] / b = a / 2" },
    { "[t[1] == ']']", NULL, "t[1] == ']'", NULL, "[t[1] == ']']" },
    { "/t[1] = 2", NULL, NULL, "t[1] = 2", "/ t[1] = 2" },
    { "go [] /", "go", NULL, NULL, "go" },
    { "", NULL, NULL, NULL, "" },
  };
  static const char *const refused[] = { "go [a", "[a] go", "[a] [b]", "['] / b\\" };
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) chart = open_chart (context, "chart.scxml", patrol);
  GwNode *edge = gw_node_get_child (get (chart, "A")->node, "transition");
  const GwAttributeSpec *parts = get_kind (chart, "transition")->attributes;

  gw_history_begin (gw_context_get_history (context), "Type");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *shown = NULL;

      g_assert_true (gw_edge_label_set (edge, cases[i][0], NULL));
      for (guint j = 0; j < G_N_ELEMENTS (refused); j++)
        g_assert_false (gw_edge_label_set (edge, refused[j], NULL));
      for (guint j = 0; j < 3; j++)
        g_assert_cmpstr (gw_attribute_get (&parts[j], edge), ==, cases[i][j + 1]);
      shown = gw_edge_label_get (edge);
      g_assert_cmpstr (shown, ==, cases[i][4]);
    }

  g_assert_true (gw_edge_label_find_part (edge, "go [a", 2) == &parts[0]);
  g_assert_true (gw_edge_label_find_part (edge, "go [a", 5) == &parts[1]);
  g_assert_null (gw_edge_label_find_part (edge, "go [a] / b", 6));
  g_assert_true (gw_edge_label_find_part (edge, "go [a] / b", 10) == &parts[2]);

  /* Neither would be read back as it is. */
  gw_attribute_set (&parts[2], edge, "a = 1\nb = 2");
  g_assert_null (gw_edge_label_get (edge));
  gw_attribute_set (&parts[2], edge, NULL);
  gw_attribute_set (&parts[0], edge, "in/out");
  g_assert_null (gw_edge_label_get (edge));
  gw_history_commit (gw_context_get_history (context));
}

static void
test_snap_and_drop (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) chart = open_chart (context, "chart.scxml", patrol);
  GPtrArray *items = get_all (chart, "A B");
  GwDiagramItem *held = items->pdata[0];
  GwDiagramItem *still = get (chart, "C");
  GwDiagramSnap snap;
  GwDiagramDrop drop;

  gw_diagram_drag_items (chart, items, (GwPoint){ 296, 9 });
  snap = gw_diagram_snap (chart, held, held->bounds, 7, EVERYWHERE);
  g_assert_cmpuint (snap.n_guides, ==, 1);
  g_assert_cmpfloat (snap.by.x, ==, 4);
  g_assert_cmpfloat (snap.by.y, ==, 0);
  g_assert_cmpuint (gw_diagram_snap (chart, held, held->bounds, 3, EVERYWHERE).n_guides, ==, 0);

  drop = gw_diagram_find_drop (chart, items, held,
                               gw_bounds_centre (((GwDiagramItem *) items->pdata[1])->bounds));
  g_assert_true (drop.allowed && drop.parent == NULL);
  drop = gw_diagram_find_drop (chart, items, held, gw_bounds_centre (still->bounds));
  g_assert_true (drop.parent == still);

  gw_diagram_move_items (chart, items, drop.parent, NULL);
  g_assert_true (get (chart, "B")->parent == get (chart, "C"));
  g_assert_cmpfloat (get (chart, "B")->anchor.y - get (chart, "A")->anchor.y, ==, 150);
}

static void
test_search_and_folded_arrows (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDiagram) chart = open_chart (
      context, "chart.scxml",
      "<state id='Outer'><state id='Ärger'/><state id='B'><onentry><raise event='ärgern'/>"
      "</onentry></state></state><state id='C'><transition target='Ärger'/></state>");
  GwNode *first = get (chart, "Ärger")->node;
  GwNode *second = get (chart, "B")->node;
  g_autoptr (GPtrArray) found = NULL;
  GwDiagramItem *item;

  gw_diagram_set_folded (chart, get (chart, "Outer")->node, TRUE);
  item = get (chart, "C");
  found = gw_diagram_search (chart, "äRG");
  g_assert_cmpuint (found->len, ==, 2);
  g_assert_true (found->pdata[0] == first && found->pdata[1] == second);

  gw_diagram_reattach (chart, chart->arrows->pdata[0], item);
  g_assert_cmpstr (gw_node_get (gw_node_get_child (item->node, NULL), "target"), ==, "C");
}

static void
edit_at_random (GwDiagram *diagram, GRand *random)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  int count = (int) diagram->items->len;
  GwDiagramItem *other = diagram->items->pdata[g_rand_int_range (random, 0, count)];
  g_autoptr (GPtrArray) items = NULL;
  g_autoptr (GPtrArray) pasted = NULL;
  g_autofree char *clip = NULL;

  for (int i = 0; i < 3; i++)
    g_hash_table_add (
        nodes,
        ((GwDiagramItem *) diagram->items->pdata[g_rand_int_range (random, 1, count)])->node);
  items = gw_diagram_list_outermost (diagram, nodes);

  switch (g_rand_int_range (random, 0, 5))
    {
    case 0:
      if (gw_diagram_can_add_all (other, items))
        gw_diagram_move_into (diagram, items, other);
      break;
    case 1:
      for (const GwKindSpec *kind = diagram->description->kinds; kind->element != NULL; kind++)
        if (g_rand_boolean (random) && gw_diagram_can_change_kind (diagram, items->pdata[0], kind))
          {
            gw_diagram_change_kind (diagram, items->pdata[0], kind);
            break;
          }
      break;
    case 2:
      gw_diagram_set_folded (diagram, other->node, other->n_hidden == 0);
      break;
    default:
      clip = gw_diagram_copy (diagram, items);
      if (count < 30)
        pasted = gw_diagram_paste (diagram, clip, other, other, NULL, EVERYWHERE, NULL, NULL);
      g_assert_true (pasted == NULL || pasted->len == items->len);
    }
}

/* Ids stay unique, targets exist, each node may stand where it does, and undo restores the file. */
static void
test_random_edits (void)
{
  for (guint seed = 0; seed < 6; seed++)
    {
      g_autoptr (GwContext) context = gw_test_context_new ();
      g_autoptr (GwDiagram) chart = open_chart (context, "chart.scxml", patrol);
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      GwHistory *history = gw_context_get_history (context);
      const char *before = gw_test_text (chart->document);

      for (int step = 0; step < 20; step++)
        {
          g_autoptr (GwProblems) problems = gw_problems_new ();

          edit_at_random (chart, random);
          gw_diagram_update (chart);
          gw_described_check (chart->description, gw_document_get_root (chart->document), problems);
          g_assert_cmpstr (gw_test_problems (problems), ==, "");
        }
      while (gw_history_get_undo_name (history) != NULL)
        gw_history_undo (history);
      g_assert_cmpstr (gw_test_text (chart->document), ==, before);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/editing/paste", test_paste);
  g_test_add_func ("/editing/paste-mends-files", test_paste_mends_files);
  g_test_add_func ("/editing/paste-follows-names", test_paste_follows_names);
  g_test_add_func ("/editing/paste-declares-variables", test_paste_declares_variables);
  g_test_add_func ("/editing/paste-from-another-project", test_paste_from_another_project);
  g_test_add_func ("/editing/paste-other-language", test_paste_other_language);
  g_test_add_func ("/editing/paste-refusals", test_paste_refusals);
  g_test_add_func ("/editing/tree-edits", test_tree_edits);
  g_test_add_func ("/editing/change-kind", test_change_kind);
  g_test_add_func ("/editing/delete-several", test_delete_several);
  g_test_add_func ("/editing/align", test_align);
  g_test_add_func ("/editing/line-up-stacked", test_line_up_stacked);
  g_test_add_func ("/editing/edge-label", test_edge_label);
  g_test_add_func ("/editing/snap-and-drop", test_snap_and_drop);
  g_test_add_func ("/editing/search-and-folded-arrows", test_search_and_folded_arrows);
  g_test_add_func ("/editing/random-edits", test_random_edits);
  return g_test_run ();
}
