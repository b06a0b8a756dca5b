/* Works out the values that a running chart assigns and sends. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

static gboolean
is_nil (GVariant *data)
{
  return g_variant_is_of_type (data, G_VARIANT_TYPE_UNIT);
}

gboolean
gw_fsm_evaluate_text (GwFsmRun *run, GwFsmValue value, const char **text, GError **error)
{
  GwValue computed;

  *text = value.text;
  if (value.code == NULL)
    return TRUE;
  if (!run->chart->datamodel->get_value (run, value.code, &computed, error))
    return FALSE;

  if (computed.type != GW_TYPE_STRING)
    {
      /* Not translated: see gw-fsm-english.h. */
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           "a text is needed here, and the expression gave something else");
      return FALSE;
    }
  *text = gw_context_intern (gw_instance_get_context (run->instance), computed.as.string);
  return TRUE;
}

GVariant *
gw_fsm_evaluate (GwFsmRun *run, GwFsmValue value, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GVariant) data =
      value.code != NULL ? run->chart->datamodel->evaluate (run, value.code, &failure) : NULL;

  if (failure != NULL &&
      (value.text == NULL || g_error_matches (failure, GW_ERROR, GW_ERROR_LIMIT)))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  if (value.text != NULL && (data == NULL || is_nil (data)))
    return g_variant_ref_sink (g_variant_new_string (value.text));
  return g_steal_pointer (&data);
}

gboolean
gw_fsm_set_text (GwFsmRun *run, gconstpointer location, const char *text, GError **error)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_string (text));

  return run->chart->datamodel->set (run, location, value, error);
}

/* With a node, a part that fails is reported there and left out. */
static GVariant *
evaluate_params (GwFsmRun *run, GwFsmRange params, const GwNode *node, GError **error)
{
  g_auto (GVariantBuilder) map = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  gboolean has_values = FALSE;

  GW_FSM_FOR_RANGE (i, params)
    {
      const GwFsmParam *param = &run->chart->params[i];
      g_autoptr (GError) failure = NULL;
      g_autoptr (GVariant) value =
          run->chart->datamodel->evaluate (run, param->code, node != NULL ? &failure : error);

      if (value == NULL && node == NULL)
        return NULL;
      if (value == NULL)
        gw_fsm_report (run, node, failure, NULL);
      else if (!is_nil (value))
        g_variant_builder_add (&map, "{sv}", param->name, value);
      has_values |= value != NULL;
    }
  return g_variant_ref_sink (has_values ? g_variant_builder_end (&map) : g_variant_new ("()"));
}

static gboolean
evaluate_payload (
    GwFsmRun *run, const GwFsmPayload *payload, const GwNode *node, GVariant **data, GError **error)
{
  g_autoptr (GVariant) value = NULL;

  *data = NULL;
  if (gw_fsm_value_is_given (payload->content))
    value = gw_fsm_evaluate (run, payload->content, error);
  else if (!gw_fsm_range_is_empty (payload->params))
    value = evaluate_params (run, payload->params, node, error);
  else
    return TRUE;

  if (value == NULL)
    return FALSE;
  if (g_variant_get_size (value) > GW_FSM_MAX_DATA_BYTES)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_LIMIT, _ ("a chart may send at most %d bytes at once"),
                   GW_FSM_MAX_DATA_BYTES);
      return FALSE;
    }
  if (!is_nil (value))
    *data = g_steal_pointer (&value);
  return TRUE;
}

gboolean
gw_fsm_evaluate_payload (GwFsmRun *run,
                         const GwFsmPayload *payload,
                         GVariant **data,
                         GError **error)
{
  return evaluate_payload (run, payload, NULL, data, error);
}

GVariant *
gw_fsm_make_result (GwFsmRun *run, guint final)
{
  const GwFsmState *state = &run->chart->states[final];
  g_autoptr (GError) error = NULL;
  GVariant *data;

  if (!evaluate_payload (run, &state->result, state->part->node, &data, &error))
    gw_fsm_report (run, state->part->node, error, NULL);
  return data;
}
