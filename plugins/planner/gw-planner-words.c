/* Values, states, steps and results as text, and back. */

#include "gw-planner-search.h"
#include "gw-planner-term.h"

#include <glib/gi18n-lib.h>
#include <math.h>

GwValue
gw_plan_value_export (const GwPlanModel *model, const GwPlanType *type, GwPlanValue value)
{
  if (type->kind == GW_PLAN_ENUMERATION)
    return gw_value_string (model->symbols[value]);
  return type->kind == GW_PLAN_BOOLEAN ? gw_value_boolean (value != 0) : gw_value_number (value);
}

gboolean
gw_plan_value_import (const GwPlanModel *model,
                      const GwPlanType *type,
                      const GwValue *value,
                      GwPlanValue *result)
{
  GwPlanValue imported;

  if (type->kind == GW_PLAN_BOOLEAN && value->type == GW_TYPE_BOOLEAN)
    imported = value->as.boolean;
  else if (type->kind == GW_PLAN_INTEGER && value->type == GW_TYPE_NUMBER &&
           !isnan (value->as.number))
    imported = (GwPlanValue) CLAMP (floor (value->as.number), type->minimum, type->maximum);
  else if (type->kind == GW_PLAN_ENUMERATION && value->type == GW_TYPE_STRING)
    imported = gw_plan_model_find_symbol (model, value->as.string);
  else
    return FALSE;

  if (gw_plan_type_find_value (type, imported) < 0)
    return FALSE;
  *result = imported;
  return TRUE;
}

static void
append_value (GString *text, const GwPlanModel *model, const GwPlanType *type, GwPlanValue value)
{
  if (type->kind == GW_PLAN_INTEGER)
    g_string_append_printf (text, "%d", value);
  else if (type->kind == GW_PLAN_BOOLEAN)
    g_string_append (text, value != 0 ? "true" : "false");
  else
    g_string_append (text, model->symbols[value]);
}

static void
append_arguments (GString *text,
                  const GwPlanModel *model,
                  const GwPlanParameter *parameters,
                  guint count,
                  const GwPlanValue *arguments)
{
  for (guint i = 0; i < count; i++)
    {
      g_string_append (text, i == 0 ? "(" : ", ");
      append_value (text, model, &parameters[i].type, arguments[i]);
    }
  if (count > 0)
    g_string_append_c (text, ')');
}

/* "on(a, b)" */
static char *
slot_to_string (const GwPlanModel *model, guint slot)
{
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  const GwPlanFact *fact = gw_plan_slot_split (model, slot, arguments);
  GString *text = g_string_new (fact->name);

  append_arguments (text, model, fact->parameters, fact->n_parameters, arguments);
  return g_string_free (text, FALSE);
}

char *
gw_plan_step_to_string (const GwPlanModel *model, GwPlanStep step)
{
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  const GwPlanOperator *op = gw_plan_step_split (model, step, arguments);
  GString *text = g_string_new (op->name);

  append_arguments (text, model, op->parameters, op->n_parameters, arguments);
  return g_string_free (text, FALSE);
}

static gboolean
parse_value (const GwPlanModel *model, const GwPlanType *type, const char *text, GwPlanValue *value)
{
  gint64 number = 0;

  if (type->kind == GW_PLAN_ENUMERATION)
    number = gw_plan_model_find_symbol (model, text);
  else if (type->kind == GW_PLAN_BOOLEAN)
    return gw_parse_boolean (text, value);
  else if (!g_ascii_string_to_signed (text, 10, type->minimum, type->maximum, &number, NULL))
    return FALSE;
  *value = (GwPlanValue) number;
  return TRUE;
}

gboolean
gw_plan_step_from_string (const GwPlanModel *model, const char *text, GwPlanStep *step)
{
  g_auto (GStrv) words = g_strsplit_set (text, "(,)", GW_PLAN_MAX_PARAMETERS + 3);
  guint n_words = g_strv_length (words);
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];

  for (guint i = 0; n_words > 0 && i < model->n_operators; i++)
    {
      const GwPlanOperator *op = &model->operators[i];

      if (!g_str_equal (op->name, words[0]))
        continue;
      /* An empty word follows the closing bracket. */
      if (n_words != (op->n_parameters > 0 ? op->n_parameters + 2 : 1))
        return FALSE;
      for (guint j = 0; j < op->n_parameters; j++)
        if (!parse_value (model, &op->parameters[j].type, g_strstrip (words[j + 1]), &arguments[j]))
          return FALSE;
      return gw_plan_operator_find_step (op, arguments, step);
    }
  return FALSE;
}

char *
gw_plan_state_describe_slot (const GwPlanModel *model, const GwPlanValue *state, guint slot)
{
  const GwPlanType *type = &gw_plan_slot_split (model, slot, NULL)->type;
  g_autofree char *name = slot_to_string (model, slot);
  GString *text = g_string_new (type->kind == GW_PLAN_BOOLEAN && !state[slot] ? "not " : "");

  g_string_append (text, name);
  if (type->kind != GW_PLAN_BOOLEAN)
    append_value (g_string_append (text, " = "), model, type, state[slot]);
  return g_string_free (text, FALSE);
}

char *
gw_plan_state_describe (const GwPlanModel *model,
                        const GwPlanValue *state,
                        const GwPlanValue *before,
                        const char *separator)
{
  GString *text = g_string_new (NULL);

  for (const GwPlanFact *fact = model->facts; fact < model->facts + model->n_facts; fact++)
    {
      gboolean hides_false = fact->n_parameters > 0 && fact->type.kind == GW_PLAN_BOOLEAN;

      for (guint slot = fact->first_slot; slot < fact->first_slot + fact->n_slots; slot++)
        if (before != NULL ? state[slot] != before[slot]
                           : fact->is_set && (state[slot] || !hides_false))
          {
            g_autofree char *part = gw_plan_state_describe_slot (model, state, slot);

            g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
          }
    }
  return g_string_free (text, FALSE);
}

char *
gw_plan_state_to_tuple (const GwPlanModel *model, const GwPlanValue *state)
{
  GString *text = g_string_new ("(");

  for (const GwPlanFact *fact = model->facts; fact < model->facts + model->n_facts; fact++)
    {
      if (!fact->is_set)
        continue;
      if (fact->n_parameters > 0)
        return g_string_free (text, TRUE);

      if (text->len > 1)
        g_string_append (text, ", ");
      if (fact->type.kind == GW_PLAN_ENUMERATION)
        g_string_append (text, model->symbols[state[fact->first_slot]]);
      else
        g_string_append_printf (text, "%d", state[fact->first_slot]);
    }
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

char *
gw_plan_result_explain (const GwPlanResult *result)
{
  if (result->status == GW_PLAN_GAVE_UP && result->is_too_big)
    return g_strdup (_ ("gave up: the problem has too many steps or facts to search"));
  if (result->status == GW_PLAN_GAVE_UP)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "gave up at the limit of %u state; a plan may still exist",
                     "gave up at the limit of %u states; a plan may still exist", result->n_states),
        result->n_states);
  if (result->status != GW_PLAN_NONE)
    return NULL;
  if (result->n_obstacles == 0)
    return g_strdup (
        _ ("no plan exists: each of the goal’s conditions can be met, but not all together"));

  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < result->n_obstacles; i++)
    {
      g_string_append (list, i > 0 ? ", " : "");
      g_string_append_printf (list, _ ("“%s”"), result->obstacles[i].clause->text);
    }
  return g_strdup_printf (_ ("no plan exists: nothing can bring about %s"), list->str);
}
