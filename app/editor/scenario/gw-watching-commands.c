/* Playing a scenario in its level: from the start, or up to a failure. */

#include <glib/gi18n-lib.h>

#include "editor/gw-window-private.h"
#include "editor/scenario/gw-kept-run.h"
#include "editor/scenario/gw-rehearsal.h"
#include "editor/scenario/gw-scenario-commands.h"
#include "editor/scenario/gw-test-results.h"
#include "kit/gw-variation.h"

#define ARRIVAL_KEY "gw-failure-arrival"
#define VARIATION_KEY "gw-watched-variation"

typedef struct
{
  GwWindow *window;
  char *failure; /* NULL to play from the start */
  guint64 tick;
  GwObjectId object;
  GwVariation *variation; /* a reference, or NULL */
} Wish;

static void
wish_free (gpointer wish)
{
  g_free (((Wish *) wish)->failure);
  g_clear_object (&((Wish *) wish)->variation);
  g_free (wish);
}

static GwPreview *
get_preview (GwWindow *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static void
tell_why_not (GwWindow *self, const GwProblems *problems)
{
  g_autoptr (GError) error = NULL;

  if (!gw_problems_propagate (problems, &error))
    gw_window_tell (self, _ ("Cannot play: %s"), error->message);
}

static GwPage *
find_played_page (GwWindow *self)
{
  return gw_panes_find (self->panes,
                        gw_document_get_path (gw_preview_get_start (get_preview (self))->level));
}

/* The object may have been spawned on the way. */
static void
on_preview_moved (GwWindow *self)
{
  const Wish *arrival = g_object_get_data (G_OBJECT (self), ARRIVAL_KEY);
  GwWorld *world = gw_workspace_get_world (self->workspace);

  if (arrival == NULL || world == NULL || gw_world_get_ticks (world) < arrival->tick)
    return;

  GwObjectId object = arrival->object;

  g_object_set_data (G_OBJECT (self), ARRIVAL_KEY, NULL);
  if (gw_world_get_agent (world, object) != NULL)
    gw_preview_watch (get_preview (self), object);
  g_hash_table_remove_all (self->closed_paths);
  gw_window_show_watched (self, find_played_page (self));
}

static void
forget_arrival (GwWindow *self)
{
  g_object_set_data (G_OBJECT (self), ARRIVAL_KEY, NULL);
}

static gboolean
load (GwWindow *self, const GwRehearsal *rehearsal, GwVariation *variation)
{
  gboolean is_loaded;
  g_autoptr (GwScenario) scenario = gw_scenario_read (rehearsal->scenario, NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwPlayStart start = { NULL,
                        scenario->has_place,
                        scenario->place,
                        gw_workspace_get_last_watched (self->workspace),
                        rehearsal->seed,
                        rehearsal->state,
                        rehearsal->input };

  if (scenario->level_path == NULL)
    return FALSE;

  gw_window_show_file (self, scenario->level_path);
  start.level = gw_page_get_document (gw_panes_find (self->panes, scenario->level_path));
  if (start.level == NULL || !gw_variation_begin (variation))
    return FALSE;

  is_loaded = gw_preview_load (get_preview (self), &start, problems);
  gw_variation_end (variation, is_loaded ? gw_preview_get_stage (get_preview (self)) : NULL);
  if (is_loaded)
    g_object_set_data_full (G_OBJECT (self), VARIATION_KEY,
                            variation != NULL ? g_object_ref (variation) : NULL, g_object_unref);
  else
    tell_why_not (self, problems);
  return is_loaded;
}

static void
on_rehearsed (const GwRehearsal *rehearsal, gpointer data)
{
  const Wish *wish = data;
  GwWindow *self = wish->window;
  GwKeptRun *kept = gw_workspace_get_kept_run (self->workspace);
  g_autofree char *name = gw_scenario_name_from_path (gw_document_get_path (rehearsal->scenario));
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, rehearsal->seed);
  g_autofree char *notice =
      wish->variation != NULL
          ? g_strdup_printf (_ ("%s, in scenario “%s”, seed %s"),
                             gw_variation_get_title (wish->variation), name, seed)
          : g_strdup_printf (_ ("Scenario “%s”, seed %s"), name, seed);

  gw_window_dismiss_toast (self);
  tell_why_not (self, rehearsal->problems);
  if (rehearsal->state == NULL || !gw_window_finish_editing (self) ||
      !load (self, rehearsal, wish->variation))
    return;

  gw_kept_run_set_scenario (kept, rehearsal->scenario, rehearsal->input);
  gw_kept_run_set_watched (kept, rehearsal->length);
  gw_kept_run_set_notice (kept, wish->failure != NULL ? wish->failure : notice,
                          wish->failure != NULL);
  gw_bottom_panel_show (self->bottom_panel, "timeline");
  if (wish->failure == NULL)
    {
      /* The page that offers a variation stays beside the level. */
      if (wish->variation == NULL)
        gw_window_show_watched (self, find_played_page (self));
      gw_preview_set_playing (get_preview (self), TRUE);
      return;
    }

  g_object_set_data_full (G_OBJECT (self), ARRIVAL_KEY,
                          g_memdup2 (&(Wish){ self, NULL, wish->tick, wish->object }, sizeof *wish),
                          g_free);
  gw_preview_run_to (get_preview (self), wish->tick);
  on_preview_moved (self);
}

/* NULL stands for its first seed. It takes over the wish's text and variation. */
static void
watch (GwWindow *self, const char *path, const guint64 *seed, Wish wish)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_open (gw_window_get_context (self), path, &error);
  gboolean is_ready = gw_window_finish_editing (self);
  g_autoptr (GwScenario) scenario = document != NULL ? gw_scenario_read (document, NULL) : NULL;

  if (scenario != NULL && is_ready && gw_variation_begin (wish.variation))
    {
      gw_rehearse (self->workspace, document, seed != NULL ? *seed : scenario->seed, FALSE,
                   on_rehearsed, g_memdup2 (&wish, sizeof wish), wish_free);
      gw_variation_end (wish.variation, NULL);
      return;
    }
  if (error != NULL)
    gw_window_tell (self, _ ("Cannot play: %s"), error->message);
  g_free (wish.failure);
  g_clear_object (&wish.variation);
}

