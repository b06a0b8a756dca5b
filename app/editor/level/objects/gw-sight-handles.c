#include "gw-sight-handles.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/tools/gw-object-tool.h"
#include "editor/type/gw-type-features.h"
#include "level/grid/gw-walkability.h"
#include "level/gw-agent-types.h"
#include "render/gw-world-overlays.h"
#include "world/gw-body-properties.h"
#include "world/gw-perception.h"
#include "world/gw-world-tools.h"

#define MAX_CONES 30
#define CONE_COLOUR 0xfffff59a

/* In screen pixels. The gaps keep the handles clear of the agent's own, and of each other. */
#define HANDLE_RADIUS 5
#define HANDLE_REACH 9
#define FACING_GAP 44
#define RANGE_GAP 24
#define MIN_SPREAD 14
#define READOUT_ABOVE 10
#define READOUT_BELOW 48

static double
read_number (const GwObject *object, const char *name, double fallback)
{
  const char *text = gw_property_get_value (gw_object_find_property (object, name));
  GwValue value;

  if (text == NULL || !gw_body_property_parse (gw_body_find_property (name), text, &value, NULL))
    return fallback;
  return value.as.number;
}

/* FALSE if it is no agent, or has no eyes at present. */
static gboolean
read_sight (GwLevelSession *session, const GwObject *object, GwSight *sight)
{
  const char *behaviour =
      gw_property_get_value (gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR));

  if (behaviour == NULL || *behaviour == '\0' || !gw_object_is_shown (object) ||
      gw_level_session_get_world (session) != NULL ||
      !gw_level_check_walkable (object->level, NULL) ||
      !gw_level_session_may_look (session, object))
    return FALSE;

  *sight = (GwSight){ gw_object_get_position (object->level, object),
                      read_number (object, GW_PROPERTY_SIGHT, GW_DEFAULT_SIGHT),
                      read_number (object, GW_PROPERTY_CONE, GW_DEFAULT_CONE),
                      read_number (object, GW_PROPERTY_FACING, 90) };
  return TRUE;
}

/* The one selected agent, if it may be changed. */
static const GwObject *
get_subject (GwLevelSession *session, GwSight *sight)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);
  const GwObject *object = objects->len == 1 ? objects->pdata[0] : NULL;

  return object != NULL && !object->layer->locked && !gw_level_session_is_asking (session) &&
                 read_sight (session, object, sight)
             ? object
             : NULL;
}

static GwPoint
look_along (const GwLevel *level, const GwSight *sight, double degrees, double cells)
{
  return gw_level_cells_to_pixels (
      level, gw_point_add (sight->place, gw_point_scale (gw_point_from_degrees (degrees), cells)));
}

/* In the map's pixels, of which one on the screen is `pixel`. */
static GwPoint
get_handle_place (const GwObject *object, const GwSight *sight, GwSightHandle handle, double pixel)
{
  const GwLevel *level = object->level;
  double cell = gw_point_distance (look_along (level, sight, sight->facing, 1),
                                   look_along (level, sight, 0, 0));
  double clear = (MAX (fabs (object->width), fabs (object->height)) + FACING_GAP * pixel) / cell;
  double range = fmax (sight->range, clear + RANGE_GAP * pixel / cell);
  double half = fmax (sight->cone / 2, MIN_SPREAD * pixel / (cell * range) * 180 / G_PI);

  if (handle == GW_SIGHT_HANDLE_FACING)
    return look_along (level, sight, sight->facing, clear);
  if (handle == GW_SIGHT_HANDLE_RANGE)
    half = 0;
  return look_along (level, sight, sight->facing + (handle == GW_SIGHT_HANDLE_LEFT ? -half : half),
                     range);
}

GwSightHandle
gw_sight_handles_find (GwLevelSession *session, const GwPointer *pointer)
{
  double pixel = pointer->reach / GW_POINTER_REACH, nearest = HANDLE_REACH * pixel;
  GwSightHandle best = GW_SIGHT_HANDLE_NONE;
  GwSight sight;
  const GwObject *object = get_subject (session, &sight);

  for (GwSightHandle handle = GW_SIGHT_HANDLE_RANGE; object && handle <= GW_SIGHT_HANDLE_RIGHT;
       handle++)
    {
      double distance =
          gw_point_distance (pointer->pixels, get_handle_place (object, &sight, handle, pixel));

      if (distance < nearest)
        {
          best = handle;
          nearest = distance;
        }
    }
  return best;
}

/* ---- Dragging ---- */

gboolean
gw_sight_drag_start (GwSightDrag *drag, GwLevelTool *tool, const GwPointer *pointer)
{
  *drag = (GwSightDrag){ 0 };
  if (pointer->button != GDK_BUTTON_PRIMARY || get_subject (tool->session, &drag->before) == NULL)
    return FALSE;

  drag->handle = gw_sight_handles_find (tool->session, pointer);
  drag->start =
      gw_level_pixels_to_cells (gw_level_session_get_level (tool->session), pointer->pixels);
  return drag->handle != GW_SIGHT_HANDLE_NONE;
}

