/* What is drawn over objects: the selection, names, and arrows for references. */

#include "gw-object-features.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/level/gw-level-objects.h"
#include "gw-object-handles.h"
#include "level/edits/gw-object-edit.h"
#include "world/gw-world-tools.h"

#define MARKS_KEY "gw-object-marks"
#define MAX_LABELS 100

/* In screen pixels. */
#define ARROW_HEAD 10
#define ARROW_GAP 7
#define LABEL_HEIGHT 20
#define LETTER_WIDTH 4 /* half of it, roughly */
#define MIN_LABELLED_CELL 8

typedef struct
{
  const GwObject *from;
  const GwObject *to;
} Link;

typedef struct
{
  GArray *links; /* of the level as now loaded; NULL until they are needed */
  GAction *show_references;
  GAction *show_names;
} Marks;

static void
forget_links (Marks *marks)
{
  g_clear_pointer (&marks->links, g_array_unref);
}

static void
free_marks (Marks *marks)
{
  forget_links (marks);
  g_object_unref (marks->show_references);
  g_object_unref (marks->show_names);
  g_free (marks);
}

static void
add_links (GArray *links, const GwObject *object, GHashTable *by_id)
{
  g_autoptr (GPtrArray) properties = gw_object_list_properties (object);
  g_autoptr (GPtrArray) references = g_ptr_array_new ();

  for (guint i = 0; i < properties->len; i++)
    gw_list_references (properties->pdata[i], references);
  for (guint i = 0; i < references->len; i++)
    {
      guint id = (guint) CLAMP (gw_node_get_number (references->pdata[i], "value", 0), 0, G_MAXINT);
      Link link = { object, g_hash_table_lookup (by_id, GUINT_TO_POINTER (id)) };

      if (id != 0 && link.to != NULL && link.to != object)
        g_array_append_val (links, link);
    }
}

static const GArray *
get_links (GwLevelSession *session)
{
  Marks *marks = g_object_get_data (G_OBJECT (session), MARKS_KEY);
  const GPtrArray *objects = gw_level_session_get_level (session)->objects;

  if (marks->links != NULL)
    return marks->links;

  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  marks->links = g_array_new (FALSE, FALSE, sizeof (Link));
  for (guint i = objects->len; i-- > 0;)
    g_hash_table_insert (by_id, GUINT_TO_POINTER (((GwObject *) objects->pdata[i])->id),
                         objects->pdata[i]);
  for (guint i = 0; i < objects->len; i++)
    add_links (marks->links, objects->pdata[i], by_id);
  return marks->links;
}

/* The middle of a line's bounds need not be on it. */
static GwPoint
get_anchor (const GwLevelView *view, const GwObject *object)
{
  if (object->points != NULL && object->points->len > 0)
    {
      g_autoptr (GArray) outline = gw_level_session_get_outline (view->session, object);
      return g_array_index (outline, GwPoint, 0);
    }

  graphene_rect_t bounds = gw_level_session_get_bounds (view->session, object);
  return (GwPoint){ bounds.origin.x + bounds.size.width / 2,
                    bounds.origin.y + bounds.size.height / 2 };
}

