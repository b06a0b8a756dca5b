#include "editor/gw-panes.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-toolkit-faults.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "project/gw-project.h"

#define PATH_KEY "gw-path"
#define OWNER_KEY "gw-panes"
/* The others are keys that fields and pages use. */
#define TAB_SHORTCUTS                                                                              \
  (ADW_TAB_VIEW_SHORTCUT_CONTROL_TAB | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_TAB |                   \
   ADW_TAB_VIEW_SHORTCUT_ALT_DIGITS)

struct _GwPanes
{
  AdwBin parent_instance;

  GtkWidget *boxes[GW_N_SIDES];
  AdwTabView *views[GW_N_SIDES];
  AdwTabBar *bars[GW_N_SIDES];
  guint fit_source;
  GwPage *current;
  gboolean quiet; /* tabs are being arranged, rather than picked */
};

enum
{
  CURRENT_CHANGED,
  CLOSED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GwPanes, gw_panes, ADW_TYPE_BIN)

static GwPage *
get_page (AdwTabPage *tab)
{
  return tab != NULL ? GW_PAGE (adw_tab_page_get_child (tab)) : NULL;
}

static GwPanes *
get_owner (GwPage *page)
{
  return g_object_get_data (G_OBJECT (page), OWNER_KEY);
}

static GwPage *
get_shown (AdwTabView *view)
{
  return get_page (adw_tab_view_get_selected_page (view));
}

GwSide
gw_panes_get_side (GwPanes *self, GwPage *page)
{
  return gtk_widget_is_ancestor (GTK_WIDGET (page), GTK_WIDGET (self->views[GW_SIDE_RIGHT]))
             ? GW_SIDE_RIGHT
             : GW_SIDE_LEFT;
}

GwSide
gw_panes_get_other_side (GwPanes *self, GwPage *page)
{
  return gw_panes_get_side (self, page) == GW_SIDE_LEFT ? GW_SIDE_RIGHT : GW_SIDE_LEFT;
}

static AdwTabView *
get_view (GwPanes *self, GwPage *page)
{
  return self->views[gw_panes_get_side (self, page)];
}

static AdwTabPage *
get_tab (GwPanes *self, GwPage *page)
{
  return adw_tab_view_get_page (get_view (self, page), GTK_WIDGET (page));
}

const char *
gw_panes_get_path (GwPage *page)
{
  return g_object_get_data (G_OBJECT (page), PATH_KEY);
}

gboolean
gw_panes_is_shown (GwPanes *self, GwPage *page)
{
  return get_shown (get_view (self, page)) == page;
}

GwPage *
gw_panes_get_current (GwPanes *self)
{
  return self->current;
}

void
gw_panes_set_current (GwPanes *self, GwPage *page)
{
  for (int side = 0; side < GW_N_SIDES; side++)
    adw_tab_view_set_shortcuts (self->views[side],
                                page != NULL && get_view (self, page) == self->views[side]
                                    ? TAB_SHORTCUTS
                                    : ADW_TAB_VIEW_SHORTCUT_NONE);

  if (g_set_object (&self->current, page))
    g_signal_emit (self, signals[CURRENT_CHANGED], 0);
}

GPtrArray *
gw_panes_list (GwPanes *self)
{
  GPtrArray *pages = g_ptr_array_new ();

  for (int side = 0; side < GW_N_SIDES; side++)
    for (int i = 0; i < adw_tab_view_get_n_pages (self->views[side]); i++)
      {
        AdwTabPage *tab = adw_tab_view_get_nth_page (self->views[side], i);

        g_ptr_array_insert (pages, adw_tab_page_get_selected (tab) ? 0 : -1, get_page (tab));
      }

  if (g_ptr_array_remove (pages, self->current))
    g_ptr_array_insert (pages, 0, self->current);
  return pages;
}

GPtrArray *
gw_panes_list_side (GwPanes *self, GwSide side)
{
  GPtrArray *pages = g_ptr_array_new ();

  for (int i = 0; i < adw_tab_view_get_n_pages (self->views[side]); i++)
    g_ptr_array_add (pages, get_page (adw_tab_view_get_nth_page (self->views[side], i)));
  return pages;
}

