/* Inserts rectangles, ellipses and text, by dragging out their boxes. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-object-tool.h"
#include "level/edits/gw-object-edit.h"

/* Of a text that is placed with a click: room for a few words in Tiled's default font. */
#define TEXT_WIDTH 96
#define TEXT_HEIGHT 24

typedef struct
{
  GwLevelTool tool;
  gboolean held;
  GwPointer first;
} BoxTool;

static GwObjectShape
get_shape (const GwLevelTool *tool)
{
  if (tool->klass == &gw_insert_text_tool_class)
    return GW_OBJECT_TEXT;
  return tool->klass == &gw_insert_ellipse_tool_class ? GW_OBJECT_ELLIPSE : GW_OBJECT_RECTANGLE;
}

static GwPoint
snap_to_cell (const GwLevel *level, GwPoint pixels)
{
  GwCell cell = gw_level_get_cell_at (level, pixels);
  GwBox box = gw_level_get_cell_box (level, cell);

  if (level->orientation == GW_ORIENTATION_ISOMETRIC)
    box.x += box.width / 2;
  return (GwPoint){ box.x, box.y };
}

/* A click makes the box of one cell. */
static GwObjectFrame
get_frame (GwLevelTool *tool, const GwPointer *first, const GwPointer *last)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  const GwObject model = { .shape = get_shape (tool), .layer = &(GwLayer){ 0 } };
  GwObjectFrame frame = gw_object_get_axes (level, &model);
  GwPoint end = gw_object_tool_snap (tool, last->pixels, last->modifiers, gw_level_snap_to_corner);
  gboolean slanted = level->orientation == GW_ORIENTATION_ISOMETRIC;
  GwPoint cell = { slanted ? level->tile_height : level->tile_width, level->tile_height };

  if (gw_point_distance (first->pixels, last->pixels) <= last->reach)
    {
      frame.corner = gw_object_tool_snap (tool, first->pixels, last->modifiers, snap_to_cell);
      frame.width = model.shape == GW_OBJECT_TEXT ? TEXT_WIDTH : cell.x;
      frame.height = model.shape == GW_OBJECT_TEXT ? TEXT_HEIGHT : cell.y;
      return frame;
    }

  frame.corner =
      gw_object_tool_snap (tool, first->pixels, last->modifiers, gw_level_snap_to_corner);

  GwPoint size = gw_object_frame_from_pixels (&frame, end);
  gboolean snaps = gw_level_session_snaps (tool->session, last->modifiers);

  frame.width = fabs (size.x) >= 1 ? fabs (size.x) : snaps ? cell.x : 1;
  frame.height = fabs (size.y) >= 1 ? fabs (size.y) : snaps ? cell.y : 1;
  if (last->modifiers & GDK_SHIFT_MASK)
    frame.width = frame.height = MAX (frame.width, frame.height);
  frame.corner = gw_object_frame_to_pixels (
      &frame, (GwPoint){ size.x <= -1 ? -frame.width : 0, size.y <= -1 ? -frame.height : 0 });
  return frame;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  BoxTool *self = (BoxTool *) tool;

  self->first = *pointer;
  self->held = gw_level_session_may_add_object (tool->session);
  return self->held;
}

static void
reset (GwLevelTool *tool)
{
  ((BoxTool *) tool)->held = FALSE;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  GwObjectFrame frame = get_frame (tool, &((BoxTool *) tool)->first, pointer);

  reset (tool);
  gw_level_tool_begin (tool, _ (tool->klass->label));

  GwNode *object =
      gw_level_session_add_object (tool->session, NULL, get_shape (tool), frame.corner, 0);
  GwNode *text = gw_node_get_child (object, "text");

  gw_object_set_number (object, "width", frame.width);
  gw_object_set_number (object, "height", frame.height);
  if (text != NULL)
    {
      gw_node_set (text, "wrap", "1");
      gw_node_set (text, NULL, _ ("Text"));
    }
  gw_object_tool_finish (tool, object);
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  BoxTool *self = (BoxTool *) tool;
  GdkRGBA colour = view->accent;
  cairo_matrix_t matrix;

  if (pointer == NULL)
    return;

  GwObjectFrame frame = get_frame (tool, self->held ? &self->first : pointer, pointer);

  cairo_matrix_init (&matrix, frame.across.x * frame.width, frame.across.y * frame.width,
                     frame.down.x * frame.height, frame.down.y * frame.height, frame.corner.x,
                     frame.corner.y);
  cairo_save (view->cr);
  cairo_transform (view->cr, &matrix);
  cairo_new_path (view->cr);
  if (get_shape (tool) == GW_OBJECT_ELLIPSE)
    cairo_arc (view->cr, 0.5, 0.5, 0.5, 0, 2 * G_PI);
  else
    cairo_rectangle (view->cr, 0, 0, 1, 1);
  cairo_restore (view->cr);

  colour.alpha = self->held ? 1 : 0.4f;
  gw_level_view_stroke (view, &colour);
}

#define BOX_TOOL                                                                                   \
  .flags = GW_TOOL_EDITS_OBJECTS, .size = sizeof (BoxTool), .press = press, .release = release,    \
  .reset = reset, .draw = draw, .cursor = "crosshair", .make_options = gw_object_tool_make_options

const GwLevelToolClass gw_insert_rectangle_tool_class = {
  .id = "insert-rectangle",
  .label = N_ ("Insert Rectangle"),
  .hint = N_ ("Drag from corner to corner, with Shift for a square; a click covers one cell"),
  .key = "r",
  BOX_TOOL,
};

const GwLevelToolClass gw_insert_ellipse_tool_class = {
  .id = "insert-ellipse",
  .label = N_ ("Insert Ellipse"),
  .hint = N_ ("Drag from corner to corner, with Shift for a circle; a click covers one cell"),
  .key = "c",
  BOX_TOOL,
};

const GwLevelToolClass gw_insert_text_tool_class = {
  .id = "insert-text",
  .label = N_ ("Insert Text"),
  .hint = N_ ("Click, or drag out a box; then type the words in the inspector"),
  .key = "e",
  BOX_TOOL,
};
