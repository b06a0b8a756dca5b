/* The project list's context menu and keys. */

#include <glib/gi18n-lib.h>

#include "editor/files/gw-file-commands.h"
#include "kit/gw-commands.h"
#include "project/gw-move.h"

#define POPOVER_KEY "gw-file-menu"

static void
add_item (GMenu *menu, const char *label, const char *action, const char *path, const char *key)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "^ay", path);
  if (key != NULL)
    g_menu_item_set_attribute (item, "accel", "s", key);
  g_menu_append_item (menu, item);
}

/* `path` may be NULL. */
static GMenuModel *
make_menu (GwWindow *self, const char *path)
{
  GwContext *context = gw_window_get_context (self);
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  g_autoptr (GMenu) own = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();
  GMenu *menu = g_menu_new ();

  if (path != NULL && gw_context_check_movable (context, path, NULL))
    {
      add_item (own, _ ("_Rename or Move File…"), "win.move-file", path, "F2");
      add_item (own, _ ("_Duplicate File"), "win.duplicate-file", path, NULL);
      add_item (own, _ ("Move to _Trash…"), "win.trash-file", path, NULL);
    }
  if (path != NULL)
    add_item (own, _ ("_Show in Files"), "win.show-in-files", path, NULL);
  if (path != NULL && gw_context_check_movable (context, folder, NULL))
    add_item (others, _ ("Rename or Move Its _Folder…"), "win.move-file", folder, NULL);
  g_menu_append (others, _ ("Rename or Move _Another File…"), "win.move-other-file");

  g_menu_append_section (menu, NULL, G_MENU_MODEL (own));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  return G_MENU_MODEL (menu);
}

static GwWindow *
get_window (GtkWidget *list)
{
  return GW_WINDOW (gtk_widget_get_root (list));
}

/* The command list is about the page in use. */
static GMenuModel *
offer_menu (GtkWidget *list)
{
  GwPage *page = gw_panes_get_current (get_window (list)->panes);

  return make_menu (get_window (list), page != NULL ? gw_panes_get_path (page) : NULL);
}

static void
remove_popover (GtkWidget *list)
{
  g_object_set_data (G_OBJECT (list), POPOVER_KEY, NULL);
}

static void
pop_up (GtkWidget *list, const char *path, double x, double y)
{
  g_autoptr (GMenuModel) menu = make_menu (get_window (list), path);
  GtkWidget *popover = gtk_popover_menu_new_from_model (menu);

  g_object_set (popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "pointing-to",
                &(GdkRectangle){ (int) x, (int) y, 1, 1 }, NULL);
  gtk_widget_set_parent (popover, list);
  g_object_set_data_full (G_OBJECT (list), POPOVER_KEY, popover,
                          (GDestroyNotify) gtk_widget_unparent);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static void
on_right_click (GtkWidget *list, int n_presses, double x, double y, GtkGesture *click)
{
  GtkWidget *picked = gtk_widget_pick (list, x, y, GTK_PICK_DEFAULT);

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  for (GtkWidget *part = picked; part != NULL; part = gtk_widget_get_parent (part))
    if (GTK_IS_LIST_VIEW (gtk_widget_get_parent (part)))
      gtk_widget_grab_focus (part);
  pop_up (list, gw_project_list_get_path_of (GW_PROJECT_LIST (list), picked), x, y);
}

static gboolean
on_key (GtkWidget *list, guint key, guint code, GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (list));
  const char *path = gw_project_list_get_path_of (GW_PROJECT_LIST (list), focus);
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask ();
  graphene_rect_t row;

  if (path == NULL || !gtk_widget_compute_bounds (focus, list, &row))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_F2 && held == 0)
    gtk_widget_activate_action (list, "win.move-file", "^ay", path);
  else if (key == GDK_KEY_Delete && held == 0)
    gtk_widget_activate_action (list, "win.trash-file", "^ay", path);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && held == GDK_SHIFT_MASK))
    pop_up (list, path, row.origin.x + row.size.width / 2, row.origin.y + row.size.height);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
gw_window_init_file_menu (GwWindow *self)
{
  GtkWidget *list = GTK_WIDGET (self->project_list);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_right_click), list);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), list);
  g_signal_connect (list, "unrealize", G_CALLBACK (remove_popover), NULL);
  gtk_widget_add_controller (list, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (list, keys);
  gw_widget_offer_menu (list, offer_menu);
}