GwPage *
gw_panes_find (GwPanes *self, const char *path)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self);

  for (guint i = 0; i < pages->len; i++)
    if (g_str_equal (gw_panes_get_path (pages->pdata[i]), path))
      return pages->pdata[i];
  return NULL;
}

void
gw_panes_refresh (GwPanes *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self);

  for (guint i = 0; i < pages->len; i++)
    {
      GwPage *page = pages->pdata[i];
      GwDocument *document = gw_page_get_document (page);
      gboolean modified = document != NULL && gw_document_is_modified (document);
      g_autofree char *name = g_filename_display_basename (gw_panes_get_path (page));
      g_autofree char *title = g_strconcat (modified ? "• " : "", name, NULL);

      adw_tab_page_set_title (get_tab (self, page), title);
    }
}

void
gw_panes_show (GwPanes *self, GwPage *page)
{
  gboolean hides_current =
      self->current == NULL || get_view (self, self->current) == get_view (self, page);

  self->quiet = TRUE;
  adw_tab_view_set_selected_page (get_view (self, page), get_tab (self, page));
  self->quiet = FALSE;
  if (hides_current)
    gw_panes_set_current (self, page);
}

static void
set_tooltip (AdwTabPage *tab, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *tooltip = g_markup_escape_text (name, -1);

  adw_tab_page_set_tooltip (tab, tooltip);
}

void
gw_panes_set_path (GwPanes *self, GwPage *page, const char *path)
{
  g_object_set_data_full (G_OBJECT (page), PATH_KEY, g_strdup (path), g_free);
  set_tooltip (get_tab (self, page), path);
  gw_panes_refresh (self);
  g_signal_emit (self, signals[CURRENT_CHANGED], 0);
}

void
gw_panes_add (GwPanes *self, GwPage *page, const char *path, GwSide side)
{
  g_object_set_data (G_OBJECT (page), OWNER_KEY, self);
  g_object_set_data_full (G_OBJECT (page), PATH_KEY, g_strdup (path), g_free);
  self->quiet = TRUE;
  set_tooltip (adw_tab_view_append (self->views[side], GTK_WIDGET (page)), path);
  gw_panes_show (self, page);
  gw_panes_refresh (self);
}

void
gw_panes_move (GwPanes *self, GwPage *page, GwSide side)
{
  AdwTabView *view = self->views[side];

  if (get_view (self, page) == view)
    return;

  self->quiet = TRUE;
  adw_tab_view_transfer_page (get_view (self, page), get_tab (self, page), view,
                              adw_tab_view_get_n_pages (view));
  gw_panes_show (self, page);
}

void
gw_panes_close (GwPanes *self, GwPage *page)
{
  adw_tab_view_close_page (get_view (self, page), get_tab (self, page));
}

static gboolean
on_close_page (GwPanes *self, AdwTabPage *tab, AdwTabView *view)
{
  g_autoptr (GwPage) page = g_object_ref (get_page (tab));
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = gtk_root_get_focus (root);
  g_autoptr (GPtrArray) rest = NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (view)))
    gtk_root_set_focus (root, NULL);
  adw_tab_view_close_page_finish (view, tab, TRUE);

  rest = gw_panes_list (self);
  if (self->current == page)
    gw_panes_set_current (self, rest->len > 0 ? rest->pdata[0] : NULL);
  g_signal_emit (self, signals[CLOSED], 0, page);
  return GDK_EVENT_STOP;
}

static void
use_view (GwPanes *self, AdwTabView *view)
{
  if (!self->quiet && get_shown (view) != NULL && get_owner (get_shown (view)) == self)
    gw_panes_set_current (self, get_shown (view));
}

static void
on_selected_page (GwPanes *self, GParamSpec *pspec, AdwTabView *view)
{
  use_view (self, view);
}

static void
on_box_used (GtkEventController *controller)
{
  GtkWidget *box = gtk_event_controller_get_widget (controller);

  use_view (GW_PANES (gtk_widget_get_ancestor (box, GW_TYPE_PANES)),
            ADW_TAB_VIEW (gtk_widget_get_last_child (box)));
}

