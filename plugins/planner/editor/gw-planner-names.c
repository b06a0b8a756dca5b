#include "gw-planner-names.h"

#include <glib/gi18n-lib.h>

#include "../gw-planner.h"
#include "expr/gw-outline.h"
#include "plugin/gw-described.h"

typedef struct Renaming Renaming;

/* Whether that word of an expression of `node` stands for what is renamed. */
typedef gboolean (*MeansFunc) (const Renaming *renaming,
                               const GwNode *node,
                               const char *attribute,
                               const GwOutline *outline,
                               int index);

struct Renaming
{
  GwNode *root;
  GwNode *declaration;
  const char *from;
  const char *to;
  guint n_uses;
  const char *warning; /* of what may need the old name; or NULL */
};

GStrv
gw_planner_split_words (const char *list)
{
  return gw_described_split_ids (list);
}

GwNode *
gw_planner_find_named (const GwNode *parent, const char *element, const char *name)
{
  GW_FOR_EACH_CHILD (child, parent, element)
    if (name != NULL && g_strcmp0 (gw_node_get (child, "name"), name) == 0)
      return child;
  return NULL;
}

char *
gw_planner_make_free_name (const GwNode *parent, const char *element, const char *stem)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s%u", stem, number);

      if (gw_planner_find_named (parent, element, name) == NULL)
        return g_steal_pointer (&name);
    }
}

static GwNode *
get_root (const GwNode *node)
{
  return gw_document_get_root (gw_node_get_document (node));
}

static gboolean
hides_value (const GwNode *node, const char *name)
{
  return gw_planner_find_named (node, "parameter", name) != NULL ||
         gw_planner_find_named (get_root (node), "fact", name) != NULL;
}

static char *
quote (const char *text)
{
  GwValue value = gw_value_string (text);

  return gw_expr_quote (&value);
}

char *
gw_planner_spell_value (const GwNode *node, const char *value)
{
  return gw_expr_is_name (value) && !hides_value (node, value) ? g_strdup (value) : quote (value);
}