static void
watch_scenario (GSimpleAction *action, GVariant *path, gpointer data)
{
  watch (data, g_variant_get_bytestring (path), NULL, (Wish){ data });
}

static void
watch_varied (GwWindow *self, const char *path, guint64 seed, GwVariation *variation)
{
  watch (self, path, &seed,
         (Wish){ self, .variation = variation != NULL ? g_object_ref (variation) : NULL });
}

static void
watch_variation (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  const char *path;
  guint64 seed;

  g_variant_get (parameter, "(^&ayt)", &path, &seed);
  watch_varied (self, path, seed, gw_workspace_get_variation (self->workspace));
}

static void
open_failure (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  Wish wish = { self };
  const char *path, *message;
  gboolean is_stale;
  guint64 seed;

  g_variant_get (parameter, "(^&ayttu&s)", &path, &seed, &wish.tick, &wish.object, &message);
  gw_test_results_find (gw_workspace_get_test_results (self->workspace), path, &is_stale);
  wish.failure = g_strjoin (
      "\n", message, is_stale ? _ ("That was before your last edits, which this run has.") : NULL,
      NULL);
  watch (self, path, &seed, wish);
}

gboolean
gw_window_restart_scenario (GwWindow *self)
{
  GwKeptRun *kept = gw_workspace_get_kept_run (self->workspace);

  if (!gw_kept_run_is_watched (kept))
    return FALSE;
  watch_varied (self, gw_document_get_path (gw_kept_run_get_scenario (kept)),
                gw_preview_get_start (get_preview (self))->seed,
                g_object_get_data (G_OBJECT (self), VARIATION_KEY));
  return TRUE;
}

void
gw_window_init_watching (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "open-failure", open_failure, GW_FAILURE_TARGET },
    { "watch-scenario", watch_scenario, "ay" },
    { "watch-variation", watch_variation, "(ayt)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->workspace, "ticked", G_CALLBACK (on_preview_moved), self);
  g_signal_connect_object (get_preview (self), "unloading", G_CALLBACK (forget_arrival), self,
                           G_CONNECT_SWAPPED);
}
