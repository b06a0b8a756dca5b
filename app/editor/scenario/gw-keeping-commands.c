/* Making scenarios: an empty one, or one of the last run; and adding to the run's scenario. */

#include <glib/gi18n-lib.h>

#include "editor/gw-new-form.h"
#include "editor/gw-window-private.h"
#include "editor/scenario/gw-expectation-menus.h"
#include "editor/scenario/gw-kept-run.h"
#include "editor/scenario/gw-rehearsal.h"
#include "editor/scenario/gw-scenario-commands.h"
#include "editor/scenario/gw-test-results.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-menu-hooks.h"
#include "scenario/gw-scenario-edit.h"

#define NEW_SECONDS 10
#define EXPECTATION_KEY "gw-expectation"

typedef struct
{
  GwWindow *window;
  guint64 hash;
} Ending;

static GwPreview *
get_preview (GwWindow *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static GwKeptRun *
get_kept_run (GwWindow *self)
{
  return gw_workspace_get_kept_run (self->workspace);
}

/* NULL unless a run has started. A scenario could not give a game's answers. */
static GwRecording *
get_recording (GwWindow *self)
{
  GwRecording *recording = gw_preview_get_last_recording (get_preview (self));

  if (recording == NULL || gw_recording_get_playback (recording) != NULL)
    return NULL;
  return gw_recording_get_world (recording) != NULL ? recording : NULL;
}

/* New scenarios go where the others are. */
static GtkWidget *
make_form (GwWindow *self)
{
  g_auto (GStrv) others = gw_project_list_get_paths (self->project_list, GW_FILE_SCENARIO);
  g_autofree char *folder = others[0] != NULL ? g_path_get_dirname (others[0]) : NULL;

  return gw_new_form_new_file (self->workspace, folder, "test", GW_SCENARIO_SUFFIX);
}

/* A draft is edited outside the history, so that Undo cannot empty a new file. */
static GwDocument *
make_draft (GwWindow *self, GtkWidget *form)
{
  g_autofree char *path = gw_new_form_get_path (GW_NEW_FORM (form));

  return gw_document_parse_text (gw_window_get_context (self), path, GW_EMPTY_SCENARIO, NULL);
}

/* NULL after saying why not. */
static GwDocument *
adopt_draft (GwWindow *self, GwDocument *draft)
{
  g_autoptr (GBytes) bytes = gw_document_write (draft);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (GError) error = NULL;
  GwDocument *document =
      gw_context_create (gw_window_get_context (self), gw_document_get_path (draft), text, &error);

  if (document == NULL)
    gw_window_show_error (self, _ ("Cannot Create the File"), error);
  return document;
}

static char *
choose_level (GwWindow *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);
  g_auto (GStrv) levels = gw_project_list_get_paths (self->project_list, GW_FILE_LEVEL);

  for (guint i = 0; i < pages->len; i++)
    if (g_strv_contains ((const char *const *) levels, gw_panes_get_path (pages->pdata[i])))
      return g_strdup (gw_panes_get_path (pages->pdata[i]));
  return g_strdup (levels[0]);
}

static void
on_new_answered (GtkWidget *window, const char *id, GtkWidget *form)
{
  GwWindow *self = GW_WINDOW (window);

  if (!g_str_equal (id, "create"))
    return;

  g_autoptr (GwDocument) draft = make_draft (self, form);
  g_autofree char *level = choose_level (self);

  if (level != NULL)
    gw_scenario_set_level (draft, level);
  gw_scenario_set_seconds (draft, NEW_SECONDS);
  if (adopt_draft (self, draft) != NULL)
    gw_window_show_file (self, gw_document_get_path (draft));
}

