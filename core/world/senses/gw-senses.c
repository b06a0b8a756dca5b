/* Gathers the built-in senses. */

#include "expr/gw-scope.h"
#include "world/gw-builtins.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

void
gw_scope_add_senses (GwScope *scope)
{
  gw_scope_set_object_senses (scope, &gw_find_object_function, &gw_locate_object_function);
  gw_scope_add_group (scope, N_ ("Sight"), &gw_sight_senses);
  gw_scope_add_group (scope, N_ ("Hearing"), &gw_hearing_senses);
  gw_scope_add_group (scope, N_ ("Objects and Places"), &gw_object_senses);
  gw_scope_add_group (scope, N_ ("Objects and Places"), &gw_path_senses);
  gw_scope_add_group (scope, N_ ("Objects and Places"), &gw_reading_senses);
  gw_scope_add_group (scope, N_ ("Flocks"), &gw_flock_senses);
  gw_scope_add_group (scope, N_ ("Time and Chance"), &gw_time_senses);
  gw_scope_add_group (scope, N_ ("Events"), &gw_message_senses);
}
