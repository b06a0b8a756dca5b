#include "play/gw-examples.h"

#include <math.h>
#include <string.h>

#include "behaviour/gw-task-private.h"
#include "play/gw-driver.h"
#include "world/edits/gw-edit.h"
#include "world/gw-world-private.h"

#define DOING_NOTHING "wait()"

typedef struct
{
  GStrv cells;
  guint64 tick;
  guint action; /* an index into the counts */
} Row;

struct GwExamples
{
  GwDrill *drill;
  GStrv headings;
  GArray *rows;
  GArray *counts;

  GwRecording *recording;
  guint first_row;    /* of that recording */
  GwProgram *program; /* for which the next two are compiled */
  GwScope *scope;
  GPtrArray *senses; /* NULL for one that an edit has broken */
  GArray *values;    /* theirs, before the tick in hand; empty if the agent was not there */
  char *action;
  gboolean was_idle;
};

char *
gw_examples_spell_call (const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));

  return g_strconcat (bare, strchr (bare, '(') == NULL ? "()" : "", NULL);
}

static guint
find_count (GwExamples *self, const char *action)
{
  for (guint i = 0; i < self->counts->len; i++)
    if (g_str_equal (g_array_index (self->counts, GwActionCount, i).action, action))
      return i;
  g_array_append_vals (self->counts, &(GwActionCount){ g_strdup (action) }, 1);
  return self->counts->len - 1;
}

/* ---- Senses ---- */

static void
free_sense (gpointer expr)
{
  if (expr != NULL)
    gw_expr_free (expr);
}

static void
forget_program (GwExamples *self)
{
  g_ptr_array_set_size (self->senses, 0);
  g_clear_pointer (&self->scope, gw_scope_free);
  g_clear_pointer (&self->program, gw_program_unref);
}

static void
compile_senses (GwExamples *self, GwProgram *program)
{
  const GPtrArray *texts = self->drill->senses;

  forget_program (self);
  self->program = gw_program_ref (program);
  self->scope = gw_drill_make_scope (program);
  for (guint i = 0; i < texts->len; i++)
    g_ptr_array_add (self->senses,
                     gw_expr_compile (self->scope, texts->pdata[i], GW_SYNTAX_VALUE, NULL, NULL));
}

static void
read_senses (GwExamples *self, GwAgent *agent)
{
  guint n_slots = gw_scope_get_n_variables (self->scope);
  g_autofree GwValue **slots = g_new (GwValue *, n_slots);
  GwFrame frame = { slots, agent, agent->instance };
  GwGlance glance = gw_agent_begin_glance (agent);

  for (guint i = 0; i < n_slots; i++)
    slots[i] =
        (GwValue *) gw_agent_get_variable (agent, gw_scope_get_variable (self->scope, i)->name);
  for (guint i = 0; i < self->senses->len; i++)
    {
      const GwExpr *sense = self->senses->pdata[i];
      GwValue value = sense != NULL ? gw_expr_evaluate (sense, &frame) : (GwValue){ GW_TYPE_NONE };

      g_array_append_val (self->values, value);
    }
  gw_agent_end_glance (agent, &glance);
}

static char *
spell_value (const GwValue *value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double number = value->as.number;

  if (value->type == GW_TYPE_BOOLEAN)
    return g_strdup (value->as.boolean ? "true" : "false");
  if (value->type == GW_TYPE_STRING)
    return g_strdup (value->as.string);
  if (value->type != GW_TYPE_NUMBER || isnan (number))
    return g_strdup ("");

  /* Three decimals, or three digits of what is small. Adding 0 makes -0 plain. */
  if (isinf (number))
    number = copysign (GW_EXAMPLES_FAR, number);
  else if (fabs (number) >= 0.1 && fabs (number) < 1e12)
    number = round (number * 1000) / 1000;
  return g_strdup (g_ascii_formatd (digits, sizeof digits, fabs (number) < 0.1 ? "%.3g" : "%.15g",
                                    number + 0.0));
}

/* ---- Actions ---- */

