#include "gw-net-page.h"
#include "gw-train-use.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_neural (void);

const GwEditorModule *
gw_editor_module_neural (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/neural/neural.css",
    .make_page = gw_net_page_new,
    .table_use = &gw_train_table_use,
  };

  return &module;
}
