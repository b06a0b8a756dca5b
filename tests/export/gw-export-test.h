/* What the tests of exporting share. Paths are within the test's own folder. */

#pragma once

#include "export/gw-export.h"
#include "gw-test.h"

G_BEGIN_DECLS

/* `options` may be NULL. */
gboolean gw_try_export (const char *project,
                        const char *folder,
                        const GwExportOptions *options,
                        GError **error);
/* The same, which must succeed. */
void gw_expect_export (const char *project, const char *folder, const GwExportOptions *options);

/* A digest of the level's hash at each of 400 ticks. A NULL context stands for a new one. */
guint64 gw_play_level (GwContext *context, const char *level);

const char *gw_read_own (const char *file);
gboolean gw_own_exists (const char *file);
void gw_replace_in_own (const char *file, const char *from, const char *to);
void gw_remove_own (const char *folder);
void gw_assert_same_folders (const char *one, const char *other);

G_END_DECLS
