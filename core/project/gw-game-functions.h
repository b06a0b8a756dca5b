/* The senses, effects and actions that only the game has, as gridwit.xml declares them. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_GAME_ELEMENT "game"
#define GW_GAME_PARAMETER "parameter"
#define GW_GAME_MAX_FUNCTIONS 1000

typedef struct
{
  GwFunction function; /* its `data` is this */
  GwNode *node;
  /* What its stand-in gives: a sense's value, or one of gw_status_names for an action. */
  GwValue value;
  const char *object_name;  /* or the object that a sense gives, by name or class; else NULL */
  const GwFunction *finder; /* of that object; its scope's */
  double seconds;
} GwGameFunction;

/* By GwFunctionKind and by GwStatus, each up to a NULL. */
extern const char *const gw_game_elements[];
extern const char *const gw_status_names[];

/* The GwGameFunctions that the project declares now, in its order; later edits leave them alone.
 * One with a mistake is still listed if it has a name of its own, so that its uses are not
 * reported too. */
GPtrArray *gw_context_read_game_functions (GwContext *context, GwProblems *problems);
/* Adds those whose names are free. The scope owns them. */
void gw_scope_add_game_functions (GwScope *scope, GwProblems *problems);

/* For a function or a parameter; `name` may be NULL. */
gboolean gw_game_check_name (const char *name, GError **error);

/* The texts that are all it can give, up to a NULL; else NULL. */
const char *const *gw_game_function_get_choices (const GwGameFunction *declared);
/* Reads `text` as something that it can give. An object can only be nobody. */
gboolean gw_game_function_parse (GwContext *context,
                                 const GwGameFunction *declared,
                                 const char *text,
                                 GwValue *value,
                                 GError **error);

G_END_DECLS
