/* Hearing what a context's agents decide, as it happens. A context is for one thread, and so are
 * its listeners. Listening never changes a hash. */

#pragma once

#include "behaviour/gw-explanation.h"

G_BEGIN_DECLS

typedef enum
{
  GW_TRACE_EVENT = 1 << 0, /* delivered to an agent, or made and handled inside a behaviour */
  GW_TRACE_TEST = 1 << 1,  /* a condition or a question; these come at every tick */
  GW_TRACE_PASS = 1 << 2,  /* a part was passed over; only with GW_TRACE_DETAIL */
  GW_TRACE_LEAVE = 1 << 3,
  GW_TRACE_TAKE = 1 << 4,
  GW_TRACE_ENTER = 1 << 5,
  GW_TRACE_NOTE = 1 << 6,    /* something logged */
  GW_TRACE_FAILURE = 1 << 7, /* the behaviour goes on */
  GW_TRACE_FAULT = 1 << 8,   /* the agent has stopped */

  GW_TRACE_DETAIL = 1 << 9, /* not a kind: asks for explanations and reasons, which are slow */
  GW_TRACE_MESSAGES = GW_TRACE_NOTE | GW_TRACE_FAILURE | GW_TRACE_FAULT,
  GW_TRACE_EVERYTHING = (GW_TRACE_DETAIL << 1) - 1,
} GwTraceKind;

/* It holds only during the call. What a kind does not use is zero. */
typedef struct
{
  GwTraceKind kind;
  GwAgent *agent;
  GwInstance *instance; /* NULL for a fault */
  const GwPart *part;   /* for tests, passes, leaving, taking and entering */
  const GwNode *node;   /* the part's, or where a message comes from; or NULL */
  const GwEvent *event;
  GwActiveKind activity;      /* of a part that is entered */
  GwValue answer;             /* of a test */
  GwExplanation *explanation; /* of a test, with GW_TRACE_DETAIL */
  GwReason reason;            /* these two are for a pass */
  const GwPart *cause;
  const char *text; /* a message, which for a fault begins "file:line: "; or a pass's detail */
} GwTraceStep;

/* It may read the world, but not change it, nor add or remove listeners. */
typedef void (*GwListenFunc) (const GwTraceStep *step, gpointer user_data);

typedef struct GwListener GwListener;

/* Hears the GwTraceKinds in `kinds`, of one object's agent or of all for 0. Free it before the
 * context. Restoring a world after an edit may also make steps. */
GwListener *gw_listener_new (
    GwContext *context, guint kinds, GwObjectId object, GwListenFunc func, gpointer user_data);
/* With no kinds it costs nothing. */
void gw_listener_set (GwListener *self, guint kinds, GwObjectId object);
void gw_listener_free (GwListener *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwListener, gw_listener_free)

G_END_DECLS
