#include "gw-planner-names.h"
#include "gw-planner-page.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_planner (void);

const GwEditorModule *
gw_editor_module_planner (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/planner/planner.css",
    .make_page = gw_planner_page_new,
    .offer_names = gw_planner_offer_names,
  };

  return &module;
}
