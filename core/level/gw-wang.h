/* A tileset's terrains. A Wang set gives colours to the corners and edges of tiles, and two tiles
 * fit side by side where their colours agree. gw-wang-brush.h paints with one. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* A tile's places, clockwise from the top: the even ones are edges, and the odd ones corners. */
#define GW_WANG_N_PLACES 8
#define GW_WANG_MAX_COLOURS 254

typedef enum
{
  GW_WANG_CORNER,
  GW_WANG_EDGE,
  GW_WANG_MIXED,
} GwWangKind;

typedef struct
{
  guint8 colours[GW_WANG_N_PLACES]; /* counted from 1; 0 is none */
} GwWangId;

typedef struct
{
  GwNode *node;
  const char *name;   /* "" if it has none */
  const char *colour; /* "#rrggbb", or NULL */
  int tile;           /* the id of the tile that stands for it, or -1 */
  double probability;
} GwWangColour;

typedef struct
{
  GwNode *node; /* its <wangtile>; in a set of terrain types, its <tile> */
  guint id;
  GwWangId wang;
} GwWangTile;

/* Valid for as long as its tileset. */
typedef struct
{
  GwNode *node; /* a <wangset>, or the <terraintypes> of a file from before Tiled 1.5 */
  const GwTileset *tileset;
  const char *name;
  GwWangKind kind;
  GArray *colours;   /* GwWangColours; colour 1 is the first */
  GArray *tiles;     /* GwWangTiles that have some colour, in the file's order */
  GHashTable *index; /* private */
} GwWangSet;

/* A new array of its GwWangSets. Colours that a set lacks, or that its kind has no place for, are
 * read as none. */
GPtrArray *gw_tileset_read_wang_sets (const GwTileset *tileset);
void gw_wang_set_free (GwWangSet *set);

gboolean gw_wang_set_uses_place (const GwWangSet *set, guint place);
/* By the id within the tileset. NULL if that tile has no colour. */
const GwWangTile *gw_wang_set_find_tile (const GwWangSet *set, guint id);
/* The id of the tile that shows a colour best, or -1. */
int gw_wang_set_get_picture (const GwWangSet *set, guint colour);

/* The colours of a tile that is drawn with those GW_GID_FLIP_ bits. */
GwWangId gw_wang_id_flip (GwWangId wang, guint32 flips);

/* How often a tile is picked at random, against others. */
double gw_tile_get_probability (const GwTile *tile);
/* A random number that depends on these alone, so that a ghost shows what a click will paint. */
guint64 gw_cell_get_luck (GwCell cell, guint64 seed);

G_END_DECLS
