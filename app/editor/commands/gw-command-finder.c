#include "editor/commands/gw-command-finder.h"

#include <glib/gi18n-lib.h>

#include "editor/commands/gw-bindings.h"
#include "editor/commands/gw-shortcut-sheet.h"
#include "editor/gw-window-private.h"
#include "kit/live/gw-live-field.h"
#include "kit/properties/gw-field-row.h"

typedef struct
{
  GwWindow *window;
  GPtrArray *sections;
  GPtrArray *commands;
  GHashTable *seen;    /* their actions */
  GHashTable *buttons; /* the command or NULL, by the name of its action and its title */

  /* Of the part of the window that is being searched. */
  GPtrArray *bindings;
  const char *place;
} Finder;

static void
command_free (gpointer data)
{
  GwCommand *command = data;

  g_clear_weak_pointer (&command->owner);
  g_free (command->place);
  g_free (command->title);
  g_free (command->hint);
  g_free (command->keys);
  g_free (command->action);
  g_free (command);
}

/* Of "_Save" and of "保存(_S)". */
static char *
drop_mnemonic (const char *label)
{
  GString *text = g_string_new (NULL);

  for (const char *at = label; *at != '\0'; at++)
    if (g_str_has_prefix (at, "(_") && g_ascii_isalnum (at[2]) && at[3] == ')')
      at += 3;
    else if (*at != '_' || at[1] == '_')
      g_string_append_c (text, *at == '_' ? *at++ : *at);
  return g_string_free (text, FALSE);
}

/* A tooltip's first line is a title, and may end with keys in brackets. NULL if there is none. */
static char *
read_tooltip (GtkWidget *widget, char **keys)
{
  g_autofree char *tooltip = NULL;
  char *title, *bracket;

  g_object_get (widget, "tooltip-text", &tooltip, NULL);
  if (tooltip == NULL)
    return NULL;

  title = g_strndup (tooltip, strcspn (tooltip, "\n"));
  bracket = g_strrstr (title, "（") != NULL ? g_strrstr (title, "（") : strrchr (title, '(');
  if (bracket != NULL && bracket > title)
    {
      const char *start = g_utf8_next_char (bracket);
      const char *end = strstr (start, *bracket == '(' ? ")" : "）");

      if (keys != NULL && end != NULL)
        *keys = g_strndup (start, end - start);
      *bracket = '\0';
    }
  return g_strchomp (title);
}

static const char *
find_label (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && text == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      text = find_label (child);
  return text != NULL && g_unichar_isalpha (g_utf8_get_char (text)) ? text : NULL;
}

/* The words on a button, or NULL. A label that is shown keeps the "(S)" of "保存(_S)". */
static char *
read_label (GtkWidget *button)
{
  const char *text = find_label (button);

  if (text == NULL)
    return NULL;

  g_auto (GStrv) parts = g_regex_split_simple ("\\([A-Z]\\)", text, 0, 0);

  return g_strjoinv ("", parts);
}

static char *
find_keys (Finder *self, const char *action)
{
  g_auto (GStrv) keys = gtk_application_get_accels_for_action (
      gtk_window_get_application (GTK_WINDOW (self->window)), action);

  if (keys[0] != NULL)
    return gw_describe_accelerator (keys[0]);
  for (guint i = 0; i < self->bindings->len; i++)
    {
      const GwBinding *binding = self->bindings->pdata[i];

      if (g_str_equal (binding->action, action))
        return gw_describe_accelerator (binding->keys[0]);
    }
  return NULL;
}

/* NULL if the command is there already, or does not apply. */
static GwCommand *
add (Finder *self, GtkWidget *owner, const char *action, const char *place, const char *title)
{
  GwCommand *command;
  gboolean is_on;

  if (g_hash_table_contains (self->seen, action) || !gw_action_applies (owner, action, &is_on))
    return NULL;

  command = g_new0 (GwCommand, 1);
  command->place = g_strdup (place);
  command->title = g_strdup (title);
  command->keys = find_keys (self, action);
  command->is_on = is_on;
  command->action = g_strdup (action);
  g_set_weak_pointer (&command->owner, owner);
  g_hash_table_add (self->seen, g_strdup (action));
  g_ptr_array_add (self->commands, command);
  return command;
}

