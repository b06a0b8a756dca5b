#include "editor/gw-starter.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/gw-files.h"
#include "editor/gw-paths.h"
#include "level/edits/gw-level-edit.h"
#include "project/gw-project.h"

#define BLANK_PROJECT "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<project version=\"1\"/>\n"

static const char *const sheets[] = { "terrain", "characters" };

static gboolean
exists (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
fail_with_errno (const char *path, GError **error)
{
  return gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", g_strerror (errno));
}

static gboolean
make_folder (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0777) == 0 || fail_with_errno (path, error);
}

/* A file, or a folder with all that is in it. */
static gboolean
copy (const char *source, const char *target, GError **error)
{
  g_autoptr (GFile) from = g_file_new_for_path (source);
  g_autoptr (GFile) to = g_file_new_for_path (target);
  g_autoptr (GDir) dir = g_dir_open (source, 0, NULL);
  const char *name;

  if (dir == NULL)
    return g_file_copy (from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error);
  if (!make_folder (target, error))
    return FALSE;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *inner_source = g_build_filename (source, name, NULL);
      g_autofree char *inner_target = g_build_filename (target, name, NULL);

      if (!copy (inner_source, inner_target, error))
        return FALSE;
    }
  return TRUE;
}

/* Empties a folder that held nothing before a copy that has failed. */
static void
take_back_copies (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        take_back_copies (path);
      g_remove (path);
    }
}

/* "name", then "name-2" and so on. */
static char *
make_numbered_path (const char *parent, const char *name, guint number)
{
  g_autofree char *numbered = g_strdup_printf ("%s-%u", name, number);

  return g_build_filename (parent, number > 1 ? numbered : name, NULL);
}

/* The first "name-N" that is not there. */
static guint
find_free_number (const char *parent, const char *name)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *path = make_numbered_path (parent, name, number);

      if (!exists (path))
        return number;
    }
}

char *
gw_starter_copy_example (const char *name, const char *parent, GError **error)
{
  g_autofree char *examples = gw_get_installed_path (GW_DATA_DIR, "examples");
  g_autofree char *source = g_build_filename (examples, name, NULL);
  g_autofree char *target = make_numbered_path (parent, name, find_free_number (parent, name));
  /* Under another name until it is whole, so that half a copy is never taken for one. */
  g_autofree char *draft = g_build_filename (parent, ".copy-XXXXXX", NULL);

  if (!make_folder (parent, error))
    return NULL;
  if (g_mkdtemp_full (draft, 0777) == NULL)
    {
      fail_with_errno (parent, error);
      return NULL;
    }
  if (copy (source, draft, error) &&
      (g_rename (draft, target) == 0 || fail_with_errno (target, error)))
    return g_steal_pointer (&target);

  take_back_copies (draft);
  g_rmdir (draft);
  return NULL;
}

char *
gw_starter_find_copy (const char *name, const char *parent)
{
  for (guint number = find_free_number (parent, name); --number > 0;)
    {
      g_autofree char *folder = make_numbered_path (parent, name, number);
      g_autofree char *project = g_build_filename (folder, GW_PROJECT_FILE, NULL);

      if (exists (project))
        return g_steal_pointer (&folder);
    }
  return NULL;
}

static char *
get_sheet_path (const char *folder, const char *sheet, const char *suffix)
{
  g_autofree char *name = g_strconcat (sheet, suffix, NULL);

  return g_build_filename (folder, name, NULL);
}

static gboolean
have_same_bytes (const char *path, const char *other_path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) other_file = g_file_new_for_path (other_path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GBytes) other = g_file_load_bytes (other_file, NULL, NULL, NULL);

  return bytes != NULL && other != NULL && g_bytes_equal (bytes, other);
}

/* Whether files of the designer's own have the names that our sheets need. */
static gboolean
has_namesakes (const char *folder, const char *art)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autofree char *original = get_sheet_path (art, sheets[i], ".png");
      g_autofree char *image = get_sheet_path (folder, sheets[i], ".png");
      g_autofree char *tileset = get_sheet_path (folder, sheets[i], ".tsx");

      if (exists (image) ? !have_same_bytes (image, original) : exists (tileset))
        return TRUE;
    }
  return FALSE;
}

