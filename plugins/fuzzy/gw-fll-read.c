/* Makes a document from a .fll file. What the document's own check finds is left to that. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fll.h"

#define MAX_LINES 100000
#define MAX_LINE_LENGTH 65536
/* A term's numbers are finite, and this is as good as infinity to any range. */
#define FAR_AWAY 1e30

#define EMPTY_DOCUMENT                                                                             \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fuzzy version=\"1\">\n  <variables/>\n</fuzzy>\n"

typedef enum
{
  IN_ENGINE = 1 << 0,
  IN_INPUT = 1 << 1,
  IN_OUTPUT = 1 << 2,
  IN_RULES = 1 << 3,
  IN_VARIABLE = IN_INPUT | IN_OUTPUT,
  ANYWHERE = IN_ENGINE | IN_VARIABLE | IN_RULES,
} Section;

typedef struct
{
  const char *path;
  guint line;
  GError **error;
  GwNode *root;
  GPtrArray *inputs; /* the names of all, since a linear term may come before some */

  Section section;
  GwNode *node; /* of the section */
  guint section_line;
  gboolean is_sugeno; /* the output asks for Takagi-Sugeno by name */
  gboolean has_engine;
} Reader;

typedef struct
{
  const char *key;
  Section sections;
  gboolean (*read) (Reader *reader, const char *name, const char *value);
  const char *name; /* of the element or attribute that it makes */
} Property;

#define fail(reader, ...)                                                                          \
  gw_set_file_error ((reader)->error, GW_ERROR_INVALID, (reader)->path, (reader)->line, __VA_ARGS__)

static gboolean
fail_unknown (Reader *reader, const GwSpelling *spelling, const char *message)
{
  g_autofree char *explained = gw_spelling_explain (spelling, "%s", message);

  return fail (reader, "%s", explained);
}

/* Whatever the letter case, hyphens and spaces: "AlgebraicSum" is "algebraic-sum". */
static gboolean
is_same_word (const char *a, const char *b)
{
  for (;; a++, b++)
    {
      a += strspn (a, "-_ ");
      b += strspn (b, "-_ ");
      if (*a == '\0' || g_ascii_tolower (*a) != g_ascii_tolower (*b))
        return *a == *b;
    }
}

static char **
split_words (const char *text)
{
  char **words = g_strsplit (text, " ", -1);
  guint n = 0;

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0')
      words[n++] = words[i];
    else
      g_free (words[i]);
  words[n] = NULL;
  return words;
}

static gboolean
parse_number (Reader *reader, const char *word, double *number)
{
  char *end;

  *number = g_ascii_strtod (word, &end);
  if (*end == ',')
    return fail (reader, _ ("“%s” has a comma; numbers have a decimal point, and spaces between"),
                 word);
  return (end != word && *end == '\0' && !isnan (*number)) ||
         fail (reader, _ ("“%s” is not a number"), word);
}

static GwNode *
add_node (Reader *reader, GwNode *parent, const char *element, const char *name)
{
  GwNode *node = gw_node_add (parent, element, NULL);

  gw_node_set_source_line (node, reader->line);
  if (name != NULL && *name != '\0')
    gw_node_set (node, "name", name);
  return node;
}

/* Sections */

static gboolean
is_weighted (const GwNode *output)
{
  const char *defuzzifier = gw_node_get (output, "defuzzifier");

  return defuzzifier != NULL && g_str_has_prefix (defuzzifier, "weighted");
}

/* So that the system can be tried, and run on an agent, as it is. */
static void
declare_variable (Reader *reader)
{
  g_autofree char *name = g_strdelimit (g_strdup (gw_node_get (reader->node, "name")), ".", '_');
  g_autofree char *identifier = g_strconcat (g_ascii_isdigit (*name) ? "_" : "", name, NULL);
  GwNode *variable =
      add_node (reader, gw_node_get_child (reader->root, "variables"), "variable", identifier);

  gw_node_set_source_line (variable, reader->section_line);
  gw_node_set (variable, "type", "number");
  gw_node_set (variable, "value", gw_node_get (reader->node, "min"));
  gw_node_set_in_order (reader->node, reader->section == IN_INPUT ? "from" : "to", identifier,
                        (const char *[]){ "name", "from", "to", "description", "min", NULL });
}

