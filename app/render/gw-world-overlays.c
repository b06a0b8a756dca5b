#include "render/gw-world-overlays.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/gw-point.h"
#include "render/gw-sprites.h"
#include "world/gw-body-properties.h"
#include "world/gw-perception.h"
#include "world/gw-speech.h"
#include "world/gw-world-tools.h"

/* More would be slow to draw, and impossible to read. */
#define MAX_PATHS 150
#define MAX_CONES 50
#define MAX_CAPTIONS 60
#define MAX_SPARED 200
#define MAX_VARIABLES 12

/* In cells: from how far outside the view a path or a cone is looked for. */
#define SURROUNDINGS 24
/* In screen pixels: with smaller cells labels, and then cones and paths, would hide the level. */
#define MIN_LABELLED_CELL 14
#define MIN_MARKED_CELL 4

#define NOISE_SECONDS 0.8
#define SIGHT_OPACITY 0.3
/* Red stains what lies under it, and its heavy edge is warning enough. */
#define ALERT_OPACITY 0.12

#define CALM 0xfffff59a
#define ALERT 0xffff4a3c
#define PATH_COLOUR 0xd8ffffff
#define WATCHED_PATH_COLOUR 0xfffae35c
#define EDGE_COLOUR 0x90241f31
#define LABEL_COLOUR 0xa81a1a21
#define FAULT_COLOUR 0xffc01c28

const char *
gw_overlay_get_name (GwOverlay overlay)
{
  static const char *const names[] = { "paths", "cones", "states", "noises", "variables" };

  return names[overlay];
}

static const GwLevel *
get_level (const GwOverlayView *view)
{
  return gw_world_get_level (view->moment.world);
}

static double
get_cell_size (const GwOverlayView *view)
{
  return MIN (get_level (view)->tile_width, get_level (view)->tile_height) * view->zoom;
}

static gboolean
reaches_view (const GwOverlayView *view, GwPoint place, double cells)
{
  const GwBox *area = &view->area;
  double reach = cells * MAX (get_level (view)->tile_width, get_level (view)->tile_height);

  return place.x + reach > area->x && place.x - reach < area->x + area->width &&
         place.y + reach > area->y && place.y - reach < area->y + area->height;
}

static gboolean
is_in_view (const GwOverlayView *view, const GwPose *pose)
{
  return reaches_view (view, pose->place, 0.5);
}

static void
append_where (GArray *chosen, const GwOverlayView *view, const GArray *poses, gboolean in_view)
{
  for (guint i = 0; i < poses->len; i++)
    {
      const GwPose *pose = &g_array_index (poses, GwPose, i);

      if (pose->id != view->watched && is_in_view (view, pose) == in_view)
        g_array_append_vals (chosen, pose, 1);
    }
}

/* The watched one, then those in sight, then those round about. */
static GArray *
list_actors (const GwOverlayView *view)
{
  gboolean looks_round = view->shown[GW_OVERLAY_CONES] || view->shown[GW_OVERLAY_PATHS];
  g_autoptr (GArray) near =
      gw_moment_list_actors (&view->moment, &view->area, looks_round ? SURROUNDINGS : 1);
  GArray *actors = g_array_sized_new (FALSE, FALSE, sizeof (GwPose), near->len + 1);
  GwPose watched;

  if (gw_moment_get_pose (&view->moment, view->watched, &watched))
    g_array_append_val (actors, watched);
  append_where (actors, view, near, TRUE);
  append_where (actors, view, near, FALSE);
  return actors;
}

static void
line_to_cells (cairo_t *cr, const GwLevel *level, GwPoint cells)
{
  GwPoint pixels = gw_level_cells_to_pixels (level, cells);

  cairo_line_to (cr, pixels.x, pixels.y);
}

