#include "gw-gui.h"

#include <gio/gio.h>
#include <signal.h>
#include <sys/socket.h>

#include "gw-gui-raw.h"
#include "gw-test.h"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define TIMEOUT_SECONDS 150
#else
#define TIMEOUT_SECONDS 30
#endif
#define DRAG_STEPS 4
/* Above GTK's limits, within which two clicks make a double click. */
#define DOUBLE_CLICK_TIME (650 * G_TIME_SPAN_MILLISECOND)
#define DOUBLE_CLICK_DISTANCE 8
#define N_RECENT_PRESSES 8

typedef struct
{
  guint64 surface;
  int x;
  int y;
} Place;

typedef struct
{
  Place place;
  gint64 time;
} Press;

struct GwGui
{
  GSubprocess *editor;
  GIOStream *connection;
  GDataInputStream *answers;
  gboolean ended;
  int scale;
  Place pointer;
  Press presses[N_RECENT_PRESSES];
  guint n_presses;
};

static void
run (const char *const *arguments)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_newv (arguments, G_SUBPROCESS_FLAGS_NONE, &error);

  g_assert_no_error (error);
  g_subprocess_wait_check (process, NULL, &error);
  g_assert_no_error (error);
}

#define RUN(...) run ((const char *const[]){ __VA_ARGS__, NULL })

G_NORETURN G_GNUC_PRINTF (1, 2) static void fail (const char *format, ...);

static void
fail (const char *format, ...)
{
  g_autofree char *name = g_strdelimit (g_strdup (g_test_get_path ()), "/", '-');
  g_autofree char *picture = g_strdup_printf ("%s/failed%s.png", GW_GUI_FOLDER, name);
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  RUN ("import", "-silent", "-window", "root", picture);
  g_error ("%s; see %s", message, picture);
}

static void
check_exit (GwGui *gui)
{
  g_autoptr (GError) error = NULL;

  gui->ended = TRUE;
  if (!g_subprocess_wait_check (gui->editor, NULL, &error))
    g_error ("The editor failed: %s", error->message);
}

/* NULL if the editor has no answer, or has ended cleanly. */
static char *
exchange (GwGui *gui, const char *request)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;

  if (gui->ended)
    return NULL;

  if (g_output_stream_printf (g_io_stream_get_output_stream (gui->connection), NULL, NULL, &error,
                              "%s\n", request))
    line = g_data_input_stream_read_line (gui->answers, NULL, NULL, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    {
      g_subprocess_force_exit (gui->editor);
      fail ("The editor did not answer “%s”", request);
    }
  if (line == NULL)
    check_exit (gui);
  return line != NULL && *line == '=' ? g_strcompress (line + 1) : NULL;
}

static char *
ask (GwGui *gui, const char *verb, const char *first, const char *second)
{
  g_autofree char *escaped_first = g_strescape (first, NULL);
  g_autofree char *escaped_second = g_strescape (second, NULL);
  g_autofree char *request = g_strjoin ("\t", verb, escaped_first, escaped_second, NULL);

  return exchange (gui, request);
}

/* Until the input so far is handled and a frame is drawn. */
static void
settle (GwGui *gui)
{
  g_free (exchange (gui, "sync"));
}

/* Until the next settle(). GTK polls the pointer after a layout, and drops a click whose button it
 * finds up before it has read the release. */
static void
hold_still (GwGui *gui)
{
  g_free (exchange (gui, "hold"));
}

static gint64
make_deadline (void)
{
  return g_get_monotonic_time () + TIMEOUT_SECONDS * G_TIME_SPAN_SECOND;
}

static gboolean
may_wait (GwGui *gui, gint64 deadline)
{
  settle (gui);
  return !gui->ended && g_get_monotonic_time () < deadline;
}

/* The surface of the window or dialog in front, once it has the focus. */
static char *
wait_for_front (GwGui *gui)
{
  gint64 deadline = make_deadline ();
  char *surface;

  while ((surface = ask (gui, "front", "", "")) == NULL)
    if (!may_wait (gui, deadline))
      fail ("No window has the focus");
  return surface;
}

static Place
parse_place (char *text)
{
  Place place;

  place.surface = g_ascii_strtoull (text, &text, 10);
  place.x = (int) g_ascii_strtoll (text, &text, 10);
  place.y = (int) g_ascii_strtoll (text, &text, 10);
  return place;
}

