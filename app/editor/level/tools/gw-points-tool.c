/* Moves, adds and deletes the points of the selected polygon or polyline. */

#include <glib/gi18n-lib.h>

#include "editor/level/objects/gw-route-marks.h"
#include "gw-object-tool.h"
#include "level/edits/gw-object-edit.h"
#include "world/motion/gw-route.h"

#define POINT_RADIUS 4.5 /* screen pixels */
#define POINT_REACH 2    /* times the pointer's */

typedef struct
{
  GwLevelTool tool;
  GwNode *line;   /* whose points `picked` tells of */
  GArray *picked; /* a gboolean for each */

  GwObjectDrag drag;
  GArray *outline; /* when the drag of points began, with any new one; else NULL */
  guint held;      /* the point under the pointer */
  gboolean is_new; /* that point */
  gboolean banding;
  gboolean wants_menu;
  GwBox band;
} PointsTool;

/* NULL unless one line is selected. */
static const GwObject *
get_line (PointsTool *self)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (self->tool.session);
  const GwObject *object = objects->len == 1 ? objects->pdata[0] : NULL;

  if (object == NULL || object->points == NULL)
    return NULL;

  if (self->picked == NULL || (self->outline == NULL && (object->node != self->line ||
                                                         object->points->len != self->picked->len)))
    {
      g_clear_pointer (&self->picked, g_array_unref);
      self->picked =
          g_array_set_size (g_array_new (FALSE, TRUE, sizeof (gboolean)), object->points->len);
      self->line = object->node;
    }
  return object;
}

static gboolean *
is_picked (const PointsTool *self, guint index)
{
  return &g_array_index (self->picked, gboolean, index);
}

static void
unpick (PointsTool *self)
{
  for (guint i = 0; i < self->picked->len; i++)
    *is_picked (self, i) = FALSE;
}

static gboolean
find_point (const GArray *outline, const GwPointer *pointer, guint *index)
{
  double nearest = POINT_REACH * pointer->reach;

  for (guint i = 0; i < outline->len; i++)
    {
      double distance = gw_point_distance (g_array_index (outline, GwPoint, i), pointer->pixels);

      if (distance < nearest)
        {
          nearest = distance;
          *index = i;
        }
    }
  return nearest < POINT_REACH * pointer->reach;
}

/* The index and place of the point that a press on a segment adds. */
static gboolean
find_new_point (
    PointsTool *self, const GArray *outline, const GwPointer *pointer, guint *index, GwPoint *place)
{
  for (*index = 1; *index < outline->len + (get_line (self)->shape == GW_OBJECT_POLYGON); ++*index)
    {
      GwPoint a = g_array_index (outline, GwPoint, *index - 1);
      GwPoint b = g_array_index (outline, GwPoint, *index % outline->len);

      if (gw_point_distance (gw_point_project (pointer->pixels, a, b), pointer->pixels) >
          pointer->reach)
        continue;

      *place = gw_point_project (gw_object_tool_snap (&self->tool, pointer->pixels,
                                                      pointer->modifiers, gw_level_snap_finely),
                                 a, b);
      if (gw_point_distance (*place, a) < 1 || gw_point_distance (*place, b) < 1)
        *place = gw_point_project (pointer->pixels, a, b);
      return TRUE;
    }
  return FALSE;
}

static void
shift_picked (PointsTool *self, const GwObject *line, const GArray *from, GwPoint shift)
{
  g_autoptr (GArray) outline = g_array_copy ((GArray *) from);

  for (guint i = 0; i < outline->len; i++)
    if (*is_picked (self, i))
      g_array_index (outline, GwPoint, i) = gw_point_add (g_array_index (from, GwPoint, i), shift);
  gw_object_set_outline (gw_level_session_get_level (self->tool.session), line, outline);
}

/* Makes room among a route's numbered properties for the new point. */
static void
renumber_for_held (PointsTool *self, const GwObject *line, guint n_old_points)
{
  g_autofree int *new_indices = g_new (int, n_old_points);

  for (guint i = 0; i < n_old_points; i++)
    new_indices[i] = (int) (i < self->held ? i : i + 1);
  gw_route_renumber (line, new_indices, n_old_points);
}

