#include "gw-farm.h"

#include <math.h>

#include "gw-test.h"

#define REFERENCE_AGENTS 10000
#define REFERENCE_SIDE 512
#define ROOM_SIDE 16
#define HENS_A_FOX 9

#define CHART(states)                                                                              \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'><datamodel>"         \
  "<data id='transitions' expr='0'/><data id='sightings' expr='0'/>"                               \
  "<data id='touches' expr='0'/><data id='fed' expr='0'/></datamodel>"                             \
  "<state id='Alive'><transition event='touch'><script>touches += 1</script></transition>" states  \
  "</state></scxml>"
#define STATE(id, tree, effects, transitions)                                                      \
  "<state id='" id "'><onentry><script>transitions += 1" effects "</script></onentry>"             \
  "<invoke gw:action=\"run('" tree ".tree.xml')\"/>" transitions "</state>"
#define WHEN(condition, target) "<transition cond='" condition "' target='" target "'/>"
#define WHEN_DONE(target) "<transition event='done failed' target='" target "'/>"
#define TREE(condition, yes, no)                                                                   \
  "<decision-tree version='1'><variables><variable name='fed' type='number' value='0'/>"           \
  "</variables><test condition='" condition "'><action when='yes' " yes "/>"                       \
  "<action when='no' " no "/></test></decision-tree>"
#define SIGHTING "; sightings += 1"

/* clang-format off */
static const char *const files[][2] = {
  { "hen.scxml", CHART (
      STATE ("Forage", "forage", "; fed = time()",
             WHEN ("can_see(fox)", "Alarm") WHEN_DONE ("Forage"))
      STATE ("Alarm", "alarm", SIGHTING, WHEN ("not can_see(fox)", "Forage") WHEN_DONE ("Alarm"))) },
  { "fox.scxml", CHART (
      STATE ("Prowl", "forage", "; fed = time()", WHEN ("can_see(hen)", "Hunt") WHEN_DONE ("Prowl"))
      STATE ("Hunt", "hunt", SIGHTING, WHEN ("not can_see(hen)", "Prowl") WHEN_DONE ("Prowl"))) },
  { "forage.tree.xml", TREE ("time() - fed > 4", "do='move_to(trough)'", "do='wander(8)'") },
  { "alarm.tree.xml", TREE ("distance(fox) > 4", "do='wander(8)'", "do='flee(fox)'") },
  { "hunt.tree.xml", TREE ("distance(hen) > 1.5", "do='chase(hen)'", "do='wander(8)'") },
};
/* clang-format on */

/* Rooms with a doorway in each wall, and a pillar in one cell of thirty. */
static guint8 *
make_walls (int side, GRand *chance)
{
  guint8 *walls = g_new0 (guint8, (gsize) side * side);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      {
        int column = x % ROOM_SIDE, row = y % ROOM_SIDE;

        if (column == 0 || row == 0)
          walls[y * side + x] = ABS (column + row - ROOM_SIDE / 2) > 1;
        else
          walls[y * side + x] = g_rand_int_range (chance, 0, 30) == 0;
      }
  return walls;
}

static int
pick_cell (const guint8 *walls, int side, GRand *chance)
{
  int cell;

  do
    cell = g_rand_int_range (chance, 0, side * side);
  while (walls[cell]);
  return cell;
}

static int
compare_rooms (gconstpointer a, gconstpointer b, gpointer data)
{
  int first = *(const int *) a, second = *(const int *) b, side = GPOINTER_TO_INT (data);
  int rows = first / side / ROOM_SIDE - second / side / ROOM_SIDE;

  return rows != 0 ? rows : first % side / ROOM_SIDE - second % side / ROOM_SIDE;
}

const char *
gw_farm_write (int n_agents, const char *think, gboolean is_shuffled)
{
  int side = (int) round (REFERENCE_SIDE * sqrt ((double) n_agents / REFERENCE_AGENTS));
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);
  g_autofree guint8 *walls = make_walls (side, chance);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < n_agents; i++)
    g_array_append_vals (cells, &(int){ pick_cell (walls, side, chance) }, 1);
  if (!is_shuffled)
    g_array_sort_with_data (cells, compare_rooms, GINT_TO_POINTER (side));

  g_string_printf (
      text,
      "<map orientation='orthogonal' width='%d' height='%d' tilewidth='10' tileheight='10'>"
      "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10' tilecount='1' columns='0'>"
      "<tile id='0'/></tileset><layer name='collision' width='%d' height='%d'>"
      "<data encoding='csv'>",
      side, side, side, side);
  for (int i = 0; i < side * side; i++)
    g_string_append (text, walls[i] ? "1," : "0,");
  g_string_append (text, "</data></layer><objectgroup>");

  for (int i = 0; i < n_agents; i++)
    {
      const char *kind = g_rand_int_range (chance, 0, HENS_A_FOX + 1) == 0 ? "fox" : "hen";
      int cell = g_array_index (cells, int, i);

      g_string_append_printf (text,
                              "<object id='%d' type='%s' x='%d5' y='%d5'><properties>"
                              "<property name='behaviour' value='%s.scxml'/>"
                              "<property name='think' value='%s'/></properties><point/></object>\n",
                              i + 1, kind, cell % side, cell / side, kind, think);
    }
  for (int i = 0; i < side * side / (ROOM_SIDE * ROOM_SIDE); i++)
    {
      int cell = pick_cell (walls, side, chance);

      g_string_append_printf (text,
                              "<object id='%d' type='trough' x='%d5' y='%d5'><point/></object>\n",
                              n_agents + i + 1, cell % side, cell / side);
    }
  g_string_append (text, "</objectgroup></map>");

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    gw_test_write (files[i][0], files[i][1]);
  return gw_test_write ("farm.tmx", text->str);
}
