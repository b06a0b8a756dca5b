/* Input that waits for its tick.
 *
 * An object that an edit adds takes the next free id, so ids differ between runs that had their
 * edits at different ticks. The queue therefore knows a level's object by its id in the map, and
 * any other by its place in the order of spawning. */

#pragma once

#include "play/gw-recording.h"

G_BEGIN_DECLS

typedef struct GwInputQueue GwInputQueue;

GwInputQueue *gw_input_queue_new (void);
void gw_input_queue_free (GwInputQueue *self);

/* Call these after the start and after each edit, and at a branch. */
void gw_input_queue_note_objects (GwInputQueue *self, const GwWorld *world);
void gw_input_queue_forget_objects (GwInputQueue *self, guint64 after_tick);

/* Puts them ahead of those that wait. Their texts are not copied. */
void gw_input_queue_prepend (GwInputQueue *self, const GwTimedInput *inputs, guint n_inputs);
void gw_input_queue_clear (GwInputQueue *self);
/* Puts those that wait aside, in place of any that were; and the reverse. Clearing spares them. */
void gw_input_queue_set_aside (GwInputQueue *self);
void gw_input_queue_bring_back (GwInputQueue *self);
gboolean gw_input_queue_is_empty (const GwInputQueue *self);
/* Takes the next that is due in the world, with that world's ids. One whose object is not there is
 * passed over. */
gboolean gw_input_queue_pop (GwInputQueue *self, const GwWorld *world, GwInput *input);
gsize gw_input_queue_get_size (const GwInputQueue *self);

G_END_DECLS
