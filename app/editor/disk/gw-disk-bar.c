#include "editor/disk/gw-disk-bar.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "editor/gw-window-private.h"

struct _GwDiskBar
{
  AdwBin parent_instance;

  GwDiskFollower *follower;
  GwDocument *document; /* the one that it names, or NULL */
  GwDiskState state;

  GtkLabel *disk_message;
  GtkWidget *disk_keep;
  GtkWidget *disk_reload;
  GtkWidget *disk_dismiss;
};

G_DEFINE_FINAL_TYPE (GwDiskBar, gw_disk_bar, ADW_TYPE_BIN)

static char *
describe (GwDiskBar *self)
{
  const char *path = gw_document_get_path (self->document);

  if (self->state == GW_DISK_DIVERGES)
    return g_strdup_printf (_ ("%s has changed on disk, and has unsaved changes here"), path);
  if (self->state == GW_DISK_DELETED)
    return g_strdup_printf (_ ("%s has been deleted from the disk, but is still open here"), path);
  return g_strdup_printf (_ ("Not reloaded, so what is open stays as it was. %s"),
                          gw_disk_follower_get_cause (self->follower, self->document));
}

static void
show_matter (GwDiskBar *self, guint n_others)
{
  g_autofree char *first = describe (self);
  /* Translators: a message about one file, and the number of others like it. */
  g_autofree char *all = g_strdup_printf (_ ("%s (and %u more)"), first, n_others);
  g_autofree char *text =
      gw_shorten_paths (gw_document_get_context (self->document), n_others > 0 ? all : first);

  gtk_label_set_text (self->disk_message, text);
  gtk_widget_set_visible (self->disk_keep, self->state != GW_DISK_UNREADABLE);
  gtk_widget_set_visible (self->disk_reload, self->state == GW_DISK_DIVERGES);
  gtk_widget_set_visible (self->disk_dismiss, self->state != GW_DISK_DIVERGES);
}

static void
update (GwDiskBar *self)
{
  self->document = NULL;
  for (GwDiskState state = GW_DISK_DIVERGES; state < GW_N_DISK_STATES && !self->document; state++)
    {
      g_autoptr (GPtrArray) documents = gw_disk_follower_list (self->follower, state);

      if (documents->len == 0)
        continue;
      self->document = documents->pdata[0];
      self->state = state;
      show_matter (self, documents->len - 1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->document != NULL);
}

static void
answer (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwDiskBar *self = GW_DISK_BAR (widget);

  if (self->document == NULL ||
      !gw_window_finish_editing (GW_WINDOW (gtk_widget_get_root (widget))))
    return;

  if (g_str_equal (action, "disk.reload"))
    gw_disk_follower_reload (self->follower, self->document);
  else if (g_str_equal (action, "disk.keep"))
    gw_disk_follower_keep (self->follower, self->document);
  else
    gw_disk_follower_dismiss (self->follower, self->state);
}

GtkWidget *
gw_disk_bar_new (GwDiskFollower *follower)
{
  GwDiskBar *self = g_object_new (GW_TYPE_DISK_BAR, NULL);

  self->follower = g_object_ref (follower);
  g_signal_connect_object (follower, "matters-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
gw_disk_bar_dispose (GObject *object)
{
  g_clear_object (&GW_DISK_BAR (object)->follower);

  G_OBJECT_CLASS (gw_disk_bar_parent_class)->dispose (object);
}

static void
gw_disk_bar_class_init (GwDiskBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_disk_bar_dispose;

  gtk_widget_class_set_css_name (widget_class, "diskbar");
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/Gridwit/gw-disk-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwDiskBar, disk_message);
  gtk_widget_class_bind_template_child (widget_class, GwDiskBar, disk_keep);
  gtk_widget_class_bind_template_child (widget_class, GwDiskBar, disk_reload);
  gtk_widget_class_bind_template_child (widget_class, GwDiskBar, disk_dismiss);
  gtk_widget_class_install_action (widget_class, "disk.keep", NULL, answer);
  gtk_widget_class_install_action (widget_class, "disk.reload", NULL, answer);
  gtk_widget_class_install_action (widget_class, "disk.dismiss", NULL, answer);
}

static void
gw_disk_bar_init (GwDiskBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