static gboolean
take_point (PointsTool *self, const GwObject *line, const GwPointer *pointer)
{
  g_autoptr (GArray) outline = gw_object_get_outline (line);
  gboolean old = find_point (outline, pointer, &self->held);
  GwPoint place;

  if (!old && !find_new_point (self, outline, pointer, &self->held, &place))
    return FALSE;
  if (!gw_object_drag_take (&self->drag, self->tool.session))
    return TRUE;

  self->is_new = !old;
  if (!old)
    {
      g_array_insert_val (outline, self->held, place);
      g_array_insert_val (self->picked, self->held, old);
      gw_level_tool_begin (&self->tool, _ ("Edit Points"));
      gw_object_set_outline (self->drag.level, line, outline);
      renumber_for_held (self, line, outline->len - 1);
    }

  gboolean toggles = old && (pointer->modifiers & GDK_SHIFT_MASK);
  if (!toggles && !*is_picked (self, self->held))
    unpick (self);
  *is_picked (self, self->held) = !toggles || !*is_picked (self, self->held);
  self->outline = g_steal_pointer (&outline);
  return TRUE;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  PointsTool *self = (PointsTool *) tool;
  const GwObject *line = get_line (self);

  gw_object_drag_start (&self->drag, pointer->pixels);
  self->wants_menu = pointer->button == GDK_BUTTON_SECONDARY;
  self->banding = !self->wants_menu && (line == NULL || !take_point (self, line, pointer));
  return TRUE;
}

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  PointsTool *self = (PointsTool *) tool;

  gw_object_drag_departs (&self->drag, pointer);
  self->band = gw_box_from_corners (self->drag.start, pointer->pixels);
  if (self->outline == NULL || !self->drag.moved)
    return;

  const GwObject *line = self->drag.objects->pdata[0];

  gw_object_tool_restart (tool, _ ("Edit Points"));
  if (self->is_new)
    renumber_for_held (self, line, self->outline->len - 1);
  shift_picked (self, line, self->outline,
                gw_object_drag_get_shift (&self->drag, tool->session, pointer, line,
                                          g_array_index (self->outline, GwPoint, self->held)));
}

static void
end_band (PointsTool *self, const GwPointer *pointer)
{
  const GwObject *line = get_line (self);
  const GwBox *band = &self->band;

  if (line != NULL && !(pointer->modifiers & GDK_SHIFT_MASK))
    unpick (self);
  if (line == NULL || !self->drag.moved)
    {
      const GwObject *object =
          gw_level_session_find_object (self->tool.session, pointer->pixels, pointer->reach);

      if (object != NULL)
        gw_level_session_select (self->tool.session, object->node);
      return;
    }

  g_autoptr (GArray) outline = gw_object_get_outline (line);
  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint point = g_array_index (outline, GwPoint, i);

      *is_picked (self, i) |= point.x >= band->x && point.x <= band->x + band->width &&
                              point.y >= band->y && point.y <= band->y + band->height;
    }
}

static void
end_gesture (PointsTool *self)
{
  g_clear_pointer (&self->outline, g_array_unref);
  gw_object_drag_clear (&self->drag);
  self->banding = FALSE;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  PointsTool *self = (PointsTool *) tool;

  gw_level_session_refresh (tool->session);
  if (self->wants_menu)
    gw_level_session_show_object_menu (tool->session);
  else if (self->banding)
    end_band (self, pointer);
  end_gesture (self);
  gw_level_session_pick_points (tool->session, self->line, self->picked);
}

static void
reset (GwLevelTool *tool)
{
  end_gesture ((PointsTool *) tool);
  g_clear_pointer (&((PointsTool *) tool)->picked, g_array_unref);
  gw_level_session_pick_points (tool->session, NULL, NULL);
}

