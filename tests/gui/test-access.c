/* The editor as it is for those who use a screen reader, no mouse, high contrast or a dense screen.
 */

#include <cairo.h>
#include <gio/gio.h>

#include "gw-level-test.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define ROOT "/org/a11y/atspi/accessible/root"
/* Of AtspiStateType. */
#define STATE_FOCUSABLE 11
#define MAX_TABS 80

static GVariant *
call (GDBusConnection *bus,
      const char *name,
      const char *path,
      const char *interface,
      const char *method,
      GVariant *arguments)
{
  g_autoptr (GError) error = NULL;
  GVariant *reply = g_dbus_connection_call_sync (bus, name, path, interface, method, arguments,
                                                 NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, &error);

  g_assert_no_error (error);
  return reply;
}

/* The session bus is the test's own, and starts the desktop's accessibility services on demand. */
static GDBusConnection *
start_accessibility_bus (void)
{
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = NULL;
  const char *address;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_runtime_dir (), 0700));
  g_variant_unref (
      call (session, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
            "UpdateActivationEnvironment",
            g_variant_new_parsed ("({'XDG_RUNTIME_DIR': %s, 'HOME': %s, 'G_DEBUG': ''},)",
                                  g_get_user_runtime_dir (), g_get_home_dir ())));
  reply = call (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL);
  g_variant_get (reply, "(&s)", &address);
  return g_dbus_connection_new_for_address_sync (address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                     G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
}

/* GTK 4.8 lists the hidden pages of a stack too. */
static gboolean
has_been_shown (GDBusConnection *bus, const char *owner, const char *path)
{
  g_autoptr (GVariant) size = call (bus, owner, path, "org.a11y.atspi.Component", "GetSize", NULL);
  int width, height;

  g_variant_get (size, "(ii)", &width, &height);
  return width > 0 && height > 0;
}

/* A line "ROLE: NAME" for each thing that can take the focus. */
static void
read_out (GDBusConnection *bus, const char *owner, const char *path, GString *lines)
{
  g_autoptr (GVariant) state = call (bus, owner, path, ACCESSIBLE, "GetState", NULL);
  g_autoptr (GVariant) children = call (bus, owner, path, ACCESSIBLE, "GetChildren", NULL);
  g_autoptr (GVariantIter) iter = NULL;
  const char *child_owner, *child_path;
  guint32 bits = 0;

  g_variant_get (state, "(au)", &iter);
  g_variant_iter_next (iter, "u", &bits);
  g_clear_pointer (&iter, g_variant_iter_free);
  if ((bits & 1U << STATE_FOCUSABLE) && has_been_shown (bus, owner, path))
    {
      g_autoptr (GVariant) role = call (bus, owner, path, ACCESSIBLE, "GetRoleName", NULL);
      g_autoptr (GVariant) boxed = call (bus, owner, path, "org.freedesktop.DBus.Properties", "Get",
                                         g_variant_new ("(ss)", ACCESSIBLE, "Name"));
      g_autoptr (GVariant) name = NULL;
      const char *role_name;

      g_variant_get (role, "(&s)", &role_name);
      g_variant_get (boxed, "(v)", &name);
      g_string_append_printf (lines, "%s: %s\n", role_name, g_variant_get_string (name, NULL));
    }

  g_variant_get (children, "(a(so))", &iter);
  while (g_variant_iter_next (iter, "(&s&o)", &child_owner, &child_path))
    read_out (bus, child_owner, child_path, lines);
}

static void
test_screen_reader (void)
{
  g_autoptr (GDBusConnection) bus = start_accessibility_bus ();
  g_autoptr (GwGui) gui = start_example ((const char *[]){ "GTK_A11Y=atspi", NULL });
  g_autoptr (GString) lines = g_string_new ("\n");

  gw_gui_click (gui, "object:guard");
  gw_gui_wait_for_target (gui, "field:Behaviour");
  read_out (bus, "org.a11y.atspi.Registry", ROOT, lines);
  gw_assert_contains (lines->str, "button: Play (F5)\n");
  gw_assert_contains (lines->str, "list item: react.tree.xml\n");
  gw_assert_contains (lines->str, ": Level\n");
  gw_assert_contains (lines->str, ": Think Every\n");
  gw_assert_contains (lines->str, "button: Tileset, terrain\n");
  if (g_regex_match_simple ("^(.*button|text.*|check.*|list.*|slider|grid): ($|Gtk|Adw|Gw|.*_)",
                            lines->str, G_REGEX_MULTILINE, 0))
    g_error ("A control has no name:%s", lines->str);
  g_assert_cmpstr (gw_gui_get (gui, "unnamed"), ==, "");
}

static void
tab_to (GwGui *gui, const char *name)
{
  for (int i = 0; i < MAX_TABS && g_strcmp0 (gw_gui_get (gui, "focus"), name) != 0; i++)
    gw_gui_key (gui, "Tab");
  g_assert_cmpstr (gw_gui_get (gui, "focus"), ==, name);
}

