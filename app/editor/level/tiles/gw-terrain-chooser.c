#include "gw-terrain-chooser.h"

#include <glib/gi18n-lib.h>

#include "gw-painting.h"

#define PICTURE_SIDE 32
#define CHOSEN_SIDE 24

#define GW_TYPE_TERRAIN_CHOOSER (gw_terrain_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GwTerrainChooser, gw_terrain_chooser, GW, TERRAIN_CHOOSER, AdwBin)

struct _GwTerrainChooser
{
  AdwBin parent_instance;

  GtkMenuButton *terrain_menu;
  AdwBin *terrain_picture;
  GtkLabel *terrain_name;
  GtkBox *terrain_sets;

  GwLevelSession *session;
};

G_DEFINE_FINAL_TYPE (GwTerrainChooser, gw_terrain_chooser, ADW_TYPE_BIN)

GPtrArray *
gw_terrain_list_sets (GwLevelSession *session)
{
  const GwLevel *level = gw_level_session_get_level (session);
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_wang_set_free);

  for (guint i = 0; level != NULL && i < level->tilesets->len; i++)
    g_ptr_array_extend_and_steal (all, gw_tileset_read_wang_sets (level->tilesets->pdata[i]));
  for (guint i = all->len; i-- > 0;)
    if (((const GwWangSet *) all->pdata[i])->tiles->len == 0)
      g_ptr_array_remove_index (all, i);
  return all;
}

const GwWangSet *
gw_terrain_find_chosen (GwLevelSession *session, const GPtrArray *sets)
{
  GwPainting *painting = gw_painting_get (session);
  const GwWangSet *set = NULL;

  for (guint i = sets->len; i-- > 0 && (set == NULL || set->node != painting->terrain_set);)
    set = sets->pdata[i];

  if (set != NULL && (set->node != painting->terrain_set || painting->terrain > set->colours->len))
    {
      painting->terrain_set = set->node;
      painting->terrain = 1;
    }
  return set;
}

void
gw_terrain_choose (GwLevelSession *session, GwNode *set, guint colour)
{
  gw_painting_get (session)->terrain_set = set;
  gw_painting_get (session)->terrain = colour;
  g_signal_emit_by_name (session, "changed");
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwLevelSession *session = data;
  const GwLevel *level = gw_level_session_get_level (session);
  guint32 gid = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (area), "gid"));
  GwTile tile;

  if (level == NULL || !gw_level_find_tile (level, gid, &tile))
    return;

  double scale = (double) width / MAX (1, MAX (tile.area.width, tile.area.height));
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  gw_level_painter_draw_tile (gw_level_session_get_painter (session), cr, level, gid,
                              -tile.area.width / 2.0 - tile.tileset->offset.x,
                              tile.area.height / 2.0 - tile.tileset->offset.y);
}

static GtkWidget *
make_picture (GwTerrainChooser *self, const GwWangSet *set, guint colour, int side)
{
  int id = colour > 0 ? gw_wang_set_get_picture (set, colour) : -1;

  if (colour == 0)
    return g_object_new (GTK_TYPE_IMAGE, "icon-name", "gw-tool-eraser-symbolic", "width-request",
                         side, "height-request", side, NULL);

  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height",
                                  side, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data (G_OBJECT (area), "gid",
                     GUINT_TO_POINTER (id >= 0 ? set->tileset->first_gid + id : 0));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture,
                                  g_object_ref (self->session), g_object_unref);
  return area;
}

static const char *
get_name (const GwWangSet *set, guint colour)
{
  const char *name =
      colour > 0 ? g_array_index (set->colours, GwWangColour, colour - 1).name : _ ("Erase");

  return *name != '\0' ? name : _ ("Unnamed");
}

static void
on_terrain_clicked (GwTerrainChooser *self, GObject *button)
{
  gw_terrain_choose (self->session, g_object_get_data (button, "set"),
                     GPOINTER_TO_UINT (g_object_get_data (button, "colour")));
  gtk_menu_button_popdown (self->terrain_menu);
  gtk_widget_activate_action (GTK_WIDGET (self), "level.tool", "s", "terrain");
}

