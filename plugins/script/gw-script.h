/* A .lua file: what it declares, found without running it, and its compiled code. */

#pragma once

#include "gw-lua.h"
#include "gw-script-tokens.h"

G_BEGIN_DECLS

#define GW_SCRIPT_MAX_BYTES (512 * 1024)
#define GW_SCRIPT_MAX_DECLARATIONS 1000

typedef struct GwScript GwScript;

typedef struct
{
  GwVariable variable;
  guint line;
} GwScriptVariable;

/* One marked ---@sense, ---@effect or ---@action. */
typedef struct
{
  GwFunction function; /* its data is this */
  const GwScript *script;
  guint line;
} GwScriptFunction;

struct GwScript
{
  GwDocument *document;
  GwLuaChunk *chunk;    /* without the variables' declarations; NULL if it has errors */
  GArray *variables;    /* GwScriptVariables */
  GPtrArray *functions; /* GwScriptFunctions */
  GArray *outputs;      /* GwParameters: what evaluate() returns */
  GHashTable *lines;    /* of its global functions, by name */
};

GwTokens *gw_script_tokenise (const GwDocument *document);
/* Gives what it can, whatever the errors. */
GwScript *gw_script_read (GwDocument *document, const GwTokens *tokens, GwProblems *problems);
void gw_script_free (GwScript *script);
/* Reports an error at a line. */
void
gw_script_report (const GwScript *script, GwProblems *problems, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
/* Where it defines a global function, or else 1. */
guint gw_script_find_line (const GwScript *script, const char *function);

/* The parts of reading. The first replaces each declaration in `text` with spaces. */
void gw_script_read_variables (GwScript *script,
                               const GwTokens *tokens,
                               char *text,
                               GwProblems *problems);
void gw_script_read_functions (GwScript *script, const GwTokens *tokens, GwProblems *problems);
/* What follows "@tag" in a note, or NULL. */
const char *gw_note_get_tag (const GwToken *note, const char *tag);

/* The set of names that the script gives a meaning of its own anywhere. */
GHashTable *gw_tokens_list_own_names (const GwTokens *tokens);
/* Whether it is a name that stands for a value, and not a field or a label. */
gboolean gw_token_is_variable (const GwToken *token);
/* Reports names that mean nothing, and a script whose functions nothing would run. */
void gw_script_check_names (const GwScript *script,
                            const GwTokens *tokens,
                            const GwScope *scope,
                            GwProblems *problems);

/* A state that has run the script's outermost lines, or NULL after stopping `agent`. */
GwLua *gw_script_open (const GwScript *script,
                       GwAgent *agent,
                       const GwScope *scope,
                       const GwFrame *frame,
                       GwLuaMode mode);
/* Stops the agent. An error that has no line gets that of `function`. */
void
gw_script_fault (const GwScript *script, GwAgent *agent, const char *function, const GError *error);
/* What `function` returned: nil to go on, true or false to end. May raise a Lua error. */
GwStatus gw_script_check_status (lua_State *L, int index, const char *function);

extern const GwDescription gw_script_description;
extern const GwBehaviourTable gw_script_behaviour;
extern const GwLibraryTable gw_script_library_table;

G_END_DECLS
