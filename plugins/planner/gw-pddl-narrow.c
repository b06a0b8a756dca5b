/* There is a fact for each tuple of a predicate's types, so four untyped arguments over forty
 * objects make millions. Such a predicate gets sets of only the objects that can stand in it. */

#include "gw-pddl-task.h"

/* Below this a predicate keeps its types, which are easier to read and to add to. */
#define MANY_TUPLES 20000
#define MAX_ROUNDS 50

typedef struct
{
  GwPddlTask *task;
  GHashTable *sets; /* by the address of a predicate's type: the objects that can stand there */
  gboolean has_grown;
} Survey;

static GHashTable *
get_set (Survey *survey, const GwPddlPredicate *predicate, guint index)
{
  gpointer key = &predicate->types->pdata[index];

  if (!g_hash_table_contains (survey->sets, key))
    g_hash_table_insert (survey->sets, key, g_hash_table_new (NULL, NULL));
  return g_hash_table_lookup (survey->sets, key);
}

static gboolean
can_bind (Survey *survey,
          const GwPddlAction *action,
          const GwPddlTerm *parameter,
          const GwPddlTerm *object)
{
  for (guint i = 0; i < action->precondition->len; i++)
    {
      const GwPddlLiteral *literal = action->precondition->pdata[i];

      for (guint j = 0; j < literal->terms->len; j++)
        if (literal->terms->pdata[j] == parameter && literal->predicate != NULL &&
            !literal->negated &&
            !g_hash_table_contains (get_set (survey, literal->predicate, j), object))
          return FALSE;
    }
  return gw_pddl_task_term_fits (survey->task, object, parameter->types->pdata[0]);
}

/* Notes the objects that the literals name, and those that `action`, unless it is NULL, can give
 * their parameters. */
static void
note_literals (Survey *survey, const GPtrArray *literals, const GwPddlAction *action)
{
  const GPtrArray *objects = survey->task->objects;

  for (guint i = 0; i < literals->len; i++)
    {
      const GwPddlLiteral *literal = literals->pdata[i];

      for (guint j = 0; literal->predicate != NULL && j < literal->terms->len; j++)
        {
          GHashTable *set = get_set (survey, literal->predicate, j);
          GwPddlTerm *term = literal->terms->pdata[j];

          if (*term->name != '?')
            survey->has_grown |= g_hash_table_add (set, term);
          else if (action != NULL)
            for (guint k = 0; k < objects->len; k++)
              if (!g_hash_table_contains (set, objects->pdata[k]) &&
                  can_bind (survey, action, term, objects->pdata[k]))
                survey->has_grown |= g_hash_table_add (set, objects->pdata[k]);
        }
    }
}

/* FALSE if the sets are still growing after all the rounds. */
static gboolean
run_survey (Survey *survey)
{
  const GPtrArray *actions = survey->task->actions;

  note_literals (survey, survey->task->init, NULL);
  note_literals (survey, survey->task->goal, NULL);
  for (guint round = 0; round < MAX_ROUNDS; round++)
    {
      survey->has_grown = FALSE;
      for (guint i = 0; i < actions->len; i++)
        {
          const GwPddlAction *action = actions->pdata[i];

          note_literals (survey, action->precondition, NULL);
          note_literals (survey, action->effect, action);
        }
      if (!survey->has_grown)
        return TRUE;
    }
  return FALSE;
}

static void
narrow_argument (Survey *survey, GwPddlPredicate *predicate, guint index)
{
  const GPtrArray *objects = survey->task->objects;
  GHashTable *set = get_set (survey, predicate, index);
  g_autofree char *name = g_strdup_printf ("%s %u", predicate->name, index + 1);
  GwPddlType *type = gw_pddl_task_ensure_type (survey->task, name);

  type->is_made_up = TRUE;
  for (guint i = 0; i < objects->len; i++)
    if (g_hash_table_contains (set, objects->pdata[i]))
      g_ptr_array_add (type->objects, objects->pdata[i]);
  predicate->types->pdata[index] = type;
}

/* `counts` remembers the answers. */
static guint
count_objects (GwPddlTask *task, GwPddlType *type, GHashTable *counts)
{
  guint count = 0;

  if (g_hash_table_contains (counts, type))
    return GPOINTER_TO_UINT (g_hash_table_lookup (counts, type));

  for (guint i = 0; i < task->objects->len; i++)
    count += gw_pddl_task_term_fits (task, task->objects->pdata[i], type);
  g_hash_table_insert (counts, type, GUINT_TO_POINTER (count));
  return count;
}

void
gw_pddl_task_narrow (GwPddlTask *task)
{
  g_autoptr (GHashTable) sets =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) wide = g_ptr_array_new ();
  Survey survey = { task, sets };

  for (guint i = 0; i < task->predicates->len; i++)
    {
      GwPddlPredicate *predicate = task->predicates->pdata[i];
      double n_tuples = 1;

      for (guint j = 0; j < predicate->types->len; j++)
        n_tuples *= count_objects (task, predicate->types->pdata[j], counts);
      if (n_tuples > MANY_TUPLES && predicate->types->len > 1)
        g_ptr_array_add (wide, predicate);
    }
  if (wide->len == 0 || !run_survey (&survey))
    return;

  for (guint i = 0; i < wide->len; i++)
    {
      GwPddlPredicate *predicate = wide->pdata[i];

      for (guint j = 0; j < predicate->types->len; j++)
        if (g_hash_table_size (get_set (&survey, predicate, j)) <
            count_objects (task, predicate->types->pdata[j], counts))
          narrow_argument (&survey, predicate, j);
    }
}
