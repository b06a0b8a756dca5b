/* Senses, effects and actions: what an expression can call. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

#define GW_MAX_ARGUMENTS 4
#define GW_MAX_ACTION_MEMORY 4

/* What an expression runs on. */
typedef struct
{
  GwValue *const *slots; /* one for each variable of its scope */
  GwAgent *agent;        /* these two are NULL in a constant */
  GwInstance *instance;
} GwFrame;

typedef enum
{
  GW_FUNCTION_SENSE,  /* answers a question; looking at an agent must leave no trace */
  GW_FUNCTION_EFFECT, /* does something at once; as an action with no `tick`, it then succeeds */
  GW_FUNCTION_ACTION, /* goes on over many ticks */
} GwFunctionKind;

/* What a parameter takes, beyond what its type says. */
typedef enum
{
  GW_TAKES_VALUE,
  GW_TAKES_PLACE,  /* a point; but an object stays an object */
  GW_TAKES_CLASS,  /* a text: the class or the name of objects */
  GW_TAKES_TIMER,  /* a text: a timer's name */
  GW_TAKES_NOISE,  /* a text: a kind of noise */
  GW_TAKES_SPEECH, /* a text, in which {name} is a variable */
  GW_TAKES_SPRITE, /* a text: the state in the name of a sprite */
  GW_TAKES_COLOUR, /* a text: a colour */
  GW_TAKES_TILE,   /* a text: a tile's class, or tileset:id */
  GW_TAKES_LAYER,  /* a text: the name of a tile layer */
  GW_TAKES_KEY,    /* a text: one of the project's named keys */
  GW_TAKES_TYPE,   /* a text: a .tx file, from the project's folder */
} GwTakes;

typedef struct
{
  const char *name;
  GwType type;
  gboolean optional; /* when left out, the argument's type is GW_TYPE_NONE */
  GwTakes takes;
  gpointer reserved[1];
} GwParameter;

typedef struct GwFunction GwFunction;

/* An action under way. Its arguments are evaluated when it starts, and change only if its owner
 * steers it. Its memory starts as GW_TYPE_NONE, and is saved and hashed with the agent. */
typedef struct
{
  const GwFunction *function;
  GwAgent *agent;
  GwValue arguments[GW_MAX_ARGUMENTS];
  GwValue memory[GW_MAX_ACTION_MEMORY];
  gpointer state; /* the action's own, for what `memory` cannot hold; it starts as NULL */
} GwActivity;

struct GwFunction
{
  const char *name;
  const char *summary; /* translatable */
  GwFunctionKind kind;
  GwType result;
  GwParameter parameters[GW_MAX_ARGUMENTS]; /* up to the first without a name */

  /* A sense or an effect. `result` starts as the zero of its type. */
  void (*call) (const GwFunction *function,
                const GwFrame *frame,
                const GwValue *arguments,
                GwValue *result);

  /* An action. `start` and `stop` are optional; `stop` runs however it ends. */
  void (*start) (GwActivity *activity);
  GwStatus (*tick) (GwActivity *activity, double seconds);
  void (*stop) (GwActivity *activity);
  /* Optional: the agent's time at which it will end, where that is known. */
  double (*get_deadline) (const GwActivity *activity);
  /* All three or none, for an action that uses `state`. `save` gives a floating variant. `restore`
   * comes in place of `start`, and its `saved` may be damaged. `clear` frees, with no effects. */
  GVariant *(*save) (const GwActivity *activity);
  void (*restore) (GwActivity *activity, GVariant *saved);
  void (*clear) (GwActivity *activity);

  gpointer data;              /* for its callbacks, which many functions may then share */
  const char *const *choices; /* of a sense that gives an enumeration, up to a NULL; else NULL */
  gpointer reserved[4];
};

#define GW_FUNCTIONS_TABLE "functions"
#define GW_FUNCTIONS_REVISION 1

/* The table of a plugin that adds senses or actions. */
typedef struct
{
  const GwFunction *functions;
  guint n_functions;
} GwFunctionsTable;

G_END_DECLS
