/* A script's text as tokens, so that it can be understood without being run. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  GW_TOKEN_END,
  GW_TOKEN_NAME,
  GW_TOKEN_KEYWORD,
  GW_TOKEN_NUMBER,
  GW_TOKEN_TEXT,
  GW_TOKEN_SYMBOL,
  GW_TOKEN_NOTE, /* a line that starts with --- */
} GwTokenKind;

typedef struct
{
  GwTokenKind kind;
  const char *spelling; /* a note's is what follows the dashes */
  guint start;          /* in bytes */
  guint end;
  guint line;
  guint depth;       /* how many blocks and brackets are open before it */
  gboolean in_table; /* the innermost is a { */
  guint first_note;  /* those between it and the token before */
  guint n_notes;
} GwToken;

typedef struct
{
  GArray *code; /* it starts and ends with a GW_TOKEN_END */
  GArray *notes;
  GStringChunk *spellings;
} GwTokens;

/* Takes any text, however wrong. */
GwTokens *gw_tokens_new (const char *text);
void gw_tokens_free (GwTokens *tokens);

#define GW_FOR_EACH_TOKEN(token, tokens)                                                           \
  for (const GwToken *(token) = &g_array_index ((tokens)->code, GwToken, 1);                       \
       (token)->kind != GW_TOKEN_END; (token)++)

gboolean gw_token_is (const GwToken *token, const char *spelling);
/* What a quoted text stands for; NULL for any other token, or if that is not UTF-8. */
char *gw_token_unquote (const GwToken *token);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTokens, gw_tokens_free)

G_END_DECLS
