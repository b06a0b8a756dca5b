/* From a task to the sets, facts, operators, start and goal of a planning problem. */

#include "gw-pddl-task.h"

#include <gridwit/conversion.h>
#include <gridwit/scope.h>

#define START_INDENT "\n    "

typedef struct
{
  GwPddlTask *task;
  GwNode *root;
  GHashTable *names;      /* of types, predicates and parameters, as expressions have them */
  GHashTable *reserved;   /* the names of maths functions and facts */
  GHashTable *parameters; /* those of the parameters of the action being written */
} Writer;

static GHashTable *
name_set_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static GHashTable *
list_functions (const GwScope *scope)
{
  GHashTable *names = name_set_new ();

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    g_hash_table_insert (names, g_strdup (gw_scope_get_function (scope, i)->name), NULL);
  return names;
}

/* The name with _ for whatever an expression's name cannot hold. */
static char *
make_stem (const char *name)
{
  GString *stem = g_string_new (NULL);

  for (const char *at = name + (*name == '?'); *at != '\0'; at = g_utf8_next_char (at))
    {
      char tail[8] = "_";

      g_unichar_to_utf8 (g_utf8_get_char (at), tail + 1);
      if (stem->len == 0 && gw_expr_is_name (tail) && !gw_expr_is_name (tail + 1))
        g_string_append_c (stem, '_');
      g_string_append (stem, gw_expr_is_name (tail) ? tail + 1 : "_");
    }
  return g_string_free (stem, FALSE);
}

/* Gives `thing` a name like `wish` that is in neither table, and adds it to `taken`. A number in
 * that table is the last one that was put after the name. */
static const char *
choose_name (
    Writer *writer, gconstpointer thing, const char *wish, GHashTable *taken, GHashTable *avoided)
{
  g_autofree char *stem = make_stem (wish);
  char *name = g_strdup (stem);
  guint number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (taken, stem)), 1);

  while (!gw_expr_is_name (name) || g_hash_table_contains (taken, name) ||
         (avoided != NULL && g_hash_table_contains (avoided, name)))
    {
      g_free (name);
      name = g_strdup_printf ("%s_%u", stem, ++number);
    }
  if (g_hash_table_contains (taken, stem))
    g_hash_table_insert (taken, g_strdup (stem), GUINT_TO_POINTER (number));
  g_hash_table_insert (taken, g_strdup (name), NULL);
  g_hash_table_insert (writer->names, (gpointer) thing, name);
  return name;
}

static const char *
get_name (const Writer *writer, gconstpointer thing)
{
  return g_hash_table_lookup (writer->names, thing);
}

static void
append_parted (GString *text, const char *separator, const char *part)
{
  g_string_append (text, text->len > 0 ? separator : "");
  g_string_append (text, part);
}

static void
set_unless_empty (GwNode *node, const char *attribute, const GString *text)
{
  if (text->len > 0)
    gw_node_set (node, attribute, text->str);
}

static GwNode *
add_named (GwNode *parent, const char *element, const char *name)
{
  GwNode *node = gw_node_add (parent, element, NULL);

  gw_node_set (node, "name", name);
  gw_node_set_source_line (node, gw_node_get_line (parent));
  return node;
}

/* Sets */

static GHashTable *
list_used_types (const GwPddlTask *task)
{
  GHashTable *used = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < task->predicates->len; i++)
    {
      const GwPddlPredicate *predicate = task->predicates->pdata[i];

      for (guint j = 0; j < predicate->types->len; j++)
        g_hash_table_add (used, predicate->types->pdata[j]);
    }
  for (guint i = 0; i < task->actions->len; i++)
    {
      const GwPddlAction *action = task->actions->pdata[i];

      for (guint j = 0; j < action->parameters->len; j++)
        g_hash_table_add (used,
                          ((const GwPddlTerm *) action->parameters->pdata[j])->types->pdata[0]);
    }
  return used;
}