static void
draw_arrow (const GwLevelView *view, const Link *link)
{
  static const GdkRGBA purple = { 0.57f, 0.25f, 0.67f, 1 };
  static const double dashes[] = { 6, 4 };
  GwPoint from = get_anchor (view, link->from), to = get_anchor (view, link->to);
  double tip = gw_point_distance (from, to) * view->zoom - ARROW_GAP;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (from.x, from.y, to.x - from.x, to.y - from.y);
  GwLevelView on_screen = *view;

  graphene_rect_inset (&bounds, -1, -1);
  if (tip < ARROW_HEAD + ARROW_GAP || !graphene_rect_intersection (&bounds, &view->area, NULL))
    return;

  on_screen.zoom = 1;
  cairo_save (view->cr);
  cairo_translate (view->cr, from.x, from.y);
  cairo_rotate (view->cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_scale (view->cr, 1 / view->zoom, 1 / view->zoom);

  cairo_move_to (view->cr, ARROW_GAP, 0);
  cairo_line_to (view->cr, tip - ARROW_HEAD, 0);
  cairo_set_dash (view->cr, dashes,
                  gw_level_session_is_selected (view->session, link->from) ? 0 : 2, 0);
  gw_level_view_stroke (&on_screen, &purple);

  cairo_move_to (view->cr, tip, 0);
  cairo_line_to (view->cr, tip - ARROW_HEAD, -ARROW_HEAD / 2.5);
  cairo_line_to (view->cr, tip - ARROW_HEAD, ARROW_HEAD / 2.5);
  cairo_close_path (view->cr);
  cairo_set_dash (view->cr, NULL, 0, 0);

  cairo_path_t *head = cairo_copy_path (view->cr);
  gw_level_view_stroke (&on_screen, &purple);
  cairo_append_path (view->cr, head);
  cairo_fill (view->cr);
  cairo_path_destroy (head);
  cairo_restore (view->cr);
}

static void
draw_arrows (const GwLevelView *view)
{
  const GArray *links = get_links (view->session);

  for (guint i = 0; i < links->len; i++)
    {
      const Link *link = &g_array_index (links, Link, i);

      if (gw_object_is_shown (link->from) && gw_object_is_shown (link->to))
        draw_arrow (view, link);
    }
}

/* An agent in play has a ring in place of an outline. */
static gboolean
is_playing (GwLevelSession *session, const GwObject *object)
{
  const GwWorld *world = gw_level_session_get_world (session);

  return world != NULL &&
         gw_world_get_agent (world, gw_world_find_node (world, object->node)) != NULL;
}

static void
draw_selection (const GwLevelView *view, const GPtrArray *objects)
{
  for (guint i = 0; i < objects->len; i++)
    {
      graphene_rect_t bounds = gw_level_session_get_bounds (view->session, objects->pdata[i]);

      graphene_rect_inset (&bounds, -1, -1);
      if (!graphene_rect_intersection (&bounds, &view->area, NULL) ||
          is_playing (view->session, objects->pdata[i]))
        continue;
      gw_level_view_trace_object (view, objects->pdata[i]);
      gw_level_view_stroke (view, &view->accent);
    }
}

/* A route's first point is where its agent usually stands. */
static GwPoint
get_name_anchor (const GwLevelView *view, const GwObject *object)
{
  if (object->points == NULL || object->points->len < 2)
    return get_anchor (view, object);

  g_autoptr (GArray) outline = gw_level_session_get_outline (view->session, object);
  GwPoint from = g_array_index (outline, GwPoint, 0), to = g_array_index (outline, GwPoint, 1);

  return (GwPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 };
}

/* `taken` holds the graphene_rect_t of each label so far; one that would overlap is left out. */
static void
draw_name (const GwLevelView *view, const GwObject *object, double lift, GArray *taken)
{
  if (*object->name == '\0' || taken->len >= MAX_LABELS)
    return;

  GwPoint anchor = get_name_anchor (view, object);
  double half = (double) (g_utf8_strlen (object->name, -1) + 2) * LETTER_WIDTH;

  if (!graphene_rect_contains_point (&view->area, &GRAPHENE_POINT_INIT (anchor.x, anchor.y)))
    return;
  /* The middle of a straight line lies between its handles. */
  if (object->points == NULL ||
      (object->points->len == 2 && gw_level_session_is_selected (view->session, object)))
    anchor.y = gw_level_session_get_bounds (view->session, object).origin.y;
  anchor.y -= lift / view->zoom;

  graphene_rect_t plate = GRAPHENE_RECT_INIT (anchor.x * view->zoom - half, anchor.y * view->zoom,
                                              2 * half, LABEL_HEIGHT);
  for (guint i = 0; i < taken->len; i++)
    if (graphene_rect_intersection (&plate, &g_array_index (taken, graphene_rect_t, i), NULL))
      return;
  g_array_append_val (taken, plate);
  gw_level_view_draw_label (view, anchor, object->name, NULL);
}

static void
draw_names (const GwLevelView *view, const GPtrArray *selected, gboolean unselected_too)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  const GPtrArray *objects = view->level->objects;

  for (guint i = 0; i < selected->len; i++)
    draw_name (view, selected->pdata[i], GW_HANDLE_CLEARANCE, taken);
  for (guint i = 0; unselected_too && i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];

      if ((object->points != NULL || object->shape == GW_OBJECT_POINT ||
           object->layer == gw_level_session_get_layer (view->session)) &&
          gw_object_is_shown (object) && !gw_level_session_is_selected (view->session, object))
        draw_name (view, object, 4, taken);
    }
}

static gboolean
is_on (GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  return g_variant_get_boolean (state);
}

/* A preview has labels of its own. */
static void
draw (const GwLevelView *view)
{
  const Marks *marks = g_object_get_data (G_OBJECT (view->session), MARKS_KEY);
  g_autoptr (GPtrArray) selected = gw_level_session_list_objects (view->session);

  draw_selection (view, selected);
  if (gw_level_session_get_world (view->session) == NULL && is_on (marks->show_references))
    draw_arrows (view);
}

static void
draw_labels (const GwLevelView *view)
{
  const Marks *marks = g_object_get_data (G_OBJECT (view->session), MARKS_KEY);
  g_autoptr (GPtrArray) selected = gw_level_session_list_objects (view->session);

  if (gw_level_session_get_world (view->session) == NULL)
    draw_names (view, selected,
                is_on (marks->show_names) &&
                    view->level->tile_height * view->zoom >= MIN_LABELLED_CELL);
}

static void
redraw (GwLevelSession *session)
{
  g_signal_emit_by_name (session, "changed");
}

static GAction *
add_switch (GwLevelSession *session, GActionMap *actions, const char *name)
{
  GAction *action =
      G_ACTION (g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (TRUE)));

  g_action_map_add_action (actions, action);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (redraw), session,
                           G_CONNECT_SWAPPED);
  return action;
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  Marks *marks = g_new0 (Marks, 1);

  marks->show_references = add_switch (session, actions, "show-references");
  marks->show_names = add_switch (session, actions, "show-names");
  g_object_set_data_full (G_OBJECT (session), MARKS_KEY, marks, (GDestroyNotify) free_marks);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (forget_links), marks);
  g_menu_append (section, _ ("Show _References"), "level.show-references");
  g_menu_append (section, _ ("Show _Names"), "level.show-names");
}

static char *
query (GwLevelSession *session, const char *name)
{
  if (!g_str_equal (name, "references"))
    return NULL;

  const GArray *links = get_links (session);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < links->len; i++)
    g_string_append_printf (text, "%s%u>%u", i > 0 ? " " : "",
                            g_array_index (links, Link, i).from->id,
                            g_array_index (links, Link, i).to->id);
  return g_string_free (text, FALSE);
}

const GwLevelFeature gw_object_marks_feature = {
  .attach = attach,
  .draw = draw,
  .locate = gw_handles_locate,
  .query = query,
};

const GwLevelFeature gw_object_names_feature = { .draw = draw_labels };
