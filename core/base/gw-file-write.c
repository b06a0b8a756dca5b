/* Replaces a file so that, whatever fails and whenever, it is the old one or the new one. */

#include "base/gw-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

#define MAX_LINKS 40
#define SPARE_PREFIX ".gridwit-saving-"
#define ACCESS_LIST "system.posix_acl_access"

typedef struct
{
  const char *target; /* no link */
  const char *folder;
  const GStatBuf *old; /* or NULL */
  GBytes *bytes;
} Writing;

/* Unlike realpath(), it follows a link to a file that is not there yet. */
static char *
follow_links (const char *path)
{
  char *reached = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *next = g_file_read_link (reached, NULL);
      g_autofree char *folder = g_path_get_dirname (reached);

      if (next == NULL)
        break;
      g_free (reached);
      reached = g_path_is_absolute (next) ? g_strdup (next) : g_build_filename (folder, next, NULL);
    }
  return reached;
}

/* As far as the user's rights and the file system allow. */
static void
copy_permissions (const Writing *writing, int file)
{
  char list[4096];
  gssize length = getxattr (writing->target, ACCESS_LIST, list, sizeof list);
  G_GNUC_UNUSED gboolean has_group =
      fchown (file, writing->old->st_uid, writing->old->st_gid) == 0 ||
      fchown (file, (uid_t) -1, writing->old->st_gid) == 0;

  fchmod (file, writing->old->st_mode & 0777);
  if (length > 0)
    fsetxattr (file, ACCESS_LIST, list, length, 0);
}

/* This and the next two return 0, or an errno. */
static int
fill (const Writing *writing, int file)
{
  gsize left;
  const char *next = g_bytes_get_data (writing->bytes, &left);

  if (writing->old != NULL)
    copy_permissions (writing, file);
  while (left > 0)
    {
      gssize n_written = write (file, next, left);

      if (n_written < 0 && errno != EINTR)
        return errno;
      next += MAX (n_written, 0);
      left -= MAX (n_written, 0);
    }
  return g_fsync (file) == 0 || errno == EINVAL ? 0 : errno;
}

/* A file with no name vanishes with a process that is killed. To replace another it needs one for
 * an instant; that is always the same, so the next save clears it away. */
static int
write_unnamed (const Writing *writing)
{
  int file = g_open (writing->folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);

  if (file < 0)
    return errno == EISDIR ? EOPNOTSUPP : errno;

  g_autofree char *handle = g_strdup_printf ("/proc/self/fd/%d", file);
  g_autofree char *name = g_path_get_basename (writing->target);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, name, -1);
  g_autofree char *spare = g_strconcat (writing->folder, "/" SPARE_PREFIX, digest, NULL);
  int cause = fill (writing, file);

  g_unlink (spare);
  if (cause == 0 && linkat (AT_FDCWD, handle, AT_FDCWD, spare, AT_SYMLINK_FOLLOW) != 0)
    cause = EOPNOTSUPP;
  else if (cause == 0 && g_rename (spare, writing->target) != 0)
    {
      cause = errno;
      g_unlink (spare);
    }
  close (file);
  return cause;
}

/* For a file system in which every file has a name, such as a network's. */
static int
write_named (const Writing *writing)
{
  g_autofree char *spare = g_build_filename (writing->folder, SPARE_PREFIX "XXXXXX", NULL);
  int file = g_mkstemp_full (spare, O_WRONLY | O_CLOEXEC, writing->old != NULL ? 0600 : 0666);
  int cause;

  if (file < 0)
    return errno;

  cause = fill (writing, file);
  if (close (file) != 0 && cause == 0)
    cause = errno;
  if (cause == 0 && g_rename (spare, writing->target) != 0)
    cause = errno;
  if (cause != 0)
    g_unlink (spare);
  return cause;
}

/* So that the new name outlasts a power cut. The file is in place even if this fails. */
static void
sync_folder (const char *folder)
{
  int handle = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (handle < 0)
    return;
  g_fsync (handle);
  close (handle);
}

static const char *
describe (int cause)
{
  switch (cause)
    {
    case ENOSPC:
      return _ ("the disk is full");
    case EDQUOT:
      return _ ("your share of the disk is full");
    case EROFS:
      return _ ("the disk is read-only");
    case EACCES:
      return _ ("its folder is read-only");
    case ENOENT:
      return _ ("its folder does not exist");
    default:
      return g_strerror (cause);
    }
}

gboolean
gw_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  Writing writing = { target, folder, exists ? &old : NULL, bytes };
  int cause = exists || errno == ENOENT ? 0 : errno;

  /* Renaming over them would succeed. */
  if (exists && !S_ISREG (old.st_mode))
    return gw_set_file_error (error, GW_ERROR_IO, path, 0, _ ("this is not a regular file"));
  if (exists && ((old.st_mode & 0222) == 0 || (g_access (target, W_OK) != 0 && errno != EROFS)))
    return gw_set_file_error (error, GW_ERROR_IO, path, 0, _ ("the file is read-only"));

  if (cause == 0)
    cause = write_unnamed (&writing);
  if (cause == EOPNOTSUPP)
    cause = write_named (&writing);
  if (cause != 0)
    return gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", describe (cause));

  sync_folder (folder);
  return TRUE;
}

gboolean
gw_file_write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return gw_file_write (path, bytes, error);
}
