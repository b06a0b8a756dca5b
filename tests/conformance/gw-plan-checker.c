#include "gw-plan-checker.h"

#include <string.h>

/* Files are GNodes, whose data is an interned word, or NULL for a list. */
struct GwPlanChecker
{
  GNode *files;
  GNode *domain;
  GNode *problem;
  GPtrArray *objects; /* the nodes that declare them */
};

/* An action with a word for each of its parameters. */
typedef struct
{
  GNode *action;
  GPtrArray *parameters;
  const char *arguments[16];
} Step;

#define FOR_EACH_NODE(item, start)                                                                 \
  for (GNode * (item) = (start); (item) != NULL; (item) = (item)->next)

static GNode *
parse (const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  GNode *list = g_node_new (NULL);

  for (const char *at = lower; *at != '\0';)
    {
      gsize length = *at == ';' ? strcspn (at, "\n") : strcspn (at, "(); \t\r\n");
      g_autofree char *word = g_strndup (at, length);

      if (*at == '(')
        list = g_node_append_data (list, NULL);
      else if (*at == ')')
        list = list->parent;
      else if (*at != ';' && length > 0)
        g_node_append_data (list, (gpointer) g_intern_string (word));
      at += MAX (length, 1);
    }
  g_assert_true (G_NODE_IS_ROOT (list));
  return list;
}

static gboolean
is (const GNode *node, const char *word)
{
  return node != NULL && g_strcmp0 (node->data, word) == 0;
}

/* The items after the keyword of a section. */
static GNode *
get_section (const GNode *definition, const char *keyword)
{
  FOR_EACH_NODE (section, definition->children)
    if (is (section->children, keyword))
      return section->children->next;
  return NULL;
}

static GNode *
get_property (const GNode *action, const char *keyword)
{
  FOR_EACH_NODE (item, action->children)
    if (is (item, keyword))
      return item->next;
  return NULL;
}

static void
add_declared (GPtrArray *names, GNode *first)
{
  FOR_EACH_NODE (item, first)
    if (!is (item, "-") && !is (item->prev, "-"))
      g_ptr_array_add (names, item);
}

/* NULL for `object`. */
static const GNode *
get_declared_type (const GNode *name)
{
  FOR_EACH_NODE (item, name->next)
    if (is (item, "-"))
      return is (item->next, "object") ? NULL : item->next;
  return NULL;
}

static gboolean
is_kind_of (const GwPlanChecker *checker, const GNode *type, const GNode *wanted)
{
  if (wanted == NULL || type == NULL)
    return wanted == NULL;
  if (wanted->data == NULL)
    {
      FOR_EACH_NODE (choice, wanted->children->next)
        if (is_kind_of (checker, type, choice))
          return TRUE;
      return FALSE;
    }
  FOR_EACH_NODE (item, get_section (checker->domain, ":types"))
    if (item->data == type->data && !is (item->prev, "-") &&
        is_kind_of (checker, get_declared_type (item), wanted))
      return TRUE;
  return type->data == wanted->data;
}

static gboolean
fits (const GwPlanChecker *checker, const char *name, const GNode *parameter)
{
  for (guint i = 0; i < checker->objects->len; i++)
    if (is (checker->objects->pdata[i], name) &&
        is_kind_of (checker, get_declared_type (checker->objects->pdata[i]),
                    get_declared_type (parameter)))
      return TRUE;
  return FALSE;
}

static const char *
substitute (const GNode *term, const Step *step)
{
  for (guint i = 0; step != NULL && i < step->parameters->len; i++)
    if (is (step->parameters->pdata[i], term->data))
      return step->arguments[i];
  return term->data;
}

static gpointer
spell (const GNode *atom, const Step *step)
{
  g_autoptr (GString) text = g_string_new (NULL);

  FOR_EACH_NODE (term, atom->children)
    g_string_append_printf (text, "%s ", substitute (term, step));
  return (gpointer) g_intern_string (text->str);
}

static gboolean
holds (const GNode *formula, const Step *step, GHashTable *state)
{
  const GNode *head = formula != NULL ? formula->children : NULL;

  if (head == NULL)
    return TRUE;
  if (is (head, "not"))
    return !holds (head->next, step, state);
  if (is (head, "="))
    return substitute (head->next, step) == substitute (head->next->next, step);
  if (!is (head, "and"))
    return g_hash_table_contains (state, spell (formula, step));

  FOR_EACH_NODE (part, head->next)
    if (!holds (part, step, state))
      return FALSE;
  return TRUE;
}

/* Makes an effect's additions, or its deletions. */
static void
change (const GNode *effect, const Step *step, gboolean adding, GHashTable *state)
{
  const GNode *head = effect != NULL ? effect->children : NULL;

  if (head == NULL)
    return;
  if (is (head, "and"))
    FOR_EACH_NODE (part, head->next)
      change (part, step, adding, state);
  else if (is (head, "not") && !adding)
    g_hash_table_remove (state, spell (head->next, step));
  else if (!is (head, "not") && adding)
    g_hash_table_add (state, spell (effect, step));
}

static void
take (const Step *step, GHashTable *state)
{
  change (get_property (step->action, ":effect"), step, FALSE, state);
  change (get_property (step->action, ":effect"), step, TRUE, state);
}

static GHashTable *
make_start (const GwPlanChecker *checker)
{
  GHashTable *state = g_hash_table_new (NULL, NULL);

  FOR_EACH_NODE (atom, get_section (checker->problem, ":init"))
    change (atom, NULL, TRUE, state);
  return state;
}

