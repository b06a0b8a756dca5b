/* Checks and edits made from a description, for a format that no bundled plugin has. */

#include "gw-test.h"
#include "plugin/gw-described.h"

static const GwAttributeSpec room_attributes[] = {
  { "Name", .type = GW_ATTRIBUTE_ID, .name = "id" },
  { "First", .type = GW_ATTRIBUTE_NODES, .name = "first", .use = GW_USE_INITIAL },
  { "Side", .name = "side", .use = GW_USE_BRANCH },
  { "Size", .type = GW_ATTRIBUTE_NUMBER, .name = "size", .minimum = 1, .maximum = 9 },
  { "On entry", .type = GW_ATTRIBUTE_EFFECTS, .path = "entry/do" },
  { 0 },
};

static const GwAttributeSpec door_attributes[] = {
  { "To", .type = GW_ATTRIBUTE_NODES, .name = "to", .required = TRUE, .use = GW_USE_TARGETS },
  { "Kind", .type = GW_ATTRIBUTE_CHOICE, .name = "kind",
    .choices = (const GwChoice[]){ { "open" }, { "shut" }, { 0 } } },
  { 0 },
};

static const GwKindSpec kinds[] = {
  { "house", .role = GW_ROLE_ROOT, .children = (const char *const[]){ "room", NULL } },
  { "room", .role = GW_ROLE_NODE, .attributes = room_attributes,
    .children = (const char *const[]){ "room", "door", NULL },
    .branches = (const char *const[]){ "left", "right", NULL }, .max_child_nodes = 2 },
  { "door", .role = GW_ROLE_EDGE, .attributes = door_attributes },
  { 0 },
};

static const GwDescription house = { .version = 1,
                                     .kinds = kinds,
                                     .variables = &(const GwVariablesSpec){ "vars", "var", "name",
                                                                            "value" } };

static GwDocument *
parse (const char *text)
{
  GwContext *context = gw_context_new ();
  GwDocument *document = gw_document_parse_text (context, gw_test_path ("h.xml"), text, NULL);

  g_test_queue_destroy ((GDestroyNotify) gw_context_free, context);
  g_test_queue_destroy ((GDestroyNotify) gw_document_free, document);
  return document;
}

static const char *
check (const char *text)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_described_check (&house, gw_document_get_root (parse (text)), problems);
  return gw_test_problems (problems);
}

static void
test_check (void)
{
  g_assert_cmpstr (check ("<house>\n<door to='hall'/>\n<room id='hall' size='10'>\n<door "
                          "kind='ajar'/>\n<door to='hall hal'/>\n"
                          "<room id='hall'/><room size='x'/>\n<room/><unknown/></room></house>"),
                   ==,
                   "h.xml:2: <door> cannot stand inside <house>\n"
                   "h.xml:3: 10 is not from 1 to 9\n"
                   "h.xml:7: this is one too many: <room> holds at most 2\n"
                   "h.xml:4: “To” is not filled in\n"
                   "h.xml:4: “ajar” is not one of: open, shut\n"
                   "h.xml:5: nothing here is named “hal”; did you mean “hall”?\n"
                   "h.xml:6: the name “hall” is already used, on line 3\n"
                   "h.xml:6: “x” is not a number\n");
  gw_assert_contains (check ("<house version='2'/>"),
                      "h.xml:1: this <house> is version 2, from a newer Gridwit");
}

static void
test_references_follow (void)
{
  GwDocument *document = parse ("<house><room id='a' first='b'><door to='b c'/><door to='b'/><room "
                                "id='b'/></room><room id='c'/></house>");
  GwNode *b = gw_document_find_address (document, "b");

  g_assert_false (gw_described_set (&house, b, &room_attributes[0], "c", NULL));
  g_assert_true (gw_described_set (&house, b, &room_attributes[0], " big hall ", NULL));
  gw_assert_contains (gw_test_text (document),
                      "first=\"big_hall\"><door to=\"big_hall c\"/><door to=\"big_hall\"/>");

  gw_described_move (&house, b, gw_document_find_address (document, "c"), NULL);
  g_assert_null (gw_node_get (gw_document_find_address (document, "a"), "first"));
  g_assert_cmpstr (gw_node_get (b, "side"), ==, "left");

  gw_described_remove (&house, b);
  g_assert_cmpstr (gw_test_text (document), ==,
                   "<house><room id='a'><door to=\"c\"/></room><room id='c'/></house>");
}

static void
test_add_and_paths (void)
{
  GwDocument *document = parse ("<house/>");
  GwNode *room = gw_described_add (&house, gw_document_get_root (document), &kinds[1], NULL);
  GwNode *inner;

  gw_attribute_set (&room_attributes[4], room, "x = 1");
  g_assert_cmpstr (gw_node_get (gw_node_get_child (gw_node_get_child (room, "entry"), "do"), NULL),
                   ==, "x = 1");
  gw_attribute_set (&room_attributes[4], room, "");
  g_assert_cmpstr (gw_test_text (document), ==, "<house>\n  <room id=\"Room1\"/>\n</house>");

  gw_described_add (&house, room, &kinds[1], NULL);
  inner = gw_described_add (&house, room, &kinds[1], NULL);
  g_assert_cmpstr (gw_node_get (inner, "id"), ==, "Room3");
  g_assert_cmpstr (gw_node_get (inner, "side"), ==, "right");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/described/check", test_check);
  g_test_add_func ("/described/references-follow", test_references_follow);
  g_test_add_func ("/described/add-and-paths", test_add_and_paths);
  return g_test_run ();
}