static char *
get_text (GMenuModel *menu, int item, const char *attribute)
{
  char *text = NULL;

  g_menu_model_get_item_attribute (menu, item, attribute, "s", &text);
  return text;
}

static void
add_item (Finder *self, GtkWidget *owner, GMenuModel *menu, int i, const char *place)
{
  g_autofree char *name = get_text (menu, i, G_MENU_ATTRIBUTE_ACTION);
  g_autofree char *label = get_text (menu, i, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *key = get_text (menu, i, "accel");
  g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);

  if (name == NULL || label == NULL)
    return;

  g_autofree char *action = g_action_print_detailed_name (name, target);
  g_autofree char *title = drop_mnemonic (label);
  GwCommand *command = add (self, owner, action, place, title);

  if (command != NULL && command->keys == NULL && key != NULL)
    command->keys = gw_describe_accelerator (key);
}

static void
add_menu (Finder *self, GtkWidget *owner, GMenuModel *menu, const char *place)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) inner = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autofree char *label = get_text (menu, i, G_MENU_ATTRIBUTE_LABEL);

      if (inner == NULL)
        inner = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);

      if (inner == NULL)
        add_item (self, owner, menu, i, place);
      else
        {
          g_autofree char *title = label != NULL ? drop_mnemonic (label) : NULL;

          add_menu (self, owner, inner, title != NULL ? title : place);
        }
    }
}

/* The items of the main menu, and of a split button's, say all that they need to. */
static char *
name_menu (Finder *self, GtkWidget *widget)
{
  if (!GTK_IS_MENU_BUTTON (widget) || ADW_IS_SPLIT_BUTTON (gtk_widget_get_parent (widget)) ||
      g_strcmp0 (gtk_menu_button_get_icon_name (GTK_MENU_BUTTON (widget)), "open-menu-symbolic") ==
          0)
    return g_strdup (self->place);

  g_autofree char *label = read_label (widget);
  g_autofree char *tooltip = read_tooltip (widget, NULL);

  /* "Add Output" for "Output". */
  return g_strdup (label == NULL || (tooltip != NULL && g_str_has_suffix (tooltip, label)) ? tooltip
                                                                                           : label);
}

/* "Add Input" says more than "Input", but "Start from the First Generation" does not name
 * "Evolve". */
static gboolean
says_more (const char *tooltip, const char *label)
{
  g_autofree char *whole = g_utf8_casefold (tooltip, -1);
  g_autofree char *part = g_utf8_casefold (label, -1);

  return strstr (whole, part) != NULL;
}

static void
add_button (Finder *self, GtkWidget *button)
{
  GtkActionable *actionable = GTK_ACTIONABLE (button);
  g_autofree char *action =
      g_action_print_detailed_name (gtk_actionable_get_action_name (actionable),
                                    gtk_actionable_get_action_target_value (actionable));
  g_autofree char *keys = NULL;
  g_autofree char *tooltip = read_tooltip (button, &keys);
  g_autofree char *label = read_label (button);
  gboolean by_label = label != NULL && (tooltip == NULL || !says_more (tooltip, label));
  gboolean is_windows = g_str_has_prefix (action, "win.") || g_str_has_prefix (action, "app.");
  const char *title = by_label ? label : tooltip;
  char *likeness;
  GwCommand *command;

  if (title == NULL)
    return;

  /* Buttons that read alike belong to the rows of a form, and no title could tell them apart. */
  likeness = g_strconcat (gtk_actionable_get_action_name (actionable), "\t", title, NULL);
  if (!is_windows &&
      g_hash_table_lookup_extended (self->buttons, likeness, NULL, (gpointer *) &command))
    {
      g_ptr_array_remove (self->commands, command);
      g_hash_table_insert (self->buttons, likeness, NULL);
      return;
    }

  command = is_windows ? add (self, GTK_WIDGET (self->window), action, NULL, title)
                       : add (self, button, action, self->place, title);
  g_hash_table_insert (self->buttons, likeness, command);
  if (command != NULL && by_label)
    command->hint = g_steal_pointer (&tooltip);
  if (command != NULL && command->keys == NULL)
    command->keys = g_steal_pointer (&keys);
}

