/* Cut, copy, paste and duplicate in the diagram view. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "render/diagram/gw-diagram-clip.h"

static char *
copy_selection (GwDiagramView *self)
{
  g_autoptr (GPtrArray) items = NULL;

  gw_diagram_view_settle (self);
  items = gw_diagram_view_list_items (self);
  return gw_diagram_copy (self->diagram, items);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *clip = copy_selection (self);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), clip);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (action, parameter, self);
  gw_diagram_view_delete_selected (self, _ ("Cut"));
}

/* Inside the selection, or else beside it. */
static gboolean
put (GwDiagramView *self, const char *clip, gboolean inside, const GwPoint *centre, GError **error)
{
  g_autoptr (GPtrArray) items = gw_diagram_view_list_items (self);
  const GwDiagramItem *near = items->len > 0 ? items->pdata[0] : NULL;
  const GwDiagramItem *parent = near == NULL ? self->diagram->root : inside ? near : near->parent;
  GwBounds area =
      near != NULL ? gw_diagram_measure_items (items) : gw_diagram_view_get_visible (self);
  guint n_dropped = 0;
  g_autoptr (GPtrArray) nodes =
      gw_diagram_paste (self->diagram, clip, parent, near, centre, area, &n_dropped, error);

  if (nodes != NULL)
    gw_diagram_view_reveal_all (self, nodes);
  if (n_dropped > 0)
    gw_workspace_tell (
        self->workspace,
        g_dngettext (GETTEXT_PACKAGE, "Left out %u arrow whose target is not in this file",
                     "Left out %u arrows whose targets are not in this file", n_dropped),
        n_dropped);
  return nodes != NULL;
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autofree char *clip = copy_selection (self);
  g_autoptr (GError) error = NULL;

  gw_history_begin (history, _ ("Duplicate"));
  if (!put (self, clip, FALSE, NULL, &error))
    gw_workspace_tell (self->workspace, _ ("Cannot duplicate: %s"), error->message);
  gw_history_commit (history);
}

static void
finish_pasting (GObject *clipboard, GAsyncResult *result, GwDiagramView *self, gboolean from_menu)
{
  g_autofree char *clip = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  gw_diagram_view_settle (self);
  if (!put (self, clip != NULL ? clip : "", from_menu || gw_diagram_is_tree (self->diagram),
            from_menu ? gw_diagram_view_get_menu_spot (self) : NULL, &error))
    gw_workspace_tell (self->workspace, _ ("Cannot paste: %s"), error->message);
}

static void
on_read (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  finish_pasting (clipboard, result, self, FALSE);
  g_object_unref (self);
}

static void
on_read_for_menu (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  finish_pasting (clipboard, result, self, TRUE);
  g_object_unref (self);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gdk_clipboard_read_text_async (
      gtk_widget_get_clipboard (self), NULL,
      g_str_equal (g_action_get_name (G_ACTION (action)), "paste") ? on_read : on_read_for_menu,
      g_object_ref (self));
}

static void
follow_clipboard (GwDiagramView *self, GdkClipboard *clipboard)
{
  gw_diagram_view_enable (
      self, "paste-here",
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING));
}

void
gw_diagram_view_init_clipboard (GwDiagramView *self)
{
  static const GActionEntry entries[] = {
    { "copy", copy },   { "cut", cut },          { "duplicate", duplicate },
    { "paste", paste }, { "paste-here", paste },
  };
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_object (clipboard, "changed", G_CALLBACK (follow_clipboard), self,
                           G_CONNECT_SWAPPED);
  follow_clipboard (self, clipboard);
}
