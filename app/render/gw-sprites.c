#include "render/gw-sprites.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/gw-tile-animation.h"
#include "render/gw-level-painter.h"

#define PLACEHOLDER_SIDE 16
#define MIN_BOX_SIDE 1e-3

typedef struct
{
  guint32 *pixels; /* NULL if it failed */
  int width;
  int height;
  char *damage;    /* why a file that exists could not be decoded */
  char *source;    /* the path of its file, or the text that holds it */
  guint32 *tinted; /* a copy in the tint last asked for, or NULL */
  GwTint tint;
} Image;

struct GwSprites
{
  GwContext *context;
  gint64 time;
  GHashTable *images; /* by transparent colour, and path or element */
  guint32 placeholder[PLACEHOLDER_SIDE * PLACEHOLDER_SIDE];
};

void
gw_set_source_colour (cairo_t *cr, guint32 argb, double opacity)
{
  cairo_set_source_rgba (cr, (argb >> 16 & 0xff) / 255.0, (argb >> 8 & 0xff) / 255.0,
                         (argb & 0xff) / 255.0, (argb >> 24) / 255.0 * opacity);
}

GwTint
gw_tint_multiply (GwTint a, GwTint b)
{
  GwTint product = 0;

  for (int shift = 0; shift < 32; shift += 8)
    product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
  return product;
}

GwTint
gw_tint_from_colour (guint32 argb)
{
  guint32 alpha = argb >> 24;

  return alpha == 0xff ? argb : gw_tint_multiply (argb | 0xff000000, alpha * 0x01010101);
}

GwTint
gw_tint_from_opacity (double opacity)
{
  return (guint32) lround (opacity * 255) * 0x01010101;
}

GwTint
gw_layer_get_colour_tint (const GwLayer *layer)
{
  GwTint tint = GW_TINT_NONE;
  guint32 colour;

  for (; layer != NULL; layer = layer->parent)
    if (gw_parse_colour (gw_node_get (layer->node, "tintcolor"), &colour))
      tint = gw_tint_multiply (tint, gw_tint_from_colour (colour));
  return tint;
}

GwTint
gw_layer_get_tint (const GwLayer *layer)
{
  return gw_tint_multiply (gw_layer_get_colour_tint (layer), gw_tint_from_opacity (layer->opacity));
}

static void
image_free (Image *image)
{
  g_free (image->pixels);
  g_free (image->damage);
  g_free (image->source);
  g_free (image->tinted);
  g_free (image);
}

GwSprites *
gw_sprites_new (GwContext *context)
{
  GwSprites *sprites = g_new0 (GwSprites, 1);
  const int last = PLACEHOLDER_SIDE - 1;

  sprites->context = context;
  sprites->images =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) image_free);

  /* A red box with a cross. */
  for (int y = 0; y <= last; y++)
    for (int x = 0; x <= last; x++)
      {
        gboolean line = x == y || x + y == last || x % last == 0 || y % last == 0;

        sprites->placeholder[y * PLACEHOLDER_SIDE + x] =
            gw_tint_from_colour (line ? 0xe0c01c28 : 0x50c01c28);
      }
  return sprites;
}

void
gw_sprites_free (GwSprites *sprites)
{
  g_hash_table_unref (sprites->images);
  g_free (sprites);
}

void
gw_sprites_set_time (GwSprites *sprites, gint64 time)
{
  sprites->time = MAX (time, 0);
}

static gboolean
comes_from (gpointer key, gpointer image, gpointer path)
{
  return g_str_equal (((Image *) image)->source, path);
}

void
gw_sprites_forget (GwSprites *sprites, const char *path)
{
  g_hash_table_foreach_remove (sprites->images, comes_from, (gpointer) path);
}

/* A size of nothing makes the loader stop before it allocates. */
static void
refuse_huge (GdkPixbufLoader *loader, int width, int height, gboolean *huge)
{
  *huge =
      MAX (width, height) > GW_PICTURE_MAX_SIDE || (gint64) width * height > GW_PICTURE_MAX_PIXELS;
  if (*huge)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* GdkPixbuf tells formats apart through the desktop's MIME database, which a build server may lack.
 * Nearly all tiles are PNGs. */
static GdkPixbufLoader *
make_loader (GBytes *bytes)
{
  const char *head = g_bytes_get_region (bytes, 1, 0, 4);
  GdkPixbufLoader *loader = NULL;

  if (head != NULL && memcmp (head, "\x89PNG", 4) == 0)
    loader = gdk_pixbuf_loader_new_with_type ("png", NULL);
  return loader != NULL ? loader : gdk_pixbuf_loader_new ();
}

static GdkPixbuf *
decode (GBytes *bytes, char **damage)
{
  g_autoptr (GdkPixbufLoader) loader = make_loader (bytes);
  g_autoptr (GError) error = NULL;
  gboolean huge = FALSE;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (refuse_huge), &huge);
  if (g_bytes_get_size (bytes) > 0)
    gdk_pixbuf_loader_write_bytes (loader, bytes, &error);
  gdk_pixbuf_loader_close (loader, error == NULL ? &error : NULL);

  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (huge)
    *damage = g_strdup_printf (_ ("it is past the limit of %d pixels a side, or %d in all"),
                               GW_PICTURE_MAX_SIDE, GW_PICTURE_MAX_PIXELS);
  else if (error != NULL || pixbuf == NULL)
    *damage = g_strdup (error != NULL ? error->message : _ ("the file is cut short"));
  return *damage == NULL ? g_object_ref (pixbuf) : NULL;
}

