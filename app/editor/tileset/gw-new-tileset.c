#include "gw-new-tileset.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/gw-files.h"
#include "kit/gw-dialogs.h"
#include "level/edits/gw-tileset-edit.h"
#include "project/gw-project.h"
#include "render/gw-sprites.h"

/* Pixels on screen, below which the frames of tiles would hide them. */
#define MIN_FRAMED_SIDE 4
#define PREVIEW_WIDTH 480
#define MAX_PREVIEW_ZOOM 4
#define MAX_PREVIEW_SIDE 4096.0

#define GW_TYPE_NEW_TILESET (gw_new_tileset_get_type ())
G_DECLARE_FINAL_TYPE (GwNewTileset, gw_new_tileset, GW, NEW_TILESET, AdwBin)

struct _GwNewTileset
{
  AdwBin parent_instance;

  GtkEditable *tileset_name;
  GtkWidget *sheet_fields;
  GtkDrawingArea *preview;
  GtkEditable *tile_width;
  GtkEditable *tile_height;
  GtkEditable *margin;
  GtkEditable *spacing;
  GtkEditable *transparent;
  GtkLabel *summary;

  GwWorkspace *workspace;
  GwTilesetMadeFunc func;
  char *folder;
  GwSprites *sprites;
  GwDocument *image; /* only an <image>, to read the picture through; NULL for a collection */
  GwSheetSpec sheet;
  char colour[sizeof "rrggbb"];
};

G_DEFINE_FINAL_TYPE (GwNewTileset, gw_new_tileset, ADW_TYPE_BIN)

static gboolean
is_taken (GwNewTileset *self, const char *path)
{
  const GPtrArray *documents =
      gw_context_get_documents (gw_workspace_get_context (self->workspace));
  gboolean taken = g_file_test (path, G_FILE_TEST_EXISTS);

  for (guint i = 0; !taken && i < documents->len; i++)
    taken = g_str_equal (gw_document_get_path (documents->pdata[i]), path);
  return taken;
}

/* A free one, after the tileset's name. */
static char *
find_path (GwNewTileset *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (self->tileset_name));
  const char *stem = g_strdelimit (g_strstrip (name), "/\\", '-') + strspn (name, ".");

  if (gw_file_has_suffix (name, ".tsx"))
    *strrchr (name, '.') = '\0';
  for (guint number = 1; *name != '\0' && *stem != '\0'; number++)
    {
      g_autofree char *path = number == 1
                                  ? g_strdup_printf ("%s/%s.tsx", self->folder, stem)
                                  : g_strdup_printf ("%s/%s-%u.tsx", self->folder, stem, number);

      if (!is_taken (self, path))
        return g_steal_pointer (&path);
    }
  return NULL;
}

/* From the text, so that the preview follows each key. -1 if it is no length. */
static int
read_length (GtkEditable *field)
{
  guint64 number;

  return g_ascii_string_to_unsigned (gtk_editable_get_text (field), 10, 0, GW_LEVEL_MAX_TILE_SIDE,
                                     &number, NULL)
             ? (int) number
             : -1;
}

/* Returns what is wrong, or NULL. */
static const char *
read_sheet (GwNewTileset *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->transparent)));
  guint32 argb = 0;

  self->sheet.tile_width = read_length (self->tile_width);
  self->sheet.tile_height = read_length (self->tile_height);
  self->sheet.margin = MAX (read_length (self->margin), 0);
  self->sheet.spacing = MAX (read_length (self->spacing), 0);
  self->sheet.transparent = gw_parse_colour (typed, &argb) ? self->colour : NULL;
  g_snprintf (self->colour, sizeof self->colour, "%06x", argb & 0xffffff);

  GwCell count = gw_sheet_spec_count (&self->sheet);

  if (*typed != '\0' && self->sheet.transparent == NULL)
    return _ ("Type a colour such as ff00ff, or click one in the picture");
  if (count.x == 0 || count.y == 0)
    return _ ("No tile of that size fits in the image");
  return (gint64) count.x * count.y > GW_TILESET_MAX_TILES ? _ ("That would be too many tiles")
                                                           : NULL;
}

