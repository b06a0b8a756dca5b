/* Numbers that one agent has of its own, in place of those in the files, and can pass on. They are
 * saved, restored and hashed with it.
 *
 * A trait's name is that of a number variable, of one of the body's numbers such as "speed", or of
 * the lists that the agent's behaviours offer, which count as one. */

#pragma once

#include <gridwit/behaviour.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  double low; /* all its values lie between these two */
  double high;
  guint count; /* 1, unless it is a list */
  const double *values;
} GwTrait;

/* In the order in which it got them. One is valid until a trait is set or the agent is restored. */
guint gw_agent_get_n_traits (const GwAgent *agent);
const GwTrait *gw_agent_get_trait (const GwAgent *agent, guint index);
/* NULL if it has none of that name. */
const GwTrait *gw_agent_find_trait (const GwAgent *agent, const char *name);
/* 0 unless it is an offspring. */
guint gw_agent_get_generation (const GwAgent *agent);

/* The doubles that a trait of that name would replace: a variable's or a body's present value, or
 * the lists as their files have them. Here and below, an error's message is the cause alone. */
GArray *gw_agent_read_numbers (const GwAgent *agent, const char *name, GError **error);
/* Copies the trait, with its values brought within its range, and sets the variable or the body's
 * number. Later changes of those leave the trait as it is. */
gboolean gw_agent_set_trait (GwAgent *agent, const GwTrait *trait, GError **error);

typedef struct
{
  const char *type; /* a .tx, from the project's folder */
  guint generation;
  const GwTrait *traits; /* it gets those that fit it */
  guint n_traits;
  GVariant *variables; /* NULL, or a map of plain data that is not floating: starting values */
  gpointer reserved[2];
} GwOffspring;

/* As spawn() does, where the parent stands, which is in a world. */
gboolean gw_agent_spawn_offspring (GwAgent *parent, const GwOffspring *offspring, GError **error);

/* The table of a plugin whose programs have a list of numbers that an agent may replace. */
#define GW_TRAIT_TABLE "trait"
#define GW_TRAIT_REVISION 1

/* `program` is what `compile` returned. */
typedef struct
{
  const char *name;
  guint (*get_count) (gconstpointer program);
  void (*read) (gconstpointer program, double *values);
} GwTraitTable;

/* It is 0 until the agent has a trait, and changes whenever they may have. It is quick. */
guint gw_agent_get_traits_revision (const GwAgent *agent);
/* The agent's own values for the list of the instance's program, valid as a trait is. NULL if it
 * has none, or if an edit has changed how many there are. */
const double *gw_instance_get_own_numbers (const GwInstance *instance);

G_END_DECLS
