/* The diagram view's menus: fixed parts from a .ui file, and the kinds from the description. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "kit/gw-commands.h"
#include "kit/gw-menu-hooks.h"
#include "plugin/gw-described.h"

static GMenuModel *
get_part (GwDiagramView *self, const char *id)
{
  return G_MENU_MODEL (gtk_builder_get_object (self->menus, id));
}

GMenuModel *
gw_diagram_view_get_menu (GwDiagramView *self)
{
  return get_part (self, "whole");
}

const GwPoint *
gw_diagram_view_get_menu_spot (GwDiagramView *self)
{
  const GwDiagramItem *under = gw_diagram_get_item_at (self->diagram, self->menu_point, NULL);

  if (under == self->diagram->root)
    return self->selected == NULL ? &self->menu_point : NULL;
  return under->node == self->selected && gw_diagram_item_is_frame (self->diagram, under) &&
                 self->menu_point.y > under->bounds.top + under->text_size.y
             ? &self->menu_point
             : NULL;
}

/* The kinds that `item` could hold, or else become. NULL if there are none. */
static GMenuModel *
list_kinds (GwDiagramView *self, const GwDiagramItem *item, gboolean to_hold)
{
  const GwDescription *description = self->diagram->description;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gw_diagram_has_palette (self->diagram))
    return NULL;
  for (const GwKindSpec *kind = description->kinds; kind->element != NULL; kind++)
    if (kind->role == GW_ROLE_NODE &&
        (to_hold ? gw_diagram_can_add (item, kind)
                 : gw_diagram_can_change_kind (self->diagram, item, kind)))
      {
        g_autofree char *action = g_strconcat (
            to_hold ? "diagram.add-here::" : "diagram.change-kind::", kind->element, NULL);

        g_menu_append (menu, gw_description_translate (description, kind->label), action);
      }
  if (item == self->diagram->root)
    g_menu_append (menu, _ ("Note"), "diagram.add-here::" GW_NOTE_ELEMENT);

  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    return NULL;
  return G_MENU_MODEL (g_steal_pointer (&menu));
}

static void
fill_for_selection (GwDiagramView *self, GMenu *menu)
{
  const GwDiagramItem *item = gw_diagram_find_item (self->diagram, self->selected);
  gboolean one = g_hash_table_size (self->selection) == 1;
  g_autoptr (GMenuModel) held = item != NULL && one ? list_kinds (self, item, TRUE) : NULL;
  g_autoptr (GMenuModel) others = item != NULL ? list_kinds (self, item, FALSE) : NULL;
  g_autoptr (GMenu) submenus = g_menu_new ();
  g_autoptr (GMenu) hooked = g_menu_new ();

  if (one && !gw_node_is (self->selected, GW_NOTE_ELEMENT))
    gw_menu_hooks_fill_for_node (gw_workspace_get_menu_hooks (self->workspace), self->selected,
                                 hooked);
  if (gw_diagram_has_palette (self->diagram))
    g_menu_append_section (menu, NULL, get_part (self, "palette"));
  g_menu_append_section (submenus, NULL, get_part (self, "restructure"));
  if (others != NULL)
    g_menu_append_submenu (submenus, _ ("Change _Kind"), others);
  if (item != NULL)
    g_menu_append_submenu (submenus, one ? _ ("Mo_ve") : _ ("Mo_ve and Align"),
                           get_part (self, "place"));

  g_menu_append_section (menu, NULL, get_part (self, "edit"));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (hooked));
  if (item != NULL)
    g_menu_append_section (menu, NULL, G_MENU_MODEL (submenus));
  if (held != NULL)
    g_menu_append_section (
        menu, gw_diagram_is_tree (self->diagram) ? _ ("Add Below") : _ ("Add Inside"), held);
  g_menu_append_section (menu, NULL, get_part (self, "clipboard"));
}

/* In GTK 4.22 a closed menu may take the focus back, which would end a renaming begun since. */
static void
refuse_focus (GtkWidget *menu)
{
  gtk_widget_set_can_focus (menu, FALSE);
}

static void
pop_up (GwDiagramView *self, GMenu *menu, GwPoint point)
{
  self->menu_point = gw_diagram_view_to_diagram (self, point.x, point.y);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ point.x, point.y, 1, 1 });
  gtk_widget_set_can_focus (self->menu, TRUE);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static GMenu *
make_menu (GwDiagramView *self)
{
  GMenu *menu = g_menu_new ();

  if (self->selected != NULL)
    fill_for_selection (self, menu);
  else
    {
      g_autoptr (GMenuModel) kinds = list_kinds (self, self->diagram->root, TRUE);

      if (kinds != NULL)
        g_menu_append_section (menu, _ ("Add"), kinds);
      else
        g_menu_append_section (menu, NULL, get_part (self, "palette"));
      g_menu_append_section (menu, NULL, get_part (self, "clipboard"));
      g_menu_append_section (menu, NULL, get_part (self, "whole"));
    }
  return menu;
}

void
gw_diagram_view_show_menu (GwDiagramView *self, GwPoint point)
{
  g_autoptr (GMenu) menu = make_menu (self);

  pop_up (self, menu, point);
}

/* The page has the rest as buttons. With no pointer, "here" is the middle of the view. */
static GMenuModel *
offer_menu (GtkWidget *widget)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (widget);

  gw_diagram_view_refresh (self);
  self->menu_point = gw_bounds_centre (gw_diagram_view_get_visible (self));
  return self->selected != NULL ? G_MENU_MODEL (make_menu (self)) : NULL;
}

/* A point of the widget on the selection's heading, which it brings into view. */
static GwPoint
point_at_selection (GwDiagramView *self)
{
  GwBounds bounds = gw_diagram_view_get_visible (self);

  gw_diagram_view_settle (self);
  if (gw_diagram_locate (self->diagram, self->selected, &bounds))
    {
      bounds.bottom = MIN (bounds.bottom, bounds.top + 40);
      gw_diagram_view_scroll_to (self, bounds);
    }
  return gw_bounds_centre (gw_diagram_view_to_widget (self, bounds));
}

static void
show_menu (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_diagram_view_show_menu (self, point_at_selection (self));
}

static void
choose_kind (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwPoint point = point_at_selection (self);
  const GwDiagramItem *item = gw_diagram_find_item (self->diagram, self->selected);
  g_autoptr (GMenuModel) kinds = item != NULL ? list_kinds (self, item, FALSE) : NULL;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gw_diagram_has_palette (self->diagram))
    {
      gw_diagram_adder_open_for (self->adder, GW_ADDER_CHANGE, "");
      return;
    }
  if (kinds == NULL)
    {
      gw_workspace_tell (self->workspace, _ ("No other kind could stand there and hold the same"));
      return;
    }
  g_menu_append_section (menu, _ ("Change Kind"), kinds);
  pop_up (self, menu, point);
}

void
gw_diagram_view_init_menu (GwDiagramView *self)
{
  static const GActionEntry entries[] = { { "choose-kind", choose_kind }, { "menu", show_menu } };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  self->menus = gtk_builder_new_from_resource ("/app/gridwit/Gridwit/gw-diagram-menus.ui");
  self->menu = gtk_popover_menu_new_from_model (NULL);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  /* To the side, where a tall menu can slide up or down to fit the screen. */
  gtk_popover_set_position (GTK_POPOVER (self->menu), GTK_POS_RIGHT);
  gtk_widget_set_valign (self->menu, GTK_ALIGN_START);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  g_signal_connect_after (self->menu, "hide", G_CALLBACK (refuse_focus), NULL);
  gw_widget_offer_menu (GTK_WIDGET (self), offer_menu);
}
