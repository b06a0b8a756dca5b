#include "editor/welcome/gw-welcome-page.h"

#include <glib/gi18n-lib.h>

#include "editor/recovery/gw-recovery.h"
#include "editor/welcome/gw-gallery.h"
#include "editor/welcome/gw-places.h"
#include "editor/welcome/gw-user-state.h"

#define FOLDER_KEY "gw-folder"

struct _GwWelcomePage
{
  GtkBox parent_instance;

  char *listed; /* a summary of the rows, to tell whether they are still right */

  GtkWidget *new_project_button;
  GtkListBox *draft_list;
  GtkWidget *recent_scroller;
  GtkListBox *recent_list;
  GtkBox *gallery_box;
};

G_DEFINE_FINAL_TYPE (GwWelcomePage, gw_welcome_page, GTK_TYPE_BOX)

GtkWidget *
gw_welcome_page_new (void)
{
  return g_object_new (GW_TYPE_WELCOME_PAGE, "name", "welcome_page", NULL);
}

static gboolean
is_gone (const char *folder)
{
  return !g_file_test (folder, G_FILE_TEST_IS_DIR);
}

static void
open_recent (GtkListBox *list, GObject *row)
{
  gtk_widget_activate_action (GTK_WIDGET (list), "win.open-path", "^ay",
                              g_object_get_data (row, FOLDER_KEY));
}

static void
forget_recent (GtkWidget *row)
{
  GwWelcomePage *self = GW_WELCOME_PAGE (gtk_widget_get_ancestor (row, GW_TYPE_WELCOME_PAGE));
  int index = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
  GtkListBoxRow *next;

  gw_recents_remove (g_object_get_data (G_OBJECT (row), FOLDER_KEY));
  gw_welcome_page_refresh (self);
  next = gtk_list_box_get_row_at_index (self->recent_list, index);
  gtk_widget_grab_focus (next != NULL ? GTK_WIDGET (next) : self->new_project_button);
}

static GtkWidget *
make_line (const char *text, PangoEllipsizeMode mode)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", mode,
                       "max-width-chars", 1, "hexpand", TRUE, NULL);
}

/* One that is gone stays listed, since its disk may only be unplugged. */
static GtkWidget *
make_row (const char *folder)
{
  g_autofree char *name = g_filename_display_basename (folder);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *place = gw_abbreviate_path (parent);
  g_autofree char *whole = g_filename_display_name (folder);
  g_autofree char *id = g_strconcat ("recent:", name, NULL);
  g_autofree char *forget_label = g_strdup_printf (_ ("Remove “%s” from the List"), name);
  gboolean gone = is_gone (folder);
  GtkWidget *title = make_line (name, PANGO_ELLIPSIZE_END);
  GtkWidget *note = make_line (gone ? _ ("Moved or deleted") : place, PANGO_ELLIPSIZE_START);
  GtkWidget *forget = g_object_new (GTK_TYPE_BUTTON, "name", "forget", "icon-name",
                                    "window-close-symbolic", "has-frame", FALSE, "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text", forget_label, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", id, "child", grid, "tooltip-text", whole, NULL);

  if (gone)
    gtk_widget_add_css_class (title, "dim-label");
  gtk_widget_add_css_class (note, "caption");
  gtk_widget_add_css_class (note, "dim-label");
  gtk_widget_add_css_class (forget, "circular");
  gtk_grid_attach (grid, title, 0, 0, 1, 1);
  gtk_grid_attach (grid, note, 0, 1, 1, 1);
  gtk_grid_attach (grid, forget, 1, 0, 1, 2);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (GTK_LABEL (note)), -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (forget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  forget_label, -1);
  g_object_set_data_full (G_OBJECT (row), FOLDER_KEY, g_strdup (folder), g_free);
  g_signal_connect_swapped (forget, "clicked", G_CALLBACK (forget_recent), row);
  return row;
}

void
gw_welcome_page_refresh (GwWelcomePage *self)
{
  g_auto (GStrv) folders = gw_recents_list ();
  g_autoptr (GString) summary = g_string_new (NULL);
  GtkListBoxRow *row;

  gtk_widget_set_visible (GTK_WIDGET (self->draft_list), gw_list_left_drafts (self->draft_list));
  for (char **folder = folders; *folder != NULL; folder++)
    g_string_append_printf (summary, "%d%s\n", is_gone (*folder), *folder);
  if (g_strcmp0 (summary->str, self->listed) == 0)
    return;

  g_free (self->listed);
  self->listed = g_strdup (summary->str);
  while ((row = gtk_list_box_get_row_at_index (self->recent_list, 0)) != NULL)
    gtk_list_box_remove (self->recent_list, GTK_WIDGET (row));
  for (char **folder = folders; *folder != NULL; folder++)
    gtk_list_box_append (self->recent_list, make_row (*folder));
  gtk_widget_set_can_focus (self->recent_scroller, *folders != NULL);
}

static gboolean
gw_welcome_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GW_WELCOME_PAGE (widget)->new_project_button);
}

static void
gw_welcome_page_finalize (GObject *object)
{
  g_free (GW_WELCOME_PAGE (object)->listed);

  G_OBJECT_CLASS (gw_welcome_page_parent_class)->finalize (object);
}

static void
gw_welcome_page_class_init (GwWelcomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_welcome_page_finalize;
  widget_class->grab_focus = gw_welcome_page_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "welcomepage");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-welcome-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwWelcomePage, new_project_button);
  gtk_widget_class_bind_template_child (widget_class, GwWelcomePage, draft_list);
  gtk_widget_class_bind_template_child (widget_class, GwWelcomePage, recent_scroller);
  gtk_widget_class_bind_template_child (widget_class, GwWelcomePage, recent_list);
  gtk_widget_class_bind_template_child (widget_class, GwWelcomePage, gallery_box);
}

static void
gw_welcome_page_init (GwWelcomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->gallery_box, gw_gallery_new ());
  g_signal_connect (self->recent_list, "row-activated", G_CALLBACK (open_recent), NULL);
  gw_welcome_page_refresh (self);
}
