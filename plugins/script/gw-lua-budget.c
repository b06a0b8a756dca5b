/* Budgets of steps and memory, and stopping a state that has spent one. */

#include "gw-lua-private.h"

#include <glib/gi18n-lib.h>
#include <time.h>

#define STEPS_BETWEEN_CHECKS 1000
/* Memory is judged between instructions, where garbage can be told from data and the line is known.
 * Only this much is refused outright. Saving needs room to work in. */
#define MEMORY_CEILING (8 * (gsize) GW_LUA_MAX_MEMORY)
#define UNMETERED_CEILING (4 * MEMORY_CEILING)
/* A script that lives at the edge of its memory would otherwise spend its time being collected. */
#define MAX_COLLECTIONS 64
/* More than Lua adds to a text's bytes, and more than it takes for a text that it may share. */
#define TEXT_OVERHEAD 128

void
gw_lua_mark_stopped (GwLua *lua, GwLuaStop reason)
{
  if (lua->stop == GW_LUA_GOING)
    {
      lua->stop = reason;
      lua->failed_chunk = NULL;
    }
  if (lua->thread != NULL)
    gw_lua_watch (lua->thread);
}

int
gw_lua_stop (lua_State *L, GwLuaStop reason)
{
  gw_lua_mark_stopped (gw_lua_from_state (L), reason);
  gw_lua_note_place (L);
  lua_pushliteral (L, "stopped");
  return lua_error (L);
}

char *
gw_lua_describe_stop (GwLuaStop reason)
{
  switch (reason)
    {
    case GW_LUA_OUT_OF_MEMORY:
      return g_strdup_printf (_ ("the script needs more than %d MiB of memory"),
                              GW_LUA_MAX_MEMORY / (1024 * 1024));
    case GW_LUA_TEXT_TOO_LONG:
      return g_strdup_printf (_ ("the script made a text of more than %d KiB"),
                              GW_LUA_MAX_TEXT / 1024);
    case GW_LUA_OUT_OF_TIME:
      return g_strdup_printf (
          _ ("the script has not ended after %d seconds; is this loop endless?"),
          GW_LUA_MAX_SECONDS);
    default:
      return g_strdup_printf (_ ("the script has not ended after %d steps; is this loop endless?"),
                              GW_LUA_MAX_STEPS);
    }
}

static void
check_memory (lua_State *L)
{
  GwLua *lua = gw_lua_from_state (L);

  if (lua->memory <= GW_LUA_MAX_MEMORY || !lua->budget.metered || lua->stop != GW_LUA_GOING)
    return;
  lua_gc (L, LUA_GCCOLLECT);
  if (lua->memory > GW_LUA_MAX_MEMORY || ++lua->budget.collections > MAX_COLLECTIONS)
    gw_lua_stop (L, GW_LUA_OUT_OF_MEMORY);
}

/* One instruction can be made very slow, by comparing long texts or copying a long list of
 * arguments, and Lua does not tell. This is the last resort against loops of those. */
static void
check_time (lua_State *L)
{
  GwLuaBudget *budget = &gw_lua_from_state (L)->budget;
  struct timespec used;
  double now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  now = used.tv_sec + used.tv_nsec / 1e9;
  if (budget->deadline == 0)
    budget->deadline = now + GW_LUA_MAX_SECONDS;
  else if (now > budget->deadline)
    gw_lua_stop (L, GW_LUA_OUT_OF_TIME);
}

void
gw_lua_charge (lua_State *L, gsize steps)
{
  GwLua *lua = gw_lua_from_state (L);
  GwLuaBudget *budget = &lua->budget;

  budget->steps += MIN (steps, G_MAXINT32);
  if (lua->stop != GW_LUA_GOING || (budget->metered && budget->steps > GW_LUA_MAX_STEPS))
    gw_lua_stop (L, GW_LUA_OUT_OF_STEPS);

  if (budget->metered && budget->steps - budget->steps_checked >= STEPS_BETWEEN_CHECKS)
    {
      budget->steps_checked = budget->steps;
      check_memory (L);
      check_time (L);
    }
}

static void
check_budgets (lua_State *L, lua_Debug *event)
{
  if (event->event == LUA_HOOKCOUNT)
    gw_lua_charge (L, GW_LUA_INSTRUCTIONS_BETWEEN_HOOKS);
  /* A script that has been stopped may return before it reaches another instruction. */
  if (gw_lua_from_state (L)->stop != GW_LUA_GOING)
    gw_lua_note_place (L);
  check_memory (L);
}

void
gw_lua_watch (lua_State *L)
{
  /* Returns are watched because a call may end before its instructions are first counted. Once
   * stopped every instruction fails, so catching the error gains nothing. */
  lua_sethook (L, check_budgets, LUA_MASKCOUNT | LUA_MASKRET,
               gw_lua_from_state (L)->stop == GW_LUA_GOING ? GW_LUA_INSTRUCTIONS_BETWEEN_HOOKS : 1);
}

/* For a new block, `old_size` is the type of what it will hold. */
void *
gw_lua_allocate (void *user_data, void *block, size_t old_size, size_t size)
{
  GwLua *lua = user_data;
  gsize held = block != NULL ? old_size : 0;
  gsize ceiling = lua->budget.metered ? MEMORY_CEILING : UNMETERED_CEILING;

  if (block == NULL && old_size == LUA_TSTRING && size > TEXT_OVERHEAD)
    {
      lua->budget.steps += size / GW_LUA_BYTES_A_STEP;
      if (size > GW_LUA_MAX_TEXT + TEXT_OVERHEAD)
        gw_lua_mark_stopped (lua, GW_LUA_TEXT_TOO_LONG);
    }
  if (size > held && (size > ceiling || lua->memory + size - held > ceiling))
    {
      gw_lua_mark_stopped (lua, GW_LUA_OUT_OF_MEMORY);
      return NULL;
    }

  lua->memory += size - held;
  return g_realloc (block, size);
}
