#include "gw-route.h"

#include <string.h>

static void
free_step (gpointer data)
{
  GwStep *step = data;

  g_free (step->place);
  g_free (step->verb);
  g_free (step->first);
  g_free (step->second);
  g_free (step);
}

void
gw_visit_free (gpointer data)
{
  GwVisit *visit = data;

  g_free (visit->name);
  g_ptr_array_unref (visit->steps);
  g_free (visit);
}

static GwStep *
parse_step (const char *line, const char *path, int number)
{
  g_auto (GStrv) sides = g_strsplit (line, " = ", 2);
  g_auto (GStrv) words = g_strsplit (sides[0], " ", 2);
  GwStep *step = g_new0 (GwStep, 1);

  step->place = g_strdup_printf ("%s:%d", path, number);
  step->verb = g_strdup (words[0]);
  step->first = g_strcompress (words[1] != NULL ? words[1] : "");
  step->second = sides[1] != NULL ? g_strcompress (sides[1]) : NULL;
  return step;
}

void
gw_route_read (const char *path, GPtrArray *visits)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  GwVisit *visit = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  lines = g_strsplit (text, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      const char *line = g_strstrip (lines[i]);
      GwStep *step;

      if (*line == '\0' || *line == '#')
        continue;

      step = parse_step (line, path, i + 1);
      if (g_str_equal (step->verb, "visit"))
        {
          visit = g_new0 (GwVisit, 1);
          visit->name = g_strdup (step->first);
          visit->steps = g_ptr_array_new_with_free_func (free_step);
          g_ptr_array_add (visits, visit);
        }
      if (visit == NULL)
        g_error ("%s: a route begins with “visit”", step->place);
      g_ptr_array_add (visit->steps, step);
    }
}
