#include "editor/examples/gw-examples-commands.h"

#include <glib/gi18n-lib.h>

#include "editor/examples/gw-drill-dialog.h"
#include "editor/examples/gw-examples-panel.h"
#include "editor/examples/gw-examples-table.h"
#include "editor/gw-window-private.h"

#define TAKE_KEY "gw-examples-take"
#define TAB "examples"

/* The recording in hand, or else the last. */
typedef struct
{
  GwExamplesPanel *panel;  /* NULL before the first */
  GwDocument *asked_level; /* that the dialog is about */
  GwDocument *level;
  GwDrill *drill;
  char *path;
  GwExamples *examples; /* NULL unless it is recording */
  gboolean is_starting;
} Take;

static Take *
get_take (GwWindow *self)
{
  return g_object_get_data (G_OBJECT (self->workspace), TAKE_KEY);
}

static GwPreview *
get_preview (GwWindow *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static void
show_progress (GwWindow *self)
{
  const Take *take = get_take (self);
  g_autofree char *name = NULL;
  g_autofree char *summary = NULL;
  guint n_rows;

  if (take->examples == NULL)
    return;

  name = g_filename_display_basename (take->path);
  n_rows = gw_examples_get_n_rows (take->examples);
  if (n_rows == 0 && take->drill->keys->len > 0)
    summary = g_strdup (_ ("Press one of these keys to begin"));
  else if (n_rows == GW_EXAMPLES_MAX_ROWS)
    summary = g_strdup_printf (_ ("One recording holds no more than %u rows"), n_rows);
  else
    summary = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u row for %s", "%u rows for %s", n_rows), n_rows, name);
  gw_examples_panel_show (take->panel, gw_window_get_context (self), take->examples, summary, TRUE);
}

/* The table may have been edited or damaged since the recording began. Then the rows get a new one,
 * which becomes the take's. Returns what was done, for the user. */
static char *
store_rows (Take *take, GwContext *context, const GwExamples *examples, GError **error)
{
  guint n_rows = gw_examples_get_n_rows (examples);
  g_autofree char *name = g_filename_display_basename (take->path);
  g_autofree char *spare = NULL;
  g_autofree char *spare_name = NULL;

  if (gw_examples_table_add (context, take->path, examples, NULL))
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Added %u row to %s", "Added %u rows to %s", n_rows), n_rows,
        name);

  spare = gw_examples_table_find_spare (context, take->path);
  if (!gw_examples_table_add (context, spare, examples, error))
    return NULL;

  spare_name = g_filename_display_basename (spare);
  g_free (take->path);
  take->path = g_steal_pointer (&spare);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Put %u row in %s, as it does not fit %s",
                                       "Put %u rows in %s, as they do not fit %s", n_rows),
                          n_rows, spare_name, name);
}

static void
keep_rows (GwWindow *self, const GwExamples *examples)
{
  Take *take = get_take (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;

  if (gw_examples_get_n_rows (examples) == 0)
    {
      gw_window_tell (self, _ ("No examples were recorded"));
      return;
    }

  summary = store_rows (take, gw_window_get_context (self), examples, &error);
  if (summary == NULL)
    {
      gw_window_show_error (self, _ ("Cannot Add the Rows"), error);
      return;
    }

  gw_examples_panel_show (take->panel, gw_window_get_context (self), examples, summary, FALSE);
  gw_window_tell (self, "%s", summary);
}

static void
end_take (GwWindow *self, gboolean keeps)
{
  Take *take = get_take (self);
  g_autoptr (GwExamples) examples = g_steal_pointer (&take->examples);

  if (examples == NULL)
    return;

  gw_examples_follow (examples, NULL);
  gw_examples_panel_clear (take->panel);
  if (keeps)
    keep_rows (self, examples);
}

static void
on_preview_changed (GwWindow *self)
{
  if (!get_take (self)->is_starting && gw_workspace_get_world (self->workspace) == NULL)
    end_take (self, TRUE);
}

/* So that the question about unsaved work covers the rows. */
static gboolean
on_close_request (GwWindow *self)
{
  if (get_take (self)->examples != NULL)
    gw_preview_stop (get_preview (self));
  return GDK_EVENT_PROPAGATE;
}

static void
on_loading (GwWindow *self, GwRecording *recording)
{
  if (get_take (self)->is_starting)
    gw_examples_follow (get_take (self)->examples, recording);
}

static void
on_unloading (Take *take)
{
  if (take->examples != NULL)
    gw_examples_follow (take->examples, NULL);
}

/* The player starts where it did in the level's last run. */
static gboolean
load_level (GwWindow *self, GwDocument *level, const GwNode *object)
{
  const GwPlayStart *last = gw_preview_get_start (get_preview (self));
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GError) error = NULL;
  GwPlayStart start = { level, .watched = object };

  if (last != NULL && last->level == level)
    {
      start.has_player = last->has_player;
      start.player = last->player;
    }
  if (gw_preview_load (get_preview (self), &start, problems))
    return TRUE;

  gw_problems_propagate (problems, &error);
  gw_window_show_error (self, _ ("Cannot Record"), error);
  return FALSE;
}

