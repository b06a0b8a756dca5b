/* A level is a read-only view of a TMX document and its tilesets. Tiles follow edits by
 * themselves; after any other edit, load the level again. */

#pragma once

#include <gridwit/problems.h>

#include "document/gw-cells.h"

G_BEGIN_DECLS

#define GW_GID_FLIP_HORIZONTAL 0x80000000u
#define GW_GID_FLIP_VERTICAL 0x40000000u
#define GW_GID_FLIP_DIAGONAL 0x20000000u
#define GW_GID_ROTATE_HEXAGONAL 0x10000000u
#define GW_GID_MASK 0x0fffffffu

/* The property that makes an object an agent. */
#define GW_PROPERTY_BEHAVIOUR "behaviour"

/* The properties that the default walkability rules read. */
#define GW_PROPERTY_SOLID "solid"
#define GW_PROPERTY_COST "cost"
#define GW_PROPERTY_SEE_THROUGH "see-through"

#define GW_LEVEL_MAX_TILE_SIDE 16384 /* pixels */
#define GW_LEVEL_MAX_COORDINATE 1e9  /* pixels */
#define GW_TILESET_MAX_TILES (1024 * 1024)
#define GW_COST_MIN 0.001
#define GW_COST_MAX 1e6

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} GwRect;

typedef struct
{
  GwNode *node;  /* the <tileset> that holds the tiles: the root of a .tsx, or embedded; NULL if
                    missing */
  GwNode *entry; /* the map's own <tileset> */
  const char *name;
  guint32 first_gid;
  guint n_tiles;
  int tile_width;
  int tile_height;
  int columns;      /* 0 for a collection of images */
  int longest_side; /* of any of its tiles */
  int margin;
  int spacing;
  GwNode *image; /* the <image> of a sheet */
  GwPoint offset;
  GwPoint alignment;  /* of a tile object's origin: (0, 0) is its top left, (1, 1) bottom right */
  gboolean fits_grid; /* on tile layers, its tiles are drawn at the map's tile size */
  gboolean keeps_aspect; /* a resized tile is not distorted, but centred */
  GArray *ids;           /* the guint id of each tile, ascending: a collection has gaps */
  GHashTable *tiles;     /* the <tile> GwNode of each id that has one */
} GwTileset;

typedef struct
{
  const GwTileset *tileset;
  guint id;
  GwNode *node;  /* its <tile>, or NULL */
  GwNode *image; /* the <image> that holds it, or NULL */
  GwRect area;   /* within that image */
} GwTile;

typedef enum
{
  GW_LAYER_TILES,
  GW_LAYER_OBJECTS,
  GW_LAYER_IMAGE,
  GW_LAYER_GROUP,
} GwLayerKind;

typedef struct GwLevel GwLevel;
typedef struct GwLayer GwLayer;
typedef struct GwLayerTiles GwLayerTiles;
typedef struct GwRegion GwRegion;

struct GwLayer
{
  GwNode *node;
  GwLayerKind kind;
  const char *name;
  const GwLayer *parent;
  /* These four include the groups round it. */
  gboolean visible;
  gboolean locked;
  double opacity;
  GwPoint offset;          /* pixels */
  GwNode *data;            /* of a tile layer */
  GwLayerTiles *tiles;     /* of a tile layer: see gw-layer-tiles.h */
  GPtrArray *objects;      /* the GwObjects of an object layer */
  const GwRegion *changes; /* tiles that stand in for the document's, or NULL */
};

typedef enum
{
  GW_OBJECT_RECTANGLE,
  GW_OBJECT_ELLIPSE,
  GW_OBJECT_POINT,
  GW_OBJECT_POLYGON,
  GW_OBJECT_POLYLINE,
  GW_OBJECT_TEXT,
  GW_OBJECT_TILE,
} GwObjectShape;

/* Its values include those that it takes from its template and its tile. */
typedef struct
{
  GwNode *node;
  GwNode *template_node; /* the <object> of its .tx, or NULL */
  GwNode *class_type;    /* that of the other .tx that the project maps its class to, or NULL */
  const GwLevel *level;
  const GwLayer *layer;
  guint id;
  const char *name;       /* "" if it has none */
  const char *class_name; /* likewise */
  GwObjectShape shape;
  gboolean capsule; /* a rectangle with round ends */
  GwPoint origin;   /* pixels, as stored */
  GwPoint corner;   /* the top left of its box, in pixels from the origin, before rotation */
  double width;
  double height;
  double rotation;
  gboolean visible;
  GwTile tile;    /* of a tile object; its tileset is NULL if there is no such tile */
  guint32 flips;  /* GW_GID_FLIP_ bits */
  GArray *points; /* the GwPoints of a polygon or polyline, in pixels from the origin */
  /* Its type's tile, which a shape looks like in play. Its tileset is NULL if there is none. */
  GwTile type_tile;
  guint32 type_flips;
} GwObject;

/* How far from 0 the cells of an infinite map may lie. */
#define GW_LEVEL_MAX_CELL (1 << 24)

typedef enum
{
  GW_ORIENTATION_ORTHOGONAL,
  GW_ORIENTATION_ISOMETRIC,
  GW_ORIENTATION_STAGGERED,
  GW_ORIENTATION_HEXAGONAL,
} GwOrientation;

