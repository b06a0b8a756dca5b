/* Reads a tree as one rule for each leaf. */

#include "gw-tree-survey.h"
#include "gw-tree-words.h"
#include "gw-tree.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Each comes before any that it starts with. */
static const char *const opposites[][2] = {
  { "<=", ">" }, { ">=", "<" }, { "==", "!=" }, { "!=", "==" }, { "<", ">=" }, { ">", "<=" },
};

static char *
get_text (const GwNode *node, const char *attribute)
{
  const char *text = gw_node_get (node, attribute);

  return g_strstrip (g_strdup (text != NULL ? text : ""));
}

static gboolean
is_live (const GwNode *node)
{
  return gw_tree_is_node (node) && !gw_node_is_off (node);
}

static gboolean
is_simple (const char *operand)
{
  double number;

  return gw_tree_is_operand (operand) || gw_parse_number (operand, &number) ||
         (*operand == '\'' && *gw_tree_skip_piece (operand) == '\0');
}

/* A plain comparison as it is, or turned round; NULL for any other condition. */
static char *
restate_comparison (const char *condition, gboolean truth)
{
  for (const char *p = condition; *p != '\0'; p = gw_tree_skip_piece (p))
    for (guint i = 0; i < G_N_ELEMENTS (opposites); i++)
      if (g_str_has_prefix (p, opposites[i][0]))
        {
          g_autofree char *left = g_strndup (condition, p - condition);
          g_autofree char *right = g_strdup (p + strlen (opposites[i][0]));

          if (!is_simple (g_strstrip (left)) || !is_simple (g_strstrip (right)))
            return NULL;
          if (g_str_equal (left, right) && g_str_equal (opposites[i][0], "=="))
            return g_strdup_printf (truth ? _ ("%s is known") : _ ("%s is missing"), left);
          return g_strdup_printf ("%s %s %s", left, opposites[i][!truth], right);
        }
  return NULL;
}

static char *
describe_truth (const char *condition, gboolean truth)
{
  char *comparison = restate_comparison (condition, truth);

  if (comparison != NULL)
    return comparison;
  if (gw_tree_is_operand (condition))
    return g_strconcat (truth ? "" : "not ", condition, NULL);
  return g_strdup_printf (truth ? "(%s)" : "not (%s)", condition);
}

static char *
describe_test (const GwNode *test, const GwNode *child)
{
  g_autofree char *condition = get_text (test, "condition");
  g_autofree char *label = get_text (child, "when");
  gboolean truth;

  if (gw_parse_boolean (label, &truth))
    return describe_truth (condition, truth);

  /* It takes what the other branch does not. */
  GW_FOR_EACH_CHILD (other, test, NULL)
    {
      g_autofree char *other_label = get_text (other, "when");

      if (is_live (other) && gw_parse_boolean (other_label, &truth))
        return describe_truth (condition, !truth);
    }
  return NULL;
}

/* Adds the label's answers, but for “otherwise”. Returns whether any is a comparison. */
static gboolean
list_answers (const GwNode *child, GString *list)
{
  g_autoptr (GArray) answers = gw_tree_label_split (gw_node_get (child, "when"));
  gboolean has_comparison = FALSE;

  for (guint i = 0; i < answers->len; i++)
    {
      const GwTreeAnswer *answer = &g_array_index (answers, GwTreeAnswer, i);
      g_autoptr (GString) word = g_string_new (NULL);

      if (answer->is_otherwise)
        continue;
      gw_tree_label_append (word, answer->text);
      has_comparison |= g_utf8_strchr ("<>≤≥≠!~", -1, g_utf8_get_char (word->str)) != NULL;
      /* Translators: between the answers that lead to one branch. */
      g_string_append_printf (list, "%s%s", list->len > 0 ? _ (" or ") : "", word->str);
    }
  return has_comparison;
}

static char *
describe_choice (const GwNode *choice, const GwNode *child)
{
  g_autofree char *subject = get_text (choice, "on");
  g_autoptr (GString) own = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);
  gboolean can_overlap = list_answers (child, own);

  /* Earlier branches win; and all do over “otherwise”. */
  GW_FOR_EACH_CHILD (other, choice, NULL)
    {
      if (other == child && own->len > 0)
        break;
      if (other != child && is_live (other))
        can_overlap |= list_answers (other, others);
    }

  if (own->len == 0)
    return others->len > 0 ? g_strdup_printf (_ ("%s is not %s"), subject, others->str) : NULL;
  if (can_overlap && others->len > 0)
    return g_strdup_printf (_ ("%s is %s but not %s"), subject, own->str, others->str);
  return g_strdup_printf (_ ("%s is %s"), subject, own->str);
}

