/* What the tests of the diagram page share. */

#pragma once

#include "gw-gui-steps.h"
#include "gw-test.h"

G_BEGIN_DECLS

#define CHART_START                                                                                \
  "<scxml xmlns=\"http://www.w3.org/2005/07/scxml\" xmlns:gw=\"" GW_NAMESPACE                      \
  "\" version=\"1.0\">\n"
#define TREE_START "<decision-tree version=\"1\">\n"

/* Saves, and returns the file's text. */
const char *gw_diagram_test_save (GwGui *gui, const char *path);
/* Saves, and compares the file's elements and attributes, without Gridwit's own attributes. */
void gw_diagram_test_assert_saved (GwGui *gui, const char *path, const char *expected);
/* Types the title of a node that was just added. */
void gw_diagram_test_name (GwGui *gui, const char *title);
/* Clicks an item of the target's context menu. */
void gw_diagram_test_choose (GwGui *gui, const char *target, const char *item);

G_END_DECLS
