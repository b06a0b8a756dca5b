#include <glib/gi18n-lib.h>

#include "gw-learn-dialog.h"
#include "gw-tree-drawer.h"
#include "kit/gw-editor-module.h"

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_decision_tree (void);

const GwEditorModule *
gw_editor_module_decision_tree (void)
{
  static const GwTableUse learning = {
    .label = N_ ("Learn a Tree…"),
    .tooltip = N_ ("Learn a Decision Tree That Predicts One Column from the Others"),
    .start = gw_learn_from_table,
  };
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/tree/tree.css",
    .diagram_addin = gw_tree_drawer_add_to,
    .table_use = &learning,
  };

  return &module;
}
