#include "gw-tileset-page.h"

#include <glib/gi18n-lib.h>

#include "gw-sheet-mode.h"
#include "gw-tileset-images.h"
#include "gw-tileset-settings.h"

static const GwSheetMode *const modes[] = {
  &gw_select_mode,  &gw_solid_mode,     &gw_cost_mode,   &gw_property_mode,
  &gw_terrain_mode, &gw_animation_mode, &gw_shapes_mode,
};

struct _GwTilesetPage
{
  GwPage parent_instance;

  GtkBox *mode_buttons;
  AdwBin *notice_slot;
  GtkScrolledWindow *scroller;
  GtkWidget *empty_hint;

  GwTilesetModel *model;
  GwSheet *sheet;
  GwTilesetForm *forms[G_N_ELEMENTS (modes)]; /* made when first needed; their panels are held */
  guint mode;

  gboolean selecting;
  GArray *selected_before; /* the stroke */
  int hovered;
};

G_DEFINE_FINAL_TYPE (GwTilesetPage, gw_tileset_page, GW_TYPE_PAGE)

static void
update_status (GwTilesetPage *self)
{
  const char *hint = _ (modes[self->mode]->hint);
  g_autofree char *status = self->hovered != GW_NO_TILE
                                ? g_strdup_printf (_ ("%s  ·  Tile %d"), hint, self->hovered)
                                : g_strdup (hint);

  gw_page_set_status (GW_PAGE (self), status);
}

/* An embedded tileset is gone while the step that added it is undone. */
static void
on_model_changed (GwTilesetPage *self)
{
  const GwTileset *tileset = gw_tileset_model_get_tileset (self->model);
  gboolean attached = gw_node_is_attached (tileset->node);

  gtk_widget_set_visible (self->empty_hint, tileset->image == NULL && tileset->n_tiles == 0);
  gtk_widget_set_sensitive (adw_bin_get_child (ADW_BIN (self)), attached);
  gtk_widget_set_sensitive (gw_page_get_panel (GW_PAGE (self), GW_PANEL_INSPECTOR), attached);
  gtk_widget_set_sensitive (gw_page_get_panel (GW_PAGE (self), GW_PANEL_PALETTE), attached);
}

static void
on_decorate (GwTilesetPage *self, const GwSheetMark *mark)
{
  modes[self->mode]->decorate (self->forms[self->mode], mark);
}

static void
select_span (GwTilesetPage *self, const GwSheetStroke *stroke)
{
  g_autoptr (GArray) span = gw_sheet_list_span (self->sheet, stroke, NULL);
  g_autoptr (GHashTable) spanned = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean extends = (stroke->modifiers & GDK_CONTROL_MASK) != 0, takes_away = FALSE;

  for (guint i = 0; i < span->len; i++)
    g_hash_table_add (spanned, GINT_TO_POINTER (g_array_index (span, int, i)));
  for (guint i = 0; extends && i < self->selected_before->len; i++)
    {
      guint id = g_array_index (self->selected_before, guint, i);

      takes_away |= (int) id == stroke->start.id;
      if (!g_hash_table_contains (spanned, GUINT_TO_POINTER (id)))
        g_array_append_val (ids, id);
    }
  if (!takes_away && (stroke->start.id != GW_NO_TILE || stroke->spot.id != GW_NO_TILE))
    g_array_append_vals (ids, span->data, span->len);
  gw_tileset_model_select (self->model, (const guint *) ids->data, ids->len);
}

static void
follow_selecting (GwTilesetPage *self, const GwSheetStroke *stroke)
{
  gboolean steps = stroke->phase == GW_STROKE_STEP;

  if (stroke->phase == GW_STROKE_BEGIN || steps)
    {
      g_clear_pointer (&self->selected_before, g_array_unref);
      self->selected_before =
          g_array_copy ((GArray *) gw_tileset_model_get_selection (self->model));
      if (!(steps && (stroke->modifiers & GDK_CONTROL_MASK)))
        select_span (self, stroke);
    }
  else if (stroke->phase == GW_STROKE_MOVE && stroke->spot.id != self->hovered)
    select_span (self, stroke);
  else if (stroke->phase == GW_STROKE_CANCEL)
    gw_tileset_model_select (self->model, (const guint *) self->selected_before->data,
                             self->selected_before->len);
}

