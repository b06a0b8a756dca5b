/* Reading, writing and naming files. */

#pragma once

#include <gridwit/files.h>

G_BEGIN_DECLS

/* Whether it is a regular file within the size limit, without reading it. */
gboolean gw_file_check_readable (const char *path, GError **error);
/* Refuses what is not a regular file, since a pipe or a device may never end. */
GBytes *gw_file_read (const char *path, GError **error);
/* As gw_file_write(). */
gboolean gw_file_write_text (const char *path, const char *text, GError **error);
/* Whether both exist and are one file, by whatever links. */
gboolean gw_file_is_same (const char *path, const char *other);
/* What the paths below `folder` start with. */
char *gw_file_make_prefix (const char *folder);
/* The way from `folder` to `path`, both absolute. */
char *gw_file_make_relative (const char *path, const char *folder);
/* In any letter case. */
gboolean gw_file_has_suffix (const char *path, const char *suffix);
/* The names in a folder, sorted, up to a NULL. */
GStrv gw_file_list_folder (const char *folder, GError **error);

G_END_DECLS
