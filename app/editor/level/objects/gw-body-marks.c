#include "gw-body-marks.h"

#include "editor/level/gw-level-objects.h"
#include "level/grid/gw-body-size.h"
#include "level/grid/gw-walkability.h"
#include "world/motion/gw-ground.h"

#define FAULTY_KEY "gw-faulty-nodes"
#define BADGE_RADIUS 9 /* in screen pixels */

/* ---- Footprints ---- */

/* FALSE unless it is an agent of more than one cell, standing where the level has it. */
static gboolean
get_footprint (GwLevelSession *session, const GwObject *object, GwRect *cells)
{
  int size = gw_object_read_size (object, NULL);

  if (size == 1 || gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR) == NULL ||
      gw_level_session_get_world (session) != NULL ||
      !gw_level_check_walkable (object->level, NULL))
    return FALSE;

  GwPoint middle = gw_object_get_position (object->level, object);
  double reach = (size - 1) / 2.0;
  GwCell first = gw_point_get_cell ((GwPoint){ middle.x - reach, middle.y - reach });

  *cells = (GwRect){ first.x, first.y, size, size };
  return TRUE;
}

static void
draw_footprints (const GwLevelView *view)
{
  g_autoptr (GPtrArray) selected = gw_level_session_list_objects (view->session);
  GwRect cells;

  for (guint i = 0; i < selected->len; i++)
    if (get_footprint (view->session, selected->pdata[i], &cells))
      gw_level_view_mark_cells (view, &cells);
}

static char *
query_footprint (GwLevelSession *session, const char *name)
{
  if (!g_str_equal (name, "footprint"))
    return NULL;

  g_autoptr (GPtrArray) selected = gw_level_session_list_objects (session);
  GwRect cells;

  if (selected->len == 0 || !get_footprint (session, selected->pdata[0], &cells))
    return g_strdup ("");
  return g_strdup_printf ("%d,%d %dx%d", cells.x, cells.y, cells.width, cells.height);
}

const GwLevelFeature gw_footprints_feature = {
  .draw = draw_footprints,
  .query = query_footprint,
};

/* ---- Badges ---- */

static GHashTable *
get_faulty (GwLevelSession *session)
{
  return g_object_get_data (G_OBJECT (session), FAULTY_KEY);
}

static void
collect_faulty (GwLevelSession *session)
{
  const GwProblems *problems = gw_workspace_get_problems (gw_level_session_get_workspace (session));
  const char *path = gw_document_get_path (gw_level_session_get_document (session));

  g_hash_table_remove_all (get_faulty (session));
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (g_strcmp0 (problem->path, path) == 0)
        for (GwNode *node = problem->node; node != NULL; node = gw_node_get_parent (node))
          g_hash_table_add (get_faulty (session), node);
    }
}

static GPtrArray *
list_badged (GwLevelSession *session)
{
  const GPtrArray *objects = gw_level_session_get_level (session)->objects;
  GHashTable *faulty = get_faulty (session);
  GPtrArray *badged = g_ptr_array_new ();

  if (g_hash_table_size (faulty) == 0 || gw_level_session_get_world (session) != NULL)
    return badged;

  for (guint i = 0; i < objects->len; i++)
    {
      GwObject *object = objects->pdata[i];

      if (g_hash_table_contains (faulty, object->node) && gw_object_is_shown (object))
        g_ptr_array_add (badged, object);
    }
  return badged;
}

/* The corner of a line's bounds need not be near it. */
static GwPoint
get_badge_place (const GwLevelView *view, const GwObject *object)
{
  if (object->points != NULL && object->points->len > 0)
    return gw_object_to_pixels (object, g_array_index (object->points, GwPoint, 0));

  graphene_rect_t bounds = gw_level_session_get_bounds (view->session, object);

  return (GwPoint){ bounds.origin.x + bounds.size.width, bounds.origin.y + bounds.size.height / 2 };
}

/* A warning sign, to the right of the place and clear of any handle there. */
static void
draw_badge (const GwLevelView *view, GwPoint place)
{
  cairo_t *cr = view->cr;

  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, BADGE_RADIUS / view->zoom, BADGE_RADIUS / view->zoom);
  cairo_translate (cr, 2, 0);

  cairo_move_to (cr, 0, -1);
  cairo_line_to (cr, 1.1, 0.9);
  cairo_line_to (cr, -1.1, 0.9);
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, 0.98, 0.83, 0.18);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.13);
  cairo_set_line_width (cr, 0.15);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  cairo_rectangle (cr, -0.11, -0.35, 0.22, 0.65);
  cairo_rectangle (cr, -0.11, 0.45, 0.22, 0.22);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_badges (const GwLevelView *view)
{
  g_autoptr (GPtrArray) badged = list_badged (view->session);

  for (guint i = 0; i < badged->len; i++)
    {
      GwPoint place = get_badge_place (view, badged->pdata[i]);

      if (graphene_rect_contains_point (&view->area, &GRAPHENE_POINT_INIT (place.x, place.y)))
        draw_badge (view, place);
    }
}

static void
attach_badges (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  g_object_set_data_full (G_OBJECT (session), FAULTY_KEY, g_hash_table_new (NULL, NULL),
                          (GDestroyNotify) g_hash_table_unref);
  g_signal_connect_object (gw_level_session_get_workspace (session), "problems-changed",
                           G_CALLBACK (collect_faulty), session, G_CONNECT_SWAPPED);
  collect_faulty (session);
}

static char *
query_badges (GwLevelSession *session, const char *name)
{
  if (!g_str_equal (name, "badged-objects"))
    return NULL;

  g_autoptr (GPtrArray) badged = list_badged (session);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < badged->len; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? " " : "", ((GwObject *) badged->pdata[i])->id);
  return g_string_free (text, FALSE);
}

const GwLevelFeature gw_problem_badges_feature = {
  .attach = attach_badges,
  .draw = draw_badges,
  .query = query_badges,
};
