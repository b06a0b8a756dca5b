/* Saving what the diagram view shows as a picture. */

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "kit/diagram/gw-diagram-view-private.h"
#include "kit/gw-dialogs.h"
#include "render/diagram/gw-diagram-picture.h"

#define PNG_SCALE 2.0

static void
write_picture (GtkWidget *widget, const char *path, GwPictureFormat format)
{
  GwDiagramView *self = GW_DIAGRAM_VIEW (widget);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  gw_diagram_view_refresh (self);
  bytes =
      gw_diagram_render (self->diagram, format, format == GW_PICTURE_PNG ? PNG_SCALE : 1, &error);
  if (bytes != NULL && gw_file_write (path, bytes, &error))
    gw_workspace_tell (self->workspace, _ ("Exported %s"), name);
  else
    gw_show_error (widget, _ ("Cannot Export the Picture"), error->message);
}

static void
on_svg_chosen (GtkWidget *widget, const char *path)
{
  write_picture (widget, path, gw_file_has_suffix (path, ".png") ? GW_PICTURE_PNG : GW_PICTURE_SVG);
}

static void
on_png_chosen (GtkWidget *widget, const char *path)
{
  write_picture (widget, path, gw_file_has_suffix (path, ".svg") ? GW_PICTURE_SVG : GW_PICTURE_PNG);
}

static void
export_picture (GSimpleAction *action, GVariant *format, gpointer user_data)
{
  GwDiagramView *self = user_data;
  const char *suffix = g_variant_get_string (format, NULL);
  g_autoptr (GString) path = g_string_new (gw_document_get_path (self->diagram->document));

  if (gw_file_has_suffix (path->str, self->diagram->description->suffix))
    g_string_truncate (path, path->len - strlen (self->diagram->description->suffix));
  g_string_append_printf (path, ".%s", suffix);

  gw_diagram_view_settle (self);
  gw_choose_file (GTK_WIDGET (self), GW_CHOOSE_SAVE, _ ("Export Picture"), path->str, NULL,
                  g_str_equal (suffix, "png") ? on_png_chosen : on_svg_chosen);
}

void
gw_diagram_view_init_export (GwDiagramView *self)
{
  static const GActionEntry entries[] = { { "export", export_picture, "s" } };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}
