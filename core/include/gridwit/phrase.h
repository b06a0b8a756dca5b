/* The structure of an expression, before its names are looked up. It is for a plugin that reasons
 * about expressions instead of running them, and gives their names meanings of its own. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* More may be added: refuse those that you do not know. */
typedef enum
{
  GW_PHRASE_LITERAL,
  GW_PHRASE_NAME,
  GW_PHRASE_CALL, /* a name with arguments */
  GW_PHRASE_X,
  GW_PHRASE_Y,
  GW_PHRASE_NEGATE,
  GW_PHRASE_ARITHMETIC, /* from left to right, by the operands' signs */
  GW_PHRASE_COMPARISON, /* by the second operand's sign */
  GW_PHRASE_NOT,
  GW_PHRASE_AND,
  GW_PHRASE_OR,
  GW_PHRASE_CHOICE,     /* ?: */
  GW_PHRASE_ASSIGNMENT, /* a target, which may be any phrase, and a value; x += 1 is x = x + 1 */
  GW_PHRASE_EFFECTS,
} GwPhraseKind;

typedef enum
{
  GW_SIGN_NONE,
  GW_SIGN_PLUS,
  GW_SIGN_MINUS,
  GW_SIGN_TIMES,
  GW_SIGN_DIVIDE,
  GW_SIGN_MODULO,
  GW_SIGN_POWER,
  GW_SIGN_EQUAL,
  GW_SIGN_UNEQUAL,
  GW_SIGN_LESS,
  GW_SIGN_AT_MOST,
  GW_SIGN_GREATER,
  GW_SIGN_AT_LEAST,
} GwSign;

typedef struct GwPhrase GwPhrase;

struct GwPhrase
{
  GwPhraseKind kind;
  GwSign sign;     /* between it and the operand before */
  GwPhrase *first; /* its operands, linked by `next` */
  GwPhrase *next;
  GwValue value; /* of a literal; a text is interned */
  char *name;    /* of a name or a call */
  char *label;   /* of an argument that is written `label = value` */
  guint start;   /* bytes into the text */
  guint end;
};

#define GW_PHRASE_MAX_BYTES (16 * 1024 * 1024)

/* The error's message is the cause alone. Nesting is limited as for gw_expr_compile(). */
GwPhrase *gw_phrase_parse (GwContext *context, const char *text, GwSyntax syntax, GError **error);
void gw_phrase_free (GwPhrase *phrase);

/* What the language makes of two numbers: their sum and so on, or 1 or 0 for a comparison. */
double gw_sign_apply (GwSign sign, double a, double b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPhrase, gw_phrase_free)

G_END_DECLS
