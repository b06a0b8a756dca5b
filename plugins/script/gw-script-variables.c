/* Finds a script's variables: each outermost `name = value` whose value is written out. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-script.h"

typedef struct
{
  GwScript *script;
  const GwTokens *tokens;
  GwProblems *problems;
} Reader;

static const char *
intern (const Reader *reader, const char *text)
{
  return gw_context_intern (gw_document_get_context (reader->script->document), text);
}

/* These return the token after what they read, or NULL if it is not there. They take NULL too. */

static const GwToken *
skip (const GwToken *token, const char *spelling)
{
  return token != NULL && gw_token_is (token, spelling) ? token + 1 : NULL;
}

static const GwToken *
read_number (const GwToken *token, double *number)
{
  const GwToken *digits = skip (token, "-") != NULL ? token + 1 : token;

  if (digits == NULL || digits->kind != GW_TOKEN_NUMBER)
    return NULL;
  *number = g_ascii_strtod (digits->spelling, NULL);
  *number = digits != token ? 0 - *number : *number;
  return isfinite (*number) ? digits + 1 : NULL;
}

static const GwToken *
read_value (const Reader *reader, const GwToken *token, GwValue *value)
{
  g_autofree char *text = gw_token_unquote (token);

  if (text != NULL)
    *value = gw_value_string (intern (reader, text));
  else if (gw_token_is (token, "true") || gw_token_is (token, "false"))
    *value = gw_value_boolean (gw_token_is (token, "true"));
  else if (gw_token_is (token, "nobody"))
    *value = gw_value_object (0);
  else if (gw_token_is (token, "point"))
    {
      value->type = GW_TYPE_POINT;
      token = read_number (skip (token + 1, "("), &value->as.point.x);
      return skip (read_number (skip (token, ","), &value->as.point.y), ")");
    }
  else
    {
      value->type = GW_TYPE_NUMBER;
      return read_number (token, &value->as.number);
    }
  return token + 1;
}

static gboolean
starts_assignment (const GwToken *token)
{
  static const char *const continued[] = { "local", "for", ",", NULL };

  return token->depth == 0 && gw_token_is_variable (token) && gw_token_is (token + 1, "=") &&
         !g_strv_contains (continued, token[-1].spelling);
}

static gboolean
follows_statement (const GwToken *token)
{
  if (token->kind == GW_TOKEN_KEYWORD)
    return !gw_token_is (token, "and") && !gw_token_is (token, "or");
  return token->kind == GW_TOKEN_END || token->kind == GW_TOKEN_NAME || gw_token_is (token, ";");
}

/* From "calm"|"alert"; NULL if the note has no such list. */
static GStrv
read_choices (const GwToken *note)
{
  g_autoptr (GwTokens) words = gw_tokens_new (gw_note_get_tag (note, "type"));
  g_autoptr (GPtrArray) choices = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (const GwToken *word = &g_array_index (words->code, GwToken, 1); word != NULL;
       word = skip (word + 1, "|"))
    {
      char *choice = gw_token_unquote (word);

      if (choice == NULL)
        return NULL;
      g_ptr_array_add (choices, choice);
    }
  return (GStrv) g_ptr_array_free (g_steal_pointer (&choices), FALSE);
}

static void
restrict_to_choices (const Reader *reader, const GwToken *token, GwVariable *variable)
{
  g_auto (GStrv) choices = NULL;
  g_autofree char *list = NULL;

  for (guint i = token->first_note; choices == NULL && i < token->first_note + token->n_notes; i++)
    {
      const GwToken *note = &g_array_index (reader->tokens->notes, GwToken, i);

      if (gw_note_get_tag (note, "type") != NULL)
        choices = read_choices (note);
    }
  if (choices == NULL)
    return;

  if (variable->initial.type == GW_TYPE_STRING &&
      g_strv_contains ((const char *const *) choices, variable->initial.as.string))
    {
      variable->choices = (const char *const *) g_steal_pointer (&choices);
      return;
    }
  list = g_strjoinv (", ", choices);
  gw_script_report (reader->script, reader->problems, token->line,
                    _ ("“%s” must start as one of: %s"), variable->name, list);
}

/* Run, it would undo what the level has set. Each line keeps its number. */
static void
blank (char *text, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    if (text[i] != '\n' && text[i] != '\r')
      text[i] = i == start ? ';' : ' ';
}

void
gw_script_read_variables (GwScript *script,
                          const GwTokens *tokens,
                          char *text,
                          GwProblems *problems)
{
  Reader reader = { script, tokens, problems };

  GW_FOR_EACH_TOKEN (token, tokens)
  {
    GwScriptVariable found = { .line = token->line };
    const GwToken *next =
        starts_assignment (token) ? read_value (&reader, token + 2, &found.variable.initial) : NULL;

    if (next == NULL || !follows_statement (next))
      continue;
    if (script->variables->len == GW_SCRIPT_MAX_DECLARATIONS)
      {
        gw_script_report (script, problems, token->line,
                          _ ("a script can declare at most %d variables"),
                          GW_SCRIPT_MAX_DECLARATIONS);
        return;
      }

    found.variable.name = intern (&reader, token->spelling);
    restrict_to_choices (&reader, token, &found.variable);
    g_array_append_val (script->variables, found);
    blank (text, token->start, next[-1].end);
  }
}
