/* Memory for things that are used together. A crowd is larger than the processor's caches, so a
 * tick is only as quick as each agent's parts can be fetched: they are kept side by side in a nest,
 * and the nests in rows. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

/* Enough for a body whose behaviour runs another, which runs an action. */
#define GW_NEST_SIZE 1856
#define GW_NEST_UNIT 32

typedef struct GwNests GwNests;

/* The head of GW_NEST_SIZE bytes. Each mask has a bit for each unit of them. */
typedef struct GwNest
{
  guint64 taken;
  guint64 ends;             /* the last unit of each block */
  struct GwNest *next_free; /* while nobody has it */
} GwNest;

GwNests *gw_nests_new (void);
/* With all the nests, which must have been given back. */
void gw_nests_free (GwNests *self);
GwNest *gw_nests_take (GwNests *self);
/* Its blocks must have been freed. */
void gw_nests_give_back (GwNests *self, GwNest *nest);

/* Zeroed memory. It comes from the heap if the nest is NULL, or has no room. */
gpointer gw_nest_alloc (GwNest *nest, gsize size);
void gw_nest_free (GwNest *nest, gpointer block);

G_END_DECLS
