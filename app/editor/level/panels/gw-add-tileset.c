#include "gw-add-tileset.h"

#include <glib/gi18n-lib.h>

#include "level/gw-level-edit.h"
#include "project/gw-project.h"

static GwContext *
get_context (GwLevelSession *self)
{
  return gw_workspace_get_context (gw_level_session_get_workspace (self));
}

GwNode *
gw_level_session_add_tileset (GwLevelSession *self, const char *path, GError **error)
{
  GwHistory *history = gw_level_session_get_history (self);
  GwDocument *tileset = gw_context_open (get_context (self), path, error);

  if (tileset == NULL)
    return NULL;
  if (gw_document_classify (tileset) != GW_FILE_TILESET)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, path, 0,
                         _ ("this is neither a tileset nor an image"));
      return NULL;
    }

  gw_history_begin (history, _ ("Add Tileset"));
  GwNode *entry = gw_level_add_tileset (gw_level_session_get_level (self), path);
  gw_history_commit (history);
  return entry;
}

static char *
find_free_path (const GwDocument *level, const char *name)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *file = number == 1 ? g_strdup_printf ("%s.tsx", name)
                                          : g_strdup_printf ("%s-%u.tsx", name, number);
      g_autofree char *path = gw_document_resolve (level, file);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

GwNode *
gw_level_session_add_sheet (
    GwLevelSession *self, const char *image_path, int tile_width, int tile_height, GError **error)
{
  GwDocument *level = gw_level_session_get_document (self);
  int width = 0;
  int height = 0;

  gdk_pixbuf_get_file_info (image_path, &width, &height);
  if (tile_width > width || tile_height > height)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, image_path, 0,
                         _ ("the image is smaller than one tile of %d × %d pixels"), tile_width,
                         tile_height);
      return NULL;
    }

  g_autofree char *name = g_filename_display_basename (image_path);
  char *dot = strrchr (name, '.');
  if (dot != NULL && dot != name)
    *dot = '\0';

  g_autofree char *path = find_free_path (level, name);
  g_autofree char *reference = gw_document_refer_to (level, image_path);
  g_autofree char *text =
      gw_tileset_make_text (name, reference, width, height, tile_width, tile_height);
  GwDocument *tileset = gw_context_create (get_context (self), path, text, error);

  if (tileset == NULL || !gw_document_save (tileset, error))
    return NULL;
  return gw_level_session_add_tileset (self, path, error);
}
