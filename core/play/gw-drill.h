/* What to record as examples: whose decisions, which senses, and what the keys make it do. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_DRILL_DEFAULT_INTERVAL 0.5

typedef struct GwDrill
{
  guint32 agent;      /* tells one of the level's objects, in any world of that level */
  GPtrArray *senses;  /* the texts of expressions */
  GPtrArray *keys;    /* names of the project's keys. With none, its own behaviour is watched */
  GPtrArray *actions; /* a call for each of those */
  char *resting;      /* the call while no key is held; NULL to let the last one finish */
  double interval;    /* seconds between the examples of a decision that stands */
} GwDrill;

/* For an agent that is not spawned. The drill owns its texts, and must not change once shared. */
GwDrill *gw_drill_new (const GwWorld *world, GwObjectId agent);
GwDrill *gw_drill_ref (GwDrill *self);
void gw_drill_unref (GwDrill *self);
void gw_drill_add_sense (GwDrill *self, const char *text);
/* A NULL `key` sets `resting`. */
void gw_drill_add_action (GwDrill *self, const char *key, const char *text);
/* 0 if the level no longer has it. */
GwObjectId gw_drill_find_agent (const GwDrill *self, const GwWorld *world);

/* The names that a drill for one who runs the program can use. */
GwScope *gw_drill_make_scope (const GwProgram *program);

/* The errors' messages are the cause alone. */
gboolean gw_drill_check_sense (const GwAgent *agent, const char *text, GError **error);
gboolean gw_drill_check_action (const GwAgent *agent, const char *text, GError **error);

/* Texts that make sense for the agent in its level, the likeliest first. */
GPtrArray *gw_drill_suggest_senses (const GwAgent *agent);
GPtrArray *gw_drill_suggest_actions (const GwAgent *agent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDrill, gw_drill_unref)

G_END_DECLS
