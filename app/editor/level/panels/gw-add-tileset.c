#include "gw-add-tileset.h"

#include <glib/gi18n-lib.h>

#include "editor/tileset/gw-new-tileset.h"
#include "editor/tileset/gw-tileset-images.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "kit/gw-project-files.h"
#include "level/edits/gw-level-edit.h"
#include "project/gw-project.h"

#define OFFER_KEY "gw-tileset-offer"
#define MAX_LISTED 20

typedef struct
{
  GwLevelSession *session; /* the button's panel holds it */
  GwTilesetAddedFunc func;
} Offer;

static const Offer *
get_offer (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), OFFER_KEY);
}

static GwDocument *
get_map (GtkWidget *button)
{
  return gw_level_session_get_document (get_offer (button)->session);
}

static void
add_document (GtkWidget *button, GwDocument *tileset)
{
  GwLevelSession *session = get_offer (button)->session;
  GwHistory *history = gw_level_session_get_history (session);

  if (gw_level_session_get_level (session) == NULL)
    return;

  gw_history_begin (history, _ ("Add Tileset"));
  GwNode *entry =
      gw_level_add_tileset (gw_level_session_get_level (session), gw_document_get_path (tileset));
  gw_history_commit (history);
  gw_level_session_refresh (session);
  get_offer (button)->func (button, entry);
}

static void
ask_for_new (GtkWidget *button, const char *image_path)
{
  GwLevelSession *session = get_offer (button)->session;
  const GwLevel *level = gw_level_session_get_level (session);
  g_autofree char *folder = g_path_get_dirname (gw_document_get_path (get_map (button)));

  if (level != NULL)
    gw_ask_for_new_tileset (button, gw_level_session_get_workspace (session), folder, image_path,
                            (GwCell){ level->tile_width, level->tile_height }, add_document);
}

static void
add_file (GtkWidget *button, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (gdk_pixbuf_get_file_info (path, NULL, NULL) != NULL)
    {
      ask_for_new (button, path);
      return;
    }

  GwDocument *tileset = gw_context_open (gw_document_get_context (get_map (button)), path, &error);

  if (tileset != NULL && gw_document_classify (tileset) != GW_FILE_TILESET)
    gw_set_file_error (&error, GW_ERROR_INVALID, path, 0,
                       _ ("this is neither a tileset nor an image"));
  if (error != NULL)
    gw_show_error (button, _ ("Cannot Add Tileset"), error->message);
  else
    add_document (button, tileset);
}

static void
use_tileset (GSimpleAction *action, GVariant *path, gpointer button)
{
  add_file (button, g_variant_get_bytestring (path));
}

static void
add_collection (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  ask_for_new (button, NULL);
}

static void
add_tileset (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  g_autofree char *folder = g_path_get_dirname (gw_document_get_path (get_map (button)));
  g_autoptr (GtkFileFilter) filter = gw_image_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Tilesets and Images"));
  gtk_file_filter_add_suffix (filter, "tsx");
  gw_choose_file (button, GW_CHOOSE_OPEN, _ ("Add Tileset"), folder, filter, add_file);
}

static gboolean
is_used (const GwDocument *map, const char *path)
{
  GW_FOR_EACH_CHILD (entry, gw_document_get_root (map), "tileset")
    {
      const char *source = gw_node_get (entry, "source");
      g_autofree char *used = source != NULL ? gw_document_resolve (map, source) : NULL;

      if (g_strcmp0 (used, path) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
list_unused (GMenu *menu, const GwDocument *map)
{
  GwContext *context = gw_document_get_context (map);
  g_autoptr (GPtrArray) paths = gw_list_project_files (context, GW_FILE_TILESET);

  for (guint i = 0, n_listed = 0; i < paths->len && n_listed < MAX_LISTED; i++)
    if (!is_used (map, paths->pdata[i]))
      {
        g_autofree char *name = gw_shorten_paths (context, paths->pdata[i]);

        gw_menu_append_plain (menu, name, "level.use-tileset",
                              g_variant_new_bytestring (paths->pdata[i]));
        n_listed++;
      }
}

static void
on_opening (GtkMenuButton *button, gpointer section)
{
  g_menu_remove_all (section);
  list_unused (section, get_map (GTK_WIDGET (button)));
}

static void
add_menu (GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *unused = g_menu_new ();

  g_menu_append (menu, _ ("Tileset or _Image File…"), "level.add-tileset");
  g_menu_append (menu, _ ("New Image _Collection…"), "level.add-collection");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (unused));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  gtk_menu_button_set_create_popup_func (button, on_opening, unused, g_object_unref);
}

void
gw_offer_tilesets (GtkMenuButton *button,
                   GwLevelSession *session,
                   GActionMap *actions,
                   GwTilesetAddedFunc func)
{
  static const GActionEntry entries[] = {
    { "add-collection", add_collection },
    { "add-tileset", add_tileset },
    { "use-tileset", use_tileset, "ay" },
  };
  Offer offer = { session, func };

  g_object_set_data_full (G_OBJECT (button), OFFER_KEY, g_memdup2 (&offer, sizeof offer), g_free);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), button);
  add_menu (button);
}