static void
stroke_with_edge (cairo_t *cr, guint32 colour, double width, double zoom, double opacity)
{
  gw_set_source_colour (cr, EDGE_COLOUR, opacity);
  cairo_set_line_width (cr, (width + 2) / zoom);
  cairo_stroke_preserve (cr);
  gw_set_source_colour (cr, colour, opacity);
  cairo_set_line_width (cr, width / zoom);
  cairo_stroke (cr);
}

/* A circle on the ground. */
static void
trace_ring (cairo_t *cr, const GwLevel *level, GwPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  for (int degrees = 0; degrees < 360; degrees += 6)
    line_to_cells (cr, level,
                   gw_point_add (centre, gw_point_scale (gw_point_from_degrees (degrees), radius)));
  cairo_close_path (cr);
}

/* ---- Sight ---- */

void
gw_draw_sight (
    cairo_t *cr, const GwLevel *level, const GArray *outline, guint32 colour, double zoom)
{
  cairo_new_path (cr);
  for (guint i = 0; i < outline->len; i++)
    line_to_cells (cr, level, g_array_index (outline, GwPoint, i));
  cairo_close_path (cr);
  gw_set_source_colour (cr, colour, colour == ALERT ? ALERT_OPACITY : SIGHT_OPACITY);
  cairo_fill_preserve (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  if (colour == ALERT)
    stroke_with_edge (cr, colour, 3.5, zoom, 1);
  else
    stroke_with_edge (cr, colour, 1.25, zoom, 0.75);
}

static double
get_number (const GwWorld *world, GwObjectId id, const char *name)
{
  GwValue value = gw_value_number (0);

  gw_world_get_body_value (world, id, name, &value);
  return value.as.number;
}

/* Everybody has sight, but a circle round each who never looks would only wash out the level. */
static gboolean
draw_cone (const GwOverlayView *view, cairo_t *cr, const GwPose *pose)
{
  GwObjectId id = pose->id;
  const GwWorld *world = view->moment.world;
  double cone = get_number (world, id, GW_PROPERTY_CONE);
  double range = get_number (world, id, GW_PROPERTY_SIGHT);
  GwPoint facing = { 0, 1 };

  if ((cone >= GW_DEFAULT_CONE && !gw_world_has_looked (world, id)) ||
      !reaches_view (view, pose->place, range))
    return FALSE;

  gw_world_get_facing (world, id, &facing);

  g_autoptr (GArray) outline = gw_sight_outline (
      gw_world_get_object_grid (world, id), gw_world_blend_position (world, id, view->moment.blend),
      facing, range, cone);

  gw_draw_sight (cr, get_level (view), outline, gw_world_has_in_sight (world, id) ? ALERT : CALM,
                 view->zoom);
  return TRUE;
}

/* ---- Paths and noises ---- */

static gboolean
draw_path (const GwOverlayView *view, cairo_t *cr, const GwPose *pose)
{
  gboolean is_watched = pose->id == view->watched;
  size_t n_cells;
  const GwCell *cells = gw_world_get_route (view->moment.world, pose->id, &n_cells);
  GwPoint end;

  if (n_cells == 0)
    return FALSE;

  cairo_move_to (cr, pose->place.x, pose->place.y);
  for (size_t i = 0; i < n_cells; i++)
    {
      /* The line breaks off where a link carries it. */
      if (i >= 2 && cells[i - 1].x == cells[i - 2].x && cells[i - 1].y == cells[i - 2].y)
        cairo_new_sub_path (cr);
      line_to_cells (cr, get_level (view),
                     gw_world_place_on_route (view->moment.world, pose->id, cells[i]));
    }
  cairo_get_current_point (cr, &end.x, &end.y);
  cairo_new_sub_path (cr);
  cairo_arc (cr, end.x, end.y, 2 / view->zoom, 0, 2 * G_PI);
  stroke_with_edge (cr, is_watched ? WATCHED_PATH_COLOUR : PATH_COLOUR, is_watched ? 2.5 : 1.5,
                    view->zoom, 1);
  return TRUE;
}

/* Each ring spreads to its noise's range, and fades there. */
static void
draw_noises (const GwOverlayView *view, cairo_t *cr)
{
  const GwWorld *world = view->moment.world;
  double now =
      (double) gw_moment_get_time (&view->moment) / 1000 + 1.0 / gw_world_get_tick_rate (world);
  double longest = get_level (view)->bounds.width + get_level (view)->bounds.height;
  guint n_noises;
  const GwNoise *noises = gw_world_list_noises (world, &n_noises);

  for (guint i = 0; i < n_noises; i++)
    {
      double age = (now - noises[i].time) / NOISE_SECONDS;

      if (!(age >= 0 && age < 1))
        continue;
      trace_ring (cr, get_level (view), noises[i].place,
                  fmin (noises[i].range, longest) * (1 - pow (1 - age, 3)));
      stroke_with_edge (cr, 0xffffffff, 2, view->zoom, 1 - age * age);
    }
}

static void
draw_on_ground (const GwOverlayView *view, cairo_t *cr, const GArray *actors)
{
  const GwPose *poses = (const GwPose *) actors->data;
  gboolean has_watched = actors->len > 0 && poses[0].id == view->watched;
  guint n_marked = get_cell_size (view) >= MIN_MARKED_CELL ? actors->len : (guint) has_watched;

  for (guint i = 0, count = 0; view->shown[GW_OVERLAY_CONES] && i < n_marked && count < MAX_CONES;
       i++)
    count += draw_cone (view, cr, &poses[i]);
  for (guint i = 0, count = 0; view->shown[GW_OVERLAY_PATHS] && i < n_marked && count < MAX_PATHS;
       i++)
    count += draw_path (view, cr, &poses[i]);
  if (view->shown[GW_OVERLAY_NOISES])
    draw_noises (view, cr);

  if (has_watched)
    {
      trace_ring (cr, get_level (view), gw_level_pixels_to_cells (get_level (view), poses[0].place),
                  fmax (0.72, 6 / get_cell_size (view)));
      stroke_with_edge (cr, view->accent, 2, view->zoom, 0.9);
    }
}

/* ---- Text ---- */

static GwPoint
to_screen (const GwOverlayView *view, GwPoint pixels)
{
  return (GwPoint){ (pixels.x - view->area.x) * view->zoom,
                    (pixels.y - view->area.y) * view->zoom };
}

/* On the screen. A shape counts as the cell at its middle, where a door's tile would be. */
static GwBox
get_extent (const GwOverlayView *view, const GwPose *pose)
{
  GwPoint top = to_screen (view, gw_pose_get_top (pose));
  GwPoint bottom = to_screen (view, gw_pose_get_bottom (pose));
  double side = fmax (get_cell_size (view), 12);

  if (pose->kind == GW_POSE_SHAPE)
    return (GwBox){ top.x - side / 2, top.y - side / 2, side, side };

  side = pose->box.width * view->zoom;
  return (GwBox){ top.x - side / 2, top.y, side, bottom.y - top.y };
}

static GwCaption
attach_caption (const GwOverlayView *view, const GwPose *pose, GwCaptionKind kind, const char *text)
{
  GwBox extent = get_extent (view, pose);
  double middle = extent.x + extent.width / 2;
  GwCaption caption = { kind, text, { middle, extent.y }, { middle, extent.y + extent.height } };

  caption.font_size = kind == GW_CAPTION_BUBBLE
                          ? CLAMP (round (get_cell_size (view) * 0.5), 11, 14)
                          : CLAMP (round (get_cell_size (view) * 0.35), 8, 11);
  return caption;
}

static void
add_variables (const GwOverlayView *view, GwCaptions *captions)
{
  const GwWorld *world = view->moment.world;
  size_t n_variables = gw_world_get_n_variables (world);
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t i = 0; i < MIN (n_variables, MAX_VARIABLES); i++)
    {
      const char *name = gw_world_get_variable_name (world, i);
      g_autofree char *value = gw_world_spell_value (world, gw_world_get_variable (world, name));

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "\n" : "", name,
                              g_strdelimit (value, "\r\n", ' '));
    }
  if (n_variables > MAX_VARIABLES)
    g_string_append (text, "\n…");
  if (n_variables > 0)
    gw_captions_add (captions, &(GwCaption){ GW_CAPTION_PANEL, text->str, .font_size = 11 });
}

