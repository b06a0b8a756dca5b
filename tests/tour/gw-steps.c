#include "gw-steps.h"

#include <glib/gstdio.h>
#include <gridwit/gridwit.h>
#include <signal.h>
#include <string.h>

#include "gw-test.h"

#define PATIENCE (30 * G_TIME_SPAN_SECOND)
#define POLL_INTERVAL (30 * G_TIME_SPAN_MILLISECOND)
#define SCOPE_SEPARATOR " > "
#define MOST_PICTURES 4
#define RECORDER_BYTES (1 << 20)

static const char *
get_project_path (const char *relative)
{
  g_autofree char *path = g_build_filename ("game", relative, NULL);

  return gw_test_path (path);
}

static gboolean
may_wait (gint64 deadline)
{
  g_usleep (POLL_INTERVAL);
  return g_get_monotonic_time () < deadline;
}

/* A route names targets in English, as in "label:Save" or "field:Name". NULL if it never shows. */
static const char *
find (GwTourist *self, const char *target)
{
  const char *scope_end = g_strrstr (target, SCOPE_SEPARATOR);
  const char *colon = strchr (scope_end != NULL ? scope_end : target, ':');
  const char *words = colon != NULL ? colon + 1 : target;
  g_auto (GStrv) ways = gw_wording_translate (self->inspection.wording, words);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  do
    for (char **way = ways; *way != NULL; way++)
      {
        char *query = g_strdup_printf ("shown:%.*s%s", (int) (words - target), target, *way);

        g_test_queue_free (query);
        if (g_strcmp0 (gw_gui_get (self->inspection.gui, query), "true") == 0)
          return query + strlen ("shown:");
      }
  while (may_wait (deadline));
  return NULL;
}

/* A number is reached by any that is as large. */
static gboolean
wait_until (GwTourist *self, const char *name, const char *value)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  guint64 least;

  do
    {
      const char *present = gw_gui_get (self->inspection.gui, name);

      if (present != NULL && (g_ascii_string_to_unsigned (value, 10, 1, G_MAXINT, &least, NULL)
                                  ? g_ascii_strtoull (present, NULL, 10) >= least
                                  : g_str_equal (present, value)))
        return TRUE;
    }
  while (may_wait (deadline));
  return FALSE;
}

static void
start (GwTourist *self, const char *file)
{
  const char *path = *file != '\0' ? get_project_path (file) : NULL;

  if (self->inspection.gui != NULL)
    gw_gui_kill (self->inspection.gui, SIGHUP);
  g_ptr_array_add (self->environment, NULL);
  self->inspection.gui = gw_gui_start (path, (const char *const *) self->environment->pdata);
  gw_gui_resize (self->inspection.gui, TOUR_WIDTH, TOUR_HEIGHT);
}

static void
record (const char *level, const char *file)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwRecorder *recorder;
  GwWorld *world;

  g_assert_true (gw_context_open_project (context, level, NULL));
  world = gw_world_load (context, level, 1, NULL);
  g_assert_nonnull (world);
  recorder = gw_recorder_new_for_world (world, RECORDER_BYTES, NULL);
  for (int i = 0; i < 5 * gw_world_get_tick_rate (world); i++)
    gw_world_tick (world);
  g_assert_true (gw_recorder_write (recorder, file, NULL));
  gw_recorder_free (recorder);
  gw_world_free (world);
}

/* Again if the screen changed meanwhile, as when a dialog was still opening. */
static void
take_picture (GwGui *gui, const char *name)
{
  for (int i = 0; i < MOST_PICTURES; i++)
    {
      const char *before = gw_gui_get (gui, "contents");

      gw_gui_screenshot (gui, name);
      if (g_strcmp0 (before, gw_gui_get (gui, "contents")) == 0)
        return;
    }
}

static void
stop (GwTourist *self, const char *name)
{
  /* Or a tooltip would cover part of it. */
  if (!self->is_pointing)
    gw_test_run ("xdotool", "mousemove", "0", "0", NULL);
  take_picture (self->inspection.gui, name);
  if (!self->inspects)
    return;

  gw_wording_add_folder (self->inspection.wording, gw_test_path ("."));
  gw_inspect_stop (&self->inspection, name);
}

