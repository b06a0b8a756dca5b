#include "gw-tiles-panel.h"

#include <glib/gi18n-lib.h>

#include "editor/tileset/gw-sheet-marks.h"
#include "editor/tileset/gw-tileset-images.h"
#include "gw-add-tileset.h"
#include "gw-palette-switch.h"

struct _GwTilesPanel
{
  AdwBin parent_instance;

  GtkDropDown *tileset_switcher;
  GtkStringList *tileset_names;
  GtkWidget *edit_button;
  GtkMenuButton *add_button;
  AdwBin *notice_slot;
  GtkScrolledWindow *scroller;
  GtkWidget *zoom_buttons;
  GtkLabel *tiles_hint;

  GwLevelSession *session;
  GwTilesetModel *model;
  GwSheet *sheet;
  GtkWidget *canvas; /* weak */
  GwCell last_slot;
  guint32 followed_gid; /* the stamp's first tile, when last looked at */
};

G_DEFINE_FINAL_TYPE (GwTilesPanel, gw_tiles_panel, ADW_TYPE_BIN)

static guint chosen_signal;

static const GPtrArray *
get_tilesets (GwTilesPanel *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);

  return level != NULL ? level->tilesets : NULL;
}

static const GwTileset *
get_shown (GwTilesPanel *self)
{
  const GPtrArray *tilesets = get_tilesets (self);
  guint index = gtk_drop_down_get_selected (self->tileset_switcher);

  return tilesets != NULL && index < tilesets->len ? tilesets->pdata[index] : NULL;
}

static void
select_stamp (GwTilesPanel *self, const GwTileset *tileset)
{
  const GwStamp *stamp = gw_level_session_get_stamp (self->session);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint));
  GwTile tile;

  for (int i = 0; stamp != NULL && i < stamp->width * stamp->height; i++)
    if (gw_level_find_tile (gw_level_session_get_level (self->session), stamp->gids[i], &tile) &&
        tile.tileset == tileset)
      g_array_append_val (ids, tile.id);
  gw_tileset_model_select (self->model, (const guint *) ids->data, ids->len);
}

static void
show_tileset (GwTilesPanel *self)
{
  const GPtrArray *tilesets = get_tilesets (self);
  const GwTileset *tileset = get_shown (self);
  g_autofree char *hint = NULL;

  if (tileset != NULL && tileset->node == NULL)
    hint = g_strdup_printf (_ ("The tileset “%s” cannot be read. Problems says why."),
                            gw_node_get (tileset->entry, "source"));
  else if (tileset != NULL && tileset->n_tiles == 0)
    hint = g_strdup (_ ("This tileset has no tiles. Edit it to add some."));
  else if (tilesets != NULL && tilesets->len == 0)
    hint = g_strdup (_ ("Press + to add a tileset, or an image of tiles, to paint with."));

  gtk_label_set_text (self->tiles_hint, hint != NULL ? hint : "");
  gtk_widget_set_visible (GTK_WIDGET (self->tiles_hint), hint != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->tileset_switcher), tileset != NULL);
  gtk_widget_set_visible (self->edit_button, tileset != NULL && tileset->node != NULL);
  gtk_widget_set_visible (self->zoom_buttons, tileset != NULL && tileset->n_tiles > 0);
  gw_tileset_model_set_node (self->model, tileset != NULL ? tileset->node : NULL);
  if (tileset != NULL)
    select_stamp (self, tileset);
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
choose_span (GwTilesPanel *self, const GwSheetStroke *stroke)
{
  int width;
  g_autoptr (GArray) ids = gw_sheet_list_span (self->sheet, stroke, &width);
  g_autofree GwStamp *stamp = gw_stamp_new (width, (int) ids->len / width);

  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, int, i) != GW_NO_TILE)
      stamp->gids[i] = get_shown (self)->first_gid + g_array_index (ids, int, i);
  if (gw_stamp_get_first (stamp) == 0)
    return;

  gw_level_session_set_stamp (self->session, g_steal_pointer (&stamp));
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_stroke (GwTilesPanel *self, const GwSheetStroke *stroke)
{
  gboolean moved = memcmp (&stroke->spot.slot, &self->last_slot, sizeof self->last_slot) != 0;

  if (stroke->phase == GW_STROKE_STEP || stroke->phase == GW_STROKE_BEGIN ||
      (stroke->phase == GW_STROKE_MOVE && moved))
    choose_span (self, stroke);
  if (stroke->phase == GW_STROKE_BEGIN && !stroke->by_key && self->canvas != NULL)
    gtk_widget_grab_focus (self->canvas);
  self->last_slot = stroke->spot.slot;
}

