/* A window's keeper of drafts. */

#include <glib/gi18n-lib.h>

#include "editor/gw-window-private.h"
#include "editor/recovery/gw-recovery.h"

#define KEEPER_KEY "gw-draft-keeper"

char *
gw_get_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "gridwit", "drafts", NULL);
}

GwDraftKeeper *
gw_window_get_draft_keeper (GwWindow *self)
{
  return g_object_get_data (G_OBJECT (self), KEEPER_KEY);
}

void
gw_window_abandon_drafts (GwWindow *self)
{
  GwDraftKeeper *keeper = g_object_steal_data (G_OBJECT (self), KEEPER_KEY);

  if (keeper != NULL)
    gw_draft_keeper_abandon (keeper);
}

static void
on_failed (gpointer window, const GError *error)
{
  const char *cause = g_strrstr (error->message, ": ");

  gw_window_tell (window, _ ("Save often, since no recovery draft can be kept: %s"),
                  cause != NULL ? cause + strlen (": ") : error->message);
}

/* The designer has saved the work, or chosen to discard it. */
static void
on_closed (GObject *window)
{
  g_object_set_data (window, KEEPER_KEY, NULL);
}

static gboolean
offer (gpointer window)
{
  if (gtk_widget_get_mapped (window))
    gw_window_offer_drafts (window);
  return G_SOURCE_REMOVE;
}

void
gw_window_keep_drafts (GwWindow *self)
{
  g_autofree char *folder = gw_get_drafts_folder ();

  g_object_set_data_full (
      G_OBJECT (self), KEEPER_KEY,
      gw_draft_keeper_new (gw_window_get_context (self), folder, on_failed, self),
      (GDestroyNotify) gw_draft_keeper_free);
  g_signal_connect (self, "unrealize", G_CALLBACK (on_closed), NULL);
  gw_window_init_recovery (self);
  /* By then the window is shown, with its tabs. */
  g_idle_add_full (G_PRIORITY_DEFAULT, offer, g_object_ref (self), g_object_unref);
}