static double
get_weight (const GwNode *child)
{
  g_autofree char *label = get_text (child, "when");

  return *label == '\0' ? 1 : fmax (g_ascii_strtod (label, NULL), 0);
}

static char *
describe_chance (const GwNode *chance, const GwNode *child)
{
  double total = 0;

  GW_FOR_EACH_CHILD (other, chance, NULL)
    total += is_live (other) ? get_weight (other) : 0;
  return g_strdup_printf (_ ("a chance of %.3g%%"),
                          total > 0 ? 100 * get_weight (child) / total : 0);
}

static char *
describe_leaf (const GwNode *leaf)
{
  if (gw_node_is (leaf, "value"))
    {
      const GwNode *root = gw_document_get_root (gw_node_get_document (leaf));
      g_autofree char *output = get_text (root, "output");
      g_autofree char *value = get_text (leaf, "is");

      return g_strdup_printf ("%s = %s", *output != '\0' ? output : GW_TREE_DEFAULT_OUTPUT, value);
    }

  g_autofree char *effects = get_text (leaf, "effects");
  g_autofree char *action = get_text (leaf, "do");

  if (*effects == '\0' && *action == '\0')
    return g_strdup (_ ("do nothing"));
  return g_strconcat (effects, *effects != '\0' && *action != '\0' ? "; " : "", action, NULL);
}

/* For a bound such as "x <= 3": the length of "x <", and a number that is less for a tighter one.
 * 0 for any other condition. */
static gsize
read_bound (const char *condition, double *looseness)
{
  const char *p = condition;

  while (*p != '\0' && *p != ' ')
    p = gw_tree_skip_piece (p);
  if (*p == '\0' || (p[1] != '<' && p[1] != '>') ||
      !gw_parse_number (p + (p[2] == '=' ? 3 : 2), looseness))
    return 0;
  if (p[1] == '>')
    *looseness = -*looseness;
  return p + 2 - condition;
}

static gboolean
is_implied (const GPtrArray *conditions, guint index)
{
  const char *condition = g_ptr_array_index (conditions, index);
  double own;
  double other;
  gsize length = read_bound (condition, &own);

  for (guint i = 0; length > 0 && i < conditions->len; i++)
    if (strncmp (conditions->pdata[i], condition, length) == 0 &&
        read_bound (conditions->pdata[i], &other) == length && other < own)
      return TRUE;
  return FALSE;
}

static char *
make_rule (const GPtrArray *conditions, const GwNode *leaf)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autofree char *outcome = describe_leaf (leaf);

  for (guint i = 0; i < conditions->len; i++)
    if (!is_implied (conditions, i))
      /* Translators: between the conditions of a rule. */
      g_string_append_printf (all, "%s%s", all->len > 0 ? _ (" AND ") : "",
                              (const char *) conditions->pdata[i]);
  return all->len > 0 ? g_strdup_printf (_ ("IF %s THEN %s"), all->str, outcome)
                      : g_strdup_printf (_ ("ALWAYS %s"), outcome);
}

static void
add_rules (GArray *rules, GwNode *node, GPtrArray *conditions)
{
  if (gw_node_is (node, "value") || gw_node_is (node, "action"))
    {
      GwTreeRule rule = { node, make_rule (conditions, node) };

      g_array_append_val (rules, rule);
      return;
    }

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      char *condition = NULL;

      if (!is_live (child))
        continue;
      if (gw_node_is (node, "test"))
        condition = describe_test (node, child);
      else if (gw_node_is (node, "switch"))
        condition = describe_choice (node, child);
      else if (gw_node_is (node, "random"))
        condition = describe_chance (node, child);

      if (condition != NULL)
        g_ptr_array_add (conditions, condition);
      add_rules (rules, child, conditions);
      if (condition != NULL)
        g_ptr_array_remove_index (conditions, conditions->len - 1);
    }
}

static void
rule_clear (gpointer rule)
{
  g_free (((GwTreeRule *) rule)->text);
}

GArray *
gw_tree_list_rules (const GwDocument *document)
{
  g_autoptr (GPtrArray) conditions = g_ptr_array_new_with_free_func (g_free);
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (GwTreeRule));

  g_array_set_clear_func (rules, rule_clear);
  add_rules (rules, gw_document_get_root (document), conditions);
  return rules;
}
