/* The grid that a level gives. */

#include "gw-test.h"
#include "level/grid/gw-lattice.h"
#include "level/gw-geometry.h"
#include "path/gw-layout.h"

#define FLAG(name) "<property name='" name "' type='bool' value='true'/>"
#define PROPERTIES(content) "<properties>" content "</properties>"
#define LAYER(attributes, cells)                                                                   \
  "<layer width='4' height='3' " attributes "><data encoding='csv'>" cells "</data></layer>"
#define SHAPES(content) "<objectgroup name='collision'>" content "</objectgroup>"

/* Cells are 10 pixels wide. The gids are 1 grass, 2 wall, 3 water, 4 mud and 5 road. */
static const char head[] =
    "<map width='4' height='3' tilewidth='10' tileheight='10'>"
    "<tileset firstgid='1' tilewidth='10' tileheight='10' tilecount='5' columns='5'>"
    "<image source='absent.png'/>"
    "<tile id='1'><properties><property name='Solid' value='True'/></properties></tile>"
    "<tile id='2'><properties><property name='solid' value='true'/>"
    "<property name='see-through' value='true'/></properties></tile>"
    "<tile id='3'><properties><property name='cost' value='4'/></properties></tile>"
    "<tile id='4'><properties><property name='cost' value='2'/></properties></tile>"
    "</tileset>";

typedef struct
{
  const char *name;
  const char *content;
  /* # is blocked, ~ blocked but seen through, a digit a cost. | and _ follow a cell whose east or
   * south side is closed. */
  const char *expected;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "tiles",
    LAYER ("", "1,2,3,4, 4,4,2,3, 0,2147483650,99,5")
    LAYER ("visible='0'", "0,0,0,0, 1,5,5,2, 0,0,0,0"),
    "1#~4 42## 1#12 " },
  { "collision-tiles",
    LAYER ("name='COLLISIONS' visible='0'", "1,0,0,0, 0,0,0,0, 0,0,0,3")
    "<group name='Collision'>" PROPERTIES (FLAG ("see-through"))
    LAYER ("name='ponds'", "0,0,0,0, 0,1,0,0, 0,0,0,0") "</group>",
    "#111 1~11 111~ " },
  { "tile-objects",
    "<objectgroup><object gid='2' x='0' y='20' width='10' height='20'/><object gid='3' x='30' y='30'/>"
    "<object gid='2' x='20' y='10'>" PROPERTIES ("<property name='behaviour' value='a'/>") "</object>"
    "<object gid='2' x='30' y='10'>" PROPERTIES ("<property name='solid' value='false'/>") "</object>"
    "<object x='10' y='10' width='10' height='10'/></objectgroup>",
    "#111 #111 111~ " },
  { "rectangles",
    SHAPES ("<object x='-50' y='-1' width='71' height='12'/>"
            "<object x='40' y='10' width='90' height='10' rotation='90'>"
            PROPERTIES (FLAG ("see-through")) "</object>"),
    "##11 111~ 111~ " },
  { "ellipse", SHAPES ("<object width='40' height='30'><ellipse/></object>"), "1##1 #### 1##1 " },
  { "polygon", SHAPES ("<object><polygon points='0,0 32,0 0,32'/></object>"), "###1 ##11 #111 " },
  { "small-shapes",
    SHAPES ("<object x='11' y='1' width='2' height='2'/><object x='39' y='21'><point/></object>"),
    "1#11 1111 111# " },
  { "thin-wall", SHAPES ("<object x='19' width='2' height='20'/>"), "11|11 11|11 1111 " },
  { "fence",
    SHAPES ("<object x='10'><polyline points='0,0 0,20 20,20'/></object>"),
    "1|111 1|1_1_1 1111 " },
  { "fence-through-centres",
    SHAPES ("<object><polyline points='0,0 30,30'/></object>"),
    "1_111 1|1_11 11|1_1 " },
};
/* clang-format on */

