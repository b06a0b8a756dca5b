/* Which thing the level's inspector shows: what the designer chose last. */

#pragma once

#include "gw-level-form.h"

G_BEGIN_DECLS

/* Call it after each change of the session: it judges by what differs from the time before. */
GwSubject gw_level_session_follow_subject (GwLevelSession *session);
/* For a choice that changes nothing else, such as a click on the present layer. */
void gw_level_session_inspect (GwLevelSession *session, GwSubject subject);

G_END_DECLS
