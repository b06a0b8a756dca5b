/* The project page, and the stand-ins that it declares. */

#include "gw-gui-steps.h"
#include "gw-test.h"

#define PROJECT "game/gridwit.xml"
#define LEVEL                                                                                      \
  "<map orientation='orthogonal' width='8' height='6' tilewidth='16' tileheight='16'>"             \
  "<objectgroup id='1' name='Agents'><object id='1' name='guard' type='npc' x='40' y='40'>"        \
  "<properties><property name='behaviour' type='file' value='guard.scxml'/></properties><point/>"  \
  "</object></objectgroup></map>"
#define CHART(states)                                                                              \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>" states "</scxml>"
#define NIGHT_WATCH                                                                                \
  "<state id='Day'><transition cond='is_night()' target='Ring'/></state><state id='Ring'><invoke " \
  "gw:action=\"play_sound('alarm')\"/><transition event='failed' target='Mute'/></state><state "   \
  "id='Mute'/>"

static GwGui *
start (const char *chart)
{
  gw_test_write ("game/guard.scxml", chart);
  gw_test_write ("game/villager.tx",
                 "<template><object name='villager'><point/></object></template>");
  return gw_gui_start (gw_test_write ("game/yard.tmx", LEVEL), NULL);
}

static void
pick (GwGui *gui, const char *target, const char *choice)
{
  gw_gui_click (gui, target);
  gw_gui_click (gui, choice);
}

/* The new row's name is selected. */
static void
type_name (GwGui *gui, const char *name)
{
  gw_gui_type (gui, name);
  gw_gui_key (gui, "Return");
}

static const char *
save (GwGui *gui)
{
  gw_gui_save (gui);
  return gw_test_read (gw_test_path (PROJECT));
}

static void
test_stand_ins (void)
{
  g_autoptr (GwGui) gui = start (CHART (NIGHT_WATCH));

  gw_gui_wait_for (gui, "problems", "2");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "declare it in Project Settings");
  gw_gui_click (gui, "file:gridwit.xml");
  pick (gui, "project-add-function", "label:Sense: Answers a Question");
  type_name (gui, "is_night");
  pick (gui, "project-add-function", "label:Action: Takes Time");
  type_name (gui, "play_sound");
  gw_gui_click (gui, "function:play_sound > add-parameter");
  type_name (gui, "sound");
  pick (gui, "function:play_sound > field:Stand-in", "label:Keeps running");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_screenshot (gui, "project-functions");
  gw_assert_contains (save (gui),
                      "  <game>\n"
                      "    <sense name=\"is_night\" type=\"boolean\"/>\n"
                      "    <action name=\"play_sound\" seconds=\"1\" result=\"running\">\n"
                      "      <parameter name=\"sound\" type=\"text\"/>\n"
                      "    </action>\n"
                      "  </game>\n");

  gw_gui_click (gui, "file:yard.tmx");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "state", "Day");
  gw_gui_click (gui, "stand-ins > field:is_night");
  gw_gui_wait_for (gui, "state", "Ring");
  gw_gui_wait_for (gui, "text:game-call:0", "guard: play_sound('alarm')");
  gw_gui_click (gui, "stand-ins-watched");
  pick (gui, "stand-ins > field:play_sound", "label:Fails");
  gw_gui_wait_for (gui, "state", "Mute");
  gw_gui_screenshot (gui, "stand-ins");
  gw_gui_click (gui, "stand-ins-everyone");
  gw_gui_wait_for (gui, "sensitive:reset:play_sound", "false");
  gw_gui_click (gui, "reset:is_night");
  gw_gui_wait_for (gui, "sensitive:reset:is_night", "false");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_settings (void)
{
  g_autoptr (GwGui) gui = start (CHART ("<state id='Idle'/>"));

  gw_gui_key (gui, "alt+comma");
  gw_gui_wait_for (gui, "page", "gridwit.xml");
  gw_gui_screenshot (gui, "project-empty");
  gw_gui_wait_for (gui, "modified", "false");

  gw_gui_fill (gui, "field:Tick rate", "2.5");
  gw_gui_wait_for (gui, "text:setting:tick-rate > row-problem", "Type a whole number");
  gw_gui_fill (gui, "field:Tick rate", "60");
  pick (gui, "field:Movement", "label:Cell by cell");
  pick (gui, "field:Corners", "label:Cut past");

  gw_gui_click (gui, "project-add-variable");
  type_name (gui, "score");
  pick (gui, "variable:score > field:Sharing", "label:Whole level");

  gw_gui_click (gui, "project-add-key");
  type_name (gui, "sneak");
  gw_gui_click (gui, "key:sneak > bind");
  gw_gui_key (gui, "Shift_L");
  gw_gui_wait_for_target (gui, "key:sneak > binding:Shift_L");
  gw_gui_key (gui, "space x");
  gw_gui_click (gui, "key:interact > binding:space");

  pick (gui, "class:npc > field:Agent type", "label:villager.tx");
  pick (gui, "type:player > field:Agent type", "label:villager.tx");
  gw_gui_screenshot (gui, "project-filled");
  gw_gui_key (gui, "ctrl+z");
  g_assert_false (g_file_test (gw_test_path (PROJECT), G_FILE_TEST_EXISTS));
  g_assert_cmpstr (save (gui), ==,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<project version=\"1\" tick-rate=\"60\" movement=\"cells\" corners=\"cut\">\n"
                   "  <variables>\n"
                   "    <variable name=\"score\" value=\"0\" shared=\"true\"/>\n"
                   "  </variables>\n"
                   "  <keys>\n"
                   "    <key name=\"sneak\" keys=\"Shift_L x\"/>\n"
                   "    <key name=\"interact\" keys=\"e Return\"/>\n"
                   "  </keys>\n"
                   "  <types>\n"
                   "    <type class=\"npc\" file=\"villager.tx\"/>\n"
                   "  </types>\n"
                   "</project>\n");
}

