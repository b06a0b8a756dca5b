/* Trees under the tools, through edits, and in a world. */

#include "behaviour/gw-listener.h"
#include "behaviour/gw-standing.h"
#include "behaviour/gw-succession.h"
#include "gw-bt-test.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"

#define GUARD                                                                                      \
  WITH (                                                                                           \
      "ReactiveFallback", "name='top'",                                                            \
      WITH ("Sequence", "name='fight'",                                                            \
            "<at name='seen' plan='FFFS'/><act name='hit' id='a' plan='R'/>") "<act name='rest' "  \
                                                                              "id='b' plan='R'/>")

static GwNode *
find (GwDocument *document, const char *name)
{
  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    if (g_strcmp0 (gw_node_get (node, "name"), name) == 0)
      return node;
  g_assert_not_reached ();
}

static void
note_step (const GwTraceStep *step, gpointer user_data)
{
  g_string_append_printf (diary, "%c%s ", step->kind == GW_TRACE_ENTER ? '>' : '<',
                          step->part->label);
}

static void
test_reports (void)
{
  g_autoptr (GwAgent) agent = make_agent (GUARD);
  g_autoptr (GwListener) listener =
      gw_listener_new (context, GW_TRACE_ENTER | GW_TRACE_LEAVE, 0, note_step, NULL);

  g_assert_nonnull (listener);
  play (agent,
        ">top >fight >seen <seen <fight >rest +b =R, b =R, b =R, "
        ">fight >seen <seen -b <rest >hit +a =R, a =R, -a <hit <fight <top halted",
        FALSE);
}

static void
note_outcome (const GwPart *part, GwStatus status, gpointer text)
{
  g_string_append_printf (text, "%s%c ", part->label, status == GW_STATUS_SUCCESS ? '+' : '-');
}

