/* The example `monkey`, played in its room. */

#include "../gw-planner-mind.h"
#include "gw-test.h"

#define TICK_RATE 30

typedef struct
{
  GwContext *context;
  GwWorld *world;
} Room;

static Room
open_room (void)
{
  const char *path = gw_test_source ("data/examples/monkey/room.tmx");
  Room room = { gw_test_context_new () };

  g_assert_true (gw_context_open_project (room.context, path, NULL));
  room.world = gw_world_load (room.context, path, 0, NULL);
  g_assert_nonnull (room.world);
  return room;
}

static void
close_room (Room *room)
{
  gw_world_free (room->world);
  gw_context_free (room->context);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Room, close_room)

static const GwPlanMind *
tick (const Room *room)
{
  GwAgent *monkey = gw_world_get_agent (room->world, gw_world_find_object (room->world, "monkey"));

  gw_world_tick (room->world);
  g_assert_cmpstr (gw_agent_get_fault (monkey), ==, NULL);
  return gw_plan_instance_get_mind (gw_agent_get_instance (monkey));
}

/* The states in which its steps begin, and then the last. */
static char *
follow (const Room *room)
{
  GString *states = g_string_new (NULL);
  const GwPlanMind *mind;

  do
    {
      mind = tick (room);

      const GwPlanValue *state = mind->before != NULL ? mind->before : mind->facts;
      const char **symbols = mind->model->symbols;
      g_autofree char *text = g_strdup_printf ("(%s,%d,%s,%d)", symbols[state[0]], state[1],
                                               symbols[state[2]], state[3]);

      if (!g_str_has_suffix (states->str, text))
        g_string_append (states, text);
      g_assert_cmpuint (gw_world_get_ticks (room->world), <, (guint64) 90 * TICK_RATE);
    }
  while (mind->mood != GW_PLAN_MIND_CONTENT);
  return g_string_free (states, FALSE);
}

static void
move (const Room *room, const char *name, double x, double y)
{
  GwObjectId object = gw_world_find_object (room->world, name);

  g_assert_true (gw_world_move_object (room->world, object, &(GwPoint){ x, y }, NULL));
}

static void
test_plan (void)
{
  g_auto (Room) room = open_room ();
  g_autofree char *states = follow (&room);

  g_assert_cmpstr (states, ==, "(a,0,b,0)(b,0,b,0)(c,0,c,0)(c,1,c,0)(c,1,c,1)");
}

static void
test_box_moved (void)
{
  g_auto (Room) room = open_room ();
  g_autofree char *states = NULL;

  for (int i = 0; i < 3 * TICK_RATE; i++)
    tick (&room);
  move (&room, "box", 2.5, 5.5);
  for (int i = 0; i < TICK_RATE / 2; i++)
    tick (&room);
  states = follow (&room);
  g_assert_cmpstr (states, ==, "(b,0,a,0)(a,0,a,0)(c,0,c,0)(c,1,c,0)(c,1,c,1)");
}

/* Wherever the box and the monkey are put down, and whenever. */
static void
test_teasing (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) chance = g_rand_new_with_seed (seed);
      g_auto (Room) room = open_room ();
      g_autofree char *states = NULL;

      g_test_message ("seed %u", seed);
      for (int turn = 0; turn < 3; turn++)
        {
          const char *name = g_rand_int_range (chance, 0, 4) > 0 ? "box" : "monkey";
          double x = g_rand_double_range (chance, 1.3, 11.7);

          for (int i = g_rand_int_range (chance, 1, 7 * TICK_RATE); i > 0; i--)
            tick (&room);
          move (&room, name, x, g_rand_double_range (chance, 3.3, 7.7));
        }
      states = follow (&room);
      g_assert_true (g_str_has_suffix (states, ",1)"));
      g_assert_cmpuint (gw_world_find_object (room.world, "bananas"), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/monkey/plan", test_plan);
  g_test_add_func ("/monkey/box-moved", test_box_moved);
  g_test_add_func ("/monkey/teasing", test_teasing);
  return g_test_run ();
}