static gboolean
is_topmost (const GwPddlType *type)
{
  for (guint i = 0; i < type->supertypes->len; i++)
    if (!((const GwPddlType *) type->supertypes->pdata[i])->is_union)
      return FALSE;
  return type->index != 0 && !type->is_union && !type->is_made_up;
}

static void
write_set (Writer *writer, const GwPddlType *type)
{
  const GPtrArray *below = type->index == 0 ? writer->task->types : type->subtypes;
  GwNode *node = add_named (writer->root, "set", get_name (writer, type));
  g_autoptr (GString) values = g_string_new (NULL);
  g_autoptr (GString) includes = g_string_new (NULL);

  for (guint i = 0; i < type->objects->len; i++)
    append_parted (values, " ", ((const GwPddlTerm *) type->objects->pdata[i])->name);
  for (guint i = 0; i < below->len; i++)
    if (type->index != 0 || is_topmost (below->pdata[i]))
      append_parted (includes, " ", get_name (writer, below->pdata[i]));
  set_unless_empty (node, "values", values);
  set_unless_empty (node, "includes", includes);
}

static void
write_sets (Writer *writer)
{
  const GPtrArray *types = writer->task->types;
  g_autoptr (GHashTable) used = list_used_types (writer->task);
  g_autoptr (GHashTable) taken = name_set_new ();

  g_hash_table_insert (taken, g_strdup ("boolean"), NULL);
  g_hash_table_insert (taken, g_strdup ("integer"), NULL);
  for (guint i = 0; i < types->len; i++)
    {
      const GwPddlType *type = types->pdata[i];

      if (g_hash_table_contains (used, type) || type->objects->len > 0 ||
          (i > 0 && !type->is_union))
        choose_name (writer, type, type->name, taken, NULL);
    }
  for (guint i = 0; i < types->len; i++)
    if (get_name (writer, types->pdata[i]) != NULL)
      write_set (writer, types->pdata[i]);
}

/* Expressions */

static void
append_term (const Writer *writer, GString *text, const GwPddlTerm *term)
{
  if (*term->name == '?')
    g_string_append (text, get_name (writer, term));
  else if (gw_expr_is_name (term->name) && !g_hash_table_contains (writer->reserved, term->name) &&
           !g_hash_table_contains (writer->parameters, term->name))
    g_string_append (text, term->name);
  else
    {
      GwValue value = gw_value_string (term->name);
      g_autofree char *quoted = gw_expr_quote (&value);

      g_string_append (text, quoted);
    }
}

static void
append_atom (const Writer *writer, GString *text, const GwPddlLiteral *literal)
{
  g_string_append (text, get_name (writer, literal->predicate));
  for (guint i = 0; i < literal->terms->len; i++)
    {
      g_string_append (text, i == 0 ? "(" : ", ");
      append_term (writer, text, literal->terms->pdata[i]);
    }
  if (literal->terms->len > 0)
    g_string_append_c (text, ')');
}

static gboolean
can_be (const Writer *writer, const GwPddlTerm *term, const GwPddlTerm *object)
{
  return *term->name == '?' && gw_pddl_task_term_fits (writer->task, object, term->types->pdata[0]);
}

static void
append_equality (const Writer *writer, GString *text, const GwPddlLiteral *literal)
{
  const GwPddlTerm *left = literal->terms->pdata[0];
  const GwPddlTerm *right = literal->terms->pdata[1];

  /* An expression takes comparing with a value of another set for a slip. */
  if ((*left->name != '?' && !can_be (writer, right, left)) ||
      (*right->name != '?' && !can_be (writer, left, right)))
    {
      g_string_append (text, (left == right) != literal->negated ? "true" : "false");
      return;
    }
  append_term (writer, text, left);
  g_string_append (text, literal->negated ? " != " : " == ");
  append_term (writer, text, right);
}

static void
append_condition (const Writer *writer, GString *text, const GPtrArray *literals)
{
  for (guint i = 0; i < literals->len; i++)
    {
      const GwPddlLiteral *literal = literals->pdata[i];

      append_parted (text, " and ", literal->negated && literal->predicate != NULL ? "not " : "");
      if (literal->predicate != NULL)
        append_atom (writer, text, literal);
      else
        append_equality (writer, text, literal);
    }
}

