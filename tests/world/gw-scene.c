#include "gw-scene.h"

#include <math.h>
#include <string.h>

#include "project/gw-project.h"

const char *
gw_scene_write (const GwScene *scene)
{
  g_auto (GStrv) rows = g_strsplit (scene->rows, "\n", -1);
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autofree char *states =
      g_strdup_printf ("<state id='Busy'><invoke gw:action=\"%s\"/><transition event='done' "
                       "target='Done'/><transition event='failed' target='Failed'/></state><state "
                       "id='Done'/><state id='Failed'/>",
                       scene->action != NULL ? scene->action : "");
  g_autofree char *chart = g_strdup_printf (
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>\n%s</scxml>",
      scene->chart != NULL ? scene->chart : states);
  g_autofree char *project = g_strdup_printf ("<project version='1' %s>%s</project>",
                                              scene->settings != NULL ? scene->settings : "",
                                              scene->project != NULL ? scene->project : "");
  g_autofree char *level = NULL;
  GwCell agent = { 0, 0 };
  GwCell target = { 0, 0 };
  int width = strlen (rows[0]);
  int height = g_strv_length (rows);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        g_string_append_printf (cells, "%d,",
                                (rows[y][x] == '#' || rows[y][x] == 't') + 2 * (rows[y][x] == '~'));
        agent = rows[y][x] == 'A' ? (GwCell){ x, y } : agent;
        target = g_ascii_toupper (rows[y][x]) == 'T' ? (GwCell){ x, y } : target;
      }

  level = g_strdup_printf (
      "<map orientation='orthogonal' width='%d' height='%d' tilewidth='10' tileheight='10'>\n"
      "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10' tilecount='2' columns='0'>"
      "<tile id='0'><properties>" PROPERTY (
          "solid",
          "true") "</properties></tile>"
                  "<tile id='1'><properties>" PROPERTY (
                      "cost",
                      "2") "</properties></tile></tileset>\n"
                           "<layer width='%d' height='%d'><data "
                           "encoding='csv'>%s</data></layer>\n<objectgroup>\n"
                           "<object id='11' name='agent' x='%d5' y='%d5'><properties>" PROPERTY (
                               "behaviour",
                               "a.scxml") "%s</properties><point/></object>\n"
                                          "<object id='12' name='target' type='Enemy' x='%d5' "
                                          "y='%d5'><point/></object>\n%s</objectgroup></map>",
      width, height, width, height, cells->str, agent.x, agent.y,
      scene->properties != NULL ? scene->properties : "", target.x, target.y,
      scene->objects != NULL ? scene->objects : "");
  gw_test_write ("a.scxml", chart);
  gw_test_write (GW_PROJECT_FILE, project);
  return gw_test_write ("a.tmx", level);
}

GwContext *
gw_scene_open_project (const char *path)
{
  GwContext *context = gw_test_context_new ();

  g_test_queue_destroy ((GDestroyNotify) gw_context_free, context);
  g_assert_true (gw_context_open_project (context, path, NULL));
  return context;
}

GwWorld *
gw_scene_load (const char *path, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  GwWorld *world = gw_world_load (gw_scene_open_project (path), path, seed, &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) gw_world_free, world);
  return world;
}

GwWorld *
gw_scene_stage (GwScene scene)
{
  return gw_scene_load (gw_scene_write (&scene), 0);
}

const char *
gw_scene_check (const char *path)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_context_check (gw_scene_open_project (path), path, problems);
  return gw_test_problems (problems);
}

GwPoint
gw_scene_where (const GwWorld *world, GwObjectId object)
{
  GwPoint position = { 0, 0 };

  g_assert_true (gw_world_get_position (world, object, &position));
  return position;
}

double
gw_scene_gap (const GwWorld *world, GwPoint place)
{
  return hypot (gw_scene_where (world, AGENT).x - place.x,
                gw_scene_where (world, AGENT).y - place.y);
}

gboolean
gw_scene_is_in (const GwWorld *world, const char *state)
{
  g_autofree char *active = gw_agent_describe (gw_world_get_agent (world, AGENT));

  return g_str_equal (active, state);
}
