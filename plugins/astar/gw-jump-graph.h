/* The jump points that searches have met, and the jumps between them. Finding jumps is most of a
 * search's work, so they are kept until an edit comes near. One search at a time uses it. */

#pragma once

#include "gw-jump-stops.h"
#include "gw-landmarks.h"

G_BEGIN_DECLS

#define GW_JUMP_START 0 /* the node that no jump leads to */

/* One line of the processor's cache. Arrivals by diagonal steps have a node of their own, so a node
 * has four arrivals, each numbered as half its direction. */
typedef struct
{
  GwLandmarkRow row; /* a copy, which spares a look far away in memory */
  guint32 row_age;   /* the graph's when it was made */
  guint16 x;
  guint16 y;
  guint8 is_diagonal;

  /* The rest belong to the search that `visit` names. */
  guint8 arrivals; /* a bit for each that has the least cost so far */
  guint8 waiting;  /* those not yet expanded */
  guint32 parent;
  guint32 estimate;
  guint32 visit;
  guint64 cost;
} GwJumpNode;

/* A node's number times four, plus the arrival. */
typedef guint32 GwJump;

/* The jumps on from one arrival at a node. Each takes diagonal steps and then straight ones. */
typedef struct
{
  guint32 age;   /* the graph's when it was last known to be right */
  GwJumpBox box; /* of the cells that were looked at */
  guint32 n_jumps;
  GwJump jumps[];
} GwJumpFan;

typedef struct
{
  const GwJumpStops *stops; /* all else may start as zero */
  guint64 first_revision;
  guint32 age;   /* 1 at that revision */
  guint32 visit; /* counts searches */

  GwJumpNode *nodes;
  guint32 n_nodes;
  guint32 node_capacity;
  guint32 *slots; /* a hash table of node numbers, twice as long */
  guint32 *fans;  /* for each GwJump, where the next fan begins among the words; 0 if unknown */

  guint32 *words; /* the fans, end to end */
  gsize n_words;
  gsize word_capacity;
} GwJumpGraph;

void gw_jump_graph_clear (GwJumpGraph *self);
/* One of these two is to be called before each search. */
void gw_jump_graph_catch_up (GwJumpGraph *self);
void gw_jump_graph_forget (GwJumpGraph *self);
/* Finds every jump now, or as many as are worth their memory. */
void gw_jump_graph_fill (GwJumpGraph *self);

/* A fan is valid until another is asked for, which may also move the nodes. */
const GwJumpFan *gw_jump_graph_leave_start (GwJumpGraph *self);
const GwJumpFan *gw_jump_graph_renew_fan (GwJumpGraph *self, GwJump jump);

static inline const GwJumpFan *
gw_jump_graph_get_fan (GwJumpGraph *self, GwJump jump)
{
  const GwJumpFan *fan = (const GwJumpFan *) &self->words[self->fans[jump]];

  return fan->age == self->age ? fan : gw_jump_graph_renew_fan (self, jump);
}

static inline GwCell
gw_jump_node_get_cell (const GwJumpNode *self)
{
  return (GwCell){ self->x, self->y };
}

G_END_DECLS
