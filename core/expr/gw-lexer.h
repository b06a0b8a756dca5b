/* Cuts the text of an expression into tokens. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

typedef enum
{
  GW_TOKEN_END,
  GW_TOKEN_WRONG,
  GW_TOKEN_NAME,
  GW_TOKEN_LITERAL,
  GW_TOKEN_TEXT,
  GW_TOKEN_OPEN,
  GW_TOKEN_CLOSE,
  GW_TOKEN_COMMA,
  GW_TOKEN_DOT,
  GW_TOKEN_SEMICOLON,
  GW_TOKEN_QUESTION,
  GW_TOKEN_COLON,
  GW_TOKEN_ASSIGN,
  GW_TOKEN_UPDATE, /* += and its like, which are written as the operator and then = */
  GW_TOKEN_NOT,
  GW_TOKEN_OR,
  GW_TOKEN_AND,
  GW_TOKEN_EQUAL,
  GW_TOKEN_UNEQUAL,
  GW_TOKEN_LESS,
  GW_TOKEN_AT_MOST,
  GW_TOKEN_GREATER,
  GW_TOKEN_AT_LEAST,
  GW_TOKEN_PLUS,
  GW_TOKEN_MINUS,
  GW_TOKEN_TIMES,
  GW_TOKEN_DIVIDE,
  GW_TOKEN_MODULO,
  GW_TOKEN_POWER,
} GwTokenKind;

typedef struct
{
  GwTokenKind kind;
  guint start; /* bytes into the text */
  guint end;
  gboolean starts_line;
  GwValue value;         /* of a GW_TOKEN_LITERAL */
  GwTokenKind operation; /* of a GW_TOKEN_UPDATE */
} GwToken;

/* The first token from byte `position` of valid UTF-8. `error` says why it is GW_TOKEN_WRONG. */
GwToken gw_token_read (const char *text, guint position, GError **error);
/* What a GW_TOKEN_TEXT says, without its quotes and escapes. */
char *gw_token_read_text (const GwToken *token, const char *text);

G_END_DECLS
