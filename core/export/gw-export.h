/* Writes a project's checked assets for a game. */

#pragma once

#include <gridwit/problems.h>

G_BEGIN_DECLS

#define GW_EXPORT_HEADER "gridwit-names.h"
#define GW_EXPORT_DEFAULT_PREFIX "GAME"

/* `share` runs from 0 to 1. Returning FALSE cancels the export, with G_IO_ERROR_CANCELLED. */
typedef gboolean (*GwExportProgressFunc) (double share, gpointer user_data);

typedef struct
{
  gboolean behaviours_only; /* levels stay where they are */
  gboolean grids;
  gboolean header;
  const char *prefix;            /* of the header's names; NULL for the default */
  GwExportProgressFunc progress; /* or NULL */
  gpointer user_data;
} GwExportOptions;

/* Checks the project, then writes its levels, behaviours and all that they use to `folder`, which
 * is absent, empty or an earlier export. On failure that is left as it was. `problems` may be NULL.
 */
gboolean gw_context_export (GwContext *context,
                            const char *folder,
                            const GwExportOptions *options,
                            GwProblems *problems,
                            GError **error);

/* Whether a header's names can start so. The error's message is the cause alone. */
gboolean gw_export_check_prefix (const char *prefix, GError **error);

G_END_DECLS
