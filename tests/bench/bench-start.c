/* How soon the editor and Tiled show the same map. Each is timed from outside, from its start until
 * the map's colour is on the screen, and they take turns. */

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <cairo.h>
#include <gio/gio.h>
#include <signal.h>

#include "gw-bench.h"
#include "gw-test.h"

#define N_ROUNDS 9
#define N_LAYERS 3
#define SHEET_SIDE 128 /* pixels, in tiles of 16 */
#define LOOK_EVERY (2 * G_TIME_SPAN_MILLISECOND)
#define GIVE_UP_AFTER (60 * G_TIME_SPAN_SECOND)
/* With no change for so long, the window is whole. */
#define QUIET (G_TIME_SPAN_SECOND / 2)

/* It must not go online, or ask for money. */
#define TILED_SETTINGS "[Install]\nCheckForUpdates=false\nDisplayNews=false\nIsPatron=true\n"

typedef gboolean (*ColourFunc) (unsigned long pixel);

typedef struct
{
  double first[N_ROUNDS];
  double processor[N_ROUNDS];
  double whole[N_ROUNDS];
} Timings;

static Display *display;

/* No part of either window is so purple, and it stays so under a grid or from afar. */
static gboolean
is_map (unsigned long pixel)
{
  int red = (int) (pixel >> 16 & 0xff), green = (int) (pixel >> 8 & 0xff),
      blue = (int) (pixel & 0xff);

  return red > green + 60 && blue > green + 60;
}

/* The bare screen is black. */
static gboolean
is_window (unsigned long pixel)
{
  return (pixel & 0x808080) == 0x808080;
}

/* On three lines across the screen. `sum`, which may be NULL, changes with anything on them. */
static int
count_pixels (ColourFunc is_wanted, guint32 *sum)
{
  int width = DisplayWidth (display, 0), height = DisplayHeight (display, 0), count = 0;

  for (int percent = 35; percent <= 65; percent += 15)
    {
      XImage *line = XGetImage (display, DefaultRootWindow (display), 0, height * percent / 100,
                                width, 1, AllPlanes, ZPixmap);

      for (int x = 0; x < width; x++)
        {
          unsigned long pixel = XGetPixel (line, x, 0);

          count += is_wanted (pixel);
          if (sum != NULL)
            *sum = *sum * 31 + (guint32) pixel;
        }
      XDestroyImage (line);
    }
  return count;
}

static void
write_sheet (const char *path)
{
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SHEET_SIDE, SHEET_SIDE);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (sheet);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < SHEET_SIDE * SHEET_SIDE; i++)
    pixels[i] = 0xffc000c0 | (g_rand_int (random) & 0x3f3f3f);
  cairo_surface_mark_dirty (sheet);
  cairo_surface_write_to_png (sheet, path);
  cairo_surface_destroy (sheet);
}

/* As Tiled saves a map by default: full ground, and sparse layers over it, in CSV. */
static const char *
write_map (int width, int height)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  write_sheet (gw_test_path ("game/sheet.png"));
  g_string_printf (
      text,
      "<map version='1.8' orientation='orthogonal' renderorder='right-down' width='%d' "
      "height='%d' tilewidth='16' tileheight='16'>\n"
      "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='64' "
      "columns='8'><image source='sheet.png' width='128' height='128'/></tileset>\n",
      width, height);
  for (int layer = 1; layer <= N_LAYERS; layer++)
    {
      g_string_append_printf (
          text, "<layer id='%d' name='Layer %d' width='%d' height='%d'><data encoding='csv'>\n",
          layer, layer, width, height);
      for (int i = 1; i <= width * height; i++)
        g_string_append_printf (text, "%d%s%s",
                                layer == 1 || g_rand_int_range (random, 0, 10) == 0
                                    ? g_rand_int_range (random, 1, 65)
                                    : 0,
                                i < width * height ? "," : "", i % width == 0 ? "\n" : "");
      g_string_append (text, "</data></layer>\n");
    }
  return gw_test_write ("game/map.tmx", g_string_append (text, "</map>\n")->str);
}

