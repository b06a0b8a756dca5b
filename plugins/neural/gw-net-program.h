/* A net as an agent's behaviour. */

#pragma once

#include "gw-net.h"

#include <gridwit/numbers.h>
#include <gridwit/trace.h>
#include <gridwit/traits.h>

G_BEGIN_DECLS

typedef struct
{
  const GwExpr *expr; /* the same one, for a run of inputs that read the same */
  GwValue category;   /* of GW_TYPE_NONE, unless it has an `is` */
} GwNetSource;

/* What comes of one of the net's outputs. */
typedef struct
{
  int slot;           /* the variable that it sets, or -1 */
  const GwCall *call; /* of an action, or NULL */
  GwValue *names;     /* by unit: an action's name, or each class as its variable takes it */
} GwNetSink;

typedef struct
{
  const GwNetOutput *output; /* NULL if the net does not steer */
  const GwCall *walk;
  const GwExpr *facing;
  const GwExpr *face;
} GwNetSteering;

typedef struct
{
  GwNet *net;
  GwNetSource *sources; /* by input */
  GwNetSink *sinks;     /* by output */
  /* By unit of the last layer; NULL for one that is never active, such as a number's. */
  const GwPart **parts;
  GwNetSteering steering;
  const gboolean *is_traced;
  gboolean has_choices; /* whether any part comes and goes */
} GwNetProgram;

/* A body that a net is steering. */
typedef struct
{
  GwTask *task;
  GwPoint heading; /* finer than the body's own facing, where that keeps to cells */
  GwPoint faced;   /* the body's facing when it was last steered */
} GwNetDriver;

typedef struct
{
  GwNetPass *pass;     /* first: see GW_NET_OWN_TABLE */
  double *inputs;      /* of that pass, unscaled */
  gboolean *is_active; /* by unit of the last layer */
  GwNetPass *asked;    /* for questions from outside, which must change nothing */
  GwNet *own;          /* a copy for the agent's own weights, once it has had any */
  gboolean has_own;
  guint traits_revision;
  const GwNetOutput *action; /* the one that is chosen, or NULL */
  GwTask *task;              /* NULL once that has ended */
  GwNetDriver driver;
} GwNetState;

gpointer gw_net_compile (GwCompiler *compiler);
void gw_net_program_free (gpointer data);

/* Runs the net on what the agent senses now, into the state's `pass`. */
void gw_net_decide (GwInstance *instance);
/* The same on inputs that were saved. */
void gw_net_decide_again (GwInstance *instance, const double *inputs);
/* The same into `asked`, which it returns. `inputs` gets the unscaled values, unless it is NULL. */
const GwNetPass *gw_net_ask (GwInstance *instance, double *inputs);
/* A number's or a boolean's value, or the class. */
GwValue gw_net_get_answer (const GwNetProgram *program, const GwNetPass *pass, guint index);
/* Fills the outputs that gw_net_add_outputs() declares. */
void gw_net_evaluate (GwInstance *instance, GwValue *outputs);
void gw_net_add_outputs (GwCompiler *compiler, const GwNet *net);

/* Brings `is_active` up to date with `pass`, and if `is_aloud` reports the changes. */
void gw_net_note_active (GwInstance *instance, gboolean is_aloud);

void
gw_net_steering_compile (GwNetSteering *steering, GwCompiler *compiler, const GwNetOutput *output);
void gw_net_steer (GwInstance *instance, double seconds);

extern const GwBehaviourTable gw_net_behaviour;
extern const GwTraceTable gw_net_trace;
extern const GwNumbersTable gw_net_numbers;
extern const GwTraitTable gw_net_trait;

G_END_DECLS
