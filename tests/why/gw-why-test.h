/* A recorded scene with all that tells why. Texts that these return are freed when the test ends.
 */

#pragma once

#include "gw-scene.h"
#include "play/gw-breakpoints.h"
#include "play/gw-explainer.h"
#include "play/gw-journal.h"

G_BEGIN_DECLS

/* Another agent with that behaviour. */
#define ANOTHER(name, file)                                                                        \
  "<object id='20' name='" name                                                                    \
  "' x='25' y='5'><properties>" PROPERTY ("behaviour", file) "</properties><point/></object>"
#define OTHER_AGENT 3

typedef struct
{
  GwContext *context;
  const char *level;
  GwRecording *recording;
  GwWorld *world;
  GwJournal *journal;
  GwExplainer *explainer;
  GwBreakpoints *breakpoints;
} GwWhy;

/* These two are freed when the test ends. The first is still to be started. */
GwWhy *gw_why_prepare (const char *level);
GwWhy *gw_why_play (GwScene scene);
void gw_why_start (GwWhy *why);

void gw_why_tick (GwWhy *why, guint count);
/* Plays until a breakpoint is hit, for at most that many ticks. Gives the hits, a line each. */
const char *gw_why_run (GwWhy *why, guint limit);
void gw_why_post (GwWhy *why, const char *event);
void gw_why_set (GwWhy *why, const char *variable, double number);
/* Edits a file, and brings that into the run. */
void gw_why_edit (GwWhy *why, GwNode *node, const char *attribute, const char *value);

/* The first element of the file that has an attribute with that value. */
GwNode *gw_why_find (GwWhy *why, const char *file, const char *value);
/* A line for each entry of the agent's, or of all for 0: "3 Enters Chase". */
const char *gw_why_log (GwWhy *why, GwObjectId object, guint kinds, const char *words);
/* "0 Idle|3 Chase/inner|9 -" */
const char *gw_why_bands (GwWhy *why, GwObjectId object);
/* A line for each. */
const char *gw_why_steps (GwWhy *why, GwObjectId object, guint64 tick);
/* "sentence|condition|cause's condition", with ~ before a condition that was not tried. */
const char *gw_why_explain (GwWhy *why, GwObjectId object, const GwNode *node);

G_END_DECLS