/* FALSE if it has no label. A breakdown shows whatever is chosen. */
static gboolean
add_state (const GwOverlayView *view, GwCaptions *captions, const GwPose *pose)
{
  const GwAgent *agent = gw_world_get_agent (view->moment.world, pose->id);
  gboolean has_fault = agent != NULL && gw_agent_get_fault (agent) != NULL;
  gboolean is_watched = pose->id == view->watched;
  gboolean is_somebody = pose->kind != GW_POSE_SHAPE || pose->moved.x != 0 || pose->moved.y != 0;

  if (agent == NULL || !is_in_view (view, pose) ||
      !(has_fault || (view->shown[GW_OVERLAY_STATES] &&
                      (is_watched || (is_somebody && get_cell_size (view) >= MIN_LABELLED_CELL)))))
    return FALSE;

  g_autofree char *doing = has_fault ? g_strdup (_ ("Stopped")) : gw_agent_describe (agent);
  GwCaption caption =
      attach_caption (view, pose, GW_CAPTION_LABEL, g_strdelimit (doing, "\r\n", ' '));

  caption.colour = has_fault ? FAULT_COLOUR : is_watched ? view->accent : LABEL_COLOUR;
  if (*doing != '\0')
    gw_captions_add (captions, &caption);
  return *doing != '\0';
}

