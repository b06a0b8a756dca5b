/* The menu of the selected objects, and the way between a session and its page. */

#include "gw-object-features.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-canvas.h"
#include "editor/level/play/gw-level-play.h"

#define PAGE_KEY "gw-page"
#define SESSION_KEY "gw-object-session"
#define MENUS_KEY "gw-object-menus"
#define NAMES_KEY "gw-layer-names"
#define POPOVER_KEY "gw-object-popover"

GtkWidget *
gw_level_session_get_page (GwLevelSession *session)
{
  return g_object_get_data (G_OBJECT (session), PAGE_KEY);
}

GwLevelSession *
gw_level_page_get_object_session (GtkWidget *page)
{
  return g_object_get_data (G_OBJECT (page), SESSION_KEY);
}

static GMenu *
get_menu (GwLevelSession *session, const char *name)
{
  return G_MENU (gtk_builder_get_object (g_object_get_data (G_OBJECT (session), MENUS_KEY), name));
}

/* Only when they differ, since the level is loaded again at each step of a drag. */
static void
update_layers (GwLevelSession *session)
{
  const GwLevel *level = gw_level_session_get_level (session);
  GMenu *menu = get_menu (session, "layers");
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; level != NULL && i < level->layers->len; i++)
    g_string_append_printf (names, "%d%s\n", ((const GwLayer *) level->layers->pdata[i])->kind,
                            ((const GwLayer *) level->layers->pdata[i])->name);
  if (level == NULL || g_strcmp0 (names->str, g_object_get_data (G_OBJECT (menu), NAMES_KEY)) == 0)
    return;

  g_object_set_data_full (G_OBJECT (menu), NAMES_KEY, g_strdup (names->str), g_free);
  g_menu_remove_all (menu);
  for (guint i = level->layers->len; i-- > 0;)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->kind == GW_LAYER_OBJECTS)
        gw_menu_append_plain (menu, layer->name, "level.move-objects-to-layer",
                              g_variant_new_int32 ((int) i));
    }
}

static GdkRectangle
find_pointer (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));
  double x, y, left, top;

  gdk_surface_get_device_position (gtk_native_get_surface (native), gdk_seat_get_pointer (seat), &x,
                                   &y, NULL);
  gtk_native_get_surface_transform (native, &left, &top);
  gtk_widget_translate_coordinates (GTK_WIDGET (native), widget, x - left, y - top, &x, &y);
  return (GdkRectangle){ (int) CLAMP (x, 0, gtk_widget_get_width (widget) - 1),
                         (int) CLAMP (y, 0, gtk_widget_get_height (widget) - 1), 1, 1 };
}

/* The map hears that the pointer has left for a menu, but not that it is back until it moves. */
static void
on_menu_closed (GtkWidget *page)
{
  GdkRectangle place;
  GtkWidget *under;
  GwPoint at;

  if (!gtk_widget_get_mapped (page))
    return;

  place = find_pointer (page);
  under = gtk_widget_pick (page, place.x, place.y, GTK_PICK_DEFAULT);
  if (GW_IS_LEVEL_CANVAS (under) &&
      gtk_widget_translate_coordinates (page, under, place.x, place.y, &at.x, &at.y))
    gw_level_canvas_hover (GW_LEVEL_CANVAS (under), at);
}

static void
drop_menu (GtkWidget *page)
{
  g_object_set_data (G_OBJECT (page), POPOVER_KEY, NULL);
}

/* Objects cannot be edited during play. */
static GMenuModel *
make_context_menu (GwLevelSession *session)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenuModel) play = gw_level_play_make_menu (session);

  g_menu_append_section (menu, NULL, play);
  if (gw_level_session_get_world (session) == NULL)
    g_menu_append_section (menu, NULL, G_MENU_MODEL (get_menu (session, "menu")));
  return G_MENU_MODEL (menu);
}

void
gw_level_session_show_object_menu (GwLevelSession *session)
{
  GtkWidget *page = gw_level_session_get_page (session);
  g_autoptr (GMenuModel) menu = make_context_menu (session);
  GtkWidget *popover = gtk_popover_menu_new_from_model (menu);
  GdkRectangle place = find_pointer (page);

  g_object_set_data_full (G_OBJECT (page), POPOVER_KEY, popover,
                          (GDestroyNotify) gtk_widget_unparent);
  gtk_widget_set_parent (popover, page);
  gtk_widget_set_halign (popover, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &place);
  g_signal_connect_object (popover, "closed", G_CALLBACK (on_menu_closed), page, G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static void
show_menu (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gw_level_session_show_object_menu (session);
}

/* Only the Select tool can answer. */
static void
take_select_tool (GtkWidget *page)
{
  gtk_widget_activate_action (page, "level.tool", "s", "select");
}

static void
follow_session (GwLevelSession *session, GActionMap *actions)
{
  gw_enable_action (actions, "object-menu", gw_level_session_holds_objects (session));
  update_layers (session);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = { { "object-menu", show_menu } };

  g_object_set_data (G_OBJECT (session), PAGE_KEY, page);
  g_object_set_data (G_OBJECT (page), SESSION_KEY, session);
  g_object_set_data_full (
      G_OBJECT (session), MENUS_KEY,
      gtk_builder_new_from_resource ("/app/gridwit/Gridwit/level/objects/gw-object-menu.ui"),
      g_object_unref);
  g_menu_append_submenu (section, _ ("_Objects"), G_MENU_MODEL (get_menu (session, "menu")));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_signal_connect (page, "unmap", G_CALLBACK (drop_menu), NULL);
  g_signal_connect_object (session, "object-wanted", G_CALLBACK (take_select_tool), page,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_session), actions, 0);
  follow_session (session, actions);
}

static const GwLevelShortcut shortcuts[] = {
  { "Menu|<Shift>F10", "level.object-menu" },
  { NULL },
};

const GwLevelFeature gw_object_menu_feature = { .shortcuts = shortcuts, .attach = attach };
