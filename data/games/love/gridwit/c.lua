-- The part of <gridwit/gridwit.h> that the module calls, and the library itself.

local ffi = require("ffi")

ffi.cdef([[
typedef struct GwAgent GwAgent;
typedef struct GwAsset GwAsset;
typedef struct GwContext GwContext;
typedef struct _GError GwError;
typedef struct GwGrid GwGrid;
typedef struct GwMap GwMap;
typedef struct GwPath GwPath;
typedef struct GwProgram GwProgram;
typedef struct GwRecorder GwRecorder;
typedef struct GwRequest GwRequest;
typedef uint32_t GwObjectId;
typedef uint64_t GwEntity;

typedef enum { GW_STATUS_RUNNING, GW_STATUS_SUCCESS, GW_STATUS_FAILURE } GwStatus;
typedef enum { GW_RELOAD_UNCHANGED, GW_RELOAD_DONE, GW_RELOAD_REFUSED } GwReload;
typedef enum {
  GW_TYPE_NONE, GW_TYPE_BOOLEAN, GW_TYPE_NUMBER, GW_TYPE_STRING, GW_TYPE_POINT, GW_TYPE_OBJECT,
  GW_TYPE_DATA
} GwType;
typedef struct { double x, y; } GwPoint;
typedef struct { int32_t x, y; } GwCell;
typedef struct { float cost; uint8_t entry_sides, exit_sides; bool blocks_sight; } GwGridCell;
typedef struct {
  GwType type;
  union { bool boolean; double number; const char *string; GwPoint point; GwObjectId object; } as;
} GwValue;
typedef struct {
  const char *image, *tileset;
  uint32_t id;
  int32_t x, y, width, height, offset_x, offset_y;
  bool flip_diagonal, flip_horizontal, flip_vertical;
  void *reserved[4];
} GwMapTile;
]])