/* As files spell it. */
const char *gw_orientation_get_name (GwOrientation orientation);

struct GwLevel
{
  GwDocument *document;
  GwOrientation orientation;
  gboolean stagger_columns; /* rather than rows */
  gboolean stagger_even;
  int hexagon_side; /* pixels; 0 unless it is hexagonal */
  gboolean infinite;
  GwRect bounds; /* its cells; on an infinite map, those round its chunks when it was loaded */
  int width;     /* cells */
  int height;
  int tile_width; /* pixels */
  int tile_height;
  GPtrArray *tilesets; /* by first gid */
  GPtrArray *layers;   /* bottom first, each group before what it holds */
  GPtrArray *objects;  /* of all layers, in document order */
};

/* Adds every problem to `problems`, which may be NULL. A missing tileset, image or template is an
 * error there, but the level still loads. NULL, with `error`, only where there is nothing to show:
 * not a map, damaged tile data, past a limit, or a kind of map that is not supported. */
GwLevel *gw_level_load (GwDocument *document, GwProblems *problems, GError **error);
/* The same where nothing is drawn, so that a missing image is no problem. */
GwLevel *gw_level_load_ignoring_images (GwDocument *document, GwProblems *problems, GError **error);
/* A .tx as a level of one cell, whose root is the only layer. It has at least one object. */
GwLevel *gw_level_load_template (GwDocument *document, GError **error);
/* A view of the level with other tiles and objects, for the walkability rules. `changes` has an
 * entry for each layer. It owns neither those nor the GwObjects. */
GwLevel *gw_level_vary (GwLevel *level, GwRegion *const *changes, const GPtrArray *objects);
GwLevel *gw_level_ref (GwLevel *level);
void gw_level_unref (GwLevel *level);

/* Adds a warning for each layer with a tile that no tileset has. It reads every cell, which loading
 * does not. */
void gw_level_check_cells (const GwLevel *level, GwProblems *problems);
/* For one from gw_tileset_load(); a level frees its own. */
void gw_tileset_free (GwTileset *tileset);
/* Adds the problems of a .tsx or .tx on its own. */
void gw_tileset_check (GwDocument *document, GwProblems *problems);

/* FALSE for an empty cell, or a gid that no tileset has. Flag bits are ignored. */
gboolean gw_level_find_tile (const GwLevel *level, guint32 gid, GwTile *tile);
gboolean gw_tileset_find_tile (const GwTileset *tileset, guint id, GwTile *tile);
/* The file that an <image> names, or holds; NULL if there is none to read. */
GBytes *gw_image_read (const GwNode *image);
const GwLayer *gw_level_find_layer (const GwLevel *level, const GwNode *node);
const GwObject *gw_level_find_object (const GwLevel *level, const GwNode *node);

/* Between the map's pixels and cells. */
GwPoint gw_level_pixels_to_cells (const GwLevel *level, GwPoint pixels);
GwPoint gw_level_cells_to_pixels (const GwLevel *level, GwPoint cells);

/* Where an object stands, in cells. A tile object stands at its feet: the middle of its width, half
 * a cell above its bottom. A line stands on its first point, and any other shape at its centre. */
GwPoint gw_object_get_position (const GwLevel *level, const GwObject *object);
/* The GwPoints of its outline in the map's pixels, rotated and with its layer's offset. */
GArray *gw_object_get_outline (const GwObject *object);
/* The same for one point, measured from the object's origin as its `corner` and `points` are. On an
 * isometric map shapes lie on the ground, but tiles and text stand upright. */
GwPoint gw_object_to_pixels (const GwObject *object, GwPoint local);

/* The <property> of that name, in any letter case, on a map, layer, tile or object element. */
GwNode *gw_properties_find (const GwNode *owner, const char *name);
/* Its value, from the attribute or the text; "" if it has none, NULL for a NULL property. */
const char *gw_property_get_value (const GwNode *property);
/* Whether its value names a file, as a behaviour does whatever its type. */
gboolean gw_property_is_file (const GwNode *property);

#define GW_OBJECT_N_OWNERS 4
/* The elements that give an object its properties, nearest first: its own, its template's, its
 * class's type's and its tile's. Any but the first may be NULL. */
void gw_object_get_owners (const GwObject *object, GwNode *owners[GW_OBJECT_N_OWNERS]);
/* The nearest of their <property> elements, and the same without the object's own. */
GwNode *gw_object_find_property (const GwObject *object, const char *name);
GwNode *gw_object_find_inherited (const GwObject *object, const char *name);
/* The nearest <property> GwNodes, one for each name. */
GPtrArray *gw_object_list_properties (const GwObject *object);

/* Whether it, or a group round it, is named "collision" or "collisions". */
gboolean gw_layer_is_collision (const GwLayer *layer);
/* The grid that the walkability rules give; NULL if gw_level_check_grid_size() fails. */
GwGrid *gw_level_make_grid (const GwLevel *level);
/* Brings an area of that grid up to date after its tiles changed. */
void gw_level_update_grid (const GwLevel *level, GwGrid *grid, const GwRect *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLevel, gw_level_unref)

G_END_DECLS