static GSubprocess *
launch (const char *program, const char *map)
{
  static const char *const folders[][2] = {
    { "HOME", "home" },          { "XDG_CACHE_HOME", "cache" }, { "XDG_CONFIG_HOME", "config" },
    { "XDG_DATA_HOME", "data" }, { "XDG_RUNTIME_DIR", "run" },  { "XDG_STATE_HOME", "state" },
  };
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  gw_test_write ("config/mapeditor.org/tiled.conf", TILED_SETTINGS);
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_assert_no_errno (g_mkdir_with_parents (gw_test_path (folders[i][1]), 0700));
      g_subprocess_launcher_setenv (launcher, folders[i][0], gw_test_path (folders[i][1]), TRUE);
    }
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_DIRS", g_getenv ("GRIDWIT_TEST_DATA_DIRS"),
                                TRUE);
  /* The tests' checks of memory would slow both. */
  g_subprocess_launcher_unsetenv (launcher, "MALLOC_PERTURB_");
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");

  process = g_subprocess_launcher_spawn (launcher, &error, program, map, NULL);
  g_assert_no_error (error);
  return process;
}

static double
get_processor_ms (GSubprocess *process)
{
  pid_t pid = (pid_t) g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10);
  struct timespec spent;
  clockid_t clock;

  g_assert_cmpint (clock_getcpuclockid (pid, &clock), ==, 0);
  g_assert_no_errno (clock_gettime (clock, &spent));
  return spent.tv_sec * 1e3 + spent.tv_nsec / 1e6;
}

static void
time_start (const char *program, const char *map, Timings *timings, int round)
{
  ColourFunc is_wanted = map != NULL ? is_map : is_window;
  gint64 start = g_get_monotonic_time (), changed = 0;
  g_autoptr (GSubprocess) process = launch (program, map);
  gboolean is_shown = FALSE;
  guint32 last_sum = 0;

  while (!is_shown || g_get_monotonic_time () - changed < MAX (QUIET, changed - start))
    {
      guint32 sum = 0;
      int count = count_pixels (is_wanted, &sum);

      g_assert_cmpint (g_get_monotonic_time () - start, <, GIVE_UP_AFTER);
      if (sum != last_sum)
        changed = g_get_monotonic_time ();
      if (count > 0 && !is_shown)
        {
          timings->first[round] = (double) (changed - start) / 1e3;
          timings->processor[round] = get_processor_ms (process);
        }
      is_shown |= count > 0;
      last_sum = sum;
      g_usleep (LOOK_EVERY);
    }
  timings->whole[round] = (double) (changed - start) / 1e3;

  g_subprocess_send_signal (process, SIGKILL);
  g_subprocess_wait (process, NULL, NULL);
  while (count_pixels (is_window, NULL) > 0 || count_pixels (is_map, NULL) > 0)
    g_usleep (LOOK_EVERY);
}

static void
report (const char *name, const char *what, double *figures)
{
  g_autofree char *title = g_strdup_printf ("%s: %s", name, what);

  gw_bench_report (title, gw_bench_median (figures, N_ROUNDS), "ms");
}

static void
compare (const char *map)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  const char *programs[] = { GW_EDITOR, tiled };
  const char *names[] = { "Gridwit", "Tiled" };
  int n_programs = tiled != NULL ? 2 : 1;
  Timings timings[2];

  /* The first start fills the caches of fonts and files, and the next replaces its figures. */
  for (int round = -1; round < N_ROUNDS; round++)
    for (int i = 0; i < n_programs; i++)
      time_start (programs[i], map, &timings[i], MAX (round, 0));

  for (int i = 0; i < n_programs; i++)
    {
      report (names[i], map != NULL ? "first frame with the map" : "first frame", timings[i].first);
      report (names[i], "processor time until then", timings[i].processor);
      report (names[i], "last change to the window", timings[i].whole);
    }
}

static void
bench_no_map (void)
{
  compare (NULL);
}

static void
bench_small (void)
{
  compare (write_map (40, 30));
}

static void
bench_large (void)
{
  compare (write_map (1024, 1024));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  g_test_add_func ("/start/no-map", bench_no_map);
  g_test_add_func ("/start/40x30", bench_small);
  g_test_add_func ("/start/1024x1024", bench_large);
  return g_test_run ();
}