static void
new_scenario (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "create", _ ("C_reate"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  gw_ask (data, _ ("New Scenario"), NULL, make_form (data), answers, on_new_answered);
}

/* Its input, and its length unless the scenario is longer. */
static void
write_run (GwDocument *document, GwRecording *recording)
{
  const GwWorld *world = gw_recording_get_world (recording);
  const GArray *input = gw_recording_get_input (recording);
  double seconds =
      gw_ticks_to_seconds (gw_recording_get_end (recording), gw_world_get_tick_rate (world));

  gw_scenario_set_seconds (
      document, MAX (seconds, gw_node_get_number (gw_document_get_root (document), "seconds", 0)));
  gw_scenario_clear_input (document);
  for (guint i = 0; i < input->len; i++)
    {
      const GwTimedInput *timed = &g_array_index (input, GwTimedInput, i);

      gw_scenario_add_input (document, world, timed->tick, &timed->input);
    }
}

static void
write_start (GwWindow *self, GwDocument *draft)
{
  const GwPlayStart *start = gw_preview_get_start (get_preview (self));
  GwDocument *origin = gw_kept_run_get_scenario (get_kept_run (self));
  g_autoptr (GwScenario) watched =
      gw_kept_run_is_watched (get_kept_run (self)) ? gw_scenario_read (origin, NULL) : NULL;

  gw_scenario_set_level (draft, gw_document_get_path (start->level));
  gw_scenario_set_seeds (draft, start->seed, 1);
  gw_scenario_set_place (draft, start->has_player ? &start->player : NULL);
  for (guint i = 0; watched != NULL && i < watched->values->len; i++)
    gw_node_add_copy (gw_document_get_root (draft), g_array_index (watched->values, GwCue, i).node,
                      NULL);
}

static void
note_hash (GwWorld *world, gboolean replayed, gpointer hash)
{
  *(guint64 *) hash = gw_world_hash (world);
}

static void
note_hash_after_input (GwWorld *world, const GwInput *input, gboolean replayed, gpointer hash)
{
  note_hash (world, replayed, hash);
}

static guint64
get_last_hash (GwRecording *recording)
{
  static const GwObserver visitor = { .after_tick = note_hash,
                                      .after_input = note_hash_after_input,
                                      .after_edit = note_hash };
  guint64 hash = gw_world_hash (gw_recording_get_world (recording));
  guint64 end = gw_recording_get_end (recording);

  if (gw_recording_is_past (recording))
    gw_recording_revisit (recording, end, end, &visitor, &hash);
  return hash;
}

static void
compare_endings (const GwRehearsal *rehearsal, gpointer data)
{
  const Ending *ending = data;
  g_autofree char *name = gw_scenario_name_from_path (gw_document_get_path (rehearsal->scenario));

  if (rehearsal->state != NULL && rehearsal->hash != ending->hash)
    gw_window_tell (
        ending->window,
        _ ("With your edits from the start, “%s” ends differently. Watch it to see how"), name);
}

/* NULL after saying why not. */
static GwDocument *
save_run (GwWindow *self, GtkWidget *form)
{
  GwRecording *recording = get_recording (self);
  g_autoptr (GwDocument) draft = make_draft (self, form);
  g_autoptr (GError) error = NULL;
  Ending ending = { self, get_last_hash (recording) };
  GwDocument *document;

  write_start (self, draft);
  write_run (draft, recording);
  document = adopt_draft (self, draft);
  if (document == NULL)
    return NULL;

  if (!gw_document_save (document, &error))
    gw_window_show_error (self, _ ("Cannot Save"), error);
  gw_kept_run_set_scenario (get_kept_run (self), document, gw_recording_get_input (recording));
  gw_kept_run_set_notice (get_kept_run (self), NULL, FALSE);
  gw_window_show_file (self, gw_document_get_path (document));
  gw_rehearse (self->workspace, document, gw_preview_get_start (get_preview (self))->seed, TRUE,
               compare_endings, g_memdup2 (&ending, sizeof ending), g_free);
  return document;
}

static void
add_expectation (GwWindow *self, const GwExpectation *expectation)
{
  GwDocument *document = gw_kept_run_get_scenario (get_kept_run (self));
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autofree char *name = gw_scenario_name_from_path (gw_document_get_path (document));

  gw_history_begin (history, _ ("Add Expectation"));
  gw_scenario_add_expectation (document, expectation);
  gw_history_commit (history);
  gw_window_tell (self, _ ("Added to “%s”"), name);
}

/* Its verdict shows at once, unless that would stop other tests. */
static void
check_kept_run (GwWindow *self)
{
  if (!gw_test_results_is_running (gw_workspace_get_test_results (self->workspace)))
    gw_window_run_scenario (self,
                            gw_document_get_path (gw_kept_run_get_scenario (get_kept_run (self))));
}

static void
on_save_answered (GtkWidget *window, const char *id, GtkWidget *form)
{
  GwWindow *self = GW_WINDOW (window);
  const GwExpectation *expectation = g_object_get_data (G_OBJECT (form), EXPECTATION_KEY);
  GwHistory *history = gw_workspace_get_history (self->workspace);

  if (g_str_equal (id, "update"))
    {
      GwDocument *document = gw_kept_run_get_scenario (get_kept_run (self));

      gw_history_begin (history, _ ("Add Expectation"));
      write_run (document, get_recording (self));
      add_expectation (self, expectation);
      gw_history_commit (history);
      gw_kept_run_set_scenario (get_kept_run (self), document,
                                gw_recording_get_input (get_recording (self)));
    }
  else if (!g_str_equal (id, "create") || save_run (self, form) == NULL || expectation == NULL)
    return;
  else
    add_expectation (self, expectation);
  check_kept_run (self);
}

static char *
explain_saving (GwWindow *self, const GwExpectation *expectation)
{
  GwDocument *kept = gw_kept_run_get_scenario (get_kept_run (self));
  GString *text = g_string_new (NULL);

  if (expectation != NULL && kept != NULL)
    {
      g_autofree char *name = gw_scenario_name_from_path (gw_document_get_path (kept));

      g_string_printf (text,
                       _ ("This run has had other input than “%s”. Give that scenario the new "
                          "input, or save another."),
                       name);
    }
  else if (expectation != NULL)
    g_string_assign (text, _ ("Expectations belong to a scenario, so save this run as one first."));
  else
    g_string_assign (text, _ ("It keeps this run’s level, start, input and length as a test."));

  if (gw_recording_get_n_edits (get_recording (self)) > 0)
    g_string_append_printf (text, "\n\n%s",
                            _ ("You edited during this run. A scenario plays the files as they "
                               "are now, from the start."));
  return g_string_free (text, FALSE);
}

/* `expectation` may be NULL. Its texts are interned. */
static void
ask_to_save (GwWindow *self, const GwExpectation *expectation)
{
  const GwAnswer cancel = { "cancel", _ ("_Cancel") };
  const GwAnswer save = { "create", _ ("_Save"), ADW_RESPONSE_SUGGESTED };
  const GwAnswer plain[] = { cancel, save, { NULL } };
  const GwAnswer with_update[] = { cancel, { "update", _ ("_Update Its Input") }, save, { NULL } };
  gboolean can_update =
      expectation != NULL && gw_kept_run_get_scenario (get_kept_run (self)) != NULL;
  g_autofree char *body = explain_saving (self, expectation);
  GtkWidget *form = make_form (self);

  if (gw_workspace_get_world (self->workspace) != NULL)
    gw_preview_set_playing (get_preview (self), FALSE);
  g_object_set_data_full (G_OBJECT (form), EXPECTATION_KEY,
                          g_memdup2 (expectation, sizeof *expectation), g_free);
  gw_ask (GTK_WIDGET (self), _ ("Save as Scenario"), body, form, can_update ? with_update : plain,
          on_save_answered);
}

static void
save_scenario (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (gw_window_finish_editing (data))
    ask_to_save (data, NULL);
}

static void
expect (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwContext *context = gw_window_get_context (self);
  guint64 tick;
  GwExpectation expectation = gw_expectation_from_target (parameter, &tick);

  if (get_recording (self) == NULL || !gw_window_finish_editing (self))
    return;

  expectation.subject = gw_context_intern (context, expectation.subject);
  expectation.text = gw_context_intern (context, expectation.text);
  if (gw_kept_run_get_scenario (get_kept_run (self)) == NULL ||
      !gw_kept_run_has_same_input (get_kept_run (self), tick))
    {
      ask_to_save (self, &expectation);
      return;
    }
  add_expectation (self, &expectation);
  check_kept_run (self);
}

static void
update_actions (GwWindow *self)
{
  gw_window_enable_action (self, "save-scenario", get_recording (self) != NULL);
}

static void
on_unloading (GwWindow *self)
{
  gw_window_enable_action (self, "save-scenario", FALSE);
}

void
gw_window_init_keeping (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "expect", expect, GW_EXPECT_TARGET },
    { "new-scenario", new_scenario },
    { "save-scenario", save_scenario },
  };
  GwMenuHooks *hooks = gw_workspace_get_menu_hooks (self->workspace);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->workspace, "preview-changed", G_CALLBACK (update_actions), self);
  g_signal_connect_object (get_preview (self), "unloading", G_CALLBACK (on_unloading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (hooks, "node-menu", G_CALLBACK (gw_offer_node_expectations),
                            self->workspace);
  g_signal_connect_swapped (hooks, "value-menu", G_CALLBACK (gw_offer_value_expectations),
                            self->workspace);
  update_actions (self);
}
