/* The two languages' formulas differ in their functions, in negation and in remainders. */

#include <glib/gi18n-lib.h>

#include "gw-fll.h"

#define MAX_DEPTH 64
#define MAX_LENGTH 65536
#define MAX_ARGUMENTS 4

typedef struct
{
  const char *name;
  guint n_arguments;
  const char *pattern; /* with $1 and on for the arguments; NULL if the call stays as it is */
} Function;

static const Function shared_functions[] = {
  { "abs", 1, NULL },  { "atan2", 2, NULL }, { "ceil", 1, NULL },  { "cos", 1, NULL },
  { "exp", 1, NULL },  { "floor", 1, NULL }, { "log", 1, NULL },   { "max", 2, NULL },
  { "min", 2, NULL },  { "pow", 2, NULL },   { "round", 1, NULL }, { "sin", 1, NULL },
  { "sqrt", 1, NULL }, { "tan", 1, NULL },   { NULL, 0, NULL },
};

#define IMPORTED_REMAINDER "(($1 < 0 ? -1 : 1) * (abs($1) % abs($2)))"
#define EXPORTED_REMAINDER "(($1) - ($2) * floor(($1) / ($2)))"

static const Function imported_functions[] = {
  { "acos", 1, "atan2(sqrt(1 - ($1)^2), $1)" },
  { "acosh", 1, "log(($1) + sqrt(($1)^2 - 1))" },
  { "asin", 1, "atan2($1, sqrt(1 - ($1)^2))" },
  { "asinh", 1, "log(($1) + sqrt(($1)^2 + 1))" },
  { "atan", 1, "atan2($1, 1)" },
  { "atanh", 1, "(log((1 + ($1)) / (1 - ($1))) / 2)" },
  { "cosh", 1, "((exp($1) + exp(-($1))) / 2)" },
  { "eq", 2, "($1 == $2 ? 1 : 0)" },
  { "fabs", 1, "abs($1)" },
  { "fmod", 2, IMPORTED_REMAINDER },
  { "ge", 2, "($1 >= $2 ? 1 : 0)" },
  { "gt", 2, "($1 > $2 ? 1 : 0)" },
  { "le", 2, "($1 <= $2 ? 1 : 0)" },
  { "log10", 1, "(log($1) / log(10))" },
  { "log1p", 1, "log(1 + ($1))" },
  { "lt", 2, "($1 < $2 ? 1 : 0)" },
  { "neq", 2, "($1 != $2 ? 1 : 0)" },
  { "sinh", 1, "((exp($1) - exp(-($1))) / 2)" },
  { "tanh", 1, "(1 - 2 / (exp(2 * ($1)) + 1))" },
  { NULL, 0, NULL },
};

static const Function exported_functions[] = {
  { "clamp", 3, "min(max($1, $2), $3)" },        { "max", 3, "max(max($1, $2), $3)" },
  { "max", 4, "max(max($1, $2), max($3, $4))" }, { "min", 3, "min(min($1, $2), $3)" },
  { "min", 4, "min(min($1, $2), min($3, $4))" }, { NULL, 0, NULL },
};

typedef struct
{
  const char *at;
  gboolean exports;
  GHashTable *names;
  guint depth;
  GError **error;
} Parser;

/* Each of the parser's functions returns the translation of what it read, or NULL on failure. */
static char *read_choice (Parser *parser);

static const Function *
find_function (const Function *functions, const char *name, guint n_arguments)
{
  for (; functions->name != NULL; functions++)
    if (g_str_equal (functions->name, name) && functions->n_arguments == n_arguments)
      return functions;
  return NULL;
}

gboolean
gw_fll_is_function (const char *name)
{
  for (guint n = 1; n <= 2; n++)
    if (find_function (shared_functions, name, n) || find_function (imported_functions, name, n))
      return TRUE;
  return FALSE;
}

static char
peek (Parser *parser)
{
  while (g_ascii_isspace (*parser->at))
    parser->at++;
  return *parser->at;
}

static gboolean
take (Parser *parser, char sign)
{
  if (peek (parser) != sign)
    return FALSE;
  parser->at++;
  return TRUE;
}

