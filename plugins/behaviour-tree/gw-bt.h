/* A compiled behaviour tree, with its subtrees written out in place, and one running copy of it. */

#pragma once

#include "gw-bt-description.h"

#include <gridwit/trace.h>

G_BEGIN_DECLS

#define GW_BT_MAX_NODES 50000
#define GW_BT_MAX_DEPTH 500
#define GW_BT_MAX_TEXT (8 * 1024 * 1024)
#define GW_BT_MAX_PORTS 2

typedef enum
{
  GW_BT_RUNNING = GW_STATUS_RUNNING,
  GW_BT_SUCCESS = GW_STATUS_SUCCESS,
  GW_BT_FAILURE = GW_STATUS_FAILURE,
  GW_BT_SKIPPED,
} GwBtResult;

typedef struct GwBtNode GwBtNode;
typedef struct GwBtRun GwBtRun;

/* `is_fresh` unless the node was running. One that ends leaves no child running. */
typedef GwBtResult (*GwBtTick) (GwBtRun *run, const GwBtNode *node, gboolean is_fresh);

typedef enum
{
  GW_BT_REACTIVE = 1 << 0,    /* it tries earlier children while a later one runs */
  GW_BT_REPEATS = 1 << 1,     /* it asks a child the same again and again */
  GW_BT_CONCURRENT = 1 << 2,  /* several children may run at once */
  GW_BT_KEEPS_PLACE = 1 << 3, /* its cursor outlasts its end */
  GW_BT_IN_ORDER = 1 << 4,    /* it goes on to the next child after each that gives `onward` */
  GW_BT_HAS_TASK = 1 << 5,
  GW_BT_HAS_TIME = 1 << 6,
  GW_BT_HAS_COUNT = 1 << 7,
  GW_BT_YIELDS = 1 << 8, /* for a tick, after a child that took no time */
} GwBtTraits;

typedef struct
{
  const char *name;
  GwType type;
  const char *fallback;
} GwBtPort;

typedef struct
{
  const char *name;
  GwBtTick tick;
  guint min_children;
  guint max_children;
  GwBtTraits traits;
  GwBtResult onward;
  GwBtPort ports[GW_BT_MAX_PORTS];
  /* Optional: comes before its children are halted. */
  void (*halt) (GwBtRun *run, const GwBtNode *node);
} GwBtType;

/* These lists end with a nameless entry. */
extern const GwBtType gw_bt_controls[];
extern const GwBtType gw_bt_decorators[];
extern const GwBtType gw_bt_leaves[];
/* A boolean sense, an effect and an action that go by their own names; and what cannot run here. */
extern const GwBtType gw_bt_sense;
extern const GwBtType gw_bt_effect;
extern const GwBtType gw_bt_action;
extern const GwBtType gw_bt_foreign;

/* In the order in which they are checked. */
typedef enum
{
  GW_BT_FAILURE_IF,
  GW_BT_SUCCESS_IF,
  GW_BT_SKIP_IF,
  GW_BT_WHILE,
  GW_BT_ON_SUCCESS,
  GW_BT_ON_FAILURE,
  GW_BT_POST,
  GW_BT_ON_HALTED,
  GW_BT_N_SCRIPTS,
} GwBtScript;

struct GwBtNode
{
  const GwBtType *type;
  guint index; /* in the order of reading */
  guint extra; /* the index of its GwBtExtra, if its type has one */
  guint n_children;
  guint position; /* among its siblings */
  GwBtNode **children;
  const GwExpr **scripts; /* by GwBtScript; NULL if it has none */
  const GwExpr *ports[GW_BT_MAX_PORTS];
  const GwExpr *branch; /* its weight, its score or its case, for its parent to choose by */
  const GwCall *call;
  const char *text;     /* the event that it waits for, or why it cannot run */
  GwBtResult otherwise; /* of a Precondition */
  const GwPart *part;   /* shared by all the copies of a subtree */
  const GwBtNode *parent;
  const GwBtNode *caller; /* the nearest SubTree above it, or NULL */
};

