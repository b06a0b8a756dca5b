/* Breakpoints. They outlive runs and edits, and are never written to documents. One that is hit
 * asks the recording to pause at the end of that tick, whether the tick is new or played again; a
 * seek passes them all. */

#pragma once

#include "behaviour/gw-listener.h"
#include "play/gw-recording.h"

G_BEGIN_DECLS

typedef enum
{
  GW_BREAK_ON_NODE,       /* the node is entered, or the edge taken */
  GW_BREAK_ON_CONDITION,  /* the node's own condition turns true, tried or not */
  GW_BREAK_ON_EXPRESSION, /* `expression` turns true for an agent that has its names */
} GwBreakKind;

typedef struct
{
  GwBreakKind kind;
  GwNode *node;           /* an original, for the first two kinds */
  const char *expression; /* for the third */
  const char *guard;      /* a condition that must hold too; or NULL */
  GwObjectId object;      /* 0 for any agent */
  gboolean is_disabled;
  guint id; /* set by adding: above 0, and never used again */
} GwBreakpoint;

typedef struct GwBreakpoints GwBreakpoints;

GwBreakpoints *gw_breakpoints_new (void);
void gw_breakpoints_free (GwBreakpoints *self);
/* They act on one recording, or on none for NULL. Take them off before it is freed. */
void gw_breakpoints_attach (GwBreakpoints *self, GwRecording *recording);

/* These two copy the texts. Changing goes by `id`. */
guint gw_breakpoints_add (GwBreakpoints *self, const GwBreakpoint *breakpoint);
void gw_breakpoints_change (GwBreakpoints *self, const GwBreakpoint *breakpoint);
void gw_breakpoints_remove (GwBreakpoints *self, guint id);
/* In the order added. Results are valid until that one is changed or removed. */
guint gw_breakpoints_get_n (const GwBreakpoints *self);
const GwBreakpoint *gw_breakpoints_get (const GwBreakpoints *self, guint index);
/* These two give NULL if there is none. */
const GwBreakpoint *gw_breakpoints_find (const GwBreakpoints *self, guint id);
const GwBreakpoint *
gw_breakpoints_find_node (const GwBreakpoints *self, GwBreakKind kind, const GwNode *node);

/* Whether `text` is a condition for that agent of the world, or for any of them for 0. It may use
 * the variables of all the behaviours that an agent runs. The message is the cause alone. */
gboolean
gw_breakpoint_check (const GwWorld *world, GwObjectId object, const char *text, GError **error);
/* Why its expression or guard means nothing to any agent that it was tried on, or NULL. A guard
 * that means nothing counts as true. */
const char *gw_breakpoints_get_problem (const GwBreakpoints *self, guint id);

typedef struct
{
  guint id; /* the breakpoint's */
  guint64 tick;
  GwObjectId object;
  GwNode *node; /* NULL for an expression */
  /* The index among that agent's gw_explainer_list_steps(), or -1 if it was the tick's end. */
  int step;
  char *text; /* "Enters Chase", "health (22) < 30" */
} GwHit;

/* The GwHits of the last tick that was played, in order, and at most 100; none after a seek. */
const GPtrArray *gw_breakpoints_get_hits (const GwBreakpoints *self);
/* The latest 10,000 GwHits of the recording's ticks, by tick. */
const GPtrArray *gw_breakpoints_get_history (const GwBreakpoints *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBreakpoints, gw_breakpoints_free)

G_END_DECLS