static GtkWidget *
make_button (GwTerrainChooser *self, const GwWangSet *set, guint colour)
{
  const GwPainting *painting = gw_painting_get (self->session);
  g_autofree char *name = g_strdup_printf ("terrain:%s/%s", set->name, get_name (set, colour));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *picture = make_picture (self, set, colour, PICTURE_SIDE);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", get_name (set, colour), "ellipsize",
                    PANGO_ELLIPSIZE_END, "width-chars", 7, "max-width-chars", 12, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "child", box, "has-frame", FALSE,
                    "tooltip-text", get_name (set, colour), "active",
                    painting->terrain_set == set->node && painting->terrain == colour, NULL);

  gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), label);
  g_object_set_data (G_OBJECT (button), "set", set->node);
  g_object_set_data (G_OBJECT (button), "colour", GUINT_TO_POINTER (colour));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_terrain_clicked), self);
  return button;
}

static void
add_set (GwTerrainChooser *self, const GwWangSet *set)
{
  const guint columns = 5;
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);
  GtkWidget *heading = g_object_new (
      GTK_TYPE_LABEL, "label", *set->name != '\0' ? set->name : set->tileset->name, "xalign", 0.0f,
      "margin-start", 6, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL);

  /* The eraser comes last. */
  for (guint i = 0; i <= set->colours->len; i++)
    gtk_grid_attach (GTK_GRID (grid), make_button (self, set, (i + 1) % (set->colours->len + 1)),
                     (int) (i % columns), (int) (i / columns), 1, 1);
  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (self->terrain_sets, heading);
  gtk_box_append (self->terrain_sets, grid);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  GwTerrainChooser *self = data;
  g_autoptr (GPtrArray) sets = gw_terrain_list_sets (self->session);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->terrain_sets))) != NULL)
    gtk_box_remove (self->terrain_sets, child);
  for (guint i = 0; i < sets->len; i++)
    add_set (self, sets->pdata[i]);
}

static void
show_chosen (GwTerrainChooser *self)
{
  g_autoptr (GPtrArray) sets = gw_terrain_list_sets (self->session);
  const GwWangSet *set = gw_terrain_find_chosen (self->session, sets);
  guint colour = gw_painting_get (self->session)->terrain;

  gtk_widget_set_sensitive (GTK_WIDGET (self->terrain_menu), set != NULL);
  gtk_label_set_label (self->terrain_name,
                       set != NULL ? get_name (set, colour) : _ ("No Terrains"));
  adw_bin_set_child (self->terrain_picture,
                     set != NULL ? make_picture (self, set, colour, CHOSEN_SIDE) : NULL);
}

static void
gw_terrain_chooser_finalize (GObject *object)
{
  g_object_unref (GW_TERRAIN_CHOOSER (object)->session);

  G_OBJECT_CLASS (gw_terrain_chooser_parent_class)->finalize (object);
}

static void
gw_terrain_chooser_class_init (GwTerrainChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_terrain_chooser_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/tiles/gw-terrain-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTerrainChooser, terrain_menu);
  gtk_widget_class_bind_template_child (widget_class, GwTerrainChooser, terrain_picture);
  gtk_widget_class_bind_template_child (widget_class, GwTerrainChooser, terrain_name);
  gtk_widget_class_bind_template_child (widget_class, GwTerrainChooser, terrain_sets);
}

static void
gw_terrain_chooser_init (GwTerrainChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->terrain_menu, fill_menu, self, NULL);
}

GtkWidget *
gw_terrain_chooser_new (GwLevelSession *session)
{
  GwTerrainChooser *self = g_object_new (GW_TYPE_TERRAIN_CHOOSER, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_chosen), self, G_CONNECT_SWAPPED);
  show_chosen (self);
  return GTK_WIDGET (self);
}
