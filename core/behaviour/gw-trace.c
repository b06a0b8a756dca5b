/* What behaviours report, and what the core reports for those that do not. */

#include "behaviour/gw-behaviour-private.h"
#include "project/gw-context-private.h"

const gboolean *
gw_compiler_get_trace_flag (const GwCompiler *compiler)
{
  return &compiler->program->tracer->is_on;
}

void
gw_compiler_exempt_part (GwCompiler *compiler, const GwPart *part)
{
  ((GwKeptPart *) part)->is_exempt = TRUE;
}

static inline gboolean
is_heard (const GwInstance *instance, guint kinds)
{
  const GwTracer *tracer = instance->program->tracer;

  return (tracer->kinds & kinds) != 0 && gw_tracer_hears (tracer, instance->frame.agent, kinds);
}

static void
tell (GwInstance *instance, const GwPart *part, GwTraceStep *step)
{
  step->agent = instance->frame.agent;
  step->instance = instance;
  step->part = part;
  step->node = part != NULL ? part->node : NULL;
  gw_tracer_tell (instance->program->tracer, step);
}

void
gw_trace_enter (GwInstance *instance, const GwPart *part, GwActiveKind kind)
{
  if (is_heard (instance, GW_TRACE_ENTER))
    tell (instance, part, &(GwTraceStep){ GW_TRACE_ENTER, .activity = kind });
}

void
gw_trace_leave (GwInstance *instance, const GwPart *part)
{
  if (is_heard (instance, GW_TRACE_LEAVE))
    tell (instance, part, &(GwTraceStep){ GW_TRACE_LEAVE });
}

void
gw_trace_take (GwInstance *instance, const GwPart *part)
{
  if (is_heard (instance, GW_TRACE_TAKE))
    tell (instance, part, &(GwTraceStep){ GW_TRACE_TAKE });
}

void
gw_trace_event (GwInstance *instance, const GwEvent *event)
{
  if (is_heard (instance, GW_TRACE_EVENT))
    tell (instance, NULL, &(GwTraceStep){ GW_TRACE_EVENT, .event = event });
}

gboolean
gw_trace_wants_detail (const GwInstance *instance)
{
  return is_heard (instance, GW_TRACE_DETAIL);
}

static GwValue
evaluate_aloud (GwInstance *instance, const GwPart *part, const GwExpr *expr)
{
  const GwFrame *frame = &instance->frame;
  GwTraceStep step = { GW_TRACE_TEST };

  if (!gw_trace_wants_detail (instance))
    step.answer = gw_expr_evaluate (expr, frame);
  else if (instance->program->tracer->n_glances > 0)
    step.explanation = gw_explanation_new_looking (expr, frame, frame->agent->world, &step.answer);
  else
    step.explanation =
        gw_explanation_new_evaluating (expr, frame, frame->agent->world, &step.answer);

  tell (instance, part, &step);
  gw_explanation_unref (step.explanation);
  return step.answer;
}

GwValue
gw_trace_evaluate (GwInstance *instance, const GwPart *part, const GwExpr *expr)
{
  if (G_UNLIKELY (is_heard (instance, GW_TRACE_TEST)))
    return evaluate_aloud (instance, part, expr);
  return gw_expr_evaluate (expr, &instance->frame);
}

void
gw_trace_answer (GwInstance *instance,
                 const GwPart *part,
                 const char *text,
                 const GwValue *answer,
                 const GwReading *readings,
                 guint n_readings)
{
  const GwTracer *tracer = instance->program->tracer;
  g_autoptr (GwExplanation) explanation = NULL;

  if (!is_heard (instance, GW_TRACE_TEST))
    return;
  if (gw_trace_wants_detail (instance) && tracer->n_glances > 0 && tracer->n_unknown > 0)
    {
      explanation =
          gw_explanation_new_from_readings (text, &(GwValue){ GW_TYPE_NONE }, NULL, 0, NULL);
      gw_explanation_doubt (explanation);
    }
  else if (gw_trace_wants_detail (instance))
    explanation = gw_explanation_new_from_readings (text, answer, readings, n_readings,
                                                    instance->frame.agent->world);
  tell (instance, part,
        &(GwTraceStep){ GW_TRACE_TEST, .answer = *answer, .explanation = explanation });
}

void
gw_trace_pass_over (GwInstance *instance,
                    const GwPart *part,
                    GwReason reason,
                    const GwPart *cause,
                    const char *detail)
{
  if (is_heard (instance, GW_TRACE_PASS))
    tell (instance, part,
          &(GwTraceStep){ GW_TRACE_PASS, .reason = reason, .cause = cause, .text = detail });
}

/* Behaviours that do not report */

typedef struct
{
  const GwPart *part;
  GwActiveKind kind;
} Active;

static void
add_active (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer list)
{
  g_array_append_vals (list, &(Active){ part, kind }, 1);
}

GArray *
gw_instance_note_active (GwInstance *instance)
{
  GArray *list;

  if (!is_heard (instance, GW_TRACE_ENTER | GW_TRACE_LEAVE | GW_TRACE_TAKE))
    return NULL;
  list = g_array_new (FALSE, FALSE, sizeof (Active));
  gw_instance_list_active (instance, add_active, list);
  return list;
}

static gboolean
lists (const GArray *list, const Active *active)
{
  for (guint i = 0; i < list->len; i++)
    if (g_array_index (list, Active, i).part == active->part)
      return TRUE;
  return FALSE;
}

void
gw_instance_report_changes (GwInstance *instance, GArray *before)
{
  g_autoptr (GArray) old = before;
  g_autoptr (GArray) now = gw_instance_note_active (instance);

  for (guint i = old->len; i-- > 0;)
    {
      const Active *active = &g_array_index (old, Active, i);

      if (active->kind != GW_ACTIVE_TAKEN && !lists (now, active))
        gw_trace_leave (instance, active->part);
    }
  for (guint i = 0; i < now->len; i++)
    {
      const Active *active = &g_array_index (now, Active, i);

      if (active->kind == GW_ACTIVE_TAKEN && !lists (old, active))
        gw_trace_take (instance, active->part);
    }
  for (guint i = 0; i < now->len; i++)
    {
      const Active *active = &g_array_index (now, Active, i);

      if (active->kind != GW_ACTIVE_TAKEN && !lists (old, active))
        gw_trace_enter (instance, active->part, active->kind);
    }
}