gboolean
gw_starter_is_art (const char *tileset)
{
  g_autofree char *art = gw_get_installed_path (GW_DATA_DIR, "art");
  g_autofree char *folder = g_path_get_dirname (tileset);

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autofree char *original = get_sheet_path (art, sheets[i], ".png");
      g_autofree char *image = get_sheet_path (folder, sheets[i], ".png");
      g_autofree char *copied = get_sheet_path (folder, sheets[i], ".tsx");

      if (g_str_equal (tileset, copied))
        return have_same_bytes (image, original);
    }
  return FALSE;
}

static gboolean
copy_sheet_file (
    const char *art, const char *folder, const char *sheet, const char *suffix, GError **error)
{
  g_autofree char *source = get_sheet_path (art, sheet, suffix);
  g_autofree char *target = get_sheet_path (folder, sheet, suffix);

  return exists (target) || copy (source, target, error);
}

GStrv
gw_starter_copy_art (const char *folder, GError **error)
{
  g_autofree char *art = gw_get_installed_path (GW_DATA_DIR, "art");
  g_autofree char *target = g_strdup (folder);
  g_autoptr (GStrvBuilder) tilesets = g_strv_builder_new ();

  for (guint number = 1; has_namesakes (target, art); number++)
    {
      g_free (target);
      target = make_numbered_path (folder, "gridwit-art", number);
    }
  if (!make_folder (target, error))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autofree char *tileset = get_sheet_path (target, sheets[i], ".tsx");

      if (!copy_sheet_file (art, target, sheets[i], ".png", error) ||
          !copy_sheet_file (art, target, sheets[i], ".tsx", error))
        return NULL;
      g_strv_builder_add (tilesets, tileset);
    }
  return g_strv_builder_end (tilesets);
}

gboolean
gw_starter_is_vacant (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  return dir != NULL ? g_dir_read_name (dir) == NULL : !exists (folder);
}

static gboolean
copy_first_level (const char *folder, GError **error)
{
  g_autofree char *starter = gw_get_installed_path (GW_DATA_DIR, "starter");
  g_auto (GStrv) tilesets = gw_starter_copy_art (folder, error);

  return tilesets != NULL && copy (starter, folder, error);
}

gboolean
gw_starter_make_project (const char *folder, gboolean with_level, GError **error)
{
  g_autofree char *path = g_build_filename (folder, GW_PROJECT_FILE, NULL);

  if (!gw_starter_is_vacant (folder))
    return gw_set_file_error (error, GW_ERROR_INVALID, folder, 0, _ ("this folder is not empty"));
  if (!make_folder (folder, error))
    return FALSE;
  if ((!with_level || copy_first_level (folder, error)) &&
      gw_file_write_text (path, BLANK_PROJECT, error))
    return TRUE;

  take_back_copies (folder);
  return FALSE;
}

static void
shape_level (GwDocument *draft, const GwLevelSize *size)
{
  static const char *const order[] = { "hexsidelength", "staggeraxis", "staggerindex",
                                       "nextlayerid", NULL };
  GwNode *root = gw_document_get_root (draft);
  g_autoptr (GwLevel) level = size->infinite ? gw_level_load (draft, NULL, NULL) : NULL;
  g_autofree char *side = g_strdup_printf ("%d", size->tile_height / 2);

  if (level != NULL)
    gw_level_make_infinite (level);
  gw_node_set (root, "orientation", gw_orientation_get_name (size->orientation));
  if (size->orientation == GW_ORIENTATION_HEXAGONAL)
    gw_node_set_in_order (root, "hexsidelength", side, order);
  if (size->orientation == GW_ORIENTATION_HEXAGONAL ||
      size->orientation == GW_ORIENTATION_STAGGERED)
    {
      gw_node_set_in_order (root, "staggeraxis", "y", order);
      gw_node_set_in_order (root, "staggerindex", "odd", order);
    }
}

GwDocument *
gw_starter_make_level (GwContext *context,
                       const char *path,
                       const GwLevelSize *size,
                       const char *const *tilesets,
                       GError **error)
{
  g_autofree char *blank =
      gw_level_make_text (size->width, size->height, size->tile_width, size->tile_height);
  /* A draft, so that the tilesets are no step that could be undone. */
  g_autoptr (GwDocument) draft = gw_document_parse_text (context, path, blank, error);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  if (draft == NULL)
    return NULL;

  shape_level (draft, size);
  for (; *tilesets != NULL; tilesets++)
    {
      g_autoptr (GwLevel) level = gw_level_load (draft, NULL, error);

      if (level == NULL)
        return NULL;
      gw_level_add_tileset (level, *tilesets);
    }

  bytes = gw_document_write (draft);
  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return gw_context_create (context, path, text, error);
}
