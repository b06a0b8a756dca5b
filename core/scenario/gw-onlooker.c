#include "scenario/gw-onlooker.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-tracer.h"
#include "expr/gw-arguments.h"
#include "expr/gw-outline.h"
#include "expr/gw-scope.h"
#include "project/gw-keys.h"
#include "scenario/gw-scenario-format.h"
#include "scenario/gw-scenario-objects.h"

typedef struct
{
  const char *text;
  gboolean takes_number; /* as well as a condition */
} Wording;

/* An expression as compiled for those who run one program. */
typedef struct
{
  Wording wording;
  const GwProgram *program; /* the onlooker's own for an object with none; NULL for the level */
  GwScope *scope;
  GwExpr *expr;
  GArray *indices; /* of each slot on the blackboard */
  GwValue **slots;
} Question;

struct GwOnlooker
{
  GwWorld *world;
  GwProgram *program; /* it does nothing, and has the project's variables */
  GwAgent *agent;     /* runs that, and borrows the body of whoever is asked */
  GPtrArray *level_senses;
  GHashTable *questions; /* a set */
};

typedef struct
{
  const char *label;
  gboolean found;
} Search;

static void
match_label (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  Search *search = user_data;

  search->found |= kind != GW_ACTIVE_TAKEN && g_str_equal (part->label, search->label);
}

gboolean
gw_agent_is_in_state (const GwAgent *agent, const char *label)
{
  Search search = { label };

  gw_agent_list_active (agent, match_label, &search);
  return search.found;
}

static void
call_in_state (const GwFunction *function,
               const GwFrame *frame,
               const GwValue *arguments,
               GwValue *result)
{
  result->as.boolean = gw_agent_is_in_state (frame->agent, arguments[0].as.string);
}

static void
call_find (const GwFunction *function,
           const GwFrame *frame,
           const GwValue *arguments,
           GwValue *result)
{
  result->as.object = gw_world_find_object (frame->agent->world, arguments[0].as.string);
}

static void
call_count (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  const GArray *matches = gw_world_match (frame->agent->world, arguments[0].as.string);

  result->as.number = matches != NULL ? matches->len : 0;
}

static const GwFunction state_sense = {
  .name = GW_SCENARIO_STATE_SENSE,
  .result = GW_TYPE_BOOLEAN,
  .parameters = { { "state", GW_TYPE_STRING } },
  .call = call_in_state,
};

/* The level stands nowhere, so nothing is nearest to it. */
static const GwFunction level_finder = {
  .name = "find",
  .result = GW_TYPE_OBJECT,
  .parameters = { { "name", GW_TYPE_STRING } },
  .call = call_find,
};

static const GwFunction level_counter = {
  .name = "count",
  .result = GW_TYPE_NUMBER,
  .parameters = { { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS } },
  .call = call_count,
};

/* Those that need no body, once no place or object can be left out. */
static GPtrArray *
make_level_senses (const GwScope *scope)
{
  static const char *const names[] = {
    "boolean_of", "distance", "inside",   "is",      "key_down", "mean_of", "number_of",
    "object_of",  "point_of", "position", "text_of", "tile_at",  "time",
  };
  GPtrArray *senses = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GwFunction *sense = g_memdup2 (gw_scope_find_function (scope, names[i]), sizeof *sense);

      for (guint j = 0; j < GW_MAX_ARGUMENTS; j++)
        sense->parameters[j].optional &= sense->parameters[j].type == GW_TYPE_STRING;
      g_ptr_array_add (senses, sense);
    }
  g_ptr_array_add (senses, g_memdup2 (&level_counter, sizeof level_counter));
  return senses;
}

static guint
question_hash (gconstpointer data)
{
  const Question *question = data;

  return g_direct_hash (question->wording.text) * 31 + g_direct_hash (question->program);
}

static gboolean
question_equal (gconstpointer a, gconstpointer b)
{
  const Question *first = a;
  const Question *second = b;

  return first->wording.text == second->wording.text &&
         first->wording.takes_number == second->wording.takes_number &&
         first->program == second->program;
}

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_pointer (&question->expr, gw_expr_free);
  gw_scope_free (question->scope);
  g_array_unref (question->indices);
  g_free (question->slots);
  g_free (question);
}

static void
clear_nothing (GwInstance *instance)
{
}

static void
list_nothing (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
}

GwOnlooker *
gw_onlooker_new (GwWorld *world)
{
  static const GwBehaviourTable idle = { .clear = clear_nothing, .list_active = list_nothing };
  GwOnlooker *self = g_new0 (GwOnlooker, 1);
  GwScope *scope = gw_context_make_scope (world->context, NULL);

  self->world = world;
  self->program = gw_program_new (gw_document_get_root (world->level->document), &idle);
  self->program->scope = scope;
  for (guint i = 0; i < gw_scope_get_n_variables (scope); i++)
    gw_program_add_variable (self->program, gw_scope_get_variable (scope, i));
  self->agent = gw_agent_new_sharing (self->program, &world->shared, NULL);
  self->agent->world = world;
  self->level_senses = make_level_senses (scope);
  self->questions = g_hash_table_new_full (question_hash, question_equal, question_free, NULL);
  return self;
}