ffi.cdef([[
typedef void (*GwRequestFunc) (GwRequest *request, void *data);
typedef bool (*GwReadFunc) (GwAsset *asset, const char *path, void *game);
typedef void (*GwListFunc) (GwAsset *asset, void *game);

const char *gw_error_get_message (const GwError *error);
void gw_error_free (GwError *error);
GwContext *gw_context_new (void);
void gw_context_free (GwContext *context);
void gw_context_load_plugins (GwContext *context);
void gw_context_load_plugin_folder (GwContext *context, const char *folder);
bool gw_context_open_project (GwContext *context, const char *path, GwError **error);
bool gw_context_set_reader (GwContext *context, GwReadFunc read, GwListFunc list, void *game,
    GwError **error);
void gw_asset_append (GwAsset *asset, const void *bytes, size_t size);
void gw_asset_fail (GwAsset *asset, const char *cause);
GwReload gw_context_reload (GwContext *context, GwError **error);
bool gw_context_bind_sense (GwContext *context, const char *name, GwRequestFunc sense,
    void *data, GwError **error);
bool gw_context_bind_effect (GwContext *context, const char *name, GwRequestFunc effect,
    void *data, GwError **error);
bool gw_context_bind_action (GwContext *context, const char *name, GwRequestFunc start,
    GwRequestFunc tick, GwRequestFunc cancel, void *data, GwError **error);
void gw_context_bind_finder (GwContext *context, GwRequestFunc find, void *data);
void gw_context_bind_locator (GwContext *context, GwRequestFunc locate, void *data);
void gw_context_require_bindings (GwContext *context, bool required);
void gw_context_set_entity (GwContext *context, GwObjectId object, GwEntity entity);
GwEntity gw_context_get_entity (const GwContext *context, GwObjectId object);
GwObjectId gw_context_get_object (GwContext *context, GwEntity entity);
void gw_context_forget_entity (GwContext *context, GwEntity entity);
void gw_agent_set_entity (GwAgent *agent, GwEntity entity);
GwEntity gw_request_get_self (const GwRequest *request);
double gw_request_get_seconds (const GwRequest *request);
GwType gw_request_get_type (const GwRequest *request, size_t index);
bool gw_request_get_boolean (const GwRequest *request, size_t index);
double gw_request_get_number (const GwRequest *request, size_t index);
const char *gw_request_get_text (const GwRequest *request, size_t index);
GwObjectId gw_request_get_object (const GwRequest *request, size_t index);
bool gw_request_get_point (const GwRequest *request, size_t index, GwPoint *point);
bool gw_request_get_named_value (const GwRequest *request, const char *name, GwValue *value);
void gw_request_return_boolean (GwRequest *request, bool boolean);
void gw_request_return_number (GwRequest *request, double number);
void gw_request_return_text (GwRequest *request, const char *text);
void gw_request_return_point (GwRequest *request, double x, double y);
void gw_request_return_object (GwRequest *request, GwObjectId object);
void gw_request_return_status (GwRequest *request, GwStatus status);
void gw_request_pass (GwRequest *request);
void gw_request_fault (GwRequest *request, const char *cause);
double gw_request_get_memory (const GwRequest *request, size_t slot);
void gw_request_set_memory (GwRequest *request, size_t slot, double number);
GwProgram *gw_program_load (GwContext *context, const char *path, GwError **error);
void gw_program_unref (GwProgram *program);
GwAgent *gw_agent_new (GwProgram *program);
GwAgent *gw_agent_new_from_map (GwMap *map, GwObjectId object, GwError **error);
GwAgent *gw_agent_new_from_type (GwMap *map, const char *type, GwError **error);
void gw_agent_free (GwAgent *agent);
void gw_agent_set_seed (GwAgent *agent, uint64_t seed);
const GwValue *gw_agent_get_variable (const GwAgent *agent, const char *name);
bool gw_agent_set_variable (GwAgent *agent, const char *name, const GwValue *value,
    GwError **error);
bool gw_agent_post_event (GwAgent *agent, const char *event, const GwValue *value, GwError **error);
GwStatus gw_agent_tick (GwAgent *agent, double seconds);
const char *gw_agent_get_fault (const GwAgent *agent);
void *gw_agent_save (const GwAgent *agent, size_t *size);
void gw_agent_free_save (void *save);
bool gw_agent_restore (GwAgent *agent, const void *save, size_t size, GwError **error);
GwGrid *gw_grid_new (GwContext *context, int width, int height);
GwGrid *gw_grid_load (GwContext *context, const char *level_path, GwError **error);
void gw_grid_free (GwGrid *grid);
int gw_grid_get_width (const GwGrid *grid);
int gw_grid_get_height (const GwGrid *grid);
void gw_grid_get_cell (const GwGrid *grid, int x, int y, GwGridCell *cell);
void gw_grid_set_cell (GwGrid *grid, int x, int y, const GwGridCell *cell);
bool gw_grid_has_line_of_sight (const GwGrid *grid, const GwPoint *from, const GwPoint *to);
bool gw_grid_find_path (GwGrid *grid, const GwCell *from, const GwCell *to, int moves,
    GwPath *path, GwError **error);
GwPath *gw_path_new (void);
void gw_path_free (GwPath *path);
const GwCell *gw_path_get_cells (GwPath *path, size_t *n_cells);
double gw_path_get_cost (const GwPath *path);
GwMap *gw_map_load (GwContext *context, const char *level_path, GwError **error);
void gw_map_free (GwMap *map);
int gw_map_get_width (const GwMap *map);
int gw_map_get_height (const GwMap *map);
int gw_map_get_tile_width (const GwMap *map);
int gw_map_get_tile_height (const GwMap *map);
GwObjectId gw_map_get_next_object (const GwMap *map, GwObjectId after);
GwObjectId gw_map_find_object (const GwMap *map, const char *name);
const char *gw_map_get_name (const GwMap *map, GwObjectId object);
const char *gw_map_get_class (const GwMap *map, GwObjectId object);
bool gw_map_has_behaviour (const GwMap *map, GwObjectId object);
bool gw_map_get_position (const GwMap *map, GwObjectId object, GwPoint *position);
bool gw_map_get_facing (const GwMap *map, GwObjectId object, GwPoint *facing);
uint32_t gw_map_get_object_gid (const GwMap *map, GwObjectId object);
const char *gw_map_get_property (const GwMap *map, GwObjectId object, const char *name);
double gw_map_get_number (const GwMap *map, GwObjectId object, const char *name, double fallback);
GwObjectId gw_map_get_route (const GwMap *map, GwObjectId object);
bool gw_map_get_stop (const GwMap *map, GwObjectId line, uint32_t step, GwPoint *place,
    double *wait, GwPoint *facing);
int gw_map_get_n_layers (const GwMap *map);
const char *gw_map_get_layer_name (const GwMap *map, int layer);
double gw_map_get_layer_opacity (const GwMap *map, int layer);
uint32_t gw_map_get_gid (const GwMap *map, int layer, int x, int y);
uint32_t gw_map_find_gid (const GwMap *map, const char *tileset, uint32_t id);
uint32_t gw_map_animate (const GwMap *map, uint32_t gid, double seconds);
bool gw_map_get_tile (const GwMap *map, uint32_t gid, GwMapTile *tile);
GwRecorder * gw_recorder_new (GwContext *context, const char *level_path, size_t max_bytes,
    GwError **error);
void gw_recorder_free (GwRecorder *recorder);
void gw_recorder_end_frame (GwRecorder *recorder, double seconds);
void *gw_recorder_save (GwRecorder *recorder, size_t *size, GwError **error);
void gw_recorder_free_save (void *save);
]])

return ffi.load(os.getenv("GRIDWIT_LIBRARY") or "libgridwit.so.0")
