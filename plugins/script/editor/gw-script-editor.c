#include <gtksourceview/gtksource.h>

#include <glib/gi18n-lib.h>

#include "gw-script-page.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_script (void);

static const GwShortcut shortcuts[] = {
  { N_ ("Writing") },
  { N_ ("Complete a name"), "<Control>space" },
  { N_ ("Comment lines out, or in"), "<Control>slash", "script.toggle-comment" },
  { N_ ("Finding") },
  { N_ ("Find"), "<Control>f", "script.find" },
  { N_ ("Find and replace"), "<Control>h", "script.find-and-replace" },
  { N_ ("Next match"), "<Control>g", "script.find-next" },
  { N_ ("Previous match"), "<Control><Shift>g", "script.find-previous" },
  { N_ ("Previous match, from the search field"), "<Shift>Return", "script.find-previous" },
  { N_ ("Close the search"), "Escape" },
  { NULL },
};

const GwEditorModule *
gw_editor_module_script (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/script/script.css",
    .init = gtk_source_init,
    .make_page = gw_script_page_new,
    .keys = { N_ ("Scripts"), shortcuts },
  };

  return &module;
}
