/* Compiling text.
 *
 * Lua's ^ calls the C library's pow(), and its # depends on how a table has grown. Neither can be
 * replaced, so they are rewritten to reach gw-lua-operators.c: a ^ b as a ^ nil ^ b, and #a as
 * false ^ a. Both keep their precedence, and every line keeps its number. */

#include "gw-lua-private.h"

#include <string.h>

#include "gw-lua-brackets.h"
#include "gw-lua-strays.h"

/* Lua's messages cut longer names short. */
#define MAX_NAME_BYTES 50
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

const char *
gw_lua_split_error (const GError *error, guint *line)
{
  guint unused;

  line = line != NULL ? line : &unused;
  for (const char *colon = strchr (error->message, ':'); colon != NULL;
       colon = strchr (colon + 1, ':'))
    {
      gsize digits = strspn (colon + 1, "0123456789");

      if (digits > 0 && strncmp (colon + 1 + digits, ": ", 2) == 0)
        {
          *line = g_ascii_strtoull (colon + 1, NULL, 10);
          return colon + 1 + digits + 2;
        }
    }
  *line = 0;
  return error->message;
}

/* Lua has accepted the text, so each token has its end. */
static const char *
skip_token (const char *at)
{
  const char *end;

  if (at[0] == '-' && at[1] == '-')
    {
      end = gw_lua_skip_long_bracket (at + 2);
      return end != NULL ? end : at + strcspn (at, "\r\n");
    }
  if (*at == '"' || *at == '\'')
    {
      for (end = at + 1; *end != *at; end++)
        end += *end == '\\';
      return end + 1;
    }
  if ((end = gw_lua_skip_long_bracket (at)) != NULL)
    return end;

  for (end = at; g_ascii_isalnum (*end) || *end == '_';)
    end++;
  return MAX (end, at + 1);
}

static gboolean
check_name (
    const GwLuaChunk *chunk, const char *text, const char *at, const char *end, GError **error)
{
  g_autofree char *name = g_strndup (at, end - at);
  const char *refusal = gw_lua_refuse_metamethod (name);
  guint line = 1;

  if (refusal == NULL)
    return TRUE;
  for (; text < at; text++)
    line += *text == '\n';
  return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, chunk->path, line, "%s", refusal);
}

static char *
rewrite (const GwLuaChunk *chunk, const char *text, GError **error)
{
  g_autoptr (GString) result = g_string_new (NULL);

  for (const char *at = text, *end; *at != '\0'; at = end)
    {
      end = skip_token (at);
      if (at[0] == '_' && at[1] == '_' && !check_name (chunk, text, at, end, error))
        return NULL;

      if (*at == '^')
        g_string_append (result, "^nil^");
      else if (*at == '#')
        g_string_append (result, " false^");
      else
        g_string_append_len (result, at, end - at);
    }
  return g_string_free (g_steal_pointer (&result), FALSE);
}

static char *
explain (const char *cause, const char *text)
{
  if (!gw_lua_is_stray_error (cause))
    return g_utf8_make_valid (cause, -1);

  while (*text != '\0' && (guchar) *text <= G_MAXINT8)
    text = skip_token (text);
  return gw_lua_explain_stray (cause, text);
}

static gboolean
parse (lua_State *L, const GwLuaChunk *chunk, const char *text, GError **error)
{
  GError parsed = { 0 };
  g_autofree char *cause = NULL;
  guint line;

  if (luaL_loadbufferx (L, text, strlen (text), chunk->name, "t") == LUA_OK)
    return TRUE;

  parsed.message = (char *) lua_tostring (L, -1);
  cause = explain (gw_lua_split_error (&parsed, &line), text);
  return gw_set_file_error (error, GW_ERROR_INVALID, chunk->path, MAX (line, chunk->line), "%s",
                            cause);
}

static int
keep_code (lua_State *L, const void *bytes, size_t size, void *user_data)
{
  g_byte_array_append (user_data, bytes, size);
  return 0;
}

static gboolean
compile (lua_State *L, GwLuaChunk *chunk, const char *text, GError **error)
{
  g_autofree char *lines_before = g_strnfill (chunk->line - 1, '\n');
  g_autofree char *placed = g_strconcat (lines_before, text, NULL);
  g_autofree char *rewritten = NULL;

  /* Errors are found in the text as it was written. */
  if (!parse (L, chunk, placed, error))
    return FALSE;
  rewritten = rewrite (chunk, placed, error);
  if (rewritten == NULL || !parse (L, chunk, rewritten, error))
    return FALSE;
  lua_dump (L, keep_code, chunk->code, FALSE);
  return TRUE;
}

GwLuaChunk *
gw_lua_chunk_new (const char *path, guint line, const char *text, GError **error)
{
  g_autoptr (GwLuaChunk) chunk = g_new0 (GwLuaChunk, 1);
  g_autofree char *name = g_path_get_basename (path);
  lua_State *L = luaL_newstate ();
  gboolean ok;

  chunk->path = g_strdup (path);
  chunk->name = g_strdup_printf ("=%.*s", MAX_NAME_BYTES, g_strdelimit (name, ":", '_'));
  chunk->line = MAX (line, 1);
  chunk->code = g_byte_array_new ();

  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);
  chunk->digest = gw_lua_digest (0, text, strlen (text));
  chunk->has_functions = strstr (text, "function") != NULL;
  ok = compile (L, chunk, text, error);
  lua_close (L);
  return ok ? g_steal_pointer (&chunk) : NULL;
}

void
gw_lua_chunk_free (GwLuaChunk *chunk)
{
  if (chunk == NULL)
    return;
  g_free (chunk->path);
  g_free (chunk->name);
  g_byte_array_unref (chunk->code);
  g_free (chunk);
}

void
gw_lua_push_chunk (lua_State *L, const GwLuaChunk *chunk)
{
  GwLua *lua = gw_lua_from_state (L);
  int chunks = gw_lua_push_table (L, GW_LUA_CHUNKS);

  if (lua_rawgetp (L, chunks, chunk) == LUA_TNIL)
    {
      /* A restored state loads its chunks at other times, so loading is free. */
      gint64 steps = lua->budget.steps;

      lua_pop (L, 1);
      if (luaL_loadbufferx (L, (const char *) chunk->code->data, chunk->code->len, chunk->name,
                            "b") != LUA_OK)
        lua_error (L);
      lua_pushvalue (L, -1);
      lua_rawsetp (L, chunks, chunk);
      g_ptr_array_add (lua->chunks, (gpointer) chunk);
      lua->budget.steps = steps;
    }
  lua_remove (L, chunks);
}
