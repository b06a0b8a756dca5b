#include "cli/gw-playing.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "base/gw-files.h"
#include "project/gw-keys.h"
#include "world/gw-world-tools.h"

typedef struct
{
  guint64 tick; /* how many have been played by then */
  const char *name;
  gboolean down;
} KeyChange;

void
gw_playing_list_options (GwPlaying *playing, GOptionEntry *options)
{
  const GOptionEntry entries[GW_N_PLAYING_OPTIONS] = {
    { "ticks", 0, 0, G_OPTION_ARG_FILENAME, &playing->ticks_text, N_ ("How many ticks to play"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &playing->seed_text,
      N_ ("The seed of chance; 0 by default"), "S" },
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &playing->player_text,
      N_ ("Start with the player in that cell"), "X,Y" },
    { "key", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &playing->key_texts,
      N_ ("Press or release a named key after that tick"), N_ ("TICK:NAME:down|up") },
    { "restore", 0, 0, G_OPTION_ARG_FILENAME, &playing->restore, N_ ("Carry on from a saved world"),
      N_ ("FILE") },
  };

  memcpy (options, entries, sizeof entries);
}

gboolean
gw_playing_is_wanted (const GwPlaying *playing)
{
  return playing->ticks_text != NULL || playing->seed_text != NULL ||
         playing->player_text != NULL || playing->key_texts != NULL || playing->restore != NULL;
}

void
gw_playing_clear (GwPlaying *playing)
{
  g_free (playing->ticks_text);
  g_free (playing->seed_text);
  g_free (playing->player_text);
  g_strfreev (playing->key_texts);
  g_free (playing->restore);
  g_clear_pointer (&playing->keys, g_array_unref);
}

static gboolean
parse_key (GwPlaying *playing, const GwCli *cli, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *lower = g_utf8_strdown (valid, -1);
  g_auto (GStrv) parts = g_strsplit (lower, ":", 0);
  KeyChange change;

  if (g_strv_length (parts) != 3 ||
      !g_ascii_string_to_unsigned (parts[0], 10, 0, G_MAXUINT64, &change.tick, NULL) ||
      !(g_str_equal (parts[2], "down") || g_str_equal (parts[2], "up")))
    {
      gw_cli_fail_usage (cli, _ ("--key takes TICK:NAME:down or TICK:NAME:up, not “%s”"), valid);
      return FALSE;
    }

  change.name = gw_context_intern (cli->context, parts[1]);
  change.down = g_str_equal (parts[2], "down");
  g_array_append_val (playing->keys, change);
  return TRUE;
}

static int
compare_changes (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const KeyChange *) a)->tick;
  guint64 second = ((const KeyChange *) b)->tick;

  return (first > second) - (first < second);
}

gboolean
gw_playing_parse (GwPlaying *playing, const GwCli *cli)
{
  GwCell cell = { 0, 0 };

  if (!gw_cli_parse_count (cli, "--ticks", playing->ticks_text, &playing->ticks) ||
      !gw_cli_parse_count (cli, "--seed", playing->seed_text, &playing->seed) ||
      (playing->player_text != NULL &&
       !gw_cli_parse_cell (cli, "--player", playing->player_text, &cell)))
    return FALSE;
  playing->player = (GwPoint){ cell.x + 0.5, cell.y + 0.5 };

  if (playing->restore != NULL && (playing->seed_text != NULL || playing->player_text != NULL))
    {
      gw_cli_fail_usage (cli, _ ("a saved world has its own seed and player; leave out --seed and "
                                 "--player with --restore"));
      return FALSE;
    }

  playing->keys = g_array_new (FALSE, FALSE, sizeof (KeyChange));
  for (GStrv text = playing->key_texts; text != NULL && *text != NULL; text++)
    if (!parse_key (playing, cli, *text))
      return FALSE;
  g_array_sort (playing->keys, compare_changes);
  return TRUE;
}

static gboolean
check_options (const GwPlaying *playing, const GwCli *cli, const GwWorld *world)
{
  const GwGrid *grid = gw_world_get_object_grid (world, gw_world_get_player (world));
  g_autoptr (GError) error = NULL;

  /* Before playing, so that a slip at a late tick does not waste a long run. */
  for (guint i = 0; i < playing->keys->len; i++)
    if (!gw_context_check_key (cli->context, g_array_index (playing->keys, KeyChange, i).name,
                               &error))
      {
        gw_cli_say ("%s: --key: %s", cli->arguments[0], error->message);
        return FALSE;
      }

  if (playing->player_text == NULL || grid == NULL ||
      gw_grid_is_open (grid, (int) floor (playing->player.x), (int) floor (playing->player.y)))
    return TRUE;
  gw_cli_say (_ ("%s: --player %s: that cell is blocked, or outside the level"), cli->arguments[0],
              playing->player_text);
  return FALSE;
}

static gboolean
restore (GwWorld *world, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = gw_file_read (path, &error);

  if (bytes == NULL)
    gw_cli_fail (error);
  else if (!gw_world_restore (world, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                              &error))
    gw_cli_say ("%s: %s", path, error->message);
  return error == NULL;
}

static void
play (const GwPlaying *playing, GwWorld *world)
{
  guint next = 0;

  for (guint64 i = 0; i < playing->ticks; i++)
    {
      for (; next < playing->keys->len; next++)
        {
          const KeyChange *change = &g_array_index (playing->keys, KeyChange, next);

          if (change->tick > gw_world_get_ticks (world))
            break;
          if (change->tick == gw_world_get_ticks (world))
            gw_world_press_key (world, change->name, change->down, NULL);
        }
      gw_world_tick (world);
    }
}

GwWorld *
gw_playing_run (const GwPlaying *playing, const GwCli *cli, GwLevel *level)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwWorld) world = gw_world_new (
      level, playing->seed, playing->player_text != NULL ? &playing->player : NULL, problems);

  gw_cli_say_problems (problems);
  if (world == NULL || !check_options (playing, cli, world) ||
      (playing->restore != NULL && !restore (world, playing->restore)))
    return NULL;

  if (gw_world_lacks_player (world))
    gw_cli_say (_ ("%s: behaviours name “player”, and there is none; --player X,Y drops one"),
                cli->arguments[0]);
  play (playing, world);
  return g_steal_pointer (&world);
}