static void
take_pixels (Image *image, const GdkPixbuf *pixbuf, const char *trans)
{
  int channels = gdk_pixbuf_get_n_channels (pixbuf);
  guint32 transparent = 0;

  gw_parse_colour (trans, &transparent);
  image->pixels =
      g_try_new (guint32, (gsize) gdk_pixbuf_get_width (pixbuf) * gdk_pixbuf_get_height (pixbuf));
  if (image->pixels == NULL)
    {
      image->damage = g_strdup (_ ("there is not enough memory for it"));
      return;
    }
  image->width = gdk_pixbuf_get_width (pixbuf);
  image->height = gdk_pixbuf_get_height (pixbuf);

  for (gsize y = 0; y < (gsize) image->height; y++)
    {
      const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < image->width; x++, in += channels)
        {
          guint32 alpha = channels == 4 ? in[3] : 0xff;
          guint32 argb = alpha << 24 | in[0] << 16 | in[1] << 8 | in[2];

          image->pixels[y * image->width + x] =
              argb == transparent ? 0 : gw_tint_from_colour (argb);
        }
    }
}

/* NULL if the element neither names a file nor holds one. */
static Image *
get_image (GwSprites *sprites, const GwNode *node, gboolean retry)
{
  const char *reference = gw_node_get (node, "source"), *trans = gw_node_get (node, "trans");
  g_autofree char *path = reference != NULL && *reference != '\0'
                              ? gw_document_resolve (gw_node_get_document (node), reference)
                              : NULL;
  const char *source = path != NULL ? path : gw_node_get (gw_node_get_child (node, "data"), NULL);

  if (source == NULL)
    return NULL;

  const char *colour = trans != NULL ? trans : "";
  g_autofree char *key = path != NULL ? g_strconcat (colour, " ", path, NULL)
                                      : g_strdup_printf ("%s@%p", colour, (gpointer) node);
  Image *image = g_hash_table_lookup (sprites->images, key);

  if (image != NULL && g_str_equal (image->source, source) && (image->pixels != NULL || !retry))
    return image;

  image = g_new0 (Image, 1);
  image->source = g_strdup (source);
  g_hash_table_replace (sprites->images, g_steal_pointer (&key), image);

  g_autoptr (GBytes) bytes =
      path != NULL ? gw_context_read (sprites->context, path, NULL) : gw_image_read (node);
  g_autoptr (GdkPixbuf) pixbuf = bytes != NULL ? decode (bytes, &image->damage) : NULL;

  if (pixbuf != NULL)
    take_pixels (image, pixbuf, trans);
  return image;
}

void
gw_sprites_check (GwSprites *sprites, const GwNode *image, GwProblems *problems)
{
  const Image *decoded = get_image (sprites, image, TRUE);

  if (decoded == NULL || decoded->damage == NULL)
    return;

  if (gw_node_get (image, "source") != NULL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, image, "source",
                     _ ("cannot use the image “%s”: %s"), gw_node_get (image, "source"),
                     decoded->damage);
  else
    gw_problems_add (problems, GW_SEVERITY_ERROR, image, NULL,
                     _ ("cannot use the image that is stored here: %s"), decoded->damage);
}

static GwSprite
get_placeholder (const GwSprites *sprites)
{
  return (GwSprite){ sprites->placeholder, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE };
}

gboolean
gw_sprites_get_image (GwSprites *sprites, const GwNode *image, GwSprite *sprite)
{
  const Image *decoded = get_image (sprites, image, FALSE);
  gboolean usable = decoded != NULL && decoded->pixels != NULL;

  *sprite = usable ? (GwSprite){ decoded->pixels, decoded->width, decoded->width, decoded->height }
                   : get_placeholder (sprites);
  return usable;
}

gboolean
gw_sprites_get_tinted_image (GwSprites *sprites, const GwNode *image, GwTint tint, GwSprite *sprite)
{
  if (!gw_sprites_get_image (sprites, image, sprite))
    return FALSE;
  if (tint == GW_TINT_NONE)
    return TRUE;

  Image *decoded = get_image (sprites, image, FALSE);
  gsize count = (gsize) decoded->width * decoded->height;

  if (decoded->tinted == NULL || decoded->tint != tint)
    {
      decoded->tinted = g_renew (guint32, decoded->tinted, count);
      decoded->tint = tint;
      for (gsize i = 0; i < count; i++)
        decoded->tinted[i] = gw_tint_multiply (decoded->pixels[i], tint);
    }
  sprite->pixels = decoded->tinted;
  return TRUE;
}

