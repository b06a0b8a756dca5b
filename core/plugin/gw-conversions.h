/* Reading and writing other programs' formats, through plugins' importers and exporters. */

#pragma once

#include <gridwit/conversion.h>

#include "plugin/gw-offers.h"

G_BEGIN_DECLS

/* What reads a file so named, or NULL. */
const GwImporterTable *gw_context_find_importer (const GwContext *context, const char *path);
/* Whether some plugin, even a missing one, imports or exports files so named. */
gboolean gw_context_is_foreign_path (const GwContext *context, const char *path);
gboolean gw_document_is_imported (const GwDocument *document);
/* The paths given to gw_document_add_source(). */
const GSList *gw_document_get_other_sources (const GwDocument *document);

/* A document of the caller's own, from the file's bytes. */
GwDocument *
gw_document_import (GwContext *context, const char *path, GBytes *bytes, GError **error);
/* Imports the file into a new document of the project, named after it and not yet saved. An earlier
 * copy that is still the same serves instead. */
GwDocument *gw_context_create_from (GwContext *context, const char *path, GError **error);

/* The GwOffers of the exporters that can write it. */
GArray *gw_document_list_exporters (const GwDocument *document);
/* Atomic, in the format that `path` names. `problems` may be NULL. */
gboolean
gw_document_export (GwDocument *document, const char *path, GwProblems *problems, GError **error);

G_END_DECLS
