#include "gw-tileset-images.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-paths.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"

/* On the widget that a chooser or the notice belongs to. */
#define MODEL_KEY "gw-tileset-model"
#define IMAGE_KEY "gw-image"

GtkFileFilter *
gw_image_filter_new (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Images"));
  gtk_file_filter_add_pixbuf_formats (filter);
  return filter;
}

static GwTilesetModel *
get_model (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), MODEL_KEY);
}

static void
set_model (GtkWidget *widget, GwTilesetModel *model)
{
  g_object_set_data_full (G_OBJECT (widget), MODEL_KEY, g_object_ref (model), g_object_unref);
}

static GwDocument *
get_document (GwTilesetModel *model)
{
  return gw_node_get_document (gw_tileset_model_get_tileset (model)->node);
}

static void
choose_image (GwTilesetModel *model, GtkWidget *parent, GwChooseMode mode, GwChosenFunc func)
{
  g_autofree char *folder = g_path_get_dirname (gw_document_get_path (get_document (model)));
  g_autoptr (GtkFileFilter) filter = gw_image_filter_new ();

  set_model (parent, model);
  gw_choose_file (parent, mode, mode == GW_CHOOSE_OPEN ? _ ("Choose the Image") : _ ("Add Images"),
                  folder, filter, func);
}

static gboolean
measure (GwTilesetModel *model, const char *path, GwImageFile *image)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (gdk_pixbuf_get_file_info (path, &image->width, &image->height) != NULL)
    return TRUE;
  gw_workspace_tell (gw_tileset_model_get_workspace (model), _ ("“%s” is not an image"), name);
  return FALSE;
}

static void
add_image (GtkWidget *parent, const char *path)
{
  GwTilesetModel *model = get_model (parent);
  GwHistory *history = gw_tileset_model_get_history (model);
  g_autofree char *source = gw_document_refer_to (get_document (model), path);
  GwImageFile image = { source };

  if (!measure (model, path, &image))
    return;

  gw_tileset_model_refresh (model);
  gw_history_begin (history, _ ("Add Images"));
  gw_tileset_add_images (gw_tileset_model_get_tileset (model), &image, 1);
  gw_history_commit_merging (history, model);
}

void
gw_tileset_choose_new_images (GwTilesetModel *model, GtkWidget *parent)
{
  gw_history_seal (gw_tileset_model_get_history (model));
  choose_image (model, parent, GW_CHOOSE_OPEN_MANY, add_image);
}

/* The next <image> after `image`, or the first for NULL, that cannot be used. */
static GwNode *
find_missing (GwTilesetModel *model, GwNode *image)
{
  GwNode *top = gw_tileset_model_get_tileset (model)->node;

  for (GwNode *node = image != NULL ? gw_node_get_following (image, top)
                                    : gw_node_get_child (top, NULL);
       node != NULL; node = gw_node_get_following (node, top))
    if (gw_node_is (node, "image") && gw_node_get (node, "source") != NULL)
      {
        g_autofree char *path =
            gw_document_resolve (get_document (model), gw_node_get (node, "source"));
        GwSprite sprite;

        /* Only a sheet is decoded to find out, since a collection may hold thousands. */
        if (gw_node_get_parent (node) == top ? !gw_tileset_model_get_image (model, node, &sprite)
                                             : !g_file_test (path, G_FILE_TEST_IS_REGULAR))
          return node;
      }
  return NULL;
}

static void
set_source (GwNode *image, const char *path)
{
  g_autofree char *source = gw_document_refer_to (gw_node_get_document (image), path);

  gw_image_set_attribute (image, "source", source);
}

static void
replace_image (GtkWidget *parent, const char *path)
{
  GwTilesetModel *model = get_model (parent);
  GwHistory *history = gw_tileset_model_get_history (model);
  g_autofree char *folder = g_path_get_dirname (path);

  if (!measure (model, path, &(GwImageFile){ NULL }))
    return;

  gw_history_begin (history, _ ("Change Image"));
  set_source (g_object_get_data (G_OBJECT (parent), IMAGE_KEY), path);
  for (GwNode *other = find_missing (model, NULL); other != NULL;
       other = find_missing (model, other))
    {
      g_autofree char *name = g_path_get_basename (gw_node_get (other, "source"));
      g_autofree char *beside = g_build_filename (folder, name, NULL);

      if (g_file_test (beside, G_FILE_TEST_IS_REGULAR))
        set_source (other, beside);
    }
  gw_history_commit (history);
}

