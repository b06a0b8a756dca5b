/* A task's lifetime, and its hierarchy of types. */

#include "gw-pddl-task.h"

static void
type_free (gpointer data)
{
  GwPddlType *type = data;

  g_ptr_array_unref (type->subtypes);
  g_ptr_array_unref (type->supertypes);
  g_ptr_array_unref (type->objects);
  g_free (type->name);
  g_free (type);
}

void
gw_pddl_term_free (gpointer term)
{
  g_ptr_array_unref (((GwPddlTerm *) term)->types);
  g_free (term);
}

static void
predicate_free (gpointer predicate)
{
  g_ptr_array_unref (((GwPddlPredicate *) predicate)->types);
  g_free (predicate);
}

void
gw_pddl_literal_free (gpointer literal)
{
  g_ptr_array_unref (((GwPddlLiteral *) literal)->terms);
  g_free (literal);
}

static void
action_free (gpointer data)
{
  GwPddlAction *action = data;

  g_ptr_array_unref (action->parameters);
  g_ptr_array_unref (action->precondition);
  g_ptr_array_unref (action->effect);
  g_free (action);
}

GwPddlTask *
gw_pddl_task_new (void)
{
  GwPddlTask *task = g_new0 (GwPddlTask, 1);

  task->types = g_ptr_array_new_with_free_func (type_free);
  task->objects = g_ptr_array_new_with_free_func (gw_pddl_term_free);
  task->predicates = g_ptr_array_new_with_free_func (predicate_free);
  task->actions = g_ptr_array_new_with_free_func (action_free);
  task->init = g_ptr_array_new_with_free_func (gw_pddl_literal_free);
  task->goal = g_ptr_array_new_with_free_func (gw_pddl_literal_free);
  task->types_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  gw_pddl_task_ensure_type (task, "object");
  return task;
}

void
gw_pddl_task_free (GwPddlTask *task)
{
  g_hash_table_unref (task->types_by_name);
  g_ptr_array_unref (task->types);
  g_ptr_array_unref (task->objects);
  g_ptr_array_unref (task->predicates);
  g_ptr_array_unref (task->actions);
  g_ptr_array_unref (task->init);
  g_ptr_array_unref (task->goal);
  g_free (task);
}

GwPddlType *
gw_pddl_task_ensure_type (GwPddlTask *task, const char *name)
{
  GwPddlType *type = g_hash_table_lookup (task->types_by_name, name);

  if (type != NULL)
    return type;

  type = g_new0 (GwPddlType, 1);
  type->name = g_strdup (name);
  type->index = task->types->len;
  type->subtypes = g_ptr_array_new ();
  type->supertypes = g_ptr_array_new ();
  type->objects = g_ptr_array_new ();
  g_ptr_array_add (task->types, type);
  g_hash_table_insert (task->types_by_name, type->name, type);
  return type;
}

void
gw_pddl_type_add_subtype (GwPddlType *type, GwPddlType *subtype)
{
  if (g_ptr_array_find (subtype->supertypes, type, NULL))
    return;
  g_ptr_array_add (type->subtypes, subtype);
  g_ptr_array_add (subtype->supertypes, type);
}

static gboolean
reaches (GwPddlType *type, const GwPddlType *ancestor, guint visit)
{
  if (type == ancestor)
    return TRUE;
  if (type->visit == visit)
    return FALSE;

  type->visit = visit;
  for (guint i = 0; i < type->supertypes->len; i++)
    if (reaches (type->supertypes->pdata[i], ancestor, visit))
      return TRUE;
  return FALSE;
}

gboolean
gw_pddl_task_is_subtype (GwPddlTask *task, GwPddlType *type, const GwPddlType *of)
{
  if (of->index == 0 || reaches (type, of, ++task->visit))
    return TRUE;

  for (guint i = 0; type->is_union && i < type->subtypes->len; i++)
    if (!reaches (type->subtypes->pdata[i], of, ++task->visit))
      return FALSE;
  return type->is_union;
}

gboolean
gw_pddl_task_term_fits (GwPddlTask *task, const GwPddlTerm *term, const GwPddlType *type)
{
  for (guint i = 0; i < term->types->len; i++)
    if (gw_pddl_task_is_subtype (task, term->types->pdata[i], type))
      return TRUE;
  return FALSE;
}

/* Keeps in `members` only declared types, none of which lies within another. */
static void
add_member (GwPddlTask *task, GPtrArray *members, GwPddlType *type)
{
  if (type->is_union)
    {
      for (guint i = 0; i < type->subtypes->len; i++)
        add_member (task, members, type->subtypes->pdata[i]);
      return;
    }

  for (guint i = members->len; i-- > 0;)
    if (gw_pddl_task_is_subtype (task, type, members->pdata[i]))
      return;
    else if (gw_pddl_task_is_subtype (task, members->pdata[i], type))
      g_ptr_array_remove_index (members, i);
  g_ptr_array_add (members, type);
}

static int
compare_types (gconstpointer a, gconstpointer b)
{
  return (int) (*(GwPddlType *const *) a)->index - (int) (*(GwPddlType *const *) b)->index;
}

GwPddlType *
gw_pddl_task_unite (GwPddlTask *task, const GPtrArray *types)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  g_autoptr (GString) name = g_string_new (NULL);
  GwPddlType *united;

  for (guint i = 0; i < types->len; i++)
    add_member (task, members, types->pdata[i]);
  if (members->len == 1)
    return members->pdata[0];

  /* With its spaces, this is the name of no declared type. */
  g_ptr_array_sort (members, compare_types);
  for (guint i = 0; i < members->len; i++)
    g_string_append_printf (name, "%s%s", i > 0 ? " or " : "",
                            ((const GwPddlType *) members->pdata[i])->name);

  united = gw_pddl_task_ensure_type (task, name->str);
  united->is_union = TRUE;
  for (guint i = 0; i < members->len; i++)
    gw_pddl_type_add_subtype (united, members->pdata[i]);
  return united;
}
