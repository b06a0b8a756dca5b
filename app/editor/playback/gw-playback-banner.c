#include "editor/playback/gw-playback-banner.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "editor/timeline/gw-timeline-view.h"
#include "kit/gw-late-edits.h"
#include "project/gw-project.h"

struct _GwPlaybackBanner
{
  AdwBin parent_instance;

  GwLevelSession *session;

  GtkLabel *playback_title;
  GtkWidget *difference_row;
  GtkLabel *playback_differences;
  GtkWidget *departure_row;
  GtkLabel *playback_departure;
  GtkWidget *edits_row;
};

G_DEFINE_FINAL_TYPE (GwPlaybackBanner, gw_playback_banner, ADW_TYPE_BIN)

static GwWorkspace *
get_workspace (GwPlaybackBanner *self)
{
  return gw_level_session_get_workspace (self->session);
}

/* The tooltip has what does not fit. */
static void
show_text (GwPlaybackBanner *self, GtkLabel *label, const char *text)
{
  g_autofree char *shown = gw_shorten_paths (gw_workspace_get_context (get_workspace (self)), text);

  if (g_str_equal (shown, gtk_label_get_text (label)))
    return;
  gtk_label_set_text (label, shown);
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), shown);
}

static void
show_title (GwPlaybackBanner *self, GwPreview *preview)
{
  const GwPlayStart *start = gw_preview_get_start (preview);
  g_autofree char *name = g_filename_display_basename (start->tape_path);
  g_autofree char *length = gw_describe_duration (
      (double) (gw_tape_get_last (start->tape) - gw_tape_get_first (start->tape)) /
      gw_world_get_tick_rate (gw_preview_get_world (preview)));
  /* Translators: a file's name, and a length of time. */
  g_autofree char *title = g_strdup_printf (_ ("%s: %s, recorded in the game"), name, length);

  show_text (self, self->playback_title, title);
}

static void
show_differences (GwPlaybackBanner *self, const GPtrArray *differences)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < differences->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", (const char *) differences->pdata[i]);
  show_text (self, self->playback_differences, text->str);
  gtk_widget_set_visible (self->difference_row, differences->len > 0);
}

static gboolean
has_late_edits (GwWorkspace *workspace)
{
  const GPtrArray *documents = gw_context_get_documents (gw_workspace_get_context (workspace));

  for (guint i = 0; i < documents->len; i++)
    if (gw_workspace_has_late_edits (workspace, documents->pdata[i]))
      return TRUE;
  return FALSE;
}

static void
update (GwPlaybackBanner *self)
{
  GwPreview *preview = gw_workspace_get_preview (get_workspace (self));
  GwPlayback *playback =
      gw_level_session_get_run (self->session) != NULL ? gw_preview_get_playback (preview) : NULL;
  const char *departure;

  gtk_widget_set_visible (GTK_WIDGET (self), playback != NULL);
  if (playback == NULL)
    return;

  departure = gw_playback_get_departure (playback, NULL);
  show_title (self, preview);
  show_differences (self, gw_playback_list_differences (playback));
  show_text (self, self->playback_departure, departure != NULL ? departure : "");
  gtk_widget_set_visible (self->departure_row, departure != NULL);
}

/* Documents are compared only when they or the run have changed, and not at every tick. */
static void
update_all (GwPlaybackBanner *self)
{
  update (self);
  gtk_widget_set_visible (self->edits_row, gtk_widget_get_visible (GTK_WIDGET (self)) &&
                                               has_late_edits (get_workspace (self)));
}

static void
gw_playback_banner_finalize (GObject *object)
{
  g_object_unref (GW_PLAYBACK_BANNER (object)->session);

  G_OBJECT_CLASS (gw_playback_banner_parent_class)->finalize (object);
}

static void
gw_playback_banner_class_init (GwPlaybackBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_playback_banner_finalize;
  gtk_widget_class_set_css_name (widget_class, "playbackbanner");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-playback-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPlaybackBanner, playback_title);
  gtk_widget_class_bind_template_child (widget_class, GwPlaybackBanner, difference_row);
  gtk_widget_class_bind_template_child (widget_class, GwPlaybackBanner, playback_differences);
  gtk_widget_class_bind_template_child (widget_class, GwPlaybackBanner, departure_row);
  gtk_widget_class_bind_template_child (widget_class, GwPlaybackBanner, playback_departure);
  gtk_widget_class_bind_template_child (widget_class, GwPlaybackBanner, edits_row);
}

static void
gw_playback_banner_init (GwPlaybackBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_playback_banner_new (GwLevelSession *session)
{
  GwPlaybackBanner *self = g_object_new (GW_TYPE_PLAYBACK_BANNER, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "run-changed", G_CALLBACK (update_all), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_workspace (self), "preview-changed", G_CALLBACK (update_all), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_workspace (self), "ticked", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_workspace (self), "refreshed", G_CALLBACK (update_all), self,
                           G_CONNECT_SWAPPED);
  update_all (self);
  return GTK_WIDGET (self);
}
