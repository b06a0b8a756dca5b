/* How the calls that a game makes reach its recorder. */

#pragma once

#include "recorder/gw-tape-format.h"

G_BEGIN_DECLS

/* A recorder, during one call. */
typedef struct GwRecorder GwRecordedCall;

/* A call on an agent, or else on a world. It is recorded if that is, and if it is the game's own
 * call and not the library's. `data` is a POST's, or NULL. */
GwRecordedCall *gw_recorder_begin_call (
    GwRecorder *self, GwAgent *agent, const GwWorld *world, GwTapeEntry *entry, GVariant *data);
/* The same for a call on a grid, whose `who` it fills in. */
GwRecordedCall *
gw_recorder_begin_grid_call (GwRecorder *self, const GwGrid *grid, GwTapeEntry *entry);
/* A call that cannot be recorded. The recording of the world, if it is given, begins anew. */
GwRecordedCall *gw_recorder_begin_jump (GwRecorder *self, const GwWorld *world);
void gw_recorder_end_call (GwRecordedCall *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRecordedCall, gw_recorder_end_call)

/* Declares a call that lasts to the end of the block, if `recorder` is not NULL. */
#define GW_RECORD(begin, recorder, ...)                                                            \
  g_autoptr (GwRecordedCall) recorded_call G_GNUC_UNUSED =                                         \
      G_UNLIKELY ((recorder) != NULL) ? (begin) ((recorder), __VA_ARGS__) : NULL

/* These take the members of a GwTapeEntry. */
#define GW_RECORD_AGENT_CALL(agent, data, ...)                                                     \
  GW_RECORD (gw_recorder_begin_call, (agent)->program->bindings->recorder, agent, NULL,            \
             &(GwTapeEntry){ __VA_ARGS__ }, data)
#define GW_RECORD_WORLD_CALL(world, ...)                                                           \
  GW_RECORD (gw_recorder_begin_call, (world)->context->bindings.recorder, NULL, world,             \
             &(GwTapeEntry){ __VA_ARGS__ }, NULL)
/* Only a world's grids track their changes. */
#define GW_RECORD_GRID_CALL(grid, ...)                                                             \
  GW_RECORD (gw_recorder_begin_grid_call,                                                          \
             (grid)->originals != NULL ? (grid)->context->bindings.recorder : NULL, grid,          \
             &(GwTapeEntry){ __VA_ARGS__ })

/* These three take NULL for no recorder. */
void gw_recorder_note_restore (GwRecorder *self, const GwAgent *agent);
void gw_recorder_forget_agent (GwRecorder *self, const GwAgent *agent);
void gw_recorder_forget_world (GwRecorder *self, const GwWorld *world);

G_END_DECLS
