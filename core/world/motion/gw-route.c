#include "world/motion/gw-route.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "level/edits/gw-level-edit.h"
#include "world/gw-body-properties.h"
#include "world/gw-world-tools.h"

static const char *const mode_names[] = { "loop", "reverse", "once" };

typedef struct
{
  GwRoute *route;
  gboolean is_known;
  GwProblems *problems;
} Reader;

char *
gw_route_name_property (const char *stem, guint index)
{
  return g_strdup_printf ("%s.%u", stem, index + 1);
}

/* GW_PROPERTY_WAIT or GW_PROPERTY_FACE for a numbered property, or else NULL. */
static const char *
split_name (const GwNode *property, guint64 *number)
{
  static const char *const stems[] = { GW_PROPERTY_WAIT, GW_PROPERTY_FACE };
  const char *name = gw_node_get (property, "name");

  for (guint i = 0; name != NULL && i < G_N_ELEMENTS (stems); i++)
    {
      gsize length = strlen (stems[i]);

      if (g_ascii_strncasecmp (name, stems[i], length) == 0 && name[length] == '.' &&
          g_ascii_string_to_unsigned (name + length + 1, 10, 0, G_MAXUINT64, number, NULL))
        return stems[i];
    }
  return NULL;
}

/* Takes the message. */
static void
refuse (Reader *reader, const GwNode *property, gboolean is_slip, char *message)
{
  reader->route->is_sound = FALSE;
  if (reader->is_known || is_slip)
    gw_problems_add (reader->problems, reader->is_known ? GW_SEVERITY_ERROR : GW_SEVERITY_WARNING,
                     property, "value", "%s", message);
  g_free (message);
}

static gboolean
is_unset (const GwNode *property)
{
  return property == NULL || *gw_property_get_value (property) == '\0';
}

static void
read_mode (Reader *reader, const GwNode *property)
{
  g_autofree char *word = NULL;
  GwSpelling spelling = { NULL };

  if (is_unset (property))
    return;

  spelling.typed = word = g_strstrip (g_strdup (gw_property_get_value (property)));
  for (guint i = 0; i < G_N_ELEMENTS (mode_names); i++)
    {
      if (g_ascii_strcasecmp (word, mode_names[i]) == 0)
        {
          reader->route->mode = i;
          return;
        }
      gw_spelling_offer (&spelling, mode_names[i]);
    }
  refuse (reader, property, spelling.best != NULL,
          gw_spelling_explain (&spelling, _ ("a route’s mode is loop, reverse or once, not “%s”"),
                               word));
}

static void
read_wait (Reader *reader, const GwNode *property, gboolean is_numbered, GwRouteStop *stop)
{
  const char *text = gw_property_get_value (property);
  double seconds;

  if (is_unset (property))
    return;
  if (gw_parse_number (text, &seconds) && seconds >= 0 && seconds <= GW_ROUTE_MAX_WAIT)
    stop->wait = seconds;
  else
    refuse (reader, property, is_numbered,
            g_strdup_printf (_ ("%s must be seconds from 0 to %d, not “%s”"),
                             gw_node_get (property, "name"), GW_ROUTE_MAX_WAIT, text));
}

static void
read_facing (Reader *reader, const GwNode *property, gboolean is_numbered, GwRouteStop *stop)
{
  GwBodyProperty direction = *gw_body_find_property (GW_PROPERTY_FACING);
  g_autoptr (GError) error = NULL;
  GwValue degrees;

  if (is_unset (property))
    return;

  direction.name = gw_node_get (property, "name");
  if (gw_body_property_parse (&direction, gw_property_get_value (property), &degrees, &error))
    stop->facing = degrees.as.number;
  else
    refuse (reader, property, is_numbered, g_strdup (error->message));
}

static void
read_numbered (Reader *reader, const GwNode *property)
{
  GwRoute *route = reader->route;
  guint64 number;
  const char *stem = split_name (property, &number);

  if (stem == NULL || is_unset (property))
    return;

  if (number < 1 || number > route->n_stops)
    gw_problems_add (reader->problems, GW_SEVERITY_WARNING, property, "name",
                     _ ("“%s” is for no point of this route; they are numbered from 1 to %u"),
                     gw_node_get (property, "name"), route->n_stops);
  else if (g_str_equal (stem, GW_PROPERTY_WAIT))
    read_wait (reader, property, TRUE, &route->stops[number - 1]);
  else
    read_facing (reader, property, TRUE, &route->stops[number - 1]);
}

GwRoute *
gw_route_read (const GwObject *line, gboolean is_known, GwProblems *problems)
{
  g_autoptr (GPtrArray) properties = gw_object_list_properties (line);
  guint n_stops = line->points != NULL ? line->points->len : 0;
  GwRoute *route = g_malloc (sizeof (GwRoute) + n_stops * sizeof (GwRouteStop));
  Reader reader = { route, is_known, problems };
  GwRouteStop usual = { 0, NAN };

  route->mode = line->shape == GW_OBJECT_POLYGON ? GW_ROUTE_LOOP : GW_ROUTE_REVERSE;
  route->is_sound = TRUE;
  route->n_stops = n_stops;
  read_mode (&reader, gw_object_find_property (line, GW_PROPERTY_MODE));
  read_wait (&reader, gw_object_find_property (line, GW_PROPERTY_WAIT), FALSE, &usual);
  read_facing (&reader, gw_object_find_property (line, GW_PROPERTY_FACE), FALSE, &usual);

  for (guint i = 0; i < n_stops; i++)
    route->stops[i] = usual;
  for (guint i = 0; i < properties->len; i++)
    read_numbered (&reader, properties->pdata[i]);
  return route;
}

typedef struct
{
  GwNode *property;
  const char *stem;
  int index; /* of its point from now on, or -1 */
} Move;

void
gw_route_renumber (const GwObject *line, const int *new_indices, guint n_old_points)
{
  g_autoptr (GPtrArray) properties = gw_object_list_properties (line);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_autoptr (GPtrArray) vacated = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < properties->len; i++)
    {
      guint64 number;
      Move move = { properties->pdata[i], split_name (properties->pdata[i], &number) };

      if (move.stem == NULL || number < 1 || number > n_old_points ||
          new_indices[number - 1] == (int) number - 1)
        continue;
      move.index = is_unset (move.property) ? -1 : new_indices[number - 1];
      g_array_append_val (moves, move);
      g_ptr_array_add (vacated, g_strdup (gw_node_get (move.property, "name")));
    }

  for (guint i = 0; i < moves->len; i++)
    {
      const Move *move = &g_array_index (moves, Move, i);
      gboolean is_own = gw_node_is_within (move->property, line->node);
      g_autofree char *name =
          move->index >= 0 ? gw_route_name_property (move->stem, move->index) : NULL;

      if (is_own && name != NULL)
        gw_property_rename (move->property, name);
      else if (is_own)
        gw_property_remove (move->property);
      else if (name != NULL)
        gw_properties_add (line->node, name, move->property);
    }

  /* A template's value would show through under its old number. */
  for (guint i = 0; i < vacated->len; i++)
    if (gw_properties_find (line->node, vacated->pdata[i]) == NULL &&
        gw_object_find_property (line, vacated->pdata[i]) != NULL)
      gw_properties_set (line->node, vacated->pdata[i], NULL, "");
}
