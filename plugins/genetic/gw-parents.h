/* Choosing parents from a generation. Any number of threads may draw from one. */

#pragma once

#include <gridwit/maths.h>

G_BEGIN_DECLS

typedef enum
{
  GW_PARENTS_TOURNAMENT,
  GW_PARENTS_RANK,
  GW_PARENTS_ROULETTE,
} GwParentChoice;

typedef struct GwParents GwParents;

/* `costs` rise, the best first, and those that are NaN come last. Equal costs get equal chances. */
GwParents *gw_parents_new (GwParentChoice choice, guint tournament, const double *costs, guint n);
void gw_parents_free (GwParents *parents);
/* An index into the costs. */
guint gw_parents_draw (const GwParents *parents, GwRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwParents, gw_parents_free)

G_END_DECLS
