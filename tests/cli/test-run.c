/* The player, keys and saves of `gridwit run`. */

#include "gw-cli-test.h"

static void
write_project (void)
{
  gw_test_write ("gridwit.xml", "<project tick-rate='10'><variables><variable name='score' "
                                "value='0' shared='true'/></variables></project>");
  gw_test_write ("pellet.lua", "size = 2\nfunction event(name)\n"
                               "  if name == 'key.interact' then score = score + 1; remove() end\n"
                               "end\n");
  gw_write_level ("a.tmx", "<object id='1' name='pellet' x='70' y='8'><properties><property "
                           "name='behaviour' value='pellet.lua'/></properties><point/></object>");
}

static void
test_keys (void)
{
  GwTestRun run;

  write_project ();
  run = gw_shell_expect (0, "gridwit run a.tmx --ticks 0 --json");
  g_assert_cmpstr (gw_query (run, "$.agents[*].variables"), ==, "{\"size\":2}");
  g_assert_cmpstr (gw_query (run, "$.player"), ==, "null");

  run = gw_shell_expect (0, "gridwit run a.tmx --ticks 20 --json --player 0,0 --key 7:down:up "
                            "--key 2:Down:DOWN --key 9:interact:down");
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.player[1]"), 0.5 + 5 * 0.3, 1e-9);
  g_assert_cmpfloat (gw_query_number (run, "$.variables.score"), ==, 1);
  g_assert_cmpstr (gw_query (run, "$.agents"), ==, "[]");
}

static void
test_save (void)
{
  const char *keys = "--key 2:down:down --key 4:down:up --key 4:right:down --json";

  write_project ();
  gw_shell_expect (0, "gridwit run a.tmx --ticks 4 --seed 3 --player 0,0 --save a.save %s", keys);
  g_assert_cmpstr (
      gw_shell_expect (0, "gridwit run a.tmx --ticks 2 --restore a.save %s", keys).out, ==,
      gw_shell_expect (0, "gridwit run a.tmx --ticks 6 --seed 3 --player 0,0 %s", keys).out);
}

#define GUARD(attributes)                                                                          \
  "<object " attributes " x='8' y='8'><properties><property name='behaviour' "                     \
  "value='guard.scxml'/></properties><point/></object>"

static void
write_guards (const char *start, const char *objects)
{
  g_autofree char *chart = g_strdup_printf (
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0' datamodel='gridwit'>"
      "<datamodel><data id='me' expr='nobody'/></datamodel>"
      "<state id='Idle'><onentry><script>%s</script></onentry></state></scxml>",
      start);

  gw_test_write ("gridwit.xml", "<project/>");
  gw_test_write ("guard.scxml", chart);
  gw_write_level ("a.tmx", objects);
}

static void
test_name_like_class (void)
{
  write_guards ("me = self()", GUARD ("id='1' name='captain' type='guard'")
                                   GUARD ("id='2' name='guard' type='guard'"));
  gw_assert_contains (gw_shell_expect (0, "gridwit run a.tmx --ticks 0").out,
                      "\nguard at 0.50,0.50: Idle\n  me = guard\n");
}

static void
test_labels (void)
{
  GwTestRun run;

  write_guards ("me = self()", GUARD ("id='6' name='guard'") GUARD ("id='1' name='guard'") GUARD (
                                   "id='40' type='NPC'") GUARD ("id='2' name='ann'") GUARD (""));
  run = gw_shell_expect (0, "gridwit run a.tmx --ticks 0 --save a.save");
  gw_assert_contains (run.out, "guard #6 at 0.50,0.50: Idle\n  me = guard #6\nguard #1 at ");
  gw_assert_contains (run.out, "\nNPC #40 at ");
  gw_assert_contains (run.out, "\nann at ");
  gw_assert_contains (run.out, "\n#41 at ");

  run = gw_shell_expect (0, "gridwit run a.tmx --ticks 0 --restore a.save --json");
  g_assert_cmpstr (gw_query (run, "$.agents[*].id"), ==, "6,1,40,2,41");
  g_assert_cmpstr (gw_query (run, "$.agents[*].object"), ==, "1,2,3,4,5");
}

static void
test_player_is_known (void)
{
  write_guards ("face(player)", GUARD ("id='1'"));
  g_assert_null (strstr (gw_shell_expect (0, "gridwit check a.tmx").out, "player"));
  g_assert_cmpstr (gw_shell_expect (0, "gridwit run a.tmx --ticks 1 --player 1,1").err, ==, "");
  gw_assert_contains (gw_shell_expect (0, "gridwit run a.tmx --ticks 1").err,
                      "--player X,Y drops one");

  write_guards ("face(playr)", GUARD ("id='1'"));
  gw_assert_unusable ("gridwit run a.tmx --ticks 1", "did you mean “player”?");
}

static void
test_unusable (void)
{
  write_project ();
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --key up", "--key takes TICK:NAME:down");
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --key 99:rihgt:down", "did you mean “right”?");
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --player 1", "--player takes a cell");
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --player 2,0", "that cell is blocked");
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --player 2000000000,0", "too far outside");
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --restore a.tmx",
                      "a.tmx: this is not a saved world");
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --restore none", "none: ");
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --restore a.save --seed 1", "leave out --seed");
  gw_assert_unusable ("gridwit run a.tmx --ticks 1 --save no/a.save", "no/a.save: ");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/run/keys", test_keys);
  g_test_add_func ("/run/save", test_save);
  g_test_add_func ("/run/labels", test_labels);
  g_test_add_func ("/run/name-like-class", test_name_like_class);
  g_test_add_func ("/run/player-is-known", test_player_is_known);
  g_test_add_func ("/run/unusable", test_unusable);
  return g_test_run ();
}
