/* The core's side of an agent's traits. */

#pragma once

#include <gridwit/traits.h>

G_BEGIN_DECLS

/* Their key among an agent's saved variables; no variable can be called so. */
#define GW_TRAITS_KEY "#traits"

/* A floating variant, or NULL if it has no traits and is no offspring. */
GVariant *gw_agent_save_traits (const GwAgent *agent);
/* It sets no variable. `saved` may be damaged. */
void gw_agent_restore_traits (GwAgent *agent, GVariant *saved);
void gw_agent_free_traits (GwAgent *agent);

/* Whether an agent that has a body and runs `program` has a number or a list of that name. */
gboolean gw_program_check_trait (const GwProgram *program, const char *name, GError **error);

/* What an offspring starts with, until there is an agent to take it. A full reference. */
GVariant *gw_offspring_pack (const GwOffspring *offspring);
void gw_agent_take_birthright (GwAgent *agent, GVariant *birthright);

G_END_DECLS