static char *
describe (const GwGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < gw_grid_get_height (grid); y++)
    {
      for (int x = 0; x < gw_grid_get_width (grid); x++)
        {
          GwGridCell cell;

          gw_grid_get_cell (grid, x, y, &cell);
          g_assert_cmpuint (cell.entry_sides, ==, cell.exit_sides);
          if (cell.cost > 0)
            g_string_append_printf (text, "%d", (int) cell.cost);
          else
            g_string_append_c (text, cell.blocks_sight ? '#' : '~');
          g_string_append (text, cell.exit_sides & GW_SIDE_EAST ? "" : "|");
          g_string_append (text, cell.exit_sides & GW_SIDE_SOUTH ? "" : "_");
        }
      g_string_append_c (text, ' ');
    }
  return g_string_free (text, FALSE);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GwContext) context = gw_context_new ();
  g_autofree char *text = g_strconcat (head, test->content, "</map>", NULL);
  GwDocument *document = gw_test_open (context, "map.tmx", text);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwGrid) whole = gw_grid_load (context, gw_document_get_path (document), &error);

  g_assert_no_error (error);

  g_autoptr (GwLevel) level = gw_level_load (document, NULL, NULL);
  g_autoptr (GwGrid) pieced = gw_grid_new (context, 4, 3);

  for (int y = -1; y <= 3; y += 2)
    for (int x = -1; x <= 4; x++)
      gw_level_update_grid (level, pieced, &(GwRect){ x, y, 1, 2 });

  g_autofree char *from_whole = describe (whole);
  g_autofree char *from_pieces = describe (pieced);

  g_assert_cmpstr (from_whole, ==, test->expected);
  g_assert_cmpstr (from_pieces, ==, test->expected);
}

static double
get_turn (GwPoint a, GwPoint b, GwPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* How many of the first `n_sides` sides of a triangle lie between two points. */
static int
count_crossings (const GwPoint *corners, int n_sides, GwPoint from, GwPoint to)
{
  int count = 0;

  for (int i = 0; i < n_sides; i++)
    {
      GwPoint a = corners[i], b = corners[(i + 1) % 3];

      count += get_turn (a, b, from) * get_turn (a, b, to) < 0 &&
               get_turn (from, to, a) * get_turn (from, to, b) < 0;
    }
  return count;
}

static void
assert_staggered_cell (
    const GwLevel *level, const GwGrid *grid, const GwPoint *corners, int n_sides, GwCell cell)
{
  GwGridLayout layout = gw_level_get_layout (level);
  GwPoint centre = gw_level_get_cell_centre (level, cell), far = { -1000, -3000 };
  gboolean is_covered = n_sides == 3 && count_crossings (corners, 3, centre, far) % 2 == 1;
  GwGridCell ground;

  gw_grid_get_cell (grid, cell.x, cell.y, &ground);
  g_assert_cmpint (ground.cost == 0, ==, is_covered);
  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS && !is_covered; direction++)
    {
      GwPoint next =
          gw_level_get_cell_centre (level, gw_layout_get_neighbour (layout, cell, direction));
      int count = count_crossings (corners, n_sides, centre, next);
      GwSides side = gw_layout_get_side (layout, direction);

      g_assert_cmpint (~ground.exit_sides & side, ==, count > (n_sides == 3) ? side : 0);
    }
}

/* A triangle, or two of its sides as a fence, against the lines between centres in the picture. */
static void
test_staggered_shapes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 160; round++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GString) text = g_string_new (NULL);
      int n_sides = round & 8 ? 3 : 2;
      GwPoint corners[3];

      g_string_printf (text,
                       "<map orientation='%s' staggeraxis='%s' staggerindex='%s' hexsidelength='8' "
                       "width='9' height='9' tilewidth='20' tileheight='16'>"
                       "<objectgroup name='collision'><object><%s points='",
                       round & 1 ? "hexagonal" : "staggered", round & 2 ? "x" : "y",
                       round & 4 ? "even" : "odd", n_sides == 3 ? "polygon" : "polyline");
      for (int i = 0; i < 3; i++)
        {
          corners[i] = (GwPoint){ g_rand_double_range (rand, -20, 40) + 60 * i,
                                  g_rand_double_range (rand, -20, 160) };
          g_string_append_printf (text, " %.17g,%.17g", corners[i].x, corners[i].y);
        }
      g_string_append (text, "'/></object></objectgroup></map>");

      g_autoptr (GwLevel) level =
          gw_level_load (gw_test_open (context, "map.tmx", text->str), NULL, NULL);
      g_autoptr (GwGrid) grid = gw_level_make_grid (level);

      for (int i = 0; i < 9 * 9; i++)
        {
          GwCell cell = { i % 9, i / 9 };

          assert_staggered_cell (level, grid, corners, n_sides, cell);
          gw_level_update_grid (level, grid, &(GwRect){ cell.x, cell.y, 1, 1 });
          assert_staggered_cell (level, grid, corners, n_sides, cell);
        }
    }
}

static void
test_missing_tileset (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GError) error = NULL;
  const char *path =
      gw_test_write ("map.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'>\n"
                                "<tileset firstgid='1' source='gone.tsx'/></map>");

  g_assert_null (gw_grid_load (context, path, &error));
  gw_assert_contains (error->message, "map.tmx:2: cannot use the tileset “gone.tsx”");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/walkability/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/walkability/missing-tileset", test_missing_tileset);
  g_test_add_func ("/walkability/staggered-shapes", test_staggered_shapes);
  return g_test_run ();
}