/* An action that takes a point has been given only the place of an object. */
static GwObjectId
find_object (const GwAgent *agent, const GwValue *value)
{
  if (value->type != GW_TYPE_POINT)
    return value->type == GW_TYPE_OBJECT ? value->as.object : 0;

  GW_FOR_EACH_BODY (body, agent->world)
    if (body != agent->body && (gw_point_equal (body->position, value->as.point) ||
                                gw_point_equal (body->previous, value->as.point)))
      return body->id;
  return 0;
}

static char *
spell_argument (const GwAgent *agent, const GwValue *value)
{
  const GwBody *body = gw_world_get_body (agent->world, find_object (agent, value));

  if (body != NULL && gw_expr_is_name (body->object->name))
    return g_strdup (body->object->name);
  if (body != NULL && gw_expr_is_name (body->object->class_name))
    return g_strdup (body->object->class_name);
  return gw_expr_quote (value->type == GW_TYPE_OBJECT ? &(GwValue){ GW_TYPE_OBJECT } : value);
}

/* An action that was chosen while running has no text but its name. */
static char *
spell_task (const GwTask *task)
{
  const GwActivity *activity = &task->activity;
  GString *call;

  if (!g_str_equal (task->identity, activity->function->name))
    return gw_examples_spell_call (task->identity);

  call = g_string_new (task->identity);
  g_string_append_c (call, '(');
  for (guint i = 0; i < GW_MAX_ARGUMENTS && activity->arguments[i].type != GW_TYPE_NONE; i++)
    {
      g_autofree char *argument = spell_argument (activity->agent, &activity->arguments[i]);

      g_string_append_printf (call, "%s%s", i > 0 ? ", " : "", argument);
    }
  return g_string_free (g_string_append_c (call, ')'), FALSE);
}

static void
find_first_action (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer data)
{
  const GwTask **first = data;

  if (*first == NULL && task != NULL && task->instance == NULL)
    *first = task;
}

static char *
read_action (GwExamples *self, const GwAgent *agent)
{
  const GwTask *task = NULL;
  gboolean was_idle = self->was_idle;

  if (gw_agent_is_driven (agent))
    return gw_driver_get_action (agent) != NULL
               ? gw_examples_spell_call (gw_driver_get_action (agent))
               : NULL;

  gw_agent_list_active (agent, find_first_action, &task);
  self->was_idle = task == NULL;
  if (task != NULL)
    return spell_task (task);
  /* One tick with no action is only the gap between two. */
  return was_idle ? g_strdup (DOING_NOTHING) : NULL;
}

/* ---- As the run goes on ---- */

static GwAgent *
find_agent (const GwExamples *self, const GwWorld *world)
{
  GwAgent *agent = gw_world_get_agent (world, gw_drill_find_agent (self->drill, world));

  return agent != NULL && gw_agent_get_status (agent) == GW_STATUS_RUNNING ? agent : NULL;
}

static void
before_start (GwContext *context, gpointer data)
{
  const GwExamples *self = data;

  if (self->drill->keys->len > 0)
    gw_context_drive (context, self->drill);
}

static void
before_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwExamples *self = data;
  GwAgent *agent = replayed ? NULL : find_agent (self, world);

  g_array_set_size (self->values, 0);
  if (agent == NULL)
    return;
  if (agent->program != self->program)
    compile_senses (self, agent->program);
  read_senses (self, agent);
}

static gboolean
is_row_due (const GwExamples *self, const GwWorld *world)
{
  const Row *last;

  if (self->rows->len == self->first_row)
    return TRUE;
  last = &g_array_index (self->rows, Row, self->rows->len - 1);
  return !g_str_equal (last->cells[self->values->len], self->action) ||
         (double) (gw_world_get_ticks (world) - last->tick) + 0.5 >=
             self->drill->interval * gw_world_get_tick_rate (world);
}

static void
add_row (GwExamples *self, guint64 tick)
{
  Row row = { g_new0 (char *, self->values->len + 2), tick, find_count (self, self->action) };

  for (guint i = 0; i < self->values->len; i++)
    row.cells[i] = spell_value (&g_array_index (self->values, GwValue, i));
  row.cells[self->values->len] = g_strdup (self->action);
  g_array_append_val (self->rows, row);
  g_array_index (self->counts, GwActionCount, row.action).n_rows++;
}

