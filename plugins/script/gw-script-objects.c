#include "gw-script-objects.h"

#include "gw-script-actions.h"
#include "gw-script.h"

/* The core notes the names in whatever expression it compiles. */
static void
note_argument (GwCompiler *compiler, const GwParameter *parameter, const GwToken *token)
{
  gboolean names_objects = parameter->type == GW_TYPE_OBJECT || parameter->type == GW_TYPE_POINT ||
                           parameter->takes == GW_TAKES_CLASS;
  g_autofree char *name = names_objects ? gw_token_unquote (token) : NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *call = NULL;
  GwVariable wanted = { .initial.type = GW_TYPE_OBJECT };
  GwValue text;

  if (name == NULL || *name == '\0')
    return;
  text = gw_value_string (name);
  quoted = gw_expr_quote (&text);
  if (parameter->takes == GW_TAKES_CLASS)
    call = g_strdup_printf ("count(%s)", quoted);
  else if (parameter->takes != GW_TAKES_PLACE)
    wanted.initial.type = parameter->type;
  gw_compiler_text (
      compiler, gw_document_get_line_node (gw_compiler_get_document (compiler), token->line), NULL,
      call != NULL ? call : quoted, GW_SYNTAX_VALUE, call != NULL ? NULL : &wanted);
}

static void
note_arguments (GwCompiler *compiler, const GwFunction *function, const GwToken *bracket)
{
  guint index = 0;

  for (const GwToken *token = bracket + 1;
       token->depth > bracket->depth && index < GW_MAX_ARGUMENTS; token++)
    {
      if (token->depth > bracket->depth + 1)
        continue;
      if (gw_token_is (token, ","))
        index++;
      else if ((token - 1 == bracket || gw_token_is (token - 1, ",")) &&
               (gw_token_is (token + 1, ")") || gw_token_is (token + 1, ",")))
        note_argument (compiler, &function->parameters[index], token);
    }
}

void
gw_script_note_objects (const GwTokens *tokens, GwCompiler *compiler)
{
  g_autoptr (GHashTable) own = gw_tokens_list_own_names (tokens);

  GW_FOR_EACH_TOKEN (token, tokens)
  {
    const GwFunction *function =
        gw_token_is_variable (token) && !g_hash_table_contains (own, token->spelling)
            ? gw_script_find_function (gw_compiler_get_scope (compiler), token->spelling)
            : NULL;

    if (function != NULL && gw_token_is (token + 1, "("))
      note_arguments (compiler, function, token + 1);
    else if (function != NULL)
      note_argument (compiler, &function->parameters[0], token + 1);
  }
}
