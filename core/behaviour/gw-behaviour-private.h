/* The insides of programs, instances and agents. */

#pragma once

#include <gridwit/upgrade.h>

#include "base/gw-nests.h"
#include "behaviour/gw-parts.h"
#include "behaviour/gw-program.h"
#include "behaviour/gw-tracer.h"
#include "binding/gw-bindings.h"

G_BEGIN_DECLS

/* A place in a behaviour's file, and what it names. */
typedef struct
{
  const char *name; /* interned: an object's name, or an absolute path */
  const GwNode *node;
  const char *attribute;
} GwMention;

struct GwCall
{
  const GwExpr *expr;   /* NULL where the file names a behaviour with no call */
  GwProgram *program;   /* NULL for an action */
  GwMention file;       /* with no name for an embedded behaviour */
  const char *identity; /* names it in saved state, wherever its file is kept */
};

typedef struct
{
  GwPart part;
  gboolean is_exempt;
  GwPartKind kind; /* these four are found when first asked for */
  const char *name;
  const char *caption;
  const char *long_caption;
} GwKeptPart;

struct GwProgram
{
  grefcount references;
  GwDocument *document;
  GwNode *root;          /* the document's, unless it is embedded */
  GHashTable *documents; /* that, and those of the behaviours that it runs */
  GHashTable *sources;   /* the compiler's; NULL if it is embedded */
  const GwBehaviourTable *table;
  const GwTraceTable *trace; /* NULL if its plugin does not report */
  gpointer data;
  GwTracer *tracer; /* these two are the context's */
  GwBindings *bindings;
  gsize state_size;
  guint nesting; /* the depth of the behaviours that it runs */

  GwScope *scope;
  GPtrArray *variables;   /* its scope's, then those of the behaviours that it runs */
  GHashTable *blackboard; /* each one's name, to its index + 1 */
  GPtrArray *outputs;
  GPtrArray *expressions;
  GPtrArray *calls;
  GPtrArray *parts;
  GHashTable *parts_by_address;
  GArray *object_names; /* GwMentions */

  /* While agents are handed over to it from a former version. */
  GHashTable *parts_by_former_address;
  const GwUpgradeTable *upgrade;
};

struct GwCompiler
{
  GwProgram *program;
  const GwDescription *description;
  const char *const *options;
  GwProblems *problems;
  GHashTable *sources;   /* the files that the result depends on */
  GHashTable *addresses; /* of the document's nodes */
  guint depth;           /* how many behaviours run this one */
};

struct GwInstance
{
  GwProgram *program;
  GwFrame frame;
  GwStatus status;
  guint8 started;
  GwInstance *owner;
  GVariant *arguments;
  gpointer state; /* it and the frame's slots follow in the same block */
};

typedef struct GwThinking GwThinking;
typedef struct GwTraits GwTraits;

/* A world's copy of the project's variables, of which its agents use the shared ones. */
typedef struct
{
  GwScope *scope;
  GwValue *values; /* by its slots */
} GwSharedVariables;

struct GwAgent
{
  GwProgram *program;
  GwInstance *instance;
  GwWorld *world;
  struct GwBody *body;             /* these two are NULL for a free agent */
  const GwSharedVariables *shared; /* its world's or its group's, or NULL */
  GwObjectId object;
  bool removed;  /* it finishes the step in hand, and hears nothing more */
  bool is_freed; /* by the game, during a call: that happens when the call ends */
  guint n_computed_tasks;
  gboolean may_have_events; /* if not, a tick need not fetch `events` */
  double time;
  GwRandom random;
  GArray *events;       /* GwEvents; NULL until there is one */
  GwEvent latest_event; /* with no name before the first */
  double latest_event_time;
  double thought_seconds; /* between the last two ticks of its behaviour */
  GArray *timers;         /* see gw-timers.h; NULL until there is one */
  guint n_calls;          /* of its behaviours, under way. With none it is only being looked at. */
  GwThinking *thinking;   /* NULL while it thinks at every tick */
  GwNest *nest;           /* for it, its instances and its tasks; or NULL */
  char *fault;
  gpointer *library_states; /* NULL until one is used */
  GwTraits *traits;         /* NULL until it has one, or is born */
  struct GwMember *member;  /* NULL in a world */
  GwValue *variables;       /* `room`, unless a reload has brought more of them */
  GwValue room[];
};

