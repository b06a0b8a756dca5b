/* Records what a game's agents were told and did, for the editor to play back. The latest part is
 * kept, in a buffer of a fixed size. See docs/games/recording.md. Each function survives NULL. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

/* A context has at most one at a time. Make and free it outside any callback, and free it before
 * the context; agents and worlds may go first. */
typedef struct GwRecorder GwRecorder;

/* Records all of the context's free agents, each from when it is next run. `level_path` is the
 * level that they are shown over; it is not read. `max_bytes` is from 4,096 to 128 million. */
GwRecorder *
gw_recorder_new (GwContext *context, const char *level_path, size_t max_bytes, GwError **error);
/* Records a world, and all that the game does to it. Each tick is a frame. */
GwRecorder *gw_recorder_new_for_world (GwWorld *world, size_t max_bytes, GwError **error);
void gw_recorder_free (GwRecorder *recorder);

/* For free agents: call it once a frame, after they have run and moved. It asks the game's locator
 * where they are, and every entity that has not been forgotten. */
void gw_recorder_end_frame (GwRecorder *recorder, double seconds);
/* What the editor is to call a free agent or an entity that the level does not name. */
void gw_recorder_set_name (GwRecorder *recorder, GwObjectId object, const char *name);

/* How many frames it holds now, and in how many bytes. */
uint64_t gw_recorder_get_n_frames (const GwRecorder *recorder);
size_t gw_recorder_get_size (const GwRecorder *recorder);

/* Writes those frames to a file, whose name should end in ".gwrec". It is atomic, and recording
 * goes on. It fails if there are none. */
bool gw_recorder_write (GwRecorder *recorder, const char *path, GwError **error);
/* The same as `size` bytes, or NULL. Free them with gw_recorder_free_save(). */
void *gw_recorder_save (GwRecorder *recorder, size_t *size, GwError **error);
void gw_recorder_free_save (void *save);

GW_END_DECLS