static void
after_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwExamples *self = data;
  const GwAgent *agent = self->values->len > 0 ? find_agent (self, world) : NULL;

  g_free (self->action);
  self->action = agent != NULL ? read_action (self, agent) : NULL;
  if (self->action != NULL && self->rows->len < GW_EXAMPLES_MAX_ROWS && is_row_due (self, world))
    add_row (self, gw_world_get_ticks (world));
}

static void
before_edit (GwWorld *world, gboolean replayed, gpointer data)
{
  forget_program (data);
}

static void
on_branched (guint64 tick, gpointer data)
{
  GwExamples *self = data;

  while (self->rows->len > self->first_row)
    {
      const Row *last = &g_array_index (self->rows, Row, self->rows->len - 1);

      if (last->tick <= tick)
        break;
      g_array_index (self->counts, GwActionCount, last->action).n_rows--;
      g_array_set_size (self->rows, self->rows->len - 1);
    }
  self->was_idle = FALSE;
}

static const GwObserver observer = {
  .before_start = before_start,
  .before_tick = before_tick,
  .after_tick = after_tick,
  .before_edit = before_edit,
  .branched = on_branched,
};

void
gw_examples_follow (GwExamples *self, GwRecording *recording)
{
  if (self->recording != NULL)
    gw_recording_remove_observer (self->recording, &observer, self);
  forget_program (self);
  g_clear_pointer (&self->action, g_free);
  self->was_idle = FALSE;
  self->first_row = self->rows->len;
  self->recording = recording;
  if (recording != NULL)
    gw_recording_add_observer (recording, &observer, self);
}

/* ---- The whole ---- */

static void
clear_row (gpointer row)
{
  g_strfreev (((Row *) row)->cells);
}

static void
clear_count (gpointer count)
{
  g_free (((GwActionCount *) count)->action);
}

static void
expect_action (GwExamples *self, const char *text)
{
  g_autofree char *call = gw_examples_spell_call (text);

  find_count (self, call);
}

GwExamples *
gw_examples_new (GwDrill *drill)
{
  GwExamples *self = g_new0 (GwExamples, 1);

  self->drill = gw_drill_ref (drill);
  self->headings = g_new0 (char *, drill->senses->len + 2);
  for (guint i = 0; i < drill->senses->len; i++)
    self->headings[i] = g_strdup (drill->senses->pdata[i]);
  self->headings[drill->senses->len] = g_strdup (GW_EXAMPLES_HEADING);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, clear_row);
  self->counts = g_array_new (FALSE, FALSE, sizeof (GwActionCount));
  g_array_set_clear_func (self->counts, clear_count);
  for (guint i = 0; i < drill->actions->len; i++)
    expect_action (self, drill->actions->pdata[i]);
  if (drill->resting != NULL)
    expect_action (self, drill->resting);

  self->senses = g_ptr_array_new_with_free_func (free_sense);
  self->values = g_array_new (FALSE, FALSE, sizeof (GwValue));
  return self;
}

void
gw_examples_free (GwExamples *self)
{
  gw_examples_follow (self, NULL);
  g_array_unref (self->values);
  g_ptr_array_unref (self->senses);
  g_array_unref (self->counts);
  g_array_unref (self->rows);
  g_strfreev (self->headings);
  gw_drill_unref (self->drill);
  g_free (self);
}

const GwDrill *
gw_examples_get_drill (const GwExamples *self)
{
  return self->drill;
}

const char *const *
gw_examples_get_headings (const GwExamples *self)
{
  return (const char *const *) self->headings;
}

guint
gw_examples_get_n_rows (const GwExamples *self)
{
  return self->rows->len;
}

const char *const *
gw_examples_get_row (const GwExamples *self, guint row)
{
  g_return_val_if_fail (row < self->rows->len, NULL);

  return (const char *const *) g_array_index (self->rows, Row, row).cells;
}

const GArray *
gw_examples_get_counts (const GwExamples *self)
{
  return self->counts;
}

const char *
gw_examples_get_action (const GwExamples *self)
{
  return self->action;
}
