#include "gw-route-marks.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/gw-point.h"
#include "editor/level/gw-level-objects.h"
#include "level/gw-agent-types.h"
#include "level/gw-level-link.h"
#include "world/gw-world-tools.h"
#include "world/motion/gw-route.h"

#define PICKS_KEY "gw-picked-points"
#define MAX_LABELS 200

/* In screen pixels. */
#define ARROW_START 7
#define ARROW_LENGTH 28
#define ARROW_HEAD 7
#define LABEL_LIFT 5
#define LABEL_DROP 30

typedef struct
{
  GwNode *line;
  GArray *picked;
} Picks;

gboolean
gw_object_can_be_route (const GwObject *object)
{
  return object->points != NULL && !gw_layer_is_collision (object->layer) &&
         !gw_object_is_link (object);
}

static gboolean
is_followed (const GwObject *line)
{
  const GPtrArray *objects = line->level->objects;
  char id[16];

  g_snprintf (id, sizeof id, "%u", line->id);
  for (guint i = 0; i < objects->len; i++)
    {
      const char *route =
          gw_property_get_value (gw_object_find_property (objects->pdata[i], GW_PROPERTY_ROUTE));

      if (route != NULL && *route != '\0' &&
          (g_str_equal (route, id) || g_ascii_strcasecmp (route, line->name) == 0))
        return TRUE;
    }
  return FALSE;
}

gboolean
gw_object_looks_like_route (const GwObject *object)
{
  g_autofree GwRoute *route = NULL;

  if (!gw_object_can_be_route (object))
    return FALSE;
  /* The Route tool names its work so. */
  if (object->shape == GW_OBJECT_POLYLINE || g_str_has_prefix (object->name, "route"))
    return TRUE;

  route = gw_route_read (object, FALSE, NULL);
  for (guint i = 0; i < route->n_stops; i++)
    if (route->stops[i].wait > 0 || !isnan (route->stops[i].facing))
      return TRUE;
  return route->mode != GW_ROUTE_LOOP || is_followed (object);
}

static void
picks_free (gpointer data)
{
  Picks *picks = data;

  g_array_unref (picks->picked);
  g_free (picks);
}

static gboolean
holds_any (const GArray *picked)
{
  for (guint i = 0; picked != NULL && i < picked->len; i++)
    if (g_array_index (picked, gboolean, i))
      return TRUE;
  return FALSE;
}

static gboolean
announce (gpointer session)
{
  g_signal_emit_by_name (session, "changed");
  return G_SOURCE_REMOVE;
}

void
gw_level_session_pick_points (GwLevelSession *session, GwNode *line, const GArray *picked)
{
  const Picks *old = g_object_get_data (G_OBJECT (session), PICKS_KEY);
  g_autoptr (GSource) idle = NULL;
  Picks *picks = NULL;

  if (holds_any (picked))
    {
      picks = g_new (Picks, 1);
      *picks = (Picks){ line, g_array_copy ((GArray *) picked) };
    }
  else if (old == NULL)
    return;

  g_object_set_data_full (G_OBJECT (session), PICKS_KEY, picks, picks != NULL ? picks_free : NULL);

  /* Not at once, since a tool also lets go of its points while the page is being taken apart. */
  idle = g_idle_source_new ();
  g_source_set_priority (idle, G_PRIORITY_HIGH_IDLE);
  g_source_set_closure (idle, g_cclosure_new_object (G_CALLBACK (announce), G_OBJECT (session)));
  g_source_attach (idle, NULL);
}

const GArray *
gw_level_session_get_picked_points (GwLevelSession *session, const GwObject *line)
{
  const Picks *picks = g_object_get_data (G_OBJECT (session), PICKS_KEY);

  return picks != NULL && picks->line == line->node && picks->picked->len == line->points->len
             ? picks->picked
             : NULL;
}

/* A facing is along the cells, which on an isometric map are slanted. */
static GwPoint
get_direction_on_screen (const GwLevel *level, double degrees)
{
  GwPoint way =
      gw_point_subtract (gw_level_cells_to_pixels (level, gw_point_from_degrees (degrees)),
                         gw_level_cells_to_pixels (level, (GwPoint){ 0, 0 }));

  return gw_point_scale (way, 1 / gw_point_length (way));
}

