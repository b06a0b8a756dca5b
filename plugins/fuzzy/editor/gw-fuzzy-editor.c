#include "gw-fuzzy-page.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_fuzzy (void);

const GwEditorModule *
gw_editor_module_fuzzy (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/fuzzy/fuzzy.css",
    .make_page = gw_fuzzy_page_new,
  };

  return &module;
}
