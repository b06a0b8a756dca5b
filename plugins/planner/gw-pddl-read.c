/* From the forms of a domain and a problem to a task. */

#include "gw-pddl-task.h"
#include "gw-planner.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_TYPES 1000
#define MAX_SUPERTYPES 32

typedef struct
{
  GwPddlTask *task;
  const char *path;
  GError **error;
  GHashTable *objects; /* these three by name */
  GHashTable *actions;
  GHashTable *predicates;
  GPtrArray *parameters; /* of the action being read, or NULL */
} Reader;

typedef enum
{
  IN_CONDITION,
  IN_EFFECT,
  IN_INIT,
} Place;

/* Takes a name from a list such as "a b - place c", with the one type or those of an `either`. */
typedef gboolean (*TypedFunc) (Reader *reader,
                               const GwPddlForm *name,
                               const GPtrArray *types,
                               gpointer data);

/* What lies beyond STRIPS, and the requirement that each belongs to. */
static const struct
{
  const char *words;
  const char *feature;
  const char *requirement;
} features[] = {
  { " or imply ", N_ ("disjunctions"), ":disjunctive-preconditions" },
  { " exists ", N_ ("quantifiers"), ":existential-preconditions" },
  { " forall ", N_ ("quantifiers"), ":universal-preconditions, :conditional-effects" },
  { " when ", N_ ("conditional effects"), ":conditional-effects" },
  { " :functions :metric = < <= > >= increase decrease assign scale-up scale-down ",
    N_ ("numeric fluents and action costs"), ":numeric-fluents, :action-costs" },
  { " :durative-action ", N_ ("durative actions"), ":durative-actions" },
  { " :derived :axiom ", N_ ("derived predicates"), ":derived-predicates" },
  { " :constraints ", N_ ("constraints"), ":constraints" },
  { " preference ", N_ ("preferences"), ":preferences" },
  { " :process :event ", N_ ("processes and events"), ":time" },
  { " :task :method :htn :expansion ", N_ ("hierarchical tasks"), ":hierarchy" },
  { " oneof unknown ", N_ ("uncertain outcomes"), ":non-deterministic" },
  { " probabilistic ", N_ ("uncertain outcomes"), ":probabilistic-effects" },
  { " :vars ", N_ ("local variables"), ":existential-preconditions" },
};

G_GNUC_PRINTF (3, 4)
static gboolean
fail (Reader *reader, const GwPddlForm *form, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return gw_set_file_error (reader->error, GW_ERROR_INVALID, reader->path, form->line, "%s",
                            message);
}

/* Takes `message`. */
static gboolean
fail_with (Reader *reader, const GwPddlForm *form, char *message)
{
  fail (reader, form, "%s", message);
  g_free (message);
  return FALSE;
}

static gboolean
refuse (Reader *reader,
        const GwPddlForm *form,
        const char *word,
        const char *feature,
        const char *requirement)
{
  return gw_set_file_error (reader->error, GW_ERROR_UNSUPPORTED, reader->path, form->line,
                            _ ("“%s” is not supported: Gridwit reads STRIPS, without %s (%s)"),
                            word, feature, requirement);
}

/* Fails if the word belongs to a feature beyond STRIPS. */
static gboolean
check_supported (Reader *reader, const GwPddlForm *form, const char *word)
{
  g_autofree char *spaced = g_strconcat (" ", word, " ", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (features); i++)
    if (strstr (features[i].words, spaced) != NULL)
      return refuse (reader, form, word, _ (features[i].feature), features[i].requirement);
  return TRUE;
}

static gboolean
check_keyword (Reader *reader, const GwPddlForm *form, const char *word, const char *const *known)
{
  GwSpelling spelling = { .typed = word };

  if (g_strv_contains (known, word))
    return TRUE;
  if (*word != ':')
    return fail (reader, form, _ ("expected a keyword such as “%s” here; check the brackets"),
                 known[0]);
  if (!check_supported (reader, form, word))
    return FALSE;

  for (; *known != NULL; known++)
    gw_spelling_offer (&spelling, *known);
  return fail_with (reader, form,
                    gw_spelling_explain (&spelling, _ ("“%s” is not supported here"), word));
}

static gboolean
is_word (const GwPddlForm *form, const char *word)
{
  return g_strcmp0 (form->word, word) == 0;
}

static gboolean
check_name (Reader *reader, const GwPddlForm *form)
{
  if (form->word == NULL)
    return fail (reader, form, _ ("expected a name, not a list"));
  return strchr ("?:-", *form->word) == NULL ||
         fail (reader, form, _ ("expected a name, not “%s”"), form->word);
}