static char *
fail_here (Parser *parser)
{
  g_autofree char *rest =
      g_utf8_substring (parser->at, 0, MIN (g_utf8_strlen (parser->at, -1), 20));

  if (*rest == '\0')
    g_set_error (parser->error, GW_ERROR, GW_ERROR_INVALID, _ ("the formula ends too soon"));
  else
    g_set_error (parser->error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                 _ ("the formula cannot be converted from “%s” on"), rest);
  return NULL;
}

static char *
fail_limit (Parser *parser)
{
  g_set_error (parser->error, GW_ERROR, GW_ERROR_LIMIT,
               _ ("the formula is over %d bytes long, or nested over %d deep"), MAX_LENGTH,
               MAX_DEPTH);
  return NULL;
}

/* Frees the arguments, of which a NULL is a failure. */
static char *
fill (Parser *parser, const char *pattern, char **arguments, guint n_arguments)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean has_all = TRUE;

  for (guint i = 0; i < n_arguments; i++)
    has_all = has_all && arguments[i] != NULL;
  for (const char *p = pattern; has_all && *p != '\0'; p++)
    if (*p == '$')
      g_string_append (text, arguments[*++p - '1']);
    else
      g_string_append_c (text, *p);
  for (guint i = 0; i < n_arguments; i++)
    g_free (arguments[i]);

  if (!has_all)
    return NULL;
  return text->len > MAX_LENGTH ? fail_limit (parser) : g_strdup (text->str);
}

static char *
read_call (Parser *parser, const char *name)
{
  g_autoptr (GPtrArray) arguments = g_ptr_array_new_with_free_func (g_free);

  do
    {
      char *argument = read_choice (parser);

      if (argument == NULL)
        return NULL;
      g_ptr_array_add (arguments, argument);
    }
  while (arguments->len < MAX_ARGUMENTS && take (parser, ','));
  if (!take (parser, ')'))
    return fail_here (parser);

  const Function *function = find_function (shared_functions, name, arguments->len);

  if (function == NULL)
    function = find_function (parser->exports ? exported_functions : imported_functions, name,
                              arguments->len);
  if (function == NULL)
    {
      g_set_error (parser->error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                   _ ("fuzzylite has no function “%s” that takes these arguments"), name);
      return NULL;
    }

  g_autofree char *same = g_strconcat (name, arguments->len == 1 ? "($1)" : "($1, $2)", NULL);

  g_ptr_array_set_free_func (arguments, NULL);
  return fill (parser, function->pattern != NULL ? function->pattern : same,
               (char **) arguments->pdata, arguments->len);
}

static char *
read_number (Parser *parser)
{
  char text[400];
  char *end;
  double number = g_ascii_strtod (parser->at, &end);

  if (end == parser->at || number > G_MAXDOUBLE)
    return fail_here (parser);
  parser->at = end;
  gw_format_number (text, number);
  /* fuzzylite takes an exponent's sign for an operator. */
  if (parser->exports && strchr (text, 'e') != NULL)
    g_ascii_formatd (text, sizeof text, number > 1 ? "%.0f" : "%.40f", number);
  return g_strdup (text);
}

static char *
read_word (Parser *parser)
{
  const char *start = parser->at;

  while (g_ascii_isalnum (*parser->at) || *parser->at == '_' || (guchar) *parser->at >= 0x80)
    parser->at++;
  if (parser->at == start)
    return fail_here (parser);

  g_autofree char *word = g_strndup (start, parser->at - start);

  if (take (parser, '('))
    return read_call (parser, word);
  if (parser->exports && g_hash_table_contains (parser->names, word))
    return g_strdup (g_hash_table_lookup (parser->names, word));
  if (parser->exports && g_ascii_strcasecmp (word, "pi") == 0)
    return g_strdup ("3.141592653589793");
  return g_steal_pointer (&word);
}

