/* What the tests of the level page share: a small map, and ways to drive and judge it. */

#pragma once

#include <string.h>

#include "gw-gui-steps.h"
#include "gw-test.h"

#define MAP_START                                                                                  \
  "<map version=\"1.10\" orientation=\"orthogonal\" width=\"6\" height=\"4\" tilewidth=\"16\" "    \
  "tileheight=\"16\" nextlayerid=\"3\" nextobjectid=\"1\">\n"
#define TILESET " <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n"
#define GROUND                                                                                     \
  " <layer id=\"1\" name=\"Ground\" width=\"6\" height=\"4\">\n"                                   \
  "  <data encoding=\"csv\">\n1,1,1,1,1,1,\n1,1,1,1,1,1,\n1,1,1,1,1,1,\n1,1,1,1,1,1\n</data>\n"    \
  " </layer>\n"

#define PLAIN_MAP MAP_START TILESET GROUND "</map>\n"
#define PLAIN_TILES "1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1"

/* A sheet of eight columns, where no tile has any property. */
#define TILES                                                                                      \
  "<tileset name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"32\" columns=\"8\">\n"   \
  " <image source=\"tiles.png\" width=\"128\" height=\"64\"/>\n"                                   \
  "</tileset>\n"

/* The saved cells of the lowest layer, with a space between rows. */
#define assert_tiles(gui, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *tiles = get_tiles (save ((gui), "map.tmx"));                                  \
    g_assert_cmpstr (tiles, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

/* Copies a picture of 8 by 4 tiles into the test's folder. */
void copy_sheet (const char *name);

/* Opens @map as map.tmx, beside tiles.tsx and tiles.png. */
GwGui *start (const char *map);
GwGui *start_example (const char *const *environment);

/* Presses Ctrl+S, and returns the text of @file. */
const char *save (GwGui *gui, const char *file);
char *get_tiles (const char *map);

void click_holding (GwGui *gui, const char *key, const char *target);
/* In one jump, and with the button still held. */
void start_drag (GwGui *gui, int button, const char *from, const char *to);
void drag_with (GwGui *gui, int button, const char *from, const char *to);
void pick (GwGui *gui, const char *list, const char *item);
