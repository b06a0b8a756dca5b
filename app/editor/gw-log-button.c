#include "editor/gw-log-button.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "kit/gw-labels.h"
#include "kit/gw-live-value.h"

#define NODE_KEY "gw-node"
#define LINE_CHARS 52
#define LARGEST_COUNT 999
/* Characters of a line. */
#define LONGEST_TEXT 500

struct _GwLogButton
{
  AdwBin parent_instance;

  GwWorkspace *workspace;

  GtkMenuButton *log_button;
  AdwButtonContent *log_content;
  GtkListBox *log_list;
};

G_DEFINE_FINAL_TYPE (GwLogButton, gw_log_button, ADW_TYPE_BIN)

static const GwPlayLog *
get_log (GwLogButton *self)
{
  return gw_preview_get_log (gw_workspace_get_preview (self->workspace));
}

char *
gw_format_play_time (double seconds)
{
  guint64 hundredths = (guint64) (seconds * 100 + 1e-6);

  return g_strdup_printf ("%u:%02u.%02u", (guint) (hundredths / 6000),
                          (guint) (hundredths / 100 % 60), (guint) (hundredths % 100));
}

static char *
describe_occasion (GwLogButton *self, const GwLogEntry *entry)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);
  g_autofree char *time = gw_format_play_time (entry->time);
  GString *text = g_string_new (time);

  if (world != NULL && gw_world_has_object (world, entry->object))
    {
      g_autofree char *name = gw_world_describe_object (world, entry->object);

      g_string_append_printf (text, " · %s", name);
    }
  if (entry->count > 1)
    g_string_append_printf (text, " · %" G_GUINT64_FORMAT "×", entry->count);
  return g_string_free (text, FALSE);
}

static GtkWidget *
make_row (GwLogButton *self, const GwLogEntry *entry)
{
  static const char *const icons[] = {
    [GW_LOG_NOTE] = "dialog-information-symbolic",
    [GW_LOG_FAILURE] = "dialog-warning-symbolic",
    [GW_LOG_FAULT] = "dialog-error-symbolic",
  };
  static const char *const colours[] = {
    [GW_LOG_NOTE] = "dim-label",
    [GW_LOG_FAILURE] = "warning",
    [GW_LOG_FAULT] = "error",
  };
  g_autofree char *line =
      gw_shorten_paths (gw_workspace_get_context (self->workspace), entry->line);
  g_autofree char *text = g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), LONGEST_TEXT));
  g_autofree char *occasion = describe_occasion (self, entry);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "name", "log-entry",
                                 "activatable", entry->node != NULL, NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name (icons[entry->kind]);
  GtkWidget *label = gw_wrapping_label_new (text, NULL);

  gtk_widget_add_css_class (icon, colours[entry->kind]);
  g_object_set (label, "hexpand", TRUE, "width-chars", LINE_CHARS, "max-width-chars", LINE_CHARS,
                NULL);
  gtk_grid_attach (grid, icon, 0, 0, 1, 2);
  gtk_grid_attach (grid, label, 1, 0, 1, 1);
  gtk_grid_attach (grid, gw_hint_label_new (occasion), 1, 1, 1, 1);
  g_object_set_data (G_OBJECT (row), NODE_KEY, entry->node);
  return row;
}

/* As it opens, and not after: rows that moved could be neither read nor clicked. */
static void
fill_list (GwLogButton *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->log_list, 0)) != NULL)
    gtk_list_box_remove (self->log_list, GTK_WIDGET (row));
  for (const GList *l = gw_play_log_get_entries (get_log (self))->head; l != NULL; l = l->next)
    gtk_list_box_append (self->log_list, make_row (self, l->data));
}

static void
on_entry_activated (GwLogButton *self, GtkListBoxRow *row)
{
  GwNode *node = g_object_get_data (G_OBJECT (row), NODE_KEY);

  gtk_menu_button_popdown (self->log_button);
  if (gw_node_is_attached (node))
    gw_workspace_reveal (self->workspace, node, FALSE);
}

static void
update (GwLogButton *self)
{
  guint64 count = gw_play_log_get_count (get_log (self));
  gboolean has_failures = gw_play_log_get_n_failures (get_log (self)) > 0;
  g_autofree char *label = count > LARGEST_COUNT ? g_strdup_printf (_ ("Log (%u+)"), LARGEST_COUNT)
                                                 : g_strdup_printf (_ ("Log (%u)"), (guint) count);

  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  adw_button_content_set_label (self->log_content, label);
  adw_button_content_set_icon_name (
      self->log_content, has_failures ? "dialog-warning-symbolic" : "dialog-information-symbolic");
  gw_widget_mark_problem (GTK_WIDGET (self->log_content), GW_SEVERITY_WARNING, has_failures);
}

GtkWidget *
gw_log_button_new (GwWorkspace *workspace)
{
  GwLogButton *self = g_object_new (GW_TYPE_LOG_BUTTON, "visible", FALSE, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "preview-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "ticked", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
gw_log_button_finalize (GObject *object)
{
  g_object_unref (GW_LOG_BUTTON (object)->workspace);

  G_OBJECT_CLASS (gw_log_button_parent_class)->finalize (object);
}

static void
gw_log_button_class_init (GwLogButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_log_button_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-log-button.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLogButton, log_button);
  gtk_widget_class_bind_template_child (widget_class, GwLogButton, log_content);
  gtk_widget_class_bind_template_child (widget_class, GwLogButton, log_list);
  gtk_widget_class_bind_template_callback (widget_class, fill_list);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
gw_log_button_init (GwLogButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