typedef struct
{
  GPtrArray *nodes;     /* the top one first */
  GPtrArray *waiters;   /* those that wait for events */
  GPtrArray *holders;   /* those with a GwBtExtra, by its index */
  GHashTable *by_place; /* all of them, as a set by `caller` and `part` */
  const gboolean *is_traced;
  gboolean is_stepped; /* see GW_OPTION_STEPPED */
} GwBt;

/* What an instance keeps of every node. */
typedef struct
{
  guint16 cursor; /* a child's position; in an action, the tick in which it last ended at once */
  guint16 is_running : 1;
  guint16 last : 2;       /* how it last ended, or 0 */
  guint16 is_recent : 1;  /* it has ended since its parent started */
  guint16 is_done : 1;    /* its parallel parent has had its result */
  guint16 flag : 1;       /* its type's own */
  guint16 is_entered : 1; /* tools have been told that it is active; never saved */
} GwBtCell;

typedef union
{
  GwTask *task;
  double number; /* a time or a count */
} GwBtExtra;

/* The cells follow the extras. */
typedef struct
{
  guint16 ticks; /* goes round, and is never 0 once the tree has been ticked */
  guint8 has_early_events;
  GwBtExtra extras[];
} GwBtState;

/* One call into an instance. */
struct GwBtRun
{
  GwInstance *instance;
  const GwBt *tree;
  const GwFrame *frame;
  GwBtState *state;
  GwBtCell *cells;
  double seconds;
  double seconds_left; /* for an action that starts now */
  gboolean is_traced;
};

GwBtRun gw_bt_run_begin (GwInstance *instance, double seconds);
GwBtResult gw_bt_tick (GwBtRun *run, const GwBtNode *node);
/* Does nothing unless it is running. */
void gw_bt_halt (GwBtRun *run, const GwBtNode *node);
void gw_bt_halt_children (GwBtRun *run, const GwBtNode *node);
/* Halts what the reactive nodes above `node` are giving up for it. */
void gw_bt_make_way (GwBtRun *run, const GwBtNode *node);
/* Tells tools that the node is active, unless they know. */
void gw_bt_announce (GwBtRun *run, const GwBtNode *node);
void gw_bt_hear (GwBtRun *run, const char *event);
void gw_bt_forget_early_events (GwBtRun *run, const char *event);

static inline GwBtCell *
gw_bt_cell (const GwBtRun *run, const GwBtNode *node)
{
  return &run->cells[node->index];
}

static inline GwBtExtra *
gw_bt_extra (const GwBtRun *run, const GwBtNode *node)
{
  return &run->state->extras[node->extra];
}

static inline gboolean
gw_bt_is (const GwBtNode *node, const char *type)
{
  return g_str_equal (node->type->name, type);
}

static inline gboolean
gw_bt_test (const GwBtRun *run, const GwBtNode *node, const GwExpr *condition)
{
  return G_UNLIKELY (run->is_traced)
             ? gw_trace_evaluate (run->instance, node->part, condition).as.boolean
             : gw_expr_test (condition, run->frame);
}

static inline GwValue
gw_bt_read_port (const GwBtRun *run, const GwBtNode *node, guint port)
{
  return gw_expr_evaluate (node->ports[port], run->frame);
}

/* Sets the node's time to now, and as many milliseconds as its first port says. */
void gw_bt_set_timer (GwBtRun *run, const GwBtNode *node);
gboolean gw_bt_is_time_up (const GwBtRun *run, const GwBtNode *node);

gpointer gw_bt_compile (GwCompiler *compiler);
void gw_bt_free (gpointer data);
GVariant *gw_bt_save (GwInstance *instance);
gboolean gw_bt_restore (GwInstance *instance, GVariant *saved);

extern const GwBehaviourTable gw_bt_behaviour;
extern const GwOutcomesTable gw_bt_outcomes;
extern const GwTraceTable gw_bt_trace;

G_END_DECLS
