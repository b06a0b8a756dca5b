/* Between a model's values and an agent's world. */

#include "gw-planner-agent.h"

gboolean
gw_plan_source_is_belief (const GwPlanSource *source)
{
  return source->from.copies == NULL && source->variable < 0;
}

static GwValue
read_slot (const GwPlanProgram *program, guint index, guint slot, const GwFrame *frame)
{
  const GwPlanSource *source = &program->sources[index];
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];

  if (source->variable >= 0)
    return *frame->slots[source->variable];
  if (source->from.used != 0)
    gw_plan_slot_split (program->model, slot, arguments);
  return gw_expr_evaluate (
      gw_plan_variants_pick (&source->from, program->model->facts[index].parameters, arguments),
      frame);
}

gboolean
gw_plan_agent_sense (GwInstance *instance, GwPlanValue *facts)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwFrame *frame = gw_instance_get_frame (instance);
  gboolean has_changed = FALSE;

  for (guint i = 0; i < program->model->n_facts; i++)
    {
      const GwPlanFact *fact = &program->model->facts[i];

      if (gw_plan_source_is_belief (&program->sources[i]))
        continue;
      for (guint slot = fact->first_slot; slot < fact->first_slot + fact->n_slots; slot++)
        {
          GwValue reading = read_slot (program, i, slot, frame);
          GwPlanValue value;

          if (gw_plan_value_import (program->model, &fact->type, &reading, &value) &&
              value != facts[slot])
            {
              facts[slot] = value;
              has_changed = TRUE;
            }
        }
    }
  return has_changed;
}

double
gw_plan_agent_get_urgency (GwInstance *instance, const GwPlanGoal *goal)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwExpr *expr = program->wishes[goal->index].urgency;
  double urgency =
      expr != NULL ? gw_expr_evaluate (expr, gw_instance_get_frame (instance)).as.number : 1;

  return urgency > 0 ? urgency : 0;
}

static GwValue
ask (GwInstance *instance, const GwFunction *sense, GwValue argument)
{
  GwValue result = gw_value_zero (sense->result);

  gw_function_call (sense, gw_instance_get_frame (instance),
                    (GwValue[GW_MAX_ARGUMENTS]){ argument }, &result);
  return result;
}

/* A set's value names an object, for a variable that holds one or its place. */
static GwValue
fit_to_variable (GwInstance *instance, const char *name, GwValue value)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwValue *variable = gw_agent_get_variable (gw_instance_get_agent (instance), name);

  if (variable == NULL || value.type != GW_TYPE_STRING)
    return value;
  if (variable->type == GW_TYPE_OBJECT || variable->type == GW_TYPE_POINT)
    value = ask (instance, program->finder, value);
  return variable->type == GW_TYPE_POINT ? ask (instance, program->locator, value) : value;
}

static gboolean
add_entry (gpointer name, gpointer value, gpointer builder)
{
  g_variant_builder_add (builder, "{sv}", name, gw_value_to_variant (value));
  return FALSE;
}

GVariant *
gw_plan_agent_pack_arguments (GwInstance *instance, GwPlanStep step)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  GwValue values[GW_PLAN_MAX_PARAMETERS];
  const GwPlanOperator *op = gw_plan_step_split (program->model, step, arguments);
  g_autoptr (GTree) sorted = g_tree_new ((GCompareFunc) g_strcmp0);
  GVariantBuilder map;

  for (guint i = 0; i < op->n_parameters; i++)
    {
      const GwPlanParameter *parameter = &op->parameters[i];

      values[i] =
          fit_to_variable (instance, parameter->name,
                           gw_plan_value_export (program->model, &parameter->type, arguments[i]));
      g_tree_insert (sorted, (gpointer) parameter->name, &values[i]);
    }
  g_variant_builder_init (&map, G_VARIANT_TYPE_VARDICT);
  g_tree_foreach (sorted, add_entry, &map);
  return g_variant_ref_sink (g_variant_builder_end (&map));
}
