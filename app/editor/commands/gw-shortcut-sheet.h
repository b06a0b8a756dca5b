/* Every key of the editor and of its plugins, in sections. */

#pragma once

#include "kit/gw-commands.h"
#include "kit/gw-page.h"

G_BEGIN_DECLS

/* The editor's own, up to a zeroed one. */
extern const GwShortcutSection gw_editor_shortcuts[];

/* GwShortcutSections: the editor's, then each plugin's. It loads all editor modules. `context` may
 * be NULL. */
GPtrArray *gw_shortcut_sheet_list (const GwContext *context);
/* The editor's, and those of the plugin whose file the page shows. `page` may be NULL. */
GPtrArray *gw_shortcut_sheet_list_for_page (GwPage *page);
/* The line that names just that command, or NULL. */
const GwShortcut *gw_shortcut_sheet_find (GPtrArray *sections, const char *detailed_action);

gboolean gw_shortcut_is_heading (const GwShortcut *shortcut);
/* Accelerators, parted by spaces. */
char *gw_shortcut_dup_keys (const GwShortcut *shortcut);
/* "Ctrl+Z" for "<Control>z"; NULL for what is no accelerator. */
char *gw_describe_accelerator (const char *accelerator);

G_END_DECLS
