/* Writes a fuzzy system as a .fll file, from which fuzzylite gets the same outputs. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fll.h"

typedef struct
{
  GString *text;
  const GwFuzzySystem *system;
  GHashTable *names; /* from a variable's or a term's name to what the file calls it */
  GwProblems *problems;
} Writer;

char *
gw_fll_name_class (const char *value)
{
  GString *name = g_string_new (NULL);

  for (const char *p = value; *p != '\0'; p++)
    if (*p != '-')
      g_string_append_c (name, p == value || p[-1] == '-' ? g_ascii_toupper (*p) : *p);
  return g_string_free (name, FALSE);
}

/* Names */

static gboolean
is_readable (const char *name)
{
  for (const char *p = name; *p != '\0'; p++)
    if (!g_ascii_isalnum (*p) && *p != '_' && *p != '.')
      return FALSE;
  return !gw_fll_is_function (name);
}

static gboolean
is_taken (const GwFuzzySystem *system, const char *name)
{
  for (guint i = 0; i < system->n_variables; i++)
    if (gw_fuzzy_variable_find (&system->variables[i], name) != NULL)
      return TRUE;
  return gw_fuzzy_system_find (system, name) != NULL;
}

static void
choose_name (Writer *writer, const GwNode *node, const char *name, const char *kind, guint index)
{
  if (g_hash_table_contains (writer->names, name))
    return;
  if (is_readable (name))
    {
      g_hash_table_insert (writer->names, (char *) name, g_strdup (name));
      return;
    }

  GString *other = g_string_new (NULL);

  g_string_printf (other, "%s%u", kind, index + 1);
  while (is_taken (writer->system, other->str))
    g_string_append_c (other, '_');
  gw_problems_add (writer->problems, GW_SEVERITY_WARNING, node, "name",
                   _ ("fuzzylite cannot read the name “%s”, so it is written as “%s”"), name,
                   other->str);
  g_hash_table_insert (writer->names, (char *) name, g_string_free (other, FALSE));
}

static const char *
get_name (const Writer *writer, const char *name)
{
  return g_hash_table_lookup (writer->names, name);
}

/* Lines */

static void
write_number (Writer *writer, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (writer->text, " %s",
                          isnan (number) ? "nan" : gw_format_number (text, number));
}

static void
write_class (Writer *writer, const char *before, const char *value)
{
  g_autofree char *name = gw_fll_name_class (value);

  g_string_append_printf (writer->text, "%s %s", before, name);
}

static void
write_flag (Writer *writer, const char *key, gboolean flag)
{
  g_string_append_printf (writer->text, "\n  %s: %s", key, flag ? "true" : "false");
}

/* Free text stays on its line, and starts no comment. */
static void
write_heading (Writer *writer, const char *key, const char *name, const GwNode *node)
{
  g_autofree char *title = g_strdup (name != NULL ? name : "");
  g_autofree char *description = g_strdup (gw_node_get (node, "description"));

  g_string_append_printf (writer->text, "%s: %s", key, g_strdelimit (title, "#\r\n", ' '));
  if (description != NULL)
    g_string_append_printf (writer->text, "\n%sdescription: %s",
                            gw_node_get_parent (node) != NULL ? "  " : "",
                            g_strdelimit (description, "#\r\n", ' '));
}

/* Variables */

static gboolean
write_formula (Writer *writer, const GwFuzzyTerm *term, GError **error)
{
  const GwFuzzySystem *system = writer->system;
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GError) cause = NULL;

  for (guint i = 0; i < system->n_variables; i++)
    g_hash_table_insert (names, (char *) system->variables[i].name,
                         (char *) get_name (writer, system->variables[i].name));

  const char *own = gw_node_get (term->node, "formula");
  g_autofree char *formula = gw_fll_export_formula (own != NULL ? own : "", names, &cause);

  if (formula == NULL)
    return gw_node_set_error (term->node, error, cause->code, "%s", cause->message);
  g_string_append_printf (writer->text, " %s", formula);
  return TRUE;
}

