/* A day's work on eight layers of 4096×4096, by an editor with limited address space. With
 * --verbose, it tells what each step took. */

#include <glib/gstdio.h>

#include "gw-level-test.h"

#define MAP_HEAD                                                                                   \
  "<map orientation='orthogonal' width='4096' height='4096' tilewidth='16' "                       \
  "tileheight='16'>" TILESET
#define HERO                                                                                       \
  "<objectgroup id='9'><object id='1' name='hero' x='8' y='8'><properties>"                        \
  "<property name='behaviour' type='file' value='hero.scxml'/></properties></object>"              \
  "</objectgroup>"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
static const char *const obstacle = "The sanitizers reserve terabytes";
#elif !defined(__OPTIMIZE__)
static const char *const obstacle = "It takes too long in a build that is not optimised";
#else
static const char *const obstacle = NULL;
#endif

typedef struct
{
  const char *attributes;
  const char *command; /* prints the text of a layer */
  guint cap;           /* in GiB */
} Encoding;

static const Encoding packed = { "encoding='base64' compression='gzip'",
                                 "head -c 67108864 /dev/zero | gzip | base64", 2 };
static const Encoding csv = { "encoding='csv'", "yes 1 | head -n 16777216 | paste -s -d ,", 3 };

static void
write_map (const Encoding *encoding)
{
  g_autofree char *script = g_strdup_printf (
      "cd \"$0\" && %s >cells && { echo \"$1\"; for i in 1 2 3 4 5 6 7 8; do "
      "echo \"<layer id='$i' name='L$i' width='4096' height='4096'><data %s>\"; cat cells; "
      "echo '</data></layer>'; done; echo \"$2</map>\"; } >game/map.tmx",
      encoding->command, encoding->attributes);

  copy_sheet ("game/tiles.png");
  gw_test_write ("game/tiles.tsx", TILES);
  gw_test_write ("game/hero.scxml",
                 "<scxml xmlns:gw='urn:gridwit:1' datamodel='gridwit'><state id='Walk'>"
                 "<invoke gw:action='move_to(point(4000, 4000))'/></state></scxml>");
  g_assert_cmpint (
      gw_test_run ("sh", "-c", script, gw_test_path ("."), MAP_HEAD, HERO, NULL).status, ==, 0);
}

static GwGui *
start_capped (const Encoding *encoding)
{
  g_autofree char *script =
      g_strdup_printf ("#!/bin/sh\necho $$ >'%s'\nulimit -v %u && exec '%s' \"$@\"\n",
                       gw_test_path ("pid"), encoding->cap << 20, GW_EDITOR);
  const char *program = gw_test_write ("capped", script);

  g_assert_no_errno (g_chmod (program, 0700));
  return gw_gui_start_program (program, gw_test_path ("game/map.tmx"), NULL);
}

static void
report (const char *step)
{
  static const char script[] =
      "cd /proc/$(cat \"$0\") && "
      "awk '/^Vm(Peak|Size|HWM)/ { printf \"%s %d MiB, \", $1, $2 / 1024 }' status"
      " && awk '{ printf \"main thread %.1f s\", $1 / 1e9 }' schedstat";

  g_test_message ("%s: %s", step, gw_test_run ("sh", "-c", script, gw_test_path ("pid"), NULL).out);
}

static void
paint (GwGui *gui, const char *layer, const char *cell)
{
  gw_gui_click (gui, layer);
  gw_gui_click (gui, "tool:stamp");
  gw_gui_click (gui, cell);
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_wait_for (gui, "drafted", "true");
}

static void
save_all (GwGui *gui)
{
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_work (gconstpointer encoding)
{
  if (obstacle != NULL)
    {
      g_test_skip (obstacle);
      return;
    }

  const char *map = gw_test_path ("game/map.tmx");
  g_autoptr (GwGui) gui = NULL;

  write_map (encoding);
  gui = start_capped (encoding);
  report ("open");

  gw_gui_click (gui, "tile:4");
  paint (gui, "label:L8", "cell:2048,2048");
  paint (gui, "label:L7", "cell:2048,2048");
  gw_gui_key (gui, "ctrl+z");
  report ("paint, draft and undo");
  save_all (gui);
  report ("save");

  gw_gui_key (gui, "F10 F10");
  gw_gui_wait_for (gui, "ticks", "2");
  report ("play");
  paint (gui, "label:L8", "cell:1000,1000");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "ticks", "3");
  gw_gui_key (gui, "shift+F5");
  report ("paint in play");

  gw_gui_activate (gui, "export-to", gw_test_path ("game/export"));
  gw_gui_wait_for (gui, "message", "Exported to “export”");
  report ("export");
  save_all (gui);
  g_assert_cmpint (gw_test_run ("cmp", map, gw_test_path ("game/export/map.tmx"), NULL).status, ==,
                   0);
  report ("save again");

  g_assert_cmpint (gw_test_run ("sed", "-i", "s/name='L1'/name='Ground'/", map, NULL).status, ==,
                   0);
  gw_gui_wait_for_target (gui, "label:Ground");
  report ("reload");

  gw_gui_activate (gui, "move-file", gw_test_path ("game/tiles.tsx"));
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "sheet.tsx\n");
  gw_gui_wait_for (gui, "message", "tiles.tsx is now sheet.tsx; updated 1 file");
  report ("move its tileset");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/large-map/packed", &packed, test_work);
  if (g_test_slow ())
    g_test_add_data_func ("/large-map/csv", &csv, test_work);
  return g_test_run ();
}