static void
draw_arrow (const GwLevelView *view, GwPoint place, GwPoint direction)
{
  static const GdkRGBA orange = { 0.9f, 0.38f, 0, 1 };
  cairo_t *cr = view->cr;

  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_rotate (cr, atan2 (direction.y, direction.x));
  cairo_scale (cr, 1 / view->zoom, 1 / view->zoom);
  cairo_move_to (cr, ARROW_START, 0);
  cairo_line_to (cr, ARROW_LENGTH, 0);
  cairo_move_to (cr, ARROW_LENGTH - ARROW_HEAD, -ARROW_HEAD * 0.7);
  cairo_line_to (cr, ARROW_LENGTH, 0);
  cairo_line_to (cr, ARROW_LENGTH - ARROW_HEAD, ARROW_HEAD * 0.7);
  cairo_restore (cr);
  gw_level_view_stroke (view, &orange);
}

static char *
describe_stop (const GwRouteStop *stop, guint index)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  if (stop->wait == 0)
    return g_strdup_printf ("%u", index + 1);
  /* Translators: a route's point by its number, and the seconds for which agents wait there. */
  return g_strdup_printf (_ ("%u · %s s"), index + 1, gw_format_number (seconds, stop->wait));
}

/* The label makes way for an arrow that points up. */
static void
draw_stop (const GwLevelView *view, GwPoint place, const GwRouteStop *stop, guint index)
{
  g_autofree char *label = describe_stop (stop, index);
  GwPoint direction = { 0, 0 };

  if (!isnan (stop->facing))
    {
      direction = get_direction_on_screen (view->level, stop->facing);
      draw_arrow (view, place, direction);
    }
  place.y += (direction.y < -0.2 ? LABEL_DROP : -LABEL_LIFT) / view->zoom;
  gw_level_view_draw_label (view, place, label, NULL);
}

/* NULL unless one route is all that is selected. */
static const GwObject *
get_route (GwLevelSession *session)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (session);

  return objects->len == 1 && gw_object_looks_like_route (objects->pdata[0]) ? objects->pdata[0]
                                                                             : NULL;
}

static void
draw (const GwLevelView *view)
{
  const GwObject *line = get_route (view->session);
  g_autofree GwRoute *route = NULL;
  g_autoptr (GArray) outline = NULL;
  guint n_drawn = 0;

  /* In play, the outline of an agent is that of its picture. */
  if (line == NULL ||
      (gw_level_session_get_world (view->session) != NULL && gw_object_has_body (line)))
    return;

  route = gw_route_read (line, FALSE, NULL);
  outline = gw_level_session_get_outline (view->session, line);
  for (guint i = 0; i < MIN (outline->len, route->n_stops) && n_drawn < MAX_LABELS; i++)
    {
      GwPoint place = g_array_index (outline, GwPoint, i);

      if (graphene_rect_contains_point (&view->area, &GRAPHENE_POINT_INIT (place.x, place.y)))
        {
          draw_stop (view, place, &route->stops[i], i);
          n_drawn++;
        }
    }
}

/* The label of each point, and after it the degrees of its arrow. */
static char *
query (GwLevelSession *session, const char *name)
{
  const GwObject *line = g_str_equal (name, "route-marks") ? get_route (session) : NULL;
  g_autofree GwRoute *route = NULL;
  GString *text;

  if (line == NULL)
    return NULL;

  route = gw_route_read (line, FALSE, NULL);
  text = g_string_new (NULL);
  for (guint i = 0; i < route->n_stops; i++)
    {
      g_autofree char *label = describe_stop (&route->stops[i], i);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", label);
      if (!isnan (route->stops[i].facing))
        g_string_append_printf (text, " >%d", (int) route->stops[i].facing);
    }
  return g_string_free (text, FALSE);
}

const GwLevelFeature gw_route_marks_feature = {
  .draw = draw,
  .query = query,
};