/* Where a target is, once it has stood still for a frame. */
static Place
locate (GwGui *gui, const char *target)
{
  gint64 deadline = make_deadline ();

  for (;;)
    {
      g_autofree char *before = ask (gui, "locate", target, "");
      g_autofree char *after = NULL;

      if (!may_wait (gui, deadline))
        fail ("There is no “%s”", target);
      after = ask (gui, "locate", target, "");
      if (after != NULL && g_strcmp0 (before, after) == 0)
        return parse_place (after);
    }
}

static void
set_folders (GSubprocessLauncher *launcher)
{
  const char *data_dirs = g_getenv ("GRIDWIT_TEST_DATA_DIRS");
  g_autofree char *start = g_uuid_string_random ();
  g_autofree char *state = g_build_filename (g_get_user_state_dir (), start, NULL);

  if (data_dirs == NULL)
    g_error ("Run this test through tests/gui/with-display");

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_subprocess_launcher_setenv (launcher, "HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", state, TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_RUNTIME_DIR", g_get_user_runtime_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_DIRS", data_dirs, TRUE);
}

GwGui *
gw_gui_start (const char *path, const char *const *environment)
{
  return gw_gui_start_program (GW_EDITOR, path, environment);
}

GwGui *
gw_gui_start_program (const char *program, const char *path, const char *const *environment)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSocket) socket = NULL;
  g_autoptr (GError) error = NULL;
  GwGui *gui = g_new0 (GwGui, 1);
  int ends[2];

  gui->scale = 1;
  set_folders (launcher);
  for (; environment != NULL && *environment != NULL; environment++)
    {
      g_auto (GStrv) pair = g_strsplit (*environment, "=", 2);

      g_subprocess_launcher_setenv (launcher, pair[0], pair[1], TRUE);
      if (g_str_equal (pair[0], "GDK_SCALE"))
        gui->scale = (int) g_ascii_strtoll (pair[1], NULL, 10);
    }

  g_assert_no_errno (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends));
  g_subprocess_launcher_take_fd (launcher, ends[1], 3);
  g_subprocess_launcher_setenv (launcher, "GRIDWIT_TEST_PROBE", "3", TRUE);
  gui->editor = g_subprocess_launcher_spawn (launcher, &error, program, path, NULL);
  g_assert_no_error (error);
  g_subprocess_launcher_close (launcher);

  socket = g_socket_new_from_fd (ends[0], &error);
  g_assert_no_error (error);
  g_socket_set_timeout (socket, TIMEOUT_SECONDS);
  gui->connection = G_IO_STREAM (g_socket_connection_factory_create_connection (socket));
  gui->answers = g_data_input_stream_new (g_io_stream_get_input_stream (gui->connection));

  /* Out of the way of the window, wherever the last test left it. */
  RUN ("xdotool", "mousemove", "0", "0");
  g_free (wait_for_front (gui));
  settle (gui);
  return gui;
}

static void
release (GwGui *gui)
{
  g_object_unref (gui->answers);
  g_object_unref (gui->connection);
  g_object_unref (gui->editor);
  g_free (gui);
}

void
gw_gui_free (GwGui *gui)
{
  g_io_stream_close (gui->connection, NULL, NULL);
  check_exit (gui);
  release (gui);
}

void
gw_gui_kill (GwGui *gui, int signal_number)
{
  g_subprocess_send_signal (gui->editor, signal_number);
  g_subprocess_wait (gui->editor, NULL, NULL);
  if (signal_number != SIGKILL)
    check_exit (gui);
  release (gui);
}

void
gw_gui_cut_off (GwGui *gui)
{
  g_autofree char *surface = wait_for_front (gui);

  RUN ("xdotool", "windowkill", surface);
  g_subprocess_wait (gui->editor, NULL, NULL);
  release (gui);
}

void
gw_gui_wait_for_exit (GwGui *gui)
{
  gint64 deadline = make_deadline ();

  while (!gui->ended)
    if (!may_wait (gui, deadline) && !gui->ended)
      fail ("The editor is still open");
}

static void
move_to (GwGui *gui, Place place)
{
  g_autofree char *surface = g_strdup_printf ("%" G_GUINT64_FORMAT, place.surface);
  g_autofree char *x = g_strdup_printf ("%d", place.x);
  g_autofree char *y = g_strdup_printf ("%d", place.y);

  RUN ("xdotool", "mousemove", "--window", surface, "--", x, y);
  gui->pointer = place;
  settle (gui);
}