static gboolean
is_passed_over (GtkWidget *widget)
{
  return !gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget) ||
         gw_widget_withholds_commands (widget) || GTK_IS_POPOVER (widget) ||
         GTK_IS_WINDOW_CONTROLS (widget) || ADW_IS_TAB_BAR (widget) ||
         GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_LIST_VIEW (widget) || GW_IS_FIELD_ROW (widget) ||
         GW_IS_LIVE_FIELD (widget);
}

static void
add_controls (Finder *self, GtkWidget *widget)
{
  if (is_passed_over (widget))
    return;

  g_autoptr (GMenuModel) menu = gw_widget_dup_menu (widget);
  g_autofree char *place = menu != NULL ? name_menu (self, widget) : NULL;

  if (menu != NULL)
    add_menu (self, widget, menu, place);
  if (GTK_IS_ACTIONABLE (widget) && gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)))
    add_button (self, widget);

  /* Pages and their panels are searched apart. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GW_IS_PAGE (child) && !GW_IS_BOTTOM_PANEL (child))
      add_controls (self, child);
}

static void
add_from_sheet (Finder *self, GtkWidget *owner, const char *action)
{
  const GwShortcut *shortcut = gw_shortcut_sheet_find (self->sections, action);

  if (shortcut != NULL)
    add (self, owner, action, self->place, _ (shortcut->title));
}

static void
add_part (Finder *self, GtkWidget *part, const char *place)
{
  g_autoptr (GPtrArray) bindings = gw_list_bindings (part);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));

  self->bindings = bindings;
  self->place = place;
  add_controls (self, part);
  for (guint i = 0; i < bindings->len; i++)
    {
      const GwBinding *binding = bindings->pdata[i];

      /* The keys of something within a page are about what has the focus there. */
      if (binding->widget == part ||
          (focus != NULL &&
           (focus == binding->widget || gtk_widget_is_ancestor (focus, binding->widget))))
        add_from_sheet (self, binding->widget, binding->action);
    }
}

static void
add_page (Finder *self, GwPage *page)
{
  add_part (self, GTK_WIDGET (page), NULL);
  for (GwPanel place = 0; place < GW_N_PANELS; place++)
    if (gw_page_get_shown_panel (page, place) != NULL)
      add_part (self, gw_page_get_shown_panel (page, place), NULL);
}

static void
add_window (Finder *self)
{
  GtkWidget *window = GTK_WIDGET (self->window);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_auto (GStrv) bound = gtk_application_list_action_descriptions (application);
  g_autoptr (GPtrArray) no_bindings = g_ptr_array_new ();

  self->bindings = no_bindings;
  self->place = NULL;
  add_controls (self, window);
  for (char **action = bound; *action != NULL; action++)
    add_from_sheet (self, window, *action);
}

GPtrArray *
gw_find_commands (GwWindow *window)
{
  GwPage *page = gw_panes_get_current (window->panes);
  const GwBottomTab *tab = gw_bottom_panel_get_shown (window->bottom_panel);
  g_autoptr (GPtrArray) sections = gw_shortcut_sheet_list_for_page (page);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) buttons = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Finder self = { window, sections, g_ptr_array_new_with_free_func (command_free), seen, buttons };

  g_hash_table_add (seen, g_strdup ("win.search-commands"));
  if (page != NULL)
    add_page (&self, page);
  add_window (&self);
  if (tab != NULL && tab->toolbar != NULL)
    add_part (&self, tab->toolbar, tab->title);
  if (tab != NULL)
    {
      add_part (&self, tab->content, tab->title);
      add_part (&self, GTK_WIDGET (window->bottom_panel), NULL);
    }
  return self.commands;
}

void
gw_command_run (const GwCommand *command)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (command->owner != NULL && gtk_widget_get_mapped (command->owner) &&
      gw_action_applies (command->owner, command->action, NULL) &&
      g_action_parse_detailed_name (command->action, &name, &target, NULL))
    {
      g_autoptr (GtkWidget) owner = g_object_ref (command->owner);

      gtk_widget_activate_action_variant (owner, name, target);
    }
}
