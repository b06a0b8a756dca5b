#include "gw-noting.h"

#include "behaviour/gw-tracer.h"
#include "gw-term.h"

typedef struct
{
  const GwFrame *frame;
  gboolean is_thorough;
  GArray *notes;
} Walk;

static GwValue visit (const Walk *walk, const GwTerm *term, gboolean is_clause);

static void
note (const Walk *walk, GwNotedKind kind, const GwTerm *term, GwValue value)
{
  GwNoted noted = { kind, term->start, term->end, value, term->function };

  g_array_append_val (walk->notes, noted);
}

/* Such as home.x, which says more than the whole point would. */
static gboolean
is_plain_reading (const GwTerm *term)
{
  return term->kind == GW_TERM_VARIABLE || ((term->kind == GW_TERM_X || term->kind == GW_TERM_Y) &&
                                            term->first->kind == GW_TERM_VARIABLE);
}

static void
note_variables (const Walk *walk, const GwTerm *term)
{
  if (is_plain_reading (term))
    note (walk, GW_NOTED_VALUE, term, gw_term_evaluate (term, walk->frame));
  else
    for (const GwTerm *operand = term->first; operand != NULL; operand = operand->next)
      note_variables (walk, operand);
}

static void
skip (const Walk *walk, const GwTerm *term, gboolean is_clause)
{
  if (walk->is_thorough)
    {
      visit (walk, term, is_clause);
      return;
    }

  note_variables (walk, term);
  if (is_clause)
    note (walk, GW_NOTED_SKIPPED, term, (GwValue){ GW_TYPE_NONE });
}

static GwValue
visit_chain (const Walk *walk, const GwTerm *term, gboolean is_clause)
{
  bool decisive = term->kind == GW_TERM_ANY;
  bool is_decided = false;

  for (const GwTerm *operand = term->first; operand != NULL; operand = operand->next)
    if (is_decided)
      skip (walk, operand, is_clause);
    else
      is_decided = visit (walk, operand, is_clause).as.boolean == decisive;
  return gw_value_boolean (is_decided == decisive);
}

static GwValue
visit_choice (const Walk *walk, const GwTerm *term)
{
  const GwTerm *yes = term->first->next;
  gboolean holds = visit (walk, term->first, FALSE).as.boolean;

  skip (walk, holds ? yes->next : yes, FALSE);
  return visit (walk, holds ? yes : yes->next, FALSE);
}

/* Evaluates a copy of the term whose operands are their values. */
static GwValue
visit_operation (const Walk *walk, const GwTerm *term)
{
  guint count = 0;

  for (const GwTerm *operand = term->first; operand != NULL; operand = operand->next)
    count++;

  g_autofree GwTerm *values = g_new (GwTerm, count);
  GwTerm copy = *term;
  GwTerm **link = &copy.first;
  const GwTerm *operand = term->first;

  for (guint i = 0; i < count; i++, operand = operand->next)
    {
      values[i] = (GwTerm){ .kind = GW_TERM_LITERAL,
                            .sign = operand->sign,
                            .type = operand->type,
                            .value = visit (walk, operand, FALSE) };
      *link = &values[i];
      link = &values[i].next;
    }

  if ((term->kind == GW_TERM_ORDER || term->kind == GW_TERM_EQUALITY) && count == 2 &&
      values[0].type == GW_TYPE_NUMBER)
    note (walk, GW_NOTED_COMPARISON, term,
          gw_value_point ((GwPoint){ values[0].value.as.number, values[1].value.as.number }));

  guint n_told = gw_agent_count_told (walk->frame->agent);
  GwValue value = gw_term_evaluate (&copy, walk->frame);

  /* A game has its own reasons. */
  if (term->kind == GW_TERM_CALL && count > 0 && value.type == GW_TYPE_BOOLEAN &&
      !value.as.boolean && gw_agent_count_told (walk->frame->agent) == n_told)
    note (walk, GW_NOTED_DENIAL, term, values[0].value);
  return value;
}

static GwValue
visit (const Walk *walk, const GwTerm *term, gboolean is_clause)
{
  guint n_unknown = gw_agent_count_unknown (walk->frame->agent);
  gboolean is_known;
  GwValue value;

  if (term->kind == GW_TERM_ALL || term->kind == GW_TERM_ANY)
    return visit_chain (walk, term, is_clause);

  if (term->kind == GW_TERM_CHOOSE)
    value = visit_choice (walk, term);
  else if (is_plain_reading (term))
    value = gw_term_evaluate (term, walk->frame);
  else
    value = visit_operation (walk, term);

  is_known = gw_agent_count_unknown (walk->frame->agent) == n_unknown;
  if (is_plain_reading (term) || (term->kind == GW_TERM_CALL && term->varies && !term->implied))
    note (walk, is_known ? GW_NOTED_VALUE : GW_NOTED_UNKNOWN, term, value);
  if (is_clause && term->type == GW_TYPE_BOOLEAN)
    note (walk, is_known ? GW_NOTED_CLAUSE : GW_NOTED_SKIPPED, term, value);
  return value;
}

GwValue
gw_expr_evaluate_noting (const GwExpr *expr,
                         const GwFrame *frame,
                         gboolean is_thorough,
                         GArray *notes)
{
  g_return_val_if_fail (expr->top->kind != GW_TERM_EFFECTS, gw_value_zero (GW_TYPE_NONE));

  return visit (&(Walk){ frame, is_thorough, notes }, expr->top, TRUE);
}
