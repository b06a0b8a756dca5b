/* What the parts of an export share. */

#pragma once

#include "export/gw-export.h"
#include "level/gw-level.h"
#include "project/gw-project.h"

G_BEGIN_DECLS

typedef struct
{
  const char *path;
  char *place;          /* within the export, with a leading / */
  GwDocument *document; /* NULL for a file that is only copied */
  GwFileKind kind;
  GArray *references;
  gboolean stays; /* a level that is not written; `place` is where it would be */
} GwExportAsset;

typedef struct
{
  GwContext *context;
  const GwExportOptions *options;
  GwProblems *problems;
  GPtrArray *assets;
  GHashTable *by_path;
  GHashTable *outside_places; /* by source folder */
  guint last_outside_number;
} GwExport;

/* gw-export.c */

/* Fails if the export is cancelled. */
gboolean gw_export_report (const GwExport *export, double share, GError **error);

/* gw-export-assets.c */

/* The share of the work that this is. */
#define GW_EXPORT_GATHERING 0.7
/* Lists and checks the assets. */
gboolean gw_export_gather (GwExport *export, GError **error);
void gw_export_asset_free (gpointer asset);

/* gw-export-clean.c */

/* The asset as a game gets it, in an export at the absolute path `folder`. */
GBytes *gw_export_asset_write (const GwExportAsset *asset,
                               const GwExport *export,
                               const char *folder,
                               GError **error);
/* The reference from the file at `place` to an asset. */
char *
gw_export_asset_refer_from (const GwExportAsset *asset, const char *place, const char *folder);

/* gw-export-needs.c */

typedef struct
{
  GwScope *scope;       /* owns some of the functions */
  GPtrArray *functions; /* that the behaviours use and the export does not hold, by kind and name */
  GPtrArray *plugins;   /* their ids, sorted */
} GwNeeds;

GwNeeds *gw_needs_find (const GwExport *export);
void gw_needs_free (GwNeeds *needs);
/* Adds them to the root of a manifest. */
void gw_needs_write (const GwNeeds *needs, GwNode *manifest);

/* gw-export-header.c */

GBytes *gw_export_write_header (const GwExport *export, const GwNeeds *needs);

/* gw-export-grid.c */

/* Where the cost grid of a level goes. */
char *gw_export_asset_get_grid_place (const GwExportAsset *level);
/* `reference` leads from the result to the level. */
GBytes *gw_export_write_grid (GwDocument *level, const char *reference, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNeeds, gw_needs_free)

G_END_DECLS
