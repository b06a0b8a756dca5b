/* The folder that an export goes to. It is filled under another name and then put in place, so a
 * failure leaves the previous export whole. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

/* Lists what an export wrote, so that the next one deletes nothing else. */
#define GW_EXPORT_MANIFEST "gridwit-export.xml"

typedef struct GwExportFolder GwExportFolder;

/* Fails unless `path` is absent, empty, or holds only an earlier export. */
GwExportFolder *gw_export_folder_new (GwContext *context, const char *path, GError **error);
/* Discards whatever was not put in place. */
void gw_export_folder_free (GwExportFolder *folder);

gboolean
gw_export_folder_add (GwExportFolder *folder, const char *relative, GBytes *bytes, GError **error);
gboolean gw_export_folder_commit (GwExportFolder *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwExportFolder, gw_export_folder_free)

G_END_DECLS
