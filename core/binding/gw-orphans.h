/* In a reload, every task is freed, and those that still fit are restored. In between, an action of
 * the game's is an orphan. One that does not come back is cancelled. Outside a reload there are
 * none, and these do nothing. */

#pragma once

#include <gridwit/function.h>

G_BEGIN_DECLS

void gw_activity_leave_orphan (const GwActivity *activity);
/* For one that has been restored. FALSE if its orphan has been cancelled meanwhile. */
gboolean gw_activity_adopt_orphan (const GwActivity *activity);
/* Before the agent starts another action, which a later cancelling might undo. */
void gw_agent_cancel_orphans (GwAgent *agent);
/* For an agent that is being freed. */
void gw_agent_forget_orphans (const GwAgent *agent);

G_END_DECLS