/* Sets the facts of those literals that are true, or of those that are false. */
static void
append_effects (const Writer *writer,
                GString *text,
                const GPtrArray *literals,
                gboolean truth,
                const char *separator)
{
  for (guint i = 0; i < literals->len; i++)
    if (((const GwPddlLiteral *) literals->pdata[i])->negated != truth)
      {
        append_parted (text, separator, "");
        append_atom (writer, text, literals->pdata[i]);
        g_string_append (text, truth ? " = true" : " = false");
      }
}

/* The rest */

static void
write_fact (Writer *writer, const GwPddlPredicate *predicate, GHashTable *functions)
{
  /* Checks and renames would take spawn(a) for a call of that action. */
  const char *name = choose_name (writer, predicate, predicate->name, writer->reserved,
                                  predicate->types->len > 0 ? functions : NULL);
  g_autoptr (GString) sets = g_string_new (NULL);

  for (guint i = 0; i < predicate->types->len; i++)
    append_parted (sets, " ", get_name (writer, predicate->types->pdata[i]));
  set_unless_empty (add_named (writer->root, "fact", name), "of", sets);
}

static void
write_operator (Writer *writer, const GwPddlAction *action)
{
  GwNode *node = add_named (writer->root, "operator", action->name);
  g_autoptr (GString) when = g_string_new (NULL);
  g_autoptr (GString) effect = g_string_new (NULL);

  for (guint i = 0; i < action->parameters->len; i++)
    {
      const GwPddlTerm *parameter = action->parameters->pdata[i];
      const char *name =
          choose_name (writer, parameter, parameter->name, writer->parameters, writer->reserved);

      gw_node_set (add_named (node, "parameter", name), "type",
                   get_name (writer, parameter->types->pdata[0]));
    }

  append_condition (writer, when, action->precondition);
  /* In PDDL, what a step both deletes and adds is true after it. */
  append_effects (writer, effect, action->effect, FALSE, "; ");
  append_effects (writer, effect, action->effect, TRUE, "; ");
  set_unless_empty (node, "when", when);
  set_unless_empty (node, "effect", effect);
  g_hash_table_remove_all (writer->parameters);
}

static void
write_start (Writer *writer)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GwNode *node;

  append_effects (writer, text, writer->task->init, TRUE, START_INDENT);
  if (text->len == 0)
    return;

  node = add_named (writer->root, "start", "init");
  g_string_prepend (text, START_INDENT);
  g_string_append (text, "\n  ");
  gw_node_set (node, NULL, text->str);
  gw_node_set_source_line (node, writer->task->init_line);
}

static void
write_goal (Writer *writer)
{
  g_autoptr (GString) when = g_string_new (NULL);
  GwNode *node = add_named (writer->root, "goal", "goal");

  append_condition (writer, when, writer->task->goal);
  gw_node_set (node, "when", when->len > 0 ? when->str : "true");
  gw_node_set_source_line (node, writer->task->goal_line);
}

void
gw_pddl_task_write (GwPddlTask *task, GwNode *root)
{
  g_autoptr (GwScope) maths = gw_scope_new (gw_document_get_context (gw_node_get_document (root)));
  g_autoptr (GwScope) agents = gw_document_make_scope (gw_node_get_document (root));
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) reserved = list_functions (maths);
  g_autoptr (GHashTable) functions = list_functions (agents);
  g_autoptr (GHashTable) parameters = name_set_new ();
  Writer writer = { task, root, names, reserved, parameters };

  write_sets (&writer);
  for (guint i = 0; i < task->predicates->len; i++)
    write_fact (&writer, task->predicates->pdata[i], functions);
  write_start (&writer);
  for (guint i = 0; i < task->actions->len; i++)
    write_operator (&writer, task->actions->pdata[i]);
  if (task->goal_line != 0)
    write_goal (&writer);
}