GwProgram *gw_program_new (GwNode *root, const GwBehaviourTable *table);
/* Its index on the blackboard, or -1. */
int gw_program_find_variable (const GwProgram *program, const char *name);
void gw_program_add_variable (GwProgram *program, const GwVariable *variable);

/* Compiles a behaviour that the one in hand runs. NULL after reporting why not. */
GwProgram *gw_compiler_compile_nested (GwCompiler *compiler, const GwMention *file);
GwProgram *gw_compiler_compile_embedded (GwCompiler *outer, const GwNode *root);
/* The compiler's option that refuses files outside the project's folder. */
#define GW_OPTION_CONFINED "confined"
gboolean
gw_document_check_in_project (const GwDocument *document, const char *path, GError **error);
/* Adds to a scope the variables that a behaviour or a project declares. */
void gw_scope_declare (GwScope *scope,
                       const GwNode *root,
                       const GwVariablesSpec *spec,
                       GwProblems *problems);
/* A scope with all functions, and the project's variables. */
GwScope *gw_context_make_scope (GwContext *context, GwProblems *problems);
extern const GwFunction gw_run_function;

GwInstance *gw_instance_new (GwAgent *agent, GwProgram *program, GwInstance *owner);
void gw_instance_free (GwInstance *instance);
void gw_instance_start (GwInstance *instance);
GwStatus gw_instance_tick (GwInstance *instance, double seconds);
void gw_instance_send (GwInstance *instance, const GwEvent *event);
void gw_instance_halt (GwInstance *instance);
double gw_instance_get_next_deadline (GwInstance *instance);
GVariant *gw_instance_save (GwInstance *instance);
/* For an instance that has not started. */
void gw_instance_restore (GwInstance *instance, GVariant *state);

/* A call of a behaviour that is compiled while the agent runs. */
typedef struct
{
  GwCall call;
  GwAgent *agent;
  GwDocument *document; /* if it is made from a text */
  char *identity;
} GwComputedCall;

GwComputedCall *
gw_computed_call_new (GwInstance *owner, GwSourceKind kind, const char *source, GError **error);
/* NULL if `identity` is no such call's, or that can no longer be compiled. */
GwComputedCall *gw_computed_call_restore (GwInstance *owner, const char *identity);
void gw_computed_call_free (GwComputedCall *computed);

static inline GwContext *
gw_agent_get_context (const GwAgent *agent)
{
  return gw_document_get_context (agent->program->document);
}

static inline const GwVariable *
gw_agent_get_declaration (const GwAgent *agent, guint index)
{
  return g_ptr_array_index (agent->program->variables, index);
}

GwAgent *gw_agent_new_sharing (GwProgram *program, const GwSharedVariables *shared, GwNest *nest);
/* Where the variable with that index on the blackboard is kept. */
GwValue *gw_agent_get_slot (const GwAgent *agent, guint index);
/* Writes `value` to `slot` if the variable can hold it. */
gboolean gw_variable_assign (const GwVariable *variable,
                             GwContext *context,
                             const GwValue *value,
                             GwValue *slot,
                             GError **error);

/* gw_agent_tick(), to a time that the caller has worked out without adding up rounding errors. */
GwStatus gw_agent_tick_to (GwAgent *agent, double time, double seconds);
/* Stops the agent, with a message at that node's line. */
void gw_agent_fail (GwAgent *agent, const GwNode *node, const char *message);

G_END_DECLS
