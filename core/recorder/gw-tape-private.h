/* The insides of a tape. */

#pragma once

#include "recorder/gw-playback.h"
#include "recorder/gw-tape-format.h"

G_BEGIN_DECLS

/* An actor, through all the segments and all its comings and goings. Its texts are never NULL. */
typedef struct
{
  guint index;
  GwObjectId object; /* the game's id */
  gboolean is_first; /* of those that have that object */
  const char *behaviour;
  const char *type;
  const char *name;
  const char *class_name;
} GwTapeRole;

typedef struct
{
  guint64 first;    /* the tick of its checkpoint */
  GVariant *stored; /* holds the next two */
  const char **texts;
  const guint8 *bytes;
  gsize n_texts;
  GArray *offsets;  /* guint32s: where each frame starts, and where the last ends */
  GPtrArray *roles; /* by `who` */
  GArray *joins;    /* guint32s: where the JOIN of each of those ends */
} GwTapeSegment;

struct GwTape
{
  char *path;
  GVariant *content;
  gboolean is_of_world;
  const char *level;
  guint64 last;
  double seconds;
  GArray *segments;
  GPtrArray *roles;
  GHashTable *bound; /* names */
  GHashTable *asked; /* likewise, all that the game was ever asked */
};

/* The one that holds a tick which is after the first. */
const GwTapeSegment *gw_tape_find_segment (const GwTape *self, guint64 tick);
GwTapeReader gw_tape_read_checkpoint (const GwTapeSegment *segment);
GwTapeReader gw_tape_read_frame (const GwTapeSegment *segment, guint64 tick);
/* The role of the JOIN that has just been read. */
const GwTapeRole *gw_tape_find_joiner (const GwTapeSegment *segment, const GwTapeReader *reader);

/* The absolute path in the context's project of one that the tape has; NULL if there is none. */
char *gw_tape_find_file (GwContext *context, const char *recorded);

G_END_DECLS