static gboolean
end_section (Reader *reader)
{
  if (!(reader->section & IN_VARIABLE))
    return TRUE;
  if (gw_node_get (reader->node, "min") == NULL)
    return gw_node_set_error (reader->node, reader->error, GW_ERROR_INVALID,
                              _ ("“%s” needs a range, such as “range: 0 1”"),
                              gw_node_get (reader->node, "name"));

  if (is_weighted (reader->node) && gw_node_get (reader->node, "aggregation") == NULL)
    gw_node_set (reader->node, "aggregation", "unbounded-sum");
  GW_FOR_EACH_CHILD (term, reader->node, NULL)
    if (reader->is_sugeno && !gw_node_is (term, "constant") && !gw_node_is (term, "linear") &&
        !gw_node_is (term, "function"))
      return gw_node_set_error (term, reader->error, GW_ERROR_UNSUPPORTED,
                                _ ("a TakagiSugeno term must be Constant, Linear or Function"));
  declare_variable (reader);
  return TRUE;
}

static gboolean
read_section (Reader *reader, const char *element, const char *value)
{
  if (!end_section (reader))
    return FALSE;
  reader->section = g_str_equal (element, "input")    ? IN_INPUT
                    : g_str_equal (element, "output") ? IN_OUTPUT
                                                      : IN_RULES;
  reader->section_line = reader->line;
  reader->is_sugeno = FALSE;
  reader->node = add_node (reader, reader->root, element, value);
  return reader->section == IN_RULES || *value != '\0' ||
         fail (reader, _ ("the variable has no name"));
}

/* Properties */

static gboolean
read_text (Reader *reader, const char *name, const char *value)
{
  gw_node_set (reader->node, name, *value != '\0' ? value : NULL);
  return TRUE;
}

static gboolean
read_engine (Reader *reader, const char *name, const char *value)
{
  reader->has_engine = TRUE;
  return read_text (reader, name, value);
}

static gboolean
read_flag (Reader *reader, const char *name, const char *value)
{
  gboolean flag;

  if (!gw_parse_boolean (value, &flag))
    return fail (reader, _ ("“%s” is neither true nor false"), value);
  gw_node_set (reader->node, name, flag != g_str_equal (name, "gw:off") ? "true" : NULL);
  return TRUE;
}

static gboolean
read_range (Reader *reader, const char *name, const char *value)
{
  g_auto (GStrv) words = split_words (value);
  double low, high;

  if (g_strv_length (words) != 2)
    return fail (reader, _ ("a range is two numbers, such as “range: 0 1”"));
  if (!parse_number (reader, words[0], &low) || !parse_number (reader, words[1], &high))
    return FALSE;
  if (isinf (low) || isinf (high))
    return fail (reader, _ ("a range must have finite ends"));
  gw_node_set_number (reader->node, "min", low);
  gw_node_set_number (reader->node, "max", high);
  return TRUE;
}

static gboolean
read_default (Reader *reader, const char *name, const char *value)
{
  double number;

  if (is_same_word (value, "nan"))
    return read_text (reader, name, "");
  if (!parse_number (reader, value, &number))
    return FALSE;
  gw_node_set_number (reader->node, name, number);
  return TRUE;
}

static const GwChoice *
find_choice (const GwChoice *choices, const char *word)
{
  for (; choices->value != NULL; choices++)
    if (is_same_word (choices->value, word))
      return choices;
  return NULL;
}

static gboolean
read_choice (Reader *reader, const char *name, const char *value, const GwChoice *choices)
{
  const GwChoice *choice = find_choice (choices, value);
  g_autoptr (GPtrArray) classes = g_ptr_array_new_with_free_func (g_free);
  GwSpelling spelling = { .typed = value };

  if (choice != NULL || *value == '\0' || is_same_word (value, "none"))
    return read_text (reader, name, choice != NULL ? choice->value : "");

  for (; choices->value != NULL; choices++)
    {
      g_ptr_array_add (classes, gw_fll_name_class (choices->value));
      gw_spelling_offer (&spelling, classes->pdata[classes->len - 1]);
    }

  g_autofree char *message = g_strdup_printf (_ ("“%s” is not a method for this"), value);

  return fail_unknown (reader, &spelling, message);
}

