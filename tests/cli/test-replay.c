/* Every level of every example is saved at random ticks and restored: backwards in its own world,
 * in a fresh one, and in a new process. Each must go on as the unbroken run did. */

#include "base/gw-files.h"
#include "gw-cli-test.h"
#include "project/gw-keys.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

#define N_TICKS 600
#define N_SAVES 4
#define N_TICKS_AFTER 90

typedef struct
{
  const char *name; /* NULL if no key changes at that tick */
  gboolean down;
} KeyChange;

typedef struct
{
  const char *path;
  KeyChange keys[N_TICKS];
  guint64 hashes[N_TICKS + 1];
  guint save_ticks[N_SAVES];
  GBytes *saves[N_SAVES];
} Run;

static void
choose_input (Run *run, GwContext *context, GRand *rand)
{
  g_autoptr (GPtrArray) keys = gw_context_list_keys (context, NULL);
  g_autofree gboolean *down = g_new0 (gboolean, keys->len);

  for (guint tick = 0; tick < N_TICKS; tick += g_rand_int_range (rand, 1, 12))
    {
      int key = g_rand_int_range (rand, 0, (int) keys->len);

      down[key] = !down[key];
      run->keys[tick] = (KeyChange){ ((const GwKey *) keys->pdata[key])->name, down[key] };
    }
  for (guint i = 0; i < N_SAVES; i++)
    run->save_ticks[i] = g_rand_int_range (rand, 0, N_TICKS - N_TICKS_AFTER);
}

static void
tick (const Run *run, GwWorld *world)
{
  const KeyChange *change = &run->keys[gw_world_get_ticks (world)];

  if (change->name != NULL)
    g_assert_true (gw_world_press_key (world, change->name, change->down, NULL));
  gw_world_tick (world);
}

static void
record (Run *run, GwWorld *world)
{
  for (guint now = 0; now < N_TICKS; now++)
    {
      for (guint i = 0; i < N_SAVES; i++)
        if (run->save_ticks[i] == now)
          {
            size_t size;
            void *save = gw_world_save (world, &size);

            run->saves[i] = g_bytes_new_with_free_func (save, size, gw_world_free_save, save);
          }
      run->hashes[now] = gw_world_hash (world);
      tick (run, world);
    }
  run->hashes[N_TICKS] = gw_world_hash (world);
}

static void
replay (const Run *run, guint save, GwWorld *world, const char *where)
{
  g_autoptr (GError) error = NULL;
  guint start = run->save_ticks[save];

  gw_world_restore (world, g_bytes_get_data (run->saves[save], NULL),
                    g_bytes_get_size (run->saves[save]), &error);
  g_assert_no_error (error);
  for (guint now = start; now < start + N_TICKS_AFTER; now++)
    {
      if (gw_world_hash (world) != run->hashes[now])
        g_error ("%s: saved at tick %u and restored in %s, it differs at tick %u", run->path, start,
                 where, now);
      tick (run, world);
    }
}

/* That one is hashed only at the end, which shows that hashing changes nothing. */
static void
replay_in_new_process (const Run *run, guint save)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autofree char *path = g_shell_quote (run->path);
  g_autofree char *hash = g_strdup_printf ("\"%016" G_GINT64_MODIFIER "x\"", run->hashes[N_TICKS]);

  for (guint now = 0; now < N_TICKS; now++)
    if (run->keys[now].name != NULL)
      g_string_append_printf (keys, " --key %u:%s:%s", now, run->keys[now].name,
                              run->keys[now].down ? "down" : "up");

  g_assert_true (gw_file_write (gw_test_path ("world.save"), run->saves[save], NULL));
  g_assert_cmpstr (gw_query (gw_shell ("gridwit run %s --json --restore world.save --ticks %u%s",
                                       path, N_TICKS - run->save_ticks[save], keys->str),
                             "$.hash"),
                   ==, hash);
}

static GwWorld *
start (GwLevel *level, guint64 seed, const GwPoint *player)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwWorld *world = gw_world_new (level, seed, player, problems);

  if (world == NULL)
    g_error ("%s", gw_test_problems (problems));
  return world;
}

static GwPoint
pick_open_place (const GwGrid *grid, GRand *rand)
{
  GwCell cell;

  do
    {
      gw_grid_get_origin (grid, &cell);
      cell.x += g_rand_int_range (rand, 0, gw_grid_get_width (grid));
      cell.y += g_rand_int_range (rand, 0, gw_grid_get_height (grid));
    }
  while (!gw_grid_is_open (grid, cell.x, cell.y));
  return (GwPoint){ cell.x + 0.5, cell.y + 0.5 };
}

static void
check_run (const char *path, GwLevel *level, guint32 seed, gboolean drops_player)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree Run *run = g_new0 (Run, 1);
  g_autoptr (GwWorld) fresh = start (level, 0, NULL);
  GwPoint place = pick_open_place (gw_world_get_grid (fresh), rand);
  g_autoptr (GwWorld) world = start (level, seed, drops_player ? &place : NULL);

  run->path = path;
  choose_input (run, gw_document_get_context (level->document), rand);
  record (run, world);

  for (guint i = 0; i < N_SAVES; i++)
    {
      replay (run, i, world, "its own world");
      replay (run, i, fresh, "a fresh world");
      gw_world_free (fresh);
      fresh = start (level, 0, NULL);
    }
  replay_in_new_process (run, 0);
  for (guint i = 0; i < N_SAVES; i++)
    g_bytes_unref (run->saves[i]);
}

/* With -m thorough it tries many more seeds. */
static void
test_level (gconstpointer path)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwLevel) level = NULL;

  g_assert_true (gw_context_open_project (context, path, NULL));
  level = gw_level_load (gw_context_open (context, path, NULL), NULL, NULL);
  g_assert_nonnull (level);
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 40 : 2); seed++)
    check_run (path, level, seed, seed % 2 == 0);
}

static guint
add_levels (const char *folder, const char *name)
{
  g_auto (GStrv) entries = gw_file_list_folder (folder, NULL);
  guint count = 0;

  for (guint i = 0; entries != NULL && entries[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, entries[i], NULL);
      g_autofree char *test = g_strconcat (name, "/", entries[i], NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        count += add_levels (path, test);
      else if (gw_file_has_suffix (path, ".tmx"))
        {
          g_test_add_data_func_full (test, g_steal_pointer (&path), test_level, g_free);
          count++;
        }
    }
  return count;
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_assert_cmpuint (add_levels (GW_SOURCE_FOLDER "/data/examples", "/replay"), >=, 3);
  g_assert_cmpuint (add_levels (GW_SOURCE_FOLDER "/tests/data/menagerie", "/replay"), ==, 1);
  return g_test_run ();
}
