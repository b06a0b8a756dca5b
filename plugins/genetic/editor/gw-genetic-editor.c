#include <glib/gi18n-lib.h>

#include "gw-evolve-marking.h"
#include "gw-evolve-names.h"
#include "gw-evolve-page.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_genetic (void);

static const GwShortcut shortcuts[] = {
  { N_ ("Running") },
  { N_ ("Evolve"), "<Control>Return", "evolve.start" },
  { N_ ("Cancel"), "Escape", "evolve.cancel" },
  { N_ ("Setup") },
  { N_ ("Go to the row’s fields"), "Return" },
  { N_ ("Rename the row"), "F2", "evolve.rename" },
  { N_ ("Remove the row"), "Delete", "evolve.remove" },
  { N_ ("Results") },
  { N_ ("Watch the individual"), "Return" },
  { N_ ("Copy its values"), "<Control>c", "individual.copy" },
  { NULL },
};

const GwEditorModule *
gw_editor_module_genetic (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/genetic/genetic.css",
    .make_page = gw_evolve_page_new,
    .number_use = &gw_evolve_number_use,
    .offer_names = gw_evolve_offer_names,
    .keys = { N_ ("Evolution"), shortcuts },
  };

  return &module;
}
