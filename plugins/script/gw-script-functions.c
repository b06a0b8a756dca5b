/* Finds a script's global functions, and reads what the notes above them say. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "gw-script.h"

#define MEMORY_PARAMETER "memory"

static const char *const marks[] = {
  [GW_FUNCTION_SENSE] = "sense",
  [GW_FUNCTION_EFFECT] = "effect",
  [GW_FUNCTION_ACTION] = "action",
};

typedef struct
{
  GwScript *script;
  GwProblems *problems;
  const GwToken *name; /* "(" follows */
  const GwToken *notes;
  guint n_notes;
} Definition;

static const char *
intern (const Definition *definition, const char *text)
{
  return gw_context_intern (gw_document_get_context (definition->script->document), text);
}

const char *
gw_note_get_tag (const GwToken *note, const char *tag)
{
  const char *rest;

  if (note->spelling[0] != '@' || !g_str_has_prefix (note->spelling + 1, tag))
    return NULL;
  rest = note->spelling + 1 + strlen (tag);
  return *rest == '\0' || g_ascii_isspace (*rest) ? rest + strspn (rest, " \t") : NULL;
}

/* The next word, which may be empty. */
static char *
take_word (const char **text)
{
  char *word = g_strndup (*text, strcspn (*text, " \t"));

  *text += strlen (word);
  *text += strspn (*text, " \t");
  return word;
}

/* With Lua's own names for the types too. Any object may be nobody, so its ? adds nothing. */
static GwType
read_type (const Definition *definition, guint line, const char *word)
{
  g_autofree char *name = g_strndup (word, strcspn (word, "?"));
  GwType type = g_str_equal (name, "string")    ? GW_TYPE_STRING
                : g_str_equal (name, "integer") ? GW_TYPE_NUMBER
                                                : gw_type_from_name (name);

  if (type != GW_TYPE_NONE)
    return type;
  gw_script_report (definition->script, definition->problems, line,
                    _ ("“%s” is not a type; use boolean, number, string, point or object"), word);
  return GW_TYPE_NUMBER;
}

static gboolean
read_parameter (const Definition *definition, const char *name, GwParameter *parameter)
{
  for (guint i = 0; i < definition->n_notes; i++)
    {
      const GwToken *note = &definition->notes[i];
      const char *rest = gw_note_get_tag (note, "param");
      g_autofree char *noted = rest != NULL ? take_word (&rest) : NULL;
      g_autofree char *type = rest != NULL ? take_word (&rest) : NULL;

      if (noted != NULL && strcspn (noted, "?") == strlen (name) && g_str_has_prefix (noted, name))
        {
          parameter->name = intern (definition, name);
          parameter->type = read_type (definition, note->line, type);
          parameter->optional = g_str_has_suffix (noted, "?") || g_str_has_suffix (type, "?");
          return TRUE;
        }
    }
  return FALSE;
}

/* Returns what is wrong, or NULL. */
static char *
read_parameters (const Definition *definition, GwFunction *function)
{
  guint count = 0;

  for (const GwToken *token = definition->name + 2;
       token->kind != GW_TOKEN_END && !gw_token_is (token, ")"); token++)
    {
      GwParameter *parameter = &function->parameters[count];

      if (gw_token_is (token, ",") ||
          (function->kind == GW_FUNCTION_ACTION && gw_token_is (token, MEMORY_PARAMETER) &&
           gw_token_is (token + 1, ")")))
        continue;
      if (count == GW_MAX_ARGUMENTS || token->kind != GW_TOKEN_NAME)
        return g_strdup_printf (_ ("“%s” can have at most %d parameters, each with a name"),
                                function->name, GW_MAX_ARGUMENTS);
      if (!read_parameter (definition, token->spelling, parameter))
        return g_strdup_printf (
            _ ("“%s” has no type; add a line above such as: ---@param %s number"), token->spelling,
            token->spelling);
      if (count++ > 0 && parameter[-1].optional && !parameter->optional)
        return g_strdup_printf (_ ("“%s” follows an optional parameter, so it must be one too"),
                                token->spelling);
    }
  return NULL;
}

static GwType
read_result (const Definition *definition)
{
  for (guint i = 0; i < definition->n_notes; i++)
    {
      const char *rest = gw_note_get_tag (&definition->notes[i], "return");
      g_autofree char *type = rest != NULL ? take_word (&rest) : NULL;

      if (type != NULL)
        return read_type (definition, definition->notes[i].line, type);
    }
  return GW_TYPE_BOOLEAN;
}

/* The last paragraph that is no tag, or NULL. */
static const char *
read_summary (const Definition *definition)
{
  g_autoptr (GString) summary = g_string_new (NULL);
  guint last_line = 0;

  for (guint i = 0; i < definition->n_notes; i++)
    {
      const GwToken *note = &definition->notes[i];

      if (note->spelling[0] == '@' || note->spelling[0] == '\0')
        continue;
      if (summary->len > 0 && note->line == last_line + 1)
        g_string_append_printf (summary, " %s", note->spelling);
      else
        g_string_assign (summary, note->spelling);
      last_line = note->line;
    }
  return summary->len > 0 ? intern (definition, summary->str) : NULL;
}