/* A polygon left with two points becomes a line, and one with fewer goes. */
static void
delete_picked (PointsTool *self, const GwObject *line, const GArray *outline)
{
  g_autoptr (GArray) rest = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  g_autofree int *new_indices = g_new (int, outline->len);

  for (guint i = 0; i < outline->len; i++)
    {
      new_indices[i] = *is_picked (self, i) ? -1 : (int) rest->len;
      if (!*is_picked (self, i))
        g_array_append_val (rest, g_array_index (outline, GwPoint, i));
    }
  gw_route_renumber (line, new_indices, outline->len);
  gw_level_session_pick_points (self->tool.session, NULL, NULL);
  if (rest->len == 2)
    gw_object_set_closed (line, FALSE);
  if (rest->len >= 2)
    gw_object_set_outline (gw_level_session_get_level (self->tool.session), line, rest);
  else
    gw_node_remove (line->node);
}

static gboolean
key_press (GwLevelTool *tool, guint keyval, GdkModifierType modifiers)
{
  PointsTool *self = (PointsTool *) tool;
  const GwObject *line = get_line (self);
  GwHistory *history = gw_level_session_get_history (tool->session);
  gboolean deletes =
      keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace;
  guint first = 0;
  GwPoint shift = { 0, 0 };

  while (line != NULL && first < self->picked->len && !*is_picked (self, first))
    first++;
  if (line == NULL || first == self->picked->len)
    return FALSE;

  g_autoptr (GArray) outline = gw_object_get_outline (line);
  if (!deletes && !gw_object_tool_get_nudge (tool, keyval, modifiers,
                                             g_array_index (outline, GwPoint, first), &shift))
    return FALSE;

  g_autoptr (GPtrArray) editable = gw_level_session_list_editable (tool->session);
  gw_history_begin (history, _ ("Edit Points"));
  if (editable != NULL && deletes)
    delete_picked (self, line, outline);
  else if (editable != NULL)
    shift_picked (self, line, outline, shift);

  if (deletes)
    gw_history_commit (history);
  else
    gw_history_commit_merging (history, self);
  return TRUE;
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  PointsTool *self = (PointsTool *) tool;
  const GwObject *line = get_line (self);
  guint index;
  GwPoint place;

  if (self->banding && self->drag.moved)
    gw_level_view_draw_band (view, &self->band);
  if (line == NULL)
    return;

  g_autoptr (GArray) outline = gw_level_session_get_outline (tool->session, line);
  for (guint i = 0; i < outline->len && i < self->picked->len; i++)
    {
      gw_level_view_trace_dot (view, g_array_index (outline, GwPoint, i), POINT_RADIUS);
      gw_level_view_fill_handle (view, *is_picked (self, i));
    }
  if (pointer != NULL && pointer->button == 0 && !find_point (outline, pointer, &index) &&
      find_new_point (self, outline, pointer, &index, &place))
    {
      gw_level_view_trace_dot (view, place, POINT_RADIUS - 1);
      gw_level_view_fill_handle (view, FALSE);
    }
}

static void
add_button (GtkWidget *box, const char *label, const char *tooltip, const char *action)
{
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text",
                                               tooltip, "action-name", action, "focus-on-click",
                                               FALSE, "has-frame", FALSE, NULL));
}

static GtkWidget *
make_options (GwLevelSession *session)
{
  GtkWidget *box = gw_object_tool_make_options (session);

  add_button (box, _ ("Close Line"), _ ("Join the Last Point to the First"), "level.close-lines");
  add_button (box, _ ("Open Polygon"), _ ("Part the Last Point from the First"),
              "level.open-lines");
  return box;
}

const GwLevelToolClass gw_edit_points_tool_class = {
  .id = "edit-points",
  .label = N_ ("Edit Points"),
  .hint = N_ ("Click a line, then drag its points; click a segment to add one, Delete removes"),
  .key = "o",
  .flags = GW_TOOL_EDITS_OBJECTS | GW_TOOL_RIGHT_BUTTON,
  .size = sizeof (PointsTool),
  .press = press,
  .drag = drag,
  .release = release,
  .key_press = key_press,
  .reset = reset,
  .draw = draw,
  .make_options = make_options,
};