void
gw_gui_move (GwGui *gui, const char *target)
{
  Place place = locate (gui, target);

  /* A popover that has just closed may get a last, made-up motion after the first real one, and
   * with it the next click. A hand sends many motions, so send two. */
  if (place.surface != gui->pointer.surface)
    move_to (gui, (Place){ place.surface, place.x + 1, place.y });
  move_to (gui, place);
}

/* A popover may be placed again, or a panel laid out, while the pointer is on its way. */
static void
aim (GwGui *gui, const char *target)
{
  for (int tries = 0; tries < 3; tries++)
    {
      g_autofree char *wanted = NULL;
      g_autofree char *reached = NULL;

      gw_gui_move (gui, target);
      wanted = ask (gui, "locate", target, "");
      reached = ask (gui, "pointer", target, "");
      if (g_strcmp0 (wanted, reached) == 0)
        return;
    }
}

/* A test is quicker than a hand: two of its clicks in one place must not become a double click.
 * Each widget counts its own, so a click elsewhere between them makes no odds. */
static void
prepare_press (GwGui *gui)
{
  for (const Press *press = gui->presses; press < gui->presses + N_RECENT_PRESSES; press++)
    {
      gint64 rest = press->time + DOUBLE_CLICK_TIME - g_get_monotonic_time ();

      if (rest > 0 && gui->pointer.surface == press->place.surface &&
          ABS (gui->pointer.x - press->place.x) <= DOUBLE_CLICK_DISTANCE &&
          ABS (gui->pointer.y - press->place.y) <= DOUBLE_CLICK_DISTANCE)
        g_usleep (rest);
    }
}

static void
finish_press (GwGui *gui)
{
  gui->presses[gui->n_presses++ % N_RECENT_PRESSES] =
      (Press){ gui->pointer, g_get_monotonic_time () };
  settle (gui);
}

void
gw_gui_press (GwGui *gui, int button)
{
  g_autofree char *number = g_strdup_printf ("%d", button);

  if (button <= 3)
    prepare_press (gui);
  RUN ("xdotool", "mousedown", number);
  finish_press (gui);
}

void
gw_gui_release (GwGui *gui, int button)
{
  g_autofree char *number = g_strdup_printf ("%d", button);

  hold_still (gui);
  RUN ("xdotool", "mouseup", number);
  settle (gui);
}

void
gw_gui_click (GwGui *gui, const char *target)
{
  aim (gui, target);
  prepare_press (gui);
  RUN ("xdotool", "mousedown", "1");
  settle (gui);
  hold_still (gui);
  RUN ("xdotool", "mouseup", "1");
  finish_press (gui);
}

void
gw_gui_double_click (GwGui *gui, const char *target)
{
  const Press *last = &gui->presses[(gui->n_presses + N_RECENT_PRESSES - 1) % N_RECENT_PRESSES];

  aim (gui, target);
  /* GTK does not count one that comes so soon after a click elsewhere in the same widget. */
  g_usleep (MAX (last->time + DOUBLE_CLICK_TIME - g_get_monotonic_time (), 0));
  hold_still (gui);
  RUN ("xdotool", "mousedown", "1", "mouseup", "1", "mousedown", "1", "mouseup", "1");
  finish_press (gui);
}

void
gw_gui_drag (GwGui *gui, const char *from, const char *to)
{
  Place start;
  Place end;

  gw_gui_move (gui, from);
  gw_gui_press (gui, 1);
  start = gui->pointer;
  end = locate (gui, to);
  for (int step = 1; step < DRAG_STEPS && start.surface == end.surface; step++)
    move_to (gui, (Place){ end.surface, start.x + (end.x - start.x) * step / DRAG_STEPS,
                           start.y + (end.y - start.y) * step / DRAG_STEPS });
  move_to (gui, end);
  gw_gui_release (gui, 1);
}

static void
send_keys (GwGui *gui, const char *command, const char *keys)
{
  g_free (wait_for_front (gui));
  /* A character that the keyboard lacks is mapped to a spare key only for this delay. */
  RUN ("xdotool", command, "--delay", g_str_is_ascii (keys) ? "0" : "200", "--", keys);
  settle (gui);
}

void
gw_gui_key (GwGui *gui, const char *keys)
{
  g_auto (GStrv) strokes = g_strsplit (keys, " ", -1);

  for (char **stroke = strokes; *stroke != NULL; stroke++)
    send_keys (gui, "key", *stroke);
}

