#include "gw-level-targets.h"

#include "gw-level-feature.h"
#include "gw-level-objects.h"

/* Reads a name such as "pixel:3,4.5". */
static gboolean
parse_point (const char *name, const char *prefix, GwPoint *point)
{
  if (!g_str_has_prefix (name, prefix) || strchr (name, ',') == NULL)
    return FALSE;

  point->x = g_ascii_strtod (name + strlen (prefix), NULL);
  point->y = g_ascii_strtod (strchr (name, ',') + 1, NULL);
  return TRUE;
}

/* A line is found by its first point, since the middle of its bounds need not be on it. */
static gboolean
find_named_object (GwLevelSession *session, const char *name, graphene_rect_t *area)
{
  const GPtrArray *objects = gw_level_session_get_level (session)->objects;

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];
      if (!g_str_equal (object->name, name))
        continue;

      g_autoptr (GArray) outline = gw_level_session_get_outline (session, object);
      *area = gw_level_session_get_bounds (session, object);
      if (object->points != NULL && outline->len > 0)
        *area = GRAPHENE_RECT_INIT (g_array_index (outline, GwPoint, 0).x,
                                    g_array_index (outline, GwPoint, 0).y, 0, 0);
      graphene_rect_inset (area, -1, -1);
      return TRUE;
    }
  return FALSE;
}

gboolean
gw_level_locate_target (GwLevelSession *session, const char *name, graphene_rect_t *area)
{
  GwPoint pixel, cell;

  for (const GwLevelFeature *const *feature = gw_level_list_features (); *feature != NULL;
       feature++)
    if ((*feature)->locate != NULL && (*feature)->locate (session, name, area))
      return TRUE;

  if (parse_point (name, "pixel:", &pixel))
    *area = GRAPHENE_RECT_INIT (pixel.x - 0.5, pixel.y - 0.5, 1, 1);
  else if (parse_point (name, "cell:", &cell))
    {
      GwBox box = gw_level_get_cell_box (gw_level_session_get_level (session),
                                         (GwCell){ (int) cell.x, (int) cell.y });
      *area = GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height);
    }
  else
    return g_str_has_prefix (name, "object:") &&
           find_named_object (session, name + strlen ("object:"), area);
  return TRUE;
}

static char *
query_features (GwLevelSession *session, const char *name)
{
  char *fact = NULL;

  for (const GwLevelFeature *const *feature = gw_level_list_features ();
       *feature != NULL && fact == NULL; feature++)
    if ((*feature)->query != NULL)
      fact = (*feature)->query (session, name);
  return fact;
}

char *
gw_level_query_fact (GwLevelSession *session, GwLevelCanvas *canvas, const char *name)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_str_equal (name, "tool"))
    return g_strdup (gw_level_canvas_get_tool (canvas)->id);
  if (g_str_equal (name, "zoom"))
    return g_strdup (gw_format_number (buffer, gw_level_canvas_get_zoom (canvas)));
  if (g_str_equal (name, "view-centre"))
    {
      GwBox box = gw_viewport_get_box (gw_level_canvas_get_viewport (canvas));
      return g_strdup_printf ("%.0f,%.0f", box.x + box.width / 2, box.y + box.height / 2);
    }
  if (g_str_equal (name, "layer") && gw_level_session_get_layer (session) != NULL)
    return g_strdup (gw_level_session_get_layer (session)->name);
  return gw_level_session_get_level (session) != NULL ? query_features (session, name) : NULL;
}
