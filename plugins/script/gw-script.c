/* Reading a script, and what all who run one need. */

#include "gw-script.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "gw-script-actions.h"

static const GwKindSpec kinds[] = {
  { GW_TEXT_ROOT, N_ ("Script"), .role = GW_ROLE_ROOT },
  { 0 },
};

const GwDescription gw_script_description = {
  .label = N_ ("Lua Script"),
  .domain = GETTEXT_PACKAGE,
  .suffix = ".lua",
  /* Translators: a new script. Translate only the comments, which follow "--". */
  .blank = N_ ("-- Each agent has its own variables.\n"
               "-- A level can set them.\n"
               "range = 4\n"
               "\n"
               "-- Runs on every tick. An action goes\n"
               "-- on for as long as this calls it.\n"
               "function tick(dt)\n"
               "  wander(range)\n"
               "end\n"),
  .kinds = kinds,
  .plain_text = TRUE,
};

static const char *
get_text (const GwDocument *document)
{
  return gw_node_get (gw_document_get_root (document), NULL);
}

static gboolean
is_too_long (const GwDocument *document)
{
  return strlen (get_text (document)) > (gsize) GW_SCRIPT_MAX_BYTES;
}

GwTokens *
gw_script_tokenise (const GwDocument *document)
{
  return gw_tokens_new (is_too_long (document) ? "" : get_text (document));
}

void
gw_script_report (const GwScript *script, GwProblems *problems, guint line, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gw_problems_add (problems, GW_SEVERITY_ERROR, gw_document_get_line_node (script->document, line),
                   NULL, "%s", message);
}

static GwLuaChunk *
compile (const GwScript *script, const char *text, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  GwLuaChunk *chunk = gw_lua_chunk_new (gw_document_get_path (script->document), 1, text, &error);
  const char *cause;
  guint line;

  if (chunk != NULL)
    return chunk;
  cause = gw_lua_split_error (error, &line);
  gw_script_report (script, problems, line, "%s", cause);
  return NULL;
}

static void
clear_variable (gpointer data)
{
  g_strfreev ((GStrv) ((GwScriptVariable *) data)->variable.choices);
}

GwScript *
gw_script_read (GwDocument *document, const GwTokens *tokens, GwProblems *problems)
{
  GwScript *script = g_new0 (GwScript, 1);
  g_autoptr (GwLuaChunk) as_written = NULL;
  g_autofree char *text = NULL;

  script->document = document;
  script->variables = g_array_new (FALSE, FALSE, sizeof (GwScriptVariable));
  g_array_set_clear_func (script->variables, clear_variable);
  script->functions = g_ptr_array_new_with_free_func (g_free);
  script->outputs = g_array_new (FALSE, FALSE, sizeof (GwParameter));
  script->lines = g_hash_table_new (g_str_hash, g_str_equal);

  if (is_too_long (document))
    {
      gw_script_report (script, problems, 0, _ ("this script is longer than the limit of %d KiB"),
                        GW_SCRIPT_MAX_BYTES / 1024);
      return script;
    }

  /* After a slip of syntax the rest is a guess: good enough to complete names, not to complain. */
  text = g_strdup (get_text (document));
  as_written = compile (script, text, problems);
  gw_script_read_variables (script, tokens, text, as_written != NULL ? problems : NULL);
  gw_script_read_functions (script, tokens, as_written != NULL ? problems : NULL);
  if (as_written != NULL)
    script->chunk = compile (script, text, problems);
  return script;
}

void
gw_script_free (GwScript *script)
{
  gw_lua_chunk_free (script->chunk);
  g_array_unref (script->variables);
  g_ptr_array_unref (script->functions);
  g_array_unref (script->outputs);
  g_hash_table_unref (script->lines);
  g_free (script);
}

guint
gw_script_find_line (const GwScript *script, const char *function)
{
  return MAX (GPOINTER_TO_UINT (g_hash_table_lookup (script->lines, function)), 1);
}

void
gw_script_fault (const GwScript *script, GwAgent *agent, const char *function, const GError *error)
{
  const char *path = gw_document_get_path (script->document);
  g_autoptr (GError) placed = NULL;

  if (!g_str_has_prefix (error->message, path))
    gw_set_file_error (&placed, GW_ERROR_INVALID, path, gw_script_find_line (script, function),
                       "%s", error->message);
  gw_agent_set_fault (agent, placed != NULL ? placed->message : error->message);
}

GwLua *
gw_script_open (const GwScript *script,
                GwAgent *agent,
                const GwScope *scope,
                const GwFrame *frame,
                GwLuaMode mode)
{
  g_autoptr (GwLua) lua = gw_lua_new (gw_document_get_context (script->document), scope);
  g_autoptr (GError) error = NULL;

  gw_lua_set_action_handler (lua, gw_script_actions_handle_call);
  if (gw_lua_define (lua, frame, mode, script->chunk, &error))
    return g_steal_pointer (&lua);
  gw_script_fault (script, agent, "", error);
  return NULL;
}

GwStatus
gw_script_check_status (lua_State *L, int index, const char *function)
{
  if (lua_isnil (L, index))
    return GW_STATUS_RUNNING;
  if (!lua_isboolean (L, index))
    luaL_error (L, "“%s” must return true, false or nothing", function);
  return lua_toboolean (L, index) ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE;
}