void
gw_gui_hold_key (GwGui *gui, const char *key, gboolean down)
{
  send_keys (gui, down ? "keydown" : "keyup", key);
}

void
gw_gui_type (GwGui *gui, const char *text)
{
  /* xdotool would press a Linefeed key, not Return. */
  g_autofree char *keys = g_strdelimit (g_strdup (text), "\n", '\r');

  send_keys (gui, "type", keys);
}

void
gw_gui_fill (GwGui *gui, const char *target, const char *text)
{
  gw_gui_click (gui, target);
  gw_gui_key (gui, "ctrl+a");
  if (*text != '\0')
    gw_gui_type (gui, text);
  else
    gw_gui_key (gui, "BackSpace");
  gw_gui_key (gui, "Return");
}

void
gw_gui_choose_path (GwGui *gui, const char *path)
{
  /* The chooser closes its entry on arriving in its first folder. */
  gw_gui_wait_for_target (gui, "GtkPathBar > GtkToggleButton");
  /* It completes what is typed at the entry's end, in a race with the typing: type before a mark.
   */
  gw_gui_key (gui, "ctrl+l bar Home");
  gw_gui_type (gui, path);
  gw_gui_key (gui, "Delete Return");
}

void
gw_gui_activate (GwGui *gui, const char *action, const char *path)
{
  const char *name = g_str_has_prefix (action, "win.") ? action + strlen ("win.") : action;
  g_autofree char *done = ask (gui, "activate", name, path != NULL ? path : "");

  if (done == NULL)
    fail ("The window has no action “%s”", name);
  settle (gui);
}

void
gw_gui_resize (GwGui *gui, int width, int height)
{
  g_autofree char *surface = wait_for_front (gui);
  g_autofree char *width_text = g_strdup_printf ("%d", width * gui->scale);
  g_autofree char *height_text = g_strdup_printf ("%d", height * gui->scale);

  RUN ("xdotool", "windowsize", "--sync", surface, width_text, height_text);
  settle (gui);
}

char *
gw_gui_query (GwGui *gui, const char *name)
{
  return ask (gui, "query", name, "");
}

const char *
gw_gui_get (GwGui *gui, const char *name)
{
  char *value = gw_gui_query (gui, name);

  g_test_queue_free (value);
  return value;
}

void
gw_gui_wait_for (GwGui *gui, const char *name, const char *value)
{
  gint64 deadline = make_deadline ();

  for (;;)
    {
      g_autofree char *present = gw_gui_query (gui, name);

      if (g_strcmp0 (present, value) == 0)
        return;
      if (!may_wait (gui, deadline))
        fail ("“%s” is “%s”, not “%s”", name, present != NULL ? present : "(unknown)",
              value != NULL ? value : "(unknown)");
    }
}

void
gw_gui_wait_for_target (GwGui *gui, const char *target)
{
  locate (gui, target);
}

void
gw_gui_screenshot (GwGui *gui, const char *name)
{
  const char *folder = g_getenv ("GRIDWIT_SCREENSHOTS");
  g_autofree char *picture = NULL;
  g_autofree char *surface = NULL;

  if (folder == NULL)
    return;

  picture = g_strdup_printf ("%s/%s.png", folder, name);
  g_free (wait_for_front (gui));
  settle (gui);
  settle (gui);
  surface = ask (gui, "surface", "", "");
  RUN ("import", "-silent", "-screen", "-window", surface, "+repage", picture);
}

GBytes *
gw_gui_capture (GwGui *gui, const char *target, int side)
{
  Place place = locate (gui, target);
  const char *path = gw_test_path ("capture.rgb");
  g_autofree char *surface = g_strdup_printf ("%" G_GUINT64_FORMAT, place.surface);
  g_autofree char *crop = g_strdup_printf ("%dx%d+%d+%d", side, side, place.x, place.y);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  settle (gui);
  RUN ("import", "-silent", "-window", surface, "-crop", crop, "-depth", "8", path);
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

char *
gw_gui_ask (GwGui *gui, const char *verb, const char *argument)
{
  return ask (gui, verb, argument, "");
}

void
gw_gui_wait_for_focus (GwGui *gui)
{
  g_free (wait_for_front (gui));
}

void
gw_gui_send (GwGui *gui, const char *commands)
{
  g_autofree char *line = g_strconcat ("xdotool ", commands, NULL);
  g_autoptr (GError) error = NULL;

  hold_still (gui);
  g_spawn_command_line_sync (line, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  settle (gui);
  g_free (exchange (gui, "rest"));
}