static GPtrArray *
list_parameters (const GNode *action)
{
  const GNode *list = get_property (action, ":parameters");
  GPtrArray *parameters = g_ptr_array_new ();

  add_declared (parameters, list != NULL ? list->children : NULL);
  g_assert_cmpuint (parameters->len, <=, G_N_ELEMENTS (((Step *) NULL)->arguments));
  return parameters;
}

static const char *
replay_step (const GwPlanChecker *checker, GNode *call, GHashTable *state)
{
  g_autoptr (GPtrArray) parameters = NULL;
  Step step = { 0 };

  FOR_EACH_NODE (section, checker->domain->children)
    if (is (section->children, ":action") && call->children != NULL &&
        is (section->children->next, call->children->data))
      step.action = section;
  if (step.action == NULL)
    return "no such action";

  step.parameters = parameters = list_parameters (step.action);
  if (g_node_n_children (call) != parameters->len + 1)
    return "the wrong number of arguments";
  for (guint i = 0; i < parameters->len; i++)
    {
      step.arguments[i] = g_node_nth_child (call, i + 1)->data;
      if (!fits (checker, step.arguments[i], parameters->pdata[i]))
        return "an argument of the wrong type";
    }

  if (!holds (get_property (step.action, ":precondition"), &step, state))
    return "a precondition fails";
  take (&step, state);
  return NULL;
}

const char *
gw_plan_checker_replay (GwPlanChecker *checker, const char *plan, guint *length)
{
  g_autoptr (GNode) steps = parse (plan);
  g_autoptr (GHashTable) state = make_start (checker);

  *length = g_node_n_children (steps);
  FOR_EACH_NODE (call, steps->children)
    {
      const char *fault = replay_step (checker, call, state);

      if (fault != NULL)
        return fault;
    }
  return holds (get_section (checker->problem, ":goal"), NULL, state) ? NULL : "the goal fails";
}

static guint
hash_state (gconstpointer state)
{
  g_autoptr (GList) atoms = g_hash_table_get_keys ((GHashTable *) state);
  guint hash = 0;

  for (const GList *atom = atoms; atom != NULL; atom = atom->next)
    hash += g_str_hash (atom->data);
  return hash;
}

static gboolean
states_equal (gconstpointer a, gconstpointer b)
{
  g_autoptr (GList) atoms = g_hash_table_get_keys ((GHashTable *) a);

  for (const GList *atom = atoms; atom != NULL; atom = atom->next)
    if (!g_hash_table_contains ((GHashTable *) b, atom->data))
      return FALSE;
  return g_hash_table_size ((GHashTable *) a) == g_hash_table_size ((GHashTable *) b);
}

/* Tries every choice of the arguments from `index` on, and adds the states that they lead to. */
static void
try_arguments (
    const GwPlanChecker *checker, Step *step, guint index, GHashTable *state, GPtrArray *reached)
{
  if (index < step->parameters->len)
    for (guint i = 0; i < checker->objects->len; i++)
      {
        step->arguments[index] = ((const GNode *) checker->objects->pdata[i])->data;
        if (fits (checker, step->arguments[index], step->parameters->pdata[index]))
          try_arguments (checker, step, index + 1, state, reached);
      }
  else if (holds (get_property (step->action, ":precondition"), step, state))
    {
      g_autoptr (GList) atoms = g_hash_table_get_keys (state);
      GHashTable *next = g_hash_table_new (NULL, NULL);

      for (const GList *atom = atoms; atom != NULL; atom = atom->next)
        g_hash_table_add (next, atom->data);
      take (step, next);
      g_ptr_array_add (reached, next);
    }
}

int
gw_plan_checker_find_shortest (GwPlanChecker *checker, guint max_states)
{
  g_autoptr (GPtrArray) queue =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_state, states_equal);
  guint next = 0;

  g_ptr_array_add (queue, make_start (checker));
  for (int length = 0; next < queue->len; length++)
    for (guint end = queue->len; next < end; next++)
      {
        GHashTable *state = queue->pdata[next];

        if (!g_hash_table_add (seen, state))
          continue;
        if (holds (get_section (checker->problem, ":goal"), NULL, state))
          return length;
        if (g_hash_table_size (seen) > max_states)
          return TOO_MANY_STATES;

        FOR_EACH_NODE (section, checker->domain->children)
          if (is (section->children, ":action"))
            {
              g_autoptr (GPtrArray) parameters = list_parameters (section);

              try_arguments (checker, &(Step){ section, parameters }, 0, state, queue);
            }
      }
  return NO_PLAN;
}

GwPlanChecker *
gw_plan_checker_new (const char *domain, const char *problem)
{
  g_autofree char *text = g_strconcat (domain, "\n", problem, NULL);
  GwPlanChecker *checker = g_new0 (GwPlanChecker, 1);

  checker->files = parse (text);
  checker->domain = g_node_first_child (checker->files);
  checker->problem = g_node_last_child (checker->files);
  checker->objects = g_ptr_array_new ();
  add_declared (checker->objects, get_section (checker->domain, ":constants"));
  add_declared (checker->objects, get_section (checker->problem, ":objects"));
  return checker;
}

void
gw_plan_checker_free (GwPlanChecker *checker)
{
  g_ptr_array_unref (checker->objects);
  g_node_destroy (checker->files);
  g_free (checker);
}
