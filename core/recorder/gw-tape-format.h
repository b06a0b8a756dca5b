/* The format of a game's recording, which docs/games/recording.md describes: a header, and then a
 * little-endian GVariant whose segments hold entries. A segment begins with a checkpoint, so the
 * oldest can be dropped. */

#pragma once

#include <gridwit/plugin.h>

#include "base/gw-envelope.h"

G_BEGIN_DECLS

extern const GwEnvelope gw_tape_envelope;

#define GW_TAPE_MIN_BYTES 4096
#define GW_TAPE_MAX_BYTES 128000000
/* Of calls within the game's callbacks. */
#define GW_TAPE_MAX_DEPTH 200
/* An object with a higher id is shown as if it were not the level's. */
#define GW_TAPE_MAX_LEVEL_OBJECT 1000000

/* Each segment has its texts, and its entries. */
#define GW_TAPE_SEGMENTS_TYPE "a(asay)"

enum
{
  GW_TAPE_IS_OF_WORLD,
  GW_TAPE_LEVEL, /* paths start at the project's folder */
  GW_TAPE_FILES, /* each with the digest of its essence */
  GW_TAPE_BOUND, /* the names that the game supplied throughout */
  GW_TAPE_FIRST, /* how many frames came before */
  GW_TAPE_SEGMENTS,
};

/* `who` is an object of a world. Without one it is an actor, by the order of the segment's JOINs.
 * The numbers of these are part of the format. */
typedef enum
{
  GW_TAPE_READY, /* ends the checkpoint */
  GW_TAPE_FRAME, /* ends a frame of `number` seconds */

  /* The game runs behaviours. Each of these lasts until its END. */
  GW_TAPE_START,
  GW_TAPE_SEND,
  GW_TAPE_EVALUATE,
  GW_TAPE_TICK,
  GW_TAPE_TICK_ALIKE, /* for as long as the frame's last TICK */
  GW_TAPE_TICK_WORLD,
  GW_TAPE_END, /* `count` is a digest of what came of it, or 0 */

  /* They ask the game. What that does meanwhile comes before the ANSWER or the PASS. */
  GW_TAPE_ASK, /* `count` is a GwExchangeKind */
  GW_TAPE_ANSWER,
  GW_TAPE_PASS,

  /* The game changes an agent. */
  GW_TAPE_SET,
  GW_TAPE_POST, /* `count` is the sender */
  GW_TAPE_FAULT,
  GW_TAPE_DISMISS, /* it is freed within its own callback */

  /* Actors: free agents and entities. */
  GW_TAPE_JOIN, /* `who` tells apart those with one object, which is `count`; see below */
  GW_TAPE_STATE,
  GW_TAPE_NAME,
  GW_TAPE_PLACE,
  GW_TAPE_LEAVE,
  GW_TAPE_HIDE, /* `count` is an object of the level that left before the checkpoint */

  /* The game changes its world. */
  GW_TAPE_WORLD, /* as gw_world_save() gave it */
  GW_TAPE_INPUT, /* `count` is a GwInputKind */
  GW_TAPE_SHARE,
  GW_TAPE_SPAWN,
  GW_TAPE_REMOVE,
  GW_TAPE_CELL, /* `who` is a grid; the cell, its cost, sides of entry and of exit, and `count` */
  GW_TAPE_LINK, /* likewise; its ends, and its cost */

  GW_TAPE_N_KINDS,
} GwTapeKind;

/* The values of a JOIN, which are texts. An entity has no behaviour. */
enum
{
  GW_JOIN_BEHAVIOUR,
  GW_JOIN_TYPE,
  GW_JOIN_CLASS,
};

/* Its kind says which members it has. */
typedef struct
{
  GwTapeKind kind;
  guint32 who;
  guint32 count;
  const char *name;
  double number;
  GwPoint place;
  GwValue values[GW_MAX_ARGUMENTS];
  gconstpointer data;
  gsize size;
} GwTapeEntry;

/* Not counting its data. */
#define GW_TAPE_MAX_ENTRY 128

typedef guint32 (*GwTapeTextFunc) (const char *text, gpointer data);

/* Gives the byte after the last that it wrote. `number_text` gives a text's index. */
guint8 *gw_tape_entry_write (const GwTapeEntry *entry,
                             guint8 *bytes,
                             GwTapeTextFunc number_text,
                             gpointer data);

typedef struct
{
  const guint8 *next;
  const guint8 *end;
  const char *const *texts;
  gsize n_texts;
} GwTapeReader;

/* FALSE at the end, and for damage. */
gboolean gw_tape_read (GwTapeReader *reader, GwTapeEntry *entry);

static inline gboolean
gw_tape_kind_runs_behaviours (GwTapeKind kind)
{
  return kind >= GW_TAPE_START && kind <= GW_TAPE_TICK_WORLD;
}

/* Any variant as an entry's data, and back; NULL for no data, or for damage. */
GBytes *gw_tape_pack (GVariant *variant);
GVariant *gw_tape_unpack (const GwTapeEntry *entry);

G_END_DECLS
