/* Where and how a project is exported. They are kept with the user's state and not in the project,
 * so that somebody else's project cannot choose a folder to write to. */

#pragma once

#include "export/gw-export.h"

G_BEGIN_DECLS

typedef struct
{
  char *project; /* its folder */
  char *folder;  /* as typed: from the project's, or starting with / or ~ */
  char *prefix;
  gboolean behaviours_only;
  gboolean grids;
  gboolean header;
  gboolean are_remembered; /* if not, they are the defaults */
} GwExportChoices;

GwExportChoices *gw_export_choices_load (const char *project);
void gw_export_choices_free (GwExportChoices *self);
gboolean gw_export_choices_save (const GwExportChoices *self, GError **error);

/* Absolute. */
char *gw_export_choices_get_path (const GwExportChoices *self);
void gw_export_choices_set_path (GwExportChoices *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwExportChoices, gw_export_choices_free)

G_END_DECLS
