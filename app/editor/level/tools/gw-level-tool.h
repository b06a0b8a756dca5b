/* A tool turns the pointer and keys on the canvas into edits. To add one, write its class in a
 * file of its own, give it an icon named gw-tool-ID-symbolic, and list it in gw-level-tool.c. */

#pragma once

#include "editor/level/gw-level-view.h"

G_BEGIN_DECLS

/* A pointer's reach, in the screen's pixels. */
#define GW_POINTER_REACH 4

typedef struct
{
  GwPoint pixels; /* of the map */
  GwCell cell;
  double reach; /* the map's pixels that count as near */
  guint button; /* that of the gesture under way, or 0 */
  GdkModifierType modifiers;
  guint n_presses; /* 2 during the second gesture of a double click */
} GwPointer;

typedef struct GwLevelToolClass GwLevelToolClass;

/* The first member of each tool's own struct, the rest of which starts as zero. */
typedef struct
{
  const GwLevelToolClass *klass;
  GwLevelSession *session;
  gboolean editing; /* it has a transaction open */
} GwLevelTool;

typedef enum
{
  GW_TOOL_EDITS_TILES = 1 << 0,   /* it needs a tile layer */
  GW_TOOL_USES_STAMP = 1 << 1,    /* it stays in hand when a tile is chosen */
  GW_TOOL_RIGHT_BUTTON = 1 << 2,  /* that button's gestures reach it too */
  GW_TOOL_EDITS_OBJECTS = 1 << 3, /* as in Tiled, a key that two tools share goes by the layer */
} GwToolFlags;

/* Only `press` is required. None is called while the level cannot be shown, but for `reset`. */
struct GwLevelToolClass
{
  const char *id;
  const char *label; /* N_() */
  const char *hint;  /* N_(); how to use it, in a line */
  const char *key;   /* as GTK writes accelerators, or NULL */
  GwToolFlags flags;
  gsize size;

  /* TRUE starts a gesture, which `drag` and `release` go on with. */
  gboolean (*press) (GwLevelTool *tool, const GwPointer *pointer);
  void (*drag) (GwLevelTool *tool, const GwPointer *pointer);
  void (*release) (GwLevelTool *tool, const GwPointer *pointer);
  /* Between gestures, before the page's shortcuts. TRUE if it used the key. */
  gboolean (*key_press) (GwLevelTool *tool, guint keyval, GdkModifierType modifiers);
  /* Drops and frees whatever is under way. */
  void (*reset) (GwLevelTool *tool);
  /* `pointer` is NULL while it is outside the canvas. */
  void (*draw) (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer);
  /* Its settings, shown while it is in hand: a row of up to 34 by about 240 pixels. */
  GtkWidget *(*make_options) (GwLevelSession *session);
  /* The name of its cursor; or a function that gives it, or NULL, for each place. */
  const char *cursor;
  const char *(*get_cursor) (GwLevelTool *tool, const GwPointer *pointer);
};

extern const GwLevelToolClass gw_select_tool_class;
extern const GwLevelToolClass gw_stamp_tool_class;
extern const GwLevelToolClass gw_eraser_tool_class;
extern const GwLevelToolClass gw_fill_tool_class;
extern const GwLevelToolClass gw_shape_fill_tool_class;
extern const GwLevelToolClass gw_terrain_tool_class;
extern const GwLevelToolClass gw_select_cells_tool_class;
extern const GwLevelToolClass gw_wand_tool_class;
extern const GwLevelToolClass gw_same_tile_tool_class;
extern const GwLevelToolClass gw_agent_tool_class;
extern const GwLevelToolClass gw_edit_points_tool_class;
extern const GwLevelToolClass gw_insert_rectangle_tool_class;
extern const GwLevelToolClass gw_insert_point_tool_class;
extern const GwLevelToolClass gw_insert_ellipse_tool_class;
extern const GwLevelToolClass gw_insert_polygon_tool_class;
extern const GwLevelToolClass gw_insert_tile_tool_class;
extern const GwLevelToolClass gw_insert_template_tool_class;
extern const GwLevelToolClass gw_insert_text_tool_class;
extern const GwLevelToolClass gw_route_tool_class;
extern const GwLevelToolClass gw_link_tool_class;
extern const GwLevelToolClass gw_path_tool_class;
extern const GwLevelToolClass gw_why_tool_class;

/* In the toolbar's order, up to a NULL. */
const GwLevelToolClass *const *gw_level_tool_list_classes (void);
/* For a plugin's, which lives as long as the process. */
void gw_level_tool_add_class (const GwLevelToolClass *klass);

GwLevelTool *gw_level_tool_new (const GwLevelToolClass *klass, GwLevelSession *session);
void gw_level_tool_free (GwLevelTool *tool);

/* Opens the gesture's transaction, unless it is open. The gesture's end commits it. */
void gw_level_tool_begin (GwLevelTool *tool, const char *name);
void gw_level_tool_commit (GwLevelTool *tool);
/* Takes back the gesture's edits, and resets the tool. */
void gw_level_tool_cancel (GwLevelTool *tool);

/* The chosen tiles; NULL, having told the designer, if there are none. */
const GwStamp *gw_level_tool_require_stamp (GwLevelTool *tool);

G_END_DECLS
