#include <gtksourceview/gtksource.h>

#include "gw-script-page.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_script (void);

const GwEditorModule *
gw_editor_module_script (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/script/script.css",
    .init = gtk_source_init,
    .make_page = gw_script_page_new,
  };

  return &module;
}
