/* The inside of a task. */

#pragma once

#include "behaviour/gw-behaviour-private.h"

G_BEGIN_DECLS

struct GwTask
{
  GwInstance *instance; /* of a behaviour */
  GwStatus status;
  guint16 turn;  /* from 1, its place among the actions that go on between thoughts; or 0 */
  bool is_spent; /* it has had this tick already, before a thought that came of it */
  bool by_game;  /* the game, or a tap, plays the action */
  const char *identity;
  GwComputedCall *computed; /* holds `call`, where no program does */
  GwActivity activity;      /* that of a behaviour ends before its `arguments` */
};

/* One tick of an action that is running. */
void gw_task_advance (GwTask *task, double seconds);

G_END_DECLS
