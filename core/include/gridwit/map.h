/* A level to read and draw, and to start agents from in a game that keeps its own world. Places are
 * in cells. What these functions return is the map's, and lasts until it is freed or reloaded. For
 * an object, a layer or a tile that is not there, they give NULL, 0 or false. */

#pragma once

#include <gridwit/binding.h>
#include <gridwit/group.h>

GW_BEGIN_DECLS

typedef struct GwMap GwMap;

/* Reads the level, and compiles the behaviours of its objects. It reads no image. */
GwMap *gw_map_load (GwContext *context, const char *level_path, GwError **error);
/* It lasts until its agents have been freed too. */
void gw_map_free (GwMap *map);

/* As gw_program_list_unbound(), for all of those behaviours. */
size_t gw_map_list_unbound (const GwMap *map, GwUnboundFunc func, void *data);

/* Its top left cell: 0,0 unless the map is infinite. */
void gw_map_get_origin (const GwMap *map, GwCell *origin);
int gw_map_get_width (const GwMap *map);
int gw_map_get_height (const GwMap *map);
/* A cell's size, in pixels. */
int gw_map_get_tile_width (const GwMap *map);
int gw_map_get_tile_height (const GwMap *map);
/* "orthogonal", "isometric", "staggered" or "hexagonal". */
const char *gw_map_get_orientation (const GwMap *map);
/* Between places and the pixels of the map's picture, in any orientation. */
void gw_map_to_pixels (const GwMap *map, const GwPoint *place, GwPoint *pixels);
void gw_map_from_pixels (const GwMap *map, const GwPoint *pixels, GwPoint *place);

/* ---- Objects. Their ids are Tiled's, and so outlast edits of the level. ---- */

/* The one that follows `after` in the file, or 0. Start from 0 to go through them all. */
GwObjectId gw_map_get_next_object (const GwMap *map, GwObjectId after);
/* The first object with that name, or else of that class, in any letter case. */
GwObjectId gw_map_find_object (const GwMap *map, const char *name);
/* "" if it has none. */
const char *gw_map_get_name (const GwMap *map, GwObjectId object);
const char *gw_map_get_class (const GwMap *map, GwObjectId object);
bool gw_map_has_behaviour (const GwMap *map, GwObjectId object);
/* Where the object stands, and a unit vector for the way it faces, as a world would start it. */
bool gw_map_get_position (const GwMap *map, GwObjectId object, GwPoint *position);
bool gw_map_get_facing (const GwMap *map, GwObjectId object, GwPoint *facing);
/* The box round its outline. */
bool
gw_map_get_bounds (const GwMap *map, GwObjectId object, GwPoint *top_left, GwPoint *bottom_right);
/* Those of a line or a polygon. */
const GwPoint *gw_map_get_points (const GwMap *map, GwObjectId object, size_t *n_points);
/* The index of its layer, or -1. */
int gw_map_get_object_layer (const GwMap *map, GwObjectId object);
/* Its tile or else its type's, with flips. */
uint32_t gw_map_get_object_gid (const GwMap *map, GwObjectId object);

/* ---- Properties: an object's own, else its type's, else its tile's. Object 0 is the map. ---- */

/* Their names in turn, and then NULL. */
const char *gw_map_get_property_name (const GwMap *map, GwObjectId object, size_t index);
/* The value as Tiled writes it, but for a file, which is a path to load. Any letter case finds it.
 */
const char *gw_map_get_property (const GwMap *map, GwObjectId object, const char *name);
/* The same as a number in any locale, where "true" is 1 and "false" 0; else `fallback`. An agent
 * always has a body's numbers, such as "speed" and "sight", since those have defaults. */
double gw_map_get_number (const GwMap *map, GwObjectId object, const char *name, double fallback);

/* ---- Routes ---- */

/* The line that the object patrols: its `route`, or else itself if it is an agent and a line. */
GwObjectId gw_map_get_route (const GwMap *map, GwObjectId object);
/* The stops of a patrol along that line, counted from 0 without end, as its `mode` has them: round,
 * there and back, or once. False past the last. `wait` is in seconds, and `facing` is 0,0 where the
 * agent is not to turn. Any of the three may be NULL. */
bool gw_map_get_stop (const GwMap *map,
                      GwObjectId line,
                      uint32_t step,
                      GwPoint *place,
                      double *wait,
                      GwPoint *facing);

/* ---- Layers, bottom first and each group before what it holds ---- */

typedef enum
{
  GW_MAP_LAYER_NONE,
  GW_MAP_LAYER_TILES,
  GW_MAP_LAYER_OBJECTS,
  GW_MAP_LAYER_IMAGE,
  GW_MAP_LAYER_GROUP,
} GwMapLayerKind;

int gw_map_get_n_layers (const GwMap *map);
GwMapLayerKind gw_map_get_layer_kind (const GwMap *map, int layer);
const char *gw_map_get_layer_name (const GwMap *map, int layer);
/* These two include the groups round it. A hidden layer's opacity is 0. */
double gw_map_get_layer_opacity (const GwMap *map, int layer);
bool gw_map_get_layer_offset (const GwMap *map, int layer, GwPoint *pixels);
/* The path of an image layer's picture. */
const char *gw_map_get_layer_image (const GwMap *map, int layer);
const char *gw_map_get_layer_property (const GwMap *map, int layer, const char *name);

/* ---- Tiles. A gid is Tiled's number for one, with its flips in the top bits; 0 is none. ---- */

typedef struct
{
  const char *image; /* a path to load; NULL if the tileset holds the picture itself */
  const char *tileset;
  uint32_t id; /* within the tileset */
  int32_t x;   /* these four are its part of the image */
  int32_t y;
  int32_t width;
  int32_t height;
  int32_t offset_x; /* from where it would be drawn otherwise */
  int32_t offset_y;
  bool flip_diagonal; /* x and y change places, before the other two */
  bool flip_horizontal;
  bool flip_vertical;
  void *reserved[4];
} GwMapTile;

uint32_t gw_map_get_gid (const GwMap *map, int layer, int x, int y);
/* By the names of a GwLook. */
uint32_t gw_map_find_gid (const GwMap *map, const char *tileset, uint32_t id);
/* The frame that an animated tile shows at that time, with the same flips; else `gid`. */
uint32_t gw_map_animate (const GwMap *map, uint32_t gid, double seconds);
bool gw_map_get_tile (const GwMap *map, uint32_t gid, GwMapTile *tile);
const char *gw_map_get_tile_property (const GwMap *map, uint32_t gid, const char *name);
/* The paths of all its tilesets' and layers' images in turn, and then NULL. */
const char *gw_map_get_image (const GwMap *map, size_t index);

/* ---- Agents. Free them with gw_agent_free(). ---- */

/* An agent with the object's behaviour, and the values of that, then its type, then the object.
 * gw_agent_get_object() gives `object` back. */
GwAgent *gw_agent_new_from_map (GwMap *map, GwObjectId object, GwError **error);
/* The same for one that the game spawns. `type` is a .tx, from the project's folder. */
GwAgent *gw_agent_new_from_type (GwMap *map, const char *type, GwError **error);
/* The group of those agents. The map's properties give its variables their first values. */
GwGroup *gw_map_get_group (GwMap *map);

GW_END_DECLS