void
gw_onlooker_free (GwOnlooker *self)
{
  g_hash_table_unref (self->questions);
  g_ptr_array_unref (self->level_senses);
  gw_agent_free (self->agent);
  gw_program_unref (self->program);
  g_free (self);
}

static void
add_senses (const GwOnlooker *self, const Question *question)
{
  const GwScope *all = self->program->scope;

  if (question->program == NULL)
    {
      for (guint i = 0; i < self->level_senses->len; i++)
        gw_scope_add_function (question->scope, self->level_senses->pdata[i]);
      gw_scope_set_object_senses (question->scope, &level_finder, gw_scope_get_locator (all));
      return;
    }

  for (guint i = 0; i < gw_scope_get_n_functions (all); i++)
    gw_scope_add_function (question->scope, gw_scope_get_function (all, i));
  gw_scope_add_function (question->scope, &state_sense);
  gw_scope_set_object_senses (question->scope, gw_scope_get_finder (all),
                              gw_scope_get_locator (all));
}

/* Only an agent has variables that are not shared. */
static void
add_variables (const GwOnlooker *self, Question *question)
{
  const GwProgram *program = question->program != NULL ? question->program : self->program;

  for (guint i = 0; i < program->variables->len; i++)
    {
      const GwVariable *variable = program->variables->pdata[i];

      if ((variable->shared || program != self->program) &&
          gw_scope_add_variable (question->scope, variable, NULL))
        g_array_append_val (question->indices, i);
    }
  question->slots = g_new (GwValue *, question->indices->len);
}

static GwExpr *
compile_wording (const GwScope *scope, Wording wording, GError **error)
{
  GwExpr *expr = gw_expr_compile (scope, wording.text, GW_SYNTAX_VALUE,
                                  &(GwVariable){ .initial.type = GW_TYPE_BOOLEAN },
                                  wording.takes_number ? NULL : error);

  if (expr != NULL || !wording.takes_number)
    return expr;
  return gw_expr_compile (scope, wording.text, GW_SYNTAX_VALUE,
                          &(GwVariable){ .initial.type = GW_TYPE_NUMBER }, error);
}

static Question *
ensure_question (GwOnlooker *self, Wording wording, const GwProgram *program, GError **error)
{
  Question *question = g_hash_table_lookup (self->questions, &(Question){ wording, program });

  if (question != NULL)
    return question;

  question = g_new0 (Question, 1);
  *question = (Question){ wording, program, gw_scope_new (self->world->context) };
  question->indices = g_array_new (FALSE, FALSE, sizeof (guint));
  add_senses (self, question);
  add_variables (self, question);
  question->expr = compile_wording (question->scope, wording, error);
  if (question->expr == NULL)
    g_clear_pointer (&question, question_free);
  else
    g_hash_table_add (self->questions, question);
  return question;
}

static gboolean
check_readable (const GwWorld *world, const char *name, GError **error)
{
  g_autoptr (GPtrArray) blueprints = gw_cast_list_blueprints (&(GwCast){ world });
  g_autoptr (GPtrArray) programs = gw_cast_list_programs (&(GwCast){ world });
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;

  for (guint i = 0; i < blueprints->len; i++)
    if (gw_object_find_property (((const GwBlueprint *) blueprints->pdata[i])->body.object, name))
      return TRUE;
  for (guint i = 0; i < programs->len; i++)
    {
      const GwProgram *program = programs->pdata[i];

      if (gw_program_find_variable (program, name) >= 0)
        return TRUE;
      for (guint j = 0; j < program->variables->len; j++)
        gw_spelling_offer (&spelling, ((const GwVariable *) program->variables->pdata[j])->name);
    }

  message = gw_spelling_explain (&spelling, _ ("no object has a variable or property “%s”"), name);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return FALSE;
}

/* A behaviour may ask about what is not there. A test that does so would pass for no reason. */
static gboolean
check_quoted (const GwOutline *outline,
              guint index,
              const Question *question,
              const GwCast *cast,
              GError **error)
{
  const GwParameter *parameter = gw_outline_find_parameter (outline, index, question->scope);
  g_autofree char *text = gw_outline_spell (outline, index);
  g_autofree char *callee = NULL;

  if (parameter == NULL || parameter->type != GW_TYPE_STRING ||
      !gw_outline_starts_value (outline, index))
    return TRUE;
  if (parameter == state_sense.parameters)
    return gw_cast_check_state (cast, text, error);
  if (parameter->takes == GW_TAKES_CLASS)
    return gw_scenario_check_class (cast->world, text, error);
  if (parameter->takes == GW_TAKES_KEY)
    return gw_context_check_key (cast->world->context, text, error);

  callee = gw_outline_spell (outline, outline->words[index].callee);
  return !g_str_has_suffix (callee, "_of") ||
         gw_type_from_name (g_strdelimit (callee, "_", '\0')) == GW_TYPE_NONE ||
         check_readable (cast->world, text, error);
}