static void
update (GwNewTileset *self)
{
  const char *fault = self->image != NULL ? read_sheet (self) : NULL;
  GwCell count = gw_sheet_spec_count (&self->sheet);
  g_autofree char *path = find_path (self);
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *summary = NULL;

  if (path == NULL)
    fault = _ ("Type a name");
  else if (self->image != NULL)
    summary = g_strdup_printf (_ ("%s, with %d × %d tiles"), name, count.x, count.y);

  gtk_label_set_text (self->summary, fault != NULL ? fault : summary != NULL ? summary : name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ fault != NULL ? "error" : "dim-label", NULL });
  gw_allow_answer (GTK_WIDGET (self), "create", fault == NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static gboolean
get_picture (GwNewTileset *self, const char *transparent, GwSprite *picture)
{
  gw_image_set_attribute (gw_document_get_root (self->image), "trans", transparent);
  return gw_sprites_get_image (self->sprites, gw_document_get_root (self->image), picture);
}

static GwBox
get_picture_box (GwNewTileset *self)
{
  return (GwBox){ 0, 0, gtk_drawing_area_get_content_width (self->preview),
                  gtk_drawing_area_get_content_height (self->preview) };
}

/* What no tile takes in is dimmed. */
static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwNewTileset *self = data;
  const GwSheetSpec *sheet = &self->sheet;
  GwCell count = gw_sheet_spec_count (sheet);
  GwBox box = get_picture_box (self);
  double zoom = box.width / sheet->image.width;
  GwSprite picture;

  get_picture (self, sheet->transparent, &picture);
  gw_sprite_stretch (&picture, cr, &box, 0, GW_TINT_NONE);
  if (MIN (sheet->tile_width, sheet->tile_height) * zoom < MIN_FRAMED_SIDE)
    return;

  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  for (int y = 0; y < count.y; y++)
    for (int x = 0; x < count.x; x++)
      cairo_rectangle (
          cr, box.x + round ((sheet->margin + x * (sheet->tile_width + sheet->spacing)) * zoom),
          box.y + round ((sheet->margin + y * (sheet->tile_height + sheet->spacing)) * zoom),
          floor (sheet->tile_width * zoom) - 1, floor (sheet->tile_height * zoom) - 1);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba (cr, 0.05, 0.05, 0.1, 0.75);
  cairo_fill (cr);
}

static void
on_preview_pressed (GwNewTileset *self, int n_presses, double x, double y)
{
  GwBox box = get_picture_box (self);
  GwSprite picture;

  x = (x - box.x) / box.width;
  y = (y - box.y) / box.height;
  if (x < 0 || x >= 1 || y < 0 || y >= 1 || !get_picture (self, NULL, &picture))
    return;

  guint32 argb =
      picture.pixels[(int) (y * picture.height) * picture.stride + (int) (x * picture.width)];
  g_autofree char *code = g_strdup_printf ("%06x", argb & 0xffffff);

  gtk_editable_set_text (self->transparent, argb >> 24 == 0xff ? code : "");
}

static void
on_answered (GtkWidget *parent, const char *answer, GtkWidget *form)
{
  GwNewTileset *self = GW_NEW_TILESET (form);
  g_autofree char *path = find_path (self);
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (answer, "create") || path == NULL ||
      (self->image != NULL && read_sheet (self) != NULL))
    return;

  g_autofree char *text = gw_tileset_make_text (gtk_editable_get_text (self->tileset_name),
                                                self->image != NULL ? &self->sheet : NULL);
  GwDocument *document =
      gw_context_create (gw_workspace_get_context (self->workspace), path, text, &error);

  if (document != NULL)
    self->func (parent, document);
  else
    gw_show_error (parent, _ ("Cannot Create the File"), error->message);
}