/* The cursor starts in the middle, stops at the edge, and drags while Space is held. */
static void
test_keyboard (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  tab_to (gui, "Add Tileset");
  tab_to (gui, "Tiles");
  gw_gui_key (gui, "Right");
  tab_to (gui, "Level");
  gw_gui_key (gui, "Return Up Up Up Left Left Left Left space Down Down");
  gw_gui_hold_key (gui, "space", TRUE);
  gw_gui_key (gui, "Right Right");
  gw_gui_screenshot (gui, "cell-cursor");
  gw_gui_hold_key (gui, "space", FALSE);
  gw_gui_key (gui, "Right");
  assert_tiles (gui, "2,1,1,1,1,1, 1,1,1,1,1,1, 2,2,2,1,1,1, 1,1,1,1,1,1");

  gw_gui_key (gui, "ctrl+z Escape space");
  assert_tiles (gui, "2,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1");

  /* The mouse takes over. */
  gw_gui_key (gui, "Return");
  gw_gui_click (gui, "cell:5,3");
  assert_tiles (gui, "2,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,2");
}

/* Tiles whose pixels are black and white in turn. */
static void
write_chequered_sheet (const char *name)
{
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 128, 64);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (sheet);

  for (int i = 0; i < 128 * 64; i++)
    pixels[i] = (i + i / 128) % 2 == 0 ? 0xffffff : 0;
  cairo_surface_mark_dirty (sheet);
  g_assert_cmpint (cairo_surface_write_to_png (sheet, gw_test_path (name)), ==,
                   CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (sheet);
}

/* How often the green of a square changes by at least `least` from a pixel to the next on its
 * right, after even columns and after odd ones. Enlarged smoothly, no change is more than half of
 * the range; enlarged in blocks, those of one parity are missing. */
static void
count_edges (GwGui *gui, const char *target, int side, int least, int counts[2])
{
  g_autoptr (GBytes) picture = gw_gui_capture (gui, target, side);
  const guint8 *pixels = g_bytes_get_data (picture, NULL);

  counts[0] = counts[1] = 0;
  for (int i = 0; i < side * side; i++)
    if (i % side < side - 1 && ABS (pixels[3 * i + 1] - pixels[3 * i + 4]) >= least)
      counts[i % side % 2]++;
}

static void
test_scale (void)
{
  g_autoptr (GwGui) gui = NULL;
  int counts[2];

  gw_test_write ("tiles.tsx", TILES);
  write_chequered_sheet ("tiles.png");
  /* Strokes at uneven distances fall on columns of both kinds, whatever the font. */
  gw_test_write ("door.scxml", "<scxml xmlns='http://www.w3.org/2005/07/scxml' "
                               "version='1.0'><state id='HIlHlIHlLIlE'/></scxml>");
  gui =
      gw_gui_start (gw_test_write ("map.tmx", PLAIN_MAP), (const char *[]){ "GDK_SCALE=2", NULL });

  gw_gui_click (gui, "tile:9");
  gw_gui_drag (gui, "cell:4,1", "cell:5,1");
  assert_tiles (gui, "1,1,1,1,1,1, 1,1,1,1,10,10, 1,1,1,1,1,1, 1,1,1,1,1,1");

  /* At 50%, each pixel of a tile is one of the screen's. */
  gw_gui_key (gui, "ctrl+0 ctrl+minus ctrl+minus");
  count_edges (gui, "cell:1,1", 16, 255, counts);
  g_assert_cmpint (counts[0] + counts[1], ==, 16 * 15);

  count_edges (gui, "tile:2", 8, 255, counts);
  g_assert_cmpint (counts[0] + counts[1], >, 0);

  gw_gui_activate (gui, "open-path", gw_test_path ("door.scxml"));
  count_edges (gui, "node:HIlHlIHlLIlE", 64, 150, counts);
  g_assert_cmpint (MIN (counts[0], counts[1]), >, 0);
}

/* The paper of a diagram is then pure white. */
static void
test_high_contrast (void)
{
  const char *path =
      gw_test_write ("door.scxml", "<scxml xmlns='http://www.w3.org/2005/07/scxml' "
                                   "version='1.0'><state id='HHHHHHHHHHHH'/></scxml>");
  g_autoptr (GwGui) gui =
      gw_gui_start (path, (const char *[]){ "ADW_DEBUG_HIGH_CONTRAST=1", NULL });
  g_autoptr (GBytes) picture = gw_gui_capture (gui, "node:HHHHHHHHHHHH", 64);
  const guint8 *pixels = g_bytes_get_data (picture, NULL);

  for (gsize i = g_bytes_get_size (picture) - 3; i < g_bytes_get_size (picture); i++)
    g_assert_cmpint (pixels[i], ==, 255);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/access/screen-reader", test_screen_reader);
  g_test_add_func ("/access/keyboard", test_keyboard);
  g_test_add_func ("/access/scale", test_scale);
  g_test_add_func ("/access/high-contrast", test_high_contrast);
  return g_test_run ();
}