static gboolean
write_term (Writer *writer, const GwFuzzyTerm *term, GError **error)
{
  g_string_append_printf (writer->text, "\n  term: %s", get_name (writer, term->name));
  write_class (writer, "", gw_fuzzy_shape_get_kind (term->shape)->element);
  if (term->shape == GW_FUZZY_FUNCTION)
    return write_formula (writer, term, error);

  for (guint i = 0; term->shape == GW_FUZZY_LINEAR && i < writer->system->n_inputs; i++)
    write_number (writer, term->factors[i]);
  for (guint i = 0; i < gw_fuzzy_shape_count_numbers (term->shape); i++)
    write_number (writer, term->numbers[i]);
  for (guint i = 0; i < term->n_points; i++)
    {
      write_number (writer, term->points[i].x);
      write_number (writer, term->points[i].y);
    }
  if (term->shape < GW_FUZZY_CONSTANT && term->height != 1)
    write_number (writer, term->height);
  return TRUE;
}

static void
write_defuzzifier (Writer *writer, const GwFuzzyVariable *output)
{
  gboolean has_sets = FALSE;

  for (guint i = 0; i < output->n_terms; i++)
    has_sets = has_sets || output->terms[i].shape < GW_FUZZY_CONSTANT;

  write_class (writer, "\n  aggregation:", gw_fuzzy_or_choices[output->aggregation].value);
  write_class (writer, "\n  defuzzifier:", gw_fuzzy_defuzzifier_choices[output->defuzzifier].value);
  /* fuzzylite's Automatic goes by one term, and its Tsukamoto takes values as they are. */
  if (output->defuzzifier >= GW_FUZZY_WEIGHTED_AVERAGE)
    g_string_append (writer->text, has_sets ? " Tsukamoto" : " TakagiSugeno");
  else
    write_number (writer, output->resolution);
  g_string_append (writer->text, "\n  default:");
  write_number (writer, output->fallback);
  write_flag (writer, "lock-previous", output->holds);
}

static gboolean
write_variable (Writer *writer, const GwFuzzyVariable *variable, GError **error)
{
  const char *source = gw_node_get (variable->node, "from");

  if (source != NULL && !g_str_equal (source, variable->name))
    gw_problems_add (writer->problems, GW_SEVERITY_WARNING, variable->node, "from",
                     _ ("a .fll file cannot say that “%s” comes from “%s”"), variable->name,
                     source);
  if (variable->gives_term)
    gw_problems_add (writer->problems, GW_SEVERITY_WARNING, variable->node, "gives",
                     _ ("in a .fll file “%s” gives a number, not its strongest term"),
                     variable->name);

  write_heading (writer, variable->is_output ? "\nOutputVariable" : "\nInputVariable",
                 get_name (writer, variable->name), variable->node);
  write_flag (writer, "enabled", TRUE);
  g_string_append (writer->text, "\n  range:");
  write_number (writer, variable->minimum);
  write_number (writer, variable->maximum);
  write_flag (writer, "lock-range", variable->clamps);
  if (variable->is_output)
    write_defuzzifier (writer, variable);
  for (guint i = 0; i < variable->n_terms; i++)
    if (!write_term (writer, &variable->terms[i], error))
      return FALSE;
  return TRUE;
}

/* Rules */

static char *
spell_clause (const Writer *writer, const GwFuzzyClause *clause)
{
  GString *text = g_string_new (get_name (writer, clause->variable->name));

  g_string_append (text, " is");
  for (guint i = 0; i < clause->n_hedges; i++)
    if (clause->hedges[i] != GW_FUZZY_ANY)
      g_string_append_printf (text, " %s", gw_fuzzy_hedges[clause->hedges[i]]);
  g_string_append_printf (text, " %s",
                          clause->term != NULL ? get_name (writer, clause->term->name) : "any");
  return g_string_free (text, FALSE);
}

static GString *
pop_operand (GPtrArray *stack, gboolean in_brackets)
{
  GString *operand = g_ptr_array_steal_index (stack, stack->len - 1);

  return in_brackets ? g_string_append_c (g_string_prepend_c (operand, '('), ')') : operand;
}

