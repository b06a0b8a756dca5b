/* Where the designer's projects are, and how such a place is shown. */

#pragma once

#include "kit/gw-dialogs.h"

G_BEGIN_DECLS

/* Where new projects, and copies of the examples, go. It need not exist. */
char *gw_get_projects_folder (void);
/* Asks for a folder, starting from `place` or, for NULL, that one. */
void gw_choose_place (GtkWidget *parent, const char *title, const char *place, GwChosenFunc func);
/* As valid UTF-8, with "~" for the home folder. */
char *gw_abbreviate_path (const char *path);

G_END_DECLS