static void
follow_painting (GwTilesetPage *self, const GwSheetStroke *stroke)
{
  GwHistory *history = gw_tileset_model_get_history (self->model);

  if (stroke->phase == GW_STROKE_BEGIN)
    gw_history_begin (history, _ (modes[self->mode]->step));
  modes[self->mode]->paint (self->forms[self->mode], stroke);
  if (stroke->phase == GW_STROKE_END)
    gw_history_commit (history);
  else if (stroke->phase == GW_STROKE_CANCEL)
    gw_history_cancel (history);
  gtk_widget_queue_draw (GTK_WIDGET (self->sheet));
}

static void
on_stroke (GwTilesetPage *self, const GwSheetStroke *stroke)
{
  const GwSheetMode *mode = modes[self->mode];

  if (stroke->phase <= GW_STROKE_BEGIN)
    {
      /* The field that the click took the focus from may have made an edit. */
      gw_tileset_model_refresh (self->model);
      self->selecting = mode->paint == NULL ||
                        (mode->selects != NULL && mode->selects (self->forms[self->mode], stroke));
    }
  if (self->selecting)
    follow_selecting (self, stroke);
  else
    follow_painting (self, stroke);
  self->hovered = stroke->spot.id;
  update_status (self);
}

static void
abandon (GwTilesetPage *self)
{
  if (modes[self->mode]->abandon != NULL)
    modes[self->mode]->abandon (self->forms[self->mode]);
  gtk_widget_queue_draw (GTK_WIDGET (self->sheet));
}

static void
set_mode (GSimpleAction *action, GVariant *id, gpointer data)
{
  GwTilesetPage *self = data;

  if (gw_history_is_open (gw_tileset_model_get_history (self->model)))
    return;

  abandon (self);
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    if (g_str_equal (modes[i]->id, g_variant_get_string (id, NULL)))
      self->mode = i;
  if (self->forms[self->mode] == NULL)
    {
      self->forms[self->mode] = modes[self->mode]->make_form (self->model);
      g_object_ref_sink (self->forms[self->mode]->panel);
      gw_tileset_form_update (self->forms[self->mode]);
    }

  g_simple_action_set_state (action, id);
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_INSPECTOR, self->forms[self->mode]->panel);
  gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
  update_status (self);
}

static void
zoom (GSimpleAction *action, GVariant *steps, gpointer data)
{
  gw_sheet_zoom (GW_TILESET_PAGE (data)->sheet, g_variant_get_int32 (steps));
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwTilesetModel *model = GW_TILESET_PAGE (data)->model;
  const GArray *ids = gw_tileset_model_get_tileset (model)->ids;

  gw_tileset_model_select (model, (const guint *) ids->data, ids->len);
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  abandon (data);
  gw_tileset_model_select (GW_TILESET_PAGE (data)->model, NULL, 0);
}

static void
add_images (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_tileset_choose_new_images (GW_TILESET_PAGE (data)->model, data);
}

static GtkWidget *
make_mode_button (const GwSheetMode *mode)
{
  g_autofree char *key = gtk_accelerator_get_label (mode->key, 0);
  g_autofree char *tooltip = g_strdup_printf ("%s (%s)\n%s", _ (mode->label), key, _ (mode->hint));
  g_autofree char *name = g_strconcat ("mode:", mode->id, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (mode->label), "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "child", label, "has-frame", FALSE,
                       "focus-on-click", FALSE, "tooltip-text", tooltip, "action-target",
                       g_variant_new_string (mode->id), "action-name", "tileset.mode", NULL);
}

static gboolean
gw_tileset_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_TILESET_PAGE (widget)->sheet));
}

static void
gw_tileset_page_reveal (GwPage *page, GwNode *node)
{
  GwTilesetPage *self = GW_TILESET_PAGE (page);

  while (node != NULL && !gw_node_is (node, "tile"))
    node = gw_node_get_parent (node);

  double number = gw_node_get_number (node, "id", -1);

  if (number < 0 || number > GW_GID_MASK)
    return;
  gw_tileset_model_select (self->model, &(guint){ number }, 1);
  gw_sheet_scroll_to (self->sheet, number, &(graphene_rect_t){ 0 });
}

/* "sheet-tile:5", or "sheet-tile:5@2,0" for a part of it in thirds. */
static GtkWidget *
gw_tileset_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwSheet *sheet = GW_TILESET_PAGE (page)->sheet;
  char *part = NULL;

  if (!g_str_has_prefix (name, "sheet-tile:") ||
      !gw_sheet_scroll_to (sheet, g_ascii_strtoull (strchr (name, ':') + 1, &part, 10), bounds))
    return NULL;
  if (strlen (part) == strlen ("@2,0"))
    {
      graphene_size_scale (&bounds->size, 1.0f / 3, &bounds->size);
      graphene_rect_offset (bounds, (part[1] - '0') * bounds->size.width,
                            (part[3] - '0') * bounds->size.height);
    }
  return GTK_WIDGET (sheet);
}

