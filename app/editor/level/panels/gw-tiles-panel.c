#include "gw-tiles-panel.h"

#include <glib/gi18n-lib.h>

#include "gw-add-tileset.h"
#include "gw-tile-sheet.h"
#include "kit/gw-dialogs.h"

struct _GwTilesPanel
{
  AdwBin parent_instance;

  GtkDropDown *tileset_switcher;
  GtkStringList *tileset_names;
  GtkViewport *sheet_view;
  GtkLabel *tiles_hint;

  GwLevelSession *session;
  GwTileSheet *sheet;
  guint32 followed_gid; /* the stamp's first tile, when last looked at */
  char *image_path;     /* the sheet whose tile size is being asked for */
};

G_DEFINE_FINAL_TYPE (GwTilesPanel, gw_tiles_panel, ADW_TYPE_BIN)

static guint chosen_signal;

static const GPtrArray *
get_tilesets (GwTilesPanel *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);

  return level != NULL ? level->tilesets : NULL;
}

static void
show_tileset (GwTilesPanel *self)
{
  const GPtrArray *tilesets = get_tilesets (self);
  guint index = gtk_drop_down_get_selected (self->tileset_switcher);
  const GwTileset *tileset =
      tilesets != NULL && index < tilesets->len ? tilesets->pdata[index] : NULL;
  g_autofree char *hint = NULL;

  if (tileset != NULL && tileset->node == NULL)
    hint = g_strdup_printf (_ ("The tileset “%s” cannot be read. Problems says why."),
                            gw_node_get (tileset->entry, "source"));
  else if (tileset != NULL && tileset->n_tiles == 0)
    hint = g_strdup (_ ("This tileset has no tiles."));
  else if (tilesets != NULL && tilesets->len == 0)
    hint = g_strdup (_ ("Press + to add a tileset, or an image of tiles, to paint with."));

  gtk_label_set_text (self->tiles_hint, hint != NULL ? hint : "");
  gtk_widget_set_visible (GTK_WIDGET (self->tiles_hint), hint != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->tileset_switcher), tileset != NULL);
  gw_tile_sheet_show (self->sheet, index);
}

/* Only what differs is replaced, so that the switcher keeps its choice. */
static void
list_tilesets (GwTilesPanel *self)
{
  const GPtrArray *tilesets = get_tilesets (self);
  guint n_tilesets = tilesets != NULL ? tilesets->len : 0;
  guint n_names = g_list_model_get_n_items (G_LIST_MODEL (self->tileset_names));

  for (guint i = 0; i < n_tilesets; i++)
    {
      const char *name = ((const GwTileset *) tilesets->pdata[i])->name;
      const char *names[] = { name != NULL && *name != '\0' ? name : _ ("Unnamed"), NULL };

      if (g_strcmp0 (names[0], gtk_string_list_get_string (self->tileset_names, i)) != 0)
        gtk_string_list_splice (self->tileset_names, i, i < n_names ? 1 : 0, names);
    }
  if (n_names > n_tilesets)
    gtk_string_list_splice (self->tileset_names, n_tilesets, n_names - n_tilesets, NULL);
}

/* A stamp captured from the level brings up its tileset. */
static void
follow_stamp (GwTilesPanel *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  guint32 gid = gw_stamp_get_first (gw_level_session_get_stamp (self->session));
  guint index = 0;
  GwTile tile;

  if (gid != self->followed_gid && level != NULL && gw_level_find_tile (level, gid, &tile) &&
      g_ptr_array_find (level->tilesets, tile.tileset, &index))
    gtk_drop_down_set_selected (self->tileset_switcher, index);
  self->followed_gid = gid;
}

static void
update (GwTilesPanel *self)
{
  list_tilesets (self);
  follow_stamp (self);
  show_tileset (self);
}

static void
on_chosen (GwTilesPanel *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

static void
finish_adding (GwTilesPanel *self, const GwNode *entry, const GError *error)
{
  if (entry == NULL)
    {
      gw_show_error (GTK_WIDGET (self), _ ("Cannot Add Tileset"), error->message);
      return;
    }

  gw_level_session_refresh (self->session);
  const GPtrArray *tilesets = get_tilesets (self);
  for (guint i = 0; tilesets != NULL && i < tilesets->len; i++)
    if (((const GwTileset *) tilesets->pdata[i])->entry == entry)
      gtk_drop_down_set_selected (self->tileset_switcher, i);
}

static GtkSpinButton *
add_size_row (GtkGrid *grid, int row, const char *name, const char *text, int size)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "use-underline", TRUE, "xalign",
                                   0.0, "hexpand", TRUE, NULL);
  GtkWidget *spin = gtk_spin_button_new_with_range (1, GW_PICTURE_MAX_SIDE, 1);

  gtk_widget_set_name (spin, name);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), size);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  gtk_label_set_mnemonic_widget (GTK_LABEL (label), spin);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  gtk_grid_attach (grid, spin, 1, row, 1, 1);
  return GTK_SPIN_BUTTON (spin);
}