static char *
read_atom (Parser *parser)
{
  if (g_ascii_isdigit (peek (parser)) || peek (parser) == '.')
    return read_number (parser);
  if (!take (parser, '('))
    return read_word (parser);

  g_autofree char *inner = read_choice (parser);

  if (inner == NULL)
    return NULL;
  return take (parser, ')') ? g_strconcat ("(", inner, ")", NULL) : fail_here (parser);
}

/* fuzzylite negates with ~, which binds more tightly than a power; Gridwit's - binds less so. */
static char *
read_factor (Parser *parser)
{
  char *text;

  if (++parser->depth > MAX_DEPTH)
    return fail_limit (parser);

  if (take (parser, '-'))
    text =
        fill (parser, parser->exports ? "(0 - $1)" : "-$1", (char *[]){ read_factor (parser) }, 1);
  else if (take (parser, '~'))
    text = fill (parser, "(-$1)", (char *[]){ read_atom (parser) }, 1);
  else
    text = read_atom (parser);
  if (text != NULL && take (parser, '^'))
    text = fill (parser, "$1 ^ $2", (char *[]){ text, read_factor (parser) }, 2);
  parser->depth--;
  return text;
}

static char *
read_product (Parser *parser)
{
  const char *remainder = parser->exports ? EXPORTED_REMAINDER : IMPORTED_REMAINDER;
  char *text = read_factor (parser);

  while (text != NULL && peek (parser) != '\0' && strchr ("*/%", *parser->at) != NULL)
    {
      char sign = *parser->at++;
      const char *pattern = sign == '*' ? "$1 * $2" : sign == '/' ? "$1 / $2" : remainder;

      text = fill (parser, pattern, (char *[]){ text, read_factor (parser) }, 2);
    }
  return text;
}

static char *
read_sum (Parser *parser)
{
  char *text = read_product (parser);

  while (text != NULL && (peek (parser) == '+' || peek (parser) == '-'))
    {
      const char *pattern = *parser->at++ == '+' ? "$1 + $2" : "$1 - $2";

      text = fill (parser, pattern, (char *[]){ text, read_product (parser) }, 2);
    }
  return text;
}

/* A sum without names, which is to follow `sign`. */
static char *
read_constant (Parser *parser, char sign)
{
  if (!take (parser, sign))
    return fail_here (parser);

  const char *start = parser->at;
  g_autofree char *text = read_sum (parser);

  if (text == NULL || text[strspn (text, "0123456789.-() ")] == '\0')
    return g_steal_pointer (&text);
  parser->at = start + strspn (start, " ");
  return fail_here (parser);
}

/* fuzzylite has no "?:", so both sides count, and only plain numbers are sure to do no harm. */
static char *
read_choice (Parser *parser)
{
  static const char *const comparisons[][2] = {
    { "==", "eq" }, { "!=", "neq" }, { "<=", "le" }, { ">=", "ge" }, { "<", "lt" }, { ">", "gt" },
  };
  char *parts[4] = { read_sum (parser) };

  for (guint i = 0; parts[0] != NULL && parser->exports && i < G_N_ELEMENTS (comparisons); i++)
    if (g_str_has_prefix (parser->at, comparisons[i][0]))
      {
        g_autofree char *pattern = g_strdup_printf ("(($3) * %s($1, $2) + ($4) * (1 - %s($1, $2)))",
                                                    comparisons[i][1], comparisons[i][1]);

        parser->at += strlen (comparisons[i][0]);
        parts[1] = read_sum (parser);
        parts[2] = parts[1] != NULL ? read_constant (parser, '?') : NULL;
        parts[3] = parts[2] != NULL ? read_constant (parser, ':') : NULL;
        return fill (parser, pattern, parts, 4);
      }
  return parts[0];
}

static char *
translate (Parser *parser)
{
  g_autofree char *text = read_choice (parser);

  return text != NULL && peek (parser) != '\0' ? fail_here (parser) : g_steal_pointer (&text);
}

char *
gw_fll_import_formula (const char *text, GError **error)
{
  return translate (&(Parser){ .at = text, .error = error });
}

char *
gw_fll_export_formula (const char *text, GHashTable *names, GError **error)
{
  return translate (&(Parser){ .at = text, .exports = TRUE, .names = names, .error = error });
}