static double
round_to (double number, double parts)
{
  return round (number * parts) / parts;
}

static double
get_bearing (GwPoint from, GwPoint to)
{
  return atan2 (to.y - from.y, to.x - from.x) * 180 / G_PI;
}

/* NULL between them. */
static const char *
get_compass_point (double degrees)
{
  static const char *const names[] = { "east", "south", "west", "north" };

  return fmod (degrees, 90) == 0 ? names[((int) fmod (degrees / 90, 4) + 4) % 4] : NULL;
}

static void
write_number (const GwObject *object, const char *name, const char *type, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  gw_object_override (object, name, type, gw_format_number (buffer, number));
}

static void
write_facing (const GwObject *object, double degrees)
{
  if (get_compass_point (degrees) != NULL)
    gw_object_override (object, GW_PROPERTY_FACING, NULL, get_compass_point (degrees));
  else
    write_number (object, GW_PROPERTY_FACING, NULL, fmod (degrees + 360, 360));
}

void
gw_sight_drag_update (GwSightDrag *drag, GwLevelTool *tool, const GwPointer *pointer)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  const GwObject *object = gw_level_session_get_object (tool->session);
  const GwSight *before = &drag->before;
  GwPoint here = gw_level_pixels_to_cells (level, pointer->pixels);
  double bearing = get_bearing (before->place, here);
  gboolean fine = (pointer->modifiers & GDK_CONTROL_MASK) != 0;

  drag->moved |= gw_point_distance (gw_level_cells_to_pixels (level, drag->start),
                                    pointer->pixels) > pointer->reach;
  if (!drag->moved || object == NULL)
    return;

  if (drag->handle == GW_SIGHT_HANDLE_RANGE)
    {
      double range = before->range + gw_point_distance (before->place, here) -
                     gw_point_distance (before->place, drag->start);

      gw_object_tool_restart (tool, _ ("Change Sight Range"));
      write_number (object, GW_PROPERTY_SIGHT, "float",
                    CLAMP (round_to (range, fine ? 10 : 2), 0,
                           gw_body_find_property (GW_PROPERTY_SIGHT)->maximum));
    }
  else if (drag->handle == GW_SIGHT_HANDLE_FACING)
    {
      gw_object_tool_restart (tool, _ ("Turn Agent"));
      write_facing (object, fine ? round (bearing) : 15 * round (bearing / 15));
    }
  else
    {
      double cone = 2 * fabs (remainder (bearing - before->facing, 360));

      gw_object_tool_restart (tool, _ ("Change Sight Cone"));
      write_number (object, GW_PROPERTY_CONE, "float",
                    fine ? fmax (1, round (cone)) : 10 * fmax (1, round (cone / 10)));
    }
}

/* ---- Drawing ---- */

static char *
describe (const GwSight *sight, GwSightHandle handle)
{
  static const char *const facings[] = { N_ ("Facing east"), N_ ("Facing south"),
                                         N_ ("Facing west"), N_ ("Facing north") };
  double facing = fmod (fmod (sight->facing, 360) + 360, 360);

  if (handle == GW_SIGHT_HANDLE_RANGE)
    return g_strdup_printf (sight->range == 1 ? _ ("Sight: %g cell") : _ ("Sight: %g cells"),
                            sight->range);
  if (handle != GW_SIGHT_HANDLE_FACING)
    return sight->cone < 360 ? g_strdup_printf (_ ("Cone: %g°"), sight->cone)
                             : g_strdup (_ ("Cone: all round"));
  if (get_compass_point (facing) != NULL)
    return g_strdup (_ (facings[(int) (facing / 90)]));
  return g_strdup_printf (_ ("Facing %g°"), facing);
}

static void
trace_arrowhead (const GwLevelView *view, GwPoint from, GwPoint centre)
{
  static const GwPoint corners[] = { { 8, 0 }, { -6, 7 }, { -3, 0 }, { -6, -7 } };

  cairo_save (view->cr);
  cairo_translate (view->cr, centre.x, centre.y);
  cairo_rotate (view->cr, atan2 (centre.y - from.y, centre.x - from.x));
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (view->cr, corners[i].x / view->zoom, corners[i].y / view->zoom);
  cairo_close_path (view->cr);
  cairo_restore (view->cr);
}

