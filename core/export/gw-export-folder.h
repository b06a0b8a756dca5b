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

/* Absolute, with no links. */
const char *gw_export_folder_get_path (const GwExportFolder *folder);
/* Its root. The files are added after whatever the caller adds. */
GwNode *gw_export_folder_get_manifest (const GwExportFolder *folder);
/* Fails for a file that the export would replace. */
gboolean
gw_export_folder_check_source (const GwExportFolder *folder, const char *path, GError **error);

/* `kind` is static. */
gboolean gw_export_folder_add (
    GwExportFolder *folder, const char *relative, const char *kind, GBytes *bytes, GError **error);
gboolean gw_export_folder_commit (GwExportFolder *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwExportFolder, gw_export_folder_free)

G_END_DECLS
