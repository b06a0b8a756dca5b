/* One copy of the project's variables, of which only the shared ones are of use. */

#pragma once

#include "behaviour/gw-behaviour-private.h"

G_BEGIN_DECLS

/* They start with their initial values. */
void gw_shared_variables_init (GwSharedVariables *self, GwContext *context);
void gw_shared_variables_clear (GwSharedVariables *self);

gsize gw_shared_variables_count (const GwSharedVariables *self);
/* These three give NULL for one that is not there. */
const char *gw_shared_variables_get_name (const GwSharedVariables *self, gsize index);
const GwVariable *gw_shared_variables_find (const GwSharedVariables *self, const char *name);
const GwValue *gw_shared_variables_get (const GwSharedVariables *self, const char *name);
gboolean gw_shared_variables_set (GwSharedVariables *self,
                                  const char *name,
                                  const GwValue *value,
                                  GError **error);

/* A floating dictionary. */
GVariant *gw_shared_variables_save (const GwSharedVariables *self);
/* It takes those that still fit. */
void gw_shared_variables_restore (GwSharedVariables *self, GVariant *saved);

G_END_DECLS