static gboolean
gw_new_tileset_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_NEW_TILESET (widget)->tileset_name));
}

static void
gw_new_tileset_finalize (GObject *object)
{
  GwNewTileset *self = GW_NEW_TILESET (object);

  g_clear_pointer (&self->sprites, gw_sprites_free);
  g_clear_pointer (&self->image, gw_document_free);
  g_free (self->folder);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_new_tileset_parent_class)->finalize (object);
}

static void
gw_new_tileset_class_init (GwNewTilesetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_new_tileset_finalize;
  widget_class->grab_focus = gw_new_tileset_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-new-tileset.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, tileset_name);
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, sheet_fields);
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, preview);
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, tile_width);
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, tile_height);
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, margin);
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, spacing);
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, transparent);
  gtk_widget_class_bind_template_child (widget_class, GwNewTileset, summary);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_pressed);
}

static void
gw_new_tileset_init (GwNewTileset *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
}

/* Single pixels must show, so a large image scrolls. */
static void
size_preview (GwNewTileset *self, int width, int height)
{
  int whole_zoom = CLAMP (PREVIEW_WIDTH / width, 1, MAX_PREVIEW_ZOOM);
  double zoom = fmin (whole_zoom, MAX_PREVIEW_SIDE / MAX (width, height));

  gtk_drawing_area_set_content_width (self->preview, ceil (width * zoom));
  gtk_drawing_area_set_content_height (self->preview, ceil (height * zoom));
}

static gboolean
take_image (GwNewTileset *self, const char *path)
{
  GwContext *context = gw_workspace_get_context (self->workspace);
  g_autofree char *anchor = g_build_filename (self->folder, "new.tsx", NULL);
  g_autofree char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');
  GwSprite picture;

  self->sprites = gw_sprites_new (context);
  self->image = gw_document_parse_text (context, anchor, "<image/>", NULL);

  g_autofree char *source = gw_document_refer_to (self->image, path);

  gw_node_set (gw_document_get_root (self->image), "source", source);
  if (!get_picture (self, NULL, &picture))
    return FALSE;

  self->sheet.image = (GwImageFile){ gw_node_get (gw_document_get_root (self->image), "source"),
                                     picture.width, picture.height };
  size_preview (self, picture.width, picture.height);
  if (dot != NULL && dot != name)
    *dot = '\0';
  gtk_editable_set_text (self->tileset_name, name);
  return TRUE;
}

static void
watch_fields (GwNewTileset *self)
{
  GtkEditable *fields[] = { self->tileset_name, self->tile_width, self->tile_height,
                            self->margin,       self->spacing,    self->transparent };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (fields[i])), TRUE);
      g_signal_connect_swapped (fields[i], "changed", G_CALLBACK (update), self);
    }
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}

void
gw_ask_for_new_tileset (GtkWidget *parent,
                        GwWorkspace *workspace,
                        const char *folder,
                        const char *image_path,
                        GwCell tile_size,
                        GwTilesetMadeFunc func)
{
  const GwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "create", _ ("C_reate"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  g_autoptr (GwNewTileset) self = g_object_ref_sink (g_object_new (GW_TYPE_NEW_TILESET, NULL));

  self->workspace = g_object_ref (workspace);
  self->folder = g_strdup (folder);
  self->func = func;
  if (image_path != NULL && !take_image (self, image_path))
    {
      gw_show_error (parent, _ ("Cannot Use This File"),
                     _ ("It is not an image, or it is damaged or too large."));
      return;
    }

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->tile_width), tile_size.x);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->tile_height), tile_size.y);
  gtk_widget_set_visible (self->sheet_fields, image_path != NULL);
  watch_fields (self);
  gw_ask (parent, image_path != NULL ? _ ("New Tileset") : _ ("New Image Collection"), NULL,
          GTK_WIDGET (self), answers, on_answered);
}