static gboolean
read_and (Reader *reader, const char *name, const char *value)
{
  return read_choice (reader, name, value, gw_fuzzy_and_choices);
}

static gboolean
read_or (Reader *reader, const char *name, const char *value)
{
  return read_choice (reader, name, value, gw_fuzzy_or_choices);
}

static gboolean
read_activation (Reader *reader, const char *name, const char *value)
{
  /* Before version 6, this was the name of the implication. */
  if (find_choice (gw_fuzzy_and_choices, value) != NULL)
    return read_and (reader, "implication", value);
  return *value == '\0' || is_same_word (value, "general") || is_same_word (value, "none") ||
         fail (reader, _ ("the activation “%s” is not supported; only General is"), value);
}

static gboolean
read_defuzzifier (Reader *reader, const char *name, const char *value)
{
  g_auto (GStrv) words = split_words (value);
  guint n_words = g_strv_length (words);
  double resolution = 100;

  if (n_words == 0 || n_words > 2)
    return fail (reader, _ ("expected a defuzzifier, such as “Centroid 100”"));
  if (!read_choice (reader, name, words[0], gw_fuzzy_defuzzifier_choices))
    return FALSE;

  if (is_weighted (reader->node))
    {
      reader->is_sugeno = n_words == 2 && is_same_word (words[1], "TakagiSugeno");
      return n_words == 1 || reader->is_sugeno || is_same_word (words[1], "Tsukamoto") ||
             is_same_word (words[1], "Automatic") ||
             fail (reader, _ ("“%s” is not Automatic, TakagiSugeno or Tsukamoto"), words[1]);
    }
  if (n_words == 2 && !parse_number (reader, words[1], &resolution))
    return FALSE;
  gw_node_set_number (reader->node, "resolution", resolution);
  return TRUE;
}

/* Terms */

static gboolean
read_formula (Reader *reader, GwNode *term, char **words)
{
  g_autofree char *text = g_strjoinv (" ", words);
  g_autoptr (GError) error = NULL;
  g_autofree char *formula = gw_fll_import_formula (text, &error);

  gw_node_set (term, "formula", formula);
  return formula != NULL || fail (reader, "%s", error->message);
}

static gboolean
set_factors (Reader *reader, GwNode *term, const double *numbers, guint n)
{
  guint n_inputs = reader->inputs->len;

  if (n != n_inputs && n != n_inputs + 1)
    return fail (reader, _ ("a Linear term has a number for each input, and then its constant"));
  gw_node_set_number (term, "constant", n > n_inputs ? numbers[n_inputs] : 0);
  for (guint i = 0; i < n_inputs; i++)
    if (numbers[i] != 0)
      {
        GwNode *factor = gw_node_add (term, "factor", NULL);

        gw_node_set (factor, "input", reader->inputs->pdata[i]);
        gw_node_set_number (factor, "by", numbers[i]);
      }
  return TRUE;
}

/* One number more than the shape has is its height. */
static gboolean
set_numbers (Reader *reader, GwNode *term, GwFuzzyShape shape, const double *numbers, guint n)
{
  guint wanted = shape == GW_FUZZY_DISCRETE ? n - n % 2 : gw_fuzzy_shape_count_numbers (shape);

  if (n != wanted && (n != wanted + 1 || shape == GW_FUZZY_CONSTANT))
    return fail (reader,
                 g_dngettext (GETTEXT_PACKAGE, "this shape takes %u number, but has %u",
                              "this shape takes %u numbers, but has %u", wanted),
                 wanted, n);

  GwNode *point = NULL;

  for (guint i = 0; i < wanted; i++)
    if (shape != GW_FUZZY_DISCRETE)
      gw_node_set_number (term, gw_fuzzy_shape_get_number (shape, i)->name, numbers[i]);
    else
      {
        if (i % 2 == 0)
          point = gw_node_add (term, "point", NULL);
        gw_node_set_number (point, i % 2 == 0 ? "x" : "y", numbers[i]);
      }
  if (n > wanted && numbers[wanted] != 1)
    gw_node_set_number (term, "height", numbers[wanted]);
  return TRUE;
}

