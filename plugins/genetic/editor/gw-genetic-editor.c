#include "gw-evolve-marking.h"
#include "gw-evolve-names.h"
#include "gw-evolve-page.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_genetic (void);

const GwEditorModule *
gw_editor_module_genetic (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/genetic/genetic.css",
    .make_page = gw_evolve_page_new,
    .number_use = &gw_evolve_number_use,
    .offer_names = gw_evolve_offer_names,
  };

  return &module;
}