/* The row of tabs has little room, so this one joins it only when it is first needed. */
static void
add_tab (GwWindow *self)
{
  GwExamplesPanel *panel = get_take (self)->panel = gw_examples_panel_new ();
  GwBottomTab tab = { TAB, C_ ("rows to learn from", "Examples"), GTK_WIDGET (panel),
                      gw_examples_panel_get_toolbar (panel) };

  gw_bottom_panel_add (self->bottom_panel, &tab);
}

static void
on_accepted (GwWindow *self, GwDrill *drill, const char *path, GwNode *object)
{
  Take *take = get_take (self);
  gboolean is_loaded;

  if (take->panel == NULL)
    add_tab (self);
  gw_window_dismiss_toast (self);
  g_clear_pointer (&take->drill, gw_drill_unref);
  g_free (take->path);
  take->level = take->asked_level;
  take->drill = gw_drill_ref (drill);
  take->path = g_strdup (path);
  take->examples = gw_examples_new (drill);
  gw_examples_panel_clear (take->panel);
  gw_window_show_file (self, gw_document_get_path (take->level));

  take->is_starting = TRUE;
  is_loaded = load_level (self, take->level, object);
  take->is_starting = FALSE;
  if (!is_loaded)
    {
      end_take (self, FALSE);
      return;
    }

  gw_bottom_panel_show (self->bottom_panel, TAB);
  gw_window_focus_page (self, gw_panes_find (self->panes, gw_document_get_path (take->level)));
  gw_preview_set_playing (get_preview (self), TRUE);
  show_progress (self);
}

static GwDocument *
find_level (GwWindow *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);

  for (guint i = 0; i < pages->len; i++)
    {
      GwDocument *document = gw_page_get_document (pages->pdata[i]);

      if (document != NULL && gw_document_classify (document) == GW_FILE_LEVEL)
        return document;
    }
  return NULL;
}

static void
record_examples (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  Take *take = get_take (self);
  g_auto (GStrv) tables = NULL;
  g_autoptr (GError) error = NULL;
  GwDrillDialog *dialog;

  if (!gw_window_finish_editing (self))
    return;
  take->asked_level = find_level (self);
  if (take->asked_level == NULL)
    {
      gw_window_tell (self, _ ("Open a level to record in"));
      return;
    }

  gw_preview_stop (get_preview (self));
  tables = gw_project_list_get_paths (self->project_list, GW_FILE_TABLE);
  dialog = gw_drill_dialog_new (self->workspace, take->asked_level, (const char *const *) tables,
                                &error);
  if (dialog == NULL)
    {
      gw_window_show_error (self, _ ("Cannot Record"), error);
      return;
    }

  if (take->level == take->asked_level)
    gw_drill_dialog_recall (dialog, take->drill, take->path);
  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_accepted), self, G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
discard_examples (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  end_take (data, FALSE);
  gw_preview_stop (get_preview (data));
}

static void
show_examples (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (get_take (data)->path != NULL)
    gw_window_show_file (data, get_take (data)->path);
}

static void
take_free (gpointer data)
{
  Take *take = data;

  g_clear_pointer (&take->examples, gw_examples_free);
  g_clear_pointer (&take->drill, gw_drill_unref);
  g_free (take->path);
  g_free (take);
}

void
gw_window_init_examples (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "discard-examples", discard_examples },
    { "record-examples", record_examples },
    { "show-examples", show_examples },
  };
  Take *take = g_new0 (Take, 1);

  g_object_set_data_full (G_OBJECT (window->workspace), TAKE_KEY, take, take_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);

  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect_swapped (window->workspace, "preview-changed", G_CALLBACK (on_preview_changed),
                            window);
  g_signal_connect_swapped (window->workspace, "ticked", G_CALLBACK (show_progress), window);
  g_signal_connect_object (get_preview (window), "loading", G_CALLBACK (on_loading), window,
                           G_CONNECT_SWAPPED);
  /* The recording may outlast the window, but not the workspace, which holds the take. */
  g_signal_connect_swapped (get_preview (window), "unloading", G_CALLBACK (on_unloading), take);
}