/* Until the width stands still, since the new page's panels may take some of it. */
static gboolean
share_evenly (GtkWidget *paned, GdkFrameClock *clock, gpointer data)
{
  int *last_width = data;
  int width = gtk_widget_get_width (paned);

  if (width == 0)
    return G_SOURCE_CONTINUE;
  if (width == *last_width)
    return G_SOURCE_REMOVE;

  *last_width = width;
  gtk_paned_set_position (GTK_PANED (paned), width / 2);
  return G_SOURCE_CONTINUE;
}

static void
on_side_shown (GwPanes *self)
{
  gtk_widget_add_tick_callback (adw_bin_get_child (ADW_BIN (self)), share_evenly, g_new0 (int, 1),
                                g_free);
}

/* While a tab is dragged, an empty side shows as a place to drop it. */
static void
update_sides (GwPanes *self)
{
  for (int side = 0; side < GW_N_SIDES; side++)
    gtk_widget_set_visible (self->boxes[side],
                            adw_tab_view_get_n_pages (self->views[side]) > 0 ||
                                adw_tab_view_get_is_transferring_page (self->views[side]));
}

/* A tab dropped outside the window goes back: a window is a whole project. */
static AdwTabView *
on_create_window (AdwTabView *view)
{
  return view;
}

static gboolean
send_back (gpointer page)
{
  AdwTabView *view = ADW_TAB_VIEW (gtk_widget_get_ancestor (page, ADW_TYPE_TAB_VIEW));

  adw_tab_view_transfer_page (view, adw_tab_view_get_page (view, page),
                              get_owner (page)->views[GW_SIDE_LEFT], 0);
  return G_SOURCE_REMOVE;
}

static void
on_page_attached (GwPanes *self, AdwTabPage *tab)
{
  gw_reconnect_actions (adw_tab_page_get_child (tab));
  /* It was dropped on another project's window, and goes back once the drop is over. */
  if (get_owner (get_page (tab)) != self)
    g_idle_add_full (G_PRIORITY_HIGH, send_back, g_object_ref (get_page (tab)), g_object_unref);
}

static void
fit_tabs (gpointer data)
{
  GwPanes *self = data;

  self->fit_source = 0;
  self->quiet = TRUE;
  for (int side = 0; side < GW_N_SIDES; side++)
    {
      gboolean is_crowded = adw_tab_bar_get_is_overflowing (self->bars[side]);

      gtk_stack_set_visible_child_name (
          GTK_STACK (adw_tab_bar_get_end_action_widget (self->bars[side])),
          is_crowded ? "list" : "move");
      /* A bar scrolls to its selected tab on this news alone, and not when it is narrowed. */
      if (is_crowded)
        g_object_notify (G_OBJECT (self->views[side]), "selected-page");
    }
  self->quiet = FALSE;
}

/* This comes in the midst of a layout, when nothing may be shown or hidden. */
static void
on_room_changed (GwPanes *self)
{
  if (self->fit_source == 0 && self->views[GW_SIDE_LEFT] != NULL)
    self->fit_source = g_idle_add_once (fit_tabs, self);
}

static void
list_tabs (GtkMenuButton *button, gpointer view)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) commands = g_menu_new ();

  for (int i = 0; i < adw_tab_view_get_n_pages (view); i++)
    {
      AdwTabPage *tab = adw_tab_view_get_nth_page (view, i);

      gw_menu_append_plain (menu, adw_tab_page_get_title (tab), "panes.pick-tab",
                            g_variant_new_bytestring (gw_panes_get_path (get_page (tab))));
    }
  g_menu_append (commands, _ ("Move Tab to the Other Side"), "win.move-tab");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (commands));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
pick_tab (GtkWidget *widget, const char *name, GVariant *path)
{
  GwPanes *self = GW_PANES (widget);
  GwPage *page = gw_panes_find (self, g_variant_get_bytestring (path));

  if (page == NULL)
    return;
  gw_panes_show (self, page);
  gw_panes_set_current (self, page);
  gtk_widget_grab_focus (GTK_WIDGET (page));
}

