#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "gw-evolve-names.h"
#include "gw-evolve-page-private.h"
#include "gw-evolve-wording.h"
#include "kit/forms/gw-field.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "kit/gw-project-files.h"

static GwDocument *
get_document (GwEvolvePage *self)
{
  return gw_page_get_document (GW_PAGE (self));
}

/* `cause` may be NULL, for no problem. */
static void
show_in (GwEvolvePage *self, GtkWidget *label, const char *what, const char *cause)
{
  GwContext *context = gw_document_get_context (get_document (self));
  g_autofree char *shorter = cause != NULL ? gw_shorten_paths (context, cause) : NULL;
  g_autofree char *text = cause != NULL ? g_strdup_printf (_ ("%s: %s"), what, shorter) : NULL;

  gw_problem_label_set (
      label, label == self->evolve_unfit ? GW_SEVERITY_WARNING : GW_SEVERITY_ERROR, text);
}

static void
show_problem (GwEvolvePage *self, const char *what, const char *cause)
{
  self->revision = gw_document_get_revision (get_document (self));
  show_in (self, self->evolve_problem, what, cause);
}

static void
show_unfit (GwEvolvePage *self)
{
  const char *cause = NULL;
  guint count = (guint) gw_evolve_run_count_unfit (self->run, &cause);
  g_autofree char *what = g_strdup_printf (
      ngettext ("%u individual was unfit", "%u individuals were unfit", count), count);

  show_in (self, self->evolve_unfit, what, cause);
}

static char *
word_state (GwEvolveRun *run)
{
  const GArray *history = gw_evolve_run_get_history (run);
  guint n_in_hand = gw_evolve_run_count_in_hand (run);
  g_autofree char *best = NULL;
  g_autofree char *tried = NULL;

  if (gw_evolve_run_is_stopping (run))
    return g_strdup (_ ("Stopping…"));
  if (history->len == 0 && gw_evolve_run_is_running (run))
    return g_strdup_printf (_ ("Trying the first generation · %u of %u"), n_in_hand,
                            gw_evolve_run_get_evolution (run)->settings.population);
  if (history->len == 0)
    return g_strdup (_ ("Stopped before the first generation"));

  best = gw_evolve_word_value (gw_evolve_run_get_best (run)->fitness);
  tried = g_strdup_printf (
      "%" G_GUINT64_FORMAT,
      g_array_index (history, GwGenerationStats, history->len - 1).evaluations + n_in_hand);
  if (gw_evolve_run_is_running (run))
    return g_strdup_printf (_ ("Generation %u · best %s · %s tried"), history->len, best, tried);
  return g_strdup_printf (gw_evolve_run_is_finished (run)
                              ? _ ("Finished at generation %u · best %s · %s tried")
                              : _ ("Stopped at generation %u · best %s · %s tried"),
                          history->len, best, tried);
}

static void
set_offered (GwEvolvePage *self, GtkWidget *button, gboolean is_offered)
{
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), is_offered);
  gtk_widget_set_visible (button, is_offered);
}

static gboolean
has_last_run (GwEvolvePage *self)
{
  g_autofree char *path = gw_evolve_get_last_run_path (get_document (self));

  return gw_file_check_readable (path, NULL);
}

void
gw_evolve_page_show_run (GwEvolvePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GwEvolveRun *run = self->run;
  /* Continue is there from the moment of Cancel, though the threads take a while to end. */
  gboolean is_stopping = run != NULL && gw_evolve_run_is_stopping (run);
  gboolean is_running = run != NULL && gw_evolve_run_is_running (run) && !is_stopping;
  gboolean is_idle = !is_running && self->restoring == NULL;
  gboolean has_result = run != NULL && is_idle && gw_evolve_run_get_best (run) != NULL;
  gboolean had_focus = gtk_widget_is_focus (self->start_button) ||
                       gtk_widget_is_focus (self->continue_button) ||
                       gtk_widget_is_focus (self->cancel_button);
  gboolean was_running = gtk_widget_get_visible (self->cancel_button);
  g_autofree char *state = run != NULL ? word_state (run) : NULL;

  set_offered (self, self->start_button, is_idle);
  set_offered (self, self->cancel_button, is_running);
  set_offered (self, self->continue_button,
               has_result && (!gw_evolve_run_is_finished (run) || gw_evolve_run_is_stale (run)));
  gtk_widget_action_set_enabled (widget, "evolve.start", is_idle && !is_stopping);
  gtk_widget_action_set_enabled (widget, "evolve.save-checkpoint", has_result && !is_stopping);
  gtk_widget_action_set_enabled (widget, "evolve.open-checkpoint", is_idle && !is_stopping);
  gtk_widget_action_set_enabled (widget, "evolve.open-last-run",
                                 run == NULL && is_idle && has_last_run (self));
  /* Never on Evolve, where a key meant for Cancel would throw the run away. */
  if (had_focus && is_running != was_running)
    gtk_widget_grab_focus (is_running ? self->cancel_button : widget);

  gtk_widget_set_opacity (GTK_WIDGET (self->evolve_progress), is_running);
  gtk_progress_bar_set_fraction (self->evolve_progress,
                                 is_running ? gw_evolve_run_get_progress (run) : 0);
  gtk_label_set_text (self->evolve_state,
                      self->restoring != NULL ? _ ("Restoring the run…") : state);
  gtk_widget_set_visible (GTK_WIDGET (self->evolve_state), run != NULL || self->restoring != NULL);
  if (run != NULL)
    show_unfit (self);
  if (was_running && !is_running)
    show_problem (self, _ ("The evolution broke off"), gw_evolve_run_get_failure (run));
  else if (self->revision != gw_document_get_revision (get_document (self)))
    show_problem (self, NULL, NULL);
}

