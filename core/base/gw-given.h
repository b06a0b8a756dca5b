/* Checks of what a game passes in. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

/* Each fails with a message that names the parameter. */
gboolean gw_check_given (gconstpointer pointer, const char *parameter, GError **error);
/* It is UTF-8, and not empty. */
gboolean gw_check_name (const char *name, const char *parameter, GError **error);
/* It is one that a variable could hold. */
gboolean gw_check_value (const GwValue *value, const char *parameter, GError **error);

G_END_DECLS