static char *
gw_tileset_page_query (GwPage *page, const char *name)
{
  if (g_str_equal (name, "sheet-zoom"))
    return g_strdup_printf ("%.0f%%", 100 * gw_sheet_get_zoom (GW_TILESET_PAGE (page)->sheet));
  return NULL;
}

static void
gw_tileset_page_dispose (GObject *object)
{
  GwTilesetPage *self = GW_TILESET_PAGE (object);

  if (self->model != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->model, self);
      g_signal_handlers_disconnect_by_data (self->sheet, self);
    }
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    if (self->forms[i] != NULL)
      g_object_unref (g_steal_pointer (&self->forms[i])->panel);
  g_clear_pointer (&self->selected_before, g_array_unref);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (gw_tileset_page_parent_class)->dispose (object);
}

static void
add_shortcuts (GtkWidgetClass *klass)
{
  static const struct
  {
    guint key;
    int steps;
  } zooms[] = { { GDK_KEY_plus, 1 },   { GDK_KEY_equal, 1 }, { GDK_KEY_KP_Add, 1 },
                { GDK_KEY_minus, -1 }, { GDK_KEY_slash, 0 }, { GDK_KEY_KP_Subtract, -1 },
                { GDK_KEY_0, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    gtk_widget_class_add_binding_action (klass, zooms[i].key, GDK_CONTROL_MASK, "tileset.zoom", "i",
                                         zooms[i].steps);
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    gtk_widget_class_add_binding_action (klass, modes[i]->key, 0, "tileset.mode", "s",
                                         modes[i]->id);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_a, GDK_CONTROL_MASK, "tileset.select-all",
                                       NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Escape, 0, "tileset.select-none", NULL);
}

static void
gw_tileset_page_class_init (GwTilesetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GwPageClass *page_class = GW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_tileset_page_dispose;
  widget_class->grab_focus = gw_tileset_page_grab_focus;
  page_class->inspector_height = 380;
  page_class->reveal = gw_tileset_page_reveal;
  page_class->locate = gw_tileset_page_locate;
  page_class->query = gw_tileset_page_query;
  add_shortcuts (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-tileset-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTilesetPage, mode_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwTilesetPage, notice_slot);
  gtk_widget_class_bind_template_child (widget_class, GwTilesetPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwTilesetPage, empty_hint);
}

static void
gw_tileset_page_init (GwTilesetPage *self)
{
  self->hovered = GW_NO_TILE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    gtk_box_append (self->mode_buttons, make_mode_button (modes[i]));
}

GwPage *
gw_tileset_page_new (GwWorkspace *workspace, GwNode *node)
{
  static const GActionEntry entries[] = {
    { "add-images", add_images }, { "mode", NULL, "s", "''", set_mode },
    { "select-all", select_all }, { "select-none", select_none },
    { "zoom", zoom, "i" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GwTilesetPage *self = g_object_new (GW_TYPE_TILESET_PAGE, "workspace", workspace, "document",
                                      gw_node_get_document (node), NULL);

  self->model = gw_tileset_model_new (workspace);
  gw_tileset_model_set_node (self->model, node);
  self->sheet = gw_sheet_new (self->model, TRUE);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->sheet));
  adw_bin_set_child (self->notice_slot,
                     gw_tileset_notice_new (self->model, GTK_ORIENTATION_HORIZONTAL));
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_PALETTE,
                     gw_tileset_settings_new (self->model)->panel);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tileset", G_ACTION_GROUP (actions));
  g_action_group_change_action_state (G_ACTION_GROUP (actions), "mode",
                                      g_variant_new_string (modes[0]->id));

  g_signal_connect_swapped (self->sheet, "decorate", G_CALLBACK (on_decorate), self);
  g_signal_connect_swapped (self->sheet, "stroke", G_CALLBACK (on_stroke), self);
  g_signal_connect_swapped (self->model, "changed", G_CALLBACK (on_model_changed), self);
  gw_tileset_model_notify (self->model);
  return GW_PAGE (self);
}

GwNode *
gw_tileset_page_get_node (GwTilesetPage *self)
{
  return gw_tileset_model_get_tileset (self->model)->node;
}