static void
adopt (GwEvolvePage *self, GwEvolveRun *run)
{
  if (self->run != NULL)
    g_signal_handlers_disconnect_by_data (self->run, self);
  g_set_object (&self->run, run);
  g_signal_connect_swapped (run, "changed", G_CALLBACK (gw_evolve_page_show_run), self);
  gw_evolve_results_set_run (self->results, run);
  gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->results));
  show_problem (self, NULL, NULL);
  gw_evolve_page_show_run (self);
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwEvolveRun) run = NULL;

  gw_field_finish_focused (widget);
  run = gw_evolve_run_new (get_document (self), &error);
  if (run == NULL)
    {
      show_problem (self, _ ("Cannot evolve"), error->message);
      return;
    }
  adopt (self, run);
  gw_evolve_run_start (run);
}

static void
refuse_checkpoint (GwEvolvePage *self, const GError *error)
{
  show_problem (self, self->is_continuing ? _ ("Cannot continue") : _ ("Cannot open the run"),
                error->message);
}

static void
on_restored (GObject *source, GAsyncResult *result, gpointer page)
{
  GwEvolveRun *run = GW_EVOLVE_RUN (source);
  g_autoptr (GwEvolvePage) self = page;
  g_autoptr (GError) error = NULL;
  gboolean is_restored = gw_evolve_run_restore_finish (run, result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->restoring);
  if (is_restored)
    adopt (self, run);
  else
    refuse_checkpoint (self, error);
  if (is_restored && self->is_continuing)
    gw_evolve_run_start (run);
  gw_evolve_page_show_run (self);
}

/* The present run stays, if the checkpoint does not suit the evolution as that now is. */
static void
restore (GwEvolvePage *self, GBytes *checkpoint)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwEvolveRun) run = gw_evolve_run_new (get_document (self), &error);

  if (run == NULL)
    {
      refuse_checkpoint (self, error);
      return;
    }
  self->restoring = g_cancellable_new ();
  gw_evolve_run_restore_async (run, checkpoint, self->restoring, on_restored, g_object_ref (self));
  gw_evolve_page_show_run (self);
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (widget);

  gw_field_finish_focused (widget);
  gw_evolve_run_settle (self->run);
  /* An edit, such as a higher limit, takes a new run. */
  if (gw_evolve_run_is_stale (self->run))
    {
      g_autoptr (GBytes) checkpoint = gw_evolve_run_save (self->run);

      self->is_continuing = TRUE;
      restore (self, checkpoint);
      return;
    }
  show_problem (self, NULL, NULL);
  gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->results));
  gw_evolve_run_start (self->run);
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (widget);

  gw_evolve_run_cancel (self->run);
  gw_evolve_page_show_run (self);
}

static gboolean
is_busy (GwEvolvePage *self)
{
  return self->restoring != NULL || (self->run != NULL && gw_evolve_run_is_running (self->run));
}

static void
open_file (GtkWidget *widget, const char *path)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) checkpoint = NULL;

  if (is_busy (self))
    return;
  self->is_continuing = FALSE;
  checkpoint = gw_file_read (path, &error);
  if (checkpoint != NULL)
    restore (self, checkpoint);
  else
    refuse_checkpoint (self, error);
}

static void
save_file (GtkWidget *widget, const char *path)
{
  GwEvolvePage *self = GW_EVOLVE_PAGE (widget);
  g_autoptr (GError) error = NULL;

  if (is_busy (self))
    return;
  gw_evolve_run_save_file (self->run, path, &error);
  show_problem (self, _ ("Cannot save the checkpoint"), error != NULL ? error->message : NULL);
}

static void
open_checkpoint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *folder =
      g_path_get_dirname (gw_document_get_path (get_document (GW_EVOLVE_PAGE (widget))));

  gw_choose_file (widget, GW_CHOOSE_OPEN, _ ("Open Checkpoint"), folder, NULL, open_file);
}

static void
save_checkpoint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *evolution = gw_document_get_path (get_document (GW_EVOLVE_PAGE (widget)));
  g_autofree char *folder = g_path_get_dirname (evolution);
  g_autofree char *stem = gw_evolve_get_stem (evolution);
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, stem, ".checkpoint", NULL);

  gw_choose_file (widget, GW_CHOOSE_SAVE, _ ("Save Checkpoint"), path, NULL, save_file);
}

static void
open_last_run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *path = gw_evolve_get_last_run_path (get_document (GW_EVOLVE_PAGE (widget)));

  open_file (widget, path);
}

void
gw_evolve_page_install_run_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "evolve.start", NULL, start);
  gtk_widget_class_install_action (widget_class, "evolve.continue", NULL, go_on);
  gtk_widget_class_install_action (widget_class, "evolve.cancel", NULL, cancel);
  gtk_widget_class_install_action (widget_class, "evolve.save-checkpoint", NULL, save_checkpoint);
  gtk_widget_class_install_action (widget_class, "evolve.open-checkpoint", NULL, open_checkpoint);
  gtk_widget_class_install_action (widget_class, "evolve.open-last-run", NULL, open_last_run);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "evolve.start", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "evolve.cancel", NULL);
}
