#include <glib/gi18n-lib.h>

#include "gw-fuzzy-page.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_fuzzy (void);

static const GwShortcut shortcuts[] = {
  { N_ ("Terms") },
  { N_ ("Add a term"), "Insert", "fuzzy.add-term" },
  { N_ ("Choose a term"), "Up Down" },
  { N_ ("Take its next handle"), "space" },
  { N_ ("Move it"), "Left Right" },
  { N_ ("Move it further"), "<Shift>Left <Shift>Right" },
  { N_ ("Raise or lower the handle"), "<Shift>Up <Shift>Down" },
  { N_ ("Rules") },
  { N_ ("Add a rule"), "Insert", "fuzzy.add-rule" },
  { N_ ("Duplicate the rule"), "<Control>d", "fuzzy.duplicate" },
  { N_ ("Offer the next word"), "<Control>space" },
  { N_ ("Take back what was typed"), "Escape" },
  { N_ ("Terms and Rules") },
  { N_ ("Rename or edit"), "F2 Return", "fuzzy.rename" },
  { N_ ("Remove"), "Delete", "fuzzy.remove" },
  { NULL },
};

const GwEditorModule *
gw_editor_module_fuzzy (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/fuzzy/fuzzy.css",
    .make_page = gw_fuzzy_page_new,
    .keys = { N_ ("Fuzzy Rules"), shortcuts },
  };

  return &module;
}