/* The whole cone, as it would be with no walls, which is what the handles stand on. */
static void
draw_guide (const GwLevelView *view, const GwSight *sight)
{
  double dashes[] = { 4 / view->zoom, 4 / view->zoom };
  int n_steps = (int) (sight->cone / 3) + 1;
  GwPoint centre = look_along (view->level, sight, 0, 0);

  cairo_new_path (view->cr);
  if (sight->cone < 360)
    cairo_move_to (view->cr, centre.x, centre.y);
  for (int i = 0; i <= n_steps; i++)
    {
      GwPoint point =
          look_along (view->level, sight,
                      sight->facing + sight->cone * ((double) i / n_steps - 0.5), sight->range);

      cairo_line_to (view->cr, point.x, point.y);
    }
  cairo_close_path (view->cr);

  cairo_save (view->cr);
  cairo_set_line_width (view->cr, 1 / view->zoom);
  cairo_set_source_rgba (view->cr, 0, 0, 0, 0.35);
  cairo_stroke_preserve (view->cr);
  /* Cairo would count out every dash of a vast ring. */
  if (sight->range * view->level->tile_width * view->zoom < 10000)
    cairo_set_dash (view->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_source_rgba (view->cr, 1, 1, 1, 0.8);
  cairo_stroke (view->cr);
  cairo_restore (view->cr);
}

static void
trace_diamond (const GwLevelView *view, GwPoint centre, double radius)
{
  radius /= view->zoom;
  cairo_move_to (view->cr, centre.x, centre.y - radius);
  cairo_line_to (view->cr, centre.x + radius, centre.y);
  cairo_line_to (view->cr, centre.x, centre.y + radius);
  cairo_line_to (view->cr, centre.x - radius, centre.y);
  cairo_close_path (view->cr);
}

/* In amber, unlike the handles that resize and rotate. */
static void
fill_handle (const GwLevelView *view, gboolean is_lit)
{
  cairo_set_source_rgb (view->cr, 1, is_lit ? 0.47 : 0.8, is_lit ? 0 : 0.15);
  cairo_fill_preserve (view->cr);
  cairo_set_source_rgb (view->cr, 0.35, 0.2, 0);
  cairo_set_line_width (view->cr, 1.5 / view->zoom);
  cairo_stroke (view->cr);
}

void
gw_sight_handles_draw (const GwLevelView *view, const GwSightDrag *drag, const GwPointer *pointer)
{
  GwSight sight;
  const GwObject *object = get_subject (view->session, &sight);
  GwSightHandle lit = drag->handle;

  if (object == NULL)
    return;
  if (pointer != NULL && pointer->button == 0)
    lit = gw_sight_handles_find (view->session, pointer);

  draw_guide (view, &sight);
  for (GwSightHandle handle = GW_SIGHT_HANDLE_RANGE; handle <= GW_SIGHT_HANDLE_RIGHT; handle++)
    {
      GwPoint centre = get_handle_place (object, &sight, handle, 1 / view->zoom);

      if (handle == GW_SIGHT_HANDLE_FACING)
        trace_arrowhead (view, look_along (view->level, &sight, 0, 0), centre);
      else
        trace_diamond (view, centre, HANDLE_RADIUS + 2 + (handle == GW_SIGHT_HANDLE_RANGE));
      fill_handle (view, handle == lit);
    }

  if (lit != GW_SIGHT_HANDLE_NONE && pointer != NULL)
    {
      g_autofree char *text = describe (&sight, lit);
      /* On the far side, where it hides none of the cone. */
      gboolean is_below = pointer->pixels.y > look_along (view->level, &sight, 0, 0).y;
      GwPoint shift = { 0, (is_below ? READOUT_BELOW : -READOUT_ABOVE) / view->zoom };

      gw_level_view_draw_label (view, gw_point_add (pointer->pixels, shift), text, &view->accent);
    }
}

static void
draw_cones (const GwLevelView *view)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (view->session);
  GwSight sight;

  for (guint i = 0; objects->len <= MAX_CONES && i < objects->len; i++)
    if (read_sight (view->session, objects->pdata[i], &sight))
      {
        g_autoptr (GArray) outline =
            gw_sight_outline (gw_level_session_get_grid (view->session), sight.place,
                              gw_point_from_degrees (sight.facing), sight.range, sight.cone);

        gw_draw_sight (view->cr, view->level, outline, CONE_COLOUR, view->zoom);
      }
}

static gboolean
locate (GwLevelSession *session, const char *name, graphene_rect_t *area)
{
  static const char *const names[] = { "", "sight:range", "sight:facing", "sight:left",
                                       "sight:right" };
  GwSight sight;

  for (GwSightHandle handle = GW_SIGHT_HANDLE_RANGE; handle <= GW_SIGHT_HANDLE_RIGHT; handle++)
    if (g_str_equal (name, names[handle]) && get_subject (session, &sight) != NULL)
      {
        GwPoint centre = get_handle_place (gw_level_session_get_object (session), &sight, handle,
                                           1 / gw_level_session_ask_zoom (session));

        *area = GRAPHENE_RECT_INIT (centre.x - 0.5, centre.y - 0.5, 1, 1);
        return TRUE;
      }
  return FALSE;
}

const GwLevelFeature gw_sight_feature = {
  .draw = draw_cones,
  .locate = locate,
};
