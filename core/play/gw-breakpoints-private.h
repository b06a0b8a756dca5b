/* The inside of a set of breakpoints: gw-breakpoints.c keeps it, and gw-breakpoints-watch.c has it
 * act on a recording. */

#pragma once

#include "behaviour/gw-query.h"
#include "play/gw-breakpoints.h"

G_BEGIN_DECLS

/* An expression or a guard. */
typedef struct
{
  char *text;          /* or NULL */
  GHashTable *queries; /* by program, which it holds; NULL where the text means nothing */
  char *problem;
  gboolean has_compiled;
} GwBreakText;

typedef struct
{
  GwBreakpoint breakpoint;
  GwBreakText expression;
  GwBreakText guard;
  gboolean knows_truths;
  GHashTable *true_for;   /* the objects for which its condition was last true */
  GHashTable *tested_for; /* those for which it was tested in this tick */
} GwBreak;

struct GwBreakpoints
{
  GPtrArray *breaks;
  guint last_id;

  GwRecording *recording;
  GwListener *listener;
  gboolean is_watching;   /* the tick under way */
  GwObjectId last_object; /* that made a step */
  int n_steps;            /* of that one, in this tick */
  guint64 hits_tick;
  GPtrArray *hits;
  GPtrArray *history;
};

/* NULL if there is no text, or it means nothing to the agent. */
GwQuery *gw_break_text_get_query (GwBreakText *self, const GwAgent *agent);
/* Lets go of the programs. */
void gw_break_text_reset (GwBreakText *self);

G_END_DECLS
