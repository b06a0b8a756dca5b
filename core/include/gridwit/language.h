/* The table of a plugin that lends its language to other plugins' behaviours.
 *
 * A session is one running behaviour's own variables. Code in it also sees the variables, senses
 * and effects of the scope that it was opened on, except where it declares the same name. Sessions
 * share nothing, and the same calls give the same results in every process.
 *
 * Values cross as plain data (see base.h); arguments are not consumed, and are never floating.
 * Code and names are interned in the context, so a language may keep what it compiles by address.
 *
 * A call that fails sets an error whose message is the cause alone, with no file, line or address.
 * GW_ERROR_LIMIT means that the call ran out of time or memory, and the caller stops the agent.
 * After any other error, one of syntax included, the session goes on. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

typedef struct GwSession GwSession;

typedef enum
{
  GW_CODE_EXPRESSION, /* gives one value */
  GW_CODE_STATEMENTS,
  GW_CODE_LOCATION, /* a variable, or a part of one, that could be assigned */
  GW_CODE_NAME,     /* of a variable */
} GwCodeKind;

/* Code that a session began with. */
typedef struct
{
  const char *location; /* that `code`, an expression, was assigned to; NULL for statements */
  const char *code;
} GwDefinition;

/* Returns FALSE to stop. It may make any call on the session but `close`, `save` and `restore`. */
typedef gboolean (*GwItemFunc) (gpointer user_data);

#define GW_LANGUAGE_TABLE "language"
#define GW_LANGUAGE_REVISION 1

typedef struct
{
  const char *name; /* as files give it, in lower case */

  /* Checks the syntax, and runs nothing. */
  gboolean (*check) (const char *code, GwCodeKind kind, GError **error);

  /* Senses and effects are called on gw_instance_get_frame(), whose slots are the scope's. Both
   * arguments outlive the session. It does not fail. */
  GwSession *(*open) (GwInstance *instance, const GwScope *scope);
  void (*close) (GwSession *session);

  /* Makes a variable that holds nil; one that the session has keeps its value. Fails for a
   * constant, or for what is not a name. Reading a name that nothing has declared gives nil. */
  gboolean (*declare) (GwSession *session, const char *name, GError **error);
  /* Makes or replaces a constant: a variable that code fails to assign, and of which each reading
   * gives the same value, not a copy. */
  gboolean (*define) (GwSession *session, const char *name, GVariant *value, GError **error);

  /* A full reference to a copy of the expression's value. Fails if that is not plain data. */
  GVariant *(*evaluate) (GwSession *session, const char *expression, GError **error);
  /* Whether the value, of any kind, counts as true. FALSE, with the error set, if it fails. */
  gboolean (*test) (GwSession *session, const char *expression, GError **error);
  /* Statements may make variables of the session. */
  gboolean (*run) (GwSession *session, const char *statements, GError **error);
  /* The language's own assignment, which copies no more than that does. */
  gboolean (*assign) (GwSession *session,
                      const char *location,
                      const char *expression,
                      GError **error);
  /* Assigns a value from outside. */
  gboolean (*set) (GwSession *session, const char *location, GVariant *value, GError **error);
  /* Takes a shallow copy of the expression's list. For each item in order, sets the variable `item`
   * to it and the variable `index`, unless that is NULL, to its position as the language counts;
   * then calls `func`. Both variables are declared if nothing has the name. Fails before any call
   * if the value is no list or a name is no name. Being stopped by `func` is no failure. */
  gboolean (*for_each) (GwSession *session,
                        const char *expression,
                        const char *item,
                        const char *index,
                        GwItemFunc func,
                        gpointer user_data,
                        GError **error);

  /* A floating variant, of any type, of the session's variables and constants; not the scope's.
   * Equal states give equal bytes. What is not data, such as a function, is left out. It changes
   * nothing, and does not fail. */
  GVariant *(*save) (GwSession *session);
  /* For a session that has had only `declare` and `define`. First brings back what `save` leaves
   * out, by running `definitions`, up to one with no code, in such a way that their errors are
   * ignored and nothing outside the session changes. Then the data is as it was saved: values that
   * were one are one again. FALSE if `saved` is damaged, or another language's. */
  gboolean (*restore) (GwSession *session, const GwDefinition *definitions, GVariant *saved);
} GwLanguageTable;

/* The language of that name, in any letter case. If no loaded plugin offers it, the error names the
 * plugin whose manifest says "Language=NAME", and why that is not loaded. */
const GwLanguageTable *
gw_context_find_language (const GwContext *context, const char *name, GError **error);

G_END_DECLS
