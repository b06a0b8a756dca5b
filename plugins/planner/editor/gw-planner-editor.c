#include <glib/gi18n-lib.h>

#include "gw-planner-names.h"
#include "gw-planner-page.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_planner (void);

static const GwShortcut shortcuts[] = {
  { N_ ("Tables") },
  { N_ ("Add another row"), "Insert", "planner.add-another", TRUE },
  { N_ ("Rename the row"), "F2", "planner.rename", TRUE },
  { N_ ("Duplicate the row"), "<Control>d", "planner.duplicate", TRUE },
  { N_ ("Move the row up or down"), "<Alt>Up <Alt>Down", "planner.move-up planner.move-down" },
  { N_ ("Remove the row"), "Delete", "planner.remove", TRUE },
  { N_ ("Show the settings"), "Escape", "planner.settings" },
  { N_ ("States") },
  { N_ ("Go to a neighbour"), "Left Right Up Down" },
  { N_ ("Fold or unfold"), "Return" },
  { N_ ("Fold"), "minus" },
  { N_ ("Find a step"), "<Control>f", "states.find-step" },
  { N_ ("Take back a step"), "BackSpace", "states.back" },
  { N_ ("Go back to the start"), "Home", "states.reset" },
  { N_ ("Zoom in"), "<Control>plus", "states.zoom-in" },
  { N_ ("Zoom out"), "<Control>minus", "states.zoom-out" },
  { N_ ("Normal size"), "<Control>0", "states.zoom-reset" },
  { N_ ("Fit"), "<Control>slash", "states.zoom-fit" },
  { NULL },
};

const GwEditorModule *
gw_editor_module_planner (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/planner/planner.css",
    .make_page = gw_planner_page_new,
    .offer_names = gw_planner_offer_names,
    .keys = { N_ ("Planning"), shortcuts },
  };

  return &module;
}
