/* How a behaviour tells tools what it decides, and why. Logs, breakpoints, stepping, coverage and
 * "why" in the editor all come of these calls. None of them changes what an agent does.
 *
 * A plugin that reports offers the table below. For one that does not, the core compares what
 * `list_active` gives before and after each call, and reports the difference. */

#pragma once

#include <gridwit/behaviour.h>
#include <gridwit/language.h>

G_BEGIN_DECLS

/* The calls do nothing while no tool listens. Where even a call is too much, test this flag first.
 * It lasts as long as the program. */
const gboolean *gw_compiler_get_trace_flag (const GwCompiler *compiler);
/* Says that no test need reach the part, such as an ending that the file may not even have. */
void gw_compiler_exempt_part (GwCompiler *compiler, const GwPart *part);

/* A part has become active, before its effects run; or is no longer, after they have. Report
 * changes only, not a decision that is merely made again. */
void gw_trace_enter (GwInstance *instance, const GwPart *part, GwActiveKind kind);
void gw_trace_leave (GwInstance *instance, const GwPart *part);
/* An edge is followed, before its effects run. */
void gw_trace_take (GwInstance *instance, const GwPart *part);
/* An event of the behaviour's own making is handled. The core reports those that it delivers. */
void gw_trace_event (GwInstance *instance, const GwEvent *event);
/* gw_expr_evaluate() of a part's condition or question, which is reported with its values. */
GwValue gw_trace_evaluate (GwInstance *instance, const GwPart *part, const GwExpr *expr);

/* Whether a tool is looking closely at this agent. Only then are readings and reasons of use. */
gboolean gw_trace_wants_detail (const GwInstance *instance);

/* What some bytes of a text stood for. */
typedef struct
{
  guint start;
  guint end;
  GwValue value;
  const char *spelling; /* shown in place of the value; or NULL */
} GwReading;

/* For a condition or a score that is no GwExpr. `answer` is of GW_TYPE_NONE if it is not known. */
void gw_trace_answer (GwInstance *instance,
                      const GwPart *part,
                      const char *text,
                      const GwValue *answer,
                      const GwReading *readings,
                      guint n_readings);

typedef enum
{
  GW_REASON_OTHER,        /* `detail` says why, in a translated sentence */
  GW_REASON_INACTIVE,     /* `cause`, which it needs, is not active */
  GW_REASON_NO_EVENT,     /* it waits in `cause` for the event `detail` */
  GW_REASON_OUTRANKED,    /* `cause` was chosen in its place */
  GW_REASON_OTHER_ANSWER, /* the question `cause` led another way */
} GwReason;

/* Why a part is not chosen, where a false condition of its own does not say it. */
void gw_trace_pass_over (GwInstance *instance,
                         const GwPart *part,
                         GwReason reason,
                         const GwPart *cause,
                         const char *detail);

#define GW_TRACE_TABLE "trace"
#define GW_TRACE_REVISION 1

typedef struct
{
  /* Optional: tells how a part stands between ticks, with gw_trace_evaluate() or gw_trace_answer()
   * for its condition, and gw_trace_pass_over(). It changes nothing. The instance may have ended,
   * or not have started. Without it the core evaluates the condition in the part's description. */
  void (*explain) (GwInstance *instance, const GwPart *part);
} GwTraceTable;

#define GW_OUTCOMES_TABLE "outcomes"
#define GW_OUTCOMES_REVISION 1

/* `status` is GW_STATUS_SUCCESS or GW_STATUS_FAILURE. */
typedef void (*GwOutcomeFunc) (const GwPart *part, GwStatus status, gpointer user_data);

/* For a behaviour whose parts succeed and fail. The diagram marks them. */
typedef struct
{
  /* Tells how the parts that are not active last ended, and changes nothing. Save the outcomes with
   * the instance, so that they are right after a rewind. */
  void (*list) (GwInstance *instance, GwOutcomeFunc func, gpointer user_data);
} GwOutcomesTable;

#define GW_LANGUAGE_TRACE_TABLE "language-trace"
#define GW_LANGUAGE_TRACE_REVISION 1

/* What a plugin with a language may offer besides. Both report with gw_trace_answer(). */
typedef struct
{
  const GwLanguageTable *language;
  /* Exactly as the language's `test`. */
  gboolean (*test) (GwSession *session, const GwPart *part, const char *expression, GError **error);
  /* What can be told of the expression without changing anything. */
  void (*explain) (GwSession *session, const GwPart *part, const char *expression);
} GwLanguageTraceTable;

/* NULL if the language's plugin offers none. */
const GwLanguageTraceTable *gw_context_find_language_trace (const GwContext *context,
                                                            const GwLanguageTable *language);

G_END_DECLS