/* The list takes the other button's place: with room of its own it would keep the tabs crowded. */
static GtkWidget *
make_bar (GwPanes *self, GwSide side)
{
  GtkStack *buttons = GTK_STACK (gtk_stack_new ());
  GtkWidget *move = g_object_new (GTK_TYPE_BUTTON, "icon-name", "view-dual-symbolic", "action-name",
                                  "win.move-tab", "has-frame", FALSE, "focus-on-click", FALSE,
                                  "tooltip-text", _ ("Move Tab to the Other Side (Ctrl+\\)"), NULL);
  GtkWidget *list =
      g_object_new (GTK_TYPE_MENU_BUTTON, "name", "tab-list", "has-frame", FALSE, "focus-on-click",
                    FALSE, "tooltip-text", _ ("List This Side’s Tabs"), NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (list), list_tabs, self->views[side],
                                         NULL);
  gtk_stack_add_named (buttons, move, "move");
  gtk_stack_add_named (buttons, list, "list");
  self->bars[side] = g_object_new (ADW_TYPE_TAB_BAR, "view", self->views[side], "autohide", FALSE,
                                   "expand-tabs", FALSE, "end-action-widget", buttons, NULL);
  g_signal_connect_object (self->bars[side], "notify::is-overflowing", G_CALLBACK (on_room_changed),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self->bars[side]);
}

static GtkWidget *
make_side (GwPanes *self, GwSide side)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  AdwTabView *view = g_object_new (ADW_TYPE_TAB_VIEW, "vexpand", TRUE, NULL);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->boxes[side] = box;
  self->views[side] = view;
  gtk_widget_set_name (box, side == GW_SIDE_LEFT ? "left-pane" : "right-pane");
  gtk_widget_set_visible (box, FALSE);
  gtk_box_append (GTK_BOX (box), make_bar (self, side));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (view));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_box_used), NULL);
  g_signal_connect (focus, "enter", G_CALLBACK (on_box_used), NULL);
  gtk_widget_add_controller (box, click);
  gtk_widget_add_controller (box, focus);

  g_signal_connect_swapped (box, "show", G_CALLBACK (on_side_shown), self);
  g_signal_connect_swapped (view, "page-attached", G_CALLBACK (on_page_attached), self);
  g_signal_connect (view, "create-window", G_CALLBACK (on_create_window), NULL);
  g_signal_connect_swapped (view, "close-page", G_CALLBACK (on_close_page), self);
  g_signal_connect_swapped (view, "notify::selected-page", G_CALLBACK (on_selected_page), self);
  g_signal_connect_swapped (view, "notify::n-pages", G_CALLBACK (update_sides), self);
  g_signal_connect_swapped (view, "notify::is-transferring-page", G_CALLBACK (update_sides), self);
  return box;
}

static void
gw_panes_dispose (GObject *object)
{
  GwPanes *self = GW_PANES (object);

  self->quiet = TRUE;
  for (int side = 0; side < GW_N_SIDES; side++)
    if (self->views[side] != NULL)
      g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->views[side]), self);
  g_clear_object (&self->current);
  g_clear_handle_id (&self->fit_source, g_source_remove);

  G_OBJECT_CLASS (gw_panes_parent_class)->dispose (object);
}

static void
gw_panes_class_init (GwPanesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_panes_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "panes.pick-tab", "ay", pick_tab);

  signals[CURRENT_CHANGED] = g_signal_new ("current-changed", GW_TYPE_PANES, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CLOSED] = g_signal_new ("closed", GW_TYPE_PANES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, GW_TYPE_PAGE);
}

static void
gw_panes_init (GwPanes *self)
{
  GtkPaned *paned =
      g_object_new (GTK_TYPE_PANED, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);

  gtk_paned_set_start_child (paned, make_side (self, GW_SIDE_LEFT));
  gtk_paned_set_end_child (paned, make_side (self, GW_SIDE_RIGHT));
  gw_paned_release_hidden_divider (paned);
  g_object_connect (paned, "swapped-object-signal::notify::position", on_room_changed, self,
                    "swapped-object-signal::notify::max-position", on_room_changed, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (paned));
}