static gboolean
is_value (const GwNode *root, const char *name)
{
  GW_FOR_EACH_CHILD (set, root, "set")
    {
      g_auto (GStrv) values = gw_planner_split_words (gw_node_get (set, "values"));

      if (g_strv_contains ((const char *const *) values, name))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_parameter (const GwNode *root, const char *name)
{
  GW_FOR_EACH_CHILD (op, root, "operator")
    if (gw_planner_find_named (op, "parameter", name) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_variable (const GwNode *node, const char *name)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (gw_node_get_document (node));

  return gw_scope_find_variable (scope, name) >= 0;
}

gboolean
gw_planner_speaks_of_agent (const char *attribute)
{
  static const char *const attributes[] = { "from", "do", "then", "urgency", NULL };

  return attribute != NULL && g_strv_contains (attributes, attribute);
}

static gboolean
is_call (const GwOutline *outline, int index)
{
  return gw_outline_get_kind (outline, index + 1) == GW_TOKEN_OPEN;
}

/* Not a member, as in `place.x`, nor the name of an argument. */
static gboolean
is_free_name (const GwOutline *outline, int index)
{
  return gw_outline_get_kind (outline, index) == GW_TOKEN_NAME &&
         gw_outline_get_kind (outline, index - 1) != GW_TOKEN_DOT &&
         (outline->words[index].callee < 0 ||
          gw_outline_get_kind (outline, index + 1) != GW_TOKEN_ASSIGN);
}

static gboolean
means_fact (const Renaming *self,
            const GwNode *node,
            const char *attribute,
            const GwOutline *outline,
            int index)
{
  if (gw_planner_speaks_of_agent (attribute) || !is_free_name (outline, index))
    return FALSE;
  if (is_call (outline, index))
    return gw_node_get (self->declaration, "of") != NULL;
  return gw_planner_find_named (node, "parameter", self->from) == NULL;
}

static gboolean
means_parameter (const Renaming *self,
                 const GwNode *node,
                 const char *attribute,
                 const GwOutline *outline,
                 int index)
{
  return node == gw_node_get_parent (self->declaration) && is_free_name (outline, index) &&
         !is_call (outline, index);
}

/* A fact's index that has no name goes by its set's. */
static gboolean
means_set (const Renaming *self,
           const GwNode *node,
           const char *attribute,
           const GwOutline *outline,
           int index)
{
  g_auto (GStrv) indices = gw_planner_split_words (gw_node_get (node, "of"));

  return g_strv_contains ((const char *const *) indices, self->from) &&
         is_free_name (outline, index) && !is_call (outline, index);
}

static gboolean
is_compared_with_parameter (const GwNode *node, const GwOutline *outline, int index, int side)
{
  GwTokenKind sign = gw_outline_get_kind (outline, index + side);
  g_autofree char *other = NULL;

  if ((sign != GW_TOKEN_EQUAL && sign != GW_TOKEN_UNEQUAL) ||
      gw_outline_get_kind (outline, index + 2 * side) != GW_TOKEN_NAME)
    return FALSE;
  other = gw_outline_spell (outline, index + 2 * side);
  return gw_planner_find_named (node, "parameter", other) != NULL;
}

/* What an agent's senses and actions are given names things in its world, which are not renamed. */
static gboolean
means_value (const Renaming *self,
             const GwNode *node,
             const char *attribute,
             const GwOutline *outline,
             int index)
{
  gboolean is_text = gw_outline_get_kind (outline, index) == GW_TOKEN_TEXT;

  if (!is_text && (!is_free_name (outline, index) || is_call (outline, index)))
    return FALSE;
  if (!gw_planner_speaks_of_agent (attribute))
    return is_text || !hides_value (node, self->from);
  if (!is_text && (is_variable (node, self->from) || hides_value (node, self->from)))
    return FALSE;
  if (gw_node_is (node, "fact"))
    return outline->words[index].callee < 0 &&
           (gw_node_get (node, "of") != NULL ||
            gw_planner_find_named (self->root, "set", gw_node_get (node, "type")) != NULL);
  return is_compared_with_parameter (node, outline, index, -1) ||
         is_compared_with_parameter (node, outline, index, 1);
}

static void
rename_in_expression (Renaming *self, MeansFunc means, GwNode *node, const char *attribute)
{
  const char *text = gw_node_get (node, attribute);
  g_autoptr (GwOutline) outline = gw_outline_new (text, -1);
  g_autoptr (GString) renamed = g_string_new (NULL);
  guint copied = 0;

  for (guint i = 0; i + 1 < outline->n_words; i++)
    {
      const GwToken *token = &outline->words[i].token;
      g_autofree char *word = gw_outline_spell (outline, i);
      g_autofree char *spelling = NULL;

      if (!g_str_equal (word, self->from) || !means (self, node, attribute, outline, (int) i))
        continue;
      if (means != means_value)
        spelling = g_strdup (self->to);
      else
        spelling = token->kind == GW_TOKEN_TEXT || gw_planner_speaks_of_agent (attribute)
                       ? quote (self->to)
                       : gw_planner_spell_value (node, self->to);
      g_string_append_len (renamed, text + copied, token->start - copied);
      g_string_append (renamed, spelling);
      copied = token->end;
      self->n_uses++;
    }
  if (copied > 0)
    gw_node_set (node, attribute, g_string_append (renamed, text + copied)->str);
}

static void
rename_in_expressions (Renaming *self, MeansFunc means)
{
  GW_FOR_EACH_CHILD (node, self->root, NULL)
    GW_FOR_EACH_ATTRIBUTE (attribute, gw_description_find_kind (&gw_planner_description, node))
      if (attribute->type >= GW_ATTRIBUTE_CONDITION && attribute->type <= GW_ATTRIBUTE_ACTION &&
          gw_node_get (node, attribute->name) != NULL)
        rename_in_expression (self, means, node, attribute->name);
}

/* With `has_labels`, a word may be written `label:word`. */
static void
rename_in_list (Renaming *self, GwNode *node, const char *attribute, gboolean has_labels)
{
  g_auto (GStrv) words = gw_planner_split_words (gw_node_get (node, attribute));
  g_autofree char *list = NULL;
  guint n_before = self->n_uses;

  for (char **word = words; *word != NULL; word++)
    {
      const char *colon = has_labels ? strchr (*word, ':') : NULL;
      int start = colon != NULL ? (int) (colon - *word) + 1 : 0;
      char *renamed;

      if (!g_str_equal (*word + start, self->from))
        continue;
      renamed = g_strdup_printf ("%.*s%s", start, *word, self->to);
      g_free (*word);
      *word = renamed;
      self->n_uses++;
    }
  list = g_strjoinv (" ", words);
  if (self->n_uses > n_before)
    gw_node_set (node, attribute, list);
}

static void
rename_set (Renaming *self)
{
  rename_in_expressions (self, means_set);
  GW_FOR_EACH_DESCENDANT (node, self->root)
    if (gw_node_is (node, "set"))
      rename_in_list (self, node, "includes", FALSE);
    else if (gw_node_is (node, "fact") || gw_node_is (node, "parameter"))
      {
        rename_in_list (self, node, "type", FALSE);
        rename_in_list (self, node, "of", TRUE);
      }
}

static void
rename_fact (Renaming *self)
{
  rename_in_expressions (self, means_fact);
  /* It goes on reading the variable that was its namesake. */
  if (gw_node_get (self->declaration, "from") == NULL &&
      gw_node_get (self->declaration, "of") == NULL && is_variable (self->root, self->from))
    gw_node_set (self->declaration, "from", self->from);
}

static void
rename_value (Renaming *self)
{
  rename_in_expressions (self, means_value);
  GW_FOR_EACH_CHILD (node, self->root, NULL)
    if (gw_node_is (node, "set") && node != self->declaration)
      rename_in_list (self, node, "values", FALSE);
    else if (gw_node_is (node, "fact") &&
             gw_planner_find_named (self->root, "set", gw_node_get (node, "type")) != NULL)
      rename_in_list (self, node, "start", FALSE);
}

static void
rename_parameter (Renaming *self)
{
  const char *action = gw_node_get (gw_node_get_parent (self->declaration), "do");
  g_auto (GStrv) call = action != NULL ? gw_call_split (action) : NULL;

  if (call != NULL && g_str_equal (call[0], "run"))
    self->warning =
        _ ("If the behaviour that it runs has a variable of the old name, rename that too");
  rename_in_expressions (self, means_parameter);
}

/* Scenarios and sprites name operators and goals. To the core, these are ids while it renames one.
 * A name that an operator and a goal share is taken to mean the operator. */
static void
rename_part (Renaming *self, GwWorkspace *workspace)
{
  static const GwAttributeSpec id[] = {
    { "", .type = GW_ATTRIBUTE_ID, .name = "name", .use = GW_USE_TITLE },
    { NULL },
  };
  const char *element = gw_node_get_name (self->declaration);
  gboolean is_goal = g_str_equal (element, "goal");
  const GwKindSpec kinds[] = { { "planner", .role = GW_ROLE_ROOT },
                               { element, .role = GW_ROLE_NODE, .attributes = id },
                               { NULL } };
  gboolean has_namesake =
      gw_planner_find_named (self->root, is_goal ? "operator" : "goal", self->from) != NULL;
  g_autoptr (GwProblems) remains = NULL;
  GwRenaming *renaming;

  if (has_namesake && is_goal)
    {
      self->warning = _ ("Scenarios and sprites keep the old name, which is an operator’s too");
      return;
    }

  remains = gw_problems_new ();
  renaming = gw_renaming_new ();
  gw_rename_node (renaming, &(GwDescription){ .kinds = kinds }, self->declaration, self->to, NULL);
  self->n_uses += gw_renaming_count_uses (renaming);
  gw_renaming_list_remains (renaming, remains);
  if (gw_problems_get_length (remains) > 0)
    self->warning = _ ("The old name remains elsewhere: see Problems");
  else if (has_namesake && self->n_uses > 0)
    self->warning = _ ("Scenarios and sprites followed it, not the goal of the old name");
  gw_workspace_keep_renaming (workspace, renaming);
}

static gboolean
names_object (GwWorkspace *workspace, const char *name)
{
  GwSurveyor *surveyor = gw_workspace_get_surveyor (workspace);
  g_autoptr (GHashTable) objects = gw_surveyor_list_names (surveyor, GW_VOCABULARY_OBJECTS);
  g_autoptr (GHashTable) classes = gw_surveyor_list_names (surveyor, GW_VOCABULARY_CLASSES);

  return g_hash_table_contains (objects, name) || g_hash_table_contains (classes, name);
}

static void
tell (GwWorkspace *workspace, const Renaming *self)
{
  if (self->warning != NULL)
    gw_workspace_tell (workspace, _ ("Renamed to “%s”. %s"), self->to, self->warning);
  else if (self->n_uses > 0)
    gw_workspace_tell (workspace,
                       g_dngettext (GETTEXT_PACKAGE, "Renamed to “%s”, with %u use",
                                    "Renamed to “%s”, with %u uses", self->n_uses),
                       self->to, self->n_uses);
}

/* Why the node cannot have that name, or NULL. */
static char *
check_name (const GwNode *node, const char *name)
{
  const GwNode *root = get_root (node);
  gboolean is_fact = gw_node_is (node, "fact");
  gboolean is_word = is_fact || gw_node_is (node, "parameter");

  if (*name == '\0')
    return node == root || gw_node_is (node, "start") || gw_node_is (node, "goal")
               ? NULL
               : g_strdup (_ ("Type a name"));
  if ((is_word || gw_node_is (node, "set")) && !gw_expr_is_name (name))
    return g_strdup_printf (_ ("“%s” cannot be a name: use letters, digits and _"), name);
  if (gw_planner_find_named (gw_node_get_parent (node), gw_node_get_name (node), name) != NULL ||
      (gw_node_is (node, "set") &&
       (g_str_equal (name, "boolean") || g_str_equal (name, "integer"))))
    return g_strdup_printf (_ ("The name “%s” is taken"), name);
  if (is_word && is_value (root, name))
    return g_strdup_printf (_ ("“%s” is already a value in a set"), name);
  if (is_fact && is_parameter (root, name))
    return g_strdup_printf (_ ("“%s” is already an operator’s parameter"), name);
  if (is_word && gw_planner_find_named (root, "fact", name) != NULL)
    return g_strdup_printf (_ ("“%s” is already a fact"), name);
  return NULL;
}

/* A new parameter is far more often a place or a thing than a boolean. */
static const char *
guess_type (const GwNode *root, const char *name)
{
  const GwNode *set = gw_planner_find_named (root, "set", name);

  return gw_node_get (set != NULL ? set : gw_node_get_child (root, "set"), "name");
}

static gboolean
change_name (GwWorkspace *workspace, GwNode *node, const char *name, GError **error)
{
  g_autofree char *clean = g_strstrip (g_strdup (name));
  Renaming self = { get_root (node), node, gw_node_get (node, "name"), clean };
  g_autofree char *refusal = NULL;

  if (node != self.root && !gw_node_is (node, "start"))
    g_strdelimit (clean, " ", '_');
  if (g_strcmp0 (clean, self.from) == 0)
    return TRUE;
  refusal = check_name (node, clean);
  if (refusal != NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, refusal);
      return FALSE;
    }

  gw_history_begin (gw_workspace_get_history (workspace), _ ("Rename"));
  if (self.from != NULL && gw_node_is (node, "set"))
    rename_set (&self);
  else if (self.from != NULL && gw_node_is (node, "fact"))
    rename_fact (&self);
  else if (self.from != NULL && gw_node_is (node, "parameter"))
    rename_parameter (&self);
  else if (self.from != NULL && (gw_node_is (node, "operator") || gw_node_is (node, "goal")))
    rename_part (&self, workspace);
  gw_node_set (node, "name", *clean != '\0' ? clean : NULL);
  if (self.from == NULL && gw_node_is (node, "parameter") && gw_node_get (node, "type") == NULL)
    gw_node_set (node, "type", guess_type (self.root, clean));
  gw_history_commit (gw_workspace_get_history (workspace));
  tell (workspace, &self);
  return TRUE;
}

/* An operator may be named as its row shows it: `go(to)` also adds the parameters that it lacks. */
static gboolean
change_signature (GwWorkspace *workspace, GwNode *node, const char *text, GError **error)
{
  GwHistory *history = gw_workspace_get_history (workspace);
  g_autofree char *words = g_strdelimit (g_strdup (text), ",)", ' ');
  char *bracket = strchr (words, '(');
  g_auto (GStrv) names = NULL;
  gboolean is_done = TRUE;

  if (bracket == NULL || !gw_node_is (node, "operator"))
    return change_name (workspace, node, text, error);

  *bracket = '\0';
  names = gw_planner_split_words (bracket + 1);
  gw_history_begin (history, _ ("Rename"));
  for (char **name = names; is_done && *name != NULL; name++)
    if (gw_planner_find_named (node, "parameter", *name) == NULL)
      is_done = change_name (workspace, gw_node_add (node, "parameter", NULL), *name, error);
  is_done = is_done && change_name (workspace, node, words, error);
  if (is_done)
    gw_history_commit (history);
  else
    gw_history_cancel (history);
  return is_done;
}

/* A value that gives its place in the list to a word that is no value yet has been renamed. */
static gboolean
change_values (GwWorkspace *workspace, GwNode *set, const char *list, GError **error)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (list), ",", ' ');
  g_auto (GStrv) old = gw_planner_split_words (gw_node_get (set, "values"));
  g_auto (GStrv) new = gw_planner_split_words (spaced);
  g_autofree char *clean = g_strjoinv (" ", new);
  gboolean is_as_long = g_strv_length (old) == g_strv_length (new);
  Renaming self = { get_root (set), set };

  gw_history_begin (gw_workspace_get_history (workspace), _ ("Change Values"));
  for (guint i = 0; is_as_long && old[i] != NULL; i++)
    if (!g_strv_contains ((const char *const *) new, old[i]) && !is_value (self.root, new[i]))
      {
        self = (Renaming){ self.root, set, old[i], new[i] };
        rename_value (&self);
        if (names_object (workspace, old[i]))
          self.warning = _ ("A level’s object keeps the old name");
        tell (workspace, &self);
      }
  gw_node_set (set, "values", *clean != '\0' ? clean : NULL);
  gw_history_commit (gw_workspace_get_history (workspace));
  return TRUE;
}

/* Bounds are written out for an integer, so that the inspector shows them. */
static gboolean
change_type (GwWorkspace *workspace, GwNode *node, const char *type, GError **error)
{
  g_autofree char *clean = g_strstrip (g_strdup (type));
  gboolean is_integer = g_str_equal (clean, "integer");

  gw_history_begin (gw_workspace_get_history (workspace), _ ("Change Type"));
  gw_node_set (node, "type", *clean != '\0' ? clean : NULL);
  GW_FOR_EACH_ATTRIBUTE (bound, gw_description_find_kind (&gw_planner_description, node))
    if (bound->type == GW_ATTRIBUTE_NUMBER &&
        (!is_integer || gw_attribute_get (bound, node) == NULL))
      gw_attribute_set (bound, node, is_integer ? bound->default_value : NULL);
  gw_history_commit (gw_workspace_get_history (workspace));
  return TRUE;
}

const GwNaming gw_planner_namings[] = {
  { "name", change_signature },
  { "values", change_values },
  { "type", change_type },
  { NULL },
};
