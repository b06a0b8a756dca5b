#include "gw-log-row.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "kit/gw-widgets.h"
#include "kit/live/gw-live-value.h"

/* In characters. */
#define LONGEST_TEXT 500

struct _GwLogRow
{
  GtkBox parent_instance;

  guint64 tick;

  GtkInscription *time;
  GtkInscription *agent;
  GtkImage *icon;
  GtkInscription *text;
  GtkInscription *place;
};

G_DEFINE_FINAL_TYPE (GwLogRow, gw_log_row, GTK_TYPE_BOX)

/* In the order of GwEntryKind's bits. */
static const struct
{
  const char *label;
  const char *icon;
  const char *css_class;
} kinds[] = {
  { N_ ("Event"), "mail-unread-symbolic", "dim-label" },
  { N_ ("Decision"), "go-next-symbolic", "success" },
  { N_ ("Note"), "dialog-information-symbolic", "accent" },
  { N_ ("Failure"), "dialog-warning-symbolic", "warning" },
  { N_ ("Fault"), "dialog-error-symbolic", "error" },
};

static char *
describe_place (const GwNode *node)
{
  g_autofree char *file = NULL;

  if (node == NULL)
    return NULL;
  file = g_filename_display_basename (gw_document_get_path (gw_node_get_document (node)));
  return gw_document_is_text (gw_node_get_document (node))
             ? g_strdup_printf ("%s:%u", file, gw_node_get_line (node))
             : g_steal_pointer (&file);
}

void
gw_log_row_show (GwLogRow *self, GwWorkspace *workspace, guint64 number)
{
  const GwJournal *journal = gw_debugger_get_journal (gw_workspace_get_debugger (workspace));
  const GwWorld *world = gw_recording_get_world (gw_journal_get_recording (journal));
  GwJournalEntry entry = gw_journal_get_entry (journal, number);
  int kind = g_bit_nth_lsf (entry.kind, -1);
  g_autofree char *whole = gw_journal_describe_entry (journal, number);
  g_autofree char *line = gw_shorten_paths (gw_workspace_get_context (workspace), whole);
  g_autofree char *text = g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), LONGEST_TEXT));
  g_autofree char *place = describe_place (entry.node);
  g_autofree char *tick = g_strdup_printf ("%" G_GUINT64_FORMAT, entry.tick);
  g_autofree char *name = g_strconcat ("log:", tick, NULL);
  /* Translators: a kind of entry in the log, the number of its tick, and its text. */
  g_autofree char *tooltip =
      g_strdup_printf (_ ("%s at tick %s: %s"), _ (kinds[kind].label), tick, text);
  /* A run that could not start has no world. */
  g_autofree char *time = gw_format_play_time (
      world != NULL ? (double) entry.tick / gw_world_get_tick_rate (world) : 0);

  self->tick = entry.tick;
  gtk_inscription_set_text (self->time, time);
  gtk_inscription_set_text (self->agent, gw_journal_get_label (journal, entry.object));
  gtk_inscription_set_text (self->text, text);
  gtk_inscription_set_text (self->place, place);
  gtk_image_set_from_icon_name (self->icon, kinds[kind].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ kinds[kind].css_class, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (kinds[kind].label), -1);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  gtk_widget_set_name (GTK_WIDGET (self), name);
}

void
gw_log_row_follow_clock (GwLogRow *self, guint64 present)
{
  gw_widget_set_css_class (GTK_WIDGET (self), "present", self->tick == present);
  gw_widget_set_css_class (GTK_WIDGET (self), "future", self->tick > present);
}

static void
gw_log_row_class_init (GwLogRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "logrow");
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/Gridwit/gw-log-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLogRow, time);
  gtk_widget_class_bind_template_child (widget_class, GwLogRow, agent);
  gtk_widget_class_bind_template_child (widget_class, GwLogRow, icon);
  gtk_widget_class_bind_template_child (widget_class, GwLogRow, text);
  gtk_widget_class_bind_template_child (widget_class, GwLogRow, place);
}

static void
gw_log_row_init (GwLogRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_log_row_new (void)
{
  return g_object_new (GW_TYPE_LOG_ROW, NULL);
}
