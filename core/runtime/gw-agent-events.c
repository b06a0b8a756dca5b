/* Events with data, from a game. */

#include <string.h>

#include "base/gw-given.h"
#include "behaviour/gw-behaviour-private.h"

bool
gw_agent_post_event (GwAgent *agent, const char *event, const GwValue *value, GwError **error)
{
  gboolean has_value = value != NULL && value->type != GW_TYPE_NONE;

  if (!gw_check_given (agent, "agent", error) || !gw_check_name (event, "event", error) ||
      (has_value && !gw_check_value (value, "value", error)))
    return false;
  gw_agent_post (agent, event, 0, has_value ? gw_value_to_variant (value) : NULL);
  return true;
}

static gboolean
add_field (gpointer name, gpointer value, gpointer builder)
{
  g_variant_builder_add (builder, "{sv}", name, gw_value_to_variant (value));
  return FALSE;
}

/* Plain data has its keys in order. Of two with one name, the later counts. */
static GVariant *
make_fields (const char *const *names, const GwValue *values, size_t n_values)
{
  g_autoptr (GTree) fields = g_tree_new ((GCompareFunc) strcmp);
  GVariantBuilder builder;

  for (size_t i = 0; i < n_values; i++)
    g_tree_insert (fields, (gpointer) names[i], (gpointer) &values[i]);
  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  g_tree_foreach (fields, add_field, &builder);
  return g_variant_builder_end (&builder);
}

bool
gw_agent_post_values (GwAgent *agent,
                      const char *event,
                      GwObjectId sender,
                      const char *const *names,
                      const GwValue *values,
                      size_t n_values,
                      GwError **error)
{
  if (!gw_check_given (agent, "agent", error) || !gw_check_name (event, "event", error))
    return false;
  for (size_t i = 0; i < n_values; i++)
    if (!gw_check_given (names, "names", error) || !gw_check_given (values, "values", error) ||
        !gw_check_name (names[i], "names", error) || !gw_check_value (&values[i], names[i], error))
      return false;
  gw_agent_post (agent, event, sender, n_values > 0 ? make_fields (names, values, n_values) : NULL);
  return true;
}
