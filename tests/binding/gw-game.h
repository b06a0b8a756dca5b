/* A pretend game, which writes down what it is asked. */

#pragma once

#include "gw-scene.h"

G_BEGIN_DECLS

#define CHART(inside)                                                                              \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1'>\n" inside "</scxml>"
/* It is Busy with the action until that ends, or until `stop`. */
#define DOING(action)                                                                              \
  CHART ("<state id='Busy'><invoke gw:action=\"" action "\"/><transition event='done' "            \
         "target='Done'/><transition event='failed' target='Failed'/><transition event='stop' "    \
         "target='Stopped'/></state><state id='Done'/><state id='Failed'/><state id='Stopped'/>")
#define RUNNING(effects)                                                                           \
  CHART ("<state id='A'><onentry><script>" effects "</script></onentry></state>")

typedef struct
{
  GwContext *context;
  GString *log;
} GwGame;

/* `project` is what gridwit.xml holds. What these give is freed when the test ends. */
GwGame *gw_game_new (const char *project);
GwProgram *gw_game_load (GwGame *game, const char *file, const char *text);
GwAgent *gw_game_start (GwGame *game, const char *file, const char *text);
/* What has been written down since the last time. */
const char *gw_game_take_log (GwGame *game);

/* Callbacks, whose data is the game. This writes `name(arguments) `. */
void gw_game_note (GwRequest *request, void *game);
/* These write `start:name(arguments) `, `tick:N ` and `cancel:name `. The third tick succeeds. */
void gw_game_note_start (GwRequest *request, void *game);
void gw_game_note_tick (GwRequest *request, void *game);
void gw_game_note_cancel (GwRequest *request, void *game);
void gw_game_bind_action (GwGame *game, const char *name);
/* Gives the GwValue that is its data. */
void gw_game_give (GwRequest *request, void *value);

#define gw_assert_state(agent, state)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *active = gw_agent_describe (agent);                                           \
    g_assert_cmpstr (active, ==, state);                                                           \
  }                                                                                                \
  G_STMT_END

G_END_DECLS