static gboolean
has_flag (const GwTile *tile, const char *name)
{
  const char *text = gw_property_get_value (gw_properties_find (tile->node, name));
  gboolean value;

  return text != NULL && gw_parse_boolean (text, &value) && value;
}

/* A tile with no image, as in an imported map, shows what it does. */
static GwSprite
get_plain (const GwTile *tile)
{
  static const guint32 ground = 0xffe8e4d8, wall = 0xff3d3846, water = 0xff62a0ea;

  return (GwSprite){ !has_flag (tile, GW_PROPERTY_SOLID)        ? &ground
                     : has_flag (tile, GW_PROPERTY_SEE_THROUGH) ? &water
                                                                : &wall,
                     1, 1, 1 };
}

GwSprite
gw_sprites_get_tile (GwSprites *sprites, const GwTile *tile)
{
  GwTile shown = gw_tile_get_frame (tile, sprites->time);
  GwRect area = shown.area;
  GwSprite image;

  if (shown.tileset == NULL)
    return get_placeholder (sprites);
  if (shown.image == NULL)
    return get_plain (&shown);
  if (!gw_sprites_get_image (sprites, shown.image, &image))
    return image;

  /* A sheet's tile must be there whole; a collection's image may have changed its size. */
  if (shown.tileset->columns == 0)
    {
      area.width = gw_node_get (shown.node, "width") != NULL ? area.width : image.width - area.x;
      area.height =
          gw_node_get (shown.node, "height") != NULL ? area.height : image.height - area.y;
    }
  if (area.width <= 0 || area.height <= 0 || area.x + area.width > image.width ||
      area.y + area.height > image.height)
    return get_placeholder (sprites);

  return (GwSprite){ image.pixels + area.y * image.stride + area.x, image.stride, area.width,
                     area.height };
}

GwBox
gw_tile_fit (const GwTile *tile, GwPoint size)
{
  if (tile->area.width <= 0 || tile->area.height <= 0)
    return (GwBox){ 0, 0, size.x, size.y };

  GwPoint scale = { size.x / tile->area.width, size.y / tile->area.height };

  if (tile->tileset->keeps_aspect)
    scale.x = scale.y = MIN (scale.x, scale.y);

  GwPoint fitted = { tile->area.width * scale.x, tile->area.height * scale.y };

  return (GwBox){ (size.x - fitted.x) / 2 + tile->tileset->offset.x * scale.x,
                  (size.y - fitted.y) / 2 + tile->tileset->offset.y * scale.y, fitted.x, fitted.y };
}

static cairo_surface_t *
make_tinted_surface (const GwSprite *sprite, GwTint tint)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sprite->width, sprite->height);
  guint32 *out = (guint32 *) cairo_image_surface_get_data (surface);

  for (int y = 0; out != NULL && y < sprite->height; y++)
    for (int x = 0; x < sprite->width; x++)
      *out++ = gw_tint_multiply (sprite->pixels[y * sprite->stride + x], tint);
  cairo_surface_mark_dirty (surface);
  return surface;
}

void
gw_sprite_paint (
    const GwSprite *sprite, cairo_t *cr, const GwBox *box, GwTint tint, cairo_extend_t extend)
{
  guint32 alpha = tint >> 24;
  gboolean only_fades = tint == alpha * 0x01010101;
  cairo_surface_t *surface =
      only_fades
          ? cairo_image_surface_create_for_data ((guchar *) sprite->pixels, CAIRO_FORMAT_ARGB32,
                                                 sprite->width, sprite->height, sprite->stride * 4)
          : make_tinted_surface (sprite, tint);

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, box->x, box->y, box->width, box->height);
  cairo_clip (cr);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), extend);
  cairo_paint_with_alpha (cr, only_fades ? alpha / 255.0 : 1);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}

void
gw_sprite_stretch (
    const GwSprite *sprite, cairo_t *cr, const GwBox *box, guint32 flips, GwTint tint)
{
  /* A matrix that cannot be inverted would end all drawing with `cr`. */
  if (fabs (box->width) < MIN_BOX_SIDE || fabs (box->height) < MIN_BOX_SIDE)
    return;

  cairo_save (cr);
  cairo_translate (cr, box->x + box->width / 2, box->y + box->height / 2);
  cairo_scale (cr, flips & GW_GID_FLIP_HORIZONTAL ? -box->width : box->width,
               flips & GW_GID_FLIP_VERTICAL ? -box->height : box->height);
  if (flips & GW_GID_FLIP_DIAGONAL)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  cairo_translate (cr, -0.5, -0.5);
  cairo_scale (cr, 1.0 / sprite->width, 1.0 / sprite->height);
  gw_sprite_paint (sprite, cr, &(GwBox){ 0, 0, sprite->width, sprite->height }, tint,
                   CAIRO_EXTEND_PAD);
  cairo_restore (cr);
}