void
gw_tileset_choose_replacement (GwTilesetModel *model, GtkWidget *parent, GwNode *image)
{
  g_object_set_data (G_OBJECT (parent), IMAGE_KEY, image);
  choose_image (model, parent, GW_CHOOSE_OPEN, replace_image);
}

/* NULL unless a sheet's image holds other columns or rows than the tileset has. */
static char *
describe_misfit (GwTilesetModel *model, GwSprite *image)
{
  const GwTileset *tileset = gw_tileset_model_get_tileset (model);

  if (tileset->columns == 0 || !gw_tileset_model_get_image (model, tileset->image, image))
    return NULL;

  GwCell count = gw_tileset_count_fitting (tileset, image->width, image->height);
  int rows = ((int) tileset->n_tiles + tileset->columns - 1) / tileset->columns;

  if (count.x == tileset->columns && count.y == rows)
    return NULL;
  return g_strdup_printf (
      count.x < tileset->columns || count.y < rows
          ? _ ("The image holds %d × %d tiles, but the tileset has %d × %d. Adopting its size "
               "takes the tiles that are cut off out of the project’s maps.")
          : _ ("The image holds %d × %d tiles, but the tileset has %d × %d. Adopting its size "
               "adds the rest, and keeps the project’s maps looking the same."),
      count.x, count.y, tileset->columns, rows);
}

static void
adopt_size (GtkWidget *notice)
{
  GwTilesetModel *model = get_model (notice);
  GwTileset *tileset = gw_tileset_model_get_tileset (model);
  GwHistory *history = gw_tileset_model_get_history (model);
  g_autoptr (GError) error = NULL;
  GwSprite image;

  gw_tileset_model_get_image (model, tileset->image, &image);
  gw_history_begin (history, _ ("Adopt Image Size"));
  if (gw_tileset_adopt_size (tileset, image.width, image.height, &error))
    {
      gw_history_commit (history);
      return;
    }

  g_autofree char *message =
      gw_shorten_paths (gw_document_get_context (get_document (model)), error->message);

  gw_history_cancel (history);
  gw_show_error (notice, _ ("Cannot Adopt the Image’s Size"), message);
}

static void
on_mend (GtkWidget *notice)
{
  GwNode *missing = find_missing (get_model (notice), NULL);

  if (missing != NULL)
    gw_tileset_choose_replacement (get_model (notice), notice, missing);
  else
    adopt_size (notice);
}

static void
update_notice (GtkWidget *notice)
{
  GwTilesetModel *model = get_model (notice);
  gboolean has_tileset = gw_tileset_model_get_tileset (model) != NULL;
  const GwNode *missing = has_tileset ? find_missing (model, NULL) : NULL;
  g_autofree char *text = NULL;

  if (missing != NULL)
    text = g_strdup_printf (_ ("The image “%s” is missing or cannot be read."),
                            gw_node_get (missing, "source"));
  else if (has_tileset)
    text = describe_misfit (model, &(GwSprite){ NULL });

  gtk_widget_set_visible (notice, text != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (notice)), text != NULL ? text : "");
  gtk_button_set_label (GTK_BUTTON (gtk_widget_get_last_child (notice)),
                        missing != NULL ? _ ("Locate Image…") : _ ("Adopt New Size"));
}

GtkWidget *
gw_tileset_notice_new (GwTilesetModel *model, GtkOrientation orientation)
{
  GtkWidget *notice = gtk_box_new (orientation, 8);
  GtkWidget *label = gw_wrapping_label_new ("", NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_name (notice, "tileset-notice");
  gtk_widget_add_css_class (notice, "tileset-notice");
  gtk_widget_set_hexpand (label, TRUE);
  /* Or, in a low panel, it would take the width that it needs to fit on one line. */
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_label_set_lines (GTK_LABEL (label), 8);
  gtk_box_append (GTK_BOX (notice), label);
  gtk_box_append (GTK_BOX (notice), button);
  set_model (notice, model);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_mend), notice);
  g_signal_connect_object (model, "changed", G_CALLBACK (update_notice), notice, G_CONNECT_SWAPPED);
  update_notice (notice);
  return notice;
}
