/* A quicker way through an edit than saving an instance and restoring it, for a crowd that is
 * running. It is optional, and must end in just the state that those two would give. */

#pragma once

#include <gridwit/behaviour.h>

G_BEGIN_DECLS

#define GW_UPGRADE_TABLE "upgrade"
#define GW_UPGRADE_REVISION 1

/* `former` and `program` are what `compile` returned for two versions of one file. They have the
 * same variables and the same size of state, and the nodes that both have are the same GwNodes. */
typedef struct
{
  /* Whether any instance of the one can become an instance of the other where it lies. */
  gboolean (*fits) (gconstpointer former, gconstpointer program);
  /* The instance has started, and now has the new program. Amend what its state holds of the former
   * one, and pass each task to gw_task_upgrade(). As in `restore`, gw_program_find_part() takes the
   * former addresses. */
  void (*upgrade) (GwInstance *instance, gconstpointer former);
} GwUpgradeTable;

/* Whether a task of the one call can go on as a task of the other. Either may be NULL. */
gboolean gw_call_fits (const GwCall *former, const GwCall *call);
/* It takes a NULL task. */
void gw_task_upgrade (GwTask *task, const GwCall *call);

G_END_DECLS
