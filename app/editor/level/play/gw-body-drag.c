#include "gw-body-drag.h"

#include "base/gw-point.h"
#include "editor/level/gw-level-objects.h"
#include "gw-level-play.h"
#include "world/gw-room.h"
#include "world/gw-world-tools.h"

static GwPreview *
get_preview (GwLevelSession *session)
{
  return gw_workspace_get_preview (gw_level_session_get_workspace (session));
}

GwObjectId
gw_body_drag_find (GwLevelSession *session, const GwPointer *pointer)
{
  GwWorld *world = gw_level_session_get_world (session);
  GwObjectId id =
      world != NULL ? gw_level_session_find_body (session, pointer->pixels, pointer->reach) : 0;

  if (id == 0 || gw_world_get_agent (world, id) != NULL || id == gw_world_get_player (world))
    return id;

  /* Routes and regions are scenery. */
  GwObjectShape shape = gw_world_get_object (world, id)->shape;
  return shape == GW_OBJECT_TILE || shape == GW_OBJECT_POINT ? id : 0;
}

gboolean
gw_body_drag_press (GwBodyDrag *self, GwLevelSession *session, const GwPointer *pointer)
{
  GwWorld *world = gw_level_session_get_world (session);

  *self = (GwBodyDrag){ .press = pointer->pixels };
  if (pointer->button == GDK_BUTTON_PRIMARY)
    self->object = gw_body_drag_find (session, pointer);
  if (self->object == 0)
    return FALSE;

  gw_world_get_position (world, self->object, &self->origin);
  self->grip = gw_point_subtract (
      self->origin, gw_level_pixels_to_cells (gw_world_get_level (world), pointer->pixels));
  return TRUE;
}

void
gw_body_drag_move (GwBodyDrag *self, GwLevelSession *session, const GwPointer *pointer)
{
  GwWorld *world = gw_level_session_get_world (session);
  GwPoint place;

  /* A click must not change the run. */
  if (world == NULL ||
      (!self->is_carried && gw_point_distance (self->press, pointer->pixels) <= pointer->reach))
    return;

  self->is_carried = TRUE;
  place = gw_point_add (gw_level_pixels_to_cells (gw_world_get_level (world), pointer->pixels),
                        self->grip);
  if (gw_world_find_room (world, self->object, &place))
    gw_preview_hold (get_preview (session), self->object, place, NULL);
}

void
gw_body_drag_release (GwBodyDrag *self, GwLevelSession *session)
{
  GwWorld *world = gw_level_session_get_world (session);
  GwBodyDrag drag = *self;

  *self = (GwBodyDrag){ 0 };
  gw_preview_let_go (get_preview (session));
  if (world == NULL || !gw_world_has_object (world, drag.object))
    return;
  /* Whoever carries the player or a thing wants to see how the watched agent takes it. */
  if (drag.is_carried && (gw_world_get_agent (world, drag.object) == NULL ||
                          drag.object == gw_world_get_player (world)))
    return;

  if (gw_world_get_agent (world, drag.object) != NULL || drag.object == gw_world_get_player (world))
    gw_level_play_watch (session, drag.object);
  else
    gw_level_session_select (session, gw_world_get_node (world, drag.object));
}

void
gw_body_drag_cancel (GwBodyDrag *self, GwLevelSession *session)
{
  if (self->is_carried && gw_preview_get_held (get_preview (session)) == self->object)
    {
      gw_preview_hold (get_preview (session), self->object, self->origin, NULL);
      gw_preview_let_go (get_preview (session));
    }
  *self = (GwBodyDrag){ 0 };
}