static int
get_size (GtkWidget *grid, int row)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_grid_get_child_at (GTK_GRID (grid), 1, row));

  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

static void
on_tile_size_given (GtkWidget *panel, const char *answer, GtkWidget *grid)
{
  GwTilesPanel *self = GW_TILES_PANEL (panel);
  g_autofree char *path = g_steal_pointer (&self->image_path);
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (answer, "add") || path == NULL)
    return;

  GwNode *entry = gw_level_session_add_sheet (self->session, path, get_size (grid, 0),
                                              get_size (grid, 1), &error);
  finish_adding (self, entry, error);
}

static void
ask_for_tile_size (GwTilesPanel *self, const char *path, int width, int height)
{
  const GwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "add", _ ("_Add"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  const GwLevel *level = gw_level_session_get_level (self->session);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” is %d × %d pixels. How large is each of its tiles?"), name, width, height);

  add_size_row (grid, 0, "tile-width", _ ("Tile _width"), level->tile_width);
  add_size_row (grid, 1, "tile-height", _ ("Tile _height"), level->tile_height);
  g_free (self->image_path);
  self->image_path = g_strdup (path);
  gw_ask (GTK_WIDGET (self), _ ("New Tileset"), body, GTK_WIDGET (grid), answers,
          on_tile_size_given);
}

static void
on_file_chosen (GtkWidget *panel, const char *path)
{
  GwTilesPanel *self = GW_TILES_PANEL (panel);
  g_autoptr (GError) error = NULL;
  int width, height;

  if (gdk_pixbuf_get_file_info (path, &width, &height) != NULL)
    {
      ask_for_tile_size (self, path, width, height);
      return;
    }

  GwNode *entry = gw_level_session_add_tileset (self->session, path, &error);
  finish_adding (self, entry, error);
}

static void
add_tileset (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwTilesPanel *self = user_data;
  g_autofree char *folder =
      g_path_get_dirname (gw_document_get_path (gw_level_session_get_document (self->session)));
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Tilesets and Images"));
  gtk_file_filter_add_suffix (filter, "tsx");
  gtk_file_filter_add_pixbuf_formats (filter);
  gw_choose_file (GTK_WIDGET (self), GW_CHOOSE_OPEN, _ ("Add Tileset"), folder, filter,
                  on_file_chosen);
}

static void
gw_tiles_panel_finalize (GObject *object)
{
  GwTilesPanel *self = GW_TILES_PANEL (object);

  g_free (self->image_path);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_tiles_panel_parent_class)->finalize (object);
}

static void
gw_tiles_panel_class_init (GwTilesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_tiles_panel_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/panels/gw-tiles-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, tileset_switcher);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, tileset_names);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, sheet_view);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, tiles_hint);

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_tiles_panel_init (GwTilesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_tiles_panel_new (GwLevelSession *session, GActionMap *actions, GtkWidget *canvas)
{
  static const GActionEntry entry = { "add-tileset", add_tileset };
  GwTilesPanel *self = g_object_new (GW_TYPE_TILES_PANEL, NULL);

  self->session = g_object_ref (session);
  self->sheet = gw_tile_sheet_new (session, canvas);
  gtk_viewport_set_child (self->sheet_view, GTK_WIDGET (self->sheet));
  g_action_map_add_action_entries (actions, &entry, 1, self);

  g_signal_connect_object (self->sheet, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tileset_switcher, "notify::selected", G_CALLBACK (show_tileset),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
gw_tiles_panel_locate (GwTilesPanel *self, guint id, graphene_rect_t *bounds)
{
  GtkWidget *sheet = GTK_WIDGET (self->sheet);

  return gtk_widget_get_mapped (sheet) && gw_tile_sheet_scroll_to (self->sheet, id, bounds) ? sheet
                                                                                            : NULL;
}