static void
on_decorate (GwSheet *sheet, const GwSheetMark *mark)
{
  gw_mark_solid (mark);
  gw_mark_animated (mark);
}

guint32
gw_tiles_panel_get_first_gid (GwTilesPanel *self)
{
  return get_shown (self) != NULL ? get_shown (self)->first_gid : 0;
}

void
gw_tiles_panel_show_first_gid (GwTilesPanel *self, guint32 first_gid)
{
  const GPtrArray *tilesets = get_tilesets (self);

  for (guint i = 0; tilesets != NULL && i < tilesets->len; i++)
    if (((const GwTileset *) tilesets->pdata[i])->first_gid == first_gid)
      gtk_drop_down_set_selected (self->tileset_switcher, i);
}

static void
on_tileset_added (GtkWidget *button, const GwNode *entry)
{
  GwTilesPanel *self = GW_TILES_PANEL (gtk_widget_get_ancestor (button, GW_TYPE_TILES_PANEL));
  const GPtrArray *tilesets = get_tilesets (self);

  for (guint i = 0; tilesets != NULL && i < tilesets->len; i++)
    if (((const GwTileset *) tilesets->pdata[i])->entry == entry)
      gtk_drop_down_set_selected (self->tileset_switcher, i);
}

static void
edit_tileset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTilesPanel *self = data;

  if (get_shown (self) != NULL && get_shown (self)->node != NULL)
    gw_workspace_reveal (gw_level_session_get_workspace (self->session), get_shown (self)->node,
                         FALSE);
}

static void
zoom_tiles (GSimpleAction *action, GVariant *steps, gpointer data)
{
  gw_sheet_zoom (GW_TILES_PANEL (data)->sheet, g_variant_get_int32 (steps));
}

static void
gw_tiles_panel_dispose (GObject *object)
{
  GwTilesPanel *self = GW_TILES_PANEL (object);

  G_OBJECT_CLASS (gw_tiles_panel_parent_class)->dispose (object);

  g_clear_weak_pointer (&self->canvas);
  g_clear_object (&self->model);
  g_clear_object (&self->session);
}

static void
gw_tiles_panel_class_init (GwTilesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_tiles_panel_dispose;

  g_type_ensure (GW_TYPE_PALETTE_SWITCH);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/panels/gw-tiles-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, tileset_switcher);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, tileset_names);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, edit_button);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, add_button);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, notice_slot);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwTilesPanel, zoom_buttons);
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
  static const GActionEntry entries[] = { { "edit-tileset", edit_tileset },
                                          { "zoom-tiles", zoom_tiles, "i" } };
  GwTilesPanel *self = g_object_new (GW_TYPE_TILES_PANEL, NULL);

  self->session = g_object_ref (session);
  self->model = gw_tileset_model_new (gw_level_session_get_workspace (session));
  self->sheet = gw_sheet_new (self->model, FALSE);
  g_set_weak_pointer (&self->canvas, canvas);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->sheet));
  adw_bin_set_child (self->notice_slot,
                     gw_tileset_notice_new (self->model, GTK_ORIENTATION_VERTICAL));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  gw_offer_tilesets (self->add_button, session, actions, on_tileset_added);

  g_signal_connect (self->sheet, "decorate", G_CALLBACK (on_decorate), NULL);
  g_signal_connect_swapped (self->sheet, "stroke", G_CALLBACK (on_stroke), self);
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

  return gtk_widget_get_mapped (sheet) && gw_sheet_scroll_to (self->sheet, id, bounds) ? sheet
                                                                                       : NULL;
}
