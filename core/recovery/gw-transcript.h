/* A copy of a document that is brought up to date a little at a time, and packed on another thread.
 * The tree is small, and is copied whole. Of large tile layers, only the bands that have changed
 * are copied, and only the layers that have changed are packed again. */

#pragma once

#include "document/gw-undo.h"

G_BEGIN_DECLS

typedef struct GwTranscript GwTranscript;

GwTranscript *gw_transcript_new (GwDocument *document);
void gw_transcript_free (GwTranscript *self);

/* Tell it of the document's changes, even while it is being packed. One that is missed costs time
 * only. */
void gw_transcript_note (GwTranscript *self, const GwChange *change);
/* Copies about `*budget` bytes at most, and takes them off. TRUE once it is the document as that
 * now stands. */
gboolean gw_transcript_advance (GwTranscript *self, gssize *budget);
/* The GBytes of gw_draft_pack() that hold it, in UTF-8. It does not look at the document, so any
 * thread may call it between two advances. */
GPtrArray *gw_transcript_pack (GwTranscript *self, guint64 *size);

G_END_DECLS
