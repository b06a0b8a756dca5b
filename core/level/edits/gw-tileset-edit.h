/* Edits of a tileset, written as Tiled writes them. They belong in the caller's transaction.
 * They keep the GwTileset's `tiles` up to date, so that many can follow each other; load it again
 * for the rest. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* TSX has no counter for ids, so this property of a collection stands in for one while its highest
 * ids are unused. */
#define GW_PROPERTY_NEXT_TILE_ID "next-tile-id"

/* An image file. Its size is 0 if unknown. */
typedef struct
{
  const char *source; /* as written in the tileset */
  int width;
  int height;
} GwImageFile;

typedef struct
{
  GwImageFile image;
  const char *transparent; /* RRGGBB, or NULL */
  int tile_width;
  int tile_height;
  int margin;
  int spacing;
} GwSheetSpec;

typedef struct
{
  guint id;
  guint duration; /* milliseconds */
} GwTileFrame;

/* `node` is the root of a .tsx, or a map's embedded <tileset>. */
GwTileset *gw_tileset_load (GwNode *node);

/* How many columns and rows of whole tiles the image holds. */
GwCell gw_sheet_spec_count (const GwSheetSpec *sheet);
/* The text of a new .tsx: for a NULL `sheet`, an empty collection of images. */
char *gw_tileset_make_text (const char *name, const GwSheetSpec *sheet);

/* An attribute of the <tileset>; a NULL `value` removes it. No tile is renumbered. */
void gw_tileset_set_attribute (const GwTileset *tileset, const char *name, const char *value);
void gw_tileset_set_offset (const GwTileset *tileset, GwPoint offset);
/* An attribute of an <image>. */
void gw_image_set_attribute (GwNode *image, const char *name, const char *value);

/* Its <tile>, which is made if need be. */
GwNode *gw_tileset_ensure_tile (const GwTileset *tileset, guint id);
/* For these two, a NULL `value` removes it. "type" stands for the class, however it is spelt. */
void
gw_tile_set_attribute (const GwTileset *tileset, guint id, const char *name, const char *value);
void gw_tileset_set_tile_property (
    const GwTileset *tileset, guint id, const char *name, const char *type, const char *value);

/* The GwTileFrames of a <tile>, which may be NULL. */
GArray *gw_tile_list_frames (const GwNode *tile);
/* Gives a tile the frames that were made for the tile `model`, each moved by the distance between
 * the two. FALSE, with nothing changed, if one would then be no tile. */
gboolean gw_tile_set_frames (const GwTileset *tileset, guint id, const GArray *frames, guint model);

/* A collision shape, in the tile's pixels. Returns its <object>. */
GwNode *gw_tile_add_rectangle (const GwTileset *tileset, guint id, const GwRect *area);
GwNode *
gw_tile_add_polygon (const GwTileset *tileset, guint id, const GwCell *corners, guint n_corners);
void gw_tile_remove_shape (const GwTileset *tileset, guint id, GwNode *object);
/* The GwObjects of a <tile>, which may be NULL. Their outlines are in its pixels. */
GPtrArray *gw_tile_read_objects (const GwNode *tile);

/* The edits in gw-tileset-ids.c. They may change the project's maps and templates too. */

/* Adds tiles to a collection, with ids that it never had. Maps make room for them. */
void gw_tileset_add_images (const GwTileset *tileset, const GwImageFile *images, guint n_images);
/* Takes the guint `ids` out of a collection, its animations and its terrains. */
void gw_tileset_remove_images (const GwTileset *tileset, const GArray *ids);

/* The columns and rows that a sheet would have with an image of that size. */
GwCell gw_tileset_count_fitting (const GwTileset *tileset, int image_width, int image_height);
/* Gives a sheet those, and renumbers all that refers to its tiles, so that each keeps its picture.
 * What refers to a tile outside the image is removed. It fails if a map of the project cannot be
 * read; cancel the transaction then. */
gboolean
gw_tileset_adopt_size (const GwTileset *tileset, int image_width, int image_height, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTileset, gw_tileset_free)

G_END_DECLS
