#include "editor/gw-starter.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "level/gw-level-edit.h"
#include "project/gw-project.h"

#define BLANK_PROJECT "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<project version=\"1\"/>\n"

static const char *const sheets[] = { "terrain", "characters" };

static gboolean
exists (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
make_folder (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0777) == 0 ||
         gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", g_strerror (errno));
}

gboolean
gw_starter_make_project (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, GW_PROJECT_FILE, NULL);

  if (exists (path))
    return gw_set_file_error (error, GW_ERROR_INVALID, folder, 0,
                              _ ("this folder is a project already"));
  return make_folder (folder, error) && g_file_set_contents (path, BLANK_PROJECT, -1, error);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
gw_starter_list_examples (void)
{
  g_autofree char *folder = gw_get_installed_path (GW_DATA_DIR, "examples");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return (GStrv) g_ptr_array_free (names, FALSE);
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

/* "name", then "name-2" and so on. */
static char *
make_numbered_path (const char *parent, const char *name, guint number)
{
  g_autofree char *numbered = g_strdup_printf ("%s-%u", name, number);

  return g_build_filename (parent, number > 1 ? numbered : name, NULL);
}

char *
gw_starter_copy_example (const char *name, const char *parent, GError **error)
{
  g_autofree char *examples = gw_get_installed_path (GW_DATA_DIR, "examples");
  g_autofree char *source = g_build_filename (examples, name, NULL);

  for (guint number = 1;; number++)
    {
      g_autofree char *target = make_numbered_path (parent, name, number);

      if (!exists (target))
        return copy (source, target, error) ? g_steal_pointer (&target) : NULL;
    }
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
