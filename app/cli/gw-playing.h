/* The options by which commands play a level. */

#pragma once

#include "cli/gw-cli.h"

G_BEGIN_DECLS

#define GW_N_PLAYING_OPTIONS 5

typedef struct
{
  char *ticks_text; /* these five are as typed, or NULL */
  char *seed_text;
  char *player_text;
  GStrv key_texts;
  char *restore;

  guint64 ticks;
  guint64 seed;
  GwPoint player;
  GArray *keys; /* in order of their ticks */
} GwPlaying;

/* Writes GW_N_PLAYING_OPTIONS entries, which fill in the texts. */
void gw_playing_list_options (GwPlaying *playing, GOptionEntry *options);
/* Whether any of them was given. */
gboolean gw_playing_is_wanted (const GwPlaying *playing);
void gw_playing_clear (GwPlaying *playing);

/* These return FALSE or NULL after saying what is wrong. */

/* Reads the texts. */
gboolean gw_playing_parse (GwPlaying *playing, const GwCli *cli);
/* The level's world, after the ticks. */
GwWorld *gw_playing_run (const GwPlaying *playing, const GwCli *cli, GwLevel *level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwPlaying, gw_playing_clear)

G_END_DECLS
