#include "gw-path-probe-edits.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-objects.h"
#include "level/edits/gw-object-edit.h"
#include "level/edits/gw-object-transform.h"

gboolean
gw_path_probe_may_edit (GwLevelSession *session, const GwLevelProbe *probe)
{
  if (gw_level_session_get_world (session) != NULL)
    {
      gw_workspace_tell (gw_level_session_get_workspace (session),
                         _ ("Stop the preview to try a path"));
      return FALSE;
    }
  return probe != NULL ? gw_level_session_check_layer (session, probe->object->layer)
                       : gw_level_session_may_add_object (session);
}

void
gw_path_probe_add (GwLevelSession *session, GwCell from, GwCell to)
{
  GwHistory *history = gw_level_session_get_history (session);
  GwPathProbes *probes = gw_path_probes_get (session);
  GwNode *node;

  if (!gw_path_probe_may_edit (session, NULL))
    return;

  gw_history_begin (history, _ ("Add Probe"));
  node = gw_level_session_add_line (session, GW_CLASS_PROBE, from, to);
  gw_history_commit (history);

  gw_level_session_refresh (session);
  g_object_set (probes, "show-probes", TRUE, NULL);
  gw_path_probes_select (probes, node);
}

/* Moves the ends as little as it takes for a path to join them, and returns the path's length. */
static double
join (const GwLevel *level, GwGrid *grid, GwCell seed, GwCell *ends)
{
  GwLevelProbe probe = gw_level_make_probe (level, ends[0], ends[1]);
  GwGraph *graph = gw_level_probe_get_graph (&probe, grid);
  g_autoptr (GwPath) path = gw_path_new ();

  gw_path_set_nearest (path, TRUE);
  for (guint i = 0; i < 2; i++)
    {
      gsize n_waypoints = 0;
      const GwCell *waypoints = gw_path_find (path, graph, &seed, &ends[i], 1, NULL)
                                    ? gw_path_get_waypoints (path, &n_waypoints)
                                    : NULL;

      if (n_waypoints == 0)
        return 0;
      seed = ends[i] = waypoints[n_waypoints - 1];
    }
  return gw_path_get_length (path);
}

/* Each probe lies a little differently from the last, so that none hides another. */
void
gw_path_probe_add_within (GwLevelSession *session, const GwRect *area)
{
  const GwLevel *level = gw_level_session_get_level (session);
  GwGrid *grid = gw_level_session_get_grid (session);
  GwRect cut = gw_rect_intersect (area, &level->bounds);
  GwRect within = cut.width > 0 && cut.height > 0 ? cut : level->bounds;
  int step = (int) (gw_level_get_probe_objects (level)->len % 5) + 1;
  GwCell inset = { within.width / 6, within.height * step / 6 };
  GwCell seeds[] = {
    { within.x + inset.x, within.y + within.height - 1 - inset.y },
    { within.x + within.width - 1 - inset.x, within.y + inset.y },
    { within.x + within.width / 2, within.y + within.height / 2 },
  };
  GwCell from = seeds[0], to = seeds[1];
  double longest = 0;

  for (gsize i = 0; grid != NULL && i < G_N_ELEMENTS (seeds); i++)
    {
      GwCell ends[] = { seeds[0], seeds[1] };
      double length = join (level, grid, seeds[i], ends);

      if (length > longest)
        {
          longest = length;
          from = ends[0];
          to = ends[1];
        }
    }
  gw_path_probe_add (session, from, to);
}

void
gw_level_probe_set_ends (const GwLevelProbe *probe, GwCell from, GwCell to)
{
  const GwLevel *level = probe->object->level;
  GwPoint ends[] = { gw_level_get_cell_centre (level, from), gw_level_get_cell_centre (level, to) };
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (GwPoint));

  g_array_append_vals (line, ends, G_N_ELEMENTS (ends));
  gw_object_set_outline (level, probe->object, line);
}

/* NULL, with no transaction open, if it cannot be changed. */
static const GwLevelProbe *
begin_edit (GwLevelSession *session, GwNode *node, const char *name)
{
  const GwPathReading *reading;

  gw_level_session_refresh (session);
  reading = gw_path_probes_find (gw_path_probes_get (session), node);
  if (reading == NULL || !gw_path_probe_may_edit (session, &reading->probe))
    return NULL;

  gw_history_begin (gw_level_session_get_history (session), name);
  return &reading->probe;
}

static void
end_edit (GwLevelSession *session)
{
  gw_history_commit (gw_level_session_get_history (session));
  gw_level_session_refresh (session);
}

void
gw_path_probe_move (GwLevelSession *session, GwNode *node, GwCell from, GwCell to)
{
  const GwLevelProbe *probe = begin_edit (session, node, _ ("Move Probe"));

  if (probe == NULL)
    return;
  gw_level_probe_set_ends (probe, from, to);
  end_edit (session);
}

void
gw_path_probe_set_visible (GwLevelSession *session, GwNode *node, gboolean visible)
{
  const GwLevelProbe *probe =
      begin_edit (session, node, visible ? _ ("Show Probe") : _ ("Hide Probe"));

  if (probe == NULL)
    return;
  if (visible)
    gw_object_set (node, "visible",
                   gw_node_get (probe->object->template_node, "visible") ? "1" : NULL);
  else
    gw_object_set (node, "visible", "0");
  end_edit (session);
}

void
gw_path_probe_remove (GwLevelSession *session, GwNode *node)
{
  if (begin_edit (session, node, _ ("Delete Probe")) == NULL)
    return;
  gw_node_remove (node);
  end_edit (session);
}