static void
test_mend_and_rename (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("game/moves.lua", "---@sense\nfunction is_bold() return not is_night() end\n");
  gw_test_write (
      PROJECT, "<project version='1'><variables><variable name='mood' choices='calm angry'/>"
               "</variables><game><sense name='is_night'/><sense name='heat' type='number' "
               "value='&lt;b>lots'/><action name='play_sound'><parameter name='sound' type='text'/>"
               "</action></game><library file='moves.lua'/></project>");
  gui = start (CHART (NIGHT_WATCH));
  gw_gui_resize (gui, 1280, 720);

  gw_gui_key (gui, "F8");
  gw_gui_click (gui, "problem_list > label:“<b>lots” is not a number");
  gw_gui_wait_for (gui, "text:function:heat > row-problem", "“<b>lots” is not a number");
  gw_gui_screenshot (gui, "project-problem");
  type_name (gui, "20");
  gw_gui_wait_for (gui, "problems", "0");

  gw_gui_click (gui, "label:is_night()");
  gw_gui_fill (gui, "function:is_night > field:Name", "wait");
  gw_gui_wait_for (gui, "text:function:is_night > row-problem", "the name “wait” is already used");
  gw_gui_fill (gui, "function:is_night > field:Name", "is_dark");
  gw_gui_wait_for (gui, "message", "Renamed to “is_dark”: 2 uses in 2 files");
  pick (gui, "function:heat > field:Gives", "label:Choice");
  gw_gui_fill (gui, "function:heat > field:Choices", "cold, hot");
  pick (gui, "function:heat > field:Stand-in", "label:hot");
  gw_gui_screenshot (gui, "project-choices");
  gw_gui_click (gui, "function:heat > remove");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_click (gui, "library > open");
  gw_gui_wait_for (gui, "page", "moves.lua");
  gw_gui_screenshot (gui, "project-narrow");

  gw_assert_contains (save (gui), "'heat' choices=\"cold hot\" value=\"hot\"/>");
  gw_assert_contains (gw_test_read (gw_test_path ("game/guard.scxml")), "is_dark()");

  gw_gui_key (gui, "alt+comma");
  gw_gui_click (gui, "field:Tick rate");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:project-page", "false");
}

/* With animations, GTK glides to where it takes the new row to be. */
static void
test_new_row_shows (void)
{
  const char *const environment[] = { "GRIDWIT_PROBE_ANIMATES=1", NULL };

  /* So many that the last cannot be in view together with the button. */
  gw_test_write (PROJECT,
                 "<project version='1'><keys><key name='a' keys='1'/><key name='b' keys='2'/><key "
                 "name='c' keys='3'/><key name='d' keys='4'/><key name='e' keys='5'/><key name='f' "
                 "keys='6'/><key name='g' keys='7'/><key name='h' keys='8'/></keys></project>");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write ("game/yard.tmx", LEVEL), environment);

  gw_gui_resize (gui, 1280, 720);
  pick (gui, "file:gridwit.xml", "project-add-key");
  /* Nothing tells when a glide has ended. */
  g_usleep (G_USEC_PER_SEC / 2);
  gw_gui_wait_for (gui, "focus-in-view", "true");
  gw_gui_screenshot (gui, "project-new-key");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/project-page/stand-ins", test_stand_ins);
  g_test_add_func ("/project-page/settings", test_settings);
  g_test_add_func ("/project-page/mend-and-rename", test_mend_and_rename);
  g_test_add_func ("/project-page/new-row-shows", test_new_row_shows);
  return g_test_run ();
}
