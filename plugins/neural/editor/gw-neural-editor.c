#include <glib/gi18n-lib.h>

#include "gw-net-page.h"
#include "gw-train-use.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_neural (void);

static const GwShortcut shortcuts[] = {
  { N_ ("Network") },
  { N_ ("Select a neighbour"), "Left Right Up Down", "view.move" },
  { N_ ("Go by ten units"), "Page_Up Page_Down", "view.move" },
  { N_ ("Go to the first or the last unit"), "Home End", "view.move" },
  { N_ ("Select nothing"), "Escape", "view.select-nothing", TRUE },
  { N_ ("Edit in the inspector"), "Return F2", "net.edit" },
  { N_ ("Add another"), "Insert", "net.insert", TRUE },
  { N_ ("Remove"), "Delete", "net.remove", TRUE },
  { N_ ("Add or remove a unit"), "plus minus", "net.resize" },
  { N_ ("Take the next activation"), "a", "net.next-activation", TRUE },
  { N_ ("Open the menu"), "Menu <Shift>F10", "view.menu" },
  { N_ ("Training") },
  { N_ ("Train"), "Return" },
  { N_ ("Cancel"), "Escape", "train.cancel" },
  { NULL },
};

const GwEditorModule *
gw_editor_module_neural (void)
{
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/neural/neural.css",
    .make_page = gw_net_page_new,
    .table_use = &gw_train_table_use,
    .keys = { N_ ("Neural Networks"), shortcuts },
  };

  return &module;
}