static void
assert_outcomes (GwAgent *agent, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  save_and_restore (agent);
  get_outcomes (agent)->list (gw_agent_get_instance (agent), note_outcome, text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_outcomes (void)
{
  g_autoptr (GwAgent) agent = make_agent (GUARD);

  play (agent, "+b =R", FALSE);
  assert_outcomes (agent, "fight- seen- ");
  play (agent, "b =R, b =R, -b +a =R", FALSE);
  assert_outcomes (agent, "seen+ ");
}

/* After a tick, of the node named x. A NULL `detail` means that another came first. */
static void
assert_why (const char *text, const char *cause, const char *detail)
{
  GwDocument *document = open_tree (text);
  g_autoptr (GwAgent) agent = make_agent_of (document);
  g_auto (GwStanding) standing = { 0 };

  tick_once (agent);
  g_assert_true (gw_standing_find (&standing, agent, find (document, "x"), TRUE));
  g_assert_true (standing.has_reason);
  g_assert_cmpstr (standing.cause->label, ==, cause);
  g_assert_cmpstr (standing.detail, ==, detail);
}

#define X "<act name='x' id='x' plan='S'/>"

static void
test_why (void)
{
  assert_why (IN ("Sequence", "<at name='seen' plan='F'/>" IN ("Inverter", X)), "seen",
              "Not tried: seen failed.");
  assert_why (IN ("Sequence", ACT ("a", "R") X), "act", "Not tried yet: act is still running.");
  assert_why (IN ("Fallback", ACT ("a", "R") X), "act", NULL);
  assert_why (WITH ("Cooldown", "msec='2500'", X), "Cooldown",
              "Not tried: Cooldown has 2.5 s to go.");
  assert_why (WITH ("Inverter", "_skipIf='2 > 1'", X), "Inverter",
              "Not tried: Inverter is skipped while “2 > 1” is true.");
  assert_why (IN ("HighestScore", X "<Sleep msec='900' _score='2'/>"), "Sleep",
              "Not chosen: x scores 0, and Sleep scores 2.");
}

/* Commits the edit that is under way. */
static void
take_edit (GwAgent *agent, GwDocument *document)
{
  g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save_state (agent));
  g_autoptr (GwProgram) program = NULL;

  gw_history_commit (gw_context_get_history (context));
  program = gw_program_compile (document, NULL, NULL);
  gw_program_recall_addresses (program, gw_instance_get_program (gw_agent_get_instance (agent)));
  gw_agent_reprogram (agent, program);
  g_assert_true (gw_agent_restore_state (agent, saved, NULL));
  gw_program_forget_addresses (program);
}

static void
test_edits (void)
{
  GwDocument *document = open_tree (WITH ("Sequence", "name='top'",
                                          "<note name='first' text='n'/><act name='x' id='a' "
                                          "plan='RRRS'/><act name='y' id='b' plan='R'/>"));
  g_autoptr (GwAgent) agent = make_agent_of (document);

  play (agent, "n +a =R", FALSE);
  gw_history_begin (gw_context_get_history (context), "Add");
  gw_node_add (find (document, "top"), "AlwaysSuccess", find (document, "first"));
  take_edit (agent, document);
  play (agent, "a =R, a =R, a +b =R", FALSE);

  gw_history_begin (gw_context_get_history (context), "Delete");
  gw_node_remove (find (document, "y"));
  take_edit (agent, document);
  play (agent, "n +a =R", FALSE);
}

static void
test_renaming (void)
{
  g_autoptr (GwRenaming) of_variable = gw_renaming_new ();
  g_autoptr (GwRenaming) of_event = gw_renaming_new ();
  GwDocument *document;

  g_assert_true (gw_context_open_project (
      context, gw_test_write ("gridwit.xml", "<project version='1'/>"), NULL));
  document = open_tree (ROOT ("<variables><variable name='old' value='1'/></variables>" TREE (
      "Main", WITH ("HighestScore", "_while='old > 0'",
                    "<Sleep msec='{old}' _score='old'/><Script code='old := @old + 1'/>"
                    "<SetBlackboard output_key='old' value='{old}'/><SubTree ID='B' in='{old}'/>"
                    "<WaitForEvent event='old_bell'/>")) TREE ("B", "<Sleep msec='{in}'/>")));
  gw_history_begin (gw_context_get_history (context), "Rename");
  g_assert_true (gw_rename_variable (of_variable, find (document, "old"), "fresh", NULL));
  g_assert_true (gw_rename_event (of_event, context, "old_bell", "bell", NULL));
  gw_history_commit (gw_context_get_history (context));
  g_assert_cmpstr (strstr (gw_test_text (document), "old"), ==, NULL);
}

static void
test_damaged_saves (void)
{
  g_autoptr (GwAgent) agent = make_agent (
      IN ("Parallel", GUARD WITH ("Repeat", "num_cycles='9'",
                                  IN ("WhileDoElse", ASK ("c", "S") "<Sleep msec='900'/>"))));
  g_autoptr (GRand) chance = g_rand_new_with_seed (9);
  g_autoptr (GVariant) saved = NULL;

  tick_once (agent);
  saved = g_variant_ref_sink (gw_agent_save_state (agent));
  for (gsize i = 0; i < g_variant_get_size (saved); i++)
    {
      guint8 *bytes = g_memdup2 (g_variant_get_data (saved), g_variant_get_size (saved));
      g_autoptr (GVariant) damaged = NULL;

      bytes[i] = g_rand_int_range (chance, 0, 128);
      damaged = g_variant_ref_sink (g_variant_new_from_data (
          g_variant_get_type (saved), bytes, g_variant_get_size (saved), FALSE, g_free, bytes));
      g_assert_true (gw_agent_restore_state (agent, damaged, NULL));
      halt (agent);
      g_string_truncate (diary, 0);
      halt (agent);
      g_assert_cmpstr (diary->str, ==, "halted");
    }
}

/* How far east an agent gets in a second, at three cells a second. */
static double
walk (const char *text, const char *think)
{
  static guint count;
  g_autofree char *tree = g_path_get_basename (gw_document_get_path (open_tree (text)));
  g_autofree char *name = g_strdup_printf ("%u.tmx", count++);
  g_autofree char *level = g_strdup_printf (
      "<map version='1.10' orientation='orthogonal' width='40' height='3' tilewidth='10' "
      "tileheight='10'>"
      "<objectgroup id='1' name='things'><object id='1' name='a' x='5' y='15'><properties>"
      "<property name='behaviour' type='file' value='%s'/><property name='think' value='%s'/>"
      "</properties><point/></object></objectgroup></map>",
      tree, think);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwWorld) world = gw_world_load (context, gw_test_write (name, level), 0, &error);
  GwPoint place;

  g_assert_no_error (error);
  for (int i = 0; i < gw_context_get_settings (context)->tick_rate; i++)
    gw_world_tick (world);
  gw_world_get_position (world, gw_world_find_object (world, "a"), &place);
  return place.x - 0.5;
}

static void
test_walking (void)
{
  static const char *const trees[] = {
    "<move_to place='30.5,1.5'/>",
    IN ("Sequence", "<move_to place='1.5;1.5'/><move_to place='point(2.5, 1.5)'/><move_to "
                    "place='30.5,1.5'/>"),
    IN ("ReactiveFallback", "<chase object='nobody'/><move_to place='30.5,1.5'/>"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (trees); i++)
    {
      g_assert_cmpfloat_with_epsilon (walk (trees[i], "0"), 2.9, 0.1001);
      g_assert_cmpfloat_with_epsilon (walk (trees[i], "0.5"), 2.9, 0.1001);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/behaviour-tree/reports", test_reports, run_test);
  g_test_add_data_func ("/behaviour-tree/outcomes", test_outcomes, run_test);
  g_test_add_data_func ("/behaviour-tree/why", test_why, run_test);
  g_test_add_data_func ("/behaviour-tree/edits", test_edits, run_test);
  g_test_add_data_func ("/behaviour-tree/renaming", test_renaming, run_test);
  g_test_add_data_func ("/behaviour-tree/damaged-saves", test_damaged_saves, run_test);
  g_test_add_data_func ("/behaviour-tree/walking", test_walking, run_test);
  return g_test_run ();
}
