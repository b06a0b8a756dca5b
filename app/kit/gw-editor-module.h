/* The part of a plugin that only the editor loads: editor/ID-editor.so in the plugin's folder.
 * It exports one function, gw_editor_module_ID, with any - in the id written as _:
 *
 *   G_MODULE_EXPORT const GwEditorModule *gw_editor_module_example (void);
 *
 * It may use all of the kit and the core, so it works only with the version that it was built with.
 * For the same reason members may be added here freely. */

#pragma once

#include "kit/gw-commands.h"
#include "kit/gw-diagram-addin.h"
#include "kit/gw-level-addin.h"
#include "kit/gw-name-offer.h"
#include "kit/gw-number-uses.h"
#include "kit/gw-page.h"
#include "kit/gw-table-uses.h"

G_BEGIN_DECLS

/* All members but the first are optional. */
typedef struct
{
  const char *version;     /* GW_VERSION; first, so that any version can read it */
  const char *style_sheet; /* a resource's path */
  /* Called once, before the rest. */
  void (*init) (void);
  /* The page for one of the plugin's documents, in place of the diagram. */
  GwPage *(*make_page) (GwWorkspace *workspace, GwDocument *document);
  /* For a plugin that owns no kind of file. Its module is loaded with the first level page. */
  const GwLevelAddin *level_addin;
  /* Called for each diagram page of the plugin's documents. */
  GwDiagramAddinFunc diagram_addin;
  /* Offered on the page of every table. */
  const GwTableUse *table_use;
  /* Offered in the context menu of every number. */
  const GwNumberUse *number_use;
  /* Asked first for each list of names in one of the plugin's documents. */
  GwNameOfferFunc offer_names;
  /* Its section of the shortcuts window. */
  GwShortcutSection keys;
} GwEditorModule;

/* Loads it at first use, for as long as the process lives. The error is GW_ERROR_NOT_FOUND if the
 * plugin has none, and its message is the cause alone. */
const GwEditorModule *
gw_editor_module_get (const GwContext *context, const GwPlugin *plugin, GError **error);

/* Applies a resource to the whole display. */
void gw_load_style_sheet (const char *path);

G_END_DECLS