static gboolean
find_shape (Reader *reader, const char *word, GwFuzzyShape *shape)
{
  g_autoptr (GPtrArray) classes = g_ptr_array_new_with_free_func (g_free);
  GwSpelling spelling = { .typed = word };

  for (*shape = 0; *shape < GW_FUZZY_N_SHAPES; (*shape)++)
    if (is_same_word (gw_fuzzy_shape_get_kind (*shape)->element, word))
      return TRUE;

  for (GwFuzzyShape other = 0; other < GW_FUZZY_N_SHAPES; other++)
    {
      g_ptr_array_add (classes, gw_fll_name_class (gw_fuzzy_shape_get_kind (other)->element));
      gw_spelling_offer (&spelling, classes->pdata[other]);
    }

  g_autofree char *message = g_strdup_printf (_ ("there is no shape “%s”"), word);

  return fail_unknown (reader, &spelling, message);
}

static gboolean
read_term (Reader *reader, const char *name, const char *value)
{
  g_auto (GStrv) words = split_words (value);
  GwFuzzyShape shape;

  if (g_strv_length (words) < 2)
    return fail (reader, _ ("a term has a name, a shape and numbers: “term: low Ramp 1 0”"));
  if (!find_shape (reader, words[1], &shape))
    return FALSE;

  GwNode *term =
      add_node (reader, reader->node, gw_fuzzy_shape_get_kind (shape)->element, words[0]);
  guint n = g_strv_length (words + 2);
  g_autofree double *numbers = g_new0 (double, n + 1);

  if (shape == GW_FUZZY_FUNCTION)
    return read_formula (reader, term, words + 2);
  for (guint i = 0; i < n; i++)
    {
      if (!parse_number (reader, words[i + 2], &numbers[i]))
        return FALSE;
      if (isinf (numbers[i]))
        numbers[i] = copysign (FAR_AWAY, numbers[i]);
    }
  return shape == GW_FUZZY_LINEAR ? set_factors (reader, term, numbers, n)
                                  : set_numbers (reader, term, shape, numbers, n);
}

/* Rules */

static gboolean
is_hedge (const char *word)
{
  for (guint i = 0; gw_fuzzy_hedges[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, gw_fuzzy_hedges[i]) == 0)
      return TRUE;
  return FALSE;
}

/* In fuzzylite a conclusion's hedges go on to apply to those after it, so they are written there
 * too, next to the term. */
static gboolean
read_rule (Reader *reader, const char *element, const char *value)
{
  g_auto (GStrv) words = split_words (value);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) carried = g_string_new (NULL);
  gboolean concludes = FALSE;
  gsize hedges_start = 0; /* in the text, while a conclusion lacks its term */
  guint n_hedges = 0;

  for (char **word = words; *word != NULL; word++)
    {
      if (hedges_start > 0 && is_hedge (*word) && ++n_hedges > GW_FUZZY_MAX_HEDGES)
        return fail (reader, _ ("a rule’s conclusions have at most %d hedges"),
                     GW_FUZZY_MAX_HEDGES);
      if (hedges_start > 0 && !is_hedge (*word))
        {
          g_string_append (text, carried->str);
          g_string_assign (carried, text->str + hedges_start);
          hedges_start = 0;
        }
      g_string_append_printf (text, "%s ", *word);
      if (g_ascii_strcasecmp (*word, "then") == 0)
        concludes = TRUE;
      else if (concludes && g_ascii_strcasecmp (*word, "is") == 0)
        hedges_start = text->len;
      if (text->len > MAX_LINE_LENGTH)
        return fail (reader, _ ("a line is at most %d bytes long"), MAX_LINE_LENGTH);
    }
  gw_node_set (add_node (reader, reader->node, element, NULL), NULL, g_strchomp (text->str));
  return TRUE;
}

/* Lines */

