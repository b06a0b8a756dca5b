/* An expression with its values written in: health (22) < 30. */

#pragma once

#include <gridwit/trace.h>

G_BEGIN_DECLS

typedef enum
{
  GW_TRUTH_NONE, /* it is not a condition, or its answer is not known */
  GW_TRUTH_FALSE,
  GW_TRUTH_TRUE,
} GwTruth;

typedef enum
{
  GW_STRETCH_VALUE,   /* "(22)", or the "false" of "not (armed: false)" */
  GW_STRETCH_HOLDS,   /* the whole of a condition, or one side of an `and` or an `or` */
  GW_STRETCH_FAILS,   /* likewise */
  GW_STRETCH_SKIPPED, /* it was not needed, so its senses were not asked */
} GwStretchKind;

/* Bytes of an explanation's text. Values lie inside the others, which do not overlap. */
typedef struct
{
  GwStretchKind kind;
  guint start;
  guint end;
} GwStretch;

/* It is immutable, and refers to nothing else. */
typedef struct
{
  char *text;   /* plain, on one line */
  char *answer; /* the value of the whole: "true", "22", "bat #12"; NULL if it is not known */
  char *remark; /* why the last sense to say no did, if that is known; else NULL */
  GwTruth truth;
  GArray *stretches; /* GwStretches, by their starts */
} GwExplanation;

/* Looks at all parts of a value as it stands, and changes nothing. Objects go by their labels in
 * `world`, which may be NULL. */
GwExplanation *gw_explanation_new (const GwExpr *expr, const GwFrame *frame, const GwWorld *world);
GwExplanation *gw_explanation_new_looking (const GwExpr *expr,
                                           const GwFrame *frame,
                                           const GwWorld *world,
                                           GwValue *answer);
/* Evaluates it exactly as gw_expr_evaluate() does, and tells of that. */
GwExplanation *gw_explanation_new_evaluating (const GwExpr *expr,
                                              const GwFrame *frame,
                                              const GwWorld *world,
                                              GwValue *answer);
GwExplanation *gw_explanation_new_from_readings (const char *text,
                                                 const GwValue *answer,
                                                 const GwReading *readings,
                                                 guint n_readings,
                                                 const GwWorld *world);
/* For one that is new: says that it rests on what a recorded game was never asked. */
void gw_explanation_doubt (GwExplanation *self);
GwExplanation *gw_explanation_ref (GwExplanation *self);
/* It takes NULL. */
void gw_explanation_unref (GwExplanation *self);

/* A value as explanations give it: 22, 4.17, (3, 4.5), calm, bat #12. `world` may be NULL. */
char *gw_value_describe (const GwValue *value, const GwWorld *world);
GwTruth gw_value_get_truth (const GwValue *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwExplanation, gw_explanation_unref)

G_END_DECLS
