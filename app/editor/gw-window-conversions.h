/* Importing other programs' files, and exporting a page's document as one. */

#pragma once

#include "editor/gw-window-private.h"

G_BEGIN_DECLS

void gw_window_init_conversions (GwWindow *self);
/* Allows Export As if the page in use has a format to go to. */
void gw_window_update_conversions (GwWindow *self);
/* Shows the file as a new document of the project, or says why it cannot. */
void gw_window_import (GwWindow *self, const char *path);
/* The tab of a file that is used as it is, which offers to import it. */
GwPage *gw_window_make_import_page (GwWindow *self, const char *path);
/* Lets through the files that plugins import. */
void gw_filter_add_importable (GtkFileFilter *filter, const GwContext *context);

G_END_DECLS
