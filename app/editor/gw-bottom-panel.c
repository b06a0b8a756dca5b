#include "editor/gw-bottom-panel.h"

/* At first it takes this share of the height that it divides with the pages. */
#define FIRST_SHARE 0.23

struct _GwBottomPanel
{
  AdwBin parent_instance;

  GArray *tabs;
  GSimpleActionGroup *actions;
  int height;           /* when it was last closed, or 0 */
  gboolean is_arranged; /* by the designer */

  GtkBox *buttons;
  GtkStack *toolbars;
  GtkStack *contents;
};

G_DEFINE_FINAL_TYPE (GwBottomPanel, gw_bottom_panel, ADW_TYPE_BIN)

static void
select_tab (GwBottomPanel *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->contents, name);
  gtk_stack_set_visible_child_name (self->toolbars, name);
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "tab",
                                      g_variant_new_string (name));
}

void
gw_bottom_panel_add (GwBottomPanel *self, const GwBottomTab *tab)
{
  g_autofree char *name = g_strconcat (tab->name, "-tab", NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "label", tab->title,
                                    "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  g_array_append_val (self->tabs, *tab);
  gtk_stack_add_named (self->toolbars, tab->toolbar != NULL ? tab->toolbar : adw_bin_new (),
                       tab->name);
  gtk_stack_add_titled (self->contents, tab->content, tab->name, tab->title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", tab->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "bottom.tab");
  gtk_box_append (self->buttons, button);
  if (self->tabs->len == 1)
    select_tab (self, tab->name);
}

void
gw_bottom_panel_set_title (GwBottomPanel *self, const char *name, const char *title)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->buttons));

  for (guint i = 0; i < self->tabs->len; i++, button = gtk_widget_get_next_sibling (button))
    if (g_str_equal (g_array_index (self->tabs, GwBottomTab, i).name, name))
      gtk_button_set_label (GTK_BUTTON (button), title);
}

void
gw_bottom_panel_show (GwBottomPanel *self, const char *name)
{
  select_tab (self, name);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->is_arranged = TRUE;
}

void
gw_bottom_panel_introduce (GwBottomPanel *self, const char *name)
{
  if (self->is_arranged)
    return;
  gw_bottom_panel_show (self, name);
  self->is_arranged = FALSE;
}

void
gw_bottom_panel_withdraw (GwBottomPanel *self)
{
  if (self->is_arranged)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  self->is_arranged = FALSE;
}

const GwBottomTab *
gw_bottom_panel_get_shown (GwBottomPanel *self)
{
  for (guint i = 0; gtk_widget_get_visible (GTK_WIDGET (self)) && i < self->tabs->len; i++)
    if (g_array_index (self->tabs, GwBottomTab, i).content ==
        gtk_stack_get_visible_child (self->contents))
      return &g_array_index (self->tabs, GwBottomTab, i);
  return NULL;
}

static void
on_visible_changed (GwBottomPanel *self)
{
  GtkWidget *paned = gtk_widget_get_parent (GTK_WIDGET (self));
  int room = paned != NULL ? gtk_widget_get_height (paned) : 0;

  if (room == 0)
    return;

  self->is_arranged = TRUE;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      self->height = room - gtk_paned_get_position (GTK_PANED (paned));
      return;
    }
  gtk_paned_set_position (GTK_PANED (paned),
                          room - (self->height > 0 ? self->height : (int) (room * FIRST_SHARE)));
}

static void
gw_bottom_panel_finalize (GObject *object)
{
  g_array_unref (GW_BOTTOM_PANEL (object)->tabs);
  g_object_unref (GW_BOTTOM_PANEL (object)->actions);

  G_OBJECT_CLASS (gw_bottom_panel_parent_class)->finalize (object);
}

static void
gw_bottom_panel_class_init (GwBottomPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_bottom_panel_finalize;

  gtk_widget_class_set_css_name (widget_class, "bottompanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-bottom-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwBottomPanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, GwBottomPanel, toolbars);
  gtk_widget_class_bind_template_child (widget_class, GwBottomPanel, contents);
}

static void
choose_tab (GSimpleAction *action, GVariant *name, gpointer data)
{
  gw_bottom_panel_show (data, g_variant_get_string (name, NULL));
}

static void
gw_bottom_panel_init (GwBottomPanel *self)
{
  static const GActionEntry actions[] = { { "tab", choose_tab, "s", "''" } };

  self->tabs = g_array_new (FALSE, FALSE, sizeof (GwBottomTab));
  self->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "bottom", G_ACTION_GROUP (self->actions));
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible_changed), NULL);
}