static void
add_function (const Definition *definition, GwFunctionKind kind)
{
  GwScriptFunction *found = g_new0 (GwScriptFunction, 1);
  g_autofree char *fault = NULL;

  found->script = definition->script;
  found->line = definition->name->line;
  found->function = (GwFunction){
    .name = intern (definition, definition->name->spelling),
    .summary = read_summary (definition),
    .kind = kind,
    .result = kind == GW_FUNCTION_SENSE ? read_result (definition) : GW_TYPE_NONE,
    .data = found,
  };
  fault = read_parameters (definition, &found->function);
  if (fault != NULL)
    gw_script_report (definition->script, definition->problems, found->line, "%s", fault);
  g_ptr_array_add (definition->script->functions, found);
}

static void
read_outputs (const Definition *definition)
{
  GArray *outputs = definition->script->outputs;

  g_array_set_size (outputs, 0);
  for (guint i = 0; i < definition->n_notes; i++)
    {
      const GwToken *note = &definition->notes[i];
      const char *rest = gw_note_get_tag (note, "return");
      g_autofree char *type = rest != NULL ? take_word (&rest) : NULL;
      g_autofree char *name = rest != NULL ? take_word (&rest) : NULL;
      GwParameter output = { 0 };

      if (rest == NULL)
        continue;
      output.name = intern (definition, name);
      output.type = read_type (definition, note->line, type);
      g_array_append_val (outputs, output);
      if (!gw_expr_is_name (name))
        gw_script_report (definition->script, definition->problems, note->line,
                          _ ("an output needs a name, as in: ---@return number speed"));
    }
}

/* The kind that the note marks, or -1. */
static int
read_mark (const GwToken *note)
{
  for (guint kind = 0; kind < G_N_ELEMENTS (marks); kind++)
    if (gw_note_get_tag (note, marks[kind]) != NULL)
      return (int) kind;
  return -1;
}

/* Other tools have tags of their own, such as @see, so only a near miss is worth a word. */
static void
check_unused_note (const GwScript *script, const GwToken *note, GwProblems *problems)
{
  const char *rest = note->spelling;
  g_autofree char *tag = take_word (&rest);
  GwSpelling spelling = { tag + (*tag == '@') };
  g_autofree char *message = NULL;

  if (read_mark (note) >= 0)
    {
      gw_script_report (script, problems, note->line,
                        _ ("%s belongs above a function of its own that is neither local nor "
                           "inside another"),
                        tag);
      return;
    }
  if (*tag != '@' || *rest != '\0')
    return;

  for (guint kind = 0; kind < G_N_ELEMENTS (marks); kind++)
    gw_spelling_offer (&spelling, marks[kind]);
  if (spelling.best == NULL)
    return;
  message = gw_spelling_explain (&spelling, _ ("%s means nothing here"), tag);
  gw_problems_add (problems, GW_SEVERITY_WARNING,
                   gw_document_get_line_node (script->document, note->line), NULL, "%s", message);
}

static gboolean
starts_global_function (const GwToken *token)
{
  return token->depth == 0 && gw_token_is (token, "function") &&
         !gw_token_is (token - 1, "local") && token[1].kind == GW_TOKEN_NAME &&
         gw_token_is (token + 2, "(");
}

/* Returns the index of the note that marks it, or -1. */
static int
read_definition (const Definition *definition)
{
  g_hash_table_insert (definition->script->lines,
                       (gpointer) intern (definition, definition->name->spelling),
                       GUINT_TO_POINTER (definition->name->line));
  if (gw_token_is (definition->name, "evaluate"))
    read_outputs (definition);

  for (guint i = 0; i < definition->n_notes; i++)
    if (read_mark (&definition->notes[i]) >= 0)
      {
        add_function (definition, read_mark (&definition->notes[i]));
        return (int) i;
      }
  return -1;
}

void
gw_script_read_functions (GwScript *script, const GwTokens *tokens, GwProblems *problems)
{
  const GwToken *notes = (const GwToken *) tokens->notes->data;
  g_autofree gboolean *used = g_new0 (gboolean, tokens->notes->len + 1);

  GW_FOR_EACH_TOKEN (token, tokens)
  {
    Definition definition = { script, problems, token + 1,
                              token->n_notes > 0 ? notes + token->first_note : NULL,
                              token->n_notes };
    int mark = starts_global_function (token) ? read_definition (&definition) : -1;

    if (mark >= 0)
      used[token->first_note + mark] = TRUE;
    if (script->functions->len > GW_SCRIPT_MAX_DECLARATIONS)
      {
        gw_script_report (script, problems, token->line,
                          _ ("a script can define at most %d senses and actions"),
                          GW_SCRIPT_MAX_DECLARATIONS);
        return;
      }
  }

  for (guint i = 0; i < tokens->notes->len; i++)
    if (!used[i])
      check_unused_note (script, &notes[i], problems);
}
