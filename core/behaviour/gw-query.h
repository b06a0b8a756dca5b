/* A tool's own condition about the agents of one program. It may use the variables of all the
 * behaviours that they run. Asking changes nothing. */

#pragma once

#include "behaviour/gw-explanation.h"

G_BEGIN_DECLS

typedef struct GwQuery GwQuery;

/* The message is the cause alone. It keeps a reference to the program. */
GwQuery *gw_query_new (GwProgram *program, const char *text, GError **error);
void gw_query_free (GwQuery *self);
gboolean gw_query_test (GwQuery *self, GwAgent *agent);
GwExplanation *gw_query_explain (GwQuery *self, GwAgent *agent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwQuery, gw_query_free)

G_END_DECLS
