/* A recorder's buffer: segments of entries, of which the oldest go to keep it within a limit. */

#pragma once

#include "recorder/gw-tape-format.h"

G_BEGIN_DECLS

typedef struct GwReel GwReel;

GwReel *gw_reel_new (gsize limit);
void gw_reel_free (GwReel *self);

/* Drops all. It then takes nothing until a segment is begun. */
void gw_reel_clear (GwReel *self);
/* Whether it is so, as it also is once one segment has outgrown the limit. */
gboolean gw_reel_is_clear (const GwReel *self);

/* `frame` frames have come before it. */
void gw_reel_begin_segment (GwReel *self, guint64 frame);
/* Texts may be NULL. */
void gw_reel_add (GwReel *self, const GwTapeEntry *entry);
/* With `variant`, which it sinks, as the entry's data; NULL is none. */
void gw_reel_add_variant (GwReel *self, GwTapeEntry entry, GVariant *variant);
/* After a frame, unless it is clear. */
gboolean gw_reel_wants_segment (const GwReel *self);

gsize gw_reel_get_size (const GwReel *self);
/* These three are of whole frames. */
guint64 gw_reel_get_n_frames (const GwReel *self);
guint64 gw_reel_get_first (const GwReel *self);
/* Floating, and valid until the next entry. */
GVariant *gw_reel_get_segments (const GwReel *self);

G_END_DECLS