static const Property properties[] = {
  { "Engine", IN_ENGINE, read_engine, "name" },
  { "InputVariable", ANYWHERE, read_section, "input" },
  { "OutputVariable", ANYWHERE, read_section, "output" },
  { "RuleBlock", ANYWHERE, read_section, "rules" },
  { "description", ANYWHERE, read_text, "description" },
  { "enabled", IN_VARIABLE | IN_RULES, read_flag, "gw:off" },
  { "range", IN_VARIABLE, read_range, NULL },
  { "lock-range", IN_VARIABLE, read_flag, "clamp" },
  { "term", IN_VARIABLE, read_term, NULL },
  { "aggregation", IN_OUTPUT, read_or, "aggregation" },
  { "defuzzifier", IN_OUTPUT, read_defuzzifier, "defuzzifier" },
  { "default", IN_OUTPUT, read_default, "default" },
  { "lock-previous", IN_OUTPUT, read_flag, "hold" },
  { "conjunction", IN_RULES, read_and, "and" },
  { "disjunction", IN_RULES, read_or, "or" },
  { "implication", IN_RULES, read_and, "implication" },
  { "activation", IN_RULES, read_activation, NULL },
  { "rule", IN_RULES, read_rule, "rule" },
  /* From before version 6. */
  { "accumulation", IN_OUTPUT, read_or, "aggregation" },
  { "lock-valid", IN_OUTPUT, read_flag, "hold" },
};

/* Leaves the key in `line`, and returns the value, which is NULL if there is no colon. */
static char *
split_line (char *line)
{
  char *to = line;

  for (const char *from = line; *from != '\0' && *from != '#';)
    if (g_unichar_isspace (g_utf8_get_char (from)))
      {
        from = g_utf8_next_char (from);
        *to++ = ' ';
      }
    else
      *to++ = *from++;
  *to = '\0';

  char *colon = strchr (g_strstrip (line), ':');

  if (colon == NULL)
    return NULL;
  *colon = '\0';
  g_strchomp (line);
  return g_strchug (colon + 1);
}

static gboolean
read_line (Reader *reader, const char *key, const char *value)
{
  GwSpelling spelling = { .typed = key };

  if (value == NULL)
    return *key == '\0' || fail (reader, _ ("expected “name: value”, with a plain colon"));
  if (strlen (key) + strlen (value) > MAX_LINE_LENGTH)
    return fail (reader, _ ("a line is at most %d bytes long"), MAX_LINE_LENGTH);

  for (const Property *p = properties; p < properties + G_N_ELEMENTS (properties); p++)
    if (is_same_word (p->key, key))
      return p->sections & reader->section
                 ? p->read (reader, p->name, value)
                 : fail (reader, _ ("“%s” does not belong in this section"), key);

  g_autofree char *message = g_strdup_printf (_ ("there is no property “%s”"), key);

  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    gw_spelling_offer (&spelling, properties[i].key);
  return fail_unknown (reader, &spelling, message);
}

static GwDocument *
read_fll (GwContext *context, const char *path, const char *text, GError **error)
{
  g_autoptr (GwDocument) document = gw_document_parse_text (context, path, EMPTY_DOCUMENT, error);

  if (document == NULL)
    return NULL;

  g_auto (GStrv) lines = g_strsplit (text, "\n", MAX_LINES + 2);
  guint n_lines = g_strv_length (lines);
  g_autofree char **values = g_new0 (char *, n_lines + 1);
  g_autoptr (GPtrArray) inputs = g_ptr_array_new ();
  GwNode *root = gw_document_get_root (document);
  Reader reader = {
    .path = path, .error = error, .root = root, .inputs = inputs, .section = IN_ENGINE, .node = root
  };

  if (n_lines > MAX_LINES + 1)
    {
      gw_set_file_error (error, GW_ERROR_LIMIT, path, 0, _ ("the file has over %d lines"),
                         MAX_LINES);
      return NULL;
    }
  for (guint i = 0; i < n_lines; i++)
    if ((values[i] = split_line (lines[i])) != NULL && is_same_word (lines[i], "InputVariable"))
      g_ptr_array_add (inputs, values[i]);

  gw_node_set_source_line (root, 1);
  for (reader.line = 1; reader.line <= n_lines; reader.line++)
    if (!read_line (&reader, lines[reader.line - 1], values[reader.line - 1]))
      return NULL;
  if (reader.section == IN_ENGINE && !reader.has_engine)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, path, 0, _ ("the file has no engine in it"));
      return NULL;
    }
  return end_section (&reader) ? g_steal_pointer (&document) : NULL;
}

const GwImporterTable gw_fll_importer = { ".fll", N_ ("fuzzylite Engine"), read_fll };
