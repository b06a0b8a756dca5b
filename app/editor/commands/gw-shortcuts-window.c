#include "editor/commands/gw-shortcuts-window.h"

#include <glib/gi18n-lib.h>

#include "editor/commands/gw-match.h"
#include "editor/commands/gw-shortcut-sheet.h"

/* A first letter alone would bring up most of the sheet, slowly. */
#define MAX_FOUND 50

struct _GwShortcutsWindow
{
  AdwWindow parent_instance;

  GtkEditable *shortcuts_search;
  GtkListBox *shortcut_sections;
  AdwBin *shortcut_lines;

  GPtrArray *sections;
};

G_DEFINE_FINAL_TYPE (GwShortcutsWindow, gw_shortcuts_window, ADW_TYPE_WINDOW)

static char *
describe_keys (const GwShortcut *line)
{
  g_autofree char *accelerators = gw_shortcut_dup_keys (line);
  g_auto (GStrv) keys = g_strsplit (accelerators, " ", -1);
  GString *text = g_string_new (NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *label = gw_describe_accelerator (*key);

      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", label != NULL ? label : *key);
    }
  return g_string_free (text, FALSE);
}

static GtkWidget *
make_row (const GwShortcut *line)
{
  g_autofree char *keys = gw_shortcut_dup_keys (line);
  g_autofree char *spoken = describe_keys (line);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (line->title), "xalign",
                                               0.0, "hexpand", TRUE, "wrap", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys,
                                               "valign", GTK_ALIGN_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (line->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  return row;
}

static GtkListBox *
add_group (GtkWidget *column, const char *title)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_box_append (GTK_BOX (column), heading);
  gtk_box_append (GTK_BOX (column), list);
  return GTK_LIST_BOX (list);
}

static GtkWidget *
start_column (GwShortcutsWindow *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", column, NULL);

  gtk_widget_add_css_class (column, "lines");
  adw_bin_set_child (self->shortcut_lines,
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "overlay-scrolling", FALSE, "child", viewport, NULL));
  return column;
}

static void
on_section_chosen (GwShortcutsWindow *self, GtkListBoxRow *row)
{
  if (row == NULL || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;

  const GwShortcutSection *section = self->sections->pdata[gtk_list_box_row_get_index (row)];
  GtkWidget *column = start_column (self);
  GtkListBox *group = NULL;

  gtk_editable_set_text (self->shortcuts_search, "");
  for (const GwShortcut *line = section->shortcuts; line->title != NULL; line++)
    if (gw_shortcut_is_heading (line))
      group = add_group (column, _ (line->title));
    else
      gtk_list_box_append (group, make_row (line));
}

/* By whole pieces of words, since the lines are not ranked. */
static gboolean
matches (const GwShortcutSection *section, const GwShortcut *line, const GwMatchText *query)
{
  g_autofree char *keys = describe_keys (line);
  g_autofree char *text =
      g_strjoin (" ", _ (section->title), _ (line->title), line->title, keys, NULL);
  g_autofree GwMatchText *nothing = gw_match_text_new ("", 0);
  g_autofree GwMatchText *letters = gw_match_text_new (text, 0);

  return gw_match_score (query, nothing, letters) > 0;
}

static void
show_found (GwShortcutsWindow *self, const GwMatchText *query)
{
  GtkWidget *column = start_column (self);
  int n_found = 0;

  for (guint i = 0; i < self->sections->len && n_found < MAX_FOUND; i++)
    {
      const GwShortcutSection *section = self->sections->pdata[i];
      GtkListBox *group = NULL;

      for (const GwShortcut *line = section->shortcuts; line->title != NULL; line++)
        if (!gw_shortcut_is_heading (line) && matches (section, line, query))
          {
            if (group == NULL)
              group = add_group (column, _ (section->title));
            gtk_list_box_append (group, make_row (line));
            n_found++;
          }
    }

  if (n_found == 0)
    adw_bin_set_child (self->shortcut_lines,
                       g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "edit-find-symbolic",
                                     "title", _ ("No Shortcut Matches"), NULL));
}

static void
on_search_changed (GwShortcutsWindow *self)
{
  const char *text = gtk_editable_get_text (self->shortcuts_search);
  GtkListBox *sections = self->shortcut_sections;
  g_autofree GwMatchText *query = gw_match_text_new (text, 0);

  if (*text != '\0')
    {
      gtk_list_box_unselect_all (sections);
      show_found (self, query);
    }
  else if (gtk_list_box_get_selected_row (sections) == NULL)
    gtk_list_box_select_row (sections, gtk_list_box_get_row_at_index (sections, 0));
}

void
gw_show_shortcuts (GwWindow *parent)
{
  GwShortcutsWindow *self = g_object_new (GW_TYPE_SHORTCUTS_WINDOW, "transient-for", parent, NULL);

  self->sections = gw_shortcut_sheet_list (gw_window_get_context (parent));
  for (guint i = 0; i < self->sections->len; i++)
    {
      const char *title = _ (((const GwShortcutSection *) self->sections->pdata[i])->title);
      g_autofree char *name = g_strdup_printf ("section:%u", i);
      GtkWidget *row =
          g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", name, "child",
                        g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                      -1);
      gtk_list_box_append (self->shortcut_sections, row);
    }
  on_search_changed (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
gw_shortcuts_window_finalize (GObject *object)
{
  g_ptr_array_unref (GW_SHORTCUTS_WINDOW (object)->sections);
  G_OBJECT_CLASS (gw_shortcuts_window_parent_class)->finalize (object);
}

static void
gw_shortcuts_window_class_init (GwShortcutsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_shortcuts_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-shortcuts-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GwShortcutsWindow, shortcuts_search);
  gtk_widget_class_bind_template_child (widget_class, GwShortcutsWindow, shortcut_sections);
  gtk_widget_class_bind_template_child (widget_class, GwShortcutsWindow, shortcut_lines);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_section_chosen);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_shortcuts_window_init (GwShortcutsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