static gboolean
add_bubble (const GwOverlayView *view, GwCaptions *captions, const GwPose *pose)
{
  const char *speech = gw_world_get_speech (view->moment.world, pose->id);

  if (speech == NULL || !is_in_view (view, pose))
    return FALSE;

  GwCaption caption = attach_caption (view, pose, GW_CAPTION_BUBBLE, speech);

  gw_captions_add (captions, &caption);
  return TRUE;
}

static GwCaptions *
lay_out (const GwOverlayView *view, cairo_t *cr, const GArray *actors)
{
  GwCaptions *captions = gw_captions_new (cr, view->font, view->area.width * view->zoom,
                                          view->area.height * view->zoom);

  for (guint i = 0; i < MIN (actors->len, MAX_SPARED); i++)
    {
      GwBox extent = get_extent (view, &g_array_index (actors, GwPose, i));

      gw_captions_spare (captions, &extent);
    }
  if (view->shown[GW_OVERLAY_VARIABLES])
    add_variables (view, captions);
  for (guint i = 0, count = 0; i < actors->len && count < MAX_CAPTIONS; i++)
    count += add_bubble (view, captions, &g_array_index (actors, GwPose, i));
  for (guint i = 0, count = 0; i < actors->len && count < MAX_CAPTIONS; i++)
    count += add_state (view, captions, &g_array_index (actors, GwPose, i));
  return captions;
}

GwCaptions *
gw_world_overlays_lay_out (const GwOverlayView *view, cairo_t *cr)
{
  g_autoptr (GArray) actors = list_actors (view);

  return lay_out (view, cr, actors);
}

void
gw_world_overlays_draw (const GwOverlayView *view, cairo_t *cr)
{
  g_autoptr (GArray) actors = list_actors (view);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_on_ground (view, cr, actors);

  cairo_translate (cr, view->area.x, view->area.y);
  cairo_scale (cr, 1 / view->zoom, 1 / view->zoom);

  g_autoptr (GwCaptions) captions = lay_out (view, cr, actors);

  gw_captions_draw (captions, cr);
  cairo_restore (cr);
}
