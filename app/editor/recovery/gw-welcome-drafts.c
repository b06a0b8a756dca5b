/* The welcome page's rows for the projects that have drafts left. */

#include <glib/gi18n-lib.h>

#include "editor/gw-application.h"
#include "editor/recovery/gw-recovery.h"
#include "editor/welcome/gw-places.h"
#include "kit/gw-dialogs.h"

#define PROJECT_KEY "gw-project"
#define LISTED_KEY "gw-listed"
#define MAX_ROWS 3

static GwWindow *
get_window (GtkWidget *row)
{
  return GW_WINDOW (gtk_widget_get_root (row));
}

/* A project that is not open yet offers its drafts by itself. */
static void
open_project (GtkWidget *row)
{
  g_autofree char *project = g_strdup (g_object_get_data (G_OBJECT (row), PROJECT_KEY));
  GwWindow *window = get_window (row);
  GwWindow *opened = gw_application_open_path (
      GW_APPLICATION (gtk_window_get_application (GTK_WINDOW (window))), project);

  if (opened != NULL && opened != window)
    gw_window_offer_drafts (opened);
}

static void
on_gone_answered (GtkWidget *row, const char *id, GtkWidget *extra)
{
  if (!g_str_equal (id, "folder"))
    return;
  g_mkdir_with_parents (g_object_get_data (G_OBJECT (row), PROJECT_KEY), 0777);
  open_project (row);
}

static void
on_activated (GtkWidget *row)
{
  const char *project = g_object_get_data (G_OBJECT (row), PROJECT_KEY);
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "folder", _ ("_Make the Folder Again"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *place = gw_abbreviate_path (project);

  if (g_file_test (project, G_FILE_TEST_IS_DIR))
    open_project (row);
  else
    gw_ask (row, _ ("The Project’s Folder Is Missing"), place, NULL, answers, on_gone_answered);
}

static GtkWidget *
make_row (const char *project)
{
  g_autofree char *name = g_filename_display_basename (project);
  g_autofree char *whole = g_filename_display_name (project);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *id = g_strconcat ("drafts:", name, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "name", id, "title", title, "title-lines", 1,
                                 "subtitle", _ ("Has unsaved work to recover"), "activatable", TRUE,
                                 "tooltip-text", whole, NULL);
  GtkWidget *sign = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (sign, "warning");
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), sign);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  g_object_set_data_full (G_OBJECT (row), PROJECT_KEY, g_strdup (project), g_free);
  g_signal_connect (row, "activated", G_CALLBACK (on_activated), NULL);
  return row;
}

gboolean
gw_list_left_drafts (GtkListBox *list)
{
  g_autofree char *folder = gw_get_drafts_folder ();
  g_autoptr (GPtrArray) drafts = gw_drafts_list (folder, NULL);
  const char *projects[MAX_ROWS + 1] = { NULL };
  guint n_projects = 0;
  GtkListBoxRow *row;

  for (guint i = drafts->len; i-- > 0 && n_projects < MAX_ROWS;)
    {
      const GwDraft *draft = drafts->pdata[i];

      if (draft->project != NULL && !g_strv_contains (projects, draft->project))
        projects[n_projects++] = draft->project;
    }

  g_autofree char *summary = g_strjoinv ("\n", (GStrv) projects);

  /* A row may have the focus, or be asking something. */
  if (g_strcmp0 (summary, g_object_get_data (G_OBJECT (list), LISTED_KEY)) == 0)
    return n_projects > 0;

  g_object_set_data_full (G_OBJECT (list), LISTED_KEY, g_steal_pointer (&summary), g_free);
  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < n_projects; i++)
    gtk_list_box_append (list, make_row (projects[i]));
  return n_projects > 0;
}