static gboolean
check_names (const Question *question, const GwCast *cast, GError **error)
{
  g_autoptr (GwOutline) outline = gw_outline_new (question->wording.text, -1);

  for (const char *const *name = gw_expr_get_object_names (question->expr); *name != NULL; name++)
    if (!gw_scenario_check_class (cast->world, *name, error))
      return FALSE;
  for (guint i = 0; i < outline->n_words; i++)
    if (outline->words[i].token.kind == GW_TOKEN_TEXT &&
        !check_quoted (outline, i, question, cast, error))
      return FALSE;
  return TRUE;
}

static gboolean
suits_somebody (GwOnlooker *self, Wording wording, const GwCast *everybody)
{
  g_autoptr (GPtrArray) programs = gw_cast_list_programs (everybody);

  g_ptr_array_add (programs, self->program);
  for (guint i = 0; i < programs->len; i++)
    if (ensure_question (self, wording, programs->pdata[i], NULL) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
check_for_level (GwOnlooker *self, Wording wording, const GwCast *everybody, GError **error)
{
  const Question *question = ensure_question (self, wording, NULL, error);

  if (question != NULL)
    return check_names (question, everybody, error);
  if (suits_somebody (self, wording, everybody))
    {
      g_clear_error (error);
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("this cannot be asked of the whole level; say whom it is about"));
    }
  return FALSE;
}

static gboolean
check_wording (GwOnlooker *self, Wording wording, const GwCast *cast, GError **error)
{
  g_autoptr (GHashTable) seen = NULL;
  g_autoptr (GPtrArray) blueprints = NULL;

  if (cast->object == 0 && cast->name == NULL)
    return check_for_level (self, wording, cast, error);

  seen = g_hash_table_new (NULL, NULL);
  blueprints = gw_cast_list_blueprints (cast);
  /* What "+3" will be made from is not yet known. */
  if (cast->name == NULL && blueprints->len != 1)
    return TRUE;
  for (guint i = 0; i < blueprints->len; i++)
    {
      GwProgram *program = ((const GwBlueprint *) blueprints->pdata[i])->program;
      const Question *question;

      if (!g_hash_table_add (seen, program))
        continue;
      question = ensure_question (self, wording, program != NULL ? program : self->program, error);
      if (question == NULL || !check_names (question, cast, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
gw_onlooker_check (GwOnlooker *self, const char *text, const GwCast *cast, GError **error)
{
  return check_wording (self, (Wording){ text, FALSE }, cast, error);
}

gboolean
gw_onlooker_check_number (GwOnlooker *self, const char *text, const GwCast *cast, GError **error)
{
  return check_wording (self, (Wording){ text, TRUE }, cast, error);
}

static GwAgent *
stand_in_for (GwOnlooker *self, GwBody *body)
{
  self->agent->body = body;
  self->agent->object = body != NULL ? body->id : 0;
  self->agent->time = (double) self->world->ticks / self->world->tick_rate;
  return self->agent;
}

static gboolean
ask (GwOnlooker *self,
     Wording wording,
     GwObjectId object,
     GwValue *answer,
     GwExplanation **explanation,
     GError **error)
{
  GwBody *body = gw_world_get_body (self->world, object);
  GwAgent *agent = body != NULL && body->agent != NULL ? body->agent : stand_in_for (self, body);
  Question *question = ensure_question (self, wording, body != NULL ? agent->program : NULL, error);
  GwFrame frame = { question != NULL ? question->slots : NULL, agent, agent->instance };
  gboolean has_broken;
  GwGlance glance;

  if (question == NULL)
    return FALSE;
  for (guint i = 0; i < question->indices->len; i++)
    question->slots[i] = gw_agent_get_slot (agent, g_array_index (question->indices, guint, i));

  glance = gw_agent_begin_glance (agent);
  *answer = gw_expr_evaluate (question->expr, &frame);
  has_broken = agent->fault != NULL && !glance.had_fault;
  if (has_broken)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, agent->fault);
  gw_agent_end_glance (agent, &glance);

  if (explanation != NULL && !has_broken)
    *explanation = gw_explanation_new (question->expr, &frame, self->world);
  return !has_broken;
}

gboolean
gw_onlooker_ask (GwOnlooker *self,
                 const char *text,
                 GwObjectId object,
                 gboolean *holds,
                 GwExplanation **explanation,
                 GError **error)
{
  GwValue answer = gw_value_boolean (FALSE);
  gboolean is_answered = ask (self, (Wording){ text, FALSE }, object, &answer, explanation, error);

  *holds = answer.as.boolean;
  return is_answered;
}

gboolean
gw_onlooker_ask_number (
    GwOnlooker *self, const char *text, GwObjectId object, double *number, GError **error)
{
  GwValue answer;

  if (!ask (self, (Wording){ text, TRUE }, object, &answer, NULL, error))
    return FALSE;
  *number = answer.type == GW_TYPE_BOOLEAN ? answer.as.boolean : answer.as.number;
  return TRUE;
}
