/* Asks what to do with the drafts that are left of a project. */

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "editor/gw-window-private.h"
#include "editor/recovery/gw-recovery.h"
#include "kit/gw-dialogs.h"

#define DRAFTS_KEY "gw-offered-drafts"
#define LINE_CHARS 44
#define MAX_LIST_HEIGHT 260

static gboolean
recover_all (GwWindow *self, GPtrArray *drafts, GPtrArray *recovered, GError **error)
{
  for (guint i = 0; i < drafts->len; i++)
    {
      GwDraft *draft = drafts->pdata[i];

      if (draft->flaw == NULL &&
          gw_draft_recover (draft, gw_window_get_context (self), *error == NULL ? error : NULL))
        g_ptr_array_add (recovered, draft);
    }
  return *error == NULL;
}

static void
recover (GwWindow *self, GPtrArray *drafts)
{
  g_autoptr (GPtrArray) recovered = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  if (recover_all (self, drafts, recovered, &error))
    gw_window_tell (self, _ ("Your work is recovered, and not saved yet"));
  else
    gw_window_show_error (self, _ ("Cannot Recover"), error);

  /* The old drafts go only when new ones stand in for them. */
  gboolean is_safe = gw_draft_keeper_flush (gw_window_get_draft_keeper (self));

  gw_project_list_rescan (self->project_list);
  for (guint i = 0; i < recovered->len; i++)
    {
      const GwDraft *draft = recovered->pdata[i];

      gw_window_show_file (self, draft->path);
      if (is_safe)
        gw_draft_remove (draft);
    }
}

static gboolean
has_readable (const GPtrArray *drafts)
{
  for (guint i = 0; i < drafts->len; i++)
    if (((GwDraft *) drafts->pdata[i])->flaw == NULL)
      return TRUE;
  return FALSE;
}

/* One that cannot be read is discarded only when nothing else was on offer. */
static void
discard (const GPtrArray *drafts)
{
  gboolean keeps_flawed = has_readable (drafts);

  for (guint i = 0; i < drafts->len; i++)
    if (!keeps_flawed || ((GwDraft *) drafts->pdata[i])->flaw == NULL)
      gw_draft_remove (drafts->pdata[i]);
}

static void
on_answered (GtkWidget *window, const char *id, GtkWidget *extra)
{
  GPtrArray *drafts = g_object_get_data (G_OBJECT (extra), DRAFTS_KEY);

  if (g_str_equal (id, "recover"))
    recover (GW_WINDOW (window), drafts);
  else if (g_str_equal (id, "discard"))
    discard (drafts);
}

static char *
describe (const GwDraft *draft, GwDraftStanding standing)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (draft->time / G_USEC_PER_SEC);
  g_autofree char *when = time != NULL ? g_date_time_format (time, "%F %R") : g_strdup ("?");

  switch (standing)
    {
    case GW_DRAFT_UNREADABLE:
      return g_utf8_make_valid (draft->flaw->message, -1);
    case GW_DRAFT_NEW:
      return g_strdup_printf (_ ("Edited %s, and never saved"), when);
    case GW_DRAFT_FILE_CHANGED:
      return g_strdup_printf (_ ("Edited %s. The file has changed on disk since"), when);
    case GW_DRAFT_FILE_GONE:
      return g_strdup_printf (_ ("Edited %s. The file has been moved or deleted since"), when);
    default:
      return g_strdup_printf (_ ("Edited %s"), when);
    }
}

static GtkWidget *
add_line (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", LINE_CHARS, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
add_draft (GwWindow *self, GtkWidget *list, const GwDraft *draft, GwDraftStanding standing)
{
  g_autofree char *name = draft->path != NULL
                              ? gw_shorten_paths (gw_window_get_context (self), draft->path)
                              : g_strdup (_ ("Unknown file"));
  g_autofree char *note = describe (draft, standing);
  gboolean is_plain = standing == GW_DRAFT_EDITED || standing == GW_DRAFT_NEW;
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  add_line (row, name, "heading");
  gtk_widget_set_name (add_line (row, note, is_plain ? "dim-label" : "warning"), "draft_note");
  gtk_box_append (GTK_BOX (list), row);
}

gboolean
gw_window_offer_drafts (GwWindow *self)
{
  g_autofree char *folder = gw_get_drafts_folder ();
  g_autoptr (GPtrArray) drafts =
      gw_drafts_list (folder, gw_context_get_project_folder (gw_window_get_context (self)));
  g_autoptr (GtkWidget) list = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GwAnswer answers[] = {
    { "later", _ ("_Not Now") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  for (guint i = 0; i < drafts->len;)
    {
      GwDraftStanding standing = gw_draft_compare (drafts->pdata[i]);

      if (standing != GW_DRAFT_SAVED)
        {
          add_draft (self, list, drafts->pdata[i++], standing);
          continue;
        }
      gw_draft_remove (drafts->pdata[i]);
      g_ptr_array_remove_index (drafts, i);
    }
  if (drafts->len == 0)
    return FALSE;

  gboolean can_recover = has_readable (drafts);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", MAX_LIST_HEIGHT,
                    "can-focus", FALSE, NULL);

  if (!can_recover)
    answers[2].id = NULL;
  g_object_set_data_full (G_OBJECT (scroller), DRAFTS_KEY, g_steal_pointer (&drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  gw_ask (GTK_WIDGET (self), can_recover ? _ ("Recover Unsaved Work?") : _ ("Cannot Recover"),
          can_recover ? _ ("Gridwit ended before these changes were saved. Recovering them changes "
                           "no file until you save.")
                      : _ ("These drafts cannot be read. They are kept until you discard them."),
          scroller, answers, on_answered);
  return TRUE;
}

static void
recover_command (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (gw_window_finish_editing (data) && !gw_window_offer_drafts (data))
    gw_window_tell (data, _ ("This project has no work to recover"));
}

void
gw_window_init_recovery (GwWindow *self)
{
  static const GActionEntry actions[] = { { "recover", recover_command } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
