#include "gw-level-test.h"

void
copy_sheet (const char *name)
{
  gw_test_copy (gw_test_source ("tests/data/guard/terrain.png"), name);
}

GwGui *
start (const char *map)
{
  copy_sheet ("tiles.png");
  gw_test_write ("tiles.tsx", TILES);
  return gw_gui_start (gw_test_write ("map.tmx", map), NULL);
}

GwGui *
start_example (const char *const *environment)
{
  gw_test_copy (gw_test_source ("tests/data/guard"), "guard");
  return gw_gui_start (gw_test_path ("guard/courtyard.tmx"), environment);
}

const char *
save (GwGui *gui, const char *file)
{
  gw_gui_save (gui);
  return gw_test_read (gw_test_path (file));
}

char *
get_tiles (const char *map)
{
  const char *first = strchr (strstr (map, "<data"), '>') + 1;

  return g_strstrip (g_strdelimit (g_strndup (first, strchr (first, '<') - first), "\n", ' '));
}

void
click_holding (GwGui *gui, const char *key, const char *target)
{
  gw_gui_hold_key (gui, key, TRUE);
  gw_gui_click (gui, target);
  gw_gui_hold_key (gui, key, FALSE);
}

void
start_drag (GwGui *gui, int button, const char *from, const char *to)
{
  gw_gui_move (gui, from);
  gw_gui_press (gui, button);
  gw_gui_move (gui, to);
}

void
drag_with (GwGui *gui, int button, const char *from, const char *to)
{
  start_drag (gui, button, from, to);
  gw_gui_release (gui, button);
}

void
pick (GwGui *gui, const char *list, const char *item)
{
  gw_gui_click (gui, list);
  gw_gui_click (gui, item);
}
