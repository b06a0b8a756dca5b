#include "base/gw-files.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <gridwit/document.h>
#include <string.h>

#include "base/gw-strings.h"

gboolean
gw_file_check_readable (const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return gw_set_file_error (error, errno == ENOENT ? GW_ERROR_NOT_FOUND : GW_ERROR_IO, path, 0,
                              "%s", g_strerror (errno));
  if (S_ISDIR (status.st_mode))
    return gw_set_file_error (error, GW_ERROR_IO, path, 0, _ ("this is a folder, not a file"));
  if (!S_ISREG (status.st_mode))
    return gw_set_file_error (error, GW_ERROR_IO, path, 0, _ ("this is not a regular file"));
  if (status.st_size > GW_DOCUMENT_MAX_BYTES)
    return gw_set_file_error (error, GW_ERROR_LIMIT, path, 0,
                              _ ("the file is larger than the limit of %d MiB"),
                              GW_DOCUMENT_MAX_BYTES >> 20);
  return TRUE;
}

GBytes *
gw_file_read (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  char *contents;
  gsize length;

  if (!gw_file_check_readable (path, error))
    return NULL;
  if (g_file_get_contents (path, &contents, &length, &cause))
    return g_bytes_new_take (contents, length);

  gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", cause->message);
  return NULL;
}

gboolean
gw_file_is_same (const char *path, const char *other)
{
  GStatBuf first, second;

  return g_stat (path, &first) == 0 && g_stat (other, &second) == 0 &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

char *
gw_file_make_prefix (const char *folder)
{
  return g_strconcat (folder, g_str_has_suffix (folder, "/") ? "" : "/", NULL);
}

char *
gw_file_make_relative (const char *path, const char *folder)
{
  g_autofree char *base = gw_file_make_prefix (folder);
  GString *way = g_string_new (NULL);
  gsize shared = 0;

  for (gsize i = 0; base[i] != '\0' && base[i] == path[i]; i++)
    if (base[i] == '/')
      shared = i + 1;

  for (const char *rest = base + shared; *rest != '\0'; rest++)
    if (*rest == '/')
      g_string_append (way, "../");
  return g_string_free (g_string_append (way, path + shared), FALSE);
}

gboolean
gw_file_has_suffix (const char *path, const char *suffix)
{
  gsize length = strlen (path);

  return length >= strlen (suffix) &&
         g_ascii_strcasecmp (path + length - strlen (suffix), suffix) == 0;
}

GStrv
gw_file_list_folder (const char *folder, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GDir) entries = g_dir_open (folder, 0, &cause);
  GPtrArray *names;

  if (entries == NULL)
    {
      gw_set_file_error (error, GW_ERROR_IO, folder, 0, "%s", cause->message);
      return NULL;
    }

  names = g_ptr_array_new ();
  for (const char *name = g_dir_read_name (entries); name != NULL; name = g_dir_read_name (entries))
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, gw_compare_strings);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}
