/* Importing a PDDL problem in the editor. */

#include "gw-gui-steps.h"
#include "gw-test.h"

#define DOMAIN                                                                                     \
  "(define (domain lamps) (:types lamp) (:predicates (lit ?l - lamp) (has-power))"                 \
  " (:action start-engine :effect (has-power))"                                                    \
  " (:action switch-on :parameters (?l - lamp) :precondition (has-power) :effect (lit ?l)))"
#define PROBLEM                                                                                    \
  "(define (problem dark) (:domain lamps) (:objects hall cellar - lamp)"                           \
  " (:init (lit hall)) (:goal (and (lit hall) (lit cellar))))"

static void
test_import (void)
{
  const char *problem = gw_test_write ("project/dark.pddl", PROBLEM);
  const char *alone = gw_test_write ("elsewhere/alone.pddl", PROBLEM);
  g_autofree char *refusal =
      g_strconcat (alone,
                   ":1: the problem needs the domain “lamps”; put the .pddl file "
                   "that defines it in the same folder",
                   NULL);
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("project/lamps.pddl", DOMAIN);
  gui = gw_gui_start (problem, NULL);
  gw_gui_wait_for (gui, "page", "dark.plan.xml");
  gw_gui_save_changes (gui);
  gw_gui_screenshot (gui, "pddl-imported");
  gw_assert_contains (gw_test_read (gw_test_path ("project/dark.plan.xml")),
                      "name=\"switch-on\" when=\"has_power\" effect=\"lit(l) = true\"");
  g_assert_cmpstr (gw_test_read (problem), ==, PROBLEM);

  gw_gui_activate (gui, "import-path", alone);
  gw_gui_wait_for (gui, "message", refusal);
  gw_gui_screenshot (gui, "pddl-no-domain");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/pddl/import", test_import);
  return g_test_run ();
}
