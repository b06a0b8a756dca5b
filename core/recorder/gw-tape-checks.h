/* What a recorder and a playback must work out alike. */

#pragma once

#include "behaviour/gw-listener.h"

G_BEGIN_DECLS

/* The steps that go into the digest of a call. */
#define GW_TAPE_CHECKED_STEPS (GW_TRACE_ENTER | GW_TRACE_TAKE)

/* A call's digest is a sum. For an agent it is that of its variables after the call, less that of
 * those before, so that one which the call leaves alone counts for nothing. */
guint64 gw_tape_digest_step (guint64 digest, const GwTraceStep *step);
guint64 gw_tape_digest_variables (const GwAgent *agent);
guint64 gw_tape_digest_places (const GwWorld *world);
/* As an END holds it: short, and never 0. */
guint32 gw_tape_shorten_digest (guint64 digest);

/* Bit for bit, and texts by their letters. */
gboolean gw_tape_values_match (const GwValue *a, const GwValue *b);

/* Whether it is a built-in that senses or sends beyond the agent. A free agent's are left to its
 * map or its group if not to the game, and a playback has neither, so they are always recorded. */
gboolean gw_function_looks_outside (const GwFunction *function);

G_END_DECLS
