#include "level/gw-level-probe.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/gw-geometry.h"
#include "level/gw-level-link.h"
#include "level/gw-level-private.h"
#include "path/gw-corners.h"
#include "project/gw-project.h"

/* A game may well have a robot of this class. */
gboolean
gw_object_is_probe (const GwObject *object)
{
  char *names[] = { (char *) GW_CLASS_PROBE, NULL };

  return object->shape == GW_OBJECT_POLYLINE && object->points->len >= 2 &&
         gw_names_hold (names, object->class_name) &&
         gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR) == NULL;
}

/* NULL for one that is left blank. */
static const GwNode *
find_setting (const GwObject *object, const char *name)
{
  const GwNode *property = gw_object_find_property (object, name);
  const char *text = gw_property_get_value (property);

  return text != NULL && text[strspn (text, " \t\r\n")] != '\0' ? property : NULL;
}

static void
refuse (const GwNode *property, const char *wanted, GwProblems *problems)
{
  gw_problems_add (problems, GW_SEVERITY_WARNING, property, "value",
                   _ ("a probe’s %s must be %s, not “%s”"), gw_node_get (property, "name"), wanted,
                   gw_property_get_value (property));
}

static gboolean
parse_within (const GwNode *property, double least, double most, double *number)
{
  return gw_parse_number (gw_property_get_value (property), number) && *number >= least &&
         *number <= most;
}

static void
read_moves (GwLevelProbe *probe, GwProblems *problems)
{
  const GwNode *property = find_setting (probe->object, GW_PROBE_MOVES);
  double moves;

  if (property == NULL)
    return;
  if (parse_within (property, 4, 8, &moves) && (moves == 4 || moves == 8))
    probe->moves = (int) moves;
  else
    refuse (property, _ ("4 or 8"), problems);
}

static void
read_corners (GwLevelProbe *probe, GwProblems *problems)
{
  const GwNode *property = find_setting (probe->object, GW_PROBE_CORNERS);

  if (property != NULL && !gw_corners_parse (gw_property_get_value (property), &probe->corners))
    refuse (property, _ ("avoid, cut or squeeze"), problems);
}

static void
read_size (GwLevelProbe *probe, GwProblems *problems)
{
  const GwNode *property = find_setting (probe->object, GW_PROBE_SIZE);
  double size;

  if (property == NULL)
    return;
  if (parse_within (property, 1, GW_MAX_BODY_SIZE, &size) && size == floor (size))
    probe->size = (int) size;
  else
    refuse (property, _ ("a whole number from 1 to 16"), problems);
}

static void
read_range (GwLevelProbe *probe, GwProblems *problems)
{
  const GwNode *property = find_setting (probe->object, GW_PROBE_RANGE);
  double range;

  if (property == NULL)
    return;
  if (parse_within (property, 0, GW_PATH_MAX_RANGE, &range))
    probe->range = range;
  else
    refuse (property, _ ("a number from 0 to 256"), problems);
}

static void
read_smooth (GwLevelProbe *probe, GwProblems *problems)
{
  const GwNode *property = find_setting (probe->object, GW_PROBE_SMOOTH);

  if (property != NULL && !gw_parse_boolean (gw_property_get_value (property), &probe->smooth))
    refuse (property, _ ("true or false"), problems);
}

static void
check_mover (const GwLevel *level, const GwNode *property, GwProblems *problems)
{
  g_autoptr (GPtrArray) movers = gw_level_list_movers (level);
  GwSpelling spelling = { gw_property_get_value (property) };

  if (gw_names_hold ((GStrv) movers->pdata, spelling.typed))
    return;
  for (guint i = 0; i < movers->len; i++)
    gw_spelling_offer (&spelling, movers->pdata[i]);

  g_autofree char *message =
      gw_spelling_explain (&spelling, _ ("nothing names the mover “%s”"), spelling.typed);

  gw_problems_add (problems, GW_SEVERITY_WARNING, property, "value", "%s", message);
}

GwLevelProbe
gw_level_make_probe (const GwLevel *level, GwCell from, GwCell to)
{
  const GwSettings *settings = gw_context_get_settings (gw_document_get_context (level->document));

  return (GwLevelProbe){ .visible = TRUE,
                         .from = from,
                         .to = to,
                         .moves = settings->moves,
                         .corners = settings->corners,
                         .size = 1 };
}

GwLevelProbe
gw_level_probe_read (const GwObject *object, GwProblems *problems)
{
  const GwLevel *level = object->level;
  g_autoptr (GArray) line = gw_object_get_outline (object);
  GwLevelProbe probe = gw_level_make_probe (
      level, gw_level_get_cell_at (level, g_array_index (line, GwPoint, 0)),
      gw_level_get_cell_at (level, g_array_index (line, GwPoint, line->len - 1)));

  probe.object = object;
  probe.visible = object->visible && object->layer->visible;
  probe.mover = gw_property_get_value (find_setting (object, GW_PROPERTY_MOVER));
  read_moves (&probe, problems);
  read_corners (&probe, problems);
  read_size (&probe, problems);
  read_range (&probe, problems);
  read_smooth (&probe, problems);
  if (problems != NULL && probe.mover != NULL)
    check_mover (level, find_setting (object, GW_PROPERTY_MOVER), problems);
  if (line->len > 2)
    gw_problems_add (
        problems, GW_SEVERITY_WARNING, object->node, NULL,
        _ ("a probe leads from its first point to its last; those between do nothing"));
  return probe;
}

GArray *
gw_level_list_probes (const GwLevel *level, GwProblems *problems)
{
  const GPtrArray *objects = gw_level_get_probe_objects (level);
  GArray *probes = g_array_sized_new (FALSE, FALSE, sizeof (GwLevelProbe), objects->len);

  for (guint i = 0; i < objects->len; i++)
    {
      GwLevelProbe probe = gw_level_probe_read (objects->pdata[i], problems);

      g_array_append_val (probes, probe);
    }
  return probes;
}

char *
gw_level_probe_get_label (const GwLevelProbe *probe)
{
  return *probe->object->name != '\0' ? g_strdup (probe->object->name)
                                      : g_strdup_printf (_ ("Probe %u"), probe->object->id);
}

GwGraph *
gw_level_probe_get_graph (const GwLevelProbe *probe, GwGrid *grid)
{
  return gw_grid_get_graph (grid, probe->moves, probe->corners, probe->size);
}

gboolean
gw_level_probe_start_path (const GwLevelProbe *probe, GwGrid *grid, GwPath *path, GError **error)
{
  GwGraph *graph = gw_level_probe_get_graph (probe, grid);

  gw_path_set_range (path, probe->range);
  gw_path_set_smoothing (path, probe->smooth);
  /* Beginning somewhere else would pass for a way through. */
  gw_path_set_nearest (path, gw_graph_fits (graph, probe->from.x, probe->from.y));
  return gw_path_start (path, graph, &probe->from, &probe->to, 1, error);
}

gboolean
gw_level_probe_find_path (const GwLevelProbe *probe, GwGrid *grid, GwPath *path, GError **error)
{
  if (!gw_level_probe_start_path (probe, grid, path, error))
    return FALSE;
  while (gw_path_get_status (path) == GW_PATH_SEARCHING)
    gw_path_advance (path, G_MAXSIZE);
  return TRUE;
}