static char *
spell_conditions (const Writer *writer, const GwFuzzyRule *rule)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  g_autofree GwFuzzyClauseKind *kinds = g_new0 (GwFuzzyClauseKind, rule->n_conditions);

  for (guint i = 0; i < rule->n_conditions; i++)
    {
      GwFuzzyClauseKind kind = rule->conditions[i].kind;

      if (kind == GW_FUZZY_CLAUSE_IS)
        {
          g_autofree char *text = spell_clause (writer, &rule->conditions[i]);

          g_ptr_array_add (stack, g_string_new (text));
        }
      else
        {
          /* The kinds count from the tightest to the loosest. */
          g_autoptr (GString) right = pop_operand (stack, kinds[stack->len - 1] >= kind);
          GString *left = pop_operand (stack, kinds[stack->len - 1] > kind);

          g_string_append_printf (left, " %s %s", kind == GW_FUZZY_CLAUSE_AND ? "and" : "or",
                                  right->str);
          g_ptr_array_add (stack, left);
        }
      kinds[stack->len - 1] = kind;
    }
  return g_string_free (pop_operand (stack, FALSE), FALSE);
}

/* fuzzylite would carry a conclusion's hedges into the next, so that one starts a rule of its own.
 */
static void
write_rule (Writer *writer, const GwFuzzyRule *rule)
{
  g_autofree char *conditions = spell_conditions (writer, rule);

  for (guint i = 0; i < rule->n_conclusions; i++)
    {
      g_autofree char *conclusion = spell_clause (writer, &rule->conclusions[i]);
      gboolean ends = i + 1 == rule->n_conclusions || rule->conclusions[i].n_hedges > 0;

      if (i == 0 || rule->conclusions[i - 1].n_hedges > 0)
        g_string_append_printf (writer->text, "\n  rule: if %s then %s", conditions, conclusion);
      else
        g_string_append_printf (writer->text, " and %s", conclusion);
      if (ends && rule->weight != 1)
        {
          g_string_append (writer->text, " with");
          write_number (writer, rule->weight);
        }
    }
}

static void
write_block (Writer *writer, const GwFuzzyBlock *block)
{
  write_heading (writer, "\nRuleBlock", gw_node_get (block->node, "name"), block->node);
  write_flag (writer, "enabled", TRUE);
  write_class (writer, "\n  conjunction:", gw_fuzzy_and_choices[block->conjunction].value);
  write_class (writer, "\n  disjunction:", gw_fuzzy_or_choices[block->disjunction].value);
  write_class (writer, "\n  implication:", gw_fuzzy_and_choices[block->implication].value);
  g_string_append (writer->text, "\n  activation: General");
  for (guint i = 0; i < block->n_rules; i++)
    write_rule (writer, &block->rules[i]);
}

static char *
write_fll (GwDocument *document, GwProblems *problems, GError **error)
{
  const GwNode *root = gw_document_get_root (document);
  g_autoptr (GwProblems) faults = gw_problems_new ();
  g_autoptr (GwFuzzySystem) system = gw_fuzzy_system_read (root, faults);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Writer writer = { .text = text, .system = system, .names = names, .problems = problems };

  if (!gw_problems_propagate (faults, error))
    return NULL;
  GW_FOR_EACH_DESCENDANT (node, root)
    if (gw_node_is_off (node) && !gw_node_is_off (gw_node_get_parent (node)))
      gw_problems_add (problems, GW_SEVERITY_WARNING, node, NULL,
                       _ ("this is switched off, so the .fll file leaves it out"));

  for (const GwFuzzyVariable *v = system->variables; v < system->variables + system->n_variables;
       v++)
    {
      choose_name (&writer, v->node, v->name, "variable", v->index);
      for (guint i = 0; i < v->n_terms; i++)
        choose_name (&writer, v->terms[i].node, v->terms[i].name, "term", v->terms[i].index);
    }

  write_heading (&writer, "Engine", gw_node_get (root, "name"), root);
  for (guint i = 0; i < system->n_variables; i++)
    if (!write_variable (&writer, &system->variables[i], error))
      return NULL;
  for (guint i = 0; i < system->n_blocks; i++)
    write_block (&writer, &system->blocks[i]);
  return g_strconcat (text->str, "\n", NULL);
}

const GwExporterTable gw_fll_exporter = { ".fll", N_ ("fuzzylite Engine"), write_fll };
