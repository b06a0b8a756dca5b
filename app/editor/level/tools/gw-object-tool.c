#include "gw-object-tool.h"

#include <glib/gi18n-lib.h>
#include <math.h>

void
gw_object_drag_start (GwObjectDrag *drag, GwPoint start)
{
  gw_object_drag_clear (drag);
  drag->start = start;
}

gboolean
gw_object_drag_departs (GwObjectDrag *drag, const GwPointer *pointer)
{
  if (drag->moved)
    return FALSE;
  drag->moved = gw_point_distance (drag->start, pointer->pixels) > pointer->reach;
  return drag->moved;
}

gboolean
gw_object_drag_take (GwObjectDrag *drag, GwLevelSession *session)
{
  drag->objects = gw_level_session_list_editable (session);
  if (drag->objects != NULL)
    drag->level = gw_level_ref ((GwLevel *) gw_level_session_get_level (session));
  return drag->objects != NULL;
}

void
gw_object_drag_clear (GwObjectDrag *drag)
{
  g_clear_pointer (&drag->objects, g_ptr_array_unref);
  g_clear_pointer (&drag->level, gw_level_unref);
  drag->moved = FALSE;
}

static GwPoint
round_point (GwPoint point)
{
  return (GwPoint){ round (point.x), round (point.y) };
}

GwPoint
gw_object_drag_get_shift (const GwObjectDrag *drag,
                          GwLevelSession *session,
                          const GwPointer *pointer,
                          const GwObject *object,
                          GwPoint anchor)
{
  GwPoint shift = gw_point_subtract (pointer->pixels, drag->start);

  if (!gw_level_session_snaps (session, pointer->modifiers))
    return round_point (shift);
  return gw_level_snap_shift (drag->level, gw_point_subtract (anchor, object->layer->offset),
                              shift);
}

void
gw_object_tool_restart (GwLevelTool *tool, const char *name)
{
  if (tool->editing)
    gw_history_cancel (gw_level_session_get_history (tool->session));
  tool->editing = FALSE;
  gw_level_tool_begin (tool, name);
}

GwPoint
gw_object_tool_snap (GwLevelTool *tool, GwPoint pixels, GdkModifierType modifiers, GwSnapFunc snap)
{
  GwPoint offset = gw_level_session_get_object_offset (tool->session);

  if (!gw_level_session_snaps (tool->session, modifiers))
    return round_point (pixels);
  return gw_point_add (offset, snap (gw_level_session_get_level (tool->session),
                                     gw_point_subtract (pixels, offset)));
}

GwPoint
gw_level_snap_to_centre (const GwLevel *level, GwPoint pixels)
{
  return gw_level_get_cell_centre (level, gw_level_get_cell_at (level, pixels));
}

gboolean
gw_object_tool_get_nudge (
    GwLevelTool *tool, guint keyval, GdkModifierType modifiers, GwPoint anchor, GwPoint *shift)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  GwCell from = gw_level_get_cell_at (level, anchor);
  int dx = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int dy = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  /* With Ctrl and Shift, the arrows move the layer. */
  if ((dx == 0 && dy == 0) || (modifiers & GDK_ALT_MASK) ||
      ((modifiers & GDK_SHIFT_MASK) && (modifiers & GDK_CONTROL_MASK)))
    return FALSE;

  *shift = (GwPoint){ dx, dy };
  if ((modifiers & GDK_SHIFT_MASK) || gw_level_session_snaps (tool->session, modifiers))
    *shift =
        gw_point_subtract (gw_level_get_cell_centre (level, (GwCell){ from.x + dx, from.y + dy }),
                           gw_level_get_cell_centre (level, from));
  return TRUE;
}

void
gw_object_tool_finish (GwLevelTool *tool, GwNode *object)
{
  gw_level_tool_commit (tool);
  gw_level_session_select (tool->session, object);
}

GtkWidget *
gw_object_tool_make_options (GwLevelSession *session)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *snap =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "gw-snap-symbolic", "tooltip-text",
                    _ ("Snap to Grid (Hold Ctrl for the Opposite)"), "action-name",
                    "level.snap-objects", "focus-on-click", FALSE, "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (snap), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Snap to Grid"), -1);
  gtk_box_append (GTK_BOX (box), snap);
  return box;
}