/* Types */

static gboolean
check_type_count (Reader *reader, const GwPddlForm *form)
{
  return reader->task->types->len <= MAX_TYPES ||
         gw_set_file_error (reader->error, GW_ERROR_LIMIT, reader->path, form->line,
                            _ ("there are over %d types"), MAX_TYPES);
}

static gboolean
read_type_name (Reader *reader, const GwPddlForm *form, gboolean declares, GPtrArray *types)
{
  GwSpelling spelling = { .typed = form->word };

  if (!check_name (reader, form))
    return FALSE;
  if (declares || g_hash_table_contains (reader->task->types_by_name, form->word))
    {
      g_ptr_array_add (types, gw_pddl_task_ensure_type (reader->task, form->word));
      return check_type_count (reader, form);
    }

  for (guint i = 0; i < reader->task->types->len; i++)
    gw_spelling_offer (&spelling, ((const GwPddlType *) reader->task->types->pdata[i])->name);
  return fail_with (reader, form,
                    gw_spelling_explain (&spelling, _ ("there is no type “%s”"), form->word));
}

static gboolean
read_type (Reader *reader, const GwPddlForm *form, gboolean declares, GPtrArray *types)
{
  if (form->word != NULL)
    return read_type_name (reader, form, declares, types);
  if (!g_str_equal (gw_pddl_get_head (form), "either") || form->first->next == NULL)
    return fail (reader, form, _ ("expected a type, or “(either TYPE…)”"));

  GW_PDDL_FOR_EACH (member, form->first->next)
    {
      if (types->len == MAX_SUPERTYPES)
        return fail (reader, form, _ ("“either” takes at most %d types"), MAX_SUPERTYPES);
      if (!read_type_name (reader, member, declares, types))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_type (Reader *reader, const GwPddlForm *name, const GPtrArray *supertypes, gpointer data)
{
  GwPddlType *type;

  if (!check_name (reader, name))
    return FALSE;

  type = gw_pddl_task_ensure_type (reader->task, name->word);
  for (guint i = 0; i < supertypes->len; i++)
    {
      GwPddlType *supertype = supertypes->pdata[i];

      if (supertype == type || supertype->index == 0)
        continue;
      /* Some domains put `object` below a type of their own; it still holds everything. */
      if (type->index != 0 && gw_pddl_task_is_subtype (reader->task, supertype, type))
        return fail (reader, name, _ ("the types “%s” and “%s” are each a kind of the other"),
                     type->name, supertype->name);
      if (type->index != 0)
        gw_pddl_type_add_subtype (supertype, type);
    }
  if (type->supertypes->len > MAX_SUPERTYPES)
    return fail (reader, name, _ ("a type is a kind of at most %d others"), MAX_SUPERTYPES);
  return check_type_count (reader, name);
}

static gboolean
read_typed_list (Reader *reader, const GwPddlForm *form, TypedFunc take, gpointer data)
{
  while (form != NULL)
    {
      g_autoptr (GPtrArray) types = g_ptr_array_new ();
      const GwPddlForm *dash = form;

      while (dash != NULL && !is_word (dash, "-"))
        dash = dash->next;

      if (dash == NULL)
        g_ptr_array_add (types, reader->task->types->pdata[0]);
      else if (dash->next == NULL)
        return fail (reader, dash, _ ("a type must follow “-”"));
      else if (!read_type (reader, dash->next, take == add_type, types))
        return FALSE;

      for (; form != dash; form = form->next)
        if (!take (reader, form, types, data))
          return FALSE;
      form = dash != NULL ? dash->next->next : NULL;
    }
  return TRUE;
}

static gboolean
read_types (Reader *reader, const GwPddlForm *section)
{
  return read_typed_list (reader, section->first->next, add_type, NULL);
}

/* Objects and parameters */

static GwPddlTerm *
add_term (GPtrArray *terms, const char *name)
{
  GwPddlTerm *term = g_new0 (GwPddlTerm, 1);

  term->name = name;
  term->types = g_ptr_array_new ();
  g_ptr_array_add (terms, term);
  return term;
}

/* An object that is declared again has all the types that it is given. */
static gboolean
add_object (Reader *reader, const GwPddlForm *name, const GPtrArray *types, gpointer data)
{
  GwPddlTerm *object;

  if (!check_name (reader, name))
    return FALSE;

  object = g_hash_table_lookup (reader->objects, name->word);
  if (object == NULL)
    {
      object = add_term (reader->task->objects, name->word);
      g_hash_table_insert (reader->objects, (gpointer) object->name, object);
    }
  for (guint i = 0; i < types->len; i++)
    if (!g_ptr_array_find (object->types, types->pdata[i], NULL))
      {
        g_ptr_array_add (object->types, types->pdata[i]);
        g_ptr_array_add (((GwPddlType *) types->pdata[i])->objects, object);
      }
  return TRUE;
}

static gboolean
read_objects (Reader *reader, const GwPddlForm *section)
{
  return read_typed_list (reader, section->first->next, add_object, NULL);
}

static gboolean
add_argument (Reader *reader, const GwPddlForm *name, const GPtrArray *types, gpointer arguments)
{
  if (name->word == NULL || *name->word != '?' || name->word[1] == '\0')
    return fail (reader, name, _ ("expected a parameter, such as “?x”"));
  if (((GPtrArray *) arguments)->len == GW_PLAN_MAX_PARAMETERS)
    return fail (reader, name, _ ("there are over %d parameters"), GW_PLAN_MAX_PARAMETERS);

  g_ptr_array_add (arguments, gw_pddl_task_unite (reader->task, types));
  return check_type_count (reader, name);
}

static GwPddlTerm *
find_parameter (const Reader *reader, const char *name)
{
  for (guint i = 0; reader->parameters != NULL && i < reader->parameters->len; i++)
    if (g_str_equal (((const GwPddlTerm *) reader->parameters->pdata[i])->name, name))
      return reader->parameters->pdata[i];
  return NULL;
}

static gboolean
add_parameter (Reader *reader, const GwPddlForm *name, const GPtrArray *types, gpointer arguments)
{
  if (!add_argument (reader, name, types, arguments))
    return FALSE;
  if (find_parameter (reader, name->word) != NULL)
    return fail (reader, name, _ ("there are two parameters named “%s”"), name->word);

  g_ptr_array_add (add_term (reader->parameters, name->word)->types,
                   gw_pddl_task_unite (reader->task, types));
  return TRUE;
}

static gboolean
read_term (Reader *reader, const GwPddlForm *form, GPtrArray *terms)
{
  gboolean is_parameter = *form->word == '?';
  const GPtrArray *known = is_parameter ? reader->parameters : reader->task->objects;
  GwPddlTerm *term = is_parameter ? find_parameter (reader, form->word)
                                  : g_hash_table_lookup (reader->objects, form->word);
  GwSpelling spelling = { .typed = form->word };

  if (term != NULL)
    {
      g_ptr_array_add (terms, term);
      return TRUE;
    }

  for (guint i = 0; known != NULL && i < known->len; i++)
    gw_spelling_offer (&spelling, ((const GwPddlTerm *) known->pdata[i])->name);
  return fail_with (reader, form,
                    gw_spelling_explain (&spelling,
                                         is_parameter ? _ ("there is no parameter “%s”")
                                                      : _ ("there is no object or constant “%s”"),
                                         form->word));
}

/* Predicates and formulas */

static gboolean
read_predicates (Reader *reader, const GwPddlForm *section)
{
  GW_PDDL_FOR_EACH (form, section->first->next)
    {
      GwPddlPredicate *predicate;

      if (form->first == NULL)
        return fail (reader, form, _ ("expected a predicate, such as “(on ?x ?y)”"));
      if (!check_name (reader, form->first))
        return FALSE;
      if (g_hash_table_contains (reader->predicates, form->first->word))
        return fail (reader, form, _ ("there are two predicates named “%s”"), form->first->word);

      predicate = g_new0 (GwPddlPredicate, 1);
      predicate->name = form->first->word;
      predicate->types = g_ptr_array_new ();
      g_ptr_array_add (reader->task->predicates, predicate);
      if (!is_word (form->first, "="))
        g_hash_table_insert (reader->predicates, (gpointer) predicate->name, predicate);
      if (!read_typed_list (reader, form->first->next, add_argument, predicate->types))
        return FALSE;
    }
  return TRUE;
}

/* Published domains break their predicates' types, and planners let them. */
static void
widen_predicate (GwPddlTask *task, const GwPddlLiteral *literal)
{
  for (guint i = 0; i < literal->terms->len; i++)
    {
      const GwPddlTerm *term = literal->terms->pdata[i];
      gpointer *type = &literal->predicate->types->pdata[i];

      if (!gw_pddl_task_term_fits (task, term, *type))
        {
          g_autoptr (GPtrArray) both = g_ptr_array_new ();

          g_ptr_array_add (both, *type);
          g_ptr_array_add (both, term->types->pdata[0]);
          *type = ((GwPddlType *) *type)->subtypes->len < MAX_SUPERTYPES
                      ? gw_pddl_task_unite (task, both)
                      : task->types->pdata[0];
        }
    }
}

static gboolean
fail_predicate (Reader *reader, const GwPddlForm *form)
{
  GwSpelling spelling = { .typed = form->first->word };

  if (!check_supported (reader, form, spelling.typed))
    return FALSE;
  for (guint i = 0; i < reader->task->predicates->len; i++)
    gw_spelling_offer (&spelling,
                       ((const GwPddlPredicate *) reader->task->predicates->pdata[i])->name);
  return fail_with (
      reader, form,
      gw_spelling_explain (&spelling, _ ("there is no predicate “%s”"), spelling.typed));
}

static gboolean
read_atom (Reader *reader, const GwPddlForm *form, Place place, GwPddlLiteral *literal)
{
  const char *name = form->first->word;
  guint arity = 2;

  GW_PDDL_FOR_EACH (argument, form->first->next)
    if (argument->word == NULL && place == IN_INIT && g_str_equal (name, "at"))
      return refuse (reader, form, name, _ ("timed facts"), ":timed-initial-literals");
    else if (argument->word == NULL)
      return check_supported (reader, form, name) &&
             fail (reader, argument, _ ("“%s” takes names, not lists; check the brackets"), name);

  literal->predicate = g_hash_table_lookup (reader->predicates, name);
  if (literal->predicate != NULL)
    arity = literal->predicate->types->len;
  else if (!g_str_equal (name, "="))
    return fail_predicate (reader, form);
  else if (place != IN_CONDITION)
    return fail (reader, form, _ ("“=” can only be a condition"));

  GW_PDDL_FOR_EACH (argument, form->first->next)
    if (!read_term (reader, argument, literal->terms))
      return FALSE;
  if (literal->terms->len != arity)
    return fail (reader, form,
                 g_dngettext (GETTEXT_PACKAGE, "“%s” takes %u argument, but has %u",
                              "“%s” takes %u arguments, but has %u", arity),
                 name, arity, literal->terms->len);

  if (literal->predicate != NULL)
    widen_predicate (reader->task, literal);
  return check_type_count (reader, form);
}

static gboolean
read_formula (
    Reader *reader, const GwPddlForm *form, Place place, gboolean negated, GPtrArray *literals)
{
  const char *head = gw_pddl_get_head (form);
  GwPddlLiteral *literal;

  if (form->word == NULL && form->first == NULL && !negated)
    return TRUE;
  if (form->first == NULL || form->first->word == NULL)
    return fail (reader, form, _ ("expected a predicate in brackets, such as “(on a b)”"));

  if (g_str_equal (head, "not"))
    return form->first->next != NULL && form->first->next->next == NULL
               ? read_formula (reader, form->first->next, place, !negated, literals)
               : fail (reader, form, _ ("“not” takes one predicate"));

  if (g_str_equal (head, "and"))
    {
      if (negated && (form->first->next == NULL || form->first->next->next != NULL))
        return refuse (reader, form, "(not (and …))", _ ("disjunctions"),
                       ":disjunctive-preconditions");
      GW_PDDL_FOR_EACH (part, form->first->next)
        if (!read_formula (reader, part, place, negated, literals))
          return FALSE;
      return TRUE;
    }

  literal = g_new0 (GwPddlLiteral, 1);
  literal->terms = g_ptr_array_new ();
  literal->negated = negated;
  g_ptr_array_add (literals, literal);
  return read_atom (reader, form, place, literal);
}

/* Actions and the problem */

static gboolean
read_action (Reader *reader, const GwPddlForm *section)
{
  static const char *const keys[] = { ":parameters", ":precondition", ":effect", NULL };
  const GwPddlForm *values[3] = { NULL };
  const GwPddlForm *name = section->first->next;
  g_autoptr (GPtrArray) types = g_ptr_array_new ();
  GwPddlAction *action;

  if (name == NULL)
    return fail (reader, section, _ ("the action has no name"));
  if (!check_name (reader, name))
    return FALSE;
  if (!g_hash_table_add (reader->actions, (gpointer) name->word))
    return fail (reader, name, _ ("there are two actions named “%s”"), name->word);

  for (const GwPddlForm *key = name->next; key != NULL; key = key->next->next)
    {
      if (!check_keyword (reader, key, key->word != NULL ? key->word : "", keys))
        return FALSE;
      if (key->next == NULL || key->next->word != NULL)
        return fail (reader, key, _ ("a list in brackets must follow “%s”"), key->word);
      for (guint i = 0; i < G_N_ELEMENTS (values); i++)
        if (is_word (key, keys[i]) && values[i] != NULL)
          return fail (reader, key, _ ("“%s” is given twice"), key->word);
        else if (is_word (key, keys[i]))
          values[i] = key->next;
    }

  action = g_new0 (GwPddlAction, 1);
  action->name = name->word;
  action->parameters = reader->parameters = g_ptr_array_new_with_free_func (gw_pddl_term_free);
  action->precondition = g_ptr_array_new_with_free_func (gw_pddl_literal_free);
  action->effect = g_ptr_array_new_with_free_func (gw_pddl_literal_free);
  g_ptr_array_add (reader->task->actions, action);

  return (values[0] == NULL || read_typed_list (reader, values[0]->first, add_parameter, types)) &&
         (values[1] == NULL ||
          read_formula (reader, values[1], IN_CONDITION, FALSE, action->precondition)) &&
         (values[2] == NULL || read_formula (reader, values[2], IN_EFFECT, FALSE, action->effect));
}

static gboolean
read_init (Reader *reader, const GwPddlForm *section)
{
  reader->task->init_line = section->line;
  GW_PDDL_FOR_EACH (form, section->first->next)
    if (!read_formula (reader, form, IN_INIT, FALSE, reader->task->init))
      return FALSE;
  return TRUE;
}

static gboolean
read_goal (Reader *reader, const GwPddlForm *section)
{
  const GwPddlForm *formula = section->first->next;

  if (formula == NULL || formula->next != NULL)
    return fail (reader, section, _ ("a goal is one condition; join several with “(and …)”"));
  reader->task->goal_line = section->line;
  return read_formula (reader, formula, IN_CONDITION, FALSE, reader->task->goal);
}

static gboolean
check_sections (Reader *reader,
                const GwPddlFile *file,
                const GwPddlForm *definition,
                const char *const *known)
{
  reader->path = file->path;
  GW_PDDL_FOR_EACH (section, definition->first->next->next)
    if (!check_keyword (reader, section, gw_pddl_get_head (section), known))
      return FALSE;
  return TRUE;
}

GwPddlTask *
gw_pddl_task_read (const GwPddlFile *domain, const GwPddlFile *problem, GError **error)
{
  static const char *const domain_sections[] = { ":action",    ":requirements", ":types",
                                                 ":constants", ":predicates",   NULL };
  static const char *const problem_sections[] = { ":init",    ":domain", ":requirements",
                                                  ":objects", ":goal",   ":length",
                                                  NULL };
  /* Each needs those before it. Actions may name the problem's objects. */
  static const struct
  {
    const char *head;
    gboolean in_problem;
    gboolean (*read) (Reader *reader, const GwPddlForm *section);
  } passes[] = {
    { ":types", FALSE, read_types },    { ":constants", FALSE, read_objects },
    { ":objects", TRUE, read_objects }, { ":predicates", FALSE, read_predicates },
    { ":action", FALSE, read_action },  { ":init", TRUE, read_init },
    { ":goal", TRUE, read_goal },
  };
  g_autoptr (GwPddlTask) task = gw_pddl_task_new ();
  g_autoptr (GHashTable) objects = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) predicates = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) actions = g_hash_table_new (g_str_hash, g_str_equal);
  Reader reader = {
    .task = task, .actions = actions, .error = error, .objects = objects, .predicates = predicates
  };

  if (!check_sections (&reader, domain, domain->domain, domain_sections) ||
      (problem != NULL && !check_sections (&reader, problem, problem->problem, problem_sections)))
    return NULL;
  if (problem != NULL && gw_pddl_find_section (problem->problem, ":goal") == NULL)
    {
      fail (&reader, problem->problem, _ ("the problem has no “:goal”"));
      return NULL;
    }

  for (guint i = 0; i < G_N_ELEMENTS (passes); i++)
    {
      const GwPddlFile *file = passes[i].in_problem ? problem : domain;

      if (file == NULL)
        continue;
      reader.path = file->path;
      reader.parameters = NULL;
      GW_PDDL_FOR_EACH (section, (passes[i].in_problem ? file->problem : file->domain)->first)
        if (g_str_equal (gw_pddl_get_head (section), passes[i].head) &&
            !passes[i].read (&reader, section))
          return NULL;
    }
  return g_steal_pointer (&task);
}
