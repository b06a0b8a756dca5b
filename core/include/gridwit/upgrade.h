/* A quicker way through an edit than saving an instance and restoring it, for a crowd that is
 * running. It is optional, and must end in just the state that those two would give. */

#pragma once

#include <gridwit/behaviour.h>

G_BEGIN_DECLS

#define GW_UPGRADE_TABLE "upgrade"
#define GW_UPGRADE_REVISION 1

/* The two programs are versions of one file. They have the same variables and the same size of
 * state, and the nodes that both have are the same GwNodes. As in `restore`, gw_program_find_part()
 * of the newer takes the older one's addresses. */
typedef struct
{
  /* Whether an instance that has started can become one of `program` where it lies. `data` is what
   * `compile` returned for that. It changes nothing, and asks gw_task_fits() of each task. */
  gboolean (*fits) (GwInstance *instance, const GwProgram *program, gconstpointer data);
  /* The instance now has that program. Amend what its state holds of the `former` data, and pass
   * each task to gw_task_upgrade(). */
  void (*upgrade) (GwInstance *instance, gconstpointer former);
} GwUpgradeTable;

/* Whether the task can go on as one of that call of the newer program. Both take a NULL task. */
gboolean gw_task_fits (const GwTask *task, const GwCall *call);
void gw_task_upgrade (GwTask *task, const GwCall *call);

G_END_DECLS
