/* The menu of the tilesets that a type can take its sprites from. */

#include "gw-type-features.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "editor/gw-starter.h"
#include "editor/level/objects/gw-object-features.h"
#include "editor/tileset/gw-new-tileset.h"
#include "editor/tileset/gw-tileset-images.h"
#include "kit/gw-dialogs.h"
#include "level/gw-agent-types.h"
#include "project/gw-project.h"

#define OFFER_KEY "gw-type-tilesets"
#define MAX_EMBEDDED 20
/* Beyond those that are open, since reading a level takes time. */
#define MAX_LEVELS_READ 8

typedef struct
{
  GwWorkspace *workspace;
  GtkWidget *owner;
  GwTypeTilesetFunc func;
  GwNode *embedded[MAX_EMBEDDED];
  guint n_embedded;
} Offer;

static Offer *
get_offer (gpointer button)
{
  return g_object_get_data (button, OFFER_KEY);
}

static GwContext *
get_context (gpointer button)
{
  return gw_workspace_get_context (get_offer (button)->workspace);
}

static void
use (GtkWidget *button, const char *path)
{
  get_offer (button)->func (get_offer (button)->owner, path);
}

static void
use_document (GtkWidget *button, GwDocument *tileset)
{
  use (button, gw_document_get_path (tileset));
}

static void
use_file (GtkWidget *button, const char *path)
{
  if (gdk_pixbuf_get_file_info (path, NULL, NULL) == NULL)
    use (button, path);
  else
    gw_ask_for_new_tileset (button, get_offer (button)->workspace,
                            gw_context_get_project_folder (get_context (button)), path,
                            (GwCell){ GW_STARTER_TILE_SIZE, GW_STARTER_TILE_SIZE }, use_document);
}

static void
use_listed (GSimpleAction *action, GVariant *path, gpointer button)
{
  use (button, g_variant_get_bytestring (path));
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  g_autoptr (GtkFileFilter) filter = gw_image_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Tilesets and Images"));
  gtk_file_filter_add_suffix (filter, "tsx");
  gw_choose_file (button, GW_CHOOSE_OPEN, _ ("Choose a Tileset"),
                  gw_context_get_project_folder (get_context (button)), filter, use_file);
}

static void
use_embedded (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  const Offer *offer = get_offer (button);
  guint index = g_variant_get_uint32 (parameter);
  g_autoptr (GError) error = NULL;

  if (index >= offer->n_embedded)
    return;

  g_autofree char *path = gw_tileset_copy_to_file (offer->embedded[index], &error);
  g_autofree char *file = path != NULL ? gw_shorten_paths (get_context (button), path) : NULL;

  if (path == NULL)
    {
      gw_show_error (button, _ ("Cannot Copy the Tileset"), error->message);
      return;
    }
  use (button, path);
  gw_workspace_tell (offer->workspace, _ ("Copied to %s. The level keeps its own."), file);
}

static void
use_own_art (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) tilesets =
      gw_starter_copy_art (gw_context_get_project_folder (get_context (button)), &error);

  if (tilesets == NULL)
    gw_show_error (button, _ ("Cannot Copy the Tileset"), error->message);
  for (guint i = 0; tilesets != NULL && tilesets[i] != NULL; i++)
    if (g_str_has_suffix (tilesets[i], "characters.tsx"))
      use (button, tilesets[i]);
}

static void
list_embedded (Offer *offer, GMenu *section, const GwDocument *level)
{
  g_autofree char *file = g_filename_display_basename (gw_document_get_path (level));

  GW_FOR_EACH_CHILD (entry, gw_document_get_root (level), "tileset")
    if (gw_node_get (entry, "source") == NULL && offer->n_embedded < MAX_EMBEDDED)
      {
        const char *name = gw_node_get (entry, "name");
        /* Translators: a tileset, and the level that holds it. */
        g_autofree char *label = g_strdup_printf (
            _ ("%s, in %s"), name != NULL && *name != '\0' ? name : _ ("Unnamed"), file);

        gw_menu_append_plain (section, label, "tilesets.embedded",
                              g_variant_new_uint32 (offer->n_embedded));
        offer->embedded[offer->n_embedded++] = entry;
      }
}

static void
fill_menu (GtkMenuButton *button, gpointer user_data)
{
  GwContext *context = get_context (button);
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), NULL);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) embedded = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();
  guint n_read = 0;

  get_offer (button)->n_embedded = 0;
  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];
      g_autofree char *name = gw_shorten_paths (context, file->path);
      GwDocument *level = gw_context_find_document (context, file->path);

      if (file->kind == GW_FILE_TILESET)
        gw_menu_append_plain (menu, name, "tilesets.use", g_variant_new_bytestring (file->path));
      if (file->kind != GW_FILE_LEVEL)
        continue;
      if (level == NULL && n_read++ < MAX_LEVELS_READ)
        level = gw_context_open (context, file->path, NULL);
      if (level != NULL)
        list_embedded (get_offer (button), embedded, level);
    }

  g_menu_append (others, _ ("Gridwit’s _Characters"), "tilesets.own-art");
  g_menu_append (others, _ ("Tileset or _Image File…"), "tilesets.choose-file");
  if (get_offer (button)->n_embedded > 0)
    g_menu_append_section (menu, _ ("Copy from a Level"), G_MENU_MODEL (embedded));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
gw_offer_type_tilesets (GtkMenuButton *button,
                        GwWorkspace *workspace,
                        GtkWidget *owner,
                        GwTypeTilesetFunc func)
{
  static const GActionEntry entries[] = {
    { "use", use_listed, "ay" },
    { "embedded", use_embedded, "u" },
    { "own-art", use_own_art },
    { "choose-file", choose_file },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Offer offer = { workspace, owner, func };

  g_object_set_data_full (G_OBJECT (button), OFFER_KEY, g_memdup2 (&offer, sizeof offer), g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), button);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "tilesets", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (button, fill_menu, NULL, NULL);
}
