/* Places the type, or other template, that is chosen in the Types panel. */

#include <glib/gi18n-lib.h>

#include "gw-object-tool.h"
#include "level/edits/gw-object-edit.h"
#include "level/gw-agent-types.h"

/* Read afresh each time, so that it follows edits of the template. */
static gboolean
read_instance (GwLevelTool *tool, const GwPointer *pointer, GwExcerpt *excerpt, GwPoint *shift)
{
  GwLevelSession *session = tool->session;
  const GwLevel *level = gw_level_session_get_level (session);
  const char *path = gw_level_session_get_template (session);
  g_autofree char *text = path != NULL ? gw_level_excerpt_template (level, path) : NULL;

  if (text == NULL ||
      !gw_excerpt_read (excerpt, session, gw_document_get_path (level->document), text))
    return FALSE;

  const GwObject *object = excerpt->level->objects->pdata[0];

  if (!gw_object_has_body (object))
    {
      *shift = gw_excerpt_aim (excerpt, session, pointer->pixels,
                               gw_level_session_snaps (session, pointer->modifiers));
      return TRUE;
    }

  /* An agent stands in the middle of the cell, however tall it is. */
  GwPoint feet =
      gw_object_tool_snap (tool, pointer->pixels, pointer->modifiers, gw_level_snap_to_centre);
  GwPoint position = gw_object_get_position (excerpt->level, object);

  *shift = gw_point_subtract (feet, gw_level_cells_to_pixels (excerpt->level, position));
  return gw_level_holds_cell (level, gw_level_get_cell_at (level, feet));
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  if (gw_level_session_get_template (tool->session) != NULL)
    return TRUE;

  gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                     _ ("Choose a type in the Types panel first"));
  return FALSE;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  g_auto (GwExcerpt) excerpt = { 0 };
  GwPoint shift;

  if (read_instance (tool, pointer, &excerpt, &shift))
    gw_excerpt_insert (&excerpt, tool->session, shift, _ (tool->klass->label));
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  g_auto (GwExcerpt) excerpt = { 0 };
  GwPoint shift;

  if (pointer == NULL || !read_instance (tool, pointer, &excerpt, &shift))
    return;

  cairo_translate (view->cr, shift.x, shift.y);
  gw_level_painter_draw_layer (gw_level_session_get_painter (tool->session), view->cr,
                               excerpt.level, excerpt.level->layers->pdata[0], NULL);
  gw_level_view_trace_object (view, excerpt.level->objects->pdata[0]);
  gw_level_view_stroke (view, &view->accent);
}

const GwLevelToolClass gw_insert_template_tool_class = {
  .id = "insert-template",
  .label = N_ ("Place Type"),
  .hint = N_ ("Choose a type or template in the Types panel, then click to place it"),
  .key = "v",
  .flags = GW_TOOL_EDITS_OBJECTS,
  .size = sizeof (GwLevelTool),
  .press = press,
  .release = release,
  .draw = draw,
  .make_options = gw_object_tool_make_options,
};