/* Those that need no editor, or start it. */
static gboolean
prepare (GwTourist *self, const GwStep *step)
{
  const char *verb = step->verb;

  if (g_str_equal (verb, "visit") && step->second != NULL)
    gw_test_copy (gw_test_source (step->second), "game");
  else if (g_str_equal (verb, "copy"))
    gw_test_run ("cp", "-RT", gw_test_source (step->first), get_project_path (step->second), NULL);
  else if (g_str_equal (verb, "write"))
    g_assert_true (g_file_set_contents (get_project_path (step->first), step->second, -1, NULL));
  else if (g_str_equal (verb, "protect"))
    g_assert_no_errno (g_chmod (get_project_path (step->first), 0444));
  else if (g_str_equal (verb, "record"))
    record (get_project_path (step->first), get_project_path (step->second));
  else if (g_str_equal (verb, "set"))
    g_ptr_array_add (self->environment,
                     g_strconcat (step->first, "=", get_project_path (step->second), NULL));
  else if (g_str_equal (verb, "words"))
    gw_wording_add_text (self->inspection.wording, step->first);
  else if (g_str_equal (verb, "start"))
    start (self, step->first);
  else
    return g_str_equal (verb, "visit");
  return TRUE;
}

static void
right_click (GwGui *gui, const char *target)
{
  gw_gui_move (gui, target);
  gw_gui_press (gui, 3);
  gw_gui_release (gui, 3);
}

static void
click_holding (GwGui *gui, const char *target, const char *key)
{
  if (key != NULL)
    gw_gui_hold_key (gui, key, TRUE);
  gw_gui_click (gui, target);
  if (key != NULL)
    gw_gui_hold_key (gui, key, FALSE);
}

static void
peek (GwTourist *self, const char *name)
{
  stop (self, name);
  gw_gui_key (self->inspection.gui, "Escape");
}

static gboolean
act_on_target (GwTourist *self, const GwStep *step)
{
  GwGui *gui = self->inspection.gui;
  const char *target = find (self, step->first);
  const char *verb = step->verb;

  if (target == NULL)
    return FALSE;

  self->is_pointing = g_str_equal (verb, "move");
  if (g_str_equal (verb, "click"))
    click_holding (gui, target, step->second);
  else if (g_str_equal (verb, "double-click"))
    gw_gui_double_click (gui, target);
  else if (g_str_equal (verb, "right-click"))
    right_click (gui, target);
  else if (g_str_equal (verb, "move"))
    gw_gui_move (gui, target);
  else if (g_str_equal (verb, "drag"))
    gw_gui_drag (gui, target, step->second);
  else if (g_str_equal (verb, "fill"))
    {
      gw_wording_add_text (self->inspection.wording, step->second);
      gw_gui_fill (gui, target, step->second);
    }
  else if (g_str_equal (verb, "wait"))
    gw_gui_wait_for_target (gui, target);
  else if (g_str_equal (verb, "peek"))
    {
      gw_gui_click (gui, target);
      peek (self, step->second);
    }
  else if (g_str_equal (verb, "right-peek"))
    {
      right_click (gui, target);
      peek (self, step->second);
    }
  else
    g_error ("%s: there is no step “%s”", step->place, verb);
  return TRUE;
}

static gboolean
act (GwTourist *self, const GwStep *step)
{
  GwGui *gui = self->inspection.gui;
  const char *verb = step->verb;

  if (gui == NULL)
    g_error ("%s: the editor has not been started", step->place);

  if (g_str_equal (verb, "stop"))
    stop (self, step->first);
  else if (g_str_equal (verb, "key"))
    gw_gui_key (gui, step->first);
  else if (g_str_equal (verb, "type"))
    {
      gw_wording_add_text (self->inspection.wording, step->first);
      gw_gui_type (gui, step->first);
    }
  else if (g_str_equal (verb, "open"))
    gw_gui_activate (gui, "open-path", get_project_path (step->first));
  else if (g_str_equal (verb, "do"))
    gw_gui_activate (gui, step->first, step->second ? get_project_path (step->second) : NULL);
  else if (g_str_equal (verb, "until"))
    return wait_until (self, step->first, step->second);
  else
    return act_on_target (self, step);
  return TRUE;
}

gboolean
gw_take_step (GwTourist *self, const GwStep *step)
{
  g_autofree char *name = NULL;

  if (prepare (self, step) || act (self, step))
    return TRUE;

  name = g_strconcat ("lost-", strrchr (g_test_get_path (), '/') + 1, NULL);
  gw_gui_screenshot (self->inspection.gui, name);
  g_test_message ("FAULT at %s: waited in vain for “%s”", step->place, step->first);
  g_test_fail ();
  return FALSE;
}
