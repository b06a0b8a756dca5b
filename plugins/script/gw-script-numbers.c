/* Finds the numbers in a script's text, and says what each goes by. */

#include "gw-script-numbers.h"

#include "gw-script.h"

/* The name that an outermost statement at the token defines, or NULL if none starts there. */
static const char *
find_defined (const GwToken *token)
{
  if (token->depth > 0)
    return NULL;
  if (token->kind == GW_TOKEN_NAME && gw_token_is (token + 1, "="))
    return token->spelling;
  if (!gw_token_is (token, "function") || token[1].kind != GW_TOKEN_NAME)
    return NULL;

  /* Of "function guard.tick", the last part. */
  for (token++; (gw_token_is (token + 1, ".") || gw_token_is (token + 1, ":")) &&
                token[2].kind == GW_TOKEN_NAME;)
    token += 2;
  return token->spelling;
}

static void
list_literals (GwDocument *document, GwLiteralFunc func, gpointer user_data)
{
  g_autoptr (GwTokens) tokens = gw_script_tokenise (document);
  const char *name = NULL;

  GW_FOR_EACH_TOKEN (token, tokens)
  {
    if (find_defined (token) != NULL)
      name = find_defined (token);
    if (token->kind == GW_TOKEN_NUMBER)
      func (token->start, token->end, name, user_data);
  }
}

const GwNumbersTable gw_script_numbers = { .list_literals = list_literals };
